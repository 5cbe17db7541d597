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
step-many = 假设这一格是雷，这{ $clues }个数字就无法同时成立，所以它是安全的。
suppose-mine = 假设这一格是雷，看看会推出什么。
suppose-satisfied = 那么这个{ $number }的雷就够了，它另外的{ $count }格都不会是雷。
suppose-full = 那么这个{ $number }只剩下{ $count }格可以放雷，那里只能是雷。
suppose-pair-breaks = 可是这样一来，{ $a }放在共有格子里的雷就超出了{ $b }能容纳的数目。所以最初那一格是安全的。
suppose-too-many = 可是这样一来，这个{ $number }周围的雷就太多了。所以最初那一格是安全的。
suppose-too-few = 可是这样一来，这个{ $number }就凑不够雷了。所以最初那一格是安全的。
suppose-pair = 那么{ $a }还要把{ $shared }颗雷放在它与{ $b }共有的格子里，{ $b }的雷就够了，两者其余的格子也就定了。
step-pattern = { $name }：{ $reasoning }
step-reduction = 减去{ $count }颗已知的雷，{ $shown } 就成了 { $reduced } 定式。{ $reasoning }
step-pincer = 两个1的雷都在2周围的格子里，2的两颗雷因此够了，所以它另外的{ $safe }格是安全的。
step-corner-1-3-1 = 每个1只能给3一颗雷，所以3的第三颗雷在角上。两个1的雷都被3用上了，所以它们其余的格子是安全的。
step-corner-2-2-2 = 外侧的两个2各有一颗雷在与中间的2共有的格子里，中间的2的雷因此够了，所以角上是安全的。
step-counter = 计数器显示还剩{ $left }颗雷。
step-counter-unflagged = 计数器显示{ $counter }，但有{ $unflagged }颗已知的雷没插旗，所以还有{ $left }颗要找。
step-counter-unproved = 计数器显示{ $counter }，但它按旗数计算，而有的旗还不能确定。按已确定的雷计算，还有{ $left }颗要找。
step-all-found = { $counted }所以其余的格子都是安全的。
step-mine-count = { $counted }如果这一格是雷，剩下的雷就无法满足这{ $clues }个数字，所以它是安全的。
conflict-numbers = 位于 { $cells } 的{ $count }个数字无法成立
conflict-total = 总共{ $mines }颗雷时，这些数字无法成立
no-guess-not-found = 雷太多，没有找到无需猜测的棋盘，请减少雷数，或换一格开始
no-guess-grade-not-found = 没有找到恰好需要这种推理难度的棋盘，请换一种难度或雷数

## Patterns and puzzles

pattern-one-number = 单个数字
pattern-wall = { $numbers } 定式
pattern-hole = 挖坑定式
pattern-reduction = 减法
pattern-corner = { $numbers } 角定式
pattern-pincer = 夹击定式
pattern-mine-count = 数雷
pattern-chain = 连锁推理
puzzle-none = 没有找到 { $pattern } 的题目

## Lessons

lesson-right = 对，还剩{ $left }格。{ $task }
lesson-taken-back = { $why }这一步已撤回。{ $advice }
lesson-no-words = 需要一个 [en] 表，其中有 title、task、done 和 advice
lesson-bad-words = [{ $table }]：{ $cause }
lesson-numbers-title = 数字的含义
lesson-numbers-task = 数字表示它周围八格里有几颗雷。标出的 1 已经挨着插旗的那颗雷，请翻开它周围其余的格子：{ $device ->
        [touch] 轻点它们。
        [keyboard] 用方向键移动，再按空格键。
       *[mouse] 点击它们。
    }
lesson-numbers-done = 一个数字的雷找齐了，它周围其余的格子就都安全。
lesson-numbers-advice = 只看挨着标出的 1 的那三个未翻开的格子。
lesson-flags-title = 插旗
lesson-flags-task = 每个标出的 1 只挨着一个未翻开的格子，那一格就是雷。请给两处都插上旗：{ $device ->
        [touch] 长按它们。
        [keyboard] 移到那一格，再按 F。
       *[mouse] 用右键点它们。
    }
lesson-flags-done = 旗只是给自己做的记号。翻开所有安全格就赢了。
lesson-flags-advice = 请给挨着标出的 1 的未翻开格子插旗：{ $device ->
        [touch] 长按它。
        [keyboard] 移到那一格，再按 F。
       *[mouse] 用右键点它。
    }
lesson-chording-title = 快速翻开
lesson-chording-task = 标出的 2 的两面旗都插好了，可以一次翻开它周围其余的格子：{ $device ->
        [touch] 轻点这个 2。
        [keyboard] 移到这个 2，再按空格键。
       *[mouse] 直接点这个 2，或用中键点它。
    }
lesson-chording-done = 这就是快速翻开。它以你的旗为准，插错了旗就可能踩雷。
lesson-chording-advice = 两面旗都插好后，{ $device ->
        [touch] 轻点 2 本身。
        [keyboard] 在 2 上按空格键。
       *[mouse] 点 2 本身。
    }
lesson-one-one-title = 1-1 定式
lesson-one-one-task = 靠边的 1 的雷在两格之一。另一个标出的 1 也挨着这两格，所以它的第三格是安全的。请翻开它。
lesson-one-one-done = 一排数字从边上开始时，留意有没有 1-1。
lesson-one-one-advice = 雷在两个 1 都挨着的两格之一。请翻开沿墙的下一格。
lesson-one-two-title = 1-2 定式
lesson-one-two-task = 标出的 1 和 2 共有的两格里只有一颗雷。所以请给 2 的第三格插旗，再翻开 1 的第三格。
lesson-one-two-done = 2 的外侧一定是雷，1 的外侧一定安全。
lesson-one-two-advice = 先别管共有的两格。给 2 外侧的那格插旗，翻开 1 外侧的那格。
lesson-one-two-one-title = 1-2-1 定式
lesson-one-two-one-task = 从两边看都是 1-2，所以雷正对着标出的两个 1。请给它们插旗，再翻开墙上另外三格。
lesson-one-two-one-done = 1-2-1 的雷总是正对着两个 1。
lesson-one-two-one-advice = 给正对着两个标出的 1 的格子插旗，翻开墙上另外三格。
lesson-one-two-two-one-title = 1-2-2-1 定式
lesson-one-two-two-one-task = 从两边看同样都是 1-2，但这次雷正对着两个 2。请给它们插旗，再翻开两侧各两格。
lesson-one-two-two-one-done = 1-2-2-1 的雷总是正对着两个 2。
lesson-one-two-two-one-advice = 给正对着两个标出的 2 的格子插旗，翻开它们两侧各两格。
lesson-subtracting-title = 减去已知的雷
lesson-subtracting-task = 标出的 2 已经挨着插旗的雷，只差一颗，所以这里相当于 1-1。请翻开安全的那一格。
lesson-subtracting-done = 减去已知的雷，熟悉的定式就会显现出来。
lesson-subtracting-advice = 把标出的数字当作 1-1，翻开沿墙的第三格。
lesson-counting-title = 数剩余的雷
lesson-counting-task = 只剩一颗雷没插旗，而两个标出的 1 都需要它。只有一格同时挨着两者，请翻开另外三格。
lesson-counting-done = 快结束时，剩余雷数也是一条线索。
lesson-counting-advice = 最后一颗雷在同时挨着两个 1 的那一格。请翻开其余的格子。
lesson-guessing-title = 怎样猜得好
lesson-guessing-task = 在无猜以外的模式里，可能没有安全格。这个 1 是八格里一颗雷，这个 3 是五格里三颗雷。请选风险最小的。
lesson-guessing-done = 不论结果如何，八分之一已是最小的风险。“概率”按钮可以帮你算出来。
lesson-guessing-advice = 1 周围的格子风险最小。
lesson-hole-title = 挖坑定式
lesson-hole-task = 一个标出的 1 的雷在缺口两侧之一。缺口里的 1 也挨着这两格，所以它另外三格是安全的。请翻开它们。
lesson-hole-done = 在墙上翻开一格之后，留意能不能挖坑。
lesson-hole-advice = 先别管缺口两侧。翻开只有缺口里的 1 挨着的那三格。
lesson-one-three-one-title = 1-3-1 角定式
lesson-one-three-one-task = 每个标出的 1 只能给 3 一颗雷，所以第三颗在角上。请给它插旗，再翻开两个 1 外侧的格子。
lesson-one-three-one-done = 1-3-1 的角上是雷，两端都安全。
lesson-one-three-one-advice = 给只有 3 挨着的那格插旗，翻开挨着标出的 1 却不挨着 3 的两格。
lesson-two-two-two-title = 2-2-2 角定式
lesson-two-two-two-task = 外侧的两个 2 各要给中间的 2 一颗雷，它的雷就够了。请翻开角上的格子，再给两端的格子插旗。
lesson-two-two-two-done = 2-2-2 的角上安全，两端都是雷。
lesson-two-two-two-advice = 翻开只有中间的 2 挨着的那格，给挨着外侧的 2 却不挨着中间的 2 的两格插旗。
lesson-pincer-title = 夹击定式
lesson-pincer-task = 两个标出的 1 的雷都在标出的 2 周围，正好两颗。请翻开 2 剩下的那一格。
lesson-pincer-done = 两个数字可以合起来凑够第三个数字的雷。
lesson-pincer-advice = 翻开挨着标出的 2、却不挨着任何一个标出的 1 的那一格。
lesson-chain-title = 连锁推理
lesson-chain-task = 没有定式可用，就一个数字接一个数字地推。靠边的 1 给了标出的 2 一颗雷，2 的第二颗雷又满足了另一个标出的 1。请翻开那个 1 另外的两格。
lesson-chain-done = 没有定式可用时，就把一个数字的结论带到下一个数字。
lesson-chain-advice = 先别管挨着标出的 2 的格子。翻开挨着标出的 1、却不挨着 2 的那两格。

## The pattern book

book-one-number = 雷已找齐的数字，其余格子都安全；格子刚好够数的数字，那些格子都是雷。
book-1-1 = 一个 1 只有两格，下一个 1 也挨着这两格时，后者其余的格子都安全。
book-1-2 = 沿着墙，2 外侧的格子是雷，1 外侧的格子安全。
book-1-2-1 = 沿着墙，雷正对着两个 1，其余都安全。
book-1-2-2-1 = 沿着墙，雷正对着两个 2，其余都安全。
book-hole = 缺口里的 1 的雷已由它身后的 1 确定，所以缺口另一头的三格都安全。
book-reduction = 从每个数字里减去已知的雷，定式就显现出来：这里的 2-3-2 就是 1-2-1。
book-corner-1-3-1 = 拐角处的 1-3-1，角上是雷，两端都安全。
book-corner-2-2-2 = 拐角处的 2-2-2，角上安全，两端都是雷。
book-pincer = 一个 2 从两侧的 1 各得一颗雷，其余的格子就都安全。
book-mine-count = 快结束时，剩余雷数也是线索：这里只剩一颗雷，而两个 1 都需要它。
book-chain = 假设某格是雷，顺着数字往下推：只要有数字不成立，那一格就是安全的。

## The trainer

train = 训练
train-note = 教程、习题和你的弱项
train-leave = 退出
puzzles = 习题
puzzles-note = 按你的等级分出题
drill = 专练
drill-note = 反复练一个定式，并计时
drill-it = 开始专练
drill-solved = 答对 { $solved }/{ $count }
rush = 冲刺
rush-note = 限时三分钟，错三次即止
rush-standing = 得分 { $score } · 剩 { $left } 条命
rush-out-of-time = 时间到
rush-out-of-mistakes = 错了三次
rush-result = 得分 { $score } · 最高 { $best }
time-left = 剩余时间
rating = 等级分
puzzles-solved = 已答对
best-rush = 冲刺最高分
weakest = 你的弱项
weakest-unknown = 玩几局或做几道题，这里就会显示你最弱的定式。
studying-games = 正在分析你的对局，还剩{ $count }局。
lessons-note = 已完成 { $done }/{ $count }
lesson-in-list = { $number }. { $title }
lesson-link = 教程：{ $name }
take-lesson = 教程
loss-avoidable-short = 本来可以避免。
way-forward = { $verdict }突破口：{ $name }。
pattern-book = 定式手册
pattern-book-note = 每个定式，以及你的成绩
pattern-unseen = 还没遇到过
pattern-missed = { $seen }次中错过{ $missed }次
tally-seen = 出现次数
tally-missed = 错过次数
tally-time = 平均用时
key-safe = 安全
key-mine = 雷
key-known = 已知的雷
key-undecided = 未定
puzzle-task = 有{ $count }格可以证明是安全的，请全部翻开。
puzzle-more = 对，还剩{ $left }格。
puzzle-solved = 解开了。
puzzle-refuted = 那一格可能是雷：图中的布局符合所有数字。
puzzle-mine = 在所有符合数字的布局里，那一格都是雷。
puzzle-unproved = 无法证明那一格是安全的。
puzzle-rated = 难度 { $rating }
puzzle-latest = 上一题：{ $answer }
puzzle-missed = 答错
puzzle-next = 下一题
puzzle-not-made = 没能出题，请再试一次。
puzzle-own = 来自你的对局
puzzle-own-task = 这是你最后一步之前的局面。请翻开一格可以证明安全的格子。
as-puzzle = 再解一次
as-puzzle-name = 再解一次：把那个局面当作习题
try-again = 再试
say-ticked = 安全，已打勾
say-layout = 该布局中附近的雷：{ $places }

