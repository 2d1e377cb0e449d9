### The lines of a tournament's log. Logs store these codes and their data, so neither may ever change.

## Parts of lines

# It is the $place of other lines.
event-log-board = Round { $round }, board { $board } ({ $names })
event-log-all-boards = Round { $round }, all boards
event-log-desk = the desk
event-log-both-players = both players
event-result-forfeit = { $score } by forfeit
event-result-none = no result

## Set-up

event-log-configured = The settings were changed.
event-log-renewed-arbiters = The link of the arbiters was replaced.
event-log-renewed-assistants = The link of the assistants was replaced.
event-log-renewed-player = The link of { $name } was replaced.
event-log-announced = Announced: { $text }
event-log-announcement-down = The announcement was taken down.
event-log-undone = Undone: { $change }

## Entries

event-log-registered = { $name } registered.
event-log-joined-waiting-list = { $name } joined the waiting list.
event-log-enrolled = { $count } { $count ->
    [one] player
   *[other] players
} added{ $waiting ->
    [0] {""}
   *[other] , { $waiting } of them to the waiting list
}.
event-log-seated = { $count ->
    [1] { $name }
   *[other] { $count } players
} left the waiting list.
event-log-checked-in = { $count ->
    [1] { $name }
   *[other] { $count } players
} checked in.
event-log-checked-out = { $count ->
    [1] { $name }
   *[other] { $count } players
} marked as not here.
event-log-edited = { $name } has new details.
event-log-chose-army = { $name } chose the army { $army }.
event-log-admitted = { $name } was admitted{ $through ->
    [0] {""}
   *[other] , and is spared the cut-offs up to round { $through }
}.
event-log-withdrew = { $name } withdrew.
event-log-returned = { $name } returned.
event-log-returned-to-wait = { $name } returned, to the waiting list.
event-log-bye = { $name } sits out round { $round }.
event-log-bye-cancelled = { $name } no longer sits out round { $round }.

## Rounds

event-log-drafted = Round { $round } was drafted.
event-log-swapped = { $first } and { $second } changed places in the draft.
event-log-published = Round { $round } was published.
event-log-start-moved = The start of round { $round } was moved.
event-log-start-set = The start of round { $round } was set.
event-log-closed = Round { $round } was closed.
event-log-closed-with-cuts = Round { $round } was closed, with { $cut } cut.
event-log-paired-again = Round { $round } was paired again.
event-log-finished = The event was finished after round { $round }.

## Results

event-log-result = { $place }: { $result }.
event-log-reported = { $place }: { $reporter } reported { $result }{ $disputed ->
    [yes] , which is disputed
   *[no] {""}
}.
event-log-corrected = { $place }: { $result }, not { $old }.
event-log-game-void = { $place }: the online game is over with no result that counts.
event-log-never-came = { $names } never came.

## Disqualification

event-disqualified = { $name } was disqualified.
event-log-disqualified = { $name } was disqualified: { $reason }
event-late-for-round = Late for round { $round }
event-log-late = Disqualified for lateness in round { $round }: { $names }.
event-log-new-game = New game: { $white } – { $black }.
event-log-wins-by-forfeit = { $name } wins by forfeit.

## The arbiter

event-log-called = { $place }: { $name } called the arbiter.
event-log-asked-for-observer = { $place }: { $name } asked for an observer.
event-log-call-closed = The call of { $name } from board { $board } was dealt with.
event-log-observes = { $place }: { $observer } observes.
event-log-observer-left = { $place }: the observer left.
event-log-note = { $place }: { $text }
event-log-arbiter-wrote = { $place }: the arbiter wrote: { $text }
event-log-time-added = { $place }: { $time } added for { $whom }. { $reason }
event-log-time-taken = { $place }: { $time } taken from { $whom }. { $reason }
event-log-paused = { $place }: play was paused. { $reason }
event-log-resumed = { $place }: play was resumed.
event-log-moved-online = { $place }: starts afresh online.
event-log-moved-to-board = { $place }: moved to a real board. Play goes on there, from the same position and times.
event-log-by-hand = Round { $round } was changed by hand: { $boards }.
event-log-has-bye = { $name } has the bye
event-log-fitted-in = Tonight: { $board }.
event-log-begun = Round { $round } was started.
event-log-published-all = The fixtures were published, up to round { $rounds }.
event-log-spared = Spared from the cut-off, so that every round can be paired: { $names }.
event-log-struck = { $name } was struck off the list.
event-log-team = { $name } { $withdrawn ->
        [yes] has withdrawn, with
       *[no] now has
    } { $count } on its list.
event-log-line-up = The line-up of { $name } for round { $round }: { $names }.
event-log-erased = The details of player { $no } were erased.
event-log-session-open = Play was opened.
event-log-new-games = Paired: { $boards }.
event-log-idle = { $place }: { $name } made no move, forfeits, and is on a break.
event-log-last-call = No more games are paired. Those that are on still count.
event-log-session-over = The event was finished.
