## Files

file-error = { $file }: { $cause }
file-line = line { $line }: { $cause }
file-not-found = there is no such file or folder
file-is-folder = this is a folder, not a file
file-denied = permission was denied
file-disk-full = the storage is full
file-too-large = the file is over the limit of 64 MB
file-no-safe-cell = a board needs at least one safe cell
file-too-many-boards = the boards in this file have over 64 million cells in all
text-no-board = no board was found: expected rows of . and *, a header such as 9x9x10, a share code or a link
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
text-one-or-several = these rows may be one board or several: put a header such as 9x9x10 above each
text-may-be-row = this line may hold a row: put the row on a line of its own, or begin the line with # if it holds none
text-rule-or-row = this may be a row of mines or a rule: remove it, or put a header such as 9x9x10 above the board
text-bullet-or-mine = the star that begins each row may be a bullet or a mine: remove it, or the space after it
text-rows-joined = this may be one row or several: put each on a line of its own, or a header such as 9x9x10 before them
text-wrong-number = cell { $cell } is “{ $symbol }”, but the mines around it number { $count }
text-too-many-lines = 100,000 lines have passed without a header such as 9x9x10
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
binary-cell-size = the cell size must be from 1 to 255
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
write-unknown = the extension must be evf, msr, mbf, abf, board, txt or mine
write-too-large = { $format } holds at most 255 cells a side, and this board is { $size }: use txt or msr
write-undo = EVF cannot hold a game in which a move was undone: use msr
write-needs-replay = this format holds a replay, and there are no moves here
write-needs-mines = this format holds mines, and a position does not say where they are
write-needs-position = this format holds opened numbers, and a layout has none
code-none = no share code was found: one begins with ms1-
code-newer = this share code needs a newer version of the game
code-damaged = this share code is incomplete or mistyped
code-too-large = A board of over 10,000 cells is too large for a code. Save it as a file.

## Keeping data

store-not-saved = Not saved: { $cause }. You can keep playing.
store-no-slot = no save slot is free
store-damaged = { $file } was damaged. What could be read is kept, and the original is now { $kept }.
store-bad-setting = Line { $line } of { $file } was not understood. What could be read is kept, and the original is now { $kept }.
store-newer = { $file } is from a newer version of the game, and is left as it is.
store-no-replay = This game's replay is missing.
backup-no-data = { $folder } holds no data to export, so nothing was written
write-inside-data = this is one of the game’s own places inside the data folder: choose somewhere else
backup-line-ends = this backup was saved again with the line endings of an old Mac: use the file as Export wrote it
file-is-backup = this is a backup, not a board: import it instead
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
} not imported, so as not to displace those kept here.
imported-unfinished = { $count ->
    [one] One unfinished game is
   *[other] { $count } unfinished games are
} ready to continue.
