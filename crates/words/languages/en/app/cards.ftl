### Card chess: its home page, cards and guide.

cards-spoken = { $name }, { $kind }, { $cost } mana. { $text } { $ends }
cards-kind-action = Action
cards-kind-instant = Instant
cards-kind-permanent = Permanent
cards-all-action = Actions
cards-all-instant = Instants
cards-all-permanent = Permanents
cards-when-action = Played instead of your move.
cards-when-instant = Played at any time, in either turn. It does not use your move.
cards-when-permanent = Played instead of your move. It stays face up until its condition is met.
cards-title = Card chess
cards-lead = The rules of chess, and a hand of cards that bend them.
cards-new = New to it?
cards-new-text = If you know chess, a guided game teaches you the rest in a few turns. The cards are chesshall’s own.
cards-guided-game = Play a guided game
cards-see-all = See all { $count } cards
cards-white-deck = White’s deck
cards-your-deck = Your deck
cards-opponent-picks = Your opponent picks a deck from the same set of cards. Neither sees the other’s list.
cards-bot-deck = The bot’s deck
cards-black-deck = Black’s deck
cards-bot-blind = The bot cannot see your hand.
cards-hand-covered = The hand is covered while the device changes hands.
cards-in-pictures = See it in pictures
cards-gallery = All the cards
cards-gallery-lead = The cards are chesshall’s own design. The number at the bottom right is the cost in mana.
cards-deck-unfit = “{ $deck }” cannot be played here: this game is without its card “{ $card }”.
cards-set = You both play with <link>the { $count } built-in cards</link>.
cards-set-with-club =
    { $club ->
        [one] You both play with <link>the { $count } built-in cards</link>, and { $club } card of your friend’s club:
       *[other] You both play with <link>the { $count } built-in cards</link>, and { $club } cards of your friend’s club:
    }
cards-guide-hand = Chess, and a hand
cards-guide-hand-text = Each turn you draw up to five cards and gain one mana, which you can save up. At its end you may discard. Discards never return, and a deck has { $size } cards.
cards-guide-action = Move, or play a card
cards-guide-action-text = A turn has one action: a chess move, or a card whose cost in mana you can pay. Tap a card to see its targets and what it would do. Nothing is shown to your opponent until you play it.
cards-guide-instant = Instants are extra
cards-guide-instant-text = An instant costs mana but not your move, and can be played in either turn. One that answers a move stays playable until your own action, so you never have to hurry or pass.
cards-guide-permanent = Permanents stay
cards-guide-permanent-text = A permanent lies face up until the condition printed on it is met. Checkmate still wins, but only if no card in the hand can save the king.
cards-rule-turn = <b>A turn.</b> You draw up to five cards and gain one mana. Then you move a piece <em>or</em> play a card.
cards-rule-instants = <b>Instants</b> cost mana but not your move, and can be played in either turn. One that answers a move stays playable until your own action, so you never have to hurry or pass.
cards-rule-permanents = <b>Permanents</b> stay face up until the condition printed on them is met.
cards-rule-end = <b>Ending the turn.</b> Discard what you do not want. Discards never return, and a deck has { $size } cards.
cards-rule-mate = <b>Checkmate wins</b>, but only if no card in the hand can save the king.
cards-rule-clock = <b>The clock</b> runs until you end your turn. Each instant that interrupts you gives you five seconds.
cards-ways = More ways to play
cards-way-ladder = The ladder
cards-way-ladder-text = Twelve bots, and four new cards with each.
cards-way-draft = Draft
cards-way-draft-text = Build your deck on the spot, from shared packs.
cards-way-armies = Other armies
cards-way-armies-text = Give a deck to shogi, Jungle or your own army.
cards-way-editor = Design a card
cards-way-editor-text = It writes its own text, and bots test it for you.
cards-design = Design a card
cards-draft-toggle = Draft the decks from shared packs
cards-draft-hint = The game begins with a draft: you each take two cards from a pack and pass it on, until you have 24. The clock waits.
cards-armies-toggle = Play with other armies
cards-armies-hint = Cards name the pieces by rank, from Soldier to General. Fair terms were measured without cards.
