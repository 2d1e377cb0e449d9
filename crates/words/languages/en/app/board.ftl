### A board, mostly as a screen reader says it. $side is a side's name, such as White, Red or Sente.

board-name = Board
board-in-hand = { $piece }, { $count } in hand
board-move-here = move here
board-target = target
board-empty-hand = Nothing in hand
board-promote-to = Promote to
# Joins the parts of a square's label, as in "e4, black pawn".
board-series = { $first }, { $next }
# $piece is of any gender, and both are in lower case.
board-piece = { $side } { $piece }
board-turncoat = { $side } turncoat { $piece }
board-ground-lake = lake
board-ground-palace = { $side } palace
board-ground-trap = { $side } trap
board-ground-den = { $side } den
board-ground-throne = { $side } throne
board-ground-finish = { $side } finish line
board-moved = { $piece } { $from } to { $to }.
board-moved-check = { $piece } { $from } to { $to }, check.
board-dropped = { $piece } dropped on { $to }.
board-dropped-check = { $piece } dropped on { $to }, check.
board-selected = { $piece } selected. Moves: { $squares }.
board-selected-stuck = { $piece } selected. Moves: none.

kind-card-tapped = The tapped piece
kind-card-rank = Rank { $rank } · { $name }
kind-card-turncoat = Turncoat
kind-card-betza = Its moves in Betza’s notation
kind-card-all = How the pieces move
kind-card-of-side = How { $side }’s pieces move

strengths-label = Strength
strengths-formula = Strength is only a count of what the pieces can do. It says little of how a game will go.

replay-first = Go to the start
replay-back = Previous move
replay-forward = Next move
replay-last = Go to the last move
replay-flip = Flip the board
