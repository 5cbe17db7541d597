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
back = Back
job-failed = The game hit a fault, and could not finish that: { $cause }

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
menu-play = Play
menu-learn = Learn
menu-more = More
left-games-all = All { $count } unfinished games
progress-made = { $share } open
won = You cleared the board!
lost = You hit a mine.
play-again = Play again
advice-first-click = Open any tile. The first one is always safe.
advice-marked-start = Start from the marked tile.
advice-return = { $advice } Undo brings back your last game.
advice-mouse = A number counts the mines around it. Right-click to flag one.
advice-keyboard = A number counts the mines around it. Space opens, and F flags.
advice-paused = The clock is stopped, and the game is saved.
advice-touch = Tap to open. Press and hold to flag.
advice-touch-swapped = Tap to flag. Press and hold to open.
tap-flags = Tap to flag
scroll-bar = Scroll bar
minimap = Minimap
no-edge = There is no unfinished edge.
dealing = Looking for a board that needs no guess…
play-fair = Play it in Fair mode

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
custom = Custom size
start-level = Start { $level }
no-best-yet = No best time
width = Width
height = Height
mines = Mines
start = Start
cannot-start = Cannot start: { $cause }.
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
logic-only-no-guess = Only no-guess boards have a grade.
strict = Strict
strict-switch = Strict: a needless guess always loses
spec-side = a board cannot be { $size }, as each side must be from 1 to 1000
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
# The name of this language, in itself and in English.
language-name = English
language-name-in-english = English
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
sprite-too-large = it is over { $max } pixels a side
sound-not-wav = it is not a whole mono or stereo WAV file of at most ten seconds
palette-bad-colour = “{ $value }” is not a colour such as #3652c9
translation-broken = this is not Fluent syntax
theme-unknown = there is no theme called “{ $name }”: choose from { $known }
no-chinese-font = No installed font has Chinese characters, so the game is in English. Install one, such as Noto Sans CJK.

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
advice-odds = Tiles beside numbers show their chance of a mine.
advice-odds-others = { $lead } All others: { $chance }.
advice-estimate = These odds are estimates: the position is too tangled to count exactly.
advice-study = This position can be studied, but not played: its mines are unknown.
loss-avoidable = It could have been avoided: another tile was provably safe.
loss-proved-mine = It could have been avoided: the numbers proved that tile to be a mine.
loss-wrong-flag = It could have been avoided: a wrong flag let that chord open a mine.
loss-missed-start = The marked tile was the safe place to start.
loss-certain-mine = No tile was safe, but that one was certain to be a mine.
loss-unlucky = Bad luck: no tile was safe, and your { $taken } risk was the lowest.
loss-risky = No tile was safe. You took a { $taken } risk; the lowest was { $best }.
loss-estimate = No safe tile was found. You took a risk of about { $taken }.
watch-solver = Watch the solver play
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

## Replays and review

review-first = The first click.
review-safe = Provably safe.
review-forced = A forced guess: { $risk } risk, where the lowest was { $best }.
review-needless = A needless guess: { $risk } risk, with a safe tile on offer.
review-certain-mine = A slip: the numbers proved this tile to be a mine.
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
review-note = Each guess, and the longest pauses for thought. Choose one to see the position and the reasoning.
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

## Statistics

statistics = Statistics
figures = 3BV { $bbbv } · 3BV/s { $speed } · { $clicks } { $clicks ->
        [one] click
       *[other] clicks
    } · IOE { $ioe }
personal-best = A new personal best!
daily = Daily board
daily-streak = { $days }-day streak
result-won = Won
result-lost = Lost
result-details = This game's figures
result-off-old-best = off old best
result-behind-best = behind best
result-rank = rank
result-progress = progress
result-pace = at this pace
result-clicks = open · flag · chord
efficiency = efficiency
clicks-all = clicks
clicks-open = to open
clicks-flag = to flag
clicks-chord = to chord
rank = #{ $rank }
rank-of = #{ $rank } of { $count }
no-games = Finish a game, and its time and replay will be kept here.
played = Played
win-rate = Win rate
streak = Streak
longest-streak = Longest
stats-harder = Ordinary boards
stats-easy = Easy logic
averages = Average winning time
last-wins = last { $count }
winning-times = Winning times, first to latest
winning-speeds = 3BV/s, first to latest
best-times = Best times
best-speed = Best 3BV/s
best-no-flag = Best with no flags
no-best-time = Win on a new board without help to set one.
all-games = Every game
page = Page { $page } of { $pages }
previous-page = Previous page
next-page = Next page
newer = Newer games
older = Older games
previous-board = Previous size or mode
next-board = Next size or mode

## Sharing

share = Share
share-and-files = Share and files
share-board = Share this board
share-note = A code or a link gives a friend the same mines and the same first tile.
share-note-unlaid = The mines are laid at your first click. After that, there is a board to share.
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
save-evf = Replay (EVF)
save-evf-note = For other Minesweeper programs
save-msr = Replay (MSR)
save-msr-note = This game's own format, for any size
save-mbf = Board (MBF)
save-mbf-note = The mines, for Arbiter and others
save-board = Board (.board)
save-board-note = The mines, for Metasweeper
save-txt = Board (text)
save-txt-note = The mines, as dots and stars
save-mine = Position (.mine)
save-mine-note = What you see now, for a solver
saved-as = Saved as { $file }
open = Open
open-file = Open a file…
paste-code = Paste a board or position
paste-refused = That text cannot be opened: { $cause }
choose-one = Choose one of { $count }
kind-board = A board to play
kind-position = A position to study
open-note = Codes, links, boards, positions and replays (EVF, EVFS, AVF, RMV, MVF, RAWVF). You can also drop a file on the window.
no-file-dialog = This desktop has no file dialog. Drop the file on the window instead.
file-too-large-for-browser = this is too large for a browser: open it in the desktop game
your-data = Your data
export = Export everything…
import = Import…
your-data-note = One file with your settings and all your games, to move between computers or to the web.

## Lessons

lessons = Lessons
lessons-offer = New here? Try the lessons
lessons-decline = No, thanks
lessons-leave = Leave
lessons-finish = Play a game
lesson-title = { $number }/{ $count } · { $title }
lesson-again = Start over
lesson-skip = Skip
lesson-next = Next lesson
lesson-finished = Done
lesson-done = Well done. { $moral }
lesson-mistake = { $why } { $advice }
lesson-mine = The numbers prove that tile to be a mine.
lesson-guessed = That was a guess, with a { $risk } chance of a mine.
lesson-risky = That tile had a { $risk } chance of a mine.
lesson-not-a-chord = That was not the chord.
lesson-flag-on-safe = That flag is on a tile that must be safe: take it off.
lesson-flag-unproved = Nothing proves that tile to be a mine: take the flag off.
lesson-bad-board = its rows must be of one length, and hold only . * o O F ? !

## The help screen

help = Help
help-goal = The other tiles around the 1 are then safe: click it to open them. Open every safe tile to win.
help-numbers = A number counts the mines that touch it.
help-flags = This 1 touches only one hidden tile, so that is the mine. Flag it.
help-ranked = Hints, odds, undo and automatic help make a game unranked: it counts, but sets no best time.
help-mouse = Mouse
help-left = Left click
help-left-does = Open a tile, or chord on a number
help-right = Right click
help-right-does = Place or remove a flag
help-chord = Both, middle, or Shift and left
help-chord-does = Chord
help-wheel = Ctrl and wheel, or pinch
help-wheel-does = Zoom. On a large board, the wheel alone does it
help-drag = Ctrl and drag, or two fingers
help-drag-does = Pan, as the scroll bars and the minimap also do
help-touch = Touch
help-tap = Tap
help-hold = Press and hold
help-swap = Flag button
help-swap-does = Swap those two
help-pinch = Drag, pinch
help-pinch-does = Pan and zoom
help-keys = Keyboard
help-arrows = Move the cursor
help-space = Open or chord, at the cursor or under the pointer
help-levels = New Beginner, Intermediate or Expert game
help-undo = Undo, or bring back the game that you left
help-full-screen = Full screen
help-read = Have a screen reader read the tiles around the cursor
help-jump = Jump to the nearest unfinished edge
help-pause = Pause or continue
help-zoom = Zoom in, out, and to fit
help-tab = Move between buttons
help-page = Scroll a screen like this one
help-escape = Open the menu, or go back
help-figures = Figures
help-bbbv = The fewest left clicks that clear the board
help-ioe = 3BV solved for each click made
help-zini = About the fewest clicks that clear it with flags and chords
help-nf = No flag was placed

## For screen readers

say-board = Minesweeper board. Arrows move, Space opens, F flags, R reads around, Tab reaches the buttons.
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
say-flag = flagged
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
