## General

title = Minesweeper
verbatim = { $text }
pair = { $first } · { $second }
sentences = { $first } { $second }
percent = { $value }%
seconds = { $seconds } s
decimal-point = .
milliseconds = { $value } ms
named-value = { $what }: { $value }
less = { $what }: less
more = { $what }: more
close = Close
dismiss = Not now
cancel = Cancel
yes = Yes
no = No
back = Back
job-failed = Something went wrong, and the game could not finish that: { $cause }

## Around the board

mines-total = of { $count } { $count ->
        [one] mine
       *[other] mines
    }
flags-placed = flagged
time = time
unranked = unranked
costs-ranking = Makes this game unranked
help-costs-ranking = If you use Hint, Odds or Undo, this game sets no best time.
new-game = New game
pause = Pause
continue = Continue
paused = Paused
menu = Menu
menu-play = Play
menu-learn = Learn
menu-more = More
left-games-all = All { $count } unfinished games
progress-made = { $share } open
welcome-back = Welcome back
your-next-level = Next level
left-remove = Remove
left-remove-ask = Remove { $game }?
won = You cleared the board!
lost = You hit a mine.
play-again = Play again
advice-first-click = Open any tile. The first one is always safe.
advice-marked-start = Start from the marked tile.
advice-wrapping = The faded tiles are copies of the far side. Drag to move the board.
advice-return = Undo brings back your last game: { $game }.
advice-mouse = A number counts the mines around it. Right-click a mine to flag it.
advice-keyboard = A number counts the mines around it. { $open } opens a tile, and { $flag } flags it.
advice-paused = The clock is stopped, and the game is saved.
advice-paused-unsaved = The clock is stopped. The game could not be saved.
advice-touch = Tap to open. Press and hold to flag.
advice-touch-swapped = Tap to flag. Press and hold to open.
tap-flags = Tap to flag
scroll-bar = Scroll bar
minimap = Minimap
no-edge = There is no unfinished part to jump to.
dealing = Looking for a board that needs no guess…
play-fair = Play it in Fair mode

## Choosing a board

choose-board = Choose a board
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-evil = Evil
level-filling = Fill the screen
level-dense = Dense
tiling-square = Squares
tiling-hex = Hexagons
wrap-switch = Wrap
kind-wrapping = Wrapping
kind-wrapping-hex = Wrapping hexagons
wrap-note = The left edge joins the right, and the top joins the bottom.
board-shape = { $width }×{ $height }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
custom = Custom size
start-level = Start { $level }
no-best-yet = No best time
width = Width
height = Height
mines = Mines
bbbv-range = Choose the clicks needed (3BV, unranked)
bbbv-least = Lowest 3BV
bbbv-most = Highest 3BV
erase-digit = Erase a digit
start = Start
cannot-start = Cannot start: { $cause }.
board-gave-way = The board is now { $board }, because { $cause }.
mode = Mode
rules = Rules
mode-no-guess = No guess
mode-opening = Opening
mode-classic = Classic
mode-given = Loaded board
mode-no-guess-note = You never have to guess, wherever you start.
mode-opening-note = The first tile opens an area. You may have to guess later.
mode-classic-note = Only the first tile is sure to be safe.
logic = Logic needed
logic-any = Any
logic-easy = Easy
logic-medium = Medium
logic-hard = Hard
logic-any-note = The board may be easy, medium or hard.
logic-easy-note = One number at a time is always enough.
logic-medium-note = At some point you must compare two numbers.
logic-hard-note = At some point you must compare three or more numbers, or count the mines.
logic-only-no-guess = You can choose this only in No guess mode.
strict = Strict
strict-switch = Strict: a guess that you could avoid always loses
spec-side = a board cannot be { $size }, as each side must be from 1 to 1000
spec-too-small-to-wrap = a board that wraps must be at least 3x3
spec-odd-rows = a board of hexagons that wraps must have an even number of rows
spec-pattern-not-plain = a board that needs a pattern must be made of squares, and must not wrap
spec-no-mines = a board needs at least one mine
spec-no-room = this board is too small for both a mine and a safe start
spec-too-many = this board holds at most { $max } { $max ->
        [one] mine
       *[other] mines
    } in this mode
spec-logic = a grade of logic applies only to no-guess mode
spec-start = the first tile is off the board
mode-fair = Fair
mode-fair-note = If the board forces you to guess, your guess is always safe.
spec-strict = strict applies only to no-guess and fair modes, where no guess is left to luck
hint-forced-fair = No tile is certain, so you have to guess. In this game, any tile that could be safe will be safe.
no-guess-or-fair = { $cause }. Fair mode works with any board, and makes your guess safe if you have to guess
no-guess-odd-mines = a board two tiles across needs an even number of mines, or it always ends in a guess
no-guess-narrow-grade = a board one or two tiles across, with this many mines, never needs such hard logic; allow any logic

## Settings

settings = Settings
settings-note = Playing, theme, language, sound
follow-system = System
theme = Theme
theme-default = Light
theme-dark = Dark
theme-high-contrast = High contrast
theme-classic = Classic
theme-teal = Teal
language = Language
# The name of this language, in itself and in English.
language-name = English
language-name-in-english = English
settings-play = Playing
settings-play-note = Counters, tile size, flags and keys
settings-board = Board
settings-flags = Flags
settings-controls = Controls
counters = Show speed counters
hide-timer = Hide the timer while playing
dim-finished = Dim finished numbers
turn-boards = Turn wide boards to fit an upright screen
fixed-tiles = Tiles of a fixed size
tile-size = Tile size
pixels = { $value } px
no-flags = Play without flags
flags-by-number = Press a number to flag its mines, when they are certain
flagged-by-number = flags placed by pressing numbers
keys-change = Change keys
keys-note = Choose a row, then press its new key. Esc cancels.
keys-press = Press a key
keys-usual = Use the usual keys
keys-reserved = { $key } has a job of its own, so choose another key.
keys-taken = { $key } is the key for “{ $action }”. Give that another key first.
keys-arrows-note = The arrow keys always work too.
keys-left = Left
keys-right = Right
keys-up = Up
keys-down = Down
keys-first-column = To the first column
keys-last-column = To the last column
keys-first-row = To the first row
keys-last-row = To the last row
key-space = Space
key-ctrl = Ctrl
left-click-chords = Click a number to open the tiles around it (chord)
question-marks = Question marks
auto-flag = Flag obvious mines for me (unranked)
long-press = Time for a long press
settings-comfort = Display and sound
ui-scale = Text size
reduced-motion = Reduce motion
sound = Sound
volume = Volume

## Themes and languages

language-unknown = there is no language “{ $name }”: choose from { $known }
language-no-font = No installed font has the characters of { $language }, so the game is in English. Install one, such as Noto Sans CJK.
errand-not-fetched = Part of the game could not be downloaded. Check your connection, and try again.
language-not-fetched = { $language } could not be downloaded, so the game is in English.
language-misnamed = { $file } is not used. Name it for its language, as in fr.ftl or pt-BR.ftl.
theme-garden = Garden
theme-pixel = Pixel
theme-by = by { $author }
theme-make-own = Make my own
workshop = Workshop
workshop-parts = Sprites, colours, sounds
workshop-sprites = Sprites
workshop-colours = Colours in theme.toml
workshop-sounds = Sounds
workshop-export = Export
workshop-not-own = To change this theme, make your own copy of it.
workshop-save-a-file = Save a file in the theme’s folder, and it shows here.
workshop-press-a-sprite = Press a sprite to choose a picture for it.
workshop-drop-on-a-sprite = You can also drop a picture on it.
workshop-in-sheet = The square tiles come from { $file }. To replace one, add a file with its name.
workshop-optional = The game draws these itself until you add a file: { $files }
workshop-changed = Changed: { $files }
workshop-problems = Problems to fix: { $count }
workshop-replace = Choose a picture for { $file }
workshop-play = Play { $file }
workshop-unset = not set
workshop-sample-safe = One tile is safe.
workshop-sample-mine = One is a mine.
workshop-single-files = Single files
workshop-single-files-note = A picture for each sprite, such as flag.png
workshop-one-sheet = One sheet
workshop-one-sheet-note = Every sprite in one picture, tiles.png
workshop-copy-note = You get your own copy of this theme to change. Choose how to keep its pictures.
colour-red = Red
colour-green = Green
colour-blue = Blue
colour-opacity = Opacity
theme-open-folder = Open its folder
theme-remove = Remove this theme
theme-made = Your theme is in { $folder }. Save a change to a picture there, and the game shows it at once.
theme-not-made = The theme could not be saved: { $cause }
theme-not-changed = { $file } was not changed ({ $cause }).
theme-not-own = “{ $name }” is not one of your own themes. Make a copy of it first.
theme-dropped = Your pictures are now the theme “{ $name }”.
zip-too-many-files = a theme may have at most { $most } files, and this has more
zip-too-large = a theme may unpack to at most { $megabytes } MB, and this is larger
zip-no-theme = it holds no theme, which needs a file such as theme.toml, tiles.png or flag.png
zip-several-themes = it holds several themes, such as “{ $first }” and “{ $second }”. Zip each one by itself
zip-password = it is locked with a password. Zip it again without one
zip-unsupported = the game cannot read this kind of compression. Zip it again as one file, with Deflate
zip-not-a-zip = it is neither a zip nor a folder
theme-installed = The theme “{ $name }” is installed.
theme-replace-title = Replace the theme?
theme-replace-question = You already have a different theme called “{ $name }”. Replacing it deletes its pictures, sounds and colours.
theme-replace = Replace
theme-keep-both = Keep both
theme-not-exported = The theme could not be exported: { $cause }
theme-drop-hint = Drop pictures such as flag.png, or a sheet of tiles, on the page to make a theme.
theme-unused = { $name } is not used.
theme-unused-nearest = { $name } is not used. Did you mean { $nearest }?
theme-misnamed = { $name } is not used. Did you mean { $nearest }? If so, give it that name.
theme-unnamed = { $name } is not used. Name it after the tile that it shows, such as flag.png or hidden.png.
theme-unread-format = { $name } is in a format that themes do not read. Save it as PNG, BMP, JPEG or GIF, with a name such as { $nearest }.
theme-sheet-hidden = { $name } is not used, because every sprite has a file of its own. To use it, move those files out of the folder.
theme-second-file = { $name } is not used while { $other } is there. Move the one that you do not want out of the folder.
theme-misnamed-twin = { $name } is not used while { $other } is there. To use it, move { $other } out of the folder, and then name it { $nearest }.
theme-key = “{ $key }” in theme.toml
theme-circle = these themes extend each other in a circle: { $circle }
theme-bad-value = “{ $value }” is not one of { $known }
theme-unquoted = put the value in quotes: { $entry }
theme-low-contrast = In theme.toml, “{ $colour }” is hard to read on “{ $ground }”. Change one of them, or delete one to let the game choose it.
theme-colour-opaque = “{ $key }” in theme.toml cannot be transparent, so it is drawn opaque.
picture-broken = it is damaged, or is not a PNG, BMP, JPEG or GIF picture
sheet-bad-shape = it is { $width }×{ $height }, and a sheet has two rows of nine square tiles
animation-broken = { $file } cannot be animated ({ $cause }), so it is shown as one still picture.
animation-too-long = it has over { $max } frames
animation-bad-strip = it is { $width }×{ $height }, which is not { $frames } square frames in one row or column, as theme.toml says
animation-no-strip = it is { $width }×{ $height }, which is not one row or column of square frames
animation-16-bit = it has 16 bits for each colour, and an animation needs 8
animation-bad-frames = { $value } is not a whole number from 1 to { $max }
animation-bad-fps = { $value } is not a number from { $min } to { $max }
animation-in-sheet = [animations.{ $sprite }] is not used, because that sprite comes from a sheet. Put its frames in a file of its own, { $sprite }.png.
animation-undeclared = { $file } is shaped like a strip of { $frames } frames. To animate it, add the line [animations.{ $sprite }] at the end of theme.toml.
font-broken = it is not a TrueType or OpenType font
asset-not-fetched = it could not be downloaded
assets-failed = The game could not load its pictures and text. Please reinstall it, or reload the page.
asset-broken = { $file } cannot be used ({ $cause }), so the default is used instead.
sprite-too-large = it is over { $max } pixels wide or high
sound-not-wav = it is damaged, or is not a mono or stereo WAV file of at most ten seconds
palette-bad-colour = “{ $value }” is not a colour such as #3652c9
translation-broken = this is not Fluent syntax
translation-unusable = “{ $message }” names an argument that it does not have, or refers to itself, so it is shown in English
theme-unknown = there is no theme called “{ $name }”: choose from { $known }

## Help from the solver

hint = Hint
odds = Odds
undo = Undo
redo = Redo
retry = Retry
thinking = Thinking…
hint-look = Look at the boxed { $count ->
        [one] number. It is
       *[other] numbers. They are
    } enough to find a safe tile.
hint-look-at = Look at the { $count ->
        [one] number
       *[other] numbers
    } at { $places }. That is enough to find a safe tile.
hint-look-count = Count how many mines are left. That will lead you to a safe tile.
hint-wrong-flags = The crossed-out { $count ->
        [one] flag is
       *[other] flags are
    } wrong.
hint-wrong-flags-at = Wrongly flagged: { $places }.
hint-guess = No tile is certain to be safe. The marked one is the best guess. Its chance of a mine is { $chance }.
hint-guess-estimate = The board is too complex for exact odds. The marked tile looks best. Its chance of a mine is about { $chance }.
hint-guess-supposed = No tile is certain to be safe. The marked one looks best. Its chance of a mine is about { $chance }, assuming one mine for every five tiles.
hint-safe-long-proof = The marked tile is safe, but the proof is too long to show.
hint-only-mines = Only mines are left.
hint-one-question = A question about your picture
hint-is-this = Is this tile { $number ->
        [0] blank
        [8] an 8
       *[other] a { $number }
    }?
hint-does-it-end = Are the highlighted tiles the { $side ->
        [left] left
        [top] top
        [right] right
       *[bottom] bottom
    } edge of the board? Choose No if your game has more tiles beyond them.
hint-part-done = Nothing is left to open in this part of the board. Any safe tiles are outside it.
hint-check-tiles = Nothing can be proved until you have checked the tiles with a red frame.
hint-all-found = You have found every tile that can be proved safe.
hint-why = Show me why
hint-next = Next
hint-previous = Previous step
try-position = Try it again
hint-open = Open it
hint-open-all = Open them
advice-odds = Tiles beside numbers show their chance of a mine.
odds-not-yet = Open a tile first. Until then, all have the same odds.
advice-odds-others = { $lead } All others: { $chance }.
advice-estimate = These odds are estimates: the board is too complex for exact ones.
advice-odds-density = These odds assume one mine for every five tiles. Only 0 and 100 are certain.
advice-odds-pencil = These are the odds if your marks are right.
loss-avoidable = It could have been avoided: another tile was certain to be safe.
loss-proved-mine = It could have been avoided: the numbers proved that tile to be a mine.
loss-wrong-flag = It could have been avoided: a wrong flag made that number open a mine.
loss-missed-start = The marked tile was the safe place to start.
loss-unlucky = Bad luck: no tile was safe, and your { $taken } risk was the lowest.
loss-pocket = Bad luck: that { $taken } risk had to be taken. Nothing elsewhere could help with it.
loss-punished = Strict made that guess lose, since another tile was certain to be safe.
rule-forgave = { $count ->
        [one] You had to guess once, and the game made that safe.
       *[other] You had to guess { $count } times, and the game made each safe.
    }
loss-risky = No tile was certain to be safe. Your risk was { $taken }, and the lowest was { $best }.
watch-solver = Watch the solver play
analyse = Analyse
analyse-note = Paste a screenshot, or set up any position
analyse-this = Analyse this position
analyse-last = The last position
analyse-another = Another position
analyse-another-note = From another window or a backup
analyse-empty = Empty board
analyse-empty-note = Copy in a few tiles from another game
analyse-whole = Or a whole board
analysis-click-kinds = Choose a tile from the buttons and click the board. Or type 0 to { $highest }, F for a flag, and a dot for hidden.
analysis-tap = Choose a tile here, then tap or drag on the board.
analysis-click = Choose a tile from the buttons and click the board. Or type 0 to 8, F for a flag, and a dot for hidden.
analysis-cut = { $how } A faded side means that the board goes on.
analysis-taken-whole = Taken as a whole board
analysis-taken-whole-note = Is it only a part? Choose the sides that go on.
analysis-showed = Open this tile in your game. Which number did it show?
analysis-was-mine = It was a mine
analysis-choose-value = Press the button for what that tile shows.
analysis-unchecked = This position is too complex to check fully, so its numbers may contradict each other.
analysis-guess = The text was unclear, so check that this board is right ({ $cause }).
analysis-sides = Size, sides and mines
analysis-size = { $width }×{ $height }. For each side, say whether the real board ends there. Use − and + to remove or add a line of tiles.
analysis-size-whole = { $width }×{ $height }. Use − and + to remove or add tiles at one side.
analysis-total-unknown = Not known
analysis-total-unused = The number of mines is used only if all four sides are edges.
side-left = Left
side-top = Top
side-right = Right
side-bottom = Bottom
side-edge = Edge
side-cut = Goes on
side-add = { $side }: add a line
side-remove = { $side }: remove a line
help-analysis-keys = On the analysis board: set a number from 0 to 8, or hide a tile
help-analysis-unusual = On the analysis board: set a silent tile, or a hole
pencil = Pencil
pencil-how = Try out an idea. Press a tile once for a mine, again for safe, and again to erase. Nothing opens.
pencil-broken = A boxed number does not fit. One of your marks or flags is wrong.
pencil-impossible = The mines cannot lie like this. At least one of your marks is wrong.
pencil-rub-out = Erase all
pencil-flag = Flag the mines
screenshot = Screenshot
screenshot-reading = Reading the picture…
screenshot-read = The picture was read: { $size }
screenshot-has-another = It shows another board too.
screenshot-another-board = Read the other board in the picture
screenshot-lead = This was read from your picture. Press Hint for a move. To correct a tile, press it, then what it should be.
screenshot-lead-doubts = A tile with a red frame may be misread. To correct it, press it, then what it should be.
screenshot-refused = That picture cannot be read: { $cause }.
screenshot-broken = it is damaged, or is not a PNG, JPEG, BMP, GIF or WebP picture
screenshot-unread-format = { $format } pictures are not supported, so save it as PNG or JPEG
screenshot-too-large = it has more than { $most } megapixels
screenshot-no-grid = no board of square tiles was found in it
screenshot-no-sense = it has a grid, but the numbers in it do not fit together
screenshot-not-minesweeper = it may not be Minesweeper, since no tile looks hidden
screenshot-box = Drag a box around the board.
screenshot-place = Drag the corners onto the board's corners, and set its columns and rows. Or drag a box around the board, and read it again.
screenshot-again = Read it again
screenshot-use-grid = Use this grid
screenshot-columns = Columns
screenshot-rows = Rows
corner-top-left = Top left
corner-top-right = Top right
corner-bottom-left = Bottom left
corner-bottom-right = Bottom right
corner-across = That corner, from the left
corner-down = That corner, from the top
screenshot-wrong-grid = Wrong grid, or another board?
screenshot-beside = Close-up
screenshot-under = Blended in
screenshot-nowhere = Hide it
screenshot-hints = Draw hints on my picture
screenshot-doubtful = Tiles to check: { $count }
screenshot-all-right = They are all correct
screenshot-alike = Change the ringed tiles to { $content } too ({ $count } more)
done = Done
solver-playing = The solver is playing a copy. It sees only what you see.
solver-won = The solver cleared the board.
solver-lost = The solver had to guess, and hit a mine.
solver-again = Watch another
speed = Speed
moves-a-second = { $count } { $count ->
        [one] move
       *[other] moves
    }/s
place = column { $column }, row { $row }

## Reasoning

conflict-numbers = { $count ->
        [one] the number at { $cells } cannot be right
       *[other] the numbers at { $cells } cannot all be right
    }
conflict-total = the numbers cannot be right with { $mines } { $mines ->
        [one] mine
       *[other] mines
    } in all
conflict-marked = { $count ->
        [one] The marked number cannot be right.
       *[other] The marked numbers cannot all be right.
    }
conflict-with-total = The numbers do not fit a mine total of { $mines }.
tell-circled = circled { $number }
tell-boxed = boxed { $number }
tell-number-at = { $number } at { $place }
tell-each-circled = each circled number
tell-each-number-at = each number at { $places }
tell-group-at = { $letter } ({ $places })
tell-group-in-pieces = { $letter } ({ $count } tiles)
tell-list = { $first }; { $second }
tell-more = { $count } more
tell-beyond = { $count } { $count ->
        [one] place
       *[other] places
    } beyond the cut
tell-marked-mines = { $count ->
        [one] the marked tile is a mine
       *[other] the marked tiles are mines
    }
tell-ticked-safe = { $count ->
        [one] the ticked tile is safe
       *[other] the ticked tiles are safe
    }
tell-mines-at = { $count ->
        [one] the tile at { $places } is a mine
       *[other] the tiles at { $places } are mines
    }
tell-safe-at = { $count ->
        [one] the tile at { $places } is safe
       *[other] the tiles at { $places } are safe
    }
tell-name = { $name }.
tell-reduction = { $name }: { $shown } becomes { $reduced }
tell-needs = The { $name } needs { $count } { $count ->
        [one] mine
       *[other] mines
    }
tell-needs-more = The { $name } needs { $count } more { $count ->
        [one] mine
       *[other] mines
    }
tell-puts = The { $name } has { $count ->
        [one] its mine
       *[other] its { $count } mines
    } in { $group }.
tell-puts-rest = { $need }, which must be in { $group }.
tell-allows = The { $name } allows at most { $count } { $count ->
        [one] mine
       *[other] mines
    } in { $group }.
tell-allows-rest = { $need }, so { $group } holds at most { $count }.
tell-leaves = { $need }, so { $group } holds exactly { $count }.
tell-forces = { $need }. At least { $count } must be in { $group }, since only { $elsewhere } can be elsewhere.
tell-holds = { $group } holds { $count } { $count ->
        [one] mine
       *[other] mines
    }, as shown before.
tell-holds-least = { $group } holds at least { $count }, as shown before.
tell-holds-most = { $group } holds { $count } at most, as shown before.
tell-sum = { $count ->
        [one] The group holds
       *[other] The groups hold
    } { $sum }.
tell-sum-least = { $count ->
        [one] The group holds
       *[other] The groups hold
    } at least { $sum }.
tell-sum-most = { $count ->
        [one] The group holds
       *[other] The groups hold
    } at most { $sum }.
tell-total = Of the { $total } { $total ->
        [one] mine
       *[other] mines
    }, { $left } { $left ->
        [one] is
       *[other] are
    } still to be found.
tell-total-less = { $unflagged } { $unflagged ->
        [one] mine has
       *[other] mines have
    } no flag. Take away the { $marked } marked here, and that leaves { $left } to be found.
tell-unflagged = Unproved flags are ignored.
tell-area = Count the mines in area { $area } of { $areas }.
tell-areas = Now add up those areas.
tell-so = So { $verdict }.
tell-all-of-them = That is all of them, so { $verdict }.
tell-total-short = That leaves { $more } { $more ->
        [one] mine for just 1 tile
       *[other] mines for just { $more } tiles
    }, so { $verdict }.
tell-satisfied = The { $name } { $count ->
        [0] touches no mine
        [one] already touches 1 mine
       *[other] already touches { $count } mines
    }, so { $verdict }.
tell-full = { $need } and has only { $count ->
        [one] 1 place for it
       *[other] { $count } places for them
    }, so { $verdict }.
tell-each-full = Each boxed number has just enough hidden tiles for its mines, so { $verdict }.
tell-each-full-at = Each number at { $places } has just enough hidden tiles for its mines, so { $verdict }.
tell-all-it-needs = That gives the { $name } { $count ->
        [one] its mine
       *[other] all its mines
    }, so { $verdict }.
tell-short = { $need }. That leaves { $more ->
        [one] 1 mine for its one other tile
       *[other] { $more } mines for its { $more } other tiles
    }, so { $verdict }.
tell-groups-at-most = { $need }, so each group holds the most that it can. Then { $each } has all its mines, so { $verdict }.
tell-groups-at-least = The { $name } allows no more mines in the groups. Then { $each } needs all its other tiles, so { $verdict }.
tell-two-numbers = Two numbers
tell-twins-full = Those two mines are all that the numbers at the ends need, so { $verdict }.
tell-suppose = Suppose that { $verdict }, and see what would follow.
tell-if-so = If so: { $follows }
tell-too-many = The { $name } would touch too many mines.
tell-too-few = The { $name } would have no room for all its mines.
tell-total-too-many = That is too many.
tell-total-too-few = The other tiles have no room for the rest.
tell-refuted = What we supposed is impossible, so { $verdict }.
tell-exhaustion = However you place mines to fit the numbers, { $verdict }.
tell-exhaustion-total = However you place the last { $left ->
        [one] mine
       *[other] { $left } mines
    } to fit the numbers, { $verdict }.
why = Why?
hint-rolled = The board has slid to show this in one piece.
why-any-tile = Press any hidden tile to ask about it.
why-undecided = Nobody can know yet
why-could-be-mine = The mines could lie like this, with one on the outlined tile. It fits every number.
why-could-be-clear = They could also lie like this, with none on that tile. So opening it is a guess. Its chance of a mine is { $chance }.
why-unknown = The board is too complex to work this tile out. Its chance of a mine is about { $chance }.
why-mine-long-proof = The marked tile is a mine, but the proof is too long to show.
why-was-mine = The tile that was opened had to be a mine.
why-was-safe = Another tile was safe. The proof starts here:
why-safe-elsewhere = Another tile was safe, but no help with that guess.
why-off-board = { $cell } is not on this { $size } board
why-open = { $cell } is open already, so there is nothing to prove
why-no-tile = { $cell } is a hole, so there is nothing to prove
why-needs-position = --why explains a tile of a position, and this is not one
no-guess-not-found = with this many mines, every board that was tried needed a guess; try fewer mines, or another first tile
no-guess-grade-not-found = no board was found that needs exactly this logic; choose other logic, or another number of mines
needs-not-found = no board of this size was found that needs the pattern { $pattern }
bbbv-not-found = no such board was found with a 3BV of { $range }; try a wider range
spec-needs = a board that needs a pattern is a no-guess board, of that pattern's own grade
spec-bbbv = a range of 3BV goes from the lower to the higher, and this board's 3BV is from 1 to { $max }

## Replays and review

review-first = The first click.
review-safe = Certain to be safe.
review-forced = A forced guess: { $risk } risk, where the lowest was { $best }.
review-forgiven = A forced guess, which the game made safe.
review-needless = A needless guess: { $risk } risk.
review-punished = A needless guess, which Strict made lose.
review-certain-mine = The numbers proved that this tile was a mine.
review-better-safe = The ticked tile was safe.
review-better-odds = The tile marked % was a better guess.
review-hesitated = Thought for { $seconds } s. { $verdict }
review-tally = { $safe } safe { $safe ->
        [one] move
       *[other] moves
    }, { $forced } forced { $forced ->
        [one] guess
       *[other] guesses
    }, { $needless } needless { $needless ->
        [one] guess
       *[other] guesses
    }
review = Review
review-details = Details
review-note = Each guess, and the longest pauses for thought. Choose one to go to that move.
seek-bar = Position in the replay
play = Play
previous-move = Previous move
next-move = Next move
play-from-here = Play from here
play-here = Play on
pointer-trail = Show the pointer's trail
legend-needless = Needless guess
legend-forced = Forced guess
legend-hesitation = Long pause
legend-idle = Did nothing
legend-unused-flag = Unneeded flag
time-went = Where the time went
time-opening = opening
time-flagging = flagging
time-wasted = wasted clicks
time-thinking = pauses
clicks-idle = Clicks that did nothing
flags-unused = Clicks spent on unneeded flags
show-wasted-clicks = Mark these clicks on the board
zini-watch = Watch it done in the fewest clicks (ZiNi)
zini-route = Clicks needed by ZiNi, which knows the mines: { $clicks }.
zini-compared = Clicks in this game: { $clicks }.
zini-back = Back to the game's replay
zini-game = The game
luck-none = You needed no luck
luck-slight = You needed almost no luck
luck-odds = You survived odds of 1 in { $odds }
luck-none-lost = Luck played no part before the last move
luck-slight-lost = Luck played almost no part before the last move
luck-odds-lost = Before the last move, you had survived odds of 1 in { $odds }
luck-partial = { $luck }, in the moves that were judged
luck-and-rule = { $luck }. { $rule }
review-pocket = A forced guess: { $risk } risk. Nothing elsewhere on the board could help with it.
review-unjudged = Not judged: the position was too hard to work out.
review-tally-partial = { $judged }; { $unjudged } { $unjudged ->
        [one] move
       *[other] moves
    } too hard to judge

## Statistics

statistics = Statistics
figures = 3BV { $bbbv } · 3BV/s { $speed } · { $clicks } { $clicks ->
        [one] click
       *[other] clicks
    } · { $efficiency } { efficiency }
personal-best = A new personal best!
daily = Daily board
daily-streak = { $days }-day streak
daily-level = Daily level
calendar = Daily challenges
today = Today
daily-progress = Today: { $done } of 2 played
daily-no-streak = No streak yet
daily-not-played = Not played yet
daily-begun = In progress
daily-play = Play
daily-late = Played late
daily-lost-then-cleared = Lost, then cleared
daily-level-cleared = Level cleared
daily-review-loss = Review the loss
daily-board-note = An Intermediate board against the clock. It needs no guess.
daily-level-note = Logic with no clock. It is gentle on Monday and hard on Sunday.
daily-streak-note = To add today to your streak, clear the level, or win the board at the first try with no help.
daily-late-note = This day is over. Playing it now sets no record, and does not add to your streak.
previous-month = Previous month
next-month = Next month
calendar-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
calendar-weekday = { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
calendar-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
result-won = Won
result-lost = Lost
result-details = Review and figures
result-faster = { $time } faster than your old best
result-slower = { $time } slower than your best
result-equals-best = As fast as your best
result-first-win = Your first record on this board
result-streak = { $count } wins in a row
result-goal-time = Next goal: under { $time }
result-goal-ranked = Next goal: win a new board without help
result-terms = 3BV is the fewest clicks that clear this board with no flags. ZiNi is about the fewest with flags and chords.
result-pace = at this pace
efficiency = efficiency
clicks-all = clicks
clicks-a-second = clicks/s
clicks-open = opens
clicks-flag = flags
clicks-chord = chords
rank = #{ $rank }
rank-of = #{ $rank } of { $count }
no-games = Finish a game, and its time and replay will be kept here.
played = Played
win-rate = Win rate
streak = Streak
longest-streak = Longest
stats-easy = Easy logic
last-wins = average of last { $count }
won-of = Won { $won } of { $played }
wins-plotted = wins: { $count }
date = date
sort-by = Sort by { $column }
filter-all = All
filter-ranked = Ranked wins
filter-no-flags = Wins with no flags
filter-none = There is no such game yet.
winning-times = Winning times, first to latest
winning-speeds = 3BV/s, first to latest
best-speed = Best 3BV/s
best-time = Best time
best-efficiency = Best efficiency
best-no-flag = Best with no flags
no-best-time = To set a best time, win on a new board without help.
all-games = Every game
delete-games = Delete a game
delete-games-note = Press a game to take it out of your records. You can restore it later.
delete-games-none = This board has no games left.
reset-records = Reset records
reset-records-ask = { $count ->
    [one] This deletes the one game that you have played on this board.
   *[other] This deletes all { $count } games that you have played on this board, with their best times.
}
reset-records-note = You can restore them at any time from “Deleted games”. Your daily streak and your training stay as they are.
deleted-games = Deleted games
deleted-games-note = Press a row to put it back in your records.
deleted-games-none = There are no deleted games.
deleted-count = { $count } games
delete = Delete
restore = Restore
games-deleted = { $count ->
    [one] The game was deleted.
   *[other] { $count } games were deleted.
}
games-restored = { $count ->
    [one] The game was restored.
   *[other] { $count } games were restored.
}
page = Page { $page } of { $pages }
previous-page = Previous page
next-page = Next page
previous-board = Previous size or mode
next-board = Next size or mode

## Sharing

share = Share
share-and-files = Share and files
share-board = Share this board
share-note = A code or a link gives a friend the same mines and the same first tile.
share-note-unlaid = The mines are placed when you open the first tile. After that, you can share the board.
share-note-unranks = Sharing or saving this board before the game ends makes the game unranked.
copy-code = Copy code
copy-link = Copy link
copy-result = Copy result
copy-daily-result = Copy daily result
copy-position = Copy position as text
copied = Copied.
not-copied = The clipboard cannot be used. Here is the text: { $text }
save-as = Save as a file
save-file = Save…
save-for-others = For other programs
save-evf = Replay (EVF)
save-evf-note = Every move, for replay viewers
save-msr = Replay
save-msr-note = Every move, to watch in this game
save-mbf = Board (MBF)
save-mbf-note = The mines, for Arbiter and others
save-board = Board (.board)
save-board-note = The mines, for Metasweeper
save-txt = Board
save-txt-note = The mines, as plain text
save-mine = Position (.mine)
save-mine-note = What you see now, for a solver
saved-as = Saved as { $file }
nothing-saved = No place was chosen, so nothing was saved.
save-in-downloads = Save in Downloads
open = Open
open-file = Open a file…
paste-code = Paste a screenshot or a board
paste-refused = That text cannot be opened: { $cause }
paste-bad-picture = The picture on the clipboard cannot be read. Save it as a PNG file, and open that.
choose-one = Choose one of { $count }
kind-board = A board to play
kind-level = A level to play
kind-position = A position to study
open-note = You can open a board, a replay, a screenshot or a theme.
open-by-drop = You can also drop a file on the window.
no-file-chosen = No file was chosen. If no dialog appeared, paste the file's text, or name it on the command line.
no-picture-chosen = No picture was chosen. If no dialog appeared, edit the sprite’s file, or drop a picture with its name on the window.
file-too-large-for-browser = this is too large for a browser: open it in the desktop game
your-data = Your data
export = Export everything…
import = Import…
your-data-note = One file with your settings, your themes and all your games, to move between computers or to the web.
export-unranks = The file shows where the mines are in your unfinished games, so they become unranked.
export-incomplete = { $file } was saved, but it is incomplete.
export-no-replays = { $count ->
        [one] One game's replay is missing or damaged.
       *[other] The replays of { $count } games are missing or damaged.
    }
export-no-records = { $count ->
        [one] One finished game is
       *[other] { $count } finished games are
    } missing from the history.
may-be-evicted = This browser may delete your games. Safari does so after a week without a visit.
new-version = A new version is ready. Your game will be kept.
update = Update

## Lessons. They give no directions, since the board may be shown turned.

lessons-offer = New here? Try the lessons
lessons-decline = No, thanks
lessons-added = More lessons
lesson-again = Start over
lesson-skip = Skip
lesson-next = Next
lesson-finished = Done
lesson-missing = That lesson's file is missing, or cannot be read.
lesson-done = Well done. { $moral }
lesson-mistake = { $why } { $advice }
lesson-mine = That tile must be a mine.
lesson-guessed = That was a guess: the chance of a mine was { $risk }.
lesson-risky = The chance of a mine there was { $risk }.
lesson-not-a-chord = This lesson asks for a chord.
lesson-flag-on-safe = That tile must be safe, so take the flag off.
lesson-flag-unproved = That tile might be safe, so take the flag off.
lesson-bad-board = its rows must be of one length, and hold only . * o O F ? !
lesson-bad-group = each of its groups needs some tiles, and all must be on the board
lesson-right = Right. { $left } more to go. { $task }
lesson-taken-back = { $why } The move is taken back. { $advice }
lesson-no-words = it needs an [en] table with a title, a task, a done line and advice
lesson-bad-words = [{ $table }]: { $cause }
lesson-numbers-title = What a number means
lesson-numbers-task = A number counts the mines in the eight tiles around it. The marked 1 already touches the flagged mine, so open its other hidden tiles: { $device ->
        [touch] tap them.
        [swapped-touch] press and hold them.
        [keyboard] move with the arrow keys, and press { $key }.
       *[mouse] click them.
    }
lesson-numbers-done = A number that has all its mines makes every other tile around it safe.
lesson-numbers-advice = Stay with the three hidden tiles that touch the marked 1.
lesson-flags-title = Flags
lesson-flags-task = Each marked 1 touches only one hidden tile, so that tile is a mine. Flag both: { $device ->
        [touch] press and hold them.
        [swapped-touch] tap them.
        [keyboard] move to each, and press { $key }.
       *[mouse] right-click them.
    }
lesson-flags-done = Flags are only notes to yourself. You win by opening every safe tile.
lesson-flags-advice = Flag the hidden tile that touches each marked 1: { $device ->
        [touch] press and hold it.
        [swapped-touch] tap it.
        [keyboard] move to it, and press { $key }.
       *[mouse] right-click it.
    }
lesson-chording-title = Chording
lesson-chording-task = The marked 2 has both its flags, so you can open everything else around it at once: { $device ->
        [touch] tap the 2 itself.
        [both-buttons] middle-click the 2 itself, or hold Shift and click it.
        [keyboard] move to the 2, and press { $key }.
       *[mouse] click the 2 itself, or middle-click it.
    }
lesson-chording-done = That is a chord. It trusts your flags, so a wrong flag can lose the game.
lesson-chording-advice = { $device ->
        [touch] Tap
        [both-buttons] Middle-click
        [keyboard] Press { $key } on
       *[mouse] Click
    } the 2 itself, with both its flags in place.
lesson-one-one-title = The 1-1 pattern
lesson-one-one-task = The circled 1 has its mine in one of the two tiles of group { $a }. That is the boxed 1's mine too, so its third tile is safe. Open it.
lesson-one-one-done = Look for 1-1 wherever a line of numbers starts at an edge.
lesson-one-two-title = The 1-2 pattern
lesson-one-two-task = The circled 1 allows only one mine in { $a }. The boxed 2 needs two, so its third tile must be a mine. Flag it.
lesson-one-two-then = The 2's other mine is in { $a }, and that is all that the circled 1 needs. Open the 1's third tile.
lesson-one-two-done = Along a wall of hidden tiles, the tile past the 2 is a mine, and the tile past the 1 is safe.
lesson-one-two-one-title = The 1-2-1 pattern
lesson-one-two-one-task = This is a 1-2 from both sides. { $a } holds one mine at most, so the boxed 2's tile outside { $a } is a mine. The same goes for { $b }. Flag both mines.
lesson-wall-then = Each circled 1 now has its mine. Open the other tiles that they touch.
lesson-one-two-one-done = In 1-2-1, the mines always face the 1s.
lesson-one-two-two-one-title = The 1-2-2-1 pattern
lesson-one-two-two-one-task = Each end is a 1-2. { $a } holds one mine at most, so the nearer boxed 2 has a mine outside { $a }. The same goes for { $b }. Flag both mines.
lesson-one-two-two-one-done = In 1-2-2-1, the mines always face the 2s.
lesson-subtracting-title = Subtracting known mines
lesson-subtracting-task = The boxed 2 touches a flag, so it needs only one more mine. That makes this a 1-1: the circled 1's mine in { $a } is the 2's as well. Open the 2's last tile.
lesson-subtracting-done = This is called reduction. Subtract the mines that you know, and familiar patterns appear.
lesson-counting-title = Counting the mines left
lesson-counting-task = The counter shows one mine left, and both { $a } and { $b } need it. It must be on the tile that they share, so open the other three.
lesson-counting-done = Near the end of a game, the counter is one more clue.
lesson-guessing-title = Guessing well
lesson-guessing-task = In some modes, you have to guess now and then. { $a } has one mine in eight tiles, and { $b } has three in five. Open a tile with the smallest risk.
lesson-guessing-done = One in eight was the smallest risk, however it turned out. The Odds button works this out for you.
lesson-not-the-toss = That tile may yet be worked out.
lesson-chord-too-small = Another number opens more tiles.
lesson-flag-not-needed = That is a mine, but take the flag off.
lesson-toss-title = A 50/50
lesson-toss-task = { $a } has one mine in two tiles, and flagged mines wall it in. No number will ever tell you which tile it is, so open one now.
lesson-toss-done = Nothing could improve those odds. Take a 50/50 early, so that bad luck costs you less time.
lesson-quick-title = Flag and chord in one
lesson-quick-task = Find the mine. { $device ->
        [mouse] The 1.5 click: right-click it and keep that button down, slide to the marked 1, and add a left click.
       *[other] Flag it, and at once chord the marked 1.
    }
lesson-quick-done = Fast players flag a mine only when they can chord at once, and they do both in one movement.
lesson-quick-advice = Flag the mine first, and then chord the marked 1.
lesson-nf-title = No flags
lesson-nf-task = Flags take time, and you do not need them to win. Keep the two mines in your head, and open the safe tiles.
lesson-nf-done = Where a chord would open only a tile or two, it is quicker to open them with no flag.
lesson-nf-advice = Each outer 1 has only one hidden tile, so the inner 1s have their mines.
lesson-fewer-title = Fewer moves
lesson-fewer-task = Several numbers already touch the flag. Find the one that opens six tiles with a single chord.
lesson-fewer-done = Making fewer moves saves more time than moving faster. After a game, your efficiency shows how well you did.
lesson-fewer-advice = The marked 1 touches the most hidden tiles.
lesson-hole-title = The hole
lesson-hole-task = The circled 1 has its mine in { $a }, on one side of the gap or the other. That is the boxed 1's mine too, so open its three other tiles.
lesson-hole-done = After you open one tile in a wall, look for a hole.
lesson-triangle-title = The triangle
lesson-triangle-task = The circled 1 has its mine in one of the three tiles of { $a }. That is the boxed 1's mine too, so open its three other tiles.
lesson-triangle-done = Three shared tiles work just as two do.
lesson-t-title = The T
lesson-t-task = The circled 1s show that { $a } and { $b } each hold one mine. The boxed 2 has one in { $b }, so { $c } holds one at most. The boxed 3 gets two at most from { $a } and { $c }, so flag its last tile.
lesson-t-then = The 3 has the flag and one mine in { $a }, so its third is in { $c }. That gives the 2 both its mines, in { $b } and { $c }. Open its other two tiles.
lesson-t-done = You can subtract a group's mines, just as you subtract a known mine.
lesson-one-three-one-title = The 1-3-1 corner
lesson-one-three-one-task = The circled 1s allow only one mine in { $a } and one in { $b }. The boxed 3 needs a third, so flag its last tile.
lesson-one-three-one-then = The 3's other two mines are in { $a } and { $b }, so each circled 1 has its mine. Open the other tiles that they touch.
lesson-one-three-one-done = In a 1-3-1 corner, the corner is a mine and both ends are safe.
lesson-two-two-two-title = The 2-2-2 corner
lesson-two-two-two-task = Each circled 2 has at least one mine in its group, { $a } or { $b }. The boxed 2 allows no more than that, so each circled 2's third tile is a mine. Flag both.
lesson-two-two-two-then = { $a } and { $b } give the boxed 2 both its mines, so open its last tile.
lesson-two-two-two-done = In a 2-2-2 corner, the corner is safe and both ends are mines.
lesson-pincer-title = The pincer
lesson-pincer-task = The circled 1s show that { $a } and { $b } each hold one mine. That gives the boxed 2 both its mines, so open its last tile.
lesson-pincer-done = Two numbers can account for all the mines of the number between them.
lesson-chain-title = A chain
lesson-chain-task = Go from number to number. The circled 1 has its mine in { $a }, so the circled 2 has its second in { $b }. That is the boxed 1's mine too, so open its other two tiles.
lesson-chain-done = When no pattern fits, take what one number tells you on to the next.

## Patterns and puzzles

pattern-one-number = One number
pattern-wall = The { $numbers } pattern
pattern-hole = The hole
pattern-triangle = The triangle
pattern-t = The T
pattern-reduction = Reduction
pattern-corner = The { $numbers } corner
pattern-pincer = The pincer
pattern-mine-count = The mine count
pattern-chain = A chain
puzzle-none = no puzzle was found for the pattern { $pattern }

## The map of levels

levels = Levels
level-map-cleared = { $done } of { $count } cleared
level-map-perfect = { $count } perfect
level-map-play = Play { $level }
level-map-continue = Continue { $level }
level-map-all-cleared = You have cleared every level.
level-map-loading = Loading the levels…
level-map-empty = No levels were found.
level-map-world = World { $number }
level-map-own = Your own levels
level-map-own-idea = These come from your own files.
level-map-problem = Cannot be played
level-map-needs-guess = Needs a guess
level-map-guess-key = Logic gets no further than this. Each marked tile could be a mine, or could be safe.
level-map-half-done = Half done
world-first-steps = First steps
world-first-steps-idea = Open only the tiles that you can prove are safe.
world-shapes = Shapes
world-shapes-idea = A number beside a hole has fewer tiles to count.
world-silence = Silence
world-silence-idea = Some safe tiles show no number.
world-counting = Counting
world-counting-idea = The number of mines left is a clue too.
world-honeycomb = Honeycomb
world-honeycomb-idea = Each tile touches six others.
world-no-edges = No edges
world-no-edges-idea = Opposite sides of the board are joined.
world-mixtures = Mixtures
world-mixtures-idea = These levels combine the ideas that you have learned.
world-summit = The summit
world-summit-idea = These are the hardest levels of all.

## The pattern book

book-one-number = A number that has all its mines makes its other tiles safe, and one with just enough tiles makes them all mines.
book-1-1 = If a 1 has only two tiles, and the next 1 touches both, they share a mine. The second 1's other tiles are safe.
book-1-2 = Along a wall, the tile beyond the 2 is a mine, and the tile beyond the 1 is safe.
book-1-2-1 = Along a wall, the mines face the two 1s, and the rest is safe.
book-1-2-2-1 = Along a wall, the mines face the two 2s, and the rest is safe.
book-hole = A 1 in a gap shares its mine with the 1 behind it, so the three tiles past the gap are safe.
book-triangle = Two numbers share three tiles. If those must hold all the mines of one number, its other tiles are safe.
book-t = Each 1 accounts for one mine: one of the 3's, and one of the 2's. Subtract those, and the 3 and the 2 work as a 1-2.
book-reduction = Subtract the known mines from each number, and a wall pattern appears: here 2-3-2 is 1-2-1.
book-corner-1-3-1 = Around a corner, 1-3-1 has a mine in the corner, and both ends are safe.
book-corner-2-2-2 = Around a corner, 2-2-2 has a safe corner, and a mine at each end.
book-pincer = A 2 shares one mine with the 1 on each side of it, so its other tiles are safe.
book-mine-count = Near the end, the counter is a clue: here one mine is left, and both 1s need it.
book-chain = One number tells you about a group of tiles. That tells the next number about another group, and so on, until a tile is certain.

## The trainer

train = Train
train-note = Lessons, puzzles and your weak spots
train-leave = Leave
path = All stages
path-note = From the first click to Expert and beyond
path-open = Nothing is locked. To skip one of the first four stages, solve its puzzles, or win its game without help.
path-from-wins = Your wins show that you know the earlier stages.
path-up-next = Up next
path-done = You have passed every stage
path-ready = Ready for more? Train has your next stage.
stage-of = Stage { $number } of { $count }
stage-basics = One number at a time
stage-walls = Two numbers together
stage-subtracting = Subtracting, holes and triangles
stage-several = Many numbers at once
stage-guessing = Guessing
stage-speed = Speed
task-puzzles = Puzzles: { $name } ({ $solved }/{ $count })
task-win = Win: { $board }
task-win-no-flags = Win with no flags: { $board }
puzzles = Puzzles
puzzles-note = Picked near your rating
drill = Drill
drill-it = Drill it
drill-solved = { $solved } of { $count } solved
drill-over = Finished
drill-progress = { $done }/{ $count } · { $solved } solved
rush-misses = Missed: { $names }
try-misses = Try the misses
rush = Rush
rush-note = Three minutes or three mistakes
rush-standing = Score { $score } · { $left ->
        [one] { $left } life
       *[other] { $left } lives
    }
rush-out-of-time = Time is up
rush-out-of-mistakes = Three mistakes
rush-result = Score { $score } · Best { $best }
time-left = time left
rating = rating
best-rush = best rush
weakest = Your weakest
weakest-unknown = Play a few games or puzzles, and your weakest pattern will show here.
studying-games = Looking through your games: { $count } to go.
lesson-in-list = { $number }. { $title }
lesson-link = Lesson: { $name }
take-lesson = Lesson
loss-avoidable-short = It could have been avoided: that was a guess.
way-forward = { $verdict } The numbers showed a safe tile: { $name }.
way-forward-one-number = { $verdict } Elsewhere, a number already had all its mines, so its other tiles were safe.
pattern-book = Patterns
pattern-book-note = Learn, drill or play each one
play-with-pattern = Play a board with this
board-needs = { $name } comes up on this board.
board-needs-one-number = You can clear this board one number at a time.
board-needed-here = { $name } was needed at the outlined tiles.
pattern-unseen = Not met yet
pattern-missed = Missed { $missed } of { $seen }
tally-seen = came up
tally-missed = missed
tally-time = to find
key-safe = safe
key-mine = mine
key-known = known mine
key-undecided = undecided
puzzle-task = { $count ->
        [one] One tile is certain to be safe. Open it.
       *[other] { $count } tiles are certain to be safe. Open them all.
    }
puzzle-more = Right. { $left } more to go.
puzzle-solved = Solved.
puzzle-refuted = That tile could be a mine. The mines shown here fit every number.
puzzle-mine = The numbers show that this tile must be a mine.
puzzle-unproved = Nothing shows that this tile is safe.
puzzle-rated = Rated { $rating }
puzzle-latest = Last: { $answer }
puzzle-missed = missed
help-costs-rating = Using Hint or Odds counts as a miss, and costs rating.
help-is-a-miss = Using Hint or Odds counts as a miss.
costs-rating = Counts as a miss, and costs rating
costs-a-miss = Counts as a miss
copying-a-puzzle = Copying this puzzle
puzzle-next = Next
puzzle-not-made = No puzzle could be made. Please try again.
puzzle-own = From your game
puzzle-own-task = This is the board before your last move. Open a tile that is certain to be safe.
try-again = Try again
say-ticked = safe, ticked
say-layout = Its mines nearby: { $places }.

## Playing a level

level-numbered = Level { $number }
level-shared = Shared level
level-rule = Open only tiles that you can prove are safe.
level-perfect-how = Perfect means no mistake and no hint.
level-note-silent = A tile with dots is safe, but gives no clue.
level-note-wrapping = The edges join. Faded tiles are copies.
costs-perfect = The level will not be perfect
level-mistakes = Mistakes
level-mistake = Mistake
level-refused = The numbers do not prove that tile safe, so it stays closed.
mark-cleared = Cleared
mark-perfect = Perfect
level-flawless = No mistakes, no hints
level-mistake-count = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
level-hint-count = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
level-start-over-warning = Give up your progress in this level?
level-share-note = A friend gets this level from its start, without your moves.
level-unplayable = This level cannot be played: { $cause }
level-not-found = This level could not be found: { $level }

## The help screen

help = Help
help-goal = The other tiles around the 1 are then safe. { $device ->
        [touch] Tap
        [keyboard] Press { $key } on
        [both-buttons] Middle-click
       *[mouse] Click
    } the 1 to open them all, which is called a chord. Open every safe tile to win.
help-numbers = A number counts the mines that touch it.
help-flags = This 1 touches only one hidden tile, so that is the mine. Flag it.
help-other-boards = Other boards
help-hexagons = A hexagon touches six tiles.
help-wrapping = On a board that wraps, opposite sides are joined, so this 1 touches the mine. The faded tiles are copies of the far side.
help-wrapping-hexagons = Hexagons can wrap too.
help-holes = A hole is a place with no tile. It never holds a mine.
help-silent = A silent tile is safe, but shows no number. There may still be mines beside it.
help-neighbours = To see which tiles a number touches on these boards, point at it, or move the cursor to it.
help-neighbours-touch = To see which tiles a number touches on these boards, hold a finger on it.
help-ranked = Hints, odds, undo and automatic help make a game unranked. It counts as played, but sets no best time.
help-mouse = Mouse
help-left = Left click
help-left-does = Open a tile, or the tiles around a number
help-flags-or-chords = Flag a tile, or open the tiles around a number
help-only-opens = Open a tile
help-right = Right click
help-right-on-mac = Right click, or Ctrl and click
help-right-does = Place or remove a flag
help-chord = Middle click, both buttons, or Shift and click
help-chord-does = Chord: open the tiles around a number that has all its flags
help-wheel = { $key } and wheel, or pinch
help-wheel-only = { $key } and wheel
help-wheel-does = Zoom. On a large board, the wheel alone does it
help-drag = { $key } and drag, or two fingers
help-drag-does = Move the board. The scroll bars and the minimap do that too
help-touch = Touch
help-tap = Tap
help-hold = Press and hold
help-swap = Flag button
help-swap-does = Swap what a tap and a long press do
help-pinch = Drag, pinch
help-pinch-does = Move and zoom the board
help-keys = Keyboard
help-arrows = Move the cursor
help-jump-across = Go to the first or the last column
help-jump-down = Go to the first or the last row
help-roll = With Shift, move a wrapping board round. Dragging it does the same.
help-space = Open a tile, or the tiles around a number, at the cursor or under the pointer
help-levels = New Beginner, Intermediate, Expert or Evil game
help-undo = Undo, or bring back the game that you left
help-full-screen = Full screen
help-read = Have a screen reader read the tiles around the cursor
help-jump = Jump to the nearest unfinished part
help-pause = Pause or continue
help-zoom = Zoom in, out, and to fit
help-tab = Move between buttons
help-page = Scroll a screen like this one
help-escape = Open the menu, or go back
help-figures = Figures
help-bbbv = The fewest clicks that clear the board with no flags
help-ioe = The 3BV that you cleared, divided by your clicks. Higher is better
help-zini = About the fewest clicks that clear it with flags and chords
help-nf = No flag was placed

## For screen readers

say-board = { $reading ->
        [taken] Minesweeper board. Arrows move, { $open } opens, { $flag } flags, Tab reaches the buttons.
       *[free] Minesweeper board. Arrows move, { $open } opens, { $flag } flags, R reads around, Tab reaches the buttons.
    }
say-new-board = New board: { $board }
say-cell = { $place }: { $content }
say-odds = { $content }, { $risk }
say-opened = Opened { $count } { $count ->
        [one] tile
       *[other] tiles
    }
say-mines-left = { $count } { $count ->
        [one] mine
       *[other] mines
    } left
say-undone = Undone
say-on = on
say-off = off
say-hidden = hidden
say-beyond = the board goes on here
say-supposed-mine = pencilled as a mine
say-supposed-safe = pencilled as safe
say-has-left = needs { $count } more
say-broken = cannot be right
say-doubtful = { $content }, perhaps misread
say-flag = flagged
say-silent = silent
say-hole = hole
say-question = question mark
say-mine = mine
say-exploded = exploded mine
say-wrong_flag = wrong flag
say-up-left = up left
say-up = up
say-up-right = up right
say-left = left
say-right = right
say-down-left = down left
say-down = down
say-down-right = down right

## Files

file-error = { $file }: { $cause }
file-line = line { $line }: { $cause }
file-not-utf8 = it is not saved as UTF-8. Save it again with that encoding
file-not-found = there is no such file or folder
file-is-folder = this is a folder, not a file
file-denied = permission was denied
file-disk-full = the storage is full
file-too-large = the file is over the limit of 64 MB
file-no-safe-cell = a board needs at least one safe tile
file-too-many-boards = the boards in this file have over 64 million tiles in all
text-no-board = no board was found: expected rows of . and *, a header such as 9x9x10, a share code or a link
text-bad-header = a header is WIDTHxHEIGHTxMINES, such as 9x9x10
text-bad-symbol = tile { $cell } is “{ $symbol }”, but this board takes only { $allowed }
text-odd-symbol = tile { $cell } is “{ $symbol }”, which does not go with the board's other symbols
text-two-meanings = “{ $symbol }” could mean two things here: write H for a hidden tile, F for a flag and 0 for a blank
text-no-meaning = no meaning of the symbols fits the numbers: write H for a hidden tile, F for a flag and 0 for a blank
text-bad-cut = after “cut:” come any of left, top, right and bottom, with commas between
text-bad-kind = write “tiling: hex” or “tiling: square”, and “wrap: yes” or “wrap: no”, each on a line of its own
text-kinds-differ = this line does not agree with the board: give “tiling:” and “wrap:” once each, above its rows
text-cut-not-square = only a board of squares that does not wrap can have cut sides
text-holes-or-fence = these tildes may be holes or a code fence: put a header such as 9x9x10 above the board, and use ``` for any fence
text-silent-not-safe = { $cell } is listed as silent, but it is a mine, a hole or off the board
text-bad-total = give the mine total as one number, as in “mines: 10”, and count the flagged mines in it
text-totals-differ = this line gives a mine total of { $given }, but the board's is { $known }
text-setting-late = no board follows this line: put it above the board that it describes
text-frame-or-tiles = the border of # may be a frame or hidden tiles: remove it, or write H for each hidden tile
text-bad-json = this is not a whole line of our JSON ({ $cause })
text-row-width = this row has { $found } { $found ->
        [one] tile
       *[other] tiles
    }, but the board is { $expected } wide
text-row-count = the header promises { $expected } rows, but { $found } follow
text-extra-row = this row is one more than the header promised
text-mine-count = the header promises { $expected } mines, but the rows hold { $found }
text-two-starts = only one tile may be marked S
text-too-large = a board has at most 1000 tiles a side
text-one-or-several = these rows may be one board or several: put a header such as 9x9x10 above each
text-may-be-row = this line may hold a row: put the row on a line of its own, or begin the line with # if it holds none
text-rule-or-row = this may be a row of mines or a rule: remove it, or put a header such as 9x9x10 above the board
text-bullet-or-mine = the star that begins each row may be a bullet or a mine: remove it, or the space after it
text-rows-joined = this may be one row or several: put each on a line of its own, or a header such as 9x9x10 before them
text-wrong-number = tile { $cell } is “{ $symbol }”, but the mines around it number { $count }
text-too-many-lines = 100,000 lines have passed without a header such as 9x9x10
level-file-symbol = tile { $cell } is “{ $symbol }”, but a level takes only * . o q Q and ~. Begin a line of words with #
level-file-setting = a level takes only “tiling:” and “wrap:” lines
level-file-second = a second level begins here: give each level a file of its own
level-file-too-large = a level is at most { $most } by { $most } tiles
level-file-no-heading = { $cause }. If this is a level, put the line “minesweeper level 1” above it
level-file-no-rows = the level has no rows of tiles
level-file-none-open = no tile is open at the start: write o for at least one safe tile
level-file-all-open = every safe tile is open at the start, so there is nothing to play
level-file-open-not-safe = { $cell } is listed as open, but it is a mine, a hole or off the board
level-file-not-a-level = this is not a level
level-file-guess = it needs a guess: once logic has run out, { $cell } may be a mine or safe
level-file-tangled = it is too hard to check: the solver gave up near { $cell }
level-file-broken = { $file } cannot be played ({ $cause }).
board-version = .board version { $version } is not known
board-no-section = the rows of a .board must follow a [real] or a [view] line
board-section-twice = this section is given twice
board-sections-differ = [view] and [real] disagree at { $cell }
link-damaged = the link’s b or m is mistyped
link-length = the link has { $found } digits after m=, but a { $size } board needs { $expected }
link-bad-option = The link's “{ $name }={ $value }” was not understood, so the default is used.

## Replay files and share codes

part-header = header
part-mines = list of mines
part-events = list of events
binary-cut-short = the file is cut short or damaged in its { $part }
binary-signature = this does not begin as an { $format } file does
binary-version = { $format } version { $version } is not known
binary-level = the level { $level } is not known
binary-mine-outside = a mine lies outside the { $size } board
binary-mine-twice = the mine at { $cell } is listed twice
binary-trailing = { $count } { $count ->
        [one] byte follows
       *[other] bytes follow
    } the last mine
binary-cell-size = the tile size must be from 1 to 255
binary-unknown-event = the event code { $code } is not known
binary-too-many-events = the replay has more than four million events
binary-no-events = the replay has no moves
field-missing = there is no “{ $key }:” line
field-not-a-number = { $key } must be a whole number
rawvf-bad-event = a mouse event is written like 0.11 lc (5 9)
set-replay = replay { $number }: { $cause }
set-empty = the set holds no replay
file-newer = a newer version of the game wrote this file
file-damaged = the file is damaged or cut short
write-over-input = this is the file being converted: choose another name
write-over-backup = this is a backup, which is never replaced by a board: choose another name
write-unknown = the extension must be evf, msr, mbf, abf, board, txt or mine
write-too-large = { $format } holds at most 255 tiles a side, and this board is { $size }: use txt or msr
write-not-plain = { $format } cannot hold hexagons, wrapping, holes or silent tiles: use txt or msr
write-undo = EVF cannot hold a game in which a move was undone: use msr
write-needs-replay = this format holds a replay, and there are no moves here
write-needs-mines = this format holds mines, and a position does not say where they are
write-needs-position = this format holds opened numbers, and a layout has none
write-needs-whole = this format needs a whole board and its mine total; txt takes any position
code-none = no share code was found: one begins with ms1-, ms2- or ms3-
code-newer = this share code needs a newer version of the game
code-damaged = this share code is incomplete or mistyped
code-too-large = A board of over 10,000 tiles is too large for a code. Save it as a file.

## Keeping data

store-not-saved = Not saved: { $cause }. You can keep playing.
not-saved = Not saved
not-saved-note = See why, and export a copy
not-saved-advice = The game keeps trying to save. If you quit now, you lose what is not saved. Free some space, or export everything to another disk.
all-saved = Everything is saved now.
quit = Quit
quit-anyway = Quit anyway
quit-unsaved = Some data is not saved. Export it from the window, or ask again to quit anyway.
graphics-failed = The game had to close, because the graphics card or its driver stopped working. Start it again to carry on from where it was last saved.
store-no-slot = no save slot is free
store-damaged = { $file } was damaged. What could be read is kept, and the original is now { $kept }.
store-damaged-in-part = { $file } is damaged, and only part of it could be read.
store-bad-setting = { $file }, { $cause }. What could be read is kept, and the original is now { $kept }.
store-newer = { $file } is from a newer version of the game, and is left as it is.
store-no-replay = This game's replay is missing.
backup-no-data = { $folder } holds no data to export, so nothing was written
write-inside-data = this is one of the game’s own places inside the data folder: choose somewhere else
backup-line-ends = this backup was saved again with the line endings of an old Mac: use the file as Export wrote it
backup-not-one = this is not a file that Export wrote
imported = Imported { $count } new { $count ->
        [one] game
       *[other] games
    }.
store-out-of-step = these moves do not follow on from the saved game
backup-cut = The backup is cut short: any games that ended after { $time } are missing. The rest was imported.
backup-cut-early = The backup is cut short before its first finished game, so all of those are missing.
backup-lines-damaged = { $count ->
    [one] Line { $line } of the backup is damaged, so the game or the settings on it are missing.
   *[other] { $count } lines of the backup are damaged, from line { $line } on, so the games or settings on them are missing.
} The rest was imported.
backup-crowded-out = { $count ->
        [one] One unfinished game was
       *[other] { $count } unfinished games were
    } not kept. There is room only for the 10 latest, and the 20 that you played the most.
imported-unfinished = { $count ->
    [one] One unfinished game is
   *[other] { $count } unfinished games are
} ready to continue.
imported-levels = { $count ->
    [one] Progress in one level was
   *[other] Progress in { $count } levels was
} added.
imported-themes = { $count ->
    [one] One theme was
   *[other] { $count } themes were
    } added.
imported-without-theme = The backup does not hold its theme “{ $name }”, so your theme stays as it is.

# The worked example in docs/adding-a-feature.md. No player sees these, so they need no translation.
example-count-safe-tiles = Count the safe tiles
example-safe-tiles-left = { $count ->
    [one] One safe tile is left.
   *[other] { $count } safe tiles are left.
}
