### Card chess: why a card cannot be played, the log, and the faults of decks and of a club's cards.

card-chess-title = Карточные шахматы
card-play-game-over = Партия окончена.
card-play-acted = Действие этого хода уже сделано. Сыграйте мгновенную карту или завершите ход.
card-play-not-acted = Прежде чем завершить ход, пойдите фигурой или сыграйте карту.
card-play-illegal-move = Так ходить нельзя.
card-play-not-held = У вас нет этой карты.
card-play-lacks-mana = Не хватает маны: нужно { $cost }, а у вас { $mana }.
card-play-silenced = Карта соперника не даёт вам играть мгновенные карты.
card-play-no-move-to-answer = Это ответ на последнее действие соперника, и оно должно быть ходом фигуры.
card-play-no-capture-to-answer = Это ответ на последнее действие соперника, и оно должно быть взятием.
card-play-no-card-to-answer = Это ответ на последнее действие соперника, и оно должно быть картой.
card-play-board-changed = Позиция с тех пор изменилась, отменить это уже нельзя.
card-play-wrong-squares = На эти поля карту сыграть нельзя.
card-play-no-targets = На доске нет подходящей цели.
card-play-protected = Короля и фигуру под щитом взять нельзя.
card-play-frozen = Замороженная фигура не ходит.
card-play-pawn-on-first-rank = Пешка не может стоять на своей первой горизонтали.
card-play-own-check = Ваш король окажется под шахом.
card-play-gives-check = Это был бы шах, а шаховать мгновенной картой можно только в свой ход, после своего действия.
card-play-check-after-turn = Король { $side_gen } окажется под шахом, когда с этим ходом закончится действие карт.
card-play-no-action-left = У вас не останется ни одного возможного действия.
card-play-way-blocked = Путь закрыт.
card-play-pieces-alike = Эти две фигуры одинаковы.
card-play-no-mana-to-take = Маны взять неоткуда.
card-play-deck-empty = Ваша колода пуста.
card-play-nothing-to-discard = У соперника нет карт.
card-play-no-such-piece = Такой фигуры на доске нет.
card-play-nothing-to-revive = Такой фигуры вы не теряли.
card-play-nothing-to-cancel = После этой карты нечего отменять.
card-play-nothing-to-dispel = У соперника нет постоянных карт.

## The list of plays.

card-log-ends-turn = Конец хода
card-log-discards = Сброс: { $count }
# $notation is the squares, each after a space, and + for a check. It may be empty.
card-log-plays = { $card }{ $notation }

## What the player is asked for a card's squares.

card-prompt-own = Выберите у себя { $pieces_acc }
card-prompt-enemy = Выберите у соперника { $pieces_acc }
card-prompt-empty = Выберите пустое поле
card-prompt-empty-or-enemy = Выберите пустое поле или { $pieces_acc } соперника
card-prompt-any-piece = фигура
    .gen = фигуры
    .acc = фигуру
    .plural = фигуры
    .genpl = фигур
    .own = свою фигуру
    .owngen = вашей фигуры
    .each = каждую фигуру
    .eachown = каждую свою фигуру
    .kind = any
card-role-pawn = пешка
    .gen = пешки
    .acc = пешку
    .plural = пешки
    .genpl = пешек
    .own = свою пешку
    .owngen = вашей пешки
    .each = каждую пешку
    .eachown = каждую свою пешку
card-role-rook = ладья
    .gen = ладьи
    .acc = ладью
    .plural = ладьи
    .genpl = ладей
    .own = свою ладью
    .owngen = вашей ладьи
    .each = каждую ладью
    .eachown = каждую свою ладью
card-role-knight = конь
    .gen = коня
    .acc = коня
    .plural = кони
    .genpl = коней
    .own = своего коня
    .owngen = вашего коня
    .each = каждого коня
    .eachown = каждого своего коня
card-role-bishop = слон
    .gen = слона
    .acc = слона
    .plural = слоны
    .genpl = слонов
    .own = своего слона
    .owngen = вашего слона
    .each = каждого слона
    .eachown = каждого своего слона
card-role-queen = ферзь
    .gen = ферзя
    .acc = ферзя
    .plural = ферзи
    .genpl = ферзей
    .own = своего ферзя
    .owngen = вашего ферзя
    .each = каждого ферзя
    .eachown = каждого своего ферзя
card-role-king = король
    .gen = короля
    .acc = короля
    .plural = короли
    .genpl = королей
    .own = своего короля
    .owngen = вашего короля
    .each = каждого короля
    .eachown = каждого своего короля
    .kind = sole

## What ends a lasting effect. $when is one of the conditions below, or several joined by card-ends-either.

card-ends-when = Исчезает { $when }.
card-ends-either = { $first } или { $last }
card-ends-your-turns = после { $count ->
    [1] вашего следующего хода
    [one] { $count } вашего хода
   *[other] { $count } ваших ходов
}
card-ends-your-captures = после { $count ->
    [1] вашего следующего взятия
    [one] { $count } вашего взятия
   *[other] { $count } ваших взятий
}
card-ends-your-king-moves = после { $count ->
    [1] следующего хода
    [one] { $count } хода
   *[other] { $count } ходов
} вашего короля
card-ends-opponent-turns = после { $count ->
    [1] следующего хода
    [one] { $count } хода
   *[other] { $count } ходов
} соперника
card-ends-opponent-captures = после { $count ->
    [1] следующего взятия
    [one] { $count } взятия
   *[other] { $count } взятий
} соперника
card-ends-opponent-cards = после { $count ->
    [1] следующей карты
    [one] { $count } карты
   *[other] { $count } карт
} соперника
card-ends-side-turns = после { $count ->
    [1] следующего хода
    [one] { $count } хода
   *[other] { $count } ходов
} { $side_gen }
card-ends-side-captures = после { $count ->
    [1] следующего взятия
    [one] { $count } взятия
   *[other] { $count } взятий
} { $side_gen }
card-ends-side-cards = после { $count ->
    [1] следующей карты
    [one] { $count } карты
   *[other] { $count } карт
} { $side_gen }
card-ends-side-king-moves = после { $count ->
    [1] следующего хода
    [one] { $count } хода
   *[other] { $count } ходов
} короля { $side_gen }
card-ends-piece-moves = после { $count ->
    [1] следующего хода
    [one] { $count } хода
   *[other] { $count } ходов
} этой фигуры

## Decks.

deck-fault-size = Карт в колоде должно быть { $size }, а в этой — { $count }.
deck-fault-copies = Одинаковых карт в колоде может быть не больше { $most }, а карт «{ $card }» здесь { $count }.
deck-fault-unknown-card = В наборе этой партии нет карты «{ $id }».
deck-fault-foreign-card = В этой партии нет карты вашего клуба «{ $card }». Выберите колоду без неё.
deck-fault-club-card = Карта клуба не принята: { $why }.
deck-fault-words = Название колоды — одна строка до { $name } { $name ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}, план — одна строка до { $about }.
# Joins whole sentences.
deck-fault-several = { $first } { $last }
deck-no-such-ready = Готовой колоды «{ $name }» нет. Выберите из списка: { $known }.
deck-nothing-to-share = В этой колоде нет карт, делиться нечем.
deck-not-found = В этом зале нет такой колоды.
deck-file-unreadable = Файл не читается: { $why }.
deck-file-too-large = файл колоды может быть не больше { $most } КиБ
deck-file-empty = в файле нет ни списка [cards], ни [[card]]
deck-file-malformed = строка { $line }: { $reason }

## The faults of a club's card. The keys and values of its file are not translated.

card-format-invalid = { $id }: { $reason }
card-format-id-taken = { $id }: этот id уже есть у другой карты
card-format-too-many-cards = в наборе может быть не больше { $most } { $most ->
    [one] карты
    [few] карт
    [many] карт
   *[other] карт
}, считая встроенные
card-format-in-target = цель { $number }: { $reason }
card-format-in-effect = эффект { $number }: { $reason }
card-format-line = в { $key } нужна одна строка длиной от { $least } до { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}
card-format-id = id начинается с card- и содержит только строчные латинские буквы, цифры и дефисы
card-format-cost = цена карты в мане — не больше { $most }
card-format-answers = отвечать может только мгновенная карта
card-format-targets = целей у карты может быть не больше { $most }
card-format-choices = игрок выбирает не больше { $most } { $most ->
    [one] поля
    [few] полей
    [many] полей
   *[other] полей
}
card-format-effects = эффектов у карты может быть от 1 до { $most }
card-format-permanent-lasts = постоянной карте нужен длительный эффект
card-format-action-lasts = карта с длительным эффектом должна быть постоянной или мгновенной
card-format-until-missing = длительному эффекту нужен `until`
card-format-until-idle = для `until` нужен длительный эффект
card-format-until-count = `until` считает от 1 до { $most }
card-format-piece-moves = для piece-moves нужна заморозка или щит
card-format-ranks = в ranks указываются первая и последняя горизонтали, от 1 до 8
card-format-range = дальность — от 1 до 7
card-format-last-mover = для last-mover нужна карта, отвечающая на ход
card-format-way-missing = для `range` и `of` нужен `way`
card-format-of = `of` — это одна из прежних целей или король
card-format-not-to-king = с королём так поступить нельзя
card-format-no-such-target = у карты нет цели { $number }
card-format-one-square = здесь нужно одно поле, а не `all`
card-format-needs-piece = здесь нужна цель, которая выбирает фигуру
card-format-makes-king = карты не создают королей
card-format-size = величина здесь — от 1 до { $most }
card-format-onto-own = фигура не может встать на вашу же фигуру
card-format-shift = `by` — не больше 7 вертикалей и горизонталей и не [0, 0]
card-format-undo = undo идёт первым и только на карте, которая отвечает и не имеет целей
card-format-king-keeps-moves = король сохраняет свои ходы
card-format-move-count = укажите от 1 до { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}
card-format-move-region = ход от карты не имеет области и не может быть только шахом
card-format-leap = у leap и walk длина от 1 до { $most } по вертикали или горизонтали, а дальности нет
card-format-slide = slide и hop задаются одним шагом, например [0, 1] или [1, 1]
card-format-king-slide = для slide у короля нужна дальность не больше { $most }
card-format-move-type = ход от карты — это leap, walk, slide или hop
card-format-pawn-retreats = пешка не ходит назад: задайте для mirror значение "sideways" или "none"
card-format-piece-letter = фигуры обозначаются званием, от soldier до general, или буквами P, R, N, B, Q и K
card-format-no-piece = укажите хотя бы одну фигуру, например "NB"
card-play-off-ground = Этой фигуре там стоять нельзя.
card-play-no-such-rank = В армии нет фигуры такого звания.
deck-fault-drafted = В этой партии колоды собирают драфтом, свою приносить не нужно.
card-draft-first = Сначала драфт: возьмите две карты из своей пачки.
card-draft-wait = Вы уже взяли две карты. Следующая пачка придёт, когда выберет и соперник.
card-draft-two = Возьмите из своей пачки две разные карты.
card-chess-draft-title = Карточные шахматы с драфтом
card-chess-armies-title = Карточные шахматы: { $armies }
card-chess-draws = С картами ничьи те же, что в шахматах: при повторении и после пятидесяти ходов без продвижения. Нехватка фигур завершает партию, только когда не осталось карт.
card-review-not-yet = Разобрать можно оконченную партию, в которой каждая сторона сделала ход.
card-ladder-no-such-rung = На лестнице есть ступени с 1 по { $most }.
card-ladder-locked = Сначала победите { $name_acc }.
card-trial-rounds = В проверке есть раунды с 0 по { $most }.
card-not-built-in = Встроенной карты с таким id нет.
card-ladder-seat-name = { CAPITAL($name) }
