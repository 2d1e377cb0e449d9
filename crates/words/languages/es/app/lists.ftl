### Lists of games: the lobby, one's own games, and the search.

lists-kind = Juego
lists-all-kinds = Todos los juegos
lists-result = Resultado
lists-in-progress = En curso
lists-colour = Color
lists-mode = Modo
lists-search = Buscar
lists-download = Descargar estas partidas en PGN
lists-opponent = Rival
lists-any = Cualquiera
lists-from = Desde
lists-to = Hasta
lists-none-fits = Ninguna partida coincide
lists-clear = Borrar la búsqueda

lists-changed-position = Posición modificada
lists-you-play = Juegas con { $side }
lists-anonymous = Anónimo
lists-guest = invitado
lists-yours = Tuyo
lists-take-up = Jugar
lists-lobby-lead = Juega con quien esté aquí, o mira cómo juegan.
lists-post-challenge = Publicar un desafío
lists-challenges = Desafíos abiertos
lists-nobody-waits = No hay nadie esperando
lists-nobody-waits-text = Publica un desafío y date una vuelta mientras esperas.
lists-invite = Invitar a un amigo
lists-being-played = En juego
lists-nothing-to-watch = Ahora no hay nada que mirar
lists-nothing-to-watch-text = Aquí aparecen las partidas puntuadas y las de la sala de espera. Las demás son privadas.

lists-members-lead = Tus partidas, de todos tus dispositivos.
lists-guests-lead = Las partidas que has jugado en este navegador.
lists-adopted =
    { $count ->
        [one] { $count } partida añadida a tu cuenta
       *[other] { $count } partidas añadidas a tu cuenta
    }
lists-not-adopted = Estas partidas pertenecen a otra cuenta.
lists-no-games = Aún no hay partidas
lists-no-games-text = Todas las partidas que juegues se guardan y aparecen aquí.
lists-play = Jugar una partida
lists-unowned =
    { $count ->
        [one] Este navegador tiene { $count } partida que no está en tu cuenta.
       *[other] Este navegador tiene { $count } partidas que no están en tu cuenta.
    }
lists-adopt = Añadir a mi cuenta
lists-sign-up = <link>Crea una cuenta</link> para tenerlas en todos tus dispositivos.
lists-invitations = Invitaciones
lists-waiting = En espera
lists-only-here = Solo en este navegador
lists-all-games = Todas las partidas
lists-finished = Terminadas
lists-newer = Más recientes
lists-older = Más antiguas
lists-your-turn = Tu turno
