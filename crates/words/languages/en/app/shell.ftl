### What every page loads: the header, its menus, errors and the clock. Keep it small.

language-label = Language

shell-unreachable = The hall cannot be reached. Check your connection.
shell-error-status = The hall answered with error { $status }.
shell-reconnecting = Connection lost. Reconnecting…
shell-link = Link
shell-copy = Copy
shell-no-connection = No connection
shell-forbidden = Not open to you
shell-not-found = Not found
shell-gone = No longer here
shell-busy = The hall is busy
shell-failed = That did not work
shell-try-again = Try again
shell-go-back = Go back
shell-home = Home
shell-your-name = Your name
shell-optional = Optional
shell-show-more = Show more
shell-qr-code = QR code of the link
shell-loading = Loading
# $what is a noun such as "Link" or "FEN".
shell-copied = { $what } copied
shell-not-copied = This browser would not copy it. Select the text and copy it yourself.
shell-page-not-fetched = This page could not be fetched. Check your connection.
shell-no-such-page = There is no page at this address.

shell-profile = Profile
shell-account = Account
shell-administration = Administration
shell-host = The host’s page
shell-sign-out = Sign out
# It shares a phone's header with three buttons: keep it short.
shell-sign-in = Sign in
# A screen reader's name for the navigation.
shell-main = Main
shell-my-games = My games
shell-settings = Settings
shell-menu = Menu
shell-theme = Theme
shell-theme-system = Automatic
shell-theme-light = Light
shell-theme-dark = Dark
shell-chessboard = Chessboard
shell-board-wood = Wood
shell-board-green = Green
shell-board-slate = Slate
shell-sound = Sound
shell-premoves = Premoves
shell-premoves-hint = Queue a move while your opponent thinks.
shell-piece-set = Pieces for xiangqi, shogi and Jungle
shell-piece-set-international = International
shell-piece-set-pictures = pictures
shell-piece-set-traditional = Traditional
shell-piece-set-characters = characters

# $what is a phrase such as "your result, 1–0".
shell-not-saved = Not saved: { $what }.
shell-dismiss = Dismiss
shell-ok = OK
shell-waiting-at-risk =
    { $count ->
        [one] <b>{ $count } entry waiting to send. Keep this page open:</b> this browser’s storage is full or turned off, so closing it would lose what is waiting.
       *[other] <b>{ $count } entries waiting to send. Keep this page open:</b> this browser’s storage is full or turned off, so closing it would lose what is waiting.
    }
shell-storage-full = <b>This browser’s storage is full or turned off.</b> Your latest seats, drafts and notes last only while this page is open.
shell-waiting =
    { $count ->
        [one] <b>{ $count } entry waiting to send.</b> Carry on: this device keeps what you enter, and sends it when the wifi is back.
       *[other] <b>{ $count } entries waiting to send.</b> Carry on: this device keeps what you enter, and sends it when the wifi is back.
    }
shell-change-to-armies = a change to your armies
shell-change-to-decks = a change to your decks

menu-play = Play
menu-more-games = More games
menu-club = Club
menu-learn = Learn
menu-friend = Play a friend
menu-friend-text = Send a link or show a QR code
menu-bot = Play the bot
menu-bot-text = Pick a level that suits you
menu-screen = Play on one screen
menu-screen-text = Two players share this device
menu-relatives = Xiangqi, shogi, Jungle
menu-relatives-text = These and other relatives of chess, each on its own board.
menu-chess = Chess
menu-lobby = Lobby
menu-lobby-text = Play whoever is here, or watch
menu-my-games-text = Go on with one, or replay it
menu-war = Chess War
menu-war-text = Chess against shogi, xiangqi against the Jungle, or an army of your own design.
menu-war-start = Meet the armies
menu-cards = Card chess
menu-cards-text = Chess with a hand of spells: walls, freezes, teleports, and a mate that a card may undo.
menu-cards-start = Go to the guided game
menu-maze = Mazechess
menu-maze-text = A new puzzle every day: cross the maze in the fewest turns. Or practise, or draw your own.
menu-maze-start = Solve today’s maze
menu-events = Tournaments
menu-events-text = Run one on real boards or online, or find your board in one.
menu-events-start = Find or run a tournament
menu-leaderboards = Leaderboards
menu-leaderboards-text = Who leads in each game, and every member’s profile.
menu-guides-text = Each of the hall’s games in a few pictures, from how a pawn moves to how a tournament runs.
menu-lessons = Lessons
menu-lessons-text = Learn any army by moving its pieces.
menu-puzzles = Puzzles
menu-puzzles-text = Find the one move that wins.
menu-studies = Studies
menu-studies-text = Notes and arrows, to share or to show.
menu-classes = Classes
menu-classes-text = Pupils, their games and homework.
menu-analysis = Analysis board
menu-analysis-text = Try out moves for any army, and see what the engine would play.
menu-pgn = Open a PGN
menu-pgn-text = Step through games from a file, add variations, and have the engine review them.
menu-clock = Chess clock
menu-clock-text = Lay a phone beside a real board. It works on when the wifi is gone.

time-name-none = No clock
time-name-delay = { $minutes } min, { $delay } s delay
time-name-period = { $before }, { $minutes } min more after move { $move }
time-name-increment-and-delay = { $minutes }+{ $increment }, { $delay } s delay
# Each side's name, and then its time.
time-name-unequal = { $white } { $whiteTime }, { $black } { $blackTime }

time-field-minutes = Minutes
time-field-increment = Increment, s
time-field-delay = Delay, s
time-field-each-player = Each player
time-field-different = Different times

clock-page-set = Set the clock
clock-page-correct = Correct this game
clock-page-less-minute = −1 min
clock-page-less-seconds = −10 s
clock-page-more-seconds = +10 s
clock-page-more-minute = +1 min
clock-page-or-new = Or start a new one
clock-page-kept = The time is kept if the screen goes dark or the network drops. Turn off the phone’s auto-lock for a long game.
clock-page-no-time = Give each player some time.
clock-page-restart = Set for a new game
clock-page-resume = Go back to another game
clock-page-swap = Swap sides
clock-page-pause = Pause
clock-page-start = Start
clock-page-fell-first = Flag fell first
clock-page-fell = Flag fell
clock-page-tap-to-start = Tap to start { $side }’s time
clock-page-ready = Ready
clock-page-paused = Paused
clock-page-delay = Delay { $seconds } s
clock-page-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
menu-club-ratings = Club ratings
menu-club-ratings-text = Ratings from every tournament, each person’s games, and the season.
time-name-per-move = { $time } a move
shell-manual = Manual
