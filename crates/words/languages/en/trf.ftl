### FIDE's Tournament Report File. Its letters and record numbers stay as they are.

trf-no-players = this is not a TRF file: it has no player record (a line that starts with 001)
trf-line = line { $line }: { $text }
trf-round = round { $round }: { $fault }
trf-more-warnings = further warnings are left out
trf-not-a-rating = columns { $first } to { $last } should hold a rating, not `{ $text }`
trf-not-an-opponent = columns { $first } to { $last } should hold the opponent's start number, not `{ $text }`
trf-not-a-start-number = `{ $word }` is not a start number from 1 to { $most }
trf-not-a-round = `{ $word }` is not a number of rounds up to { $most }
trf-columns-shifted = the columns have shifted: the rating belongs in 49 to 52, and the points in 81 to 84
trf-too-many-rounds = there are more than { $most } rounds
trf-column-not-blank = column { $column } should be blank, so the line's columns have shifted
trf-not-a-colour = `{ $word }` is not a colour: write w, b or -
trf-bye-with-opponent = `{ $result }` is a bye, and cannot have an opponent
trf-not-a-result = `{ $result }` is not a result: write 1, =, 0, +, -, W, D, L, U, F, H or Z
trf-line-too-long = it is longer than { $most } KiB, so this is no TRF file
trf-start-number-twice = start number { $no } is also on line { $first }
trf-points-differ = { $others ->
    [0] the points differ from the results; the results are used
    [one] the points differ from the results, as on 1 more line; the results are used
   *[other] the points differ from the results, as on { $others } more lines; the results are used
}
trf-early-bye = a bye in a round with no games is taken as asked for, with the same points
trf-early-bye-as-win = a bye in a round with no games is taken as asked for, with a win's points
trf-no-such-player = there is no player { $no }
trf-opponent-unknown = the opponent { $no } is not another player of this file
trf-opponent-differs = the opponent { $no } does not have this player as the opponent
trf-opponent-same-colour = the opponent { $no } has the same colour
trf-opponent-won-too = the opponent { $no } has won the game too
trf-not-points = `{ $word }` is not a number of points: write it like 1 or 2.5, from 0 to 100
trf-too-many-points = { $points } points for one round are more than 100
trf-not-an-initial-colour = `{ $word }` is not an initial colour: write W or B
trf-option-not-applied = `XXC { $option }` is not applied
trf-not-a-bye = `{ $word }` is not a kind of bye: write F, H or Z
trf-too-few-fields = record { $record } has too few fields
trf-irregular-points = irregular points (299) cannot be applied. Take this line out to go on without them
trf-ranked-by-line = `XXC rank` cannot be applied. Number the players in the order of their lines, or take it out
trf-too-many-items = the file states more than { $most } byes, virtual points, forbidden pairs and such
trf-tiebreaks-left-out = these tie-breaks are left out: { $codes }
trf-order-without-points = the order of the standings has no PTS, so the points come last
trf-points-missing = `{ $name }` has no number of points after it
trf-not-a-scored-result = `{ $name }` is not a kind of result that has points
trf-fixed-worth = { $name } cannot be worth { $amount }: here it is always worth { $usual }
trf-too-many-boards = matches of { $boards } boards are past the limit
trf-too-many-fielded = team { $team } has more than { $boards } players on its boards
trf-player-in-two-teams = player { $no } is in team { $team } already
trf-team-twice = there is a team { $no } already
trf-no-such-team = there is no team { $no }
trf-player-not-in-team = player { $no } is not in team { $team }
trf-not-a-forfeit = “{ $word }” is not +-, -+ or --
trf-not-a-team-number = “{ $word }” is not a team's number from 1 to { $most }
trf-player-without-team = player { $no } has a game and is in no team
trf-team-meets-itself = two players of team { $team } meet each other
trf-team-meets-two = team { $team } meets both team { $first } and team { $other }
