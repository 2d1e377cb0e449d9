### What a tournament refuses, and what it warns of.

## Roles and links

event-only-organiser = solo quien organiza el torneo puede hacer eso
event-only-arbiters = solo un árbitro o quien organiza el torneo puede hacer eso
event-only-staff = solo el personal del torneo puede hacer eso
event-only-players = solo un jugador puede hacer eso
event-only-player-or-arbiters = solo ese jugador o un árbitro puede hacer eso
event-only-opponents-or-staff = solo los dos jugadores o el personal del torneo pueden hacer eso
event-link-invalid = Este enlace no es válido o ha sido sustituido.
event-link-not-entitled = Tu enlace no da acceso a esto.
event-link-not-a-players = Este enlace no es de un jugador.
event-link-not-renewable = aquí solo se sustituye el enlace de los árbitros, de los ayudantes o de un jugador
event-too-many-changes = se han hecho demasiados cambios desde aquí: pregunta en la mesa de organización

## Typed texts

event-text-too-long = { $what } puede tener como máximo { $longest } caracteres
event-text-missing = falta { $what }
event-text-name = el nombre
event-text-email = una dirección de correo
event-text-title = un título
event-text-federation = una federación
event-text-fide-id = un ID de la FIDE
event-text-club = un club
event-text-army = el nombre del ejército
event-text-event = el nombre del torneo
event-text-venue = el lugar de juego
event-text-arbiter = el nombre del árbitro
event-text-game = el juego
event-text-rule-book = el nombre del reglamento
event-text-observer = el nombre del observador
event-text-reason = el motivo
event-text-note = la nota
event-text-chat = el mensaje
event-text-announcement = un aviso

## Settings

event-rounds-out-of-range = un torneo tiene de 1 a { $most } rondas
event-capacity-out-of-range = el cupo es de 2 a { $most } jugadores
event-lateness-too-long = el tiempo de espera es como máximo de un día
event-bad-scoring = una victoria debe valer más que una derrota, no menos que unas tablas o un descanso, y como máximo 100
event-bad-clock = ronda { $round }: un reloj tiene de 1 a 1440 minutos y como máximo 600 segundos por jugada
event-bad-round-start = ronda { $round }: el inicio no es una fecha entre 1970 y 9998
event-bad-start = el inicio no es una fecha entre 1970 y 9998
event-system-fixed = el formato no se puede cambiar una vez emparejada la ronda 1, salvo de un suizo al otro
event-fewer-rounds-than-paired = ya hay { $paired } rondas emparejadas, así que el torneo no puede tener menos
event-cuts-in-the-past = eso eliminaría a { $cut } { $cut ->
    [one] jugador
   *[other] jugadores
} tras la ronda { $round }, que está cerrada: su corte aún se puede bajar, pero no subir
event-forecast-too-large = Una previsión admite de 2 a { $most } jugadores, y el número de jugadores por el de rondas no puede pasar de { $effort }.

## Entries

event-no-such-player = no existe el jugador número { $no }
event-name-is-address = el nombre lo ve todo el mundo, así que no puede ser una dirección de correo
event-rating-too-high = el Elo de { $name } pasa de { $most }
event-bad-address = «{ $email }», la dirección de correo de { $name }, no tiene la forma nombre@example.org
event-army-too-large = el archivo de un ejército puede ocupar como máximo 64 KiB
event-registration-closed = la inscripción está cerrada: pregunta en la mesa de organización
event-name-taken = { $name } ya figura en la lista. Si eres tú, en la mesa de organización pueden darte tu enlace; si no, añade al nombre una inicial o tu club
event-list-full = la lista está llena: un torneo puede tener { $most } nombres
event-round-robin-begun = nadie puede entrar en un todos contra todos, una liga o una eliminatoria una vez emparejada la ronda 1
event-seeding-fixed = eso cambiaría el orden por Elo y nombre, en el que se basa el calendario de este todos contra todos
event-armies-fixed = en este torneo todos llevan el mismo ejército
event-army-locked = tras tu primer emparejamiento, solo un árbitro puede cambiar tu ejército
event-player-out = { $name } está fuera del torneo
event-no-byes-in-round-robin = en un todos contra todos o una eliminatoria no se pueden pedir descansos

## Rounds

event-finished = el torneo ha terminado
event-no-such-round = no existe la ronda { $round }
event-round-already-paired = la ronda { $round } ya está emparejada
event-no-round-in-progress = no hay ninguna ronda en juego
event-round-still-open = cierra primero la ronda { $round }
event-round-unsettled = en la ronda { $round } aún falta el resultado { $boards_count ->
    [one] del tablero
   *[other] de los tableros
} { $boards }{ $more ->
    [0] {""}
   *[other] {" "}y de { $more } más
}
event-no-draft = no hay borrador: empareja primero la ronda
event-draft-stale = los jugadores o los puntos han cambiado desde que se hizo el borrador: empareja la ronda de nuevo
event-bad-swap = un intercambio necesita dos jugadores distintos del borrador
event-games-begun = las partidas en línea ya han empezado: ponlas en pausa

## Boards

event-no-such-board = la ronda { $round } no tiene partida en el tablero { $board }
event-no-board-for-player = no tienes tablero en esta ronda
event-board-paired-again = el tablero { $board } se volvió a emparejar después de anotar ese resultado
event-round-closed = la ronda { $round } está cerrada: un árbitro aún puede corregir el tablero { $board }
event-board-ruled = el árbitro ha resuelto el tablero { $board }, y solo un árbitro puede cambiarlo
event-board-reports-itself = el tablero { $board } se juega en línea y anota solo su resultado: únicamente un árbitro puede cambiarlo
event-result-not-clearable = la ronda { $round } está cerrada, así que sus resultados se pueden corregir, pero no borrar
event-board-has-result = el tablero { $board } ya tiene resultado
event-chat-needs-one-game = un árbitro escribe en una sola partida en línea cada vez
event-chat-needs-call = un árbitro solo puede escribir en una partida si lo ha llamado uno de sus jugadores
event-play-is-over = allí ya ha terminado el juego
event-time-out-of-range = el tiempo se cambia entre un segundo y un día cada vez

## Lateness

event-no-lateness-rule = en este torneo el retraso no descalifica a nadie: anota una incomparecencia
event-lateness-rule-over = después de la ronda { $last }, el retraso solo cuesta tiempo del reloj
event-nobody-named = indica qué jugadores faltan
event-not-yet-late = { $name } aún no lleva más de { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
} de retraso
event-player-has-result = la partida de { $name } ya tiene resultado
event-player-has-no-game = { $name } no tiene ninguna partida a la que llegar tarde
event-player-has-come = { $name } se ha presentado a la partida en línea

## Undoing

event-no-such-change = el registro no tiene el cambio { $seq }
event-undo-final = eso no se puede deshacer, solo rectificar
event-undo-blocked = un cambio posterior depende de él: { $later }

## Files

event-no-such-edition = Las ediciones son 2016 y 2026.
event-no-such-table = Las tablas son standings, crosstable, games y, si juegan equipos, teams.
event-too-many-players = un torneo puede tener como máximo { $most } jugadores
event-imported-name = Torneo importado
event-import-bad-player = jugador { $player }: { $refusal }
event-import-bad-results = ronda { $round }: los resultados de { $white } y { $opponent } no concuerdan
event-import-other-system = Este torneo se empareja con { $system }, que el club no tiene. Para seguir con el sistema holandés, pon en el archivo la línea `192 FIDE_DUTCH` en lugar de cualquier otra que empiece por 192.
event-import-rounds-unknown = El archivo no dice cuántas rondas están previstas: compruébalo en Configuración.
event-import-tiebreak-first = El archivo clasifica por un desempate antes que por los puntos. Aquí van primero los puntos.
event-import-adjourned = Aquí una partida aplazada no da puntos hasta que se anota su resultado.

## Warnings about a swap in a draft

event-warning-rematch = Se repite: { $first } y { $second } ya jugaron en la ronda { $round }.
event-warning-points = { $first } y { $second } no tienen los mismos puntos.
event-warning-third-time = { $name } llevaría { $colour } por tercera vez seguida.
event-warning-imbalance = { $name } llevaría { $colour } { $lead } veces más que el otro color.
event-warning-second-bye = { $name } ya ha tenido un descanso o una victoria por incomparecencia.

## The demo

event-demo-name = Abierto de muestra
event-demo-venue = El comedor
event-demo-player = { $tree } (demo)
event-demo-call = A mi rival se le ha caído la bandera.
event-text-group = el nombre de un grupo o una categoría
event-text-prize = el nombre del premio
event-text-team = el nombre del equipo
event-demo-team = Equipo { $no }
event-demo-swiss = Rápidas de apertura
event-demo-nights = Noches de club
event-demo-table = Campeonato
event-demo-cup = Copa
event-demo-league = Liga por equipos
event-demo-arena = Arena de blitz
event-demo-simul = Las simultáneas del campeón
