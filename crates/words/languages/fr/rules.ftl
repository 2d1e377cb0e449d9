### How games end, and why a claim, a position, a handicap or a match-up is refused.

variant-unknown = le jeu « { $name } » n'existe pas : choisissez parmi { $known }, ou war-WHITE-BLACK avec deux d'entre eux
variant-board-too-large = le plateau est trop grand : ces armées demandent { $files }×{ $ranks }, pour un maximum de { $most } cases
variant-too-many-kinds = avec les transfuges, ces armées ont { $count } types de pièces, pour un maximum de { $most }
variant-check-at-start = { $royal_the } { $side_of } en { $square } est en échec dès le départ, à cause { $attacker_of } en { $from }
variant-no-first-move = { $side_the } { $side_number ->
    [singular] n'a
   *[plural] n'ont
} aucun coup au départ
variant-no-army = { $title } : c'est une façon de jouer aux échecs, et non une armée de la Guerre des échecs
variant-bad-terms = les conditions { $side_of } ne sont pas jouables : { $why }
variant-no-fair-terms = aucune condition équitable n'a été mesurée pour { $white_camp } contre { $black_camp } : cherchez-en par un duel, ou jouez aux conditions d'origine
setup-off-board = { $square } n'est pas sur ce plateau
setup-royals = il faut { $side_to } exactement { $piece_a }, et il y en a { $count }
setup-royals-range = il faut { $side_to } de 1 à { $most } exemplaires { $piece_of }, et il y en a { $count }
setup-wrong-side-in-check = { $side_the } { $side_number ->
    [singular] est en échec sans avoir
   *[plural] sont en échec sans avoir
} le trait
setup-unpromoted = { $piece_the } en { $square } est sur sa dernière rangée sans promotion
setup-en-passant = aucun double pas n'a pu faire de { $square } la case de prise en passant
setup-hand = { $side_the } ne { $side_number ->
    [singular] peut
   *[plural] peuvent
} pas avoir { $piece_a } en main
setup-too-many-pieces = il peut y avoir au plus { $most } pièces, plateau et mains compris
setup-no-piece = il n'y a pas de pièce en { $square }
setup-wall-on-piece = un mur ne peut pas être placé en { $square }, qui est occupée
handicap-unplayable = Ce handicap n'est pas jouable : { $why }.
handicap-check = Sans ces pièces, { $side_the } { $side_number ->
    [singular] serait
   *[plural] seraient
} en échec avant le premier coup. Remettez-en une.
handicap-no-move = Sans ces pièces, { $side_the } { $side_number ->
    [singular] n'aurait
   *[plural] n'auraient
} aucun coup. Remettez-en une.
handicap-over = Sans ces pièces, la partie serait finie avant le premier coup ({ $outcome }). Remettez-en une.
claim-game-over = la partie est terminée
claim-not-in-the-rules = les règles de ce jeu ne prévoient pas cette réclamation
claim-too-few-occurrences = cette position est apparue { $count ->
    [one] une fois
   *[other] deux fois
}, et il en faut trois pour réclamer
claim-no-succession = les deux camps n'ont pas chacun joué le même coup trois fois de suite
claim-too-few-moves = chaque camp n'a joué que { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
} sans prise ni coup de pion, et il en faut 50 pour réclamer
claim-winning-material = { $side_the } { $side_number ->
    [singular] a
   *[plural] ont
} du matériel gagnant : un pion, une tour, une dame, ou deux pièces parmi les fous et les cavaliers
claim-declaration-out-of-turn = pour déclarer, vous devez avoir le trait et ne pas être en échec
claim-declaration-royal = pour déclarer, votre pièce royale doit être sur les { $ranks } dernières rangées
claim-declaration-pieces = pour déclarer, il faut { $needed } autres pièces dans le camp adverse, et vous en avez { $pieces }
claim-declaration-points = pour déclarer, il faut { $needed } points, et vous en avez { $points }
square-malformed = « { $text } » n'est pas une case comme e4
ending-checkmate = Victoire { $winner_of } par échec et mat
ending-no-moves = Victoire { $winner_of } : { $loser_the } { $loser_number ->
    [singular] n'a
   *[plural] n'ont
} aucun coup légal
ending-den = Victoire { $winner_of } par l'entrée dans la tanière
ending-far-rank = Victoire { $winner_of } par l'arrivée sur la dernière rangée
ending-throne = Victoire { $winner_of } par la prise du trône
ending-points = Victoire { $winner_of } aux points, après deux tours passés
ending-passes = Nulle : les deux camps ont passé
ending-counting = Nulle : le décompte a expiré avant le mat
ending-bare-royal = Victoire { $winner_of } : il ne reste { $loser_to } que la pièce royale
ending-perpetual-check = Victoire { $winner_of } : l'échec perpétuel est interdit { $loser_to }
ending-perpetual-chase = Victoire { $winner_of } : la poursuite perpétuelle est interdite { $loser_to }
ending-declaration = Victoire { $winner_of } par déclaration
ending-time = Victoire { $winner_of } au temps
ending-stalemate = Nulle par pat
ending-bare-royals = Nulle : il ne reste que les pièces royales
ending-dead-material = Nulle : aucun camp n'a le matériel pour mater
ending-repetition = Nulle par répétition
ending-no-progress = Nulle : trop de coups sans prise ni avance
ending-threefold = Nulle réclamée : trois fois la même position
ending-succession = Nulle réclamée : les mêmes coups trois fois de suite
ending-fifty-moves = Nulle réclamée : cinquante coups sans prise ni coup de pion
ending-no-winning-material = Nulle réclamée : l'adversaire n'a pas de matériel gagnant
ending-time-without-means = Nulle : un drapeau est tombé, mais l'adversaire n'a pas de quoi gagner
ending-draw = Nulle
