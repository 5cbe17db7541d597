## General

title = Minesweeper
verbatim = { $text }
pair = { $first } · { $second }
percent = { $value }%
seconds = { $seconds } s
milliseconds = { $value } ms
named-value = { $what }: { $value }
less = { $what }: less
more = { $what }: more
close = Close
cancel = Cancel

## Around the board

mines-total = of { $count } { $count ->
        [one] mine
       *[other] mines
    }
time = time
unranked = unranked
new-game = New game
pause = Pause
continue = Continue
paused = Paused
menu = Menu
won = You cleared the board!
lost = You hit a mine.
play-again = Play again
advice-first-click = Open any tile. The first one is always safe.
advice-marked-start = Start from the marked tile.
advice-mouse = A number counts the mines around it. Right-click to flag one.
advice-touch = Tap to open. Press and hold to flag.
advice-touch-swapped = Tap to flag. Press and hold to open.
tap-flags = Tap to flag
scroll-bar = Scroll bar
minimap = Minimap
dealing = Looking for a board that needs no guess…

## Choosing a board

choose-board = Choose a board
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-dense = Dense
board-shape = { $width }×{ $height }, { $mines } { $mines ->
        [one] mine
       *[other] mines
    }
width = Width
height = Height
mines = Mines
start = Start
mode = Mode
mode-no-guess = No guess
mode-opening = Opening
mode-classic = Classic
mode-given = Given board
mode-no-guess-note = Logic alone clears the board, wherever you start.
mode-opening-note = The first click opens an area. You may have to guess later.
mode-classic-note = Only the first click is sure to be safe.
logic = Logic needed
logic-any = Any
logic-easy = Easy
logic-medium = Medium
logic-hard = Hard
logic-any-note = Whatever the board happens to need.
logic-easy-note = One number at a time is always enough.
logic-medium-note = Somewhere you will need two numbers together.
logic-hard-note = Somewhere you will need three or more, or the mine count.
spec-side = a board cannot be { $size }: each side must be from 1 to 1000
spec-no-mines = a board needs at least one mine
spec-no-room = this board has no room for a mine beside the first click
spec-too-many = this board holds at most { $max } { $max ->
        [one] mine
       *[other] mines
    } in this mode
spec-logic = a grade of logic applies only to no-guess mode
spec-start = the first cell is off the board

## Settings

settings = Settings
settings-note = Theme, language, sound
follow-system = System
theme = Theme
theme-default = Light
theme-dark = Dark
theme-high-contrast = High contrast
theme-classic = Classic
theme-teal = Teal
language = Language
language-en = English
language-zh-CN = 简体中文
language-zh-CN-in-english = Chinese
settings-play = Playing
left-click-chords = Left-click a number to chord
question-marks = Question marks
auto-flag = Flag obvious mines for me (unranked)
long-press = Long press
settings-comfort = Display and sound
ui-scale = UI scale
reduced-motion = Reduce motion
sound = Sound
volume = Volume

## Assets

assets-failed = The game could not load its sprites and texts. Please reinstall it, or reload the page.
asset-broken = { $file } cannot be used ({ $cause }), so the default is used instead.
sprite-not-png = it is not a whole PNG image
sprite-not-square = it is { $width }×{ $height }, and must be square
sprite-too-large = it is over { $max } pixels a side
palette-bad-colour = “{ $value }” is not a colour such as #3652c9
translation-broken = this is not Fluent syntax
theme-unknown = there is no theme called “{ $name }”: choose from { $known }
no-chinese-font = No installed font has Chinese characters, so the game is in English. Install one, such as Noto Sans CJK.

## Files

file-error = { $file }: { $cause }
file-line = line { $line }: { $cause }
file-not-found = there is no such file or folder
file-is-folder = this is a folder, not a file
file-denied = permission was denied
file-disk-full = the storage is full
file-too-large = the file is over the limit of 64 MB
file-no-safe-cell = a board needs at least one safe cell
text-no-board = no board was found: expected rows of . and *, or a header such as 9x9x10
text-needs-header = a position needs a header above it, such as 9x9x10, to give the mine total
text-bad-header = a header is WIDTHxHEIGHTxMINES, such as 9x9x10
text-bad-symbol = cell { $cell } is “{ $symbol }”, but this board takes only { $allowed }
text-row-width = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but the board is { $expected } wide
text-row-count = the header promises { $expected } rows, but { $found } follow
text-extra-row = this row is one more than the header promised
text-mine-count = the header promises { $expected } mines, but the rows hold { $found }
text-too-few-hidden = the header promises { $mines } mines, but only { $hidden } cells are hidden
text-two-starts = only one cell may be marked S
text-too-large = a board has at most 1000 cells a side
text-one-or-several = blank lines split these rows, so they may be one board or several: put a header such as 9x9x10 above each
link-bad-option = The link's “{ $name }={ $value }” was not understood, so the default is used.

## Reasoning

step-full =
    { $number ->
        [1] This 1 touches only one hidden tile, so it is a mine.
        [2] This 2 touches only two hidden tiles, so both are mines.
       *[other] This { $number } touches only { $number } hidden tiles, so all are mines.
    }
step-satisfied =
    { $number ->
        [0] This blank tile has no mine around it
        [1] This 1 already touches a mine
        [2] This 2 already touches two mines
       *[other] This { $number } already touches { $number } mines
    }, so its other hidden { $safe ->
        [one] tile is
       *[other] tiles are
    } safe.
step-number = the { $number }
step-other-number = the other { $number }
step-subset = The { $a } must have its { $shared ->
        [one] mine
       *[other] mines
    } in the tiles that it shares with { $b }, which then has all it needs. So its other { $safe ->
        [one] tile is
       *[other] tiles are
    } safe.
step-overflow = Because of { $b }, only { $shared } of the { $a }'s mines can be in the tiles that they share. So the { $a }'s other { $mines ->
        [one] tile is a mine
       *[other] tiles are mines
    }.
step-overlap = The { $a } must put at least { $shared } { $shared ->
        [one] mine
       *[other] mines
    } in the tiles that it shares with { $b }, which then has all it needs. So its other { $safe ->
        [one] tile is
       *[other] tiles are
    } safe.
step-pattern = The { $name } pattern. { $reasoning }
step-many = Suppose that this tile were a mine: these { $clues } numbers could then not all be right. So it is safe.
step-all-found = { $total ->
        [one] The only mine is
       *[other] All { $total } mines are
    } accounted for, so every other tile is safe.
step-mine-count = Count the mines: { $left } { $left ->
        [one] is
       *[other] are
    } still to be found. With one on this tile, the rest could not fit { $clues ->
        [one] this number
       *[other] these numbers
    }. So it is safe.
conflict-numbers = { $count ->
        [one] the number at { $cells } cannot be right
       *[other] the numbers at { $cells } cannot all be right
    }
conflict-total = the numbers cannot be right with { $mines } { $mines ->
        [one] mine
       *[other] mines
    } in all
no-guess-not-found = no board that needs no guess was found with this many mines: try fewer, or another first tile
no-guess-grade-not-found = no board that needs exactly this grade of logic was found: try another grade or mine count

## Help from the solver

hint = Hint
odds = Odds
undo = Undo
retry = Retry
show-me = Show me
thinking = Thinking…
hint-look = Look at the marked { $count ->
        [one] number
       *[other] numbers
    }. A safe tile follows from { $count ->
        [one] it
       *[other] them
    }.
hint-look-count = Count how many mines are left. A safe tile follows from that.
hint-wrong-flags = { $look } The crossed { $count ->
        [one] flag is
       *[other] flags are
    } wrong.
hint-known-mines = Each of these { $count } tiles is a mine, as the numbers beside it show.
hint-guess = No tile is certain to be safe. The marked one is the best guess, with a { $chance } chance of a mine.
hint-guess-estimate = This is too tangled to count exactly. The marked tile looks best, with about a { $chance } chance of a mine.
hint-safe-long-proof = The marked tile is safe, but the proof is too long to show.
hint-only-mines = Only mines are left.
hint-why = Show me why
hint-next = Next ({ $step } of { $steps })
hint-open = Open it
advice-odds = Each hidden tile shows its chance of a mine.
advice-estimate = These odds are estimates: the position is too tangled to count exactly.
advice-study = This position can be studied, but not played: its mines are unknown.
loss-avoidable = It could have been avoided: another tile was provably safe.
loss-certain-mine = No tile was safe, but that one was certain to be a mine.
loss-unlucky = Bad luck: no tile was safe, and your { $taken } risk was the lowest.
loss-risky = No tile was safe. You took a { $taken } risk; the lowest was { $best }.
loss-estimate = No safe tile was found. You took a risk of about { $taken }.
watch-solver = Watch the solver play
solver-playing = The solver is playing. It sees only what you see.
solver-stop = Take over
speed = Speed
moves-a-second = { $count } { $count ->
        [one] move
       *[other] moves
    }/s
place = column { $column }, row { $row }
daily = Daily board
