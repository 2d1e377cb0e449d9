### A tournament's letters and calendar.

## Subjects and calendar entries

event-headline = { $what } ({ $event })
event-calendar-round = Round { $round }
event-seat = Round { $round }: board { $board }, { $colour } against { $opponent }
event-seat-bye = Round { $round }: you have the bye
event-mail-has-place = You have a place
event-mail-waiting = You are on the waiting list
event-mail-cut = You missed the cut-off, and stay in the standings
event-mail-disqualified = You have been disqualified
event-mail-withdrawn = You have withdrawn
event-mail-confirm = Confirm your address

## A letter's lines

event-mail-greeting = { $name },
# One of the subjects, as a sentence.
event-mail-news = { $news }.
event-mail-starts = It starts on { $weekday }, { $day } { $month } at { $time }.
event-mail-lateness = Anybody more than { $minutes } minutes late is disqualified.
event-mail-venue = Venue: { $venue }
event-mail-own-page = Your own page is always up to date. Keep its link to yourself:
event-mail-wifi-only = It opens only on the venue's wifi.
event-mail-confirm-why = This address was given in registering for { $event }.
    If that was not you, do nothing: no more mail will come.
event-mail-confirm-here = To be sent your boards, confirm it here:
event-mail-link-broken = This link is not whole. Open it from the letter again.

## Dates

event-mail-weekday-1 = Monday
event-mail-weekday-2 = Tuesday
event-mail-weekday-3 = Wednesday
event-mail-weekday-4 = Thursday
event-mail-weekday-5 = Friday
event-mail-weekday-6 = Saturday
event-mail-weekday-7 = Sunday
event-mail-month-1 = January
event-mail-month-2 = February
event-mail-month-3 = March
event-mail-month-4 = April
event-mail-month-5 = May
event-mail-month-6 = June
event-mail-month-7 = July
event-mail-month-8 = August
event-mail-month-9 = September
event-mail-month-10 = October
event-mail-month-11 = November
event-mail-month-12 = December

## Games with days for each move

turn-mail-your-turn = It is your move against { $opponent }
turn-mail-time-low = Your time against { $opponent } is running out
turn-mail-opponent = a guest
turn-mail-time-left = { $hours ->
    [0] You have less than an hour left.
    [one] You have an hour left.
   *[other] You have { $hours } hours left.
}
turn-mail-how-to-stop = To stop these letters, remove your address on your account’s page.
turn-mail-play-here = Sign in, and play here:
turn-mail-confirm-why = This address was given for an account in a chess club’s hall.
    If that was not you, do nothing: no more mail will come.
turn-mail-confirm-here = To be told when it is your move, confirm it here:
turn-mail-unavailable = This hall sends no mail.
turn-mail-bad-address = “{ $address }” is not like name@example.org.
turn-mail-too-many = Too many addresses have been given today. Try again tomorrow.
