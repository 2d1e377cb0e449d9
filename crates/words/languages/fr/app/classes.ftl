### Classes and homework.

classes-tasks =
    { $count ->
        [one] { $count } exercice
       *[other] { $count } exercices
    }
classes-maze-task =
    { $count ->
        [one] Traversez le labyrinthe en un coup.
       *[other] Traversez le labyrinthe en { $count } coups.
    }
classes-lead = Un entraîneur crée les comptes de ses élèves, voit leurs parties et donne des devoirs.
classes-coach = Entraîneur : { $name }
classes-new = Nom d’une nouvelle classe
classes-none = Vous n’êtes dans aucune classe. Demandez le lien à votre entraîneur. Pour en entraîner une, voyez un admin.
classes-sign-in = Connectez-vous pour voir vos classes. Le nom et le mot de passe d’un élève sont sur sa carte.
classes-i-am = Je suis { $name }
classes-type-it = Saisir plutôt un nom et un mot de passe
classes-finished = Terminés : { $finished } sur { $count }
classes-done = Fait
classes-to-do = À faire
classes-no-homework = Il n’y a pas encore de devoirs.
classes-presented = Votre entraîneur présente « { $title } ».
classes-follow = Suivre
classes-homework = Devoirs
classes-what-coach-sees = Ce que voit votre entraîneur
classes-coach-sees = { $name } voit les parties que vous jouez tant que vous êtes dans cette classe, mais pas leur tchat, ainsi que vos résultats aux devoirs. Les autres élèves et les admins ne voient que vos parties publiques, comme les parties classées.
classes-coach-renews = Votre entraîneur a créé votre compte, et peut lui donner un nouveau mot de passe.
classes-chat-is-off = Le tchat est désactivé pour cette classe.
classes-leave = Quitter cette classe
classes-join = Rejoindre cette classe
classes-tab-pupils = Élèves
classes-tab-homework = Devoirs
classes-tab-games = Parties
classes-tab-settings = Paramètres
classes-delete = Supprimer cette classe
classes-delete-text = Ses devoirs disparaissent aussi. Les élèves gardent leurs comptes et leurs parties.
classes-chat = Les élèves peuvent écrire à leurs adversaires
classes-set-homework = Donner un devoir
classes-renew = Nouvelle carte
classes-renew-named = Nouvelle carte pour { $name }
classes-renew-all = Nouvelles cartes pour tous
classes-renew-question = Créer un nouveau mot de passe ?
classes-renew-text = L’ancienne carte ne fonctionnera plus, et ses appareils seront déconnectés.
classes-remove = Retirer
classes-remove-named = Retirer { $name } de la classe
classes-remove-text = Son compte est conservé, et vous ne verrez plus ses parties.
classes-names = Nouveaux élèves, un par ligne
classes-names-hint = Toute la salle peut voir ces noms : utilisez des prénoms ou des pseudos.
classes-make-sign-ins = Créer leurs comptes
classes-have-accounts = Certains ont déjà un compte
classes-join-text = Ils se connectent, ouvrent ce lien et appuient sur « Rejoindre cette classe ».
classes-cards = Cartes de connexion
classes-cards-once = Imprimez-les maintenant. Les mots de passe ne seront plus affichés.
classes-card-text = Scannez le code, ou connectez-vous avec ce nom et ce mot de passe. { $name } voit vos parties et vos devoirs.
classes-print = Imprimer
classes-pupil = Élève
classes-everybody = Tout le monde
classes-no-games = Les parties que vos élèves jouent en étant connectés apparaissent ici.
classes-maze-named = Labyrinthe, { $difficulty }
classes-puzzle = Problème
classes-homework-of = Devoir du { $day }
classes-add = Ajouter
classes-mazes = Labyrinthes
classes-drop-task = Retirer l’exercice { $number }
classes-set-it = Donner ce devoir
classes-from = Source
classes-from-any = Tous les problèmes
classes-from-month = Les parties du mois
classes-from-club = Toutes les parties du club
classes-no-club-puzzles = Aucun autre ne convient. La salle trouve des problèmes dans les parties du salon, les parties classées et les tournois en ligne, environ une minute après leur fin.
classes-add-puzzles = Ajouter trois problèmes
classes-add-maze = Ajouter un labyrinthe
classes-tried = Inachevé
classes-untried = Pas essayé
classes-share = Son lien
classes-sheet = Fiche à imprimer
classes-legend = Trois étoiles : réussi du premier coup, ou en un minimum de coups. Moins d’étoiles : en plus de coups, après une erreur, ou avec de l’aide.
classes-sign-in-to-count = Connectez-vous d’abord, sinon votre entraîneur ne verra pas vos réussites.
classes-coach-sees-this = Votre entraîneur voit vos résultats ici, et personne d’autre.
classes-join-to-count = Rejoignez la classe pour que son entraîneur voie vos réussites.
classes-no-answer = Une partie : jouez-la avec un partenaire.
classes-name-line = Nom :
classes-answers = Solutions
classes-answers-text = Un problème a une seule solution, ou n’importe quel mat. Un exercice ou un labyrinthe peut en avoir d’autres aussi courtes.
classes-no-more-puzzles = Aucun autre problème ne correspond à ce choix.
