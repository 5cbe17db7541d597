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
suppose-pair = The { $a } would then put { $shared } { $shared ->
        [one] mine
       *[other] mines
    } in the tiles that it shares with { $b }, which could take no more. That settles their other tiles.
suppose-pair-breaks = But then the { $a } would put more mines in the tiles that it shares with { $b } than that can take. So the tile that we began with is safe.
suppose-too-many = But then this { $number } would touch too many mines. So the tile that we began with is safe.
suppose-too-few = But then this { $number } would have no room for { $number ->
        [one] its mine
       *[other] all its mines
    }. So the tile that we began with is safe.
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
no-guess-not-found = no board that needs no guess was found with this many mines; try fewer, or another first tile
no-guess-grade-not-found = no board that needs exactly this grade of logic was found; try another grade or mine count

