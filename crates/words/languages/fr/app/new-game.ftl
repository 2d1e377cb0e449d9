### The form that starts a game, and the board beside it.

new-game-games-for-members = Dans cette salle, seuls les membres peuvent lancer une partie.
new-game-events-for-members = Dans cette salle, seuls les membres peuvent créer un tournoi.
new-game-games-for-admins = Dans cette salle, seul un admin peut lancer une partie.
new-game-events-for-admins = Dans cette salle, seul un admin peut créer un tournoi.
new-game-clock = Cadence
new-game-no-clock = Aucune
new-game-custom = Autre
new-game-bullet = bullet
new-game-blitz = blitz
new-game-rapid = rapide
new-game-classical = lente
new-game-clock-hint = Minutes par joueur + secondes ajoutées à chaque coup.
new-game-different-hint = Un handicap pour le joueur ou l’armée qui domine.
new-game-match-up = La rencontre
new-game-first-position = La position de départ
# Said of a square whose piece was taken off as a handicap.
new-game-removed = pièce retirée
new-game-added = renfort
new-game-more-games = Autres jeux…
new-game-shuffled = Ceci est un exemple. Votre partie aura sa propre position au départ.
new-game-sheet = Imprimer ces règles pour un vrai plateau
new-game-removed-count =
    { $count ->
        [one] { $count } pièce retirée.
       *[other] { $count } pièces retirées.
    }
new-game-tap-to-remove = Touchez une pièce pour la retirer, ou la remettre.
new-game-tap-to-see = Touchez une pièce pour voir comment elle se déplace.
new-game-handicap = Handicap

new-game-invite = Créer l’invitation
new-game-post = Lancer le défi
new-game-start = Commencer la partie
new-game-opponent = Adversaire
new-game-friend = Ami
new-game-anyone = Ouvert
new-game-screen = Un écran
new-game-bot = Robot
new-game-level = Niveau
new-game-rating = Elo : environ { $rating }
new-game-no-rating = Elo : aussi fort que possible
new-game-rating-hint = Faites glisser pour un robot entre deux niveaux, ou plus facile que le niveau 1.
new-game-easiest = Plus facile
new-game-hardest = Plus difficile
new-game-you = Vous
new-game-your-opponent = Votre adversaire
new-game-rated-hint = Elle compte pour votre Elo, et tout le monde peut la regarder. Ni reprise de coup ni handicap.
new-game-casual = C’est une partie amicale. <link>Connectez-vous</link> pour jouer des parties classées.
new-game-name-of = Nom { $side ->
    [Sente] de Sente
    [Gote] de Gote
   *[other] des { $side }
}
new-game-you-play = Vous jouez
new-game-random = Au hasard
new-game-more = Plus d’options
new-game-rule-book = Règlement
new-game-fide = FIDE
new-game-mess-hall = Réfectoire
new-game-fide-hint = La chute d’un drapeau met aussitôt fin à la partie.
new-game-mess-hall-hint = La chute d’un drapeau doit être réclamée, et rien ne vous signale une nulle à réclamer.
new-game-manual-press = Appuyer soi-même sur la pendule
new-game-manual-press-hint = Jouer un coup n’arrête pas votre temps.

new-game-shogi = Shogi
new-game-game = Jeu
new-game-war-hint = N’importe quelle armée contre n’importe quelle autre.
new-game-war-hint-remote = N’importe quelle armée contre n’importe quelle autre. Votre adversaire choisit la sienne.
new-game-or-cards = Ou les échecs à cartes, avec un paquet de sorts
new-game-army-of = Armée des { $side }
new-game-your-army = Votre armée
new-game-bots-army = Armée du robot
new-game-from-position = Partir d’une position
new-game-paste-fen = Coller un FEN
time-field-after-move = Après le coup
time-field-more-minutes = Minutes en plus
time-field-add-period = Ajouter du temps après un coup
time-field-remove = Retirer
new-game-challenge = Défier { $name }
new-game-days = Jours
new-game-days-note = sans hâte
new-game-days-a-move = Jours par coup
new-game-days-hint = Jouez quand vous voulez. La pendule s’arrête tant que la salle est fermée.
