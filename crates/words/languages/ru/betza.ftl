### Betza's notation, and the library of fairy pieces.

betza-too-long = Здесь может быть не больше { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
betza-no-atom = В «{ $term }» не назван ход: нужна заглавная буква, например W, F, N или R.
betza-unknown = В { $term } знак «{ $letter }» не входит в нотацию, которую читает Fairy-Stockfish.
betza-bad-direction = В { $term } эти буквы не задают направления.
betza-castling = { $term } — это рокировка. Уберите её отсюда и включите в правилах фигуры.
betza-refused = { $term } — это { $what }. У здешних армий такого быть не может.
betza-cylinder = ход через край доски
betza-crooked = ход зигзагом
betza-circular = ход по кругу
betza-must-jump = прыжок, возможный только через фигуру
betza-several-legs = ход из нескольких частей
betza-own-capture = взятие своей фигуры
betza-anywhere = прыжок на любое поле
betza-first-move = особый первый ход, отличный от двойного шага пешки (ifmnD или ifmnA)
betza-lame = всадник или верблюд, которому можно преградить путь
betza-hopper = прыгун через фигуру, который не ходит свободно по горизонталям, вертикалям или диагоналям
fairy-piece-amazon = амазонка
fairy-piece-archbishop = архиепископ
fairy-piece-chancellor = канцлер
fairy-piece-centaur = кентавр
fairy-piece-nightrider = ночной всадник
fairy-piece-grasshopper = сверчок
fairy-piece-camel = верблюд
fairy-piece-zebra = зебра
fairy-piece-wildebeest = гну
fairy-piece-champion = чемпион
fairy-piece-wizard = волшебник
fairy-piece-squirrel = белка
fairy-piece-commoner = простолюдин
fairy-piece-wazir = визирь
fairy-piece-ferz = ферз
fairy-piece-alfil = альфил
fairy-piece-dabbaba = даббаба
fairy-piece-cannon = пушка
fairy-piece-vao = вао
fairy-piece-dragon = дракон
fairy-piece-pawn = пешка
fairy-piece-berolina-pawn = берлинская пешка
