### Arenas and simuls.

session-starts = Inicio: { $time }
session-time-left = Termina en { $time }
session-last-games = Se juegan las últimas partidas
session-under-way = En curso
session-games = Partidas
session-join = Unirse
session-scores = Partida a partida
session-on-a-break = En pausa
session-playing = Jugando
session-host = Simultaneador
session-simul-score = { $host } contra todos: { $own } a { $others }
session-you-wait-to-start = Ya estás dentro. Deja esta página abierta: tu partida se abrirá sola.
session-you-wait-at-boards = Ya estás dentro. Aquí verás quién es tu rival.
session-you-are-next = Buscando tu próximo rival…
session-you-wait-for-host = Tendrás tu tablero cuando llegue el simultaneador.
session-you-host = Tú das las simultáneas. Se abre un tablero por cada jugador presente.
session-you-are-done = Tus partidas han terminado. Los demás están acabando las suyas.
session-you-rest = Estás en pausa. Conservas tus puntos.
session-take-break = Hacer una pausa
session-come-back = Seguir jugando
session-your-place = Puesto { $rank } de { $of }
session-go-round = Ir a los tableros
session-start = Empezar ya
session-start-text = { $count ->
    [one] Hay un jugador inscrito.
   *[other] Hay { $count } jugadores inscritos.
} Pueden unirse más en cualquier momento.
session-pick-host = Elige al simultaneador
session-pick-host-text = Unas simultáneas necesitan un jugador que se enfrente a todos los demás.
session-games-on = { $count ->
    [0] No hay partidas en juego.
    [one] Hay una partida en juego.
   *[other] Hay { $count } partidas en juego.
} El torneo termina automáticamente.
session-end = Terminar ya
session-end-question = ¿No empezar más partidas?
session-end-text = Las partidas en juego se terminan, y cuentan.
session-length = Minutos en total
session-streaks = Rachas
session-streaks-hint = Tras dos victorias seguidas, las partidas valen el doble hasta que una no se gane.
session-no-host = Aún sin elegir
session-host-name = Nombre del simultaneador
session-host-name-hint = Este dispositivo recibe los tableros del simultaneador.
session-host-colour = El simultaneador juega con
session-alternating = Alternas
session-extra-minutes = Minutos extra del simultaneador por tablero
session-rules-arena = Empiezan partidas nuevas durante { $minutes } min, y las que sigan en juego al final también cuentan. Únete o haz una pausa cuando quieras.
session-rules-idle = Quien no haga su primera jugada en un minuto o dos pierde por incomparecencia y queda en pausa.
session-rules-simul = El simultaneador tiene { $minutes } min más en cada tablero.
