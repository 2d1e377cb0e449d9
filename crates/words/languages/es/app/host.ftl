### The host's page.

hosting-locked = Esta página es del anfitrión
hosting-locked-text = Vuelve a abrir chesshall en la computadora que guarda el club, o inicia sesión como administrador.
hosting-title = Tu club está en marcha
hosting-lead = Esta es la página del anfitrión. Al volver a abrir chesshall siempre llegas aquí.
hosting-go-to-hall = Ir al club
hosting-silent = El club no responde. Si se ha detenido, vuelve a abrir chesshall.
hosting-by-settings = Este club funciona como servidor. Su red, su correo y sus copias de seguridad siguen su configuración.

hosting-welcome = Te damos la bienvenida
hosting-welcome-text = Pon nombre a tu club y elige una contraseña. Así serás su administrador, en cualquier dispositivo.
hosting-club-name = Nombre del club
hosting-own-password = Una contraseña tuya
hosting-begin = Crear el club
hosting-is-admin = Has iniciado sesión como administrador.
hosting-club = El nombre del club y sus miembros
hosting-saved = Guardado.
hosting-members = Miembros y permisos
hosting-forgot = ¿Olvidaste tu contraseña?
hosting-sign-in = Entrar con esta contraseña

hosting-room = La sala
hosting-is-open = Abierta
hosting-is-closed = Cerrada
hosting-closed-text = Solo esta computadora puede entrar en el club. Ábrelo y los teléfonos del mismo wifi entrarán con un código QR.
hosting-open = Abrir a la sala
hosting-move = Cambiar a esta red
hosting-firewall-asks = Si la computadora pregunta si chesshall puede usar la red, permítelo, también en redes públicas.
hosting-close = Cerrar el acceso
hosting-close-question = ¿Cerrar el club a la sala?
hosting-close-text = Todos los teléfonos pierden la conexión, y los relojes de sus partidas siguen corriendo. Solo esta computadora puede volver a abrirlo.
hosting-network = Red
hosting-network-wifi = Wifi ({ $name }, { $address })
hosting-network-other = { $name } ({ $address })
hosting-network-virtual = Probablemente no es la de la sala: { $name } ({ $address })
hosting-network-away = Esta computadora ha salido de la red { $network }. La sala se abrirá sola cuando vuelva, o puedes elegir otra.
hosting-no-network = Esta computadora no está en ninguna red. Conéctala al wifi de la sala o al punto de acceso de un teléfono. No hace falta internet.
hosting-scan = Los teléfonos escanean el código o escriben la dirección. Deben estar en la misma red que esta computadora: { $network }.
hosting-waiting = Esperando el primer teléfono…
hosting-arrived = { $count ->
    [one] Ha entrado { $count } dispositivo
   *[other] Han entrado { $count } dispositivos
}
hosting-trouble = ¿Un teléfono no puede entrar?
hosting-help-wifi = <b>El mismo wifi.</b> Comprueba que el teléfono esté en él, y no en datos móviles, una red de invitados o una VPN. Si dice que el wifi no tiene internet, elige seguir conectado.
hosting-help-windows = <b>El firewall de Windows.</b> En el menú Inicio, busca «Permitir una aplicación a través de Firewall de Windows». Pulsa «Cambiar la configuración» y marca las dos casillas de chesshall. En una computadora de la escuela quizá deba hacerlo su técnico.
hosting-help-mac = <b>El firewall de un Mac.</b> En Ajustes del Sistema, abre Red, Firewall, Opciones, y permite las conexiones entrantes de chesshall.
hosting-help-linux = <b>Un firewall en Linux.</b> Permite el puerto TCP cuyo número está al final de la dirección de arriba.
hosting-help-hotspot = <b>El wifi de una escuela suele aislar los dispositivos.</b> Activa el punto de acceso de un teléfono o enchufa cualquier router wifi. Conecta a él esta computadora y los teléfonos, y elige aquí esa red.
hosting-help-network = <b>Otra red.</b> Si esta computadora está en varias, pruébalas una por una.

hosting-kept = Dónde se guarda todo
hosting-kept-text = Las partidas, los torneos y los miembros están en este archivo. Un chesshall más reciente los encontrará ahí.
hosting-show-folder = Mostrar la carpeta
hosting-stop = Apagar chesshall
hosting-stop-question = ¿Apagar chesshall?
hosting-stop-text = Todo está guardado. Las partidas y sus relojes esperarán hasta que se vuelva a abrir chesshall.
hosting-stopped = El club se ha detenido
hosting-stopped-text = Puedes cerrar esta página. Para continuar, vuelve a abrir chesshall.

hosting-backups = Copias de seguridad
hosting-backups-text = El club guarda copias en esta computadora por sí solo. Haz también una en otro sitio, por si se pierde la computadora.
hosting-backed-up = La última: { $time }.
hosting-backup-fails = Las copias automáticas del club están fallando: { $why }
hosting-to-file = Descargar una copia
hosting-to-drive = Copiar a { $drive }
hosting-no-drive = Conecta una memoria USB y aparecerá aquí.
hosting-written = Guardada y comprobada: { $file }
hosting-restore-open = Restaurar…
hosting-restore-title = Restaurar una copia
hosting-choose-file = Elegir el archivo de una copia
hosting-own-copies = O una de las copias del propio club
hosting-occasion-interim = tras un cambio
hosting-occasion-round = tras una ronda
hosting-occasion-upgrade = antes de un chesshall más reciente
hosting-occasion-restore = antes de restaurar
hosting-holds = Contiene { $events ->
        [one] { $events } torneo
       *[other] { $events } torneos
    } con sus resultados, { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } en pantalla y { $members ->
        [one] { $members } cuenta
       *[other] { $members } cuentas
    }.
hosting-last-change = Su último cambio: { $time }.
hosting-restore-text = Todo el club vuelve a esta copia, y se deshace lo hecho desde entonces. El club tal como está ahora se guarda como copia, así que puedes volver atrás.
hosting-restore = Restaurar
hosting-restoring = Restaurando…
hosting-restoring-text = El club se detiene un momento y vuelve a iniciarse solo.
hosting-restored = La copia está restaurada. Si una mesa no se abre, crea abajo un enlace nuevo para su organizador.
hosting-not-restored = La copia no se restauró y el club sigue como estaba: { $why }

hosting-mail = Correo a los jugadores
hosting-mail-from = Correo a los jugadores, desde { $address }
hosting-mail-text = Con una cuenta de correo, el club puede enviar a los jugadores de un torneo sus tableros. También funciona sin ella. La ayuda de tu proveedor indica el servidor y el puerto, en «SMTP».
hosting-mail-address = Dirección de la cuenta
hosting-mail-server = Servidor de correo saliente
hosting-mail-port = Puerto
hosting-mail-user = Usuario
hosting-mail-user-hint = Suele ser la misma dirección. Déjalo vacío si el servidor no lo pide.
hosting-mail-password = Contraseña de la cuenta
hosting-mail-password-kept = Déjala vacía para conservar la guardada.
hosting-mail-test = Guardar y enviar una prueba
hosting-mail-sending = Probando…
hosting-mail-sent = Se ha enviado una prueba a { $address }.
hosting-mail-remove = No enviar más correo

hosting-link = Un organizador ha perdido su enlace
hosting-link-no-events = Este club aún no tiene torneos.
hosting-link-replace = Nuevo enlace
hosting-link-question = ¿Un nuevo enlace de organizador para { $name }?
hosting-link-warning = El anterior deja de funcionar de inmediato.
hosting-link-open = Abrir aquí la mesa
hosting-no-own-copies = La última copia es el club tal como está. Las anteriores aparecerán aquí cuando se cierre una ronda.
hosting-restore-accounts = Las cuentas, las contraseñas y los enlaces de los organizadores también serán los de la copia.
