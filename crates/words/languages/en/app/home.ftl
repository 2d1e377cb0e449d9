### The home page, and a game as a line of a list. It is part of the first load: keep it small.

home-title = Pull up a chair.
home-lead = Chess and its relatives. No sign-up needed.
home-address = This hall’s address
home-host = Let the room in, back up, or stop the hall.
home-credits = Credits and licences
home-showpiece = White mates in two. Morphy at the Paris opera, 1858.
home-unfinished = Go on playing

summary-bot = Bot, level { $level }
summary-rules-fide = FIDE rules
summary-rules-mess-hall = Mess-hall rules
summary-rated = Rated
summary-casual = Casual
summary-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
summary-won = Won
summary-lost = Lost
summary-drawn = Drawn
summary-their-move = Their move
summary-your-move = Your move
summary-to-move = { $side } to move
summary-status-scheduled = Scheduled
summary-status-paused = Paused
summary-status-over = Over
# As in "1–0, checkmate".
summary-score-and-reason = { $score }, { $reason }
summary-reason-checkmate = checkmate
summary-reason-stalemate = stalemate
summary-reason-no-moves = no moves
summary-reason-den = den
summary-reason-bare-royal = bare royal
summary-reason-dead-material = dead material
summary-reason-repetition = repetition
summary-reason-perpetual-check = perpetual check
summary-reason-perpetual-chase = perpetual chase
summary-reason-no-progress = no progress
summary-reason-threefold = threefold
summary-reason-succession = succession
summary-reason-fifty-moves = fifty moves
summary-reason-no-winning-material = no winning material
summary-reason-declaration = declaration
summary-reason-time = time
summary-reason-both-flags = both flags
summary-reason-resignation = resignation
summary-reason-agreement = agreement
summary-reason-aborted = aborted
summary-reason-annulled = annulled
summary-reason-forfeit = forfeit
summary-reason-ruling = ruling
home-quick = Or play whoever is here, in one tap
home-todays-puzzle = Today’s puzzle
home-todays-maze = Today’s maze
home-today = Today in the club
home-all-games = All my games
summary-time-left = { $time } left
