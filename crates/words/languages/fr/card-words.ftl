### A card's text, as it is made from its data. $what, $of, $on, $to and $with are pieces or squares, from card-words-own on.

card-words-text = { $sentences }
card-words-answer-move = Répondez à un coup.
card-words-answer-capture = Répondez à une prise.
card-words-answer-card = Répondez à une carte.
card-words-needs = Il faut { $what }.
card-words-no-castling = Ces pièces ne peuvent plus roquer.
card-words-move = { $captures ->
    [yes] Déplacez { $what } sur { $to }, en prenant.
   *[no] Déplacez { $what } sur { $to }.
}
card-words-swap = Échangez { $what } avec { $with }.
card-words-shift = Poussez { $what } : { $by }, s'il y a de la place.
card-words-remove = Retirez { $what }.
card-words-summon = Ajoutez { $piece_a } sur { $on }.
card-words-revive = Parmi vos pièces perdues, ramenez { $pieces_a } sur { $on }.
card-words-change = Changez { $what } en { $piece }.
card-words-convert = Faites passer dans votre camp { $what }.
card-words-freeze = Gelez { $what }.
card-words-shield = Mettez sous bouclier { $what }.
card-words-wall = Placez un mur sur { $on }.
card-words-undo = Annulez cette action : elle est perdue.
card-words-dispel = { $count ->
    [one] Le permanent adverse le plus récent prend fin.
   *[other] Les { $count } permanents adverses les plus récents prennent fin.
}
card-words-draw = { $count ->
    [one] Piochez une carte.
   *[other] Piochez { $count } cartes.
}
card-words-discard = { $count ->
    [one] Votre adversaire défausse sa plus ancienne carte.
   *[other] Votre adversaire défausse ses { $count } plus anciennes cartes.
}
card-words-silence = Votre adversaire ne peut pas jouer d'éphémères.
card-words-mana = { $whose ->
    [own] { $more ->
        [yes] Prenez { $count } mana.
       *[no] Vous perdez { $count } mana.
    }
   *[opponent] { $more ->
        [yes] Votre adversaire prend { $count } mana.
       *[no] Votre adversaire perd { $count } mana.
    }
}
card-words-income = { $whose ->
    [own] { $more ->
        [yes] Vous prenez { $count } mana de plus à chaque tour.
       *[no] Vous prenez { $count } mana de moins à chaque tour.
    }
   *[opponent] { $more ->
        [yes] Votre adversaire prend { $count } mana de plus à chaque tour.
       *[no] Votre adversaire prend { $count } mana de moins à chaque tour.
    }
}
card-words-price = { $whose ->
    [own] { $more ->
        [yes] Vos cartes coûtent { $count } mana de plus.
       *[no] Vos cartes coûtent { $count } mana de moins.
    }
   *[opponent] { $more ->
        [yes] Les cartes adverses coûtent { $count } mana de plus.
       *[no] Les cartes adverses coûtent { $count } mana de moins.
    }
}
card-words-hand-size = { $whose ->
    [own] { $more ->
        [yes] La taille de votre main augmente de { $count }.
       *[no] La taille de votre main diminue de { $count }.
    }
   *[opponent] { $more ->
        [yes] La taille de la main adverse augmente de { $count }.
       *[no] La taille de la main adverse diminue de { $count }.
    }
}
card-words-moves = { $whose ->
    [own] Chaque { $pieces } de votre camp
   *[opponent] Chaque { $pieces } adverse
} peut { $instead ->
    [yes] seulement
   *[no] aussi
} { $ways }.
card-words-own = { $all ->
    [yes] chaque { $pieces } de votre camp
   *[no] votre { $pieces }
}
card-words-enemy = { $all ->
    [yes] chaque { $pieces } adverse
   *[no] { $pieces_a } adverse
}
card-words-empty = { $all ->
    [yes] chaque case vide
   *[no] une case vide
}
card-words-empty-or-enemy = { $all ->
    [yes] chaque case vide et chaque { $pieces } adverse
   *[no] une case vide ou { $pieces_a } adverse
}
card-words-last-mover = { $pieces_the } qui vient de bouger
card-words-on-rank = { $what } de votre rangée { $first }
card-words-on-ranks = { $what } de vos rangées { $first } à { $last }
card-words-around = { $range ->
    [1] { $what } qui touche { $of }
   *[other] { $what } à { $range } cases au plus depuis { $of }
}
card-words-knight = { $what } à un saut de cavalier depuis { $of }
card-words-vault = { $what } juste derrière une pièce qui touche { $of }
card-words-in-line = { $range ->
    [0] { $what } visible { $line } depuis { $of }
    [1] { $what } à un pas { $line } depuis { $of }
   *[other] { $what } visible à { $range } cases au plus { $line } depuis { $of }
}
card-words-it = cette position
card-words-those = { $square ->
    [yes] ces cases
   *[no] ces pièces
}
card-words-that = { $number ->
    [0] cette
    [1] la première
    [2] la deuxième
   *[other] la troisième
} { $square ->
    [yes] case
   *[no] pièce
}
card-words-leg = { $count ->
    [one] une case { $way }
   *[other] { $count } cases { $way }
}
card-words-slide = { $range ->
    [0] glisser { $lines }
    [1] faire un pas { $lines }
   *[other] glisser { $lines } de { $range } cases au plus
}
card-words-hop = { $range ->
    [0] bondir { $lines } par-dessus une pièce
   *[other] bondir { $lines } par-dessus une pièce, de { $range } cases au plus
}
card-words-leap = { $count ->
    [one] faire un pas { $lines }
   *[other] sauter de { $count } cases { $lines }
}
card-words-leap-knight = sauter comme un cavalier
card-words-leap-bent = sauter de { $long } cases dans un sens et de { $short } dans l'autre
card-words-leap-by = sauter { $by }
card-words-unless-blocked = { $way } si la voie est libre
card-words-only-move = { $way } sans prendre
card-words-only-capture = { $way } pour prendre

## Directions, which follow a verb.

card-direction-straight = en ligne droite
card-direction-diagonal = en diagonale
card-direction-forward = en avant
card-direction-backward = en arrière
card-direction-sideways = de côté
card-direction-left = vers la gauche
card-direction-right = vers la droite
card-direction-forward-sideways = en diagonale vers l'avant
card-direction-backward-sideways = en diagonale vers l'arrière
card-direction-forward-left = en avant à gauche
card-direction-forward-right = en avant à droite
card-direction-backward-left = en arrière à gauche
card-direction-backward-right = en arrière à droite
