### The form that starts a game, and the board beside it.

new-game-games-for-members = In this hall only members can start a game.
new-game-events-for-members = In this hall only members can create a tournament.
new-game-games-for-admins = In this hall only an admin can start a game.
new-game-events-for-admins = In this hall only an admin can create a tournament.
new-game-clock = Clock
new-game-no-clock = None
new-game-custom = Custom
new-game-bullet = bullet
new-game-blitz = blitz
new-game-rapid = rapid
new-game-classical = classical
new-game-clock-hint = Minutes each + seconds added with every move.
new-game-different-hint = A handicap for the stronger player or army.
new-game-match-up = The match-up
new-game-first-position = The first position
# Said of a square whose piece was taken off as a handicap.
new-game-removed = removed
new-game-added = reinforcement
new-game-more-games = More games…
new-game-shuffled = This is one example. Your game gets a position of its own when it starts.
new-game-sheet = Print these rules for a real board
new-game-removed-count =
    { $count ->
        [one] { $count } piece removed.
       *[other] { $count } pieces removed.
    }
new-game-tap-to-remove = Tap a piece to take it off, or to put it back.
new-game-tap-to-see = Tap a piece to see how it moves.
new-game-handicap = Handicap

new-game-invite = Create the invitation
new-game-post = Post the challenge
new-game-start = Start the game
new-game-opponent = Opponent
new-game-friend = Friend
new-game-anyone = Anyone
new-game-screen = One screen
new-game-bot = Bot
new-game-level = Level
new-game-rating = Rating: about { $rating }
new-game-no-rating = Rating: as strong as it can be
new-game-rating-hint = Slide for a bot between two levels, or an easier one than level 1.
new-game-easiest = Easiest
new-game-hardest = Hardest
new-game-you = You
new-game-your-opponent = Your opponent
new-game-rated-hint = It counts for your rating, and anybody can watch. No takebacks or handicaps.
new-game-casual = This is a casual game. <link>Sign in</link> to play for a rating.
new-game-name-of = { $side }’s name
new-game-you-play = You play
new-game-random = Random
new-game-more = More options
new-game-rule-book = Rule book
new-game-fide = FIDE
new-game-mess-hall = Mess hall
new-game-fide-hint = A fallen flag ends the game at once.
new-game-mess-hall-hint = A fallen flag must be claimed, and nothing points out a draw that you could claim.
new-game-manual-press = Press the clock by hand
new-game-manual-press-hint = A move does not stop your time.

new-game-shogi = Shogi
new-game-game = Game
new-game-war-hint = Any army against any other.
new-game-war-hint-remote = Any army against any other. Your opponent picks their own.
new-game-or-cards = Or card chess, with a deck of spells
new-game-army-of = { $side }’s army
new-game-your-army = Your army
new-game-bots-army = The bot’s army
new-game-from-position = Start from a position
new-game-paste-fen = Paste a FEN
time-field-after-move = After move
time-field-more-minutes = More minutes
time-field-add-period = Add time after a move
time-field-remove = Remove
new-game-challenge = Challenge { $name }
new-game-days = Days
new-game-days-note = no hurry
new-game-days-a-move = Days for each move
new-game-days-hint = Move whenever you like. The clock stands still while the hall is closed.
