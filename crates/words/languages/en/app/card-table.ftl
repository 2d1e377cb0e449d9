### A game of card chess, and its coach.

card-table-in-effect = Cards in effect
card-table-played-it =
    { $side ->
        [white] White played it. { $ends }
       *[black] Black played it. { $ends }
    }
card-table-card-of =
    { $side ->
        [white] White’s { $card }
       *[black] Black’s { $card }
    }
card-table-none-in-effect = No card is in effect.
card-table-end-at-once = End my turn as soon as I have acted
card-table-guide-button = How to play, in pictures
card-table-set = The cards of this game’s set
card-table-later = It can be played once the game goes on.
card-table-keeps-move = It does not use your move.
card-table-uses-move = This uses your move.
card-table-playing = Playing { $card }
card-table-prompt = { $prompt }.
card-table-back = Back
card-table-reset = Reset
card-table-play = Play
card-table-coach = Guide
card-table-coach-done = Done.
card-table-coach-step = { $step } of { $steps }.
card-table-coach-close = Put the guide away
card-table-mark-walls = wall
card-table-mark-frozen = frozen
card-table-mark-shielded = shielded
card-table-mark-changed = moves changed
card-table-your-hand = Your hand
card-table-playable = It can be played now.
card-table-discard = Discard { $card }
card-table-hand-empty = You hold no cards.
card-table-mana = { $mana } mana, and { $pool } in the pool
card-table-in-hand = { $count } in hand
card-table-in-deck = { $count } in the deck
card-table-discarded = { $count } discarded
card-table-interruption =
    { $side ->
        [white] White: { $play }
       *[black] Black: { $play }
    }
card-table-hand-of =
    { $side ->
        [white] White’s hand
       *[black] Black’s hand
    }
# It stands beside "White" or "Black".
card-table-holds-none = holds no cards.
card-table-never-return =
    { $count ->
        [one] These never return. Your deck has { $count } card.
       *[other] These never return. Your deck has { $count } cards.
    }
card-table-may-end = Play an instant, discard with ×, or end your turn.
card-table-their-turn-instant = Their turn. You may play an instant.
card-table-their-turn = Their turn.
card-table-move-or-play = Move a piece or play a card.
card-table-card-saves = No move saves your king, but a card can!
card-table-must-play = You have no move, so play a card.
card-table-pass-device = Pass the device to <b>{ $name }</b>
card-table-show-hand = Show { $name }’s hand
card-table-news = { $name } played <link>{ $card }</link>.
card-table-discard-and-end = Discard { $count } and end
card-table-end-turn = End turn
card-table-let-interrupt = Let { $name } play an instant
card-table-hand-back = Hand back to { $name }
card-table-coach-end = A turn lasts until you end it, so that you can still play instants or discard. Tap “End turn”.
card-table-coach-start = Each turn you gain one mana, and take one action: a move or a card. Start with any chess move.
card-table-coach-all-end-turn = That is all. Checkmate wins, unless a card can save the king. Tap “End turn”, and play on.
card-table-coach-all = That is all. Checkmate wins, unless a card can save the king. Play on, and good luck!
card-table-coach-wait = It is Black’s turn.
card-table-coach-try-action = Red cards are played instead of a move. Tap { $card }, choose its squares, and tap “Play”.
card-table-coach-try-permanent = Green cards stay face up and go on working. Tap { $card }, choose its squares, and tap “Play”.
card-table-coach-try-instant = Blue cards do not use your move. Tap { $card }, choose its squares, and tap “Play”.
card-table-coach-discard-and-end = Tap the × under a card that you do not want, and end the turn. You will draw a new one.
card-table-coach-discard-and-move = Tap the × under a card that you do not want, and make a move. You will draw a new one.
card-table-coach-acted = That was your action for this turn. Tap “End turn”.
card-table-coach-save = { $card } costs { $cost } mana, and you have { $mana }. Make a move, and save up.
card-table-coach-move = Make any chess move.
card-table-ranks = Which piece has which rank
card-draft-title = Draft: round { $round } of { $rounds }
card-draft-progress = Rounds done
card-draft-watching = { $white } and { $black } are choosing their cards. The game begins after the last round.
card-draft-fresh = A new pack. Take two cards, and { $name } gets the rest.
card-draft-passed = { $name } has passed you these. Take two, and the rest are put away.
card-draft-show-pack = Show { $name }’s pack
card-draft-waiting = { $name } is still choosing…
card-draft-away = { $name } is not connected. The draft goes on when they are back.
card-draft-pack = The pack
card-draft-have-one = You have one
card-draft-take = { $left ->
    [0] Take these two
    [1] Choose one more
   *[other] Choose two cards
    }
card-review-lead = Each play is judged by what its player could know: their own hand, and not the other.
card-review-keep = It was better kept in hand.
card-review-close = Close the review
