### Why a move is refused. $text is the move as it was written.

move-unreadable = { $text }: esto no es una jugada como e4, Nf3 o e2e4
move-no-move-before = { $text }: no hay una jugada anterior a cuya casilla pueda referirse 同
move-pass-in-check = { $text }: un bando en jaque no puede pasar
move-ambiguous = { $text }: podría ser { $moves }
move-off-board = { $text }: este tablero solo tiene { $files } columnas y { $ranks } filas
move-den-entered = { $text }: la partida terminó: han entrado en la guarida de { $side_the }
move-empty-square = { $text }: no hay ninguna pieza en { $square }
move-opponents-piece = { $text }: { $piece_the } de { $square } es de { $owner_the }, y juegan { $side_the }
move-unknown-letter = { $text }: el ejército de { $side_the } no tiene ninguna pieza con esa letra
move-no-such-piece = { $text }: { $side_the } no tienen { $piece_a } que pueda hacer esta jugada
move-none-reaches = { $text }: no hay { $piece_a } que pueda ir a { $to }
move-into-check = { $text }: { $royal_the } de { $side_the } quedaría en jaque ante { $piece_the } de { $square }

move-castling-unknown = { $text }: este ejército no enroca hacia ese lado
move-castling-moved = { $text }: para enrocar, ni { $piece_the } ni su pareja pueden haberse movido
move-castling-blocked = { $text }: una pieza impide el enroque
move-castling-out-of-check = { $text }: { $piece_the } no puede enrocar estando en jaque
move-castling-through-check = { $text }: { $piece_the } no puede enrocar pasando por un jaque ni quedando en jaque

move-no-promotion = { $text }: { $piece_the } no promociona en esta jugada
move-must-promote = { $text }: aquí { $piece_the } debe convertirse en { $choices }
move-other-promotion = { $text }: aquí { $piece_the } puede convertirse en { $choices }
move-nothing-to-become = { $text }: { $piece_the } de { $from } no tiene en qué convertirse: no se ha capturado ninguna pieza

move-drop-not-in-hand = { $text }: { $side_the } no tienen { $piece_a } en la mano
move-drop-occupied = { $text }: solo se repone en una casilla vacía, y { $to } no lo está
move-drop-outside-region = { $text }: { $piece_the } { $keeps }
move-drop-on-den = { $text }: no se repone nada en una guarida
move-drop-stuck = { $text }: { $piece_the } nunca podría moverse desde { $to }
move-drop-doubled = { $text }: en esa columna ya hay { $piece_a } sin promocionar
move-drop-mate = { $text }: no se puede reponer { $piece_a } para dar jaque mate

move-frozen = { $text }: el hielo inmoviliza { $piece_to } de { $from }
move-onto-wall = { $text }: hay un muro en { $to }
move-onto-own-piece = { $text }: { $other_the } de { $to } también es de { $side_the }
move-outside-region = { $text }: { $piece_the } de { $from } { $keeps }
move-unreachable = { $text }: { $piece_the } de { $from } no puede ir a { $to }
move-only-captures = { $text }: { $piece_the } de { $from } solo va a { $to } para capturar
move-across-shore = { $text }: { $piece_the } de { $from } no puede capturar entre el agua y la tierra
move-never-captures = { $text }: { $piece_the } de { $from } no captura así
move-no-screen = { $text }: { $piece_the } de { $from } tiene que saltar exactamente una pieza
move-no-hurdle = { $text }: { $piece_the } de { $from } tiene que caer justo detrás de la primera pieza de su camino
move-spares-hoppers = { $text }: { $piece_the } de { $from } no salta ni captura un cañón
move-game-over = { $text }: la partida ha terminado ({ $outcome })
move-drop-on-goal = { $text }: { $piece_the } no se suelta donde ganaría
move-drop-first-rank = { $text }: { $piece_the } no se suelta en la primera fila
move-blocked = { $text }: { $piece_the } de { $square } cierra el paso
move-into-own-den = { $text }: ninguna pieza entra en su propia guarida
move-den-needs-trap = { $text }: a la guarida solo se entra desde una trampa
move-shielded = { $text }: { $other_the } de { $to } tiene un escudo
move-too-weak = { $text }: { $piece_the } de { $from } no puede capturar { $other_to } de { $to }
move-outranked = { $text }: { $piece_the } de { $from } no puede capturar { $other_to } de { $to }: su rango es { $rank }, y el de la otra pieza, { $higher }

# What $keeps says of a piece.
move-keeps-to-palace = no sale de su palacio
move-keeps-to-own-bank = nunca cruza el río
move-keeps-to-far-bank = se queda al otro lado del río
move-keeps-to-land = nunca entra en un lago

move-tapped = no se puede
move-square-shogi = { $letters }
move-square-xiangqi = la columna { $file }, fila { $row }
