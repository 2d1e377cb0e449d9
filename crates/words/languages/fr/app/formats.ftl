formats-name-mess-hall = Suisse du réfectoire
formats-name-dutch = Suisse FIDE
formats-name-club-night = Soirée de club
formats-name-round-robin = Toutes rondes
formats-name-double-round-robin = Toutes rondes aller-retour
formats-name-knockout = Élimination directe
formats-name-team-league = Match ou championnat par équipes
formats-name-double-team-league = Par équipes, aller-retour
formats-name-team-swiss = Suisse par équipes
formats-about-mess-hall = Les joueurs à égalité de points se rencontrent, et jamais deux fois.
formats-about-dutch = Les joueurs à égalité de points se rencontrent, selon le système hollandais de la FIDE, et jamais deux fois.
formats-about-club-night = Semaine après semaine, chaque joueur présent rencontre un voisin au classement (système Keizer).
formats-about-round-robin = Chacun rencontre tous les autres une fois, et les parties peuvent se jouer dans n’importe quel ordre.
formats-about-double-round-robin = Chacun rencontre tous les autres avec chaque couleur, et les parties peuvent se jouer dans n’importe quel ordre.
formats-about-knockout = Le vainqueur de chaque duel se qualifie. Les deux meilleurs Elo ne peuvent se rencontrer qu’en finale.
formats-about-team-league = Chaque équipe rencontre toutes les autres une fois. À deux équipes, c’est un seul match.
formats-about-double-team-league = Chaque équipe rencontre toutes les autres deux fois, couleurs inversées.
formats-about-team-swiss = Les équipes à égalité de points se rencontrent, selon le système de la FIDE, et jamais deux fois.
formats-ranked-swiss = Les joueurs à égalité de points sont ex æquo.
formats-ranked-fixtures = Les joueurs à égalité de points sont ex æquo.
formats-ranked-teams = Voici les points que chaque joueur a marqués pour son équipe.
formats-ranked-bracket = Les joueurs sont classés selon le stade atteint. Chaque duel gagné et chaque exemption valent un point.
formats-ranked-nights = Chaque place du classement a une valeur. Le score d’un joueur est sa propre valeur, plus la valeur actuelle de chaque adversaire battu, et la moitié en cas de nulle. Tous les scores sont recalculés après chaque soirée.
formats-rules-tie = Un duel se joue en { $count ->
    [one] une partie
   *[other] { $count } parties
}.
formats-rules-level-games = En cas d’égalité, des barrages suivent, couleurs inversées : { $clock }.
formats-rules-level-armageddon = En cas d’égalité, une dernière partie suit, où la nulle qualifie les Noirs : { $clock }.
formats-rules-teams = Un match se joue sur { $boards ->
    [one] { $boards } échiquier
   *[other] { $boards } échiquiers
}, en alternant les couleurs. Un match gagné rapporte { $win ->
    [one] { $win } point
   *[other] { $win } points
} de match, et un match nul { $draw }.
formats-games-played = { $played ->
    [one] { $played } partie jouée
   *[other] { $played } parties jouées
} sur { $games }
formats-leg-play-off = Barrage
formats-leg-armageddon = Armageddon
formats-bracket = Tableau
formats-final = Finale
formats-semi-finals = Demi-finales
formats-quarter-finals = Quarts de finale
formats-last =
    { $count ->
        [16] Huitièmes de finale
        [32] Seizièmes de finale
       *[other] Tableau de { $count }
    }
formats-third-place = Troisième place
formats-grid = Grille
formats-grid-hint = Touchez une case pour saisir ou voir son résultat. Chaque ligne montre les points marqués par son titulaire.
formats-fixture = Ronde { $round } : { $first } contre { $second }
formats-to-play = À jouer
formats-open = Ouvrir
formats-edit = Modifier
formats-team = Équipe
formats-teams = Équipes
formats-teams-key = EMGSB : les points de match de chaque adversaire, multipliés par les points de partie marqués contre lui. BH : leurs points de match. EDE : les matchs entre ex æquo.
formats-match-points = Points de match
formats-game-points = Points de partie
formats-match-cards = Feuilles de match
formats-captain-signs = Pour { $team }
formats-reserve = remplaçant
formats-empty-seat = place vide
formats-seat-opposite-empty = La place en face de vous est vide à la ronde { $round } : vous gagnez.
formats-team-short =
    { $count ->
        [one] { $count } échiquier serait forfait.
       *[other] { $count } échiquiers seraient forfaits.
    }
formats-unavailable-hint = Marquez les rondes qui ne peuvent pas être jouées. Un remplaçant entre alors.
formats-excused = excusé
formats-excused-hint = Une absence excusée à l’avance rapporte une part de sa propre valeur, jusqu’à { $count } fois.
formats-you-check-in = Vous êtes là ce soir ? Dites-le, et vous aurez une partie.
formats-i-am-here = Je suis là
formats-you-are-out = Votre parcours s’est arrêté à la ronde { $round }. Merci d’avoir joué.
formats-you-are-kept = Vous étiez sous le seuil de la ronde { $round }, mais parmi les meilleurs, et vous continuez : il faut plus de joueurs pour les rondes restantes.
formats-kept = repêché après la ronde { $round }
formats-kept-why = Parmi les meilleurs sous le seuil, et nécessaire pour apparier les rondes restantes.
formats-section = Section
formats-section-fitting = Celle qui convient
formats-category = Catégorie
formats-everybody = Tout le monde
formats-open-to-all = ouverte à tous
formats-born-from = nés en { $year } ou après
formats-born-until = nés en { $year } ou avant
formats-rated-from = Elo de { $rating } ou plus
formats-rated-below = non classés ou moins de { $rating }
formats-only-female = filles et femmes
formats-only-male = garçons et hommes
formats-born = Naissance
formats-born-hint = 2015 ou 2015-03-24. Seule l’organisation la voit.
formats-sex = Sexe
formats-female = Féminin
formats-male = Masculin
formats-national-id = N° de licence
formats-for-federation = Pour le rapport à une fédération
formats-clubs = Clubs
formats-clubs-key = { $count ->
    [one] Les points du meilleur joueur
   *[other] Les points des { $count } meilleurs joueurs
} de chaque club ou école. Les ex æquo sont départagés par les places de leurs joueurs.
formats-prize = Prix
formats-prizes = Prix
formats-prizes-key = Dans l’ordre de la liste, chaque prix va au meilleur joueur qui y a droit et n’en a pas encore.
formats-prizes-so-far = Situation provisoire : il reste des parties à jouer.
formats-level-with = Parfaitement ex æquo avec { $names }
formats-web-page = Page web
formats-report-title = Rapport : { $name }
formats-report-public = Voici le tournoi au format de rapport de la FIDE. Les dates de naissance et le sexe ne figurent que dans l’exemplaire du bureau.
formats-report-lacks = Il manquerait encore ceci à une fédération :
formats-report-where = Les informations du tournoi sont dans Réglages. Celles d’un joueur sont dans Joueurs : touchez son nom, et ouvrez sa fiche.
formats-report-complete = Il ne manque rien.
formats-report-download = Télécharger
formats-report-old = TRF16, pour les anciens logiciels
formats-archive = Archives
formats-archive-empty = Aucun tournoi n’a été archivé.
formats-restore = Remettre { $name } dans la liste
formats-name-arena = Arène
formats-name-simul = Simultanée
formats-about-arena = Pendant une durée fixée, chaque joueur libre est aussitôt apparié à un voisin au classement.
formats-about-simul = Un simultanéiste affronte tous les autres à la fois.
formats-ranked-session = À égalité de points, le nombre de victoires départage.
formats-prizes-by-section = Chaque prix appartient à une seule section, même un prix de catégorie.
