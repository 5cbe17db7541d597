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
