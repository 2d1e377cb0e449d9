### Why a move is refused. $text is the move as it was written.

move-unreadable = { $text }: this is not a move such as e4, Nf3 or e2e4
move-no-move-before = { $text }: there is no move before it whose square 同 could stand for
move-pass-in-check = { $text }: a side in check cannot pass
move-ambiguous = { $text }: this could be { $moves }
move-off-board = { $text }: this board has only { $files } files and { $ranks } ranks
move-den-entered = { $text }: the game is over: { $side }'s den has been entered
move-empty-square = { $text }: there is no piece on { $square }
move-opponents-piece = { $text }: the { $piece } on { $square } is { $owner }'s, and it is { $side }'s move
move-unknown-letter = { $text }: { $side }'s army has no piece with that letter
move-no-such-piece = { $text }: { $side } has no { $piece } that can make this move
move-none-reaches = { $text }: no { $piece } can go to { $to }
move-into-check = { $text }: { $side }'s { $royal } would be in check from the { $piece } on { $square }

move-castling-unknown = { $text }: this army does not castle that way
move-castling-moved = { $text }: castling needs a { $piece } and a partner that have never moved
move-castling-blocked = { $text }: a piece is in the way of castling
move-castling-out-of-check = { $text }: the { $piece } cannot castle out of check
move-castling-through-check = { $text }: the { $piece } cannot castle through or into check

move-no-promotion = { $text }: the { $piece } does not promote on this move
move-must-promote = { $text }: the { $piece } must become a { $choices } here
move-other-promotion = { $text }: the { $piece } can become a { $choices } here
move-nothing-to-become = { $text }: the { $piece } on { $from } has nothing to become: no piece has been captured

move-drop-not-in-hand = { $text }: { $side } has no { $piece } in hand
move-drop-occupied = { $text }: a drop needs an empty square, and { $to } is not
move-drop-outside-region = { $text }: the { $piece } { $keeps }
move-drop-on-den = { $text }: nothing is dropped on a den
move-drop-stuck = { $text }: the { $piece } could never move from { $to }
move-drop-doubled = { $text }: that file already has an unpromoted { $piece }
move-drop-mate = { $text }: a { $piece } may not be dropped to give checkmate

move-frozen = { $text }: the { $piece } on { $from } is frozen
move-onto-wall = { $text }: there is a wall on { $to }
move-onto-own-piece = { $text }: the { $other } on { $to } is { $side }'s own
move-outside-region = { $text }: the { $piece } on { $from } { $keeps }
move-unreachable = { $text }: the { $piece } on { $from } cannot go to { $to }
move-only-captures = { $text }: the { $piece } on { $from } goes to { $to } only to capture
move-across-shore = { $text }: the { $piece } on { $from } cannot capture between water and land
move-never-captures = { $text }: the { $piece } on { $from } does not capture that way
move-no-screen = { $text }: the { $piece } on { $from } needs exactly one piece to jump over
move-no-hurdle = { $text }: the { $piece } on { $from } must land just behind the first piece in its way
move-spares-hoppers = { $text }: the { $piece } on { $from } neither jumps nor captures a cannon
move-game-over = { $text }: the game is over ({ $outcome })
move-drop-on-goal = { $text }: the { $piece } is never dropped where it would win
move-drop-first-rank = { $text }: the { $piece } is never dropped on the first rank
move-blocked = { $text }: the { $piece } on { $square } is in the way
move-into-own-den = { $text }: no piece enters its own den
move-den-needs-trap = { $text }: the den is entered only from a trap
move-shielded = { $text }: the { $other } on { $to } is shielded
move-too-weak = { $text }: the { $piece } on { $from } cannot capture the { $other } on { $to }
move-outranked = { $text }: the { $piece } on { $from } cannot capture the { $other } on { $to }: it is a { $rank }, and that is a { $higher }

# What $keeps says of a piece.
move-keeps-to-palace = stays in its palace
move-keeps-to-own-bank = never crosses the river
move-keeps-to-far-bank = stays beyond the river
move-keeps-to-land = never enters a lake

# For a move that was tapped on a board of xiangqi or shogi: what stands for $text, and its squares.
move-tapped = not allowed
move-square-shogi = { $letters }
move-square-xiangqi = file { $file }, row { $row }
