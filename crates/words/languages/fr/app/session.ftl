### Arenas and simuls.

session-starts = Début : { $time }
session-time-left = Il reste { $time }
session-last-games = Les dernières parties sont en cours
session-under-way = En cours
session-games = Parties
session-join = Rejoindre
session-scores = Partie par partie
session-on-a-break = En pause
session-playing = En jeu
session-host = Simultanéiste
session-simul-score = { $host } contre tous : { $own } à { $others }
session-you-wait-to-start = Vous participez. Gardez cette page ouverte : votre partie s’ouvrira toute seule.
session-you-wait-at-boards = Vous participez. Le nom de votre adversaire s’affichera ici.
session-you-are-next = Recherche de votre prochain adversaire…
session-you-wait-for-host = Vous aurez votre échiquier quand le simultanéiste sera là.
session-you-host = Vous donnez la simultanée. Un échiquier s’ouvre pour chaque joueur présent.
session-you-are-done = Vos parties sont terminées. Les autres finissent les leurs.
session-you-rest = Vous êtes en pause. Vous gardez vos points.
session-take-break = Faire une pause
session-come-back = Reprendre
session-your-place = Place { $rank } sur { $of }
session-go-round = Aller aux échiquiers
session-start = Commencer
session-start-text = { $count ->
    [one] { $count } joueur est inscrit.
   *[other] { $count } joueurs sont inscrits.
} D’autres peuvent s’inscrire à tout moment.
session-pick-host = Choisissez le simultanéiste
session-pick-host-text = Une simultanée demande un joueur qui affronte tous les autres.
session-games-on = { $count ->
    [0] Aucune partie n’est en cours.
    [one] Une partie est en cours.
   *[other] { $count } parties sont en cours.
} Le tournoi se termine tout seul.
session-end = Terminer
session-end-question = Ne plus lancer de parties ?
session-end-text = Les parties en cours vont à leur terme, et comptent.
session-length = Minutes en tout
session-streaks = Séries
session-streaks-hint = Après deux victoires de suite, les parties comptent double jusqu’à la première qui n’est pas gagnée.
session-no-host = Pas encore choisi
session-host-name = Nom du simultanéiste
session-host-name-hint = Cet appareil reçoit les échiquiers du simultanéiste.
session-host-colour = Le simultanéiste joue
session-alternating = En alternance
session-extra-minutes = Minutes en plus du simultanéiste, par échiquier
session-rules-arena = De nouvelles parties commencent pendant { $minutes } min, et celles en cours à la fin comptent encore. Entrez, ou faites une pause, à tout moment.
session-rules-idle = Qui ne joue pas son premier coup en une minute ou deux perd par forfait, et passe en pause.
session-rules-simul = Le simultanéiste a { $minutes } min de plus sur chaque échiquier.
