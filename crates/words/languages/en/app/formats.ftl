formats-name-mess-hall = Mess-hall Swiss
formats-name-dutch = FIDE Swiss
formats-name-club-night = Club night
formats-name-round-robin = All-play-all
formats-name-double-round-robin = All-play-all, twice
formats-name-knockout = Knockout
formats-name-team-league = Team match or league
formats-name-double-team-league = Team league, twice
formats-name-team-swiss = Team Swiss
formats-about-mess-hall = Players on equal points meet, and nobody meets anybody twice.
formats-about-dutch = Players on equal points meet, by FIDE's Dutch system, and nobody meets anybody twice.
formats-about-club-night = Whoever comes is paired with somebody near them in the table, week after week (Keizer's system).
formats-about-round-robin = Everybody meets everybody once, and the games can be played in any order.
formats-about-double-round-robin = Everybody meets everybody with each colour, and the games can be played in any order.
formats-about-knockout = The winner of each tie goes through. The best two by rating can meet only in the final.
formats-about-team-league = Every team meets every other once. With two teams it is one match.
formats-about-double-team-league = Every team meets every other twice, with the colours changed.
formats-about-team-swiss = Teams on equal points meet, by FIDE's system, and no two meet twice.
formats-ranked-swiss = Players on equal points share a rank.
formats-ranked-fixtures = Players on equal points share a rank.
formats-ranked-teams = These are the points that each player has scored for their team.
formats-ranked-bracket = Players are ranked by how far they have come. Each tie won, and each bye, is a point.
formats-ranked-nights = Each place in the table has a value. A score is one's own value, plus the present value of each opponent beaten and half that of each one drawn. All scores are worked out anew after each night.
formats-rules-tie = A tie is { $count ->
        [one] one game
       *[other] { $count } games
    }.
formats-rules-level-games = If it is level, play-offs follow with the colours changed: { $clock }.
formats-rules-level-armageddon = If it is level, one more game follows, in which a draw counts for Black: { $clock }.
formats-rules-teams = A match has { $boards } { $boards ->
        [one] board
       *[other] boards
    }, and colours alternate down them. A match won brings { $win } match points, and one drawn { $draw }.
formats-games-played = { $played } of { $games } games played
formats-leg-play-off = Play-off
formats-leg-armageddon = Armageddon
formats-bracket = Bracket
formats-final = Final
formats-semi-finals = Semi-finals
formats-quarter-finals = Quarter-finals
formats-last = Last { $count }
formats-third-place = Third place
formats-grid = Grid
formats-grid-hint = Tap a square to enter or see its result. Each row shows what its owner scored.
formats-fixture = Round { $round }: { $first } against { $second }
formats-to-play = To play
formats-open = Open
formats-edit = Edit
formats-team = Team
formats-teams = Teams
formats-teams-key = EMGSB is each opponent's match points times the game points taken from them, BH their match points, and EDE the matches among those who are level.
formats-match-points = Match points
formats-game-points = Game points
formats-match-cards = Match cards
formats-captain-signs = For { $team }
formats-reserve = reserve
formats-empty-seat = empty seat
formats-seat-opposite-empty = The seat opposite you is empty in round { $round }, so you win.
formats-team-short = { $count } { $count ->
        [one] board
       *[other] boards
    } would be forfeited.
formats-unavailable-hint = Mark the rounds that cannot be played. A reserve then moves up.
formats-excused = excused
formats-excused-hint = A night that is excused ahead brings a share of one's own value, up to { $count } { $count ->
        [one] time
       *[other] times
    }.
formats-you-check-in = Have you come tonight? Say so, and you will be given a game.
formats-i-am-here = I am here
formats-you-are-out = You went out in round { $round }. Thank you for playing.
formats-you-are-kept = You were below the cut-off of round { $round }, and play on as one of the best there: the remaining rounds need more players.
formats-kept = spared after round { $round }
formats-kept-why = Among the best below the cut-off, and needed for the remaining rounds to be paired.
formats-section = Section
formats-section-fitting = The one that fits
formats-category = Category
formats-everybody = Everybody
formats-open-to-all = open to all
formats-born-from = born in { $year } or later
formats-born-until = born in { $year } or earlier
formats-rated-from = rated { $rating } or more
formats-rated-below = unrated or below { $rating }
formats-only-female = girls and women
formats-only-male = boys and men
formats-born = Born
formats-born-hint = 2015 or 2015-03-24. Only the staff see it.
formats-sex = Sex
formats-female = Female
formats-male = Male
formats-national-id = National id
formats-for-federation = For a federation's report
formats-clubs = Clubs
formats-clubs-key = The points of each club's or school's best { $count }. Those who are level are parted by their players' places.
formats-prize = Prize
formats-prizes = Prizes
formats-prizes-key = Down the list, each prize goes to the best player who may have it and has none yet.
formats-prizes-so-far = This is how things stand, with games still to be played.
formats-level-with = Level on everything with { $names }
formats-web-page = Web page
formats-report-title = Report of { $name }
formats-report-public = This is the tournament in FIDE's report format. Dates of birth and sex are only in the desk's copy.
formats-report-lacks = A federation would still miss this:
formats-report-where = The event's details are under Set-up. A player's are under Players: tap the name, and open their details.
formats-report-complete = Nothing is missing.
formats-report-download = Download
formats-report-old = TRF16, for older programs
formats-archive = Archive
formats-archive-empty = No tournament has been archived.
formats-restore = Put { $name } back on the list
formats-name-arena = Arena
formats-name-simul = Simul
formats-about-arena = For a set time, whoever is free is paired again with somebody near them in the standings.
formats-about-simul = One host plays everybody else at once.
formats-ranked-session = Between equal points, more wins come first.
formats-prizes-by-section = Each prize belongs to one section, also one for a category.
