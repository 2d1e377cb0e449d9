### FIDE's Tournament Report File. Its letters and record numbers stay as they are.

trf-no-players = ce n'est pas un fichier TRF : il n'a aucun enregistrement de joueur (une ligne qui commence par 001)
trf-line = ligne { $line } : { $text }
trf-round = ronde { $round } : { $fault }
trf-more-warnings = les avertissements suivants sont omis
trf-not-a-rating = les colonnes { $first } à { $last } devraient contenir un Elo, et non `{ $text }`
trf-not-an-opponent = les colonnes { $first } à { $last } devraient contenir le numéro de départ de l'adversaire, et non `{ $text }`
trf-not-a-start-number = `{ $word }` n'est pas un numéro de départ de 1 à { $most }
trf-not-a-round = `{ $word }` n'est pas un nombre de rondes allant jusqu'à { $most }
trf-columns-shifted = les colonnes sont décalées : l'Elo va de 49 à 52, et les points de 81 à 84
trf-too-many-rounds = il y a plus de { $most } rondes
trf-column-not-blank = la colonne { $column } devrait être vide : les colonnes de la ligne sont décalées
trf-not-a-colour = `{ $word }` n'est pas une couleur : écrivez w, b ou -
trf-bye-with-opponent = `{ $result }` est un bye, et ne peut pas avoir d'adversaire
trf-not-a-result = `{ $result }` n'est pas un résultat : écrivez 1, =, 0, +, -, W, D, L, U, F, H ou Z
trf-line-too-long = elle dépasse { $most } Kio : ce n'est donc pas un fichier TRF
trf-start-number-twice = le numéro de départ { $no } figure aussi à la ligne { $first }
trf-points-differ =
    { $others ->
        [0] les points ne correspondent pas aux résultats ; les résultats sont retenus
        [one] les points ne correspondent pas aux résultats, comme sur 1 autre ligne ; les résultats sont retenus
       *[other] les points ne correspondent pas aux résultats, comme sur { $others } autres lignes ; les résultats sont retenus
    }
trf-early-bye = un bye dans une ronde sans parties est considéré comme demandé, avec les mêmes points
trf-early-bye-as-win = un bye dans une ronde sans parties est considéré comme demandé, avec les points d'une victoire
trf-no-such-player = il n'y a pas de joueur { $no }
trf-opponent-unknown = l'adversaire { $no } n'est pas un autre joueur de ce fichier
trf-opponent-differs = l'adversaire { $no } n'a pas ce joueur pour adversaire
trf-opponent-same-colour = l'adversaire { $no } a la même couleur
trf-opponent-won-too = l'adversaire { $no } a aussi gagné la partie
trf-not-points = `{ $word }` n'est pas un nombre de points : écrivez par exemple 1 ou 2.5, de 0 à 100
trf-too-many-points = { $points } points pour une ronde, c'est plus de 100
trf-not-an-initial-colour = `{ $word }` n'est pas une couleur initiale : écrivez W ou B
trf-option-not-applied = `XXC { $option }` n'est pas appliqué
trf-not-a-bye = `{ $word }` n'est pas un type de bye : écrivez F, H ou Z
trf-too-few-fields = l'enregistrement { $record } a trop peu de champs
trf-irregular-points = les points irréguliers (299) ne peuvent pas être appliqués. Retirer cette ligne permet de continuer sans eux
trf-ranked-by-line = `XXC rank` ne peut pas être appliqué. Il faut numéroter les joueurs dans l’ordre de leurs lignes, ou le retirer
trf-too-many-items = le fichier indique plus de { $most } byes, points fictifs, paires interdites et autres
trf-tiebreaks-left-out = ces départages sont omis : { $codes }
trf-order-without-points = l'ordre du classement n'a pas de PTS : les points viennent donc en dernier
trf-points-missing = `{ $name }` n'est pas suivi d'un nombre de points
trf-not-a-scored-result = `{ $name }` n'est pas un type de résultat qui rapporte des points
trf-fixed-worth = { $name } ne peut pas valoir { $amount } : ici, sa valeur est toujours { $usual }
trf-too-many-boards = des matchs de { $boards } échiquiers dépassent la limite
trf-too-many-fielded = l'équipe { $team } aligne plus de { $boards } joueurs
trf-player-in-two-teams = le joueur { $no } est déjà dans l'équipe { $team }
trf-team-twice = il y a déjà une équipe { $no }
trf-no-such-team = il n'y a pas d'équipe { $no }
trf-player-not-in-team = le joueur { $no } n'est pas dans l'équipe { $team }
trf-not-a-forfeit = « { $word } » n'est ni +-, ni -+, ni --
trf-not-a-team-number = « { $word } » n'est pas un numéro d'équipe de 1 à { $most }
trf-player-without-team = le joueur { $no } a une partie, mais pas d'équipe
trf-team-meets-itself = deux joueurs de l'équipe { $team } se rencontrent
trf-team-meets-two = l'équipe { $team } rencontre à la fois l'équipe { $first } et l'équipe { $other }
