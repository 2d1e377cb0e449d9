### A tournament's letters and calendar.

## Subjects and calendar entries

event-headline = { $what } ({ $event })
event-calendar-round = Runde { $round }
event-seat = Runde { $round }: Brett { $board }, { $colour } gegen { $opponent }
event-seat-bye = Runde { $round }: Du bist spielfrei
event-mail-has-place = Du hast einen Platz
event-mail-waiting = Du stehst auf der Warteliste
event-mail-cut = Du hast die Punkthürde verpasst und bleibst in der Tabelle
event-mail-disqualified = Du wurdest disqualifiziert
event-mail-withdrawn = Du bist zurückgetreten
event-mail-confirm = Bestätige deine Adresse

## A letter's lines

event-mail-greeting = Hallo { $name }!
# One of the subjects, as a sentence.
event-mail-news = { $news }.
event-mail-starts = Beginn ist am { $weekday }, { $day }. { $month }, um { $time }.
event-mail-lateness = Wer mehr als { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    } zu spät kommt, wird disqualifiziert.
event-mail-venue = Spielort: { $venue }
event-mail-own-page = Deine eigene Seite ist immer aktuell. Gib ihren Link nicht weiter:
event-mail-wifi-only = Sie öffnet sich nur im WLAN des Spielorts.
event-mail-confirm-why = Diese Adresse wurde bei der Anmeldung für „{ $event }“ angegeben.
    Wenn du das nicht warst, tu einfach nichts: Es kommen keine weiteren E-Mails.
event-mail-confirm-here = Bestätige sie hier, um deine Paarungen zu bekommen:
event-mail-link-broken = Dieser Link ist unvollständig. Öffne ihn noch einmal aus der E-Mail.

## Dates

event-mail-weekday-1 = Montag
event-mail-weekday-2 = Dienstag
event-mail-weekday-3 = Mittwoch
event-mail-weekday-4 = Donnerstag
event-mail-weekday-5 = Freitag
event-mail-weekday-6 = Samstag
event-mail-weekday-7 = Sonntag
event-mail-month-1 = Januar
event-mail-month-2 = Februar
event-mail-month-3 = März
event-mail-month-4 = April
event-mail-month-5 = Mai
event-mail-month-6 = Juni
event-mail-month-7 = Juli
event-mail-month-8 = August
event-mail-month-9 = September
event-mail-month-10 = Oktober
event-mail-month-11 = November
event-mail-month-12 = Dezember

## Games with days for each move

turn-mail-your-turn = Du bist gegen { $opponent } am Zug
turn-mail-time-low = Deine Zeit gegen { $opponent } wird knapp
turn-mail-opponent = einen Gast
turn-mail-time-left = { $hours ->
    [0] Du hast weniger als eine Stunde übrig.
    [one] Du hast noch eine Stunde.
   *[other] Du hast noch { $hours } Stunden.
}
turn-mail-how-to-stop = Wenn du diese E-Mails nicht mehr willst, entferne deine Adresse auf der Seite deines Kontos.
turn-mail-play-here = Logg dich ein und spiel hier:
turn-mail-confirm-why = Diese Adresse wurde für ein Konto in der Halle eines Schachvereins angegeben.
    Wenn du das nicht warst, tu einfach nichts: Es kommen keine weiteren E-Mails.
turn-mail-confirm-here = Bestätige sie hier, um zu erfahren, wann du dran bist:
turn-mail-unavailable = Diese Halle verschickt keine E-Mails.
turn-mail-bad-address = „{ $address }“ hat nicht die Form name@example.org.
turn-mail-too-many = Heute wurden zu viele Adressen angegeben. Versuch es morgen wieder.
