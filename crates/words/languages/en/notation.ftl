### Faults in a FEN, in a file of PGN or KIF, and in what a chess program says to the engine.

fen-empty = the FEN is malformed: it is empty
fen-too-long = the FEN is malformed: it is longer than { $most } characters
fen-wrong-ranks = the FEN is malformed: it has { $count } ranks, and this board has { $ranks }
fen-wrong-files = the FEN is malformed: rank { $rank } has { $count } squares, and this board has { $files } files
fen-bad-run = the FEN is malformed: rank { $rank } has a run of { $digits } squares
fen-lone-plus = the FEN is malformed: a + has no letter after it
fen-unknown-piece = the FEN is malformed: { $side }'s army, { $army }, has no piece { $code }
fen-open-hand = the FEN is malformed: the hand has no closing ]
fen-bad-hand = the FEN is malformed: the pieces in hand are { $field }, which is no list such as G2P
fen-bad-turn = the FEN is malformed: the side to move is w or b, not { $field }
fen-bad-castling = the FEN is malformed: { $letter } is no castling right
fen-bad-en-passant = the FEN is malformed: the en passant field { $field } is not a square such as e4
fen-bad-clock = the FEN is malformed: the half-move clock is { $field }, which is no count
fen-bad-move-number = the FEN is malformed: the move number is { $field }, which is no count
fen-extra-field = the FEN is malformed: { $field } follows the last field

pgn-bad-game = game { $game }, line { $line }: { $fault }
pgn-results-differ = The Result tag said { $tag }, but the moves end with { $result }, which is taken as the result.
pgn-result-against-mate = The result is given as { $result }, but the game ends in a checkmate, which makes it { $won }.
pgn-remarks = { $first } { $second }
# $dots is one dot for White, and three for Black.
pgn-bad-move = move { $number }{ $dots } { $error }
pgn-read-with-letters = { $reason } (read with { $language } piece letters)
pgn-two-languages = the piece letters could be { $one } or { $other }, which give different games: write the pieces as K, Q, R, B and N
pgn-bad-tag = the { $tag } tag: { $fault }
pgn-open-comment = this comment is never closed with {"}"}
pgn-open-variation = this variation is never closed with )
pgn-early-variation = this variation has no move before it to replace
pgn-too-many-tags = a game may have at most { $most } tags
pgn-too-many-moves = a game may have at most { $most } moves
pgn-too-many-items = a game may have at most { $most } moves, comments, marks and parentheses
pgn-too-much-text = a game may have at most { $most } MiB of tags and comments
pgn-too-deep = a game may have at most { $most } variations inside each other
pgn-unreadable-file = the file cannot be read: { $error }

# The languages whose piece letters are read.
pgn-letters-english = English
pgn-letters-german = German
pgn-letters-dutch = Dutch
pgn-letters-french = French
pgn-letters-spanish = Spanish
pgn-letters-portuguese = Portuguese
pgn-letters-romanian = Romanian
pgn-letters-czech = Czech
pgn-letters-polish = Polish
pgn-letters-hungarian = Hungarian
pgn-letters-finnish = Finnish
pgn-letters-icelandic = Icelandic
pgn-letters-estonian = Estonian
pgn-letters-latvian = Latvian
pgn-letters-lithuanian = Lithuanian
pgn-letters-turkish = Turkish
pgn-letters-indonesian = Indonesian
pgn-letters-russian = Russian or Ukrainian
pgn-letters-bulgarian = Bulgarian
pgn-letters-serbian = Serbian
pgn-letters-greek = Greek
pgn-letters-chinese = Chinese
pgn-letters-old-english = old English

kif-bad-move = move { $number }, { $fault }
kif-bad-diagram = this line of the diagram cannot be read
kif-impossible-diagram = the diagram: { $fault }
kif-unknown-handicap = the handicap { $name } is not known, and no diagram shows it
kif-too-large = a KIF file may have at most { $most } MiB
kif-only-shogi = KIF holds only games of shogi

# Commands and their words stay in English.
uci-unknown-command = there is no command { $line }
uci-long-line = a line may have { $most } bytes at most
uci-unknown-option = there is no option { $name }
uci-bad-value = { $name } is a whole number from { $least } to { $most }
uci-bad-switch = { $name } is true or false
uci-no-start = position needs startpos, or fen and a FEN
uci-bad-move = move { $number }: { $fault }
uci-bad-search-move = searchmoves: { $fault }
uci-needs-number = { $keyword } needs a number
uci-no-position = there is no position to search, since the last one was refused

# The sides of xiangqi, janggi and shogi. They stand wherever side-white and side-black do.
side-red = Red
side-blue = Blue
side-sente = Sente
side-gote = Gote
