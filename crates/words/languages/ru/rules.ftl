### How games end, and why a claim, a position, a handicap or a match-up is refused.

variant-unknown = игры «{ $name }» нет: выберите из списка ({ $known }) или напишите war-WHITE-BLACK с двумя из них
variant-board-too-large = доска слишком велика: этим армиям нужна доска { $files }×{ $ranks }, а полей может быть не больше { $most }
variant-too-many-kinds = вместе с перебежчиками у этих армий { $count } { $count ->
    [one] вид
    [few] вида
    [many] видов
   *[other] видов
} фигур, а можно не больше { $most }
variant-check-at-start = в начальной позиции { $royal } { $side_gen } на { $square } под шахом от { $attacker_gen } на { $from }
variant-no-first-move = в начальной позиции у { $side_gen } нет хода
variant-no-army = «{ $title }» — разновидность шахмат, а не армия «Шахматной войны»
variant-bad-terms = на условиях { $side_gen } играть нельзя: { $why }
variant-no-fair-terms = для армий «{ $white }» и «{ $black }» равные условия ещё не подобраны: найдите их в дуэли или играйте на исходных
setup-off-board = поля { $square } на этой доске нет
setup-royals = у { $side_gen } должна быть ровно одна такая фигура, как { $piece }, а сейчас их { $count }
setup-royals-range = таких фигур, как { $piece }, у { $side_gen } должно быть от 1 до { $most }, а сейчас их { $count }
setup-wrong-side-in-check = { $side_nom } под шахом, но ход не их
setup-unpromoted = { $piece } на { $square } стоит на последней горизонтали без превращения
setup-en-passant = после хода на два поля { $square } не могло стать полем для взятия на проходе
setup-hand = у { $side_gen } не может быть { $piece_gen } в руке
setup-too-many-pieces = фигур на доске и в руке вместе может быть не больше { $most }
setup-no-piece = на { $square } нет фигуры
setup-wall-on-piece = стену нельзя поставить на { $square }: поле занято
handicap-unplayable = С такой форой играть нельзя: { $why }.
handicap-check = Без этих фигур { $side_nom } окажутся под шахом ещё до первого хода. Верните одну из них.
handicap-no-move = Без этих фигур у { $side_gen } не будет хода. Верните одну из них.
handicap-over = Без этих фигур партия кончится ещё до первого хода ({ $outcome }). Верните одну из них.
claim-game-over = партия окончена
claim-not-in-the-rules = в правилах этой игры такого требования нет
claim-too-few-occurrences = эта позиция возникла { $count ->
    [1] один раз
   *[other] дважды
}, а нужно трижды
claim-no-succession = стороны не повторили один и тот же ход по три раза подряд
claim-too-few-moves = без взятий и ходов пешками стороны сделали лишь по { $moves } { $moves ->
    [one] ходу
    [few] хода
    [many] ходов
   *[other] ходов
}, а нужно по 50
claim-winning-material = у { $side_gen } есть материал для победы: пешка, ладья, ферзь или две лёгкие фигуры
claim-declaration-out-of-turn = объявить победу можно только при своём ходе и не под шахом
claim-declaration-royal = чтобы объявить победу, ваша главная фигура должна стоять на { $ranks ->
    [1] последней горизонтали
   *[other] одной из { $ranks } последних горизонталей
}
claim-declaration-pieces = чтобы объявить победу, в лагере противника нужно иметь ещё { $needed } { $needed ->
    [one] фигуру
    [few] фигуры
    [many] фигур
   *[other] фигур
}, а у вас там { $pieces }
claim-declaration-points = чтобы объявить победу, нужно { $needed } { $needed ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очков
}, а у вас { $points }
square-malformed = «{ $text }» — не поле вроде e4
ending-checkmate = Мат. Победа { $winner_gen }
ending-no-moves = Победа { $winner_gen }: у { $loser_gen } нет ходов
ending-den = Победа { $winner_gen }: логово захвачено
ending-far-rank = Победа { $winner_gen }: достигнута последняя горизонталь
ending-throne = Победа { $winner_gen }: трон захвачен
ending-points = Победа { $winner_gen } по очкам после двух пасов
ending-passes = Ничья: обе стороны спасовали
ending-counting = Ничья: счёт ходов истёк, а мата нет
ending-bare-royal = Победа { $winner_gen }: у { $loser_gen } осталась только главная фигура
ending-perpetual-check = Победа { $winner_gen }: { $loser_dat } нельзя давать вечный шах
ending-perpetual-chase = Победа { $winner_gen }: { $loser_dat } нельзя вечно преследовать фигуру
ending-declaration = Победа { $winner_gen } по объявлению
ending-time = Победа { $winner_gen } по времени
ending-stalemate = Ничья: пат
ending-bare-royals = Ничья: остались только главные фигуры
ending-dead-material = Ничья: ни у кого нет материала для мата
ending-repetition = Ничья: повторение позиции
ending-no-progress = Ничья: слишком много ходов без взятий и продвижения
ending-threefold = Ничья по требованию: троекратное повторение позиции
ending-succession = Ничья по требованию: те же ходы три раза подряд
ending-fifty-moves = Ничья по требованию: 50 ходов без взятий и ходов пешками
ending-no-winning-material = Ничья по требованию: у соперника нет материала для победы
ending-time-without-means = Ничья: флажок упал, но сопернику нечем выиграть
ending-draw = Ничья
