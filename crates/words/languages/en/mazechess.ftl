### Mazechess: its rules, its turns and why one is refused, and the faults of its files.

mazechess-piece-king = king
mazechess-piece-knight = knight
mazechess-piece-rook = rook
mazechess-piece-bishop = bishop
mazechess-piece-bard = bard
mazechess-piece-miner = miner
mazechess-terrain-clear = clear
mazechess-terrain-wall = wall
    .a = a wall
mazechess-terrain-water = water
mazechess-terrain-lava = lava
mazechess-terrain-chasm = chasm
    .a = a chasm
mazechess-terrain-forest = forest

## What sets a version apart: its line-up, and then its features.

mazechess-headline = { $traits }
mazechess-headline-one-piece = One piece
mazechess-headline-switches = Switches
mazechess-headline-leaping-switches = Leaping switches
mazechess-headline-four-pieces = Four pieces
mazechess-headline-bard-and-miner = bard and miner
mazechess-headline-gold = gold
mazechess-headline-bridges = bridges
mazechess-headline-combos = combos
mazechess-headline-crossings = crossings

## A version's rules.

mazechess-rule-aim = Go from a1 to the top right square in the fewest turns. Pieces move as in chess.
mazechess-rule-aim-gold = Land on all the gold, then on the top right square, in the fewest turns. Pieces move as in chess.
mazechess-rule-one-piece = Choose one piece for free, and keep it to the end.
mazechess-rule-switch = Choose a piece for free. Switching to another costs a turn, and it takes the same square.
mazechess-rule-leaping-switch = Choose a piece for free. Switching to another costs a turn, and it may appear on any clear square within { $within } steps.
mazechess-rule-party = King, knight, rook and bishop may all play. Each costs a turn to place on a1.
mazechess-rule-party-first-free = King, knight, rook and bishop may all play. Each after the first costs a turn to place on a1.
mazechess-rule-terrain = Terrain blocks the way. The knight leaps everything, even walls.
mazechess-rule-terrain-walls = Terrain blocks the way. The knight leaps everything but walls: it is stopped only when both of its L-shaped routes cross a wall.
# $rule is one of the two messages above.
mazechess-rule-crossings = { $rule } In a move, { $crossings }.
mazechess-rule-crossing = the { $piece } may cross one { $terrain } square
mazechess-rule-bard-and-miner = The bard slides one or two squares in any direction. The miner steps along a rank or file, or spends a turn digging out a wall there.
mazechess-rule-bridges = Rook and bishop slide over a bridge, and the king hops straight over it.
# $rule is the message above.
mazechess-rule-bridge-builders = Three pieces can stop as a bridge: { $builders }. { $rule }
mazechess-rule-bridge-builder = the { $piece } on { $terrain_a }
mazechess-rule-combos = A combo needs both of its pieces on the board, takes one turn, and works once.

## The combos. An effect has no full stop.

mazechess-combo-mount = King's Mount
mazechess-combo-escort = Monarch Escort
mazechess-combo-steed = Holy Steed
mazechess-combo-rampage = Rook's Rampage
mazechess-combo-drawbridge = Royal Drawbridge
mazechess-combo-horse = War Horse
mazechess-combo-fortress = Monarch's Fortress
mazechess-combo-beacon = Castle's Beacon
mazechess-combo-watch = Knight's Watch
mazechess-combo-command = Holy Command
mazechess-combo-highway = King's Highway
mazechess-combo-hurdle = Bishop's Hurdle
mazechess-combo-ram = Holy Ram
mazechess-effect-mount = The knight makes a king's step, or the king makes a knight's move
mazechess-effect-escort = The bishop slides across one square of water
mazechess-effect-steed = The knight or the bishop ends its move on water
mazechess-effect-rampage = The rook slides through walls or onto one, and clears each wall that it enters
mazechess-effect-drawbridge = The rook stops on a chasm that has clear ground on two opposite sides, and is a bridge while it stays
mazechess-effect-horse = The knight leaps through walls or onto one, and clears the walls along its L
mazechess-effect-fortress = The king makes one rook's move
mazechess-effect-beacon = The knight runs exactly three free squares along a rank or file
mazechess-effect-watch-diagonals = The knight goes to any free square on the bishop's diagonals, whatever lies between
mazechess-effect-watch-bishop = The knight goes to any square that the bishop could move to
mazechess-effect-command = The bishop goes to any free square within two steps of the king
mazechess-effect-highway-king = The king steps onto any blocked square next to it, which becomes clear
mazechess-effect-highway-all = A wall or water square next to the king becomes clear, and any one piece may go there
mazechess-effect-watch-king = The knight goes to any free square next to the king
mazechess-effect-hurdle = The bishop goes to any free square a knight's move from the knight
mazechess-effect-ram = A wall that the bishop faces becomes clear, and the rook may go to any square that the bishop then sees on that line

## A turn in words.

mazechess-step-move = { $piece } to { $to }
mazechess-step-place = place the { $piece } on { $to }
mazechess-step-switch = switch to the { $piece } on { $to }
mazechess-step-dig = miner digs out { $cleared }
mazechess-step-combo-clear = { $combo }: clear { $cleared }
mazechess-step-combo-move = { $combo }: { $piece } to { $to }
mazechess-step-combo-move-clear = { $combo }: { $piece } to { $to }, clearing { $cleared }

## Why a turn is refused.

maze-turn-unreadable = that is no turn; write Nb3 to move, N@a1 to place or switch, Mxa2 to dig, or watch:Nf6 for a combo
maze-turn-ambiguous = that could be { $turns }
maze-turn-solved = the maze is already solved
maze-turn-off-board = { $square } is off the board
maze-turn-no-such-piece = this version has no { $piece }
maze-turn-piece-absent = the { $piece } is not on the board
maze-turn-piece-present = the { $piece } is already on the board
maze-turn-out-of-reach = no piece can move to { $square }
maze-turn-occupied = the { $piece } stands on { $square }
maze-turn-blocked = the { $piece } cannot land on { $square }, which is { $terrain_a }
maze-turn-wrong-shape = the { $piece } does not move from { $from } to { $to }
maze-turn-terrain-in-the-way = the { $piece } is stopped by { $terrain_a } on { $square }
maze-turn-piece-in-the-way = the { $piece } is stopped by the { $other } on { $square }
maze-turn-walled-in = both of the knight's routes to { $square } cross a wall
maze-turn-cannot-dig = only the miner digs, and only a wall next to it on its rank or file
maze-turn-first-is-free = the first piece is free, so just move it
maze-turn-never-changed = in this version the piece is never changed
maze-turn-placed-on-start = a new piece is placed on a1
maze-turn-switch-too-far = { $square } is too far away for a switch
maze-turn-no-such-combo = this version has no combo called "{ $id }"
maze-turn-combo-spent = { $combo } has been played, and works only once
maze-turn-combo-needs-piece = { $combo } needs the { $piece } on the board
maze-turn-combo-wasted = an ordinary move does that, so { $combo } is kept for later
maze-turn-combo-cannot = { $combo } cannot do that. { $effect }
maze-turn-earlier-refused = Turn { $number }: { $refusal }

## Files.

maze-version-unpublished = version { $version } has no published rules; the nearest that has is 1.1
maze-version-unknown = there is no version "{ $version }"; the versions are { $all }
maze-file-version = line { $line }: { $error }
maze-file-two-versions = line { $line }: the rules were already given as { $first }
maze-file-long-title = line { $line }: a title has at most { $most } characters
maze-file-symbol = line { $line }, column { $column }: { $symbol } is no square; use . clear, # wall, ~ water, ^ lava, o chasm, * forest or $ gold
maze-file-width = line { $line }: a rank has from { $least } to { $most } squares
maze-file-ragged = line { $line }: this rank has { $found } squares, but most have { $expected }
maze-file-height = line { $line }: a maze has from { $least } to { $most } ranks
maze-file-no-board = there is no board: write a line of squares for each rank, the top one first
maze-file-start-blocked = line { $line }: { $square } is the start, so it must be a clear square without gold
maze-file-goal-blocked = line { $line }: { $square } is the goal, so it must be a clear square without gold
maze-file-no-gold = line { $line }: version { $version } has no gold; these have: { $all }
maze-file-too-much-gold = line { $line }: a maze holds at most { $most } gold

## Daily puzzles and their results.

maze-day-malformed = A day is `today`, or a date such as 2026-12-25.
maze-day-out-of-archive = There is no puzzle for { $day }: the archive has the year up to today.
maze-day-not-served = No puzzle has been served for { $day }.
maze-route-too-long = A route can have at most { $most } turns.
maze-route-unsolved = These turns do not solve the puzzle.
maze-solver-needed = This needs a session, or a solver's secret as a token: `Authorization: Bearer SECRET`.
maze-secret-length = A solver's secret is from { $least } to { $most } random characters.
maze-race-unknown = There is no such race. A race is kept for a day.
maze-race-not-host = Only whoever set up this race can start it.
maze-race-full = This race is full. It takes { $most } racers.
maze-race-not-racing = Join the race, and wait for its start.
