### Faults in a FEN, in a file of PGN or KIF, and in what a chess program says to the engine.

fen-empty = le FEN est mal formé : il est vide
fen-too-long = le FEN est mal formé : il dépasse { $most } caractères
fen-wrong-ranks = le FEN est mal formé : il a { $count ->
    [one] { $count } rangée
   *[other] { $count } rangées
}, et ce plateau en a { $ranks }
fen-wrong-files = le FEN est mal formé : la rangée { $rank } a { $count ->
    [one] { $count } case
   *[other] { $count } cases
}, et ce plateau a { $files } colonnes
fen-bad-run = le FEN est mal formé : la rangée { $rank } a une suite de { $digits } cases
fen-lone-plus = le FEN est mal formé : un + n'est suivi d'aucune lettre
fen-unknown-piece = le FEN est mal formé : l'armée { $side_of }, { $army }, n'a pas de pièce { $code }
fen-open-hand = le FEN est mal formé : il manque le ] qui ferme la main
fen-bad-hand = le FEN est mal formé : les pièces en main sont { $field }, ce qui n'est pas une liste comme G2P
fen-bad-turn = le FEN est mal formé : le trait s'écrit w ou b, et non { $field }
fen-bad-castling = le FEN est mal formé : { $letter } n'est pas un droit de roque
fen-bad-en-passant = le FEN est mal formé : le champ de la prise en passant, { $field }, n'est pas une case comme e4
fen-bad-clock = le FEN est mal formé : le compteur de demi-coups, { $field }, n'est pas un nombre
fen-bad-move-number = le FEN est mal formé : le numéro du coup, { $field }, n'est pas un nombre
fen-extra-field = le FEN est mal formé : { $field } suit le dernier champ

pgn-bad-game = partie { $game }, ligne { $line } : { $fault }
pgn-results-differ = La balise Result indiquait { $tag }, mais les coups se terminent par { $result }, qui est retenu comme résultat.
pgn-result-against-mate = Le résultat indiqué est { $result }, mais la partie se termine par un mat, ce qui donne { $won }.
pgn-remarks = { $first } { $second }
# $dots is one dot for White, and three for Black.
pgn-bad-move = coup { $number }{ $dots } { $error }
pgn-read-with-letters = { $reason } (initiales des pièces lues en { $language })
pgn-two-languages = les initiales des pièces peuvent être en { $one } ou en { $other }, ce qui donne des parties différentes : notez les pièces K, Q, R, B et N
pgn-bad-tag = la balise { $tag } : { $fault }
pgn-open-comment = ce commentaire n'est jamais fermé par {"}"}
pgn-open-variation = cette variante n'est jamais fermée par )
pgn-early-variation = cette variante n'est précédée d'aucun coup à remplacer
pgn-too-many-tags = une partie peut avoir au plus { $most } balises
pgn-too-many-moves = une partie peut avoir au plus { $most } coups
pgn-too-many-items = une partie peut avoir au plus { $most } coups, commentaires, symboles et parenthèses
pgn-too-much-text = une partie peut avoir au plus { $most } Mio de balises et de commentaires
pgn-too-deep = une partie peut avoir au plus { $most } variantes imbriquées
pgn-unreadable-file = le fichier est illisible : { $error }

# The languages whose piece letters are read.
pgn-letters-english = anglais
pgn-letters-german = allemand
pgn-letters-dutch = néerlandais
pgn-letters-french = français
pgn-letters-spanish = espagnol
pgn-letters-portuguese = portugais
pgn-letters-romanian = roumain
pgn-letters-czech = tchèque
pgn-letters-polish = polonais
pgn-letters-hungarian = hongrois
pgn-letters-finnish = finnois
pgn-letters-icelandic = islandais
pgn-letters-estonian = estonien
pgn-letters-latvian = letton
pgn-letters-lithuanian = lituanien
pgn-letters-turkish = turc
pgn-letters-indonesian = indonésien
pgn-letters-russian = russe ou ukrainien
pgn-letters-bulgarian = bulgare
pgn-letters-serbian = serbe
pgn-letters-greek = grec
pgn-letters-chinese = chinois
pgn-letters-old-english = anglais ancien

kif-bad-move = coup { $number }, { $fault }
kif-bad-diagram = cette ligne du diagramme est illisible
kif-impossible-diagram = le diagramme : { $fault }
kif-unknown-handicap = le handicap { $name } est inconnu, et aucun diagramme ne le montre
kif-too-large = un fichier KIF peut faire au plus { $most } Mio
kif-only-shogi = le format KIF ne contient que des parties de shogi

# Commands and their words stay in English.
uci-unknown-command = la commande { $line } n'existe pas
uci-long-line = une ligne peut faire au plus { $most } octets
uci-unknown-option = l'option { $name } n'existe pas
uci-bad-value = { $name } est un nombre entier de { $least } à { $most }
uci-bad-switch = { $name } vaut true ou false
uci-no-start = position demande startpos, ou fen suivi d'un FEN
uci-bad-move = coup { $number } : { $fault }
uci-bad-search-move = searchmoves : { $fault }
uci-needs-number = { $keyword } demande un nombre
uci-no-position = il n'y a pas de position à analyser, car la dernière a été refusée

# The sides of xiangqi, janggi and shogi. They stand wherever side-white and side-black do.
side-red = Rouges
    .the = les Rouges
    .of = des Rouges
    .to = aux Rouges
    .camp = le camp rouge
    .number = plural
side-blue = Bleus
    .the = les Bleus
    .of = des Bleus
    .to = aux Bleus
    .camp = le camp bleu
    .number = plural
side-sente = Sente
    .of = de Sente
    .to = à Sente
    .number = singular
side-gote = Gote
    .of = de Gote
    .to = à Gote
    .number = singular
