### Tournaments, as the public and the players see them.

events-status-playing = Playing
events-status-waiting = Waiting list
events-status-cut = Cut
events-status-disqualified = Disqualified
events-status-withdrawn = Withdrawn
events-claim-threefold = third occurrence
events-claim-succession = repetition in succession
events-claim-fifty-moves = fifty moves
events-claim-no-winning-material = no winning material
# The points are written as "2½". The count is that, rounded up.
events-points =
    { $count ->
        [0.5] { $points } point
        [one] { $points } point
       *[other] { $points } points
    }
events-clock = { $minutes } min
events-clock-with-increment = { $minutes } min + { $increment } s
events-round-number = Round { $round }
events-round-of = Round { $round } of { $of }
events-not-started = Not started
events-round-over = { $round } is over
events-finished = Finished
events-not-paired = Not paired
events-requested-bye = Requested bye
events-requested-half-bye = Requested bye (½)
events-round-line = Round { $round } · start { $starts } · { $clock }
events-needed-after = { $points } needed after it
events-title = Tournaments
events-lead = Swiss events, club nights, cups and team matches, on real boards or online. Nobody needs an account.
events-how = How a tournament works
events-in-hall = In this hall
events-demo = The demo is in its third round, with a call and a disputed result waiting. Change anything you like.
events-run-demo = Run the demo as its organiser
events-role-organiser = organiser
events-role-arbiter = arbiter
events-role-assistant = assistant
events-role-player = player
events-none = No tournament yet
events-none-text = Create one, and its link and QR code let the players in.
events-rating-field = Rating, if any
events-club-field = Club, if any
events-mail-field = Mail address, if any
events-mail-hint = Only for notices, and never shown in public. If you register yourself, the first letter asks you to confirm it.
events-my-page = My page
events-desk = The desk
events-register-other = Register somebody else
events-register-to-play = Register to play
events-register-late = Register as a late entry
events-tournament = The tournament
events-pairings = Pairings
events-standings = Standings
events-players-count = Players ({ $count })
events-find-name = Find a name
events-round = Round
events-games-csv = Games as CSV
events-show = Show
events-crosstable = Crosstable
events-print = Print
events-cut-after = Out after round { $round }
events-withdraw-text = There will be no more pairings. A game in progress still needs its result.
events-withdraw-question = Withdraw { $name }?
events-withdraw = Withdraw
events-return = Return to the tournament
events-byes-hint =
    { $count ->
        [one] Tap the rounds to sit out. { $count } bye scores as a draw, further ones nothing, and the cut-offs apply regardless.
       *[other] Tap the rounds to sit out. { $count } byes score as a draw, further ones nothing, and the cut-offs apply regardless.
    }
events-withdraw-button = Withdraw from the tournament
events-confirm-title = Your mail address
events-confirmed = Your address is confirmed. You will be sent your own link, and your board for each round.
events-confirm-question = Do you want to be sent your boards in { $event }? If not, just close this page.
events-confirm-yes = Yes, send them
events-i-won = I won
events-draw = Draw
events-i-lost = I lost
# What is waiting to be sent, inside a sentence.
events-parcel-result = your result, { $result }
events-your-game = Your game
events-you-have-bye = Round { $round }: you have the bye
events-stay-near = Stay near: if somebody is late, you may be given their game.
events-board-number = Board { $board }
events-against = against <b>{ $opponent }</b>
events-result-saved = Result saved: <b>{ $result }</b>
events-starts = Start <b>{ $time }</b> · { $clock } each
events-starts-soon =
    { $minutes ->
        [one] Start <b>{ $time }</b>, in { $minutes } minute · { $clock } each
       *[other] Start <b>{ $time }</b>, in { $minutes } minutes · { $clock } each
    }
events-be-there = Be there by { $time }, or you are disqualified.
events-ruling = The arbiter: { $ruling }
events-play-stopped = The arbiter has stopped play: { $reason }
events-observes-game = { $name } observes this game.
events-go-to-game = Go to the game
events-ruling-final = This result is the arbiter's ruling, and is final.
events-is-wrong = Is that wrong?
events-report = Report the result
events-waiting-to-send = Waiting to send.
events-reports-differ = The reports differ, so the arbiter will decide.
events-report-sent = Sent. It counts once your opponent or the desk confirms it.
events-report-too = Your opponent has reported. Please report too.
events-chess-clock = Chess clock
events-call = Call the arbiter
events-ask-observer = Ask for an observer
events-called = The arbiter has been called.
events-players-here = Players on this device
events-needs-link = This page opens with your own link. The desk can show it to you again.
events-you-disqualified = You have been disqualified, and are ranked after the others. If that is a mistake, see the arbiter.
events-you-disqualified-for = You have been disqualified ({ $reason }), and are ranked after the others. If that is a mistake, see the arbiter.
events-thanks = The tournament is over. Thank you for playing.
events-you-wait = You are number { $place } on the waiting list. This page tells you when you have a seat.
events-you-cut = You missed the cut-off after round { $round }. You are not paired again, and stay in the standings.
events-you-withdrew = You have withdrawn.
events-you-missed-start = This round robin began without you, so you are not playing.
events-you-check-in = You have a seat. Check in at the desk when you arrive, or you will not be paired.
events-you-sit-out = You sit out round { $round }, as you asked.
events-you-unpaired = You are not paired in round { $round }.
events-you-seated = You have a seat. Your board appears here as soon as the round is paired.
events-forget-text = They stay in the tournament. Their own link, which the desk can show, brings this page back.
events-forget-question = Forget { $name } on this device?
events-forget = Forget
events-as-of = { $what } · as of { $time }
events-place = You take place { $rank } of { $of }.
events-place-shared = You share place { $rank } of { $of }.
events-lesser-link = This link shows your boards, but does not open your games. Ask an arbiter for the one that does.
events-to-stay-in = To stay in you need { $points } after round { $round }: <b>{ $needed } more</b>.
events-to-stay-in-impossible = To stay in you need { $points } after round { $round }: <b>{ $needed } more</b>, which is out of reach.
events-round-planned = Round { $round } is planned for <b>{ $time }</b>.
events-your-army = Your army
events-colour = Colour
events-opponent = Opponent
events-result = Result
events-bye = Bye
events-public-page = Pairings and standings
events-calendar = Add to my calendar
events-guide = How it works
events-attendance = Sit out a round, or withdraw
events-forget-button = Forget this player on this device
events-seats-left =
    { $count ->
        [one] { $count } seat left.
       *[other] { $count } seats left.
    }
events-full = Every seat is taken, so you would join the waiting list.
events-listed-already = On the list already? Find your name below, or ask at the desk for your own link.
events-sending = Sending…
events-register = Register
events-board = Board
events-points-column = Points
events-role-visitor = visitor
events-role-hall = hall
events-pairing-changed = Your pairing has changed.
