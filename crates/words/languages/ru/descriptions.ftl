### How pieces move, what they are worth, and the rules of a match-up.

strength-step = ходит на одно поле { $way }
strength-short = ходит на два-три поля { $way }
strength-far = ходит далеко { $way }
strength-bent = ходит с изломом
strength-rides = повторяет ход с изломом
strength-goal = побеждает, дойдя до цели
strength-promotes = может превращаться
strength-leaps = прыгает через фигуры или озёра
strength-royal = с потерей этой фигуры кончается партия
strength-en-passant = бьёт на проходе
strength-extra-check = имеет особую атаку на главную фигуру противника
strength-above-rank = бьёт старших по званию
strength-double-step = делает двойной шаг
strength-castles = рокируется
piece-way-any = в любую сторону
piece-way-straight = по вертикали или горизонтали
piece-way-diagonal = по диагонали
piece-way-forward = вперёд
piece-way-diagonal-forward = вперёд по диагонали
piece-way-sideways = вбок
piece-way-diagonal-back = назад по диагонали
piece-way-back = назад
piece-way-forward-right = вперёд вправо
piece-way-forward-left = вперёд влево
piece-way-right = вправо
piece-way-left = влево
piece-way-back-right = назад вправо
piece-way-back-left = назад влево
piece-way-farthest-ahead = на два самых дальних поля впереди
piece-way-marked = на отмеченные поля
# These, up to `piece-from-land`, are the `$how` of the four sentences that follow them.
piece-step = на одно поле { $way }
piece-bent-leap = буквой «Г» ({ $long } { $long ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
} прямо и { $short } вбок) { $way }, через любые фигуры
piece-leap = ровно на { $long } { $long ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
} { $way }, через любые фигуры
piece-bent-walk = буквой «Г» ({ $long } { $long ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
} прямо и { $short } вбок) { $way }, начиная по прямой, если на пути нет фигуры
piece-walk = ровно на { $long } { $long ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
} { $way }, если на пути нет фигуры
piece-slide = на любое расстояние { $way }
piece-short-slide = не дальше чем на { $range } { $range ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
} { $way }
piece-hop = на любое расстояние { $way }, ровно через одну фигуру
piece-short-hop = не дальше чем на { $range } { $range ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
} { $way }, ровно через одну фигуру
piece-lake-jump = через озеро { $way }, если в воде на пути нет фигуры
piece-ride = { $leap }, и дальше в ту же сторону, пока попадает на пустые поля
piece-short-ride = { $leap }, до { $range } { $range ->
    [one] раза
    [few] раз
    [many] раз
   *[other] раз
} в одну сторону, пока попадает на пустые поля
piece-grasshop = { $way }, через первую фигуру на пути на поле сразу за ней
piece-short-grasshop = не дальше чем на { $range } { $range ->
    [one] поле
    [few] поля
    [many] полей
   *[other] полей
} { $way }, через первую фигуру на пути на поле сразу за ней
piece-on-palace-lines = { $how }, по линиям дворца
piece-from-palace = { $how }, из своего дворца
piece-from-own-bank = { $how }, пока не перейдёт реку
piece-from-far-bank = { $how }, когда перейдёт реку
piece-from-land = { $how }, с суши
piece-moves = Ходит { $how }.
piece-only-moves = Ходит без взятия { $how }.
piece-only-captures = Бьёт { $how }.
piece-only-checks = Нападает только на главную фигуру противника: { $how }.
piece-stays-in-palace = Не выходит из своего дворца.
piece-stays-on-own-bank = Не переходит реку.
piece-stays-on-far-bank = Остаётся за рекой.
piece-stays-on-land = Не заходит в озеро.
piece-double-step = Со своей { $rank }-й горизонтали может пойти на два поля вперёд.
piece-diagonal-double-step = Со своей { $rank }-й горизонтали может пойти на два поля вперёд по диагонали.
piece-spares-hoppers = Не прыгает через пушку и другие фигуры, которые сами прыгают через фигуру.
piece-en-passant = Бьёт на проходе и попадает под взятие на проходе.
piece-castles = Рокируется с { $partner_ins }.
piece-may-promote = Если ход начинается или кончается на { $zone }, может превратиться в { $choices_acc }{ $limited ->
    [yes] , но только взамен потерянной фигуры
   *[no] {""}
}.
piece-promotes = Оказавшись на { $zone }, превращается в { $choices_acc }{ $limited ->
    [yes] , но только взамен потерянной фигуры
   *[no] {""}
}.
piece-captures-nothing = В армии противника ни одной фигуры бить не может: не хватает звания.
piece-captures-only = Бьёт только { $pieces_acc }.
piece-cannot-capture = Не может бить { $pieces_acc }.
piece-royal = Эту фигуру нельзя оставлять под шахом.
piece-last-royal = Пока таких фигур несколько, их бьют как любые другие. Последнюю нельзя оставлять под шахом.
piece-guards-home = На своей половине доски бьёт любую фигуру.
piece-wins-on-far-rank = Побеждает, дойдя до последней горизонтали.
piece-wins-on-throne = Побеждает, дойдя до трона — начального поля главной фигуры противника.
# In the prepositional case: it always follows «на».
piece-last-ranks = { $depth ->
    [1] последней горизонтали
   *[other] { $depth } последних горизонталях
}
matchup-board = На доске { $files } { $files ->
    [one] вертикаль
    [few] вертикали
    [many] вертикалей
   *[other] вертикалей
} и { $ranks } { $ranks ->
    [one] горизонталь
    [few] горизонтали
    [many] горизонталей
   *[other] горизонталей
}. Первый ход у { $first_gen }.
matchup-home-rules = Каждая фигура ходит по правилам своей родной игры. Зона ограничивает только фигуры своей армии.
matchup-several = { $piece } ×{ $count }
    .gen = { $piece_gen } ×{ $count }
    .acc = { $piece_acc } ×{ $count }
matchup-handicap = { $side } играют без { $pieces_gen }.
matchup-handicap-with-points = { $side } играют без { $pieces_gen }. При объявлении победы это добавляет им { $points } { $points ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очков
}.
# These two are the `$who` that starts a rule.
matchup-one-side = Сторона { $side_gen } ({ $army })
matchup-either-side = Сторона
matchup-by-checkmate = её { $royal } получает мат
matchup-by-no-moves = у неё нет ходов
matchup-by-den = в её логово входит фигура противника
matchup-by-far-rank = главная фигура противника доходит до её первой горизонтали
matchup-by-bare-royal = у неё остаётся только { $royal }
matchup-loses = { $who } проигрывает, если { $ways }.
matchup-loses-or-stalemate = { $who } проигрывает, если { $ways }. Если ей поставлен пат — ничья.
matchup-palace = { $who } не выводит { $pieces_acc } из дворца.
matchup-several-royals = { $who } имеет несколько главных фигур ({ $royal }), и от шаха нужно беречь только последнюю.
matchup-wins-on-far-rank = { $who } побеждает, если доводит { $pieces_acc } до последней горизонтали.
matchup-wins-on-throne = { $who } побеждает, если доводит { $pieces_acc } до начального поля главной фигуры противника.
matchup-swaps = { $who } может до первого хода поменять местами { $pieces_acc }.
matchup-passes = { $who } может пасовать, если она не под шахом.
matchup-palace-lines = Диагонали любого дворца открыты для { $pieces_gen }.
matchup-no-first-rank-drop = Нельзя сбрасывать { $pieces_acc } на первую и последнюю горизонтали.
matchup-shuffled = В каждой партии фигуры первой горизонтали стоят по-новому, одинаково у обеих сторон. Рокировка кончается на обычных полях: перенесите короля на его ладью.
matchup-reverts = Фигура, превращённая из { $piece_gen }, после взятия идёт в руку как { $piece }.
matchup-worth = { $piece }: { $number }
matchup-two-passes = Два паса подряд — ничья.
matchup-scoring = После двух пасов подряд исход решают очки ({ $values }), причём { $second_dat } добавляется { $bonus }.
matchup-counting = Когда пешек не осталось, у каждой стороны есть ещё { $moves } { $moves ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}, а потом — ничья.
matchup-counting-bare = Против одинокого короля счёт начинается заново с числа фигур, и за пределом наступает ничья ({ $limits }; иначе { $moves }).
terms-without = армия «{ $army }» играет без { $pieces_gen }
terms-with = армия «{ $army }» получает в подкрепление { $pieces_acc }
terms-far-side = армия «{ $army }» стоит у вертикали { $last_file }
terms-guards-home = армия «{ $army }» бьёт на своей половине любую фигуру
terms-wins-on-far-rank = армия «{ $army }» побеждает, доведя любую фигуру до последней горизонтали
terms-wins-on-throne = армия «{ $army }» побеждает, доведя любую фигуру до трона на { $squares }
terms-and = { $first }; { $second }
terms-sentence = { CAPITAL($clauses) }.
matchup-own-bank = { $who } не переводит { $pieces_acc } через реку.
matchup-far-bank = За рекой у { $pieces_gen } появляются новые ходы.
matchup-flying = По открытой линии главная фигура противника попадает под удар { $pieces_gen } с любого расстояния.
matchup-lakes = { $who } имеет озёра: из её фигур они открыты только для { $pieces_gen }, и никто не бьёт из воды на сушу и с суши в воду.
matchup-lakes-barred = { $who } имеет озёра: её фигуры в них не заходят, и никто не бьёт из воды на сушу и с суши в воду.
matchup-animal-order = Зверь бьёт только равного или более слабого. Исключения указаны у каждой фигуры.
matchup-equal-or-lower = { $who } бьёт только фигуры равного или младшего звания. Исключения указаны у каждой фигуры.
matchup-lower = { $who } бьёт только фигуры младшего звания. Исключения указаны у каждой фигуры.
matchup-in-enemy-half = На половине противника: { $rule }
matchup-traps = { $who } бьёт любую фигуру, стоящую в её ловушке, а в её логово можно войти только из ловушки.
matchup-drops = { $who } забирает взятые фигуры себе и может вместо хода сбросить одну из них на пустое поле.
matchup-drops-turncoats = { $who } забирает взятые фигуры себе и может вместо хода сбросить одну из них на пустое поле. Эти перебежчики ходят по-прежнему.
matchup-one-per-file = Нельзя сбрасывать { $pieces_acc } на вертикаль, где уже стоит такая же своя фигура.
matchup-no-drop-mate = Нельзя ставить мат сбросом { $pieces_gen }.
matchup-promotion = { $who } { $optional ->
    [yes] может превращать
   *[no] превращает
} { $pieces_acc } на { $zone }{ $limited ->
    [yes] , но только в потерянную фигуру. Если потерь нет, такой ход запрещён
   *[no] {""}
}.
matchup-claims = Ничью можно потребовать при троекратном повторении позиции или после 50 ходов каждой стороны без взятий и ходов пешками.
matchup-repetition = Если позиция возникла { $times } { $times ->
    [one] раз
    [few] раза
    [many] раз
   *[other] раз
} — ничья.
matchup-repetition-one-checks = Если позиция возникла { $times } { $times ->
    [one] раз
    [few] раза
    [many] раз
   *[other] раз
} — ничья, но { $side_nom } проигрывают, если шаховали каждым ходом.
matchup-repetition-checks = Если позиция возникла { $times } { $times ->
    [one] раз
    [few] раза
    [many] раз
   *[other] раз
} — ничья, но если только одна сторона шаховала каждым ходом, она проигрывает.
matchup-repetition-checks-or-chases = Если позиция возникла { $times } { $times ->
    [one] раз
    [few] раза
    [many] раз
   *[other] раз
} — ничья, но если только одна сторона каждым ходом шаховала или преследовала одну фигуру, она проигрывает.
matchup-no-progress = Если каждая сторона сделала { $moves } { $moves ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
} без взятий, сбросов, превращений и продвижения фигур, которые не ходят назад, — ничья.
matchup-declaration = Сторона, у которой на { $zone } стоят главная фигура и ещё { $others } { $others ->
    [one] фигура
    [few] фигуры
    [many] фигур
   *[other] фигур
}, может объявить победу, если там и в руке хватает очков: { $first_dat } нужно { $white }, { $second_dat } — { $black }.
