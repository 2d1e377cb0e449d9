### Why a move is refused. $text is the move as it was written.

move-unreadable = { $text } : ce n'est pas un coup comme e4, Nf3 ou e2e4
move-no-move-before = { $text } : il n'y a pas de coup précédent dont 同 désignerait la case
move-pass-in-check = { $text } : un camp en échec ne peut pas passer
move-ambiguous = { $text } : ce peut être { $moves }
move-off-board = { $text } : ce plateau n'a que { $files } colonnes et { $ranks } rangées
move-den-entered = { $text } : la partie est terminée : la tanière { $side_of } est envahie
move-empty-square = { $text } : il n'y a pas de pièce en { $square }
move-opponents-piece = { $text } : { $piece_the } en { $square } appartient { $owner_to }, et le trait est { $side_to }
move-unknown-letter = { $text } : l'armée { $side_of } n'a aucune pièce de cette lettre
move-no-such-piece = { $text } : { $piece_no } { $side_of } ne peut jouer ce coup
move-none-reaches = { $text } : { $piece_no } ne peut aller en { $to }
move-into-check = { $text } : { $royal_the } { $side_of } serait en échec, à cause { $piece_of } en { $square }

move-castling-unknown = { $text } : cette armée ne roque pas ainsi
move-castling-moved = { $text } : pour roquer, { $piece_the } et sa partenaire ne doivent jamais avoir bougé
move-castling-blocked = { $text } : une pièce empêche le roque
move-castling-out-of-check = { $text } : { $piece_the } ne peut pas roquer en étant en échec
move-castling-through-check = { $text } : { $piece_the } ne peut pas roquer en passant ou en arrivant sur une case attaquée

move-no-promotion = { $text } : ce coup ne permet pas la promotion { $piece_of }
move-must-promote = { $text } : ici, { $piece_the } doit devenir { $choices_a }
move-other-promotion = { $text } : ici, { $piece_the } peut devenir { $choices_a }
move-nothing-to-become = { $text } : { $piece_the } en { $from } n'a aucune promotion possible : aucune pièce n'a été prise

move-drop-not-in-hand = { $text } : { $side_the } { $side_number ->
    [singular] n'a
   *[plural] n'ont
} { $piece_no } en main
move-drop-occupied = { $text } : on parachute sur une case vide, et { $to } ne l'est pas
move-drop-outside-region = { $text } : { $piece_the } { $keeps }
move-drop-on-den = { $text } : on ne parachute rien dans une tanière
move-drop-stuck = { $text } : { $piece_the } ne pourrait jamais quitter { $to }
move-drop-doubled = { $text } : cette colonne a déjà { $piece_a } sans promotion
move-drop-mate = { $text } : on ne peut pas parachuter { $piece_a } pour faire mat

move-frozen = { $text } : le gel immobilise { $piece_the } en { $from }
move-onto-wall = { $text } : il y a un mur en { $to }
move-onto-own-piece = { $text } : { $other_the } en { $to } appartient aussi { $side_to }
move-outside-region = { $text } : { $piece_the } en { $from } { $keeps }
move-unreachable = { $text } : { $piece_the } en { $from } ne peut pas aller en { $to }
move-only-captures = { $text } : { $piece_the } en { $from } ne va en { $to } que pour prendre
move-across-shore = { $text } : { $piece_the } en { $from } ne peut pas prendre entre l'eau et la terre
move-never-captures = { $text } : { $piece_the } en { $from } ne prend pas ainsi
move-no-screen = { $text } : { $piece_the } en { $from } doit sauter par-dessus une pièce exactement
move-no-hurdle = { $text } : { $piece_the } en { $from } doit atterrir juste derrière la première pièce rencontrée
move-spares-hoppers = { $text } : { $piece_the } en { $from } ne peut ni sauter ni prendre un canon
move-game-over = { $text } : la partie est terminée ({ $outcome })
move-drop-on-goal = { $text } : on ne parachute jamais { $piece_the } sur une case qui donne la victoire
move-drop-first-rank = { $text } : on ne parachute jamais { $piece_the } sur la première rangée
move-blocked = { $text } : { $piece_the } en { $square } barre la route
move-into-own-den = { $text } : aucune pièce n'entre dans sa propre tanière
move-den-needs-trap = { $text } : on n'entre dans la tanière que depuis un piège
move-shielded = { $text } : un bouclier protège { $other_the } en { $to }
move-too-weak = { $text } : { $piece_the } en { $from } ne peut pas prendre { $other_the } en { $to }
move-outranked = { $text } : { $piece_the } en { $from } ne peut pas prendre { $other_the } en { $to } : son grade est { $rank }, et celui de l'autre pièce, { $higher }

# What $keeps says of a piece.
move-keeps-to-palace = reste dans son palais
move-keeps-to-own-bank = ne traverse jamais la rivière
move-keeps-to-far-bank = reste au-delà de la rivière
move-keeps-to-land = n'entre jamais dans un lac

# For a move that was tapped on a board of xiangqi or shogi: what stands for $text, and its squares.
move-tapped = coup interdit
move-square-shogi = { $letters }
move-square-xiangqi = colonne { $file }, rangée { $row }
