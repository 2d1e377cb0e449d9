### Mazechess: its rules, its turns and why one is refused, and the faults of its files.

mazechess-piece-king = roi
    .the = le roi
mazechess-piece-knight = cavalier
    .the = le cavalier
mazechess-piece-rook = tour
    .the = la tour
mazechess-piece-bishop = fou
    .the = le fou
mazechess-piece-bard = barde
    .the = le barde
mazechess-piece-miner = mineur
    .the = le mineur
mazechess-terrain-clear = terrain libre
    .a = un terrain libre
    .of = de terrain libre
mazechess-terrain-wall = mur
    .a = un mur
    .of = de mur
mazechess-terrain-water = eau
    .a = de l'eau
    .of = d'eau
mazechess-terrain-lava = lave
    .a = de la lave
    .of = de lave
mazechess-terrain-chasm = gouffre
    .a = un gouffre
    .of = de gouffre
mazechess-terrain-forest = forêt
    .a = une forêt
    .of = de forêt

## What sets a version apart: its line-up, and then its features.

mazechess-headline = { $traits }
mazechess-headline-one-piece = Une seule pièce
mazechess-headline-switches = Changements
mazechess-headline-leaping-switches = Changements avec saut
mazechess-headline-four-pieces = Quatre pièces
mazechess-headline-bard-and-miner = barde et mineur
mazechess-headline-gold = or
mazechess-headline-bridges = ponts
mazechess-headline-combos = combos
mazechess-headline-crossings = traversées

## A version's rules.

mazechess-rule-aim = Allez de a1 à la case en haut à droite en un minimum de coups. Les pièces se déplacent comme aux échecs.
mazechess-rule-aim-gold = Posez-vous sur tout l'or, puis sur la case en haut à droite, en un minimum de coups. Les pièces se déplacent comme aux échecs.
mazechess-rule-one-piece = Choisissez gratuitement une pièce, et gardez-la jusqu'au bout.
mazechess-rule-switch = Choisissez gratuitement une pièce. En changer coûte un coup, et la nouvelle prend la même case.
mazechess-rule-leaping-switch = Choisissez gratuitement une pièce. En changer coûte un coup, et la nouvelle peut apparaître sur toute case libre à { $within } pas au plus.
mazechess-rule-party = Roi, cavalier, tour et fou peuvent tous jouer. Placer chacun en a1 coûte un coup.
mazechess-rule-party-first-free = Roi, cavalier, tour et fou peuvent tous jouer. Après le premier, placer chacun en a1 coûte un coup.
mazechess-rule-terrain = Les obstacles barrent la route. Le cavalier saute tout, même les murs.
mazechess-rule-terrain-walls = Les obstacles barrent la route. Le cavalier saute tout sauf les murs : il n'est bloqué que si ses deux trajets en L croisent un mur.
# $rule is one of the two messages above.
mazechess-rule-crossings = { $rule } En un coup, { $crossings }.
mazechess-rule-crossing = { $piece_the } peut traverser une case { $terrain_of }
mazechess-rule-bard-and-miner = Le barde glisse d'une ou deux cases dans toutes les directions. Le mineur fait un pas en ligne droite, ou passe un coup à y creuser un mur.
mazechess-rule-bridges = La tour et le fou glissent sur un pont, et le roi le franchit d'un bond, tout droit.
# $rule is the message above.
mazechess-rule-bridge-builders = Trois pièces peuvent s'arrêter pour servir de pont : { $builders }. { $rule }
mazechess-rule-bridge-builder = { $piece_the } sur { $terrain_a }
mazechess-rule-combos = Un combo demande ses deux pièces sur le plateau, prend un coup et ne sert qu'une fois.

## The combos. An effect has no full stop.

mazechess-combo-mount = Monture du roi
mazechess-combo-escort = Escorte du monarque
mazechess-combo-steed = Destrier sacré
mazechess-combo-rampage = Fureur de la tour
mazechess-combo-drawbridge = Pont-levis royal
mazechess-combo-horse = Cheval de guerre
mazechess-combo-fortress = Forteresse du monarque
mazechess-combo-beacon = Fanal du château
mazechess-combo-watch = Guet du cavalier
mazechess-combo-command = Ordre sacré
mazechess-combo-highway = Route du roi
mazechess-combo-hurdle = Saut du fou
mazechess-combo-ram = Bélier sacré
mazechess-effect-mount = Le cavalier fait un pas de roi, ou le roi un saut de cavalier
mazechess-effect-escort = Le fou glisse par-dessus une case d'eau
mazechess-effect-steed = Le cavalier ou le fou termine son coup sur l'eau
mazechess-effect-rampage = La tour glisse à travers les murs ou sur l'un d'eux, et détruit chaque mur où elle entre
mazechess-effect-drawbridge = La tour s'arrête sur un gouffre bordé de terrain libre sur deux côtés opposés, et sert de pont tant qu'elle y reste
mazechess-effect-horse = Le cavalier saute à travers les murs ou sur l'un d'eux, et détruit les murs le long de son L
mazechess-effect-fortress = Le roi joue un coup de tour
mazechess-effect-beacon = Le cavalier parcourt exactement trois cases libres en ligne droite
mazechess-effect-watch-diagonals = Le cavalier va sur toute case libre des diagonales du fou, quels que soient les obstacles
mazechess-effect-watch-bishop = Le cavalier va sur toute case où le fou pourrait aller
mazechess-effect-command = Le fou va sur toute case libre à deux pas au plus du roi
mazechess-effect-highway-king = Le roi va sur toute case voisine bloquée, qui devient libre
mazechess-effect-highway-all = Une case de mur ou d'eau voisine du roi devient libre, et une pièce au choix peut s'y rendre
mazechess-effect-watch-king = Le cavalier va sur toute case libre voisine du roi
mazechess-effect-hurdle = Le fou va sur toute case libre à un saut du cavalier
mazechess-effect-ram = Un mur qui fait face au fou disparaît, et la tour peut aller sur toute case que le fou voit alors sur cette ligne

## A turn in words.

mazechess-step-move = { $piece } en { $to }
mazechess-step-place = placer { $piece_the } en { $to }
mazechess-step-switch = changer pour { $piece_the } en { $to }
mazechess-step-dig = le mineur creuse { $cleared }
mazechess-step-combo-clear = { $combo } : dégager { $cleared }
mazechess-step-combo-move = { $combo } : { $piece } en { $to }
mazechess-step-combo-move-clear = { $combo } : { $piece } en { $to }, en dégageant { $cleared }

## Why a turn is refused.

maze-turn-unreadable = ce n'est pas un coup ; écrivez Nb3 pour vous déplacer, N@a1 pour placer ou changer, Mxa2 pour creuser, ou watch:Nf6 pour un combo
maze-turn-ambiguous = ce peut être { $turns }
maze-turn-solved = le labyrinthe est déjà résolu
maze-turn-off-board = { $square } est hors du plateau
maze-turn-no-such-piece = cette version n'a pas de { $piece }
maze-turn-piece-absent = { $piece_the } n'est pas sur le plateau
maze-turn-piece-present = { $piece_the } est déjà sur le plateau
maze-turn-out-of-reach = aucune pièce ne peut aller en { $square }
maze-turn-occupied = { $piece_the } occupe { $square }
maze-turn-blocked = { $piece_the } ne peut pas se poser en { $square }, où il y a { $terrain_a }
maze-turn-wrong-shape = { $piece_the } ne peut pas aller de { $from } à { $to }
maze-turn-terrain-in-the-way = { $piece_the } bute sur { $terrain_a } en { $square }
maze-turn-piece-in-the-way = { $piece_the } bute sur { $other_the } en { $square }
maze-turn-walled-in = les deux trajets du cavalier vers { $square } croisent un mur
maze-turn-cannot-dig = seul le mineur creuse, et seulement un mur voisin sur sa rangée ou sa colonne
maze-turn-first-is-free = la première pièce est gratuite : déplacez-la directement
maze-turn-never-changed = dans cette version, on ne change jamais de pièce
maze-turn-placed-on-start = une nouvelle pièce se place en a1
maze-turn-switch-too-far = { $square } est trop loin pour un changement
maze-turn-no-such-combo = cette version n'a pas de combo nommé « { $id } »
maze-turn-combo-spent = le combo { $combo } a déjà été joué, et ne sert qu'une fois
maze-turn-combo-needs-piece = le combo { $combo } demande { $piece_the } sur le plateau
maze-turn-combo-wasted = un coup ordinaire suffit : le combo { $combo } est gardé pour plus tard
maze-turn-combo-cannot = Le combo { $combo } ne permet pas cela. { $effect }
maze-turn-earlier-refused = Coup { $number } : { $refusal }

## Files.

maze-version-unpublished = la version { $version } n'a pas de règles publiées ; la plus proche qui en a est la 1.1
maze-version-unknown = la version « { $version } » n'existe pas ; les versions sont { $all }
maze-file-version = ligne { $line } : { $error }
maze-file-two-versions = ligne { $line } : les règles ont déjà été indiquées ({ $first })
maze-file-long-title = ligne { $line } : un titre a au plus { $most } caractères
maze-file-symbol = ligne { $line }, colonne { $column } : { $symbol } n'est pas une case ; utilisez . libre, # mur, ~ eau, ^ lave, o gouffre, * forêt ou $ or
maze-file-width = ligne { $line } : une rangée a de { $least } à { $most } cases
maze-file-ragged = ligne { $line } : cette rangée a { $found ->
    [one] { $found } case
   *[other] { $found } cases
}, mais la plupart en ont { $expected }
maze-file-height = ligne { $line } : un labyrinthe a de { $least } à { $most } rangées
maze-file-no-board = il n'y a pas de plateau : écrivez une ligne de cases par rangée, en commençant par celle du haut
maze-file-start-blocked = ligne { $line } : { $square } est le départ, et doit donc être une case libre et sans or
maze-file-goal-blocked = ligne { $line } : { $square } est l'arrivée, et doit donc être une case libre et sans or
maze-file-no-gold = ligne { $line } : la version { $version } n'a pas d'or ; celles-ci en ont : { $all }
maze-file-too-much-gold = ligne { $line } : un labyrinthe a au plus { $most } cases d'or

## Daily puzzles and their results.

maze-day-malformed = Un jour s'écrit `today`, ou comme une date telle que 2026-12-25.
maze-day-out-of-archive = Il n'y a pas de labyrinthe pour le { $day } : les archives remontent à un an.
maze-day-not-served = Aucun labyrinthe n'a été proposé pour le { $day }.
maze-route-too-long = Un parcours peut avoir au plus { $most } coups.
maze-route-unsolved = Ces coups ne résolvent pas le labyrinthe.
maze-solver-needed = Il faut une session, ou le secret d'un joueur comme jeton : `Authorization: Bearer SECRET`.
maze-secret-length = Le secret d'un joueur compte de { $least } à { $most } caractères aléatoires.
maze-race-unknown = Cette course n'existe pas. Une course est conservée un jour.
maze-race-not-host = Seule la personne qui a créé cette course peut la lancer.
maze-race-full = Cette course est complète. Elle accepte { $most } concurrents.
maze-race-not-racing = Rejoignez la course, et attendez le départ.
