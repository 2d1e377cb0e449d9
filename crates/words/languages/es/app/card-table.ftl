card-table-in-effect = Cartas en vigor
card-table-played-it =
    { $side ->
        [white] La jugaron las blancas. { $ends }
       *[black] La jugaron las negras. { $ends }
    }
card-table-card-of =
    { $side ->
        [white] { $card } de las blancas
       *[black] { $card } de las negras
    }
card-table-none-in-effect = No hay ninguna carta en vigor.
card-table-end-at-once = Terminar mi turno en cuanto haya actuado
card-table-guide-button = Cómo se juega, en imágenes
card-table-set = Las cartas de esta partida
card-table-later = Se podrá jugar cuando siga la partida.
card-table-keeps-move = No gasta tu jugada.
card-table-uses-move = Esto gasta tu jugada.
card-table-playing = Jugando { $card }
card-table-prompt = { $prompt }.
card-table-back = Volver
card-table-reset = Reiniciar
card-table-play = Jugar
card-table-coach = Guía
card-table-coach-done = Listo.
card-table-coach-step = { $step } de { $steps }.
card-table-coach-close = Cerrar la guía
card-table-mark-walls = muro
card-table-mark-frozen = congelada
card-table-mark-shielded = con escudo
card-table-mark-changed = movimientos cambiados
card-table-your-hand = Tu mano
card-table-playable = Se puede jugar ahora.
card-table-discard = Descartar { $card }
card-table-hand-empty = No tienes cartas.
card-table-mana = { $mana } de maná y { $pool } en la reserva
card-table-in-hand = { $count } en la mano
card-table-in-deck = { $count } en el mazo
card-table-discarded = { $count } en el descarte
card-table-interruption =
    { $side ->
        [white] Blancas: { $play }
       *[black] Negras: { $play }
    }
card-table-hand-of =
    { $side ->
        [white] Mano de las blancas
       *[black] Mano de las negras
    }
card-table-holds-none = sin cartas.
card-table-never-return =
    { $count ->
        [one] Estas no vuelven. Tu mazo tiene { $count } carta.
       *[other] Estas no vuelven. Tu mazo tiene { $count } cartas.
    }
card-table-may-end = Juega una instantánea, descarta con × o termina tu turno.
card-table-their-turn-instant = Turno del rival. Puedes jugar una instantánea.
card-table-their-turn = Turno del rival.
card-table-move-or-play = Mueve una pieza o juega una carta.
card-table-card-saves = Ninguna jugada salva a tu rey, ¡pero una carta sí!
card-table-must-play = No tienes jugadas, así que juega una carta.
card-table-pass-device = Pasa el dispositivo a <b>{ $name }</b>
card-table-show-hand = Mostrar la mano de { $name }
card-table-news = { $name } jugó <link>{ $card }</link>.
card-table-discard-and-end = Descartar { $count } y terminar
card-table-end-turn = Terminar turno
card-table-let-interrupt = Dejar que { $name } juegue una instantánea
card-table-hand-back = Devolver a { $name }
card-table-coach-end = Un turno dura hasta que lo terminas, para que aún puedas jugar instantáneas o descartar. Toca «Terminar turno».
card-table-coach-start = En cada turno ganas uno de maná y haces una acción: una jugada o una carta. Empieza con cualquier jugada de ajedrez.
card-table-coach-all-end-turn = Eso es todo. El jaque mate gana, salvo que una carta pueda salvar al rey. Toca «Terminar turno» y sigue jugando.
card-table-coach-all = Eso es todo. El jaque mate gana, salvo que una carta pueda salvar al rey. Sigue jugando, ¡y suerte!
card-table-coach-wait = Es el turno de las negras.
card-table-coach-try-action = Las cartas rojas se juegan en lugar de una jugada. Toca { $card }, elige sus casillas y toca «Jugar».
card-table-coach-try-permanent = Las cartas verdes quedan boca arriba y siguen actuando. Toca { $card }, elige sus casillas y toca «Jugar».
card-table-coach-try-instant = Las cartas azules no gastan tu jugada. Toca { $card }, elige sus casillas y toca «Jugar».
card-table-coach-discard-and-end = Toca la × bajo una carta que no quieras y termina el turno. Robarás otra.
card-table-coach-discard-and-move = Toca la × bajo una carta que no quieras y haz una jugada. Robarás otra.
card-table-coach-acted = Esa fue tu acción de este turno. Toca «Terminar turno».
card-table-coach-save = { $card } cuesta { $cost } de maná y tienes { $mana }. Haz una jugada y ahorra.
card-table-coach-move = Haz cualquier jugada de ajedrez.
card-table-ranks = Qué pieza tiene cada rango
card-draft-title = Sobres: ronda { $round } de { $rounds }
card-draft-progress = Rondas hechas
card-draft-watching = { $white } y { $black } están eligiendo sus cartas. La partida empieza tras la última ronda.
card-draft-fresh = Un sobre nuevo. Toma dos cartas, y { $name } recibe el resto.
card-draft-passed = { $name } te ha pasado estas. Toma dos, y el resto se retira.
card-draft-show-pack = Mostrar el sobre de { $name }
card-draft-waiting = { $name } sigue eligiendo…
card-draft-away = { $name } no tiene conexión. La elección sigue cuando vuelva.
card-draft-pack = El sobre
card-draft-have-one = Ya tienes una
card-draft-take = { $left ->
    [0] Tomar estas dos
    [1] Elige una más
   *[other] Elige dos cartas
    }
card-review-lead = Cada jugada se juzga por lo que su jugador podía saber: su mano, y no la del rival.
card-review-keep = Era mejor guardarla en la mano.
card-review-close = Cerrar la revisión
