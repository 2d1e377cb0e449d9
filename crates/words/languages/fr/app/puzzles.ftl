### Puzzles.

puzzles-lead = Chacun a une seule solution. Ceux que vous ratez reviennent.
puzzles-your-rating = Votre Elo : { $rating }
puzzles-solved = Résolus : { $count }
puzzles-of-the-club = Seulement ceux des parties du club ({ $count })
puzzles-start = Résoudre des problèmes
puzzles-daily = Problème du jour
puzzles-failed = À retenter
puzzles-number = Problème { $number }
puzzles-none-left = Aucun autre problème ne convient. Choisissez un autre thème.
puzzles-theme = Thème
puzzles-theme-mate-in1 = Mat en un coup
puzzles-theme-mate-in2 = Mat en deux coups
puzzles-theme-long-mate = Mat plus long
puzzles-theme-forced-win = Gain forcé
puzzles-theme-hanging = Pièce en prise
puzzles-theme-fork = Fourchette
puzzles-theme-pin = Clouage
puzzles-theme-skewer = Enfilade
puzzles-theme-discovery = Attaque à la découverte
puzzles-theme-material = Gain de matériel
puzzles-theme-sacrifice = Sacrifice
puzzles-theme-promotion = Promotion
puzzles-theme-drop = Parachutage
puzzles-theme-endgame = Finale
puzzles-title = Problème : { $game }
puzzles-task = Trouvez le meilleur coup pour { $side ->
    [Sente] Sente
    [Gote] Gote
   *[other] les { $side }
}.
puzzles-rated = Elo { $rating }
puzzles-see-game = Voir la partie
puzzles-origin-bots = Tiré d’une partie entre robots de chesshall.
puzzles-origin-classic = Tiré d’une partie célèbre.
puzzles-origin-club = Tiré d’une partie de ce club.
puzzles-origin-imported = Tiré de la collection de lichess.
puzzles-import = Ajouter les problèmes de lichess
puzzles-import-text = Choisissez le fichier de problèmes de lichess, décompressé en CSV. La salle en prend les 10 000 premiers.
puzzles-imported = Nouveaux : { $added }. Déjà présents : { $known }. Illisibles : { $unread }.
