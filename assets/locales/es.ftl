# Model-translated. Corrections are welcome.

## General

title = Buscaminas
verbatim = { $text }
pair = { $first } · { $second }
sentences = { $first } { $second }
percent = { $value }%
seconds = { $seconds } s
decimal-point = ,
milliseconds = { $value } ms
named-value = { $what }: { $value }
less = { $what }: menos
more = { $what }: más
close = Cerrar
dismiss = Ahora no
cancel = Cancelar
yes = Sí
no = No
back = Volver
job-failed = El juego tuvo un error y no pudo terminar la tarea: { $cause }

## Around the board

mines-total = de { $count } { $count ->
        [one] mina
       *[other] minas
    }
flags-placed = banderas
time = tiempo
unranked = no puntúa
costs-ranking = La partida dejará de puntuar
help-costs-ranking = Si usas Pista, Riesgo o Deshacer, la partida no da récord.
new-game = Nueva partida
pause = Pausa
continue = Continuar
paused = En pausa
menu = Menú
menu-play = Jugar
menu-learn = Aprender
menu-more = Más
left-games-all = Las { $count } partidas sin terminar
progress-made = { $share } abierto
welcome-back = Hola de nuevo
your-next-level = Siguiente nivel
left-remove = Quitar
left-remove-ask = ¿Quitar { $game }?
won = ¡Tablero despejado!
lost = Pisaste una mina.
play-again = Jugar otra
advice-first-click = Abre cualquier casilla. La primera siempre es segura.
advice-marked-start = Empieza por la casilla señalada.
advice-wrapping = Las casillas tenues son copias del otro lado. Arrastra para mover el tablero.
advice-return = Deshacer recupera: { $game }.
advice-mouse = Cada número cuenta las minas vecinas. Márcalas con clic derecho.
advice-keyboard = Cada número cuenta las minas vecinas. { $open } abre y { $flag } marca.
advice-paused = El reloj está detenido y la partida, guardada.
advice-paused-unsaved = El reloj está parado. No se pudo guardar la partida.
advice-touch = Toca para abrir. Mantén para marcar.
advice-touch-swapped = Toca para marcar. Mantén para abrir.
tap-flags = Marcar al tocar
scroll-bar = Barra de desplazamiento
minimap = Minimapa
no-edge = No queda ninguna zona sin resolver a la que saltar.
dealing = Buscando un tablero que no exija adivinar…
play-fair = Jugar en modo Justo

## Choosing a board

choose-board = Elige un tablero
level-beginner = Principiante
level-intermediate = Intermedio
level-expert = Experto
level-evil = Diabólico
level-filling = A pantalla llena
level-dense = Denso
tiling-square = Cuadrados
tiling-hex = Hexágonos
wrap-switch = Sin bordes
kind-wrapping = Sin bordes
kind-wrapping-hex = Hexágonos sin bordes
wrap-note = El borde izquierdo se une al derecho, y el superior al inferior.
board-shape = { $width }×{ $height }, { $mines } { $mines ->
        [one] mina
       *[other] minas
    }
custom = Personalizado
start-level = Jugar en { $level }
no-best-yet = Sin récord
width = Ancho
height = Alto
mines = Minas
bbbv-range = Elegir los clics necesarios (3BV, no puntúa)
bbbv-least = 3BV mínimo
bbbv-most = 3BV máximo
erase-digit = Borrar un dígito
start = Empezar
cannot-start = No se puede empezar: { $cause }.
board-gave-way = El tablero pasa a ser de { $board }, porque { $cause }.
mode = Modo
rules = Reglas
mode-no-guess = Sin azar
mode-opening = Apertura
mode-classic = Clásico
mode-given = Tablero cargado
mode-no-guess-note = Nunca tienes que adivinar, empieces donde empieces.
mode-opening-note = La primera casilla abre una zona. Luego quizá debas adivinar.
mode-classic-note = Solo la primera casilla es siempre segura.
logic = Lógica necesaria
logic-any = Libre
logic-easy = Fácil
logic-medium = Media
logic-hard = Difícil
logic-any-note = El tablero puede ser fácil, medio o difícil.
logic-easy-note = Siempre basta con mirar un número a la vez.
logic-medium-note = En algún punto tendrás que combinar dos números.
logic-hard-note = En algún punto tendrás que combinar tres o más números, o contar las minas.
logic-only-no-guess = Solo se puede elegir en el modo Sin azar.
strict = Estricto
strict-switch = Estricto: si adivinas sin necesidad, pierdes
spec-side = un tablero no puede medir { $size }, pues cada lado debe ir de 1 a 1000
spec-too-small-to-wrap = un tablero con los bordes unidos debe medir al menos 3x3
spec-odd-rows = un tablero de hexágonos con los bordes unidos debe tener un número par de filas
spec-pattern-not-plain = un tablero que exige un patrón debe ser de cuadrados y no puede tener los bordes unidos
spec-no-mines = un tablero necesita al menos una mina
spec-no-room = este tablero es demasiado pequeño para una mina y un inicio seguro
spec-too-many = este tablero admite como máximo { $max } { $max ->
        [one] mina
       *[other] minas
    } en este modo
spec-logic = el grado de lógica solo se aplica al modo Sin azar
spec-start = la primera casilla está fuera del tablero
mode-fair = Justo
mode-fair-note = Si el tablero te obliga a adivinar, siempre aciertas.
spec-strict = Estricto solo se aplica a los modos Sin azar y Justo, donde nada depende de la suerte
hint-forced-fair = Ninguna casilla es segura con certeza, así que debes adivinar. En esta partida, cualquiera que pueda ser segura lo será.
no-guess-or-fair = { $cause }. El modo Justo admite cualquier tablero, y en él nunca pierdes por tener que adivinar
no-guess-odd-mines = un tablero de dos casillas de ancho necesita un número par de minas, o siempre obliga a adivinar
no-guess-narrow-grade = un tablero de una o dos casillas de ancho, con estas minas, nunca exige una lógica tan difícil; prueba con Libre

## Settings

settings = Ajustes
settings-note = Juego, tema, idioma, sonido
follow-system = Sistema
theme = Tema
theme-default = Claro
theme-dark = Oscuro
theme-high-contrast = Alto contraste
theme-classic = Clásico
theme-teal = Turquesa
language = Idioma
# The name of this language, in itself and in English.
language-name = Español
language-name-in-english = Spanish
settings-play = Juego
settings-play-note = Contadores, tamaño de casilla, banderas y teclas
settings-board = Tablero
settings-flags = Banderas
settings-controls = Controles
counters = Mostrar contadores de velocidad
hide-timer = Ocultar el tiempo al jugar
dim-finished = Atenuar los números terminados
turn-boards = Girar un tablero ancho en pantalla vertical
fixed-tiles = Casillas de tamaño fijo
tile-size = Tamaño de casilla
pixels = { $value } px
no-flags = Jugar sin banderas
flags-by-number = Pulsar un número marca sus minas, si son seguras
flagged-by-number = banderas puestas pulsando números
keys-change = Cambiar teclas
keys-note = Elige una fila y pulsa su nueva tecla. Esc cancela.
keys-press = Pulsa una tecla
keys-usual = Usar las teclas habituales
keys-reserved = { $key } ya tiene una función fija. Elige otra tecla.
keys-taken = { $key } es la tecla de «{ $action }». Asígnale antes otra tecla.
keys-arrows-note = Las flechas funcionan siempre, además de estas teclas.
keys-left = Izquierda
keys-right = Derecha
keys-up = Arriba
keys-down = Abajo
keys-first-column = A la primera columna
keys-last-column = A la última columna
keys-first-row = A la primera fila
keys-last-row = A la última fila
key-space = Espacio
key-ctrl = Ctrl
left-click-chords = Clic en un número abre sus vecinas (acorde)
question-marks = Signos de interrogación
auto-flag = Marcar minas obvias por mí (no puntúa)
long-press = Duración del toque largo
settings-comfort = Pantalla y sonido
ui-scale = Tamaño del texto
reduced-motion = Menos animación
sound = Sonido
volume = Volumen

## Themes and languages

language-unknown = no existe el idioma “{ $name }”: elige entre { $known }
language-no-font = Ninguna fuente instalada tiene los caracteres del idioma { $language }, así que el juego está en inglés. Instala una, como Noto Sans CJK.
errand-not-fetched = No se pudo descargar una parte del juego. Revisa la conexión y vuelve a intentarlo.
language-not-fetched = No se pudo descargar el idioma { $language }, así que el juego está en inglés.
language-misnamed = { $file } no se usa. Ponle el código de su idioma, como fr.ftl o pt-BR.ftl.
theme-garden = Jardín
theme-pixel = Píxel
theme-by = de { $author }
theme-make-own = Crear el mío
workshop = Taller
workshop-parts = Imágenes, colores, sonidos
workshop-sprites = Imágenes
workshop-colours = Colores de theme.toml
workshop-sounds = Sonidos
workshop-export = Exportar
workshop-not-own = Para cambiar este tema, crea tu propia copia.
workshop-save-a-file = Guarda un archivo en la carpeta del tema y aparecerá aquí.
workshop-press-a-sprite = Pulsa una imagen para elegir otra.
workshop-drop-on-a-sprite = También puedes soltar una encima.
workshop-in-sheet = Las casillas cuadradas vienen de { $file }. Para cambiar una, añade un archivo con su nombre.
workshop-optional = El juego dibuja estas hasta que añadas un archivo: { $files }
workshop-changed = Cambios: { $files }
workshop-problems = Problemas por resolver: { $count }
workshop-replace = Elegir una imagen para { $file }
workshop-play = Reproducir { $file }
workshop-unset = sin definir
workshop-sample-safe = Una casilla es segura.
workshop-sample-mine = Otra es una mina.
workshop-single-files = Archivos sueltos
workshop-single-files-note = Un archivo por imagen, como flag.png
workshop-one-sheet = Una sola hoja
workshop-one-sheet-note = Todas las imágenes en un archivo, tiles.png
workshop-copy-note = Tendrás tu propia copia de este tema. Elige cómo guardar sus imágenes.
colour-red = Rojo
colour-green = Verde
colour-blue = Azul
colour-opacity = Opacidad
theme-open-folder = Abrir su carpeta
theme-remove = Quitar este tema
theme-made = Tu tema está en { $folder }. Cambia allí una imagen y guárdala: el juego se actualizará.
theme-not-made = No se pudo guardar el tema: { $cause }
theme-not-changed = No se cambió { $file } ({ $cause }).
theme-not-own = «{ $name }» no es uno de tus temas. Haz primero una copia.
theme-dropped = Tus imágenes son ahora el tema “{ $name }”.
zip-too-many-files = un tema puede tener como máximo { $most } archivos, y este tiene más
zip-too-large = un tema puede ocupar como máximo { $megabytes } MB descomprimido, y este ocupa más
zip-no-theme = no contiene ningún tema, que necesita un archivo como theme.toml, tiles.png o flag.png
zip-several-themes = contiene varios temas, como “{ $first }” y “{ $second }”. Comprime cada uno por separado
zip-password = está protegido con contraseña. Vuelve a comprimirlo sin ella
zip-unsupported = el juego no puede leer este tipo de compresión. Vuelve a comprimirlo en un solo archivo, con Deflate
zip-not-a-zip = no es un zip ni una carpeta
theme-installed = El tema “{ $name }” está instalado.
theme-replace-title = ¿Reemplazar el tema?
theme-replace-question = Ya tienes otro tema llamado “{ $name }”. Al reemplazarlo se borran sus imágenes, sonidos y colores.
theme-replace = Reemplazar
theme-keep-both = Conservar ambos
theme-not-exported = No se pudo exportar el tema: { $cause }
theme-drop-hint = Para crear un tema, suelta en la página imágenes como flag.png o una hoja de casillas.
theme-unused = { $name } no se usa.
theme-unused-nearest = { $name } no se usa. ¿Querías decir { $nearest }?
theme-misnamed = { $name } no se usa. ¿Querías decir { $nearest }? Entonces ponle ese nombre.
theme-unnamed = { $name } no se usa. Ponle el nombre de la casilla que muestra, como flag.png o hidden.png.
theme-unread-format = { $name } tiene un formato que los temas no leen. Guárdalo como PNG, BMP, JPEG o GIF, con un nombre como { $nearest }.
theme-sheet-hidden = { $name } no se usa, porque cada imagen tiene su propio archivo. Para usarlo, saca esos archivos de la carpeta.
theme-second-file = { $name } no se usa mientras exista { $other }. Saca de la carpeta el que no quieras.
theme-misnamed-twin = { $name } no se usa mientras exista { $other }. Para usarlo, saca { $other } de la carpeta y luego llámalo { $nearest }.
theme-key = “{ $key }” en theme.toml
theme-circle = estos temas heredan unos de otros en círculo: { $circle }
theme-bad-value = “{ $value }” no está entre { $known }
theme-unquoted = pon el valor entre comillas: { $entry }
theme-low-contrast = En theme.toml, “{ $colour }” se lee mal sobre “{ $ground }”. Cambia uno de los dos colores, o borra uno para que lo elija el juego.
theme-colour-opaque = “{ $key }” en theme.toml no puede ser transparente, así que se dibuja opaco.
picture-broken = está dañado, o no es una imagen PNG, BMP, JPEG o GIF
sheet-bad-shape = mide { $width }×{ $height }, y una hoja tiene dos filas de nueve casillas cuadradas
animation-broken = { $file } no se puede animar ({ $cause }), así que se muestra como una imagen fija.
animation-too-long = tiene más de { $max } fotogramas
animation-bad-strip = mide { $width }×{ $height }, y eso no son { $frames } fotogramas cuadrados en una fila o columna, como dice theme.toml
animation-no-strip = mide { $width }×{ $height }, y eso no es una fila o columna de fotogramas cuadrados
animation-16-bit = tiene 16 bits por canal, y una animación necesita 8
animation-bad-frames = { $value } no es un número entero entre 1 y { $max }
animation-bad-fps = { $value } no es un número entre { $min } y { $max }
animation-in-sheet = [animations.{ $sprite }] no se usa, porque esa imagen viene de una hoja. Pon sus fotogramas en un archivo propio, { $sprite }.png.
animation-undeclared = { $file } tiene forma de tira de { $frames } fotogramas. Para animarla, añade la línea [animations.{ $sprite }] al final de theme.toml.
font-broken = no es una fuente TrueType ni OpenType
asset-not-fetched = no se pudo descargar
assets-failed = El juego no pudo cargar sus imágenes y textos. Reinstálalo o recarga la página.
asset-broken = No se puede usar { $file } ({ $cause }), así que se usa la opción predeterminada.
sprite-too-large = supera los { $max } píxeles por lado
sound-not-wav = está dañado, o no es un archivo WAV, mono o estéreo, de diez segundos como máximo
palette-bad-colour = “{ $value }” no es un color como #3652c9
translation-broken = esto no es sintaxis de Fluent
translation-unusable = «{ $message }» nombra un argumento que no tiene o se refiere a sí mismo, así que se muestra en inglés
theme-unknown = no hay ningún tema llamado “{ $name }”: elige entre { $known }

## Help from the solver

hint = Pista
odds = Riesgo
undo = Deshacer
redo = Rehacer
retry = Repetir
thinking = Pensando…
hint-look = { $count ->
        [one] Mira el número del recuadro. Basta
       *[other] Mira los números de los recuadros. Bastan
    } para encontrar una casilla segura.
hint-look-at = Mira { $count ->
        [one] el número
       *[other] los números
    } de { $places }. De ahí sale una casilla segura.
hint-look-count = Cuenta las minas que quedan. De ahí se deduce una casilla segura.
hint-wrong-flags = { $count ->
        [one] La bandera tachada está
       *[other] Las banderas tachadas están
    } mal.
hint-wrong-flags-at = Banderas equivocadas: { $places }.
hint-guess = Ninguna casilla es segura con certeza. La señalada es la mejor opción, con un { $chance } de riesgo de mina.
hint-guess-estimate = Es demasiado complejo para un cálculo exacto. La casilla señalada parece la mejor, con cerca de un { $chance } de riesgo de mina.
hint-guess-supposed = Aquí no se puede demostrar que nada sea seguro. Esta casilla parece la mejor. Si una de cada cinco es una mina, su riesgo es de cerca de { $chance }.
hint-safe-long-proof = La casilla señalada es segura, pero la prueba es demasiado larga para mostrarla.
hint-only-mines = Solo quedan minas.
hint-one-question = Una pregunta sobre tu imagen
hint-is-this = { $number ->
        [0] ¿Está vacía esta casilla?
       *[other] ¿Es esta casilla un { $number }?
    }
hint-does-it-end = ¿Termina el tablero { $side ->
        [left] a la izquierda
        [top] arriba
        [right] a la derecha
       *[bottom] abajo
    }, en las casillas resaltadas? Elige No si tu partida tiene más casillas detrás.
hint-part-done = No queda nada que abrir en esta parte del tablero. Si hay casillas seguras, están fuera de ella.
hint-check-tiles = No se puede demostrar nada hasta que revises las casillas con marco rojo.
hint-all-found = Has encontrado todas las casillas que son seguras por lógica.
hint-why = Ver por qué
hint-next = Seguir
hint-previous = Paso anterior
try-position = Inténtalo otra vez
hint-open = Abrirla
hint-open-all = Abrirlas
advice-odds = Las casillas junto a números muestran su riesgo de mina.
odds-not-yet = Abre antes una casilla. Hasta entonces, todas tienen el mismo riesgo.
advice-odds-others = { $lead } Las demás: { $chance }.
advice-estimate = Son estimaciones: la posición es demasiado compleja para un cálculo exacto.
advice-odds-density = Estos riesgos suponen que una de cada cinco casillas es una mina. Solo 0 y 100 están demostrados.
advice-odds-pencil = Estos son los riesgos si tus marcas son correctas.
loss-avoidable = Se podía evitar: otra casilla era segura por lógica.
loss-proved-mine = Se podía evitar: los números probaban que ahí había una mina.
loss-wrong-flag = Se podía evitar: el número abrió una mina por una bandera mal puesta.
loss-missed-start = La casilla señalada era el inicio seguro.
loss-unlucky = Mala suerte: no había casillas seguras y tu riesgo del { $taken } era el menor.
loss-pocket = Mala suerte: ese riesgo del { $taken } era inevitable. Nada en otra parte podía ayudar.
loss-punished = Estricto hizo perder esa apuesta: había otra casilla segura.
rule-forgave = { $count ->
        [one] Tuviste que apostar una vez, y el juego la hizo segura.
       *[other] Tuviste que apostar { $count } veces, y el juego las hizo seguras.
    }
loss-risky = No había casillas seguras. Tu riesgo fue del { $taken }; el menor era del { $best }.
watch-solver = Ver jugar a la máquina
analyse = Analizar
analyse-note = Pega una captura o monta cualquier posición
analyse-this = Analizar esta posición
analyse-last = La última posición
analyse-another = Otra posición
analyse-another-note = De otra ventana o de una copia de seguridad
analyse-empty = Tablero vacío
analyse-empty-note = Copia unas casillas de otro juego
analyse-whole = O un tablero entero
analysis-click-kinds = Elige una casilla en los botones y haz clic en el tablero. O teclea de 0 a { $highest }, F para bandera y punto para oculta.
analysis-tap = Elige aquí una casilla y toca o arrastra en el tablero.
analysis-click = Elige una casilla en los botones y haz clic en el tablero. O teclea de 0 a 8, F para bandera y punto para oculta.
analysis-cut = { $how } Un lado difuminado indica que el tablero sigue.
analysis-taken-whole = Se toma como tablero entero
analysis-taken-whole-note = ¿Es solo una parte? Di por dónde sigue.
analysis-showed = Abre esta casilla en tu partida. ¿Qué número salió?
analysis-was-mine = Era una mina
analysis-choose-value = Pulsa el botón de lo que muestra esa casilla.
analysis-unchecked = Esta posición es demasiado enredada para comprobarla entera: sus números podrían contradecirse.
analysis-guess = El texto no estaba claro, así que comprueba este tablero ({ $cause }).
analysis-sides = Tamaño, lados y minas
analysis-size = { $width }×{ $height }. Indica dónde tiene su borde el tablero real. − y + quitan o añaden una línea.
analysis-size-whole = { $width }×{ $height }. − y + quitan o añaden casillas en un lado.
analysis-total-unknown = No se sabe
analysis-total-unused = El total de minas solo cuenta si los cuatro lados son bordes.
side-left = Izq.
side-top = Arriba
side-right = Der.
side-bottom = Abajo
side-edge = Borde
side-cut = Sigue
side-add = { $side }: añadir una línea
side-remove = { $side }: quitar una línea
help-analysis-keys = Al analizar: poner un número de 0 a 8 u ocultar una casilla
help-analysis-unusual = Al analizar: poner una casilla muda o un hueco
pencil = Lápiz
pencil-how = Prueba una idea. Pulsa una casilla para mina, otra vez para segura y otra para borrar. No se abre nada.
pencil-broken = Un número recuadrado no encaja con estas marcas: alguna, o una bandera, está mal.
pencil-impossible = Las minas no pueden estar así. Al menos una de tus marcas está mal.
pencil-rub-out = Borrar todo
pencil-flag = Poner banderas
screenshot = Captura
screenshot-reading = Leyendo la imagen…
screenshot-read = Imagen leída: { $size }
screenshot-has-another = También muestra otro tablero.
screenshot-another-board = Leer el otro tablero de la imagen
screenshot-lead = Leído de tu imagen. Pista te da una jugada. Para corregir una casilla, púlsala y luego lo que debe ser.
screenshot-lead-doubts = Una casilla con marco rojo puede estar mal leída. Para corregirla, púlsala y luego lo que debe ser.
screenshot-refused = No se puede leer esa imagen: { $cause }.
screenshot-broken = está dañada, o no es una imagen PNG, JPEG, BMP, GIF o WebP
screenshot-unread-format = no se admiten imágenes { $format }; guárdala como PNG o JPEG
screenshot-too-large = tiene más de { $most } megapíxeles
screenshot-no-grid = no se encontró un tablero de casillas cuadradas
screenshot-no-sense = tiene una cuadrícula, pero los números leídos no encajan entre sí
screenshot-not-minesweeper = quizá no sea un Buscaminas, pues ninguna casilla parece oculta
screenshot-box = Dibuja un recuadro alrededor del tablero.
screenshot-place = Lleva las esquinas a las del tablero y cuenta sus columnas y filas. O dibuja un recuadro alrededor y léelo de nuevo.
screenshot-again = Leer de nuevo
screenshot-use-grid = Usar esta rejilla
screenshot-columns = Columnas
screenshot-rows = Filas
corner-top-left = Arriba izq.
corner-top-right = Arriba der.
corner-bottom-left = Abajo izq.
corner-bottom-right = Abajo der.
corner-across = Esa esquina, desde la izquierda
corner-down = Esa esquina, desde arriba
screenshot-wrong-grid = ¿Cuadrícula errónea u otro tablero?
screenshot-beside = Detalle
screenshot-under = Superpuesta
screenshot-nowhere = Ocultar
screenshot-hints = Dibujar las pistas sobre mi imagen
screenshot-doubtful = Por revisar: { $count }
screenshot-all-right = Están todas bien
screenshot-alike = Cambiar también las marcadas a { $content } ({ $count } más)
done = Listo
solver-playing = La máquina juega una copia. Solo ve lo mismo que tú.
solver-won = La máquina despejó el tablero.
solver-lost = La máquina tuvo que adivinar y pisó una mina.
solver-again = Ver otra
speed = Velocidad
moves-a-second = { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }/s
place = columna { $column }, fila { $row }

## Reasoning

conflict-numbers = { $count ->
        [one] el número en { $cells } no puede ser correcto
       *[other] los números en { $cells } no pueden ser todos correctos
    }
conflict-total = los números no cuadran con un total de { $mines } { $mines ->
        [one] mina
       *[other] minas
    }
conflict-marked = { $count ->
        [one] El número marcado no puede ser correcto.
       *[other] Los números marcados no pueden ser todos correctos.
    }
conflict-with-total = Los números no encajan con un total de minas de { $mines }.
tell-circled = { $number } del círculo
tell-boxed = { $number } del recuadro
tell-number-at = { $number } de { $place }
tell-each-circled = cada número en círculo
tell-each-number-at = cada número de { $places }
tell-group-at = { $letter } ({ $places })
tell-group-in-pieces = { $letter } ({ $count } casillas)
tell-list = { $first }; { $second }
tell-more = { $count } más
tell-beyond = { $count } más allá del corte
tell-marked-mines = { $count ->
        [one] la casilla marcada es una mina
       *[other] las casillas marcadas son minas
    }
tell-ticked-safe = { $count ->
        [one] la casilla con ✓ es segura
       *[other] las casillas con ✓ son seguras
    }
tell-mines-at = { $count ->
        [one] la casilla de { $places } es una mina
       *[other] las casillas de { $places } son minas
    }
tell-safe-at = { $count ->
        [one] la casilla de { $places } es segura
       *[other] las casillas de { $places } son seguras
    }
tell-name = { $name }.
tell-reduction = { $name }: { $shown } pasa a { $reduced }
tell-needs = El { $name } necesita { $count } { $count ->
        [one] mina
       *[other] minas
    }
tell-needs-more = El { $name } necesita { $count } { $count ->
        [one] mina
       *[other] minas
    } más
tell-puts = El { $name } tiene { $count ->
        [one] su mina
       *[other] sus { $count } minas
    } en { $group }.
tell-puts-rest = { $need }, y solo hay sitio en { $group }.
tell-allows = El { $name } permite como mucho { $count } { $count ->
        [one] mina
       *[other] minas
    } en { $group }.
tell-allows-rest = { $need }, así que { $group } tiene como mucho { $count }.
tell-leaves = { $need }, así que { $group } tiene justo { $count }.
tell-forces = { $need }. { $group } tiene al menos { $count }, porque fuera solo hay sitio para { $elsewhere }.
tell-holds = { $group } tiene { $count } { $count ->
        [one] mina
       *[other] minas
    }, como se vio.
tell-holds-least = { $group } tiene al menos { $count }, como se vio.
tell-holds-most = { $group } tiene como mucho { $count }, como se vio.
tell-sum = { $count ->
        [one] El grupo tiene
       *[other] Los grupos tienen
    } { $sum }.
tell-sum-least = { $count ->
        [one] El grupo tiene
       *[other] Los grupos tienen
    } al menos { $sum }.
tell-sum-most = { $count ->
        [one] El grupo tiene
       *[other] Los grupos tienen
    } como mucho { $sum }.
tell-total = De las { $total } minas, { $left ->
        [one] falta
       *[other] faltan
    } { $left } por encontrar.
tell-total-less = Minas sin bandera: { $unflagged }. Marcadas aquí: { $marked }. Por encontrar: { $left }.
tell-unflagged = Las banderas sin demostrar no cuentan.
tell-area = Cuenta las minas de la zona { $area } de { $areas }.
tell-areas = Ahora suma esas zonas.
tell-so = Así que { $verdict }.
tell-all-of-them = Esas son todas, así que { $verdict }.
tell-total-short = { $more ->
        [one] Queda
       *[other] Quedan
    } { $more } para solo { $more } { $more ->
        [one] casilla
       *[other] casillas
    }, así que { $verdict }.
tell-satisfied = El { $name } { $count ->
        [0] no toca ninguna mina
        [one] ya toca 1 mina
       *[other] ya toca { $count } minas
    }, así que { $verdict }.
tell-full = { $need } y solo tiene { $count } { $count ->
        [one] casilla posible
       *[other] casillas posibles
    }, así que { $verdict }.
tell-each-full = Cada número en recuadro tiene las casillas ocultas justas para sus minas, así que { $verdict }.
tell-each-full-at = Cada número de { $places } tiene las casillas ocultas justas para sus minas, así que { $verdict }.
tell-all-it-needs = Es todo lo que necesita el { $name }, así que { $verdict }.
tell-short = { $need }. { $more ->
        [one] Queda 1 para su única otra casilla
       *[other] Quedan { $more } para sus otras { $more } casillas
    }, así que { $verdict }.
tell-groups-at-most = { $need }, y cada grupo debe tener su máximo. Entonces { $each } tiene todas sus minas, así que { $verdict }.
tell-groups-at-least = El { $name } no permite más minas en los grupos. Entonces { $each } necesita todas sus otras casillas, así que { $verdict }.
tell-two-numbers = Dos números
tell-twins-full = Esas dos minas completan los números de los extremos, así que { $verdict }.
tell-suppose = Supón que { $verdict }, y mira qué pasaría.
tell-if-so = En ese caso: { $follows }
tell-too-many = El { $name } tocaría demasiadas minas.
tell-too-few = El { $name } no tendría sitio para todas sus minas.
tell-total-too-many = Son demasiadas.
tell-total-too-few = Las demás casillas no bastan para el resto.
tell-refuted = La suposición era falsa, y { $verdict }.
tell-exhaustion = Pongas como pongas las minas para que encajen con los números, { $verdict }.
tell-exhaustion-total = Pongas como pongas { $left ->
        [one] la última mina
       *[other] las últimas { $left } minas
    } según los números, { $verdict }.
why = ¿Por qué?
hint-rolled = El tablero ha rodado para mostrar esto.
why-any-tile = Pulsa cualquier casilla oculta para preguntar por ella.
why-undecided = Nadie puede saberlo aún
why-could-be-mine = Estas minas encajan con todos los números, y una está en la casilla resaltada.
why-could-be-clear = También podrían estar así, sin mina en esa casilla. Abrirla es adivinar, con un { $chance } de riesgo.
why-unknown = El tablero es demasiado complejo para resolver esta casilla. Su probabilidad de mina ronda el { $chance }.
why-mine-long-proof = La casilla marcada es una mina, pero la prueba es demasiado larga.
why-was-mine = La casilla abierta tenía que ser una mina.
why-was-safe = Otra casilla era segura. La prueba empieza aquí:
why-safe-elsewhere = Otra casilla era segura, pero no ayudaba con esa apuesta.
why-off-board = { $cell } no está en este tablero de { $size }
why-open = { $cell } ya está abierta, no hay nada que probar
why-no-tile = { $cell } es un hueco, no hay nada que probar
why-needs-position = --why explica una casilla de una posición, y esto no lo es
no-guess-not-found = no se encontró un tablero sin azar con tantas minas; prueba con menos o con otra casilla inicial
no-guess-grade-not-found = no se encontró un tablero que exija justo este grado de lógica; prueba con otro grado u otro número de minas
needs-not-found = no se encontró un tablero de este tamaño que necesite el patrón { $pattern }
bbbv-not-found = no se encontró un tablero así con un 3BV de { $range }; prueba un intervalo más amplio
spec-needs = un tablero que necesita un patrón es sin adivinar, y del grado de ese patrón
spec-bbbv = un intervalo de 3BV va del menor al mayor, y el 3BV de este tablero está entre 1 y { $max }

## Replays and review

review-first = El primer clic.
review-safe = Segura por lógica.
review-forced = Apuesta forzada: { $risk } de riesgo; el menor era del { $best }.
review-forgiven = Apuesta forzosa, que el juego hizo segura.
review-needless = Apuesta evitable: { $risk } de riesgo.
review-punished = Apuesta evitable, que Estricto hizo perder.
review-certain-mine = Los números probaban que aquí había una mina.
review-better-safe = La casilla marcada era segura.
review-better-odds = La casilla con % era mejor apuesta.
review-hesitated = Pausa de { $seconds } s. { $verdict }
review-tally = { $safe } { $safe ->
        [one] jugada segura
       *[other] jugadas seguras
    }, { $forced } { $forced ->
        [one] apuesta forzada
       *[other] apuestas forzadas
    }, { $needless } { $needless ->
        [one] apuesta evitable
       *[other] apuestas evitables
    }
review = Análisis
review-details = Detalles
review-note = Cada apuesta y las pausas más largas. Elige una para ir a esa jugada.
seek-bar = Posición en la repetición
play = Reproducir
previous-move = Jugada anterior
next-move = Jugada siguiente
play-from-here = Jugar desde aquí
play-here = Jugar
pointer-trail = Mostrar el rastro del puntero
legend-needless = Apuesta evitable
legend-forced = Apuesta forzada
legend-hesitation = Pausa larga
legend-idle = Sin efecto
legend-unused-flag = Bandera de más
time-went = En qué se fue el tiempo
time-opening = abrir
time-flagging = banderas
time-wasted = clics inútiles
time-thinking = pausas
clicks-idle = Clics que no hicieron nada
flags-unused = Clics en banderas innecesarias
show-wasted-clicks = Marcar estos clics en el tablero
zini-watch = Verlo con el mínimo de clics (ZiNi)
zini-route = ZiNi conoce las minas. Sus clics: { $clicks }.
zini-compared = En esta partida: { $clicks }.
zini-back = Volver a la repetición de la partida
zini-game = La partida
luck-none = No necesitaste suerte
luck-slight = Casi no necesitaste suerte
luck-odds = Te salvaste con 1 opción entre { $odds }
luck-none-lost = La suerte no influyó antes de la última jugada
luck-slight-lost = La suerte casi no influyó antes de la última jugada
luck-odds-lost = Antes de la última jugada te habías salvado con 1 opción entre { $odds }
luck-partial = { $luck }, en las jugadas evaluadas
luck-and-rule = { $luck }. { $rule }
review-pocket = Apuesta forzada: { $risk } de riesgo, en una zona aislada que el resto del tablero no podía aclarar.
review-unjudged = Sin evaluar: la posición exigía demasiado cálculo.
review-tally-partial = { $judged }; { $unjudged } { $unjudged ->
        [one] jugada
       *[other] jugadas
    } sin evaluar por exigir demasiado cálculo

## Statistics

statistics = Estadísticas
figures = 3BV { $bbbv } · 3BV/s { $speed } · { $clicks } { $clicks ->
        [one] clic
       *[other] clics
    } · { $efficiency } { efficiency }
personal-best = ¡Nuevo récord personal!
daily = Tablero diario
daily-streak = Racha de { $days } { $days ->
        [one] día
       *[other] días
    }
daily-level = Nivel diario
calendar = Retos diarios
today = Hoy
daily-progress = Hoy: { $done } de 2 jugados
daily-no-streak = Aún sin racha
daily-not-played = Sin jugar
daily-begun = En curso
daily-play = Jugar
daily-late = Jugado con retraso
daily-lost-then-cleared = Perdida y luego ganada
daily-level-cleared = Nivel superado
daily-review-loss = Analizar la derrota
daily-board-note = Un tablero intermedio contrarreloj. No hace falta adivinar.
daily-level-note = Lógica sin reloj. Es suave el lunes y difícil el domingo.
daily-streak-note = Para sumar hoy a tu racha, supera el nivel o gana el tablero al primer intento y sin ayuda.
daily-late-note = Este día ya pasó. Jugarlo ahora no marca récords ni suma a tu racha.
previous-month = Mes anterior
next-month = Mes siguiente
calendar-month = { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
calendar-weekday = { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
calendar-date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
result-won = Ganada
result-lost = Perdida
result-details = Análisis y cifras
result-faster = { $time } menos que tu mejor tiempo
result-slower = A { $time } de tu mejor tiempo
result-equals-best = Igualas tu mejor tiempo
result-first-win = Tu primer récord en este tablero
result-streak = { $count } victorias seguidas
result-goal-time = Meta: bajar de { $time }
result-goal-ranked = Meta: ganar un tablero nuevo sin ayuda
result-terms = 3BV es el mínimo de clics para despejar este tablero sin banderas. ZiNi es casi el mínimo con banderas y acordes.
result-pace = a este ritmo
efficiency = eficiencia
clicks-all = clics
clicks-a-second = clics/s
clicks-open = al abrir
clicks-flag = al marcar
clicks-chord = de acorde
rank = { $rank }.º
rank-of = { $rank }.º de { $count }
no-games = Termina una partida y aquí se guardarán su tiempo y su repetición.
played = Partidas
win-rate = Ganadas
streak = Racha
longest-streak = Máxima
stats-easy = Lógica fácil
last-wins = media de { $count } últimas
won-of = Ganadas: { $won } de { $played }
wins-plotted = victorias: { $count }
date = fecha
sort-by = Ordenar por { $column }
filter-all = Todas
filter-ranked = Victorias que puntúan
filter-no-flags = Victorias sin banderas
filter-none = Aún no hay ninguna partida así.
winning-times = Tiempos al ganar, por fecha
winning-speeds = 3BV/s, por fecha
best-speed = Mejor 3BV/s
best-time = Mejor tiempo
best-efficiency = Mejor eficiencia
best-no-flag = Mejor sin banderas
no-best-time = Gana sin ayuda en un tablero nuevo para tener un récord.
all-games = Todas las partidas
delete-games = Borrar una partida
delete-games-note = Pulsa una partida para quitarla de tus estadísticas. Podrás restaurarla más tarde.
delete-games-none = No quedan partidas en este tablero.
reset-records = Reiniciar récords
reset-records-ask = { $count ->
    [one] Se borrará tu única partida en este tablero.
   *[other] Se borrarán tus { $count } partidas en este tablero, con sus mejores tiempos.
}
reset-records-note = Puedes restaurarlas cuando quieras desde «Partidas borradas». Tu racha diaria y tu entrenamiento no cambian.
deleted-games = Partidas borradas
deleted-games-note = Pulsa una fila para devolverla a tus estadísticas.
deleted-games-none = No hay partidas borradas.
deleted-count = { $count } partidas
delete = Borrar
restore = Restaurar
games-deleted = { $count ->
    [one] Se borró la partida.
   *[other] Se borraron { $count } partidas.
}
games-restored = { $count ->
    [one] Se restauró la partida.
   *[other] Se restauraron { $count } partidas.
}
page = Página { $page } de { $pages }
previous-page = Página anterior
next-page = Página siguiente
previous-board = Tamaño o modo anterior
next-board = Tamaño o modo siguiente

## Sharing

share = Compartir
share-and-files = Compartir y archivos
share-board = Compartir este tablero
share-note = Con un código o un enlace, otra persona tendrá las mismas minas y la misma casilla inicial.
share-note-unlaid = Las minas se colocan al abrir la primera casilla. Después podrás compartir el tablero.
share-note-unranks = Si compartes o guardas este tablero antes de terminar, la partida no puntúa.
copy-code = Copiar código
copy-link = Copiar enlace
copy-result = Copiar resultado
copy-daily-result = Copiar resultado diario
copy-position = Copiar posición en texto
copied = Copiado.
not-copied = No se puede usar el portapapeles. Este es el texto: { $text }
save-as = Guardar como archivo
save-file = Guardar…
save-for-others = Para otros programas
save-evf = Repetición (EVF)
save-evf-note = Cada jugada, para visores de repeticiones
save-msr = Repetición
save-msr-note = Cada jugada, para verla en este juego
save-mbf = Tablero (MBF)
save-mbf-note = Las minas, para Arbiter y otros
save-board = Tablero (.board)
save-board-note = Las minas, para Metasweeper
save-txt = Tablero
save-txt-note = Las minas, como texto simple
save-mine = Posición (.mine)
save-mine-note = Lo que ves, para un solucionador
saved-as = Guardado como { $file }
nothing-saved = No se eligió un lugar, así que no se guardó nada.
save-in-downloads = Guardar en Descargas
open = Abrir
open-file = Abrir archivo…
paste-code = Pegar una captura o un tablero
paste-refused = No se puede abrir ese texto: { $cause }
paste-bad-picture = No se puede leer la imagen del portapapeles. Guárdala como PNG y abre ese archivo.
choose-one = Elige entre { $count }
kind-board = Un tablero para jugar
kind-level = Un nivel para jugar
kind-position = Una posición para estudiar
open-note = Puedes abrir un tablero, una repetición, una captura o un tema.
open-by-drop = También puedes soltar un archivo en la ventana.
no-file-chosen = No se eligió ningún archivo. Si no hubo diálogo, pega su texto o indícalo en la línea de órdenes.
no-picture-chosen = No se eligió ninguna imagen. Si no hubo diálogo, edita su archivo o suelta en la ventana una imagen con ese nombre.
file-too-large-for-browser = es demasiado grande para un navegador: ábrelo en la versión de escritorio
your-data = Tus datos
export = Exportar todo…
import = Importar…
your-data-note = Un archivo con tus ajustes, tus temas y todas tus partidas, para llevarlos a otro equipo o a la web.
export-unranks = El archivo revela las minas de tus partidas sin terminar, que dejarán de puntuar.
export-incomplete = Se guardó { $file }, pero está incompleto.
export-no-replays = Repeticiones perdidas o dañadas: { $count }.
export-no-records = Partidas que faltan en el historial: { $count }.
may-be-evicted = Este navegador puede borrar tus partidas. Safari lo hace tras una semana sin entrar.
new-version = Hay una versión nueva. Tu partida se conserva.
update = Actualizar

## Lessons. They give no directions, since the board may be shown turned.

lessons-offer = ¿Primera vez? Aprende a jugar
lessons-decline = No, gracias
lessons-added = Más lecciones
lesson-again = Reiniciar
lesson-skip = Saltar
lesson-next = Siguiente
lesson-finished = Hecho
lesson-missing = El archivo de esa lección falta o no se puede leer.
lesson-done = ¡Muy bien! { $moral }
lesson-mistake = { $why } { $advice }
lesson-mine = Los números prueban que esa casilla es una mina.
lesson-guessed = Jugaste al azar, con un { $risk } de riesgo de mina.
lesson-risky = Esa casilla tenía un { $risk } de riesgo de mina.
lesson-not-a-chord = Esta lección pide un acorde.
lesson-flag-on-safe = Esa bandera está en una casilla segura: quítala.
lesson-flag-unproved = Nada prueba que ahí haya una mina: quita la bandera.
lesson-bad-board = sus filas deben medir lo mismo y contener solo . * o O F ? !
lesson-bad-group = cada grupo necesita casillas, y todas deben estar en el tablero
lesson-right = Bien. { $left ->
        [one] Falta
       *[other] Faltan
    } { $left }. { $task }
lesson-taken-back = { $why } La jugada se deshace. { $advice }
lesson-no-words = necesita una tabla [en] con title, task, done y advice
lesson-bad-words = [{ $table }]: { $cause }
lesson-numbers-title = Qué indica un número
lesson-numbers-task = Un número cuenta las minas de sus ocho casillas vecinas. El 1 señalado ya toca la mina con bandera, así que abre sus otras casillas ocultas: { $device ->
        [touch] tócalas.
        [swapped-touch] mantenlas presionadas.
        [keyboard] muévete con las flechas y presiona { $key }.
       *[mouse] haz clic en ellas.
    }
lesson-numbers-done = Si un número ya tiene todas sus minas, sus demás casillas vecinas son seguras.
lesson-numbers-advice = Limítate a las tres casillas ocultas que tocan el 1 señalado.
lesson-flags-title = Banderas
lesson-flags-task = Cada 1 señalado toca una sola casilla oculta: esa es su mina. Marca ambas con bandera: { $device ->
        [touch] mantenlas presionadas.
        [swapped-touch] tócalas.
        [keyboard] ve a cada una y presiona { $key }.
       *[mouse] usa el clic derecho.
    }
lesson-flags-done = Las banderas son solo notas para ti. Ganas al abrir todas las casillas seguras.
lesson-flags-advice = Marca la casilla oculta junto a cada 1 señalado: { $device ->
        [touch] mantenla presionada.
        [swapped-touch] tócala.
        [keyboard] ve a ella y presiona { $key }.
       *[mouse] usa el clic derecho.
    }
lesson-chording-title = El acorde
lesson-chording-task = El 2 señalado ya tiene sus dos banderas, así que puedes abrir de golpe sus demás casillas: { $device ->
        [touch] toca el propio 2.
        [both-buttons] haz clic central, o Mayús y clic, en el propio 2.
        [keyboard] ve al 2 y presiona { $key }.
       *[mouse] haz clic, o clic central, en el propio 2.
    }
lesson-chording-done = Eso es un acorde. Confía en tus banderas: una mal puesta puede costarte la partida.
lesson-chording-advice = { $device ->
        [touch] Toca
        [both-buttons] Haz clic central en
        [keyboard] Presiona { $key } en
       *[mouse] Haz clic en
    } el propio 2, con sus dos banderas puestas.
lesson-one-one-title = El patrón 1-1
lesson-one-one-task = El 1 del círculo tiene su mina en una de las dos casillas del grupo { $a }. Esa es también la mina del 1 del recuadro, así que su tercera casilla es segura. Ábrela.
lesson-one-one-done = Busca el 1-1 siempre que una línea de números empiece en un borde.
lesson-one-two-title = El patrón 1-2
lesson-one-two-task = El 1 del círculo solo permite una mina en { $a }. El 2 del recuadro necesita dos, así que su tercera casilla es una mina. Márcala.
lesson-one-two-then = La otra mina del 2 está en { $a }, y al 1 del círculo le basta. Abre la tercera casilla del 1.
lesson-one-two-done = Más allá del 2 siempre hay una mina, y más allá del 1, una casilla segura.
lesson-one-two-one-title = El patrón 1-2-1
lesson-one-two-one-task = Es un 1-2 por ambos lados. En { $a } cabe una sola mina, así que la casilla del 2 que queda fuera de { $a } es una mina. Lo mismo vale para { $b }. Marca las dos.
lesson-wall-then = Cada 1 del círculo ya tiene su mina, así que abre sus otras casillas.
lesson-one-two-one-done = En el 1-2-1, las minas siempre están frente a los 1.
lesson-one-two-two-one-title = El patrón 1-2-2-1
lesson-one-two-two-one-task = Cada extremo es un 1-2. En { $a } cabe una sola mina, así que el 2 vecino de ese 1 tiene una mina fuera de { $a }. Lo mismo vale para { $b }. Marca las dos.
lesson-one-two-two-one-done = En el 1-2-2-1, las minas siempre están frente a los 2.
lesson-subtracting-title = Restar minas conocidas
lesson-subtracting-task = El 2 del recuadro toca una bandera, así que solo le falta una mina. Según el 1 del círculo, está en { $a }, como en un 1-1. Abre la última casilla del 2.
lesson-subtracting-done = Esto se llama reducción: resta las minas que conoces y aparecerán patrones conocidos.
lesson-counting-title = Contar las minas
lesson-counting-task = El contador indica que queda una mina, y tanto { $a } como { $b } la necesitan. Está en la casilla que comparten, así que abre las otras tres.
lesson-counting-done = Hacia el final de la partida, el contador es una pista más.
lesson-guessing-title = Adivinar bien
lesson-guessing-task = En algunos modos, a veces hay que adivinar. { $a } tiene una mina en ocho casillas y { $b }, tres en cinco. Abre una casilla con el menor riesgo.
lesson-guessing-done = Una entre ocho era la mejor opción, saliera como saliera. El botón Riesgo lo calcula por ti.
lesson-not-the-toss = Esa casilla quizá aún pueda deducirse.
lesson-chord-too-small = Otro número abre más casillas.
lesson-flag-not-needed = Es una mina, pero quita la bandera.
lesson-toss-title = Un 50/50
lesson-toss-task = { $a } tiene una mina en dos casillas, encerradas por minas. Ningún número dirá nunca en cuál está, así que abre una ya.
lesson-toss-done = Nada podía mejorar esa probabilidad. Juega pronto un 50/50: si sale mal, no habrás gastado tiempo en el resto.
lesson-quick-title = Bandera y acorde de una vez
lesson-quick-task = Busca la mina. { $device ->
        [mouse] El clic y medio: haz clic derecho en ella sin soltar, desliza hasta el 1 marcado y añade un clic izquierdo.
       *[other] Ponle la bandera y haz enseguida un acorde en el 1 marcado.
    }
lesson-quick-done = Quien juega rápido solo marca la mina que permite un acorde inmediato, y hace de ambos un solo gesto.
lesson-quick-advice = Pon primero la bandera y luego haz un acorde en el 1 marcado.
lesson-nf-title = Sin banderas
lesson-nf-task = Una bandera cuesta tiempo y no gana nada por sí sola. Recuerda las dos minas y abre las casillas seguras.
lesson-nf-done = Si un acorde solo abriría una o dos casillas, es más rápido abrirlas sin bandera.
lesson-nf-advice = Cada 1 exterior tiene una sola casilla oculta, así que los interiores ya tienen su mina.
lesson-fewer-title = Menos jugadas
lesson-fewer-task = Varios números tienen su bandera. Abre seis casillas con un solo acorde.
lesson-fewer-done = La velocidad viene más de hacer menos jugadas que de unas manos rápidas. La eficiencia del resultado lo mide.
lesson-fewer-advice = El 1 marcado toca más casillas ocultas que ninguno.
lesson-hole-title = El hueco
lesson-hole-task = El 1 del círculo tiene su mina en { $a }, a uno u otro lado del hueco. Esa es también la mina del 1 del recuadro, así que abre sus otras tres casillas.
lesson-hole-done = Tras abrir una casilla en una pared, busca el patrón del hueco.
lesson-triangle-title = El triángulo
lesson-triangle-task = El 1 del círculo tiene su mina en una de las tres casillas de { $a }. Esa es también la mina del 1 del recuadro, así que abre sus otras tres casillas.
lesson-triangle-done = Tres casillas compartidas funcionan igual que dos.
lesson-t-title = La T
lesson-t-task = Hay una mina en { $a } y una en { $b }. El 2 del recuadro tiene la de { $b }, así que solo permite una en { $c }. { $a } y { $c } dan al 3 del recuadro dos como mucho: marca su última casilla.
lesson-t-then = El 3 tiene la bandera y la mina de { $a }, así que la tercera está en { $c }. Con { $b } y { $c }, el 2 ya tiene sus dos minas. Abre sus otras dos casillas.
lesson-t-done = Un grupo se puede restar, igual que una mina conocida.
lesson-one-three-one-title = La esquina 1-3-1
lesson-one-three-one-task = Los 1 de los círculos solo permiten una mina en { $a } y una en { $b }. El 3 del recuadro necesita una tercera, así que marca su última casilla.
lesson-one-three-one-then = Las otras dos minas del 3 están en { $a } y { $b }, así que cada 1 del círculo ya tiene la suya. Abre sus otras casillas.
lesson-one-three-one-done = En el 1-3-1, la esquina es una mina y los dos extremos son seguros.
lesson-two-two-two-title = La esquina 2-2-2
lesson-two-two-two-task = Cada 2 del círculo tiene al menos una mina en su grupo, { $a } o { $b }. El 2 del recuadro no permite más, así que la tercera casilla de cada 2 del círculo es una mina. Marca las dos.
lesson-two-two-two-then = Con { $a } y { $b }, el 2 del recuadro ya tiene sus dos minas. Abre su última casilla.
lesson-two-two-two-done = En el 2-2-2, la esquina es segura y los dos extremos son minas.
lesson-pincer-title = La pinza
lesson-pincer-task = Los 1 de los círculos ponen una mina en { $a } y una en { $b }. Así, el 2 del recuadro ya tiene las dos. Abre su última casilla.
lesson-pincer-done = Dos números pueden completar juntos un tercero.
lesson-chain-title = La cadena
lesson-chain-task = Ve de número en número. El 1 del círculo pone una mina en { $a }, así que el 2 del círculo tiene la segunda en { $b }. Esa es también la del 1 del recuadro: abre sus otras dos casillas.
lesson-chain-done = Si ningún patrón encaja, aplica lo que te dice un número al siguiente.

## Patterns and puzzles

pattern-one-number = Un solo número
pattern-wall = El patrón { $numbers }
pattern-hole = El hueco
pattern-triangle = El triángulo
pattern-t = La T
pattern-reduction = Reducción
pattern-corner = La esquina { $numbers }
pattern-pincer = La pinza
pattern-mine-count = Contar minas
pattern-chain = La cadena
puzzle-none = no se encontró ningún reto para el patrón { $pattern }

## The map of levels

levels = Niveles
level-map-cleared = Superados: { $done } de { $count }
level-map-perfect = Perfectos: { $count }
level-map-play = Jugar { $level }
level-map-continue = Continuar { $level }
level-map-all-cleared = Has superado todos los niveles.
level-map-loading = Cargando los niveles…
level-map-empty = No se encontró ningún nivel.
level-map-world = Mundo { $number }
level-map-own = Tus niveles
level-map-own-idea = Vienen de tus propios archivos.
level-map-problem = No se puede jugar
level-map-needs-guess = Obliga a adivinar
level-map-guess-key = La lógica llega hasta aquí. Cada casilla marcada puede ser una mina o ser segura.
level-map-half-done = A medias
world-first-steps = Primeros pasos
world-first-steps-idea = Abre solo las casillas que puedas demostrar que son seguras.
world-shapes = Formas
world-shapes-idea = Un número junto a un hueco cuenta menos casillas.
world-silence = Silencio
world-silence-idea = Algunas casillas seguras no muestran número.
world-counting = Recuento
world-counting-idea = El número de minas que quedan también es una pista.
world-honeycomb = Panal
world-honeycomb-idea = Cada casilla toca otras seis.
world-no-edges = Sin bordes
world-no-edges-idea = Los lados opuestos del tablero están unidos.
world-mixtures = Mezclas
world-mixtures-idea = Estos niveles combinan las ideas que has aprendido.
world-summit = La cumbre
world-summit-idea = Estos son los niveles más difíciles de todos.

## The pattern book

book-one-number = Si un número ya tiene todas sus minas, sus otras casillas son seguras; si tiene las casillas justas, todas son minas.
book-1-1 = Si un 1 solo tiene dos casillas y el siguiente 1 toca ambas, las otras casillas del segundo son seguras.
book-1-2 = En una pared, la casilla que sigue al 2 es una mina y la que sigue al 1 es segura.
book-1-2-1 = En una pared, las minas están frente a los dos 1 y el resto es seguro.
book-1-2-2-1 = En una pared, las minas están frente a los dos 2 y el resto es seguro.
book-hole = Un 1 en un hueco recibe su mina del 1 que tiene detrás, así que las tres casillas más allá del hueco son seguras.
book-triangle = Dos números comparten tres casillas. Si uno debe poner ahí todo lo que necesita el otro, las demás casillas del otro son seguras.
book-t = Cada 1 explica una mina: una del 3 y una del 2. Réstalas, y el 3 y el 2 funcionan como un 1-2.
book-reduction = Resta a cada número las minas conocidas y aparece un patrón de pared: aquí, 2-3-2 es 1-2-1.
book-corner-1-3-1 = Al rodear una esquina, el 1-3-1 tiene una mina en la esquina y los dos extremos son seguros.
book-corner-2-2-2 = Al rodear una esquina, el 2-2-2 tiene la esquina segura y una mina en cada extremo.
book-pincer = Un 2 que recibe una mina de un 1 por cada lado ya no tiene más.
book-mine-count = Hacia el final, el contador es una pista: aquí queda una mina y los dos 1 la necesitan.
book-chain = Un número dice algo de un grupo de casillas. Con eso, el siguiente dice algo de otro grupo, y así hasta resolver una casilla.

## The trainer

train = Entrenar
train-note = Lecciones, retos y tus puntos débiles
train-leave = Salir
path = Todas las etapas
path-note = Del primer clic a Experto y más allá
path-open = Nada está bloqueado. Para saltarte una de las cuatro primeras etapas, resuelve sus retos o gana su partida sin ayuda.
path-from-wins = Tus victorias muestran que dominas las etapas anteriores.
path-up-next = A continuación
path-done = Has superado todas las etapas
path-ready = ¿Quieres más? Tu siguiente etapa te espera al entrenar.
stage-of = Etapa { $number } de { $count }
stage-basics = Un número cada vez
stage-walls = Dos números juntos
stage-subtracting = Restar, huecos y triángulos
stage-several = Muchos números a la vez
stage-guessing = Adivinar
stage-speed = Velocidad
task-puzzles = Retos: { $name } ({ $solved }/{ $count })
task-win = Gana: { $board }
task-win-no-flags = Gana sin banderas: { $board }
puzzles = Retos
puzzles-note = Elegidos según tu nivel
drill = Práctica
drill-it = Practicar
drill-solved = Resueltos: { $solved } de { $count }
drill-over = Terminado
drill-progress = { $done }/{ $count } · aciertos: { $solved }
rush-misses = Fallos: { $names }
try-misses = Repetir fallos
rush = Sprint
rush-note = Tres minutos o tres errores
rush-standing = Puntos: { $score } · { $left ->
        [one] { $left } vida
       *[other] { $left } vidas
    }
rush-out-of-time = Tiempo agotado
rush-out-of-mistakes = Tres errores
rush-result = Puntos: { $score } · Récord: { $best }
time-left = restante
rating = nivel
best-rush = mejor sprint
weakest = Tu punto débil
weakest-unknown = Juega algunas partidas o retos y aquí verás el patrón que más te cuesta.
studying-games = Analizando tus partidas: { $count ->
        [one] falta
       *[other] faltan
    } { $count }.
lesson-in-list = { $number }. { $title }
lesson-link = Lección: { $name }
take-lesson = Lección
loss-avoidable-short = Se podía evitar: fue una jugada al azar.
way-forward = { $verdict } Los números mostraban una casilla segura: { $name }.
way-forward-one-number = { $verdict } Un número ya tenía todas sus minas, así que sus otras casillas eran seguras.
pattern-book = Patrones
pattern-book-note = Aprende, practica o juega cada uno
play-with-pattern = Jugar un tablero con esto
board-needs = { $name } aparece en este tablero.
board-needs-one-number = Este tablero se resuelve con un número cada vez.
board-needed-here = { $name } hacía falta en las casillas enmarcadas.
pattern-unseen = Aún no visto
pattern-missed = Errores: { $missed } de { $seen }
tally-seen = veces
tally-missed = errores
tally-time = en verlo
key-safe = segura
key-mine = mina
key-known = mina conocida
key-undecided = incierta
puzzle-task = { $count ->
        [one] Una casilla es segura por lógica. Ábrela.
       *[other] { $count } casillas son seguras por lógica. Ábrelas todas.
    }
puzzle-more = Bien. { $left ->
        [one] Falta
       *[other] Faltan
    } { $left }.
puzzle-solved = Resuelto.
puzzle-refuted = Esa casilla podría ser una mina: esta distribución cuadra con todos los números.
puzzle-mine = Esa casilla es una mina en toda distribución que cuadre con los números.
puzzle-unproved = Nada prueba que esa casilla sea segura.
puzzle-rated = Nivel { $rating }
puzzle-latest = Último: { $answer }
puzzle-missed = error
help-costs-rating = Usar Pista o Riesgo cuenta como fallo y resta puntos.
help-is-a-miss = Usar Pista o Riesgo cuenta como fallo.
costs-rating = Cuenta como fallo y resta puntos
costs-a-miss = Cuenta como fallo
copying-a-puzzle = Copiar este reto
puzzle-next = Siguiente
puzzle-not-made = No se pudo crear un reto. Inténtalo de nuevo.
puzzle-own = De tu partida
puzzle-own-task = Esta es la posición antes de tu última jugada. Abre una casilla que sea segura por lógica.
try-again = Reintentar
say-ticked = segura, con marca de verificación
say-layout = Sus minas cercanas: { $places }.

## Playing a level

level-numbered = Nivel { $number }
level-shared = Nivel compartido
level-rule = Abre solo las casillas que puedas probar seguras.
level-perfect-how = Un nivel perfecto no tiene fallos ni pistas.
level-note-silent = Una casilla con puntos es segura y no da pistas.
level-note-wrapping = Los bordes se unen. Las casillas tenues son copias.
costs-perfect = El nivel no será perfecto
level-mistakes = Fallos
level-mistake = Fallo
level-refused = Nada prueba que esa casilla sea segura, así que no se abre.
mark-cleared = Superado
mark-perfect = Perfecto
level-flawless = Sin fallos ni pistas
level-mistake-count = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
level-hint-count = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}
level-start-over-warning = ¿Descartar tu avance en este nivel?
level-share-note = Otra persona tendrá este nivel desde el principio, sin tus jugadas.
level-unplayable = Este nivel no se puede jugar: { $cause }
level-not-found = No se encontró este nivel: { $level }

## The help screen

help = Ayuda
help-goal = Las demás casillas junto al 1 son seguras. { $device ->
        [touch] Toca el 1
        [keyboard] Presiona { $key } en el 1
        [both-buttons] Haz clic central en el 1
       *[mouse] Haz clic en el 1
    } para abrirlas todas: eso se llama acorde. Abre todas las casillas seguras para ganar.
help-numbers = Un número cuenta las minas que lo tocan.
help-flags = Este 1 solo toca una casilla oculta: esa es la mina. Márcala con una bandera.
help-other-boards = Otros tableros
help-hexagons = Un hexágono toca seis casillas.
help-wrapping = En un tablero con los bordes unidos, los lados opuestos se tocan, así que este 1 toca la mina. Las casillas tenues son copias del otro lado.
help-wrapping-hexagons = Los hexágonos también pueden tener los bordes unidos.
help-holes = Un hueco es un lugar sin casilla. Nunca tiene una mina.
help-silent = Una casilla muda es segura, pero no muestra ningún número. Aun así puede haber minas a su lado.
help-neighbours = Para ver qué casillas toca un número en estos tableros, señálalo o lleva el cursor hasta él.
help-neighbours-touch = Para ver qué casillas toca un número en estos tableros, mantén el dedo sobre él.
help-ranked = Con pistas, Riesgo, Deshacer o ayuda automática, la partida no puntúa: cuenta como jugada, pero no para los récords.
help-mouse = Ratón
help-left = Clic izquierdo
help-left-does = Abrir una casilla, o las vecinas de un número
help-flags-or-chords = Marcar una casilla, o abrir las vecinas de un número
help-only-opens = Abrir una casilla
help-right = Clic derecho
help-right-on-mac = Clic derecho, o Ctrl y clic
help-right-does = Poner o quitar una bandera
help-chord = Clic central, ambos botones, o Shift y clic
help-chord-does = Acorde: abrir las vecinas de un número que tiene todas sus banderas
help-wheel = { $key } y rueda, o pellizcar
help-wheel-only = { $key } y rueda
help-wheel-does = Zoom. En un tablero grande basta la rueda
help-drag = { $key } y arrastrar, o dos dedos
help-drag-does = Mover la vista, como con las barras y el minimapa
help-touch = Pantalla táctil
help-tap = Tocar
help-hold = Mantener
help-swap = Botón de bandera
help-swap-does = Intercambiar el toque y el toque largo
help-pinch = Arrastrar, pellizcar
help-pinch-does = Mover la vista y hacer zoom
help-keys = Teclado
help-arrows = Mover el cursor
help-jump-across = Ir a la primera o a la última columna
help-jump-down = Ir a la primera o a la última fila
help-roll = Con Shift, hacer rodar un tablero sin bordes. Arrastrarlo hace lo mismo.
help-space = Abrir una casilla, o las vecinas de un número, en el cursor o bajo el puntero
help-levels = Nueva partida en uno de los cuatro primeros niveles
help-undo = Deshacer, o recuperar la partida que dejaste
help-full-screen = Pantalla completa
help-read = Leer con el lector de pantalla las casillas junto al cursor
help-jump = Saltar a la zona sin resolver más cercana
help-pause = Pausar o continuar
help-zoom = Acercar, alejar y ajustar
help-tab = Pasar de un botón a otro
help-page = Desplazar una pantalla como esta
help-escape = Abrir el menú o volver
help-figures = Cifras
help-bbbv = El mínimo de clics para despejar el tablero sin banderas
help-ioe = El 3BV que resolviste, dividido entre tus clics. Cuanto más alto, mejor
help-zini = El mínimo aproximado de clics para despejarlo con banderas y acordes
help-nf = No se puso ninguna bandera

## For screen readers

say-board = { $reading ->
        [taken] Tablero de Buscaminas. Las flechas mueven, { $open } abre, { $flag } marca y Tab lleva a los botones.
       *[free] Tablero de Buscaminas. Las flechas mueven, { $open } abre, { $flag } marca, R lee alrededor y Tab lleva a los botones.
    }
say-new-board = Nuevo tablero: { $board }
say-cell = { $place }: { $content }
say-odds = { $content }, { $risk }
say-opened = { $count } { $count ->
        [one] casilla abierta
       *[other] casillas abiertas
    }
say-mines-left = { $count ->
        [one] Queda { $count } mina
       *[other] Quedan { $count } minas
    }
say-undone = Jugada deshecha
say-on = activado
say-off = desactivado
say-hidden = oculta
say-beyond = el tablero sigue aquí
say-supposed-mine = anotada como mina
say-supposed-safe = anotada como segura
say-has-left = necesita { $count } más
say-broken = no puede ser correcto
say-doubtful = { $content }, quizá mal leída
say-flag = con bandera
say-silent = muda
say-hole = hueco
say-question = signo de interrogación
say-mine = mina
say-exploded = mina detonada
say-wrong_flag = bandera mal puesta
say-up-left = arriba a la izquierda
say-up = arriba
say-up-right = arriba a la derecha
say-left = izquierda
say-right = derecha
say-down-left = abajo a la izquierda
say-down = abajo
say-down-right = abajo a la derecha

## Files

file-error = { $file }: { $cause }
file-line = línea { $line }: { $cause }
file-not-utf8 = no está guardado como UTF-8. Guárdalo de nuevo con esa codificación
file-not-found = no existe ese archivo o carpeta
file-is-folder = es una carpeta, no un archivo
file-denied = permiso denegado
file-disk-full = el almacenamiento está lleno
file-too-large = el archivo supera el límite de 64 MB
file-no-safe-cell = un tablero necesita al menos una casilla segura
file-too-many-boards = los tableros de este archivo suman más de 64 millones de casillas
text-no-board = no se encontró ningún tablero: se esperaban filas de . y *, un encabezado como 9x9x10, un código para compartir o un enlace
text-bad-header = un encabezado es ANCHOxALTOxMINAS, como 9x9x10
text-bad-symbol = la casilla { $cell } es “{ $symbol }”, pero este tablero solo admite { $allowed }
text-odd-symbol = la casilla { $cell } es «{ $symbol }», que no encaja con los demás símbolos
text-two-meanings = «{ $symbol }» puede significar dos cosas: escribe H para oculta, F para bandera y 0 para vacía
text-no-meaning = ningún significado de los símbolos encaja con los números: escribe H para una casilla oculta, F para una bandera y 0 para una vacía
text-bad-cut = tras «cut:» van left, top, right o bottom, separados por comas
text-bad-kind = escribe «tiling: hex» o «tiling: square», y «wrap: yes» o «wrap: no», cada uno en su propia línea
text-kinds-differ = esta línea no concuerda con el tablero: indica «tiling:» y «wrap:» una sola vez, encima de sus filas
text-cut-not-square = solo un tablero de cuadrados sin bordes unidos puede tener lados cortados
text-holes-or-fence = estas virgulillas pueden ser huecos o el límite de un bloque de código: pon un encabezado como 9x9x10 antes del tablero y delimita el código con ```
text-silent-not-safe = { $cell } figura como muda, pero es una mina, un hueco o está fuera del tablero
text-bad-total = indica el total de minas con un solo número, como en «mines: 10», contando las que tienen bandera
text-totals-differ = esta línea da un total de minas de { $given }, pero el del tablero es { $known }
text-setting-late = no hay ningún tablero tras esta línea: ponla encima del tablero que describe
text-frame-or-tiles = el borde de # puede ser un marco o casillas ocultas: quítalo o escribe H en cada casilla oculta
text-bad-json = esta no es una línea completa de nuestro JSON ({ $cause })
text-row-width = esta fila tiene { $found } { $found ->
        [one] casilla
       *[other] casillas
    }, pero el tablero mide { $expected } de ancho
text-row-count = el encabezado indica { $expected } { $expected ->
        [one] fila
       *[other] filas
    }, pero hay { $found }
text-extra-row = esta fila es una más de las que indica el encabezado
text-mine-count = el encabezado indica { $expected } { $expected ->
        [one] mina
       *[other] minas
    }, pero las filas contienen { $found }
text-two-starts = solo una casilla puede llevar la S
text-too-large = un tablero tiene como máximo 1000 casillas por lado
text-one-or-several = estas filas pueden ser uno o varios tableros: pon un encabezado como 9x9x10 antes de cada uno
text-may-be-row = esta línea quizá contenga una fila: pon la fila en su propia línea o, si no la hay, empieza la línea con #
text-rule-or-row = esto puede ser una fila de minas o un separador: quítalo o pon un encabezado como 9x9x10 antes del tablero
text-bullet-or-mine = el asterisco que abre cada fila puede ser una viñeta o una mina: quítalo o quita el espacio que le sigue
text-rows-joined = esto puede ser una fila o varias: pon cada una en su propia línea o añade antes un encabezado como 9x9x10
text-wrong-number = la casilla { $cell } es “{ $symbol }”, pero el número de minas a su alrededor es { $count }
text-too-many-lines = van 100 000 líneas sin un encabezado como 9x9x10
level-file-symbol = la casilla { $cell } es «{ $symbol }», pero un nivel solo admite * . o q Q y ~. Empieza con # las líneas de texto
level-file-setting = un nivel solo admite las líneas «tiling:» y «wrap:»
level-file-second = aquí empieza un segundo nivel: pon cada nivel en su propio archivo
level-file-too-large = un nivel mide como máximo { $most } por { $most } casillas
level-file-no-heading = { $cause }. Si es un nivel, pon encima la línea «minesweeper level 1»
level-file-no-rows = el nivel no tiene filas de casillas
level-file-none-open = no hay ninguna casilla abierta al empezar: escribe o en al menos una casilla segura
level-file-all-open = todas las casillas seguras están abiertas al empezar, así que no hay nada que jugar
level-file-open-not-safe = { $cell } figura como abierta, pero es una mina, un hueco o está fuera del tablero
level-file-not-a-level = esto no es un nivel
level-file-guess = obliga a adivinar: cuando se agota la lógica, { $cell } puede ser una mina o ser segura
level-file-tangled = es demasiado difícil de comprobar: el cálculo se detuvo cerca de { $cell }
level-file-broken = No se puede jugar { $file } ({ $cause }).
board-version = la versión { $version } de .board es desconocida
board-no-section = las filas de un .board deben ir tras una línea [real] o [view]
board-section-twice = esta sección aparece dos veces
board-sections-differ = [view] y [real] no coinciden en { $cell }
link-damaged = el valor b o m del enlace está mal escrito
link-length = el enlace tiene { $found } { $found ->
        [one] dígito
       *[other] dígitos
    } tras m=, pero un tablero de { $size } necesita { $expected }
link-bad-option = No se entendió “{ $name }={ $value }” en el enlace, así que se usa el valor predeterminado.

## Replay files and share codes

part-header = encabezado
part-mines = lista de minas
part-events = lista de eventos
binary-cut-short = el archivo está incompleto o dañado en su { $part }
binary-signature = esto no empieza como un archivo { $format }
binary-version = la versión { $version } de { $format } es desconocida
binary-level = el nivel { $level } es desconocido
binary-mine-outside = hay una mina fuera del tablero de { $size }
binary-mine-twice = la mina en { $cell } aparece dos veces
binary-trailing = hay { $count } { $count ->
        [one] byte
       *[other] bytes
    } tras la última mina
binary-cell-size = el tamaño de casilla debe ir de 1 a 255
binary-unknown-event = el código de evento { $code } es desconocido
binary-too-many-events = la repetición tiene más de cuatro millones de eventos
binary-no-events = la repetición no tiene jugadas
field-missing = falta la línea “{ $key }:”
field-not-a-number = { $key } debe ser un número entero
rawvf-bad-event = un evento de ratón se escribe así: 0.11 lc (5 9)
set-replay = repetición { $number }: { $cause }
set-empty = la colección no contiene repeticiones
file-newer = este archivo es de una versión más reciente del juego
file-damaged = el archivo está dañado o incompleto
write-over-input = este es el archivo que se está convirtiendo: elige otro nombre
write-over-backup = es una copia de seguridad, que nunca se sustituye por un tablero: elige otro nombre
write-unknown = la extensión debe ser evf, msr, mbf, abf, board, txt o mine
write-too-large = { $format } admite como máximo 255 casillas por lado y este tablero mide { $size }: usa txt o msr
write-not-plain = { $format } no admite hexágonos, bordes unidos, huecos ni casillas mudas: usa txt o msr
write-undo = EVF no admite partidas con jugadas deshechas: usa msr
write-needs-replay = este formato guarda una repetición, y aquí no hay jugadas
write-needs-mines = este formato guarda minas, y una posición no dice dónde están
write-needs-position = este formato guarda números abiertos, y una distribución de minas no tiene ninguno
write-needs-whole = este formato necesita un tablero entero y su total de minas; txt admite cualquier posición
code-none = no se encontró ningún código para compartir: debe empezar con ms1-, ms2- o ms3-
code-newer = este código necesita una versión más reciente del juego
code-damaged = este código está incompleto o mal escrito
code-too-large = Un tablero de más de 10 000 casillas no cabe en un código. Guárdalo como archivo.

## Keeping data

store-not-saved = No se guardó: { $cause }. Puedes seguir jugando.
not-saved = Sin guardar
not-saved-note = Ver por qué y exportar una copia
not-saved-advice = El juego sigue intentándolo. Si sales ahora se pierde lo pendiente: libera espacio o exporta todo a otro disco.
all-saved = Ya está todo guardado.
quit = Salir
quit-anyway = Salir igualmente
quit-unsaved = Hay datos sin guardar. Expórtalos desde la ventana o vuelve a pedir la salida.
graphics-failed = El juego tuvo que cerrarse porque la tarjeta gráfica o su controlador dejó de funcionar. Vuelve a abrirlo para seguir desde el último guardado.
store-no-slot = no queda ninguna ranura de guardado libre
store-damaged = { $file } estaba dañado. Se conserva lo que se pudo leer, y el original es ahora { $kept }.
store-damaged-in-part = { $file } está dañado y solo se pudo leer en parte.
store-bad-setting = { $file }, { $cause }. Se conserva lo que se pudo leer, y el original es ahora { $kept }.
store-newer = { $file } es de una versión más reciente del juego y se deja como está.
store-no-replay = Falta la repetición de esta partida.
backup-no-data = { $folder } no contiene datos que exportar, así que no se escribió nada
write-inside-data = el juego reserva esta ubicación dentro de su carpeta de datos: elige otra
backup-line-ends = esta copia se volvió a guardar con saltos de línea de un Mac antiguo: usa el archivo tal como lo creó Exportar
backup-not-one = este archivo no se creó con Exportar
imported = { $count ->
        [one] Se importó { $count } partida nueva.
       *[other] Se importaron { $count } partidas nuevas.
    }
store-out-of-step = estas jugadas no son continuación de la partida guardada
backup-cut = La copia está incompleta: faltan las partidas que hayan terminado después de { $time }. El resto se importó.
backup-cut-early = La copia se corta antes de su primera partida terminada, así que faltan todas las terminadas.
backup-lines-damaged = { $count ->
    [one] La línea { $line } de la copia está dañada, así que faltan la partida o los ajustes que contenía.
   *[other] Hay { $count } líneas dañadas en la copia, a partir de la línea { $line }, así que faltan las partidas o los ajustes que contenían.
} El resto se importó.
backup-crowded-out = Partidas sin terminar no conservadas: { $count }. Se guardan las 10 últimas y las 20 más jugadas.
imported-unfinished = { $count ->
    [one] Hay una partida sin terminar lista
   *[other] Hay { $count } partidas sin terminar listas
} para continuar.
imported-levels = { $count ->
    [one] Se añadió el progreso de un nivel.
   *[other] Se añadió el progreso de { $count } niveles.
}
imported-themes = { $count ->
    [one] Se añadió un tema.
   *[other] Se añadieron { $count } temas.
    }
imported-without-theme = La copia no incluye su tema “{ $name }”, así que tu tema no cambia.
