### The form that starts a game, and the board beside it.

new-game-games-for-members = En este club solo los miembros pueden empezar una partida.
new-game-events-for-members = En este club solo los miembros pueden crear un torneo.
new-game-games-for-admins = En este club solo un administrador puede empezar una partida.
new-game-events-for-admins = En este club solo un administrador puede crear un torneo.
new-game-clock = Reloj
new-game-no-clock = Sin reloj
new-game-custom = Otro
new-game-bullet = bala
new-game-blitz = blitz
new-game-rapid = rápida
new-game-classical = clásica
new-game-clock-hint = Minutos por jugador + segundos añadidos en cada jugada.
new-game-different-hint = Una desventaja para el jugador o el ejército más fuerte.
new-game-match-up = El enfrentamiento
new-game-first-position = La posición inicial
new-game-removed = pieza retirada
new-game-added = refuerzo
new-game-more-games = Más juegos…
new-game-shuffled = Esto es un ejemplo. Tu partida recibe su propia posición al empezar.
new-game-sheet = Imprimir estas reglas para un tablero de verdad
new-game-removed-count =
    { $count ->
        [one] { $count } pieza retirada.
       *[other] { $count } piezas retiradas.
    }
new-game-tap-to-remove = Toca una pieza para quitarla o devolverla.
new-game-tap-to-see = Toca una pieza para ver cómo se mueve.
new-game-handicap = Ventaja

new-game-invite = Crear la invitación
new-game-post = Publicar el desafío
new-game-start = Empezar la partida
new-game-opponent = Rival
new-game-friend = Amigo
new-game-anyone = Cualquiera
new-game-screen = Una pantalla
new-game-bot = Bot
new-game-level = Nivel
new-game-rating = Elo: unos { $rating }
new-game-no-rating = Elo: toda su fuerza
new-game-rating-hint = Desliza para jugar entre dos niveles, o contra un bot más fácil que el nivel 1.
new-game-easiest = Más fácil
new-game-hardest = Más difícil
new-game-you = Tú
new-game-your-opponent = Tu rival
new-game-rated-hint = Cuenta para tu puntuación y cualquiera puede mirar. No se deshacen jugadas ni se dan ventajas.
new-game-casual = Es una partida amistosa. <link>Inicia sesión</link> para jugar partidas puntuadas.
new-game-name-of = Nombre de { $side }
new-game-you-play = Juegas con
new-game-random = Al azar
new-game-more = Más opciones
new-game-rule-book = Reglamento
new-game-fide = FIDE
new-game-mess-hall = Cantina
new-game-fide-hint = La caída de bandera termina la partida al instante.
new-game-mess-hall-hint = La caída de bandera hay que reclamarla, y nada te avisa de las tablas que podrías reclamar.
new-game-manual-press = Pulsar el reloj a mano
new-game-manual-press-hint = Mover no detiene tu tiempo.

new-game-shogi = Shogi
new-game-game = Juego
new-game-war-hint = Cualquier ejército contra cualquier otro.
new-game-war-hint-remote = Cualquier ejército contra cualquier otro. Tu rival elige el suyo.
new-game-or-cards = O ajedrez con cartas, con un mazo de hechizos
new-game-army-of = Ejército de { $side }
new-game-your-army = Tu ejército
new-game-bots-army = Ejército del bot
new-game-from-position = Empezar desde una posición
new-game-paste-fen = Pega un FEN
time-field-after-move = Tras la jugada
time-field-more-minutes = Minutos más
time-field-add-period = Añadir tiempo tras una jugada
time-field-remove = Quitar
new-game-challenge = Desafiar a { $name }
new-game-days = Días
new-game-days-note = sin prisa
new-game-days-a-move = Días por jugada
new-game-days-hint = Mueve cuando quieras. El reloj se detiene mientras el club está cerrado.
