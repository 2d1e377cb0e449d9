### What the hall tells its host: refusals on the host's page, and the program's own window.

host-browser-only = Solo puede hacerlo el navegador que chesshall abrió en su propia computadora. Vuelve a abrir chesshall allí.
host-or-admin-only = Esto es para el anfitrión del club o para un administrador.
host-run-by-settings = Este club se inició con `chesshall serve` y se rige por su configuración.
host-name-of-member = { $name } ya es miembro. Escribe la contraseña de esa cuenta o elige otro nombre.
host-not-stored = Esto vale hasta que el club se detenga, pero no se pudo guardar: { $cause }
host-no-file-manager = Esta computadora no pudo mostrar la carpeta.
host-room-closed = Solo esta computadora puede entrar en el club. Para que entren otros, pulsa «Abrir a la sala» en la página del anfitrión.
host-network-gone = Esta computadora ya no está en esa red.
host-not-opened = No se pudo abrir el club en esa red: { $cause }
host-drive-gone = Esa unidad no está. Vuelve a conectarla.
host-no-room = No se pudo copiar el archivo al disco del club: { $cause }
host-no-backup = Este archivo no es una copia de seguridad que el club pueda usar: { $cause }
host-backup-gone = Esa copia de seguridad ya no está disponible. Vuelve a elegirla.

host-mail-server-unusable = El nombre del servidor de correo es como smtp.example.org, sin nada delante ni detrás.
host-mail-address-unusable = «{ $address }» no es una dirección de correo como club@example.org.
host-mail-password-needed = Escribe la contraseña de la cuenta.
host-mail-no-account = No se ha configurado ninguna cuenta de correo.
host-mail-unreachable = No se puede conectar con el servidor de correo. Comprueba su nombre y su puerto, y que esta computadora tenga internet. ({ $cause })
host-mail-login-refused = El servidor de correo rechazó el usuario o la contraseña. Muchos proveedores piden aquí una «contraseña de aplicación», que se crea en los ajustes de seguridad de la cuenta. ({ $cause })
host-mail-letter-refused = El servidor de correo rechazó el mensaje. Comprueba que el remitente sea la dirección de la propia cuenta. ({ $cause })
host-mail-test-subject = Una prueba de chesshall
host-mail-test-text = Tu club puede enviar correo. Los jugadores que den una dirección ya pueden recibir sus tableros.

host-window =
    El club está abierto en tu navegador. Si no lo ves, ve a
    { $link }

    Todo se guarda en { $file }
    Deja esta ventana abierta mientras se juega. Al cerrarla, el club se detiene.
host-no-browser = chesshall no pudo abrir un navegador. Abre uno y ve a { $link }

host-start-no-port = El club no se inició porque esta computadora no le dejó usar la red: { $cause }
host-start-engine = El club no se inició porque no se puede usar el motor de análisis de sus ajustes: { $cause }
host-start-newer = Este club se abrió por última vez con un chesshall más reciente, y este, más antiguo, no puede leerlo. No se cambió nada. Abre el más reciente o vuelve a descargarlo. El club está en { $file }
host-start-in-use = El club ya está en marcha, pero no responde. Cierra su ventana o reinicia la computadora, y vuelve a abrir chesshall.
host-start-unusable = El club no se inició porque no puede usar { $file }: { $cause }
host-start-damaged = El club no se inició porque no puede usar { $file }: { $cause }. Para usar una copia de seguridad tuya, mueve ese archivo a otro sitio, vuelve a abrir chesshall y restaura la copia en la página del anfitrión.
host-start-lost = El club no se inició porque falta su archivo { $file }. Para empezar un club vacío, mueve la carpeta { $folder } a otro sitio y vuelve a abrir chesshall.
host-start-offer = El club tiene una copia de seguridad propia, con cambios hasta el { $time }, que contiene { $events ->
    [one] { $events } torneo
   *[other] { $events } torneos
}, { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
} y { $members ->
    [one] { $members } miembro
   *[other] { $members } miembros
}.
host-start-not-restored = No se restauró la copia de seguridad: { $cause }
host-start-restore = Continuar desde esa copia
host-start-close = Cerrar
host-start-keys = Pulsa Intro para cerrar esta ventana.
host-start-keys-offer = Para continuar desde esa copia, escribe 1 y pulsa Intro. Para cerrar esta ventana, pulsa solo Intro.
host-not-a-backup = Este archivo no es una copia de seguridad de un club, o está dañado. El nombre de una copia termina en «.db».
