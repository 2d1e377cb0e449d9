### A tournament’s printed sheets, regulations and projector.

sheets-poster = Poster with the QR code
sheets-names = Pairings by name
sheets-boards = Pairings by board
sheets-slips = Result slips
sheets-links = Players' own links
sheets-at = at { $time }
sheets-replay = Replay
sheets-watch = Watch
sheets-club = Club
sheets-rating = Rating
sheets-back = Back
sheets-scan = Scan to register, and to find your board
sheets-wifi = Join the hall's wifi first.
sheets-cut-apart = Cut these apart. Each code opens one player's own page, and lets its holder act for them.
sheets-no-round = No round has been published yet.
sheets-unknown = There is no such sheet.
sheets-versus =
    { $side ->
        [white] White v { $opponent }
       *[black] Black v { $opponent }
    }
sheets-scan-to-register = scan the code to register
sheets-next-start = next start <b>{ $time }</b>
sheets-page = page { $page } of { $pages }
sheets-format-online =
    { $rounds ->
        [one] { $rounds } round, played online.
       *[other] { $rounds } rounds, played online.
    }
sheets-format-boards =
    { $rounds ->
        [one] { $rounds } round on real boards.
       *[other] { $rounds } rounds on real boards.
    }
sheets-scoring = A win scores { $win }, a draw { $draw } and a loss { $loss }.
sheets-free-round = In an odd field everybody has a free round, which scores nothing.
sheets-bye-scores = The odd field's bye scores { $points }.
sheets-cut-offs = Whoever is below a round's cut-off after it is not paired again, and stays in the standings.
sheets-lateness =
    { $minutes ->
        [one] Up to round { $round }, a player who is more than { $minutes } minute late is disqualified, and the opponent is paired again.
       *[other] Up to round { $round }, a player who is more than { $minutes } minutes late is disqualified, and the opponent is paired again.
    }
sheets-flag-claimed = Games are meant to be won on the board. A fallen flag has to be claimed, and wins only with time left and winning material: a pawn, a rook, a queen, or two pieces among bishops and knights.
sheets-flag-ends = A fallen flag loses, unless the opponent could never mate.
sheets-claims = With time on your clock you can claim a draw by: { $claims }.
sheets-press = Press the clock with the hand that moved. You may move although your opponent has not pressed.
sheets-onlookers = Onlookers stay silent. The arbiter comments only when called, appoints an observer on request, and has the last word.
sheets-start = Start
sheets-clock = Clock
sheets-cut-off = Cut-off
sheets-calendar = Add the rounds to a calendar
sheets-slip = Round { $round } · Board { $board }
sheets-slip-white = White: <b>{ $name }</b>
sheets-slip-black = Black: <b>{ $name }</b>
sheets-white-signs = White's signature
sheets-black-signs = Black's signature
sheets-cell-bye = bye
# A crosstable's letters for the colours, as in sheets-crosstable-key.
sheets-cell-white = w
sheets-cell-black = b
sheets-show-sums = Show each tie-break’s sum
sheets-row = Row
sheets-rank = Rank
sheets-tiebreak-key = { $code }: { $name }.
sheets-crosstable-key = 12w1 is a win with White against the player in row 12; + and – are forfeits.
sheets-standings-key = A tie-break’s sum has what is left out in brackets. = marks a tie that remains.
