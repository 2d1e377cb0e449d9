### Armies in lists, and how they fare against each other.

armies-strength = Force
armies-against-chess = Marque { $percent } % contre les échecs
armies-summary = Plateau de { $files }×{ $ranks }, force { $strength }. Perd par { $ways }.
# Each of these follows "Loses by".
armies-loses-by-checkmate = échec et mat
armies-loses-by-no-moves = absence de coup
armies-loses-by-den = invasion de sa tanière
armies-loses-by-bare-royal = perte de tout sauf sa pièce royale
armies-loses-by-far-rank = arrivée du roi adverse sur sa première rangée
armies-either = { $first }, ou { $second }
armies-likely = Son vrai score est très probablement entre { $low } et { $high } %.
armies-uneven = Un match inégal : l’armée « { $army } » est la plus forte.
armies-rout = Il n’y a pas de match : l’armée « { $army } » gagne presque toujours.
armies-terms = Conditions
armies-fair = Équitables
armies-fair-note = Une partie équilibrée
armies-pure = D’origine
armies-pure-note = Les deux armées telles quelles
armies-even-as-they-are = Ces armées sont équilibrées telles quelles.
armies-far-side = Placer l’armée « { $army } » de l’autre côté du plateau
armies-mine = Mes armées
armies-built-in = Les armées de la salle
armies-club = Créées par les membres
armies-by = par { $name }
armies-search = Chercher une armée, une pièce, un auteur
armies-none-found = Aucune armée ne correspond.
armies-unmeasured = On ne connaît pas de conditions équitables pour ces armées. « Tester son équilibre », sur la page d’une armée de joueur, en trouve contre toute armée intégrée.
armies-score = <b>L’armée « { $army } » marque { $percent } %</b> en { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
armies-tally = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}, { $draws ->
    [one] { $draws } nulle
   *[other] { $draws } nulles
} et { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
}, le robot jouant les deux armées.
armies-colour-decides =
    { $side ->
        [white] La couleur décide : les Blancs gagnent presque toujours, avec l’une ou l’autre armée.
       *[black] La couleur décide : les Noirs gagnent presque toujours, avec l’une ou l’autre armée.
    }
armies-chess = Échecs
