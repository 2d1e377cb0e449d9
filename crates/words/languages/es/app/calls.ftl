### Calls to a board, which are heard on every page.

calls-go = Ir a la partida
calls-not-now = Ahora no
calls-you-play = Ronda { $round }: juegas con { $side } contra { $opponent }.
calls-plays = Ronda { $round }: { $name } juega con { $side } contra { $opponent }.
calls-you-play-at = Ronda { $round }: juegas con { $side } contra { $opponent } ({ $time }). La partida se abrirá sola.
calls-plays-at = Ronda { $round }: { $name } juega con { $side } contra { $opponent } ({ $time }).
calls-next-game = Tu próxima partida se abrirá sola, estés donde estés en el club.
calls-opponent = Tu rival
calls-challenge-waits = <link>Tu desafío</link> está en la sala de espera.
calls-withdraw = Retirar
calls-choose-armies = { $opponent } te espera para elegir los ejércitos.
calls-at-board = { $opponent } ya está ante el tablero.
calls-rematch-begun = Tu revancha ha comenzado.
calls-rematch-offered = Tu rival te ofrece la revancha.
calls-own-page = Mi página
calls-desk-needs-link = La mesa de organización se abre con el enlace del organizador, de un árbitro o de un ayudante. Si se ha perdido, la página del anfitrión crea uno nuevo.
calls-desk-players-link = Este enlace es de un jugador y no abre la mesa de organización.
calls-challenges-you = { $name } te desafía: { $game }
calls-see-challenge = Ver el desafío
calls-declined = { $name } ha rechazado tu desafío.
calls-block-question = ¿Bloquear a { $name }?
calls-block-text = Ninguno de los dos podrá desafiar al otro. No recibe ningún aviso, y puedes deshacerlo en tu cuenta.
calls-session-you-play = Juegas con { $side } contra { $opponent }.
calls-session-plays = { $name } juega con { $side } contra { $opponent }.
