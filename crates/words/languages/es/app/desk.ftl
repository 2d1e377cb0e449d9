desk-calls = Llamadas
desk-call = <b>Tablero { $board }</b>, { $time }: llama { $name }.
desk-call-for-observer = <b>Tablero { $board }</b>, { $time }: { $name } pide un observador.
desk-open-board = Abrir el tablero { $board }
desk-dealt-with = Atendida
desk-no-calls = No espera nadie. Un árbitro solo interviene en una partida cuando lo llama uno de sus jugadores.
desk-unfinished-boards = Tableros sin terminar
desk-open-one = Abre uno para una reclamación, una decisión, un observador, tiempo o una pausa.
desk-no-games = No se está jugando ninguna partida.
desk-observes-board = { $name } observa el tablero { $board }.
desk-whole-hall = Toda la sala
desk-general-incident = Un incidente ajeno a un tablero concreto
desk-log-it = Anotar
desk-announcement = Un aviso para todas las páginas y el proyector
desk-announce = Anunciar
desk-take-down = Retirarlo
desk-incidents = Incidentes y decisiones
desk-to-board-text = La partida en línea termina sin resultado. Su página conserva la posición y ambos relojes, para montar el tablero.
desk-to-online-text = Empieza una partida nueva desde la primera jugada, dentro de tres minutos como pronto.
desk-to-board-question = ¿Pasar a un tablero real?
desk-to-online-question = ¿Empezar de nuevo en línea?
desk-move-game = Trasladar la partida
desk-board-title = Tablero { $board }: { $names }
desk-judge-claim = Juzgar una reclamación
desk-rule-on-result = Decidir el resultado
desk-see-game = Ver la partida
desk-to-board = Pasar a un tablero real
desk-to-online = Empezar de nuevo en línea
desk-chat = Chat
desk-chat-from-white = Blancas
desk-chat-from-black = Negras
desk-chat-from-arbiter = Árbitro
desk-write = Escribe a los jugadores, cuando uno haya llamado
desk-send = Enviar
desk-observes = Observa { $name }.
desk-dismiss = Relevar
desk-observer-name = Nombre del observador
desk-appoint = Nombrar
desk-incident = Incidente, como pulsar el reloj con la otra mano
desk-reporter = Mesa
desk-says = { $who }: { $result }
desk-has-bye = descansa
desk-starts = empieza: { $time }
desk-paused = en pausa
desk-observer = observador: { $name }
desk-waiting-to-send = pendiente de envío
desk-saved = guardado
desk-settle = Resolver
desk-correct = Corregir
desk-board-actions = Acciones del árbitro en el tablero { $board }
desk-pawns = Peones
desk-knights = Caballos
desk-light-bishops = Alfiles de casillas claras
desk-dark-bishops = Alfiles de casillas oscuras
desk-rooks = Torres
desk-queens = Damas
desk-claimed =
    { $side ->
        [white] Reclamaron las blancas. { $rule } { $note }
       *[black] Reclamaron las negras. { $rule } { $note }
    }
desk-claim-refused = { $text } La partida continúa.
desk-claim-title = Una reclamación en el tablero { $board }
desk-rule = Decidir { $result }
desk-refuse = Rechazar la reclamación
desk-claimant = Reclamante
desk-claim = Reclamación
desk-claim-flag = Ha caído la bandera del rival
desk-claim-draw = Tablas: { $claim }
desk-flag-fallen =
    { $side ->
        [white] Ha caído la bandera de las blancas
       *[black] Ha caído la bandera de las negras
    }
desk-first-flag = ¿Cuál cayó primero?
desk-unknown = No se sabe
desk-fen = La posición en FEN, en lugar del material
desk-on-board = En el tablero
desk-material =
    { $side ->
        [white] Blancas: { $pieces }
       *[black] Negras: { $pieces }
    }
desk-claim-note = Tu nota, para el registro y los dos jugadores
desk-established = He comprobado que { $fact }
desk-play-goes-on = La partida continúa.
desk-close-round = Cerrar la ronda { $round }
desk-close = Cerrar la ronda
desk-start-of = Inicio de la ronda { $round }
desk-cut-count =
    { $count ->
        [one] { $count } jugador queda fuera
       *[other] { $count } jugadores quedan fuera
    }
desk-nobody-cut = Nadie queda fuera
desk-cut-at = <b>{ $who }</b>: el corte está en { $points }.
desk-cut-without-cut-off = <b>{ $who }</b>.
desk-go-on =
    { $count ->
        [one] Sigue { $count }.
       *[other] Siguen { $count }.
    }
desk-not-checked-in =
    { $count ->
        [one] { $count } más no ha confirmado su asistencia.
       *[other] { $count } más no han confirmado su asistencia.
    }
desk-cut-stay = Quienes quedan fuera siguen en la clasificación.
desk-withdrawn = Retirados: { $names }.
desk-nobody-withdrawn = No se ha retirado nadie.
desk-short-by = Le faltan
desk-players = Jugadores
desk-arbiter = Árbitro
desk-share = Compartir e imprimir
desk-set-up = Configuración
desk-log = Registro
desk-lead = Mesa de organización: { $role } · { $stage }
desk-public-page = Página pública
desk-unsaved = Tus cambios en Configuración no están guardados.
desk-start-past = El inicio ya ha pasado, y el retraso se cuenta desde entonces.
desk-publish-question = ¿Publicar de todos modos?
desk-publish = Publicar
desk-draft = Borrador
desk-draft-of = Borrador de la ronda { $round }
desk-swap-second = Ahora toca con quién se intercambia { $name }.
desk-swap-hint = Toca dos jugadores para intercambiarlos.
desk-publish-round = Publicar la ronda { $round }
desk-explain-colours = Explicar también los colores
desk-pair-afresh = Emparejar de nuevo, sin intercambios
desk-done = Listo
desk-powers-assistant = Confirma asistencias e introduce resultados, pero no puede cambiar emparejamientos.
desk-powers-arbiter = Además empareja, corrige y decide, pero no puede cambiar la configuración.
desk-powers-organiser = El tuyo, para otro dispositivo. Guarda una copia. Si se pierde, «chesshall event link» en este equipo emite uno nuevo.
desk-link-of-assistant = Enlace del ayudante
desk-link-of-arbiter = Enlace del árbitro
desk-link-of-organiser = Enlace del organizador
desk-replace-text = Quien tenga el enlace actual perderá el acceso hasta que le des el nuevo.
desk-replace-question = ¿Sustituir este enlace?
desk-replace = Sustituir
desk-for-players = Para los jugadores
desk-for-players-text = Lleva a la inscripción, los emparejamientos y la clasificación.
desk-event-link = Enlace del torneo
desk-phones =
    { $count ->
        [one] <b>{ $count } teléfono</b> con una página de jugador abierta
       *[other] <b>{ $count } teléfonos</b> con una página de jugador abierta
    }
desk-no-backup = ninguna aún
desk-last-backup = Última copia de seguridad: <b>{ $time }</b>. Se guarda una tras cada ronda.
desk-backups-elsewhere = Las copias de seguridad dependen de quien administre la base de datos de este club.
desk-for-helpers = Para tus ayudantes
desk-for-helpers-text = Quien tiene un enlace tiene su función.
desk-wall-and-paper = En la pared y en papel
desk-projector = Vista de proyector
desk-role-link = Enlace de la función
desk-replace-link = Sustituir este enlace
desk-tiebreak = Desempate
desk-status = Estado
desk-with-bye = { $name } (descanso)
desk-empty-board = vacío
desk-impact = Qué cambia
desk-impact-nobody = Ni los puntos ni el estado de nadie.
desk-impact-others =
    { $count ->
        [one] Los desempates de { $count } jugador más.
       *[other] Los desempates de { $count } jugadores más.
    }
desk-impact-board = Tablero { $board }:
desk-impact-no-boards = No cambia ningún tablero.
desk-parcel-mark = la marca de { $name }
desk-who-is-missing = ¿Quién falta?
desk-disqualify-late = Descalificar a { $count } y emparejar de nuevo
desk-disqualify-none = Descalificar y emparejar de nuevo
desk-roll-call = Toca a todos los que no estén en su tablero, y a quien descansa si no está en la sala. Todo el equipo ve las mismas marcas.
desk-name-or-board = Nombre o tablero
desk-find-name-or-board = Buscar un nombre o un tablero
desk-will-happen = <b>Qué pasará.</b> { $outcome } No cambia ningún otro tablero.
desk-have-until =
    { $count ->
        [one] Hora límite para { $count } jugador: { $time }.
       *[other] Hora límite para { $count } jugadores: { $time }.
    }
desk-undo-question = ¿Deshacer esto?
desk-search-log = Buscar en el registro
desk-undo-hint = Un cambio se puede deshacer mientras ninguno posterior dependa de él. Para ir más atrás, deshaz antes los posteriores.
desk-undone = deshecho
desk-log-empty = Nada por ahora.
desk-log-earlier = Mostrar anteriores
desk-mail-unreachable = No se puede conectar con el servidor de correo.
desk-mail-login = El servidor de correo rechaza el usuario o la contraseña del club. Quien administre el club debe corregirlos.
desk-mail-limit = La cuenta de correo ha enviado todo lo que puede por ahora.
desk-mail-refusing = El servidor de correo rechaza un mensaje tras otro.
desk-mail = Correo
desk-mail-not-allowed = Este torneo aún no puede enviar correo.
desk-mail-kept =
    { $count ->
        [one] { $count } correo queda guardado hasta que pueda.
       *[other] { $count } correos quedan guardados hasta que pueda.
    }
desk-mail-how-to-allow = Un administrador del club puede permitirlo en esta página, tras iniciar sesión. También quien ejecute el club, con
desk-mail-retried = Los correos se conservan. Próximo intento: { $time }.
desk-mail-about = Los jugadores que dieron una dirección reciben sus tableros.
desk-mail-on-the-way =
    { $count ->
        [one] Hay { $count } correo en camino.
       *[other] Hay { $count } correos en camino.
    }
desk-mail-none-waiting = No hay correos pendientes.
desk-mail-undelivered = No entregados
desk-mail-correct-address = { $name }: corrige la dirección en Jugadores.
desk-mail-tried-later = { $name }: se reintentará más tarde.
desk-mail-unconfirmed = Dirección sin confirmar, así que no se envían tableros:
desk-mail-room-only = Los enlaces de los correos solo se abren en el wifi de esta sala.
desk-mail-no-links = Solo este equipo puede acceder al club, así que los correos no llevan enlaces y no se puede confirmar ninguna dirección.
desk-mail-retry = Reintentar ahora
desk-mail-stop = Detener el correo de este torneo
desk-mail-allow = Permitir que envíe correo
desk-mail-unsent =
    { $count ->
        [one] Hay { $count } correo sin enviar.
       *[other] Hay { $count } correos sin enviar.
    }
desk-mail-why = Ver por qué
desk-finish-here = Terminar aquí el torneo
desk-no-pairing = No existe ningún emparejamiento
desk-see-players = Ver los jugadores
desk-finish-text = La clasificación tras la ronda { $round } será definitiva. Se puede deshacer en el registro.
desk-finish-question = ¿Terminar el torneo?
desk-finish = Terminar
desk-next-step = Siguiente paso
desk-backups-failing = <b>Las copias de seguridad fallan:</b> { $fault }. El club lo sigue intentando.
desk-default-reason = Decisión del árbitro.
desk-pause-game = Pausar la partida
desk-pause-all = Pausar todas las partidas
desk-resume-game = Reanudar la partida
desk-resume-all = Reanudar todas las partidas
desk-take-time = Quitar tiempo
desk-add-time = Añadir tiempo
desk-order-reason = Motivo de la pausa o del tiempo, que verán los jugadores
desk-minutes = Minutos
desk-for = Para
desk-both = Ambos
desk-set-clock-yourself = En un tablero real esto queda anotado, y el reloj lo ajustas tú.
desk-player-line = Número { $no } · { $points }
desk-spare = Eximirle de los cortes hasta la ronda
desk-spare-hint = Las rondas no jugadas no puntúan, y los cortes posteriores se aplican como siempre.
desk-admit = Admitir
desk-admit-beyond = Admitir, por encima de las plazas
desk-own-page = Su página personal
desk-player-link = Enlace del jugador
desk-lesser-link = Este enlace no abre sus partidas. Para eso necesita el que da un árbitro.
desk-attendance = Descansos, retirada y regreso
desk-details = Nombre, Elo y correo
desk-disqualify = Descalificar
desk-disqualify-text = Pierde la partida que esté jugando y pasa al último puesto.
desk-reason = Motivo
desk-replace-player-link = Sustituir un enlace que cayó en otras manos
desk-group-all = Todos
desk-group-present = Presentes
desk-group-missing = Ausentes
desk-group-playing = En juego
desk-group-waiting = Lista de espera
desk-group-out = Fuera
desk-parcel-check-in = la asistencia de { $name }
desk-parcel-check-ins = la asistencia de { $count } jugadores
desk-check-out-text = No se le emparejará hasta que vuelva a confirmar su asistencia.
desk-check-out-question = ¿Marcar a { $name } como ausente?
desk-check-out = Marcar ausente
desk-check-in-all-question = ¿Marcar como presentes a todos los que faltan ({ $count })?
desk-check-them-in = Marcarlos presentes
desk-add-walk-in = Inscribir en la mesa
desk-import-sheet = Importar una hoja
desk-seats-left =
    { $count ->
        [one] queda { $count } plaza
       *[other] quedan { $count } plazas
    }
desk-here = ✓ Presente
desk-check-in = Marcar presente
desk-no-match = Nadie coincide.
desk-nobody-registered = Aún no se ha inscrito nadie.
desk-check-in-all = Marcar a todos presentes
desk-white-won = Ganaron blancas
desk-black-won = Ganaron negras
desk-black-absent = Negras ausentes
desk-both-absent = Ambos ausentes
desk-white-absent = Blancas ausentes
desk-both-lose = Pierden ambos
desk-no-result = Aún no hay
desk-result-title = Ronda { $round }, tablero { $board }
desk-save-result = Guardar el resultado
desk-paired-already = La ronda { $round } ya está emparejada
desk-redo-keep = Mantener
desk-redo-keep-note = No cambia ningún tablero
desk-redo-unstarted = Reemparejar
desk-redo-unstarted-note = Los que aún no deben empezar
desk-redo-all = Reemparejar todo
desk-redo-all-note = Nadie ha empezado
desk-redo-hint = Nunca se toca una partida que ya tiene resultado o ha empezado en línea.
desk-result-reason = Motivo, para el registro y los dos jugadores
desk-earlier-rounds = Rondas anteriores
desk-round-start = Inicio: { $time }
desk-only-unfinished = Sin terminar ({ $count })
desk-only-disputed = En disputa ({ $count })
desk-hide-done = Ocultar terminados
desk-boards = Tableros
desk-column-name = Nombre completo
desk-column-first-name = Nombre
desk-column-middle-name = Segundo nombre
desk-column-last-name = Apellidos
desk-column-title = Título
desk-column-federation = Federación
desk-column-fide-id = ID de la FIDE
desk-column-email = Correo
desk-column-unused = No se usa
desk-columns = Qué contienen las columnas
desk-column = Columna { $number }
desk-column-holds = { $column } contiene
desk-ratings-perhaps = ¿Quizá el Elo?
desk-guess = Es una suposición: compruébala
desk-sheet-title = Importar una hoja de inscripción
desk-add-players =
    { $count ->
        [one] Añadir { $count } jugador
       *[other] Añadir { $count } jugadores
    }
desk-paste = Pégala aquí
desk-paste-hint = Un jugador por línea, tal como se copia de una hoja de cálculo. Bastan los nombres.
desk-choose-file = O elige un archivo CSV o xlsx
desk-file-and-sheet = { $file }, hoja { $sheet }
desk-choose-names = Elige la columna que tiene los nombres.
desk-left-out =
    { $count ->
        [one] Se omite { $count } línea
       *[other] Se omiten { $count } líneas
    }
desk-line-fault = Línea { $line }: { $fault }
desk-to-add =
    { $count ->
        [one] { $count } jugador por añadir.
       *[other] { $count } jugadores por añadir.
    }
desk-namesakes = Hay nombres repetidos: desmarca la línea si es la misma persona.
desk-would-wait =
    { $count ->
        [one] { $count } de ellos entraría en la lista de espera.
       *[other] { $count } de ellos entrarían en la lista de espera.
    }
desk-would-be-left =
    { $count ->
        [one] Quedaría { $count } plaza.
       *[other] Quedarían { $count } plazas.
    }
desk-add-line = Añadir a { $name }, línea { $line }
desk-add = Añadir
desk-listed-already = ya está en la lista
desk-same-name = mismo nombre que en la línea { $line }
desk-bad-mail = correo no válido, omitido
desk-doubtful-name = ¿más que un nombre? Será público
desk-entered = Introducido: tablero { $board }, { $white } { $result } { $black }
desk-slip = Tablero y resultado
desk-slip-example = Por ejemplo, 12 1
desk-slip-differs = Está guardado { $result }: Intro lo pone en disputa
desk-slip-no-game = No hay partida en el tablero { $board }.
desk-slip-start = Empieza por el número del tablero.
desk-slip-keys = El tablero, un espacio, luego <key>1</key> ganan blancas, <key>0</key> ganan negras o <key>5</key> tablas, e Intro. Por incomparecencia: <key>+</key> ganan blancas, <key>-</key> ganan negras, <key>--</key> nadie.
desk-move-start = Cambiar el inicio
desk-move-it = Cambiarlo
desk-new-start = Nuevo inicio
desk-new-start-hint = Las páginas de los jugadores lo muestran al instante, y el retraso se cuenta desde entonces.
desk-walk-in = Inscribir en la mesa
desk-walk-in-full = No quedan plazas, así que entra en la lista de espera.
desk-walk-in-below = Está por debajo de un corte, así que esperará a que el organizador lo admita: toca su nombre en la lista.
desk-walk-in-namesake = Ya hay alguien con ese nombre en la lista.
desk-parcel-result = tablero { $board }, { $names }, { $result }
desk-step-left-out =
    { $count ->
        [one] { $text } Quedaría fuera { $count } que no ha confirmado su asistencia.
       *[other] { $text } Quedarían fuera { $count } que no han confirmado su asistencia.
    }
desk-step-add-text = Pega la hoja de inscripción, añade a la gente de una en una o deja que se inscriban con el código QR.
desk-step-check-set-up = Revisa la configuración de abajo y añade a los jugadores
desk-step-add = Añade a los jugadores
desk-paste-sheet = Pegar una hoja
desk-add-player = Añadir un jugador
desk-show-code = Mostrar el código QR
desk-step-check-in = Pasa lista
desk-step-check-in-text = Presentes: { $here }. Ausentes: { $missing }.
desk-to-list = Ir a la lista
desk-step-unpublished = La ronda { $round } aún no se ha publicado
desk-step-unpublished-text = Sus tableros aparecerán aquí solos.
desk-step-all-played = Se han jugado todas las rondas
desk-step-all-played-text = Termina el torneo para que la clasificación sea definitiva.
desk-finish-tournament = Terminar el torneo
desk-step-stale = El borrador está desactualizado
desk-step-stale-text = Han cambiado jugadores o puntos desde que se hizo.
desk-pair-again = Volver a emparejar la ronda { $round }
desk-step-draft = Revisa la ronda { $round } y publícala
desk-step-draft-text = Los jugadores no pueden ver el borrador.
desk-to-draft = Ir al borrador
desk-step-pair-text =
    { $count ->
        [one] Se emparejaría a { $count } jugador. Verás un borrador antes que nadie.
       *[other] Se emparejaría a { $count } jugadores. Verás un borrador antes que nadie.
    }
desk-pair = Emparejar la ronda { $round }
desk-finish-early = Terminar antes
desk-step-calls-text = Del tablero { $boards }.
desk-step-calls =
    { $count ->
        [one] { $count } llamada al árbitro
       *[other] { $count } llamadas al árbitro
    }
desk-see-calls = Ver las llamadas
desk-step-late-text = Una sola acción los descalifica y vuelve a emparejar solo a sus rivales.
desk-step-late =
    { $count ->
        [one] { $count } jugador llega demasiado tarde
       *[other] { $count } jugadores llegan demasiado tarde
    }
desk-step-disputed-text = Los resultados comunicados del tablero { $boards } no coinciden.
desk-step-disputed =
    { $count ->
        [one] Resuelve { $count } resultado en disputa
       *[other] Resuelve { $count } resultados en disputa
    }
desk-to-results = Ir a los resultados
desk-step-paused =
    { $count ->
        [one] { $count } partida está en pausa
       *[other] { $count } partidas están en pausa
    }
desk-step-paused-text = Los relojes están parados.
desk-step-close-text = Antes de confirmar verás quién quedaría fuera.
desk-step-arbiter-closes = El árbitro cierra la ronda.
desk-step-all-in = Ya están todos los resultados
desk-step-starts-text = Los jugadores ven su tablero en su página personal.
desk-step-starts-text-late = Los jugadores ven su tablero en su página personal. Hora límite para presentarse: { $time }.
desk-step-starts = Inicio de la ronda { $round }: { $time }
desk-print-pairings = Imprimir los emparejamientos
desk-step-missing-online =
    Aún { $count ->
        [one] falta { $count } jugador
       *[other] faltan { $count } jugadores
    }. A la hora límite ({ $time }) el club descalifica automáticamente a los ausentes.
desk-step-missing-text = Marca las sillas vacías. Quien falte a la hora límite ({ $time }) queda descalificado, y su rival se empareja de nuevo.
desk-step-missing = Mira quién falta
desk-step-results =
    { $count ->
        [one] Falta { $count } resultado de { $games }
       *[other] Faltan { $count } resultados de { $games }
    }
desk-step-still-playing =
    { $count ->
        [one] Aún en juego: tablero { $boards }.
       *[other] Aún en juego: tableros { $boards }.
    }
desk-step-still-playing-more = Aún en juego, entre otros: tableros { $boards }.
desk-see-games = Ver las partidas
desk-enter-results = Introducir resultados
desk-step-finished = El torneo ha terminado
desk-step-finished-text = Imprime la clasificación o expórtala en TRF, CSV o PGN.
desk-final-standings = Clasificación final
desk-chat-from-hall = Club
desk-anyway = Seguir de todos modos
desk-by-hand = Emparejar a mano
desk-seat-title = Ronda { $round }, a mano
desk-seat-text = Elige quién juega contra quién. Sus rivales anteriores jugarán entre sí, y antes se te avisará de las reglas que se incumplan.
desk-seat = Emparejarlos
desk-seat-home = Blancas en el tablero 1
desk-seat-away = Negras en el tablero 1
desk-seat-bye = Nadie: descansa
desk-pair-anyway = Emparejar repitiendo rivales
desk-publishes-all = Al publicarla se publican todas las rondas.
desk-begin = Empezar la ronda { $round }
desk-to-grid = Ir al cuadrante
desk-step-owed = { $count } { $count ->
        [one] partida
       *[other] partidas
    } por jugar
desk-step-owed-text = Anota cada resultado cuando se juegue, en cualquier orden. El cuadrante muestra a quién le faltan partidas.
desk-step-owed-online = Al empezar una ronda empiezan sus partidas. Desde el cuadrante se puede empezar o aplazar una sola.
desk-finish-owed = { $count } { $count ->
        [one] partida no se ha jugado y no contará
       *[other] partidas no se han jugado y no contarán
    } para nadie.
desk-step-tonight = ¿Quién ha venido hoy?
desk-step-tonight-text = { $count } de momento. A quien llegue tras el emparejamiento se le hace sitio.
desk-finish-season = Terminar la temporada
desk-close-night = La tabla se recalcula, y la próxima vez todos vuelven a fichar.
desk-close-plain = Sus resultados quedan firmes, y solo un árbitro podrá corregirlos.
desk-kept = Bajo el corte, pero se salvan para poder emparejar todas las rondas: { $names }.
desk-door = Pantalla para la entrada
desk-door-title = Toca tu nombre
desk-door-lead = { $event } · { $count } aquí
desk-door-board = Tablero { $board }, { $side ->
        [white] blancas
       *[black] negras
    }
desk-line-up-board = Tablero { $board }, { $side ->
        [white] blancas
       *[black] negras
    }
desk-line-up = Alineación
desk-line-up-of = Alineación de { $team }
desk-line-up-title = { $team } en la ronda { $round }
desk-line-up-out = No está
desk-line-up-hint = “No está” sube a los demás y da entrada al primer suplente, por orden de tableros.
desk-step-teams = Forma al menos dos equipos
desk-step-pair-teams = Se { $count ->
        [one] emparejará { $count } equipo
       *[other] emparejarán { $count } equipos
    }. Verás los encuentros antes que nadie.
desk-teams-hint = Cada jugador entra en el equipo que lleva el nombre de su club o colegio, por orden de inscripción. Ese es el orden de tableros, con los suplentes al final.
desk-without-team = Sin equipo: { $names }.
desk-new-team = Nuevo equipo
desk-disband = Eliminar el equipo
desk-add-to-team = Añadir un jugador…
desk-order-by-rating = Ordenar por Elo
desk-team-withdrawn = El equipo se ha retirado
desk-move-up = Subir a { $name }
desk-move-down = Bajar a { $name }
desk-take-off = Quitar a { $name }
desk-strike = Borrar de la lista
desk-strike-question = ¿Borrar a { $name } de la lista?
desk-strike-text = Es para un nombre inscrito por error. Quien iba a jugar contra él queda libre. Se puede deshacer en el registro.
desk-misfit = fuera de los límites del grupo
desk-bracket-keep = Mantener el cuadro
desk-bracket-keep-note = Se corrige el resultado, y sigue quien pasó
desk-bracket-draw = Rehacer ese cruce
desk-bracket-draw-note = Lo ocupa quien ganó de verdad. Las partidas jugadas se conservan
desk-waits = El torneo va solo, y ahora te necesita. { $why }
desk-runs-itself = El torneo va solo: las rondas se cierran, se emparejan y empiezan sin ti.
desk-step-close-plain = Se te preguntará antes de cambiar nada.
desk-door-leave-question = ¿{ $name } no está aquí?
desk-door-leave-text = Si la partida no ha empezado se anula, y el rival jugará con quien llegue después.
desk-door-unlocked = Este dispositivo también abre la mesa del organizador. Para una tableta que se deja con niños, usa el enlace de ayudante.
desk-shares-name = mismo nombre: añade una inicial
desk-swap-teams-hint = Toca dos equipos para intercambiarlos.
desk-slip-disputed = El tablero { $board } está en disputa. Tu resultado no cuenta hasta que un árbitro lo resuelva.
