mazes-guide-cross = Cruza el laberinto
mazes-guide-cross-picture = Una torre se abre paso entre muros
mazes-guide-cross-text = Lleva una pieza desde la esquina inferior izquierda hasta la meta, arriba a la derecha. Las piezas se mueven como en el ajedrez y no capturan. Los muros, el agua, la lava, los abismos y el bosque cierran el paso.
mazes-guide-piece = Usa la pieza adecuada
mazes-guide-piece-picture = Un caballo salta el agua y se convierte en torre
mazes-guide-piece-text = El caballo salta; la torre y el alfil recorren distancia. Según las reglas del laberinto, gastas un turno en cambiar de pieza, o sacas varias y unes dos en un combo. Las reglas aparecen junto a cada laberinto.
mazes-guide-par = Iguala el par
mazes-guide-par-picture = Un rey recoge oro por el camino
mazes-guide-par-text = Si hay oro, recógelo todo primero. El par es el mínimo de turnos posible, y todos los laberintos tienen solución. Deshacer es gratis, y una pista queda señalada en tu resultado. Cada día hay un laberinto nuevo.
mazes-shared = Un laberinto compartido
mazes-open-in-editor = Abrir en el editor
mazes-title = Mazechess
mazes-section-daily = Del día
mazes-section-archive = Archivo
mazes-section-practice = Práctica
mazes-section-editor = Editor
mazes-difficulty-easy = fácil
mazes-difficulty-medium = medio
mazes-difficulty-hard = difícil
mazes-practice-number = Práctica { $seed }
mazes-next = Siguiente laberinto
mazes-another = Otro laberinto
mazes-change-version = Cambiar versión o dificultad
mazes-no-puzzle = Este enlace no lleva a ningún laberinto. Pídelo de nuevo o empieza otro aquí.
mazes-choose-difficulty = Dificultad
mazes-practice-hint = En los medios y los difíciles hacen falta los trucos de la versión para lograr el par.
mazes-start = Empezar
mazes-rules = Reglas { $version }
mazes-combos-explained = Qué hacen los combos
mazes-combo = <b>{ $name }</b> ({ $pieces }). { $text }
mazes-legend = Leyenda
mazes-ground-clear = libre
mazes-ground-wall = muro
mazes-ground-water = agua
mazes-ground-lava = lava
mazes-ground-chasm = abismo
mazes-ground-forest = bosque
mazes-ground-gold = oro
mazes-ground-goal = meta
mazes-piece-king = rey
mazes-piece-knight = caballo
mazes-piece-rook = torre
mazes-piece-bishop = alfil
mazes-piece-bard = bardo
mazes-piece-miner = minero
mazes-the-king = el rey
mazes-the-knight = el caballo
mazes-the-rook = la torre
mazes-the-bishop = el alfil
mazes-the-bard = el bardo
mazes-the-miner = el minero
mazes-version = Versión de las reglas
mazes-board = Laberinto
mazes-link-cut = Este enlace se cortó o cambió por el camino. Pídelo de nuevo y cópialo entero.
mazes-link-unplayable = El laberinto de este enlace no se puede jugar: { $fault }
mazes-combo-played = jugado
mazes-combo-needs = requiere { $pieces }
mazes-combo-useless = aquí no sirve
mazes-combos = Combos
mazes-combo-price = jugar +1
mazes-offline = Sin conexión. Tus turnos se conservan, y podrás seguir cuando vuelva.
mazes-slow = La conexión va lenta. Tus toques se conservan y se jugarán enseguida.
mazes-aim-combo = { $combo } Toca una casilla marcada.
mazes-aim-gold = Recoge todo el oro y llega a la bandera.
mazes-aim-flag = Llega a la bandera en el mínimo de turnos.
mazes-pick-first = { $goal } Elige una pieza para empezar.
mazes-place-first = { $goal } Coloca una pieza para empezar.
mazes-aim-switch = Toca donde debe aparecer { $piece }. Cuesta un turno.
mazes-stuck = { $piece } no puede moverse desde aquí.
mazes-aim-move = Toca una casilla marcada para mover { $piece }.
mazes-play-hint = Jugarla
mazes-restart = Reiniciar
mazes-hint = Pista
mazes-help-freezes =
    { $turns ->
        [one] Tu resultado de { $turns } turno quedará fijado y no podrás mejorarlo.
       *[other] Tu resultado de { $turns } turnos quedará fijado y no podrás mejorarlo.
    }
mazes-help-marks = Tu resultado quedará señalado y se clasificará tras los logrados sin ayuda.
mazes-help-question = ¿Pedir ayuda?
mazes-help-yes = Muéstramelo
mazes-show-route = Mostrar la mejor ruta
mazes-badge = Mazechess { $version }
mazes-badge-graded = Mazechess { $version }, { $difficulty }
mazes-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
mazes-gold-left = Oro restante: { $count }
mazes-par-unknown = Par desconocido
mazes-finding-par = Calculando el par…
mazes-solved =
    { $turns ->
        [one] Resuelto en { $turns } turno
       *[other] Resuelto en { $turns } turnos
    }
mazes-solved-against =
    { $turns ->
        [one] Resuelto en { $turns } turno: { $standing }
       *[other] Resuelto en { $turns } turnos: { $standing }
    }
mazes-try-again = Reintentar
mazes-which = ¿Cuál?
mazes-best-route =
    { $turns ->
        [one] Una ruta óptima: { $turns } turno
       *[other] Una ruta óptima: { $turns } turnos
    }
mazes-best-known-route =
    { $turns ->
        [one] La mejor ruta conocida: { $turns } turno
       *[other] La mejor ruta conocida: { $turns } turnos
    }
mazes-back = Volver a mi partida
mazes-watch-again = Ver de nuevo
mazes-on-square = en { $square }
mazes-free = gratis
mazes-switch-price = cambiar +1
mazes-place-price = colocar +1
mazes-pieces = Piezas
mazes-not-now = ahora no
mazes-no-way = Desde aquí no hay camino.
mazes-no-way-found = No se encontró camino desde aquí, aunque puede que lo haya.
mazes-hint-shortest =
    { $turns ->
        [one] Pista: { $turn }. El camino más corto desde aquí lleva { $turns } turno.
       *[other] Pista: { $turn }. El camino más corto desde aquí lleva { $turns } turnos.
    }
mazes-hint-best-known =
    { $turns ->
        [one] Pista: { $turn }. El mejor camino conocido desde aquí lleva { $turns } turno.
       *[other] Pista: { $turn }. El mejor camino conocido desde aquí lleva { $turns } turnos.
    }
mazes-pick-a-piece = Elige primero una pieza de la fila de piezas.
mazes-combo-refused = Ese combo no sirve aquí.
mazes-refused = Eso no se puede jugar desde aquí.
mazes-result-stays =
    { $turns ->
        [one] Tu resultado sigue siendo de { $turns } turno.
       *[other] Tu resultado sigue siendo de { $turns } turnos.
    }
mazes-result-stays-unhelped =
    { $turns ->
        [one] Tu resultado sigue siendo de { $turns } turno sin ayuda.
       *[other] Tu resultado sigue siendo de { $turns } turnos sin ayuda.
    }
mazes-helped = Con ayuda.
mazes-unsolvable = Sin salida
mazes-par = Par { $turns }
mazes-no-route =
    { $turns ->
        [one] No se encontró ruta, y ninguna baja de { $turns } turno
       *[other] No se encontró ruta, y ninguna baja de { $turns } turnos
    }
mazes-unproven = Mejor conocido: { $turns }, sin demostrar (al menos { $least })
mazes-at-best-known = lo mejor conocido
mazes-at-par = par
mazes-over-par = { $turns } sobre el par
mazes-over-best-known = { $turns } sobre lo mejor conocido
mazes-fault-no-gold = Esta versión de las reglas no tiene oro.
mazes-fault-too-much-gold = Hay más oro del que cabe en un laberinto.
mazes-fault-start-blocked = La salida debe ser una casilla libre y sin oro.
mazes-fault-goal-blocked = La meta debe ser una casilla libre y sin oro.
mazes-fault-long-title = El título es demasiado largo.
mazes-section-packs = Series
mazes-packs-lead = Cada serie enseña una idea más. El par da tres estrellas; más turnos, dos; y con ayuda, una.
mazes-pack-title = { $number }. { $idea }
mazes-pack-maze = Laberinto { $number }
mazes-pack-heading = Serie { $pack }, laberinto { $number }
mazes-pack-stars = { $stars } de { $most } estrellas
mazes-all-packs = Todas las series
mazes-for-a-room = Para toda una sala
mazes-set-up-race = Preparar una carrera
mazes-worksheet = Hoja para imprimir
mazes-race = Carrera de laberinto
mazes-race-join = Unirme a la carrera
mazes-race-wait = Ya estás dentro. El laberinto aparece al dar la salida.
mazes-race-scan = Escanea esto para unirte.
mazes-race-start = Dar la salida
mazes-race-ranking = Gana quien usa menos turnos y, a igualdad, quien tarda menos. Con ayuda se queda detrás.
mazes-race-table = Participantes
mazes-race-nobody = Todavía no se ha unido nadie.
mazes-race-time = Tiempo
mazes-race-parcel = tu ruta en la carrera
mazes-race-again = Otra carrera
mazes-sheet-task = Dibuja un camino del aro punteado a la bandera, en los menos turnos que puedas.
mazes-sheet-other = Otros laberintos
