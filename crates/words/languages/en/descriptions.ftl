### How pieces move, what they are worth, and the rules of a match-up.

strength-step = moves one square { $way }
strength-short = moves two or three squares { $way }
strength-far = moves far { $way }
strength-bent = has a bent move
strength-rides = repeats its bent move
strength-goal = wins by arriving somewhere
strength-promotes = can be promoted
strength-leaps = leaps over pieces or lakes
strength-royal = its capture ends the game
strength-en-passant = captures en passant
strength-extra-check = has an extra attack on the enemy's royal piece
strength-above-rank = captures above its rank
strength-double-step = has a double step
strength-castles = castles
piece-way-any = in any direction
piece-way-straight = along a rank or file
piece-way-diagonal = diagonally
piece-way-forward = forward
piece-way-diagonal-forward = diagonally forward
piece-way-sideways = sideways
piece-way-diagonal-back = diagonally back
piece-way-back = back
piece-way-forward-right = forward to the right
piece-way-forward-left = forward to the left
piece-way-right = to the right
piece-way-left = to the left
piece-way-back-right = back to the right
piece-way-back-left = back to the left
piece-way-farthest-ahead = to the two squares farthest ahead
piece-way-marked = to the marked squares
# These, up to `piece-from-land`, are the `$how` of the four sentences that follow them.
piece-step = one square { $way }
piece-bent-leap = { $long } squares one way and { $short } the other { $way }, over anything
piece-leap = exactly { $long } squares { $way }, over anything
piece-bent-walk = { $long } squares one way and { $short } the other { $way }, straight first, unless a piece is in the way
piece-walk = exactly { $long } squares { $way }, unless a piece is in the way
piece-slide = any distance { $way }
piece-short-slide = up to { $range ->
    [one] { $range } square
   *[other] { $range } squares
} { $way }
piece-hop = any distance { $way }, over exactly one piece
piece-short-hop = up to { $range ->
    [one] { $range } square
   *[other] { $range } squares
} { $way }, over exactly one piece
piece-lake-jump = across a lake { $way }, unless a piece is in the water between
piece-ride = { $leap }, and again in the same direction for as long as it lands on empty squares
piece-short-ride = { $leap }, up to { $range } times in one direction while it lands on empty squares
piece-grasshop = { $way }, over the first piece in its way to the square just behind that
piece-short-grasshop = up to { $range } squares { $way }, over the first piece in its way to the square just behind that
piece-on-palace-lines = { $how }, along the lines of a palace
piece-from-palace = { $how }, from inside its palace
piece-from-own-bank = { $how }, until it crosses the river
piece-from-far-bank = { $how }, once it has crossed the river
piece-from-land = { $how }, from dry land
piece-moves = Moves { $how }.
piece-only-moves = Moves, without capturing, { $how }.
piece-only-captures = Captures { $how }.
piece-only-checks = Attacks the enemy's royal piece, and nothing else, { $how }.
piece-stays-in-palace = It stays in its palace.
piece-stays-on-own-bank = It never crosses the river.
piece-stays-on-far-bank = It stays beyond the river.
piece-stays-on-land = It never enters a lake.
piece-double-step = From its own rank { $rank } it may advance two squares.
piece-diagonal-double-step = From its own rank { $rank } it may advance two squares diagonally.
piece-spares-hoppers = It never jumps over a cannon, or any other piece that hops.
piece-en-passant = It takes, and is taken, en passant.
piece-castles = It castles with a { $partner }.
piece-may-promote = On a move into, within or out of { $zone } it may become a { $choices }{ $limited ->
    [yes] , but only to replace one that is missing
   *[no] {""}
}.
piece-promotes = On reaching { $zone } it becomes a { $choices }{ $limited ->
    [yes] , but only to replace one that is missing
   *[no] {""}
}.
piece-captures-nothing = It outranks nothing in the enemy's army.
piece-captures-only = It captures only the { $pieces }.
piece-cannot-capture = It cannot capture the { $pieces }.
piece-royal = It must be kept out of check.
piece-last-royal = While there are several, it can be captured like any piece. The last one must be kept out of check.
piece-guards-home = On its own half of the board it captures any piece.
piece-wins-on-far-rank = It wins the game by reaching the far rank.
piece-wins-on-throne = It wins the game by reaching the throne, where the enemy's royal piece starts.
piece-last-ranks = { $depth ->
    [1] the last rank
   *[other] the last { $depth } ranks
}
matchup-board = The board has { $files } files and { $ranks } ranks. { $first } moves first.
matchup-home-rules = Every piece keeps the rules of its home game. A zone limits only the pieces of its own army.
matchup-several = { $piece } ×{ $count }
matchup-handicap = { $side } plays without: { $pieces }.
matchup-handicap-with-points = { $side } plays without: { $pieces }. That adds { $points } to { $side }'s points in a declaration.
# These two are the `$who` that starts a rule.
matchup-one-side = { $side } ({ $army })
matchup-either-side = A side
matchup-by-checkmate = its { $royal } is checkmated
matchup-by-no-moves = it has no legal move
matchup-by-den = an enemy piece enters its den
matchup-by-far-rank = the enemy's royal piece reaches its back rank
matchup-by-bare-royal = only its { $royal } is left
matchup-loses = { $who } loses when { $ways }.
matchup-loses-or-stalemate = { $who } loses when { $ways }. If it is stalemated, the game is a draw.
matchup-palace = { $who } keeps its { $pieces } inside its palace.
matchup-several-royals = { $who } has more than one { $royal }, and only the last must be kept out of check.
matchup-wins-on-far-rank = { $who } wins when its { $pieces } reaches the far rank.
matchup-wins-on-throne = { $who } wins when its { $pieces } reaches the square on which the enemy's royal piece starts.
matchup-swaps = { $who } may let its { $pieces } change places before its first move.
matchup-passes = { $who } may pass when it is not in check.
matchup-palace-lines = The { $pieces } may use the diagonal lines of any palace.
matchup-no-first-rank-drop = A { $pieces } is never dropped on the first or the last rank.
matchup-shuffled = Each game starts with the back rank in another order, the same for both. Castling ends on the usual squares: move the king onto its rook.
matchup-reverts = A piece that was promoted from a { $piece } goes to its captor's hand as a { $piece }.
matchup-worth = { $piece }: { $number }
matchup-two-passes = Two passes in a row are a draw.
matchup-scoring = Two passes in a row end the game on points ({ $values }), with { $bonus } more for { $second }.
matchup-counting = Once no pawn is left, the game is drawn after { $moves } more moves each.
matchup-counting-bare = Against a bare king the count starts again from the number of pieces, and draws when it passes a limit ({ $limits }; otherwise { $moves }).
terms-without = { $army } plays without its { $pieces }
terms-with = { $army } gets an extra { $pieces }
terms-far-side = { $army } stands against file { $last_file }
terms-guards-home = { $army } captures any piece on its own half
terms-wins-on-far-rank = { $army } wins by bringing any piece to the far rank
terms-wins-on-throne = { $army } wins by bringing any piece to the throne on { $squares }
terms-and = { $first }; { $second }
terms-sentence = { $clauses }.
matchup-own-bank = { $who } keeps its { $pieces } on its own side of the river.
matchup-far-bank = Beyond the river, the { $pieces } gains moves.
matchup-flying = The { $pieces } attacks the enemy's royal piece along an open line, from any distance.
matchup-lakes = { $who } has lakes: of its pieces only the { $pieces } may enter them, and none captures between water and land.
matchup-lakes-barred = { $who } has lakes: of its pieces none may enter them, and none captures between water and land.
matchup-animal-order = An animal captures only its equal or a weaker one, with the exceptions shown on each piece.
matchup-equal-or-lower = { $who } captures only pieces of equal or lower rank, with the exceptions shown on each piece.
matchup-lower = { $who } captures only pieces of lower rank, with the exceptions shown on each piece.
matchup-in-enemy-half = In the enemy’s half: { $rule }
matchup-traps = { $who } can capture anything that stands on one of its traps, and its den is entered only from a trap.
matchup-drops = { $who } keeps what it captures, and may drop it on an empty square instead of moving.
matchup-drops-turncoats = { $who } keeps what it captures, and may drop it on an empty square instead of moving. Those turncoats keep their own moves.
matchup-one-per-file = A { $pieces } is never dropped on a file that has one.
matchup-no-drop-mate = A { $pieces } is never dropped to give checkmate.
matchup-promotion = { $who } { $optional ->
    [yes] may promote
   *[no] promotes
} its { $pieces } on { $zone }{ $limited ->
    [yes] , but only to a piece that it has lost. With none lost, that move is not allowed
   *[no] {""}
}.
matchup-claims = A draw can be claimed when a position occurs three times, or after 50 moves each with no capture or pawn move.
matchup-repetition = The same position { $times } times is a draw.
matchup-repetition-one-checks = The same position { $times } times is a draw, but { $side } loses if it gave check with every move.
matchup-repetition-checks = The same position { $times } times is a draw, but a side that alone gave check with every move loses.
matchup-repetition-checks-or-chases = The same position { $times } times is a draw, but a side that alone gave check, or chased one piece, with every move loses.
matchup-no-progress = { $moves } moves each with no capture, drop, promotion, or advance of a piece that cannot retreat are a draw.
matchup-declaration = A side with its royal piece and { $others } others in { $zone } may declare a win, given { $white } points as { $first } or { $black } as { $second } there and in hand.
