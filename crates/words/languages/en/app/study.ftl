### The analysis board, reviews and PGN files.

study-board-of = Analysis board: { $game }
study-set-up = Set up
study-open-pgn = Open PGN
study-engine = Engine
study-depth = Depth { $depth }
study-deeper = Look deeper
study-thinking = Thinking…
study-reviewing = Reviewing the game…
study-engine-off = The engine is off.
study-try-again = Try again
study-best-lines = Best lines
study-evaluation = Evaluation: { $words }
study-no-evaluation = Evaluation: none yet
study-title = Analysis: { $title }
study-back-to-game = Back to the game
study-graph-point = { $place }: { $words }
study-start = The start
study-graph = Evaluation graph
study-no-mark = None
study-delete-moves =
    { $count ->
        [one] Delete { $move } and the { $count } move after it?
       *[other] Delete { $move } and the { $count } moves after it?
    }
study-delete = Delete
study-promote = Promote this variation
study-comment-on = Comment on this move
study-delete-from = Delete from here
study-undo-deletion = Undo the deletion
study-mark = Mark
study-comment = Comment
study-done = Done
study-move-is-inaccuracy = <b>{ $move }</b> is an inaccuracy.
study-move-is-mistake = <b>{ $move }</b> is a mistake.
study-move-is-blunder = <b>{ $move }</b> is a blunder.
study-move-is-best = <b>{ $move }</b> is the engine’s own choice.
study-move-is-good = <b>{ $move }</b> gives little or nothing away.
study-column-inaccuracy = Inaccuracies
study-column-mistake = Mistakes
study-column-blunder = Blunders
study-next-inaccuracy =
    { $side ->
        [white] { $count }: go to White’s next inaccuracy
        [red] { $count }: go to Red’s next inaccuracy
        [blue] { $count }: go to Blue’s next inaccuracy
        [sente] { $count }: go to Sente’s next inaccuracy
        [gote] { $count }: go to Gote’s next inaccuracy
       *[black] { $count }: go to Black’s next inaccuracy
    }
study-next-mistake =
    { $side ->
        [white] { $count }: go to White’s next mistake
        [red] { $count }: go to Red’s next mistake
        [blue] { $count }: go to Blue’s next mistake
        [sente] { $count }: go to Sente’s next mistake
        [gote] { $count }: go to Gote’s next mistake
       *[black] { $count }: go to Black’s next mistake
    }
study-next-blunder =
    { $side ->
        [white] { $count }: go to White’s next blunder
        [red] { $count }: go to Red’s next blunder
        [blue] { $count }: go to Blue’s next blunder
        [sente] { $count }: go to Sente’s next blunder
        [gote] { $count }: go to Gote’s next blunder
       *[black] { $count }: go to Black’s next blunder
    }
study-review = Review
study-was-better = { $move } was better
study-show-better = Show it
study-not-judged = <b>{ $move }</b> is not judged yet.
study-tap-count = Tap a count or the graph to go to a move.
study-review-waits =
    { $count ->
        [one] { $count } move waits, because a rated or tournament game in this hall is near there now. The review goes on by itself.
       *[other] { $count } moves wait, because a rated or tournament game in this hall is near there now. The review goes on by itself.
    }
study-progress = { $judged } of { $count }
study-stop = Stop
study-not-here = This device has no such analysis. Each is kept only where it was made.
study-delete-text = The moves, comments and review that were added to “{ $title }” will be gone.
study-delete-question = Delete this analysis?
study-mine = My analyses
study-mine-lead = This device keeps them until you delete them. Of reviews that you added nothing to, it keeps the latest { $count }.
study-board = Analysis board
study-only-review = only a review
study-delete-named = Delete { $title }
study-none = No analyses yet
study-none-text = Moves and comments that you add to a board appear here.
study-no-room = There is no room to keep this analysis. Download it, or <link>delete older ones</link>.
study-moves = Moves
study-empty = Move the pieces of both sides. Go back and play another move to start a variation.
study-review-on = Review on
study-start-review = Review
study-more = Export and more
study-start-again-text = The moves, comments and review that were added here will be gone.
study-start-again-question = Start again?
study-start-again = Start again
study-menu = This analysis
study-download-pgn = Download PGN
study-copy-pgn = Copy PGN
study-copy-fen = Copy FEN
study-play-bot = Play the bot from here
study-set-up-position = Set up a position
study-open-a-pgn = Open a PGN
study-open-my-game = Open one of my games
study-kept-here = Your analysis is kept on this device only. To take it elsewhere, save it to a study or download it.
# A review writes these three into a move's comment.
study-comment-inaccuracy = Inaccuracy.
study-comment-mistake = Mistake.
study-comment-blunder = Blunder.
study-no-game = There is no game in that text.
study-file-unkept = This browser will not keep the file, so a reload closes it.
study-file-gone = This device does not have that file. Open it again; your analyses are kept.
study-open-another = Open another
study-all-games = All games
study-pgn-lead = Paste games, or pick or drop a file of PGN or shogi’s KIF. The hall keeps no copy.
study-pick-file = Pick a file
study-open = Open
study-unread =
    { $count ->
        [one] { $count } game could not be read
       *[other] { $count } games could not be read
    }
study-more-games = More games
study-castles-short =
    { $side ->
        [white] White O-O
       *[black] Black O-O
    }
study-castles-long =
    { $side ->
        [white] White O-O-O
       *[black] Black O-O-O
    }
study-pieces-of =
    { $side ->
        [white] White’s pieces
        [red] Red’s pieces
        [blue] Blue’s pieces
        [sente] Sente’s pieces
        [gote] Gote’s pieces
       *[black] Black’s pieces
    }
study-move = Move
study-erase = Erase
study-add-to-hand = Add to the hand
study-place-hint = Pick a piece, and tap the squares to put it on.
study-hand-hint = A tap on a piece in a hand takes it away.
study-clear = Clear
study-usual-start = Usual start
study-flip = Flip
study-to-move = To move
study-castling = Castling
study-army-of =
    { $side ->
        [white] White’s army
       *[black] Black’s army
    }
study-analyse = Analyse
study-position = A position: { $game }
study-has-won =
    { $side ->
        [white] White has won
        [red] Red has won
        [blue] Blue has won
        [sente] Sente has won
        [gote] Gote has won
       *[black] Black has won
    }
study-wins-in =
    { $side ->
        [white] White wins in { $moves }
        [red] Red wins in { $moves }
        [blue] Blue wins in { $moves }
        [sente] Sente wins in { $moves }
        [gote] Gote wins in { $moves }
       *[black] Black wins in { $moves }
    }
study-level = About level
study-little-better =
    { $side ->
        [white] White is a little better
        [red] Red is a little better
        [blue] Blue is a little better
        [sente] Sente is a little better
        [gote] Gote is a little better
       *[black] Black is a little better
    }
study-better =
    { $side ->
        [white] White is better
        [red] Red is better
        [blue] Blue is better
        [sente] Sente is better
        [gote] Gote is better
       *[black] Black is better
    }
study-winning =
    { $side ->
        [white] White is winning
        [red] Red is winning
        [blue] Blue is winning
        [sente] Sente is winning
        [gote] Gote is winning
       *[black] Black is winning
    }
study-draw = Draw arrows
study-draw-hint = Drag for an arrow, tap for a ring.
study-pen-green = Green
study-pen-red = Red
study-pen-blue = Blue
study-pen-yellow = Yellow
study-to-study = Save to a study
study-to-study-text = A study is kept in the hall. You can share it, and present it to a class.
study-which = Study
study-a-new-one = A new one
study-name = Name
study-sign-in = Sign in to keep studies in the hall.
study-accuracy = Accuracy
study-per-cent = { $number }%
study-allows = It allows { $move }, which { $deed }.
study-misses = It misses { $move }, which { $deed }.
study-moments = Turning points
study-find-better = Find a better move
study-better-task = { $move } was played here. Find a better move.
study-back-to-review = Back
study-verdict = This move
