# Model-translated. Corrections are welcome.

## General

title = Сапёр
verbatim = { $text }
pair = { $first } · { $second }
sentences = { $first } { $second }
percent = { $value }%
seconds = { $seconds } с
decimal-point = ,
milliseconds = { $value } мс
named-value = { $what }: { $value }
less = { $what }: меньше
more = { $what }: больше
close = Закрыть
dismiss = Не сейчас
cancel = Отмена
yes = Да
no = Нет
back = Назад
job-failed = В игре произошёл сбой, и действие не завершено: { $cause }

## Around the board

mines-total = из { $count } { $count ->
        [one] мины
        [few] мин
       *[many] мин
    }
flags-placed = флажки
time = время
unranked = вне зачёта
costs-ranking = Игра будет вне зачёта
help-costs-ranking = С советом, риском или отменой игра не даст рекорда.
new-game = Новая игра
pause = Пауза
continue = Продолжить
paused = Пауза
menu = Меню
menu-play = Игра
menu-learn = Обучение
menu-more = Ещё
left-games-all = Все начатые игры ({ $count })
progress-made = открыто { $share }
welcome-back = С возвращением
your-next-level = Следующий уровень
left-remove = Удалить
left-remove-ask = Удалить: { $game }?
won = Поле разминировано!
lost = Вы попали на мину.
play-again = Ещё раз
advice-first-click = Откройте любую клетку. Первая всегда безопасна.
advice-marked-start = Начните с выделенной клетки.
advice-wrapping = Бледные клетки повторяют другой край. Поле можно перетаскивать.
advice-return = «Отменить» вернёт игру: { $game }.
advice-mouse = Цифра — число мин вокруг. Правый клик ставит флажок.
advice-keyboard = Цифра — число мин вокруг. { $open } открывает, { $flag } ставит флажок.
advice-paused = Время остановлено, игра сохранена.
advice-paused-unsaved = Время остановлено. Сохранить игру не удалось.
advice-touch = Касание — открыть. Удержание — флажок.
advice-touch-swapped = Касание — флажок. Удержание — открыть.
tap-flags = Флажок касанием
scroll-bar = Полоса прокрутки
minimap = Мини-карта
no-edge = Нерешённых участков нет.
dealing = Ищем поле, где не нужно угадывать…
play-fair = Играть в честном режиме

## Choosing a board

choose-board = Выбор поля
level-beginner = Новичок
level-intermediate = Любитель
level-expert = Профи
level-evil = Злой
level-filling = На весь экран
level-dense = Плотный
tiling-square = Квадраты
tiling-hex = Соты
wrap-switch = Без краёв
kind-wrapping = Без краёв
kind-wrapping-hex = Соты без краёв
wrap-note = Левый край соединён с правым, а верхний — с нижним.
board-shape = { $width }×{ $height }, { $mines } { $mines ->
        [one] мина
        [few] мины
       *[many] мин
    }
custom = Свой размер
start-level = Начать: { $level }
no-best-yet = Рекорда нет
width = Ширина
height = Высота
mines = Мины
bbbv-range = Выбрать число нужных кликов (3BV, вне зачёта)
bbbv-least = 3BV от
bbbv-most = 3BV до
erase-digit = Стереть цифру
start = Начать
cannot-start = Нельзя начать: { $cause }.
board-gave-way = Теперь поле — { $board }, потому что { $cause }.
mode = Режим
rules = Правила
mode-no-guess = Без догадок
mode-opening = Поляна
mode-classic = Классика
mode-given = Загруженное поле
mode-no-guess-note = Угадывать не придётся, откуда ни начни.
mode-opening-note = Первая клетка открывает область. Дальше может понадобиться угадывать.
mode-classic-note = Наверняка безопасна только первая клетка.
logic = Сложность логики
logic-any = Любая
logic-easy = Лёгкая
logic-medium = Средняя
logic-hard = Трудная
logic-any-note = Поле может оказаться лёгким, средним или сложным.
logic-easy-note = Всегда хватает одной цифры за раз.
logic-medium-note = Где-то придётся сопоставить две цифры.
logic-hard-note = Где-то понадобятся три цифры и больше или подсчёт мин.
logic-only-no-guess = Это можно выбрать только в режиме «Без догадок».
strict = Строго
strict-switch = Строго: лишняя догадка — всегда проигрыш
spec-side = поле не может быть размером { $size }: каждая сторона должна быть от 1 до 1000
spec-too-small-to-wrap = замкнутое поле должно быть не меньше 3x3
spec-odd-rows = у замкнутого поля из шестиугольников должно быть чётное число рядов
spec-pattern-not-plain = поле с заданным шаблоном должно состоять из квадратов и не быть замкнутым
spec-no-mines = на поле нужна хотя бы одна мина
spec-no-room = это поле слишком мало для мины и безопасного начала
spec-too-many = в этом режиме поле вмещает не больше { $max } { $max ->
        [one] мины
        [few] мин
       *[many] мин
    }
spec-logic = сложность логики задаётся только в режиме без догадок
spec-start = первая клетка находится за пределами поля
mode-fair = Честный
mode-fair-note = Если поле вынуждает угадывать, вы всегда угадаете.
spec-strict = строгая игра возможна только в режиме без догадок и в честном, где от удачи ничего не зависит
hint-forced-fair = Заведомо безопасных клеток нет, придётся угадывать. Любая клетка, которая может быть безопасной, такой и окажется.
no-guess-or-fair = { $cause }. Честному режиму подходит любое поле, и вынужденная догадка в нём всегда верна
no-guess-odd-mines = полю шириной в две клетки нужно чётное число мин, иначе в конце придётся угадывать
no-guess-narrow-grade = полю шириной в одну-две клетки с таким числом мин столь сложная логика не нужна; выберите сложность «Любая»

## Settings

settings = Настройки
settings-note = Игра, тема, язык, звук
follow-system = Авто
theme = Тема
theme-default = Светлая
theme-dark = Тёмная
theme-high-contrast = Контрастная
theme-classic = Классика
theme-teal = Бирюза
language = Язык
# The name of this language, in itself and in English.
language-name = Русский
language-name-in-english = Russian
settings-play = Игра
settings-play-note = Счётчики, размер клеток, флажки и клавиши
settings-board = Поле
settings-flags = Флажки
settings-controls = Управление
counters = Показывать счётчики скорости
hide-timer = Скрывать таймер во время игры
dim-finished = Приглушать готовые числа
turn-boards = Поворачивать широкое поле на вертикальном экране
fixed-tiles = Постоянный размер клеток
tile-size = Размер клетки
pixels = { $value } пкс
no-flags = Играть без флажков
flags-by-number = Нажатие на число отмечает его мины, если они очевидны
flagged-by-number = флажки ставились нажатием на цифры
keys-change = Изменить клавиши
keys-note = Выберите строку и нажмите новую клавишу. Esc отменяет.
keys-press = Нажмите клавишу
keys-usual = Вернуть обычные клавиши
keys-reserved = У клавиши { $key } своя задача. Выберите другую.
keys-taken = Клавиша { $key } занята действием «{ $action }». Сначала назначьте ему другую.
keys-arrows-note = Стрелки тоже работают всегда.
keys-left = Влево
keys-right = Вправо
keys-up = Вверх
keys-down = Вниз
keys-first-column = В первый столбец
keys-last-column = В последний столбец
keys-first-row = В первую строку
keys-last-row = В последнюю строку
key-space = Пробел
key-ctrl = Ctrl
left-click-chords = Клик по цифре открывает клетки вокруг (аккорд)
question-marks = Знаки вопроса
auto-flag = Автофлажки на явных минах (вне зачёта)
long-press = Время удержания
settings-comfort = Экран и звук
ui-scale = Размер текста
reduced-motion = Меньше анимации
sound = Звук
volume = Громкость

## Themes and languages

language-unknown = языка «{ $name }» нет; доступны: { $known }
language-no-font = В установленных шрифтах нет символов для языка «{ $language }», поэтому игра на английском. Установите подходящий шрифт, например Noto Sans CJK.
errand-not-fetched = Не удалось загрузить часть игры. Проверьте соединение и попробуйте ещё раз.
language-not-fetched = Не удалось загрузить язык «{ $language }», поэтому игра на английском.
language-misnamed = Файл { $file } не используется. Назовите его по коду языка, например fr.ftl или pt-BR.ftl.
theme-garden = Сад
theme-pixel = Пиксели
theme-by = автор: { $author }
theme-make-own = Создать свою
workshop = Мастерская
workshop-parts = Картинки, цвета, звуки
workshop-sprites = Картинки
workshop-colours = Цвета в theme.toml
workshop-sounds = Звуки
workshop-export = Экспорт
workshop-not-own = Чтобы изменить эту тему, создайте свою копию.
workshop-save-a-file = Сохраните файл в папке темы, и он появится здесь.
workshop-press-a-sprite = Нажмите на картинку, чтобы выбрать другую.
workshop-drop-on-a-sprite = Можно и перетащить на неё файл.
workshop-in-sheet = Квадратные клетки взяты из { $file }. Чтобы заменить одну, добавьте файл с её именем.
workshop-optional = Пока файла нет, игра рисует их сама: { $files }
workshop-changed = Изменено: { $files }
workshop-problems = Нужно исправить: { $count }
workshop-replace = Выбрать картинку для { $file }
workshop-play = Проиграть { $file }
workshop-unset = не задан
workshop-sample-safe = Одна клетка безопасна.
workshop-sample-mine = В другой — мина.
workshop-single-files = Отдельные файлы
workshop-single-files-note = По файлу на картинку, например flag.png
workshop-one-sheet = Один атлас
workshop-one-sheet-note = Все картинки в одном файле, tiles.png
workshop-copy-note = Вы получите свою копию этой темы. Выберите, как хранить её картинки.
colour-red = Красный
colour-green = Зелёный
colour-blue = Синий
colour-opacity = Непрозрачность
theme-open-folder = Открыть папку
theme-remove = Удалить тему
theme-made = Ваша тема — в папке { $folder }. Измените там картинку и сохраните её: игра подхватит изменения.
theme-not-made = Не удалось сохранить тему: { $cause }
theme-not-changed = Файл { $file } не изменён ({ $cause }).
theme-not-own = «{ $name }» — не ваша тема. Сначала сделайте её копию.
theme-dropped = Ваши картинки стали темой «{ $name }».
zip-too-many-files = в теме слишком много файлов: предел — { $most }
zip-too-large = в распакованном виде тема больше предела в { $megabytes } МБ
zip-no-theme = здесь нет темы: нужен файл вроде theme.toml, tiles.png или flag.png
zip-several-themes = здесь несколько тем, например «{ $first }» и «{ $second }». Упакуйте каждую отдельно
zip-password = архив защищён паролем. Упакуйте его заново без пароля
zip-unsupported = игра не читает такое сжатие. Упакуйте заново в один файл методом Deflate
zip-not-a-zip = это не ZIP-архив и не папка
theme-installed = Тема «{ $name }» установлена.
theme-replace-title = Заменить тему?
theme-replace-question = У вас уже есть другая тема «{ $name }». При замене её картинки, звуки и цвета будут удалены.
theme-replace = Заменить
theme-keep-both = Оставить обе
theme-not-exported = Не удалось экспортировать тему: { $cause }
theme-drop-hint = Чтобы создать тему, перетащите на страницу картинки вроде flag.png или атлас клеток.
theme-unused = { $name } не используется.
theme-unused-nearest = { $name } не используется. Может быть, имелось в виду { $nearest }?
theme-misnamed = { $name } не используется. Имелось в виду { $nearest }? Тогда так его и назовите.
theme-unnamed = { $name } не используется. Назовите файл по клетке, которую он изображает, например flag.png или hidden.png.
theme-unread-format = { $name }: темы не читают этот формат. Сохраните его как PNG, BMP, JPEG или GIF под именем вроде { $nearest }.
theme-sheet-hidden = { $name } не используется, потому что у каждой картинки есть свой файл. Чтобы использовать его, уберите эти файлы из папки.
theme-second-file = { $name } не используется, пока есть { $other }. Уберите ненужный файл из папки.
theme-misnamed-twin = { $name } не используется, пока есть { $other }. Уберите { $other } из папки, а затем переименуйте свой файл в { $nearest }.
theme-key = «{ $key }» в theme.toml
theme-circle = эти темы наследуют друг друга по кругу: { $circle }
theme-bad-value = «{ $value }» не подходит; допустимы: { $known }
theme-unquoted = заключите значение в кавычки: { $entry }
theme-low-contrast = В theme.toml цвет «{ $colour }» плохо читается на «{ $ground }». Измените один из них или удалите, чтобы игра подобрала его сама.
theme-colour-opaque = Цвет «{ $key }» в theme.toml не может быть прозрачным, поэтому он непрозрачен.
picture-broken = это не картинка PNG, BMP, JPEG или GIF, либо она повреждена
sheet-bad-shape = размер — { $width }×{ $height }, а в атласе должно быть два ряда по девять квадратных клеток
animation-broken = { $file } не удаётся анимировать ({ $cause }), поэтому показана неподвижная картинка.
animation-too-long = число кадров больше { $max }
animation-bad-strip = размер — { $width }×{ $height }, а по theme.toml это должен быть ряд или столбец квадратных кадров, число кадров — { $frames }
animation-no-strip = размер — { $width }×{ $height }, а нужен ряд или столбец квадратных кадров
animation-16-bit = в нём 16 бит на канал, а для анимации нужно 8
animation-bad-frames = { $value } — не целое число от 1 до { $max }
animation-bad-fps = { $value } — не число от { $min } до { $max }
animation-in-sheet = [animations.{ $sprite }] не используется, потому что эта картинка взята из атласа. Поместите её кадры в отдельный файл { $sprite }.png.
animation-undeclared = { $file } похож на ряд кадров (их { $frames }). Чтобы анимировать его, добавьте в конец theme.toml строку [animations.{ $sprite }].
font-broken = это не шрифт TrueType или OpenType
asset-not-fetched = не удалось загрузить
assets-failed = Не удалось загрузить графику и тексты игры. Переустановите её или обновите страницу.
asset-broken = Не удаётся использовать { $file } ({ $cause }), поэтому взят вариант по умолчанию.
sprite-too-large = сторона длиннее { $max } { $max ->
        [one] пикселя
        [few] пикселей
       *[many] пикселей
    }
sound-not-wav = нужен неповреждённый файл WAV, моно или стерео, не длиннее десяти секунд
palette-bad-colour = «{ $value }» — не цвет вида #3652c9
translation-broken = нарушен синтаксис Fluent
translation-unusable = «{ $message }» использует несуществующий аргумент или ссылается на себя, поэтому показано по-английски
theme-unknown = темы «{ $name }» нет; доступны: { $known }

## Help from the solver

hint = Совет
odds = Риск
undo = Отменить
redo = Вернуть
retry = Заново
thinking = Думаем…
hint-look = Посмотрите на { $count ->
        [1] выделенную цифру. По ней
       *[other] выделенные цифры. По ним
    } можно найти безопасную клетку.
hint-look-at = Посмотрите на { $count ->
        [1] цифру
       *[other] цифры
    } ({ $places }). Отсюда следует безопасная клетка.
hint-look-count = Посчитайте оставшиеся мины. Так можно найти безопасную клетку.
hint-wrong-flags = { $count ->
        [1] Зачёркнутый флажок неверен
       *[other] Зачёркнутые флажки неверны
    }.
hint-wrong-flags-at = Неверные флажки: { $places }.
hint-guess = Заведомо безопасных клеток нет. Лучше всего открыть выделенную: вероятность мины — { $chance }.
hint-guess-estimate = Для точного расчёта позиция слишком запутанна. Выделенная клетка выглядит лучшей: вероятность мины — около { $chance }.
hint-guess-supposed = Здесь нет доказанно безопасных клеток. Эта выглядит лучше всех. Если мина в каждой пятой клетке, риск — около { $chance }.
hint-safe-long-proof = Выделенная клетка безопасна, но доказательство слишком длинное для показа.
hint-only-mines = Остались только мины.
hint-one-question = Вопрос о вашей картинке
hint-is-this = { $number ->
        [0] Эта клетка пустая?
       *[other] В этой клетке цифра { $number }?
    }
hint-does-it-end = Поле заканчивается { $side ->
        [left] слева
        [top] сверху
        [right] справа
       *[bottom] снизу
    } на выделенных клетках? Выберите «Нет», если в вашей игре за ними есть ещё клетки.
hint-part-done = В этой части поля открывать больше нечего. Безопасные клетки могут быть только за её пределами.
hint-check-tiles = Ничего нельзя доказать, пока вы не проверите клетки в красной рамке.
hint-all-found = Вы нашли все заведомо безопасные клетки.
hint-why = Почему?
hint-next = Далее
hint-previous = Предыдущий шаг
try-position = Решить заново
hint-open = Открыть
hint-open-all = Открыть все
advice-odds = На клетках у цифр показана вероятность мины.
odds-not-yet = Сначала откройте клетку. Пока риск везде одинаков.
advice-odds-others = { $lead } На остальных: { $chance }.
advice-estimate = Вероятности примерные: для точного расчёта позиция слишком запутанна.
advice-odds-density = Эти оценки предполагают мину в каждой пятой клетке. Доказаны только 0 и 100.
advice-odds-pencil = Таков риск, если ваши пометки верны.
loss-avoidable = Этого можно было избежать: другая клетка была заведомо безопасна.
loss-proved-mine = Этого можно было избежать: из цифр следовало, что там мина.
loss-wrong-flag = Этого можно было избежать: из-за неверного флажка цифра открыла мину.
loss-missed-start = Безопасно было начать с выделенной клетки.
loss-unlucky = Не повезло: безопасных клеток не было, а ваш риск ({ $taken }) был наименьшим.
loss-pocket = Не повезло: риск { $taken } был неизбежен. Остальное поле помочь не могло.
loss-punished = Строгий режим наказал догадку: была безопасная клетка.
rule-forgave = Вынужденных догадок: { $count }. Игра сделала их безопасными.
loss-risky = Безопасных клеток не было. Ваш риск — { $taken }, наименьший — { $best }.
watch-solver = Смотреть игру бота
analyse = Анализ
analyse-note = Вставьте снимок или задайте любую позицию
analyse-this = Разобрать эту позицию
analyse-last = Последняя позиция
analyse-another = Другая позиция
analyse-another-note = Из другого окна или резервной копии
analyse-empty = Пустое поле
analyse-empty-note = Перенесите несколько клеток из другой игры
analyse-whole = Или целое поле
analysis-click-kinds = Выберите клетку на кнопках и щёлкните по полю. Или вводите 0–{ $highest }, F для флажка и точку для закрытой.
analysis-tap = Выберите клетку здесь, затем коснитесь поля или проведите по нему.
analysis-click = Выберите клетку на кнопках и щёлкните по полю. Или вводите 0–8, F для флажка и точку для закрытой.
analysis-cut = { $how } С бледной стороны поле продолжается.
analysis-taken-whole = Считается целым полем
analysis-taken-whole-note = Это часть? Укажите, где продолжение.
analysis-showed = Откройте эту клетку в своей игре. Какая там цифра?
analysis-was-mine = Там была мина
analysis-choose-value = Нажмите кнопку с тем, что показано в этой клетке.
analysis-unchecked = Позиция слишком запутанна для полной проверки: цифры могут противоречить друг другу.
analysis-guess = Текст неоднозначен, проверьте это поле ({ $cause }).
analysis-sides = Размер, стороны и мины
analysis-size = { $width }×{ $height }. Укажите, где у настоящего поля край. − и + убирают или добавляют ряд.
analysis-size-whole = { $width }×{ $height }. − и + убирают или добавляют клетки с одной стороны.
analysis-total-unknown = Неизвестно
analysis-total-unused = Общее число мин учитывается, только если все четыре стороны — края.
side-left = Слева
side-top = Сверху
side-right = Справа
side-bottom = Снизу
side-edge = Край
side-cut = Дальше
side-add = { $side }: добавить ряд
side-remove = { $side }: убрать ряд
help-analysis-keys = При анализе: поставить цифру от 0 до 8 или закрыть клетку
help-analysis-unusual = При анализе: поставить немую клетку или дыру
pencil = Карандаш
pencil-how = Проверьте идею. Нажмите на клетку: мина, ещё раз — безопасна, ещё раз — стереть. Ничего не откроется.
pencil-broken = Цифра в рамке не сходится с пометками: ошибка в одной из них или во флажке.
pencil-impossible = Так мины лежать не могут. Хотя бы одна пометка неверна.
pencil-rub-out = Стереть всё
pencil-flag = Во флажки
screenshot = Снимок экрана
screenshot-reading = Читаю изображение…
screenshot-read = Изображение прочитано: { $size }
screenshot-has-another = На ней есть ещё одно поле.
screenshot-another-board = Прочитать другое поле на картинке
screenshot-lead = Прочитано с вашей картинки. «Совет» подскажет ход. Чтобы исправить клетку, нажмите её, а затем верное значение.
screenshot-lead-doubts = Клетка в красной рамке могла быть прочитана неверно. Нажмите её, а затем верное значение.
screenshot-refused = Изображение не удалось прочитать: { $cause }.
screenshot-broken = это не картинка PNG, JPEG, BMP, GIF или WebP, либо она повреждена
screenshot-unread-format = изображения { $format } не поддерживаются: сохраните его как PNG или JPEG
screenshot-too-large = в нём больше { $most } мегапикселей
screenshot-no-grid = в нём не найдено поле из квадратных клеток
screenshot-no-sense = сетка есть, но прочитанные цифры не сходятся
screenshot-not-minesweeper = возможно, это не «Сапёр»: ни одна клетка не выглядит закрытой
screenshot-box = Обведите поле рамкой.
screenshot-place = Перетащите углы на углы поля и укажите число столбцов и строк. Или обведите поле рамкой и прочитайте снова.
screenshot-again = Прочитать снова
screenshot-use-grid = По этой сетке
screenshot-columns = Столбцы
screenshot-rows = Строки
corner-top-left = Слева вверху
corner-top-right = Справа вверху
corner-bottom-left = Слева внизу
corner-bottom-right = Справа внизу
corner-across = Этот угол по горизонтали
corner-down = Этот угол по вертикали
screenshot-wrong-grid = Не та сетка или другое поле?
screenshot-beside = Фрагмент
screenshot-under = Наложить
screenshot-nowhere = Скрыть
screenshot-hints = Рисовать советы на моей картинке
screenshot-doubtful = Проверить: { $count }
screenshot-all-right = Все верны
screenshot-alike = Обведённые тоже на { $content } (ещё { $count })
done = Готово
solver-playing = Бот играет на копии поля. Он видит только то же, что и вы.
solver-won = Бот разминировал поле.
solver-lost = Боту пришлось угадывать, и он попал на мину.
solver-again = Ещё игру
speed = Скорость
moves-a-second = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }/с
place = столбец { $column }, строка { $row }

## Reasoning

# $b is always in the instrumental case, after «с».
conflict-numbers = { $count ->
        [1] цифра в клетке { $cells } не может быть верна
       *[other] цифры в клетках { $cells } не могут быть верны все сразу
    }
conflict-total = цифры не сходятся, если на поле всего { $mines } { $mines ->
        [one] мина
        [few] мины
       *[many] мин
    }
conflict-marked = { $count ->
        [1] Отмеченная цифра не может быть верна.
       *[other] Отмеченные цифры не могут быть верны все сразу.
    }
conflict-with-total = Цифры не сходятся с общим числом мин: { $mines }.
tell-circled = { $number } в круге
tell-boxed = { $number } в рамке
tell-number-at = { $number } ({ $place })
tell-each-circled = каждая цифра в круге
tell-each-number-at = каждая из цифр ({ $places })
tell-group-at = { $letter } ({ $places })
tell-group-in-pieces = { $letter } (клеток: { $count })
tell-list = { $first }; { $second }
tell-more = ещё { $count }
tell-beyond = ещё { $count } за краем фрагмента
tell-marked-mines = { $count ->
        [1] отмеченная клетка — мина
       *[other] отмеченные клетки — мины
    }
tell-ticked-safe = { $count ->
        [1] клетка с галочкой безопасна
       *[other] клетки с галочкой безопасны
    }
tell-mines-at = { $count ->
        [1] клетка ({ $places }) — мина
       *[other] клетки ({ $places }) — мины
    }
tell-safe-at = { $count ->
        [1] клетка ({ $places }) безопасна
       *[other] клетки ({ $places }) безопасны
    }
tell-name = { $name }.
tell-reduction = { $name }: { $shown } — это { $reduced }
tell-needs = { $name } требует { $count } { $count ->
        [one] мину
        [few] мины
       *[many] мин
    }
tell-needs-more = { $name } требует ещё { $count } { $count ->
        [one] мину
        [few] мины
       *[many] мин
    }
tell-puts = { $name } даёт в { $group } ровно { $count } { $count ->
        [one] мину
        [few] мины
       *[many] мин
    }.
tell-puts-rest = { $need }, а место есть только в { $group }.
tell-allows = { $name } допускает в { $group } максимум { $count } { $count ->
        [one] мину
        [few] мины
       *[many] мин
    }.
tell-allows-rest = { $need }, так что в { $group } максимум { $count }.
tell-leaves = { $need }, так что в { $group } ровно { $count }.
tell-forces = { $need }. В { $group } минимум { $count }, ведь в остальных клетках максимум { $elsewhere }.
tell-holds = В { $group }, как показано, { $count } { $count ->
        [one] мина
        [few] мины
       *[many] мин
    }.
tell-holds-least = В { $group }, как показано, минимум { $count }.
tell-holds-most = В { $group }, как показано, максимум { $count }.
tell-sum = { $count ->
        [1] В группе
       *[other] В группах
    } { $sum }.
tell-sum-least = { $count ->
        [1] В группе
       *[other] В группах
    } минимум { $sum }.
tell-sum-most = { $count ->
        [1] В группе
       *[other] В группах
    } максимум { $sum }.
tell-total = Всего мин { $total }, осталось найти { $left }.
tell-total-less = Мин без флажка: { $unflagged }. Отмечено здесь: { $marked }. Осталось найти: { $left }.
tell-unflagged = Недоказанные флажки не учитываются.
tell-area = Сосчитаем мины на участке { $area } из { $areas }.
tell-areas = Теперь сложим эти участки.
tell-so = Значит, { $verdict }.
tell-all-of-them = Это все мины, значит, { $verdict }.
tell-total-short = Остаётся { $more } на { $more } { $more ->
        [one] клетку
        [few] клетки
       *[many] клеток
    }, значит, { $verdict }.
tell-satisfied = { $name } { $count ->
        [0] не касается мин
        [one] уже касается 1 мины
       *[other] уже касается { $count } мин
    }, значит, { $verdict }.
tell-full = { $need }, а клеток всего { $count }, значит, { $verdict }.
tell-each-full = У каждой цифры в рамке закрытых клеток ровно столько, сколько ей нужно мин, значит, { $verdict }.
tell-each-full-at = У каждой из цифр ({ $places }) закрытых клеток ровно столько, сколько ей нужно мин, значит, { $verdict }.
tell-all-it-needs = { $name } больше не требует, значит, { $verdict }.
tell-short = { $need }. Остаётся { $more }, и других клеток тоже { $more }, значит, { $verdict }.
tell-groups-at-most = { $need }, так что в каждой группе их максимум. Тогда { $each } получает все свои мины, и { $verdict }.
tell-groups-at-least = { $name } не допускает в группах других мин. Тогда { $each } требует все остальные свои клетки, и { $verdict }.
tell-two-numbers = Две цифры
tell-twins-full = Этих двух мин хватает крайним цифрам, значит, { $verdict }.
tell-suppose = Предположим, что { $verdict }. Что тогда?
tell-if-so = Тогда: { $follows }
tell-too-many = { $name } получает слишком много мин.
tell-too-few = { $name } не набирает нужных мин.
tell-total-too-many = Это слишком много.
tell-total-too-few = Остальным не хватит клеток.
tell-refuted = Предположение неверно, и { $verdict }.
tell-exhaustion = Как ни расставь мины по цифрам, { $verdict }.
tell-exhaustion-total = Как ни расставь оставшиеся мины ({ $left }) по цифрам, { $verdict }.
why = Почему?
hint-rolled = Поле прокручено, чтобы это показать.
why-any-tile = Нажмите на любую закрытую клетку, чтобы спросить о ней.
why-undecided = Этого пока не узнать
why-could-be-mine = Эти мины подходят ко всем цифрам, и одна из них — в выделенной клетке.
why-could-be-clear = Они могут лежать и так, и тогда клетка пуста. Открыть её — значит угадывать, с риском { $chance }.
why-unknown = Эту клетку не удалось вычислить: позиция слишком сложна для подсчёта. Вероятность мины — около { $chance }.
why-mine-long-proof = Отмеченная клетка — мина, но доказательство слишком длинное.
why-was-mine = В открытой клетке должна была быть мина.
why-was-safe = Другая клетка была безопасна. Вот начало доказательства:
why-safe-elsewhere = Другая клетка была безопасна, но от догадки не спасала.
why-off-board = { $cell } — вне поля { $size }
why-open = { $cell } уже открыта, доказывать нечего
why-no-tile = { $cell } — дыра, доказывать нечего
why-needs-position = --why объясняет клетку позиции, а это не позиция
no-guess-not-found = поле без догадок с таким числом мин не найдено; уменьшите его или начните с другой клетки
no-guess-grade-not-found = поле именно с такой сложностью логики не найдено; измените сложность или число мин
needs-not-found = не найдено поле такого размера, где нужен шаблон { $pattern }
bbbv-not-found = такое поле с 3BV { $range } не нашлось; попробуйте диапазон шире
spec-needs = поле с заданным шаблоном решается без угадывания и имеет сложность этого шаблона
spec-bbbv = диапазон 3BV задаётся от меньшего к большему, а 3BV этого поля бывает от 1 до { $max }

## Replays and review

review-first = Первый клик.
review-safe = Заведомо безопасный ход.
review-forced = Вынужденная догадка: риск { $risk }, наименьший был { $best }.
review-forgiven = Вынужденная догадка, которую игра сделала безопасной.
review-needless = Лишняя догадка: риск { $risk }.
review-punished = Лишняя догадка, наказанная строгим режимом.
review-certain-mine = Из цифр следовало, что здесь мина.
review-better-safe = Клетка с галочкой была безопасна.
review-better-odds = Клетка со знаком % была надёжнее.
review-hesitated = Раздумье: { $seconds } с. { $verdict }
review-tally = { $safe } { $safe ->
        [one] безопасный ход
        [few] безопасных хода
       *[many] безопасных ходов
    }, { $forced } { $forced ->
        [one] вынужденная догадка
        [few] вынужденные догадки
       *[many] вынужденных догадок
    }, { $needless } { $needless ->
        [one] лишняя
        [few] лишние
       *[many] лишних
    }
review = Разбор
review-details = Детали
review-note = Все догадки и самые долгие раздумья. Выберите ход, чтобы перейти к нему.
seek-bar = Позиция в записи
play = Пуск
previous-move = Предыдущий ход
next-move = Следующий ход
play-from-here = Играть отсюда
play-here = Доиграть
pointer-trail = Показывать след курсора
legend-needless = Лишняя догадка
legend-forced = Вынужденная
legend-hesitation = Раздумье
legend-idle = Впустую
legend-unused-flag = Ненужный флажок
time-went = На что ушло время
time-opening = открытие
time-flagging = флажки
time-wasted = лишние клики
time-thinking = паузы
clicks-idle = Клики без результата
flags-unused = Клики на ненужные флажки
show-wasted-clicks = Отмечать эти клики на поле
zini-watch = Посмотреть экономный путь (ZiNi)
zini-route = ZiNi знает, где мины. Его клики: { $clicks }.
zini-compared = В этой игре: { $clicks }.
zini-back = Назад к записи игры
zini-game = К игре
luck-none = Удача вам не понадобилась
luck-slight = Удача вам почти не понадобилась
luck-odds = Вы уцелели при шансах 1 из { $odds }
luck-none-lost = До последнего хода удача была ни при чём
luck-slight-lost = До последнего хода удача была почти ни при чём
luck-odds-lost = До последнего хода вы уцелели при шансах 1 из { $odds }
luck-partial = { $luck } (по оценённым ходам)
luck-and-rule = { $luck }. { $rule }
review-pocket = Вынужденная догадка: риск { $risk } на замкнутом участке, где остальное поле не могло помочь.
review-unjudged = Без оценки: позиция слишком сложна для расчёта.
review-tally-partial = { $judged }; { $unjudged } { $unjudged ->
        [one] ход
        [few] хода
       *[many] ходов
    } без оценки: слишком долгий расчёт

## Statistics

statistics = Статистика
figures = 3BV { $bbbv } · 3BV/s { $speed } · { $clicks } { $clicks ->
        [one] клик
        [few] клика
       *[many] кликов
    } · { efficiency } { $efficiency }
personal-best = Новый личный рекорд!
daily = Поле дня
daily-streak = { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
daily-level = Уровень дня
calendar = Задания дня
today = Сегодня
daily-progress = Сегодня: { $done } из 2
daily-no-streak = Серии пока нет
daily-not-played = Ещё не сыграно
daily-begun = Начато
daily-play = Играть
daily-late = Сыграно позже
daily-lost-then-cleared = Проигрыш, затем победа
daily-level-cleared = Уровень пройден
daily-review-loss = Разбор проигрыша
daily-board-note = Поле «Любитель» на время. Угадывать не придётся.
daily-level-note = Логика без таймера. В понедельник легко, в воскресенье трудно.
daily-streak-note = Чтобы день вошёл в серию, пройдите уровень или выиграйте поле с первой попытки без помощи.
daily-late-note = Этот день прошёл. Новая игра не даст рекорда и не войдёт в серию.
previous-month = Предыдущий месяц
next-month = Следующий месяц
calendar-month = { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
calendar-weekday = { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
calendar-date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
result-won = Победа
result-lost = Проигрыш
result-details = Разбор и показатели
result-faster = На { $time } быстрее прежнего рекорда
result-slower = На { $time } медленнее рекорда
result-equals-best = Рекорд повторён
result-first-win = Ваш первый рекорд на этом поле
result-streak = Побед подряд: { $count }
result-goal-time = Цель: быстрее { $time }
result-goal-ranked = Цель: пройти новое поле без помощи
result-terms = 3BV — наименьшее число кликов для этого поля без флажков. ZiNi — примерно наименьшее с флажками и аккордами.
result-pace = в этом темпе
efficiency = КПД
clicks-all = клики
clicks-a-second = клик/с
clicks-open = открытия
clicks-flag = флажки
clicks-chord = аккорды
rank = №{ $rank }
rank-of = { $rank }-е из { $count }
no-games = Завершите игру, и здесь появятся её время и запись.
played = Игр
win-rate = Побед
streak = Серия
longest-streak = Лучшая
stats-easy = Лёгкая логика
last-wins = среднее за { $count }
won-of = Побед: { $won } из { $played }
wins-plotted = побед: { $count }
date = дата
sort-by = Сортировать: { $column }
filter-all = Все
filter-ranked = Победы в зачёте
filter-no-flags = Победы без флажков
filter-none = Таких игр пока нет.
winning-times = Время побед, от первой к последней
winning-speeds = 3BV/s, от первой к последней
best-speed = Лучший 3BV/s
best-time = Лучшее время
best-efficiency = Лучший КПД
best-no-flag = Рекорд без флажков
no-best-time = Для рекорда победите на новом поле без помощи.
all-games = Все игры
delete-games = Удалить игру
delete-games-note = Нажмите на игру, чтобы убрать её из статистики. Позже её можно восстановить.
delete-games-none = На этом поле больше нет игр.
reset-records = Сбросить рекорды
reset-records-ask = Все игры на этом поле ({ $count }) будут удалены вместе с лучшим временем.
reset-records-note = Их всегда можно восстановить в разделе «Удалённые игры». Серия дней и тренировки не изменятся.
deleted-games = Удалённые игры
deleted-games-note = Нажмите на строку, чтобы вернуть её в статистику.
deleted-games-none = Удалённых игр нет.
deleted-count = Игр: { $count }
delete = Удалить
restore = Восстановить
games-deleted = Удалено игр: { $count }.
games-restored = Восстановлено игр: { $count }.
page = Стр. { $page } из { $pages }
previous-page = Предыдущая страница
next-page = Следующая страница
previous-board = Предыдущий размер или режим
next-board = Следующий размер или режим

## Sharing

share = Поделиться
share-and-files = Обмен и файлы
share-board = Поделиться полем
share-note = По коду или ссылке друг получит те же мины и ту же первую клетку.
share-note-unlaid = Мины расставляются, когда вы открываете первую клетку. После этого полем можно поделиться.
share-note-unranks = Если поделиться полем или сохранить его до конца игры, она пойдёт вне зачёта.
copy-code = Копир. код
copy-link = Копир. ссылку
copy-result = Копир. итог
copy-daily-result = Копир. итог дня
copy-position = Копир. позицию текстом
copied = Скопировано.
not-copied = Буфер обмена недоступен. Вот текст: { $text }
save-as = Сохранить в файл
save-file = Сохранить…
save-for-others = Для других программ
save-evf = Запись (EVF)
save-evf-note = Все ходы, для программ просмотра
save-msr = Запись
save-msr-note = Все ходы, для просмотра в этой игре
save-mbf = Поле (MBF)
save-mbf-note = Мины, для Arbiter и других
save-board = Поле (.board)
save-board-note = Мины, для Metasweeper
save-txt = Поле
save-txt-note = Мины, простым текстом
save-mine = Позиция (.mine)
save-mine-note = То, что видно сейчас, для решателя
saved-as = Сохранено: { $file }
nothing-saved = Место не выбрано, поэтому ничего не сохранено.
save-in-downloads = Сохранить в «Загрузки»
open = Открыть
open-file = Открыть файл…
paste-code = Вставить снимок или поле
paste-refused = Не удалось открыть этот текст: { $cause }
paste-bad-picture = Не удалось прочитать картинку из буфера обмена. Сохраните её как PNG и откройте файл.
choose-one = Выберите одно из { $count }
kind-board = Поле для игры
kind-level = Уровень для игры
kind-position = Позиция для изучения
open-note = Можно открыть поле, запись, скриншот или тему.
open-by-drop = Файл можно и перетащить в окно.
no-file-chosen = Файл не выбран. Если окно не появилось, вставьте текст файла или укажите его в командной строке.
no-picture-chosen = Картинка не выбрана. Если окно не появилось, измените её файл или перетащите в игру картинку с тем же именем.
file-too-large-for-browser = для браузера это слишком много: откройте в версии для компьютера
your-data = Ваши данные
export = Экспорт всего…
import = Импорт…
your-data-note = Один файл с настройками, темами и всеми играми — для переноса на другой компьютер или в браузер.
export-unranks = Файл раскрывает мины незаконченных игр, поэтому они будут вне зачёта.
export-incomplete = Файл { $file } сохранён, но он неполон.
export-no-replays = Потеряно или повреждено записей игр: { $count }.
export-no-records = В истории не хватает игр: { $count }.
may-be-evicted = Браузер может удалить ваши игры. Safari делает это через неделю без посещений.
new-version = Готова новая версия. Ваша игра сохранится.
update = Обновить

## Lessons. They give no directions, since the board may be shown turned.

lessons-offer = Впервые здесь? Есть уроки
lessons-decline = Не надо
lessons-added = Другие уроки
lesson-again = Сначала
lesson-skip = Пропуск
lesson-next = Далее
lesson-finished = Готово
lesson-missing = Файла этого урока нет, или его не удаётся прочитать.
lesson-done = Отлично! { $moral }
lesson-mistake = { $why } { $advice }
lesson-mine = Из цифр следует, что там мина.
lesson-guessed = Это была догадка: вероятность мины — { $risk }.
lesson-risky = Вероятность мины там была { $risk }.
lesson-not-a-chord = В этом уроке нужен аккорд.
lesson-flag-on-safe = Флажок стоит на безопасной клетке: снимите его.
lesson-flag-unproved = Не доказано, что там мина: снимите флажок.
lesson-bad-board = строки должны быть одной длины и содержать только . * o O F ? !
lesson-bad-group = в каждой группе должны быть клетки, и все — в пределах поля
lesson-right = Верно. Ещё { $left }. { $task }
lesson-taken-back = { $why } Ход отменён. { $advice }
lesson-no-words = нужна таблица [en] с ключами title, task, done и advice
lesson-bad-words = [{ $table }]: { $cause }
lesson-numbers-title = Что значит цифра
lesson-numbers-task = Цифра — число мин в восьми клетках вокруг. Выделенная 1 уже касается мины с флажком. Откройте остальные её клетки: { $device ->
        [touch] нажмите на них.
        [swapped-touch] нажмите и держите.
        [keyboard] стрелки — выбор, { $key } — открыть.
       *[mouse] кликните по ним.
    }
lesson-numbers-done = Если все мины цифры найдены, остальные клетки вокруг неё безопасны.
lesson-numbers-advice = Нужны три закрытые клетки рядом с выделенной единицей.
lesson-flags-title = Флажки
lesson-flags-task = У каждой выделенной 1 лишь одна закрытая клетка: там мина. Поставьте два флажка { $device ->
        [touch] долгим нажатием.
        [swapped-touch] коротким нажатием.
        [keyboard] стрелками и клавишей { $key }.
       *[mouse] правым кликом.
    }
lesson-flags-done = Флажки — лишь пометки для себя. Для победы откройте все безопасные клетки.
lesson-flags-advice = Поставьте флажок на закрытую клетку у каждой выделенной 1: { $device ->
        [touch] нажмите и держите.
        [swapped-touch] нажмите на неё.
        [keyboard] выберите её и нажмите { $key }.
       *[mouse] кликните правой кнопкой.
    }
lesson-chording-title = Аккорд
lesson-chording-task = У выделенной 2 уже стоят оба флажка, и всё остальное вокруг можно открыть разом: { $device ->
        [touch] нажмите на саму 2.
        [both-buttons] кликните по 2 средней кнопкой или с Shift.
        [keyboard] выберите 2 и нажмите { $key }.
       *[mouse] кликните по 2 левой или средней кнопкой.
    }
lesson-chording-done = Это аккорд. Он верит флажкам, так что неверный флажок может стоить игры.
lesson-chording-advice = { $device ->
        [touch] Нажмите на саму двойку
        [both-buttons] Кликните средней кнопкой по самой двойке
        [keyboard] Нажмите { $key } на самой двойке
       *[mouse] Кликните по самой двойке
    }, когда стоят оба её флажка.
lesson-one-one-title = Шаблон 1-1
lesson-one-one-task = Мина единицы в круге — в одной из двух клеток группы { $a }. Это мина и единицы в рамке, так что её третья клетка безопасна. Откройте её.
lesson-one-one-done = Ищите 1-1 везде, где ряд цифр начинается от края.
lesson-one-two-title = Шаблон 1-2
lesson-one-two-task = 1 в круге допускает в { $a } лишь одну мину. Двойке в рамке нужны две, значит, в её третьей клетке мина. Поставьте флажок.
lesson-one-two-then = Вторая мина двойки — в { $a }, и единице в круге этого хватает. Откройте третью клетку единицы.
lesson-one-two-done = За двойкой всегда мина, а за единицей всегда безопасно.
lesson-one-two-one-title = Шаблон 1-2-1
lesson-one-two-one-task = Это 1-2 с двух сторон. В { $a } максимум одна мина, значит, клетка двойки вне { $a } — мина. То же верно для { $b }. Поставьте оба флажка.
lesson-wall-then = Теперь у каждой 1 в круге есть мина. Откройте остальные их клетки.
lesson-one-two-one-done = В 1-2-1 мины всегда напротив единиц.
lesson-one-two-two-one-title = Шаблон 1-2-2-1
lesson-one-two-two-one-task = С каждого края — 1-2. В { $a } максимум одна мина, значит, у соседней двойки есть мина вне { $a }. То же верно для { $b }. Поставьте оба флажка.
lesson-one-two-two-one-done = В 1-2-2-1 мины всегда напротив двоек.
lesson-subtracting-title = Вычитание мин
lesson-subtracting-task = 2 в рамке касается флажка, ей нужна ещё одна мина. Судя по 1 в круге, она в { $a }, как в 1-1. Откройте последнюю клетку двойки.
lesson-subtracting-done = Вычтите известные мины, и проявятся знакомые шаблоны.
lesson-counting-title = Подсчёт мин
lesson-counting-task = На счётчике одна мина, и она нужна и в { $a }, и в { $b }. Значит, она в их общей клетке. Откройте три остальные.
lesson-counting-done = В конце игры счётчик мин — ещё одна подсказка.
lesson-guessing-title = Угадываем с умом
lesson-guessing-task = В некоторых режимах иногда надо угадывать. В { $a } одна мина на восемь клеток, в { $b } — три на пять. Откройте клетку с наименьшим риском.
lesson-guessing-done = Один из восьми — наименьший риск, чем бы ход ни кончился. Кнопка «Риск» считает это за вас.
lesson-not-the-toss = Эту клетку, возможно, ещё удастся вычислить.
lesson-chord-too-small = Другая цифра откроет больше клеток.
lesson-flag-not-needed = Это мина, но снимите флажок.
lesson-toss-title = 50 на 50
lesson-toss-task = В { $a } одна мина на две клетки, а вокруг — мины. Ни одна цифра не подскажет, где она, так что откройте одну клетку сейчас.
lesson-toss-done = Шансы нельзя было улучшить. Решайте 50 на 50 сразу: при неудаче вы не потратите время на остальное.
lesson-quick-title = Флажок и аккорд разом
lesson-quick-task = Найдите мину. { $device ->
        [mouse] Полуторный клик: нажмите на неё правой кнопкой, не отпуская, перейдите на отмеченную 1 и добавьте левый клик.
       *[other] Поставьте флажок и сразу сделайте аккорд на отмеченной 1.
    }
lesson-quick-done = Быстрые игроки ставят флажок, только если сразу следует аккорд, и делают это одним движением.
lesson-quick-advice = Сначала поставьте флажок, затем сделайте аккорд на отмеченной 1.
lesson-nf-title = Без флажков
lesson-nf-task = Флажок отнимает время и сам ничего не даёт. Запомните две мины и откройте безопасные клетки.
lesson-nf-done = Если аккорд откроет лишь одну или две клетки, быстрее обойтись без флажка.
lesson-nf-advice = У каждой внешней 1 лишь одна закрытая клетка, значит, мины внутренних уже известны.
lesson-fewer-title = Меньше ходов
lesson-fewer-task = У нескольких цифр уже есть флажок. Откройте шесть клеток одним аккордом.
lesson-fewer-done = Скорость даёт скорее экономия ходов, чем быстрые руки. Её показывает эффективность в результате.
lesson-fewer-advice = Отмеченная 1 касается наибольшего числа закрытых клеток.
lesson-hole-title = Дырка
lesson-hole-task = Мина единицы в круге — в { $a }, с той или другой стороны проёма. Это мина и единицы в рамке. Откройте три остальные её клетки.
lesson-hole-done = Открыв одну клетку в стене, ищите шаблон «Дырка».
lesson-triangle-title = Треугольник
lesson-triangle-task = Мина единицы в круге — в одной из трёх клеток { $a }. Это мина и единицы в рамке. Откройте три остальные её клетки.
lesson-triangle-done = Три общие клетки работают так же, как две.
lesson-t-title = Буква Т
lesson-t-task = В { $a } и { $b } по одной мине. У 2 в рамке есть мина из { $b }, так что в { $c } максимум одна. { $a } и { $c } дают тройке не больше двух: отметьте её последнюю клетку.
lesson-t-then = У тройки есть флажок и мина из { $a }, значит, третья — в { $c }. { $b } и { $c } дают двойке обе мины. Откройте две остальные её клетки.
lesson-t-done = Группу можно вычесть так же, как известную мину.
lesson-one-three-one-title = Угол 1-3-1
lesson-one-three-one-task = Единицы в кругах допускают в { $a } и { $b } лишь по одной мине. Тройке в рамке нужна третья: поставьте флажок на её последнюю клетку.
lesson-one-three-one-then = Две другие мины тройки — в { $a } и { $b }, так что у каждой 1 в круге есть мина. Откройте остальные их клетки.
lesson-one-three-one-done = В 1-3-1 угловая клетка — мина, а оба конца безопасны.
lesson-two-two-two-title = Угол 2-2-2
lesson-two-two-two-task = У каждой 2 в круге есть хотя бы одна мина в её группе, { $a } или { $b }. Больше 2 в рамке не допускает, значит, третья клетка каждой 2 в круге — мина. Отметьте обе.
lesson-two-two-two-then = { $a } и { $b } дают двойке в рамке обе мины. Откройте её последнюю клетку.
lesson-two-two-two-done = В 2-2-2 угловая клетка безопасна, а на обоих концах мины.
lesson-pincer-title = Клещи
lesson-pincer-task = Единицы в кругах дают по одной мине в { $a } и { $b }. Это обе мины двойки в рамке. Откройте её последнюю клетку.
lesson-pincer-done = Две цифры вместе могут дать третьей все её мины.
lesson-chain-title = Цепочка
lesson-chain-task = Идите от цифры к цифре. Мина единицы в круге — в { $a }, значит, вторая мина двойки — в { $b }. Это мина и единицы в рамке. Откройте две остальные её клетки.
lesson-chain-done = Если шаблона нет, переносите вывод с одной цифры на следующую.

## Patterns and puzzles

pattern-one-number = Одна цифра
pattern-wall = Шаблон { $numbers }
pattern-hole = Дырка
pattern-triangle = Треугольник
pattern-t = Буква Т
pattern-reduction = Вычитание
pattern-corner = Угол { $numbers }
pattern-pincer = Клещи
pattern-mine-count = Подсчёт мин
pattern-chain = Цепочка
puzzle-none = задача на шаблон «{ $pattern }» не найдена

## The map of levels

levels = Уровни
level-map-cleared = Пройдено { $done } из { $count }
level-map-perfect = Идеально: { $count }
level-map-play = Играть { $level }
level-map-continue = Продолжить { $level }
level-map-all-cleared = Вы прошли все уровни.
level-map-loading = Уровни загружаются…
level-map-empty = Уровни не найдены.
level-map-world = Мир { $number }
level-map-own = Ваши уровни
level-map-own-idea = Они взяты из ваших файлов.
level-map-problem = Играть нельзя
level-map-needs-guess = Нужно угадывать
level-map-guess-key = Дальше логика не помогает. Каждая отмеченная клетка может быть и миной, и безопасной.
level-map-half-done = Начат
world-first-steps = Первые шаги
world-first-steps-idea = Открывайте только те клетки, безопасность которых доказана.
world-shapes = Фигуры
world-shapes-idea = У цифры рядом с дырой меньше соседних клеток.
world-silence = Тишина
world-silence-idea = Некоторые безопасные клетки не показывают цифру.
world-counting = Подсчёт
world-counting-idea = Число оставшихся мин — тоже подсказка.
world-honeycomb = Соты
world-honeycomb-idea = Каждая клетка касается шести других.
world-no-edges = Без краёв
world-no-edges-idea = Противоположные стороны поля соединены.
world-mixtures = Сочетания
world-mixtures-idea = Знакомые идеи теперь встречаются вместе.
world-summit = Вершина
world-summit-idea = Это самые трудные уровни.

## The pattern book

book-one-number = Если все мины цифры найдены, остальные её клетки безопасны. Если клеток ровно столько, сколько нужно мин, мины во всех.
book-1-1 = Если у единицы всего две клетки и соседняя единица касается обеих, остальные клетки соседней безопасны.
book-1-2 = Вдоль стены клетка за двойкой — мина, а клетка за единицей безопасна.
book-1-2-1 = Вдоль стены мины лежат напротив двух единиц, остальное безопасно.
book-1-2-2-1 = Вдоль стены мины лежат напротив двух двоек, остальное безопасно.
book-hole = Единица в проёме получает мину от единицы позади, поэтому три клетки за проёмом безопасны.
book-triangle = У двух цифр три общие клетки. Если одна даёт в них всё, что нужно второй, остальные клетки второй безопасны.
book-t = Каждая 1 объясняет одну мину: одну у тройки и одну у двойки. Вычтите их, и 3 с 2 работают как 1-2.
book-reduction = Вычтите из каждой цифры известные мины, и проявится шаблон у стены: здесь 2-3-2 — это 1-2-1.
book-corner-1-3-1 = Если 1-3-1 огибает угол, в углу мина, а оба конца безопасны.
book-corner-2-2-2 = Если 2-2-2 огибает угол, он безопасен, а на обоих концах мины.
book-pincer = Если двойка получает по мине от единиц с двух сторон, других мин у неё нет.
book-mine-count = В конце игры помогает счётчик: здесь осталась одна мина, и она нужна обеим единицам.
book-chain = Одна цифра что-то говорит о группе клеток. Тогда следующая говорит о другой группе, и так далее, пока клетка не определится.

## The trainer

train = Тренажёр
train-note = Уроки, задачи и ваши слабые места
train-leave = Выйти
path = Все этапы
path-note = От первого клика до эксперта и дальше
path-open = Всё открыто. Чтобы пропустить один из первых четырёх этапов, решите его задачи или выиграйте его игру без помощи.
path-from-wins = Судя по вашим победам, прежние этапы вы уже знаете.
path-up-next = Дальше
path-done = Все этапы пройдены
path-ready = Готовы к большему? В тренажёре ждёт следующий этап.
stage-of = Этап { $number } из { $count }
stage-basics = По одной цифре
stage-walls = Две цифры вместе
stage-subtracting = Вычитание, дыры и треугольники
stage-several = Много цифр сразу
stage-guessing = Угадывание
stage-speed = Скорость
task-puzzles = Задачи: { $name } ({ $solved }/{ $count })
task-win = Победите: { $board }
task-win-no-flags = Победите без флажков: { $board }
puzzles = Задачи
puzzles-note = Под ваш рейтинг
drill = Отработка
drill-it = Отработать
drill-solved = Решено { $solved } из { $count }
drill-over = Готово
drill-progress = { $done }/{ $count } · решено: { $solved }
rush-misses = Ошибки: { $names }
try-misses = К ошибкам
rush = Блиц
rush-note = Три минуты или три ошибки
rush-standing = Счёт { $score } · { $left } { $left ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }
rush-out-of-time = Время вышло
rush-out-of-mistakes = Три ошибки
rush-result = Счёт { $score } · Рекорд { $best }
time-left = осталось
rating = рейтинг
best-rush = лучший блиц
weakest = Слабое место
weakest-unknown = Сыграйте несколько игр или решите несколько задач, и здесь появится самый трудный для вас шаблон.
studying-games = Изучаем ваши игры: осталось { $count }.
lesson-in-list = { $number }. { $title }
lesson-link = Урок: { $name }
take-lesson = Урок
loss-avoidable-short = Этого можно было избежать: ход был наугад.
way-forward = { $verdict } Цифры указывали безопасную клетку: { $name }.
way-forward-one-number = { $verdict } Одна цифра уже набрала свои мины, и остальные её клетки были безопасны.
pattern-book = Шаблоны
pattern-book-note = Изучить, отработать или сыграть
play-with-pattern = Сыграть поле с ним
board-needs = На этом поле встретится: { $name }.
board-needs-one-number = На этом поле всегда хватает одной цифры.
board-needed-here = { $name } — в обведённых клетках.
pattern-unseen = Не встречался
pattern-missed = Упущено { $missed } из { $seen }
tally-seen = встречено
tally-missed = упущено
tally-time = на поиск
key-safe = безопасно
key-mine = мина
key-known = известная мина
key-undecided = неясно
puzzle-task = { $count ->
        [1] Одна клетка точно безопасна. Откройте её.
        [one] { $count } клетка точно безопасна. Откройте все.
        [few] { $count } клетки точно безопасны. Откройте все.
       *[many] { $count } клеток точно безопасны. Откройте все.
    }
puzzle-more = Верно. Ещё { $left }.
puzzle-solved = Решено.
puzzle-refuted = Там могла быть мина: эта расстановка сходится со всеми цифрами.
puzzle-mine = Там мина при любой расстановке, которая сходится с цифрами.
puzzle-unproved = Не доказано, что эта клетка безопасна.
puzzle-rated = Рейтинг { $rating }
puzzle-latest = Прошлая: { $answer }
puzzle-missed = ошибка
help-costs-rating = Совет или риск считаются ошибкой и снижают рейтинг.
help-is-a-miss = Совет или риск считаются ошибкой.
costs-rating = Считается ошибкой и снижает рейтинг
costs-a-miss = Считается ошибкой
copying-a-puzzle = Копирование этой задачи
puzzle-next = Далее
puzzle-not-made = Не удалось составить задачу. Попробуйте ещё раз.
puzzle-own = Из вашей игры
puzzle-own-task = Это позиция перед вашим последним ходом. Откройте заведомо безопасную клетку.
try-again = Повторить
say-ticked = безопасно, отмечено галочкой
say-layout = Мины поблизости: { $places }.

## Playing a level

level-numbered = Уровень { $number }
level-shared = Присланный уровень
level-rule = Открывайте только клетки, безопасность которых можете доказать.
level-perfect-how = Идеально — значит без ошибок и советов.
level-note-silent = Клетка с точками безопасна, но молчит.
level-note-wrapping = Края соединены. Бледные клетки — копии.
costs-perfect = Уровень не будет пройден идеально
level-mistakes = Ошибки
level-mistake = Ошибка
level-refused = Не доказано, что клетка безопасна, и она не откроется.
mark-cleared = Пройдено
mark-perfect = Идеально
level-flawless = Без ошибок и советов
level-mistake-count = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
    [many] { $count } ошибок
   *[other] { $count } ошибки
}
level-hint-count = { $count ->
    [one] { $count } совет
    [few] { $count } совета
    [many] { $count } советов
   *[other] { $count } совета
}
level-start-over-warning = Сбросить всё, что сделано на этом уровне?
level-share-note = Друг получит этот уровень с самого начала, без ваших ходов.
level-unplayable = В этот уровень нельзя играть: { $cause }
level-not-found = Этот уровень не найден: { $level }

## The help screen

help = Справка
help-goal = Тогда остальные клетки вокруг единицы безопасны. { $device ->
        [touch] Нажмите на неё
        [keyboard] Нажмите на ней { $key }
        [both-buttons] Кликните по ней средней кнопкой
       *[mouse] Кликните по ней
    }, чтобы открыть их все: это называется аккордом. Для победы откройте все безопасные клетки.
help-numbers = Цифра показывает, сколько мин её касается.
help-flags = Эта единица касается только одной закрытой клетки, значит, там мина. Поставьте флажок.
help-other-boards = Другие поля
help-hexagons = Шестиугольник касается шести клеток.
help-wrapping = На замкнутом поле противоположные стороны соединены, поэтому эта единица касается мины. Бледные клетки — копии другой стороны.
help-wrapping-hexagons = Поле из шестиугольников тоже может быть замкнутым.
help-holes = Дыра — место без клетки. Мины там не бывает.
help-silent = Немая клетка безопасна, но не показывает цифру. Рядом с ней могут быть мины.
help-neighbours = Чтобы увидеть, каких клеток касается цифра на таких полях, наведите на неё указатель или курсор.
help-neighbours-touch = Чтобы увидеть, каких клеток касается цифра на таких полях, задержите на ней палец.
help-ranked = С советами, показом риска, отменой ходов и автопомощью игра идёт вне зачёта: в статистику попадает, в рекорды — нет.
help-mouse = Мышь
help-left = Левый клик
help-left-does = Открыть клетку или клетки вокруг цифры
help-flags-or-chords = Поставить флажок или открыть клетки вокруг цифры
help-only-opens = Открыть клетку
help-right = Правый клик
help-right-on-mac = Правый клик или клик с Ctrl
help-right-does = Поставить или снять флажок
help-chord = Средняя кнопка, обе или Shift и клик
help-chord-does = Аккорд: открыть клетки вокруг цифры, у которой стоят все флажки
help-wheel = { $key } и колесо или щипок
help-wheel-only = { $key } и колесо
help-wheel-does = Масштаб. На большом поле хватит одного колеса
help-drag = Тянуть с { $key } или двумя пальцами
help-drag-does = Сдвинуть поле, как полосами прокрутки и мини-картой
help-touch = Сенсорный экран
help-tap = Касание
help-hold = Удержание
help-swap = Кнопка флажка
help-swap-does = Поменять местами касание и удержание
help-pinch = Сдвиг, щипок
help-pinch-does = Прокрутка и масштаб
help-keys = Клавиатура
help-arrows = Двигать курсор
help-jump-across = Перейти в первый или последний столбец
help-jump-down = Перейти в первую или последнюю строку
help-roll = С Shift — прокрутить поле без краёв. Его также можно перетаскивать.
help-space = Открыть клетку или клетки вокруг цифры под курсором или указателем мыши
help-levels = Новая игра на одном из первых четырёх уровней
help-undo = Отменить ход или вернуть оставленную игру
help-full-screen = Во весь экран
help-read = Прочесть экранным диктором клетки вокруг курсора
help-jump = К ближайшему нерешённому участку
help-pause = Пауза или продолжение
help-zoom = Крупнее, мельче, по размеру окна
help-tab = Переход между кнопками
help-page = Прокрутить экран вроде этого
help-escape = Открыть меню или вернуться
help-figures = Показатели
help-bbbv = Минимум кликов, чтобы открыть всё поле без флажков
help-ioe = Решённый 3BV, делённый на число ваших кликов. Чем выше, тем лучше
help-zini = Примерный минимум кликов с флажками и аккордами
help-nf = Не поставлено ни одного флажка

## For screen readers

say-board = { $reading ->
        [taken] Поле «Сапёра». Стрелки — перемещение, { $open } — открыть, { $flag } — флажок, Tab — к кнопкам.
       *[free] Поле «Сапёра». Стрелки — перемещение, { $open } — открыть, { $flag } — флажок, R — прочесть клетки вокруг, Tab — к кнопкам.
    }
say-new-board = Новое поле: { $board }
say-cell = { $place }: { $content }
say-odds = { $content }, { $risk }
say-opened = { $count ->
        [one] Открыта
        [few] Открыто
       *[many] Открыто
    } { $count } { $count ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
say-mines-left = { $count ->
        [one] Осталась
        [few] Осталось
       *[many] Осталось
    } { $count } { $count ->
        [one] мина
        [few] мины
       *[many] мин
    }
say-undone = Отменено
say-on = включено
say-off = выключено
say-hidden = закрыта
say-beyond = здесь поле продолжается
say-supposed-mine = помечена как мина
say-supposed-safe = помечена как безопасная
say-has-left = нужно ещё { $count }
say-broken = не сходится
say-doubtful = { $content }, возможно, прочитано неверно
say-flag = флажок
say-silent = немая
say-hole = дыра
say-question = знак вопроса
say-mine = мина
say-exploded = взорванная мина
say-wrong_flag = неверный флажок
say-up-left = сверху слева
say-up = сверху
say-up-right = сверху справа
say-left = слева
say-right = справа
say-down-left = снизу слева
say-down = снизу
say-down-right = снизу справа

## Files

file-error = { $file }: { $cause }
file-line = строка { $line }: { $cause }
file-not-utf8 = он сохранён не в UTF-8. Сохраните его заново в этой кодировке
file-not-found = нет такого файла или папки
file-is-folder = это папка, а не файл
file-denied = нет доступа
file-disk-full = в хранилище нет места
file-too-large = файл больше допустимых 64 МБ
file-no-safe-cell = на поле нужна хотя бы одна безопасная клетка
file-too-many-boards = поля в этом файле содержат в сумме больше 64 миллионов клеток
text-no-board = поле не найдено: нужны строки из . и *, заголовок вида 9x9x10, код поля или ссылка
text-bad-header = заголовок пишется как ШИРИНАxВЫСОТАxМИНЫ, например 9x9x10
text-bad-symbol = в клетке { $cell } стоит «{ $symbol }», а на этом поле допустимы только { $allowed }
text-odd-symbol = в клетке { $cell } стоит «{ $symbol }», а это не сочетается с остальными знаками
text-two-meanings = «{ $symbol }» здесь можно понять двояко: пишите H для закрытой клетки, F для флажка и 0 для пустой
text-no-meaning = ни одно прочтение знаков не сходится с цифрами: пишите H для закрытой клетки, F для флажка и 0 для пустой
text-bad-cut = после «cut:» через запятую пишутся left, top, right или bottom
text-bad-kind = напишите «tiling: hex» или «tiling: square» и «wrap: yes» или «wrap: no», каждое на отдельной строке
text-kinds-differ = эта строка не соответствует полю: укажите «tiling:» и «wrap:» по одному разу над его рядами
text-cut-not-square = обрезанные стороны бывают только у незамкнутого поля из квадратов
text-holes-or-fence = эти тильды могут быть дырами или границей блока кода: поставьте над полем заголовок вида 9x9x10, а код выделяйте знаками ```
text-silent-not-safe = { $cell } указана как немая, но это мина, дыра или клетка вне поля
text-bad-total = укажите общее число мин одним числом, например «mines: 10», считая и мины под флажками
text-totals-differ = в этой строке число мин — { $given }, а на поле — { $known }
text-setting-late = после этой строки нет поля: поставьте её над полем, к которому она относится
text-frame-or-tiles = кайма из # может быть рамкой или закрытыми клетками: уберите её или пишите H для закрытых клеток
text-bad-json = это не целая строка нашего JSON ({ $cause })
text-row-width = в этой строке { $found } { $found ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а ширина поля — { $expected }
text-row-count = по заголовку строк должно быть { $expected }, а их { $found }
text-extra-row = эта строка лишняя: в заголовке указано на одну меньше
text-mine-count = по заголовку мин должно быть { $expected }, а в строках их { $found }
text-two-starts = буквой S можно отметить только одну клетку
text-too-large = сторона поля — не больше 1000 клеток
text-one-or-several = это может быть одно поле или несколько: поставьте над каждым заголовок вида 9x9x10
text-may-be-row = в этой строке может быть ряд клеток: вынесите его на отдельную строку, а если его нет, начните строку с #
text-rule-or-row = это может быть ряд мин или разделитель: удалите его или поставьте над полем заголовок вида 9x9x10
text-bullet-or-mine = звёздочка в начале каждой строки может быть маркером списка или миной: удалите её или пробел после неё
text-rows-joined = это может быть один ряд или несколько: запишите каждый с новой строки или поставьте перед ними заголовок вида 9x9x10
text-wrong-number = в клетке { $cell } стоит «{ $symbol }», а мин вокруг неё — { $count }
text-too-many-lines = в 100 000 строк не встретилось заголовка вида 9x9x10
level-file-symbol = клетка { $cell } — это «{ $symbol }», но в уровне допустимы только * . o q Q и ~. Строку с текстом начните с #
level-file-setting = в уровне допустимы только строки «tiling:» и «wrap:»
level-file-second = здесь начинается второй уровень: сохраните каждый уровень в отдельном файле
level-file-too-large = размер уровня — не больше { $most } на { $most } клеток
level-file-no-heading = { $cause }. Если это уровень, добавьте над ним строку «minesweeper level 1»
level-file-no-rows = в уровне нет рядов клеток
level-file-none-open = в начале не открыта ни одна клетка: поставьте o хотя бы на одну безопасную клетку
level-file-all-open = все безопасные клетки открыты с самого начала, играть не во что
level-file-open-not-safe = клетка { $cell } указана как открытая, но это мина, дыра или место вне поля
level-file-not-a-level = это не уровень
level-file-guess = приходится угадывать: когда логика исчерпана, клетка { $cell } может быть и миной, и безопасной
level-file-tangled = его слишком трудно проверить: решатель остановился около клетки { $cell }
level-file-broken = В { $file } нельзя играть ({ $cause }).
board-version = неизвестная версия .board: { $version }
board-no-section = ряды клеток в .board должны идти после строки [real] или [view]
board-section-twice = этот раздел указан дважды
board-sections-differ = [view] и [real] расходятся в клетке { $cell }
link-damaged = в ссылке опечатка в b или m
link-length = в ссылке после m= стоит { $found } { $found ->
        [one] знак
        [few] знака
       *[many] знаков
    }, а для поля { $size } нужно { $expected }
link-bad-option = Параметр ссылки «{ $name }={ $value }» не распознан, поэтому взято значение по умолчанию.

## Replay files and share codes

part-header = заголовке
part-mines = списке мин
part-events = списке событий
binary-cut-short = файл обрывается или повреждён в { $part }
binary-signature = начало файла не соответствует формату { $format }
binary-version = неизвестная версия { $format }: { $version }
binary-level = неизвестный уровень: { $level }
binary-mine-outside = мина лежит за пределами поля { $size }
binary-mine-twice = мина в клетке { $cell } указана дважды
binary-trailing = после последней мины есть ещё { $count } { $count ->
        [one] байт
        [few] байта
       *[many] байт
    }
binary-cell-size = размер клетки должен быть от 1 до 255
binary-unknown-event = неизвестный код события: { $code }
binary-too-many-events = в записи больше четырёх миллионов событий
binary-no-events = в записи нет ходов
field-missing = нет строки «{ $key }:»
field-not-a-number = значение { $key } должно быть целым числом
rawvf-bad-event = событие мыши записывается так: 0.11 lc (5 9)
set-replay = запись { $number }: { $cause }
set-empty = в наборе нет записей
file-newer = этот файл создан более новой версией игры
file-damaged = файл повреждён или обрезан
write-over-input = это сам преобразуемый файл: выберите другое имя
write-over-backup = это резервная копия, её нельзя заменить полем: выберите другое имя
write-unknown = расширение должно быть evf, msr, mbf, abf, board, txt или mine
write-too-large = { $format } вмещает не больше 255 клеток по стороне, а это поле — { $size }: используйте txt или msr
write-not-plain = { $format } не хранит шестиугольники, замкнутые края, дыры и немые клетки: используйте txt или msr
write-undo = в EVF нельзя сохранить игру с отменённым ходом: используйте msr
write-needs-replay = этот формат хранит запись игры, а здесь нет ходов
write-needs-mines = этот формат хранит мины, а в позиции не указано, где они
write-needs-position = этот формат хранит открытые цифры, а в расстановке мин их нет
write-needs-whole = этому формату нужно целое поле и число мин; txt подходит для любой позиции
code-none = код поля не найден: он начинается с ms1-, ms2- или ms3-
code-newer = для этого кода нужна более новая версия игры
code-damaged = код неполный или с опечаткой
code-too-large = Поле, в котором больше 10 000 клеток, не помещается в код. Сохраните его в файл.

## Keeping data

store-not-saved = Не сохранено: { $cause }. Можно играть дальше.
not-saved = Не сохранено
not-saved-note = Узнать причину и экспортировать копию
not-saved-advice = Игра продолжает попытки. При выходе несохранённое пропадёт: освободите место или экспортируйте всё на другой диск.
all-saved = Теперь всё сохранено.
quit = Выйти
quit-anyway = Всё равно выйти
quit-unsaved = Часть данных не сохранена. Экспортируйте их из окна или повторите выход.
graphics-failed = Игру пришлось закрыть: видеокарта или её драйвер перестали работать. Запустите игру снова, чтобы продолжить с последнего сохранения.
store-no-slot = нет свободного слота для сохранения
store-damaged = Файл { $file } был повреждён. Всё, что удалось прочитать, сохранено, а оригинал теперь называется { $kept }.
store-damaged-in-part = Файл { $file } повреждён и прочитан лишь частично.
store-bad-setting = { $file }, { $cause }. Всё прочитанное сохранено, а исходный файл теперь называется { $kept }.
store-newer = Файл { $file } создан более новой версией игры и оставлен без изменений.
store-no-replay = Запись этой игры не найдена.
backup-no-data = в папке { $folder } нет данных для экспорта, поэтому ничего не записано
write-inside-data = это служебное место в папке данных игры: выберите другое
backup-line-ends = эта резервная копия пересохранена с переводами строк старых Mac: возьмите файл в том виде, в каком его создал экспорт
backup-not-one = этот файл создан не экспортом
imported = { $count ->
        [one] Импортирована
        [few] Импортировано
       *[many] Импортировано
    } { $count } { $count ->
        [one] новая игра
        [few] новые игры
       *[many] новых игр
    }.
store-out-of-step = эти ходы не продолжают сохранённую игру
backup-cut = Резервная копия обрезана: в ней нет игр, завершённых после { $time }. Остальное импортировано.
backup-cut-early = Резервная копия обрывается до первой завершённой игры, поэтому ни одной из них в ней нет.
backup-lines-damaged = { $count ->
        [1] Строка { $line } резервной копии повреждена: игра или настройки из неё потеряны.
        [one] В резервной копии повреждена { $count } строка, начиная со строки { $line }: игры или настройки из этих строк потеряны.
        [few] В резервной копии повреждены { $count } строки, начиная со строки { $line }: игры или настройки из них потеряны.
       *[many] В резервной копии повреждено { $count } строк, начиная со строки { $line }: игры или настройки из них потеряны.
    } Остальное импортировано.
backup-crowded-out = Не сохранено незаконченных игр: { $count }. Хранятся 10 последних и 20 самых долгих.
imported-unfinished = Можно продолжить { $count } { $count ->
        [one] начатую игру
        [few] начатые игры
       *[many] начатых игр
    }.
imported-levels = Уровней с добавленным прогрессом: { $count }.
imported-themes = Добавлено тем: { $count }.
imported-without-theme = В резервной копии нет темы «{ $name }», поэтому ваша тема осталась прежней.
