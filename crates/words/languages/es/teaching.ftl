### Lessons, puzzles, what a review says, studies and classes.

tactic-mate = { $moves ->
    [1] es jaque mate
   *[other] fuerza el mate en { $moves }
}
tactic-win = { $moves ->
    [1] gana en el acto
   *[other] gana por fuerza en { $moves } jugadas
}
lesson-task-stars = { $count ->
    [1] Lleva { $piece_the } hasta la estrella.
   *[other] Recoge las estrellas con { $piece_the }, en las menos jugadas posibles.
}
tactic-hanging = captura { $piece_the } sin defensa
tactic-cheap = captura { $piece_the } con { $hunter_a }, que vale menos
tactic-fork = ataca a la vez { $first_the } y { $second_the }
tactic-skewer = ataca { $front_the } y gana { $piece_the } que hay detrás
tactic-discovery = descubre un ataque y gana { $piece_the }
tactic-discovered-check = da jaque a la descubierta y gana { $piece_the }
tactic-pin = gana { $piece_the } por la clavada sobre { $behind_the }
tactic-material = gana material en la línea del motor: { $won }
tactic-trade = gana material en la línea del motor: { $won } por { $given }
lesson-title-capture = Capturar
lesson-title-defend = Defender
lesson-title-check = Dar jaque
lesson-title-escape = Salir del jaque
lesson-title-mate = Jaque mate
lesson-title-arrive = Llegar a la meta
lesson-title-special = Jugadas especiales
lesson-title-pawns = La carrera de peones
lesson-title-finish = Rematar la partida
lesson-task-captures = Captura todas las piezas enemigas con { $piece_the }. No se moverán.
lesson-task-save = Una de tus piezas está en peligro. Haz una jugada tras la que no pierdas nada.
lesson-task-check = Ataca la pieza real enemiga. Eso es jaque.
lesson-task-flee = Estás en jaque. Apártate a una casilla segura.
lesson-task-take-checker = Estás en jaque. Captura al atacante.
lesson-task-block = Estás en jaque. Páralo moviendo otra pieza, sin capturar.
lesson-task-mate = Da un jaque que no tenga salida. Eso es jaque mate, y gana la partida.
lesson-task-arrive = Gana en una jugada llegando a la meta del lado enemigo.
lesson-task-double-step = Desde su fila inicial esta pieza puede avanzar dos casillas. Pruébalo.
lesson-task-promote = Cerca del borde contrario, una pieza puede volverse más fuerte. Promociónala.
lesson-task-castle = Enroca: mueve el rey hacia su pareja de la esquina, que saltará por encima.
lesson-task-en-passant = El enemigo acaba de avanzar dos casillas. Captúralo al paso, en la casilla que se saltó.
lesson-task-drop = Lo que capturas va a tu mano. Pon esa pieza en el tablero dando jaque.
lesson-task-lake-jump = Este animal puede saltar sobre el agua. Pruébalo.
lesson-task-trap = En una de tus trampas, hasta un enemigo más fuerte está indefenso. Captúralo.
lesson-task-pawns = Juega contra el bot. Gana quien lleve antes un peón a la última fila, y pierde quien no pueda mover.
lesson-task-mate-with = Da mate al bot. Tienes: { $pieces }.
lesson-task-win-with = Gana al bot. Tienes: { $pieces }.
lesson-move-not-offered = Esa jugada no se puede hacer en este ejercicio.
lesson-too-long = Han sido demasiadas jugadas.
lesson-dead-end = Desde ahí la pieza no puede alcanzar lo que queda.
lesson-into-check = Así quedarías en jaque.
lesson-piece-lost = Ahora te capturan { $piece_the }.
lesson-only-check = Es jaque, pero tiene salida.
lesson-no-check = Eso no es jaque.
lesson-other-escape = Así también sales del jaque, pero de otra manera.
lesson-other-move = Esa es una jugada normal.
lesson-game-lost = Ha ganado el bot.
lesson-game-drawn = Son tablas.
lesson-stalemate = El bot no puede mover y no está en jaque. Es ahogado: tablas.
puzzle-row-fault = Línea { $line }: { $why }
puzzle-row-incomplete = un problema necesita un FEN, un número par de jugadas y una puntuación, como en el archivo de lichess
lesson-unknown = Este ejército no tiene esa lección.
lesson-maze-unsolved = Esos turnos no resuelven el laberinto.
lesson-hint-only-with-bot = Solo hay pistas en las partidas contra el bot, sin cartas.
lesson-hint-in-turn = Pide la pista cuando te toque mover.
puzzle-unknown = Ese problema no existe en este club.
puzzle-file-packed = Este archivo sigue comprimido. Descomprime el .zst y elige el .csv que contiene.
puzzle-file-empty = Este archivo no tiene problemas.
puzzle-file-long = El resto se ha omitido: un club admite { $file } problemas por archivo, y { $hall } en total.
studies-no-chapter = Ese capítulo se ha eliminado.
studies-changed-meanwhile = Otra persona acaba de añadir algo a esas jugadas, así que no se han borrado.
studies-chapter-too-large = Un capítulo admite { $moves } jugadas, { $depth } variantes anidadas y { $characters } caracteres por comentario.
studies-too-many-chapters = Un estudio admite { $most } capítulos.
studies-too-many-edits = Una orden admite { $most } cambios.
studies-too-many-editors = Un estudio admite { $most } editores.
studies-too-many = Un socio puede tener { $most } estudios.
studies-editors-only = Solo los editores de este estudio pueden cambiarlo.
studies-owner-only = Solo quien creó este estudio puede hacerlo.
studies-bad-id = Un identificador tiene de 1 a 64 letras, cifras y guiones.
class-title-length = Ponle un nombre de hasta { $most } caracteres.
class-chat-off = El chat está desactivado en esta partida.
class-unknown = Esa clase no existe en este club.
class-no-homework = Esos deberes no existen en este club.
class-coach-only = Solo quien entrena a esta clase puede hacerlo.
class-admins-coach = En este club solo pueden entrenar los administradores.
class-join-oneself = Un socio entra en una clase con su propio nombre, y no si la entrena.
class-too-many = Cada entrenador puede tener { $most } clases.
class-full = Una clase admite { $most } alumnos.
class-has-pupil = { $name } ya está en esta clase.
class-homework-limits = Unos deberes tienen de 1 a { $tasks } tareas, y una clase admite { $sheets }.
class-lesson-title = { $army }: { $lesson }
class-demo-name = Infantiles del martes
class-demo-homework = Caballos y ataques dobles
class-demo-study = Celadas de apertura
class-demo-chapter = El mate del pastor
class-demo-threat = Dos piezas apuntan a f7, y solo la defiende el rey.
class-demo-defence = El peón tapa a la dama y la ataca.

## The explorer

explorer-no-such-file = Ese archivo ya no está en el explorador.
explorer-full = El explorador admite como máximo { $games } partidas en { $files } archivos. Quita antes un archivo.
explorer-file-long = El resto quedó fuera: el explorador admite en total { $games } partidas de archivos.
explorer-file-empty = No se pudo sacar nada de este archivo: { $why }
explorer-none-finished = no tiene ninguna partida con jugadas y resultado.
