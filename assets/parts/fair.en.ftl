## Fair mode

mode-fair = Fair
mode-fair-note = Any board, with no luck in it: if you have to guess, you are right.
spec-strict = strict applies only to no-guess and fair modes, where no guess is left to luck
hint-forced-fair = No tile is provably safe, so you have to guess. Any tile that could be safe will be.
no-guess-or-fair = { $cause }. Fair mode takes any board, and a forced guess there never loses
no-guess-odd-mines = no board that needs no guess was found: on a board two tiles across, an odd number of mines always leaves a 50/50
no-guess-narrow-grade = on a board one or two tiles across, a mine hides all that lies behind it, so none with this many mines needs this grade of logic; try any grade

## Luck, and the review's limits

luck-none = You needed no luck
luck-slight = You needed almost no luck
luck-odds = You survived odds of 1 in { $odds }
luck-partial = { $luck }, in the moves that were judged
review-pocket = A forced guess: { $risk } risk, in a pocket that nothing elsewhere could help with.
review-unjudged = Not judged: the position was too much work to count.
review-tally-partial = { $judged }; { $unjudged } { $unjudged ->
        [one] move
       *[other] moves
    } left unjudged, as too much work
