### Each game's own notation.

notation-side-red = Red
notation-side-blue = Blue
notation-side-sente = Sente
notation-side-gote = Gote
# A side inside a sentence, with its article where the language has one.
notation-the-white = White
notation-the-black = Black
notation-the-red = Red
notation-the-blue = Blue
# The pieces in a move, in the order of the English letters, with a space between them.
notation-letters-chess = K Q R B N
notation-letters-capablanca = K Q R B N A C
notation-letters-shatranj = K Q R B N
notation-letters-makruk = K M R S N
notation-letters-jungle = R C D W P T L E
# A point of xiangqi's board, counted from the near side.
notation-point = file { $file }, row { $row }
notation-setting = Notation
notation-own = Each game’s own
notation-figurines = With figurines
notation-algebraic = Algebraic
notation-download-kif = Download KIF
notation-power = order { $power }
notation-chess-set = Chess pieces
notation-chess-set-classic = Classic
notation-chess-set-book = Book
notation-chess-set-bold = Bold
