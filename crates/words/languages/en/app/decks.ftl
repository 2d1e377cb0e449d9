### Decks and the deck builder.

decks-club-remove-text = To bring it back, design it or add its file again.
decks-remove = Remove
decks-club-cards = The club’s cards
decks-remove-card = Remove { $card }
decks-remove-card-question = Remove “{ $card }” from this deck?
decks-remove-all-question = Remove every club card from this deck?
decks-remove-all = Remove them all
decks-at-cost = { $count } at { $cost } mana
decks-no-cards = no cards
decks-curve = Cost curve: { $counts }
decks-club-added = The club’s cards are now among those below.
decks-file-empty = That file defines no cards.
decks-delete-question = Delete “{ $deck }”?
decks-delete = Delete
decks-builder = Deck builder
decks-builder-lead = Every change is saved as you make it.
decks-play = Play with it
decks-download = Download as a file
decks-delete-this = Delete this deck
decks-plan = Plan
decks-add-club = Add a club’s cards
decks-share = Share this deck
decks-share-text = The link holds the deck as it is now, with any club cards. Whoever has it can read the list.
decks-link = Link to the deck
decks-count-action =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
decks-count-instant =
    { $count ->
        [one] { $count } instant
       *[other] { $count } instants
    }
decks-count-permanent =
    { $count ->
        [one] { $count } permanent
       *[other] { $count } permanents
    }
decks-take-out-unknown = Take out the unknown cards
decks-show = Show
decks-all = All
decks-in-deck = In the deck
decks-limits = A deck has { $size } cards, and at most { $copies } of each.
decks-take-out = Take out { $card }
decks-add = Add { $card }
decks-title = Decks
decks-ready = ready
decks-new-name = My deck
decks-build = Build a deck
decks-open-file = Open a file
decks-file-hint = A file can hold a deck, your club’s own cards, or both.
decks-copy-name = My { $deck }
decks-copy = Copy and change
decks-deck = Deck
decks-not-yours = This deck is not among yours
decks-not-yours-text = To pass a deck on, use its Share button.
decks-surprise = Surprise
decks-surprise-hint = One of the ready decks, at random.
decks-keep = Save to my decks
decks-unnamed = Unnamed deck
decks-edit-card = Change { $card }
