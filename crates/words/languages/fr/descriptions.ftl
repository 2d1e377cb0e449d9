### How pieces move, what they are worth, and the rules of a match-up.

strength-step = se déplace d'une case { $way }
strength-short = se déplace de deux ou trois cases { $way }
strength-far = se déplace loin { $way }
strength-bent = a un déplacement coudé
strength-rides = répète son déplacement coudé
strength-goal = gagne en atteignant un but
strength-promotes = a une promotion
strength-leaps = saute les pièces ou les lacs
strength-royal = sa prise termine la partie
strength-en-passant = prend en passant
strength-extra-check = a une attaque en plus contre la pièce royale adverse
strength-above-rank = prend au-dessus de son grade
strength-double-step = a un double pas
strength-castles = roque
piece-way-any = dans toutes les directions
piece-way-straight = en ligne droite
piece-way-diagonal = en diagonale
piece-way-forward = vers l'avant
piece-way-diagonal-forward = en diagonale vers l'avant
piece-way-sideways = sur le côté
piece-way-diagonal-back = en diagonale vers l'arrière
piece-way-back = vers l'arrière
piece-way-forward-right = vers l'avant à droite
piece-way-forward-left = vers l'avant à gauche
piece-way-right = vers la droite
piece-way-left = vers la gauche
piece-way-back-right = vers l'arrière à droite
piece-way-back-left = vers l'arrière à gauche
piece-way-farthest-ahead = vers les deux cases les plus avancées
piece-way-marked = vers les cases marquées
# These, up to `piece-from-land`, are the `$how` of the four sentences that follow them.
piece-step = d'une case { $way }
piece-bent-leap = de { $long } cases dans un sens et { $short } dans l'autre, { $way }, par-dessus tout obstacle
piece-leap = d'exactement { $long } cases { $way }, par-dessus tout obstacle
piece-bent-walk = de { $long } cases dans un sens et { $short } dans l'autre, { $way }, d'abord tout droit, si aucune pièce ne barre la route
piece-walk = d'exactement { $long } cases { $way }, si aucune pièce ne barre la route
piece-slide = d'autant de cases que l'on veut { $way }
piece-short-slide = de { $range ->
    [one] { $range } case
   *[other] { $range } cases
} au plus { $way }
piece-hop = d'autant de cases que l'on veut { $way }, par-dessus une pièce exactement
piece-short-hop = de { $range ->
    [one] { $range } case
   *[other] { $range } cases
} au plus { $way }, par-dessus une pièce exactement
piece-lake-jump = par-dessus un lac { $way }, si aucune pièce ne nage sur le trajet
piece-ride = { $leap }, puis de nouveau dans la même direction tant que les cases atteintes sont vides
piece-short-ride = { $leap }, jusqu'à { $range } fois dans la même direction tant que les cases atteintes sont vides
piece-grasshop = { $way }, par-dessus la première pièce rencontrée, jusqu'à la case juste derrière
piece-short-grasshop = de { $range } cases au plus { $way }, par-dessus la première pièce rencontrée, jusqu'à la case juste derrière
piece-on-palace-lines = { $how }, le long des lignes d'un palais
piece-from-palace = { $how }, depuis l'intérieur de son palais
piece-from-own-bank = { $how }, avant de traverser la rivière
piece-from-far-bank = { $how }, une fois la rivière traversée
piece-from-land = { $how }, depuis la terre ferme
piece-moves = Se déplace { $how }.
piece-only-moves = Se déplace, sans prendre, { $how }.
piece-only-captures = Prend en se déplaçant { $how }.
piece-only-checks = Attaque la pièce royale adverse, et elle seule, comme en se déplaçant { $how }.
piece-stays-in-palace = Reste dans son palais.
piece-stays-on-own-bank = Ne traverse jamais la rivière.
piece-stays-on-far-bank = Reste au-delà de la rivière.
piece-stays-on-land = N'entre jamais dans un lac.
piece-double-step = Peut avancer de deux cases depuis sa rangée { $rank }.
piece-diagonal-double-step = Peut avancer de deux cases en diagonale depuis sa rangée { $rank }.
piece-spares-hoppers = Ne saute jamais par-dessus un canon, ni une autre pièce qui bondit comme lui.
piece-en-passant = Prend et se fait prendre en passant.
piece-castles = Roque avec { $partner_a }.
piece-may-promote = En entrant dans sa zone de promotion ({ $zone }), en s'y déplaçant ou en la quittant, peut devenir { $choices_a }{ $limited ->
    [yes] , mais seulement pour remplacer une pièce manquante
   *[no] {""}
}.
piece-promotes = En atteignant { $zone }, devient { $choices_a }{ $limited ->
    [yes] , mais seulement pour remplacer une pièce manquante
   *[no] {""}
}.
piece-captures-nothing = Ne surpasse en grade aucune pièce de l'armée adverse.
piece-captures-only = Ne prend que { $pieces_the }.
piece-cannot-capture = Ne peut pas prendre { $pieces_the }.
piece-royal = Ne doit jamais rester en échec.
piece-last-royal = Tant qu'il y en a plusieurs, cette pièce se prend comme les autres. La dernière ne doit jamais rester en échec.
piece-guards-home = Dans sa moitié du plateau, prend n'importe quelle pièce.
piece-wins-on-far-rank = Gagne la partie en atteignant la dernière rangée.
piece-wins-on-throne = Gagne la partie en atteignant le trône, case de départ de la pièce royale adverse.
piece-last-ranks =
    { $depth ->
        [1] la dernière rangée
       *[other] les { $depth } dernières rangées
    }
matchup-board = Le plateau a { $files } colonnes et { $ranks } rangées. { CAPITAL($first_the) } { $first_number ->
    [singular] commence
   *[plural] commencent
}.
matchup-home-rules = Chaque pièce garde les règles de son jeu d'origine. Une zone ne limite que les pièces de sa propre armée.
matchup-several = { $piece } ×{ $count }
matchup-handicap = { CAPITAL($side_the) } { $side_number ->
    [singular] joue
   *[plural] jouent
} sans : { $pieces }.
matchup-handicap-with-points = { CAPITAL($side_the) } { $side_number ->
    [singular] joue
   *[plural] jouent
} sans : { $pieces }. Cela ajoute { $points } aux points { $side_of } lors d'une déclaration.
# These two are the `$who` that starts a rule.
matchup-one-side = { CAPITAL($side_camp) } ({ $army })
matchup-either-side = Chaque camp
    .a = Un camp
matchup-by-checkmate = { $royal_its } est mat
matchup-by-no-moves = il n'a aucun coup légal
matchup-by-den = une pièce adverse entre dans sa tanière
matchup-by-far-rank = la pièce royale adverse atteint sa première rangée
matchup-by-bare-royal = il ne lui reste que { $royal_its }
matchup-loses = { $who_a } perd quand { $ways }.
matchup-loses-or-stalemate = { $who_a } perd quand { $ways }. S'il est pat, la partie est nulle.
matchup-palace = { $who } garde { $pieces_its } dans son palais.
matchup-several-royals = { $who } a plusieurs pièces royales ({ $royal }), et seule la dernière ne doit pas rester en échec.
matchup-wins-on-far-rank = { $who } gagne en amenant { $pieces_its } sur la dernière rangée.
matchup-wins-on-throne = { $who } gagne en amenant { $pieces_its } sur la case de départ de la pièce royale adverse.
matchup-swaps = { $who } peut permuter { $pieces_its } avant son premier coup.
matchup-passes = { $who } peut passer s'il n'est pas en échec.
matchup-palace-lines = { CAPITAL($pieces_the) } { $pieces_count ->
    [one] peut
   *[other] peuvent
} suivre les diagonales de tout palais.
matchup-no-first-rank-drop = On ne parachute jamais { $pieces_a } sur la première ni sur la dernière rangée.
matchup-shuffled = À chaque partie, la première rangée est dans un autre ordre, le même pour les deux camps. Le roque finit sur les cases habituelles : amenez le roi sur sa tour.
matchup-reverts = Une pièce issue de la promotion d'{ $piece_a } redevient { $piece_a } dans la main de celui qui la prend.
matchup-worth = { $piece } : { $number }
matchup-two-passes = Si les deux camps passent à la suite, la partie est nulle.
matchup-scoring = Si les deux camps passent à la suite, la partie se décide aux points ({ $values }), avec { $bonus } de plus pour { $second_the }.
matchup-counting = Quand il ne reste plus de pion, la partie est nulle après { $moves } autres coups de chaque camp.
matchup-counting-bare = Contre un roi dépouillé, le décompte repart du nombre de pièces, et la partie est nulle au-delà d'une limite ({ $limits } ; sinon { $moves }).
terms-without = { $army_camp } joue sans { $pieces }
terms-with = { $army_camp } reçoit en renfort { $pieces }
terms-far-side = { $army_camp } se place contre la colonne { $last_file }
terms-guards-home = { $army_camp } prend n'importe quelle pièce dans sa moitié
terms-wins-on-far-rank = { $army_camp } gagne en amenant n'importe quelle pièce sur la dernière rangée
terms-wins-on-throne = { $army_camp } gagne en amenant n'importe quelle pièce sur le trône, en { $squares }
terms-and = { $first } ; { $second }
terms-sentence = { CAPITAL($clauses) }.
matchup-own-bank = { $who } garde { $pieces_its } de son côté de la rivière.
matchup-far-bank = Au-delà de la rivière, { $pieces_the } { $pieces_count ->
    [one] gagne
   *[other] gagnent
} des déplacements.
matchup-flying = { CAPITAL($pieces_the) } { $pieces_count ->
    [one] attaque
   *[other] attaquent
} la pièce royale adverse sur une ligne ouverte, à toute distance.
matchup-lakes = { $who } a des lacs : parmi ses pièces, il n'y a que { $pieces_the } qui { $pieces_count ->
    [one] puisse
   *[other] puissent
} y entrer, et aucune ne prend entre l'eau et la terre.
matchup-lakes-barred = { $who } a des lacs : aucune de ses pièces ne peut y entrer, ni prendre entre l'eau et la terre.
matchup-animal-order = Un animal ne prend que son égal ou un plus faible, sauf exceptions indiquées sur chaque pièce.
matchup-equal-or-lower = { $who } ne prend que des pièces de grade égal ou inférieur, sauf exceptions indiquées sur chaque pièce.
matchup-lower = { $who } ne prend que des pièces de grade inférieur, sauf exceptions indiquées sur chaque pièce.
matchup-in-enemy-half = Dans la moitié adverse : { $rule }
matchup-traps = { $who } peut prendre toute pièce posée sur l'un de ses pièges, et l'on n'entre dans sa tanière que depuis un piège.
matchup-drops = { $who } garde les pièces qu'il prend, et peut en parachuter une sur une case vide au lieu de se déplacer.
matchup-drops-turncoats = { $who } garde les pièces qu'il prend, et peut en parachuter une sur une case vide au lieu de se déplacer. Ces transfuges gardent leurs déplacements.
matchup-one-per-file = On ne parachute jamais { $pieces_a } sur une colonne où l'on a déjà la même pièce.
matchup-no-drop-mate = On ne parachute jamais { $pieces_a } pour faire mat.
matchup-promotion = { $who } { $optional ->
    [yes] peut promouvoir
   *[no] promeut
} { $pieces_its } sur { $zone }{ $limited ->
    [yes] , mais seulement en une pièce qu'il a perdue. S'il n'en a perdu aucune, ce coup est interdit
   *[no] {""}
}.
matchup-claims = On peut réclamer la nulle quand une position apparaît trois fois, ou après 50 coups de chaque camp sans prise ni coup de pion.
matchup-repetition = La même position { $times } fois donne la nulle.
matchup-repetition-one-checks = La même position { $times } fois donne la nulle, mais { $side_camp } perd s'il a fait échec à chaque coup.
matchup-repetition-checks = La même position { $times } fois donne la nulle, mais un camp qui, seul, a fait échec à chaque coup perd.
matchup-repetition-checks-or-chases = La même position { $times } fois donne la nulle, mais un camp qui, seul, a fait échec ou poursuivi une même pièce à chaque coup perd.
matchup-no-progress = La partie est nulle après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
} de chaque camp sans prise, parachutage, promotion ni avance d'une pièce qui ne peut pas reculer.
matchup-declaration = Un camp qui a sa pièce royale et { $others } autres sur { $zone } peut se déclarer vainqueur s'il totalise, là et en main, { $white } points pour { $first_the } ou { $black } pour { $second_the }.
