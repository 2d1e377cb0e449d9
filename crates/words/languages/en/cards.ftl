### Card chess: why a card cannot be played, the log, and the faults of decks and of a club's cards.

card-chess-title = Card chess
card-play-game-over = The game is over.
card-play-acted = You have taken this turn's action. Play an instant, or end the turn.
card-play-not-acted = Make a move or play a card before you end the turn.
card-play-illegal-move = That move is not legal.
card-play-not-held = You do not hold that card.
card-play-lacks-mana = It costs { $cost } mana, and you have { $mana }.
card-play-silenced = Your opponent's card keeps you from playing instants.
card-play-no-move-to-answer = It answers your opponent's last action, which must be a move.
card-play-no-capture-to-answer = It answers your opponent's last action, which must be a move that captures.
card-play-no-card-to-answer = It answers your opponent's last action, which must be a card.
card-play-board-changed = The board has changed since, so that cannot be turned back.
card-play-wrong-squares = The card cannot be played on those squares.
card-play-no-targets = Nothing on the board fits it.
card-play-protected = A king or a shielded piece cannot be taken.
card-play-frozen = A frozen piece cannot move.
card-play-pawn-on-first-rank = A pawn cannot stand on its first rank.
card-play-own-check = Your king would be in check.
card-play-gives-check = That would put the enemy king in check, which an instant may do only in your own turn, after your action.
card-play-check-after-turn = { $side }'s king would be in check when the effects that end with this turn are gone.
card-play-no-action-left = It would leave you with no legal action.
card-play-way-blocked = The way is blocked.
card-play-pieces-alike = Those two pieces are alike.
card-play-no-mana-to-take = There is no mana to take.
card-play-deck-empty = Your deck is empty.
card-play-nothing-to-discard = Your opponent holds no cards.
card-play-no-such-piece = There is no such piece on the board.
card-play-nothing-to-revive = You have lost no such piece.
card-play-nothing-to-cancel = That card has left nothing to cancel.
card-play-nothing-to-dispel = Your opponent has no permanent.

## The list of plays.

card-log-ends-turn = Ends the turn
card-log-discards = Discards { $count }
# $notation is the squares, each after a space, and + for a check. It may be empty.
card-log-plays = { $card }{ $notation }

## What the player is asked for a card's squares.

card-prompt-own = Choose your { $pieces }
card-prompt-enemy = Choose an enemy { $pieces }
card-prompt-empty = Choose an empty square
card-prompt-empty-or-enemy = Choose an empty square or an enemy { $pieces }
card-prompt-any-piece = piece
card-role-pawn = pawn
card-role-rook = rook
card-role-knight = knight
card-role-bishop = bishop
card-role-queen = queen
card-role-king = king

## What ends a lasting effect. $when is one of the conditions below, or several joined by card-ends-either.

card-ends-when = Ends { $when }.
card-ends-either = { $first }, or { $last }
card-ends-your-turns = { $count ->
    [one] after your next turn
   *[other] after { $count } of your turns
}
card-ends-your-captures = { $count ->
    [one] after your next capture
   *[other] after { $count } of your captures
}
card-ends-your-king-moves = { $count ->
    [one] after your next king move
   *[other] after { $count } of your king moves
}
card-ends-opponent-turns = { $count ->
    [one] after your opponent's next turn
   *[other] after { $count } of your opponent's turns
}
card-ends-opponent-captures = { $count ->
    [one] after your opponent's next capture
   *[other] after { $count } of your opponent's captures
}
card-ends-opponent-cards = { $count ->
    [one] after your opponent's next card
   *[other] after { $count } of your opponent's cards
}
card-ends-side-turns = { $count ->
    [one] after { $side }'s next turn
   *[other] after { $count } of { $side }'s turns
}
card-ends-side-captures = { $count ->
    [one] after { $side }'s next capture
   *[other] after { $count } of { $side }'s captures
}
card-ends-side-cards = { $count ->
    [one] after { $side }'s next card
   *[other] after { $count } of { $side }'s cards
}
card-ends-side-king-moves = { $count ->
    [one] after { $side }'s next king move
   *[other] after { $count } of { $side }'s king moves
}
card-ends-piece-moves = { $count ->
    [one] after the piece's next move
   *[other] after { $count } of the piece's moves
}

## Decks.

deck-fault-size = A deck has { $size } cards, and this one has { $count }.
deck-fault-copies = A deck has at most { $most } of a card, and this one has { $count } of { $card }.
deck-fault-unknown-card = There is no card "{ $id }" in the set that is played with.
deck-fault-foreign-card = This game is played without your club's card “{ $card }”, so choose a deck that does not have it.
deck-fault-club-card = A club card is refused: { $why }.
deck-fault-words = A deck's name is one line of at most { $name } characters, and its plan one of { $about }.
# Joins whole sentences.
deck-fault-several = { $first } { $last }
deck-no-such-ready = There is no ready deck called "{ $name }". Choose from: { $known }.
deck-nothing-to-share = This deck has no cards, so there is nothing to share.
deck-not-found = This hall has no such deck.
deck-file-unreadable = This file cannot be read: { $why }.
deck-file-too-large = a deck file has at most { $most } KiB
deck-file-empty = the file has neither a [cards] list nor a [[card]]
deck-file-malformed = line { $line }: { $reason }

## The faults of a club's card. The keys and values of its file are not translated.

card-format-invalid = { $id }: { $reason }
card-format-id-taken = { $id }: another card has this id already
card-format-too-many-cards = a set has at most { $most } cards, the built-in ones included
card-format-in-target = target { $number }: { $reason }
card-format-in-effect = effect { $number }: { $reason }
card-format-line = { $key } must be one line of { $least } to { $most } characters
card-format-id = an id starts with card- and has only lower-case letters, digits and hyphens
card-format-cost = a card costs at most { $most } mana
card-format-answers = only an instant answers
card-format-targets = a card has at most { $most } targets
card-format-choices = a player chooses at most { $most } squares
card-format-effects = a card has 1 to { $most } effects
card-format-permanent-lasts = a permanent needs an effect that lasts
card-format-action-lasts = a card whose effect lasts is a permanent or an instant
card-format-until-missing = an effect that lasts needs `until`
card-format-until-idle = `until` needs an effect that lasts
card-format-until-count = `until` counts from 1 to { $most }
card-format-piece-moves = piece-moves needs a freeze or a shield
card-format-ranks = ranks are the first and the last, from 1 to 8
card-format-range = a range is from 1 to 7
card-format-last-mover = last-mover needs a card that answers a move
card-format-way-missing = `range` and `of` need a `way`
card-format-of = `of` is an earlier target, or the king
card-format-not-to-king = this cannot be done to a king
card-format-no-such-target = the card has no target { $number }
card-format-one-square = this needs one square, not `all`
card-format-needs-piece = this needs a target that picks a piece
card-format-makes-king = no card makes a king
card-format-size = the size of this is from 1 to { $most }
card-format-onto-own = a piece cannot move onto one of your own
card-format-shift = `by` is up to 7 files and ranks, and not [0, 0]
card-format-undo = undo comes first, on a card that answers and has no targets
card-format-king-keeps-moves = a king keeps its own moves
card-format-move-count = list 1 to { $most } moves
card-format-move-region = a card's move has no region, and is not only a check
card-format-leap = a leap or walk covers 1 to { $most } files or ranks, and has no range
card-format-slide = a slide or hop goes by one step, such as [0, 1] or [1, 1]
card-format-king-slide = a king's slide needs a range of at most { $most }
card-format-move-type = a card's move is a leap, walk, slide or hop
card-format-pawn-retreats = a pawn never moves back: set mirror to "sideways" or "none"
card-format-piece-letter = pieces are named by rank, from soldier to general, or by the letters P, R, N, B, Q and K
card-format-no-piece = name at least one piece, as in "NB"
card-play-off-ground = That piece may not stand there.
card-play-no-such-rank = The army has no piece of that rank.
deck-fault-drafted = The decks of this game are drafted, so nobody brings one.
card-draft-first = The draft comes first: take two cards from your pack.
card-draft-wait = You have taken your two cards. The next pack comes when your opponent has too.
card-draft-two = Take two different cards from your pack.
card-chess-draft-title = Card chess draft
card-chess-armies-title = Card chess: { $armies }
card-chess-draws = With cards, the draws are those of chess: by repetition, and by fifty moves without progress. Too few pieces end the game only once no card is left.
card-review-not-yet = A game is reviewed once it is over, if each side has taken a turn.
card-ladder-no-such-rung = The ladder has rungs 1 to { $most }.
card-ladder-locked = Beat { $name } first.
card-trial-rounds = A test has rounds 0 to { $most }.
card-not-built-in = There is no built-in card with that id.
card-ladder-seat-name = { CAPITAL($name) }
