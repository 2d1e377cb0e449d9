### A card's text, as it is made from its data. $what, $of, $on, $to and $with are pieces or squares, from card-words-own on.

card-words-text = { $sentences }
card-words-answer-move = Answer a move.
card-words-answer-capture = Answer a capture.
card-words-answer-card = Answer a card.
card-words-needs = It needs { $what }.
card-words-no-castling = They can no longer castle.
card-words-move = { $captures ->
    [yes] Move { $what } onto { $to }, capturing.
   *[no] Move { $what } to { $to }.
}
card-words-swap = Swap { $what } with { $with }.
card-words-shift = Move { $what } { $by }, if there is room.
card-words-remove = Remove { $what }.
card-words-summon = Put a new { $piece } on { $on }.
card-words-revive = Bring back a lost { $pieces } on { $on }.
card-words-change = Turn { $what } into a { $piece }.
card-words-convert = Bring { $what } over to your side.
card-words-freeze = Freeze { $what }.
card-words-shield = Shield { $what }.
card-words-wall = Put a wall on { $on }.
card-words-undo = Turn it back: that action is lost.
card-words-dispel = { $count ->
    [one] Your opponent's newest permanent ends.
   *[other] Your opponent's { $count } newest permanents end.
}
card-words-draw = { $count ->
    [one] Draw a card.
   *[other] Draw { $count } cards.
}
card-words-discard = { $count ->
    [one] Your opponent discards their oldest card.
   *[other] Your opponent discards their { $count } oldest cards.
}
card-words-silence = Your opponent cannot play instants.
card-words-mana = { $whose ->
    [own] { $more ->
        [yes] Take { $count } mana.
       *[no] You lose { $count } mana.
    }
   *[opponent] { $more ->
        [yes] Your opponent takes { $count } mana.
       *[no] Your opponent loses { $count } mana.
    }
}
card-words-income = { $whose ->
    [own] { $more ->
        [yes] You take { $count } more mana each turn.
       *[no] You take { $count } less mana each turn.
    }
   *[opponent] { $more ->
        [yes] Your opponent takes { $count } more mana each turn.
       *[no] Your opponent takes { $count } less mana each turn.
    }
}
card-words-price = { $whose ->
    [own] { $more ->
        [yes] Your cards cost { $count } more.
       *[no] Your cards cost { $count } less.
    }
   *[opponent] { $more ->
        [yes] Your opponent's cards cost { $count } more.
       *[no] Your opponent's cards cost { $count } less.
    }
}
card-words-hand-size = { $whose ->
    [own] { $more ->
        [yes] Your hand holds { $count } more.
       *[no] Your hand holds { $count } fewer.
    }
   *[opponent] { $more ->
        [yes] Your opponent's hand holds { $count } more.
       *[no] Your opponent's hand holds { $count } fewer.
    }
}
card-words-moves = { $whose ->
    [own] Any { $pieces } of yours
   *[opponent] Any enemy { $pieces }
} may { $instead ->
    [yes] only
   *[no] also
} { $ways }.
card-words-own = { $all ->
    [yes] every { $pieces } of yours
   *[no] your { $pieces }
}
card-words-enemy = { $all ->
    [yes] every enemy { $pieces }
   *[no] an enemy { $pieces }
}
card-words-empty = { $all ->
    [yes] every empty square
   *[no] an empty square
}
card-words-empty-or-enemy = { $all ->
    [yes] every empty square and enemy { $pieces }
   *[no] an empty square or enemy { $pieces }
}
card-words-last-mover = the { $pieces } that moved
card-words-on-rank = { $what } on your row { $first }
card-words-on-ranks = { $what } on your rows { $first } to { $last }
card-words-around = { $range ->
    [1] { $what } next to { $of }
   *[other] { $what } within { $range } squares of { $of }
}
card-words-knight = { $what } a knight's leap from { $of }
card-words-vault = { $what } just beyond a neighbour of { $of }
card-words-in-line = { $range ->
    [0] { $what } in sight { $line } from { $of }
    [1] { $what } one step { $line } from { $of }
   *[other] { $what } in sight up to { $range } squares { $line } from { $of }
}
card-words-it = it
card-words-those = { $square ->
    [yes] those squares
   *[no] those pieces
}
card-words-that = { $number ->
    [0] that
    [1] the first
    [2] the second
   *[other] the third
} { $square ->
    [yes] square
   *[no] piece
}
card-words-leg = { $count ->
    [one] one square { $way }
   *[other] { $count } squares { $way }
}
card-words-slide = { $range ->
    [0] slide { $lines }
    [1] step { $lines }
   *[other] slide { $lines } up to { $range } squares
}
card-words-hop = { $range ->
    [0] hop { $lines } over one piece
   *[other] hop { $lines } over one piece, up to { $range } squares
}
card-words-leap = { $count ->
    [one] step { $lines }
   *[other] leap { $count } squares { $lines }
}
card-words-leap-knight = leap like a knight
card-words-leap-bent = leap { $long } squares one way and { $short } across
card-words-leap-by = leap { $by }
card-words-unless-blocked = { $way } unless blocked
card-words-only-move = { $way } without capturing
card-words-only-capture = { $way } to capture

## Directions, which follow a verb.

card-direction-straight = in a straight line
card-direction-diagonal = diagonally
card-direction-forward = forward
card-direction-backward = back
card-direction-sideways = sideways
card-direction-left = to the left
card-direction-right = to the right
card-direction-forward-sideways = diagonally forward
card-direction-backward-sideways = diagonally back
card-direction-forward-left = forward and left
card-direction-forward-right = forward and right
card-direction-backward-left = back and left
card-direction-backward-right = back and right
