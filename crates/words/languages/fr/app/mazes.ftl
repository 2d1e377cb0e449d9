### Mazechess: playing, rules and guide.

mazes-guide-cross = Traversez le labyrinthe
mazes-guide-cross-picture = Une tour trouve son chemin entre les murs
mazes-guide-cross-text = Menez une pièce du coin en bas à gauche jusqu’à l’arrivée, en haut à droite. Les pièces se déplacent comme aux échecs, sans rien prendre. Murs, eau, lave, gouffres et forêts barrent la route.
mazes-guide-piece = Prenez la bonne pièce
mazes-guide-piece-picture = Un cavalier saute l’eau, et devient une tour
mazes-guide-piece-text = Un cavalier saute, tandis qu’une tour ou un fou va loin. Selon les règles du labyrinthe, vous passez un coup à changer de pièce, ou vous en faites entrer plusieurs et en associez deux pour un combo. Les règles figurent à côté de chaque labyrinthe.
mazes-guide-par = Visez le score idéal
mazes-guide-par-picture = Un roi ramasse de l’or en chemin
mazes-guide-par-text = S’il y a de l’or, ramassez-le d’abord en entier. Le score idéal est le plus petit nombre de coups possible, et chaque labyrinthe a une solution. Défaire un coup est gratuit, mais un indice est signalé dans votre résultat. Il y a un nouveau labyrinthe chaque jour.
mazes-shared = Un labyrinthe partagé
mazes-open-in-editor = Ouvrir dans l’éditeur
mazes-title = Mazechess
mazes-section-daily = Du jour
mazes-section-archive = Archives
mazes-section-practice = Libre
mazes-section-editor = Éditeur
mazes-difficulty-easy = facile
mazes-difficulty-medium = moyen
mazes-difficulty-hard = difficile
mazes-practice-number = Entraînement { $seed }
mazes-next = Labyrinthe suivant
mazes-another = Un autre labyrinthe
mazes-change-version = Changer de version ou de difficulté
mazes-no-puzzle = Ce lien ne désigne aucun labyrinthe. Redemandez-le, ou commencez-en un nouveau ici.
mazes-choose-difficulty = Difficulté
mazes-practice-hint = Aux niveaux moyen et difficile, le score idéal demande les astuces propres à la version.
mazes-start = Commencer
mazes-rules = Règles { $version }
mazes-combos-explained = L’effet des combos
mazes-combo = <b>{ $name }</b> ({ $pieces }). { $text }
mazes-legend = Légende
mazes-ground-clear = libre
mazes-ground-wall = mur
mazes-ground-water = eau
mazes-ground-lava = lave
mazes-ground-chasm = gouffre
mazes-ground-forest = forêt
mazes-ground-gold = or
mazes-ground-goal = arrivée
mazes-piece-king = roi
mazes-piece-knight = cavalier
mazes-piece-rook = tour
mazes-piece-bishop = fou
mazes-piece-bard = barde
mazes-piece-miner = mineur
# The pieces inside a sentence.
mazes-the-king = le roi
mazes-the-knight = le cavalier
mazes-the-rook = la tour
mazes-the-bishop = le fou
mazes-the-bard = le barde
mazes-the-miner = le mineur
mazes-version = Version des règles
mazes-board = Labyrinthe
mazes-link-cut = Ce lien a été tronqué ou modifié en route. Redemandez-le, et copiez-le en entier.
mazes-link-unplayable = Le labyrinthe de ce lien n’est pas jouable : { $fault }
mazes-combo-played = joué
mazes-combo-needs = il faut : { $pieces }
mazes-combo-useless = inutile ici
mazes-combos = Combos
mazes-combo-price = jouer +1
mazes-offline = Pas de connexion. Vos coups sont gardés, et le jeu reprendra à son retour.
mazes-slow = La connexion est lente. Vos coups sont gardés, et seront joués dans un instant.
mazes-aim-combo = { $combo } Touchez une case marquée.
mazes-aim-gold = Ramassez tout l’or, puis atteignez le drapeau.
mazes-aim-flag = Atteignez le drapeau en un minimum de coups.
mazes-pick-first = { $goal } Choisissez une pièce pour commencer.
mazes-place-first = { $goal } Placez une pièce pour commencer.
mazes-aim-switch = Touchez la case où { $piece } doit apparaître. Cela coûte un coup.
mazes-stuck = { $piece } ne peut pas bouger d’ici.
mazes-aim-move = Touchez une case marquée pour déplacer { $piece }.
mazes-play-hint = Le jouer
mazes-restart = Rejouer
mazes-hint = Indice
mazes-help-freezes = Votre score de { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
} sera définitif, et vous ne pourrez plus l’améliorer.
mazes-help-marks = Votre résultat sera signalé, et classé après ceux obtenus sans aide.
mazes-help-question = Voulez-vous de l’aide ?
mazes-help-yes = Montrez-moi
mazes-show-route = Voir le meilleur parcours
mazes-badge = Mazechess { $version }
mazes-badge-graded = Mazechess { $version }, { $difficulty }
mazes-turns =
    { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }
mazes-gold-left = Or restant : { $count }
mazes-par-unknown = Idéal inconnu
mazes-finding-par = Calcul de l’idéal…
mazes-solved =
    { $turns ->
        [one] Résolu en { $turns } coup
       *[other] Résolu en { $turns } coups
    }
mazes-solved-against = Résolu en { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
} : { $standing }
mazes-try-again = Réessayer
mazes-which = Quel coup ?
mazes-best-route = Un parcours idéal : { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
}
mazes-best-known-route = Meilleur parcours connu : { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
}
mazes-back = Revenir à ma partie
mazes-watch-again = Revoir
mazes-on-square = en { $square }
mazes-free = gratuit
mazes-switch-price = changer +1
mazes-place-price = placer +1
mazes-pieces = Pièces
mazes-not-now = plus tard
mazes-no-way = Il n’y a aucun passage depuis ici.
mazes-no-way-found = Aucun passage trouvé depuis ici, mais il y en a peut-être un.
mazes-hint-shortest = Indice : { $turn }. D’ici, le plus court chemin prend { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
}.
mazes-hint-best-known = Indice : { $turn }. D’ici, le meilleur chemin connu prend { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
}.
mazes-pick-a-piece = Choisissez d’abord une pièce dans la barre des pièces.
mazes-combo-refused = Ce combo ne sert à rien ici.
mazes-refused = Ce coup est impossible depuis ici.
mazes-result-stays = Votre résultat reste de { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
}.
mazes-result-stays-unhelped = Votre résultat reste de { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
} sans aide.
mazes-helped = Avec aide.
mazes-unsolvable = Aucun passage
mazes-par = Idéal : { $turns }
mazes-no-route = Aucun parcours trouvé, et aucun ne fait moins de { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
}
mazes-unproven = Meilleur connu : { $turns }, non prouvé (au moins { $least })
mazes-at-best-known = le meilleur connu
mazes-at-par = score idéal
mazes-over-par = { $turns } de plus que l’idéal
mazes-over-best-known = { $turns } de plus que le meilleur connu
mazes-fault-no-gold = Cette version des règles n’a pas d’or.
mazes-fault-too-much-gold = Il y a trop d’or pour un labyrinthe.
mazes-fault-start-blocked = Le départ doit être une case libre et sans or.
mazes-fault-goal-blocked = L’arrivée doit être une case libre et sans or.
mazes-fault-long-title = Le titre est trop long.
mazes-section-packs = Étapes
mazes-packs-lead = Chaque étape enseigne une nouvelle idée. Le score idéal rapporte trois étoiles, plus de coups deux, et une aide une seule.
mazes-pack-title = { $number }. { $idea }
mazes-pack-maze = Labyrinthe { $number }
mazes-pack-heading = Étape { $pack }, labyrinthe { $number }
mazes-pack-stars = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur { $most }
mazes-all-packs = Toutes les étapes
mazes-for-a-room = Pour tout un groupe
mazes-set-up-race = Organiser une course
mazes-worksheet = Fiche à imprimer
mazes-race = Course de labyrinthe
mazes-race-join = Rejoindre la course
mazes-race-wait = Vous participez. Le labyrinthe apparaîtra au départ de la course.
mazes-race-scan = Scannez pour participer.
mazes-race-start = Lancer la course
mazes-race-ranking = Le plus petit nombre de coups gagne, et à égalité le plus rapide. Avec de l’aide, on est classé après les autres.
mazes-race-table = Concurrents
mazes-race-nobody = Personne ne participe encore.
mazes-race-time = Temps
mazes-race-parcel = votre parcours dans la course
mazes-race-again = Une autre course
mazes-sheet-task = Tracez un chemin du cercle en pointillés jusqu’au drapeau, en un minimum de coups.
mazes-sheet-other = D’autres labyrinthes
