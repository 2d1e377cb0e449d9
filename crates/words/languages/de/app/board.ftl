### A board, mostly as a screen reader says it. $side is a side's name, such as White, Red or Sente.

board-name = Brett
board-in-hand = { $piece }, { $count } auf der Hand
board-move-here = hierher ziehen
board-target = Ziel
board-empty-hand = Nichts auf der Hand
board-promote-to = Umwandeln in
# Joins the parts of a square's label, as in "e4, black pawn".
board-series = { $first }, { $next }
# $piece is of any gender, and both are in lower case.
board-piece = { $piece } von { $side }
board-turncoat = { $piece } von { $side }, Überläufer
board-ground-lake = See
board-ground-palace = Palast von { $side }
board-ground-trap = Falle von { $side }
board-ground-den = Bau von { $side }
board-ground-throne = Thron von { $side }
board-ground-finish = Ziellinie von { $side }
board-moved = { $piece }, { $from } nach { $to }.
board-moved-check = { $piece }, { $from } nach { $to }, Schach.
board-dropped = { $piece } auf { $to } eingesetzt.
board-dropped-check = { $piece } auf { $to } eingesetzt, Schach.
board-selected = { $piece } ausgewählt. Züge: { $squares }.
board-selected-stuck = { $piece } ausgewählt. Züge: keine.

kind-card-tapped = Die angetippte Figur
kind-card-rank = Rang { $rank } · { $name }
kind-card-turncoat = Überläufer
kind-card-betza = Ihre Züge in Betza-Notation
kind-card-all = So ziehen die Figuren
kind-card-of-side = So ziehen die Figuren von { $side }

strengths-label = Stärke
strengths-formula = Die Stärke zählt nur, was die Figuren können. Über den Ausgang einer Partie sagt sie wenig.

replay-first = Zum Anfang
replay-back = Voriger Zug
replay-forward = Nächster Zug
replay-last = Zum letzten Zug
replay-flip = Brett drehen
