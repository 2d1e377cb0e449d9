### Faults in a FEN, in a file of PGN or KIF, and in what a chess program says to the engine.

fen-empty = die FEN ist fehlerhaft: Sie ist leer
fen-too-long = die FEN ist fehlerhaft: Sie hat mehr als { $most } Zeichen
fen-wrong-ranks = die FEN ist fehlerhaft: Sie hat { $count } Reihen, dieses Brett hat { $ranks }
fen-wrong-files = die FEN ist fehlerhaft: Reihe { $rank } hat { $count } Felder, dieses Brett hat { $files } Linien
fen-bad-run = die FEN ist fehlerhaft: Reihe { $rank } hat eine Lücke von { $digits } Feldern
fen-lone-plus = die FEN ist fehlerhaft: Nach einem + fehlt der Buchstabe
fen-unknown-piece = die FEN ist fehlerhaft: Die Armee von { $side }, { $army }, hat keine Figur { $code }
fen-open-hand = die FEN ist fehlerhaft: Der Hand fehlt die schließende ]
fen-bad-hand = die FEN ist fehlerhaft: Auf der Hand steht { $field }, das ist keine Liste wie G2P
fen-bad-turn = die FEN ist fehlerhaft: Am Zug ist w oder b, nicht { $field }
fen-bad-castling = die FEN ist fehlerhaft: { $letter } ist kein Rochaderecht
fen-bad-en-passant = die FEN ist fehlerhaft: Die En-passant-Angabe { $field } ist kein Feld wie e4
fen-bad-clock = die FEN ist fehlerhaft: Der Halbzugzähler { $field } ist keine Zahl
fen-bad-move-number = die FEN ist fehlerhaft: Die Zugnummer { $field } ist keine Zahl
fen-extra-field = die FEN ist fehlerhaft: Nach der letzten Angabe folgt noch { $field }

pgn-bad-game = Partie { $game }, Zeile { $line }: { $fault }
pgn-results-differ = Im Result-Tag steht { $tag }, die Züge enden aber mit { $result }. Das gilt als Ergebnis.
pgn-result-against-mate = Als Ergebnis ist { $result } angegeben, aber die Partie endet mit Matt, also { $won }.
pgn-remarks = { $first } { $second }
# $dots is one dot for White, and three for Black.
pgn-bad-move = Zug { $number }{ $dots } { $error }
pgn-read-with-letters = { $reason } (Figurenbuchstaben gelesen als { $language })
pgn-two-languages = die Figurenbuchstaben könnten { $one } oder { $other } sein, was verschiedene Partien ergibt: Schreib die Figuren als K, Q, R, B und N
pgn-bad-tag = das Tag { $tag }: { $fault }
pgn-open-comment = dieser Kommentar wird nie mit {"}"} geschlossen
pgn-open-variation = diese Variante wird nie mit ) geschlossen
pgn-early-variation = vor dieser Variante steht kein Zug, den sie ersetzen könnte
pgn-too-many-tags = eine Partie darf höchstens { $most } Tags haben
pgn-too-many-moves = eine Partie darf höchstens { $most } Züge haben
pgn-too-many-items = eine Partie darf höchstens { $most } Züge, Kommentare, Zeichen und Klammern haben
pgn-too-much-text = eine Partie darf höchstens { $most } MiB an Tags und Kommentaren haben
pgn-too-deep = eine Partie darf höchstens { $most } Varianten ineinander haben
pgn-unreadable-file = die Datei ist nicht lesbar: { $error }

# The languages whose piece letters are read.
pgn-letters-english = Englisch
pgn-letters-german = Deutsch
pgn-letters-dutch = Niederländisch
pgn-letters-french = Französisch
pgn-letters-spanish = Spanisch
pgn-letters-portuguese = Portugiesisch
pgn-letters-romanian = Rumänisch
pgn-letters-czech = Tschechisch
pgn-letters-polish = Polnisch
pgn-letters-hungarian = Ungarisch
pgn-letters-finnish = Finnisch
pgn-letters-icelandic = Isländisch
pgn-letters-estonian = Estnisch
pgn-letters-latvian = Lettisch
pgn-letters-lithuanian = Litauisch
pgn-letters-turkish = Türkisch
pgn-letters-indonesian = Indonesisch
pgn-letters-russian = Russisch oder Ukrainisch
pgn-letters-bulgarian = Bulgarisch
pgn-letters-serbian = Serbisch
pgn-letters-greek = Griechisch
pgn-letters-chinese = Chinesisch
pgn-letters-old-english = älteres Englisch

kif-bad-move = Zug { $number }, { $fault }
kif-bad-diagram = diese Zeile des Diagramms ist nicht lesbar
kif-impossible-diagram = das Diagramm: { $fault }
kif-unknown-handicap = die Vorgabe { $name } ist unbekannt, und kein Diagramm zeigt sie
kif-too-large = eine KIF-Datei darf höchstens { $most } MiB groß sein
kif-only-shogi = KIF speichert nur Shogi-Partien

# Commands and their words stay in English.
uci-unknown-command = es gibt keinen Befehl { $line }
uci-long-line = eine Zeile darf höchstens { $most } Bytes haben
uci-unknown-option = es gibt keine Option { $name }
uci-bad-value = { $name } ist eine ganze Zahl von { $least } bis { $most }
uci-bad-switch = { $name } ist true oder false
uci-no-start = nach position muss startpos stehen oder fen und eine FEN
uci-bad-move = Zug { $number }: { $fault }
uci-bad-search-move = searchmoves: { $fault }
uci-needs-number = { $keyword } braucht eine Zahl
uci-no-position = es gibt keine Stellung für die Suche, weil die letzte abgelehnt wurde

# The sides of xiangqi, janggi and shogi. They stand wherever side-white and side-black do.
side-red = Rot
side-blue = Blau
side-sente = Sente
side-gote = Gote
