## General

title = 扫雷
verbatim = { $text }
pair = { $first } · { $second }
percent = { $value }%
seconds = { $seconds } 秒
milliseconds = { $value } 毫秒
named-value = { $what }：{ $value }
less = 减少{ $what }
more = 增加{ $what }
close = 关闭
cancel = 取消

## Around the board

mines-total = 共{ $count }颗雷
time = 用时
unranked = 不计排名
new-game = 新游戏
pause = 暂停
continue = 继续
paused = 已暂停
menu = 菜单
won = 恭喜您躲过了所有雷
lost = 踩到雷了，再试一次吧!
play-again = 再来一局
advice-first-click = 点开任意一格，第一格总是安全的。
advice-marked-start = 请从标记的格子开始。
advice-mouse = 数字表示周围的雷数。点右键可以插旗。
advice-touch = 轻点翻开，长按插旗。
advice-touch-swapped = 轻点插旗，长按翻开。
tap-flags = 轻点插旗
scroll-bar = 滚动条
minimap = 小地图
dealing = 正在寻找无需猜测的棋盘…

## Choosing a board

choose-board = 选择棋盘
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-dense = 密集
board-shape = { $width }×{ $height }，{ $mines }颗雷
width = 宽度
height = 高度
mines = 雷数
start = 开始
mode = 模式
mode-no-guess = 无猜
mode-opening = 开局有空
mode-classic = 经典
mode-given = 指定棋盘
mode-no-guess-note = 无论从哪里开始，只靠推理就能扫完。
mode-opening-note = 第一下会翻开一片区域，之后可能需要猜。
mode-classic-note = 只保证第一下是安全的。
logic = 推理难度
logic-any = 不限
logic-easy = 简单
logic-medium = 中等
logic-hard = 困难
logic-any-note = 棋盘需要什么推理就用什么。
logic-easy-note = 每次只看一个数字就够了。
logic-medium-note = 有的地方需要同时看两个数字。
logic-hard-note = 有的地方需要看三个以上的数字，或者数剩余雷数。
spec-side = 棋盘不能是 { $size }：每条边须在 1 到 1000 之间
spec-no-mines = 棋盘上至少要有一颗雷
spec-no-room = 棋盘太小，第一下之外放不下雷
spec-too-many = 此模式下这个棋盘最多放{ $max }颗雷
spec-logic = 推理难度只适用于无猜模式
spec-start = 第一格不在棋盘上

## Settings

settings = 设置
settings-note = 主题、语言、声音
follow-system = 跟随系统
theme = 主题
theme-default = 浅色
theme-dark = 深色
theme-high-contrast = 高对比度
theme-classic = 经典
theme-teal = 青色
language = 语言
language-en = English
language-zh-CN = 简体中文
language-zh-CN-in-english = Chinese
settings-play = 操作
left-click-chords = 左键点数字可快速翻开
question-marks = 使用问号
auto-flag = 自动给明显的雷插旗（不计排名）
long-press = 长按时间
settings-comfort = 显示与声音
ui-scale = 界面缩放
reduced-motion = 减少动画
sound = 声音
volume = 音量

## Assets

assets-failed = 游戏无法加载图片和文字。请重新安装，或刷新页面。
asset-broken = 无法使用 { $file }（{ $cause }），已改用默认文件。
sprite-not-png = 不是完整的 PNG 图片
sprite-not-square = 尺寸为 { $width }×{ $height }，必须是正方形
sprite-too-large = 边长超过了 { $max } 像素
palette-bad-colour = “{ $value }”不是 #3652c9 这样的颜色
translation-broken = 不符合 Fluent 语法
theme-unknown = 没有名为“{ $name }”的主题，可选：{ $known }
no-chinese-font = 没有找到中文字体，因此以英文显示。请安装 Noto Sans CJK 等字体。

## Files

file-error = { $file }：{ $cause }
file-line = 第{ $line }行：{ $cause }
file-not-found = 文件或文件夹不存在
file-is-folder = 这是文件夹，不是文件
file-denied = 没有访问权限
file-disk-full = 存储空间已满
file-too-large = 文件超过了 64 MB 的上限
file-no-safe-cell = 棋盘上至少要有一个安全格
text-no-board = 没有找到棋盘：应为由 . 和 * 组成的行，或 9x9x10 这样的标题行
text-needs-header = 局面上方需要 9x9x10 这样的标题行来给出总雷数
text-bad-header = 标题行的格式是 宽x高x雷数，例如 9x9x10
text-bad-symbol = 第{ $cell }格是“{ $symbol }”，但这种棋盘只能用 { $allowed }
text-row-width = 这一行有{ $found }格，但棋盘宽{ $expected }格
text-row-count = 标题行写的是{ $expected }行，实际有{ $found }行
text-extra-row = 行数超过了标题行所写的数目
text-mine-count = 标题行写的是{ $expected }颗雷，实际有{ $found }颗
text-too-few-hidden = 标题行写的是{ $mines }颗雷，但只有{ $hidden }格未翻开
text-two-starts = 只能有一格标为 S
text-too-large = 棋盘每条边最多 1000 格
text-one-or-several = 这些行被空行隔开，无法判断是一个还是多个棋盘：请在每个棋盘上方加上 9x9x10 这样的标题行
link-bad-option = 无法理解链接中的“{ $name }={ $value }”，已改用默认设置。

## Reasoning

step-full = 这个{ $number }周围只有{ $number }个未翻开的格子，所以那里是雷。
step-satisfied = 这个{ $number }周围已经有{ $number }颗雷，所以它另外的{ $safe }格是安全的。
step-number = { $number }
step-other-number = 另一个{ $number }
step-subset = { $a }的{ $shared }颗雷只能在它与{ $b }共有的格子里，{ $b }的雷因此够了，所以它另外的{ $safe }格是安全的。
step-overflow = 受{ $b }的限制，两者共有的格子里最多只有{ $shared }颗雷，所以{ $a }另外的{ $mines }格是雷。
step-overlap = { $a }至少有{ $shared }颗雷在它与{ $b }共有的格子里，{ $b }的雷因此够了，所以它另外的{ $safe }格是安全的。
step-pattern = { $name } 定式：{ $reasoning }
step-many = 假设这一格是雷，这{ $clues }个数字就无法同时成立，所以它是安全的。
step-all-found = 全部{ $total }颗雷都已找到，所以其余的格子都是安全的。
step-mine-count = 数一数雷：还有{ $left }颗没找到。如果这一格是雷，剩下的雷就无法满足这{ $clues }个数字，所以它是安全的。
conflict-numbers = 位于 { $cells } 的{ $count }个数字无法成立
conflict-total = 总共{ $mines }颗雷时，这些数字无法成立
no-guess-not-found = 雷太多，没有找到无需猜测的棋盘：请减少雷数，或换一格开始
no-guess-grade-not-found = 没有找到恰好需要这种推理难度的棋盘：请换一种难度或雷数

## Help from the solver

hint = 提示
odds = 概率
undo = 撤销
retry = 重试
show-me = 看看
thinking = 思考中…
hint-look = 看看标出的{ $count }个数字，从中可以推出一个安全格。
hint-look-count = 数一数还剩多少颗雷，从中可以推出一个安全格。
hint-wrong-flags = { $look }打叉的{ $count }面旗插错了。
hint-known-mines = 由旁边的数字可知，这{ $count }格都是雷。
hint-guess = 没有一定安全的格子。最好猜标出的这一格，它是雷的概率为 { $chance }。
hint-guess-estimate = 局面太复杂，无法精确计算。标出的这一格看来最好，是雷的概率约为 { $chance }。
hint-safe-long-proof = 标出的这一格是安全的，但证明太长，无法展示。
hint-only-mines = 剩下的都是雷。
hint-why = 看看为什么
hint-next = 下一步（{ $step }/{ $steps }）
hint-open = 翻开它
advice-odds = 每个未翻开的格子上显示它是雷的概率。
advice-estimate = 这些概率是估计值：局面太复杂，无法精确计算。
advice-study = 这个局面不含雷的位置，只能分析，不能继续玩。
loss-avoidable = 本来可以避免：有别的格子一定是安全的。
loss-certain-mine = 当时没有安全的格子，但那一格一定是雷。
loss-unlucky = 运气不好：当时没有安全的格子，你冒的 { $taken } 风险已是最低。
loss-risky = 当时没有安全的格子。你冒了 { $taken } 的风险，最低的是 { $best }。
loss-estimate = 没有找到安全的格子。你冒的风险约为 { $taken }。
watch-solver = 看电脑扫雷
solver-playing = 电脑正在扫雷，它看到的和你一样。
solver-stop = 我来接手
speed = 速度
moves-a-second = 每秒{ $count }步
place = 第{ $column }列，第{ $row }行
daily = 每日棋盘
