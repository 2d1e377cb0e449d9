### What a tournament refuses, and what it warns of.

## Roles and links

event-only-organiser = only the organiser can do that
event-only-arbiters = only an arbiter or the organiser can do that
event-only-staff = only the event's staff can do that
event-only-players = only a player can do that
event-only-player-or-arbiters = only that player or an arbiter can do that
event-only-opponents-or-staff = only the two players or the event's staff can do that
event-link-invalid = This link is not valid, or has been replaced.
event-link-not-entitled = Your link does not open this.
event-link-not-a-players = This is not a player's link.
event-link-not-renewable = only the link of the arbiters, of the assistants or of a player is replaced here
event-too-many-changes = too much has been changed from here: ask at the desk

## Typed texts

event-text-too-long = { $what } can have at most { $longest } characters
event-text-missing = { $what } is missing
event-text-name = the name
event-text-email = a mail address
event-text-title = a title
event-text-federation = a federation
event-text-fide-id = a FIDE id
event-text-club = a club
event-text-army = the army's name
event-text-event = the event's name
event-text-venue = the venue
event-text-arbiter = the arbiter's name
event-text-game = the game
event-text-rule-book = the rule book's name
event-text-observer = the observer's name
event-text-reason = the reason
event-text-note = the note
event-text-chat = the message
event-text-announcement = an announcement

## Settings

event-rounds-out-of-range = an event has from 1 to { $most } rounds
event-capacity-out-of-range = the capacity is from 2 to { $most } players
event-lateness-too-long = the time allowed for lateness is at most a day
event-bad-scoring = a win must score more than a loss, no less than a draw or a bye, and at most 100
event-bad-clock = round { $round }: a clock has 1 to 1440 minutes, and at most 600 seconds a move
event-bad-round-start = round { $round }: the start is not a date between 1970 and 9998
event-bad-start = the start is not a date between 1970 and 9998
event-system-fixed = the format cannot be changed once round 1 is paired, except from one Swiss to the other
event-fewer-rounds-than-paired = { $paired } rounds are paired already, so the event cannot have fewer
event-cuts-in-the-past = that would cut { $cut } { $cut ->
    [one] player
   *[other] players
} after round { $round }, which is closed: a cut-off can still be lowered there, but not raised
event-forecast-too-large = A forecast takes from 2 to { $most } players, and at most { $effort } players times rounds.

## Entries

event-no-such-player = there is no player number { $no }
event-name-is-address = a name is shown to everybody, so it cannot be a mail address
event-rating-too-high = the rating of { $name } is above { $most }
event-bad-address = "{ $email }", the mail address of { $name }, is not like name@example.org
event-army-too-large = an army's file can have at most 64 KiB
event-registration-closed = registration is closed: ask at the desk
event-name-taken = { $name } is registered already. If that is you, the desk can give you your link; if not, add an initial or your club to the name
event-list-full = the list is full: an event can have { $most } names
event-round-robin-begun = nobody can join a round robin, a league or a knockout once round 1 is paired
event-seeding-fixed = that would change the order by rating and name, on which this round robin's schedule rests
event-armies-fixed = in this event everybody has the same army
event-army-locked = once you have been paired, only an arbiter can change your army
event-player-out = { $name } is out of the event
event-no-byes-in-round-robin = a round robin or a knockout has no byes on request

## Rounds

event-finished = the event is finished
event-no-such-round = there is no round { $round }
event-round-already-paired = round { $round } is paired already
event-no-round-in-progress = no round is in progress
event-round-still-open = close round { $round } first
event-round-unsettled = round { $round } still needs a result on { $boards_count ->
    [one] board
   *[other] boards
} { $boards }{ $more ->
    [0] {""}
   *[other] {" "}and { $more } more
}
event-no-draft = there is no draft: pair the round first
event-draft-stale = players or points have changed since the draft was made: pair the round again
event-bad-swap = a swap needs two different players of the draft
event-games-begun = the online games have begun: pause them instead

## Boards

event-no-such-board = round { $round } has no game on board { $board }
event-no-board-for-player = you have no board in this round
event-board-paired-again = board { $board } was paired again after that result was entered
event-round-closed = round { $round } is closed: an arbiter can still correct board { $board }
event-board-ruled = the arbiter has ruled on board { $board }, and only an arbiter can change that
event-board-reports-itself = board { $board } is played online and reports itself: only an arbiter can overrule it
event-result-not-clearable = round { $round } is closed, so its results can be corrected but not cleared
event-board-has-result = board { $board } has a result
event-chat-needs-one-game = an arbiter writes into one online game at a time
event-chat-needs-call = an arbiter can write in a game only after one of its players has called
event-play-is-over = play there is over
event-time-out-of-range = time is changed by a second to a day at once

## Lateness

event-no-lateness-rule = lateness disqualifies nobody in this event: enter a forfeit instead
event-lateness-rule-over = after round { $last }, lateness only costs clock time
event-nobody-named = name the players who are missing
event-not-yet-late = { $name } is not yet more than { $minutes } minutes late
event-player-has-result = the game of { $name } has a result
event-player-has-no-game = { $name } has no game to be late for
event-player-has-come = { $name } has come to the online game

## Undoing

event-no-such-change = the log has no change { $seq }
event-undo-final = that cannot be undone, only overruled
event-undo-blocked = a later change rests on it: { $later }

## Files

event-no-such-edition = The editions are 2016 and 2026.
event-no-such-table = The tables are standings, crosstable, games and, where teams play, teams.
event-too-many-players = an event can have at most { $most } players
event-imported-name = Imported event
event-import-bad-player = player { $player }: { $refusal }
event-import-bad-results = round { $round }: the results of { $white } and { $opponent } do not go together
event-import-other-system = This event is paired by { $system }, which the hall does not have. To carry on by the Dutch system, give the file the line `192 FIDE_DUTCH` in place of any other that starts with 192.
event-import-rounds-unknown = The file does not say how many rounds are planned: check that under Set-up.
event-import-tiebreak-first = The file ranks by a tie-break before the points. Here the points come first.
event-import-adjourned = An adjourned game brings no points here until its result is entered.

## Warnings about a swap in a draft

event-warning-rematch = Rematch: { $first } and { $second } met in round { $round }.
event-warning-points = { $first } and { $second } are on different points.
event-warning-third-time = { $name } would have { $colour } a third time running.
event-warning-imbalance = { $name } would have { $colour } { $lead } times more than the other colour.
event-warning-second-bye = { $name } has had a bye or a win by forfeit already.

## The demo

event-demo-name = Demo open
event-demo-venue = The mess hall
event-demo-player = { $tree } (demo)
event-demo-call = My opponent's flag has fallen.
event-text-group = the name of a section or category
event-text-prize = the prize's title
event-text-team = the team's name
event-demo-team = Team { $no }
event-demo-swiss = Opening rapid
event-demo-nights = Club nights
event-demo-table = Championship
event-demo-cup = Cup
event-demo-league = Team league
event-demo-arena = Blitz arena
event-demo-simul = The champion’s simul
