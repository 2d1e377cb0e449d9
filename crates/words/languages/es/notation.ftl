### Faults in a FEN, in a file of PGN or KIF, and in what a chess program says to the engine.

fen-empty = el FEN está mal escrito: está vacío
fen-too-long = el FEN está mal escrito: tiene más de { $most } caracteres
fen-wrong-ranks = el FEN está mal escrito: su número de filas es { $count }, y este tablero tiene { $ranks }
fen-wrong-files = el FEN está mal escrito: el número de casillas de la fila { $rank } es { $count }, y este tablero tiene { $files } columnas
fen-bad-run = el FEN está mal escrito: la fila { $rank } tiene un tramo de { $digits } casillas
fen-lone-plus = el FEN está mal escrito: hay un + sin letra detrás
fen-unknown-piece = el FEN está mal escrito: el ejército de { $side_the }, { $army }, no tiene la pieza { $code }
fen-open-hand = el FEN está mal escrito: a la mano le falta el ] de cierre
fen-bad-hand = el FEN está mal escrito: las piezas en mano son { $field }, que no es una lista como G2P
fen-bad-turn = el FEN está mal escrito: el turno es w o b, no { $field }
fen-bad-castling = el FEN está mal escrito: { $letter } no es un derecho de enroque
fen-bad-en-passant = el FEN está mal escrito: el campo de captura al paso, { $field }, no es una casilla como e4
fen-bad-clock = el FEN está mal escrito: el contador de medias jugadas es { $field }, que no es un número
fen-bad-move-number = el FEN está mal escrito: el número de jugada es { $field }, que no es un número
fen-extra-field = el FEN está mal escrito: sobra { $field } tras el último campo

pgn-bad-game = partida { $game }, línea { $line }: { $fault }
pgn-results-differ = La etiqueta Result decía { $tag }, pero las jugadas terminan con { $result }, que se toma como resultado.
pgn-result-against-mate = El resultado indicado es { $result }, pero la partida termina en un jaque mate que da { $won }.
pgn-remarks = { $first } { $second }
# $dots is one dot for White, and three for Black.
pgn-bad-move = jugada { $number }{ $dots } { $error }
pgn-read-with-letters = { $reason } (leída con las iniciales de las piezas en { $language })
pgn-two-languages = las iniciales de las piezas podrían estar en { $one } o en { $other }, y dan partidas distintas: escribe las piezas como K, Q, R, B y N
pgn-bad-tag = la etiqueta { $tag }: { $fault }
pgn-open-comment = este comentario nunca se cierra con {"}"}
pgn-open-variation = esta variante nunca se cierra con )
pgn-early-variation = esta variante no tiene antes ninguna jugada a la que sustituir
pgn-too-many-tags = una partida puede tener como máximo { $most } etiquetas
pgn-too-many-moves = una partida puede tener como máximo { $most } jugadas
pgn-too-many-items = una partida puede tener como máximo { $most } jugadas, comentarios, signos y paréntesis
pgn-too-much-text = una partida puede tener como máximo { $most } MiB de etiquetas y comentarios
pgn-too-deep = una partida puede tener como máximo { $most } variantes unas dentro de otras
pgn-unreadable-file = no se puede leer el archivo: { $error }

# The languages whose piece letters are read.
pgn-letters-english = inglés
pgn-letters-german = alemán
pgn-letters-dutch = neerlandés
pgn-letters-french = francés
pgn-letters-spanish = español
pgn-letters-portuguese = portugués
pgn-letters-romanian = rumano
pgn-letters-czech = checo
pgn-letters-polish = polaco
pgn-letters-hungarian = húngaro
pgn-letters-finnish = finés
pgn-letters-icelandic = islandés
pgn-letters-estonian = estonio
pgn-letters-latvian = letón
pgn-letters-lithuanian = lituano
pgn-letters-turkish = turco
pgn-letters-indonesian = indonesio
pgn-letters-russian = ruso o ucraniano
pgn-letters-bulgarian = búlgaro
pgn-letters-serbian = serbio
pgn-letters-greek = griego
pgn-letters-chinese = chino
pgn-letters-old-english = inglés antiguo

kif-bad-move = jugada { $number }, { $fault }
kif-bad-diagram = no se puede leer esta línea del diagrama
kif-impossible-diagram = el diagrama: { $fault }
kif-unknown-handicap = no se conoce la ventaja { $name }, y ningún diagrama la muestra
kif-too-large = un archivo KIF puede ocupar como máximo { $most } MiB
kif-only-shogi = KIF solo guarda partidas de shogi

# Commands and their words stay in English.
uci-unknown-command = no existe el comando { $line }
uci-long-line = una línea puede tener como máximo { $most } bytes
uci-unknown-option = no existe la opción { $name }
uci-bad-value = { $name } es un número entero de { $least } a { $most }
uci-bad-switch = { $name } es true o false
uci-no-start = position necesita startpos, o fen y un FEN
uci-bad-move = jugada { $number }: { $fault }
uci-bad-search-move = searchmoves: { $fault }
uci-needs-number = { $keyword } necesita un número
uci-no-position = no hay posición que analizar, porque se rechazó la última

# The sides of xiangqi, janggi and shogi. They stand wherever side-white and side-black do.
side-red = Rojas
    .the = las rojas
side-blue = Azules
    .the = las azules
side-sente = Sente
    .the = las piezas de Sente
side-gote = Gote
    .the = las piezas de Gote
