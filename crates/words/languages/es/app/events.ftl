events-status-playing = En juego
events-status-waiting = Lista de espera
events-status-cut = Fuera del corte
events-status-disqualified = Descalificación
events-status-withdrawn = Retirada
events-claim-threefold = triple repetición
events-claim-succession = repetición consecutiva
events-claim-fifty-moves = cincuenta jugadas
events-claim-no-winning-material = falta de material para ganar
events-points =
    { $count ->
        [0.5] { $points } punto
        [one] { $points } punto
       *[other] { $points } puntos
    }
events-clock = { $minutes } min
events-clock-with-increment = { $minutes } min + { $increment } s
events-round-number = Ronda { $round }
events-round-of = Ronda { $round } de { $of }
events-not-started = Sin empezar
events-round-over = { $round } terminada
events-finished = Terminado
events-not-paired = Sin emparejar
events-requested-bye = Descanso solicitado
events-requested-half-bye = Descanso solicitado (½)
events-round-line = Ronda { $round } · inicio: { $starts } · { $clock }
events-needed-after = mínimo al acabarla: { $points }
events-title = Torneos
events-lead = Suizos, noches de club, copas y encuentros por equipos, en tableros reales o en línea. Nadie necesita una cuenta.
events-how = Cómo funciona un torneo
events-in-hall = En este club
events-demo = La demostración va por la tercera ronda, con una llamada y un resultado en disputa pendientes. Cambia lo que quieras.
events-run-demo = Dirigir la demostración como organizador
events-role-organiser = organizador
events-role-arbiter = árbitro
events-role-assistant = ayudante
events-role-player = jugador
events-none = Aún no hay torneos
events-none-text = Crea uno, y los jugadores entrarán con su enlace y su código QR.
events-rating-field = Elo, si tiene
events-club-field = Club, si tiene
events-mail-field = Correo, si tiene
events-mail-hint = Solo para avisos; nunca se muestra en público. Si te inscribes tú, el primer correo te pedirá confirmarlo.
events-my-page = Mi página
events-desk = Mesa de organización
events-register-other = Inscribir a otra persona
events-register-to-play = Inscribirse para jugar
events-register-late = Inscribirse con el torneo empezado
events-tournament = El torneo
events-pairings = Emparejamientos
events-standings = Clasificación
events-players-count = Jugadores ({ $count })
events-find-name = Buscar un nombre
events-round = Ronda
events-games-csv = Partidas en CSV
events-show = Mostrar
events-crosstable = Cuadro cruzado
events-print = Imprimir
events-cut-after = Fuera tras la ronda { $round }
events-withdraw-text = No habrá más emparejamientos. Una partida en curso sigue necesitando su resultado.
events-withdraw-question = ¿Retirar a { $name }?
events-withdraw = Retirar
events-return = Volver al torneo
events-byes-hint =
    Toca las rondas en las que descansar. { $count ->
        [one] { $count } descanso puntúa
       *[other] { $count } descansos puntúan
    } como tablas, los demás no puntúan, y los cortes se aplican igualmente.
events-withdraw-button = Retirarse del torneo
events-confirm-title = Tu dirección de correo
events-confirmed = Tu dirección está confirmada. Recibirás tu enlace personal y tu tablero de cada ronda.
events-confirm-question = ¿Quieres recibir tus tableros de { $event }? Si no, cierra esta página.
events-confirm-yes = Sí, envíamelos
events-i-won = Gané
events-draw = Tablas
events-i-lost = Perdí
events-parcel-result = tu resultado, { $result }
events-your-game = Tu partida
events-you-have-bye = Ronda { $round }: descansas
events-stay-near = No te alejes: si alguien llega tarde, puede que juegues en su lugar.
events-board-number = Tablero { $board }
events-against = contra <b>{ $opponent }</b>
events-result-saved = Resultado guardado: <b>{ $result }</b>
events-starts = Inicio: <b>{ $time }</b> · { $clock } por jugador
events-starts-soon =
    { $minutes ->
        [one] Inicio: <b>{ $time }</b>, dentro de { $minutes } minuto · { $clock } por jugador
       *[other] Inicio: <b>{ $time }</b>, dentro de { $minutes } minutos · { $clock } por jugador
    }
events-be-there = Hora límite para presentarte: { $time }. Después se te descalifica.
events-ruling = El árbitro: { $ruling }
events-play-stopped = El árbitro ha detenido el juego: { $reason }
events-observes-game = { $name } observa esta partida.
events-go-to-game = Ir a la partida
events-ruling-final = Este resultado es decisión del árbitro y es definitivo.
events-is-wrong = ¿No es correcto?
events-report = Comunicar el resultado
events-waiting-to-send = Pendiente de envío.
events-reports-differ = Los resultados comunicados no coinciden, así que decidirá el árbitro.
events-report-sent = Enviado. Contará cuando lo confirme tu rival o la mesa de organización.
events-report-too = Tu rival ya lo ha comunicado. Comunícalo tú también.
events-chess-clock = Reloj de ajedrez
events-call = Llamar al árbitro
events-ask-observer = Pedir un observador
events-called = Se ha llamado al árbitro.
events-players-here = Jugadores en este dispositivo
events-needs-link = Esta página se abre con tu enlace personal. La mesa de organización puede mostrártelo de nuevo.
events-you-disqualified = Se te ha descalificado y figuras detrás de los demás. Si es un error, habla con el árbitro.
events-you-disqualified-for = Se te ha descalificado ({ $reason }) y figuras detrás de los demás. Si es un error, habla con el árbitro.
events-thanks = El torneo ha terminado. Gracias por jugar.
events-you-wait = Eres el número { $place } de la lista de espera. Esta página te avisará cuando tengas plaza.
events-you-cut = No superaste el corte tras la ronda { $round }. No se te emparejará más, pero sigues en la clasificación.
events-you-withdrew = Te has retirado.
events-you-missed-start = Este todos contra todos empezó sin ti, así que no juegas.
events-you-check-in = Tienes plaza. Al llegar, confirma tu asistencia en la mesa de organización, o no se te emparejará.
events-you-sit-out = Descansas en la ronda { $round }, como pediste.
events-you-unpaired = No tienes emparejamiento en la ronda { $round }.
events-you-seated = Tienes plaza. Tu tablero aparecerá aquí en cuanto se empareje la ronda.
events-forget-text = Sigue en el torneo. Su enlace personal, que puede mostrar la mesa de organización, recupera esta página.
events-forget-question = ¿Olvidar a { $name } en este dispositivo?
events-forget = Olvidar
events-as-of = { $what } · actualizado: { $time }
events-place = Ocupas el puesto { $rank } de { $of }.
events-place-shared = Compartes el puesto { $rank } de { $of }.
events-lesser-link = Este enlace muestra tus tableros, pero no abre tus partidas. Pide a un árbitro el que sí las abre.
events-to-stay-in = Para seguir necesitas { $points } tras la ronda { $round }: <b>{ $needed } más</b>.
events-to-stay-in-impossible = Para seguir necesitas { $points } tras la ronda { $round }: <b>{ $needed } más</b>, y ya no está a tu alcance.
events-round-planned = Inicio previsto de la ronda { $round }: <b>{ $time }</b>.
events-your-army = Tu ejército
events-colour = Color
events-opponent = Rival
events-result = Resultado
events-bye = Descanso
events-public-page = Emparejamientos y clasificación
events-calendar = Añadir a mi calendario
events-guide = Cómo funciona
events-attendance = Descansar una ronda o retirarse
events-forget-button = Olvidar a este jugador en este dispositivo
events-seats-left =
    { $count ->
        [one] Queda { $count } plaza.
       *[other] Quedan { $count } plazas.
    }
events-full = No quedan plazas, así que entrarías en la lista de espera.
events-listed-already = ¿Ya estás en la lista? Busca tu nombre abajo o pide tu enlace personal en la mesa de organización.
events-sending = Enviando…
events-register = Inscribirse
events-board = Tablero
events-points-column = Puntos
events-role-visitor = visitante
events-role-hall = club
events-pairing-changed = Tu emparejamiento ha cambiado.
