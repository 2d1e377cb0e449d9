### A live game: its refusals, its outcomes and the notices in its chat.

not-your-turn = { $instants ->
    [yes] Es el turno de { $side_the }, así que solo puedes jugar instantáneas.
   *[no] Es el turno de { $side_the }.
}
referee-out-of-date = La posición ha cambiado desde la última vez que la viste.
referee-overdue = Ya pasó el momento para eso.
referee-game-over = La partida ha terminado. { $outcome }
referee-not-started = La partida aún no ha empezado.
referee-paused = El árbitro ha pausado la partida.
referee-opponent-left = Tu rival ha dejado el club.
referee-line-too-long = Un mensaje puede tener como máximo { $most } caracteres.
referee-line-empty = El mensaje está vacío.
referee-reason-needed = Una decisión arbitral necesita un motivo.
referee-time-out-of-range = El reloj necesita al menos un segundo en total, como máximo 14 días al empezar y como máximo un día de incremento o de demora. Ningún valor puede ser negativo.
referee-manual-press-unavailable = Para pulsar el reloj a mano hace falta una partida con reloj en una sola pantalla.
referee-no-clock = Esta partida no tiene reloj.
referee-adjustment-out-of-range = El tiempo se ajusta entre un segundo y un día cada vez.
referee-no-arbiter = Solo las partidas de torneo tienen árbitro.
referee-no-swap = Esas piezas no pueden cambiar de sitio ahora.
referee-game-too-long = Esta partida ha llegado a su duración máxima. Acuerda tablas o ríndete.
referee-no-abort-in-event = Una partida de torneo no se puede cancelar.
referee-too-late-to-abort = Una partida solo se puede cancelar hasta que ambos bandos hayan movido.
referee-press-is-automatic = En esta partida el reloj se pulsa al mover.
referee-clock-not-running = Tu reloj no está en marcha.
referee-move-before-press = Primero mueve y después pulsa el reloj.
referee-own-flag-fallen = Tu tiempo se ha agotado, así que no puedes reclamar nada.
referee-flag-not-fallen = La bandera de tu rival no ha caído.
referee-no-chat = Esta partida no tiene chat.
referee-too-many-requests = Ya has enviado todos los mensajes y ofertas que admite una partida.
referee-no-cards = Esta partida no tiene cartas.
referee-no-takeback-in-event = En una partida de torneo no se pueden deshacer jugadas.
referee-no-takeback-when-rated = En una partida puntuada no se pueden deshacer jugadas.
referee-no-takeback-with-cards = En el ajedrez con cartas no se pueden deshacer jugadas.
referee-no-takeback-after-flag = Una vez caída una bandera no se deshace ninguna jugada.
referee-nothing-to-take-back = No tienes ninguna jugada que deshacer.
referee-no-rematch-in-event = Una partida de torneo no tiene revancha.
referee-rematch-too-early = Podrás ofrecer la revancha cuando termine esta partida.
referee-rematch-begun = La revancha ya ha empezado.
referee-offer-just-declined = Acaban de rechazarlo. Vuelve a pedirlo después de una jugada.
referee-no-such-offer = Esa oferta no existe o ya no sigue en pie.
referee-offer-binding = En un torneo no se puede retirar una oferta.
referee-claim-refused = Se rechaza la reclamación: { $why }.

## Outcomes. Games store these codes.

referee-outcome-resigned = Ganan { $winner_the }: { $loser_the } abandonaron.
referee-outcome-resigned-drawn = Tablas: { $side_the } abandonaron, pero { $other_the } no podían dar mate.
referee-outcome-aborted = { CAPITAL($side_the) } cancelaron la partida, así que no tiene resultado.
referee-outcome-agreed = Los jugadores acordaron tablas.
referee-outcome-both-flags = Han caído las dos banderas, así que son tablas.
referee-outcome-ruled-win = El árbitro dio la victoria a { $winner_the }: { $why }
referee-outcome-ruled-draw = El árbitro declaró tablas: { $why }
referee-outcome-annulled = El árbitro terminó la partida sin resultado: { $why }
referee-outcome-forfeit = Ganan { $winner_the } por incomparecencia. { $why }
referee-outcome-double-forfeit = Ambos jugadores pierden por incomparecencia. { $why }

## The chat.

# In place of what a player wrote before deleting their account.
referee-chat-forgotten = (eliminado)
referee-chat-offers-draw = { CAPITAL($side_the) } ofrecen tablas.
referee-chat-offers-takeback = { CAPITAL($side_the) } piden deshacer una jugada.
referee-chat-offers-rematch = { CAPITAL($side_the) } ofrecen la revancha.
referee-chat-withdraws-draw = { CAPITAL($side_the) } retiran la oferta de tablas.
referee-chat-withdraws-takeback = { CAPITAL($side_the) } retiran la petición de deshacer una jugada.
referee-chat-withdraws-rematch = { CAPITAL($side_the) } retiran la oferta de revancha.
referee-chat-declines-draw = { CAPITAL($side_the) } rechazan las tablas.
referee-chat-declines-takeback = { CAPITAL($side_the) } no aceptan deshacer la jugada.
referee-chat-declines-rematch = { CAPITAL($side_the) } rechazan la revancha.
referee-chat-took-back = Se deshizo una jugada.
referee-chat-calls-arbiter = { CAPITAL($side_the) } llaman al árbitro.
referee-chat-paused = El árbitro pausa la partida: { $reason }
referee-chat-reinstated = El árbitro revoca su decisión.
referee-chat-rescheduled = El árbitro cambia la hora de inicio.
referee-chat-resumed = El árbitro reanuda la partida.
referee-chat-time-given = El árbitro añade { $seconds } s a { $side_the }: { $reason }
referee-chat-time-taken = El árbitro quita { $seconds } s a { $side_the }: { $reason }

## The arbiter's decisions as spectators read them, without the reason

referee-public-ruled-win = El árbitro dio la victoria a { $winner_the }.
referee-public-ruled-draw = El árbitro declaró tablas.
referee-public-annulled = El árbitro terminó la partida sin resultado.
referee-public-forfeit = Ganan { $winner_the } por incomparecencia.
referee-public-double-forfeit = Ambos jugadores pierden por incomparecencia.
referee-public-paused = El árbitro pausa la partida.
referee-public-time-given = El árbitro añade { $seconds } s a { $side_the }.
referee-public-time-taken = El árbitro quita { $seconds } s a { $side_the }.
referee-time-per-move-alone = Un tiempo por jugada no admite incremento, demora ni más periodos.
