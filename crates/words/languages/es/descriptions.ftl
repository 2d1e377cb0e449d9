### How pieces move, what they are worth, and the rules of a match-up.

strength-step = se mueve una casilla { $way }
strength-short = se mueve dos o tres casillas { $way }
strength-far = se mueve lejos { $way }
strength-bent = tiene un movimiento en ángulo
strength-rides = repite su movimiento quebrado
strength-goal = gana al llegar a su meta
strength-promotes = puede promocionar
strength-leaps = salta piezas o lagos
strength-royal = su captura termina la partida
strength-en-passant = captura al paso
strength-extra-check = tiene un ataque adicional contra la pieza real enemiga
strength-above-rank = captura por encima de su rango
strength-double-step = tiene paso doble
strength-castles = enroca
piece-way-any = en cualquier dirección
piece-way-straight = por filas o columnas
piece-way-diagonal = en diagonal
piece-way-forward = hacia delante
piece-way-diagonal-forward = en diagonal hacia delante
piece-way-sideways = hacia los lados
piece-way-diagonal-back = en diagonal hacia atrás
piece-way-back = hacia atrás
piece-way-forward-right = hacia delante a la derecha
piece-way-forward-left = hacia delante a la izquierda
piece-way-right = hacia la derecha
piece-way-left = hacia la izquierda
piece-way-back-right = hacia atrás a la derecha
piece-way-back-left = hacia atrás a la izquierda
piece-way-farthest-ahead = hacia las dos casillas más adelantadas
piece-way-marked = hacia las casillas marcadas
# These, up to `piece-from-land`, are the `$how` of the four sentences that follow them.
piece-step = una casilla { $way }
piece-bent-leap = { $long } casillas en un sentido y { $short } en el otro { $way }, saltando lo que haya
piece-leap = exactamente { $long } casillas { $way }, saltando lo que haya
piece-bent-walk = { $long } casillas en un sentido y { $short } en el otro { $way }, primero en recto, si ninguna pieza lo impide
piece-walk = exactamente { $long } casillas { $way }, si ninguna pieza lo impide
piece-slide = cualquier distancia { $way }
piece-short-slide = hasta { $range ->
    [one] { $range } casilla
   *[other] { $range } casillas
} { $way }
piece-hop = cualquier distancia { $way }, saltando exactamente una pieza
piece-short-hop = hasta { $range ->
    [one] { $range } casilla
   *[other] { $range } casillas
} { $way }, saltando exactamente una pieza
piece-lake-jump = saltando un lago { $way }, si no hay una pieza en el agua de por medio
piece-ride = { $leap }, y otra vez en la misma dirección mientras caiga en casillas vacías
piece-short-ride = { $leap }, hasta { $range } veces en una dirección mientras caiga en casillas vacías
piece-grasshop = { $way }, sobre la primera pieza de su camino hasta la casilla justo detrás
piece-short-grasshop = hasta { $range } casillas { $way }, sobre la primera pieza de su camino hasta la casilla justo detrás
piece-on-palace-lines = { $how }, por las líneas de un palacio
piece-from-palace = { $how }, desde dentro de su palacio
piece-from-own-bank = { $how }, mientras no cruce el río
piece-from-far-bank = { $how }, una vez cruzado el río
piece-from-land = { $how }, desde tierra firme
piece-moves = Se mueve { $how }.
piece-only-moves = Se mueve, sin capturar, { $how }.
piece-only-captures = Captura moviéndose { $how }.
piece-only-checks = Ataca a la pieza real enemiga, y a ninguna otra, con un alcance de { $how }.
piece-stays-in-palace = No sale de su palacio.
piece-stays-on-own-bank = Nunca cruza el río.
piece-stays-on-far-bank = Se queda al otro lado del río.
piece-stays-on-land = Nunca entra en un lago.
piece-double-step = Desde su fila { $rank } puede avanzar dos casillas.
piece-diagonal-double-step = Desde su fila { $rank } puede avanzar dos casillas en diagonal.
piece-spares-hoppers = Nunca salta sobre un cañón, ni sobre otra pieza que salte como él.
piece-en-passant = Captura al paso, y también se le puede capturar así.
piece-castles = Enroca con { $partner_a }.
piece-may-promote = Al entrar en { $zone }, moverse por esa zona o salir de ella, puede convertirse en { $choices }{ $limited ->
    [yes] , pero solo para reponer una pieza que falte
   *[no] {""}
}.
piece-promotes = Al llegar a { $zone } se convierte en { $choices }{ $limited ->
    [yes] , pero solo para reponer una pieza que falte
   *[no] {""}
}.
piece-captures-nothing = No supera en rango a ninguna pieza enemiga.
piece-captures-only = Solo captura { $pieces_to }.
piece-cannot-capture = No puede capturar { $pieces_to }.
piece-royal = No puede quedar en jaque.
piece-last-royal = Mientras haya varias, se puede capturar como cualquier pieza. La última no puede quedar en jaque.
piece-guards-home = En su mitad del tablero captura cualquier pieza.
piece-wins-on-far-rank = Gana la partida al llegar a la última fila.
piece-wins-on-throne = Gana la partida al llegar al trono, donde empieza la pieza real enemiga.
piece-last-ranks = { $depth ->
    [1] la última fila
   *[other] las últimas { $depth } filas
}
matchup-board = El tablero tiene { $files } columnas y { $ranks } filas. Empiezan { $first_the }.
matchup-home-rules = Cada pieza conserva las reglas de su juego de origen. Una zona solo limita a las piezas de su propio ejército.
matchup-several = { $piece } ×{ $count }
matchup-handicap = { CAPITAL($side_the) } juegan sin: { $pieces }.
matchup-handicap-with-points = { CAPITAL($side_the) } juegan sin: { $pieces }. Eso suma { $points } a sus puntos en una declaración.
# These two are the `$who` that starts a rule.
matchup-one-side = El bando { $side_code ->
    [side-black] negro
   *[side-white] blanco
} ({ $army })
matchup-either-side = Cada bando
matchup-by-checkmate = dan jaque mate a su { $royal }
matchup-by-no-moves = no tiene ninguna jugada legal
matchup-by-den = una pieza enemiga entra en su guarida
matchup-by-far-rank = la pieza real enemiga llega a su primera fila
matchup-by-bare-royal = solo le queda su { $royal }
matchup-loses = { $who } pierde cuando { $ways }.
matchup-loses-or-stalemate = { $who } pierde cuando { $ways }. Si queda ahogado, la partida es tablas.
matchup-palace = { $who } mantiene { $pieces_to } dentro de su palacio.
matchup-several-royals = { $who } tiene varias piezas reales ({ $royal }), y solo la última no puede quedar en jaque.
matchup-wins-on-far-rank = { $who } gana si lleva { $pieces_to } a la última fila.
matchup-wins-on-throne = { $who } gana si lleva { $pieces_to } a la casilla donde empieza la pieza real enemiga.
matchup-swaps = { $who } puede cambiar de sitio { $pieces_to } antes de su primera jugada.
matchup-passes = { $who } puede pasar si no está en jaque.
matchup-palace-lines = Las diagonales de cualquier palacio sirven { $pieces_to }.
matchup-no-first-rank-drop = Nunca se suelta { $pieces_a } en la primera ni en la última fila.
matchup-shuffled = Cada partida empieza con la primera fila en otro orden, igual para los dos. El enroque acaba en las casillas de siempre: lleva el rey sobre su torre.
matchup-reverts = Una pieza promocionada vuelve a la mano de quien la captura como { $piece }.
matchup-worth = { $piece }: { $number }
matchup-two-passes = Dos pases seguidos son tablas.
matchup-scoring = Dos pases seguidos terminan la partida por puntos ({ $values }), con { $bonus } más para { $second_the }.
matchup-counting = Cuando no quedan peones, la partida es tablas tras { $moves } jugadas más de cada bando.
matchup-counting-bare = Contra un rey solo, el conteo empieza de nuevo desde el número de piezas, y hay tablas al pasar un límite ({ $limits }; si no, { $moves }).
terms-without = { $army } juega sin { $pieces }
terms-with = { $army } recibe además { $pieces }
terms-far-side = { $army } se coloca junto a la columna { $last_file }
terms-guards-home = { $army } captura cualquier pieza en su mitad
terms-wins-on-far-rank = { $army } gana si lleva cualquier pieza a la última fila
terms-wins-on-throne = { $army } gana si lleva cualquier pieza al trono de { $squares }
terms-and = { $first }; { $second }
terms-sentence = { $clauses }.
matchup-own-bank = { $who } mantiene { $pieces_to } en su lado del río.
matchup-far-bank = Al otro lado del río, { $pieces_the } { $pieces_count ->
    [one] gana
   *[other] ganan
} movimientos.
matchup-flying = { CAPITAL($pieces_the) } { $pieces_count ->
    [one] ataca
   *[other] atacan
} a la pieza real enemiga por una línea despejada, a cualquier distancia.
matchup-lakes = { $who } tiene lagos: de sus piezas, solo { $pieces_the } { $pieces_count ->
    [one] puede
   *[other] pueden
} entrar en ellos, y ninguna captura entre el agua y la tierra.
matchup-lakes-barred = { $who } tiene lagos: ninguna de sus piezas puede entrar en ellos, y ninguna captura entre el agua y la tierra.
matchup-animal-order = Un animal solo captura a su igual o a uno más débil, con las excepciones indicadas en cada pieza.
matchup-equal-or-lower = { $who } solo captura piezas de rango igual o inferior, con las excepciones indicadas en cada pieza.
matchup-lower = { $who } solo captura piezas de rango inferior, con las excepciones indicadas en cada pieza.
matchup-in-enemy-half = En la mitad enemiga: { $rule }
matchup-traps = { $who } puede capturar cualquier pieza que esté en una de sus trampas, y a su guarida solo se entra desde una trampa.
matchup-drops = { $who } se queda con lo que captura, y puede reponerlo en una casilla vacía en vez de mover.
matchup-drops-turncoats = { $who } se queda con lo que captura, y puede reponerlo en una casilla vacía en vez de mover. Esos tránsfugas conservan sus movimientos.
matchup-one-per-file = Nunca se { $pieces_count ->
    [one] repone
   *[other] reponen
} { $pieces_a } en una columna que ya tenga una pieza igual.
matchup-no-drop-mate = Nunca se { $pieces_count ->
    [one] repone
   *[other] reponen
} { $pieces_a } para dar jaque mate.
matchup-promotion = { $who } { $optional ->
    [yes] puede promocionar
   *[no] promociona
} { $pieces_the } en { $zone }{ $limited ->
    [yes] , pero solo a una pieza que haya perdido. Si no ha perdido ninguna, esa jugada no está permitida
   *[no] {""}
}.
matchup-claims = Se pueden reclamar tablas cuando una posición se repite tres veces, o tras 50 jugadas de cada bando sin capturas ni movimientos de peón.
matchup-repetition = La misma posición { $times } veces es tablas.
matchup-repetition-one-checks = La misma posición { $times } veces es tablas, pero { $side_the } pierden si dieron jaque en cada jugada.
matchup-repetition-checks = La misma posición { $times } veces es tablas, pero si solo un bando dio jaque en cada jugada, ese bando pierde.
matchup-repetition-checks-or-chases = La misma posición { $times } veces es tablas, pero si solo un bando dio jaque o persiguió a una misma pieza en cada jugada, ese bando pierde.
matchup-no-progress = Son tablas tras { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
} de cada bando sin capturas, reposiciones, promociones ni avances de una pieza que no pueda retroceder.
matchup-declaration = Un bando con su pieza real y otras { $others } en { $zone } puede declarar la victoria si suma, entre esa zona y la mano, { $white } puntos con { $first_the } o { $black } con { $second_the }.
