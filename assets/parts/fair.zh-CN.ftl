## Fair mode

mode-fair = 公平
mode-fair-note = 任何棋盘都不靠运气：不得不猜时，一定猜中。
spec-strict = 严格规则只适用于无猜模式和公平模式，这两种模式不靠运气
hint-forced-fair = 没有一定安全的格子，只能猜。只要是可能安全的格子，点下去就是安全的。
