### Each game's own notation.

notation-side-red = Rot
notation-side-blue = Blau
notation-side-sente = Sente
notation-side-gote = Gote
# A side inside a sentence, with its article where the language has one.
notation-the-white = Weiß
notation-the-black = Schwarz
notation-the-red = Rot
notation-the-blue = Blau
# The pieces in a move, in the order of the English letters, with a space between them.
notation-letters-chess = K D T L S
notation-letters-capablanca = K D T L S E C
notation-letters-shatranj = K W T E P
notation-letters-makruk = K M R S N
notation-letters-jungle = R K H W P T L E
# A point of xiangqi's board, counted from the near side.
notation-point = Linie { $file }, Reihe { $row }
notation-setting = Notation
notation-own = Je nach Spiel
notation-figurines = Mit Figuren
notation-algebraic = Englisch algebraisch
notation-download-kif = KIF herunterladen
notation-power = Rangfolge { $power }
notation-chess-set = Schachfiguren
notation-chess-set-classic = Klassisch
notation-chess-set-book = Buch
notation-chess-set-bold = Kräftig
