## Reasoning

step-full = 这个{ $number }周围只有{ $number }个未翻开的格子，所以{ $number ->
        [1] 它是雷
       *[other] 它们都是雷
    }。
step-satisfied = 这个{ $number }周围已经有{ $number }颗雷，所以它另外的{ $safe }格是安全的。
step-number = { $number }
step-other-number = 另一个{ $number }
step-subset = { $a }的{ $shared }颗雷只能在它与{ $b }共有的格子里，{ $b }的雷因此够了，所以它另外的{ $safe }格是安全的。
step-overflow = 受{ $b }的限制，两者共有的格子里最多只有{ $shared }颗雷，所以{ $a }另外的{ $mines }格是雷。
step-overlap = { $a }至少有{ $shared }颗雷在它与{ $b }共有的格子里，{ $b }的雷因此够了，所以它另外的{ $safe }格是安全的。
step-pattern = { $name } 定式：{ $reasoning }
step-many = 假设这一格是雷，这{ $clues }个数字就无法同时成立，所以它是安全的。
suppose-mine = 假设这一格是雷，看看会推出什么。
suppose-satisfied = 那么这个{ $number }的雷就够了，它另外的{ $count }格都不会是雷。
suppose-full = 那么这个{ $number }只剩下{ $count }格可以放雷，那里只能是雷。
suppose-pair = 那么{ $a }要把{ $shared }颗雷放在它与{ $b }共有的格子里，{ $b }的雷就够了，两者其余的格子也就定了。
suppose-pair-breaks = 可是这样一来，{ $a }放在共有格子里的雷就超出了{ $b }能容纳的数目。所以最初那一格是安全的。
suppose-too-many = 可是这样一来，这个{ $number }周围的雷就太多了。所以最初那一格是安全的。
suppose-too-few = 可是这样一来，这个{ $number }就凑不够雷了。所以最初那一格是安全的。
step-all-found = 全部{ $total }颗雷都已找到，所以其余的格子都是安全的。
step-mine-count = 数一数雷：还有{ $left }颗没找到。如果这一格是雷，剩下的雷就无法满足这{ $clues }个数字，所以它是安全的。
conflict-numbers = 位于 { $cells } 的{ $count }个数字无法成立
conflict-total = 总共{ $mines }颗雷时，这些数字无法成立
no-guess-not-found = 雷太多，没有找到无需猜测的棋盘，请减少雷数，或换一格开始
no-guess-grade-not-found = 没有找到恰好需要这种推理难度的棋盘，请换一种难度或雷数

