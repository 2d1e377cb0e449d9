### Accounts, profiles, leaderboards and the admins' page.

members-password-changed = Votre mot de passe est changé, et vos autres appareils sont déconnectés.
members-your-account = Votre compte
members-password = Mot de passe
members-present-password = Mot de passe actuel
members-new-password = Nouveau mot de passe
members-change-password = Changer le mot de passe
members-your-data = Vos données
members-data-kept = La salle conserve votre nom, vos Elo, et vos parties avec ce que vous y avez écrit.
members-download-all = Tout télécharger
members-download-games = Parties en PGN
members-delete = Supprimer le compte…
members-signed-out = Vous n’avez pas ouvert de session.
members-deleted = Votre compte est supprimé.
members-delete-question = Supprimer votre compte ?
members-delete-profile = Votre profil et vos Elo disparaissent, et vos parties en cours sont abandonnées.
members-delete-games = Vos adversaires gardent les coups de vos parties, sans votre nom ni vos messages.
members-delete-events = Un tournoi garde le nom sous lequel vous y avez participé.
members-delete-final = C’est irréversible.
members-your-password = Votre mot de passe
members-keep = Le garder
members-delete-for-good = Supprimer définitivement
members-password-hint = Au moins 8 caractères. Quelques mots sans rapport entre eux en font un bon.
members-show-password = Afficher la saisie

members-no-cookie = Ce navigateur n’a pas gardé le cookie de la salle. Autorisez les cookies, puis connectez-vous.
members-welcome = Bienvenue, { $name }.
members-welcome-back = Bon retour, { $name }.
members-welcome-with-games = Bienvenue, { $name }. { $count ->
    [one] { $count } partie a été ajoutée
   *[other] { $count } parties ont été ajoutées
} à votre compte.
members-have-account = Déjà un compte ? <link>Connectez-vous</link>
members-new-here = Première visite ? <link>Créez un compte</link>
members-closed = Les inscriptions sont fermées
members-closed-text = Un admin de cette salle peut vous créer un compte.
members-closed-note = Les inscriptions sont fermées. Un admin de cette salle peut vous créer un compte.
members-sign-up = Créer un compte
members-sign-up-lead = Vous aurez un Elo, et vos parties sur tous vos appareils. Aucune adresse e-mail n’est demandée.
members-name = Nom
members-name-hint = Tout le monde le voit.
members-bring-games = Reprendre mes parties
members-bring-games-hint = Celles jouées jusqu’ici dans ce navigateur.
members-create = Créer le compte
members-forgot = Mot de passe oublié ? Votre entraîneur ou un admin peut vous en donner un nouveau.

members-provisional = Elo provisoires
members-ranking = Classement
members-place = Place
members-rating = Elo
members-games = Parties
members-unranked = Pas encore au classement
members-unranked-text = Un Elo perd son point d’interrogation, et entre au classement, après une douzaine de parties.
members-no-leader = La première place est libre
members-no-leader-text = Personne n’a encore joué de partie classée à ce jeu.
members-admin = Admin
members-banned = Banni
members-find = Chercher un membre
members-no-name-fits = Aucun nom ne correspond.
members-nobody = Personne n’a encore de compte.
members-leaderboards-lead = Chaque jeu a son propre Elo.
members-all = Membres
members-since = Membre depuis le { $day }
members-ratings = Elo
members-record = { $count ->
    [one] { $count } partie classée
   *[other] { $count } parties classées
} : { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}, { $drawn ->
    [one] { $drawn } nulle
   *[other] { $drawn } nulles
}, { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
}.
members-question-mark = Le point d’interrogation disparaît après quelques parties de plus.
members-leaderboard = Classement
members-no-rating = Pas encore d’Elo.
members-get-rating = Jouez une partie classée dans <link>le salon</link>, ou avec un ami.
members-no-games = Aucune partie à afficher
members-no-games-text = Les parties classées et celles du salon sont publiques.
members-others-see = Les autres ne voient que vos parties classées et celles du salon.
members-graph = L’Elo est passé de { $first } à { $last }. Il était de { $least } au plus bas et de { $most } au plus haut.
members-graph-after = après { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}, { $day }
members-graph-start = au départ

members-reset-question = Donner un nouveau mot de passe à { $name } ?
members-reset-text = L’actuel ne fonctionnera plus, et ses appareils seront déconnectés.
members-reset = Réinitialiser
members-ban-question = Bannir { $name } ?
members-ban-text = Ce membre est déconnecté, perd ses parties publiques en cours, et quitte les classements jusqu’à la levée du bannissement.
members-ban-yes = Bannir
members-add = Ajouter un membre
members-their-name = Son nom
members-make-account = Créer le compte
members-lift-ban = Lever le bannissement
members-ban = Bannir
members-password-of = Mot de passe pour { $name }
members-shown-once = Il n’est affiché qu’une fois. Transmettez-le, et demandez qu’il soit changé dans Compte.
members-for-admins = Cette page est réservée aux admins
members-for-admins-text = L’hôte le devient sur la page qui s’affiche à l’ouverture de chesshall. Sur un serveur, la commande est « chesshall member admin NOM ».
members-anyone = Tout le monde
members-admins = Admins
members-saved = Enregistré
members-policy = Qui peut faire quoi
members-open-registration = Inscriptions ouvertes
members-open-registration-hint = Tant qu’elles sont fermées, seul un admin peut ajouter un membre.
members-start-games = Lancer des parties
members-start-games-hint = Tout le monde peut toujours regarder, rejoindre une partie par un lien d’invitation, et jouer en tournoi.
members-create-events = Créer des tournois
members-forgot-host = Si la salle est sur votre ordinateur, rouvrez chesshall.
members-coach = Qui peut entraîner une classe
members-coach-hint = Un entraîneur crée des comptes d’élèves, même quand les inscriptions sont fermées.
members-chat = Les joueurs peuvent écrire à leurs adversaires
members-challenge = Défier
members-block = Bloquer
members-unblock = Débloquer
members-blocked = Membres bloqués
members-letters = E-mails
members-letters-text = Dans les parties par correspondance, recevez un e-mail quand c’est à vous de jouer, et quand il vous reste peu de temps. Personne d’autre ne voit l’adresse.
members-letters-address = Adresse e-mail
members-letters-save = Recevoir les e-mails
members-letters-unconfirmed = Ouvrez le lien de l’e-mail envoyé à { $address }.
members-letters-confirmed = Les e-mails sont envoyés à { $address }.
members-letters-stop = Retirer l’adresse
members-letters-question = Voulez-vous un e-mail quand c’est à vous de jouer ? Sinon, fermez simplement cette page.
members-letters-thanks = Votre adresse est confirmée.
