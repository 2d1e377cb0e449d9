### A card's text, as it is made from its data. $what, $of, $on, $to and $with are pieces or squares, from card-words-own on.

card-words-text = { $sentences }
card-words-answer-move = Responde a una jugada.
card-words-answer-capture = Responde a una captura.
card-words-answer-card = Responde a una carta.
card-words-needs = Necesita { $what }.
card-words-no-castling = Ya no pueden enrocar.
card-words-move = { $captures ->
    [yes] Mueve { $what } sobre { $to }, capturando.
   *[no] Mueve { $what } a { $to }.
}
card-words-swap = Intercambia { $what } con { $with }.
card-words-shift = Mueve { $what } { $by }, si hay sitio.
card-words-remove = Retira { $what }.
card-words-summon = Pon { $piece_a } más en { $on }.
card-words-revive = Devuelve { $pieces_a } que hayas perdido a { $on }.
card-words-change = Convierte { $what } en { $piece }.
card-words-convert = Pasa { $what } a tu bando.
card-words-freeze = Congela { $what }.
card-words-shield = Da un escudo a { $what }.
card-words-wall = Pon un muro en { $on }.
card-words-undo = Reviértela: esa acción se pierde.
card-words-dispel = { $count ->
    [one] Termina la permanente más reciente de tu rival.
   *[other] Terminan las { $count } permanentes más recientes de tu rival.
}
card-words-draw = { $count ->
    [one] Roba una carta.
   *[other] Roba { $count } cartas.
}
card-words-discard = { $count ->
    [one] Tu rival descarta su carta más antigua.
   *[other] Tu rival descarta sus { $count } cartas más antiguas.
}
card-words-silence = Tu rival no puede jugar instantáneas.
card-words-mana = { $whose ->
    [own] { $more ->
        [yes] Toma { $count } de maná.
       *[no] Pierdes { $count } de maná.
    }
   *[opponent] { $more ->
        [yes] Tu rival toma { $count } de maná.
       *[no] Tu rival pierde { $count } de maná.
    }
}
card-words-income = { $whose ->
    [own] { $more ->
        [yes] Tomas { $count } más de maná cada turno.
       *[no] Tomas { $count } menos de maná cada turno.
    }
   *[opponent] { $more ->
        [yes] Tu rival toma { $count } más de maná cada turno.
       *[no] Tu rival toma { $count } menos de maná cada turno.
    }
}
card-words-price = { $whose ->
    [own] { $more ->
        [yes] Tus cartas cuestan { $count } más.
       *[no] Tus cartas cuestan { $count } menos.
    }
   *[opponent] { $more ->
        [yes] Las cartas de tu rival cuestan { $count } más.
       *[no] Las cartas de tu rival cuestan { $count } menos.
    }
}
card-words-hand-size = { $whose ->
    [own] { $more ->
        [yes] Tu mano admite { $count } más.
       *[no] Tu mano admite { $count } menos.
    }
   *[opponent] { $more ->
        [yes] La mano de tu rival admite { $count } más.
       *[no] La mano de tu rival admite { $count } menos.
    }
}
card-words-moves = { $whose ->
    [own] Cada { $pieces } de tu bando
   *[opponent] Cada { $pieces } rival
} { $instead ->
    [yes] solo
   *[no] también
} puede { $ways }.
card-words-own = { $all ->
    [yes] cada { $pieces } de tu bando
   *[no] tu { $pieces }
}
card-words-enemy = { $all ->
    [yes] cada { $pieces } rival
   *[no] { $pieces_a } rival
}
card-words-empty = { $all ->
    [yes] cada casilla vacía
   *[no] una casilla vacía
}
card-words-empty-or-enemy = { $all ->
    [yes] cada casilla vacía y cada { $pieces } rival
   *[no] una casilla vacía o { $pieces_a } rival
}
card-words-last-mover = { $pieces_a } que acabe de mover
card-words-on-rank = { $what } de tu fila { $first }
card-words-on-ranks = { $what } de tus filas { $first } a { $last }
card-words-around = { $range ->
    [1] { $what } junto a { $of }
   *[other] { $what } a { $range } casillas o menos de { $of }
}
card-words-knight = { $what } a un salto de caballo de { $of }
card-words-vault = { $what } justo detrás de una vecina de { $of }
card-words-in-line = { $range ->
    [0] { $what } a la vista { $line } desde { $of }
    [1] { $what } a un paso { $line } de { $of }
   *[other] { $what } a la vista hasta { $range } casillas { $line } desde { $of }
}
card-words-it = esa posición
card-words-those = { $square ->
    [yes] esas casillas
   *[no] esas piezas
}
card-words-that = { $number ->
    [0] esa
    [1] la primera
    [2] la segunda
   *[other] la tercera
} { $square ->
    [yes] casilla
   *[no] pieza
}
card-words-leg = { $count ->
    [one] una casilla { $way }
   *[other] { $count } casillas { $way }
}
card-words-slide = { $range ->
    [0] deslizarse { $lines }
    [1] dar un paso { $lines }
   *[other] deslizarse { $lines } hasta { $range } casillas
}
card-words-hop = { $range ->
    [0] saltar { $lines } sobre una pieza
   *[other] saltar { $lines } sobre una pieza, hasta { $range } casillas
}
card-words-leap = { $count ->
    [one] dar un paso { $lines }
   *[other] saltar { $count } casillas { $lines }
}
card-words-leap-knight = saltar como un caballo
card-words-leap-bent = saltar { $long } casillas en un sentido y { $short } de través
card-words-leap-by = saltar { $by }
card-words-unless-blocked = { $way } si nada lo bloquea
card-words-only-move = { $way } sin capturar
card-words-only-capture = { $way } para capturar

## Directions, which follow a verb.

card-direction-straight = en línea recta
card-direction-diagonal = en diagonal
card-direction-forward = hacia delante
card-direction-backward = hacia atrás
card-direction-sideways = de lado
card-direction-left = a la izquierda
card-direction-right = a la derecha
card-direction-forward-sideways = en diagonal hacia delante
card-direction-backward-sideways = en diagonal hacia atrás
card-direction-forward-left = hacia delante a la izquierda
card-direction-forward-right = hacia delante a la derecha
card-direction-backward-left = hacia atrás a la izquierda
card-direction-backward-right = hacia atrás a la derecha
