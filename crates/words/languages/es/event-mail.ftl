### A tournament's letters and calendar.

## Subjects and calendar entries

event-headline = { $what } ({ $event })
event-calendar-round = Ronda { $round }
event-seat = Ronda { $round }: tablero { $board }, con { $colour } contra { $opponent }
event-seat-bye = Ronda { $round }: descansas
event-mail-has-place = Tienes plaza
event-mail-waiting = Estás en la lista de espera
event-mail-cut = No has pasado el corte, pero sigues en la clasificación
event-mail-disqualified = Se te ha descalificado
event-mail-withdrawn = Te has retirado
event-mail-confirm = Confirma tu dirección

## A letter's lines

event-mail-greeting = Hola, { $name }:
# One of the subjects, as a sentence.
event-mail-news = { $news }.
event-mail-starts = Empieza el { $weekday } { $day } de { $month } a las { $time }.
event-mail-lateness = Se descalifica a quien llegue con más de { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
} de retraso.
event-mail-venue = Lugar: { $venue }
event-mail-own-page = Tu página está siempre al día. No compartas su enlace:
event-mail-wifi-only = Solo se abre desde el wifi del lugar de juego.
event-mail-confirm-why = Esta dirección se dio al inscribirse en { $event }.
    Si no fuiste tú, no hagas nada: no llegará más correo.
event-mail-confirm-here = Para recibir tus emparejamientos, confírmala aquí:
event-mail-link-broken = Este enlace está incompleto. Ábrelo otra vez desde el correo.

## Dates

event-mail-weekday-1 = lunes
event-mail-weekday-2 = martes
event-mail-weekday-3 = miércoles
event-mail-weekday-4 = jueves
event-mail-weekday-5 = viernes
event-mail-weekday-6 = sábado
event-mail-weekday-7 = domingo
event-mail-month-1 = enero
event-mail-month-2 = febrero
event-mail-month-3 = marzo
event-mail-month-4 = abril
event-mail-month-5 = mayo
event-mail-month-6 = junio
event-mail-month-7 = julio
event-mail-month-8 = agosto
event-mail-month-9 = septiembre
event-mail-month-10 = octubre
event-mail-month-11 = noviembre
event-mail-month-12 = diciembre

## Games with days for each move

turn-mail-your-turn = Te toca jugar contra { $opponent }
turn-mail-time-low = Se te acaba el tiempo contra { $opponent }
turn-mail-opponent = un invitado
turn-mail-time-left = { $hours ->
    [0] Te queda menos de una hora.
    [one] Te queda una hora.
   *[other] Te quedan { $hours } horas.
}
turn-mail-how-to-stop = Para dejar de recibir estos correos, quita tu dirección en la página de tu cuenta.
turn-mail-play-here = Inicia sesión y juega aquí:
turn-mail-confirm-why = Esta dirección se dio para una cuenta de un club de ajedrez.
    Si no fuiste tú, no hagas nada: no llegará más correo.
turn-mail-confirm-here = Para recibir un aviso cuando te toque jugar, confírmala aquí:
turn-mail-unavailable = Este club no envía correo.
turn-mail-bad-address = «{ $address }» no tiene la forma nombre@example.org.
turn-mail-too-many = Hoy se han dado demasiadas direcciones. Inténtalo de nuevo mañana.
