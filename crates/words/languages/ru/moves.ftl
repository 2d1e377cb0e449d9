### Why a move is refused. $text is the move as it was written.

move-unreadable = { $text }: это не ход вроде e4, Nf3 или e2e4
move-no-move-before = { $text }: нет предыдущего хода, на поле которого указывал бы знак 同
move-pass-in-check = { $text }: под шахом пасовать нельзя
move-ambiguous = { $text }: это может быть { $moves }
move-off-board = { $text }: на этой доске только { $files } { $files ->
    [one] вертикаль
    [few] вертикали
    [many] вертикалей
   *[other] вертикалей
} и { $ranks } { $ranks ->
    [one] горизонталь
    [few] горизонтали
    [many] горизонталей
   *[other] горизонталей
}
move-den-entered = { $text }: партия окончена, логово { $side_gen } захвачено
move-empty-square = { $text }: на { $square } нет фигуры
move-opponents-piece = { $text }: на { $square } стоит { $piece } { $owner_gen }, а сейчас ход { $side_gen }
move-unknown-letter = { $text }: в армии { $side_gen } нет фигуры с такой буквой
move-no-such-piece = { $text }: у { $side_gen } нет { $piece_gen } для такого хода
move-none-reaches = { $text }: на { $to } нельзя пойти { $piece_ins }
move-into-check = { $text }: { $royal } { $side_gen } окажется под шахом от { $piece_gen } на { $square }

move-castling-unknown = { $text }: эта армия так не рокируется
move-castling-moved = { $text }: для рокировки нужно, чтобы { $piece } и вторая фигура ещё не ходили
move-castling-blocked = { $text }: рокировке мешает фигура
move-castling-out-of-check = { $text }: { $piece } не может рокироваться из-под шаха
move-castling-through-check = { $text }: { $piece } не может рокироваться через битое поле или под шах

move-no-promotion = { $text }: этим ходом { $piece } не превращается
move-must-promote = { $text }: здесь { $piece } обязательно превращается в { $choices_acc }
move-other-promotion = { $text }: здесь { $piece } может превратиться в { $choices_acc }
move-nothing-to-become = { $text }: { $piece } на { $from } не может превратиться, ведь ни одна фигура не потеряна

move-drop-not-in-hand = { $text }: у { $side_gen } нет { $piece_gen } в руке
move-drop-occupied = { $text }: сбросить можно только на пустое поле, а { $to } занято
move-drop-outside-region = { $text }: { $piece } { $keeps }
move-drop-on-den = { $text }: в логово сбрасывать нельзя
move-drop-stuck = { $text }: с { $to } { $piece } никогда не сможет пойти
move-drop-doubled = { $text }: на этой вертикали уже стоит { $piece } без превращения
move-drop-mate = { $text }: нельзя ставить мат сбросом { $piece_gen }

move-frozen = { $text }: { $piece } на { $from } под заморозкой
move-onto-wall = { $text }: на { $to } стена
move-onto-own-piece = { $text }: на { $to } стоит своя фигура — { $other } { $side_gen }
move-outside-region = { $text }: { $piece } на { $from } { $keeps }
move-unreachable = { $text }: { $piece } с { $from } не может пойти на { $to }
move-only-captures = { $text }: { $piece } с { $from } идёт на { $to } только со взятием
move-across-shore = { $text }: { $piece } на { $from } не бьёт из воды на сушу и с суши в воду
move-never-captures = { $text }: { $piece } на { $from } так не бьёт
move-no-screen = { $text }: { $piece } на { $from } прыгает ровно через одну фигуру
move-no-hurdle = { $text }: { $piece } с { $from } встаёт только сразу за первой фигурой на пути
move-spares-hoppers = { $text }: { $piece } на { $from } не бьёт пушку и не прыгает через неё
move-game-over = { $text }: партия окончена ({ $outcome })
move-drop-on-goal = { $text }: нельзя сбросить { $piece_acc } сразу на победное поле
move-drop-first-rank = { $text }: нельзя сбросить { $piece_acc } на первую горизонталь
move-blocked = { $text }: мешает { $piece } на { $square }
move-into-own-den = { $text }: в своё логово входить нельзя
move-den-needs-trap = { $text }: в логово входят только из ловушки
move-shielded = { $text }: { $other } на { $to } под щитом
move-too-weak = { $text }: { $piece } на { $from } не может взять { $other_acc } на { $to }
move-outranked = { $text }: { $piece } на { $from } не может взять { $other_acc } на { $to }: звание «{ $rank }» ниже, чем «{ $higher }»

# What $keeps says of a piece.
move-keeps-to-palace = не выходит из своего дворца
move-keeps-to-own-bank = не переходит реку
move-keeps-to-far-bank = остаётся за рекой
move-keeps-to-land = не заходит в озеро

# For a move that was tapped on a board of xiangqi or shogi: what stands for $text, and its squares.
move-tapped = так нельзя
move-square-shogi = { $letters }
move-square-xiangqi = (вертикаль { $file }, ряд { $row })
