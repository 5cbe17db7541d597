## General

title = 扫雷
verbatim = { $text }
pair = { $first } · { $second }
sentences = { $first }{ $second }
percent = { $value }%
seconds = { $seconds } 秒
decimal-point = .
milliseconds = { $value } 毫秒
named-value = { $what }：{ $value }
less = 减少{ $what }
more = 增加{ $what }
close = 关闭
dismiss = 暂不
cancel = 取消
yes = 是
no = 不是
back = 返回
job-failed = 游戏出错，没能完成这项操作：{ $cause }

## Around the board

mines-total = 共{ $count }颗雷
flags-placed = 旗子
time = 用时
unranked = 不计排名
costs-ranking = 本局将不计排名
help-costs-ranking = 使用提示、概率或撤销后，本局不计排名。
new-game = 新游戏
pause = 暂停
continue = 继续
paused = 已暂停
menu = 菜单
menu-play = 游戏
menu-learn = 学习
menu-more = 更多
left-games-all = 全部{ $count }局未完成的游戏
progress-made = 已翻开{ $share }
welcome-back = 欢迎回来
your-next-level = 下一关
left-remove = 删除
left-remove-ask = 删除{ $game }？
won = 恭喜您躲过了所有雷
lost = 踩到雷了，再试一次吧!
play-again = 再来一局
advice-first-click = 点开任意一格，第一格总是安全的。
advice-marked-start = 请从标记的格子开始。
advice-wrapping = 浅色格子是对边的重复。拖动可以滚动棋盘。
advice-return = 点“撤销”可以回到：{ $game }。
advice-mouse = 数字表示周围的雷数。点右键可以插旗。
advice-keyboard = 数字表示周围的雷数。{ $open } 翻开，{ $flag } 插旗。
advice-paused = 计时已停止，本局已保存。
advice-paused-unsaved = 计时已暂停。本局未能保存。
advice-touch = 轻点翻开，长按插旗。
advice-touch-swapped = 轻点插旗，长按翻开。
tap-flags = 轻点插旗
scroll-bar = 滚动条
minimap = 小地图
no-edge = 没有未完成的边界。
dealing = 正在寻找无需猜测的棋盘…
play-fair = 改用公平模式

## Choosing a board

choose-board = 选择棋盘
level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
level-evil = 地狱
level-filling = 铺满屏幕
level-dense = 密集
tiling-square = 方格
tiling-hex = 六边形
wrap-switch = 首尾相连
kind-wrapping = 首尾相连
kind-wrapping-hex = 首尾相连六边形
wrap-note = 左边与右边相连，上边与下边相连。
board-shape = { $width }×{ $height }，{ $mines }颗雷
custom = 自定义大小
start-level = 开始{ $level }
no-best-yet = 暂无纪录
width = 宽度
height = 高度
mines = 雷数
bbbv-range = 按 3BV 范围练习（不计排名）
bbbv-least = 最低 3BV
bbbv-most = 最高 3BV
erase-digit = 删除一位
start = 开始
cannot-start = 无法开始：{ $cause }。
board-gave-way = 棋盘已改为{ $board }，因为{ $cause }。
mode = 模式
rules = 规则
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
logic-only-no-guess = 只有无猜棋盘才分难度。
strict = 严格
strict-switch = 严格：不必要的猜测必定踩雷
spec-side = 棋盘不能是 { $size }，每条边须在 1 到 1000 之间
spec-too-small-to-wrap = 首尾相连的棋盘至少要 3x3
spec-odd-rows = 首尾相连的六边形棋盘，行数必须是偶数
spec-pattern-not-plain = 指定定式的棋盘只能是首尾不相连的方格棋盘
spec-no-mines = 棋盘上至少要有一颗雷
spec-no-room = 棋盘太小，第一下之外放不下雷
spec-too-many = 此模式下这个棋盘最多放{ $max }颗雷
spec-logic = 推理难度只适用于无猜模式
spec-start = 第一格不在棋盘上
mode-fair = 公平
mode-fair-note = 任何棋盘都不靠运气：不得不猜时，一定猜中。
spec-strict = 严格规则只适用于无猜模式和公平模式，这两种模式不靠运气
hint-forced-fair = 没有一定安全的格子，只能猜。只要是可能安全的格子，点下去就是安全的。
no-guess-or-fair = { $cause }。公平模式适用于任何棋盘，不得不猜时一定猜中
no-guess-odd-mines = 没有找到无需猜测的棋盘：棋盘只有两格宽时，雷数为奇数必然留下二选一
no-guess-narrow-grade = 棋盘只有一两格宽时，雷会挡住后面的一切，这个雷数下没有需要这种推理难度的棋盘，请改为不限难度

## Settings

settings = 设置
settings-note = 玩法、主题、语言、声音
follow-system = 跟随系统
theme = 主题
theme-default = 浅色
theme-dark = 深色
theme-high-contrast = 高对比度
theme-classic = 经典
theme-teal = 青色
language = 语言
language-name = 简体中文
language-name-in-english = Chinese
settings-play = 操作
settings-play-note = 计数器、格子大小、旗子和按键
settings-board = 棋盘
settings-flags = 旗子
settings-controls = 操作
counters = 显示速度计数器
hide-timer = 游戏时隐藏计时器
dim-finished = 淡化已完成的数字
turn-boards = 竖屏时把宽棋盘转为竖向
fixed-tiles = 固定格子大小
tile-size = 格子大小
pixels = { $value } 像素
no-flags = 不插旗
flags-by-number = 点数字即可给已确定的雷插旗
flagged-by-number = 点数字插旗
keys-change = 更改按键
keys-note = 选一行，再按下新的按键。按 Esc 取消。
keys-press = 请按键
keys-usual = 恢复默认按键
keys-reserved = { $key } 有固定用途，请换一个键。
keys-taken = { $key } 已用于“{ $action }”，请先为该操作换一个键。
keys-arrows-note = 方向键始终可用。
keys-left = 向左
keys-right = 向右
keys-up = 向上
keys-down = 向下
keys-first-column = 到第一列
keys-last-column = 到最后一列
keys-first-row = 到第一行
keys-last-row = 到最后一行
key-space = 空格键
key-ctrl = Ctrl
left-click-chords = 左键点数字可快速翻开
question-marks = 使用问号
auto-flag = 自动给明显的雷插旗（不计排名）
long-press = 长按时间
settings-comfort = 显示与声音
ui-scale = 界面缩放
reduced-motion = 减少动画
sound = 声音
volume = 音量

## Themes and languages

language-unknown = 没有“{ $name }”这种语言，可选：{ $known }
language-no-font = 没有找到能显示 { $language } 的字体，因此以英文显示。请安装 Noto Sans CJK 等字体。
language-not-fetched = 无法下载 { $language }，因此以英文显示。
language-misnamed = 未使用 { $file }。请按语言命名，如 fr.ftl 或 pt-BR.ftl。
theme-garden = 花园
theme-pixel = 像素
theme-by = 作者：{ $author }
theme-make-own = 自制主题
workshop = 工坊
workshop-parts = 图片、颜色、声音
workshop-sprites = 图片
workshop-colours = theme.toml 中的颜色
workshop-sounds = 声音
workshop-export = 导出
workshop-not-own = 要修改此主题，请先创建自己的副本。
workshop-save-a-file = 在主题文件夹中保存文件，这里就会更新。
workshop-press-a-sprite = 点按图片以选择新图，或把新图拖到它上面。
workshop-in-sheet = 方形格子的图片来自 { $file }。如有同名的单独文件，则优先使用。
workshop-optional = 可选，添加文件之前由游戏绘制：{ $files }
workshop-changed = 已更改：{ $files }
workshop-problems = 待解决的问题：{ $count } 个
workshop-replace = 为 { $file } 选择图片
workshop-play = 播放 { $file }
workshop-unset = 未设置
workshop-sample-safe = 一格是安全的。
workshop-sample-mine = 另一格是雷。
workshop-single-files = 单独的文件
workshop-single-files-note = 每张图一个文件，如 flag.png
workshop-one-sheet = 一张图块表
workshop-one-sheet-note = 所有图都在一个文件 tiles.png 中
workshop-copy-note = 你将得到此主题的副本。想用哪种方式绘制？
colour-red = 红
colour-green = 绿
colour-blue = 蓝
colour-opacity = 不透明度
theme-open-folder = 打开主题文件夹
theme-remove = 删除此主题
theme-made = 你的主题在 { $folder }。修改其中的图片并保存，游戏会立即更新。
theme-not-made = 无法保存主题：{ $cause }
theme-not-changed = 未更改 { $file }（{ $cause }）。
theme-not-own = “{ $name }”不是你自己的主题。请先复制一份。
theme-dropped = 你的图片已成为主题“{ $name }”。
zip-too-many-files = 文件数超过了主题的上限（{ $most }个）
zip-too-large = 解压后的大小超过了主题的上限（{ $megabytes } MB）
zip-no-theme = 其中没有主题，主题需要theme.toml、tiles.png或flag.png之类的文件
zip-several-themes = 其中有多个主题，例如“{ $first }”和“{ $second }”。请分别压缩
zip-password = 它有密码保护。请不加密码重新压缩
zip-unsupported = 游戏无法读取这种压缩方式。请用Deflate重新压缩成一个文件
zip-not-a-zip = 它既不是ZIP文件，也不是文件夹
theme-installed = 已安装主题“{ $name }”。
theme-replace-title = 替换主题？
theme-replace-question = 你已有另一个名为“{ $name }”的主题。替换会删除它的图片、声音和颜色。
theme-replace = 替换
theme-keep-both = 两个都保留
theme-not-exported = 无法导出主题：{ $cause }
theme-drop-hint = 把 flag.png 等图片或整张图块表拖到页面上，即可生成主题。
theme-unused = 未使用 { $name }。
theme-unused-nearest = 未使用 { $name }。是想用 { $nearest } 吗？
theme-misnamed = { $name } 未被使用。如果它是 { $nearest }，请改成这个名字。
theme-unnamed = { $name } 未被使用。请按它画的格子命名，例如 flag.png 或 hidden.png。
theme-unread-format = 主题无法读取 { $name } 的格式。请另存为 PNG、BMP、JPEG 或 GIF，并使用 { $nearest } 这样的名字。
theme-sheet-hidden = 每张图片都有单独的文件，因此未使用 { $name }。要使用它，请把那些文件移出文件夹。
theme-second-file = 已有 { $other }，因此未使用 { $name }。请把不需要的那个移出文件夹。
theme-misnamed-twin = 已有 { $other }，因此未使用 { $name }。要使用它，请先把 { $other } 移出文件夹，再把它改名为 { $nearest }。
theme-key = theme.toml 中的“{ $key }”
theme-circle = 这些主题循环继承：{ $circle }
theme-bad-value = “{ $value }”不是 { $known } 之一
theme-unquoted = 请给值加上引号：{ $entry }
theme-low-contrast = theme.toml 中的“{ $colour }”在“{ $ground }”上难以辨认。请更改其中一个，或删除一个让游戏自动选择。
theme-colour-opaque = theme.toml 中的“{ $key }”不能是透明的，因此按不透明绘制。
picture-broken = 不是完整的 PNG、BMP、JPEG 或 GIF 图片
sheet-bad-shape = 尺寸为 { $width }×{ $height }，而图块表应有两行，每行九个正方形图块
animation-broken = { $file } 无法作为动画播放（{ $cause }），因此显示为静态图片。
animation-too-long = 帧数超过了 { $max }
animation-bad-strip = 尺寸为 { $width }×{ $height }，并非 theme.toml 所写的排成一行或一列的 { $frames } 个正方形帧
animation-no-strip = 尺寸为 { $width }×{ $height }，并非排成一行或一列的正方形帧
animation-16-bit = 每个颜色通道为 16 位，而动画需要 8 位
animation-bad-frames = { $value } 不是 1 到 { $max } 之间的整数
animation-bad-fps = { $value } 不是 { $min } 到 { $max } 之间的数
animation-in-sheet = 该图片来自图块表，因此未使用 [animations.{ $sprite }]。请把它的各帧放进单独的文件 { $sprite }.png。
animation-undeclared = { $file } 的形状像排在一起的 { $frames } 帧。要让它动起来，请在 theme.toml 末尾添加一行 [animations.{ $sprite }]。
font-broken = 不是 TrueType 或 OpenType 字体
asset-not-fetched = 无法下载
assets-failed = 游戏无法加载图片和文字。请重新安装，或刷新页面。
asset-broken = 无法使用 { $file }（{ $cause }），已恢复默认。
sprite-too-large = 边长超过了 { $max } 像素
sound-not-wav = 不是十秒以内、单声道或双声道的完整 WAV 文件
palette-bad-colour = “{ $value }”不是 #3652c9 这样的颜色
translation-broken = 不符合 Fluent 语法
translation-unusable = “{ $message }”用了不存在的参数或引用了自身，因此以英文显示
theme-unknown = 没有名为“{ $name }”的主题，可选：{ $known }

## Help from the solver

hint = 提示
odds = 概率
undo = 撤销
redo = 重做
retry = 重试
thinking = 思考中…
hint-look = 看看标出的{ $count }个数字，从中可以推出一个安全格。
hint-look-at = 看看{ $places }的 { $count } 个数字，从中可以推出一个安全格。
hint-look-count = 数一数还剩多少颗雷，从中可以推出一个安全格。
hint-wrong-flags = 打叉的 { $count } 面旗插错了。
hint-wrong-flags-at = 插错的旗：{ $places }。
hint-guess = 没有一定安全的格子。最好猜标出的这一格，它是雷的概率为 { $chance }。
hint-guess-estimate = 局面太复杂，无法精确计算。标出的这一格看来最好，是雷的概率约为 { $chance }。
hint-guess-supposed = 这里没有能证明安全的格子。这个格子看来最好：若每五个格子有一颗雷，它是雷的概率约为 { $chance }。
hint-safe-long-proof = 标出的这一格是安全的，但证明太长，无法展示。
hint-only-mines = 剩下的都是雷。
hint-one-question = 图片里有一处拿不准
hint-is-this = { $number ->
        [0] 这一格是空白的吗？
       *[other] 这一格是 { $number } 吗？
    }
hint-does-it-end = 高亮的格子就是棋盘的最{ $side ->
        [left] 左
        [top] 上
        [right] 右
       *[bottom] 下
    }边吗？如果在你的游戏中，这些格子之外还有格子，请选“不是”。
hint-part-done = 棋盘的这一部分已没有可翻开的格子。安全的格子只可能在这部分之外。
hint-check-tiles = 请先核对带红框的格子，否则无法证明任何结论。
hint-all-found = 你已找到所有能证明安全的格子。
hint-why = 看看为什么
hint-next = 下一步
hint-previous = 上一步
try-position = 再试一次
hint-open = 翻开它
hint-open-all = 全部翻开
advice-odds = 数字旁的格子显示它是雷的概率。
odds-not-yet = 请先翻开一格。在那之前，每格的概率都一样。
advice-odds-others = { $lead }其余格子：{ $chance }。
advice-estimate = 这些概率是估计值：局面太复杂，无法精确计算。
advice-odds-density = 这些概率假定每五个格子有一颗雷。只有 0 和 100 是确定的。
advice-odds-pencil = 这是假设你的标记正确时的概率。
loss-avoidable = 本来可以避免：有别的格子一定是安全的。
loss-proved-mine = 本来可以避免：由数字可知，那一格一定是雷。
loss-wrong-flag = 本来可以避免：有一面旗插错了，快速翻开时踩到了雷。
loss-missed-start = 从标记的格子开始才是安全的。
loss-unlucky = 运气不好：当时没有安全的格子，你冒的 { $taken } 风险已是最低。
loss-pocket = 运气不好：这 { $taken } 的风险无法避免，别处帮不上忙。
loss-punished = 当时有安全的格子，所以严格模式让这次猜测踩了雷。
rule-forgave = 你不得不猜了 { $count } 次，规则保证了它们都安全。
loss-risky = 当时没有安全的格子。你冒了 { $taken } 的风险，最低的是 { $best }。
watch-solver = 看电脑扫雷
analyse = 分析
analyse-note = 粘贴截图，或摆出任意局面
analyse-this = 分析当前局面
analyse-last = 上次的局面
analyse-another = 另一个局面
analyse-another-note = 来自另一个窗口或备份
analyse-empty = 空白棋盘
analyse-empty-note = 照着别的游戏填入几个格子
analyse-whole = 或者整个棋盘
analysis-click-kinds = 在按钮中选一种格子再点棋盘。也可以输入 0 到 { $highest }，F 是旗子，句点是未翻开。
analysis-tap = 选一种格子，再在棋盘上点按或拖动。
analysis-click = 在按钮中选一种格子再点棋盘。也可以输入 0 到 8，F 是旗子，句点是未翻开。
analysis-cut = { $how }变淡的一侧表示棋盘还在延伸。
analysis-taken-whole = 已当作完整棋盘
analysis-taken-whole-note = 只是一部分？请指出向哪边延伸。
analysis-showed = 在你的游戏里翻开这一格。显示的是几？
analysis-was-mine = 那是雷
analysis-choose-value = 请点按钮，选出那一格实际显示的内容。
analysis-unchecked = 局面太复杂，无法完全检查，数字之间可能有矛盾。
analysis-guess = 这是根据文本猜测的局面，请核对（{ $cause }）。
analysis-sides = 大小、边界和雷数
analysis-size = { $width }×{ $height }。请指出真实棋盘的边界在哪里。− 和 + 用来减少或增加一排。
analysis-size-whole = { $width }×{ $height }。− 和 + 用来在一侧减少或增加格子。
analysis-total-unknown = 未知
analysis-total-unused = 只有四边都是边界时，才会用到地雷总数。
side-left = 左
side-top = 上
side-right = 右
side-bottom = 下
side-edge = 边界
side-cut = 延伸
side-add = { $side }边加一排
side-remove = { $side }边减一排
help-analysis-keys = 在分析棋盘上：填入 0 到 8，或盖上格子
help-analysis-unusual = 在分析棋盘上：放置无数字的格子或空洞
pencil = 铅笔
pencil-how = 试着假设：按一下假设是雷，再按假设安全，再按清除。不会翻开任何格子。
pencil-broken = 框出的数字与这些标记不符，所以某个标记或旗子是错的。
pencil-impossible = 没有任何布局符合你的标记，所以至少有一个是错的。
pencil-rub-out = 全部擦掉
pencil-flag = 变成旗子
screenshot = 截图
screenshot-reading = 正在识别图片…
screenshot-read = 图片已识别：{ $size }
screenshot-has-another = 图片里还有另一个棋盘。
screenshot-another-board = 识别图片里的另一个棋盘
screenshot-lead = 已从图片识别。请点“提示”。要更正某一格，先点它，再点正确的值。
screenshot-lead-doubts = 带红框的格子可能识别有误。先按格子，再按它的值。
screenshot-refused = 无法识别这张图片：{ $cause }。
screenshot-broken = 它不是完整的 PNG、JPEG、BMP、GIF 或 WebP 图片
screenshot-unread-format = 不支持 { $format } 图片，请另存为 PNG 或 JPEG
screenshot-too-large = 它超过了 { $most } 百万像素
screenshot-no-grid = 没有找到由方格组成的棋盘
screenshot-no-sense = 其中有网格，但识别出的数字互相矛盾
screenshot-not-minesweeper = 没有看起来未翻开的格子，这可能不是扫雷
screenshot-box = 拖出一个方框，框住棋盘。
screenshot-place = 把四个角拖到棋盘的角上，再填好列数和行数。也可以拖出方框框住棋盘，再重新识别。
screenshot-again = 重新识别
screenshot-use-grid = 使用此网格
screenshot-columns = 列数
screenshot-rows = 行数
corner-top-left = 左上角
corner-top-right = 右上角
corner-bottom-left = 左下角
corner-bottom-right = 右下角
corner-across = 该角的横向位置
corner-down = 该角的纵向位置
screenshot-wrong-grid = 网格不对，或想选另一个棋盘？
screenshot-beside = 局部对照
screenshot-under = 叠在一起
screenshot-nowhere = 隐藏
screenshot-hints = 把提示画在我的图片上
screenshot-doubtful = 待核对：{ $count }
screenshot-all-right = 全都没错
screenshot-alike = 把框出的也改为 { $content }（还有 { $count } 个）
done = 完成
solver-playing = 电脑正在副本上扫雷，它看到的和你一样。
solver-won = 电脑扫完了这一局。
solver-lost = 电脑不得不猜，结果踩到了雷。
solver-again = 再看一局
speed = 速度
moves-a-second = 每秒{ $count }步
place = 第{ $column }列，第{ $row }行

## Reasoning

conflict-numbers = 位于 { $cells } 的{ $count }个数字无法成立
conflict-total = 总共{ $mines }颗雷时，这些数字无法成立
conflict-marked = 标出的数字无法成立。
conflict-with-total = 数字与地雷总数 { $mines } 不符。
tell-circled = 圆圈里的 { $number }
tell-boxed = 方框里的 { $number }
tell-number-at = { $place }的 { $number }
tell-left = { $name }（还差 { $left }）
tell-group-at = { $letter }（{ $places }）
tell-group-in-pieces = { $letter }（{ $count } 格）
tell-list = { $first }、{ $second }
tell-more = 另外 { $count } 处
tell-beyond = 截取范围外的 { $count } 格
tell-marked-mines = 标出的格子是雷
tell-ticked-safe = 打勾的格子是安全的
tell-mines-at = { $places }是雷
tell-safe-at = { $places }是安全的
tell-name = { $name }。
tell-reduction = { $name }：{ $shown } 变成 { $reduced }
tell-puts = 由{ $name } 可知，{ $group } 里有 { $count } 颗雷。
tell-allows = 由{ $name } 可知，{ $group } 里最多 { $count } 颗雷。
tell-must-put = 由{ $name } 可知，{ $group } 里至少 { $count } 颗雷。
tell-leaves = 于是{ $name } 余下的 { $count } 颗雷在 { $group } 里。
tell-leaves-most = 于是{ $name } 最多还能给 { $group } { $count } 颗雷。
tell-forces = { $name } 另外只有 { $outside } 格，所以 { $group } 里至少 { $count } 颗雷。
tell-holds = 前面已知 { $group } 里有 { $count } 颗雷。
tell-holds-least = 前面已知 { $group } 里至少 { $count } 颗雷。
tell-holds-most = 前面已知 { $group } 里最多 { $count } 颗雷。
tell-sum = 这 { $count } 组里有 { $sum } 颗雷。
tell-sum-least = 这 { $count } 组里至少有 { $sum } 颗雷。
tell-sum-most = 这 { $count } 组里最多有 { $sum } 颗雷。
tell-total = { $total } 颗雷里还有 { $left } 颗没找到。
tell-total-less = 还有 { $unflagged } 颗雷没插旗。减去这里标出的 { $marked } 颗，还剩 { $left } 颗。
tell-unflagged = 未经证明的旗子不算在内。
tell-area = 先数第 { $area }/{ $areas } 片区域的雷。
tell-areas = 现在把这几片区域加起来。
tell-so = 所以{ $verdict }。
tell-all-of-them = 正好是全部，所以{ $verdict }。
tell-total-short = 还剩 { $more } 颗雷，只有 { $more } 格可放，所以{ $verdict }。
tell-satisfied = { $name } 周围已有 { $count } 颗雷，所以{ $verdict }。
tell-full = { $name } 需要 { $count } 颗雷，又只剩 { $count } 格，所以{ $verdict }。
tell-each-full = 每个方框里的数字，周围未翻开的格数正好等于它，所以{ $verdict }。
tell-each-full-at = { $places }的数字，周围未翻开的格数都正好等于它，所以{ $verdict }。
tell-all-it-needs = { $name } 的雷已经够了，所以{ $verdict }。
tell-short = { $name } 还要再多 { $more } 颗，所以{ $verdict }。
tell-groups-full = 这样{ $count ->
        [1] 圆圈里的数字
       *[other] 每个圆圈里的数字
    }的雷都在组里，所以{ $verdict }。
tell-two-numbers = 两个数字
tell-groups-no-more = { $count ->
        [1] 这组
       *[other] 各组
    }里放不下更多，所以{ $verdict }。
tell-twins-full = 这两颗雷满足了两端的数字，所以{ $verdict }。
tell-suppose = 先假设{ $verdict }，看看会怎样。
tell-if-so = 那么：{ $follows }
tell-too-many = { $name } 周围的雷就太多了。
tell-too-few = { $name } 的雷就放不下了。
tell-total-too-many = 这就太多了。
tell-total-too-few = 其余的格子放不下剩下的雷。
tell-refuted = 可见假设不成立，{ $verdict }。
tell-exhaustion = 无论怎样布雷来满足方框里的数字，{ $verdict }。
tell-exhaustion-total = 无论怎样布下剩余 { $left } 颗雷来满足方框里的数字，{ $verdict }。
why = 为什么？
why-any-tile = 按任意未翻开的格子，可以问它为什么。
why-undecided = 现在谁也无法确定
why-could-be-mine = 这种布雷符合所有数字，方框里的格子是雷。
why-could-be-clear = 这种也符合，而那格没有雷。所以翻开它只能靠猜，是雷的概率为 { $chance }。
why-unknown = 局面太复杂，没能算出这一格。它是雷的概率约为 { $chance }。
why-mine-long-proof = 标出的格子是雷，但证明太长，无法显示。
why-your-move = 你的这一步
why-was-safe = 当时哪里安全
why-safe-elsewhere = 这里安全，但对那一格没有帮助
why-off-board = { $cell } 不在这个 { $size } 的棋盘上
why-open = { $cell } 已经翻开，无需证明
why-no-tile = { $cell } 是空洞，无需证明
why-needs-position = --why 用于解释局面中的格子，而这不是局面
no-guess-not-found = 雷太多，没有找到无需猜测的棋盘，请减少雷数，或换一格开始
no-guess-grade-not-found = 没有找到恰好需要这种推理难度的棋盘，请换一种难度或雷数
needs-not-found = 没有找到这个大小且需要定式 { $pattern } 的棋盘
bbbv-not-found = 没有找到 3BV 为 { $range } 的棋盘，请放宽范围
spec-needs = 指定定式的棋盘是无猜棋盘，难度与该定式相同
spec-bbbv = 3BV 范围须从小到大，此棋盘的 3BV 在 1 到 { $max } 之间

## Replays and review

review-first = 第一下。
review-safe = 一定安全。
review-forced = 只能猜：风险 { $risk }，最低为 { $best }。
review-forgiven = 不得不猜，规则保证了它安全。
review-needless = 不必猜：风险 { $risk }，当时有安全的格子。
review-punished = 不必猜，严格模式让它踩了雷。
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
pointer-trail = 显示鼠标轨迹
legend-needless = 不必要的猜测
legend-forced = 不得不猜
legend-hesitation = 长考
time-went = 时间花在哪里
time-opening = 翻开
time-flagging = 插旗
time-wasted = 无效点击
time-thinking = 停顿
clicks-idle = 没有效果的点击
flags-unused = 快速翻开没用上的插旗点击
zini-watch = 观看最省点击的解法（ZiNi）
zini-route = ZiNi 知道雷在哪里，需要 { $clicks } 次点击。
zini-compared = 这局用了 { $clicks } 次。
zini-back = 返回这局的回放
zini-game = 原对局
luck-none = 完全没靠运气
luck-slight = 几乎没靠运气
luck-odds = 你闯过了 1/{ $odds } 的生还几率
luck-partial = { $luck }（只计已评判的步数）
luck-and-rule = { $luck }。{ $rule }
review-pocket = 只能猜：风险 { $risk }，这片封闭区域无法从别处得到线索。
review-unjudged = 未评判：这个局面的计算量太大。
review-tally-partial = { $judged }；另有{ $unjudged }步因计算量太大未评判

## Statistics

statistics = 统计
figures = 3BV { $bbbv } · 3BV/s { $speed } · 点击{ $clicks }次 · { efficiency } { $efficiency }
personal-best = 刷新了个人纪录！
daily = 每日棋盘
daily-streak = 已连续{ $days }天
daily-level = 每日关卡
calendar = 每日挑战
today = 今天
daily-progress = 今天：已玩{ $done }/2
daily-no-streak = 尚无连续记录
daily-not-played = 尚未游玩
daily-begun = 进行中
daily-play = 开始
daily-late = 补玩
daily-lost-then-cleared = 失败后通关
daily-level-cleared = 关卡已通关
daily-review-loss = 复盘失败的一局
daily-board-note = 计时的中级棋盘，无需猜测。
daily-level-note = 不计时的逻辑关卡。周一轻松，周日最难。
daily-streak-note = 通关关卡，或不借助帮助一次赢下棋盘，今天就会计入连续记录。
daily-late-note = 这一天已经过去。现在补玩不计纪录，也不计入连续记录。
previous-month = 上个月
next-month = 下个月
calendar-month = { $year }年{ $month }月
calendar-weekday = { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
calendar-date = { $year }年{ $month }月{ $day }日
result-won = 胜利
result-lost = 失败
result-details = 复盘和数据
result-off-old-best = 比原纪录快 { $time }
result-behind-best = 比纪录慢 { $time }
result-terms = 3BV 是不插旗清空本局的最少点击数。ZiNi 约为用旗子和快速翻开时的最少点击数。
result-pace = 预计用时
efficiency = 效率
clicks-all = 点击
clicks-a-second = 点击/秒
clicks-open = 翻开
clicks-flag = 插旗
clicks-chord = 快速翻开
rank = 第{ $rank }
rank-of = 第{ $rank }/{ $count }
no-games = 完成一局之后，成绩和录像就会保存在这里。
played = 局数
win-rate = 胜率
streak = 当前连胜
longest-streak = 最长连胜
stats-easy = 简单逻辑
last-wins = 近 { $count } 局平均
won-of = { $played } 局胜 { $won } 局
wins-plotted = { $count } 胜
date = 日期
sort-by = 按{ $column }排序
filter-all = 全部
filter-ranked = 计排名的胜局
filter-no-flags = 不插旗的胜局
filter-none = 还没有这样的对局。
winning-times = 获胜用时（从最早到最近）
winning-speeds = 3BV/s（从最早到最近）
best-speed = 最高 3BV/s
best-time = 最佳时间
best-efficiency = 最高效率
best-no-flag = 不插旗最佳
no-best-time = 不用任何帮助赢下一个新棋盘，就能留下纪录。
all-games = 全部对局
page = 第{ $page }页，共{ $pages }页
previous-page = 上一页
next-page = 下一页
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
copy-daily-result = 复制每日成绩
copy-position = 以文本复制局面
copied = 已复制。
not-copied = 无法使用剪贴板。内容如下：{ $text }
save-as = 保存为文件
save-file = 保存…
save-evf = 录像（EVF）
save-evf-note = 供其他扫雷程序使用
save-msr = 录像（MSR）
save-msr-note = 本游戏的格式，支持任意大小
save-mbf = 雷图（MBF）
save-mbf-note = 雷的位置，供 Arbiter 等程序使用
save-board = 雷图（.board）
save-board-note = 雷的位置，供元扫雷使用
save-txt = 雷图（文本）
save-txt-note = 雷的位置，用点和星号表示
save-mine = 局面（.mine）
save-mine-note = 当前看到的局面，供求解器使用
saved-as = 已保存为 { $file }
nothing-saved = 未选择位置，所以没有保存。
save-in-downloads = 保存到“下载”
open = 打开
open-file = 打开文件…
paste-code = 粘贴截图或棋盘
paste-refused = 无法打开这段文本：{ $cause }
paste-bad-picture = 无法解码剪贴板里的图片。请把它存为 PNG 文件再打开。
choose-one = 从{ $count }项中选择
kind-board = 可以玩的雷图
kind-level = 可以玩的关卡
kind-position = 可以研究的局面
open-note = 支持分享码、链接、雷图、局面、录像（EVF、EVFS、AVF、RMV、MVF、RAWVF）和主题（ZIP）。
open-by-drop = 也可以把文件拖到窗口里。
no-file-chosen = 未选择文件。如果没有弹出对话框，请粘贴文件内容，或在命令行中指定。
no-picture-chosen = 未选择图片。如果没有弹出对话框，请编辑该图片的文件，或把同名图片拖到窗口上。
file-too-large-for-browser = 文件太大，浏览器无法处理：请用桌面版打开
your-data = 你的数据
export = 全部导出…
import = 导入…
your-data-note = 一个文件包含你的设置、主题和全部对局，可以带到别的电脑或网页版。
export-unranks = 其中含有未完成对局的雷，所以这些对局将不计排名。
export-incomplete = 已保存 { $file }，但内容不完整。
export-no-replays = 有 { $count } 局的回放丢失或损坏。
export-no-records = 历史记录中缺少 { $count } 局。
may-be-evicted = 此浏览器不保证保留你的对局。Safari 会在一周未访问后删除它们。
new-version = 新版本已就绪，你的对局会保留。
update = 更新

## Lessons. They give no directions, since the board may be shown turned.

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
lesson-right = 对，还剩{ $left }格。{ $task }
lesson-taken-back = { $why }这一步已撤回。{ $advice }
lesson-no-words = 需要一个 [en] 表，其中有 title、task、done 和 advice
lesson-bad-words = [{ $table }]：{ $cause }
lesson-numbers-title = 数字的含义
lesson-numbers-task = 数字表示它周围八格里有几颗雷。标出的 1 已经挨着插旗的那颗雷，请翻开它周围其余的格子：{ $device ->
        [touch] 轻点它们。
        [swapped-touch] 长按它们。
        [keyboard] 用方向键移动，再按 { $key }。
       *[mouse] 点击它们。
    }
lesson-numbers-done = 一个数字的雷找齐了，它周围其余的格子就都安全。
lesson-numbers-advice = 只看挨着标出的 1 的那三个未翻开的格子。
lesson-flags-title = 插旗
lesson-flags-task = 每个标出的 1 只挨着一个未翻开的格子，那一格就是雷。请给两处都插上旗：{ $device ->
        [touch] 长按它们。
        [swapped-touch] 轻点它们。
        [keyboard] 移到那一格，再按 { $key }。
       *[mouse] 用右键点它们。
    }
lesson-flags-done = 旗只是给自己做的记号。翻开所有安全格就赢了。
lesson-flags-advice = 请给挨着标出的 1 的未翻开格子插旗：{ $device ->
        [touch] 长按它。
        [swapped-touch] 轻点它。
        [keyboard] 移到那一格，再按 { $key }。
       *[mouse] 用右键点它。
    }
lesson-chording-title = 快速翻开
lesson-chording-task = 标出的 2 的两面旗都插好了，可以一次翻开它周围其余的格子：{ $device ->
        [touch] 轻点这个 2。
        [both-buttons] 用中键点这个 2，或按住 Shift 点它。
        [keyboard] 移到这个 2，再按 { $key }。
       *[mouse] 直接点这个 2，或用中键点它。
    }
lesson-chording-done = 这就是快速翻开。它以你的旗为准，插错了旗就可能踩雷。
lesson-chording-advice = 两面旗都插好后，{ $device ->
        [touch] 轻点 2 本身。
        [both-buttons] 用中键点 2 本身。
        [keyboard] 在 2 上按 { $key }。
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
lesson-not-the-toss = 那个格子以后也许能推出来。
lesson-chord-too-small = 这样只能翻开一小部分。
lesson-flag-not-needed = 那确实是雷，但请取下旗子。
lesson-toss-title = 二选一
lesson-toss-task = 标出的数字在两个格子里共有一颗雷，而这两格被雷围住了。任何数字都无法区分它们，所以现在就翻开一个。
lesson-toss-done = 这个概率无法提高。二选一要趁早：即使猜错，也没有在别处浪费时间。
lesson-toss-advice = 翻开与标出数字相邻的任意一个未翻开的格子。
lesson-quick-title = 插旗和快速翻开一气呵成
lesson-quick-task = 找出那颗雷。{ $device ->
        [mouse] 这叫 1.5 击：右键点它并按住，滑到标出的 1，再加一下左键。
       *[other] 插上旗，紧接着快速翻开标出的 1。
    }
lesson-quick-done = 高手只给能马上快速翻开的雷插旗，并把两步合成一个动作。
lesson-quick-advice = 先插旗，再快速翻开标出的 1。
lesson-nf-title = 不插旗
lesson-nf-task = 插旗要花时间，本身并不能取胜。把两颗雷记在心里，翻开安全的格子。
lesson-nf-done = 如果快速翻开只能开一两个格子，不插旗直接翻开更快。
lesson-nf-advice = 外侧的 1 各自只有一个未翻开的格子，所以内侧的 1 的雷也确定了。
lesson-fewer-title = 减少步数
lesson-fewer-task = 好几个数字的旗子都齐了。用一次快速翻开，开六个格子。
lesson-fewer-done = 速度更多来自步数少，而不是手快。结果里的效率就是衡量它的。
lesson-fewer-advice = 标出的 1 挨着的未翻开格子最多。
lesson-hole-title = 挖坑定式
lesson-hole-task = 一个标出的 1 的雷在缺口两侧之一。缺口里的 1 也挨着这两格，所以它另外三格是安全的。请翻开它们。
lesson-hole-done = 在墙上翻开一格之后，留意能不能挖坑。
lesson-hole-advice = 先别管缺口两侧。翻开只有缺口里的 1 挨着的那三格。
lesson-triangle-title = 三角定式
lesson-triangle-task = 两个标出的数字共有三格。里面的数字没有别的格子，所以它的雷就在这三格里，外面的数字也就够了。请翻开外面数字的另外三格。
lesson-triangle-done = 共有三格和共有两格，道理一样。
lesson-triangle-advice = 别动共有的格子，翻开只挨着一个标出数字的那三格。
lesson-t-title = T 形定式
lesson-t-task = 每个标出的 1 各分走旁边数字的一颗雷。3 还差两颗，2 还差一颗，就像 1-2。给只属于 3 的格子插旗，再翻开只属于 2 的两格。
lesson-t-done = 一组格子也能像已知的雷那样减掉。
lesson-t-advice = 给只挨着 3 的格子插旗，翻开只挨着 2 的两格。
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

## Patterns and puzzles

pattern-one-number = 单个数字
pattern-wall = { $numbers } 定式
pattern-hole = 挖坑定式
pattern-triangle = 三角定式
pattern-t = T 形定式
pattern-reduction = 减法
pattern-corner = { $numbers } 角定式
pattern-pincer = 夹击定式
pattern-mine-count = 数雷
pattern-chain = 连锁推理
puzzle-none = 没有找到 { $pattern } 的题目

## The map of levels

levels = 关卡
level-map-cleared = 已通关 { $done }/{ $count }
level-map-perfect = 完美 { $count } 关
level-map-play = 开始 { $level }
level-map-continue = 继续 { $level }
level-map-all-cleared = 你已通过所有关卡。
level-map-loading = 正在加载关卡…
level-map-empty = 没有找到关卡。
level-map-world = 世界 { $number }
level-map-own = 自制关卡
level-map-own-idea = 这些关卡来自你自己的文件。
level-map-problem = 无法游玩
level-map-needs-guess = 需要猜
level-map-guess-key = 推理只能走到这里。每个标出的格子都可能是雷，也可能安全。
level-map-half-done = 未完成
world-first-steps = 第一步
world-first-steps-idea = 只打开能证明安全的格子。
world-shapes = 形状
world-shapes-idea = 空洞旁的数字要数的格子更少。
world-silence = 沉默
world-silence-idea = 有些安全的格子不显示数字。
world-counting = 数雷
world-counting-idea = 剩余的雷数也是线索。
world-honeycomb = 蜂巢
world-honeycomb-idea = 每个格子与六格相邻。
world-no-edges = 首尾相连
world-no-edges-idea = 棋盘相对的两边连在一起。
world-mixtures = 混合
world-mixtures-idea = 学过的玩法现在一起出现。
world-summit = 顶峰
world-summit-idea = 这些是最难的关卡。

## The pattern book

book-one-number = 雷已找齐的数字，其余格子都安全；格子刚好够数的数字，那些格子都是雷。
book-1-1 = 一个 1 只有两格，下一个 1 也挨着这两格时，后者其余的格子都安全。
book-1-2 = 沿着墙，2 外侧的格子是雷，1 外侧的格子安全。
book-1-2-1 = 沿着墙，雷正对着两个 1，其余都安全。
book-1-2-2-1 = 沿着墙，雷正对着两个 2，其余都安全。
book-hole = 缺口里的 1 的雷已由它身后的 1 确定，所以缺口另一头的三格都安全。
book-triangle = 两个数字共有三格。如果一个数字放在这里的雷已够另一个用，后者其余的格子就安全。
book-t = 一个 1 分走 3 的一颗雷，另一个 1 分走 2 的一颗雷，剩下的就是 1-2 定式。
book-reduction = 从每个数字里减去已知的雷，定式就显现出来：这里的 2-3-2 就是 1-2-1。
book-corner-1-3-1 = 拐角处的 1-3-1，角上是雷，两端都安全。
book-corner-2-2-2 = 拐角处的 2-2-2，角上安全，两端都是雷。
book-pincer = 一个 2 从两侧的 1 各得一颗雷，其余的格子就都安全。
book-mine-count = 快结束时，剩余雷数也是线索：这里只剩一颗雷，而两个 1 都需要它。
book-chain = 一个数字限定一组格子，这又限定下一个数字的格子，依次推下去，直到确定一格。

## The trainer

train = 训练
train-note = 教程、习题和你的弱项
train-leave = 退出
path = 全部阶段
path-note = 从第一次点击到高级，再到更远
path-open = 没有任何限制。如果你已经会玩，做完一个阶段的习题即可通过。
path-done = 你已通过全部阶段
path-ready = 想更进一步？训练里有你的下一个阶段。
stage-of = 第 { $number } 阶段，共 { $count } 个
stage-basics = 一次看一个数字
stage-walls = 两个数字一起看
stage-subtracting = 减法、洞和三角
stage-several = 多个数字一起看
stage-guessing = 猜雷
stage-speed = 速度
task-puzzles = 习题：{ $name }（{ $solved }/{ $count }）
task-win = 赢一局：{ $board }
task-win-no-flags = 不插旗赢一局：{ $board }
puzzles = 习题
puzzles-note = 按你的等级分出题
drill = 专练
drill-it = 开始专练
drill-solved = 答对 { $solved }/{ $count }
drill-over = 全部做完了
drill-progress = { $done }/{ $count } · 答对 { $solved }
rush-misses = 做错的：{ $names }
try-misses = 重做错题
rush = 冲刺
rush-note = 限时三分钟，错三次即止
rush-standing = 得分 { $score } · 剩 { $left } 条命
rush-out-of-time = 时间到
rush-out-of-mistakes = 错了三次
rush-result = 得分 { $score } · 最高 { $best }
time-left = 剩余时间
rating = 等级分
best-rush = 冲刺最高分
weakest = 你的弱项
weakest-unknown = 玩几局或做几道题，这里就会显示你最弱的定式。
studying-games = 正在分析你的对局，还剩{ $count }局。
lessons-note = 已完成 { $done }/{ $count }
lesson-in-list = { $number }. { $title }
lesson-link = 教程：{ $name }
take-lesson = 教程
loss-avoidable-short = 本可以避免：这一步是猜的。
way-forward = { $verdict } 数字本可推出安全格：{ $name }。
way-forward-one-number = { $verdict } 有个数字的雷已经找齐，它周围其余的格子都是安全的。
pattern-book = 定式
pattern-book-note = 逐个学习、练习或实战
play-with-pattern = 玩一局含此定式的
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
help-costs-rating = 使用提示或概率算作失误，会扣等级分。
help-is-a-miss = 使用提示或概率算作失误。
costs-rating = 算作失误，会扣等级分
costs-a-miss = 算作失误
copying-a-puzzle = 复制这道题
puzzle-next = 下一题
puzzle-not-made = 没能出题，请再试一次。
puzzle-own = 来自你的对局
puzzle-own-task = 这是你最后一步之前的局面。请翻开一格可以证明安全的格子。
try-again = 再试
say-ticked = 安全，已打勾
say-layout = 附近的雷：{ $places }。

## Playing a level

level-numbered = 关卡 { $number }
level-shared = 分享的关卡
level-rule = 只翻开能证明安全的格子。
level-perfect-how = 没有失误、不用提示，就是完美。
costs-perfect = 这一关将不再完美
level-mistakes = 失误
level-mistake = 失误
level-refused = 无法证明那一格是安全的，所以它不会翻开。
mark-cleared = 已通关
mark-perfect = 完美
level-flawless = 没有失误，没用提示
level-mistake-count = { $count } 次失误
level-hint-count = { $count } 次提示
level-start-over-warning = 要放弃这一关的进度吗？
level-share-note = 朋友会从头开始玩这一关，不含你的操作。
level-unplayable = 这一关无法游玩：{ $cause }
level-not-found = 找不到这一关：{ $level }

## The help screen

help = 帮助
help-goal = 这时 1 周围的其余格子都是安全的：{ $device ->
        [touch] 轻点它
        [keyboard] 在它上面按 { $key }
        [both-buttons] 用中键点它
       *[mouse] 点它
    }就能一起翻开。翻开所有安全的格子就赢了。
help-numbers = 数字表示与它相邻的雷数。
help-flags = 这个 1 只挨着一个未翻开的格子，那就是雷。给它插旗。
help-other-boards = 其他棋盘
help-hexagons = 六边形格子与六格相邻。
help-wrapping = 在首尾相连的棋盘上，相对的两边连在一起，所以这个 1 挨着那颗雷。淡色的格子是另一边的副本。
help-wrapping-hexagons = 六边形棋盘也可以首尾相连。
help-holes = 空洞是没有格子的地方，不会有雷。
help-silent = 无数字格是安全的，但不显示数字。它旁边仍可能有雷。
help-neighbours = 在这些棋盘上，指向数字、按住它或把光标移到它上面，就能看到与它相邻的格子。
help-ranked = 使用提示、概率、撤销或自动帮助后，本局不计排名：计入局数，但不记最佳成绩。
help-mouse = 鼠标
help-left = 左键
help-left-does = 翻开格子；点数字则快速翻开
help-flags-or-chords = 插旗；点数字则快速翻开
help-only-opens = 翻开格子
help-right = 右键
help-right-on-mac = 右键，或 Ctrl 加点击
help-right-does = 插旗或取下旗
help-chord = 左右键同按、中键或 Shift+左键
help-chord-does = 快速翻开
help-wheel = { $key }+滚轮或双指捏合
help-wheel-only = { $key } 加滚轮
help-wheel-does = 缩放。大棋盘上直接滚动即可
help-drag = { $key }+拖动或双指滑动
help-drag-does = 移动棋盘，也可以用滚动条或小地图
help-touch = 触屏
help-tap = 轻点
help-hold = 长按
help-swap = 旗子按钮
help-swap-does = 交换轻点和长按
help-pinch = 拖动、双指捏合
help-pinch-does = 移动和缩放
help-keys = 键盘
help-arrows = 移动光标
help-jump-across = 跳到第一列或最后一列
help-jump-down = 跳到第一行或最后一行
help-roll = 按住 Shift 可滚动首尾相连的棋盘，也可以直接拖动
help-space = 在光标或鼠标处翻开或快速翻开
help-levels = 新开初级、中级、高级或地狱
help-undo = 撤销，或回到刚才离开的那一局
help-full-screen = 全屏
help-read = 让读屏软件朗读光标周围的格子
help-jump = 跳到最近的未完成边界
help-pause = 暂停或继续
help-zoom = 放大、缩小、适应窗口
help-tab = 在按钮之间移动
help-page = 滚动当前页面
help-escape = 打开菜单或返回
help-figures = 指标
help-bbbv = 只用左键扫完棋盘所需的最少点击数
help-ioe = 平均每次点击完成的 3BV
help-zini = 用插旗和快速翻开扫完棋盘大约所需的最少点击数
help-nf = 全程没有插旗

## For screen readers

say-board = { $reading ->
        [taken] 扫雷棋盘。方向键移动，{ $open } 翻开，{ $flag } 插旗，Tab 切换到按钮。
       *[free] 扫雷棋盘。方向键移动，{ $open } 翻开，{ $flag } 插旗，R 朗读周围，Tab 切换到按钮。
    }
say-new-board = 新棋盘：{ $board }
say-cell = { $place }：{ $content }
say-odds = { $content }，{ $risk }
say-opened = 翻开了{ $count }格
say-mines-left = 还剩{ $count }颗雷
say-undone = 已撤销
say-on = 开
say-off = 关
say-hidden = 未翻开
say-beyond = 棋盘在此延伸
say-supposed-mine = 假设是雷
say-supposed-safe = 假设安全
say-has-left = 还差 { $count }
say-broken = 无法成立
say-doubtful = { $content }，可能识别有误
say-flag = 已插旗
say-silent = 无数字
say-hole = 空洞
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

## Files

file-error = { $file }：{ $cause }
file-line = 第{ $line }行：{ $cause }
file-not-utf8 = 文件不是 UTF-8 编码，请用该编码重新保存
file-not-found = 文件或文件夹不存在
file-is-folder = 这是文件夹，不是文件
file-denied = 没有访问权限
file-disk-full = 存储空间已满
file-too-large = 文件超过了 64 MB 的上限
file-no-safe-cell = 棋盘上至少要有一个安全格
file-too-many-boards = 此文件中的棋盘合计超过 6400 万格
text-no-board = 没有找到棋盘：应为由 . 和 * 组成的行、9x9x10 这样的标头、分享码或链接
text-bad-header = 标题行的格式是 宽x高x雷数，例如 9x9x10
text-bad-symbol = 第{ $cell }格是“{ $symbol }”，但这种棋盘只能用 { $allowed }
text-odd-symbol = 第 { $cell } 格是“{ $symbol }”，与棋盘的其他符号不相配
text-two-meanings = “{ $symbol }”在这里有两种可能：请用 H 表示未开，F 表示旗子，0 表示空白
text-no-meaning = 符号无论怎样理解都与数字不符：请用 H 表示未翻开的格子，F 表示旗子，0 表示空白
text-bad-cut = “cut:”后面应写 left、top、right 或 bottom，用逗号分隔
text-bad-kind = 请写“tiling: hex”或“tiling: square”，以及“wrap: yes”或“wrap: no”，各占一行
text-kinds-differ = 这一行与棋盘不符：“tiling:”和“wrap:”请各写一次，放在棋盘各行的上方
text-cut-not-square = 只有首尾不相连的方格棋盘才能有被截断的边
text-holes-or-fence = 这些波浪号可能是空洞，也可能是代码块的边界：请在棋盘上方加一行标头，例如 9x9x10，并用 ``` 标记代码块
text-silent-not-safe = { $cell } 被列为无数字的格子，但它是雷、空洞或在棋盘之外
text-bad-total = 请用一个数字写出总雷数，例如“mines: 10”，插了旗的雷也要算上
text-totals-differ = 这一行写的总雷数是 { $given }，但棋盘上是 { $known }
text-setting-late = 这一行后面没有棋盘：请把它放到所描述的棋盘上方
text-frame-or-tiles = 四周的 # 可能是边框，也可能是未翻开的格子：请删掉边框，或用 H 表示未翻开的格子
text-bad-json = 这不是本游戏 JSON 的完整一行（{ $cause }）
text-row-width = 这一行有{ $found }格，但棋盘宽{ $expected }格
text-row-count = 标题行写的是{ $expected }行，实际有{ $found }行
text-extra-row = 行数超过了标题行所写的数目
text-mine-count = 标题行写的是{ $expected }颗雷，实际有{ $found }颗
text-two-starts = 只能有一格标为 S
text-too-large = 棋盘每条边最多 1000 格
text-one-or-several = 这些行可能是一个棋盘，也可能是几个：请在每个棋盘上方加一行标头，例如 9x9x10
text-may-be-row = 这一行可能含有棋盘的一行：请把它单独放一行；如果不是，请在行首加 #
text-rule-or-row = 这可能是一行雷，也可能是分隔线：请删掉它，或在棋盘上方加一行标头，例如 9x9x10
text-bullet-or-mine = 每行开头的星号可能是列表符号，也可能是雷：请删去它，或删去它后面的空格
text-rows-joined = 这可能是一行，也可能是几行：请每行单独一行，或在前面加上标头，例如 9x9x10
text-wrong-number = 第 { $cell } 格是“{ $symbol }”，但它周围有 { $count } 颗雷
text-too-many-lines = 连续 100,000 行都没有 9x9x10 这样的标头
level-file-symbol = 格子 { $cell } 是“{ $symbol }”，但关卡只能使用 * . o q Q 和 ~。文字行请以 # 开头
level-file-setting = 关卡只接受“tiling:”和“wrap:”两种设置行
level-file-second = 这里开始了第二个关卡：请把每个关卡放在单独的文件中
level-file-too-large = 关卡最大为 { $most }×{ $most } 格
level-file-no-heading = { $cause }。如果这是关卡，请在最上面加一行“minesweeper level 1”
level-file-no-rows = 关卡中没有格子行
level-file-none-open = 开始时没有翻开的格子：请把至少一个安全格写成 o
level-file-all-open = 开始时所有安全格都已翻开，没有可玩的内容
level-file-open-not-safe = { $cell } 被列为已翻开，但它是雷、空洞或在棋盘之外
level-file-not-a-level = 这不是关卡
level-file-guess = 需要猜测：推理用尽后，{ $cell } 可能是雷，也可能安全
level-file-tangled = 过于复杂，无法检查：求解器在 { $cell } 附近放弃了
level-file-broken = 无法游玩 { $file }（{ $cause }）。
board-version = 无法识别 .board 版本 { $version }
board-no-section = .board 的各行必须跟在 [real] 或 [view] 之后
board-section-twice = 这一节出现了两次
board-sections-differ = [view] 与 [real] 在 { $cell } 处不一致
link-damaged = 链接中的 b 或 m 有误
link-length = 链接的 m= 之后有 { $found } 位，但 { $size } 的棋盘需要 { $expected } 位
link-bad-option = 无法理解链接中的“{ $name }={ $value }”，已改用默认设置。

## Replay files and share codes

part-header = 文件头
part-mines = 雷的位置
part-events = 操作记录
binary-cut-short = 文件在{ $part }处被截断或已损坏
binary-signature = 文件开头不符合 { $format } 格式
binary-version = 不认识 { $format } 的第{ $version }版
binary-level = 不认识级别 { $level }
binary-mine-outside = 有一颗雷在 { $size } 的棋盘之外
binary-mine-twice = 位于 { $cell } 的雷出现了两次
binary-trailing = 最后一颗雷之后还有{ $count }个字节
binary-cell-size = 格子大小须在 1 到 255 之间
binary-unknown-event = 不认识操作代码 { $code }
binary-too-many-events = 录像的操作超过了四百万条
binary-no-events = 录像里没有任何操作
field-missing = 缺少“{ $key }:”这一行
field-not-a-number = { $key } 必须是整数
rawvf-bad-event = 鼠标操作的格式应如 0.11 lc (5 9)
set-replay = 第 { $number } 个录像：{ $cause }
set-empty = 录像集中没有录像
file-newer = 此文件由更新版本的游戏写入
file-damaged = 文件已损坏或不完整
write-over-input = 这正是要转换的文件：请换一个名字
write-over-backup = 这是一份备份，不能被棋盘覆盖：请换个名字
write-unknown = 扩展名必须是 evf、msr、mbf、abf、board、txt 或 mine
write-too-large = { $format } 每条边最多 255 格，而这个棋盘是 { $size }：请改用 txt 或 msr
write-not-plain = { $format } 无法保存六边形、首尾相连、空洞或无数字的格子：请改用 txt 或 msr
write-undo = EVF 无法保存用过撤销的对局：请改用 msr
write-needs-replay = 这种格式用于录像，但这里没有任何操作
write-needs-mines = 这种格式要保存雷的位置，但局面里没有
write-needs-position = 这种格式保存已翻开的数字，但雷图里没有
write-needs-whole = 这种格式需要完整的棋盘和总雷数；txt 可以保存任何局面
code-none = 没有找到分享码：分享码以 ms1- 或 ms2- 开头
code-newer = 这个分享码需要更新版本的游戏
code-damaged = 分享码不完整或有误
code-too-large = 超过 10000 格的棋盘无法生成分享码，请保存为文件。

## Keeping data

store-not-saved = 未能保存：{ $cause }。你可以继续玩。
not-saved = 未保存
not-saved-note = 查看原因并导出副本
not-saved-advice = 游戏会继续尝试保存。现在退出会丢失未保存的内容，请腾出空间，或全部导出到另一块磁盘。
all-saved = 现在已全部保存。
quit = 退出
quit-anyway = 仍然退出
quit-unsaved = 有数据未保存。请在窗口中导出，或再次退出。
graphics-failed = 显卡或其驱动程序停止工作，游戏已关闭。重新启动即可从上次保存处继续。
store-no-slot = 没有空闲的存档位
store-damaged = { $file } 已损坏。能读取的部分已保留，原文件另存为 { $kept }。
store-damaged-in-part = { $file } 已损坏，只能读出一部分。
store-bad-setting = { $file }，{ $cause }。能读出的设置已保留，原文件现为 { $kept }。
store-newer = { $file } 来自更新版本的游戏，已保持原样。
store-no-replay = 这一局的录像不见了。
backup-no-data = { $folder } 中没有可导出的数据，因此没有写入任何内容
write-inside-data = 这是游戏在数据文件夹内自用的位置：请另选一处
backup-line-ends = 此备份被另存成了旧式 Mac 换行符：请使用“导出”生成的原文件
backup-not-one = 这不是“导出”生成的文件
imported = 已导入{ $count }局新的对局。
store-out-of-step = 这些操作与已保存的对局接不上
backup-cut = 备份不完整：缺少 { $time } 之后结束的对局。其余内容已导入。
backup-cut-early = 备份在第一局已结束的对局之前就中断了，这些对局全部缺失。
backup-lines-damaged = 备份中有 { $count } 行损坏（从第 { $line } 行起），其中的对局或设置缺失。其余内容已导入。
backup-crowded-out = 有 { $count } 局未完成的对局没有保留：只保留最近的 10 局和步数最多的 20 局。
imported-unfinished = 有 { $count } 局未完成的对局可以继续。
imported-levels = 已添加 { $count } 个关卡的进度。
imported-themes = 已添加 { $count } 个主题。
imported-without-theme = 备份中没有主题“{ $name }”，因此你的主题保持不变。
