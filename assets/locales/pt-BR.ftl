# Model-translated. Corrections are welcome.

## General

title = Campo Minado
verbatim = { $text }
pair = { $first } · { $second }
sentences = { $first } { $second }
percent = { $value }%
seconds = { $seconds } s
decimal-point = ,
milliseconds = { $value } ms
named-value = { $what }: { $value }
less = { $what }: menos
more = { $what }: mais
close = Fechar
dismiss = Agora não
cancel = Cancelar
yes = Sim
no = Não
back = Voltar
job-failed = O jogo teve uma falha e não conseguiu concluir isso: { $cause }

## Around the board

mines-total = de { $count } { $count ->
        [0] minas
        [one] mina
       *[other] minas
    }
flags-placed = bandeiras
time = tempo
unranked = sem ranking
costs-ranking = Deixa esta partida sem ranking
help-costs-ranking = Com Dica, Riscos ou Desfazer, a partida não vale recorde.
new-game = Novo jogo
pause = Pausar
continue = Continuar
paused = Pausado
menu = Menu
menu-play = Jogar
menu-learn = Aprender
menu-more = Mais
left-games-all = Todas as { $count } partidas em andamento
progress-made = { $share } aberto
welcome-back = Olá de novo
your-next-level = Próxima fase
left-remove = Remover
left-remove-ask = Remover { $game }?
won = Você limpou o campo!
lost = Você pisou em uma mina.
play-again = Jogar de novo
advice-first-click = Abra qualquer casa. A primeira é sempre segura.
advice-marked-start = Comece pela casa destacada.
advice-wrapping = As casas claras são cópias do outro lado. Arraste para mover o campo.
advice-return = Desfazer recupera: { $game }.
advice-mouse = O número conta as minas ao redor. O botão direito põe bandeira.
advice-keyboard = O número conta as minas ao redor. { $open } abre e { $flag } põe bandeira.
advice-paused = O relógio está parado e a partida está salva.
advice-paused-unsaved = O relógio está parado. Não foi possível salvar a partida.
advice-touch = Toque para abrir. Segure para marcar.
advice-touch-swapped = Toque para marcar. Segure para abrir.
tap-flags = Toque marca
scroll-bar = Barra de rolagem
minimap = Minimapa
no-edge = Não há parte por resolver para onde ir.
dealing = Procurando um campo que não exija chute…
play-fair = Jogar no modo Justo

## Choosing a board

choose-board = Escolha um campo
level-beginner = Iniciante
level-intermediate = Intermediário
level-expert = Especialista
level-evil = Diabólico
level-filling = Tela inteira
level-dense = Denso
tiling-square = Quadrados
tiling-hex = Hexágonos
wrap-switch = Sem bordas
kind-wrapping = Sem bordas
kind-wrapping-hex = Hexágonos sem bordas
wrap-note = A borda esquerda se une à direita, e a de cima à de baixo.
board-shape = { $width }×{ $height }, { $mines } { $mines ->
        [0] minas
        [one] mina
       *[other] minas
    }
custom = Personalizado
start-level = Jogar { $level }
no-best-yet = Sem recorde
width = Largura
height = Altura
mines = Minas
bbbv-range = Escolher os cliques necessários (3BV, sem ranking)
bbbv-least = 3BV mínimo
bbbv-most = 3BV máximo
erase-digit = Apagar um dígito
start = Começar
cannot-start = Não é possível começar: { $cause }.
board-gave-way = O campo passa a ser de { $board }, porque { $cause }.
mode = Modo
rules = Regras
mode-no-guess = Sem chute
mode-opening = Abertura
mode-classic = Clássico
mode-given = Campo carregado
mode-no-guess-note = Você nunca precisa chutar, comece onde começar.
mode-opening-note = A primeira casa abre uma área. Depois, pode ser preciso chutar.
mode-classic-note = Só a primeira casa é sempre segura.
logic = Lógica exigida
logic-any = Livre
logic-easy = Fácil
logic-medium = Média
logic-hard = Difícil
logic-any-note = O campo pode ser fácil, médio ou difícil.
logic-easy-note = Um número de cada vez sempre basta.
logic-medium-note = Em algum ponto, você terá de combinar dois números.
logic-hard-note = Em algum ponto, você terá de combinar três ou mais números, ou contar as minas.
logic-only-no-guess = Só dá para escolher isso no modo Sem chute.
strict = Rigoroso
strict-switch = Rigoroso: chute desnecessário sempre perde
spec-side = o campo não pode ser { $size }, pois cada lado deve ter de 1 a 1000 casas
spec-too-small-to-wrap = um campo com as bordas unidas deve ter pelo menos 3x3
spec-odd-rows = um campo de hexágonos com as bordas unidas deve ter um número par de linhas
spec-pattern-not-plain = um tabuleiro que precisa de um padrão deve ser de quadrados e não pode ter as bordas unidas
spec-no-mines = o campo precisa de pelo menos uma mina
spec-no-room = este campo é pequeno demais para uma mina e um início seguro
spec-too-many = este campo comporta no máximo { $max } { $max ->
        [0] minas
        [one] mina
       *[other] minas
    } neste modo
spec-logic = o grau de lógica só vale no modo Sem chute
spec-start = a primeira casa está fora do campo
mode-fair = Justo
mode-fair-note = Se o campo obrigar você a chutar, você sempre acerta.
spec-strict = a opção Rigoroso só vale nos modos Sem chute e Justo, em que nenhum chute depende da sorte
hint-forced-fair = Nenhuma casa é segura com certeza, então é preciso chutar. Nesta partida, qualquer casa que possa ser segura será.
no-guess-or-fair = { $cause }. O modo Justo aceita qualquer campo, e nele um chute forçado nunca perde
no-guess-odd-mines = um campo com duas casas de largura precisa de um número par de minas, ou sempre termina em chute
no-guess-narrow-grade = um campo com uma ou duas casas de largura, com essa quantidade de minas, nunca exige uma lógica tão difícil; tente Livre

## Settings

settings = Configurações
settings-note = Jogo, tema, idioma, som
follow-system = Sistema
theme = Tema
theme-default = Claro
theme-dark = Escuro
theme-high-contrast = Alto contraste
theme-classic = Clássico
theme-teal = Turquesa
language = Idioma
# The name of this language, in itself and in English.
language-name = Português (Brasil)
language-name-in-english = Brazilian Portuguese
settings-play = Jogo
settings-play-note = Contadores, tamanho das casas, bandeiras e teclas
settings-board = Tabuleiro
settings-flags = Bandeiras
settings-controls = Controles
counters = Mostrar contadores de velocidade
hide-timer = Ocultar o tempo durante a partida
dim-finished = Esmaecer os números concluídos
turn-boards = Girar um tabuleiro largo na tela em pé
fixed-tiles = Casas de tamanho fixo
tile-size = Tamanho da casa
pixels = { $value } px
no-flags = Jogar sem bandeiras
flags-by-number = Tocar num número marca as suas minas, se forem certas
flagged-by-number = bandeiras postas apertando números
keys-change = Mudar teclas
keys-note = Escolha uma linha e aperte a nova tecla. Esc cancela.
keys-press = Aperte uma tecla
keys-usual = Usar as teclas de sempre
keys-reserved = { $key } já tem uma função fixa. Escolha outra tecla.
keys-taken = { $key } é a tecla de “{ $action }”. Escolha antes outra tecla para isso.
keys-arrows-note = As setas também funcionam sempre.
keys-left = Esquerda
keys-right = Direita
keys-up = Para cima
keys-down = Para baixo
keys-first-column = Para a primeira coluna
keys-last-column = Para a última coluna
keys-first-row = Para a primeira linha
keys-last-row = Para a última linha
key-space = Espaço
key-ctrl = Ctrl
left-click-chords = Clicar em um número abre as vizinhas (acorde)
question-marks = Pontos de interrogação
auto-flag = Marcar minas óbvias por mim (sem ranking)
long-press = Duração do toque longo
settings-comfort = Tela e som
ui-scale = Tamanho do texto
reduced-motion = Reduzir animações
sound = Som
volume = Volume

## Themes and languages

language-unknown = o idioma “{ $name }” não existe: escolha entre { $known }
language-no-font = Nenhuma fonte instalada tem os caracteres do idioma { $language }, então o jogo está em inglês. Instale uma, como a Noto Sans CJK.
errand-not-fetched = Não foi possível baixar uma parte do jogo. Verifique a conexão e tente de novo.
language-not-fetched = Não foi possível baixar o idioma { $language }, então o jogo está em inglês.
language-misnamed = { $file } não está em uso. Dê a ele o nome do idioma, como fr.ftl ou pt-BR.ftl.
theme-garden = Jardim
theme-pixel = Pixel
theme-by = por { $author }
theme-make-own = Criar o meu
workshop = Oficina
workshop-parts = Imagens, cores, sons
workshop-sprites = Imagens
workshop-colours = Cores em theme.toml
workshop-sounds = Sons
workshop-export = Exportar
workshop-not-own = Para alterar este tema, crie a sua própria cópia.
workshop-save-a-file = Salve um arquivo na pasta do tema e ele aparece aqui.
workshop-press-a-sprite = Pressione uma imagem para escolher outra.
workshop-drop-on-a-sprite = Você também pode soltar uma sobre ela.
workshop-in-sheet = As casas quadradas vêm de { $file }. Para trocar uma, acrescente um arquivo com o nome dela.
workshop-optional = O jogo desenha estas até você acrescentar um arquivo: { $files }
workshop-changed = Alterado: { $files }
workshop-problems = Problemas a corrigir: { $count }
workshop-replace = Escolher uma imagem para { $file }
workshop-play = Tocar { $file }
workshop-unset = não definida
workshop-sample-safe = Uma casa é segura.
workshop-sample-mine = Outra é uma mina.
workshop-single-files = Arquivos separados
workshop-single-files-note = Um arquivo por imagem, como flag.png
workshop-one-sheet = Uma só folha
workshop-one-sheet-note = Todas as imagens em um arquivo, tiles.png
workshop-copy-note = Você recebe sua própria cópia deste tema. Escolha como guardar as imagens.
colour-red = Vermelho
colour-green = Verde
colour-blue = Azul
colour-opacity = Opacidade
theme-open-folder = Abrir a pasta
theme-remove = Remover este tema
theme-made = Seu tema está em { $folder }. Altere e salve uma imagem lá, e o jogo acompanha.
theme-not-made = Não foi possível salvar o tema: { $cause }
theme-not-changed = Não foi possível alterar { $file } ({ $cause }).
theme-not-own = “{ $name }” não é um dos seus temas. Faça uma cópia primeiro.
theme-dropped = Suas imagens agora são o tema “{ $name }”.
zip-too-many-files = um tema pode ter no máximo { $most } arquivos, e este tem mais
zip-too-large = um tema pode ter no máximo { $megabytes } MB descompactado, e este é maior
zip-no-theme = não contém nenhum tema, que precisa de um arquivo como theme.toml, tiles.png ou flag.png
zip-several-themes = contém vários temas, como “{ $first }” e “{ $second }”. Compacte cada um separadamente
zip-password = está protegido por senha. Compacte de novo sem senha
zip-unsupported = o jogo não lê este tipo de compactação. Compacte de novo em um só arquivo, com Deflate
zip-not-a-zip = não é um zip nem uma pasta
theme-installed = O tema “{ $name }” está instalado.
theme-replace-title = Substituir o tema?
theme-replace-question = Você já tem outro tema chamado “{ $name }”. Substituí-lo apaga as imagens, os sons e as cores dele.
theme-replace = Substituir
theme-keep-both = Manter os dois
theme-not-exported = Não foi possível exportar o tema: { $cause }
theme-drop-hint = Para criar um tema, solte na página imagens como flag.png ou uma folha de sprites.
theme-unused = { $name } não está em uso.
theme-unused-nearest = { $name } não está em uso. Você quis dizer { $nearest }?
theme-misnamed = { $name } não é usado. Você quis dizer { $nearest }? Então dê esse nome a ele.
theme-unnamed = { $name } não é usado. Dê a ele o nome da casa que mostra, como flag.png ou hidden.png.
theme-unread-format = { $name } está em um formato que os temas não leem. Salve como PNG, BMP, JPEG ou GIF, com um nome como { $nearest }.
theme-sheet-hidden = { $name } fica sem uso, porque cada imagem tem seu próprio arquivo. Para usá-lo, tire esses arquivos da pasta.
theme-second-file = { $name } fica sem uso enquanto { $other } existir. Tire da pasta o que você não quiser.
theme-misnamed-twin = { $name } fica sem uso enquanto { $other } existir. Para usá-lo, tire { $other } da pasta e depois renomeie-o para { $nearest }.
theme-key = “{ $key }” em theme.toml
theme-circle = estes temas estendem uns aos outros em ciclo: { $circle }
theme-bad-value = “{ $value }” não está entre { $known }
theme-unquoted = ponha o valor entre aspas: { $entry }
theme-low-contrast = Em theme.toml, “{ $colour }” fica difícil de ler sobre “{ $ground }”. Mude uma das cores, ou apague uma para que o jogo a escolha.
theme-colour-opaque = “{ $key }” em theme.toml não pode ser transparente, por isso a cor fica opaca.
picture-broken = está danificado, ou não é uma imagem PNG, BMP, JPEG ou GIF
sheet-bad-shape = mede { $width }×{ $height }, e uma folha tem duas linhas de nove casas quadradas
animation-broken = { $file } não pode ser animado ({ $cause }), então aparece como uma imagem parada.
animation-too-long = tem mais de { $max } quadros
animation-bad-strip = mede { $width }×{ $height }, o que não dá { $frames } quadros quadrados em uma linha ou coluna, como diz theme.toml
animation-no-strip = mede { $width }×{ $height }, o que não é uma linha ou coluna de quadros quadrados
animation-16-bit = tem 16 bits por canal, e uma animação precisa de 8
animation-bad-frames = { $value } não é um número inteiro de 1 a { $max }
animation-bad-fps = { $value } não é um número de { $min } a { $max }
animation-in-sheet = [animations.{ $sprite }] não é usado, porque essa imagem vem de uma folha. Ponha os quadros dela em um arquivo próprio, { $sprite }.png.
animation-undeclared = { $file } tem a forma de uma tira de { $frames } quadros. Para animá-la, acrescente a linha [animations.{ $sprite }] no fim de theme.toml.
font-broken = não é uma fonte TrueType ou OpenType
asset-not-fetched = não foi possível baixar
assets-failed = O jogo não conseguiu carregar suas imagens e textos. Reinstale-o ou recarregue a página.
asset-broken = Não é possível usar { $file } ({ $cause }), então o padrão será usado.
sprite-too-large = tem mais de { $max } pixels de lado
sound-not-wav = está danificado, ou não é um arquivo WAV, mono ou estéreo, de até dez segundos
palette-bad-colour = “{ $value }” não é uma cor como #3652c9
translation-broken = isto não é sintaxe Fluent
translation-unusable = “{ $message }” cita um argumento que não tem ou refere-se a si mesma, por isso aparece em inglês
theme-unknown = o tema “{ $name }” não existe: escolha entre { $known }

## Help from the solver

hint = Dica
odds = Riscos
undo = Desfazer
redo = Refazer
retry = Repetir
thinking = Pensando…
hint-look = Observe { $count ->
        [one] o número no quadrado. Ele basta
       *[other] os números nos quadrados. Eles bastam
    } para achar uma casa segura.
hint-look-at = Olhe { $count ->
        [one] o número
       *[other] os números
    } em { $places }. Daí sai uma casa segura.
hint-look-count = Conte quantas minas restam. Daí se deduz uma casa segura.
hint-wrong-flags = { $count ->
        [one] A bandeira riscada está errada
       *[other] As bandeiras riscadas estão erradas
    }.
hint-wrong-flags-at = Bandeiras erradas: { $places }.
hint-guess = Nenhuma casa é segura com certeza. A destacada é o melhor chute, com { $chance } de chance de mina.
hint-guess-estimate = Está complexo demais para um cálculo exato. A casa destacada parece a melhor, com cerca de { $chance } de chance de mina.
hint-guess-supposed = Nada aqui pode ser provado seguro. Esta casa parece a melhor. Se uma em cada cinco for uma mina, o risco dela é de cerca de { $chance }.
hint-safe-long-proof = A casa destacada é segura, mas a prova é longa demais para mostrar.
hint-only-mines = Só restam minas.
hint-one-question = Uma pergunta sobre a sua imagem
hint-is-this = { $number ->
        [0] Esta casa está vazia?
       *[other] Esta casa é um { $number }?
    }
hint-does-it-end = O tabuleiro termina { $side ->
        [left] à esquerda
        [top] em cima
        [right] à direita
       *[bottom] embaixo
    }, nas casas destacadas? Escolha Não se o seu jogo tem mais casas além delas.
hint-part-done = Não há mais nada para abrir nesta parte do tabuleiro. Se houver casas seguras, estão fora dela.
hint-check-tiles = Nada pode ser provado até você conferir as casas com moldura vermelha.
hint-all-found = Você encontrou todas as casas comprovadamente seguras.
hint-why = Por quê?
hint-next = Avançar
hint-previous = Passo anterior
try-position = Tentar de novo
hint-open = Abrir
hint-open-all = Abrir todas
advice-odds = As casas junto a números mostram a chance de mina.
odds-not-yet = Abra uma casa primeiro. Até lá, todas têm o mesmo risco.
advice-odds-others = { $lead } As demais: { $chance }.
advice-estimate = Os riscos são estimados: a posição é complexa demais para um cálculo exato.
advice-odds-density = Estes riscos supõem que uma em cada cinco casas é uma mina. Só 0 e 100 estão provados.
advice-odds-pencil = Estes são os riscos se as suas marcas estiverem certas.
loss-avoidable = Dava para evitar: outra casa era comprovadamente segura.
loss-proved-mine = Dava para evitar: os números provavam que essa casa era mina.
loss-wrong-flag = Dava para evitar: uma bandeira errada fez o número abrir uma mina.
loss-missed-start = A casa destacada era o lugar seguro para começar.
loss-unlucky = Azar: nenhuma casa era segura, e seu risco de { $taken } era o menor.
loss-pocket = Azar: esse risco de { $taken } era inevitável. Nada em outro lugar podia ajudar.
loss-punished = O modo Rigoroso fez o chute perder: havia outra casa segura.
rule-forgave = { $count ->
        [one] Você teve de chutar uma vez, e o jogo garantiu o acerto.
       *[other] Você teve de chutar { $count } vezes, e o jogo garantiu todas.
    }
loss-risky = Nenhuma casa era segura. Seu risco foi de { $taken }; o menor era de { $best }.
watch-solver = Ver o robô jogar
analyse = Analisar
analyse-note = Cole uma captura ou monte qualquer posição
analyse-this = Analisar esta posição
analyse-last = A última posição
analyse-another = Outra posição
analyse-another-note = De outra janela ou de um backup
analyse-empty = Tabuleiro vazio
analyse-empty-note = Copie algumas casas de outro jogo
analyse-whole = Ou um tabuleiro inteiro
analysis-click-kinds = Escolha uma casa nos botões e clique no tabuleiro. Ou digite 0 a { $highest }, F para bandeira e ponto para oculta.
analysis-tap = Escolha uma casa aqui e toque ou arraste no tabuleiro.
analysis-click = Escolha uma casa nos botões e clique no tabuleiro. Ou digite 0 a 8, F para bandeira e ponto para oculta.
analysis-cut = { $how } Um lado desbotado indica que o tabuleiro continua.
analysis-taken-whole = Lido como tabuleiro inteiro
analysis-taken-whole-note = É só uma parte? Diga onde continua.
analysis-showed = Abra esta casa no seu jogo. Que número apareceu?
analysis-was-mine = Era uma mina
analysis-choose-value = Aperte o botão do que essa casa mostra.
analysis-unchecked = Esta posição é emaranhada demais para ser verificada por inteiro: os números podem se contradizer.
analysis-guess = O texto não estava claro, então confira este tabuleiro ({ $cause }).
analysis-sides = Tamanho, lados e minas
analysis-size = { $width }×{ $height }. Diga onde o tabuleiro real tem borda. − e + tiram ou põem uma linha.
analysis-size-whole = { $width }×{ $height }. − e + tiram ou põem casas em um lado.
analysis-total-unknown = Não sei
analysis-total-unused = O total de minas só conta se os quatro lados forem bordas.
side-left = Esq.
side-top = Cima
side-right = Dir.
side-bottom = Baixo
side-edge = Borda
side-cut = Segue
side-add = { $side }: adicionar uma linha
side-remove = { $side }: remover uma linha
help-analysis-keys = Ao analisar: pôr um número de 0 a 8 ou ocultar uma casa
help-analysis-unusual = Ao analisar: pôr uma casa muda ou um buraco
pencil = Lápis
pencil-how = Teste uma ideia. Toque numa casa para mina, de novo para segura e de novo para apagar. Nada se abre.
pencil-broken = Um número na moldura não bate com estas marcas: uma delas, ou uma bandeira, está errada.
pencil-impossible = As minas não podem estar assim. Ao menos uma das suas marcas está errada.
pencil-rub-out = Apagar tudo
pencil-flag = Pôr bandeiras
screenshot = Captura
screenshot-reading = Lendo a imagem…
screenshot-read = Imagem lida: { $size }
screenshot-has-another = Ela mostra mais um tabuleiro.
screenshot-another-board = Ler o outro tabuleiro da imagem
screenshot-lead = Lido da sua imagem. Dica mostra uma jogada. Para corrigir uma casa, toque nela e depois no que ela deve ser.
screenshot-lead-doubts = Uma casa com moldura vermelha pode ter sido mal lida. Toque nela e depois no que ela deve ser.
screenshot-refused = Não é possível ler essa imagem: { $cause }.
screenshot-broken = está danificada, ou não é uma imagem PNG, JPEG, BMP, GIF ou WebP
screenshot-unread-format = imagens { $format } não são aceitas; salve-a como PNG ou JPEG
screenshot-too-large = tem mais de { $most } megapixels
screenshot-no-grid = não foi achado um tabuleiro de casas quadradas
screenshot-no-sense = há uma grade, mas os números lidos não batem entre si
screenshot-not-minesweeper = talvez não seja Campo Minado, pois nenhuma casa parece oculta
screenshot-box = Arraste uma moldura em volta do tabuleiro.
screenshot-place = Arraste os cantos até os do tabuleiro e conte as colunas e linhas. Ou arraste uma moldura em volta e leia de novo.
screenshot-again = Ler de novo
screenshot-use-grid = Usar esta grade
screenshot-columns = Colunas
screenshot-rows = Linhas
corner-top-left = Sup. esquerdo
corner-top-right = Sup. direito
corner-bottom-left = Inf. esquerdo
corner-bottom-right = Inf. direito
corner-across = Esse canto, a partir da esquerda
corner-down = Esse canto, a partir do topo
screenshot-wrong-grid = Grade errada ou outro tabuleiro?
screenshot-beside = Detalhe
screenshot-under = Sobreposta
screenshot-nowhere = Ocultar
screenshot-hints = Desenhar as dicas na minha imagem
screenshot-doubtful = A conferir: { $count }
screenshot-all-right = Estão todas certas
screenshot-alike = Mudar também as marcadas para { $content } (mais { $count })
done = Pronto
solver-playing = O robô está jogando uma cópia. Ele só vê o que você vê.
solver-won = O robô limpou o campo.
solver-lost = O robô teve de chutar e pisou em uma mina.
solver-again = Ver outra
speed = Velocidade
moves-a-second = { $count } { $count ->
        [one] jogada
       *[other] jogadas
    }/s
place = coluna { $column }, linha { $row }

## Reasoning

# These two hold their article, so they never follow "de", "em", "a" or "por".
conflict-numbers = { $count ->
        [one] o número em { $cells } não pode estar certo
       *[other] os números em { $cells } não podem estar todos certos
    }
conflict-total = os números não podem estar certos com { $mines } { $mines ->
        [0] minas
        [one] mina
       *[other] minas
    } no total
conflict-marked = { $count ->
        [one] O número marcado não pode estar certo.
       *[other] Os números marcados não podem estar todos certos.
    }
conflict-with-total = Os números não batem com um total de minas de { $mines }.
tell-circled = { $number } no círculo
tell-boxed = { $number } no quadrado
tell-number-at = { $number } em { $place }
tell-each-circled = cada número no círculo
tell-each-number-at = cada número em { $places }
tell-group-at = { $letter } ({ $places })
tell-group-in-pieces = { $letter } ({ $count } casas)
tell-list = { $first }; { $second }
tell-more = mais { $count }
tell-beyond = { $count } além do corte
tell-marked-mines = { $count ->
        [one] a casa marcada é uma mina
       *[other] as casas marcadas são minas
    }
tell-ticked-safe = { $count ->
        [one] a casa com ✓ é segura
       *[other] as casas com ✓ são seguras
    }
tell-mines-at = { $count ->
        [one] a casa em { $places } é uma mina
       *[other] as casas em { $places } são minas
    }
tell-safe-at = { $count ->
        [one] a casa em { $places } é segura
       *[other] as casas em { $places } são seguras
    }
tell-name = { $name }.
tell-reduction = { $name }: { $shown } vira { $reduced }
tell-needs = O { $name } precisa de { $count } { $count ->
        [one] mina
       *[other] minas
    }
tell-needs-more = O { $name } precisa de mais { $count } { $count ->
        [one] mina
       *[other] minas
    }
tell-puts = O { $name } tem { $count ->
        [one] sua mina
       *[other] suas { $count } minas
    } em { $group }.
tell-puts-rest = { $need }, e só há lugar em { $group }.
tell-allows = O { $name } permite no máximo { $count } { $count ->
        [one] mina
       *[other] minas
    } em { $group }.
tell-allows-rest = { $need }, então { $group } tem no máximo { $count }.
tell-leaves = { $need }, então { $group } tem exatamente { $count }.
tell-forces = { $need }. { $group } tem pelo menos { $count }, pois fora só há lugar para { $elsewhere }.
tell-holds = { $group } tem { $count } { $count ->
        [one] mina
       *[other] minas
    }, como já visto.
tell-holds-least = { $group } tem pelo menos { $count }, como já visto.
tell-holds-most = { $group } tem no máximo { $count }, como já visto.
tell-sum = { $count ->
        [one] O grupo tem
       *[other] Os grupos têm
    } { $sum }.
tell-sum-least = { $count ->
        [one] O grupo tem
       *[other] Os grupos têm
    } pelo menos { $sum }.
tell-sum-most = { $count ->
        [one] O grupo tem
       *[other] Os grupos têm
    } no máximo { $sum }.
tell-total = Das { $total } minas, { $left ->
        [one] falta
       *[other] faltam
    } achar { $left }.
tell-total-less = Minas sem bandeira: { $unflagged }. Marcadas aqui: { $marked }. Faltam achar: { $left }.
tell-unflagged = Bandeiras não provadas ficam de fora.
tell-area = Conte as minas da área { $area } de { $areas }.
tell-areas = Agora some essas áreas.
tell-so = Então { $verdict }.
tell-all-of-them = São todas, então { $verdict }.
tell-total-short = { $more ->
        [one] Sobra
       *[other] Sobram
    } { $more } para só { $more } { $more ->
        [one] casa
       *[other] casas
    }, então { $verdict }.
tell-satisfied = O { $name } { $count ->
        [0] não toca nenhuma mina
        [one] já toca 1 mina
       *[other] já toca { $count } minas
    }, então { $verdict }.
tell-full = { $need } e só tem { $count } { $count ->
        [one] casa possível
       *[other] casas possíveis
    }, então { $verdict }.
tell-each-full = Cada número no quadrado tem as casas fechadas exatas para suas minas, então { $verdict }.
tell-each-full-at = Cada número em { $places } tem as casas fechadas exatas para suas minas, então { $verdict }.
tell-all-it-needs = É tudo de que o { $name } precisa, então { $verdict }.
tell-short = { $need }. { $more ->
        [one] Sobra 1 para a sua única outra casa
       *[other] Sobram { $more } para as suas outras { $more } casas
    }, então { $verdict }.
tell-groups-at-most = { $need }, e cada grupo tem de ter o seu máximo. Aí { $each } tem todas as suas minas, então { $verdict }.
tell-groups-at-least = O { $name } não permite mais minas nos grupos. Aí { $each } precisa de todas as suas outras casas, então { $verdict }.
tell-two-numbers = Dois números
tell-twins-full = Essas duas minas completam os números das pontas, então { $verdict }.
tell-suppose = Suponha que { $verdict }, e veja o que aconteceria.
tell-if-so = Nesse caso: { $follows }
tell-too-many = O { $name } tocaria minas demais.
tell-too-few = O { $name } não teria lugar para todas as suas minas.
tell-total-too-many = São demais.
tell-total-too-few = As outras casas não bastam para o resto.
tell-refuted = A suposição era falsa, e { $verdict }.
tell-exhaustion = Como quer que você ponha as minas de acordo com os números, { $verdict }.
tell-exhaustion-total = Como quer que você ponha { $left ->
        [one] a última mina
       *[other] as últimas { $left } minas
    } de acordo com os números, { $verdict }.
why = Por quê?
hint-rolled = O tabuleiro rolou para mostrar isto.
why-any-tile = Aperte qualquer casa fechada para perguntar sobre ela.
why-undecided = Ninguém pode saber ainda
why-could-be-mine = Estas minas combinam com todos os números, e uma está na casa destacada.
why-could-be-clear = Elas também podem estar assim, sem mina nessa casa. Abri-la é um chute, com { $chance } de risco.
why-unknown = O campo é complexo demais para resolver esta casa. A chance de mina é de cerca de { $chance }.
why-mine-long-proof = A casa marcada é uma mina, mas a prova é longa demais.
why-was-mine = A casa aberta tinha de ser uma mina.
why-was-safe = Outra casa era segura. A prova começa aqui:
why-safe-elsewhere = Outra casa era segura, mas não ajudava nesse chute.
why-off-board = { $cell } não está neste tabuleiro de { $size }
why-open = { $cell } já está aberta, não há o que provar
why-no-tile = { $cell } é um buraco, não há o que provar
why-needs-position = --why explica uma casa de uma posição, e isto não é uma
no-guess-not-found = nenhum campo sem chute foi encontrado com tantas minas; tente menos minas ou outra casa inicial
no-guess-grade-not-found = nenhum campo que exija exatamente esse grau de lógica foi encontrado; tente outro grau ou outra quantidade de minas
needs-not-found = não foi achado um tabuleiro deste tamanho que precise do padrão { $pattern }
bbbv-not-found = nenhum tabuleiro assim foi encontrado com 3BV de { $range }; tente um intervalo maior
spec-needs = um tabuleiro que precisa de um padrão é sem chutes, e do grau desse padrão
spec-bbbv = um intervalo de 3BV vai do menor ao maior, e o 3BV deste tabuleiro fica entre 1 e { $max }

## Replays and review

review-first = O primeiro clique.
review-safe = Comprovadamente segura.
review-forced = Chute forçado: risco de { $risk }, quando o menor era de { $best }.
review-forgiven = Chute forçado, que o jogo tornou seguro.
review-needless = Chute desnecessário: risco de { $risk }.
review-punished = Chute desnecessário, que o modo Rigoroso fez perder.
review-certain-mine = Os números provavam que esta casa era mina.
review-better-safe = A casa marcada era segura.
review-better-odds = A casa com % era um chute melhor.
review-hesitated = Pensou por { $seconds } s. { $verdict }
review-tally = { $safe } { $safe ->
        [0] jogadas seguras
        [one] jogada segura
       *[other] jogadas seguras
    }, { $forced } { $forced ->
        [0] chutes forçados
        [one] chute forçado
       *[other] chutes forçados
    }, { $needless } { $needless ->
        [0] desnecessários
        [one] desnecessário
       *[other] desnecessários
    }
review = Análise
review-details = Detalhes
review-note = Cada chute e as maiores pausas para pensar. Escolha um item para ir até a jogada.
seek-bar = Posição no replay
play = Reproduzir
previous-move = Jogada anterior
next-move = Próxima jogada
play-from-here = Jogar daqui
play-here = Jogar
pointer-trail = Mostrar o rastro do ponteiro
legend-needless = Chute à toa
legend-forced = Chute forçado
legend-hesitation = Pausa longa
legend-idle = Sem efeito
legend-unused-flag = Bandeira a mais
time-went = Para onde foi o tempo
time-opening = abrir
time-flagging = bandeiras
time-wasted = cliques à toa
time-thinking = pausas
clicks-idle = Cliques que nada fizeram
flags-unused = Cliques em bandeiras desnecessárias
show-wasted-clicks = Marcar esses cliques no campo
zini-watch = Ver com o mínimo de cliques (ZiNi)
zini-route = O ZiNi conhece as minas. Cliques dele: { $clicks }.
zini-compared = Neste jogo: { $clicks }.
zini-back = Voltar ao replay do jogo
zini-game = O jogo
luck-none = Você não precisou de sorte
luck-slight = Você quase não precisou de sorte
luck-odds = Sua chance de sobreviver era de 1 em { $odds }
luck-none-lost = A sorte não contou antes da última jogada
luck-slight-lost = A sorte quase não contou antes da última jogada
luck-odds-lost = Antes da última jogada, você tinha sobrevivido a uma chance de 1 em { $odds }
luck-partial = { $luck }, nas jogadas avaliadas
luck-and-rule = { $luck }. { $rule }
review-pocket = Chute forçado: risco de { $risk }, em uma área isolada que nada de fora ajudaria a resolver.
review-unjudged = Não avaliada: calcular a posição daria trabalho demais.
review-tally-partial = { $judged }; { $unjudged } { $unjudged ->
        [one] jogada não avaliada
       *[other] jogadas não avaliadas
    }, por excesso de cálculo

## Statistics

statistics = Estatísticas
figures = 3BV { $bbbv } · 3BV/s { $speed } · { $clicks } { $clicks ->
        [0] cliques
        [one] clique
       *[other] cliques
    } · { $efficiency } { efficiency }
personal-best = Novo recorde pessoal!
daily = Campo do dia
daily-streak = { $days } { $days ->
        [0] dias seguidos
        [one] dia
       *[other] dias seguidos
    }
daily-level = Fase do dia
calendar = Desafios do dia
today = Hoje
daily-progress = Hoje: { $done } de 2 jogados
daily-no-streak = Ainda sem sequência
daily-not-played = Por jogar
daily-begun = Em andamento
daily-play = Jogar
daily-late = Jogado com atraso
daily-lost-then-cleared = Derrota, depois vitória
daily-level-cleared = Fase concluída
daily-review-loss = Analisar a derrota
daily-board-note = Um campo intermediário contra o relógio. Não é preciso chutar.
daily-level-note = Lógica sem relógio. É leve na segunda e difícil no domingo.
daily-streak-note = Para somar hoje à sua sequência, conclua a fase ou vença o campo na primeira tentativa, sem ajuda.
daily-late-note = Este dia já passou. Jogá-lo agora não vale recorde nem soma à sua sequência.
previous-month = Mês anterior
next-month = Próximo mês
calendar-month = { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
calendar-weekday = { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
calendar-date = { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
result-won = Vitória
result-lost = Derrota
result-details = Análise e números
result-faster = { $time } a menos que o seu recorde
result-slower = A { $time } do seu recorde
result-equals-best = Igual ao seu recorde
result-first-win = Seu primeiro recorde neste campo
result-streak = { $count } vitórias seguidas
result-goal-time = Meta: menos de { $time }
result-goal-ranked = Meta: vencer um campo novo sem ajuda
result-terms = 3BV é o mínimo de cliques para limpar este tabuleiro sem bandeiras. ZiNi é quase o mínimo com bandeiras e acordes.
result-pace = neste ritmo
efficiency = eficiência
clicks-all = cliques
clicks-a-second = cliques/s
clicks-open = aberturas
clicks-flag = bandeiras
clicks-chord = acordes
rank = { $rank }º
rank-of = { $rank }º de { $count }
no-games = Termine uma partida, e o tempo e o replay dela ficarão aqui.
played = Partidas
win-rate = Vitórias
streak = Sequência
longest-streak = Maior
stats-easy = Lógica fácil
last-wins = média das { $count } últimas
won-of = Vitórias: { $won } de { $played }
wins-plotted = vitórias: { $count }
date = data
sort-by = Ordenar por { $column }
filter-all = Todos
filter-ranked = Vitórias com ranking
filter-no-flags = Vitórias sem bandeiras
filter-none = Ainda não há nenhum jogo assim.
winning-times = Tempos das vitórias, da primeira à última
winning-speeds = 3BV/s, da primeira à última
best-speed = Melhor 3BV/s
best-time = Melhor tempo
best-efficiency = Melhor eficiência
best-no-flag = Melhor sem bandeiras
no-best-time = Vença em um campo novo, sem ajuda, para ter um recorde.
all-games = Todas as partidas
delete-games = Excluir uma partida
delete-games-note = Escolha uma partida para tirá-la das suas estatísticas. Você pode restaurá-la depois.
delete-games-none = Não restam partidas neste campo.
reset-records = Zerar recordes
reset-records-ask = { $count ->
    [one] Isso exclui sua única partida neste campo.
   *[other] Isso exclui suas { $count } partidas neste campo, com os melhores tempos.
}
reset-records-note = Você pode restaurá-las a qualquer momento em “Partidas excluídas”. Sua sequência diária e seu treino não mudam.
deleted-games = Partidas excluídas
deleted-games-note = Escolha uma linha para devolvê-la às suas estatísticas.
deleted-games-none = Não há partidas excluídas.
deleted-count = { $count } partidas
delete = Excluir
restore = Restaurar
games-deleted = { $count ->
    [one] A partida foi excluída.
   *[other] { $count } partidas foram excluídas.
}
games-restored = { $count ->
    [one] A partida foi restaurada.
   *[other] { $count } partidas foram restauradas.
}
page = Página { $page } de { $pages }
previous-page = Página anterior
next-page = Próxima página
previous-board = Tamanho ou modo anterior
next-board = Próximo tamanho ou modo

## Sharing

share = Enviar
share-and-files = Compartilhar e arquivos
share-board = Compartilhar este campo
share-note = Um código ou link dá a outra pessoa as mesmas minas e a mesma casa inicial.
share-note-unlaid = As minas são colocadas quando você abre a primeira casa. Depois disso, dá para compartilhar o campo.
share-note-unranks = Compartilhar ou salvar este campo antes do fim deixa a partida sem ranking.
copy-code = Copiar código
copy-link = Copiar link
copy-result = Copiar resultado
copy-daily-result = Copiar resultado do dia
copy-position = Copiar posição em texto
copied = Copiado.
not-copied = A área de transferência está indisponível. Aqui está o texto: { $text }
save-as = Salvar em arquivo
save-file = Salvar…
save-for-others = Para outros programas
save-evf = Replay (EVF)
save-evf-note = Cada jogada, para visualizadores de replay
save-msr = Replay
save-msr-note = Cada jogada, para assistir neste jogo
save-mbf = Campo (MBF)
save-mbf-note = As minas, para o Arbiter e outros
save-board = Campo (.board)
save-board-note = As minas, para o Metasweeper
save-txt = Campo
save-txt-note = As minas, em texto simples
save-mine = Posição (.mine)
save-mine-note = O que você vê, para um resolvedor
saved-as = Salvo como { $file }
nothing-saved = Nenhum local foi escolhido, então nada foi salvo.
save-in-downloads = Salvar em Downloads
open = Abrir
open-file = Abrir arquivo…
paste-code = Colar uma captura ou um tabuleiro
paste-refused = Não é possível abrir esse texto: { $cause }
paste-bad-picture = Não foi possível ler a imagem copiada. Salve-a como PNG e abra o arquivo.
choose-one = Escolha um entre { $count }
kind-board = Um campo para jogar
kind-level = Um nível para jogar
kind-position = Uma posição para estudar
open-note = Você pode abrir um campo, um replay, uma captura de tela ou um tema.
open-by-drop = Você também pode soltar um arquivo na janela.
no-file-chosen = Nenhum arquivo foi escolhido. Se não houve diálogo, cole o texto dele ou indique-o na linha de comando.
no-picture-chosen = Nenhuma imagem foi escolhida. Se não houve diálogo, edite o arquivo dela ou solte na janela uma imagem com esse nome.
file-too-large-for-browser = é grande demais para um navegador: abra no jogo para computador
your-data = Seus dados
export = Exportar tudo…
import = Importar…
your-data-note = Um arquivo com suas configurações, seus temas e todas as partidas, para levar a outro computador ou à web.
export-unranks = O arquivo revela as minas das partidas inacabadas, que ficam sem ranking.
export-incomplete = { $file } foi salvo, mas está incompleto.
export-no-replays = Replays ausentes ou danificados: { $count }.
export-no-records = Partidas que faltam no histórico: { $count }.
may-be-evicted = Este navegador pode apagar suas partidas. O Safari faz isso após uma semana sem visitas.
new-version = Há uma nova versão. O seu jogo será mantido.
update = Atualizar

## Lessons. They give no directions, since the board may be shown turned.

lessons-offer = Primeira vez? Veja as lições
lessons-decline = Dispensar
lessons-added = Mais lições
lesson-again = Recomeçar
lesson-skip = Pular
lesson-next = Avançar
lesson-finished = Concluída
lesson-missing = O arquivo dessa lição não existe ou não pode ser lido.
lesson-done = Muito bem! { $moral }
lesson-mistake = { $why } { $advice }
lesson-mine = Os números provam que essa casa é uma mina.
lesson-guessed = Foi um chute, com { $risk } de chance de mina.
lesson-risky = Essa casa tinha { $risk } de chance de mina.
lesson-not-a-chord = Esta lição pede um acorde.
lesson-flag-on-safe = Essa bandeira está em uma casa segura: retire-a.
lesson-flag-unproved = Nada prova que essa casa é uma mina: retire a bandeira.
lesson-bad-board = as linhas devem ter o mesmo comprimento e conter apenas . * o O F ? !
lesson-bad-group = cada grupo precisa de casas, e todas devem estar no tabuleiro
lesson-right = Certo. { $left ->
        [one] Falta { $left }
       *[other] Faltam { $left }
    }. { $task }
lesson-taken-back = { $why } A jogada foi desfeita. { $advice }
lesson-no-words = precisa de uma tabela [en] com title, task, done e advice
lesson-bad-words = [{ $table }]: { $cause }
lesson-numbers-title = O que o número diz
lesson-numbers-task = O número conta as minas nas oito casas ao redor. O 1 destacado já toca a mina com bandeira, então abra as outras casas fechadas dele: { $device ->
        [touch] toque nelas.
        [swapped-touch] toque e segure.
        [keyboard] mova com as setas e aperte { $key }.
       *[mouse] clique nelas.
    }
lesson-numbers-done = Se um número já tem todas as suas minas, as outras casas ao redor são seguras.
lesson-numbers-advice = Fique nas três casas fechadas que tocam o 1 destacado.
lesson-flags-title = Bandeiras
lesson-flags-task = Cada 1 destacado toca só uma casa fechada, então ela é mina. Marque as duas com bandeira: { $device ->
        [touch] toque e segure.
        [swapped-touch] toque nelas.
        [keyboard] vá a cada uma e aperte { $key }.
       *[mouse] use o botão direito.
    }
lesson-flags-done = Bandeiras são só lembretes. Você vence ao abrir todas as casas seguras.
lesson-flags-advice = Marque a casa fechada que toca cada 1 destacado: { $device ->
        [touch] toque e segure.
        [swapped-touch] toque nela.
        [keyboard] vá até ela e aperte { $key }.
       *[mouse] use o botão direito.
    }
lesson-chording-title = Acorde
lesson-chording-task = O 2 destacado já tem suas duas bandeiras, então dá para abrir de uma vez o resto ao redor: { $device ->
        [touch] toque no próprio 2.
        [both-buttons] clique no 2 com o botão do meio, ou com Shift.
        [keyboard] vá até o 2 e aperte { $key }.
       *[mouse] clique no 2 com o botão esquerdo ou do meio.
    }
lesson-chording-done = Isso é um acorde. Ele confia nas suas bandeiras, e uma errada pode custar a partida.
lesson-chording-advice = { $device ->
        [touch] Toque
        [both-buttons] Clique com o botão do meio
        [keyboard] Aperte { $key }
       *[mouse] Clique
    } no próprio 2, com as duas bandeiras no lugar.
lesson-one-one-title = O padrão 1-1
lesson-one-one-task = O 1 no círculo tem sua mina em uma das duas casas do grupo { $a }. Essa também é a mina do 1 no quadrado, então a terceira casa dele é segura. Abra-a.
lesson-one-one-done = Procure o 1-1 sempre que uma fila de números começar na borda.
lesson-one-two-title = O padrão 1-2
lesson-one-two-task = O 1 no círculo só permite uma mina em { $a }. O 2 no quadrado precisa de duas, então a terceira casa dele é mina. Marque-a.
lesson-one-two-then = A outra mina do 2 está em { $a }, e isso basta ao 1 no círculo. Abra a terceira casa do 1.
lesson-one-two-done = Depois do 2 há sempre uma mina, e depois do 1, sempre uma casa segura.
lesson-one-two-one-title = O padrão 1-2-1
lesson-one-two-one-task = É o 1-2 pelos dois lados. Em { $a } cabe só uma mina, então a casa do 2 fora de { $a } é mina. O mesmo vale para { $b }. Marque as duas.
lesson-wall-then = Cada 1 no círculo já tem sua mina, então abra as outras casas deles.
lesson-one-two-one-done = No 1-2-1, as minas sempre ficam diante de cada 1.
lesson-one-two-two-one-title = O padrão 1-2-2-1
lesson-one-two-two-one-task = Cada ponta é um 1-2. Em { $a } cabe só uma mina, então o 2 vizinho desse 1 tem uma mina fora de { $a }. O mesmo vale para { $b }. Marque as duas.
lesson-one-two-two-one-done = No 1-2-2-1, as minas sempre ficam diante de cada 2.
lesson-subtracting-title = Subtrair minas conhecidas
lesson-subtracting-task = O 2 no quadrado toca uma bandeira, então só precisa de mais uma mina. Pelo 1 no círculo, ela está em { $a }, como no 1-1. Abra a última casa do 2.
lesson-subtracting-done = Isso se chama redução: subtraia as minas conhecidas, e os padrões de sempre aparecem.
lesson-counting-title = Contar as minas restantes
lesson-counting-task = O contador mostra que resta uma mina, e tanto { $a } quanto { $b } precisam dela. Ela está na casa comum aos dois, então abra as outras três.
lesson-counting-done = Perto do fim da partida, o contador é mais uma pista.
lesson-guessing-title = Chutar bem
lesson-guessing-task = Em alguns modos, às vezes é preciso chutar. { $a } tem uma mina em oito casas, e { $b } tem três em cinco. Abra uma casa com o menor risco.
lesson-guessing-done = Um em oito era a melhor opção, desse no que desse. O botão Riscos faz essa conta para você.
lesson-not-the-toss = Essa casa talvez ainda possa ser deduzida.
lesson-chord-too-small = Outro número abre mais casas.
lesson-flag-not-needed = É uma mina, mas tire a bandeira.
lesson-toss-title = Um 50/50
lesson-toss-task = { $a } tem uma mina em duas casas, cercadas por minas. Nenhum número vai dizer em qual ela está, então abra uma agora.
lesson-toss-done = Nada melhoraria essa chance. Faça cedo um 50/50: se der errado, você não gastou tempo com o resto.
lesson-quick-title = Bandeira e acorde de uma vez
lesson-quick-task = Ache a mina. { $device ->
        [mouse] O clique e meio: clique nela com o botão direito sem soltar, deslize até o 1 marcado e dê um clique esquerdo.
       *[other] Ponha a bandeira e faça logo um acorde no 1 marcado.
    }
lesson-quick-done = Quem joga rápido só marca a mina que permite um acorde imediato, e faz dos dois um só gesto.
lesson-quick-advice = Ponha primeiro a bandeira e depois faça um acorde no 1 marcado.
lesson-nf-title = Sem bandeiras
lesson-nf-task = Uma bandeira custa tempo e sozinha não ganha nada. Guarde as duas minas de cabeça e abra as casas seguras.
lesson-nf-done = Se um acorde abriria só uma ou duas casas, é mais rápido abri-las sem bandeira.
lesson-nf-advice = Cada 1 externo tem só uma casa oculta, então os internos já têm a sua mina.
lesson-fewer-title = Menos jogadas
lesson-fewer-task = Vários números têm a sua bandeira. Abra seis casas com um só acorde.
lesson-fewer-done = A velocidade vem mais de fazer menos jogadas que de mãos rápidas. A eficiência do resultado mede isso.
lesson-fewer-advice = O 1 marcado toca mais casas ocultas que os outros.
lesson-hole-title = O buraco
lesson-hole-task = O 1 no círculo tem sua mina em { $a }, de um lado ou do outro do vão. Essa também é a mina do 1 no quadrado, então abra as outras três casas dele.
lesson-hole-done = Depois de abrir uma casa em uma parede, procure um buraco.
lesson-triangle-title = O triângulo
lesson-triangle-task = O 1 no círculo tem sua mina em uma das três casas de { $a }. Essa também é a mina do 1 no quadrado, então abra as outras três casas dele.
lesson-triangle-done = Três casas em comum funcionam como duas.
lesson-t-title = O T
lesson-t-task = Há uma mina em { $a } e uma em { $b }. O 2 no quadrado tem a de { $b }, então só permite uma em { $c }. { $a } e { $c } dão no máximo duas ao 3 no quadrado: marque a última casa dele.
lesson-t-then = O 3 tem a bandeira e a mina de { $a }, então a terceira está em { $c }. Com { $b } e { $c }, o 2 já tem as duas minas. Abra as outras duas casas dele.
lesson-t-done = Um grupo pode ser subtraído, como uma mina conhecida.
lesson-one-three-one-title = O canto 1-3-1
lesson-one-three-one-task = Os 1 nos círculos só permitem uma mina em { $a } e uma em { $b }. O 3 no quadrado precisa de uma terceira, então marque a última casa dele.
lesson-one-three-one-then = As outras duas minas do 3 estão em { $a } e { $b }, então cada 1 no círculo já tem a sua. Abra as outras casas deles.
lesson-one-three-one-done = No canto 1-3-1, o canto é mina e as duas pontas são seguras.
lesson-two-two-two-title = O canto 2-2-2
lesson-two-two-two-task = Cada 2 no círculo tem ao menos uma mina no seu grupo, { $a } ou { $b }. O 2 no quadrado não permite mais, então a terceira casa de cada 2 no círculo é mina. Marque as duas.
lesson-two-two-two-then = Com { $a } e { $b }, o 2 no quadrado já tem as duas minas. Abra a última casa dele.
lesson-two-two-two-done = No canto 2-2-2, o canto é seguro e as duas pontas são minas.
lesson-pincer-title = A pinça
lesson-pincer-task = Os 1 nos círculos põem uma mina em { $a } e uma em { $b }. Assim, o 2 no quadrado já tem as duas. Abra a última casa dele.
lesson-pincer-done = Dois números podem, juntos, completar um terceiro.
lesson-chain-title = Uma cadeia
lesson-chain-task = Vá de número em número. O 1 no círculo põe uma mina em { $a }, então o 2 no círculo tem a segunda em { $b }. Essa também é a do 1 no quadrado: abra as outras duas casas dele.
lesson-chain-done = Quando nenhum padrão servir, leve ao próximo número o que o anterior diz.

## Patterns and puzzles

pattern-one-number = Um só número
pattern-wall = O padrão { $numbers }
pattern-hole = O buraco
pattern-triangle = O triângulo
pattern-t = O T
pattern-reduction = Redução
pattern-corner = O canto { $numbers }
pattern-pincer = A pinça
pattern-mine-count = A contagem de minas
pattern-chain = Uma cadeia
puzzle-none = nenhum desafio foi encontrado para o padrão { $pattern }

## The map of levels

levels = Fases
level-map-cleared = Concluídas: { $done } de { $count }
level-map-perfect = Perfeitas: { $count }
level-map-play = Jogar { $level }
level-map-continue = Continuar { $level }
level-map-all-cleared = Você concluiu todas as fases.
level-map-loading = Carregando as fases…
level-map-empty = Nenhuma fase foi encontrada.
level-map-world = Mundo { $number }
level-map-own = Suas fases
level-map-own-idea = Elas vêm dos seus próprios arquivos.
level-map-problem = Não pode ser jogada
level-map-needs-guess = Exige um chute
level-map-guess-key = A lógica só chega até aqui. Cada casa marcada pode ser uma mina ou ser segura.
level-map-half-done = Pela metade
world-first-steps = Primeiros passos
world-first-steps-idea = Abra só as casas que você pode provar que são seguras.
world-shapes = Formas
world-shapes-idea = Um número ao lado de um buraco conta menos casas.
world-silence = Silêncio
world-silence-idea = Algumas casas seguras não mostram número.
world-counting = Contagem
world-counting-idea = O número de minas restantes também é uma pista.
world-honeycomb = Colmeia
world-honeycomb-idea = Cada casa toca outras seis.
world-no-edges = Sem bordas
world-no-edges-idea = Os lados opostos do tabuleiro são unidos.
world-mixtures = Misturas
world-mixtures-idea = Aqui se combinam as ideias que você aprendeu.
world-summit = O cume
world-summit-idea = Estas são as fases mais difíceis de todas.

## The pattern book

book-one-number = Se um número já tem todas as suas minas, suas outras casas são seguras; se tem só as casas de que precisa, todas são minas.
book-1-1 = Quando um 1 tem só duas casas e o 1 seguinte toca ambas, as outras casas do segundo são seguras.
book-1-2 = Em uma parede, a casa depois do 2 é mina, e a casa depois do 1 é segura.
book-1-2-1 = Em uma parede, há uma mina diante de cada 1, e o resto é seguro.
book-1-2-2-1 = Em uma parede, há uma mina diante de cada 2, e o resto é seguro.
book-hole = Um 1 em um vão recebe sua mina do 1 atrás dele, então as três casas além do vão são seguras.
book-triangle = Dois números dividem três casas. Se um precisa pôr ali tudo de que o outro precisa, as demais casas do outro são seguras.
book-t = Cada 1 explica uma mina: uma do 3 e uma do 2. Subtraia-as, e o 3 e o 2 funcionam como um 1-2.
book-reduction = Subtraia de cada número as minas conhecidas, e surge um padrão de parede: aqui, 2-3-2 é 1-2-1.
book-corner-1-3-1 = Ao dobrar um canto, o 1-3-1 tem uma mina no canto, e as duas pontas são seguras.
book-corner-2-2-2 = Ao dobrar um canto, o 2-2-2 tem o canto seguro e uma mina em cada ponta.
book-pincer = Um 2 que recebe uma mina do 1 de cada lado não tem mais nenhuma.
book-mine-count = Perto do fim, o contador é uma pista: aqui resta uma mina, e os dois 1 precisam dela.
book-chain = Um número diz algo sobre um grupo de casas. Com isso, o próximo diz algo sobre outro grupo, e assim até resolver uma casa.

## The trainer

train = Treinar
train-note = Lições, desafios e seus pontos fracos
train-leave = Sair
path = Todas as etapas
path-note = Do primeiro clique ao Especialista e além
path-open = Nada está bloqueado. Para pular uma das quatro primeiras etapas, resolva os desafios dela ou vença a partida sem ajuda.
path-from-wins = Suas vitórias mostram que você domina as etapas anteriores.
path-up-next = A seguir
path-done = Você passou por todas as etapas
path-ready = Quer mais? A próxima etapa espera no treino.
stage-of = Etapa { $number } de { $count }
stage-basics = Um número de cada vez
stage-walls = Dois números juntos
stage-subtracting = Subtrair, buracos e triângulos
stage-several = Vários números de uma vez
stage-guessing = Chutar
stage-speed = Velocidade
task-puzzles = Desafios: { $name } ({ $solved }/{ $count })
task-win = Vença: { $board }
task-win-no-flags = Vença sem bandeiras: { $board }
puzzles = Desafios
puzzles-note = Escolhidos pelo seu rating
drill = Prática
drill-it = Praticar
drill-solved = Resolvidos: { $solved } de { $count }
drill-over = Fim
drill-progress = { $done }/{ $count } · acertos: { $solved }
rush-misses = Erros: { $names }
try-misses = Refazer erros
rush = Corrida
rush-note = Três minutos ou três erros
rush-standing = Pontos: { $score } · { $left ->
        [0] { $left } vidas
        [one] { $left } vida
       *[other] { $left } vidas
    }
rush-out-of-time = Tempo esgotado
rush-out-of-mistakes = Três erros
rush-result = Pontos: { $score } · Recorde: { $best }
time-left = restam
rating = rating
best-rush = melhor corrida
weakest = Seu ponto fraco
weakest-unknown = Jogue algumas partidas ou desafios, e o padrão em que você mais erra aparecerá aqui.
studying-games = Analisando suas partidas: { $count ->
        [0] faltam
        [one] falta
       *[other] faltam
    } { $count }.
lesson-in-list = { $number }. { $title }
lesson-link = Lição: { $name }
take-lesson = Lição
loss-avoidable-short = Dava para evitar: foi um chute.
way-forward = { $verdict } Os números mostravam uma casa segura: { $name }.
way-forward-one-number = { $verdict } Um número já tinha todas as minas, então as outras casas dele eram seguras.
pattern-book = Padrões
pattern-book-note = Aprenda, treine ou jogue cada um
play-with-pattern = Jogar um tabuleiro com isto
board-needs = { $name } aparece neste tabuleiro.
board-needs-one-number = Este tabuleiro se resolve com um número por vez.
board-needed-here = { $name } resolvia as casas contornadas.
pattern-unseen = Ainda não visto
pattern-missed = Erros: { $missed } de { $seen }
tally-seen = ocorrências
tally-missed = erros
tally-time = para achar
key-safe = segura
key-mine = mina
key-known = mina conhecida
key-undecided = incerta
puzzle-task = { $count ->
        [one] Uma casa é comprovadamente segura. Abra-a.
       *[other] { $count } casas são comprovadamente seguras. Abra todas.
    }
puzzle-more = Certo. { $left ->
        [one] Falta { $left }
       *[other] Faltam { $left }
    }.
puzzle-solved = Resolvido.
puzzle-refuted = Essa casa poderia ser mina: esta disposição satisfaz todos os números.
puzzle-mine = Essa casa é mina em toda disposição que satisfaz os números.
puzzle-unproved = Nada prova que essa casa é segura.
puzzle-rated = Rating { $rating }
puzzle-latest = Último: { $answer }
puzzle-missed = errou
help-costs-rating = Usar Dica ou Riscos conta como erro e custa pontos.
help-is-a-miss = Usar Dica ou Riscos conta como erro.
costs-rating = Conta como erro e custa pontos
costs-a-miss = Conta como erro
copying-a-puzzle = Copiar este desafio
puzzle-next = Próximo
puzzle-not-made = Não foi possível criar um desafio. Tente de novo.
puzzle-own = Da sua partida
puzzle-own-task = Esta é a posição antes da sua última jogada. Abra uma casa comprovadamente segura.
try-again = Repetir
say-ticked = segura, assinalada
say-layout = As minas por perto: { $places }.

## Playing a level

level-numbered = Fase { $number }
level-shared = Fase compartilhada
level-rule = Abra só as casas que você pode provar seguras.
level-perfect-how = Uma fase perfeita não tem erros nem dicas.
level-note-silent = Uma casa com pontos é segura, mas não dá pista.
level-note-wrapping = As bordas se unem. As casas claras são cópias.
costs-perfect = A fase não será perfeita
level-mistakes = Erros
level-mistake = Erro
level-refused = Nada prova que essa casa é segura, então ela fica fechada.
mark-cleared = Concluída
mark-perfect = Perfeita
level-flawless = Sem erros nem dicas
level-mistake-count = { $count ->
    [one] { $count } erro
   *[other] { $count } erros
}
level-hint-count = { $count ->
    [one] { $count } dica
   *[other] { $count } dicas
}
level-start-over-warning = Descartar seu progresso nesta fase?
level-share-note = Outra pessoa recebe esta fase desde o início, sem as suas jogadas.
level-unplayable = Não dá para jogar esta fase: { $cause }
level-not-found = Esta fase não foi encontrada: { $level }

## The help screen

help = Ajuda
help-goal = As outras casas ao redor do 1 são seguras. { $device ->
        [touch] Toque no 1
        [keyboard] Aperte { $key } no 1
        [both-buttons] Clique no 1 com o botão do meio
       *[mouse] Clique no 1
    } para abrir todas: isso se chama acorde. Abra todas as casas seguras para vencer.
help-numbers = O número conta as minas que o tocam.
help-flags = Este 1 toca só uma casa fechada, então ela é a mina. Marque-a com uma bandeira.
help-other-boards = Outros tabuleiros
help-hexagons = Um hexágono toca seis casas.
help-wrapping = Num tabuleiro com as bordas unidas, os lados opostos se tocam, então este 1 toca a mina. As casas esmaecidas são cópias do outro lado.
help-wrapping-hexagons = Os hexágonos também podem ter as bordas unidas.
help-holes = Um buraco é um lugar sem casa. Nunca tem mina.
help-silent = Uma casa muda é segura, mas não mostra número. Ainda pode haver minas ao lado dela.
help-neighbours = Para ver quais casas um número toca nesses campos, aponte para ele ou leve o cursor até ele.
help-neighbours-touch = Para ver quais casas um número toca nesses campos, mantenha o dedo sobre ele.
help-ranked = Dicas, riscos, desfazer e ajuda automática deixam a partida sem ranking: ela conta, mas não vale recorde.
help-mouse = Mouse
help-left = Botão esquerdo
help-left-does = Abrir uma casa, ou as vizinhas de um número
help-flags-or-chords = Marcar uma casa, ou abrir as vizinhas de um número
help-only-opens = Abrir uma casa
help-right = Botão direito
help-right-on-mac = Botão direito, ou Ctrl e clique
help-right-does = Pôr ou tirar uma bandeira
help-chord = Botão do meio, os dois botões, ou Shift e clique
help-chord-does = Acorde: abrir as vizinhas de um número que tem todas as bandeiras
help-wheel = { $key } e roda, ou pinçar
help-wheel-only = { $key } e roda
help-wheel-does = Zoom. Em um campo grande, basta a roda
help-drag = { $key } e arrastar, ou dois dedos
help-drag-does = Mover a visão, como as barras de rolagem e o minimapa
help-touch = Toque
help-tap = Tocar
help-hold = Tocar e segurar
help-swap = Botão da bandeira
help-swap-does = Inverter o toque e o toque longo
help-pinch = Arrastar, pinçar
help-pinch-does = Mover a visão e dar zoom
help-keys = Teclado
help-arrows = Mover o cursor
help-jump-across = Ir para a primeira ou a última coluna
help-jump-down = Ir para a primeira ou a última linha
help-roll = Com Shift, rolar um tabuleiro sem bordas. Arrastá-lo faz o mesmo.
help-space = Abrir uma casa, ou as vizinhas de um número, no cursor ou sob o ponteiro
help-levels = Novo jogo em um dos quatro primeiros níveis
help-undo = Desfazer ou recuperar a partida que você deixou
help-full-screen = Tela cheia
help-read = Ouvir no leitor de tela as casas ao redor do cursor
help-jump = Ir à parte por resolver mais próxima
help-pause = Pausar ou continuar
help-zoom = Ampliar, reduzir e ajustar à tela
help-tab = Alternar entre os botões
help-page = Rolar uma tela como esta
help-escape = Abrir o menu ou voltar
help-figures = Métricas
help-bbbv = O mínimo de cliques para limpar o campo sem bandeiras
help-ioe = O 3BV que você resolveu, dividido pelos seus cliques. Quanto maior, melhor
help-zini = O mínimo aproximado de cliques para limpá-lo com bandeiras e acordes
help-nf = Nenhuma bandeira foi usada

## For screen readers

say-board = { $reading ->
        [taken] Tabuleiro de Campo Minado. As setas movem, { $open } abre, { $flag } põe bandeira e Tab leva aos botões.
       *[free] Tabuleiro de Campo Minado. As setas movem, { $open } abre, { $flag } põe bandeira, R lê ao redor e Tab leva aos botões.
    }
say-new-board = Novo campo: { $board }
say-cell = { $place }: { $content }
say-odds = { $content }, { $risk }
say-opened = { $count } { $count ->
        [0] casas abertas
        [one] casa aberta
       *[other] casas abertas
    }
say-mines-left = { $count } { $count ->
        [0] minas restantes
        [one] mina restante
       *[other] minas restantes
    }
say-undone = Desfeito
say-on = ativado
say-off = desativado
say-hidden = fechada
say-beyond = o tabuleiro continua aqui
say-supposed-mine = anotada como mina
say-supposed-safe = anotada como segura
say-has-left = precisa de mais { $count }
say-broken = não pode estar certo
say-doubtful = { $content }, talvez mal lida
say-flag = com bandeira
say-silent = muda
say-hole = buraco
say-question = interrogação
say-mine = mina
say-exploded = mina detonada
say-wrong_flag = bandeira errada
say-up-left = acima à esquerda
say-up = acima
say-up-right = acima à direita
say-left = à esquerda
say-right = à direita
say-down-left = abaixo à esquerda
say-down = abaixo
say-down-right = abaixo à direita

## Files

file-error = { $file }: { $cause }
file-line = linha { $line }: { $cause }
file-not-utf8 = não está salvo como UTF-8. Salve-o de novo com essa codificação
file-not-found = o arquivo ou a pasta não existe
file-is-folder = isto é uma pasta, não um arquivo
file-denied = a permissão foi negada
file-disk-full = o armazenamento está cheio
file-too-large = o arquivo passa do limite de 64 MB
file-no-safe-cell = o campo precisa de pelo menos uma casa segura
file-too-many-boards = os campos deste arquivo somam mais de 64 milhões de casas
text-no-board = nenhum campo foi encontrado: esperavam-se linhas de . e *, um cabeçalho como 9x9x10, um código ou um link
text-bad-header = o cabeçalho é LARGURAxALTURAxMINAS, como 9x9x10
text-bad-symbol = a casa { $cell } é “{ $symbol }”, mas este campo só aceita { $allowed }
text-odd-symbol = a casa { $cell } é “{ $symbol }”, que não combina com os outros símbolos
text-two-meanings = “{ $symbol }” pode significar duas coisas: escreva H para oculta, F para bandeira e 0 para vazia
text-no-meaning = nenhum sentido dos símbolos bate com os números: escreva H para uma casa oculta, F para uma bandeira e 0 para uma vazia
text-bad-cut = depois de “cut:” vêm left, top, right ou bottom, separados por vírgulas
text-bad-kind = escreva “tiling: hex” ou “tiling: square”, e “wrap: yes” ou “wrap: no”, cada um em sua própria linha
text-kinds-differ = esta linha não condiz com o campo: informe “tiling:” e “wrap:” uma vez cada, acima das fileiras
text-cut-not-square = só um campo de quadrados sem bordas unidas pode ter lados cortados
text-holes-or-fence = estes tis podem ser buracos ou o limite de um bloco de código: ponha um cabeçalho como 9x9x10 acima do campo e delimite o código com ```
text-silent-not-safe = { $cell } consta como muda, mas é uma mina, um buraco ou está fora do campo
text-bad-total = informe o total de minas com um só número, como em “mines: 10”, contando as que têm bandeira
text-totals-differ = esta linha dá um total de minas de { $given }, mas o do tabuleiro é { $known }
text-setting-late = nenhum tabuleiro vem depois desta linha: ponha-a acima do tabuleiro que ela descreve
text-frame-or-tiles = a borda de # pode ser uma moldura ou casas fechadas: tire-a ou escreva H em cada casa fechada
text-bad-json = esta não é uma linha completa do nosso JSON ({ $cause })
text-row-width = esta linha tem { $found } { $found ->
        [0] casas
        [one] casa
       *[other] casas
    }, mas o campo tem { $expected } de largura
text-row-count = o cabeçalho indica { $expected } linhas, mas há { $found }
text-extra-row = esta linha é uma a mais do que o cabeçalho indica
text-mine-count = o cabeçalho indica { $expected } minas, mas as linhas contêm { $found }
text-two-starts = só uma casa pode ter a marca S
text-too-large = um campo tem no máximo 1000 casas de lado
text-one-or-several = estas linhas podem ser um campo ou vários: ponha um cabeçalho como 9x9x10 acima de cada um
text-may-be-row = esta linha pode conter uma fileira do campo: ponha a fileira em uma linha própria ou, se não houver nenhuma, comece a linha com #
text-rule-or-row = isto pode ser uma fileira de minas ou um separador: remova a linha ou ponha um cabeçalho como 9x9x10 acima do campo
text-bullet-or-mine = o asterisco no início de cada linha pode ser um marcador de lista ou uma mina: remova-o ou tire o espaço depois dele
text-rows-joined = isto pode ser uma fileira ou várias: ponha cada uma em sua própria linha, ou um cabeçalho como 9x9x10 antes delas
text-wrong-number = a casa { $cell } é “{ $symbol }”, mas o número de minas ao redor é { $count }
text-too-many-lines = já se passaram 100.000 linhas sem um cabeçalho como 9x9x10
level-file-symbol = a casa { $cell } é “{ $symbol }”, mas um nível só aceita * . o q Q e ~. Comece as linhas de texto com #
level-file-setting = um nível só aceita as linhas “tiling:” e “wrap:”
level-file-second = um segundo nível começa aqui: ponha cada nível em seu próprio arquivo
level-file-too-large = um nível tem no máximo { $most } por { $most } casas
level-file-no-heading = { $cause }. Se for um nível, ponha acima dele a linha “minesweeper level 1”
level-file-no-rows = o nível não tem linhas de casas
level-file-none-open = nenhuma casa está aberta no início: escreva o em pelo menos uma casa segura
level-file-all-open = todas as casas seguras estão abertas no início, então não há o que jogar
level-file-open-not-safe = { $cell } consta como aberta, mas é uma mina, um buraco ou está fora do campo
level-file-not-a-level = isto não é um nível
level-file-guess = exige um chute: quando a lógica se esgota, { $cell } pode ser uma mina ou ser segura
level-file-tangled = é difícil demais de verificar: o cálculo parou perto de { $cell }
level-file-broken = Não é possível jogar { $file } ({ $cause }).
board-version = a versão { $version } do .board é desconhecida
board-no-section = as fileiras de um .board devem vir depois de uma linha [real] ou [view]
board-section-twice = esta seção aparece duas vezes
board-sections-differ = [view] e [real] divergem em { $cell }
link-damaged = há um erro de digitação no b ou no m do link
link-length = o link tem { $found } dígitos depois de m=, mas um campo { $size } exige { $expected }
link-bad-option = O trecho “{ $name }={ $value }” do link não foi entendido, então o padrão será usado.

## Replay files and share codes

part-header = cabeçalho
part-mines = lista de minas
part-events = lista de eventos
binary-cut-short = o arquivo está incompleto ou danificado na parte “{ $part }”
binary-signature = isto não começa como um arquivo { $format }
binary-version = a versão { $version } do { $format } é desconhecida
binary-level = o nível { $level } é desconhecido
binary-mine-outside = há uma mina fora do campo { $size }
binary-mine-twice = a mina em { $cell } aparece duas vezes
binary-trailing = há { $count } { $count ->
        [one] byte
       *[other] bytes
    } depois da última mina
binary-cell-size = o tamanho da casa deve ser de 1 a 255
binary-unknown-event = o código de evento { $code } é desconhecido
binary-too-many-events = o replay tem mais de quatro milhões de eventos
binary-no-events = o replay não tem jogadas
field-missing = falta a linha “{ $key }:”
field-not-a-number = { $key } deve ser um número inteiro
rawvf-bad-event = um evento de mouse se escreve assim: 0.11 lc (5 9)
set-replay = replay { $number }: { $cause }
set-empty = o conjunto não contém nenhum replay
file-newer = este arquivo foi gravado por uma versão mais recente do jogo
file-damaged = o arquivo está danificado ou incompleto
write-over-input = este é o arquivo que está sendo convertido: escolha outro nome
write-over-backup = este é um backup, que nunca é substituído por um campo: escolha outro nome
write-unknown = a extensão deve ser evf, msr, mbf, abf, board, txt ou mine
write-too-large = { $format } comporta no máximo 255 casas de lado, e este campo é { $size }: use txt ou msr
write-not-plain = { $format } não comporta hexágonos, bordas unidas, buracos nem casas mudas: use txt ou msr
write-undo = EVF não comporta uma partida com jogada desfeita: use msr
write-needs-replay = este formato guarda um replay, e aqui não há jogadas
write-needs-mines = este formato guarda minas, e uma posição não diz onde elas estão
write-needs-position = este formato guarda números abertos, e uma disposição de minas não tem nenhum
write-needs-whole = este formato precisa de um tabuleiro inteiro e do total de minas; txt aceita qualquer posição
code-none = nenhum código foi encontrado: os códigos começam com ms1-, ms2- ou ms3-
code-newer = este código exige uma versão mais recente do jogo
code-damaged = este código está incompleto ou foi digitado errado
code-too-large = Um campo com mais de 10.000 casas é grande demais para um código. Salve-o em arquivo.

## Keeping data

store-not-saved = Não foi salvo: { $cause }. Você pode continuar jogando.
not-saved = Não salvo
not-saved-note = Veja o motivo e exporte uma cópia
not-saved-advice = O jogo continua tentando. Sair agora perde o que está pendente: libere espaço ou exporte tudo para outro disco.
all-saved = Agora está tudo salvo.
quit = Sair
quit-anyway = Sair mesmo assim
quit-unsaved = Há dados não salvos. Exporte-os pela janela ou peça de novo para sair.
graphics-failed = O jogo precisou fechar porque a placa de vídeo ou o driver parou de funcionar. Abra-o de novo para continuar de onde ele foi salvo.
store-no-slot = não há vaga livre para salvar
store-damaged = { $file } estava danificado. O que pôde ser lido foi mantido, e o original agora é { $kept }.
store-damaged-in-part = { $file } está danificado e só pôde ser lido em parte.
store-bad-setting = { $file }, { $cause }. O que pôde ser lido foi mantido, e o original agora é { $kept }.
store-newer = { $file } é de uma versão mais recente do jogo e não será alterado.
store-no-replay = O replay desta partida não foi encontrado.
backup-no-data = { $folder } não tem dados para exportar, então nada foi gravado
write-inside-data = este local da pasta de dados é reservado ao jogo: escolha outro
backup-line-ends = este backup foi salvo de novo com as quebras de linha de um Mac antigo: use o arquivo tal como foi exportado
backup-not-one = este arquivo não foi gerado pela opção Exportar
imported = { $count ->
        [0] Nenhuma partida nova foi importada
        [one] { $count } partida nova foi importada
       *[other] { $count } partidas novas foram importadas
    }.
store-out-of-step = estas jogadas não dão sequência à partida salva
backup-cut = O backup está incompleto: faltam as partidas terminadas depois de { $time }, se houver. O resto foi importado.
backup-cut-early = O backup foi cortado antes da primeira partida terminada, então faltam todas as terminadas.
backup-lines-damaged = { $count ->
    [one] A linha { $line } do backup está danificada, então a partida ou as configurações contidas nela se perderam.
   *[other] { $count } linhas do backup estão danificadas, a partir da linha { $line }, então as partidas ou configurações contidas nelas se perderam.
} O resto foi importado.
backup-crowded-out = Partidas inacabadas não mantidas: { $count }. Ficam as 10 últimas e as 20 mais jogadas.
imported-unfinished = { $count ->
    [0] Nenhuma partida em andamento está pronta
    [one] Uma partida em andamento está pronta
   *[other] { $count } partidas em andamento estão prontas
} para continuar.
imported-levels = { $count ->
    [one] O progresso de uma fase foi adicionado.
   *[other] O progresso de { $count } fases foi adicionado.
}
imported-themes = { $count ->
    [one] Um tema foi adicionado.
   *[other] { $count } temas foram adicionados.
    }
imported-without-theme = O backup não inclui o tema “{ $name }”, então o seu tema continua o mesmo.
