### Lessons, puzzles, what a review says, studies and classes.

tactic-mate = { $moves ->
    [1] ставит мат
    [one] форсирует мат в { $moves } ход
    [few] форсирует мат в { $moves } хода
   *[other] форсирует мат в { $moves } ходов
}
tactic-win = { $moves ->
    [1] сразу выигрывает
    [one] форсированно выигрывает за { $moves } ход
    [few] форсированно выигрывает за { $moves } хода
   *[other] форсированно выигрывает за { $moves } ходов
}
lesson-task-stars = { $count ->
    [1] Приведите { $piece_acc } к звезде.
   *[other] Соберите звёзды { $piece_ins } за наименьшее число ходов.
}
tactic-hanging = забирает { $piece_acc } без защиты
tactic-cheap = забирает { $piece_acc } более дешёвой фигурой — { $hunter_ins }
tactic-fork = ставит вилку на { $first_acc } и { $second_acc }
tactic-skewer = нападает на { $front_acc } и выигрывает { $piece_acc } позади
tactic-discovery = вскрытым нападением выигрывает { $piece_acc }
tactic-discovered-check = даёт вскрытый шах и выигрывает { $piece_acc }
tactic-pin = выигрывает { $piece_acc } на связке: позади стоит { $behind }
tactic-material = в варианте движка выигрывает { $won_acc }
tactic-trade = в варианте движка выигрывает { $won_acc } за { $given_acc }
lesson-title-capture = Взятие
lesson-title-defend = Защита
lesson-title-check = Шах
lesson-title-escape = Защита от шаха
lesson-title-mate = Мат
lesson-title-arrive = Путь к цели
lesson-title-special = Особые ходы
lesson-title-pawns = Гонка пешек
lesson-title-finish = Доведите до победы
lesson-task-captures = Возьмите { $piece_ins } все фигуры противника. Они не будут ходить.
lesson-task-save = Ваша фигура в опасности. Сделайте ход, после которого вы ничего не потеряете.
lesson-task-check = Нападите на главную фигуру противника. Это и есть шах.
lesson-task-flee = Вам шах. Отойдите на безопасное поле.
lesson-task-take-checker = Вам шах. Возьмите нападающую фигуру.
lesson-task-block = Вам шах. Защититесь ходом другой фигуры, без взятия.
lesson-task-mate = Дайте шах, от которого нет спасения. Это мат, он приносит победу.
lesson-task-arrive = Выиграйте в один ход: дойдите до цели на стороне противника.
lesson-task-double-step = С начальной горизонтали эта фигура может пойти на два поля. Попробуйте.
lesson-task-promote = У дальнего края фигура может стать сильнее. Превратите её.
lesson-task-castle = Сделайте рокировку: двиньте короля к фигуре в углу, и она перепрыгнет через него.
lesson-task-en-passant = Противник только что пошёл на два поля. Возьмите его на проходе — на поле, которое он перескочил.
lesson-task-drop = Взятые фигуры попадают к вам в руку. Сбросьте такую фигуру на доску с шахом.
lesson-task-lake-jump = Этот зверь умеет прыгать через воду. Попробуйте.
lesson-task-trap = В вашей ловушке беспомощен даже более сильный враг. Возьмите его.
lesson-task-pawns = Сыграйте с ботом. Кто первым доведёт пешку до последней горизонтали — выиграл, кому нечем ходить — проиграл.
lesson-task-mate-with = Поставьте боту мат. У вас: { $pieces }.
lesson-task-win-with = Обыграйте бота. У вас: { $pieces }.
lesson-move-not-offered = В этом упражнении так ходить нельзя.
lesson-too-long = Вышло слишком много ходов.
lesson-dead-end = Отсюда фигуре не добраться до оставшихся целей.
lesson-into-check = Так вы останетесь под шахом.
lesson-piece-lost = Теперь у вас заберут { $piece_acc }.
lesson-only-check = Это шах, но от него есть защита.
lesson-no-check = Это не шах.
lesson-other-escape = Так тоже можно уйти от шаха, но это другой способ.
lesson-other-move = Это обычный ход.
lesson-game-lost = Бот выиграл.
lesson-game-drawn = Ничья.
lesson-stalemate = У бота нет ходов, но нет и шаха. Это пат, то есть ничья.
puzzle-row-fault = Строка { $line }: { $why }
puzzle-row-incomplete = задаче нужны FEN, чётное число ходов и рейтинг, как в файле lichess
lesson-unknown = У этой армии нет такого урока.
lesson-maze-unsolved = Этими ходами лабиринт не пройти.
lesson-hint-only-with-bot = Подсказки есть только в партии с ботом, без карт.
lesson-hint-in-turn = Подсказку можно попросить в свой ход.
puzzle-unknown = В этом зале нет такой задачи.
puzzle-file-packed = Этот файл ещё упакован. Распакуйте файл .zst и выберите .csv из него.
puzzle-file-empty = В этом файле нет задач.
puzzle-file-long = Остальное пропущено: зал берёт из файла { $file } { $file ->
    [one] задачу
    [few] задачи
    [many] задач
   *[other] задач
}, а всего — { $hall }.
studies-no-chapter = Эта глава удалена.
studies-changed-meanwhile = Другой редактор только что дополнил эти ходы, поэтому они не удалены.
studies-chapter-too-large = Пределы для главы: ходов — { $moves }, вложенных вариантов — { $depth }, символов в комментарии — { $characters }.
studies-too-many-chapters = В студии может быть не больше { $most } { $most ->
    [one] главы
    [few] глав
    [many] глав
   *[other] глав
}.
studies-too-many-edits = В одной команде может быть не больше { $most } { $most ->
    [one] правки
    [few] правок
    [many] правок
   *[other] правок
}.
studies-too-many-editors = У студии может быть не больше { $most } { $most ->
    [one] редактора
    [few] редакторов
    [many] редакторов
   *[other] редакторов
}.
studies-too-many = У участника может быть не больше { $most } { $most ->
    [one] студии
    [few] студий
    [many] студий
   *[other] студий
}.
studies-editors-only = Менять студию могут только её редакторы.
studies-owner-only = Это может сделать только владелец студии.
studies-bad-id = В id может быть от 1 до 64 латинских букв, цифр и дефисов.
class-title-length = Дайте название не длиннее { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
class-chat-off = В этой партии чат выключен.
class-unknown = В этом зале нет такого класса.
class-no-homework = В этом зале нет такого домашнего задания.
class-coach-only = Это может сделать только тренер класса.
class-admins-coach = В этом зале тренерами могут быть только администраторы.
class-join-oneself = В класс вступают под своим именем, и тренер не может быть его учеником.
class-too-many = У тренера может быть не больше { $most } { $most ->
    [one] класса
    [few] классов
    [many] классов
   *[other] классов
}.
class-full = В классе может быть не больше { $most } { $most ->
    [one] ученика
    [few] учеников
    [many] учеников
   *[other] учеников
}.
class-has-pupil = { $name } уже в этом классе.
class-homework-limits = В домашнем задании может быть от 1 до { $tasks } { $tasks ->
    [one] упражнения
    [few] упражнений
    [many] упражнений
   *[other] упражнений
}, а заданий у класса — не больше { $sheets }.
class-lesson-title = { $army }: { $lesson }
class-demo-name = Юниоры по вторникам
class-demo-homework = Кони и вилки
class-demo-study = Дебютные ловушки
class-demo-chapter = Детский мат
class-demo-threat = Две фигуры целятся в f7, а защищает это поле только король.
class-demo-defence = Пешка закрывает ферзю дорогу и нападает на него.

## The explorer

explorer-no-such-file = Этого файла уже нет в базе дебютов.
explorer-full = База дебютов заполнена: партий может быть не больше { $games }, файлов — не больше { $files }. Сначала уберите какой-нибудь файл.
explorer-file-long = Остальное пропущено: партий из файлов в базе дебютов может быть не больше { $games }.
explorer-file-empty = Из этого файла ничего не удалось взять: { $why }
explorer-none-finished = в нём нет партий с ходами и результатом.
