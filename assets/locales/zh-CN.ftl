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
advice-return = { $advice }点“撤销”可以回到刚才那一局。
advice-mouse = 数字表示周围的雷数。点右键可以插旗。
advice-touch = 轻点翻开，长按插旗。
advice-touch-swapped = 轻点插旗，长按翻开。
tap-flags = 轻点插旗
scroll-bar = 滚动条
minimap = 小地图
no-edge = 没有未完成的边界。
dealing = 正在寻找无需猜测的棋盘…

## Choosing a board

choose-board = 选择棋盘
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-dense = 密集
board-shape = { $width }×{ $height }，{ $mines }颗雷
custom-note = 也可以自定义：拖动滑块，或点一下再输入数字。
width = 宽度
height = 高度
mines = 雷数
start = 开始
cannot-start = 无法开始：{ $cause }。
mode = 模式
mode-no-guess = 无猜
mode-opening = 开局必空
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
spec-side = 棋盘不能是 { $size }，每条边须在 1 到 1000 之间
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
sound-not-wav = 不是十秒以内、单声道或双声道的完整 WAV 文件
palette-bad-colour = “{ $value }”不是 #3652c9 这样的颜色
translation-broken = 不符合 Fluent 语法
theme-unknown = 没有名为“{ $name }”的主题，可选：{ $known }
no-chinese-font = 没有找到中文字体，因此以英文显示。请安装 Noto Sans CJK 等字体。

## Help from the solver

hint = 提示
odds = 概率
undo = 撤销
retry = 重试
retry-board = 重试本局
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
loss-proved-mine = 本来可以避免：由数字可知，那一格一定是雷。
loss-wrong-flag = 本来可以避免：有一面旗插错了，快速翻开时踩到了雷。
loss-missed-start = 从标记的格子开始才是安全的。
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

## Replays and review

review-first = 第一下。
review-safe = 一定安全。
review-forced = 只能猜：风险 { $risk }，最低为 { $best }。
review-needless = 不必猜：风险 { $risk }，当时有安全的格子。
review-certain-mine = 失误：由数字可知，这一格一定是雷。
review-hesitated = 想了 { $seconds } 秒。{ $verdict }
review-tally = 安全{ $safe }步，只能猜{ $forced }步，不必猜{ $needless }步
review = 复盘
review-details = 详情
review-note = 列出了每一次猜测和思考最久的几步。点选一项，可以看到当时的局面和推理。
seek-bar = 录像进度
play = 播放
previous-move = 上一步
next-move = 下一步
play-from-here = 从这里接着玩
play-here = 接着玩

## Statistics

statistics = 统计
statistics-note = 纪录和录像
figures = 3BV { $bbbv } · 3BV/s { $speed } · 点击{ $clicks }次 · IOE { $ioe }
personal-best = 刷新了个人纪录！
daily = 每日棋盘
daily-streak = 已连续{ $days }天
result-won = 胜利
result-lost = 失败
no-games = 完成一局之后，成绩和录像就会保存在这里。
played = 局数
win-rate = 胜率
streak = 当前连胜
longest-streak = 最长连胜
winning-times = 获胜用时（从最早到最近）
best-times = 最佳成绩
no-best-time = 不用任何帮助赢下一个新棋盘，就能留下纪录。
all-games = 全部对局
page = 第{ $page }页，共{ $pages }页
newer = 较新的对局
older = 较早的对局
previous-board = 上一种棋盘
next-board = 下一种棋盘

## Sharing

share = 分享
share-and-files = 分享与文件
share-board = 分享这个棋盘
share-note = 朋友用分享码或链接，就能玩到相同的雷和相同的第一格。
share-note-unlaid = 点下第一格之后才会布雷，那时才能分享。
share-note-unranks = 在结束前分享或保存棋盘，本局将不计排名。
copy-code = 复制分享码
copy-link = 复制链接
copy-result = 复制成绩
copied = 已复制。
not-copied = 无法使用剪贴板。内容如下：{ $text }
save-as = 保存为文件
save-evf = 录像（EVF）
save-msr = 录像（MSR）
save-mbf = 雷图（MBF）
save-txt = 雷图（文本）
save-mine = 局面（.mine）
saved-as = 已保存为 { $file }
open = 打开
open-file = 打开文件…
paste-code = 粘贴分享码或链接
open-note = 支持录像（EVF、AVF、RMV、MVF、RAWVF）、雷图和局面，也可以直接拖到窗口里。
no-file-dialog = 此桌面没有文件对话框，请把文件拖到窗口里。
file-too-large-for-browser = 文件太大，浏览器无法处理：请用桌面版打开
your-data = 你的数据
export = 全部导出…
import = 导入…
your-data-note = 一个文件包含你的设置和全部对局，可以带到别的电脑或网页版。

## Lessons

lessons = 教程
lessons-offer = 第一次玩？看看教程
lessons-decline = 不用了
lessons-leave = 退出教程
lessons-finish = 开始游戏
lesson-title = { $number }/{ $count } · { $title }
lesson-again = 重来
lesson-skip = 跳过
lesson-next = 下一课
lesson-finished = 已完成
lesson-done = 做得好。{ $moral }
lesson-mistake = { $why }{ $advice }
lesson-mine = 由数字可知，那一格一定是雷。
lesson-guessed = 这是在猜：那一格是雷的概率为 { $risk }。
lesson-risky = 那一格是雷的概率为 { $risk }。
lesson-not-a-chord = 这不是要练的快速翻开。
lesson-flag-on-safe = 这面旗插在了一定安全的格子上，请取下。
lesson-flag-unproved = 还不能确定那一格是雷，请把旗取下。
lesson-bad-board = 每行长度必须相同，且只能用 . * o O F ? !

## The help screen

help = 帮助
help-rules = 规则
help-goal = 翻开所有不是雷的格子就赢了，翻到雷就输了。第一下总是安全的。
help-numbers = 数字表示周围八格里的雷数。空白格周围没有雷，会自动翻开相邻的格子。
help-chords = 找到雷可以插旗。数字周围的旗够数之后，可以快速翻开它周围其余的格子。
help-ranked = 使用提示、概率、撤销或自动帮助后，本局不计排名：计入局数，但不记最佳成绩。
help-mouse = 鼠标
help-left = 左键
help-left-does = 翻开格子；点数字则快速翻开
help-right = 右键
help-right-does = 插旗或取下旗
help-chord = 左右键同按、中键或 Shift+左键
help-chord-does = 快速翻开
help-wheel = 滚轮
help-wheel-does = 缩放
help-drag = Ctrl+拖动
help-drag-does = 移动棋盘，也可以用滚动条或小地图
help-touch = 触屏
help-tap = 轻点
help-tap-does = 翻开格子；在数字上则快速翻开
help-hold = 长按
help-hold-does = 插旗或取下旗
help-swap = 旗子按钮
help-swap-does = 交换轻点和长按
help-pinch = 拖动、双指捏合
help-pinch-does = 移动和缩放
help-keys = 键盘
help-arrows = 移动光标
help-read = 让读屏软件朗读光标周围的格子
help-jump = 跳到最近的未完成边界
help-pause = 暂停或继续
help-zoom = 放大、缩小、适应窗口
help-tab = 在按钮之间移动
help-page = 滚动当前页面
help-escape = 打开菜单或返回
help-figures = 指标
help-bbbv = 3BV
help-bbbv-does = 只用左键扫完棋盘所需的最少点击数
help-ioe = IOE
help-ioe-does = 平均每次点击完成的 3BV
help-nf = NF
help-nf-does = 全程没有插旗

## For screen readers

say-board = 扫雷棋盘。方向键移动，空格翻开，F 插旗，R 朗读周围，Tab 切换到按钮。
say-new-board = 新棋盘：{ $board }
say-cell = { $place }：{ $content }
say-odds = { $content }，{ $risk }
say-opened = 翻开了{ $count }格
say-mines-left = 还剩{ $count }颗雷
say-undone = 已撤销
say-on = 开
say-off = 关
say-hidden = 未翻开
say-flag = 已插旗
say-question = 问号
say-mine = 雷
say-exploded = 踩中的雷
say-wrong_flag = 插错的旗
say-up-left = 左上
say-up = 上
say-up-right = 右上
say-left = 左
say-right = 右
say-down-left = 左下
say-down = 下
say-down-right = 右下
