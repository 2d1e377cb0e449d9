### Why a move is refused. $text is the move as it was written.

move-unreadable = { $text }: Das ist kein Zug wie e4, Nf3 oder e2e4
move-no-move-before = { $text }: Davor gibt es keinen Zug, für dessen Feld 同 stehen könnte
move-pass-in-check = { $text }: Wer im Schach steht, darf nicht passen
move-ambiguous = { $text }: Das könnte { $moves } sein
move-off-board = { $text }: Dieses Brett hat nur { $files } Linien und { $ranks } Reihen
move-den-entered = { $text }: Die Partie ist vorbei, der Bau von { $side } wurde betreten
move-empty-square = { $text }: Auf { $square } steht keine Figur
move-opponents-piece = { $text }: { CAPITAL($piece_der) } auf { $square } gehört { $owner }, und am Zug ist { $side }
move-unknown-letter = { $text }: Die Armee von { $side } hat keine Figur mit diesem Buchstaben
move-no-such-piece = { $text }: { $side } hat { $piece_keinen } für diesen Zug
move-none-reaches = { $text }: Es gibt { $piece_keinen } mit einem Zug nach { $to }
move-into-check = { $text }: { CAPITAL($royal_der) } von { $side } stünde im Schach, durch { $piece_den } auf { $square }

move-castling-unknown = { $text }: So rochiert diese Armee nicht
move-castling-moved = { $text }: Für die Rochade dürfen { $piece_der } und die Partnerfigur noch nie gezogen haben
move-castling-blocked = { $text }: Eine Figur steht der Rochade im Weg
move-castling-out-of-check = { $text }: { CAPITAL($piece_der) } darf nicht aus dem Schach heraus rochieren
move-castling-through-check = { $text }: { CAPITAL($piece_der) } darf nicht durch ein Schach oder ins Schach rochieren

move-no-promotion = { $text }: { CAPITAL($piece_der) } wird bei diesem Zug nicht umgewandelt
move-must-promote = { $text }: { CAPITAL($piece_der) } muss hier in { $choices_einen } umgewandelt werden
move-other-promotion = { $text }: { CAPITAL($piece_der) } kann hier in { $choices_einen } umgewandelt werden
move-nothing-to-become = { $text }: { CAPITAL($piece_der) } auf { $from } kann in nichts umgewandelt werden, denn keine Figur wurde geschlagen

move-drop-not-in-hand = { $text }: { $side } hat { $piece_keinen } auf der Hand
move-drop-occupied = { $text }: Eingesetzt wird nur auf einem freien Feld, und { $to } ist besetzt
move-drop-outside-region = { $text }: { CAPITAL($piece_der) } { $keeps }
move-drop-on-den = { $text }: In einem Bau wird nichts eingesetzt
move-drop-stuck = { $text }: { CAPITAL($piece_der) } könnte von { $to } aus nie ziehen
move-drop-doubled = { $text }: Auf dieser Linie steht schon { $piece_ein } ohne Beförderung
move-drop-mate = { $text }: { CAPITAL($piece_ein) } darf nicht mit Matt eingesetzt werden

move-frozen = { $text }: { CAPITAL($piece_der) } auf { $from } ist eingefroren
move-onto-wall = { $text }: Auf { $to } steht eine Mauer
move-onto-own-piece = { $text }: { CAPITAL($other_der) } auf { $to } gehört { $side } selbst
move-outside-region = { $text }: { CAPITAL($piece_der) } auf { $from } { $keeps }
move-unreachable = { $text }: { CAPITAL($piece_der) } auf { $from } kann nicht nach { $to } ziehen
move-only-captures = { $text }: { CAPITAL($piece_der) } auf { $from } kommt nur schlagend nach { $to }
move-across-shore = { $text }: { CAPITAL($piece_der) } auf { $from } kann nicht zwischen Wasser und Land schlagen
move-never-captures = { $text }: { CAPITAL($piece_der) } auf { $from } schlägt so nicht
move-no-screen = { $text }: { CAPITAL($piece_der) } auf { $from } muss genau eine Figur überspringen
move-no-hurdle = { $text }: { CAPITAL($piece_der) } auf { $from } muss direkt hinter der ersten Figur im Weg landen
move-spares-hoppers = { $text }: { CAPITAL($piece_der) } auf { $from } darf eine Kanone weder überspringen noch schlagen
move-game-over = { $text }: Die Partie ist vorbei ({ $outcome })
move-drop-on-goal = { $text }: { CAPITAL($piece_der) } wird nie auf einem Feld eingesetzt, das sofort gewinnt
move-drop-first-rank = { $text }: { CAPITAL($piece_der) } wird nie auf der ersten Reihe eingesetzt
move-blocked = { $text }: { CAPITAL($piece_der) } auf { $square } steht im Weg
move-into-own-den = { $text }: Keine Figur betritt den eigenen Bau
move-den-needs-trap = { $text }: Der Bau wird nur von einer Falle aus betreten
move-shielded = { $text }: { CAPITAL($other_der) } auf { $to } ist geschützt
move-too-weak = { $text }: { CAPITAL($piece_der) } auf { $from } kann { $other_den } auf { $to } nicht schlagen
move-outranked = { $text }: { CAPITAL($piece_der) } auf { $from } (Rang: { $rank }) kann { $other_den } auf { $to } (Rang: { $higher }) nicht schlagen

# What $keeps says of a piece.
move-keeps-to-palace = bleibt im Palast
move-keeps-to-own-bank = überquert nie den Fluss
move-keeps-to-far-bank = bleibt jenseits des Flusses
move-keeps-to-land = betritt nie einen See

# For a move that was tapped on a board of xiangqi or shogi: what stands for $text, and its squares.
move-tapped = nicht erlaubt
move-square-shogi = { $letters }
move-square-xiangqi = Linie { $file }, Reihe { $row }
