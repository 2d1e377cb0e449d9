### An invitation or a challenge, until it becomes a game.

meeting-has-army = { $name } lleva <b>{ $army }</b>.
meeting-has-own-army = { $name } lleva <b>{ $army }</b>, diseño de un jugador.
meeting-accepted = Ha aceptado
meeting-choosing = Eligiendo
meeting-look-over-rated = Revisa el tablero y sus reglas. Tras cualquier cambio de ejército, ambos deben aceptar de nuevo.
meeting-look-over = Revisa el tablero y sus reglas. Para igualar la partida, cualquiera de los dos puede cambiar los relojes o quitar piezas. Tras cualquier cambio, ambos deben aceptar de nuevo.
meeting-change-clocks = Cambiar los relojes
meeting-waiting-for = Esperando a { $name }…
meeting-waiting-for-opponent = Esperando a tu rival…
meeting-accept = Aceptar este enfrentamiento
meeting-propose = Proponer
meeting-rated-for-members = Las partidas puntuadas se juegan entre miembros.
meeting-lobby-for-members = La sala de espera de este club es para sus miembros.
meeting-play-as = Juegas como <b>{ $name }</b>.
meeting-join-and-pick = Unirse y elegir un ejército
meeting-join = Unirse a la partida
meeting-link-cut-short = Este enlace está incompleto: le falta lo que sigue al signo #. Pide a tu amigo el enlace entero.

meeting-choose-armies = Elijan sus ejércitos
meeting-in-lobby = Tu desafío está en la sala de espera
meeting-wants-game = { $name } busca partida
meeting-a-guest = Un invitado
meeting-invite-friend = Invita a tu amigo
meeting-invites-you = { $name } te invita
meeting-a-friend = Un amigo
meeting-call-off-question = ¿Retirar esta partida?
meeting-call-off = Retirarla
meeting-expired = Esta invitación ha caducado
meeting-called-off = Esta partida se ha retirado
meeting-back-to-lobby = Volver a la sala de espera
meeting-invite-again = Crear otra invitación
meeting-taken = Este asiento está ocupado
meeting-taken-in-lobby = Alguien se te adelantó.
meeting-used = Una invitación sirve una sola vez, y alguien ya usó esta.
meeting-watch = Mirar la partida
meeting-start-own = Crear la tuya
meeting-pieces-short =
    { $count ->
        [one] { $side }: { $count } pieza menos
       *[other] { $side }: { $count } piezas menos
    }
meeting-waiting-for-anyone = Esperando a un rival…
meeting-stays-listed = Seguirá en la lista mientras tengas el club abierto. Date una vuelta: te llamaremos al tablero.
meeting-share = Deja que tu amigo escanee el código o envíale el enlace. El asiento es para quien se una primero.
meeting-link = Enlace de invitación
meeting-waiting-for-friend = Esperando a tu amigo…
meeting-armies-may-change = Los dos ejércitos aún pueden cambiar. La partida empieza cuando ambos hayan aceptado.
meeting-challenged = Has desafiado a { $name }
meeting-challenges-you = { $name } te desafía
meeting-is-for = Este desafío es para { $name }
meeting-only-for = Solo { $name } puede responder.
meeting-will-be-told = { $name } lo ve en cualquier página de la sala. Mientras tanto puedes mirar otras cosas: te llamaremos al tablero.
meeting-decline = Rechazar
meeting-decline-and-block = Rechazar y bloquear
meeting-declined = Este desafío fue rechazado
meeting-quick = Una partida rápida
meeting-quick-terms = Ajedrez amistoso, { $clock }
meeting-seeking = Buscando rival…
meeting-bot-in = Si no viene nadie, el bot jugará contigo en { $seconds } s.
meeting-bot-now = Jugar ya con el bot
meeting-wait-on = Esperar a una persona
meeting-stop-seeking = Dejar de buscar
meeting-pick-clock = Elige un reloj.
