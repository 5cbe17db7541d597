## Files

file-error = { $file }：{ $cause }
file-line = 第{ $line }行：{ $cause }
file-not-found = 文件或文件夹不存在
file-is-folder = 这是文件夹，不是文件
file-denied = 没有访问权限
file-disk-full = 存储空间已满
file-too-large = 文件超过了 64 MB 的上限
file-no-safe-cell = 棋盘上至少要有一个安全格
file-too-many-boards = 此文件中的棋盘合计超过 6400 万格
text-no-board = 没有找到棋盘：应为由 . 和 * 组成的行、9x9x10 这样的标头、分享码或链接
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
text-one-or-several = 这些行可能是一个棋盘，也可能是几个：请在每个棋盘上方加一行标头，例如 9x9x10
text-may-be-row = 这一行可能含有棋盘的一行：请把它单独放一行；如果不是，请在行首加 #
text-rule-or-row = 这可能是一行雷，也可能是分隔线：请删掉它，或在棋盘上方加一行标头，例如 9x9x10
text-bullet-or-mine = 每行开头的星号可能是列表符号，也可能是雷：请删去它，或删去它后面的空格
text-rows-joined = 这可能是一行，也可能是几行：请每行单独一行，或在前面加上标头，例如 9x9x10
text-wrong-number = 第 { $cell } 格是“{ $symbol }”，但它周围有 { $count } 颗雷
text-too-many-lines = 连续 100,000 行都没有 9x9x10 这样的标头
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
write-unknown = 扩展名必须是 evf、msr、mbf、abf、board、txt 或 mine
write-too-large = { $format } 每条边最多 255 格，而这个棋盘是 { $size }：请改用 txt 或 msr
write-undo = EVF 无法保存用过撤销的对局：请改用 msr
write-needs-replay = 这种格式用于录像，但这里没有任何操作
write-needs-mines = 这种格式要保存雷的位置，但局面里没有
write-needs-position = 这种格式保存已翻开的数字，但雷图里没有
code-none = 没有找到分享码：分享码以 ms1- 开头
code-newer = 这个分享码需要更新版本的游戏
code-damaged = 分享码不完整或有误
code-too-large = 超过 10000 格的棋盘无法生成分享码，请保存为文件。

## Keeping data

store-not-saved = 未能保存：{ $cause }。你可以继续玩。
store-no-slot = 没有空闲的存档位
store-damaged = { $file } 已损坏。能读取的部分已保留，原文件另存为 { $kept }。
store-bad-setting = 无法理解 { $file } 的第 { $line } 行。能读取的部分已保留，原文件另存为 { $kept }。
store-newer = { $file } 来自更新版本的游戏，已保持原样。
store-no-replay = 这一局的录像不见了。
backup-no-data = { $folder } 中没有可导出的数据，因此没有写入任何内容
write-inside-data = 这是游戏在数据文件夹内自用的位置：请另选一处
backup-line-ends = 此备份被另存成了旧式 Mac 换行符：请使用“导出”生成的原文件
file-is-backup = 这是备份，不是棋盘：请改用导入
backup-not-one = 这不是“导出”生成的文件
imported = 已导入{ $count }局新的对局。
store-out-of-step = 这些操作与已保存的对局接不上
backup-cut = 备份不完整：缺少 { $time } 之后结束的对局。其余内容已导入。
backup-cut-early = 备份在第一局已结束的对局之前就中断了，这些对局全部缺失。
backup-lines-damaged = 备份中有 { $count } 行损坏（从第 { $line } 行起），其中的对局或设置缺失。其余内容已导入。
backup-crowded-out = 为了不挤掉这里保留的对局，有 { $count } 局未完成的对局没有导入。
imported-unfinished = 有 { $count } 局未完成的对局可以继续。
