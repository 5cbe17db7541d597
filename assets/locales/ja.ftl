# Model-translated. Corrections are welcome.

## General

title = マインスイーパー
verbatim = { $text }
pair = { $first } · { $second }
sentences = { $first }{ $second }
percent = { $value }%
seconds = { $seconds }秒
decimal-point = .
milliseconds = { $value } ms
named-value = { $what }：{ $value }
less = { $what }：減らす
more = { $what }：増やす
close = 閉じる
dismiss = あとで
cancel = キャンセル
yes = はい
no = いいえ
back = 戻る
job-failed = 不具合が発生し、処理を完了できませんでした：{ $cause }

## Around the board

mines-total = 地雷{ $count }個中
flags-placed = 旗
time = タイム
unranked = 参考記録
costs-ranking = このゲームは参考記録になります
help-costs-ranking = ヒント、確率、戻すを使うと、ベストタイムになりません。
new-game = 新規
pause = 中断
continue = 再開
paused = 一時停止中
menu = メニュー
menu-play = 遊ぶ
menu-learn = 学ぶ
menu-more = その他
left-games-all = 途中のゲーム（全{ $count }件）
progress-made = 進行度{ $share }
welcome-back = おかえりなさい
your-next-level = 次のステージ
left-remove = 削除
left-remove-ask = { $game }を削除しますか？
won = クリアしました！
lost = 地雷を踏みました。
play-again = もう一局
advice-first-click = 好きなマスを開けましょう。初手は必ず安全です。
advice-marked-start = 印のマスから始めましょう。
advice-wrapping = 薄いマスは反対側の写しです。ドラッグで盤面を回せます。
advice-return = 「戻す」で{ $game }に戻れます。
advice-mouse = 数字は周りの地雷の数です。右クリックで旗を立てます。
advice-keyboard = 数字は周りの地雷の数です。{ $open }で開け、{ $flag }で旗を立てます。
advice-paused = タイマーを止め、ゲームを保存しました。
advice-paused-unsaved = タイマーは止まっています。ゲームは保存できていません。
advice-touch = タップで開け、長押しで旗を立てます。
advice-touch-swapped = タップで旗を立て、長押しで開けます。
tap-flags = タップで旗
scroll-bar = スクロールバー
minimap = ミニマップ
no-edge = 移動できる未解決の場所はありません。
dealing = 運なしで解ける盤面を探しています…
play-fair = フェアモードで遊ぶ

## Choosing a board

choose-board = 盤面を選ぶ
level-beginner = 初級
level-intermediate = 中級
level-expert = 上級
level-evil = 鬼級
level-filling = 画面いっぱい
level-dense = 高密度
tiling-square = 四角形
tiling-hex = 六角形
wrap-switch = 端をつなぐ
kind-wrapping = 端つなぎ
kind-wrapping-hex = 端つなぎ六角形
wrap-note = 左端は右端に、上端は下端につながります。
board-shape = { $width }×{ $height }、地雷{ $mines }個
custom = カスタム
start-level = { $level }を開始
no-best-yet = 記録なし
width = 幅
height = 高さ
mines = 地雷
bbbv-range = 必要なクリック数を選ぶ（3BV、参考記録）
bbbv-least = 3BV の下限
bbbv-most = 3BV の上限
erase-digit = 1 桁消す
start = 開始
cannot-start = 開始できません：{ $cause }。
board-gave-way = 盤面を{ $board }に変更しました。{ $cause }。
mode = モード
rules = ルール
mode-no-guess = 運なし
mode-opening = 初手空白
mode-classic = クラシック
mode-given = 読み込んだ盤面
mode-no-guess-note = どこから始めても、論理だけでクリアできます。
mode-opening-note = 初手でまとまった範囲が開きます。その後は運が必要なこともあります。
mode-classic-note = 安全が保証されるのは初手だけです。
logic = 論理の難度
logic-any = 任意
logic-easy = 簡単
logic-medium = 普通
logic-hard = 難しい
logic-any-note = 難度は盤面しだいです。
logic-easy-note = 数字を1つずつ見るだけで解けます。
logic-medium-note = 2つの数字を合わせて考える場面があります。
logic-hard-note = 3つ以上の数字か、残り地雷数を使う場面があります。
logic-only-no-guess = 運なしモードでだけ選べます。
strict = 厳格
strict-switch = 厳格：不要な運試しは必ず負け
spec-side = 各辺は1～1000マスのため、{ $size }の盤面は作れません
spec-too-small-to-wrap = 端がつながる盤面は3x3以上にしてください
spec-odd-rows = 端がつながる六角形の盤面は、行数を偶数にしてください
spec-pattern-not-plain = 定石を使う盤面は、端がつながらない正方形の盤面だけです
spec-no-mines = 地雷が1個以上必要です
spec-no-room = この盤面は小さすぎて、地雷と安全な初手の両方は入りません
spec-too-many = このモードでは、この盤面の地雷は最大{ $max }個です
spec-logic = 論理の難度は運なしモードでのみ指定できます
spec-start = 初手のマスが盤面の外です
mode-fair = フェア
mode-fair-note = 運試しが避けられないときは、必ず成功します。
spec-strict = 厳格は、運に左右されない運なしモードとフェアモードでのみ使えます
hint-forced-fair = 安全と確定するマスがなく、運試しが必要です。安全の可能性があるマスなら、どれを選んでも安全になります。
no-guess-or-fair = { $cause }。フェアモードならどんな盤面でも遊べ、避けられない運試しで負けることもありません
no-guess-odd-mines = 幅2マスの盤面では、地雷を偶数個にしないと必ず運試しが残ります
no-guess-narrow-grade = 幅1～2マスの盤面は、この地雷数ではこの難度になりません。難度を「任意」にしてください

## Settings

settings = 設定
settings-note = プレイ、テーマ、言語、サウンド
follow-system = システム
theme = テーマ
theme-default = ライト
theme-dark = ダーク
theme-high-contrast = 高コントラスト
theme-classic = クラシック
theme-teal = 青緑
language = 言語
# The name of this language, in itself and in English.
language-name = 日本語
language-name-in-english = Japanese
settings-play = 操作
settings-play-note = カウンター、マスの大きさ、旗、キー
settings-board = 盤面
settings-flags = 旗
settings-controls = 操作
counters = 速さのカウンターを表示
hide-timer = プレイ中はタイマーを隠す
dim-finished = 済んだ数字を薄くする
turn-boards = 縦画面では横長の盤面を縦にする
fixed-tiles = マスの大きさを固定
tile-size = マスの大きさ
pixels = { $value } px
no-flags = 旗なしでプレイ
flags-by-number = 数字を押すと、確定した地雷に旗を立てる
flagged-by-number = 数字を押して旗を立てた
keys-change = キーを変更
keys-note = 行を選んでから新しいキーを押します。Esc で取り消せます。
keys-press = キーを押す
keys-usual = 標準のキーに戻す
keys-reserved = { $key }は役割が決まっています。別のキーを選んでください。
keys-taken = { $key }は「{ $action }」のキーです。先にそちらを別のキーに変えてください。
keys-arrows-note = 矢印キーはいつでも使えます。
keys-left = 左へ
keys-right = 右へ
keys-up = 上へ
keys-down = 下へ
keys-first-column = 左端へ
keys-last-column = 右端へ
keys-first-row = 上端へ
keys-last-row = 下端へ
key-space = Space
key-ctrl = Ctrl
left-click-chords = 数字のクリックで周りをまとめて開ける
question-marks = 「？」マーク
auto-flag = 明らかな地雷に自動で旗（参考記録）
long-press = 長押しの時間
settings-comfort = 表示とサウンド
ui-scale = 文字の大きさ
reduced-motion = 動きを減らす
sound = サウンド
volume = 音量

## Themes and languages

language-unknown = 「{ $name }」という言語はありません。次から選んでください：{ $known }
language-no-font = { $language }の文字を含むフォントがないため、英語で表示します。Noto Sans CJKなどをインストールしてください。
errand-not-fetched = ゲームの一部をダウンロードできませんでした。接続を確認して、もう一度お試しください。
language-not-fetched = { $language }をダウンロードできなかったため、英語で表示します。
language-misnamed = { $file }は使われていません。fr.ftlやpt-BR.ftlのように、言語に合わせた名前にしてください。
theme-garden = ガーデン
theme-pixel = ドット絵
theme-by = 作者：{ $author }
theme-make-own = 自作する
workshop = 工房
workshop-parts = 画像・色・音
workshop-sprites = 画像
workshop-colours = theme.tomlの色
workshop-sounds = 音
workshop-export = 書き出す
workshop-not-own = このテーマを変えるには、自分用のコピーを作ります。
workshop-save-a-file = テーマのフォルダーにファイルを保存すると、ここに反映されます。
workshop-press-a-sprite = 画像を押してファイルを選びます。
workshop-drop-on-a-sprite = 画像の上にドロップもできます。
workshop-in-sheet = 正方形のマスは{ $file }の画像です。差し替えるには、その名前のファイルを追加します。
workshop-optional = 省略できます。ファイルを追加するまではゲームが描きます：{ $files }
workshop-changed = 変更：{ $files }
workshop-problems = 要修正：{ $count }件
workshop-replace = { $file }の画像を選ぶ
workshop-play = { $file }を再生
workshop-unset = 未設定
workshop-sample-safe = 1マスは安全です。
workshop-sample-mine = 1マスは地雷です。
workshop-single-files = 個別のファイル
workshop-single-files-note = flag.pngのように、画像ごとに1ファイル
workshop-one-sheet = 1枚のシート
workshop-one-sheet-note = すべての画像をtiles.pngにまとめる
workshop-copy-note = このテーマのコピーを作ります。画像の保存方法を選んでください。
colour-red = 赤
colour-green = 緑
colour-blue = 青
colour-opacity = 不透明度
theme-open-folder = フォルダーを開く
theme-remove = このテーマを削除
theme-made = テーマは{ $folder }にあります。中の画像を編集して保存すると、ゲームに反映されます。
theme-not-made = テーマを保存できませんでした：{ $cause }
theme-not-changed = { $file }は変更されませんでした（{ $cause }）。
theme-not-own = 「{ $name }」は自作のテーマではありません。先にコピーを作ってください。
theme-dropped = 画像からテーマ「{ $name }」を作りました。
zip-too-many-files = ファイルの数がテーマの上限（{ $most }個）を超えています
zip-too-large = 展開後のサイズがテーマの上限（{ $megabytes } MB）を超えています
zip-no-theme = テーマが入っていません。theme.toml、tiles.png、flag.pngなどのファイルが必要です
zip-several-themes = 「{ $first }」や「{ $second }」など、複数のテーマが入っています。1つずつZIPにしてください
zip-password = パスワードで保護されています。パスワードなしでZIPにし直してください
zip-unsupported = この圧縮方式は読み込めません。Deflateで1つのZIPにし直してください
zip-not-a-zip = ZIPでもフォルダーでもありません
theme-installed = テーマ「{ $name }」をインストールしました。
theme-replace-title = テーマを置き換えますか？
theme-replace-question = 「{ $name }」という別のテーマがすでにあります。置き換えると、その画像、音、色は削除されます。
theme-replace = 置き換える
theme-keep-both = 両方残す
theme-not-exported = テーマをエクスポートできませんでした：{ $cause }
theme-drop-hint = flag.pngなどの画像やタイルシートをページにドロップすると、テーマを作れます。
theme-unused = { $name }は使われていません。
theme-unused-nearest = { $name }は使われていません。{ $nearest }の間違いではありませんか？
theme-misnamed = { $name } は使われていません。{ $nearest } のことなら、その名前に変えてください。
theme-unnamed = { $name } は使われていません。flag.png や hidden.png のように、描かれたマスの名前を付けてください。
theme-unread-format = { $name } はテーマでは読めない形式です。PNG、BMP、JPEG、GIF のいずれかで、{ $nearest } のような名前で保存してください。
theme-sheet-hidden = すべての画像に専用のファイルがあるため、{ $name }は使われません。使うには、それらをフォルダーの外に移してください。
theme-second-file = { $other }があるため、{ $name }は使われません。不要なほうをフォルダーの外に移してください。
theme-misnamed-twin = { $other }があるため、{ $name }は使われません。使うには、{ $other }をフォルダーの外に移してから、名前を{ $nearest }に変えてください。
theme-key = theme.tomlの「{ $key }」
theme-circle = テーマの継承が循環しています：{ $circle }
theme-bad-value = 「{ $value }」は{ $known }のどれでもありません
theme-unquoted = 値を引用符で囲んでください：{ $entry }
theme-low-contrast = theme.tomlの「{ $colour }」は「{ $ground }」の上で読みにくい色です。どちらかを変えるか、削除してゲームに選ばせてください。
theme-colour-opaque = theme.tomlの「{ $key }」は透明にできないため、不透明で描かれます。
picture-broken = 壊れているか、PNG、BMP、JPEG、GIF画像ではありません
sheet-bad-shape = サイズが{ $width }×{ $height }です。シートには正方形のタイルを9枚ずつ2行に並べます
animation-broken = { $file } はアニメーションにできないため（{ $cause }）、静止画として表示します。
animation-too-long = フレーム数が{ $max }を超えています
animation-bad-strip = サイズが{ $width }×{ $height }で、theme.toml にあるように正方形のフレームを縦か横に{ $frames }枚並べた形ではありません
animation-no-strip = サイズが{ $width }×{ $height }で、正方形のフレームを縦か横に並べた形ではありません
animation-16-bit = 各色16ビットですが、アニメーションには8ビットが必要です
animation-bad-frames = { $value } は1から{ $max }までの整数ではありません
animation-bad-fps = { $value } は{ $min }から{ $max }までの数ではありません
animation-in-sheet = この画像はシートから読み込まれているため、[animations.{ $sprite }] は使われません。フレームは専用のファイル { $sprite }.png に入れてください。
animation-undeclared = { $file } はフレームを{ $frames }枚並べた形です。アニメーションにするには、theme.toml の最後に [animations.{ $sprite }] という行を追加してください。
font-broken = TrueTypeまたはOpenTypeのフォントではありません
asset-not-fetched = ダウンロードできませんでした
assets-failed = 画像とテキストを読み込めませんでした。再インストールするか、ページを再読み込みしてください。
asset-broken = { $file }は使えないため（{ $cause }）、既定のものを使います。
sprite-too-large = 一辺が{ $max }ピクセルを超えています
sound-not-wav = 壊れているか、10秒以内のWAVファイル（モノラルかステレオ）ではありません
palette-bad-colour = 「{ $value }」は#3652c9のような色指定ではありません
translation-broken = Fluentの構文ではありません
translation-unusable = 「{ $message }」は存在しない引数か自分自身を参照しているため、英語で表示します
theme-unknown = 「{ $name }」というテーマはありません。次から選んでください：{ $known }

## Help from the solver

hint = ヒント
odds = 確率
undo = 戻す
redo = やり直す
retry = 再挑戦
thinking = 考え中…
hint-look = 印の数字（{ $count }か所）に注目しましょう。安全なマスがわかります。
hint-look-at = { $places }の数字{ $count }つを見てください。安全なマスが分かります。
hint-look-count = 残りの地雷を数えましょう。安全なマスがわかります。
hint-wrong-flags = ×印の旗{ $count }本は間違いです。
hint-wrong-flags-at = 間違った旗：{ $places }。
hint-guess = 確実に安全なマスはありません。最善は印のマスで、地雷の確率は{ $chance }です。
hint-guess-estimate = 複雑すぎて正確には計算できません。印のマスが有力で、地雷の確率は約{ $chance }です。
hint-guess-supposed = ここには安全と証明できるマスがありません。このマスが最善です。5 マスに 1 つが地雷なら、危険度は約 { $chance } です。
hint-safe-long-proof = 印のマスは安全ですが、証明が長すぎて表示できません。
hint-only-mines = 残りはすべて地雷です。
hint-one-question = 画像について確認します
hint-is-this = このマスは{ $number ->
        [0] 空白
       *[other] { $number }
    }ですか？
hint-does-it-end = 盤面の{ $side ->
        [left] 左
        [top] 上
        [right] 右
       *[bottom] 下
    }端は、強調されたマスで終わりですか？その先にもマスがあれば「いいえ」を選んでください。
hint-part-done = 盤面のこの部分には、もう開けるマスがありません。安全なマスがあるとすれば、この外側です。
hint-check-tiles = 赤い枠のマスを確認するまでは、何も証明できません。
hint-all-found = 安全と確定するマスはすべて見つけました。
hint-why = 理由を見る
hint-next = 次へ
hint-previous = 前の手順
try-position = もう一度解く
hint-open = 開ける
hint-open-all = すべて開ける
advice-odds = 数字の隣のマスに地雷の確率を表示しています。
odds-not-yet = まずマスを開けてください。それまではどこも同じ確率です。
advice-odds-others = { $lead }ほかのマスは{ $chance }です。
advice-estimate = 局面が複雑すぎて正確に計算できないため、確率は推定値です。
advice-odds-density = 5 マスに 1 つが地雷と仮定した確率です。確実なのは 0 と 100 だけです。
advice-odds-pencil = メモが正しい場合の確率です。
loss-avoidable = 避けられた負けです。安全と確定するマスがほかにありました。
loss-proved-mine = 避けられた負けです。数字から、そのマスは地雷と確定していました。
loss-wrong-flag = 避けられた負けです。旗の間違いで、まとめ開けが地雷を開けました。
loss-missed-start = 安全に始められるのは印のマスでした。
loss-unlucky = 不運でした。安全なマスはなく、選んだマスの危険度{ $taken }が最小でした。
loss-pocket = 不運でした。この危険度{ $taken }は避けられず、ほかの場所も手がかりになりません。
loss-punished = 安全なマスがほかにあったため、「厳格」により負けになりました。
rule-forgave = 避けられない運試し{ $count }回は、ゲームが安全にしました。
loss-risky = 安全なマスはありませんでした。選んだマスの危険度は{ $taken }、最小は{ $best }でした。
watch-solver = ソルバーのプレイを見る
analyse = 検討
analyse-note = 画像を貼り付けるか、好きな局面を作る
analyse-this = この局面を検討する
analyse-last = 前回の局面
analyse-another = 別の局面
analyse-another-note = 別のウィンドウまたはバックアップから
analyse-empty = 空の盤面
analyse-empty-note = ほかのゲームのマスを写す
analyse-whole = または盤面全体
analysis-click-kinds = ボタンでマスを選び、盤面をクリックします。0 から { $highest }、旗は F、未開封はピリオドでも入力できます。
analysis-tap = マスを選んで、盤面をタップするかなぞります。
analysis-click = ボタンでマスを選び、盤面をクリックします。0 から 8、旗は F、未開封はピリオドでも入力できます。
analysis-cut = { $how }薄い側は盤面が続いています。
analysis-taken-whole = 盤面全体として扱います
analysis-taken-whole-note = 一部なら、続く側を指定してください。
analysis-showed = このマスを自分のゲームで開いてください。数字は何でしたか？
analysis-was-mine = 地雷でした
analysis-choose-value = そのマスの内容をボタンで選んでください。
analysis-unchecked = 複雑すぎて最後まで確かめられません。数字が矛盾している可能性があります。
analysis-guess = テキストから推測した局面です。確かめてください（{ $cause }）。
analysis-sides = 大きさ・辺・地雷数
analysis-size = { $width }×{ $height }。実際の盤面の端を指定してください。− と + で列を増減します。
analysis-size-whole = { $width }×{ $height }。− と + でその辺のマスを増減します。
analysis-total-unknown = 不明
analysis-total-unused = 地雷の総数は、四辺がすべて端のときだけ使います。
side-left = 左
side-top = 上
side-right = 右
side-bottom = 下
side-edge = 端
side-cut = 続く
side-add = { $side }に 1 列足す
side-remove = { $side }の 1 列を消す
help-analysis-keys = 検討盤で 0 から 8 の数字を置く、またはマスを伏せる
help-analysis-unusual = 検討盤で数字なしのマス、または穴を置く
pencil = メモ
pencil-how = 考えを試せます。マスを押すたびに、地雷、安全、消去になります。マスは開きません。
pencil-broken = 枠の付いた数字がメモと合いません。メモか旗のどれかが間違いです。
pencil-impossible = メモに合う配置はありません。少なくとも 1 つは間違いです。
pencil-rub-out = 全部消す
pencil-flag = 旗にする
screenshot = スクリーンショット
screenshot-reading = 画像を読み取っています…
screenshot-read = 画像を読み取りました：{ $size }
screenshot-has-another = 別の盤面も写っています。
screenshot-another-board = 画像内のもう一つの盤面を読み取る
screenshot-lead = 画像から読み取りました。ヒントを押してください。直すには、マスを押してから正しい値を押します。
screenshot-lead-doubts = 赤い枠のマスは読み違いかもしれません。マスを押してから値を押してください。
screenshot-refused = この画像は読み取れません：{ $cause }。
screenshot-broken = 壊れているか、PNG、JPEG、BMP、GIF、WebP 画像ではありません
screenshot-unread-format = { $format } の画像には対応していません。PNG か JPEG で保存してください
screenshot-too-large = { $most } メガピクセルを超えています
screenshot-no-grid = 四角いマスの盤面が見つかりません
screenshot-no-sense = 格子はありますが、読み取った数字が互いに合いません
screenshot-not-minesweeper = 未開封に見えるマスがないので、マインスイーパーではないようです
screenshot-box = 盤面を枠で囲んでください。
screenshot-place = 四隅を盤面の角に合わせ、列と行の数を指定してください。枠で囲んで、もう一度読み取ることもできます。
screenshot-again = もう一度読み取る
screenshot-use-grid = この格子を使う
screenshot-columns = 列数
screenshot-rows = 行数
corner-top-left = 左上
corner-top-right = 右上
corner-bottom-left = 左下
corner-bottom-right = 右下
corner-across = その角の横位置
corner-down = その角の縦位置
screenshot-wrong-grid = 格子がずれている、または別の盤面？
screenshot-beside = 部分を表示
screenshot-under = 重ねて表示
screenshot-nowhere = 隠す
screenshot-hints = ヒントを元の画像の上に描く
screenshot-doubtful = 要確認：{ $count }
screenshot-all-right = すべて正しい
screenshot-alike = 枠のマスも { $content } にする（あと { $count }）
done = 終わる
solver-playing = ソルバーが盤面のコピーを解いています。見えている情報はあなたと同じです。
solver-won = ソルバーがクリアしました。
solver-lost = ソルバーはやむを得ず運試しをして、地雷を踏みました。
solver-again = もう一局見る
speed = 速度
moves-a-second = { $count }手/秒
place = { $column }列{ $row }行

## Reasoning

conflict-numbers = { $count ->
        [1] { $cells }の数字は成り立ちません
       *[other] { $cells }の数字は同時には成り立ちません
    }
conflict-total = 地雷が全部で{ $mines }個では、数字が成り立ちません
conflict-marked = 印の付いた数字は成り立ちません。
conflict-with-total = 数字が地雷の総数 { $mines } と合いません。
tell-circled = 丸の{ $number }
tell-boxed = 四角の{ $number }
tell-number-at = { $place }の{ $number }
tell-each-circled = 丸の数字
tell-each-number-at = { $places }の数字
tell-group-at = { $letter }（{ $places }）
tell-group-in-pieces = { $letter }（{ $count }マス）
tell-list = { $first }、{ $second }
tell-more = ほか{ $count }か所
tell-beyond = 範囲外の{ $count }マス
tell-marked-mines = 印のマスは地雷です
tell-ticked-safe = ✓のマスは安全です
tell-mines-at = { $places }は地雷です
tell-safe-at = { $places }は安全です
tell-name = { $name }。
tell-reduction = { $name }：{ $shown } が { $reduced } に
tell-needs = { $name }には地雷が{ $count }個必要
tell-needs-more = { $name }には地雷があと{ $count }個必要
tell-puts = { $name }の地雷{ $count }個は{ $group }にあります。
tell-puts-rest = { $need }で、それは{ $group }にあります。
tell-allows = { $name }により、{ $group }の地雷は多くて{ $count }個です。
tell-allows-rest = { $need }なので、{ $group }は多くて{ $count }個です。
tell-leaves = { $need }なので、{ $group }はちょうど{ $count }個です。
tell-forces = { $need }です。ほかには{ $elsewhere }個までしか置けないので、{ $group }には少なくとも{ $count }個あります。
tell-holds = 前のとおり、{ $group }の地雷は{ $count }個です。
tell-holds-least = 前のとおり、{ $group }には少なくとも{ $count }個あります。
tell-holds-most = 前のとおり、{ $group }は多くて{ $count }個です。
tell-sum = { $count }つのグループの地雷は { $sum } 個です。
tell-sum-least = { $count }つのグループの地雷は少なくとも { $sum } 個です。
tell-sum-most = { $count }つのグループの地雷は多くて { $sum } 個です。
tell-total = 地雷{ $total }個のうち、残りは{ $left }個です。
tell-total-less = 旗のない地雷は{ $unflagged }個です。ここで印を付けた{ $marked }個を引くと、残りは{ $left }個です。
tell-unflagged = 証明されていない旗は数えません。
tell-area = 区域{ $area }/{ $areas }の地雷を数えます。
tell-areas = それらの区域を合計します。
tell-so = よって{ $verdict }。
tell-all-of-them = これで全部なので、{ $verdict }。
tell-total-short = あと{ $more }個に対して{ $more }マスしかないので、{ $verdict }。
tell-satisfied = { $name }の周りには地雷がもう{ $count }個あるので、{ $verdict }。
tell-full = { $need }で、置けるマスも{ $count }つだけなので、{ $verdict }。
tell-each-full = 四角の数字はどれも、未開のマスが必要な地雷と同じ数なので、{ $verdict }。
tell-each-full-at = { $places }の数字はどれも、未開のマスが必要な地雷と同じ数なので、{ $verdict }。
tell-all-it-needs = これで{ $name }は足りるので、{ $verdict }。
tell-short = { $need }で、残り{ $more }つに対してほかのマスも{ $more }つなので、{ $verdict }。
tell-groups-at-most = { $need }なので、どのグループも上限まで入ります。すると{ $each }はどれも足りるので、{ $verdict }。
tell-groups-at-least = { $name }により、グループにはそれ以上入りません。すると{ $each }はどれも残りのマスがすべて必要なので、{ $verdict }。
tell-two-numbers = 数字2つ
tell-twins-full = この2つの地雷で両端の数字は満たされるので、{ $verdict }。
tell-suppose = 「{ $verdict }」と仮定して、どうなるか見ましょう。
tell-if-so = その場合：{ $follows }
tell-too-many = { $name }の地雷が多すぎます。
tell-too-few = { $name }の地雷を置く場所が足りません。
tell-total-too-many = これでは多すぎます。
tell-total-too-few = 残りを置くマスが足りません。
tell-refuted = 仮定が誤りだったので、{ $verdict }。
tell-exhaustion = 数字に合うどの置き方でも、{ $verdict }。
tell-exhaustion-total = 残り{ $left }個を数字に合わせるどの置き方でも、{ $verdict }。
why = なぜ？
hint-rolled = 見やすいように盤面をずらしました。
why-any-tile = 未開のマスを押すと、そのマスについて聞けます。
why-undecided = まだ誰にも分かりません
why-could-be-mine = この配置はすべての数字に合い、枠のマスは地雷です。
why-could-be-clear = この配置も合い、そのマスは空です。開けるのは運任せで、地雷の確率は{ $chance }です。
why-unknown = 局面が複雑すぎて、このマスは判定できませんでした。地雷の確率はおよそ{ $chance }です。
why-mine-long-proof = 印のマスは地雷ですが、証明が長すぎて表示できません。
why-was-mine = 開いたマスは地雷と確定していました。
why-was-safe = ほかに安全なマスがありました。証明はここから始まります。
why-safe-elsewhere = ほかに安全なマスはありましたが、この運試しは避けられませんでした。
why-off-board = { $cell } は { $size } の盤面の外です
why-open = { $cell } はもう開いているので、証明することはありません
why-no-tile = { $cell } は穴なので、証明することはありません
why-needs-position = --why は局面のマスを説明しますが、これは局面ではありません
no-guess-not-found = この地雷数では運なしの盤面が見つかりませんでした。地雷を減らすか、初手のマスを変えてください
no-guess-grade-not-found = ちょうどこの難度になる盤面が見つかりませんでした。難度か地雷数を変えてください
needs-not-found = この大きさでは、定石 { $pattern } が必要な盤面が見つかりませんでした
bbbv-not-found = 3BV が { $range } の盤面は見つかりませんでした。範囲を広げてください
spec-needs = 定石を指定した盤面は運なしモードで、その定石の難度になります
spec-bbbv = 3BV の範囲は小さい値から大きい値へ指定します。この盤面の 3BV は 1 から { $max } です

## Replays and review

review-first = 初手です。
review-safe = 安全と確定していました。
review-forced = 必要な運試しです。危険度は{ $risk }、最小は{ $best }でした。
review-forgiven = 避けられない運試しで、ゲームが安全にしました。
review-needless = 不要な運試しです。危険度は{ $risk }でした。
review-punished = 不要な運試しで、「厳格」により負けになりました。
review-certain-mine = 数字から、このマスは地雷と確定していました。
review-better-safe = チェックのマスが安全でした。
review-better-odds = %のマスのほうが安全でした。
review-hesitated = { $seconds }秒考えました。{ $verdict }
review-tally = 安全な手{ $safe }回、必要な運試し{ $forced }回、不要な運試し{ $needless }回
review = 振り返り
review-details = 詳細
review-note = 運試しと長考の一覧です。選ぶと、その手に移動します。
seek-bar = リプレイの再生位置
play = 再生
previous-move = 前の手
next-move = 次の手
play-from-here = ここから遊ぶ
play-here = 続きを遊ぶ
pointer-trail = ポインターの軌跡を表示
legend-needless = 不要な運試し
legend-forced = 必要な運試し
legend-hesitation = 長考
legend-idle = 効果なし
legend-unused-flag = 不要な旗
time-went = 時間の使いみち
time-opening = 開ける
time-flagging = 旗
time-wasted = 無駄な操作
time-thinking = 考える
clicks-idle = 何も起きなかったクリック
flags-unused = 不要な旗に使ったクリック
show-wasted-clicks = これらのクリックを盤面に表示
zini-watch = 少ないクリックの手順を見る（ZiNi）
zini-route = ZiNi は地雷の位置を知っていて、{ $clicks } クリックで解きます。
zini-compared = 実戦は { $clicks } クリックでした。
zini-back = 実戦のリプレイに戻る
zini-game = 実戦へ
luck-none = 運には頼りませんでした
luck-slight = 運にはほぼ頼りませんでした
luck-odds = { $odds }分の1の確率を切り抜けました
luck-none-lost = 最後の手までは、運に頼っていませんでした
luck-slight-lost = 最後の手までは、ほぼ運に頼っていませんでした
luck-odds-lost = 最後の手までに、{ $odds }分の1の確率を切り抜けていました
luck-partial = { $luck }（判定できた手のみ）
luck-and-rule = { $luck }。{ $rule }
review-pocket = 必要な運試しです。危険度は{ $risk }で、ほかから手がかりを得られない孤立した場所でした。
review-unjudged = 計算量が多すぎるため、この局面は未判定です。
review-tally-partial = { $judged }（{ $unjudged }手は計算量が多すぎて未判定）

## Statistics

statistics = 成績
figures = 3BV { $bbbv } · 3BV/s { $speed } · { $clicks }クリック · { efficiency } { $efficiency }
personal-best = 自己ベスト更新！
daily = デイリー盤面
daily-streak = { $days }日連続
daily-level = デイリーステージ
calendar = デイリーチャレンジ
today = 今日
daily-progress = 今日：2つ中{ $done }つプレイ済み
daily-no-streak = 連続記録はまだありません
daily-not-played = 未プレイ
daily-begun = プレイ中
daily-play = プレイ
daily-late = 後日プレイ
daily-lost-then-cleared = 負けた後にクリア
daily-level-cleared = ステージクリア
daily-review-loss = 負けを振り返る
daily-board-note = 中級の盤面でタイムを競います。運任せの場面はありません。
daily-level-note = 時間を計らない論理パズルです。月曜はやさしく、日曜は難しくなります。
daily-streak-note = ステージをクリアするか、盤面に初回でヒントなどを使わずに勝つと、今日が連続記録に加わります。
daily-late-note = この日は過ぎています。今プレイしても、記録にも連続記録にもなりません。
previous-month = 前の月
next-month = 次の月
calendar-month = { $year }年{ $month }月
calendar-weekday = { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
calendar-date = { $year }年{ $month }月{ $day }日
result-won = 勝ち
result-lost = 負け
result-details = 振り返りと数値
result-faster = 自己ベストを { $time } 更新
result-slower = 自己ベストまで { $time }
result-equals-best = 自己ベストと同タイム
result-first-win = この盤面で初めての記録です
result-streak = { $count }連勝
result-goal-time = 次の目標：{ $time } 未満
result-goal-ranked = 次の目標：新しい盤面を助けなしでクリア
result-terms = 3BV は旗なしでこの盤面を解く最少クリック数、ZiNi は旗とまとめ開けを使う場合のおよその最少数です。
result-pace = 予想タイム
efficiency = 効率
clicks-all = クリック
clicks-a-second = クリック/秒
clicks-open = 開け
clicks-flag = 旗
clicks-chord = まとめ開け
rank = { $rank }位
rank-of = { $rank }位/{ $count }
no-games = ゲームを終えると、タイムとリプレイがここに残ります。
played = プレイ数
win-rate = 勝率
streak = 連勝
longest-streak = 最多連勝
stats-easy = 簡単な盤面
last-wins = 直近 { $count } 回の平均
won-of = { $played } 戦 { $won } 勝
wins-plotted = { $count } 勝
date = 日時
sort-by = { $column } で並べ替え
filter-all = すべて
filter-ranked = 記録対象の勝ち
filter-no-flags = 旗なしの勝ち
filter-none = 該当するゲームはまだありません。
winning-times = クリアタイムの推移
winning-speeds = 3BV/sの推移
best-speed = 最高3BV/s
best-time = ベストタイム
best-efficiency = 最高効率
best-no-flag = 旗なしベスト
no-best-time = 新しい盤面を補助なしでクリアすると記録されます。
all-games = すべてのゲーム
delete-games = ゲームを削除
delete-games-note = ゲームを押すと成績から削除されます。あとで復元できます。
delete-games-none = この盤面のゲームはもうありません。
reset-records = 記録をリセット
reset-records-ask = この盤面の{ $count }件のゲームを、ベストタイムとともにすべて削除します。
reset-records-note = 「削除したゲーム」からいつでも復元できます。デイリーの連続記録と練習の進み具合は変わりません。
deleted-games = 削除したゲーム
deleted-games-note = 行を押すと成績に戻ります。
deleted-games-none = 削除したゲームはありません。
deleted-count = { $count }件
delete = 削除
restore = 復元
games-deleted = { $count }件のゲームを削除しました。
games-restored = { $count }件のゲームを復元しました。
page = { $page }/{ $pages }ページ
previous-page = 前のページ
next-page = 次のページ
previous-board = 前のサイズ・モード
next-board = 次のサイズ・モード

## Sharing

share = 共有
share-and-files = 共有とファイル
share-board = この盤面を共有
share-note = コードやリンクを送ると、友達も同じ地雷配置と初手で遊べます。
share-note-unlaid = 地雷は初手で配置されます。その後、盤面を共有できます。
share-note-unranks = 終了前に盤面を共有・保存すると、このゲームは参考記録になります。
copy-code = コードをコピー
copy-link = リンクをコピー
copy-result = 結果をコピー
copy-daily-result = 今日の結果をコピー
copy-position = 局面をテキストでコピー
copied = コピーしました。
not-copied = クリップボードを使えません。内容は次のとおりです：{ $text }
save-as = ファイルに保存
save-file = 保存…
save-for-others = ほかのソフト用
save-evf = リプレイ（EVF）
save-evf-note = すべての手を、再生ソフト用に
save-msr = リプレイ
save-msr-note = すべての手を、このゲームでの再生用に
save-mbf = 盤面（MBF）
save-mbf-note = Arbiterなど用の地雷配置
save-board = 盤面（.board）
save-board-note = Metasweeper用の地雷配置
save-txt = 盤面
save-txt-note = 地雷の配置をテキストで
save-mine = 局面（.mine）
save-mine-note = 今見えている状態、ソルバー用
saved-as = { $file }に保存しました
nothing-saved = 保存先が選ばれなかったため、保存していません。
save-in-downloads = ダウンロードに保存
open = 開く
open-file = ファイルを開く…
paste-code = 画像や盤面を貼り付け
paste-refused = このテキストは開けません：{ $cause }
paste-bad-picture = クリップボードの画像を読み込めません。PNG ファイルに保存して開いてください。
choose-one = { $count }件から選択
kind-board = プレイ用の盤面
kind-level = プレイ用のレベル
kind-position = 検討用の局面
open-note = 盤面、リプレイ、スクリーンショット、テーマを開けます。
open-by-drop = ファイルをウィンドウにドロップしても開けます。
no-file-chosen = ファイルは選ばれていません。ダイアログが出ない場合は、内容を貼り付けるかコマンドラインで指定してください。
no-picture-chosen = 画像は選ばれていません。ダイアログが出ない場合は、そのファイルを編集するか、同じ名前の画像をウィンドウにドロップしてください。
file-too-large-for-browser = ブラウザーで扱うには大きすぎます。デスクトップ版で開いてください
your-data = データ
export = すべて書き出す…
import = 取り込む…
your-data-note = 設定、テーマ、全ゲームを1つのファイルにまとめ、別のパソコンやウェブ版に移せます。
export-unranks = ファイルから途中のゲームの地雷の位置がわかるため、それらは参考記録になります。
export-incomplete = { $file }を保存しましたが、不完全です。
export-no-replays = { $count }件のリプレイが見つからないか、壊れています。
export-no-records = 履歴から{ $count }件のゲームが欠けています。
may-be-evicted = このブラウザーは記録を削除することがあります。Safariは1週間開かないと削除します。
new-version = 新しいバージョンがあります。ゲームはそのまま残ります。
update = 更新する

## Lessons. They give no directions, since the board may be shown turned.

lessons-offer = 初めての方はレッスンへ
lessons-decline = やめておく
lessons-added = その他のレッスン
lesson-again = 最初から
lesson-skip = スキップ
lesson-next = 次へ
lesson-finished = 完了
lesson-missing = そのレッスンのファイルがないか、読み込めません。
lesson-done = お見事です。{ $moral }
lesson-mistake = { $why }{ $advice }
lesson-mine = 数字から、そのマスは地雷と確定しています。
lesson-guessed = 今のは運試しです。地雷の確率は{ $risk }でした。
lesson-risky = そのマスの地雷の確率は{ $risk }でした。
lesson-not-a-chord = このレッスンではまとめ開けを使います。
lesson-flag-on-safe = そのマスは必ず安全です。旗を外しましょう。
lesson-flag-unproved = そのマスは地雷と確定していません。旗を外しましょう。
lesson-bad-board = 各行を同じ長さにし、. * o O F ? ! だけで書いてください
lesson-bad-group = 各グループには盤面内のマスを1つ以上指定してください
lesson-right = 正解です。あと{ $left }マスです。{ $task }
lesson-taken-back = { $why }1手戻しました。{ $advice }
lesson-no-words = title、task、done、adviceを含む[en]テーブルが必要です
lesson-bad-words = [{ $table }]：{ $cause }
lesson-numbers-title = 数字の意味
lesson-numbers-task = 数字は周り8マスの地雷の数です。印の1はすでに旗の地雷に接しているので、周りの残りのマスを{ $device ->
        [touch] タップして開けましょう。
        [swapped-touch] 長押しして開けましょう。
        [keyboard] 矢印キーで選び、{ $key }で開けましょう。
       *[mouse] クリックして開けましょう。
    }
lesson-numbers-done = 地雷がそろった数字の周りは、残りがすべて安全です。
lesson-numbers-advice = 印の1に接する3つの未開マスだけを見ましょう。
lesson-flags-title = 旗
lesson-flags-task = 印の1はどちらも、接する未開マスが1つだけなので、そこが地雷です。それぞれ{ $device ->
        [touch] 長押しして旗を立てましょう。
        [swapped-touch] タップして旗を立てましょう。
        [keyboard] カーソルを合わせ、{ $key }で旗を立てましょう。
       *[mouse] 右クリックして旗を立てましょう。
    }
lesson-flags-done = 旗は自分用のメモです。安全なマスをすべて開ければクリアです。
lesson-flags-advice = 印の1それぞれに接する未開マス{ $device ->
        [touch] を長押しして、旗を立てましょう。
        [swapped-touch] をタップして、旗を立てましょう。
        [keyboard] に移動し、{ $key }で旗を立てましょう。
       *[mouse] を右クリックして、旗を立てましょう。
    }
lesson-chording-title = まとめ開け
lesson-chording-task = 印の2は旗が2本そろっているので、周りの残りを一度に開けられます。{ $device ->
        [touch] 2のマスをタップしましょう。
        [both-buttons] 2のマスを中クリックかShift+クリックしましょう。
        [keyboard] 2に移動し、{ $key }を押しましょう。
       *[mouse] 2のマスをクリックか中クリックしましょう。
    }
lesson-chording-done = これがまとめ開けです。旗を信じて開けるので、旗が間違っていると負けることがあります。
lesson-chording-advice = 旗を2本とも立てたまま、2のマス{ $device ->
        [touch] をタップしましょう。
        [both-buttons] を中クリックしましょう。
        [keyboard] で{ $key }を押しましょう。
       *[mouse] をクリックしましょう。
    }
lesson-one-one-title = 1-1の定石
lesson-one-one-task = 丸の1の地雷は、グループ{ $a }の2マスのどちらかにあります。それは四角の1の地雷でもあるので、3つ目のマスは安全です。開けましょう。
lesson-one-one-done = 数字が端から並んでいたら、1-1を探しましょう。
lesson-one-two-title = 1-2の定石
lesson-one-two-task = 丸の1により、{ $a }の地雷は多くて1個です。四角の2には2個必要なので、3つ目のマスは地雷です。旗を立てましょう。
lesson-one-two-then = 2のもう1個の地雷は{ $a }にあり、これで丸の1は足ります。1の3つ目のマスを開けましょう。
lesson-one-two-done = 2の先は必ず地雷、1の先は必ず安全です。
lesson-one-two-one-title = 1-2-1の定石
lesson-one-two-one-task = 両側から1-2になっています。{ $a }の地雷は多くて1個なので、四角の2のマスのうち{ $a }の外は地雷です。{ $b }も同じです。両方に旗を立てましょう。
lesson-wall-then = 丸の1はどちらも地雷がそろいました。残りのマスを開けましょう。
lesson-one-two-one-done = 1-2-1では、地雷は必ず1の正面にあります。
lesson-one-two-two-one-title = 1-2-2-1の定石
lesson-one-two-two-one-task = 両端がそれぞれ1-2です。{ $a }の地雷は多くて1個なので、その1の隣の2は{ $a }の外に地雷があります。{ $b }も同じです。両方に旗を立てましょう。
lesson-one-two-two-one-done = 1-2-2-1では、地雷は必ず2の正面にあります。
lesson-subtracting-title = 確定地雷の引き算
lesson-subtracting-task = 四角の2は旗に接しているので、必要なのはあと1個です。1-1と同じく、丸の1によりそれは{ $a }にあります。2の最後のマスを開けましょう。
lesson-subtracting-done = 確定した地雷を引くと、おなじみの定石が現れます。
lesson-counting-title = 残り地雷を数える
lesson-counting-task = カウンターの残りは1個で、{ $a }にも{ $b }にも地雷が必要です。地雷は共通のマスにあるので、ほかの3マスを開けましょう。
lesson-counting-done = 終盤は、カウンターも手がかりになります。
lesson-guessing-title = 上手な運試し
lesson-guessing-task = モードによっては運試しが必要です。{ $a }は8マスに地雷1個、{ $b }は5マスに3個です。最も危険の少ないマスを開けましょう。
lesson-guessing-done = 結果はどうあれ、8分の1が最善でした。この計算は「確率」ボタンに任せられます。
lesson-not-the-toss = そのマスは後で分かるかもしれません。
lesson-chord-too-small = 別の数字ならもっと多く開きます。
lesson-flag-not-needed = 地雷で合っていますが、旗は外してください。
lesson-toss-title = 二択
lesson-toss-task = { $a }は2マスに地雷1個で、周りは地雷に囲まれています。どちらかを教える数字は今後も出ないので、今どちらかを開けましょう。
lesson-toss-done = この確率は良くなりません。二択は早めに。外れても、残りに時間を使わずに済みます。
lesson-quick-title = 旗とまとめ開けを一息で
lesson-quick-task = 地雷を探しましょう。{ $device ->
        [mouse] 1.5 クリックです。右クリックしたまま印の 1 へ動かし、左クリックを加えます。
       *[other] 旗を立て、すぐ印の 1 でまとめ開けをします。
    }
lesson-quick-done = 速い人は、すぐまとめ開けできる地雷にだけ旗を立て、2 つを 1 動作にします。
lesson-quick-advice = 先に旗を立て、それから印の 1 でまとめ開けをしましょう。
lesson-nf-title = 旗なし
lesson-nf-task = 旗は時間がかかり、それだけでは何も進みません。2 つの地雷を覚えて、安全なマスを開きましょう。
lesson-nf-done = まとめ開けで 1、2 マスしか開かないなら、旗なしのほうが速いのです。
lesson-nf-advice = 外側の 1 には未開封のマスが 1 つだけなので、内側の 1 の地雷も決まります。
lesson-fewer-title = 手数を減らす
lesson-fewer-task = 旗がそろった数字がいくつかあります。1 回のまとめ開けで 6 マスを開きましょう。
lesson-fewer-done = 速さは手の速さより手数の少なさから生まれます。結果の効率がその目安です。
lesson-fewer-advice = 印の 1 が、いちばん多くの未開封マスに接しています。
lesson-hole-title = 穴の定石
lesson-hole-task = 丸の1の地雷は{ $a }、つまり穴の両脇のどちらかにあります。それは四角の1の地雷でもあるので、残り3マスを開けましょう。
lesson-hole-done = 壁を1マス開けたら、穴の定石を探しましょう。
lesson-triangle-title = 三角の定石
lesson-triangle-task = 丸の1の地雷は、{ $a }の3マスのどれかにあります。それは四角の1の地雷でもあるので、残り3マスを開けましょう。
lesson-triangle-done = 共有するマスが3つでも、考え方は2つのときと同じです。
lesson-t-title = Tの定石
lesson-t-task = { $a }と{ $b }の地雷は1個ずつです。四角の2には{ $b }の1個があるので、{ $c }は多くて1個です。{ $a }と{ $c }で多くて2個なので、四角の3の最後のマスに旗を立てましょう。
lesson-t-then = 3には旗と{ $a }の地雷があるので、3個目は{ $c }にあります。{ $b }と{ $c }で2の地雷はそろいます。2の残り2マスを開けましょう。
lesson-t-done = グループも、分かっている地雷と同じように引けます。
lesson-one-three-one-title = 角の1-3-1
lesson-one-three-one-task = 丸の1により、{ $a }と{ $b }の地雷は多くて1個ずつです。四角の3には3個目が必要なので、最後のマスに旗を立てましょう。
lesson-one-three-one-then = 3の残り2個は{ $a }と{ $b }にあるので、丸の1はどちらも地雷がそろいます。残りのマスを開けましょう。
lesson-one-three-one-done = 角の1-3-1では、角が地雷で両端は安全です。
lesson-two-two-two-title = 角の2-2-2
lesson-two-two-two-task = 丸の2により、{ $a }と{ $b }には地雷が1個以上ずつあります。四角の2はそれ以上を許さないので、丸の2の3つ目のマスはどちらも地雷です。旗を立てましょう。
lesson-two-two-two-then = { $a }と{ $b }で四角の2の地雷はそろいます。最後のマスを開けましょう。
lesson-two-two-two-done = 角の2-2-2では、角が安全で両端は地雷です。
lesson-pincer-title = 挟み撃ち
lesson-pincer-task = 丸の1により、{ $a }と{ $b }の地雷は1個ずつです。これで四角の2の地雷はそろうので、最後のマスを開けましょう。
lesson-pincer-done = 2つの数字で、別の数字の地雷がそろうことがあります。
lesson-chain-title = 連鎖
lesson-chain-task = 数字を順にたどります。丸の1の地雷は{ $a }にあるので、丸の2の2個目は{ $b }にあります。それは四角の1の地雷でもあるので、残り2マスを開けましょう。
lesson-chain-done = 合う定石がなければ、ある数字からわかったことを次の数字につなげましょう。

## Patterns and puzzles

pattern-one-number = 数字1つ
pattern-wall = { $numbers }の定石
pattern-hole = 穴の定石
pattern-triangle = 三角の定石
pattern-t = Tの定石
pattern-reduction = 引き算
pattern-corner = 角の{ $numbers }
pattern-pincer = 挟み撃ち
pattern-mine-count = 残り地雷数
pattern-chain = 連鎖
puzzle-none = 定石「{ $pattern }」の問題が見つかりませんでした

## The map of levels

levels = ステージ
level-map-cleared = { $done }/{ $count }クリア
level-map-perfect = パーフェクト{ $count }
level-map-play = { $level }をプレイ
level-map-continue = { $level }を再開
level-map-all-cleared = すべてのステージをクリアしました。
level-map-loading = ステージを読み込み中…
level-map-empty = ステージが見つかりません。
level-map-world = ワールド{ $number }
level-map-own = 自作ステージ
level-map-own-idea = 自分のファイルから読み込んだステージです。
level-map-problem = プレイできません
level-map-needs-guess = 運任せが必要
level-map-guess-key = 論理で進めるのはここまでです。印のあるマスは、地雷の場合も安全な場合もあります。
level-map-half-done = 途中
world-first-steps = はじめの一歩
world-first-steps-idea = 安全だと証明できるマスだけを開きます。
world-shapes = かたち
world-shapes-idea = 穴の隣の数字は、数えるマスが少なくなります。
world-silence = 沈黙
world-silence-idea = 安全でも数字が出ないマスがあります。
world-counting = 数える
world-counting-idea = 残りの地雷数も手がかりです。
world-honeycomb = ハチの巣
world-honeycomb-idea = どのマスも6マスに接します。
world-no-edges = 端つなぎ
world-no-edges-idea = 盤面の向かい合う辺がつながっています。
world-mixtures = 組み合わせ
world-mixtures-idea = これまでの仕掛けが一緒に出てきます。
world-summit = 頂上
world-summit-idea = いちばん難しいステージです。

## The pattern book

book-one-number = 地雷がそろった数字の残りのマスは安全です。必要な地雷と残りのマスが同数なら、すべて地雷です。
book-1-1 = 一方の1に接する未開マスが2つだけで、隣の1がその両方に接するなら、隣の1の残りのマスは安全です。
book-1-2 = 壁沿いでは、2の先のマスが地雷、1の先のマスが安全です。
book-1-2-1 = 壁沿いでは、2つの1の正面が地雷で、残りは安全です。
book-1-2-2-1 = 壁沿いでは、2つの2の正面が地雷で、残りは安全です。
book-hole = 穴の中の1は手前の1と地雷を共有するので、穴の奥の3マスは安全です。
book-triangle = 2つの数字が3マスを共有します。一方の地雷でもう一方が足りるなら、後者のほかのマスは安全です。
book-t = 1が3の地雷を1個、別の1が2の地雷を1個受け持ちます。残りは1-2の形です。
book-reduction = 各数字から確定した地雷を引くと、壁の定石が現れます。この2-3-2は1-2-1になります。
book-corner-1-3-1 = 角を囲む1-3-1では、角が地雷で両端は安全です。
book-corner-2-2-2 = 角を囲む2-2-2では、角が安全で両端は地雷です。
book-pincer = 両側の1から地雷を1個ずつ受け持つ2には、ほかに地雷はありません。
book-mine-count = 終盤はカウンターも手がかりです。ここでは地雷が残り1個で、両方の1がそれを必要とします。
book-chain = ある数字がグループの地雷数を決め、それが次の数字のマスを決め、と順にたどるとマスが確定します。

## The trainer

train = 練習
train-note = レッスン、パズル、苦手の克服
train-leave = 終了
path = すべてのステージ
path-note = 最初のクリックから上級、その先へ
path-open = どこからでも始められます。最初の4ステージは、パズルを解くか、助けなしでそのゲームに勝てば飛ばせます。
path-from-wins = これまでの勝利から、前のステージは習得済みとしました。
path-up-next = 次は
path-done = 全ステージを通過しました
path-ready = 次へ進みませんか？練習に次のステージがあります。
stage-of = ステージ { $number } / { $count }
stage-basics = 数字を 1 つずつ
stage-walls = 2 つの数字を合わせる
stage-subtracting = 引き算、穴、三角
stage-several = 多くの数字を一度に
stage-guessing = 推測
stage-speed = 速さ
task-puzzles = パズル：{ $name }（{ $solved }/{ $count }）
task-win = 勝利する：{ $board }
task-win-no-flags = 旗なしで勝利する：{ $board }
puzzles = パズル
puzzles-note = レートに合わせて出題
drill = ドリル
drill-it = 反復練習
drill-solved = { $count }問中{ $solved }問正解
drill-over = 終了
drill-progress = { $done }/{ $count } · 正解 { $solved }
rush-misses = ミス：{ $names }
try-misses = ミスを復習
rush = ラッシュ
rush-note = 3分経過かミス3回で終了
rush-standing = { $score }点 · ライフ{ $left }
rush-out-of-time = 時間切れ
rush-out-of-mistakes = ミス3回
rush-result = { $score }点 · 最高{ $best }点
time-left = 残り時間
rating = レート
best-rush = ラッシュ最高
weakest = 苦手な定石
weakest-unknown = ゲームやパズルを何回か遊ぶと、苦手な定石がここに表示されます。
studying-games = ゲームを分析しています。残り{ $count }件です。
lesson-in-list = { $number }. { $title }
lesson-link = レッスン：{ $name }
take-lesson = レッスン
loss-avoidable-short = 避けられました。今のは勘でした。
way-forward = { $verdict } 数字から安全なマスが分かりました：{ $name }。
way-forward-one-number = { $verdict } 地雷がそろった数字があり、その周りの残りは安全でした。
pattern-book = 定石
pattern-book-note = 学ぶ、反復する、実戦で使う
play-with-pattern = この定石で 1 局
board-needs = この盤面には「{ $name }」が出てきます。
board-needs-one-number = この盤面は数字を1つずつ読めば解けます。
board-needed-here = 「{ $name }」は枠で囲んだマスで必要でした。
pattern-unseen = 未遭遇
pattern-missed = { $seen }回中{ $missed }回ミス
tally-seen = 出現
tally-missed = ミス
tally-time = 発見時間
key-safe = 安全
key-mine = 地雷
key-known = 確定地雷
key-undecided = 未確定
puzzle-task = { $count ->
        [1] 安全と確定するマスが1つあります。開けましょう。
       *[other] 安全と確定するマスが{ $count }個あります。すべて開けましょう。
    }
puzzle-more = 正解です。あと{ $left }マスです。
puzzle-solved = 解けました。
puzzle-refuted = そのマスは地雷かもしれません。この配置でも、すべての数字が成り立ちます。
puzzle-mine = 数字が成り立つどの配置でも、そのマスは地雷です。
puzzle-unproved = そのマスは安全と確定していません。
puzzle-rated = レート{ $rating }
puzzle-latest = 前問：{ $answer }
puzzle-missed = 不正解
help-costs-rating = ヒントや確率はミス扱いで、レートが下がります。
help-is-a-miss = ヒントや確率はミス扱いです。
costs-rating = ミス扱いになり、レートが下がります
costs-a-miss = ミス扱いになります
copying-a-puzzle = このパズルのコピー
puzzle-next = 次へ
puzzle-not-made = 問題を作れませんでした。もう一度お試しください。
puzzle-own = 実戦から出題
puzzle-own-task = 最後の手の直前の局面です。安全と確定するマスを開けましょう。
try-again = やり直す
say-ticked = 安全、チェック済み
say-layout = 近くの地雷：{ $places }。

## Playing a level

level-numbered = ステージ{ $number }
level-shared = 共有されたステージ
level-rule = 安全と確定したマスだけを開けましょう。
level-perfect-how = ミスもヒントもなければパーフェクトです。
level-note-silent = 点のマスは安全ですが、手がかりはありません。
level-note-wrapping = 端はつながっています。薄いマスは写しです。
costs-perfect = パーフェクトではなくなります
level-mistakes = ミス
level-mistake = ミス
level-refused = そのマスは安全と確定していないので、開きません。
mark-cleared = クリア
mark-perfect = パーフェクト
level-flawless = ミスなし、ヒントなし
level-mistake-count = ミス{ $count }回
level-hint-count = ヒント{ $count }回
level-start-over-warning = このステージの進み具合を消しますか？
level-share-note = 友達はこのステージを最初から遊べます。あなたの手は含まれません。
level-unplayable = このステージは遊べません：{ $cause }
level-not-found = このステージは見つかりません：{ $level }

## The help screen

help = ヘルプ
help-goal = すると1の周りの残りは安全です。{ $device ->
        [touch] 1をタップする
        [keyboard] 1で{ $key }を押す
        [both-buttons] 1を中クリックする
       *[mouse] 1をクリックする
    }とすべて開きます。これを「まとめ開け」と呼びます。安全なマスをすべて開ければクリアです。
help-numbers = 数字は、そのマスに接する地雷の数です。
help-flags = この1に接する未開マスは1つだけなので、それが地雷です。旗を立てましょう。
help-other-boards = そのほかの盤面
help-hexagons = 六角形のマスは6マスに接します。
help-wrapping = 端がつながる盤面では向かい合う辺が接するので、この1は地雷に接しています。薄いマスは反対側の写しです。
help-wrapping-hexagons = 六角形の盤面も端をつなげられます。
help-holes = 穴はマスのない場所です。地雷はありません。
help-silent = 「数字なし」のマスは安全ですが、数字が出ません。隣に地雷があることもあります。
help-neighbours = これらの盤面で数字が接するマスを見るには、数字にポインターかカーソルを合わせます。
help-neighbours-touch = これらの盤面で数字が接するマスを見るには、数字を長押しします。
help-ranked = ヒント、確率、戻す、自動補助を使うと参考記録になります。成績には入りますが、ベストタイムにはなりません。
help-mouse = マウス
help-left = 左クリック
help-left-does = マスを開ける。数字なら周りを開ける
help-flags-or-chords = 旗を立てる。数字なら周りを開ける
help-only-opens = マスを開ける
help-right = 右クリック
help-right-on-mac = 右クリック、Ctrl+クリック
help-right-does = 旗を立てる・外す
help-chord = 両クリック、中クリック、Shift+左
help-chord-does = まとめ開け：旗がそろった数字の周りを開ける
help-wheel = { $key }+ホイール、ピンチ
help-wheel-only = { $key } とホイール
help-wheel-does = 拡大・縮小。大きな盤面ではホイールだけでも可
help-drag = { $key }+ドラッグ、2本指
help-drag-does = 表示を移動。スクロールバーやミニマップでも可
help-touch = タッチ
help-tap = タップ
help-hold = 長押し
help-swap = 旗ボタン
help-swap-does = タップと長押しを入れ替え
help-pinch = ドラッグ、ピンチ
help-pinch-does = 表示の移動と拡大・縮小
help-keys = キーボード
help-arrows = カーソルを移動
help-jump-across = 左端または右端へ移動
help-jump-down = 上端または下端へ移動
help-roll = Shift と一緒に押すと、端がつながる盤面をずらす。ドラッグでも可
help-space = カーソルかポインターの位置で、開ける・まとめ開け
help-levels = 初級、中級、上級、鬼級の新しいゲーム
help-undo = 1手戻す、または前のゲームに戻る
help-full-screen = 全画面表示
help-read = カーソルの周りをスクリーンリーダーで読み上げ
help-jump = 最も近い未解決の場所へ移動
help-pause = 中断・再開
help-zoom = 拡大、縮小、全体表示
help-tab = ボタン間を移動
help-page = このような画面をスクロール
help-escape = メニューを開く、または戻る
help-figures = 指標
help-bbbv = 旗なしでクリアするのに必要な最少のクリック数
help-ioe = 解いた3BVをクリック数で割った値。高いほど良い
help-zini = 旗とまとめ開けを使った場合の、おおよその最少クリック数
help-nf = 旗を立てずにプレイ

## For screen readers

say-board = { $reading ->
        [taken] マインスイーパーの盤面です。矢印キーで移動、{ $open }で開ける、{ $flag }で旗、Tabでボタンへ移動します。
       *[free] マインスイーパーの盤面です。矢印キーで移動、{ $open }で開ける、{ $flag }で旗、Rで周りを読み上げ、Tabでボタンへ移動します。
    }
say-new-board = 新しい盤面：{ $board }
say-cell = { $place }：{ $content }
say-odds = { $content }、{ $risk }
say-opened = { $count }マス開けました
say-mines-left = 地雷は残り{ $count }個
say-undone = 戻しました
say-on = オン
say-off = オフ
say-hidden = 未開
say-beyond = 盤面の続き
say-supposed-mine = 地雷とメモ
say-supposed-safe = 安全とメモ
say-has-left = あと{ $count }個必要
say-broken = 成り立ちません
say-doubtful = { $content }、読み間違いの可能性あり
say-flag = 旗
say-silent = 数字なし
say-hole = 穴
say-question = はてなマーク
say-mine = 地雷
say-exploded = 爆発した地雷
say-wrong_flag = 間違った旗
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
file-line = { $line }行目：{ $cause }
file-not-utf8 = UTF-8 で保存されていません。この文字コードで保存し直してください
file-not-found = ファイルまたはフォルダーが見つかりません
file-is-folder = ファイルではなくフォルダーです
file-denied = アクセス権がありません
file-disk-full = 空き容量がありません
file-too-large = ファイルが上限の64 MBを超えています
file-no-safe-cell = 盤面には安全なマスが1つ以上必要です
file-too-many-boards = このファイルの盤面は合計6400万マスを超えています
text-no-board = 盤面が見つかりません。「.」と「*」の行、9x9x10のようなヘッダー、共有コード、リンクのいずれかが必要です
text-bad-header = ヘッダーは9x9x10のように「幅x高さx地雷数」で書きます
text-bad-symbol = { $cell }マス目が「{ $symbol }」ですが、この盤面で使えるのは { $allowed } だけです
text-odd-symbol = { $cell }マス目の「{ $symbol }」は、ほかの記号と合いません
text-two-meanings = 「{ $symbol }」は2通りに読めます。未開放はH、旗はF、空白は0と書いてください
text-no-meaning = 記号をどう読んでも数字と合いません。未開封のマスは H、旗は F、空白は 0 と書いてください
text-bad-cut = 「cut:」の後には left、top、right、bottom をコンマで区切って書きます
text-bad-kind = 「tiling: hex」か「tiling: square」、「wrap: yes」か「wrap: no」を、それぞれ別の行に書いてください
text-kinds-differ = この行は盤面と一致しません。「tiling:」と「wrap:」は盤面の行の上に1回ずつ書いてください
text-cut-not-square = 途中で切れた辺を指定できるのは、端がつながらない正方形マスの盤面だけです
text-holes-or-fence = このチルダが穴かコードブロックの区切りか判別できません。盤面の上に9x9x10のようなヘッダーを付け、区切りには ``` を使ってください
text-silent-not-safe = { $cell } は数字なしのマスとされていますが、地雷か穴、または盤面の外です
text-bad-total = 地雷の総数は「mines: 10」のように1つの数で書き、旗を立てた分も含めてください
text-totals-differ = この行の地雷の総数は{ $given }ですが、盤面では{ $known }です
text-setting-late = この行の後に盤面がありません。対象の盤面の上に書いてください
text-frame-or-tiles = 周囲の # は枠とも未開マスとも取れます。枠なら消し、未開マスなら H と書いてください
text-bad-json = このゲームの JSON の1行として完全ではありません（{ $cause }）
text-row-width = この行は{ $found }マスですが、盤面の幅は{ $expected }マスです
text-row-count = ヘッダーでは{ $expected }行ですが、実際は{ $found }行です
text-extra-row = この行は、ヘッダーの行数を1行超えています
text-mine-count = ヘッダーでは地雷{ $expected }個ですが、実際は{ $found }個です
text-two-starts = Sを付けられるのは1マスだけです
text-too-large = 盤面は一辺1000マスまでです
text-one-or-several = 盤面が1つか複数か判別できません。各盤面の上に9x9x10のようなヘッダーを付けてください
text-may-be-row = この行には盤面の行が含まれているかもしれません。含むなら独立した行にし、含まないなら行頭に#を付けてください
text-rule-or-row = 地雷の行か区切り線か判別できません。削除するか、盤面の上に9x9x10のようなヘッダーを付けてください
text-bullet-or-mine = 各行頭の星印が箇条書きの記号か地雷か判別できません。星印か、その後の空白を削除してください
text-rows-joined = 1行か複数行か判別できません。1行ずつ改行するか、前に9x9x10のようなヘッダーを付けてください
text-wrong-number = { $cell }マス目は「{ $symbol }」ですが、周りの地雷は{ $count }個です
text-too-many-lines = 10万行読んでも、9x9x10のようなヘッダーがありません
level-file-symbol = マス { $cell } は「{ $symbol }」ですが、レベルに使えるのは * . o q Q ~ だけです。文章の行は # で始めてください
level-file-setting = レベルに書ける設定は「tiling:」と「wrap:」だけです
level-file-second = ここから 2 つ目のレベルが始まっています。レベルごとに別のファイルにしてください
level-file-too-large = レベルの大きさは最大 { $most }×{ $most } マスです
level-file-no-heading = { $cause }。レベルの場合は、先頭に「minesweeper level 1」という行を入れてください
level-file-no-rows = レベルにマスの行がありません
level-file-none-open = 最初に開いているマスがありません。安全なマスを 1 つ以上 o にしてください
level-file-all-open = 安全なマスが最初からすべて開いているため、解くところがありません
level-file-open-not-safe = { $cell } は開いたマスとされていますが、地雷か穴、または盤面の外です
level-file-not-a-level = これはレベルではありません
level-file-guess = 運任せの手が必要です。論理を尽くしても { $cell } が地雷か安全か決まりません
level-file-tangled = 複雑すぎて確認できません。ソルバーは { $cell } の近くで計算を打ち切りました
level-file-broken = { $file }はプレイできません（{ $cause }）。
board-version = .boardのバージョン{ $version }には対応していません
board-no-section = .boardの盤面は[real]か[view]の行の後に書く必要があります
board-section-twice = このセクションは重複しています
board-sections-differ = [view]と[real]が{ $cell }で食い違っています
link-damaged = リンクのbかmに誤りがあります
link-length = リンクのm=の後は{ $found }桁ですが、{ $size }の盤面には{ $expected }桁必要です
link-bad-option = リンクの「{ $name }={ $value }」を解釈できないため、既定値を使います。

## Replay files and share codes

part-header = ヘッダー
part-mines = 地雷リスト
part-events = イベントリスト
binary-cut-short = ファイルの{ $part }が途切れているか、壊れています
binary-signature = ファイルの先頭が{ $format }形式と異なります
binary-version = { $format }のバージョン{ $version }には対応していません
binary-level = レベル{ $level }には対応していません
binary-mine-outside = { $size }の盤面の外に地雷があります
binary-mine-twice = { $cell }の地雷が重複しています
binary-trailing = 最後の地雷の後に{ $count }バイトの余分なデータがあります
binary-cell-size = マスの大きさは1～255にしてください
binary-unknown-event = イベントコード{ $code }には対応していません
binary-too-many-events = リプレイのイベントが400万件を超えています
binary-no-events = リプレイに操作が記録されていません
field-missing = 「{ $key }:」の行がありません
field-not-a-number = { $key }は整数にしてください
rawvf-bad-event = マウスイベントは 0.11 lc (5 9) のように書きます
set-replay = リプレイ{ $number }：{ $cause }
set-empty = このセットにはリプレイがありません
file-newer = 新しいバージョンのゲームで作られたファイルです
file-damaged = ファイルが壊れているか、途切れています
write-over-input = 変換元と同じファイルです。別の名前にしてください
write-over-backup = これはバックアップで、盤面では上書きできません。別の名前にしてください
write-unknown = 拡張子はevf、msr、mbf、abf、board、txt、mineのいずれかにしてください
write-too-large = { $format }は一辺255マスまでですが、この盤面は{ $size }です。txtかmsrを使ってください
write-not-plain = { $format }には六角形、つながる端、穴、数字の出ないマスを保存できません。txtかmsrを使ってください
write-undo = 手を戻したゲームはEVFに保存できません。msrを使ってください
write-needs-replay = リプレイ用の形式ですが、操作の記録がありません
write-needs-mines = 地雷配置用の形式ですが、局面には地雷の位置情報がありません
write-needs-position = 開いた数字を保存する形式ですが、地雷配置には数字がありません
write-needs-whole = この形式には盤面全体と地雷の総数が必要です。txt ならどの局面でも保存できます
code-none = 共有コードが見つかりません。コードはms1-、ms2-、ms3-のどれかで始まります
code-newer = この共有コードには新しいバージョンのゲームが必要です
code-damaged = 共有コードが不完全か、誤りがあります
code-too-large = 1万マスを超える盤面はコードにできません。ファイルに保存してください。

## Keeping data

store-not-saved = 保存できませんでした：{ $cause }。プレイは続けられます。
not-saved = 未保存
not-saved-note = 理由を見て、コピーを書き出す
not-saved-advice = 保存を再試行しています。今終了すると未保存の分は失われます。空きを作るか、別のディスクにすべて書き出してください。
all-saved = すべて保存しました。
quit = 終了
quit-anyway = それでも終了
quit-unsaved = 未保存のデータがあります。ウィンドウから書き出すか、もう一度終了してください。
graphics-failed = グラフィックスカードまたはそのドライバーが停止したため、ゲームを終了しました。もう一度起動すると、最後に保存した所から続けられます。
store-no-slot = 空いているセーブ枠がありません
store-damaged = { $file }が壊れていました。読めた内容は引き継ぎ、元のファイルは{ $kept }として残しました。
store-damaged-in-part = { $file }は壊れていて、一部しか読めませんでした。
store-bad-setting = { $file }、{ $cause }。読めた設定は残し、元のファイルは { $kept } にしました。
store-newer = { $file }は新しいバージョンのゲームのものなので、変更せずに残します。
store-no-replay = このゲームのリプレイが見つかりません。
backup-no-data = { $folder }にデータがないため、何も書き出しませんでした
write-inside-data = データフォルダー内の、ゲームが使う場所です。別の場所を選んでください
backup-line-ends = このバックアップは古いMacの改行コードで保存し直されています。書き出したままのファイルを使ってください
backup-not-one = 「すべて書き出す」で作ったファイルではありません
imported = 新しいゲームを{ $count }件取り込みました。
store-out-of-step = これらの手は、保存されたゲームの続きになっていません
backup-cut = バックアップが途切れているため、{ $time }より後に終了したゲームは含まれていません。残りは取り込みました。
backup-cut-early = バックアップが最初の終了済みゲームより前で途切れているため、終了済みゲームは1件も含まれていません。
backup-lines-damaged = { $count ->
        [1] バックアップの{ $line }行目が壊れているため、
       *[other] バックアップの{ $line }行目以降で計{ $count }行が壊れているため、
    }その行のゲームや設定は欠けています。残りは取り込みました。
backup-crowded-out = 途中のゲーム{ $count }件は残せませんでした。残るのは最新の10件と、手数の多い20件です。
imported-unfinished = 途中のゲーム{ $count }件を再開できます。
imported-levels = { $count }ステージの進行状況を追加しました。
imported-themes = テーマを{ $count }件追加しました。
imported-without-theme = バックアップにテーマ「{ $name }」が含まれていないため、テーマは変更していません。
