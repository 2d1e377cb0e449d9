sheets-poster = Cartel con el código QR
sheets-names = Emparejamientos por nombre
sheets-boards = Emparejamientos por tablero
sheets-slips = Papeletas de resultado
sheets-links = Enlaces personales de los jugadores
sheets-at = inicio: { $time }
sheets-replay = Reproducir
sheets-watch = Ver
sheets-club = Club
sheets-rating = Elo
sheets-back = Volver
sheets-scan = Escanea para inscribirte y encontrar tu tablero
sheets-wifi = Conéctate antes al wifi del club.
sheets-cut-apart = Recórtalos. Cada código abre la página personal de un jugador y permite actuar en su nombre.
sheets-no-round = Aún no se ha publicado ninguna ronda.
sheets-unknown = Esa hoja no existe.
sheets-versus =
    { $side ->
        [white] Blancas contra { $opponent }
       *[black] Negras contra { $opponent }
    }
sheets-scan-to-register = escanea el código para inscribirte
sheets-next-start = próximo inicio: <b>{ $time }</b>
sheets-page = página { $page } de { $pages }
sheets-format-online =
    { $rounds ->
        [one] A { $rounds } ronda en línea.
       *[other] A { $rounds } rondas en línea.
    }
sheets-format-boards =
    { $rounds ->
        [one] A { $rounds } ronda en tableros reales.
       *[other] A { $rounds } rondas en tableros reales.
    }
sheets-scoring = La victoria vale { $win }, las tablas { $draw } y la derrota { $loss }.
sheets-free-round = Con un número impar de jugadores, todos descansan una ronda, que no puntúa.
sheets-bye-scores = El descanso por número impar vale { $points }.
sheets-cut-offs = Quien quede bajo el corte al acabar una ronda no vuelve a ser emparejado, pero sigue en la clasificación.
sheets-lateness =
    Hasta la ronda { $round }, quien llegue con más de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } de retraso queda descalificado, y su rival se empareja de nuevo.
sheets-flag-claimed = Las partidas deben ganarse en el tablero. La caída de bandera debe reclamarse, y solo da la victoria si queda tiempo y material para ganar: un peón, una torre, una dama, o dos piezas entre alfiles y caballos.
sheets-flag-ends = Pierde aquel a quien se le cae la bandera, salvo que su rival no pueda dar mate de ningún modo.
sheets-claims = Si te queda tiempo, puedes reclamar tablas por: { $claims }.
sheets-press = Pulsa el reloj con la mano con la que mueves. Puedes mover aunque tu rival no haya pulsado.
sheets-onlookers = Los espectadores guardan silencio. El árbitro solo interviene si se le llama, nombra un observador si se le pide y tiene la última palabra.
sheets-start = Inicio
sheets-clock = Ritmo
sheets-cut-off = Corte
sheets-calendar = Añadir las rondas a un calendario
sheets-slip = Ronda { $round } · Tablero { $board }
sheets-slip-white = Blancas: <b>{ $name }</b>
sheets-slip-black = Negras: <b>{ $name }</b>
sheets-white-signs = Firma de las blancas
sheets-black-signs = Firma de las negras
sheets-cell-bye = desc.
sheets-cell-white = b
sheets-cell-black = n
sheets-show-sums = Mostrar la suma de cada desempate
sheets-row = Fila
sheets-rank = Puesto
sheets-tiebreak-key = { $code }: { $name }.
sheets-crosstable-key = 12b1 es una victoria con blancas contra el jugador de la fila 12; + y – son incomparecencias.
sheets-standings-key = En la suma de un desempate, lo descartado va entre paréntesis. = señala un empate que persiste.
