### Mazechess: playing, rules and guide.

mazes-guide-cross = Cross the maze
mazes-guide-cross-picture = A rook finds its way between walls
mazes-guide-cross-text = Bring a piece from the bottom left corner to the goal at the top right. Pieces move as in chess, and capture nothing. Walls, water, lava, chasms and forest all block the way.
mazes-guide-piece = Use the right piece
mazes-guide-piece-picture = A knight leaps the water, and becomes a rook
mazes-guide-piece-text = A knight leaps, while a rook or bishop covers ground. Depending on the maze’s rules, you spend a turn to switch pieces, or bring in several and join two for a combo. The rules stand beside every maze.
mazes-guide-par = Match the par
mazes-guide-par-picture = A king collects gold on its way
mazes-guide-par-text = If there is gold, collect all of it first. Par is the fewest turns possible, and every maze can be solved. Undo is free, and a hint marks your result. There is a new maze every day.
mazes-shared = A shared maze
mazes-open-in-editor = Open in the editor
mazes-title = Mazechess
mazes-section-daily = Daily
mazes-section-archive = Archive
mazes-section-practice = Practice
mazes-section-editor = Editor
mazes-difficulty-easy = easy
mazes-difficulty-medium = medium
mazes-difficulty-hard = hard
mazes-practice-number = Practice { $seed }
mazes-next = Next puzzle
mazes-another = Another puzzle
mazes-change-version = Change version or difficulty
mazes-no-puzzle = This link names no puzzle. Ask for it again, or start a new one here.
mazes-choose-difficulty = Difficulty
mazes-practice-hint = Medium and hard puzzles need the version's own tricks to make par.
mazes-start = Start
mazes-rules = Rules { $version }
mazes-combos-explained = What the combos do
mazes-combo = <b>{ $name }</b> ({ $pieces }). { $text }
mazes-legend = Legend
mazes-ground-clear = clear
mazes-ground-wall = wall
mazes-ground-water = water
mazes-ground-lava = lava
mazes-ground-chasm = chasm
mazes-ground-forest = forest
mazes-ground-gold = gold
mazes-ground-goal = goal
mazes-piece-king = king
mazes-piece-knight = knight
mazes-piece-rook = rook
mazes-piece-bishop = bishop
mazes-piece-bard = bard
mazes-piece-miner = miner
# The pieces inside a sentence.
mazes-the-king = the king
mazes-the-knight = the knight
mazes-the-rook = the rook
mazes-the-bishop = the bishop
mazes-the-bard = the bard
mazes-the-miner = the miner
mazes-version = Version of the rules
mazes-board = Maze
mazes-link-cut = This link was cut short or changed on its way. Ask for it again, and copy all of it.
mazes-link-unplayable = The maze in this link cannot be played: { $fault }
mazes-combo-played = played
mazes-combo-needs = needs { $pieces }
mazes-combo-useless = no use here
mazes-combos = Combos
mazes-combo-price = play +1
mazes-offline = No connection. Your turns are kept, and play goes on when it is back.
mazes-slow = The connection is slow. Your taps are kept, and will be played in a moment.
mazes-aim-combo = { $combo } Tap a marked square.
mazes-aim-gold = Collect all the gold, then reach the flag.
mazes-aim-flag = Reach the flag in the fewest turns.
mazes-pick-first = { $goal } Pick a piece to start with.
mazes-place-first = { $goal } Place a piece to start.
mazes-aim-switch = Tap where { $piece } is to appear. That costs a turn.
mazes-stuck = { $piece } cannot move from here.
mazes-aim-move = Tap a marked square to move { $piece }.
mazes-play-hint = Play it
mazes-restart = Restart
mazes-hint = Hint
mazes-help-freezes =
    { $turns ->
        [one] Your { $turns } turn will stand, and you will not be able to improve on it.
       *[other] Your { $turns } turns will stand, and you will not be able to improve on them.
    }
mazes-help-marks = Your result will be marked, and ranked after those without help.
mazes-help-question = Take help?
mazes-help-yes = Show me
mazes-show-route = Show the best route
mazes-badge = Mazechess { $version }
mazes-badge-graded = Mazechess { $version }, { $difficulty }
mazes-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
mazes-gold-left = { $count } gold left
mazes-par-unknown = Par not known
mazes-finding-par = Finding par…
mazes-solved =
    { $turns ->
        [one] Solved in { $turns } turn
       *[other] Solved in { $turns } turns
    }
mazes-solved-against =
    { $turns ->
        [one] Solved in { $turns } turn: { $standing }
       *[other] Solved in { $turns } turns: { $standing }
    }
mazes-try-again = Try again
mazes-which = Which one?
mazes-best-route =
    { $turns ->
        [one] A best route: { $turns } turn
       *[other] A best route: { $turns } turns
    }
mazes-best-known-route =
    { $turns ->
        [one] The best route known: { $turns } turn
       *[other] The best route known: { $turns } turns
    }
mazes-back = Back to my game
mazes-watch-again = Watch again
mazes-on-square = on { $square }
mazes-free = free
mazes-switch-price = switch +1
mazes-place-price = place +1
mazes-pieces = Pieces
mazes-not-now = not now
mazes-no-way = There is no way from here.
mazes-no-way-found = No way was found from here, though there may be one.
mazes-hint-shortest =
    { $turns ->
        [one] Hint: { $turn }. The shortest way from here takes { $turns } turn.
       *[other] Hint: { $turn }. The shortest way from here takes { $turns } turns.
    }
mazes-hint-best-known =
    { $turns ->
        [one] Hint: { $turn }. The best known way from here takes { $turns } turn.
       *[other] Hint: { $turn }. The best known way from here takes { $turns } turns.
    }
mazes-pick-a-piece = First pick a piece from the row of pieces.
mazes-combo-refused = That combo is of no use here.
mazes-refused = That cannot be played from here.
mazes-result-stays =
    { $turns ->
        [one] Your result stays { $turns } turn.
       *[other] Your result stays { $turns } turns.
    }
mazes-result-stays-unhelped =
    { $turns ->
        [one] Your result stays { $turns } turn without help.
       *[other] Your result stays { $turns } turns without help.
    }
mazes-helped = With help.
mazes-unsolvable = No way through
mazes-par = Par { $turns }
mazes-no-route =
    { $turns ->
        [one] No route found, and none is under { $turns } turn
       *[other] No route found, and none is under { $turns } turns
    }
mazes-unproven = Best known { $turns }, not proven (at least { $least })
mazes-at-best-known = the best known
mazes-at-par = par
mazes-over-par = { $turns } over par
mazes-over-best-known = { $turns } over the best known
mazes-fault-no-gold = This version of the rules has no gold.
mazes-fault-too-much-gold = There is more gold than a maze can hold.
mazes-fault-start-blocked = The start must be a clear square without gold.
mazes-fault-goal-blocked = The goal must be a clear square without gold.
mazes-fault-long-title = The title is too long.
mazes-section-packs = Packs
mazes-packs-lead = Each pack teaches one more idea. Par earns three stars, more turns two, and help one.
mazes-pack-title = { $number }. { $idea }
mazes-pack-maze = Maze { $number }
mazes-pack-heading = Pack { $pack }, maze { $number }
mazes-pack-stars = { $stars } of { $most } stars
mazes-all-packs = All packs
mazes-for-a-room = For a whole room
mazes-set-up-race = Set up a race
mazes-worksheet = Worksheet to print
mazes-race = Maze race
mazes-race-join = Join the race
mazes-race-wait = You are in. The maze appears when the race starts.
mazes-race-scan = Scan this to join.
mazes-race-start = Start the race
mazes-race-ranking = The fewest turns win, and of equals the quickest. Help ranks last.
mazes-race-table = Racers
mazes-race-nobody = Nobody has joined yet.
mazes-race-time = Time
mazes-race-parcel = your route in the race
mazes-race-again = Another race
mazes-sheet-task = Draw a way from the dotted ring to the flag, in as few turns as you can.
mazes-sheet-other = Other mazes
