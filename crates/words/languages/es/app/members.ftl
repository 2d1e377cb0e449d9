### Accounts, profiles, leaderboards and the admins' page.

members-password-changed = Tu contraseña ha cambiado y se ha cerrado la sesión en tus otros dispositivos.
members-your-account = Tu cuenta
members-password = Contraseña
members-present-password = Contraseña actual
members-new-password = Nueva contraseña
members-change-password = Cambiar la contraseña
members-your-data = Tus datos
members-data-kept = El club guarda tu nombre, tus puntuaciones y tus partidas, con lo que escribiste en ellas.
members-download-all = Descargarlo todo
members-download-games = Partidas en PGN
members-delete = Eliminar la cuenta…
members-signed-out = No has iniciado sesión.
members-deleted = Tu cuenta se ha eliminado.
members-delete-question = ¿Eliminar tu cuenta?
members-delete-profile = Tu perfil y tus puntuaciones desaparecen, y abandonas tus partidas en curso.
members-delete-games = Tus rivales conservan las jugadas de tus partidas, sin tu nombre ni tus mensajes.
members-delete-events = Los torneos conservan el nombre con el que te inscribiste.
members-delete-final = Esto no se puede deshacer.
members-your-password = Tu contraseña
members-keep = Conservarla
members-delete-for-good = Eliminar para siempre
members-password-hint = Al menos 8 caracteres. Unas cuantas palabras sin relación forman una buena.
members-show-password = Mostrar lo escrito

members-no-cookie = Este navegador no guardó la cookie del club. Permite las cookies e inicia sesión.
members-welcome = Te damos la bienvenida, { $name }.
members-welcome-back = Hola de nuevo, { $name }.
members-welcome-with-games =
    { $count ->
        [one] Te damos la bienvenida, { $name }. Has traído { $count } partida.
       *[other] Te damos la bienvenida, { $name }. Has traído { $count } partidas.
    }
members-have-account = ¿Ya tienes cuenta? <link>Inicia sesión</link>
members-new-here = ¿Es tu primera vez? <link>Crea una cuenta</link>
members-closed = El registro está cerrado
members-closed-text = Un administrador de este club puede crearte una cuenta.
members-closed-note = El registro está cerrado. Un administrador de este club puede crearte una cuenta.
members-sign-up = Crear una cuenta
members-sign-up-lead = Tendrás puntuaciones y tus partidas en todos tus dispositivos. No hace falta correo electrónico.
members-name = Nombre
members-name-hint = Todo el mundo lo ve.
members-bring-games = Traer mis partidas
members-bring-games-hint = Las jugadas hasta ahora en este navegador.
members-create = Crear la cuenta
members-forgot = ¿Olvidaste tu contraseña? Tu entrenador o un administrador puede darte una nueva.

members-provisional = Puntuaciones provisionales
members-ranking = Clasificación
members-place = Puesto
members-rating = Puntuación
members-games = Partidas
members-unranked = Aún sin clasificar
members-unranked-text = Una puntuación pierde su signo de interrogación, y obtiene un puesto, tras una docena de partidas más o menos.
members-no-leader = El primer puesto está libre
members-no-leader-text = Nadie ha jugado aún una partida puntuada de este tipo.
members-admin = Admin.
members-banned = Cuenta suspendida
members-find = Buscar un miembro
members-no-name-fits = Ningún nombre coincide.
members-nobody = Nadie tiene cuenta todavía.
members-leaderboards-lead = Cada juego tiene su propia puntuación.
members-all = Miembros
members-since = Miembro desde el { $day }
members-ratings = Puntuaciones
members-record =
    { $count ->
        [one] { $count } partida puntuada. Victorias: { $won }; tablas: { $drawn }; derrotas: { $lost }.
       *[other] { $count } partidas puntuadas. Victorias: { $won }; tablas: { $drawn }; derrotas: { $lost }.
    }
members-question-mark = El signo de interrogación desaparece con más partidas.
members-leaderboard = Clasificación
members-no-rating = Aún sin puntuación.
members-get-rating = Juega una partida puntuada en <link>la sala de espera</link> o con un amigo.
members-no-games = No hay partidas que mostrar
members-no-games-text = Las partidas puntuadas y las de la sala de espera son públicas.
members-others-see = Los demás solo ven tus partidas puntuadas y las de la sala de espera.
members-graph = La puntuación pasó de { $first } a { $last }. Su mínimo fue { $least } y su máximo, { $most }.
members-graph-after =
    { $count ->
        [one] tras { $count } partida, { $day }
       *[other] tras { $count } partidas, { $day }
    }
members-graph-start = al principio

members-reset-question = ¿Dar a { $name } una contraseña nueva?
members-reset-text = La actual dejará de funcionar y se cerrará la sesión en sus dispositivos.
members-reset = Restablecerla
members-ban-question = ¿Suspender a { $name }?
members-ban-text = Se cerrará su sesión, perderá sus partidas públicas en curso y saldrá de las clasificaciones hasta que levantes la suspensión.
members-ban-yes = Suspender la cuenta
members-add = Añadir un miembro
members-their-name = Su nombre
members-make-account = Crear la cuenta
members-lift-ban = Readmitir
members-ban = Suspender
members-password-of = La contraseña de { $name }
members-shown-once = Solo se muestra ahora. Entrégasela y pídele que la cambie en Cuenta.
members-for-admins = Esta página es para administradores
members-for-admins-text = El anfitrión se hace administrador en la página que aparece al abrir chesshall. En un servidor, la orden es «chesshall member admin NOMBRE».
members-anyone = Cualquiera
members-admins = Admins.
members-saved = Guardado
members-policy = Quién puede hacer qué
members-open-registration = Registro abierto
members-open-registration-hint = Mientras esté cerrado, solo un administrador puede añadir miembros.
members-start-games = Empezar partidas
members-start-games-hint = Cualquiera puede seguir mirando, unirse con un enlace de invitación y jugar en un torneo.
members-create-events = Crear torneos
members-forgot-host = Si el club está en tu computadora, vuelve a abrir chesshall.
members-coach = Quién puede entrenar a una clase
members-coach-hint = Quien entrena crea cuentas para sus alumnos, también con el registro cerrado.
members-chat = Los jugadores pueden chatear con sus rivales
members-challenge = Desafiar
members-block = Bloquear
members-unblock = Desbloquear
members-blocked = Miembros bloqueados
members-letters = Correos
members-letters-text = En las partidas por correspondencia, recibe un correo cuando te toque y cuando te quede poco tiempo. Nadie más ve la dirección.
members-letters-address = Dirección de correo
members-letters-save = Recibir correos
members-letters-unconfirmed = Abre el enlace del correo enviado a { $address }.
members-letters-confirmed = Los correos se envían a { $address }.
members-letters-stop = Quitar la dirección
members-letters-question = ¿Quieres recibir un correo cuando te toque jugar? Si no, cierra esta página.
members-letters-thanks = Tu dirección está confirmada.
