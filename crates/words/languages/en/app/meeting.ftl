### An invitation or a challenge, until it becomes a game.

meeting-has-army = { $name } has <b>{ $army }</b>.
meeting-has-own-army = { $name } has <b>{ $army }</b>, a player’s design.
meeting-accepted = Accepted
meeting-choosing = Choosing
meeting-look-over-rated = Look over the board and its rules. After any change of army you both accept again.
meeting-look-over = Look over the board and its rules. To even things out, either of you can change the clocks or take pieces off the board. After any change you both accept again.
meeting-change-clocks = Change the clocks
meeting-waiting-for = Waiting for { $name }…
meeting-waiting-for-opponent = Waiting for your opponent…
meeting-accept = Accept this match-up
meeting-propose = Propose
meeting-rated-for-members = A rated game is played between members.
meeting-lobby-for-members = This hall’s lobby is for its members.
meeting-play-as = You play as <b>{ $name }</b>.
meeting-join-and-pick = Join and pick an army
meeting-join = Join the game
meeting-link-cut-short = This link is cut short: it lacks the part after the # sign. Ask your friend for the whole link.

meeting-choose-armies = Choose your armies
meeting-in-lobby = Your challenge is in the lobby
meeting-wants-game = { $name } wants a game
meeting-a-guest = A guest
meeting-invite-friend = Invite your friend
meeting-invites-you = { $name } invites you
meeting-a-friend = A friend
meeting-call-off-question = Call this game off?
meeting-call-off = Call it off
meeting-expired = This invitation has expired
meeting-called-off = This game was called off
meeting-back-to-lobby = Back to the lobby
meeting-invite-again = Make a new invitation
meeting-taken = This seat is taken
meeting-taken-in-lobby = Somebody else was quicker.
meeting-used = An invitation works once, and somebody has used this one.
meeting-watch = Watch the game
meeting-start-own = Start your own
meeting-pieces-short =
    { $count ->
        [one] { $side } starts { $count } piece short
       *[other] { $side } starts { $count } pieces short
    }
meeting-waiting-for-anyone = Waiting for an opponent…
meeting-stays-listed = It stays listed while you have the hall open. Look around, and you will be called to the board.
meeting-share = Let your friend scan the code, or send the link. It seats the first person who joins.
meeting-link = Invitation link
meeting-waiting-for-friend = Waiting for your friend…
meeting-armies-may-change = Both armies can still change. The game starts once you have both accepted.
meeting-challenged = You have challenged { $name }
meeting-challenges-you = { $name } challenges you
meeting-is-for = This challenge is for { $name }
meeting-only-for = Only { $name } can answer it.
meeting-will-be-told = { $name } sees it on any page of the hall. You can look around meanwhile, and will be called to the board.
meeting-decline = Decline
meeting-decline-and-block = Decline and block
meeting-declined = This challenge was declined
meeting-quick = A quick game
meeting-quick-terms = Casual chess, { $clock }
meeting-seeking = Looking for an opponent…
meeting-bot-in = If nobody comes, the bot plays you in { $seconds } s.
meeting-bot-now = Play the bot now
meeting-wait-on = Wait for a person
meeting-stop-seeking = Stop looking
meeting-pick-clock = Pick a clock.
