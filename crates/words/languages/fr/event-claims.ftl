### Which rule settles a claim at a real board.

## Rules

event-claim-winning-material = matériel gagnant (un pion, une tour, une dame, ou deux pièces parmi les fous et les cavaliers)
event-claim-game-over = { $outcome }. Cela met fin à la partie immédiatement, quels que soient les drapeaux.
event-claim-both-flags = Les deux drapeaux sont tombés : la partie est nulle.
event-claim-flags-last-period = Les deux drapeaux sont tombés, sans qu'on puisse établir lequel en premier. Dans la dernière période, la partie est nulle.
event-claim-flags-earlier-period = Les deux drapeaux sont tombés, sans qu'on puisse établir lequel en premier. Avant la dernière période, cela ne décide de rien.
event-claim-time-over = Le temps { $side_of } est écoulé, et il faut du temps à la pendule pour réclamer.
event-claim-flag-stands = Le drapeau { $side_of } n'est pas tombé.
event-claim-unknown = Le règlement de ce tournoi ne prévoit pas cette réclamation.
event-claim-threefold = Une position qui apparaît pour la troisième fois donne la nulle sur réclamation.
event-claim-succession = Une répétition consécutive donne la nulle sur réclamation.
event-claim-fifty = Cinquante coups sans progrès donnent la nulle sur réclamation.
event-claim-not-shown = La répétition ou le nombre de coups n'a pas été démontré.
event-claim-no-material = { CAPITAL($side_the) } { $side_number ->
    [singular] n'a
   *[plural] n'ont
} pas de { event-claim-winning-material } : la réclamation est fondée.
event-claim-flag-no-mate = Le drapeau { $flagged_of } est tombé, et le mat est impossible pour { $other_the }.
event-claim-flag-material = Le drapeau { $flagged_of } est tombé, et il reste { $other_to } du temps et du { event-claim-winning-material }.
event-claim-flag-no-material = Le drapeau { $flagged_of } est tombé, et il ne reste pas { $other_to } de { event-claim-winning-material }.
event-claim-flag-mate = Le drapeau { $flagged_of } est tombé, et il reste { $other_to } de quoi mater.

## What the arbiter has to establish first

event-claim-if-last-period = tous les coups restants devaient être joués dans cette période
event-claim-if-threefold = le même joueur avait le trait à chaque fois, avec les mêmes droits de roque et de prise en passant
event-claim-if-succession = chaque joueur a joué le même coup trois fois de suite
event-claim-if-fifty = chaque joueur a joué 50 coups sans prise ni coup de pion
event-claim-if-mate = { $other_the } { $other_number ->
    [singular] pourrait
   *[plural] pourraient
} mater par une suite de coups légaux, même contre le pire jeu { $flagged_of }
