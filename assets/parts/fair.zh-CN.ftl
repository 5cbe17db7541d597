## Fair mode

mode-fair = 公平
mode-fair-note = 任何棋盘都不靠运气：不得不猜时，一定猜中。
spec-strict = 严格规则只适用于无猜模式和公平模式，这两种模式不靠运气
hint-forced-fair = 没有一定安全的格子，只能猜。只要是可能安全的格子，点下去就是安全的。
no-guess-or-fair = { $cause }。公平模式适用于任何棋盘，不得不猜时一定猜中
no-guess-odd-mines = 没有找到无需猜测的棋盘：棋盘只有两格宽时，雷数为奇数必然留下二选一
no-guess-narrow-grade = 棋盘只有一两格宽时，雷会挡住后面的一切，这个雷数下没有需要这种推理难度的棋盘，请改为不限难度

## Luck, and the review's limits

luck-none = 完全没靠运气
luck-slight = 几乎没靠运气
luck-odds = 你闯过了 1/{ $odds } 的生还几率
luck-partial = { $luck }（只计已评判的步数）
review-pocket = 只能猜：风险 { $risk }，这片封闭区域无法从别处得到线索。
review-unjudged = 未评判：这个局面的计算量太大。
review-tally-partial = { $judged }；另有{ $unjudged }步因计算量太大未评判
