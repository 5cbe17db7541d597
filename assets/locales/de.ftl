# Model-translated. Corrections are welcome.

## General

title = Minesweeper
verbatim = { $text }
pair = { $first } · { $second }
sentences = { $first } { $second }
percent = { $value }%
seconds = { $seconds } s
decimal-point = ,
milliseconds = { $value } ms
named-value = { $what }: { $value }
less = { $what }: weniger
more = { $what }: mehr
close = Schließen
dismiss = Nicht jetzt
cancel = Abbrechen
yes = Ja
no = Nein
back = Zurück
job-failed = Das Spiel konnte das wegen eines Fehlers nicht abschließen: { $cause }

## Around the board

mines-total = von { $count } { $count ->
        [one] Mine
       *[other] Minen
    }
flags-placed = Flaggen
time = Zeit
unranked = ungewertet
costs-ranking = Macht dieses Spiel ungewertet
help-costs-ranking = Mit Tipp, Risiko oder Rückgängig gibt es keine Bestzeit.
new-game = Neues Spiel
pause = Pause
continue = Weiter
paused = Pausiert
menu = Menü
menu-play = Spielen
menu-learn = Lernen
menu-more = Mehr
left-games-all = Alle { $count } offenen Spiele
progress-made = { $share } aufgedeckt
welcome-back = Willkommen zurück
your-next-level = Nächstes Level
left-remove = Entfernen
left-remove-ask = { $game } entfernen?
won = Spielfeld geräumt!
lost = Mine erwischt.
play-again = Nochmal
advice-first-click = Decke ein Feld auf. Das erste ist immer sicher.
advice-marked-start = Beginne beim markierten Feld.
advice-wrapping = Die blassen Felder sind Kopien der Gegenseite. Ziehen verschiebt das Spielfeld.
advice-return = „Rückgängig“ holt zurück: { $game }.
advice-mouse = Eine Zahl zählt die Minen ringsum. Rechtsklick setzt eine Flagge auf eine Mine.
advice-keyboard = Eine Zahl zählt die Minen ringsum. { $open } deckt auf, { $flag } flaggt.
advice-paused = Die Uhr steht, das Spiel ist gespeichert.
advice-paused-unsaved = Die Uhr steht. Das Spiel konnte nicht gespeichert werden.
advice-touch = Tippen deckt auf. Halten setzt eine Flagge.
advice-touch-swapped = Tippen setzt eine Flagge. Halten deckt auf.
tap-flags = Tippen flaggt
scroll-bar = Bildlaufleiste
minimap = Minikarte
no-edge = Es gibt keine ungelöste Stelle, zu der du springen kannst.
dealing = Suche ein Spielfeld ohne Raten…
play-fair = Im Modus „Fair“ spielen

## Choosing a board

choose-board = Spielfeld wählen
level-beginner = Anfänger
level-intermediate = Fortgeschrittene
level-expert = Profi
level-evil = Teuflisch
level-filling = Bildschirm füllen
level-dense = Dicht
tiling-square = Quadrate
tiling-hex = Sechsecke
wrap-switch = Randlos
kind-wrapping = Randlos
kind-wrapping-hex = Sechsecke, randlos
wrap-note = Der linke Rand grenzt an den rechten, der obere an den unteren.
board-shape = { $width }×{ $height }, { $mines } { $mines ->
        [one] Mine
       *[other] Minen
    }
custom = Eigene Größe
start-level = { $level } starten
no-best-yet = Keine Bestzeit
width = Breite
height = Höhe
mines = Minen
bbbv-range = Nötige Klicks wählen (3BV, ungewertet)
bbbv-least = Kleinster 3BV
bbbv-most = Größter 3BV
erase-digit = Ziffer löschen
start = Start
cannot-start = Start nicht möglich: { $cause }.
board-gave-way = Das Spielfeld ist jetzt { $board }, denn { $cause }.
mode = Modus
rules = Regeln
mode-no-guess = Ohne Raten
mode-opening = Öffnung
mode-classic = Klassisch
mode-given = Geladen
mode-no-guess-note = Du musst nie raten, egal wo du beginnst.
mode-opening-note = Das erste Feld deckt eine Fläche auf. Später musst du vielleicht raten.
mode-classic-note = Nur das erste Feld ist garantiert sicher.
logic = Nötige Logik
logic-any = Egal
logic-easy = Leicht
logic-medium = Mittel
logic-hard = Schwer
logic-any-note = Das Spielfeld kann leicht, mittel oder schwer sein.
logic-easy-note = Eine einzelne Zahl reicht immer.
logic-medium-note = Irgendwann musst du zwei Zahlen vergleichen.
logic-hard-note = Irgendwann musst du drei oder mehr Zahlen vergleichen oder die Minen zählen.
logic-only-no-guess = Logikstufen gibt es nur im Modus „Ohne Raten“.
strict = Streng
strict-switch = Streng: Wer unnötig rät, verliert
spec-side = { $size } geht nicht, denn jede Seite muss 1 bis 1000 Felder lang sein
spec-too-small-to-wrap = ein Spielfeld mit verbundenen Rändern muss mindestens 3x3 groß sein
spec-odd-rows = ein Spielfeld aus Sechsecken mit verbundenen Rändern braucht eine gerade Zahl von Zeilen
spec-pattern-not-plain = ein Spielfeld, das ein Muster verlangt, muss aus Quadraten bestehen und darf keine verbundenen Ränder haben
spec-no-mines = ein Spielfeld braucht mindestens eine Mine
spec-no-room = dieses Spielfeld ist zu klein für eine Mine und einen sicheren Start
spec-too-many = dieses Spielfeld fasst in diesem Modus höchstens { $max } { $max ->
        [one] Mine
       *[other] Minen
    }
spec-logic = eine Logikstufe gibt es nur im Modus „Ohne Raten“
spec-start = das erste Feld liegt außerhalb des Spielfelds
mode-fair = Fair
mode-fair-note = Zwingt dich das Spielfeld zum Raten, liegst du immer richtig.
spec-strict = „Streng“ gibt es nur in den Modi „Ohne Raten“ und „Fair“, wo nichts vom Glück abhängt
hint-forced-fair = Kein Feld ist gewiss, du musst raten. In diesem Spiel ist jedes Feld sicher, das sicher sein kann.
no-guess-or-fair = { $cause }. Der Modus „Fair“ nimmt jedes Spielfeld, und wer dort raten muss, verliert dabei nie
no-guess-odd-mines = ein zwei Felder breites Spielfeld braucht eine gerade Minenzahl, sonst muss man am Ende raten
no-guess-narrow-grade = ein Spielfeld von ein oder zwei Feldern Breite braucht mit so vielen Minen nie so schwere Logik; wähle „Egal“

## Settings

settings = Einstellungen
settings-note = Spielen, Design, Sprache, Ton
follow-system = System
theme = Design
theme-default = Hell
theme-dark = Dunkel
theme-high-contrast = Hoher Kontrast
theme-classic = Klassisch
theme-teal = Petrol
language = Sprache
# The name of this language, in itself and in English.
language-name = Deutsch
language-name-in-english = German
settings-play = Spiel
settings-play-note = Zähler, Feldgröße, Flaggen und Tasten
settings-board = Spielfeld
settings-flags = Flaggen
settings-controls = Steuerung
counters = Tempo-Zähler zeigen
hide-timer = Zeit beim Spielen ausblenden
dim-finished = Erledigte Zahlen abblenden
turn-boards = Breites Spielfeld im Hochformat drehen
fixed-tiles = Feste Feldgröße
tile-size = Feldgröße
pixels = { $value } px
no-flags = Ohne Flaggen spielen
flags-by-number = Zahl drücken, um ihre sicheren Minen zu markieren
flagged-by-number = Flaggen durch Drücken von Zahlen gesetzt
keys-change = Tasten ändern
keys-note = Wähle eine Zeile und drücke die neue Taste. Esc bricht ab.
keys-press = Taste drücken
keys-usual = Übliche Tasten verwenden
keys-reserved = { $key } hat eine feste Aufgabe. Wähle eine andere Taste.
keys-taken = { $key } ist die Taste für „{ $action }“. Wähle dafür zuerst eine andere.
keys-arrows-note = Die Pfeiltasten funktionieren immer zusätzlich.
keys-left = Nach links
keys-right = Nach rechts
keys-up = Nach oben
keys-down = Nach unten
keys-first-column = Zur ersten Spalte
keys-last-column = Zur letzten Spalte
keys-first-row = Zur ersten Zeile
keys-last-row = Zur letzten Zeile
key-space = Leertaste
key-ctrl = Strg
left-click-chords = Klick auf eine Zahl deckt ringsum auf (Chord)
question-marks = Fragezeichen
auto-flag = Eindeutige Minen flaggen (ungewertet)
long-press = Haltedauer
settings-comfort = Anzeige und Ton
ui-scale = Schriftgröße
reduced-motion = Weniger Bewegung
sound = Ton
volume = Lautstärke

## Themes and languages

language-unknown = die Sprache „{ $name }“ gibt es nicht; zur Wahl stehen { $known }
language-no-font = Keine installierte Schrift enthält die Zeichen für { $language }, daher läuft das Spiel auf Englisch. Installiere eine passende, etwa Noto Sans CJK.
errand-not-fetched = Ein Teil des Spiels konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
language-not-fetched = { $language } konnte nicht heruntergeladen werden, daher läuft das Spiel auf Englisch.
language-misnamed = { $file } wird nicht verwendet. Benenne die Datei nach ihrer Sprache, etwa fr.ftl oder pt-BR.ftl.
theme-garden = Garten
theme-pixel = Pixel
theme-by = von { $author }
theme-make-own = Selbst gestalten
workshop = Werkstatt
workshop-parts = Bilder, Farben, Töne
workshop-sprites = Bilder
workshop-colours = Farben in theme.toml
workshop-sounds = Töne
workshop-export = Exportieren
workshop-not-own = Um dieses Design zu ändern, lege eine eigene Kopie an.
workshop-save-a-file = Speichere eine Datei im Ordner des Designs, und sie erscheint hier.
workshop-press-a-sprite = Drücke auf ein Bild, um es zu ersetzen.
workshop-drop-on-a-sprite = Du kannst auch ein neues daraufziehen.
workshop-in-sheet = Die quadratischen Felder stammen aus { $file }. Um eines zu ersetzen, füge eine Datei mit seinem Namen hinzu.
workshop-optional = Diese zeichnet das Spiel selbst, bis du eine Datei hinzufügst: { $files }
workshop-changed = Geändert: { $files }
workshop-problems = Zu behebende Probleme: { $count }
workshop-replace = Bild für { $file } wählen
workshop-play = { $file } abspielen
workshop-unset = nicht gesetzt
workshop-sample-safe = Ein Feld ist sicher.
workshop-sample-mine = Eines ist eine Mine.
workshop-single-files = Einzelne Dateien
workshop-single-files-note = Eine Datei pro Bild, etwa flag.png
workshop-one-sheet = Ein Kachelbogen
workshop-one-sheet-note = Alle Bilder in einer Datei, tiles.png
workshop-copy-note = Du bekommst eine eigene Kopie dieses Designs. Wähle, wie ihre Bilder abgelegt werden.
colour-red = Rot
colour-green = Grün
colour-blue = Blau
colour-opacity = Deckkraft
theme-open-folder = Ordner öffnen
theme-remove = Design entfernen
theme-made = Dein Design liegt in { $folder }. Ändere und speichere dort ein Bild, und das Spiel übernimmt es.
theme-not-made = Das Design konnte nicht gespeichert werden: { $cause }
theme-not-changed = { $file } wurde nicht geändert ({ $cause }).
theme-not-own = „{ $name }“ ist keines deiner eigenen Designs. Erstelle zuerst eine Kopie.
theme-dropped = Deine Bilder sind jetzt das Design „{ $name }“.
zip-too-many-files = ein Design darf höchstens { $most } Dateien haben, und dieses hat mehr
zip-too-large = ein Design darf entpackt höchstens { $megabytes } MB groß sein, und dieses ist größer
zip-no-theme = darin ist kein Design, denn das braucht eine Datei wie theme.toml, tiles.png oder flag.png
zip-several-themes = darin sind mehrere Designs, etwa „{ $first }“ und „{ $second }“. Packe jedes in eine eigene ZIP-Datei
zip-password = sie ist mit einem Passwort geschützt. Packe sie noch einmal ohne Passwort
zip-unsupported = das Spiel kann diese Art der Komprimierung nicht lesen. Packe sie noch einmal als eine Datei, mit Deflate
zip-not-a-zip = das ist weder eine ZIP-Datei noch ein Ordner
theme-installed = Das Design „{ $name }“ ist installiert.
theme-replace-title = Design ersetzen?
theme-replace-question = Du hast schon ein anderes Design namens „{ $name }“. Beim Ersetzen werden seine Bilder, Töne und Farben gelöscht.
theme-replace = Ersetzen
theme-keep-both = Beide behalten
theme-not-exported = Das Design konnte nicht exportiert werden: { $cause }
theme-drop-hint = Ziehe Bilder wie flag.png oder einen Kachelbogen auf die Seite, um ein Design zu erstellen.
theme-unused = { $name } wird nicht verwendet.
theme-unused-nearest = { $name } wird nicht verwendet. Meintest du { $nearest }?
theme-misnamed = { $name } wird nicht verwendet. Meintest du { $nearest }? Dann benenne die Datei so.
theme-unnamed = { $name } wird nicht verwendet. Benenne das Bild nach dem Feld, das es zeigt, etwa flag.png oder hidden.png.
theme-unread-format = { $name } hat ein Format, das Designs nicht lesen. Speichere es als PNG, BMP, JPEG oder GIF, mit einem Namen wie { $nearest }.
theme-sheet-hidden = { $name } wird nicht verwendet, weil jedes Bild eine eigene Datei hat. Nimm diese Dateien aus dem Ordner, um es zu verwenden.
theme-second-file = { $name } wird nicht verwendet, solange { $other } vorhanden ist. Nimm die Datei, die du nicht willst, aus dem Ordner.
theme-misnamed-twin = { $name } wird nicht verwendet, solange { $other } vorhanden ist. Nimm { $other } aus dem Ordner und benenne deine Datei dann in { $nearest } um.
theme-key = „{ $key }“ in theme.toml
theme-circle = diese Designs erweitern einander im Kreis: { $circle }
theme-bad-value = „{ $value }“ ist keiner der Werte { $known }
theme-unquoted = setze den Wert in Anführungszeichen: { $entry }
theme-low-contrast = In theme.toml ist „{ $colour }“ auf „{ $ground }“ schwer zu lesen. Ändere eine der Farben, oder lösche eine, damit das Spiel sie wählt.
theme-colour-opaque = „{ $key }“ in theme.toml kann nicht transparent sein und wird deshalb deckend gezeichnet.
picture-broken = die Datei ist beschädigt oder kein PNG-, BMP-, JPEG- oder GIF-Bild
sheet-bad-shape = das Bild misst { $width }×{ $height }, ein Kachelbogen hat aber zwei Reihen mit je neun quadratischen Kacheln
animation-broken = { $file } lässt sich nicht animieren ({ $cause }) und wird daher als Standbild gezeigt.
animation-too-long = mehr als { $max } Einzelbilder
animation-bad-strip = das Bild misst { $width }×{ $height } und ist damit keine Reihe oder Spalte aus { $frames } quadratischen Einzelbildern, wie theme.toml angibt
animation-no-strip = das Bild misst { $width }×{ $height } und ist damit keine Reihe oder Spalte aus quadratischen Einzelbildern
animation-16-bit = das Bild hat 16 Bit je Farbkanal, eine Animation braucht aber 8
animation-bad-frames = { $value } ist keine ganze Zahl von 1 bis { $max }
animation-bad-fps = { $value } ist keine Zahl von { $min } bis { $max }
animation-in-sheet = [animations.{ $sprite }] wird nicht verwendet, weil dieses Bild aus einem Kachelbogen stammt. Lege seine Einzelbilder in eine eigene Datei, { $sprite }.png.
animation-undeclared = { $file } hat die Form einer Reihe aus { $frames } Einzelbildern. Zum Animieren füge am Ende von theme.toml die Zeile [animations.{ $sprite }] hinzu.
font-broken = keine TrueType- oder OpenType-Schrift
asset-not-fetched = der Download ist fehlgeschlagen
assets-failed = Das Spiel konnte seine Grafiken und Texte nicht laden. Bitte installiere es neu oder lade die Seite neu.
asset-broken = { $file } ist nicht verwendbar ({ $cause }), daher gilt der Standard.
sprite-too-large = eine Seite ist länger als { $max } Pixel
sound-not-wav = die Datei ist beschädigt oder keine Mono- oder Stereo-WAV-Datei von höchstens zehn Sekunden
palette-bad-colour = „{ $value }“ ist keine Farbe wie #3652c9
translation-broken = das ist keine Fluent-Syntax
translation-unusable = „{ $message }“ nennt ein Argument, das es nicht gibt, oder verweist auf sich selbst und erscheint daher auf Englisch
theme-unknown = das Design „{ $name }“ gibt es nicht; zur Wahl stehen { $known }

## Help from the solver

hint = Tipp
odds = Risiko
undo = Rückgängig
redo = Wiederholen
retry = Wiederholen
thinking = Denke nach…
hint-look = Sieh dir die { $count ->
        [one] Zahl im Kasten an. Sie reicht
       *[other] Zahlen im Kasten an. Sie reichen
    }, um ein sicheres Feld zu finden.
hint-look-at = Sieh dir die { $count ->
        [one] Zahl
       *[other] Zahlen
    } bei { $places } an. Daraus folgt ein sicheres Feld.
hint-look-count = Zähle, wie viele Minen übrig sind. Daraus folgt ein sicheres Feld.
hint-wrong-flags = { $count ->
        [one] Die durchgestrichene Flagge ist
       *[other] Die durchgestrichenen Flaggen sind
    } falsch.
hint-wrong-flags-at = Falsch markiert: { $places }.
hint-guess = Kein Feld ist garantiert sicher. Das markierte ist die beste Wahl, mit { $chance } Minenrisiko.
hint-guess-estimate = Zu verzwickt für eine genaue Rechnung. Das markierte Feld scheint am besten, mit etwa { $chance } Minenrisiko.
hint-guess-supposed = Kein Feld ist garantiert sicher. Das markierte wirkt am besten. Sein Minenrisiko liegt bei etwa { $chance }, wenn jedes fünfte Feld eine Mine ist.
hint-safe-long-proof = Das markierte Feld ist sicher, aber der Beweis ist zu lang, um ihn zu zeigen.
hint-only-mines = Es sind nur noch Minen übrig.
hint-one-question = Eine Frage zu deinem Bild
hint-is-this = { $number ->
        [0] Ist dieses Feld leer?
       *[other] Zeigt dieses Feld eine { $number }?
    }
hint-does-it-end = Endet das Spielfeld { $side ->
        [left] links
        [top] oben
        [right] rechts
       *[bottom] unten
    } mit den hervorgehobenen Feldern? Wähle Nein, wenn dein Spiel dahinter weitere Felder hat.
hint-part-done = In diesem Teil des Spielfelds ist nichts mehr aufzudecken. Sichere Felder kann es nur außerhalb geben.
hint-check-tiles = Beweisen lässt sich erst etwas, wenn du die rot umrahmten Felder geprüft hast.
hint-all-found = Du hast alle Felder gefunden, die sich als sicher beweisen lassen.
hint-why = Warum?
hint-next = Weiter
hint-previous = Schritt zurück
try-position = Nochmal lösen
hint-open = Aufdecken
hint-open-all = Alle aufdecken
advice-odds = Felder neben Zahlen zeigen ihr Minenrisiko.
odds-not-yet = Decke erst ein Feld auf. Bis dahin ist das Risiko überall gleich.
advice-odds-others = { $lead } Alle anderen: { $chance }.
advice-estimate = Die Werte sind geschätzt: Die Stellung ist zu verzwickt für eine genaue Rechnung.
advice-odds-density = Diese Werte nehmen an, dass jedes fünfte Feld eine Mine ist. Nur 0 und 100 sind bewiesen.
advice-odds-pencil = Das ist das Risiko, wenn deine Notizen stimmen.
loss-avoidable = Das war vermeidbar: Ein anderes Feld war beweisbar sicher.
loss-proved-mine = Das war vermeidbar: Laut den Zahlen musste dort eine Mine liegen.
loss-wrong-flag = Das war vermeidbar: Wegen einer falschen Flagge deckte die Zahl eine Mine auf.
loss-missed-start = Das markierte Feld war der sichere Start.
loss-unlucky = Pech: Kein Feld war sicher, und dein Risiko von { $taken } war das kleinste.
loss-pocket = Pech: Das Risiko von { $taken } war unvermeidbar. Kein anderes Feld konnte hier helfen.
loss-punished = „Streng“ ließ das Raten scheitern, denn ein anderes Feld war sicher.
rule-forgave = { $count ->
        [one] Du musstest einmal raten, und das Spiel machte es sicher.
       *[other] Du musstest { $count }-mal raten, und das Spiel machte es jedes Mal sicher.
    }
loss-risky = Kein Feld war sicher. Dein Risiko war { $taken }, das kleinste { $best }.
watch-solver = Dem Solver zusehen
analyse = Analysieren
analyse-note = Ein Bildschirmfoto einfügen oder eine Stellung aufbauen
analyse-this = Diese Stellung analysieren
analyse-last = Die letzte Stellung
analyse-another = Eine andere Stellung
analyse-another-note = Aus einem anderen Fenster oder einer Sicherung
analyse-empty = Leeres Spielfeld
analyse-empty-note = Ein paar Felder aus einem anderen Spiel eintragen
analyse-whole = Oder ein ganzes Spielfeld
analysis-click-kinds = Wähle ein Feld aus den Tasten und klicke aufs Spielfeld. Oder tippe 0 bis { $highest }, F für Flagge und Punkt für verdeckt.
analysis-tap = Wähle hier ein Feld, dann tippe oder wische übers Spielfeld.
analysis-click = Wähle ein Feld aus den Tasten und klicke aufs Spielfeld. Oder tippe 0 bis 8, F für Flagge und Punkt für verdeckt.
analysis-cut = { $how } An einer blassen Seite geht das Spielfeld weiter.
analysis-taken-whole = Als ganzes Spielfeld gelesen
analysis-taken-whole-note = Nur ein Teil? Sag, wo es weitergeht.
analysis-showed = Öffne dieses Feld in deinem Spiel. Welche Zahl erschien?
analysis-was-mine = Es war eine Mine
analysis-choose-value = Drücke die Taste für das, was das Feld zeigt.
analysis-unchecked = Diese Stellung ist zu verwickelt für eine volle Prüfung. Ihre Zahlen können sich widersprechen.
analysis-guess = Der Text war nicht eindeutig. Prüfe, ob dieses Spielfeld stimmt ({ $cause }).
analysis-sides = Größe, Seiten und Minen
analysis-size = { $width }×{ $height }. Gib an, wo das echte Spielfeld seinen Rand hat. − und + ändern die Zahl der Reihen.
analysis-size-whole = { $width }×{ $height }. − und + entfernen oder ergänzen Felder an einer Seite.
analysis-total-unknown = Unbekannt
analysis-total-unused = Die Minenzahl zählt nur, wenn alle vier Seiten Ränder sind.
side-left = Links
side-top = Oben
side-right = Rechts
side-bottom = Unten
side-edge = Rand
side-cut = Weiter
side-add = { $side }: eine Reihe mehr
side-remove = { $side }: eine Reihe weniger
help-analysis-keys = Beim Analysieren: eine Zahl von 0 bis 8 setzen oder ein Feld verdecken
help-analysis-unusual = Beim Analysieren: ein stummes Feld oder ein Loch setzen
pencil = Bleistift
pencil-how = Probiere eine Idee aus. Drücke ein Feld für Mine, noch einmal für sicher und noch einmal zum Löschen. Nichts wird geöffnet.
pencil-broken = Eine umrahmte Zahl passt nicht zu diesen Notizen. Eine davon oder eine Flagge ist falsch.
pencil-impossible = So können die Minen nicht liegen. Mindestens eine deiner Notizen ist falsch.
pencil-rub-out = Alle löschen
pencil-flag = Flaggen setzen
screenshot = Bildschirmfoto
screenshot-reading = Das Bild wird gelesen…
screenshot-read = Das Bild wurde gelesen: { $size }
screenshot-has-another = Es zeigt noch ein Spielfeld.
screenshot-another-board = Das andere Spielfeld im Bild lesen
screenshot-lead = Aus deinem Bild gelesen. Tipp zeigt einen Zug. Um ein Feld zu korrigieren, drücke es und dann, was es sein soll.
screenshot-lead-doubts = Ein rot umrahmtes Feld kann falsch gelesen sein. Drücke es und dann, was es sein soll.
screenshot-refused = Das Bild lässt sich nicht lesen: { $cause }.
screenshot-broken = es ist beschädigt oder kein PNG-, JPEG-, BMP-, GIF- oder WebP-Bild
screenshot-unread-format = { $format }-Bilder werden nicht unterstützt, also speichere es als PNG oder JPEG
screenshot-too-large = es hat mehr als { $most } Megapixel
screenshot-no-grid = es zeigt kein Spielfeld aus quadratischen Feldern
screenshot-no-sense = es zeigt ein Raster, aber die gelesenen Zahlen passen nicht zusammen
screenshot-not-minesweeper = es ist vielleicht kein Minesweeper, denn kein Feld sieht verdeckt aus
screenshot-box = Zieh einen Rahmen um das Spielfeld.
screenshot-place = Zieh die Ecken auf die Ecken des Spielfelds und zähle Spalten und Zeilen. Oder zieh einen Rahmen darum und lies es noch einmal.
screenshot-again = Noch einmal lesen
screenshot-use-grid = Dieses Raster
screenshot-columns = Spalten
screenshot-rows = Zeilen
corner-top-left = Oben links
corner-top-right = Oben rechts
corner-bottom-left = Unten links
corner-bottom-right = Unten rechts
corner-across = Diese Ecke, von links
corner-down = Diese Ecke, von oben
screenshot-wrong-grid = Falsches Raster oder anderes Spielfeld?
screenshot-beside = Ausschnitt
screenshot-under = Überblendet
screenshot-nowhere = Ausblenden
screenshot-hints = Tipps auf mein Bild zeichnen
screenshot-doubtful = Zu prüfen: { $count }
screenshot-all-right = Alle stimmen
screenshot-alike = Auch die umrandeten auf { $content } setzen (noch { $count })
done = Fertig
solver-playing = Der Solver spielt eine Kopie. Er sieht nur, was du siehst.
solver-won = Der Solver hat das Spielfeld geräumt.
solver-lost = Der Solver musste raten und traf eine Mine.
solver-again = Noch eins
speed = Tempo
moves-a-second = { $count } { $count ->
        [one] Zug
       *[other] Züge
    }/s
place = Spalte { $column }, Zeile { $row }

## Reasoning

# $b is one of these two, so it may stand only in the nominative or the accusative.
conflict-numbers = { $count ->
        [one] die Zahl bei { $cells } kann nicht stimmen
       *[other] die Zahlen bei { $cells } können nicht alle stimmen
    }
conflict-total = die Zahlen können bei insgesamt { $mines } { $mines ->
        [one] Mine
       *[other] Minen
    } nicht stimmen
conflict-marked = { $count ->
        [one] Die markierte Zahl kann nicht stimmen.
       *[other] Die markierten Zahlen können nicht alle stimmen.
    }
conflict-with-total = Die Zahlen passen nicht zur Minenzahl { $mines }.
tell-circled = { $number } im Kreis
tell-boxed = { $number } im Kasten
tell-number-at = { $number } bei { $place }
tell-each-circled = jede Zahl im Kreis
tell-each-number-at = jede Zahl bei { $places }
tell-group-at = { $letter } ({ $places })
tell-group-in-pieces = { $letter } ({ $count } Felder)
tell-list = { $first }; { $second }
tell-more = { $count } weitere
tell-beyond = { $count } jenseits des Ausschnitts
tell-marked-mines = { $count ->
        [one] das markierte Feld ist eine Mine
       *[other] die markierten Felder sind Minen
    }
tell-ticked-safe = { $count ->
        [one] das Feld mit Haken ist sicher
       *[other] die Felder mit Haken sind sicher
    }
tell-mines-at = { $count ->
        [one] das Feld bei { $places } ist eine Mine
       *[other] die Felder bei { $places } sind Minen
    }
tell-safe-at = { $count ->
        [one] das Feld bei { $places } ist sicher
       *[other] die Felder bei { $places } sind sicher
    }
tell-name = { $name }.
tell-reduction = { $name }: Aus { $shown } wird { $reduced }
tell-needs = Die { $name } braucht { $count } { $count ->
        [one] Mine
       *[other] Minen
    }
tell-needs-more = Die { $name } braucht noch { $count } { $count ->
        [one] Mine
       *[other] Minen
    }
tell-puts = Die { $name } hat { $count ->
        [one] ihre Mine
       *[other] ihre { $count } Minen
    } in { $group }.
tell-puts-rest = { $need }, und zwar in { $group }.
tell-allows = Die { $name } erlaubt in { $group } höchstens { $count } { $count ->
        [one] Mine
       *[other] Minen
    }.
tell-allows-rest = { $need }, also hat { $group } höchstens { $count }.
tell-leaves = { $need }, also hat { $group } genau { $count }.
tell-forces = { $need }. Woanders ist nur Platz für { $elsewhere }, also hat { $group } mindestens { $count }.
tell-holds = { $group } hat { $count } { $count ->
        [one] Mine
       *[other] Minen
    }, wie gezeigt.
tell-holds-least = { $group } hat mindestens { $count }, wie gezeigt.
tell-holds-most = { $group } hat höchstens { $count }, wie gezeigt.
tell-sum = { $count ->
        [one] Die Gruppe hat
       *[other] Die Gruppen haben
    } { $sum }.
tell-sum-least = { $count ->
        [one] Die Gruppe hat
       *[other] Die Gruppen haben
    } mindestens { $sum }.
tell-sum-most = { $count ->
        [one] Die Gruppe hat
       *[other] Die Gruppen haben
    } höchstens { $sum }.
tell-total = Von { $total } Minen { $left ->
        [one] fehlt
       *[other] fehlen
    } noch { $left }.
tell-total-less = Minen ohne Flagge: { $unflagged }. Hier markiert: { $marked }. Noch zu finden: { $left }.
tell-unflagged = Unbewiesene Flaggen zählen nicht mit.
tell-area = Zähle die Minen in Bereich { $area } von { $areas }.
tell-areas = Jetzt zähle diese Bereiche zusammen.
tell-so = Das heißt: { $verdict }.
tell-all-of-them = Das sind alle, und { $verdict }.
tell-total-short = { $more ->
        [one] Es bleibt
       *[other] Es bleiben
    } { $more } für nur { $more } { $more ->
        [one] Feld
       *[other] Felder
    }: { $verdict }.
tell-satisfied = Die { $name } berührt { $count ->
        [0] keine Mine
        [one] schon 1 Mine
       *[other] schon { $count } Minen
    }: { $verdict }.
tell-full = { $need } und hat dafür nur { $count } { $count ->
        [one] Feld
       *[other] Felder
    }: { $verdict }.
tell-each-full = Jede Zahl im Kasten hat gerade genug verdeckte Felder für ihre Minen: { $verdict }.
tell-each-full-at = Jede Zahl bei { $places } hat gerade genug verdeckte Felder für ihre Minen: { $verdict }.
tell-all-it-needs = Mehr braucht die { $name } nicht: { $verdict }.
tell-short = { $need }. Bleibt { $more ->
        [one] 1 für ihr einziges anderes Feld
       *[other] ein Rest von { $more } für ihre { $more } anderen Felder
    }: { $verdict }.
tell-groups-at-most = { $need }, also hat jede Gruppe so viele wie möglich. Damit hat { $each } alle ihre Minen: { $verdict }.
tell-groups-at-least = Die { $name } erlaubt keine weitere Mine in den Gruppen. Damit braucht { $each } alle ihre anderen Felder: { $verdict }.
tell-two-numbers = Zwei Zahlen
tell-twins-full = Mehr als diese zwei Minen brauchen die Zahlen an den Enden nicht: { $verdict }.
tell-suppose = Angenommen, { $verdict }. Was würde folgen?
tell-if-so = Dann: { $follows }
tell-too-many = Die { $name } würde zu viele Minen berühren.
tell-too-few = Die { $name } hätte nicht genug Platz für ihre Minen.
tell-total-too-many = Das sind zu viele.
tell-total-too-few = Für den Rest gibt es zu wenige Felder.
tell-refuted = Die Annahme war also falsch: { $verdict }.
tell-exhaustion = Wie man die Minen auch passend zu den Zahlen verteilt: { $verdict }.
tell-exhaustion-total = Wie man die { $left ->
        [one] letzte Mine
       *[other] letzten { $left } Minen
    } auch passend zu den Zahlen verteilt: { $verdict }.
why = Warum?
hint-rolled = Das Spielfeld wurde dafür weitergerollt.
why-any-tile = Drücke ein verdecktes Feld, um danach zu fragen.
why-undecided = Das kann noch niemand wissen
why-could-be-mine = Diese Minen passen zu jeder Zahl, und eine liegt auf dem umrandeten Feld.
why-could-be-clear = Sie könnten auch so liegen, ohne Mine auf diesem Feld. Es aufzudecken ist also geraten, mit { $chance } Minenrisiko.
why-unknown = Dieses Feld ließ sich nicht klären: Die Stellung ist zu aufwendig. Das Minenrisiko liegt bei etwa { $chance }.
why-mine-long-proof = Das markierte Feld ist eine Mine, aber der Beweis ist zu lang.
why-was-mine = Das geöffnete Feld musste eine Mine sein.
why-was-safe = Ein anderes Feld war sicher. Hier beginnt der Beweis:
why-safe-elsewhere = Ein anderes Feld war sicher, half hier aber nicht.
why-off-board = { $cell } liegt nicht auf diesem { $size }-Spielfeld
why-open = { $cell } ist schon offen, es gibt nichts zu beweisen
why-no-tile = { $cell } ist ein Loch, es gibt nichts zu beweisen
why-needs-position = --why erklärt ein Feld einer Stellung, und dies ist keine
no-guess-not-found = mit so vielen Minen wurde kein Spielfeld ohne Raten gefunden; nimm weniger Minen oder ein anderes Startfeld
no-guess-grade-not-found = kein Spielfeld mit genau dieser Logikstufe gefunden; nimm eine andere Stufe oder Minenzahl
needs-not-found = es wurde kein Spielfeld dieser Größe gefunden, das das Muster { $pattern } braucht
bbbv-not-found = kein solches Spielfeld mit einem 3BV von { $range } gefunden; versuche einen größeren Bereich
spec-needs = ein Spielfeld mit einem bestimmten Muster ist ohne Raten lösbar und hat die Stufe dieses Musters
spec-bbbv = ein 3BV-Bereich geht vom kleineren zum größeren Wert, und der 3BV dieses Spielfelds liegt zwischen 1 und { $max }

## Replays and review

review-first = Der erste Klick.
review-safe = Beweisbar sicher.
review-forced = Raten war nötig: { $risk } Risiko, das kleinste war { $best }.
review-forgiven = Raten war nötig, und das Spiel machte es sicher.
review-needless = Unnötig geraten: { $risk } Risiko.
review-punished = Unnötig geraten, und „Streng“ ließ es scheitern.
review-certain-mine = Laut den Zahlen musste hier eine Mine liegen.
review-better-safe = Das Feld mit Haken war sicher.
review-better-odds = Das Feld mit % war weniger riskant.
review-hesitated = { $seconds } s überlegt. { $verdict }
review-tally = { $safe } { $safe ->
        [one] sicherer Zug
       *[other] sichere Züge
    }, { $forced }-mal notgedrungen und { $needless }-mal unnötig geraten
review = Analyse
review-details = Details
review-note = Alle geratenen Züge und die längsten Denkpausen. Wähle einen Eintrag, um zu diesem Zug zu springen.
seek-bar = Position im Replay
play = Abspielen
previous-move = Voriger Zug
next-move = Nächster Zug
play-from-here = Ab hier spielen
play-here = Ab hier
pointer-trail = Zeigerspur anzeigen
legend-needless = Unnötig geraten
legend-forced = Raten nötig
legend-hesitation = Lange Pause
legend-idle = Ohne Wirkung
legend-unused-flag = Unnötige Flagge
time-went = Wo die Zeit blieb
time-opening = Öffnen
time-flagging = Flaggen
time-wasted = unnütze Klicks
time-thinking = Pausen
clicks-idle = Klicks ohne Wirkung
flags-unused = Klicks für unnötige Flaggen
show-wasted-clicks = Diese Klicks auf dem Spielfeld zeigen
zini-watch = Mit den wenigsten Klicks ansehen (ZiNi)
zini-route = ZiNi kennt die Minen. Seine Klicks: { $clicks }.
zini-compared = In diesem Spiel: { $clicks }.
zini-back = Zurück zur Aufzeichnung des Spiels
zini-game = Das Spiel
luck-none = Du hast kein Glück gebraucht
luck-slight = Du hast kaum Glück gebraucht
luck-odds = Deine Überlebenschance war 1 zu { $odds }
luck-none-lost = Vor dem letzten Zug spielte Glück keine Rolle
luck-slight-lost = Vor dem letzten Zug spielte Glück kaum eine Rolle
luck-odds-lost = Vor dem letzten Zug hattest du eine Chance von 1 zu { $odds } überlebt
luck-partial = { $luck } (in den beurteilten Zügen)
luck-and-rule = { $luck }. { $rule }
review-pocket = Raten war nötig: { $risk } Risiko, in einer Nische, für die kein anderes Feld etwas verraten konnte.
review-unjudged = Nicht beurteilt: Die Stellung war zu aufwendig zu berechnen.
review-tally-partial = { $judged }; { $unjudged } { $unjudged ->
        [one] Zug
       *[other] Züge
    } nicht beurteilt, da zu aufwendig

## Statistics

statistics = Statistik
figures = 3BV { $bbbv } · 3BV/s { $speed } · { $clicks } { $clicks ->
        [one] Klick
       *[other] Klicks
    } · { $efficiency } { efficiency }
personal-best = Neue Bestzeit!
daily = Tagesspiel
daily-streak = { $days } { $days ->
        [one] Tag
       *[other] Tage
    } in Folge
daily-level = Tageslevel
calendar = Tägliche Aufgaben
today = Heute
daily-progress = Heute: { $done } von 2 gespielt
daily-no-streak = Noch keine Serie
daily-not-played = Noch nicht gespielt
daily-begun = Begonnen
daily-play = Spielen
daily-late = Nachgeholt
daily-lost-then-cleared = Verloren, dann geräumt
daily-level-cleared = Level geschafft
daily-review-loss = Niederlage analysieren
daily-board-note = Ein Spielfeld für Fortgeschrittene auf Zeit. Raten ist nie nötig.
daily-level-note = Logik ohne Uhr. Montags leicht, sonntags schwer.
daily-streak-note = Der heutige Tag zählt für die Serie, wenn das Level geschafft oder das Tagesspiel im ersten Versuch ohne Hilfe gewonnen wird.
daily-late-note = Dieser Tag ist vorbei. Ein nachgeholtes Spiel setzt keinen Rekord und zählt nicht für die Serie.
previous-month = Voriger Monat
next-month = Nächster Monat
calendar-month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
calendar-weekday = { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
calendar-date = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
result-won = Gewonnen
result-lost = Verloren
result-details = Analyse und Werte
result-faster = { $time } schneller als bisher
result-slower = { $time } hinter deiner Bestzeit
result-equals-best = So schnell wie deine Bestzeit
result-first-win = Deine erste Bestzeit für dieses Spielfeld
result-streak = { $count } Siege in Folge
result-goal-time = Nächstes Ziel: unter { $time }
result-goal-ranked = Nächstes Ziel: ein neues Spielfeld ohne Hilfe
result-terms = 3BV ist die kleinste Zahl an Klicks für dieses Spielfeld ohne Flaggen. ZiNi ist etwa die kleinste mit Flaggen und Chording.
result-pace = hochgerechnet
efficiency = Effizienz
clicks-all = Klicks
clicks-a-second = Klicks/s
clicks-open = Aufdecken
clicks-flag = Flaggen
clicks-chord = Chords
rank = { $rank }.
rank-of = { $rank }. von { $count }
no-games = Beende ein Spiel, dann findest du hier Zeit und Replay.
played = Gespielt
win-rate = Siegquote
streak = Serie
longest-streak = Längste
stats-easy = Leichte Logik
last-wins = Mittel der letzten { $count }
won-of = { $won } von { $played } gewonnen
wins-plotted = Siege: { $count }
date = Datum
sort-by = Sortieren nach: { $column }
filter-all = Alle
filter-ranked = Gewertete Siege
filter-no-flags = Siege ohne Flaggen
filter-none = Ein solches Spiel gibt es noch nicht.
winning-times = Siegzeiten, von alt nach neu
winning-speeds = 3BV/s, von alt nach neu
best-speed = Beste 3BV/s
best-time = Bestzeit
best-efficiency = Beste Effizienz
best-no-flag = Bestzeit ohne Flaggen
no-best-time = Gewinne dafür ohne Hilfe auf einem neuen Spielfeld.
all-games = Alle Spiele
delete-games = Spiel löschen
delete-games-note = Drücke auf ein Spiel, um es aus deiner Statistik zu nehmen. Du kannst es später wiederherstellen.
delete-games-none = Für dieses Spielfeld gibt es keine Spiele mehr.
reset-records = Rekorde zurücksetzen
reset-records-ask = { $count ->
    [one] Das löscht dein einziges Spiel auf diesem Spielfeld.
   *[other] Das löscht alle { $count } Spiele auf diesem Spielfeld samt ihren Bestzeiten.
}
reset-records-note = Unter „Gelöschte Spiele“ kannst du sie jederzeit wiederherstellen. Deine Tagesserie und dein Training bleiben erhalten.
deleted-games = Gelöschte Spiele
deleted-games-note = Drücke auf eine Zeile, um sie wieder in deine Statistik aufzunehmen.
deleted-games-none = Es gibt keine gelöschten Spiele.
deleted-count = { $count } Spiele
delete = Löschen
restore = Wiederherstellen
games-deleted = { $count ->
    [one] Das Spiel wurde gelöscht.
   *[other] { $count } Spiele wurden gelöscht.
}
games-restored = { $count ->
    [one] Das Spiel wurde wiederhergestellt.
   *[other] { $count } Spiele wurden wiederhergestellt.
}
page = Seite { $page } von { $pages }
previous-page = Vorige Seite
next-page = Nächste Seite
previous-board = Vorige Größe oder voriger Modus
next-board = Nächste Größe oder nächster Modus

## Sharing

share = Teilen
share-and-files = Teilen und Dateien
share-board = Dieses Spielfeld teilen
share-note = Mit einem Code oder Link bekommen andere dieselben Minen und dasselbe Startfeld.
share-note-unlaid = Die Minen werden gelegt, wenn du das erste Feld aufdeckst. Danach kannst du das Spielfeld teilen.
share-note-unranks = Teilst oder speicherst du das Spielfeld vor Spielende, bleibt das Spiel ungewertet.
copy-code = Code kopieren
copy-link = Link kopieren
copy-result = Ergebnis kopieren
copy-daily-result = Tagesergebnis kopieren
copy-position = Stellung als Text kopieren
copied = Kopiert.
not-copied = Die Zwischenablage ist nicht verfügbar. Hier ist der Text: { $text }
save-as = Als Datei speichern
save-file = Speichern…
save-for-others = Für andere Programme
save-evf = Replay (EVF)
save-evf-note = Jeder Zug, für Replay-Programme
save-msr = Replay
save-msr-note = Jeder Zug, zum Ansehen in diesem Spiel
save-mbf = Spielfeld (MBF)
save-mbf-note = Die Minen, für Arbiter und andere
save-board = Spielfeld (.board)
save-board-note = Die Minen, für Metasweeper
save-txt = Spielfeld
save-txt-note = Die Minen, als einfacher Text
save-mine = Stellung (.mine)
save-mine-note = Was du jetzt siehst, für einen Solver
saved-as = Gespeichert als { $file }
nothing-saved = Kein Ort gewählt, also wurde nichts gespeichert.
save-in-downloads = In Downloads speichern
open = Öffnen
open-file = Datei öffnen…
paste-code = Bildschirmfoto oder Spielfeld einfügen
paste-refused = Dieser Text lässt sich nicht öffnen: { $cause }
paste-bad-picture = Das Bild in der Zwischenablage lässt sich nicht lesen. Speichere es als PNG-Datei und öffne diese.
choose-one = Wähle aus { $count } Einträgen
kind-board = Ein Spielfeld zum Spielen
kind-level = Ein Level zum Spielen
kind-position = Eine Stellung zum Analysieren
open-note = Du kannst ein Spielfeld, ein Replay, einen Screenshot oder ein Design öffnen.
open-by-drop = Du kannst eine Datei auch ins Fenster ziehen.
no-file-chosen = Keine Datei gewählt. Erschien kein Dialog, füge ihren Text ein oder nenne sie auf der Kommandozeile.
no-picture-chosen = Kein Bild gewählt. Erschien kein Dialog, bearbeite seine Datei oder ziehe ein Bild mit diesem Namen auf das Fenster.
file-too-large-for-browser = zu groß für einen Browser: Öffne es in der Desktop-Version
your-data = Deine Daten
export = Alles exportieren…
import = Importieren…
your-data-note = Eine Datei mit deinen Einstellungen, deinen Designs und allen Spielen, für den Umzug auf einen anderen Computer oder ins Web.
export-unranks = Die Datei verrät, wo die Minen deiner offenen Spiele liegen. Sie werden deshalb ungewertet.
export-incomplete = { $file } wurde gespeichert, ist aber unvollständig.
export-no-replays = Fehlende oder beschädigte Aufzeichnungen: { $count }.
export-no-records = Im Verlauf fehlende Spiele: { $count }.
may-be-evicted = Dieser Browser kann deine Spiele löschen. Safari tut das nach einer Woche ohne Besuch.
new-version = Eine neue Version ist da. Dein Spiel bleibt erhalten.
update = Aktualisieren

## Lessons. They give no directions, since the board may be shown turned.

lessons-offer = Neu hier? Zu den Lektionen
lessons-decline = Nein, danke
lessons-added = Weitere Lektionen
lesson-again = Von vorn
lesson-skip = Auslassen
lesson-next = Weiter
lesson-finished = Fertig
lesson-missing = Die Datei dieser Lektion fehlt oder ist nicht lesbar.
lesson-done = Gut gemacht. { $moral }
lesson-mistake = { $why } { $advice }
lesson-mine = Laut den Zahlen muss dort eine Mine liegen.
lesson-guessed = Das war geraten, mit { $risk } Minenrisiko.
lesson-risky = Dieses Feld hatte { $risk } Minenrisiko.
lesson-not-a-chord = In dieser Lektion ist ein Chord gefragt.
lesson-flag-on-safe = Diese Flagge steht auf einem sicheren Feld: Entferne sie.
lesson-flag-unproved = Nichts beweist, dass dort eine Mine liegt: Entferne die Flagge.
lesson-bad-board = die Zeilen müssen gleich lang sein und dürfen nur . * o O F ? ! enthalten
lesson-bad-group = jede Gruppe braucht Felder, und alle müssen auf dem Spielfeld liegen
lesson-right = Richtig. Noch { $left }. { $task }
lesson-taken-back = { $why } Der Zug wird zurückgenommen. { $advice }
lesson-no-words = es fehlt eine Tabelle [en] mit title, task, done und advice
lesson-bad-words = [{ $table }]: { $cause }
lesson-numbers-title = Was eine Zahl bedeutet
lesson-numbers-task = Eine Zahl zählt die Minen in den acht Feldern ringsum. Die markierte 1 berührt schon die Mine mit Flagge, also decke ihre übrigen Felder auf: { $device ->
        [touch] Tippe sie an.
        [swapped-touch] Halte sie gedrückt.
        [keyboard] Nutze Pfeiltasten und { $key }.
       *[mouse] Klicke sie an.
    }
lesson-numbers-done = Hat eine Zahl alle ihre Minen, sind ihre übrigen Nachbarfelder sicher.
lesson-numbers-advice = Bleib bei den drei verdeckten Feldern an der markierten 1.
lesson-flags-title = Flaggen
lesson-flags-task = Jede markierte 1 berührt nur ein verdecktes Feld, also ist es eine Mine. Flagge beide: { $device ->
        [touch] Halte sie gedrückt.
        [swapped-touch] Tippe sie an.
        [keyboard] Geh jeweils hin und drücke { $key }.
       *[mouse] Nutze den Rechtsklick.
    }
lesson-flags-done = Flaggen sind nur Notizen für dich. Du gewinnst, wenn alle sicheren Felder aufgedeckt sind.
lesson-flags-advice = Flagge das verdeckte Feld an jeder markierten 1: { $device ->
        [touch] Halte es gedrückt.
        [swapped-touch] Tippe es an.
        [keyboard] Geh hin und drücke { $key }.
       *[mouse] Nutze den Rechtsklick.
    }
lesson-chording-title = Chording
lesson-chording-task = Die markierte 2 hat beide Flaggen, also kannst du den Rest ringsum auf einmal aufdecken: { $device ->
        [touch] Tippe auf die 2 selbst.
        [both-buttons] Mittelklick auf die 2 selbst, oder Klick mit Umschalttaste.
        [keyboard] Geh zur 2 und drücke { $key }.
       *[mouse] Klicke auf die 2 selbst, auch per Mittelklick.
    }
lesson-chording-done = Das ist ein Chord. Er vertraut deinen Flaggen: Eine falsche kann das Spiel kosten.
lesson-chording-advice = { $device ->
        [touch] Tippe auf die 2
        [both-buttons] Klicke mit der mittleren Taste auf die 2
        [keyboard] Drücke { $key } auf der 2
       *[mouse] Klicke auf die 2
    } selbst, wenn ihre beiden Flaggen stehen.
lesson-one-one-title = Das Muster 1-1
lesson-one-one-task = Die 1 im Kreis hat ihre Mine in einem der zwei Felder der Gruppe { $a }. Das ist auch die Mine der 1 im Kasten, also ist deren drittes Feld sicher. Decke es auf.
lesson-one-one-done = Achte auf 1-1, wo immer eine Zahlenreihe am Rand beginnt.
lesson-one-two-title = Das Muster 1-2
lesson-one-two-task = Die 1 im Kreis erlaubt in { $a } nur eine Mine. Die 2 im Kasten braucht zwei, also ist ihr drittes Feld eine Mine. Flagge es.
lesson-one-two-then = Die andere Mine der 2 liegt in { $a }, und mehr braucht die 1 im Kreis nicht. Decke das dritte Feld der 1 auf.
lesson-one-two-done = Jenseits der 2 liegt immer eine Mine, jenseits der 1 ist es immer sicher.
lesson-one-two-one-title = Das Muster 1-2-1
lesson-one-two-one-task = Das ist 1-2 von beiden Seiten. In { $a } liegt höchstens eine Mine, also ist das Feld der 2 außerhalb von { $a } eine Mine. Für { $b } gilt dasselbe. Flagge beide.
lesson-wall-then = Jede 1 im Kreis hat jetzt ihre Mine. Decke ihre übrigen Felder auf.
lesson-one-two-one-done = Bei 1-2-1 liegen die Minen immer vor den Einsen.
lesson-one-two-two-one-title = Das Muster 1-2-2-1
lesson-one-two-two-one-task = An jedem Ende steht 1-2. In { $a } liegt höchstens eine Mine, also hat die 2 neben dieser 1 eine Mine außerhalb von { $a }. Für { $b } gilt dasselbe. Flagge beide.
lesson-one-two-two-one-done = Bei 1-2-2-1 liegen die Minen immer vor den Zweien.
lesson-subtracting-title = Bekannte Minen abziehen
lesson-subtracting-task = Die 2 im Kasten berührt eine Flagge, braucht also nur noch eine Mine. Die liegt laut der 1 im Kreis in { $a }, wie bei 1-1. Decke das letzte Feld der 2 auf.
lesson-subtracting-done = Das heißt Reduktion: Ziehe die bekannten Minen ab, und vertraute Muster tauchen auf.
lesson-counting-title = Übrige Minen zählen
lesson-counting-task = Der Zähler zeigt noch eine Mine, und { $a } und { $b } brauchen sie beide. Sie liegt also auf dem gemeinsamen Feld. Decke die anderen drei auf.
lesson-counting-done = Gegen Ende des Spiels ist der Zähler ein weiterer Hinweis.
lesson-guessing-title = Klug raten
lesson-guessing-task = In manchen Modi musst du ab und zu raten. { $a } hat eine Mine auf acht Feldern, { $b } drei auf fünf. Wähle ein Feld mit dem kleinsten Risiko.
lesson-guessing-done = Ein Achtel Risiko war die beste Wahl, egal wie es ausging. Die Taste „Risiko“ rechnet das für dich aus.
lesson-not-the-toss = Dieses Feld lässt sich vielleicht noch herleiten.
lesson-chord-too-small = Eine andere Zahl deckt mehr Felder auf.
lesson-flag-not-needed = Das ist eine Mine, aber nimm die Flagge weg.
lesson-toss-title = Ein 50/50
lesson-toss-task = { $a } hat eine Mine auf zwei Feldern und ist von Minen umschlossen. Keine Zahl wird je verraten, wo sie liegt, also decke jetzt eines auf.
lesson-toss-done = Nichts hätte diese Chance verbessert. Nimm ein 50/50 früh: Geht es schief, hast du keine Zeit auf den Rest verwendet.
lesson-quick-title = Flagge und Chording in einem
lesson-quick-task = Finde die Mine. { $device ->
        [mouse] Der 1,5-Klick: Klicke rechts darauf und halte die Taste, gleite zur markierten 1 und klicke dazu links.
       *[other] Setze die Flagge und nutze sofort Chording auf der markierten 1.
    }
lesson-quick-done = Schnelle Spieler setzen nur Flaggen, auf die sofort Chording folgt, und machen aus beidem eine Bewegung.
lesson-quick-advice = Setze erst die Flagge und nutze dann Chording auf der markierten 1.
lesson-nf-title = Ohne Flaggen
lesson-nf-task = Eine Flagge kostet Zeit und gewinnt allein nichts. Merke dir die zwei Minen und öffne die sicheren Felder.
lesson-nf-done = Wo Chording nur ein oder zwei Felder öffnen würde, geht es ohne Flagge schneller.
lesson-nf-advice = Jede äußere 1 hat nur ein verdecktes Feld, also haben die inneren ihre Mine schon.
lesson-fewer-title = Weniger Züge
lesson-fewer-task = Mehrere Zahlen haben ihre Flagge. Öffne sechs Felder mit einem einzigen Chording.
lesson-fewer-done = Tempo kommt eher von weniger Zügen als von schnellen Händen. Die Effizienz im Ergebnis zeigt, wie sparsam du warst.
lesson-fewer-advice = Die markierte 1 berührt die meisten verdeckten Felder.
lesson-hole-title = Das Loch
lesson-hole-task = Die 1 im Kreis hat ihre Mine in { $a }, auf einer Seite der Lücke. Das ist auch die Mine der 1 im Kasten, also decke deren drei übrige Felder auf.
lesson-hole-done = Hast du ein Feld in einer Wand aufgedeckt, achte auf ein Loch.
lesson-triangle-title = Das Dreieck
lesson-triangle-task = Die 1 im Kreis hat ihre Mine in einem der drei Felder von { $a }. Das ist auch die Mine der 1 im Kasten, also decke deren drei übrige Felder auf.
lesson-triangle-done = Drei gemeinsame Felder wirken genau wie zwei.
lesson-t-title = Das T
lesson-t-task = In { $a } und { $b } liegt je eine Mine. Die 2 im Kasten hat die aus { $b } und erlaubt in { $c } nur eine. { $a } und { $c } geben der 3 im Kasten höchstens zwei, also flagge ihr letztes Feld.
lesson-t-then = Die 3 hat die Flagge und die Mine aus { $a }, ihre dritte liegt also in { $c }. Mit { $b } und { $c } hat die 2 beide Minen. Decke ihre zwei übrigen Felder auf.
lesson-t-done = Eine Gruppe lässt sich abziehen, genau wie eine bekannte Mine.
lesson-one-three-one-title = Die Ecke 1-3-1
lesson-one-three-one-task = Die Einsen im Kreis erlauben in { $a } und { $b } nur je eine Mine. Die 3 im Kasten braucht eine dritte, also flagge ihr letztes Feld.
lesson-one-three-one-then = Die zwei anderen Minen der 3 liegen in { $a } und { $b }, also hat jede 1 im Kreis ihre Mine. Decke ihre übrigen Felder auf.
lesson-one-three-one-done = Bei 1-3-1 ist die Ecke eine Mine, und beide Enden sind sicher.
lesson-two-two-two-title = Die Ecke 2-2-2
lesson-two-two-two-task = Jede 2 im Kreis hat mindestens eine Mine in ihrer Gruppe, { $a } oder { $b }. Mehr erlaubt die 2 im Kasten nicht, also ist das dritte Feld jeder 2 im Kreis eine Mine. Flagge beide.
lesson-two-two-two-then = Mit { $a } und { $b } hat die 2 im Kasten beide Minen. Decke ihr letztes Feld auf.
lesson-two-two-two-done = Bei 2-2-2 ist die Ecke sicher, und beide Enden sind Minen.
lesson-pincer-title = Die Zange
lesson-pincer-task = Laut den Einsen im Kreis liegt in { $a } und { $b } je eine Mine. Damit hat die 2 im Kasten beide Minen. Decke ihr letztes Feld auf.
lesson-pincer-done = Zwei Zahlen können gemeinsam eine dritte erfüllen.
lesson-chain-title = Eine Kette
lesson-chain-task = Geh von Zahl zu Zahl. Die 1 im Kreis hat ihre Mine in { $a }, also hat die 2 im Kreis ihre zweite in { $b }. Das ist auch die Mine der 1 im Kasten. Decke deren zwei übrige Felder auf.
lesson-chain-done = Passt kein Muster, übertrage das, was eine Zahl verrät, auf die nächste.

## Patterns and puzzles

pattern-one-number = Eine Zahl
pattern-wall = Das Muster { $numbers }
pattern-hole = Das Loch
pattern-triangle = Das Dreieck
pattern-t = Das T
pattern-reduction = Reduktion
pattern-corner = Die Ecke { $numbers }
pattern-pincer = Die Zange
pattern-mine-count = Der Minenzähler
pattern-chain = Eine Kette
puzzle-none = für das Muster { $pattern } wurde kein Rätsel gefunden

## The map of levels

levels = Level
level-map-cleared = { $done } von { $count } gelöst
level-map-perfect = { $count } perfekt
level-map-play = { $level } spielen
level-map-continue = { $level } fortsetzen
level-map-all-cleared = Du hast alle Level gelöst.
level-map-loading = Die Level werden geladen…
level-map-empty = Es wurden keine Level gefunden.
level-map-world = Welt { $number }
level-map-own = Eigene Level
level-map-own-idea = Sie stammen aus deinen eigenen Dateien.
level-map-problem = Nicht spielbar
level-map-needs-guess = Erfordert Raten
level-map-guess-key = Weiter kommt die Logik nicht. Jedes markierte Feld kann eine Mine oder sicher sein.
level-map-half-done = Angefangen
world-first-steps = Erste Schritte
world-first-steps-idea = Öffne nur Felder, die nachweislich sicher sind.
world-shapes = Formen
world-shapes-idea = Eine Zahl neben einem Loch zählt weniger Felder.
world-silence = Stille
world-silence-idea = Manche sicheren Felder zeigen keine Zahl.
world-counting = Zählen
world-counting-idea = Auch die Zahl der übrigen Minen ist ein Hinweis.
world-honeycomb = Waben
world-honeycomb-idea = Jedes Feld berührt sechs andere.
world-no-edges = Randlos
world-no-edges-idea = Gegenüberliegende Seiten sind verbunden.
world-mixtures = Mischungen
world-mixtures-idea = Diese Level verbinden die Ideen, die du gelernt hast.
world-summit = Der Gipfel
world-summit-idea = Das sind die schwersten Level von allen.

## The pattern book

book-one-number = Hat eine Zahl alle ihre Minen, sind ihre übrigen Felder sicher. Hat sie gerade genug Felder, sind alle Minen.
book-1-1 = Hat eine 1 nur zwei Felder und berührt die nächste 1 beide, sind die übrigen Felder der nächsten sicher.
book-1-2 = An einer Wand ist das Feld jenseits der 2 eine Mine und das Feld jenseits der 1 sicher.
book-1-2-1 = An einer Wand liegen die Minen vor den beiden Einsen, der Rest ist sicher.
book-1-2-2-1 = An einer Wand liegen die Minen vor den beiden Zweien, der Rest ist sicher.
book-hole = Eine 1 in einer Lücke bekommt ihre Mine von der 1 hinter ihr, also sind die drei Felder jenseits der Lücke sicher.
book-triangle = Zwei Zahlen teilen drei Felder. Muss die eine dort alles ablegen, was die andere braucht, sind die übrigen Felder der anderen sicher.
book-t = Jede 1 erklärt eine Mine: eine der 3 und eine der 2. Zieh sie ab, dann wirken die 3 und die 2 wie ein 1-2.
book-reduction = Ziehe von jeder Zahl die bekannten Minen ab, und ein Wandmuster erscheint: Hier wird 2-3-2 zu 1-2-1.
book-corner-1-3-1 = Bei 1-3-1 um eine Ecke liegt in der Ecke eine Mine, und beide Enden sind sicher.
book-corner-2-2-2 = Bei 2-2-2 um eine Ecke ist die Ecke sicher, und an jedem Ende liegt eine Mine.
book-pincer = Eine 2, die auf jeder Seite von einer 1 eine Mine bekommt, hat keine weitere.
book-mine-count = Gegen Ende hilft der Zähler: Hier ist eine Mine übrig, und beide Einsen brauchen sie.
book-chain = Eine Zahl verrät etwas über eine Gruppe von Feldern. Damit verrät die nächste etwas über eine weitere, und so fort, bis ein Feld feststeht.

## The trainer

train = Training
train-note = Lektionen, Rätsel und deine Schwächen
train-leave = Beenden
path = Alle Etappen
path-note = Vom ersten Klick bis zum Profi und weiter
path-open = Nichts ist gesperrt. Eine der ersten vier Etappen überspringst du, indem du ihre Rätsel löst oder ihr Spiel ohne Hilfe gewinnst.
path-from-wins = Deine Siege zeigen, dass du die früheren Etappen beherrschst.
path-up-next = Als Nächstes
path-done = Du hast alle Etappen bestanden
path-ready = Bereit für mehr? Im Training wartet die nächste Etappe.
stage-of = Etappe { $number } von { $count }
stage-basics = Eine Zahl nach der anderen
stage-walls = Zwei Zahlen zusammen
stage-subtracting = Abziehen, Löcher und Dreiecke
stage-several = Viele Zahlen auf einmal
stage-guessing = Raten
stage-speed = Tempo
task-puzzles = Rätsel: { $name } ({ $solved }/{ $count })
task-win = Gewinne: { $board }
task-win-no-flags = Gewinne ohne Flaggen: { $board }
puzzles = Rätsel
puzzles-note = Passend zu deiner Wertung
drill = Drill
drill-it = Üben
drill-solved = { $solved } von { $count } gelöst
drill-over = Fertig
drill-progress = { $done }/{ $count } · { $solved } gelöst
rush-misses = Verfehlt: { $names }
try-misses = Fehler üben
rush = Sprint
rush-note = Drei Minuten oder drei Fehler
rush-standing = Punkte { $score } · { $left ->
        [one] { $left } Leben
       *[other] { $left } Leben
    }
rush-out-of-time = Die Zeit ist um
rush-out-of-mistakes = Drei Fehler
rush-result = Punkte { $score } · Rekord { $best }
time-left = Restzeit
rating = Wertung
best-rush = Sprintrekord
weakest = Deine Schwäche
weakest-unknown = Nach ein paar Spielen oder Rätseln steht hier dein schwächstes Muster.
studying-games = Deine Spiele werden durchgesehen: noch { $count }.
lesson-in-list = { $number }. { $title }
lesson-link = Lektion: { $name }
take-lesson = Lektion
loss-avoidable-short = Das war geraten, und es war vermeidbar.
way-forward = { $verdict } Die Zahlen zeigten ein sicheres Feld: { $name }.
way-forward-one-number = { $verdict } Eine Zahl hatte schon alle Minen, ihre übrigen Felder waren also sicher.
pattern-book = Muster
pattern-book-note = Jedes lernen, üben oder spielen
play-with-pattern = Ein Spiel damit
board-needs = { $name } kommt in diesem Spiel vor.
board-needs-one-number = Hier genügt immer eine Zahl allein.
board-needed-here = { $name } war bei den umrandeten Feldern nötig.
pattern-unseen = Kam noch nicht vor
pattern-missed = { $missed } von { $seen } verpasst
tally-seen = kam vor
tally-missed = verpasst
tally-time = Suchzeit
key-safe = sicher
key-mine = Mine
key-known = bekannte Mine
key-undecided = unklar
puzzle-task = { $count ->
        [one] Ein Feld ist beweisbar sicher. Decke es auf.
       *[other] { $count } Felder sind beweisbar sicher. Decke alle auf.
    }
puzzle-more = Richtig. Noch { $left }.
puzzle-solved = Gelöst.
puzzle-refuted = Dort könnte eine Mine liegen: Diese Verteilung passt zu allen Zahlen.
puzzle-mine = Dort liegt in jeder Verteilung, die zu den Zahlen passt, eine Mine.
puzzle-unproved = Nichts beweist, dass dieses Feld sicher ist.
puzzle-rated = Wertung { $rating }
puzzle-latest = Zuletzt: { $answer }
puzzle-missed = verpasst
help-costs-rating = Tipp und Risiko zählen als Fehler und kosten Punkte.
help-is-a-miss = Tipp und Risiko zählen als Fehler.
costs-rating = Zählt als Fehler und kostet Punkte
costs-a-miss = Zählt als Fehler
copying-a-puzzle = Dieses Rätsel kopieren
puzzle-next = Weiter
puzzle-not-made = Es konnte kein Rätsel erstellt werden. Bitte versuche es erneut.
puzzle-own = Aus deinem Spiel
puzzle-own-task = Das ist die Stellung vor deinem letzten Zug. Decke ein beweisbar sicheres Feld auf.
try-again = Weiter versuchen
say-ticked = sicher, abgehakt
say-layout = Die Minen in der Nähe: { $places }.

## Playing a level

level-numbered = Level { $number }
level-shared = Geteiltes Level
level-rule = Öffne nur Felder, die du als sicher beweisen kannst.
level-perfect-how = Perfekt heißt: ohne Fehler und ohne Tipp.
level-note-silent = Felder mit Punkten sind sicher, aber stumm.
level-note-wrapping = Die Ränder sind verbunden. Blasse Felder sind Kopien.
costs-perfect = Das Level wird nicht perfekt
level-mistakes = Fehler
level-mistake = Fehler
level-refused = Dieses Feld ist nicht als sicher bewiesen und bleibt zu.
mark-cleared = Geschafft
mark-perfect = Perfekt
level-flawless = Kein Fehler, kein Tipp
level-mistake-count = { $count } Fehler
level-hint-count = { $count ->
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
level-start-over-warning = Deinen Fortschritt in diesem Level aufgeben?
level-share-note = Andere bekommen dieses Level von Anfang an, ohne deine Züge.
level-unplayable = Dieses Level ist nicht spielbar: { $cause }
level-not-found = Dieses Level wurde nicht gefunden: { $level }

## The help screen

help = Hilfe
help-goal = Die übrigen Felder um die 1 sind dann sicher. { $device ->
        [touch] Tippe auf die 1
        [keyboard] Drücke { $key } auf der 1
        [both-buttons] Klicke mit der mittleren Taste auf die 1
       *[mouse] Klicke auf die 1
    }, um alle aufzudecken: Das nennt man Chord. Sind alle sicheren Felder aufgedeckt, gewinnst du.
help-numbers = Eine Zahl zählt die Minen, die sie berührt.
help-flags = Diese 1 berührt nur ein verdecktes Feld, also liegt dort die Mine. Setze eine Flagge.
help-other-boards = Andere Spielfelder
help-hexagons = Ein Sechseck berührt sechs Felder.
help-wrapping = Bei verbundenen Rändern grenzen gegenüberliegende Seiten aneinander, also berührt diese 1 die Mine. Die blassen Felder sind Kopien der anderen Seite.
help-wrapping-hexagons = Auch Sechsecke können verbundene Ränder haben.
help-holes = Ein Loch ist eine Stelle ohne Feld. Dort liegt nie eine Mine.
help-silent = Ein stummes Feld ist sicher, zeigt aber keine Zahl. Daneben können trotzdem Minen liegen.
help-neighbours = Um auf diesen Spielfeldern zu sehen, welche Felder eine Zahl berührt, zeige auf sie oder bewege den Cursor zu ihr.
help-neighbours-touch = Um auf diesen Spielfeldern zu sehen, welche Felder eine Zahl berührt, halte den Finger auf sie.
help-ranked = Mit Tipps, Risikoanzeige, Zugrücknahme oder automatischer Hilfe ist ein Spiel ungewertet: Es zählt mit, bringt aber keine Bestzeit.
help-mouse = Maus
help-left = Linksklick
help-left-does = Ein Feld aufdecken, oder die Felder um eine Zahl
help-flags-or-chords = Flagge setzen, oder die Felder um eine Zahl aufdecken
help-only-opens = Feld aufdecken
help-right = Rechtsklick
help-right-on-mac = Rechtsklick oder Ctrl und Klick
help-right-does = Flagge setzen oder entfernen
help-chord = Mittelklick, beide Tasten oder Shift und Klick
help-chord-does = Chord: die Felder um eine Zahl aufdecken, die alle ihre Flaggen hat
help-wheel = { $key } und Mausrad oder Aufziehen
help-wheel-only = { $key } und Mausrad
help-wheel-does = Zoomen. Auf großen Spielfeldern reicht das Mausrad
help-drag = { $key } und Ziehen oder zwei Finger
help-drag-does = Verschieben, auch mit Bildlaufleisten und Minikarte
help-touch = Touch
help-tap = Tippen
help-hold = Gedrückt halten
help-swap = Flaggentaste
help-swap-does = Tauscht Tippen und Halten
help-pinch = Ziehen, Aufziehen
help-pinch-does = Verschieben und zoomen
help-keys = Tastatur
help-arrows = Cursor bewegen
help-jump-across = Zur ersten oder letzten Spalte springen
help-jump-down = Zur ersten oder letzten Zeile springen
help-roll = Mit Shift ein randloses Spielfeld weiterrollen. Das geht auch durch Ziehen.
help-space = Ein Feld oder die Felder um eine Zahl aufdecken, am Cursor oder unter dem Mauszeiger
help-levels = Neues Spiel auf einer der ersten vier Stufen
help-undo = Zug zurücknehmen oder das verlassene Spiel zurückholen
help-full-screen = Vollbild
help-read = Felder um den Cursor vom Screenreader vorlesen lassen
help-jump = Zur nächsten ungelösten Stelle springen
help-pause = Pausieren oder fortsetzen
help-zoom = Vergrößern, verkleinern, einpassen
help-tab = Zwischen Schaltflächen wechseln
help-page = Auf Seiten wie dieser blättern
help-escape = Menü öffnen oder zurückgehen
help-figures = Kennzahlen
help-bbbv = Die wenigsten Klicks, die das Spielfeld ohne Flaggen räumen
help-ioe = Deine gelösten 3BV, geteilt durch deine Klicks. Höher ist besser
help-zini = Ungefähre Mindestzahl an Klicks mit Flaggen und Chords
help-nf = Es wurde keine Flagge gesetzt

## For screen readers

say-board = { $reading ->
        [taken] Minesweeper-Spielfeld. Pfeiltasten bewegen, { $open } deckt auf, { $flag } setzt eine Flagge, Tab führt zu den Schaltflächen.
       *[free] Minesweeper-Spielfeld. Pfeiltasten bewegen, { $open } deckt auf, { $flag } setzt eine Flagge, R liest die Umgebung vor, Tab führt zu den Schaltflächen.
    }
say-new-board = Neues Spielfeld: { $board }
say-cell = { $place }: { $content }
say-odds = { $content }, { $risk }
say-opened = { $count } { $count ->
        [one] Feld
       *[other] Felder
    } aufgedeckt
say-mines-left = Noch { $count } { $count ->
        [one] Mine
       *[other] Minen
    }
say-undone = Zurückgenommen
say-on = an
say-off = aus
say-hidden = verdeckt
say-beyond = hier geht das Spielfeld weiter
say-supposed-mine = als Mine notiert
say-supposed-safe = als sicher notiert
say-has-left = braucht noch { $count }
say-broken = kann nicht stimmen
say-doubtful = { $content }, vielleicht falsch gelesen
say-flag = Flagge
say-silent = stumm
say-hole = Loch
say-question = Fragezeichen
say-mine = Mine
say-exploded = explodierte Mine
say-wrong_flag = falsche Flagge
say-up-left = oben links
say-up = oben
say-up-right = oben rechts
say-left = links
say-right = rechts
say-down-left = unten links
say-down = unten
say-down-right = unten rechts

## Files

file-error = { $file }: { $cause }
file-line = Zeile { $line }: { $cause }
file-not-utf8 = sie ist nicht als UTF-8 gespeichert. Speichere sie noch einmal in dieser Kodierung
file-not-found = diese Datei oder diesen Ordner gibt es nicht
file-is-folder = das ist ein Ordner, keine Datei
file-denied = der Zugriff wurde verweigert
file-disk-full = der Speicher ist voll
file-too-large = die Datei überschreitet die Grenze von 64 MB
file-no-safe-cell = ein Spielfeld braucht mindestens ein sicheres Feld
file-too-many-boards = die Spielfelder in dieser Datei haben zusammen über 64 Millionen Felder
text-no-board = kein Spielfeld gefunden: Erwartet werden Zeilen aus . und *, eine Kopfzeile wie 9x9x10, ein Spielcode oder ein Link
text-bad-header = eine Kopfzeile hat die Form BREITExHÖHExMINEN, etwa 9x9x10
text-bad-symbol = Feld { $cell } ist „{ $symbol }“, aber dieses Spielfeld erlaubt nur { $allowed }
text-odd-symbol = Feld { $cell } ist „{ $symbol }“, und das passt nicht zu den übrigen Zeichen
text-two-meanings = „{ $symbol }“ kann hier zweierlei heißen: schreib H für verdeckt, F für eine Flagge und 0 für leer
text-no-meaning = keine Deutung der Zeichen passt zu den Zahlen: Schreib H für ein verdecktes Feld, F für eine Flagge und 0 für ein leeres
text-bad-cut = nach „cut:“ stehen left, top, right oder bottom, mit Kommas dazwischen
text-bad-kind = schreibe „tiling: hex“ oder „tiling: square“ und „wrap: yes“ oder „wrap: no“, jeweils in eine eigene Zeile
text-kinds-differ = diese Zeile passt nicht zum Spielfeld: Gib „tiling:“ und „wrap:“ je einmal über seinen Reihen an
text-cut-not-square = nur ein Spielfeld aus Quadraten ohne verbundene Ränder kann abgeschnittene Seiten haben
text-holes-or-fence = diese Tilden können Löcher oder eine Code-Begrenzung sein: Setze eine Kopfzeile wie 9x9x10 über das Spielfeld und begrenze Code mit ```
text-silent-not-safe = { $cell } ist als stumm aufgeführt, ist aber eine Mine, ein Loch oder liegt außerhalb des Spielfelds
text-bad-total = gib die Gesamtzahl der Minen als eine Zahl an, etwa „mines: 10“, einschließlich der geflaggten
text-totals-differ = diese Zeile nennt { $given } als Minenzahl, das Spielfeld aber { $known }
text-setting-late = auf diese Zeile folgt kein Spielfeld: Setze sie über das Spielfeld, für das sie gilt
text-frame-or-tiles = der Rand aus # kann ein Rahmen oder verdeckte Felder sein: Entferne ihn oder schreibe H für jedes verdeckte Feld
text-bad-json = das ist keine vollständige Zeile unseres JSON ({ $cause })
text-row-width = diese Zeile hat { $found } { $found ->
        [one] Feld
       *[other] Felder
    }, aber das Spielfeld hat die Breite { $expected }
text-row-count = die Kopfzeile nennt { $expected } { $expected ->
        [one] Zeile
       *[other] Zeilen
    }, aber es { $found ->
        [one] folgt
       *[other] folgen
    } { $found }
text-extra-row = das ist eine Zeile mehr, als die Kopfzeile nennt
text-mine-count = die Kopfzeile nennt { $expected } { $expected ->
        [one] Mine
       *[other] Minen
    }, aber die Zeilen enthalten { $found }
text-two-starts = nur ein Feld darf mit S markiert sein
text-too-large = ein Spielfeld hat höchstens 1000 Felder pro Seite
text-one-or-several = diese Zeilen können ein Spielfeld oder mehrere sein: Setze über jedes eine Kopfzeile wie 9x9x10
text-may-be-row = diese Zeile enthält vielleicht eine Spielfeldzeile: Setze sie in eine eigene Zeile oder beginne die Zeile mit #, falls sie keine enthält
text-rule-or-row = das kann eine Minenreihe oder eine Trennlinie sein: Entferne sie oder setze eine Kopfzeile wie 9x9x10 über das Spielfeld
text-bullet-or-mine = der Stern am Anfang jeder Zeile kann ein Aufzählungszeichen oder eine Mine sein: Entferne ihn oder das Leerzeichen danach
text-rows-joined = das kann eine Spielfeldzeile sein oder mehrere: Setze jede in eine eigene Zeile oder eine Kopfzeile wie 9x9x10 davor
text-wrong-number = Feld { $cell } ist „{ $symbol }“, aber die Zahl der Minen ringsum ist { $count }
text-too-many-lines = in 100.000 Zeilen kam keine Kopfzeile wie 9x9x10 vor
level-file-symbol = Feld { $cell } ist „{ $symbol }“, aber ein Level kennt nur * . o q Q und ~. Beginne eine Textzeile mit #
level-file-setting = ein Level kennt nur die Zeilen „tiling:“ und „wrap:“
level-file-second = hier beginnt ein zweites Level: Jedes Level braucht eine eigene Datei
level-file-too-large = ein Level hat höchstens { $most } mal { $most } Felder
level-file-no-heading = { $cause }. Falls dies ein Level ist, setze die Zeile „minesweeper level 1“ darüber
level-file-no-rows = das Level hat keine Zeilen mit Feldern
level-file-none-open = zu Beginn ist kein Feld offen: Schreibe o für mindestens ein sicheres Feld
level-file-all-open = zu Beginn sind alle sicheren Felder offen, also gibt es nichts zu spielen
level-file-open-not-safe = { $cell } ist als offen angegeben, ist aber eine Mine, ein Loch oder liegt außerhalb
level-file-not-a-level = das ist kein Level
level-file-guess = es erfordert Raten: Wenn die Logik erschöpft ist, kann { $cell } eine Mine oder sicher sein
level-file-tangled = es ist zu schwer zu prüfen: Der Löser gab bei { $cell } auf
level-file-broken = { $file } ist nicht spielbar ({ $cause }).
board-version = die .board-Version { $version } ist unbekannt
board-no-section = die Zeilen einer .board-Datei müssen auf eine Zeile [real] oder [view] folgen
board-section-twice = dieser Abschnitt kommt doppelt vor
board-sections-differ = [view] und [real] widersprechen sich bei { $cell }
link-damaged = b oder m im Link enthält einen Tippfehler
link-length = der Link hat { $found } { $found ->
        [one] Stelle
       *[other] Stellen
    } nach m=, aber ein Spielfeld der Größe { $size } braucht { $expected }
link-bad-option = „{ $name }={ $value }“ im Link wurde nicht verstanden, daher gilt der Standard.

## Replay files and share codes

part-header = Dateikopf
part-mines = Minenliste
part-events = Ereignisliste
binary-cut-short = die Datei ist im Teil „{ $part }“ abgeschnitten oder beschädigt
binary-signature = das beginnt nicht wie eine { $format }-Datei
binary-version = die { $format }-Version { $version } ist unbekannt
binary-level = der Schwierigkeitsgrad { $level } ist unbekannt
binary-mine-outside = eine Mine liegt außerhalb des Spielfelds der Größe { $size }
binary-mine-twice = die Mine bei { $cell } ist doppelt aufgeführt
binary-trailing = auf die letzte Mine { $count ->
        [one] folgt { $count } Byte
       *[other] folgen { $count } Bytes
    }
binary-cell-size = die Feldgröße muss 1 bis 255 betragen
binary-unknown-event = der Ereigniscode { $code } ist unbekannt
binary-too-many-events = das Replay hat mehr als vier Millionen Ereignisse
binary-no-events = das Replay enthält keine Züge
field-missing = die Zeile „{ $key }:“ fehlt
field-not-a-number = { $key } muss eine ganze Zahl sein
rawvf-bad-event = ein Mausereignis hat die Form 0.11 lc (5 9)
set-replay = Replay { $number }: { $cause }
set-empty = die Sammlung enthält kein Replay
file-newer = diese Datei stammt aus einer neueren Version des Spiels
file-damaged = die Datei ist beschädigt oder abgeschnitten
write-over-input = das ist die Datei, die umgewandelt wird: Wähle einen anderen Namen
write-over-backup = dies ist eine Sicherung, die nie durch ein Spielfeld ersetzt wird: Wähle einen anderen Namen
write-unknown = die Endung muss evf, msr, mbf, abf, board, txt oder mine sein
write-too-large = { $format } fasst höchstens 255 Felder pro Seite, und dieses Spielfeld misst { $size }: Nimm txt oder msr
write-not-plain = { $format } kann keine Sechsecke, verbundenen Ränder, Löcher oder stummen Felder speichern: Nimm txt oder msr
write-undo = EVF kann kein Spiel mit zurückgenommenen Zügen speichern: Nimm msr
write-needs-replay = dieses Format speichert ein Replay, aber hier gibt es keine Züge
write-needs-mines = dieses Format speichert Minen, aber eine Stellung verrät nicht, wo sie liegen
write-needs-position = dieses Format speichert aufgedeckte Zahlen, aber eine Minenverteilung hat keine
write-needs-whole = dieses Format braucht ein ganzes Spielfeld und die Minenzahl; txt nimmt jede Stellung
code-none = kein Spielcode gefunden: Ein Code beginnt mit ms1-, ms2- oder ms3-
code-newer = dieser Spielcode braucht eine neuere Version des Spiels
code-damaged = dieser Spielcode ist unvollständig oder enthält einen Tippfehler
code-too-large = Ein Spielfeld mit über 10.000 Feldern ist zu groß für einen Code. Speichere es als Datei.

## Keeping data

store-not-saved = Nicht gespeichert: { $cause }. Du kannst weiterspielen.
not-saved = Ungesichert
not-saved-note = Grund ansehen und Kopie exportieren
not-saved-advice = Das Spiel versucht es weiter. Beim Beenden ginge das Ungesicherte verloren: Schaffe Platz oder exportiere alles auf ein anderes Laufwerk.
all-saved = Jetzt ist alles gespeichert.
quit = Beenden
quit-anyway = Trotzdem beenden
quit-unsaved = Einige Daten sind nicht gespeichert. Exportiere sie im Fenster oder beende erneut.
graphics-failed = Das Spiel musste beendet werden, weil die Grafikkarte oder ihr Treiber ausgefallen ist. Starte es neu, um beim letzten Spielstand weiterzumachen.
store-no-slot = kein Platz für einen weiteren Spielstand
store-damaged = { $file } war beschädigt. Was lesbar war, bleibt erhalten, und das Original heißt jetzt { $kept }.
store-damaged-in-part = { $file } ist beschädigt und war nur zum Teil lesbar.
store-bad-setting = { $file }, { $cause }. Was lesbar war, bleibt erhalten, und das Original heißt jetzt { $kept }.
store-newer = { $file } stammt aus einer neueren Version des Spiels und bleibt unverändert.
store-no-replay = Das Replay dieses Spiels fehlt.
backup-no-data = { $folder } enthält keine Daten zum Exportieren, daher wurde nichts geschrieben
write-inside-data = diesen Ort im Datenordner nutzt das Spiel selbst: Wähle einen anderen
backup-line-ends = diese Sicherung wurde mit den Zeilenenden eines alten Macs neu gespeichert: Nimm die Datei so, wie der Export sie geschrieben hat
backup-not-one = diese Datei stammt nicht aus dem Export
imported = { $count } { $count ->
        [one] neues Spiel
       *[other] neue Spiele
    } importiert.
store-out-of-step = diese Züge schließen nicht an das gespeicherte Spiel an
backup-cut = Die Sicherung ist abgeschnitten: Spiele, die nach { $time } endeten, fehlen. Der Rest wurde importiert.
backup-cut-early = Die Sicherung bricht vor dem ersten beendeten Spiel ab, daher fehlen alle beendeten Spiele.
backup-lines-damaged = { $count ->
    [one] Zeile { $line } der Sicherung ist beschädigt, daher fehlen das Spiel oder die Einstellungen daraus.
   *[other] { $count } Zeilen der Sicherung sind beschädigt, ab Zeile { $line }, daher fehlen die Spiele oder Einstellungen daraus.
} Der Rest wurde importiert.
backup-crowded-out = Nicht behaltene offene Spiele: { $count }. Es bleiben die 10 letzten und die 20 am weitesten gespielten.
imported-unfinished = { $count ->
    [one] Ein offenes Spiel kann
   *[other] { $count } offene Spiele können
} fortgesetzt werden.
imported-levels = { $count ->
    [one] Fortschritt in einem Level
   *[other] Fortschritt in { $count } Leveln
} wurde hinzugefügt.
imported-themes = { $count ->
    [one] Ein Design wurde
   *[other] { $count } Designs wurden
    } hinzugefügt.
imported-without-theme = Die Sicherung enthält ihr Design „{ $name }“ nicht, daher bleibt dein Design, wie es ist.
