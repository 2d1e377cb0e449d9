formats-name-mess-hall = Suizo de comedor
formats-name-dutch = Suizo FIDE
formats-name-club-night = Tarde de club
formats-name-round-robin = Todos contra todos
formats-name-double-round-robin = Todos contra todos a doble vuelta
formats-name-knockout = Eliminatoria
formats-name-team-league = Encuentro o liga por equipos
formats-name-double-team-league = Liga por equipos a doble vuelta
formats-name-team-swiss = Suizo por equipos
formats-about-mess-hall = Se enfrentan jugadores con los mismos puntos, y nadie repite rival.
formats-about-dutch = Se enfrentan jugadores con los mismos puntos, según el sistema holandés de la FIDE, y nadie repite rival.
formats-about-club-night = Quien viene juega contra alguien cercano en la tabla, semana tras semana (sistema Keizer).
formats-about-round-robin = Todos juegan una vez contra todos, y las partidas se pueden jugar en cualquier orden.
formats-about-double-round-robin = Todos juegan contra todos con cada color, y las partidas se pueden jugar en cualquier orden.
formats-about-knockout = Pasa quien gana cada eliminatoria. Los dos mejores por Elo solo pueden cruzarse en la final.
formats-about-team-league = Cada equipo juega una vez contra cada uno de los demás. Con dos equipos es un solo encuentro.
formats-about-double-team-league = Cada equipo juega dos veces contra cada uno de los demás, cambiando los colores.
formats-about-team-swiss = Se enfrentan equipos con los mismos puntos, según el sistema de la FIDE, sin repetir rival.
formats-ranked-swiss = Los jugadores con los mismos puntos comparten puesto.
formats-ranked-fixtures = Los jugadores con los mismos puntos comparten puesto.
formats-ranked-teams = Son los puntos que cada jugador ha sumado para su equipo.
formats-ranked-bracket = Se clasifica según hasta dónde ha llegado cada uno. Cada eliminatoria ganada, y cada descanso, es un punto.
formats-ranked-nights = Cada puesto de la tabla tiene un valor. La puntuación es el valor propio, más el valor actual de cada rival vencido y la mitad del de cada rival con el que se hizo tablas. Todo se recalcula tras cada tarde.
formats-rules-tie = Cada eliminatoria es a { $count ->
        [one] una partida
       *[other] { $count } partidas
    }.
formats-rules-level-games = Si queda igualada, se juegan desempates cambiando los colores: { $clock }.
formats-rules-level-armageddon = Si queda igualada, se juega una partida más, en la que las tablas dan el pase a las negras: { $clock }.
formats-rules-teams = Cada encuentro es a { $boards } { $boards ->
        [one] tablero
       *[other] tableros
    }, con colores alternos. Un encuentro ganado da { $win } puntos de encuentro, y uno empatado, { $draw }.
formats-games-played = { $played } de { $games } partidas jugadas
formats-leg-play-off = Desempate
formats-leg-armageddon = Armagedón
formats-bracket = Cuadro
formats-final = Final
formats-semi-finals = Semifinales
formats-quarter-finals = Cuartos de final
formats-last = Ronda de { $count }
formats-third-place = Tercer puesto
formats-grid = Cuadrante
formats-grid-hint = Toca una casilla para anotar o ver su resultado. Cada fila muestra lo que sumó su titular.
formats-fixture = Ronda { $round }: { $first } contra { $second }
formats-to-play = Por jugar
formats-open = Abrir
formats-edit = Editar
formats-team = Equipo
formats-teams = Equipos
formats-teams-key = EMGSB son los puntos de encuentro de cada rival por los puntos de partida que se le sacaron; BH, sus puntos de encuentro; y EDE, los encuentros entre los empatados.
formats-match-points = Puntos de encuentro
formats-game-points = Puntos de partida
formats-match-cards = Actas de los encuentros
formats-captain-signs = Por { $team }
formats-reserve = suplente
formats-empty-seat = tablero vacío
formats-seat-opposite-empty = En la ronda { $round } no tienes a nadie enfrente, así que ganas.
formats-team-short = Se { $count ->
        [one] perdería { $count } tablero
       *[other] perderían { $count } tableros
    } por incomparecencia.
formats-unavailable-hint = Marca las rondas que no se podrán jugar. Entonces entra un suplente.
formats-excused = ausencia justificada
formats-excused-hint = Una ausencia avisada da una parte del valor propio, hasta { $count } { $count ->
        [one] vez
       *[other] veces
    }.
formats-you-check-in = ¿Has venido hoy? Dilo y se te dará una partida.
formats-i-am-here = Estoy aquí
formats-you-are-out = Caíste en la ronda { $round }. Gracias por jugar.
formats-you-are-kept = Quedaste bajo el corte de la ronda { $round }, y sigues por estar entre los mejores de ese grupo: las rondas que faltan necesitan más jugadores.
formats-kept = se salvó tras la ronda { $round }
formats-kept-why = Entre los mejores bajo el corte, y necesario para poder emparejar las rondas que faltan.
formats-section = Grupo
formats-section-fitting = El que corresponda
formats-category = Categoría
formats-everybody = Todos
formats-open-to-all = abierto a todos
formats-born-from = nacidos en { $year } o después
formats-born-until = nacidos en { $year } o antes
formats-rated-from = con Elo de { $rating } o más
formats-rated-below = sin Elo o con menos de { $rating }
formats-only-female = femenino
formats-only-male = masculino
formats-born = Nacimiento
formats-born-hint = 2015 o 2015-03-24. Solo lo ve la organización.
formats-sex = Sexo
formats-female = Mujer
formats-male = Hombre
formats-national-id = Licencia nacional
formats-for-federation = Para el informe federativo
formats-clubs = Clubes
formats-clubs-key = Los puntos de los { $count } mejores de cada club o colegio. Los empates se deshacen por los puestos de sus jugadores.
formats-prize = Premio
formats-prizes = Premios
formats-prizes-key = Por orden de lista, cada premio es para el mejor jugador que puede recibirlo y aún no tiene ninguno.
formats-prizes-so-far = Así están las cosas, con partidas aún por jugar.
formats-level-with = Empata en todo con { $names }
formats-web-page = Página web
formats-report-title = Informe de { $name }
formats-report-public = Es el torneo en el formato de informe de la FIDE. Las fechas de nacimiento y el sexo solo están en la copia de la mesa.
formats-report-lacks = A una federación aún le faltaría esto:
formats-report-where = Los datos del torneo están en la configuración. Los de un jugador, en Jugadores: toca su nombre y abre sus datos.
formats-report-complete = No falta nada.
formats-report-download = Descargar
formats-report-old = TRF16, para programas antiguos
formats-archive = Archivo
formats-archive-empty = No se ha archivado ningún torneo.
formats-restore = Devolver { $name } a la lista
formats-name-arena = Arena
formats-name-simul = Simultáneas
formats-about-arena = Durante un tiempo fijo, quien queda libre vuelve a jugar contra alguien cercano en la clasificación.
formats-about-simul = Un simultaneador juega contra todos los demás a la vez.
formats-ranked-session = Con los mismos puntos, va delante quien tiene más victorias.
formats-prizes-by-section = Cada premio pertenece a un grupo, también los de categoría.
