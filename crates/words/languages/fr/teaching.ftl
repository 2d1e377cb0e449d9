### Lessons, puzzles, what a review says, studies and classes.

tactic-mate =
    { $moves ->
        [1] fait mat
       *[other] force le mat en { $moves } coups
    }
tactic-win =
    { $moves ->
        [1] gagne sur-le-champ
       *[other] force le gain en { $moves } coups
    }
lesson-task-stars =
    { $count ->
        [1] Amenez { $piece_the } sur l'étoile.
       *[other] Ramassez les étoiles avec { $piece_the }, en un minimum de coups.
    }
tactic-hanging = prend { $piece_the } sans défense
tactic-cheap = prend { $piece_the } avec { $hunter_a }, qui vaut moins
tactic-fork = prend en fourchette { $first_the } et { $second_the }
tactic-skewer = attaque { $front_the }, et gagne { $piece_the } qui se trouve derrière
tactic-discovery = gagne { $piece_the } par une attaque à la découverte
tactic-discovered-check = fait un échec à la découverte, et gagne { $piece_the }
tactic-pin = gagne { $piece_the } grâce à un clouage sur { $behind_the }
tactic-material = gagne du matériel dans la variante du moteur : { $won }
tactic-trade = gagne du matériel dans la variante du moteur : { $won } contre { $given }
lesson-title-capture = Prendre
lesson-title-defend = Défendre
lesson-title-check = Faire échec
lesson-title-escape = Parer l'échec
lesson-title-mate = Échec et mat
lesson-title-arrive = Atteindre le but
lesson-title-special = Les coups spéciaux
lesson-title-pawns = La course des pions
lesson-title-finish = Finir la partie
lesson-task-captures = Prenez toutes les pièces adverses avec { $piece_the }. Elles ne bougeront pas.
lesson-task-save = Une de vos pièces est en danger. Jouez un coup qui ne vous fait rien perdre.
lesson-task-check = Attaquez la pièce royale adverse. C'est ce qu'on appelle un échec.
lesson-task-flee = Vous êtes en échec. Fuyez sur une case sûre.
lesson-task-take-checker = Vous êtes en échec. Prenez l'attaquant.
lesson-task-block = Vous êtes en échec. Parez-le en déplaçant une autre pièce, sans rien prendre.
lesson-task-mate = Faites un échec impossible à parer. C'est l'échec et mat, qui gagne la partie.
lesson-task-arrive = Gagnez en un coup, en atteignant le but du côté adverse.
lesson-task-double-step = Depuis sa rangée de départ, cette pièce peut avancer de deux cases. Essayez.
lesson-task-promote = Près du bord opposé, une pièce peut devenir plus forte. Faites la promotion.
lesson-task-castle = Roquez : déplacez le roi vers sa partenaire du coin, qui saute alors par-dessus lui.
lesson-task-en-passant = L'adversaire vient d'avancer de deux cases. Prenez en passant, sur la case qu'il a sautée.
lesson-task-drop = Ce que vous prenez va dans votre main. Parachutez cette pièce sur le plateau pour faire échec.
lesson-task-lake-jump = Cet animal peut sauter par-dessus l'eau. Essayez.
lesson-task-trap = Sur l'un de vos pièges, même un ennemi plus fort est sans défense. Prenez-le.
lesson-task-pawns = Affrontez le robot. Le premier qui amène un pion sur la dernière rangée gagne, et celui qui ne peut plus jouer perd.
lesson-task-mate-with = Matez le robot. Vous avez : { $pieces }.
lesson-task-win-with = Battez le robot. Vous avez : { $pieces }.
lesson-move-not-offered = Ce coup ne peut pas être joué dans cet exercice.
lesson-too-long = Il vous a fallu trop de coups.
lesson-dead-end = De là, la pièce ne peut plus atteindre ce qui reste.
lesson-into-check = Vous seriez en échec.
lesson-piece-lost = Maintenant, votre { $piece } se fait prendre.
lesson-only-check = C'est un échec, mais il y a une parade.
lesson-no-check = Ce n'est pas un échec.
lesson-other-escape = Cela pare aussi l'échec, mais d'une autre façon.
lesson-other-move = C'est un coup ordinaire.
lesson-game-lost = Le robot a gagné.
lesson-game-drawn = La partie est nulle.
lesson-stalemate = Le robot ne peut plus jouer et n'est pas en échec. C'est le pat : la partie est nulle.
puzzle-row-fault = Ligne { $line } : { $why }
puzzle-row-incomplete = un problème demande un FEN, un nombre pair de coups et un Elo, comme dans le fichier de lichess
lesson-unknown = Cette armée n'a pas cette leçon.
lesson-maze-unsolved = Ces coups ne résolvent pas le labyrinthe.
lesson-hint-only-with-bot = Il n'y a d'indices que dans une partie contre le robot, sans cartes.
lesson-hint-in-turn = Demandez un indice quand c'est à vous de jouer.
puzzle-unknown = Ce problème n'existe pas dans cette salle.
puzzle-file-packed = Ce fichier est encore compressé. Décompressez le fichier .zst, et choisissez le .csv qu'il contient.
puzzle-file-empty = Ce fichier ne contient aucun problème.
puzzle-file-long = Le reste a été ignoré : une salle accepte { $file } problèmes par fichier, et { $hall } en tout.
studies-no-chapter = Ce chapitre a été supprimé.
studies-changed-meanwhile = Un autre rédacteur vient de compléter ces coups : ils n'ont donc pas été supprimés.
studies-chapter-too-large = Un chapitre peut avoir { $moves } coups, { $depth } variantes imbriquées et { $characters } caractères par commentaire.
studies-too-many-chapters = Une étude peut avoir { $most } chapitres.
studies-too-many-edits = Une commande peut contenir { $most } modifications.
studies-too-many-editors = Une étude peut avoir { $most } rédacteurs.
studies-too-many = Un membre peut posséder { $most } études.
studies-editors-only = Seuls les rédacteurs de cette étude peuvent la modifier.
studies-owner-only = Seul le propriétaire de cette étude peut faire cela.
studies-bad-id = Un identifiant compte de 1 à 64 lettres, chiffres et traits d'union.
class-title-length = Donnez un nom de { $most } caractères au plus.
class-chat-off = Le tchat est désactivé pour cette partie.
class-unknown = Cette classe n'existe pas dans cette salle.
class-no-homework = Ce devoir n'existe pas dans cette salle.
class-coach-only = Seul l'entraîneur de cette classe peut faire cela.
class-admins-coach = Dans cette salle, seuls les admins peuvent être entraîneurs.
class-join-oneself = Un membre rejoint une classe sous son propre nom, et sans en être l'entraîneur.
class-too-many = Un entraîneur peut avoir { $most } classes.
class-full = Une classe peut avoir { $most } élèves.
class-has-pupil = { $name } est déjà dans cette classe.
class-homework-limits = Un devoir compte de 1 à { $tasks } exercices, et une classe peut avoir { $sheets } devoirs.
class-lesson-title = { $army } : { $lesson }
class-demo-name = Les jeunes du mardi
class-demo-homework = Cavaliers et fourchettes
class-demo-study = Pièges d'ouverture
class-demo-chapter = Le coup du berger
class-demo-threat = Deux pièces visent f7, que seul le roi défend.
class-demo-defence = Le pion barre la route à la dame, et l'attaque.

## The explorer

explorer-no-such-file = Ce fichier n'est plus dans l'explorateur.
explorer-full = L'explorateur contient au plus { $games } parties dans { $files } fichiers. Retirez d'abord un fichier.
explorer-file-long = Le reste a été laissé de côté : l'explorateur contient en tout au plus { $games } parties issues de fichiers.
explorer-file-empty = Rien n'a pu être tiré de ce fichier : { $why }
explorer-none-finished = il n'a aucune partie avec des coups et un résultat.
