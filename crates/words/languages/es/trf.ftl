### FIDE's Tournament Report File. Its letters and record numbers stay as they are.

trf-no-players = esto no es un archivo TRF: no tiene ningún registro de jugador (una línea que empiece por 001)
trf-line = línea { $line }: { $text }
trf-round = ronda { $round }: { $fault }
trf-more-warnings = se omiten los demás avisos
trf-not-a-rating = las columnas { $first } a { $last } deberían contener un Elo, no `{ $text }`
trf-not-an-opponent = las columnas { $first } a { $last } deberían contener el número inicial del rival, no `{ $text }`
trf-not-a-start-number = `{ $word }` no es un número inicial entre 1 y { $most }
trf-not-a-round = `{ $word }` no es un número de rondas de hasta { $most }
trf-columns-shifted = las columnas se han desplazado: el Elo va de la 49 a la 52, y los puntos de la 81 a la 84
trf-too-many-rounds = hay más de { $most } rondas
trf-column-not-blank = la columna { $column } debería estar en blanco, así que las columnas de la línea se han desplazado
trf-not-a-colour = `{ $word }` no es un color: escribe w, b o -
trf-bye-with-opponent = `{ $result }` es un descanso y no puede tener rival
trf-not-a-result = `{ $result }` no es un resultado: escribe 1, =, 0, +, -, W, D, L, U, F, H o Z
trf-line-too-long = ocupa más de { $most } KiB, así que esto no es un archivo TRF
trf-start-number-twice = el número inicial { $no } está también en la línea { $first }
trf-points-differ = { $others ->
    [0] los puntos no coinciden con los resultados; se usan los resultados
    [one] los puntos no coinciden con los resultados, igual que en otra línea; se usan los resultados
   *[other] los puntos no coinciden con los resultados, igual que en otras { $others } líneas; se usan los resultados
}
trf-early-bye = un descanso en una ronda sin partidas se toma como solicitado, con los mismos puntos
trf-early-bye-as-win = un descanso en una ronda sin partidas se toma como solicitado, con los puntos de una victoria
trf-no-such-player = no existe el jugador { $no }
trf-opponent-unknown = el rival { $no } no es otro jugador de este archivo
trf-opponent-differs = el rival { $no } no tiene a este jugador como rival
trf-opponent-same-colour = el rival { $no } lleva el mismo color
trf-opponent-won-too = el rival { $no } también ha ganado la partida
trf-not-points = `{ $word }` no es una cantidad de puntos: escríbela como 1 o 2.5, entre 0 y 100
trf-too-many-points = { $points } puntos por una ronda son más de 100
trf-not-an-initial-colour = `{ $word }` no es un color inicial: escribe W o B
trf-option-not-applied = `XXC { $option }` no se aplica
trf-not-a-bye = `{ $word }` no es un tipo de descanso: escribe F, H o Z
trf-too-few-fields = al registro { $record } le faltan campos
trf-irregular-points = los puntos irregulares (299) no se pueden aplicar. Quita esta línea para seguir sin ellos
trf-ranked-by-line = `XXC rank` no se puede aplicar. Numera a los jugadores en el orden de sus líneas, o quítalo
trf-too-many-items = el archivo indica más de { $most } descansos, puntos virtuales, emparejamientos prohibidos y similares
trf-tiebreaks-left-out = se omiten estos desempates: { $codes }
trf-order-without-points = el orden de la clasificación no incluye PTS, así que los puntos van al final
trf-points-missing = a `{ $name }` no le sigue una cantidad de puntos
trf-not-a-scored-result = `{ $name }` no es un tipo de resultado que puntúe
trf-fixed-worth = { $name } no puede valer { $amount }: aquí siempre vale { $usual }
trf-too-many-boards = los encuentros de { $boards } tableros superan el límite
trf-too-many-fielded = el equipo { $team } tiene más de { $boards } jugadores en sus tableros
trf-player-in-two-teams = el jugador { $no } ya está en el equipo { $team }
trf-team-twice = ya hay un equipo { $no }
trf-no-such-team = no existe el equipo { $no }
trf-player-not-in-team = el jugador { $no } no está en el equipo { $team }
trf-not-a-forfeit = “{ $word }” no es +-, -+ ni --
trf-not-a-team-number = “{ $word }” no es un número de equipo de 1 a { $most }
trf-player-without-team = el jugador { $no } tiene una partida y no está en ningún equipo
trf-team-meets-itself = se enfrentan dos jugadores del equipo { $team }
trf-team-meets-two = el equipo { $team } juega a la vez contra el { $first } y el { $other }
