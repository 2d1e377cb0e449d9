### Why an army cannot be played. Keys and values of army files, such as `no-moves`, are not translated.

army-fault-on-line = строка { $line }: { $reason }
army-fault-on-line-at-key = строка { $line }, { $key }: { $reason }
army-fault-at-key = { $key }: { $reason }
army-fault-on-squares = { $reason }: { $squares }
army-faults =
    { $first }
    { $last }
army-revision-unknown = в этом выпуске нет редакции { $revision } армии { $name }
army-files = вертикалей на доске может быть от { $least } до { $most }, а не { $files }
army-ranks = горизонталей на доске может быть от { $least } до { $most }, а не { $ranks }
army-needs-palace = для этого среди зон армии нужен дворец
army-needs-river = для этого среди зон армии нужна река
army-needs-lakes = для этого среди зон армии нужны озёра
army-text-too-long = здесь может быть не больше { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}
army-too-many-letters = здесь можно назвать не больше { $most } { $most ->
    [one] фигуры
    [few] фигур
    [many] фигур
   *[other] фигур
}
army-letter-unknown = фигуры с буквой «{ $letter }» нет
army-board-too-large = доска слишком велика: { $files }×{ $ranks } — это { $squares } { $squares ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
}, а можно не больше { $most }
army-kinds = видов фигур в армии может быть от 1 до { $most }
army-too-many-moves = у армии всего может быть не больше { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}
army-too-many-areas = здесь можно указать не больше { $most } { $most ->
    [one] области
    [few] областей
    [many] областей
   *[other] областей
}
army-several-royals = в армии может быть только один вид главной фигуры, а не { $royals }: для второго короля поставьте ту же фигуру на два поля
army-pass-without-royal = армии, которая пасует, нужна главная фигура
army-shuffled-too-wide = при случайной расстановке вертикалей может быть не больше { $most }
army-scoring-without-passes = очки решают после двух пасов, а эта армия пасовать не может
army-bad-reversion = для этого нужны армия со сбросами и фигура, которая превращается сама, но в которую никто не превращается
army-counting-moves = предел счёта ходов должен быть от 1 до { $most }
army-counting-with-drops = у армии со сбросами нет счёта ходов
army-too-many-swaps = пар для обмена может быть не больше { $most }
army-bad-swap = здесь в начале нет фигуры, которую можно обменять
army-terms-enemy = условия задаются против встроенных армий, по одному разу для каждой
army-terms-scores = в условиях хранится не больше { $most } { $most ->
    [one] результата
    [few] результатов
    [many] результатов
   *[other] результатов
} каждого вида
army-terms-take-too-much = равные условия оставляют армии хотя бы половину её фигур
army-castling-several = рокироваться может только единственная главная фигура
army-overlap = { $piece } стоит на том же поле, что и { $other }
army-starts-astray = { $piece } в начале стоит вне своей области
army-royal-absent = главной фигуры ({ $piece }) нет на доске
army-letter-taken = эта буква уже есть у { $piece_gen }
army-promoted-form-alone = превращённой форме нужна исходная фигура { $base }, и ни одна из них не может быть главной
army-too-many-moves-for-piece = у фигуры может быть не больше { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}
army-leap-too-long = прыжок или проход может быть не дальше чем на { $most } { $most ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
} по вертикали или горизонтали
army-promotion-twice = буква { $letter } указана дважды
army-promotion-foreign-form = { $letter } — превращённая форма другой фигуры
army-promotion-never-captured = в начале у армии нет { $piece_gen }, поэтому среди потерянных такой фигуры не будет
army-castling-distance = длина рокировки — от 2 до { $most } { $most ->
    [one] поля
    [few] полей
    [many] полей
   *[other] полей
}
army-text-empty = здесь не должно быть пусто
army-text-not-plain = здесь нужна одна строка простого текста
army-name-not-plain = в имени могут быть только строчные латинские буквы, цифры и дефисы
army-too-many-pieces = фигур больше, чем полей
army-off-board = за пределами доски
army-river-misplaced = река должна проходить между двумя горизонталями доски
army-den-without-trap = в логово входят из ловушки, а ловушек нет
army-cannot-lose = армия не может проиграть: выберите checkmate, no-moves или den
army-loses-twice = один из способов проиграть указан дважды
army-no-royal = у армии нет главной фигуры, а для такого проигрыша она нужна
army-royal-without-checkmate = армия с главной фигурой должна проигрывать при мате
army-den-mismatch = логово среди зон и проигрыш при его захвате бывают только вместе
army-repetitions-too-few = повторений должно быть не меньше 2
army-idle-plies-zero = здесь должно быть не меньше 1
army-rule-book-and-draws = свод правил заменяет repetitions, idle_plies и chase
army-declaration-without-royal = для объявления победы нужна главная фигура
army-starts-in-den = в своём логове стоять нельзя
army-starts-too-far = армия начинает на своей половине, иначе она столкнётся с противником
army-board-empty = на доске нет фигур
army-letter-malformed = буква должна быть от A до Z, у превращённой формы — с плюсом впереди
army-bad-rank = звания идут от 1 (рядовой) до 6 (генерал)
army-bad-ranks-taken = звания идут от 1 до 6, каждое указывается один раз
army-needs-power = для этого нужна сила — место в старшинстве зверей
army-double-step-no-room = с этой горизонтали нет места для двух шагов
army-royal-en-passant = главная фигура не участвует во взятии на проходе
army-move-nowhere = ход на [0, 0] никуда не ведёт
army-line-step-too-long = перескок и прыжок через озеро задаются одним шагом, например [0, 1] или [1, 1]
terms-nothing-to-leave-off = на { $square } в начале нет фигуры, которую можно снять
terms-unknown-reinforcement = подкрепление на { $square } — главная фигура или фигура не из этой армии
terms-reinforcement-misplaced = это подкрепление не может стоять на { $square }: нужно свободное поле на своей половине и в своей зоне
army-bad-range = дальность бывает только у скольжения и перескока, и она не меньше 1
army-royal-promotes = главная фигура не превращается
army-promotion-empty = не во что превращаться
army-promotion-zone = глубина зоны — от одной горизонтали до половины доски
army-promotion-to-itself = фигура не превращается ни в себя, ни в главную фигуру
army-castling-not-royal = рокируется только главная фигура, которой можно ходить по всей доске
army-castling-ambiguous = на поле рокировки ведёт и обычный ход: уберите этот ход или рокировку
army-file-too-large = файл армии может быть не больше { $most } КиБ
# The reason comes from the TOML library, in English.
army-file-unreadable = { $reason }
army-fault-against = при игре за { $side_gen } против армии «{ $enemy }»: { $error }
army-unplayable = Этой армией играть нельзя:
    { $faults }
army-not-found = В этом зале нет такой армии.
army-taken-down = Администратор убрал эту армию из галереи.
army-published-already = Эту армию уже опубликовал другой участник.
army-gallery-full = Галерея вмещает { $own } { $own ->
    [one] армию
    [few] армии
    [many] армий
   *[other] армий
} одного участника, а всего — { $all }. Сначала уберите одну.
army-not-yours = Убрать армию из галереи может только её автор или администратор.
army-game-not-war = Эта партия — не «Шахматная война».
army-duel-too-long = Здесь для оценки можно сыграть не больше { $most } { $most ->
    [one] партии
    [few] партий
    [many] партий
   *[other] партий
}.
army-game-kind-unknown = игры «{ $name }» нет. Выберите из списка: { $known }
