### The lines of a tournament's log. Logs store these codes and their data, so neither may ever change.

## Parts of lines

# It is the $place of other lines.
event-log-board = Ronda { $round }, tablero { $board } ({ $names })
event-log-all-boards = Ronda { $round }, todos los tableros
event-log-desk = la mesa de organización
event-log-both-players = ambos jugadores
event-result-forfeit = { $score } por incomparecencia
event-result-none = sin resultado

## Set-up

event-log-configured = Se cambió la configuración.
event-log-renewed-arbiters = Se sustituyó el enlace de los árbitros.
event-log-renewed-assistants = Se sustituyó el enlace de los ayudantes.
event-log-renewed-player = Se sustituyó el enlace de { $name }.
event-log-announced = Aviso: { $text }
event-log-announcement-down = Se retiró el aviso.
event-log-undone = Deshecho: { $change }

## Entries

event-log-registered = { $name } se inscribió.
event-log-joined-waiting-list = { $name } entró en la lista de espera.
event-log-enrolled = { $count ->
    [one] Se añadió { $count } jugador
   *[other] Se añadieron { $count } jugadores
}{ $waiting ->
    [0] {""}
   *[other] {" "}({ $waiting } a la lista de espera)
}.
event-log-seated = { $count ->
    [1] { $name } salió
   *[other] { $count } jugadores salieron
} de la lista de espera.
event-log-checked-in = { $count ->
    [1] { $name } confirmó
   *[other] { $count } jugadores confirmaron
} su asistencia.
event-log-checked-out = Se anotó la ausencia de { $count ->
    [1] { $name }
   *[other] { $count } jugadores
}.
event-log-edited = { $name } tiene datos nuevos.
event-log-chose-army = { $name } eligió el ejército { $army }.
event-log-admitted = Se admitió a { $name }{ $through ->
    [0] {""}
   *[other] , sin aplicarle los cortes hasta la ronda { $through }
}.
event-log-withdrew = { $name } se retiró.
event-log-returned = { $name } se reincorporó.
event-log-returned-to-wait = { $name } se reincorporó, a la lista de espera.
event-log-bye = { $name } descansa en la ronda { $round }.
event-log-bye-cancelled = { $name } ya no descansa en la ronda { $round }.

## Rounds

event-log-drafted = Se preparó el borrador de la ronda { $round }.
event-log-swapped = { $first } y { $second } intercambiaron sus puestos en el borrador.
event-log-published = Se publicó la ronda { $round }.
event-log-start-moved = Se cambió el inicio de la ronda { $round }.
event-log-start-set = Se fijó el inicio de la ronda { $round }.
event-log-closed = Se cerró la ronda { $round }.
event-log-closed-with-cuts = Se cerró la ronda { $round }, con { $cut } { $cut ->
    [one] eliminado
   *[other] eliminados
}.
event-log-paired-again = Se volvió a emparejar la ronda { $round }.
event-log-finished = El torneo terminó tras la ronda { $round }.

## Results

event-log-result = { $place }: { $result }.
event-log-reported = { $place }: { $reporter } comunicó { $result }{ $disputed ->
    [yes] , y hay desacuerdo
   *[no] {""}
}.
event-log-corrected = { $place }: { $result } (antes, { $old }).
event-log-game-void = { $place }: la partida en línea terminó sin un resultado válido.
event-log-never-came = { $names } no se { $names_count ->
    [one] presentó
   *[other] presentaron
}.

## Disqualification

event-disqualified = Se descalificó a { $name }.
event-log-disqualified = Se descalificó a { $name }: { $reason }
event-late-for-round = Retraso en la ronda { $round }
event-log-late = Descalificación por retraso en la ronda { $round }: { $names }.
event-log-new-game = Nueva partida: { $white } – { $black }.
event-log-wins-by-forfeit = { $name } gana por incomparecencia.

## The arbiter

event-log-called = { $place }: { $name } llamó al árbitro.
event-log-asked-for-observer = { $place }: { $name } pidió un observador.
event-log-call-closed = Se atendió la llamada de { $name } desde el tablero { $board }.
event-log-observes = { $place }: observa { $observer }.
event-log-observer-left = { $place }: el observador se fue.
event-log-note = { $place }: { $text }
event-log-arbiter-wrote = { $place }: el árbitro escribió: { $text }
event-log-time-added = { $place }: se añadió { $time } a { $whom_the }. { $reason }
event-log-time-taken = { $place }: se restó { $time } a { $whom_the }. { $reason }
event-log-paused = { $place }: se detuvo el juego. { $reason }
event-log-resumed = { $place }: se reanudó el juego.
event-log-moved-online = { $place }: empieza de nuevo en línea.
event-log-moved-to-board = { $place }: pasa a un tablero físico. La partida sigue allí, con la misma posición y los mismos tiempos.
event-log-by-hand = La ronda { $round } se cambió a mano: { $boards }.
event-log-has-bye = { $name } descansa
event-log-fitted-in = Hoy: { $board }.
event-log-begun = Empezó la ronda { $round }.
event-log-published-all = Se publicó el calendario, hasta la ronda { $rounds }.
event-log-spared = Se salvan del corte, para poder emparejar todas las rondas: { $names }.
event-log-struck = Se borró a { $name } de la lista.
event-log-team = { $name } { $withdrawn ->
        [yes] se ha retirado, con
       *[no] tiene ahora
    } { $count } en su lista.
event-log-line-up = Alineación de { $name } para la ronda { $round }: { $names }.
event-log-erased = Se borraron los datos del jugador { $no }.
event-log-session-open = Se abrió el juego.
event-log-new-games = Emparejados: { $boards }.
event-log-idle = { $place }: { $name } no movió, pierde por incomparecencia y queda en pausa.
event-log-last-call = No se emparejan más partidas. Las que están en juego aún cuentan.
event-log-session-over = Terminó el torneo.
