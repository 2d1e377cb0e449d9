tonight-live = En juego ahora: { $white } – { $black }
tonight-here =
    { $count ->
        [one] Hay { $count } miembro aquí
       *[other] Hay { $count } miembros aquí
    }
tonight-only-you = Ahora no hay ningún otro miembro aquí.
tonight-tap-name = Toca un nombre para desafiar.
tonight-challenge = Desafiar a { $name }
tonight-sign-in = Inicia sesión para ver quiénes
tonight-waiting =
    { $count ->
        [one] { $count } jugador espera una partida de ajedrez
       *[other] { $count } jugadores esperan una partida de ajedrez
    }
tonight-round = Se juega la ronda { $round }
tonight-after-round = Tras la ronda { $round }
tonight-session = En curso: únete
