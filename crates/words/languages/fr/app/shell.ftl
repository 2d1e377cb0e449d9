### What every page loads: the header, its menus, errors and the clock. Keep it small.

language-label = Langue

shell-unreachable = La salle est injoignable. Vérifiez votre connexion.
shell-error-status = La salle a répondu par l’erreur { $status }.
shell-reconnecting = Connexion perdue. Reconnexion…
shell-link = Lien
shell-copy = Copier
shell-no-connection = Pas de connexion
shell-forbidden = Accès réservé
shell-not-found = Introuvable
shell-gone = N’existe plus
shell-busy = La salle est occupée
shell-failed = Cela n’a pas marché
shell-try-again = Réessayer
shell-go-back = Retour
shell-home = Accueil
shell-your-name = Votre nom
shell-optional = Facultatif
shell-show-more = Voir plus
shell-qr-code = Code QR du lien
shell-loading = Chargement
# $what is a noun such as "Link" or "FEN".
shell-copied = Copié : { $what }
shell-not-copied = Ce navigateur a refusé la copie. Sélectionnez le texte et copiez-le vous-même.
shell-page-not-fetched = Cette page n’a pas pu être chargée. Vérifiez votre connexion.
shell-no-such-page = Il n’y a pas de page à cette adresse.

shell-profile = Profil
shell-account = Compte
shell-administration = Administration
shell-host = Page de l’hôte
shell-sign-out = Déconnexion
# It shares a phone's header with three buttons: keep it short.
shell-sign-in = Connexion
# A screen reader's name for the navigation.
shell-main = Navigation principale
shell-my-games = Mes parties
shell-settings = Paramètres
shell-menu = Menu
shell-theme = Thème
shell-theme-system = Auto
shell-theme-light = Clair
shell-theme-dark = Sombre
shell-chessboard = Échiquier
shell-board-wood = Bois
shell-board-green = Vert
shell-board-slate = Ardoise
shell-sound = Son
shell-premoves = Coups anticipés
shell-premoves-hint = Préparez un coup pendant que votre adversaire réfléchit.
shell-piece-set = Pièces du xiangqi, du shogi et de la Jungle
shell-piece-set-international = Internationales
shell-piece-set-pictures = images
shell-piece-set-traditional = Traditionnelles
shell-piece-set-characters = caractères

# $what is a phrase such as "your result, 1–0".
shell-not-saved = Non enregistré : { $what }.
shell-dismiss = Fermer
shell-ok = OK
shell-waiting-at-risk = <b>{ $count ->
    [one] { $count } saisie
   *[other] { $count } saisies
} en attente d’envoi. Gardez cette page ouverte :</b> le stockage de ce navigateur est plein ou désactivé, et la fermer ferait perdre ce qui attend.
shell-storage-full = <b>Le stockage de ce navigateur est plein ou désactivé.</b> Vos derniers accès aux parties, brouillons et notes ne durent que tant que cette page est ouverte.
shell-waiting = <b>{ $count ->
    [one] { $count } saisie
   *[other] { $count } saisies
} en attente d’envoi.</b> Continuez : cet appareil garde ce que vous saisissez, et l’enverra au retour du wifi.
shell-change-to-armies = une modification de vos armées
shell-change-to-decks = une modification de vos paquets

menu-play = Jouer
menu-more-games = Autres jeux
menu-club = Club
menu-learn = Apprendre
menu-friend = Jouer avec un ami
menu-friend-text = Envoyez un lien ou montrez un code QR
menu-bot = Affronter le robot
menu-bot-text = Choisissez le niveau qui vous convient
menu-screen = Jouer sur un seul écran
menu-screen-text = Deux joueurs se partagent cet appareil
menu-relatives = Xiangqi, shogi, Jungle
menu-relatives-text = Ces cousins des échecs et d’autres, chacun sur son plateau.
menu-chess = Échecs
menu-lobby = Salon
menu-lobby-text = Jouez contre qui est là, ou regardez
menu-my-games-text = Reprenez-en une, ou revoyez-la
menu-war = Guerre des échecs
menu-war-text = Les échecs contre le shogi, le xiangqi contre la Jungle, ou une armée de votre invention.
menu-war-start = Découvrir les armées
menu-cards = Échecs à cartes
menu-cards-text = Les échecs avec des sorts en main : murs, gel, téléportation, et un mat qu’une carte peut déjouer.
menu-cards-start = Aller à la partie guidée
menu-maze = Mazechess
menu-maze-text = Un nouveau labyrinthe chaque jour, à traverser en un minimum de coups. Ou entraînez-vous, ou dessinez le vôtre.
menu-maze-start = Résoudre le labyrinthe du jour
menu-events = Tournois
menu-events-text = Organisez-en un, sur de vrais échiquiers ou en ligne, ou trouvez votre échiquier.
menu-events-start = Trouver ou organiser un tournoi
menu-leaderboards = Classements
menu-leaderboards-text = Qui mène à chaque jeu, et le profil de chaque membre.
menu-guides-text = Chaque jeu de la salle en quelques images, de la marche du pion au déroulement d’un tournoi.
menu-lessons = Leçons
menu-lessons-text = Apprenez chaque armée en déplaçant ses pièces.
menu-puzzles = Problèmes
menu-puzzles-text = Trouvez le seul coup qui gagne.
menu-studies = Études
menu-studies-text = Des notes et des flèches, à partager ou à présenter.
menu-classes = Classes
menu-classes-text = Les élèves, leurs parties et leurs devoirs.
menu-analysis = Échiquier d’analyse
menu-analysis-text = Essayez des coups avec toute armée, et voyez ce que jouerait le moteur.
menu-pgn = Ouvrir un PGN
menu-pgn-text = Parcourez les parties d’un fichier, ajoutez des variantes, et faites-en faire le bilan par le moteur.
menu-clock = Pendule
menu-clock-text = Posez un téléphone à côté d’un vrai échiquier. Elle marche même sans wifi.

time-name-none = Sans pendule
time-name-delay = { $minutes } min, délai de { $delay } s
time-name-period = { $before }, { $minutes } min de plus après le coup { $move }
time-name-increment-and-delay = { $minutes }+{ $increment }, délai de { $delay } s
# Each side's name, and then its time.
time-name-unequal = { $white } { $whiteTime }, { $black } { $blackTime }

time-field-minutes = Minutes
time-field-increment = Incrément (s)
time-field-delay = Délai (s)
time-field-each-player = Chaque joueur
time-field-different = Temps différents

clock-page-set = Régler la pendule
clock-page-correct = Corriger cette partie
clock-page-less-minute = −1 min
clock-page-less-seconds = −10 s
clock-page-more-seconds = +10 s
clock-page-more-minute = +1 min
clock-page-or-new = Ou en commencer une autre
clock-page-kept = Le temps est conservé si l’écran s’éteint ou si le réseau coupe. Pour une longue partie, désactivez le verrouillage automatique du téléphone.
clock-page-no-time = Donnez du temps à chaque joueur.
clock-page-restart = Régler pour une nouvelle partie
clock-page-resume = Revenir à une autre partie
clock-page-swap = Inverser les côtés
clock-page-pause = Pause
clock-page-start = Démarrer
clock-page-fell-first = Drapeau tombé en premier
clock-page-fell = Drapeau tombé
clock-page-tap-to-start = Touchez pour lancer le temps des { $side }
clock-page-ready = Prêt
clock-page-paused = En pause
clock-page-delay = Délai : { $seconds } s
clock-page-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
menu-club-ratings = Elo du club
menu-club-ratings-text = L’Elo issu de tous les tournois, les parties de chacun, et la saison.
time-name-per-move = { $time } par coup
shell-manual = Manuel
