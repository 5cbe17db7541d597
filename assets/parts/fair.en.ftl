## Fair mode

mode-fair = Fair
mode-fair-note = Any board, with no luck in it: if you have to guess, you are right.
spec-strict = strict applies only to no-guess and fair modes, where no guess is left to luck
hint-forced-fair = No tile is provably safe, so you have to guess. Any tile that could be safe will be.
