### A card's text, as it is made from its data. $what, $of, $on, $to and $with are pieces or squares, from card-words-own on.
### Their words are in the accusative, and `.dat` is the dative. A piece's forms are in cards.ftl and armies.ftl.
### `.kind` is `sole` for the king and the general, and `any` for a piece of any sort.

card-words-text = { $sentences }
card-words-answer-move = Antwort auf einen Zug.
card-words-answer-capture = Antwort auf einen Schlagzug.
card-words-answer-card = Antwort auf eine Karte.
card-words-needs = Die Karte braucht { $what }.
card-words-no-castling = Die Rochade ist damit nicht mehr möglich.
card-words-move = { $captures ->
    [yes] Zieh { $what } auf { $to } und schlage dabei.
   *[no] Zieh { $what } auf { $to }.
}
card-words-swap = Vertausche { $what } und { $with }.
card-words-shift = Schiebe { $what } { $by }, wenn dort frei ist.
card-words-remove = Entferne { $what }.
card-words-summon = Stelle { $piece_einen } neu auf { $on }.
card-words-revive = Hole aus deinen verlorenen Figuren { $pieces_einen } auf { $on } zurück.
card-words-change = Verwandle { $what } in { $piece_einen }.
card-words-convert = Hole { $what } auf deine Seite.
card-words-freeze = Friere { $what } ein.
card-words-shield = Schütze { $what }.
card-words-wall = Stelle eine Mauer auf { $on }.
card-words-undo = Mach die Aktion rückgängig: Sie ist verloren.
card-words-dispel = { $count ->
    [one] Die neueste Dauerkarte deines Gegners endet.
   *[other] Die { $count } neuesten Dauerkarten deines Gegners enden.
}
card-words-draw = { $count ->
    [one] Zieh eine Karte.
   *[other] Zieh { $count } Karten.
}
card-words-discard = { $count ->
    [one] Dein Gegner wirft seine älteste Karte ab.
   *[other] Dein Gegner wirft seine { $count } ältesten Karten ab.
}
card-words-silence = Dein Gegner kann keine Sofortkarten spielen.
card-words-mana = { $whose ->
    [own] { $more ->
        [yes] Nimm { $count } Mana.
       *[no] Du verlierst { $count } Mana.
    }
   *[opponent] { $more ->
        [yes] Dein Gegner nimmt { $count } Mana.
       *[no] Dein Gegner verliert { $count } Mana.
    }
}
card-words-income = { $whose ->
    [own] Du nimmst
   *[opponent] Dein Gegner nimmt
} in jeder Runde { $count } Mana { $more ->
    [yes] mehr
   *[no] weniger
}.
card-words-price = { $whose ->
    [own] Deine Karten
   *[opponent] Die Karten deines Gegners
} kosten { $count } Mana { $more ->
    [yes] mehr
   *[no] weniger
}.
card-words-hand-size = { $whose ->
    [own] Deine Hand
   *[opponent] Die Hand deines Gegners
} fasst { $count ->
    [one] eine Karte
   *[other] { $count } Karten
} { $more ->
    [yes] mehr
   *[no] weniger
}.
card-words-moves = { $whose ->
    [own] { $pieces_kind ->
        [sole] Dein { $pieces } darf
       *[other] Deine { $pieces_plural } dürfen
    }
   *[opponent] { $pieces_kind ->
        [sole] Der gegnerische { $pieces } darf
       *[other] Gegnerische { $pieces_plural } dürfen
    }
} { $instead ->
    [yes] nur
   *[no] auch
} { $ways }.
card-words-own = { $all ->
    [yes] alle deine { $pieces_plural }
   *[no] { $pieces_deinen }
}
    .dat = { $all ->
        [yes] { $pieces_jedem } von dir
       *[no] { $pieces_deinem }
    }
card-words-enemy = { $all ->
    [yes] alle gegnerischen { $pieces_plural }
   *[no] { $pieces_einen } des Gegners
}
    .dat = { $all ->
        [yes] { $pieces_jedem }
       *[no] { $pieces_einem }
    } des Gegners
card-words-empty = { $all ->
    [yes] jedes freie Feld
   *[no] ein freies Feld
}
    .dat = { $all ->
        [yes] jedem freien Feld
       *[no] einem freien Feld
    }
card-words-empty-or-enemy = { $all ->
    [yes] alle freien Felder und gegnerischen { $pieces_plural }
   *[no] ein freies Feld oder { $pieces_einen } des Gegners
}
    .dat = { $all ->
        [yes] jedem freien Feld und { $pieces_jedem }
       *[no] einem freien Feld oder { $pieces_einem }
    } des Gegners
card-words-last-mover = die gezogene Figur{ $pieces_kind ->
    [any] {""}
   *[other] {" "}({ $pieces })
}
    .dat = der gezogenen Figur{ $pieces_kind ->
        [any] {""}
       *[other] {" "}({ $pieces })
    }
card-words-on-rank = { $what } auf deiner { $first }. Reihe
    .dat = { $what_dat } auf deiner { $first }. Reihe
card-words-on-ranks = { $what } auf deinen Reihen { $first } bis { $last }
    .dat = { $what_dat } auf deinen Reihen { $first } bis { $last }
card-words-around = { $range ->
    [1] { $what } neben { $of_dat }
   *[other] { $what } im Umkreis von { $range } Feldern von { $of_dat }
}
    .dat = { $range ->
        [1] { $what_dat } neben { $of_dat }
       *[other] { $what_dat } im Umkreis von { $range } Feldern von { $of_dat }
    }
card-words-knight = { $what } im Springerabstand zu { $of_dat }
    .dat = { $what_dat } im Springerabstand zu { $of_dat }
card-words-vault = { $what } direkt hinter einem Nachbarn von { $of_dat }
    .dat = { $what_dat } direkt hinter einem Nachbarn von { $of_dat }
card-words-in-line = { $range ->
    [0] { $what } in freier Sicht { $line } von { $of_dat } aus
    [1] { $what } einen Schritt { $line } von { $of_dat } aus
   *[other] { $what } in freier Sicht bis zu { $range } Felder { $line } von { $of_dat } aus
}
    .dat = { $range ->
        [0] { $what_dat } in freier Sicht { $line } von { $of_dat } aus
        [1] { $what_dat } einen Schritt { $line } von { $of_dat } aus
       *[other] { $what_dat } in freier Sicht bis zu { $range } Felder { $line } von { $of_dat } aus
    }
card-words-it = diese Stelle
    .dat = dieser Stelle
card-words-those = { $square ->
    [yes] diese Felder
   *[no] diese Figuren
}
    .dat = { $square ->
        [yes] diesen Feldern
       *[no] diesen Figuren
    }
card-words-that = { $square ->
    [yes] { $number ->
        [0] dieses
        [1] das erste
        [2] das zweite
       *[other] das dritte
    } Feld
   *[no] { $number ->
        [0] diese
        [1] die erste
        [2] die zweite
       *[other] die dritte
    } Figur
}
    .dat = { $square ->
        [yes] { $number ->
            [0] diesem
            [1] dem ersten
            [2] dem zweiten
           *[other] dem dritten
        } Feld
       *[no] { $number ->
            [0] dieser
            [1] der ersten
            [2] der zweiten
           *[other] der dritten
        } Figur
    }
card-words-leg = { $count ->
    [one] ein Feld { $way }
   *[other] { $count } Felder { $way }
}
card-words-slide = { $range ->
    [0] { $lines } gleiten
    [1] einen Schritt { $lines } gehen
   *[other] bis zu { $range } Felder { $lines } gleiten
}
card-words-hop = { $range ->
    [0] { $lines } über eine Figur hüpfen
   *[other] bis zu { $range } Felder { $lines } über eine Figur hüpfen
}
card-words-leap = { $count ->
    [one] einen Schritt { $lines } gehen
   *[other] { $count } Felder { $lines } springen
}
card-words-leap-knight = wie ein Springer ziehen
card-words-leap-bent = { $long } Felder in eine Richtung und { $short } quer dazu springen
card-words-leap-by = { $by } springen
card-words-unless-blocked = bei freiem Weg { $way }
card-words-only-move = { $way } (ohne zu schlagen)
card-words-only-capture = { $way } (nur zum Schlagen)

## Directions, which follow a verb.

card-direction-straight = waagerecht oder senkrecht
card-direction-diagonal = diagonal
card-direction-forward = vorwärts
card-direction-backward = rückwärts
card-direction-sideways = seitwärts
card-direction-left = nach links
card-direction-right = nach rechts
card-direction-forward-sideways = schräg vorwärts
card-direction-backward-sideways = schräg rückwärts
card-direction-forward-left = nach links vorn
card-direction-forward-right = nach rechts vorn
card-direction-backward-left = nach links hinten
card-direction-backward-right = nach rechts hinten
