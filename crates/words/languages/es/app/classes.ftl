### Classes and homework.

classes-tasks =
    { $count ->
        [one] { $count } tarea
       *[other] { $count } tareas
    }
classes-maze-task =
    { $count ->
        [one] Cruza el laberinto en un turno.
       *[other] Cruza el laberinto en { $count } turnos.
    }
classes-lead = Quien entrena crea los accesos de sus alumnos, ve sus partidas y pone deberes.
classes-coach = Entrena: { $name }
classes-new = Nombre de una clase nueva
classes-none = No estás en ninguna clase. Pide el enlace a tu entrenador. Para entrenar a una, habla con un administrador.
classes-sign-in = Inicia sesión para ver tus clases. El nombre y la contraseña de cada alumno están en su tarjeta.
classes-i-am = Soy { $name }
classes-type-it = Escribir un nombre y una contraseña
classes-finished = Han terminado: { $finished } de { $count }
classes-done = Hecho
classes-to-do = Por hacer
classes-no-homework = Aún no hay deberes.
classes-presented = Tu entrenador está mostrando «{ $title }».
classes-follow = Seguir
classes-homework = Deberes
classes-what-coach-sees = Lo que ve tu entrenador
classes-coach-sees = { $name } ve las partidas que juegas mientras estás en esta clase, pero no su chat, y cómo te han ido los deberes. Los demás alumnos y los administradores solo ven tus partidas públicas, como las puntuadas.
classes-coach-renews = Tu entrenador creó tu cuenta, y puede darle una contraseña nueva.
classes-chat-is-off = El chat está desactivado para esta clase.
classes-leave = Salir de esta clase
classes-join = Entrar en esta clase
classes-tab-pupils = Alumnos
classes-tab-homework = Deberes
classes-tab-games = Partidas
classes-tab-settings = Ajustes
classes-delete = Eliminar esta clase
classes-delete-text = Sus deberes también se borran. Los alumnos conservan sus cuentas y partidas.
classes-chat = Los alumnos pueden chatear con sus rivales
classes-set-homework = Poner deberes
classes-renew = Tarjeta nueva
classes-renew-named = Tarjeta nueva para { $name }
classes-renew-all = Tarjetas nuevas para todos
classes-renew-question = ¿Crear una contraseña nueva?
classes-renew-text = La tarjeta anterior deja de valer, y se cierra la sesión en sus dispositivos.
classes-remove = Sacar
classes-remove-named = Sacar a { $name } de la clase
classes-remove-text = Su cuenta se mantiene, y dejas de ver sus partidas.
classes-names = Alumnos nuevos, uno por línea
classes-names-hint = Todo el club puede ver estos nombres, así que usa nombres de pila o apodos.
classes-make-sign-ins = Crear sus accesos
classes-have-accounts = Algunos ya tienen cuenta
classes-join-text = Inician sesión, abren este enlace y pulsan «Entrar en esta clase».
classes-cards = Tarjetas de acceso
classes-cards-once = Imprímelas ahora. Las contraseñas no se vuelven a mostrar.
classes-card-text = Escanea el código, o entra con este nombre y contraseña. { $name } ve tus partidas y tus deberes.
classes-print = Imprimir
classes-pupil = Alumno
classes-everybody = Todos
classes-no-games = Aquí aparecen las partidas que juegan tus alumnos con la sesión iniciada.
classes-maze-named = Laberinto, { $difficulty }
classes-puzzle = Problema
classes-homework-of = Deberes, { $day }
classes-add = Añadir
classes-mazes = Laberintos
classes-drop-task = Quitar la tarea { $number }
classes-set-it = Poner estos deberes
classes-from = De
classes-from-any = Todos los problemas
classes-from-month = Las partidas de este mes
classes-from-club = Todas las partidas del club
classes-no-club-puzzles = No hay más. El club busca problemas en las partidas de la sala, las puntuadas y los torneos en línea, un minuto o así después de que acaben.
classes-add-puzzles = Añadir tres problemas
classes-add-maze = Añadir un laberinto
classes-tried = Sin terminar
classes-untried = Sin intentar
classes-share = Su enlace
classes-sheet = Hoja para imprimir
classes-legend = Tres estrellas: resuelto a la primera, o con las jugadas mínimas. Menos: con más jugadas, tras un fallo o con ayuda.
classes-sign-in-to-count = Inicia sesión primero, o tu entrenador no verá lo que resuelvas.
classes-coach-sees-this = Tu entrenador ve cómo te va en estas tareas, y nadie más.
classes-join-to-count = Entra en la clase para que su entrenador vea lo que resuelves.
classes-no-answer = Una partida: juégala con un compañero.
classes-name-line = Nombre:
classes-answers = Soluciones
classes-answers-text = Un problema tiene una sola respuesta, o cualquier mate. Un ejercicio o un laberinto puede tener otras igual de cortas.
classes-no-more-puzzles = No hay más problemas que encajen.
