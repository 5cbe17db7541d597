
## Themes and languages

language-unknown = 没有“{ $name }”这种语言，可选：{ $known }
language-no-font = 没有找到能显示 { $language } 的字体，因此以英文显示。请安装 Noto Sans CJK 等字体。
language-not-fetched = 无法下载 { $language }，因此以英文显示。
language-misnamed = 未使用 { $file }。请按语言命名，如 fr.ftl 或 pt-BR.ftl。
theme-garden = 花园
theme-make-own = 自制主题
theme-open-folder = 打开主题文件夹
theme-remove = 删除此主题
theme-made = 你的主题在 { $folder }。修改其中的图片并保存，游戏会立即更新。
theme-not-made = 无法保存主题：{ $cause }
theme-dropped = 你的图片已成为主题“{ $name }”。
theme-drop-hint = 把 flag.png 等图片或整张图块表拖到页面上，即可生成主题。
theme-unused = 未使用 { $name }。
theme-unused-nearest = 未使用 { $name }。是想用 { $nearest } 吗？
theme-unused-twin = 已有 { $other }，因此未使用 { $name }。
theme-key = theme.toml 中的“{ $key }”
theme-more-notes = { $note }设置中还列有 { $count } 条。
theme-circle = 这些主题循环继承：{ $circle }
theme-bad-value = “{ $value }”不是 { $known } 之一
picture-broken = 不是完整的 PNG、BMP 或 JPEG 图片
sheet-bad-shape = 尺寸为 { $width }×{ $height }，而图块表应有两行，每行九个正方形图块
font-broken = 不是 TrueType 或 OpenType 字体
asset-not-fetched = 无法下载
