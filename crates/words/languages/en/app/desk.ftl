### The tournament desk.

desk-calls = Calls
desk-call = <b>Board { $board }</b>, { $time }: { $name } calls.
desk-call-for-observer = <b>Board { $board }</b>, { $time }: { $name } asks for an observer.
desk-open-board = Open board { $board }
desk-dealt-with = Dealt with
desk-no-calls = Nobody is waiting. An arbiter comments on a game only when one of its players calls.
desk-unfinished-boards = Unfinished boards
desk-open-one = Open one for a claim, a ruling, an observer, time or a pause.
desk-no-games = No game is being played.
desk-observes-board = { $name } observes board { $board }.
desk-whole-hall = The whole hall
desk-general-incident = An incident at no one board
desk-log-it = Log it
desk-announcement = A line for every page and the projector
desk-announce = Announce
desk-take-down = Take it down
desk-incidents = Incidents and rulings
desk-to-board-text = The online game ends with no result. Its page keeps the position and both clocks, to set the board up from.
desk-to-online-text = A new game starts from the first move, in three minutes at the earliest.
desk-to-board-question = Move to a real board?
desk-to-online-question = Start afresh online?
desk-move-game = Move the game
desk-board-title = Board { $board }: { $names }
desk-judge-claim = Judge a claim
desk-rule-on-result = Rule on the result
desk-see-game = See the game
desk-to-board = Move to a real board
desk-to-online = Start afresh online
desk-chat = Chat
desk-chat-from-white = White
desk-chat-from-black = Black
desk-chat-from-arbiter = Arbiter
desk-write = Write to the players, once one has called
desk-send = Send
desk-observes = { $name } observes.
desk-dismiss = Dismiss
desk-observer-name = Observer's name
desk-appoint = Appoint
desk-incident = Incident, such as the wrong hand on the clock
desk-reporter = Desk
desk-says = { $who } says { $result }
desk-has-bye = has the bye
desk-starts = starts { $time }
desk-paused = paused
desk-observer = observer: { $name }
desk-waiting-to-send = waiting to send
desk-saved = saved
desk-settle = Settle
desk-correct = Correct
desk-board-actions = Arbiter's actions for board { $board }
desk-pawns = Pawns
desk-knights = Knights
desk-light-bishops = Light bishops
desk-dark-bishops = Dark bishops
desk-rooks = Rooks
desk-queens = Queens
desk-claimed =
    { $side ->
        [white] White claimed. { $rule } { $note }
       *[black] Black claimed. { $rule } { $note }
    }
desk-claim-refused = { $text } Play goes on.
desk-claim-title = A claim at board { $board }
desk-rule = Rule { $result }
desk-refuse = Refuse the claim
desk-claimant = Claimant
desk-claim = Claim
desk-claim-flag = The opponent's flag has fallen
desk-claim-draw = Draw: { $claim }
desk-flag-fallen =
    { $side ->
        [white] White's flag has fallen
       *[black] Black's flag has fallen
    }
desk-first-flag = Which fell first?
desk-unknown = Unknown
desk-fen = The position as FEN, in place of the material
desk-on-board = On the board
desk-material =
    { $side ->
        [white] White's { $pieces }
       *[black] Black's { $pieces }
    }
desk-claim-note = Your note, for the log and the two players
desk-established = I have established that { $fact }
desk-play-goes-on = Play goes on.
desk-close-round = Close round { $round }
desk-close = Close the round
desk-start-of = Start of round { $round }
desk-cut-count =
    { $count ->
        [one] { $count } player is cut
       *[other] { $count } players are cut
    }
desk-nobody-cut = Nobody is cut
desk-cut-at = <b>{ $who }</b>: the cut-off is { $points }.
desk-cut-without-cut-off = <b>{ $who }</b>.
desk-go-on = { $count ->
    [one] One goes on.
   *[other] { $count } go on.
}
desk-not-checked-in =
    { $count ->
        [one] { $count } other has not checked in.
       *[other] { $count } others have not checked in.
    }
desk-cut-stay = Those cut stay in the standings.
desk-withdrawn = Withdrawn: { $names }.
desk-nobody-withdrawn = Nobody has withdrawn.
desk-short-by = Short by
desk-players = Players
desk-arbiter = Arbiter
desk-share = Share and print
desk-set-up = Set-up
desk-log = Log
desk-lead = { $role }'s desk · { $stage }
desk-public-page = Public page
desk-unsaved = Your changes under Set-up are not saved.
desk-start-past = The start is in the past, and lateness counts from it.
desk-publish-question = Publish even so?
desk-publish = Publish
desk-draft = Draft
desk-draft-of = Draft of round { $round }
desk-swap-second = Now tap whom { $name } changes places with.
desk-swap-hint = Tap two players to swap them.
desk-publish-round = Publish round { $round }
desk-explain-colours = Explain the colours too
desk-pair-afresh = Pair afresh, without swaps
desk-done = Done
desk-powers-assistant = Checks people in and enters results, and cannot change pairings.
desk-powers-arbiter = Also pairs, corrects and rules, but cannot change the set-up.
desk-powers-organiser = Your own, for another device. Keep a copy. If it is lost, "chesshall event link" on this computer issues a new one.
desk-link-of-assistant = The assistant's link
desk-link-of-arbiter = The arbiter's link
desk-link-of-organiser = The organiser's link
desk-replace-text = Everybody who has the present link loses access until you give them the new one.
desk-replace-question = Replace this link?
desk-replace = Replace
desk-for-players = For players
desk-for-players-text = It leads to registration, the pairings and the standings.
desk-event-link = The event's link
desk-phones =
    { $count ->
        [one] <b>{ $count } phone</b> connected to a player's own page
       *[other] <b>{ $count } phones</b> connected to a player's own page
    }
desk-no-backup = none yet
desk-last-backup = Last backup: <b>{ $time }</b>. One is kept after each round.
desk-backups-elsewhere = Backups are up to whoever runs this hall's database.
desk-for-helpers = For your helpers
desk-for-helpers-text = Whoever has a link has its role.
desk-wall-and-paper = On the wall and on paper
desk-projector = Projector view
desk-role-link = Link for the role
desk-replace-link = Replace this link
desk-tiebreak = Tie-break
desk-status = Status
desk-with-bye = { $name } (bye)
desk-empty-board = empty
desk-impact = What changes
desk-impact-nobody = Nobody's points or status.
desk-impact-others =
    { $count ->
        [one] The tie-breaks of { $count } other player.
       *[other] The tie-breaks of { $count } other players.
    }
desk-impact-board = Board { $board }:
desk-impact-no-boards = No board changes.
# What is waiting to be sent, inside a sentence.
desk-parcel-mark = the mark for { $name }
desk-who-is-missing = Who is missing?
desk-disqualify-late = Disqualify { $count } and pair again
desk-disqualify-none = Disqualify and pair again
desk-roll-call = Tap everybody who is not at their board, and the holder of the bye if they are not in the hall. All the staff see the same marks.
desk-name-or-board = Name or board
desk-find-name-or-board = Find a name or a board
desk-will-happen = <b>What will happen.</b> { $outcome } No other board changes.
desk-have-until =
    { $count ->
        [one] { $count } player has until { $time } to come.
       *[other] { $count } players have until { $time } to come.
    }
desk-undo-question = Undo this?
desk-search-log = Search the log
desk-undo-hint = A change can be undone as long as no later one rests on it. To go further back, undo the later ones first.
desk-undone = undone
desk-log-empty = Nothing so far.
desk-log-earlier = Show earlier ones
desk-mail-unreachable = The mail server cannot be reached.
desk-mail-login = The mail server refuses the hall's name or password. Whoever runs the hall must correct them.
desk-mail-limit = The mail account has sent all that it may for now.
desk-mail-refusing = The mail server refuses one letter after another.
desk-mail = Mail
desk-mail-not-allowed = This tournament may not send mail yet.
desk-mail-kept =
    { $count ->
        [one] { $count } letter is kept until it may.
       *[other] { $count } letters are kept until it may.
    }
# A command follows.
desk-mail-how-to-allow = An admin of the hall can allow it on this page, once signed in. So can whoever runs the hall, with
desk-mail-retried = The letters are kept, and tried again at { $time }.
desk-mail-about = Players who gave an address are sent their boards.
desk-mail-on-the-way =
    { $count ->
        [one] { $count } letter is on the way.
       *[other] { $count } letters are on the way.
    }
desk-mail-none-waiting = No letter is waiting.
desk-mail-undelivered = Not delivered
desk-mail-correct-address = { $name }: correct the address under Players.
desk-mail-tried-later = { $name }: it is tried again later.
desk-mail-unconfirmed = Address not confirmed, so no boards are sent:
desk-mail-room-only = The links in the letters open only on this room's wifi.
desk-mail-no-links = Only this computer can reach the hall, so the letters have no links and no address can be confirmed.
desk-mail-retry = Try again now
desk-mail-stop = Stop this tournament's mail
desk-mail-allow = Let it send mail
desk-mail-unsent =
    { $count ->
        [one] { $count } letter has not been sent.
       *[other] { $count } letters have not been sent.
    }
desk-mail-why = See why
desk-finish-here = Finish the tournament here
desk-no-pairing = No pairing exists
desk-see-players = See the players
desk-finish-text = The standings after round { $round } become final. The log can undo this.
desk-finish-question = Finish the tournament?
desk-finish = Finish
desk-next-step = Next step
desk-backups-failing = <b>Backups are failing:</b> { $fault }. The hall keeps trying.
desk-default-reason = The arbiter's decision.
desk-pause-game = Pause the game
desk-pause-all = Pause all games
desk-resume-game = Resume the game
desk-resume-all = Resume all games
desk-take-time = Take time
desk-add-time = Add time
desk-order-reason = Reason for a pause or for time, which the players see
desk-minutes = Minutes
desk-for = For
desk-both = Both
desk-set-clock-yourself = At a real board this is logged, and you set the clock.
desk-player-line = Number { $no } · { $points }
desk-spare = Spare them the cut-offs up to round
desk-spare-hint = Missed rounds score nothing, and later cut-offs apply as usual.
desk-admit = Admit
desk-admit-beyond = Admit, beyond the seats
desk-own-page = Their own page
desk-player-link = The player's link
desk-lesser-link = This link does not open their games. For that they need the one from an arbiter.
desk-attendance = Byes, withdrawal and return
desk-details = Name, rating and mail
desk-disqualify = Disqualify
desk-disqualify-text = They lose the game that they are in, and are ranked last.
desk-reason = Reason
desk-replace-player-link = Replace a link that got into other hands
desk-group-all = All
desk-group-present = Present
desk-group-missing = Missing
desk-group-playing = Playing
desk-group-waiting = Waiting list
desk-group-out = Out
desk-parcel-check-in = the check-in of { $name }
desk-parcel-check-ins = the check-in of { $count } players
desk-check-out-text = They are not paired until they check in again.
desk-check-out-question = Check { $name } out?
desk-check-out = Check out
desk-check-in-all-question = Check in all { $count } who are missing?
desk-check-them-in = Check them in
desk-add-walk-in = Add walk-in
desk-import-sheet = Import a sheet
desk-seats-left =
    { $count ->
        [one] { $count } seat left
       *[other] { $count } seats left
    }
desk-here = ✓ Here
desk-check-in = Check in
desk-no-match = Nobody matches.
desk-nobody-registered = Nobody has registered yet.
desk-check-in-all = Check in everybody
desk-white-won = White won
desk-black-won = Black won
desk-black-absent = Black absent
desk-both-absent = Both absent
desk-white-absent = White absent
desk-both-lose = Both lose
desk-no-result = None yet
desk-result-title = Round { $round }, board { $board }
desk-save-result = Save the result
desk-paired-already = Round { $round } is paired already
desk-redo-keep = Keep
desk-redo-keep-note = No board moves
desk-redo-unstarted = Pair again
desk-redo-unstarted-note = Boards not due yet
desk-redo-all = Pair all again
desk-redo-all-note = Nobody has begun
desk-redo-hint = A game that has a result, or has begun online, is never touched.
desk-result-reason = Reason, for the log and the two players
desk-earlier-rounds = Earlier rounds
desk-round-start = Start { $time }
desk-only-unfinished = Unfinished ({ $count })
desk-only-disputed = Disputed ({ $count })
desk-hide-done = Hide done
desk-boards = Boards
desk-column-name = Whole name
desk-column-first-name = First name
desk-column-middle-name = Middle name
desk-column-last-name = Last name
desk-column-title = Title
desk-column-federation = Federation
desk-column-fide-id = FIDE id
desk-column-email = Mail address
desk-column-unused = Not used
desk-columns = What the columns hold
desk-column = Column { $number }
desk-column-holds = { $column } holds
desk-ratings-perhaps = Ratings, perhaps?
desk-guess = A guess: check it
desk-sheet-title = Import a sign-up sheet
desk-add-players =
    { $count ->
        [one] Add { $count } player
       *[other] Add { $count } players
    }
desk-paste = Paste it here
desk-paste-hint = One player a line, as copied from a spreadsheet. Only names are needed.
desk-choose-file = Or choose a CSV or xlsx file
desk-file-and-sheet = { $file }, sheet { $sheet }
desk-choose-names = Choose the column that has the names.
desk-left-out =
    { $count ->
        [one] { $count } line is left out
       *[other] { $count } lines are left out
    }
desk-line-fault = Line { $line }: { $fault }
desk-to-add =
    { $count ->
        [one] { $count } player to add.
       *[other] { $count } players to add.
    }
desk-namesakes = Some share a name: untick a line that is the same person.
desk-would-wait = { $count } of them would join the waiting list.
desk-would-be-left =
    { $count ->
        [one] { $count } seat would be left.
       *[other] { $count } seats would be left.
    }
desk-add-line = Add { $name }, line { $line }
desk-add = Add
desk-listed-already = on the list already
desk-same-name = same name as line { $line }
desk-bad-mail = unusable mail address left out
desk-doubtful-name = more than a name? It will be public
desk-entered = Entered: board { $board }, { $white } { $result } { $black }
desk-slip = Board and result
desk-slip-example = Such as 12 1
desk-slip-differs = { $result } is saved: Enter disputes it
desk-slip-no-game = There is no game on board { $board }.
desk-slip-start = Start with the board's number.
desk-slip-keys = The board, a space, then <key>1</key> White won, <key>0</key> Black won or <key>5</key> a draw, and Enter. By forfeit: <key>+</key> White, <key>-</key> Black, <key>--</key> neither.
desk-move-start = Move the start
desk-move-it = Move it
desk-new-start = New start
desk-new-start-hint = Players' pages show it at once, and lateness counts from it.
desk-walk-in = Add a walk-in
desk-walk-in-full = Every seat is taken, so they join the waiting list.
desk-walk-in-below = They are below a cut-off, so they wait until the organiser admits them: tap their name in the list.
desk-walk-in-namesake = Somebody of that name is on the list already.
desk-parcel-result = board { $board }, { $names }, { $result }
desk-step-left-out = { $text } { $count } who have not checked in would be left out.
desk-step-add-text = Paste the sign-up sheet, add people one by one, or let them register with the QR code.
desk-step-check-set-up = Check the set-up below, then add the players
desk-step-add = Add the players
desk-paste-sheet = Paste a sheet
desk-add-player = Add a player
desk-show-code = Show the QR code
desk-step-check-in = Check people in
desk-step-check-in-text = { $here } are here, and { $missing } are missing.
desk-to-list = Go to the list
desk-step-unpublished = Round { $round } is not published yet
desk-step-unpublished-text = Its boards appear here by themselves.
desk-step-all-played = Every round has been played
desk-step-all-played-text = Finish to make the standings final.
desk-finish-tournament = Finish the tournament
desk-step-stale = The draft is out of date
desk-step-stale-text = Players or points have changed since it was made.
desk-pair-again = Pair round { $round } again
desk-step-draft = Check round { $round }, then publish it
desk-step-draft-text = Players cannot see the draft.
desk-to-draft = Go to the draft
desk-step-pair-text =
    { $count ->
        [one] { $count } player would be paired. You see a draft before anybody else does.
       *[other] { $count } players would be paired. You see a draft before anybody else does.
    }
desk-pair = Pair round { $round }
desk-finish-early = Finish early
desk-step-calls-text = From board { $boards }.
desk-step-calls =
    { $count ->
        [one] { $count } call for the arbiter
       *[other] { $count } calls for the arbiter
    }
desk-see-calls = See the calls
desk-step-late-text = One action disqualifies them and pairs only their opponents again.
desk-step-late =
    { $count ->
        [one] { $count } player is too late
       *[other] { $count } players are too late
    }
desk-step-disputed-text = The reports from board { $boards } differ.
desk-step-disputed =
    { $count ->
        [one] Settle { $count } disputed result
       *[other] Settle { $count } disputed results
    }
desk-to-results = Go to the results
desk-step-paused =
    { $count ->
        [one] { $count } game is paused
       *[other] { $count } games are paused
    }
desk-step-paused-text = The clocks stand still.
desk-step-close-text = You see who would be cut before you confirm.
desk-step-arbiter-closes = The arbiter closes the round.
desk-step-all-in = Every result is in
desk-step-starts-text = Players see their board on their own page.
desk-step-starts-text-late = Players see their board on their own page. Anybody missing at { $time } is too late.
desk-step-starts = Round { $round } starts at { $time }
desk-print-pairings = Print the pairings
desk-step-missing-online =
    { $count ->
        [one] { $count } player has not come yet. At { $time } the hall disqualifies them by itself.
       *[other] { $count } players have not come yet. At { $time } the hall disqualifies them by itself.
    }
desk-step-missing-text = Mark the empty chairs. Anybody missing at { $time } is disqualified, and the opponent is paired again.
desk-step-missing = See who is missing
desk-step-results =
    { $count ->
        [one] { $count } result of { $games } to come
       *[other] { $count } results of { $games } to come
    }
desk-step-still-playing =
    { $count ->
        [one] Still playing: board { $boards }.
       *[other] Still playing: boards { $boards }.
    }
desk-step-still-playing-more = Still playing: boards { $boards } and more.
desk-see-games = See the games
desk-enter-results = Enter results
desk-step-finished = The tournament is finished
desk-step-finished-text = Print the standings, or export them as TRF, CSV or PGN.
desk-final-standings = Final standings
desk-chat-from-hall = Hall
desk-anyway = Go ahead anyway
desk-by-hand = Pair by hand
desk-seat-title = Round { $round }, by hand
desk-seat-text = Choose who meets whom. Their former opponents then meet each other, and you are told first of any rule that this breaks.
desk-seat = Pair them
desk-seat-home = White on board 1
desk-seat-away = Black on board 1
desk-seat-bye = Nobody: a bye
desk-pair-anyway = Pair with rematches
desk-publishes-all = Publishing it publishes all the rounds.
desk-begin = Start round { $round }
desk-to-grid = To the grid
desk-step-owed = { $count } { $count ->
        [one] game
       *[other] games
    } to play
desk-step-owed-text = Enter each result whenever it is played, in any order. The grid shows who still owes a game.
desk-step-owed-online = Starting a round starts its games. One game can be started from the grid, or put off.
desk-finish-owed = { $count } { $count ->
        [one] game has
       *[other] games have
    } not been played, and will count for nobody.
desk-step-tonight = Who has come tonight?
desk-step-tonight-text = { $count } checked in so far. Whoever comes after the pairing is fitted in.
desk-finish-season = End the season
desk-close-night = The table is worked out anew, and everybody checks in again next time.
desk-close-plain = Its results then stand, and only an arbiter can correct them.
desk-kept = Below the cut-off, and spared so that every round can be paired: { $names }.
desk-door = Screen for the door
desk-door-title = Tap your name
desk-door-lead = { $event } · { $count } here
desk-door-board = Board { $board }, { $side ->
        [white] White
       *[black] Black
    }
desk-line-up-board = Board { $board }, { $side ->
        [white] White
       *[black] Black
    }
desk-line-up = Line-up
desk-line-up-of = Line-up of { $team }
desk-line-up-title = { $team } in round { $round }
desk-line-up-out = Not here
desk-line-up-hint = “Not here” moves the others up and brings in the first reserve, in board order.
desk-step-teams = Make at least two teams
desk-step-pair-teams = { $count } { $count ->
        [one] team
       *[other] teams
    } will be paired. You see the matches before anybody else does.
desk-teams-hint = Players join the team that is named as their club or school, in the order in which they are entered. That is the board order, with the reserves last.
desk-without-team = In no team: { $names }.
desk-new-team = New team
desk-disband = Remove the team
desk-add-to-team = Add a player…
desk-order-by-rating = Order by rating
desk-team-withdrawn = The team has withdrawn
desk-move-up = Move { $name } up
desk-move-down = Move { $name } down
desk-take-off = Remove { $name }
desk-strike = Strike off the list
desk-strike-question = Strike { $name } off the list?
desk-strike-text = This is for a name that was entered by mistake. Whoever was to meet them is free instead. It can be undone in the log.
desk-misfit = outside the section's limits
desk-bracket-keep = Keep the bracket
desk-bracket-keep-note = The result is corrected, and whoever went through plays on
desk-bracket-draw = Draw that place again
desk-bracket-draw-note = The real winner takes it. Games played there stay on record
desk-waits = The event runs itself, and now needs you. { $why }
desk-runs-itself = The event runs itself: rounds are closed, paired and started without you.
desk-step-close-plain = You are asked before anything changes.
desk-door-leave-question = { $name } is not here after all?
desk-door-leave-text = A game that has not begun is taken away, and the opponent gets the next who comes.
desk-door-unlocked = This device also opens the organiser’s desk. For a tablet that is left with children, use the assistant’s link.
desk-shares-name = same name: add an initial
desk-swap-teams-hint = Tap two teams to swap them.
desk-slip-disputed = Board { $board } is disputed. Your result counts only once an arbiter settles it.
