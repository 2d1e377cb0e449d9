### Mazechess: its rules, its turns and why one is refused, and the faults of its files.

mazechess-piece-king = король
    .gen = короля
    .acc = короля
    .ins = королём
mazechess-piece-knight = конь
    .gen = коня
    .acc = коня
    .ins = конём
mazechess-piece-rook = ладья
    .gen = ладьи
    .acc = ладью
    .ins = ладьёй
mazechess-piece-bishop = слон
    .gen = слона
    .acc = слона
    .ins = слоном
mazechess-piece-bard = бард
    .gen = барда
    .acc = барда
    .ins = бардом
mazechess-piece-miner = шахтёр
    .gen = шахтёра
    .acc = шахтёра
    .ins = шахтёром
mazechess-terrain-clear = свободное поле
    .gen = свободного поля
    .prep = свободном поле
mazechess-terrain-wall = стена
    .gen = стены
    .prep = стене
mazechess-terrain-water = вода
    .gen = воды
    .prep = воде
mazechess-terrain-lava = лава
    .gen = лавы
    .prep = лаве
mazechess-terrain-chasm = пропасть
    .gen = пропасти
    .prep = пропасти
mazechess-terrain-forest = лес
    .gen = леса
    .prep = лесном поле

## What sets a version apart: its line-up, and then its features.

mazechess-headline = { $traits }
mazechess-headline-one-piece = Одна фигура
mazechess-headline-switches = Замены
mazechess-headline-leaping-switches = Замены с прыжком
mazechess-headline-four-pieces = Четыре фигуры
mazechess-headline-bard-and-miner = бард и шахтёр
mazechess-headline-gold = золото
mazechess-headline-bridges = мосты
mazechess-headline-combos = комбо
mazechess-headline-crossings = переправы

## A version's rules.

mazechess-rule-aim = Пройдите от a1 до правого верхнего поля за наименьшее число ходов. Фигуры ходят как в шахматах.
mazechess-rule-aim-gold = Соберите всё золото и дойдите до правого верхнего поля за наименьшее число ходов. Фигуры ходят как в шахматах.
mazechess-rule-one-piece = Выберите одну фигуру, не тратя хода, и играйте ею до конца.
mazechess-rule-switch = Выберите фигуру, не тратя хода. Замена стоит один ход, новая фигура встаёт на то же поле.
mazechess-rule-leaping-switch = Выберите фигуру, не тратя хода. Замена стоит один ход, новая фигура может появиться на любом свободном поле не дальше { $within } { $within ->
    [one] шага
    [few] шагов
    [many] шагов
   *[other] шагов
}.
mazechess-rule-party = Играть могут король, конь, ладья и слон. Поставить каждую фигуру на a1 стоит один ход.
mazechess-rule-party-first-free = Играть могут король, конь, ладья и слон. Поставить на a1 каждую фигуру, кроме первой, стоит один ход.
mazechess-rule-terrain = Препятствия закрывают путь. Конь прыгает через всё, даже через стены.
mazechess-rule-terrain-walls = Препятствия закрывают путь. Конь прыгает через всё, кроме стен: он не пройдёт, только если стена стоит на обоих его путях буквой «Г».
# $rule is one of the two messages above.
mazechess-rule-crossings = { $rule } За один ход { $crossings }.
mazechess-rule-crossing = { $piece } может пересечь одно поле { $terrain_gen }
mazechess-rule-bard-and-miner = Бард скользит на одно-два поля в любую сторону. Шахтёр шагает по вертикали или горизонтали либо тратит ход, чтобы снести там стену.
mazechess-rule-bridges = Ладья и слон скользят по мосту, а король перескакивает его по прямой.
# $rule is the message above.
mazechess-rule-bridge-builders = Три фигуры могут встать мостом: { $builders }. { $rule }
mazechess-rule-bridge-builder = { $piece } на { $terrain_prep }
mazechess-rule-combos = Для комбо обе его фигуры должны быть на доске. Оно занимает один ход и срабатывает один раз.

## The combos. An effect has no full stop.

mazechess-combo-mount = Король в седле
mazechess-combo-escort = Свита монарха
mazechess-combo-steed = Святой скакун
mazechess-combo-rampage = Ярость ладьи
mazechess-combo-drawbridge = Подъёмный мост
mazechess-combo-horse = Боевой конь
mazechess-combo-fortress = Крепость монарха
mazechess-combo-beacon = Маяк на башне
mazechess-combo-watch = Конный дозор
mazechess-combo-command = Святой приказ
mazechess-combo-highway = Королевский тракт
mazechess-combo-hurdle = Скачок слона
mazechess-combo-ram = Святой таран
mazechess-effect-mount = Конь шагает как король, или король прыгает как конь
mazechess-effect-escort = Слон скользит через одно поле воды
mazechess-effect-steed = Конь или слон заканчивает ход на воде
mazechess-effect-rampage = Ладья идёт сквозь стены или встаёт на стену и сносит каждую стену на пути
mazechess-effect-drawbridge = Ладья встаёт на пропасть, у которой свободны две противоположные стороны, и служит мостом, пока стоит там
mazechess-effect-horse = Конь прыгает сквозь стены или на стену и сносит стены на своём пути буквой «Г»
mazechess-effect-fortress = Король делает один ход как ладья
mazechess-effect-beacon = Конь пробегает ровно три свободных поля по вертикали или горизонтали
mazechess-effect-watch-diagonals = Конь идёт на любое свободное поле на диагоналях слона, что бы ни было на пути
mazechess-effect-watch-bishop = Конь идёт на любое поле, куда мог бы пойти слон
mazechess-effect-command = Слон идёт на любое свободное поле не дальше двух шагов от короля
mazechess-effect-highway-king = Король шагает на любое соседнее препятствие, и оно исчезает
mazechess-effect-highway-all = Стена или вода рядом с королём исчезает, и туда может пойти одна любая фигура
mazechess-effect-watch-king = Конь идёт на любое свободное поле рядом с королём
mazechess-effect-hurdle = Слон идёт на любое свободное поле в одном прыжке от коня
mazechess-effect-ram = Стена перед слоном исчезает, и ладья может пойти на любое поле, которое слон теперь видит на этой линии

## A turn in words.

mazechess-step-move = { $piece } на { $to }
mazechess-step-place = поставить { $piece_acc } на { $to }
mazechess-step-switch = замена: { $piece } на { $to }
mazechess-step-dig = шахтёр сносит стену на { $cleared }
mazechess-step-combo-clear = { $combo }: расчистить { $cleared }
mazechess-step-combo-move = { $combo }: { $piece } на { $to }
mazechess-step-combo-move-clear = { $combo }: { $piece } на { $to }, расчищая { $cleared }

## Why a turn is refused.

maze-turn-unreadable = это не ход; пишите Nb3, чтобы пойти, N@a1 — поставить или заменить фигуру, Mxa2 — снести стену, watch:Nf6 — сыграть комбо
maze-turn-ambiguous = это может быть { $turns }
maze-turn-solved = лабиринт уже пройден
maze-turn-off-board = поля { $square } на доске нет
maze-turn-no-such-piece = в этой версии нет { $piece_gen }
maze-turn-piece-absent = на доске нет { $piece_gen }
maze-turn-piece-present = { $piece } уже на доске
maze-turn-out-of-reach = ни одна фигура не может пойти на { $square }
maze-turn-occupied = на { $square } стоит { $piece }
maze-turn-blocked = { $piece } не может встать на { $square }: там { $terrain }
maze-turn-wrong-shape = { $piece } не ходит с { $from } на { $to }
maze-turn-terrain-in-the-way = { $piece } не пройдёт: на { $square } { $terrain }
maze-turn-piece-in-the-way = { $piece } не пройдёт: на { $square } стоит { $other }
maze-turn-walled-in = на обоих путях коня к { $square } стоит стена
maze-turn-cannot-dig = стены сносит только шахтёр, и только соседние по вертикали или горизонтали
maze-turn-first-is-free = первая фигура не стоит хода, просто идите ею
maze-turn-never-changed = в этой версии фигуру не меняют
maze-turn-placed-on-start = новая фигура ставится на a1
maze-turn-switch-too-far = поле { $square } слишком далеко для замены
maze-turn-no-such-combo = в этой версии нет комбо «{ $id }»
maze-turn-combo-spent = комбо «{ $combo }» уже сыграно, а оно срабатывает один раз
maze-turn-combo-needs-piece = для комбо «{ $combo }» на доске не хватает { $piece_gen }
maze-turn-combo-wasted = для этого хватит обычного хода, так что комбо «{ $combo }» остаётся в запасе
maze-turn-combo-cannot = комбо «{ $combo }» так не работает. { $effect }
maze-turn-earlier-refused = Ход { $number }: { $refusal }

## Files.

maze-version-unpublished = правила версии { $version } не опубликованы; ближайшая версия с правилами — 1.1
maze-version-unknown = версии «{ $version }» нет; есть такие: { $all }
maze-file-version = строка { $line }: { $error }
maze-file-two-versions = строка { $line }: правила уже заданы: { $first }
maze-file-long-title = строка { $line }: в названии может быть не больше { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}
maze-file-symbol = строка { $line }, столбец { $column }: { $symbol } — не поле; пишите . (свободно), # (стена), ~ (вода), ^ (лава), o (пропасть), * (лес) или $ (золото)
maze-file-width = строка { $line }: полей в горизонтали должно быть от { $least } до { $most }
maze-file-ragged = строка { $line }: в этой горизонтали { $found } { $found ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
}, а в большинстве — { $expected }
maze-file-height = строка { $line }: горизонталей в лабиринте должно быть от { $least } до { $most }
maze-file-no-board = доски нет: напишите по строке полей для каждой горизонтали, начиная с верхней
maze-file-start-blocked = строка { $line }: { $square } — это старт, он должен быть свободным полем без золота
maze-file-goal-blocked = строка { $line }: { $square } — это финиш, он должен быть свободным полем без золота
maze-file-no-gold = строка { $line }: в версии { $version } нет золота; оно есть в версиях { $all }
maze-file-too-much-gold = строка { $line }: полей с золотом в лабиринте может быть не больше { $most }

## Daily puzzles and their results.

maze-day-malformed = День — это `today` или дата вроде 2026-12-25.
maze-day-out-of-archive = Лабиринта за { $day } нет: в архиве хранится последний год.
maze-day-not-served = Лабиринт за { $day } не выдавался.
maze-route-too-long = В маршруте может быть не больше { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}.
maze-route-unsolved = Этими ходами лабиринт не пройти.
maze-solver-needed = Нужен сеанс или секрет решателя в виде токена: `Authorization: Bearer SECRET`.
maze-secret-length = Секрет решателя — это от { $least } до { $most } { $most ->
    [one] случайного символа
    [few] случайных символов
    [many] случайных символов
   *[other] случайных символов
}.
maze-race-unknown = Такой гонки нет. Гонка хранится сутки.
maze-race-not-host = Начать гонку может только тот, кто её создал.
maze-race-full = Мест в гонке больше нет: их всего { $most }.
maze-race-not-racing = Присоединитесь к гонке и дождитесь старта.
