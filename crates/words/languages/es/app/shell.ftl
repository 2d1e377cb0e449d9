### What every page loads: the header, its menus, errors and the clock. Keep it small.

language-label = Idioma

shell-unreachable = No hay conexión con el club. Revisa tu red.
shell-error-status = El club respondió con el error { $status }.
shell-reconnecting = Se perdió la conexión. Reconectando…
shell-link = Enlace
shell-copy = Copiar
shell-no-connection = Sin conexión
shell-forbidden = No tienes acceso
shell-not-found = No se encontró
shell-gone = Ya no existe
shell-busy = El club está saturado
shell-failed = Algo salió mal
shell-try-again = Reintentar
shell-go-back = Volver
shell-home = Inicio
shell-your-name = Tu nombre
shell-optional = Opcional
shell-show-more = Mostrar más
shell-qr-code = Código QR del enlace
shell-loading = Cargando
shell-copied = Se copió: { $what }
shell-not-copied = Este navegador no permitió copiarlo. Selecciona el texto y cópialo tú.
shell-page-not-fetched = No se pudo cargar esta página. Revisa tu conexión.
shell-no-such-page = No hay ninguna página en esta dirección.

shell-profile = Perfil
shell-account = Cuenta
shell-administration = Administración
shell-host = Página del anfitrión
shell-sign-out = Cerrar sesión
shell-sign-in = Entrar
shell-main = Principal
shell-my-games = Mis partidas
shell-settings = Ajustes
shell-menu = Menú
shell-theme = Tema
shell-theme-system = Automático
shell-theme-light = Claro
shell-theme-dark = Oscuro
shell-chessboard = Tablero
shell-board-wood = Madera
shell-board-green = Verde
shell-board-slate = Pizarra
shell-sound = Sonido
shell-premoves = Jugadas anticipadas
shell-premoves-hint = Deja lista una jugada mientras tu rival piensa.
shell-piece-set = Piezas de xiangqi, shogi y Selva
shell-piece-set-international = Internacionales
shell-piece-set-pictures = dibujos
shell-piece-set-traditional = Tradicionales
shell-piece-set-characters = caracteres

shell-not-saved = No se guardó: { $what }.
shell-dismiss = Descartar
shell-ok = Entendido
shell-waiting-at-risk =
    { $count ->
        [one] <b>{ $count } dato pendiente de envío. No cierres esta página:</b> el almacenamiento de este navegador está lleno o desactivado, y se perdería.
       *[other] <b>{ $count } datos pendientes de envío. No cierres esta página:</b> el almacenamiento de este navegador está lleno o desactivado, y se perderían.
    }
shell-storage-full = <b>El almacenamiento de este navegador está lleno o desactivado.</b> Tus últimos asientos, borradores y notas solo durarán mientras esta página siga abierta.
shell-waiting =
    { $count ->
        [one] <b>{ $count } dato pendiente de envío.</b> Continúa: este dispositivo guarda lo que anotes y lo enviará cuando vuelva el wifi.
       *[other] <b>{ $count } datos pendientes de envío.</b> Continúa: este dispositivo guarda lo que anotes y lo enviará cuando vuelva el wifi.
    }
shell-change-to-armies = un cambio en tus ejércitos
shell-change-to-decks = un cambio en tus mazos

menu-play = Jugar
menu-more-games = Más juegos
menu-club = Club
menu-learn = Aprender
menu-friend = Jugar con un amigo
menu-friend-text = Envía un enlace o muestra un código QR
menu-bot = Jugar contra el bot
menu-bot-text = Elige un nivel a tu medida
menu-screen = Jugar en una pantalla
menu-screen-text = Dos jugadores comparten este dispositivo
menu-relatives = Xiangqi, shogi, Selva
menu-relatives-text = Estos y otros parientes del ajedrez, cada uno en su tablero.
menu-chess = Ajedrez
menu-lobby = Sala de espera
menu-lobby-text = Juega con quien esté, o mira
menu-my-games-text = Continúa una o repásala
menu-war = Guerra de Ajedrez
menu-war-text = Ajedrez contra shogi, xiangqi contra la Selva, o un ejército diseñado por ti.
menu-war-start = Conoce los ejércitos
menu-cards = Ajedrez con cartas
menu-cards-text = Ajedrez con una mano de hechizos: muros, hielo, teletransportes y un mate que una carta puede deshacer.
menu-cards-start = Ir a la partida guiada
menu-maze = Mazechess
menu-maze-text = Un reto nuevo cada día: cruza el laberinto en el menor número de turnos. O practica, o dibuja el tuyo.
menu-maze-start = Resolver el laberinto de hoy
menu-events = Torneos
menu-events-text = Organiza uno presencial o en línea, o busca tu tablero.
menu-events-start = Buscar u organizar un torneo
menu-leaderboards = Clasificaciones
menu-leaderboards-text = Quién lidera en cada juego, y el perfil de cada miembro.
menu-guides-text = Cada juego del club en unas pocas imágenes, desde cómo mueve un peón hasta cómo funciona un torneo.
menu-lessons = Lecciones
menu-lessons-text = Aprende cualquier ejército moviendo sus piezas.
menu-puzzles = Problemas
menu-puzzles-text = Encuentra la única jugada que gana.
menu-studies = Estudios
menu-studies-text = Notas y flechas, para compartir o mostrar.
menu-classes = Clases
menu-classes-text = Alumnos, sus partidas y sus deberes.
menu-analysis = Tablero de análisis
menu-analysis-text = Prueba jugadas con cualquier ejército y mira qué jugaría el motor.
menu-pgn = Abrir un PGN
menu-pgn-text = Recorre las partidas de un archivo, añade variantes y deja que el motor las revise.
menu-clock = Reloj de ajedrez
menu-clock-text = Pon un teléfono junto a un tablero real. Sigue funcionando sin wifi.

time-name-none = Sin reloj
time-name-delay = { $minutes } min, { $delay } s de demora
time-name-period = { $before }, { $minutes } min más tras la jugada { $move }
time-name-increment-and-delay = { $minutes }+{ $increment }, { $delay } s de demora
time-name-unequal = { $white } { $whiteTime }, { $black } { $blackTime }

time-field-minutes = Minutos
time-field-increment = Incremento, s
time-field-delay = Demora, s
time-field-each-player = Cada jugador
time-field-different = Tiempos distintos

clock-page-set = Ajustar el reloj
clock-page-correct = Corregir esta partida
clock-page-less-minute = −1 min
clock-page-less-seconds = −10 s
clock-page-more-seconds = +10 s
clock-page-more-minute = +1 min
clock-page-or-new = O empezar una nueva
clock-page-kept = El tiempo se conserva aunque se apague la pantalla o se caiga la red. Para una partida larga, desactiva el bloqueo automático del teléfono.
clock-page-no-time = Da algo de tiempo a cada jugador.
clock-page-restart = Preparar para una partida nueva
clock-page-resume = Volver a otra partida
clock-page-swap = Cambiar de lado
clock-page-pause = Pausar
clock-page-start = Iniciar
clock-page-fell-first = La bandera cayó primero
clock-page-fell = Cayó la bandera
clock-page-tap-to-start = Toca para iniciar el tiempo de { $side }
clock-page-ready = Listo
clock-page-paused = En pausa
clock-page-delay = Demora: { $seconds } s
clock-page-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
menu-club-ratings = Elo del club
menu-club-ratings-text = El Elo de todos los torneos, las partidas de cada persona y la temporada.
time-name-per-move = { $time } por jugada
shell-manual = Manual
