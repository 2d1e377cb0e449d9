### The daily maze.

maze-daily-terms = Règles { $rules }, { $difficulty }
maze-daily-your-score = { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
} : { $standing }
maze-daily-your-score-helped = { $turns ->
    [one] { $turns } coup
   *[other] { $turns } coups
} : { $standing }, avec aide
maze-daily-solved-by = Résolu par { $count }
maze-daily-earlier = Labyrinthes précédents
maze-daily-latest = Derniers labyrinthes
maze-daily-new = Un nouveau labyrinthe vous attend, quand vous voulez.
maze-daily-old = C’est un ancien labyrinthe.
maze-daily-to-today = Voir celui du jour
maze-daily-result = Résultat
maze-daily-copy = Copier mon résultat
maze-daily-practise = S’entraîner
maze-daily-to-share = Votre résultat, à partager
maze-daily-next-in = Prochain labyrinthe dans { $hours } h { $minutes } min.
maze-daily-leaderboard = Classement
maze-daily-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
maze-daily-result-waits = Votre résultat est en attente d’envoi.
maze-daily-result-on-its-way = Votre résultat est en route.
maze-daily-unsolved = Personne ne l’a encore résolu.
maze-daily-rank = Place
maze-daily-turns = Coups
maze-daily-anonymous = Anonyme
maze-daily-you = vous
maze-daily-with-help = avec aide
maze-daily-solvers =
    { $count ->
        [one] { $count } personne l’a résolu.
       *[other] { $count } personnes l’ont résolu.
    }
maze-daily-your-name = Votre nom au classement
maze-daily-optional = Facultatif
maze-daily-guest-results = { $count ->
    [one] { $count } labyrinthe du jour a été résolu
   *[other] { $count } labyrinthes du jour ont été résolus
} en invité sur cet appareil.
maze-daily-adopt = Ajouter à mon compte
# What is waiting to be sent, inside a sentence.
maze-daily-parcel = votre labyrinthe du { $day }
maze-daily-share-par = idéal : { $par }
maze-daily-share-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
maze-daily-share-title = Mazechess { $day } (règles { $version })
