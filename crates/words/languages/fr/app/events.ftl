### Tournaments, as the public and the players see them.

events-status-playing = En lice
events-status-waiting = Liste d’attente
events-status-cut = Éliminé
events-status-disqualified = Exclu
events-status-withdrawn = Retiré
events-claim-threefold = triple répétition
events-claim-succession = répétition consécutive
events-claim-fifty-moves = cinquante coups
events-claim-no-winning-material = pas de matériel gagnant
# The points are written as "2½". The count is that, rounded up.
events-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
events-clock = { $minutes } min
events-clock-with-increment = { $minutes } min + { $increment } s
events-round-number = Ronde { $round }
events-round-of = Ronde { $round } sur { $of }
events-not-started = Pas commencé
events-round-over = { $round } terminée
events-finished = Terminé
events-not-paired = Non apparié
events-requested-bye = Bye demandé
events-requested-half-bye = Bye demandé (½)
events-round-line = Ronde { $round } · début : { $starts } · { $clock }
events-needed-after = il faut { $points } à son issue
events-title = Tournois
events-lead = Systèmes suisses, soirées de club, coupes et matchs par équipes, sur de vrais échiquiers ou en ligne. Aucun compte n’est nécessaire.
events-how = Comment se déroule un tournoi
events-in-hall = Dans cette salle
events-demo = La démo en est à sa troisième ronde, avec un appel et un résultat contesté en attente. Modifiez tout ce que vous voulez.
events-run-demo = Essayer la démo en organisateur
events-role-organiser = organisateur
events-role-arbiter = arbitre
events-role-assistant = assistant
events-role-player = joueur
events-none = Pas encore de tournoi
events-none-text = Créez-en un : son lien et son code QR y feront entrer les joueurs.
events-rating-field = Elo (facultatif)
events-club-field = Club (facultatif)
events-mail-field = Adresse e-mail (facultative)
events-mail-hint = Elle ne sert qu’aux avis, et n’est jamais publique. Si vous vous inscrivez vous-même, le premier e-mail vous demande de la confirmer.
events-my-page = Ma page
events-desk = Le bureau
events-register-other = Inscrire quelqu’un d’autre
events-register-to-play = S’inscrire pour jouer
events-register-late = S’inscrire en cours de tournoi
events-tournament = Le tournoi
events-pairings = Appariements
events-standings = Classement
events-players-count = Joueurs ({ $count })
events-find-name = Chercher un nom
events-round = Ronde
events-games-csv = Parties en CSV
events-show = Afficher
events-crosstable = Grille américaine
events-print = Imprimer
events-cut-after = Éliminé après la ronde { $round }
events-withdraw-text = Il n’y aura plus d’appariement. Une partie en cours doit quand même avoir son résultat.
events-withdraw-question = Retirer { $name } du tournoi ?
events-withdraw = Retirer
events-return = Revenir dans le tournoi
events-byes-hint = Touchez les rondes à ne pas jouer. { $count ->
    [one] { $count } bye vaut
   *[other] { $count } byes valent
} une nulle, les suivants rien, et les seuils s’appliquent quand même.
events-withdraw-button = Se retirer du tournoi
events-confirm-title = Votre adresse e-mail
events-confirmed = Votre adresse est confirmée. Vous recevrez votre lien personnel, et votre appariement à chaque ronde.
events-confirm-question = Voulez-vous recevoir vos appariements du tournoi « { $event } » ? Sinon, fermez simplement cette page.
events-confirm-yes = Oui, envoyez-les
events-i-won = J’ai gagné
events-draw = Nulle
events-i-lost = J’ai perdu
# What is waiting to be sent, inside a sentence.
events-parcel-result = votre résultat, { $result }
events-your-game = Votre partie
events-you-have-bye = Ronde { $round } : vous êtes exempt
events-stay-near = Restez à proximité : si quelqu’un est en retard, on pourra vous donner sa partie.
events-board-number = Échiquier { $board }
events-against = contre <b>{ $opponent }</b>
events-result-saved = Résultat enregistré : <b>{ $result }</b>
events-starts = Début : <b>{ $time }</b> · { $clock } par joueur
events-starts-soon = Début : <b>{ $time }</b>, dans { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} · { $clock } par joueur
events-be-there = Heure limite d’arrivée : { $time }, sous peine d’exclusion.
events-ruling = L’arbitre : { $ruling }
events-play-stopped = L’arbitre a interrompu le jeu : { $reason }
events-observes-game = { $name } observe cette partie.
events-go-to-game = Aller à la partie
events-ruling-final = Ce résultat est une décision de l’arbitre, et il est définitif.
events-is-wrong = Une erreur ?
events-report = Annoncer le résultat
events-waiting-to-send = En attente d’envoi.
events-reports-differ = Les résultats annoncés diffèrent : l’arbitre tranchera.
events-report-sent = Envoyé. Il comptera dès que votre adversaire ou le bureau l’aura confirmé.
events-report-too = Votre adversaire a annoncé le résultat. À vous de le faire aussi.
events-chess-clock = Pendule
events-call = Appeler l’arbitre
events-ask-observer = Demander un observateur
events-called = L’arbitre a été appelé.
events-players-here = Joueurs sur cet appareil
events-needs-link = Cette page s’ouvre avec votre lien personnel. Le bureau peut vous le redonner.
events-you-disqualified = Votre exclusion a été prononcée, et vous figurez en fin de classement. Si c’est une erreur, voyez l’arbitre.
events-you-disqualified-for = Votre exclusion a été prononcée ({ $reason }), et vous figurez en fin de classement. Si c’est une erreur, voyez l’arbitre.
events-thanks = Le tournoi est terminé. Merci d’avoir joué.
events-you-wait = Vous êtes n° { $place } sur la liste d’attente. Cette page vous dira quand vous aurez une place.
events-you-cut = Vous n’avez pas atteint le seuil après la ronde { $round }. Vous n’aurez plus d’appariement, et restez au classement.
events-you-withdrew = Vous avez quitté le tournoi.
events-you-missed-start = Ce toutes rondes a commencé sans vous : vous n’y jouez donc pas.
events-you-check-in = Vous avez une place. Pointez au bureau en arrivant, sinon vous n’aurez pas d’adversaire.
events-you-sit-out = Vous ne jouez pas la ronde { $round }, comme vous l’avez demandé.
events-you-unpaired = Vous n’avez pas d’appariement à la ronde { $round }.
events-you-seated = Vous avez une place. Votre échiquier s’affichera ici dès que la ronde sera appariée.
events-forget-text = Ce joueur reste dans le tournoi. Son lien personnel, que le bureau peut afficher, ramène cette page.
events-forget-question = Oublier { $name } sur cet appareil ?
events-forget = Oublier
events-as-of = { $what } · mise à jour : { $time }
events-place = Vous êtes à la place { $rank } sur { $of }.
events-place-shared = Vous êtes ex æquo à la place { $rank } sur { $of }.
events-lesser-link = Ce lien montre vos appariements, mais n’ouvre pas vos parties. Demandez à un arbitre celui qui les ouvre.
events-to-stay-in = Pour rester en lice, il vous faut { $points } après la ronde { $round } : <b>encore { $needed }</b>.
events-to-stay-in-impossible = Pour rester en lice, il vous faut { $points } après la ronde { $round } : <b>encore { $needed }</b>, ce qui est hors de portée.
events-round-planned = Début prévu de la ronde { $round } : <b>{ $time }</b>.
events-your-army = Votre armée
events-colour = Couleur
events-opponent = Adversaire
events-result = Résultat
events-bye = Exempt
events-public-page = Appariements et classement
events-calendar = Ajouter à mon agenda
events-guide = Comment ça marche
events-attendance = Sauter une ronde, ou se retirer
events-forget-button = Oublier ce joueur sur cet appareil
events-seats-left =
    { $count ->
        [one] Il reste { $count } place.
       *[other] Il reste { $count } places.
    }
events-full = Toutes les places sont prises : vous iriez en liste d’attente.
events-listed-already = Déjà sur la liste ? Cherchez votre nom ci-dessous, ou demandez votre lien personnel au bureau.
events-sending = Envoi…
events-register = S’inscrire
events-board = Échiquier
events-points-column = Points
events-role-visitor = visiteur
events-role-hall = salle
events-pairing-changed = Votre appariement a changé.
