### How games end, and why a claim, a position, a handicap or a match-up is refused.

variant-unknown = no existe el juego «{ $name }»: elige entre { $known }, o war-BLANCAS-NEGRAS con dos de ellos
variant-board-too-large = el tablero es demasiado grande: estos ejércitos necesitan { $files }×{ $ranks }, y el máximo es de { $most } casillas
variant-too-many-kinds = con los tránsfugas, estos ejércitos tienen { $count } tipos de pieza, y el máximo es { $most }
variant-check-at-start = { $royal_the } de { $side_the } en { $square } empieza en jaque, por { $attacker_the } de { $from }
variant-no-first-move = { $side_the } no tienen ninguna jugada al empezar
variant-no-army = { $title } es una forma de jugar al ajedrez, no un ejército de la Guerra de Ajedrez
variant-bad-terms = las condiciones de { $side_the } no se pueden jugar: { $why }
variant-no-fair-terms = no se han medido condiciones justas para { $white } contra { $black }: búscalas con un duelo, o juega con las condiciones puras
setup-off-board = { $square } no está en este tablero
setup-royals = { $side_the } necesitan exactamente { $piece_a }, y tienen { $count }
setup-royals-range = { $side_the } necesitan de 1 a { $most } piezas como { $piece_the }, y tienen { $count }
setup-wrong-side-in-check = { $side_the } están en jaque, pero no les toca mover
setup-unpromoted = { $piece_the } de { $square } está en su última fila sin haber promocionado
setup-en-passant = ningún paso doble pudo dejar { $square } como casilla de captura al paso
setup-hand = { $side_the } no pueden tener { $piece_a } en la mano
setup-too-many-pieces = puede haber como máximo { $most } piezas, entre el tablero y la mano
setup-no-piece = no hay ninguna pieza en { $square }
setup-wall-on-piece = no puede haber un muro en { $square }, que está ocupada
handicap-unplayable = No se puede jugar con esta ventaja: { $why }.
handicap-check = Sin esas piezas, { $side_the } estarían en jaque antes de la primera jugada. Devuelve una de ellas al tablero.
handicap-no-move = Sin esas piezas, { $side_the } no tendrían ninguna jugada. Devuelve una de ellas al tablero.
handicap-over = Sin esas piezas, la partida terminaría antes de la primera jugada ({ $outcome }). Devuelve una de ellas al tablero.
claim-game-over = la partida ha terminado
claim-not-in-the-rules = las reglas de esta partida no admiten esa reclamación
claim-too-few-occurrences = esta posición se ha dado { $count ->
    [one] una vez
   *[other] dos veces
}, y para reclamar hacen falta tres
claim-no-succession = los dos bandos no han repetido cada uno la misma jugada tres veces seguidas
claim-too-few-moves = solo { $moves ->
    [one] ha pasado { $moves } jugada
   *[other] han pasado { $moves } jugadas
} de cada bando sin capturas ni movimientos de peón, y para reclamar hacen falta 50
claim-winning-material = { $side_the } tienen material para ganar: un peón, una torre, una dama, o dos piezas entre alfiles y caballos
claim-declaration-out-of-turn = para declarar te tiene que tocar mover, y no puedes estar en jaque
claim-declaration-royal = para declarar, tu pieza real debe estar en { $ranks ->
    [one] la última fila
   *[other] las últimas { $ranks } filas
}
claim-declaration-pieces = para declarar hacen falta otras { $needed } piezas en el campo enemigo, y tienes { $pieces }
claim-declaration-points = para declarar hacen falta { $needed } puntos, y tienes { $points }
square-malformed = «{ $text }» no es una casilla como e4
ending-checkmate = Ganan { $winner_the } por jaque mate
ending-no-moves = Ganan { $winner_the }: { $loser_the } no tienen ninguna jugada legal
ending-den = Ganan { $winner_the } al entrar en la guarida
ending-far-rank = Ganan { $winner_the } al llegar a la última fila
ending-throne = Ganan { $winner_the } al ocupar el trono
ending-points = Ganan { $winner_the } por puntos, tras dos pases
ending-passes = Tablas: los dos bandos han pasado
ending-counting = Tablas: el conteo terminó antes del mate
ending-bare-royal = Ganan { $winner_the }: a { $loser_the } solo les queda la pieza real
ending-perpetual-check = Ganan { $winner_the }: { $loser_the } no pueden dar jaque perpetuo
ending-perpetual-chase = Ganan { $winner_the }: { $loser_the } no pueden perseguir una pieza sin fin
ending-declaration = Ganan { $winner_the } por declaración
ending-time = Ganan { $winner_the } por tiempo
ending-stalemate = Tablas por ahogado
ending-bare-royals = Tablas: solo quedan las piezas reales
ending-dead-material = Tablas: ningún bando tiene material para dar mate
ending-repetition = Tablas por repetición
ending-no-progress = Tablas: demasiadas jugadas sin capturas ni avances
ending-threefold = Tablas reclamadas: la misma posición tres veces
ending-succession = Tablas reclamadas: las mismas jugadas tres veces seguidas
ending-fifty-moves = Tablas reclamadas: cincuenta jugadas sin capturas ni movimientos de peón
ending-no-winning-material = Tablas reclamadas: el rival no tiene material para ganar
ending-time-without-means = Tablas: cayó una bandera, pero el rival no tiene medios para ganar
ending-draw = Tablas
