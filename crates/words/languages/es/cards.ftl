### Card chess: why a card cannot be played, the log, and the faults of decks and of a club's cards.

card-chess-title = Ajedrez con cartas
card-play-game-over = La partida ha terminado.
card-play-acted = Ya hiciste la acción de este turno. Juega una instantánea o termina el turno.
card-play-not-acted = Haz una jugada o juega una carta antes de terminar el turno.
card-play-illegal-move = Esa jugada no es legal.
card-play-not-held = No tienes esa carta en la mano.
card-play-lacks-mana = Cuesta { $cost } de maná y tienes { $mana }.
card-play-silenced = Una carta de tu rival te impide jugar instantáneas.
card-play-no-move-to-answer = Responde a la última acción de tu rival, que debe ser una jugada.
card-play-no-capture-to-answer = Responde a la última acción de tu rival, que debe ser una captura.
card-play-no-card-to-answer = Responde a la última acción de tu rival, que debe ser una carta.
card-play-board-changed = El tablero ha cambiado desde entonces, así que ya no se puede revertir.
card-play-wrong-squares = La carta no se puede jugar en esas casillas.
card-play-no-targets = No hay nada en el tablero sobre lo que jugarla.
card-play-protected = No se puede capturar un rey ni una pieza con escudo.
card-play-frozen = Una pieza congelada no puede moverse.
card-play-pawn-on-first-rank = Un peón no puede estar en su primera fila.
card-play-own-check = Tu rey quedaría en jaque.
card-play-gives-check = Eso daría jaque al rey rival, y una instantánea solo puede darlo en tu turno, después de tu acción.
card-play-check-after-turn = El rey de { $side_the } quedaría en jaque al desaparecer los efectos que terminan con este turno.
card-play-no-action-left = Te dejaría sin ninguna acción legal.
card-play-way-blocked = El camino está bloqueado.
card-play-pieces-alike = Esas dos piezas son iguales.
card-play-no-mana-to-take = No hay maná que quitar.
card-play-deck-empty = Tu mazo está vacío.
card-play-nothing-to-discard = Tu rival no tiene cartas en la mano.
card-play-no-such-piece = No hay ninguna pieza así en el tablero.
card-play-nothing-to-revive = No has perdido ninguna pieza así.
card-play-nothing-to-cancel = Esa carta no ha dejado nada que anular.
card-play-nothing-to-dispel = Tu rival no tiene ninguna carta permanente.

## The list of plays.

card-log-ends-turn = Termina el turno
card-log-discards = Descarta { $count }
# $notation is the squares, each after a space, and + for a check. It may be empty.
card-log-plays = { $card }{ $notation }

## What the player is asked for a card's squares.

card-prompt-own = Elige tu { $pieces }
card-prompt-enemy = Elige { $pieces_a } del rival
card-prompt-empty = Elige una casilla vacía
card-prompt-empty-or-enemy = Elige una casilla vacía o { $pieces_a } del rival
card-prompt-any-piece = pieza
    .a = una pieza
card-role-pawn = peón
    .a = un peón
card-role-rook = torre
    .a = una torre
card-role-knight = caballo
    .a = un caballo
card-role-bishop = alfil
    .a = un alfil
card-role-queen = dama
    .a = una dama
card-role-king = rey
    .a = un rey

## What ends a lasting effect. $when is one of the conditions below, or several joined by card-ends-either.

card-ends-when = Termina { $when }.
card-ends-either = { $first }, o { $last }
card-ends-your-turns = { $count ->
    [one] tras tu próximo turno
   *[other] tras { $count } turnos tuyos
}
card-ends-your-captures = { $count ->
    [one] tras tu próxima captura
   *[other] tras { $count } capturas tuyas
}
card-ends-your-king-moves = { $count ->
    [one] tras la próxima jugada de tu rey
   *[other] tras { $count } jugadas de tu rey
}
card-ends-opponent-turns = { $count ->
    [one] tras el próximo turno de tu rival
   *[other] tras { $count } turnos de tu rival
}
card-ends-opponent-captures = { $count ->
    [one] tras la próxima captura de tu rival
   *[other] tras { $count } capturas de tu rival
}
card-ends-opponent-cards = { $count ->
    [one] tras la próxima carta de tu rival
   *[other] tras { $count } cartas de tu rival
}
card-ends-side-turns = { $count ->
    [one] tras el próximo turno de { $side_the }
   *[other] tras { $count } turnos de { $side_the }
}
card-ends-side-captures = { $count ->
    [one] tras la próxima captura de { $side_the }
   *[other] tras { $count } capturas de { $side_the }
}
card-ends-side-cards = { $count ->
    [one] tras la próxima carta de { $side_the }
   *[other] tras { $count } cartas de { $side_the }
}
card-ends-side-king-moves = { $count ->
    [one] tras la próxima jugada del rey de { $side_the }
   *[other] tras { $count } jugadas del rey de { $side_the }
}
card-ends-piece-moves = { $count ->
    [one] tras la próxima jugada de la pieza
   *[other] tras { $count } jugadas de la pieza
}

## Decks.

deck-fault-size = Un mazo tiene { $size } cartas, y este tiene { $count }.
deck-fault-copies = Un mazo lleva como máximo { $most } copias de cada carta, y este lleva { $count } de { $card }.
deck-fault-unknown-card = No hay ninguna carta «{ $id }» en la colección con la que se juega.
deck-fault-foreign-card = Esta partida se juega sin la carta «{ $card }» de tu club, así que elige un mazo que no la lleve.
deck-fault-club-card = Se rechaza una carta del club: { $why }.
deck-fault-words = El nombre de un mazo es una línea de hasta { $name } caracteres, y su plan, una de hasta { $about }.
# Joins whole sentences.
deck-fault-several = { $first } { $last }
deck-no-such-ready = No hay ningún mazo preparado que se llame «{ $name }». Elige entre: { $known }.
deck-nothing-to-share = Este mazo no tiene cartas, así que no hay nada que compartir.
deck-not-found = En este club no existe ese mazo.
deck-file-unreadable = No se puede leer este archivo: { $why }.
deck-file-too-large = un archivo de mazo ocupa como máximo { $most } KiB
deck-file-empty = el archivo no tiene ni una lista [cards] ni ninguna [[card]]
deck-file-malformed = línea { $line }: { $reason }

## The faults of a club's card. The keys and values of its file are not translated.

card-format-invalid = { $id }: { $reason }
card-format-id-taken = { $id }: ya hay otra carta con este id
card-format-too-many-cards = una colección tiene como máximo { $most } cartas, contando las incluidas
card-format-in-target = objetivo { $number }: { $reason }
card-format-in-effect = efecto { $number }: { $reason }
card-format-line = { $key } debe ser una línea de { $least } a { $most } caracteres
card-format-id = un id empieza por card- y solo lleva minúsculas, cifras y guiones
card-format-cost = una carta cuesta como máximo { $most } de maná
card-format-answers = solo una instantánea puede responder
card-format-targets = una carta tiene como máximo { $most } objetivos
card-format-choices = un jugador elige como máximo { $most } casillas
card-format-effects = una carta tiene de 1 a { $most } efectos
card-format-permanent-lasts = una carta permanente necesita un efecto duradero
card-format-action-lasts = una carta con un efecto duradero es permanente o instantánea
card-format-until-missing = un efecto duradero necesita `until`
card-format-until-idle = `until` necesita un efecto duradero
card-format-until-count = `until` cuenta de 1 a { $most }
card-format-piece-moves = piece-moves necesita un efecto freeze o shield
card-format-ranks = ranks indica la primera fila y la última, de 1 a 8
card-format-range = el alcance (range) va de 1 a 7
card-format-last-mover = last-mover necesita una carta que responda a una jugada
card-format-way-missing = `range` y `of` necesitan `way`
card-format-of = `of` es un objetivo anterior o el rey
card-format-not-to-king = esto no se le puede hacer a un rey
card-format-no-such-target = la carta no tiene el objetivo { $number }
card-format-one-square = esto necesita una sola casilla, no `all`
card-format-needs-piece = esto necesita un objetivo que elija una pieza
card-format-makes-king = ninguna carta crea un rey
card-format-size = esta cantidad va de 1 a { $most }
card-format-onto-own = una pieza no puede ir a la casilla de otra tuya
card-format-shift = `by` es de hasta 7 columnas y filas, y no puede ser [0, 0]
card-format-undo = undo va primero, en una carta que responde y no tiene objetivos
card-format-king-keeps-moves = un rey conserva sus propios movimientos
card-format-move-count = indica de 1 a { $most } movimientos
card-format-move-region = el movimiento de una carta no tiene región ni sirve solo para dar jaque
card-format-leap = un leap o un walk recorre de 1 a { $most } columnas o filas, y no lleva range
card-format-slide = un slide o un hop avanza de paso en paso, como [0, 1] o [1, 1]
card-format-king-slide = el slide de un rey necesita un range de { $most } como máximo
card-format-move-type = el movimiento de una carta es leap, walk, slide o hop
card-format-pawn-retreats = un peón nunca retrocede: pon mirror en "sideways" o "none"
card-format-piece-letter = las piezas se nombran por su rango, de soldier a general, o con las letras P, R, N, B, Q y K
card-format-no-piece = indica al menos una pieza, como en "NB"
card-play-off-ground = Esa pieza no puede estar ahí.
card-play-no-such-rank = El ejército no tiene piezas de ese rango.
deck-fault-drafted = Los mazos de esta partida se eligen de sobres, así que nadie trae el suyo.
card-draft-first = Primero se eligen las cartas: toma dos de tu sobre.
card-draft-wait = Ya tomaste tus dos cartas. El siguiente sobre llega cuando tu rival tome las suyas.
card-draft-two = Toma dos cartas distintas de tu sobre.
card-chess-draft-title = Ajedrez con cartas de sobres
card-chess-armies-title = Ajedrez con cartas: { $armies }
card-chess-draws = Con cartas, las tablas son las del ajedrez: por repetición y por cincuenta jugadas sin progreso. La falta de piezas solo termina la partida cuando ya no quedan cartas.
card-review-not-yet = Una partida se revisa cuando ha terminado, si cada bando ha jugado un turno.
card-ladder-no-such-rung = La escalera tiene los peldaños 1 a { $most }.
card-ladder-locked = Antes tienes que ganar contra { $name }.
card-trial-rounds = Una prueba tiene las rondas 0 a { $most }.
card-not-built-in = No hay ninguna carta incluida con ese id.
card-ladder-seat-name = { CAPITAL($name) }
