### A board, mostly as a screen reader says it. $side is a side's name, such as White, Red or Sente.

board-name = Plateau
board-in-hand = { $piece }, { $count } en main
board-move-here = jouer ici
board-target = cible
board-empty-hand = Rien en main
board-promote-to = Promouvoir en
# Joins the parts of a square's label, as in "e4, black pawn".
board-series = { $first }, { $next }
# $piece is of any gender, and both are in lower case.
board-piece = { $piece } { $side ->
    [sente] de Sente
    [gote] de Gote
   *[other] des { $side }
}
board-turncoat = { $piece } transfuge { $side ->
    [sente] de Sente
    [gote] de Gote
   *[other] des { $side }
}
board-ground-lake = lac
board-ground-palace = palais { $side ->
    [sente] de Sente
    [gote] de Gote
   *[other] des { $side }
}
board-ground-trap = piège { $side ->
    [sente] de Sente
    [gote] de Gote
   *[other] des { $side }
}
board-ground-den = tanière { $side ->
    [sente] de Sente
    [gote] de Gote
   *[other] des { $side }
}
board-ground-throne = trône { $side ->
    [sente] de Sente
    [gote] de Gote
   *[other] des { $side }
}
board-ground-finish = ligne d’arrivée { $side ->
    [sente] de Sente
    [gote] de Gote
   *[other] des { $side }
}
board-moved = { $piece }, de { $from } à { $to }.
board-moved-check = { $piece }, de { $from } à { $to }, échec.
board-dropped = { $piece }, parachutage en { $to }.
board-dropped-check = { $piece }, parachutage en { $to }, échec.
board-selected = Sélection : { $piece }. Coups : { $squares }.
board-selected-stuck = Sélection : { $piece }. Aucun coup.

kind-card-tapped = La pièce touchée
kind-card-rank = Grade { $rank } · { $name }
kind-card-turncoat = Transfuge
kind-card-betza = Ses déplacements en notation de Betza
kind-card-all = La marche des pièces
kind-card-of-side = La marche des pièces { $side ->
    [Sente] de Sente
    [Gote] de Gote
   *[other] des { $side }
}

strengths-label = Force
strengths-formula = La force ne fait que compter ce que les pièces savent faire. Elle dit peu de chose sur l’issue d’une partie.

replay-first = Aller au début
replay-back = Coup précédent
replay-forward = Coup suivant
replay-last = Aller au dernier coup
replay-flip = Retourner le plateau
