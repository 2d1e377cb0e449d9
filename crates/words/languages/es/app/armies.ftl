armies-strength = Fuerza
armies-against-chess = Puntúa un { $percent } % contra el ajedrez
armies-summary = Tablero de { $files }×{ $ranks }, fuerza { $strength }. Pierde por { $ways }.
armies-loses-by-checkmate = jaque mate
armies-loses-by-no-moves = quedarse sin jugadas
armies-loses-by-den = un enemigo en su guarida
armies-loses-by-bare-royal = quedarse solo con su pieza real
armies-loses-by-far-rank = el rey enemigo en su primera fila
armies-either = { $first }, o { $second }
armies-likely = Su puntuación real está muy probablemente entre el { $low } y el { $high } %.
armies-uneven = Un duelo desigual: { $army } es más fuerte.
armies-rout = Esto no es una partida de verdad: { $army } gana casi siempre.
armies-terms = Condiciones
armies-fair = Condiciones justas
armies-fair-note = Una partida igualada
armies-pure = Condiciones puras
armies-pure-note = Los dos ejércitos tal cual
armies-even-as-they-are = Estos ejércitos ya están igualados.
armies-far-side = Colocar a { $army } al otro lado del tablero
armies-mine = Mis ejércitos
armies-built-in = Los ejércitos de la sala
armies-club = Creados por miembros
armies-by = de { $name }
armies-search = Busca un ejército, una pieza o un autor
armies-none-found = Ningún ejército coincide.
armies-unmeasured = No se conocen condiciones justas para estos ejércitos. La prueba de equilibrio, en la página de un ejército propio, las busca contra cualquiera de los incluidos.
armies-score =
    { $games ->
        [one] <b>{ $army } puntúa un { $percent } %</b> en { $games } partida
       *[other] <b>{ $army } puntúa un { $percent } %</b> en { $games } partidas
    }
armies-tally = { $wins } ganadas, { $draws } tablas y { $losses } perdidas, con el bot llevando los dos ejércitos.
armies-colour-decides =
    { $side ->
        [white] Decide el color: las blancas ganan casi todas las partidas, con cualquiera de los dos ejércitos.
       *[black] Decide el color: las negras ganan casi todas las partidas, con cualquiera de los dos ejércitos.
    }
armies-chess = Ajedrez
