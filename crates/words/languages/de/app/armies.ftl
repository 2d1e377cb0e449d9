### Armies in lists, and how they fare against each other.

armies-strength = Stärke
armies-against-chess = Holt { $percent } % gegen Schach
armies-summary = Brett { $files }×{ $ranks }, Stärke { $strength }. Verliert durch { $ways }.
# Each of these follows "Loses by".
armies-loses-by-checkmate = Matt
armies-loses-by-no-moves = Zugunfähigkeit
armies-loses-by-den = einen Gegner im Bau
armies-loses-by-bare-royal = Verlust aller Figuren bis auf die Königsfigur
armies-loses-by-far-rank = den gegnerischen König auf der Grundreihe
armies-either = { $first } oder { $second }
armies-likely = Der wahre Wert liegt sehr wahrscheinlich bei { $low } bis { $high } %.
armies-uneven = Ein ungleicher Kampf: { $army } ist stärker.
armies-rout = Das ist kein echtes Spiel: { $army } gewinnt fast immer.
armies-terms = Bedingungen
armies-fair = Faire Bedingungen
armies-fair-note = Gleiche Chancen
armies-pure = Ohne Ausgleich
armies-pure-note = Beide Armeen, wie sie sind
armies-even-as-they-are = Diese Armeen sind schon gleich stark.
armies-far-side = { $army } am anderen Brettrand aufstellen
armies-mine = Meine Armeen
armies-built-in = Armeen der Halle
armies-club = Von Mitgliedern
armies-by = von { $name }
armies-search = Armee, Figur oder Autor suchen
armies-none-found = Dazu passt keine Armee.
armies-unmeasured = Für diese Armeen sind keine fairen Bedingungen bekannt. „Balance testen“ auf der Seite einer selbst gebauten Armee findet welche gegen jede eingebaute.
armies-score =
    { $games ->
        [one] <b>{ $army } holt { $percent } %</b> in { $games } Partie
       *[other] <b>{ $army } holt { $percent } %</b> in { $games } Partien
    }
armies-tally = { $wins } gewonnen, { $draws } remis und { $losses } verloren, als der Bot beide Armeen spielte.
armies-colour-decides =
    { $side ->
        [white] Die Farbe entscheidet: Weiß gewinnt fast jede Partie, egal mit welcher Armee.
       *[black] Die Farbe entscheidet: Schwarz gewinnt fast jede Partie, egal mit welcher Armee.
    }
armies-chess = Schach
