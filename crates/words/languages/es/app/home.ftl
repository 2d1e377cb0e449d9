### The home page, and a game as a line of a list. It is part of the first load: keep it small.

home-title = Siéntate a jugar.
home-lead = El ajedrez y sus parientes. Sin necesidad de registrarse.
home-address = Dirección de este club
home-host = Abre el club a la sala, haz una copia o detenlo.
home-credits = Créditos y licencias
home-showpiece = Las blancas dan mate en dos. Morphy en la ópera de París, 1858.
home-unfinished = Seguir jugando

summary-bot = Bot, nivel { $level }
summary-rules-fide = Reglas de la FIDE
summary-rules-mess-hall = Reglas de cantina
summary-rated = Puntuada
summary-casual = Amistosa
summary-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
summary-won = Victoria
summary-lost = Derrota
summary-drawn = Tablas
summary-their-move = Turno del rival
summary-your-move = Tu turno
summary-to-move = Turno de { $side }
summary-status-scheduled = Programada
summary-status-paused = En pausa
summary-status-over = Terminada
summary-score-and-reason = { $score }, { $reason }
summary-reason-checkmate = jaque mate
summary-reason-stalemate = ahogado
summary-reason-no-moves = sin jugadas
summary-reason-den = guarida
summary-reason-bare-royal = rey solo
summary-reason-dead-material = material insuficiente
summary-reason-repetition = repetición
summary-reason-perpetual-check = jaque perpetuo
summary-reason-perpetual-chase = persecución perpetua
summary-reason-no-progress = sin progreso
summary-reason-threefold = triple repetición
summary-reason-succession = jugadas repetidas
summary-reason-fifty-moves = cincuenta jugadas
summary-reason-no-winning-material = sin material para ganar
summary-reason-declaration = declaración
summary-reason-time = tiempo
summary-reason-both-flags = ambas banderas
summary-reason-resignation = abandono
summary-reason-agreement = mutuo acuerdo
summary-reason-aborted = cancelada
summary-reason-annulled = anulada
summary-reason-forfeit = incomparecencia
summary-reason-ruling = decisión arbitral
home-quick = O juega con quien esté, en un toque
home-todays-puzzle = El problema de hoy
home-todays-maze = El laberinto de hoy
home-today = Hoy en el club
home-all-games = Todas mis partidas
summary-time-left = Tiempo: { $time }
