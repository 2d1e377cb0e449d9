### Mazechess: its rules, its turns and why one is refused, and the faults of its files.

mazechess-piece-king = rey
    .the = el rey
    .to = al rey
mazechess-piece-knight = caballo
    .the = el caballo
    .to = al caballo
mazechess-piece-rook = torre
    .the = la torre
    .to = a la torre
mazechess-piece-bishop = alfil
    .the = el alfil
    .to = al alfil
mazechess-piece-bard = bardo
    .the = el bardo
    .to = al bardo
mazechess-piece-miner = minero
    .the = el minero
    .to = al minero
mazechess-terrain-clear = terreno libre
mazechess-terrain-wall = muro
    .a = un muro
mazechess-terrain-water = agua
mazechess-terrain-lava = lava
mazechess-terrain-chasm = abismo
    .a = un abismo
mazechess-terrain-forest = bosque
    .a = un bosque

## What sets a version apart: its line-up, and then its features.

mazechess-headline = { $traits }
mazechess-headline-one-piece = Una pieza
mazechess-headline-switches = Cambios
mazechess-headline-leaping-switches = Cambios con salto
mazechess-headline-four-pieces = Cuatro piezas
mazechess-headline-bard-and-miner = bardo y minero
mazechess-headline-gold = oro
mazechess-headline-bridges = puentes
mazechess-headline-combos = combos
mazechess-headline-crossings = cruces

## A version's rules.

mazechess-rule-aim = Ve de a1 a la casilla superior derecha en el menor número de turnos. Las piezas se mueven como en el ajedrez.
mazechess-rule-aim-gold = Recoge todo el oro y llega después a la casilla superior derecha en el menor número de turnos. Las piezas se mueven como en el ajedrez.
mazechess-rule-one-piece = Elige una pieza sin gastar turno y sigue con ella hasta el final.
mazechess-rule-switch = Elige una pieza sin gastar turno. Cambiarla por otra cuesta un turno, y la nueva ocupa la misma casilla.
mazechess-rule-leaping-switch = Elige una pieza sin gastar turno. Cambiarla por otra cuesta un turno, y la nueva puede aparecer en cualquier casilla libre a { $within } pasos o menos.
mazechess-rule-party = Pueden jugar el rey, el caballo, la torre y el alfil. Colocar cada pieza en a1 cuesta un turno.
mazechess-rule-party-first-free = Pueden jugar el rey, el caballo, la torre y el alfil. Salvo la primera, colocar cada pieza en a1 cuesta un turno.
mazechess-rule-terrain = El terreno corta el paso. El caballo lo salta todo, incluso los muros.
mazechess-rule-terrain-walls = El terreno corta el paso. El caballo lo salta todo menos los muros: solo se detiene si sus dos caminos en L cruzan un muro.
# $rule is one of the two messages above.
mazechess-rule-crossings = { $rule } En una jugada, { $crossings }.
mazechess-rule-crossing = { $piece_the } puede cruzar una casilla de { $terrain }
mazechess-rule-bard-and-miner = El bardo se desliza una o dos casillas en cualquier dirección. El minero da un paso por su fila o columna, o gasta un turno en excavar un muro contiguo en ellas.
mazechess-rule-bridges = La torre y el alfil se deslizan sobre un puente, y el rey lo salta en línea recta.
# $rule is the message above.
mazechess-rule-bridge-builders = Tres piezas pueden detenerse y hacer de puente: { $builders }. { $rule }
mazechess-rule-bridge-builder = { $piece_the } sobre { $terrain_a }
mazechess-rule-combos = Un combo necesita sus dos piezas en el tablero, cuesta un turno y solo sirve una vez.

## The combos. An effect has no full stop.

mazechess-combo-mount = Montura del rey
mazechess-combo-escort = Escolta real
mazechess-combo-steed = Corcel sagrado
mazechess-combo-rampage = Embestida de la torre
mazechess-combo-drawbridge = Puente levadizo real
mazechess-combo-horse = Caballo de guerra
mazechess-combo-fortress = Fortaleza del monarca
mazechess-combo-beacon = Faro del castillo
mazechess-combo-watch = Guardia del caballero
mazechess-combo-command = Mandato sagrado
mazechess-combo-highway = Camino real
mazechess-combo-hurdle = Salto del alfil
mazechess-combo-ram = Ariete sagrado
mazechess-effect-mount = El caballo da un paso de rey, o el rey hace un salto de caballo
mazechess-effect-escort = El alfil se desliza sobre una casilla de agua
mazechess-effect-steed = El caballo o el alfil termina su jugada en el agua
mazechess-effect-rampage = La torre atraviesa muros o se detiene en uno, y despeja cada muro en el que entra
mazechess-effect-drawbridge = La torre se detiene en un abismo con terreno libre en dos lados opuestos, y hace de puente mientras siga allí
mazechess-effect-horse = El caballo salta a través de muros o cae en uno, y despeja los muros de su L
mazechess-effect-fortress = El rey hace una jugada de torre
mazechess-effect-beacon = El caballo recorre exactamente tres casillas libres por una fila o columna
mazechess-effect-watch-diagonals = El caballo va a cualquier casilla libre de las diagonales del alfil, haya lo que haya en medio
mazechess-effect-watch-bishop = El caballo va a cualquier casilla a la que podría ir el alfil
mazechess-effect-command = El alfil va a cualquier casilla libre a dos pasos o menos del rey
mazechess-effect-highway-king = El rey pisa cualquier casilla bloqueada contigua, que queda despejada
mazechess-effect-highway-all = Una casilla de muro o de agua junto al rey queda despejada, y una pieza cualquiera puede ir allí
mazechess-effect-watch-king = El caballo va a cualquier casilla libre junto al rey
mazechess-effect-hurdle = El alfil va a cualquier casilla libre que esté a un salto del caballo
mazechess-effect-ram = Un muro al que apunta el alfil queda despejado, y la torre puede ir a cualquier casilla que el alfil vea entonces en esa línea

## A turn in words.

mazechess-step-move = { $piece } a { $to }
mazechess-step-place = colocar { $piece_the } en { $to }
mazechess-step-switch = cambiar { $piece_to } en { $to }
mazechess-step-dig = el minero excava { $cleared }
mazechess-step-combo-clear = { $combo }: despejar { $cleared }
mazechess-step-combo-move = { $combo }: { $piece } a { $to }
mazechess-step-combo-move-clear = { $combo }: { $piece } a { $to }, despejando { $cleared }

## Why a turn is refused.

maze-turn-unreadable = eso no es un turno; escribe Nb3 para mover, N@a1 para colocar o cambiar, Mxa2 para excavar o watch:Nf6 para un combo
maze-turn-ambiguous = eso podría ser { $turns }
maze-turn-solved = el laberinto ya está resuelto
maze-turn-off-board = { $square } está fuera del tablero
maze-turn-no-such-piece = en esta versión no hay { $piece }
maze-turn-piece-absent = { $piece_the } no está en el tablero
maze-turn-piece-present = { $piece_the } ya está en el tablero
maze-turn-out-of-reach = ninguna pieza puede ir a { $square }
maze-turn-occupied = { $piece_the } está en { $square }
maze-turn-blocked = { $piece_the } no puede detenerse en { $square }, que es { $terrain_a }
maze-turn-wrong-shape = { $piece_the } no se mueve de { $from } a { $to }
maze-turn-terrain-in-the-way = { $piece_the } se topa con { $terrain_a } en { $square }
maze-turn-piece-in-the-way = { $piece_the } se topa con { $other_the } en { $square }
maze-turn-walled-in = los dos caminos del caballo a { $square } cruzan un muro
maze-turn-cannot-dig = solo excava el minero, y solo un muro contiguo en su fila o columna
maze-turn-first-is-free = la primera pieza no gasta turno, así que muévela sin más
maze-turn-never-changed = en esta versión la pieza no se cambia nunca
maze-turn-placed-on-start = las piezas nuevas se colocan en a1
maze-turn-switch-too-far = { $square } queda demasiado lejos para un cambio
maze-turn-no-such-combo = esta versión no tiene ningún combo llamado «{ $id }»
maze-turn-combo-spent = el combo { $combo } ya se jugó, y solo sirve una vez
maze-turn-combo-needs-piece = el combo { $combo } necesita { $piece_the } en el tablero
maze-turn-combo-wasted = eso se consigue con una jugada normal, así que el combo { $combo } se guarda para después
maze-turn-combo-cannot = el combo { $combo } no puede hacer eso. { $effect }
maze-turn-earlier-refused = Turno { $number }: { $refusal }

## Files.

maze-version-unpublished = la versión { $version } no tiene reglas publicadas; la más cercana que las tiene es la 1.1
maze-version-unknown = no existe la versión «{ $version }»; las versiones son { $all }
maze-file-version = línea { $line }: { $error }
maze-file-two-versions = línea { $line }: ya se indicaron las reglas { $first }
maze-file-long-title = línea { $line }: un título tiene como máximo { $most } caracteres
maze-file-symbol = línea { $line }, columna { $column }: { $symbol } no es una casilla; usa . libre, # muro, ~ agua, ^ lava, o abismo, * bosque o $ oro
maze-file-width = línea { $line }: una fila tiene de { $least } a { $most } casillas
maze-file-ragged = línea { $line }: esta fila tiene { $found ->
    [one] { $found } casilla
   *[other] { $found } casillas
}, pero la mayoría tiene { $expected }
maze-file-height = línea { $line }: un laberinto tiene de { $least } a { $most } filas
maze-file-no-board = no hay tablero: escribe una línea de casillas por cada fila, empezando por la de arriba
maze-file-start-blocked = línea { $line }: { $square } es la salida, así que debe ser una casilla libre y sin oro
maze-file-goal-blocked = línea { $line }: { $square } es la meta, así que debe ser una casilla libre y sin oro
maze-file-no-gold = línea { $line }: la versión { $version } no tiene oro; estas sí: { $all }
maze-file-too-much-gold = línea { $line }: un laberinto tiene como máximo { $most } casillas de oro

## Daily puzzles and their results.

maze-day-malformed = Un día es `today` o una fecha como 2026-12-25.
maze-day-out-of-archive = No hay laberinto para el { $day }: el archivo abarca el último año hasta hoy.
maze-day-not-served = Aún no se ha abierto ningún laberinto para el { $day }.
maze-route-too-long = Una ruta puede tener como máximo { $most } turnos.
maze-route-unsolved = Estos turnos no resuelven el laberinto.
maze-solver-needed = Para esto hace falta una sesión, o el secreto de quien resuelve como token: `Authorization: Bearer SECRET`.
maze-secret-length = El secreto de quien resuelve tiene de { $least } a { $most } caracteres aleatorios.
maze-race-unknown = No existe esa carrera. Las carreras se guardan un día.
maze-race-not-host = Solo quien preparó la carrera puede darle la salida.
maze-race-full = La carrera está completa. Admite { $most } participantes.
maze-race-not-racing = Únete a la carrera y espera a la salida.
