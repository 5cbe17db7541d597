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
step-many = Suppose that this tile were a mine: these { $clues } numbers could then not all be right. So it is safe.
suppose-mine = Suppose that this tile were a mine, and see what would follow.
suppose-satisfied = This { $number } would then have { $number ->
        [one] its mine
       *[other] all its mines
    }, so its other { $count ->
        [one] tile
       *[other] tiles
    } would have none.
suppose-full = This { $number } would then have only { $count ->
        [one] one tile left, which would have to be a mine
       *[other] { $count } tiles left, which would have to be mines
    }.
suppose-pair-breaks = But then the { $a } would put more mines in the tiles that it shares with { $b } than that can take. So the tile that we began with is safe.
suppose-too-many = But then this { $number } would touch too many mines. So the tile that we began with is safe.
suppose-too-few = But then this { $number } would have no room for { $number ->
        [one] its mine
       *[other] all its mines
    }. So the tile that we began with is safe.
suppose-pair = The { $a } would then have to add { $shared } { $shared ->
        [one] mine
       *[other] mines
    } to the tiles that it shares with { $b }, which could take no more. That settles their other tiles.
step-pattern = { $name }. { $reasoning }
step-reduction = Subtract the { $count ->
        [one] known mine
       *[other] known mines
    }, and { $shown } becomes the { $reduced } pattern. { $reasoning }
step-pincer = Each 1 has its mine in tiles that the 2 touches, which gives the 2 both of its mines. So its other { $safe ->
        [one] tile is
       *[other] tiles are
    } safe.
step-corner-1-3-1 = Each 1 lets the 3 have only one mine, so its third is in the corner. The 3 then needs the mine of each 1, so their other tiles are safe.
step-corner-2-2-2 = Each outer 2 must put a mine in the tiles that it shares with the middle 2, which then has all it needs. So the corner is safe.
step-counter = The counter shows { $left } { $left ->
        [one] mine
       *[other] mines
    } left.
step-counter-unflagged = The counter shows { $counter }, but { $unflagged } known { $unflagged ->
        [one] mine has
       *[other] mines have
    } no flag, which leaves { $left } to find.
step-counter-unproved = The counter shows { $counter }, but it goes by flags, and not every flag is proved. Going by proved mines leaves { $left } to find.
step-all-found = { $counted } So every other tile is safe.
step-mine-count = { $counted } With one on this tile, the rest could not fit { $clues ->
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
no-guess-not-found = no board that needs no guess was found with this many mines; try fewer, or another first tile
no-guess-grade-not-found = no board that needs exactly this grade of logic was found; try another grade or mine count

## Patterns and puzzles

pattern-one-number = One number
pattern-wall = The { $numbers } pattern
pattern-hole = The hole
pattern-reduction = Reduction
pattern-corner = The { $numbers } corner
pattern-pincer = The pincer
pattern-mine-count = The mine count
pattern-chain = A chain
puzzle-none = no puzzle was found for the pattern { $pattern }

## Lessons. They give no directions, since the board may be shown turned.

lesson-right = Right. { $left } more to go. { $task }
lesson-taken-back = { $why } The move is taken back. { $advice }
lesson-no-words = it needs an [en] table with a title, a task, a done line and advice
lesson-bad-words = [{ $table }]: { $cause }
lesson-numbers-title = What a number means
lesson-numbers-task = A number counts the mines in the eight tiles around it. The marked 1 already touches the flagged mine, so open its other hidden tiles: { $device ->
        [touch] tap them.
        [keyboard] move with the arrow keys, and press Space.
       *[mouse] click them.
    }
lesson-numbers-done = A number that has all its mines makes every other tile around it safe.
lesson-numbers-advice = Stay with the three hidden tiles that touch the marked 1.
lesson-flags-title = Flags
lesson-flags-task = Each marked 1 touches only one hidden tile, so that tile is a mine. Flag both: { $device ->
        [touch] press and hold them.
        [keyboard] move to each, and press F.
       *[mouse] right-click them.
    }
lesson-flags-done = Flags are only notes to yourself. You win by opening every safe tile.
lesson-flags-advice = Flag the hidden tile that touches each marked 1: { $device ->
        [touch] press and hold it.
        [keyboard] move to it, and press F.
       *[mouse] right-click it.
    }
lesson-chording-title = Chording
lesson-chording-task = The marked 2 has both its flags, so you can open everything else around it at once: { $device ->
        [touch] tap the 2 itself.
        [keyboard] move to the 2, and press Space.
       *[mouse] click the 2 itself, or middle-click it.
    }
lesson-chording-done = That is a chord. It trusts your flags, so a wrong flag can lose the game.
lesson-chording-advice = { $device ->
        [touch] Tap
        [keyboard] Press Space on
       *[mouse] Click
    } the 2 itself, with both its flags in place.
lesson-one-one-title = The 1-1 pattern
lesson-one-one-task = The 1 at the edge has its mine in one of two tiles. The other marked 1 touches both of those, so its third tile is safe. Open it.
lesson-one-one-done = Look for 1-1 wherever a line of numbers starts at an edge.
lesson-one-one-advice = The mine is in one of the two tiles that both marked 1s touch. Open the next tile along the wall.
lesson-one-two-title = The 1-2 pattern
lesson-one-two-task = The two tiles that the marked 1 and 2 share hold only one mine. So flag the 2's third tile, and open the 1's third.
lesson-one-two-done = Beyond the 2 is always a mine, and beyond the 1 is always safe.
lesson-one-two-advice = Leave the shared tiles. Flag the one beyond the 2, and open the one beyond the 1.
lesson-one-two-one-title = The 1-2-1 pattern
lesson-one-two-one-task = This is 1-2 from both sides, so the mines face the marked 1s. Flag them, and open the other three tiles in the wall.
lesson-one-two-one-done = In 1-2-1, the mines always face the 1s.
lesson-one-two-one-advice = Flag the tiles that face the two marked 1s, and open the other three in the wall.
lesson-one-two-two-one-title = The 1-2-2-1 pattern
lesson-one-two-two-one-task = Again it is 1-2 from both sides, but now the mines face the 2s. Flag them, and open the two tiles on each side.
lesson-one-two-two-one-done = In 1-2-2-1, the mines always face the 2s.
lesson-one-two-two-one-advice = Flag the tiles that face the two marked 2s, and open the two tiles on each side of them.
lesson-subtracting-title = Subtracting known mines
lesson-subtracting-task = The marked 2 already touches the flagged mine, so it needs only one more. That makes this a 1-1. Open the safe tile.
lesson-subtracting-done = Subtract the mines that you know, and familiar patterns appear.
lesson-subtracting-advice = Read the marked numbers as 1-1, and open the third tile along the wall.
lesson-counting-title = Counting the mines left
lesson-counting-task = Only one mine has no flag, and both marked 1s need it. Only one tile touches both, so open the other three.
lesson-counting-done = Near the end of a game, the counter is one more clue.
lesson-counting-advice = The last mine is on the tile that both marked 1s touch. Open the other hidden tiles.
lesson-guessing-title = Guessing well
lesson-guessing-task = Outside no-guess mode, you must sometimes guess. The 1 spreads one mine over eight tiles; the 3 spreads three over five. Take the smallest risk.
lesson-guessing-done = One in eight was the best on offer, however it turned out. The Odds button works this out for you.
lesson-guessing-advice = The tiles around the 1 carry the smallest risk.
lesson-hole-title = The hole
lesson-hole-task = One marked 1 has its mine on one side of the gap or the other. The 1 in the gap touches both sides, so its three other tiles are safe. Open them.
lesson-hole-done = After you open one tile in a wall, look for a hole.
lesson-hole-advice = Leave the two sides of the gap. Open the three tiles that only the 1 in the gap touches.
lesson-one-three-one-title = The 1-3-1 corner
lesson-one-three-one-task = Each marked 1 lets the 3 have only one mine, so its third is in the corner. Flag that, and open the tile beyond each 1.
lesson-one-three-one-done = In a 1-3-1 corner, the corner is a mine and both ends are safe.
lesson-one-three-one-advice = Flag the tile that only the 3 touches. Open the two that touch a marked 1 but not the 3.
lesson-two-two-two-title = The 2-2-2 corner
lesson-two-two-two-task = Each outer 2 must give the middle 2 a mine, which is all that it needs. Open the corner, and flag the tile beyond each outer 2.
lesson-two-two-two-done = In a 2-2-2 corner, the corner is safe and both ends are mines.
lesson-two-two-two-advice = Open the tile that only the middle 2 touches. Flag the two that touch an outer 2 but not the middle one.
lesson-pincer-title = The pincer
lesson-pincer-task = Each marked 1 has its mine in tiles that the marked 2 touches, and that makes two. Open the 2's remaining tile.
lesson-pincer-done = Two numbers can fill a third between them.
lesson-pincer-advice = Open the tile that touches the marked 2 but neither marked 1.
lesson-chain-title = A chain
lesson-chain-task = No picture fits, so go from number to number. The marked 1 at the edge gives the marked 2 one mine. The 2's second mine then satisfies the other marked 1, so open that 1's two other tiles.
lesson-chain-done = When no picture fits, carry what one number tells you on to the next.
lesson-chain-advice = Leave the tiles that the marked 2 touches. Open the two that touch a marked 1 but not the 2.

## The pattern book

book-one-number = A number that has all its mines makes its other tiles safe, and one with just enough tiles makes them all mines.
book-1-1 = When one 1 has only two tiles and the next 1 touches both, the next one's other tiles are safe.
book-1-2 = Along a wall, the tile beyond the 2 is a mine, and the tile beyond the 1 is safe.
book-1-2-1 = Along a wall, the mines face the two 1s, and the rest is safe.
book-1-2-2-1 = Along a wall, the mines face the two 2s, and the rest is safe.
book-hole = A 1 in a gap gets its mine from the 1 behind it, so the three tiles past the gap are safe.
book-reduction = Subtract the known mines from each number, and a wall pattern appears: here 2-3-2 is 1-2-1.
book-corner-1-3-1 = Around a corner, 1-3-1 has a mine in the corner, and both ends are safe.
book-corner-2-2-2 = Around a corner, 2-2-2 has a safe corner, and a mine at each end.
book-pincer = A 2 that gets a mine from a 1 on each side has no other.
book-mine-count = Near the end, the counter is a clue: here one mine is left, and both 1s need it.
book-chain = Suppose that a tile is a mine, and follow the numbers: if one of them breaks, the tile is safe.

## The trainer

train = Train
train-note = Lessons, puzzles and your weak spots
train-leave = Leave
puzzles = Puzzles
puzzles-note = Picked near your rating
drill = Drill
drill-note = One pattern, again and again, timed
drill-it = Drill it
drill-solved = { $solved } of { $count } solved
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
puzzles-solved = solved
best-rush = best rush
weakest = Your weakest
weakest-unknown = Play a few games or puzzles, and your weakest pattern will show here.
studying-games = Looking through your games: { $count } to go.
lessons-note = { $done } of { $count } done
lesson-in-list = { $number }. { $title }
lesson-link = Lesson: { $name }
take-lesson = Lesson
loss-avoidable-short = It could have been avoided.
way-forward = { $verdict } The way forward: { $name }.
pattern-book = Pattern book
pattern-book-note = Each pattern, and your record with it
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
        [one] One tile is provably safe. Open it.
       *[other] { $count } tiles are provably safe. Open them all.
    }
puzzle-more = Right. { $left } more to go.
puzzle-solved = Solved.
puzzle-refuted = That tile could be a mine: this layout fits every number.
puzzle-mine = That tile is a mine in every layout that fits the numbers.
puzzle-unproved = Nothing proves that tile to be safe.
puzzle-rated = Rated { $rating }
puzzle-latest = Last: { $answer }
puzzle-missed = missed
puzzle-next = Next
puzzle-not-made = No puzzle could be made. Please try again.
puzzle-own = From your game
puzzle-own-task = This is the position before your last move. Open a tile that is provably safe.
as-puzzle = Solve it
as-puzzle-name = Solve it: that position as a puzzle
try-again = Try again
say-ticked = safe, ticked
say-layout = Its mines nearby: { $places }

