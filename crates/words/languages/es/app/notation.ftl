### Each game's own notation.

notation-side-red = Rojas
notation-side-blue = Azules
notation-side-sente = Sente
notation-side-gote = Gote
# A side inside a sentence, with its article where the language has one.
notation-the-white = las blancas
notation-the-black = las negras
notation-the-red = las rojas
notation-the-blue = las azules
# The pieces in a move, in the order of the English letters, with a space between them.
notation-letters-chess = R D T A C
notation-letters-capablanca = R D T A C AR CA
notation-letters-shatranj = S CO T E C
notation-letters-makruk = K M R S N
notation-letters-jungle = R G P LO LP T L E
# A point of xiangqi's board, counted from the near side.
notation-point = columna { $file }, fila { $row }
notation-setting = Notación
notation-own = La de cada juego
notation-figurines = Con figuras
notation-algebraic = Algebraica inglesa
notation-download-kif = Descargar KIF
notation-power = orden { $power }
notation-chess-set = Piezas de ajedrez
notation-chess-set-classic = Clásicas
notation-chess-set-book = De libro
notation-chess-set-bold = Macizas
