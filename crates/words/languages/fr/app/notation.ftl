### Each game's own notation.

notation-side-red = Rouges
notation-side-blue = Bleus
notation-side-sente = Sente
notation-side-gote = Gote
# A side inside a sentence. It has no article here, since "de les" must become "des": each message that takes one
# writes the article itself, and chooses by the name to give Sente and Gote none.
notation-the-white = Blancs
notation-the-black = Noirs
notation-the-red = Rouges
notation-the-blue = Bleus
# The pieces in a move, in the order of the English letters, with a space between them.
notation-letters-chess = R D T F C
notation-letters-capablanca = R D T F C A CH
notation-letters-shatranj = S CO T E C
notation-letters-makruk = K M R S N
notation-letters-jungle = R CT CN LP P T LI E
# A point of xiangqi's board, counted from the near side.
notation-point = colonne { $file }, rangée { $row }
notation-setting = Notation
notation-own = Celle du jeu
notation-figurines = Avec figurines
notation-algebraic = Algébrique anglaise
notation-download-kif = Télécharger le KIF
notation-power = ordre { $power }
notation-chess-set = Pièces d’échecs
notation-chess-set-classic = Classiques
notation-chess-set-book = Livre
notation-chess-set-bold = Massives
