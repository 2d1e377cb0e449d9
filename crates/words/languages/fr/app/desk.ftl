### The tournament desk.

desk-calls = Appels
desk-call = <b>Échiquier { $board }</b>, { $time } : { $name } appelle.
desk-call-for-observer = <b>Échiquier { $board }</b>, { $time } : { $name } demande un observateur.
desk-open-board = Ouvrir l’échiquier { $board }
desk-dealt-with = Traité
desk-no-calls = Personne n’attend. Un arbitre n’intervient dans une partie que si l’un des joueurs l’appelle.
desk-unfinished-boards = Parties en cours
desk-open-one = Ouvrez-en une pour une réclamation, une décision, un observateur, du temps ou une pause.
desk-no-games = Aucune partie en cours.
desk-observes-board = { $name } observe l’échiquier { $board }.
desk-whole-hall = Toute la salle
desk-general-incident = Un incident général
desk-log-it = Consigner
desk-announcement = Un message pour toutes les pages et le projecteur
desk-announce = Annoncer
desk-take-down = Retirer l’annonce
desk-incidents = Incidents et décisions
desk-to-board-text = La partie en ligne s’arrête sans résultat. Sa page garde la position et les deux temps, pour installer l’échiquier.
desk-to-online-text = Une nouvelle partie commence au premier coup, dans trois minutes au plus tôt.
desk-to-board-question = Passer sur un vrai échiquier ?
desk-to-online-question = Recommencer en ligne ?
desk-move-game = Transférer la partie
desk-board-title = Échiquier { $board } : { $names }
desk-judge-claim = Juger une réclamation
desk-rule-on-result = Décider du résultat
desk-see-game = Voir la partie
desk-to-board = Passer sur un vrai échiquier
desk-to-online = Recommencer en ligne
desk-chat = Tchat
desk-chat-from-white = Blancs
desk-chat-from-black = Noirs
desk-chat-from-arbiter = Arbitre
desk-write = Écrire aux joueurs, après un appel
desk-send = Envoyer
desk-observes = { $name } observe.
desk-dismiss = Libérer
desk-observer-name = Nom de l’observateur
desk-appoint = Désigner
desk-incident = Incident, par exemple la mauvaise main sur la pendule
desk-reporter = Bureau
desk-says = { $who } : { $result }
desk-has-bye = exempt
desk-starts = début : { $time }
desk-paused = en pause
desk-observer = observateur : { $name }
desk-waiting-to-send = en attente d’envoi
desk-saved = enregistré
desk-settle = Trancher
desk-correct = Corriger
desk-board-actions = Actions de l’arbitre pour l’échiquier { $board }
desk-pawns = Pions
desk-knights = Cavaliers
desk-light-bishops = Fous de cases blanches
desk-dark-bishops = Fous de cases noires
desk-rooks = Tours
desk-queens = Dames
desk-claimed =
    { $side ->
        [white] Réclamation des Blancs. { $rule } { $note }
       *[black] Réclamation des Noirs. { $rule } { $note }
    }
desk-claim-refused = { $text } La partie continue.
desk-claim-title = Réclamation à l’échiquier { $board }
desk-rule = Décider { $result }
desk-refuse = Rejeter la réclamation
desk-claimant = Demandeur
desk-claim = Réclamation
desk-claim-flag = Le drapeau adverse est tombé
desk-claim-draw = Nulle : { $claim }
desk-flag-fallen =
    { $side ->
        [white] Le drapeau des Blancs est tombé
       *[black] Le drapeau des Noirs est tombé
    }
desk-first-flag = Lequel est tombé en premier ?
desk-unknown = Inconnu
desk-fen = La position en FEN, à la place du matériel
desk-on-board = Sur l’échiquier
desk-material =
    { $side ->
        [white] Blancs : { $pieces }
       *[black] Noirs : { $pieces }
    }
desk-claim-note = Votre note, pour le journal et les deux joueurs
desk-established = J’ai établi que { $fact }
desk-play-goes-on = La partie continue.
desk-close-round = Clôturer la ronde { $round }
desk-close = Clôturer la ronde
desk-start-of = Début de la ronde { $round }
desk-cut-count =
    { $count ->
        [one] { $count } joueur est éliminé
       *[other] { $count } joueurs sont éliminés
    }
desk-nobody-cut = Personne n’est éliminé
desk-cut-at = <b>{ $who }</b> : le seuil est de { $points }.
desk-cut-without-cut-off = <b>{ $who }</b>.
desk-go-on =
    { $count ->
        [one] { $count } continue.
       *[other] { $count } continuent.
    }
desk-not-checked-in =
    { $count ->
        [one] { $count } autre n’a pas pointé.
       *[other] { $count } autres n’ont pas pointé.
    }
desk-cut-stay = Les éliminés restent au classement.
desk-withdrawn = Retraits : { $names }.
desk-nobody-withdrawn = Personne ne s’est retiré.
desk-short-by = Manque
desk-players = Joueurs
desk-arbiter = Arbitre
desk-share = Partager et imprimer
desk-set-up = Réglages
desk-log = Journal
desk-lead = Bureau · { $role } · { $stage }
desk-public-page = Page publique
desk-unsaved = Vos modifications dans Réglages ne sont pas enregistrées.
desk-start-past = L’heure de début est passée, et le retard se compte à partir d’elle.
desk-publish-question = Publier quand même ?
desk-publish = Publier
desk-draft = Brouillon
desk-draft-of = Brouillon de la ronde { $round }
desk-swap-second = Touchez maintenant le joueur à échanger avec { $name }.
desk-swap-hint = Touchez deux joueurs pour les échanger.
desk-publish-round = Publier la ronde { $round }
desk-explain-colours = Expliquer aussi les couleurs
desk-pair-afresh = Réapparier, sans les échanges
desk-done = Terminé
desk-powers-assistant = Pointe les joueurs et saisit les résultats, sans pouvoir changer les appariements.
desk-powers-arbiter = Peut aussi apparier, corriger et trancher, mais pas changer les réglages.
desk-powers-organiser = Le vôtre, pour un autre appareil. Gardez-en une copie. S’il est perdu, « chesshall event link » sur cet ordinateur en crée un nouveau.
desk-link-of-assistant = Le lien de l’assistant
desk-link-of-arbiter = Le lien de l’arbitre
desk-link-of-organiser = Le lien de l’organisateur
desk-replace-text = Tous ceux qui ont le lien actuel perdent l’accès jusqu’à ce que vous leur donniez le nouveau.
desk-replace-question = Remplacer ce lien ?
desk-replace = Remplacer
desk-for-players = Pour les joueurs
desk-for-players-text = Il mène aux inscriptions, aux appariements et au classement.
desk-event-link = Le lien du tournoi
desk-phones =
    { $count ->
        [one] <b>{ $count } téléphone</b> connecté à une page de joueur
       *[other] <b>{ $count } téléphones</b> connectés à une page de joueur
    }
desk-no-backup = aucune pour l’instant
desk-last-backup = Dernière sauvegarde : <b>{ $time }</b>. Il y en a une après chaque ronde.
desk-backups-elsewhere = Les sauvegardes relèvent de la personne qui gère la base de données de cette salle.
desk-for-helpers = Pour votre équipe
desk-for-helpers-text = Quiconque a un lien en a le rôle.
desk-wall-and-paper = Au mur et sur papier
desk-projector = Vue projecteur
desk-role-link = Lien pour le rôle
desk-replace-link = Remplacer ce lien
desk-tiebreak = Départage
desk-status = Statut
desk-with-bye = { $name } (exempt)
desk-empty-board = vide
desk-impact = Ce qui change
desk-impact-nobody = Ni les points ni le statut de personne.
desk-impact-others =
    { $count ->
        [one] Les départages d’un autre joueur.
       *[other] Les départages de { $count } autres joueurs.
    }
desk-impact-board = Échiquier { $board } :
desk-impact-no-boards = Aucun échiquier ne change.
# What is waiting to be sent, inside a sentence.
desk-parcel-mark = la marque pour { $name }
desk-who-is-missing = Qui manque ?
desk-disqualify-late = En exclure { $count } et réapparier
desk-disqualify-none = Exclure et réapparier
desk-roll-call = Touchez tous ceux qui ne sont pas à leur échiquier, et l’exempt s’il n’est pas dans la salle. Toute l’équipe voit les mêmes marques.
desk-name-or-board = Nom ou échiquier
desk-find-name-or-board = Chercher un nom ou un échiquier
desk-will-happen = <b>Ce qui va se passer.</b> { $outcome } Aucun autre échiquier ne change.
desk-have-until = { $count ->
    [one] { $count } joueur a
   *[other] { $count } joueurs ont
} jusqu’à { $time } pour arriver.
desk-undo-question = Défaire cette modification ?
desk-search-log = Chercher dans le journal
desk-undo-hint = On peut défaire une modification tant qu’aucune autre n’en dépend. Pour remonter plus loin, défaites d’abord les plus récentes.
desk-undone = annulé
desk-log-empty = Rien pour l’instant.
desk-log-earlier = Voir les précédentes
desk-mail-unreachable = Le serveur de messagerie est injoignable.
desk-mail-login = Le serveur de messagerie refuse l’identifiant ou le mot de passe de la salle. La personne qui gère la salle doit les corriger.
desk-mail-limit = Le compte de messagerie a atteint sa limite d’envoi pour le moment.
desk-mail-refusing = Le serveur de messagerie refuse les e-mails les uns après les autres.
desk-mail = E-mails
desk-mail-not-allowed = Ce tournoi n’est pas encore autorisé à envoyer des e-mails.
desk-mail-kept =
    { $count ->
        [one] { $count } e-mail est conservé en attendant.
       *[other] { $count } e-mails sont conservés en attendant.
    }
# A command follows.
desk-mail-how-to-allow = Un admin de la salle peut l’autoriser sur cette page, une fois connecté. La personne qui gère la salle aussi, avec
desk-mail-retried = Les e-mails sont conservés. Prochain essai : { $time }.
desk-mail-about = Les joueurs qui ont donné une adresse reçoivent leurs appariements.
desk-mail-on-the-way =
    { $count ->
        [one] { $count } e-mail est en route.
       *[other] { $count } e-mails sont en route.
    }
desk-mail-none-waiting = Aucun e-mail en attente.
desk-mail-undelivered = Non distribués
desk-mail-correct-address = { $name } : corrigez l’adresse dans Joueurs.
desk-mail-tried-later = { $name } : nouvel essai plus tard.
desk-mail-unconfirmed = Adresse non confirmée, donc aucun appariement envoyé :
desk-mail-room-only = Les liens des e-mails ne s’ouvrent que sur le wifi de ce lieu.
desk-mail-no-links = Seul cet ordinateur peut joindre la salle : les e-mails n’ont donc pas de liens, et aucune adresse ne peut être confirmée.
desk-mail-retry = Réessayer maintenant
desk-mail-stop = Arrêter les e-mails de ce tournoi
desk-mail-allow = Autoriser les e-mails
desk-mail-unsent =
    { $count ->
        [one] { $count } e-mail n’a pas été envoyé.
       *[other] { $count } e-mails n’ont pas été envoyés.
    }
desk-mail-why = Voir pourquoi
desk-finish-here = Terminer le tournoi ici
desk-no-pairing = Aucun appariement possible
desk-see-players = Voir les joueurs
desk-finish-text = Le classement après la ronde { $round } devient définitif. Le journal permet de revenir en arrière.
desk-finish-question = Terminer le tournoi ?
desk-finish = Terminer
desk-next-step = Prochaine étape
desk-backups-failing = <b>Les sauvegardes échouent :</b> { $fault }. La salle continue d’essayer.
desk-default-reason = Décision de l’arbitre.
desk-pause-game = Mettre la partie en pause
desk-pause-all = Tout mettre en pause
desk-resume-game = Reprendre la partie
desk-resume-all = Reprendre toutes les parties
desk-take-time = Retirer du temps
desk-add-time = Ajouter du temps
desk-order-reason = Motif de la pause ou du temps, visible des joueurs
desk-minutes = Minutes
desk-for = Pour
desk-both = Les deux
desk-set-clock-yourself = Sur un vrai échiquier, c’est consigné au journal, et vous réglez la pendule.
desk-player-line = N° { $no } · { $points }
desk-spare = Dispenser des seuils jusqu’à la ronde
desk-spare-hint = Les rondes manquées ne rapportent rien, et les seuils suivants s’appliquent normalement.
desk-admit = Admettre
desk-admit-beyond = Admettre en surnombre
desk-own-page = Sa page personnelle
desk-player-link = Le lien du joueur
desk-lesser-link = Ce lien n’ouvre pas ses parties. Il lui faut pour cela celui que donne un arbitre.
desk-attendance = Byes, retrait et retour
desk-details = Nom, Elo et e-mail
desk-disqualify = Exclure
desk-disqualify-text = Ce joueur perd sa partie en cours, et est classé dernier.
desk-reason = Motif
desk-replace-player-link = Remplacer un lien tombé en d’autres mains
desk-group-all = Tous
desk-group-present = Présents
desk-group-missing = Absents
desk-group-playing = En lice
desk-group-waiting = Liste d’attente
desk-group-out = Sortis
desk-parcel-check-in = le pointage pour { $name }
desk-parcel-check-ins = le pointage de { $count } joueurs
desk-check-out-text = Ce joueur ne sera plus apparié avant d’avoir pointé de nouveau.
desk-check-out-question = Dépointer { $name } ?
desk-check-out = Dépointer
desk-check-in-all-question =
    { $count ->
        [one] Pointer le joueur absent ?
       *[other] Pointer les { $count } absents ?
    }
desk-check-them-in = Les pointer
desk-add-walk-in = Inscrire sur place
desk-import-sheet = Importer une liste
desk-seats-left =
    { $count ->
        [one] { $count } place restante
       *[other] { $count } places restantes
    }
desk-here = ✓ Présent
desk-check-in = Pointer
desk-no-match = Personne ne correspond.
desk-nobody-registered = Personne n’est encore inscrit.
desk-check-in-all = Pointer tout le monde
desk-white-won = Gain des Blancs
desk-black-won = Gain des Noirs
desk-black-absent = Noirs absents
desk-both-absent = Deux absents
desk-white-absent = Blancs absents
desk-both-lose = Double défaite
desk-no-result = Pas encore
desk-result-title = Ronde { $round }, échiquier { $board }
desk-save-result = Enregistrer le résultat
desk-paired-already = La ronde { $round } est déjà appariée
desk-redo-keep = Garder
desk-redo-keep-note = Aucun échiquier ne change
desk-redo-unstarted = Réapparier
desk-redo-unstarted-note = Les parties à venir
desk-redo-all = Tout réapparier
desk-redo-all-note = Personne n’a commencé
desk-redo-hint = Une partie qui a un résultat, ou qui a commencé en ligne, n’est jamais modifiée.
desk-result-reason = Motif, pour le journal et les deux joueurs
desk-earlier-rounds = Rondes précédentes
desk-round-start = Début : { $time }
desk-only-unfinished = En cours ({ $count })
desk-only-disputed = Contestés ({ $count })
desk-hide-done = Masquer les terminés
desk-boards = Échiquiers
desk-column-name = Nom complet
desk-column-first-name = Prénom
desk-column-middle-name = Deuxième prénom
desk-column-last-name = Nom de famille
desk-column-title = Titre
desk-column-federation = Fédération
desk-column-fide-id = Identifiant FIDE
desk-column-email = Adresse e-mail
desk-column-unused = Non utilisée
desk-columns = Contenu des colonnes
desk-column = Colonne { $number }
desk-column-holds = { $column } contient
desk-ratings-perhaps = Des Elo, peut-être ?
desk-guess = Supposition : à vérifier
desk-sheet-title = Importer une liste d’inscrits
desk-add-players =
    { $count ->
        [one] Ajouter { $count } joueur
       *[other] Ajouter { $count } joueurs
    }
desk-paste = Collez-la ici
desk-paste-hint = Un joueur par ligne, copié depuis un tableur. Seuls les noms sont nécessaires.
desk-choose-file = Ou choisissez un fichier CSV ou xlsx
desk-file-and-sheet = { $file }, feuille { $sheet }
desk-choose-names = Choisissez la colonne des noms.
desk-left-out =
    { $count ->
        [one] { $count } ligne est ignorée
       *[other] { $count } lignes sont ignorées
    }
desk-line-fault = Ligne { $line } : { $fault }
desk-to-add =
    { $count ->
        [one] { $count } joueur à ajouter.
       *[other] { $count } joueurs à ajouter.
    }
desk-namesakes = Certains ont le même nom : décochez une ligne s’il s’agit de la même personne.
desk-would-wait =
    { $count ->
        [one] { $count } d’entre eux irait en liste d’attente.
       *[other] { $count } d’entre eux iraient en liste d’attente.
    }
desk-would-be-left =
    { $count ->
        [one] Il resterait { $count } place.
       *[other] Il resterait { $count } places.
    }
desk-add-line = Ajouter { $name }, ligne { $line }
desk-add = Ajouter
desk-listed-already = déjà sur la liste
desk-same-name = même nom qu’à la ligne { $line }
desk-bad-mail = adresse e-mail inutilisable, ignorée
desk-doubtful-name = plus qu’un nom ? Ce sera public
desk-entered = Saisi : échiquier { $board }, { $white } { $result } { $black }
desk-slip = Échiquier et résultat
desk-slip-example = Par exemple 12 1
desk-slip-differs = { $result } est enregistré : Entrée le conteste
desk-slip-no-game = Il n’y a pas de partie à l’échiquier { $board }.
desk-slip-start = Commencez par le numéro de l’échiquier.
desk-slip-keys = L’échiquier, une espace, puis <key>1</key> gain des Blancs, <key>0</key> gain des Noirs ou <key>5</key> nulle, et Entrée. Gain par forfait : <key>+</key> Blancs, <key>-</key> Noirs, <key>--</key> personne.
desk-move-start = Changer l’horaire
desk-move-it = Changer
desk-new-start = Nouvel horaire
desk-new-start-hint = Les pages des joueurs l’affichent aussitôt, et le retard se compte à partir de là.
desk-walk-in = Inscrire un joueur sur place
desk-walk-in-full = Toutes les places sont prises : ce joueur ira en liste d’attente.
desk-walk-in-below = Ce joueur est sous un seuil, et attend que l’organisateur l’admette : touchez son nom dans la liste.
desk-walk-in-namesake = Quelqu’un de ce nom est déjà sur la liste.
desk-parcel-result = échiquier { $board }, { $names }, { $result }
desk-step-left-out = { $text } { $count ->
    [one] { $count } joueur qui n’a pas pointé serait laissé de côté.
   *[other] { $count } joueurs qui n’ont pas pointé seraient laissés de côté.
}
desk-step-add-text = Collez la liste des inscrits, ajoutez les joueurs un par un, ou laissez-les s’inscrire avec le code QR.
desk-step-check-set-up = Vérifiez les réglages ci-dessous, puis ajoutez les joueurs
desk-step-add = Ajoutez les joueurs
desk-paste-sheet = Coller une liste
desk-add-player = Ajouter un joueur
desk-show-code = Afficher le code QR
desk-step-check-in = Pointez les joueurs
desk-step-check-in-text = { $here ->
    [one] { $here } présent
   *[other] { $here } présents
} et { $missing ->
    [one] { $missing } absent
   *[other] { $missing } absents
}.
desk-to-list = Aller à la liste
desk-step-unpublished = La ronde { $round } n’est pas encore publiée
desk-step-unpublished-text = Ses appariements apparaîtront ici tout seuls.
desk-step-all-played = Toutes les rondes ont été jouées
desk-step-all-played-text = Terminez le tournoi pour rendre le classement définitif.
desk-finish-tournament = Terminer le tournoi
desk-step-stale = Le brouillon n’est plus à jour
desk-step-stale-text = Les joueurs ou les points ont changé depuis.
desk-pair-again = Réapparier la ronde { $round }
desk-step-draft = Vérifiez la ronde { $round }, puis publiez-la
desk-step-draft-text = Les joueurs ne voient pas le brouillon.
desk-to-draft = Aller au brouillon
desk-step-pair-text = { $count ->
    [one] { $count } joueur serait apparié
   *[other] { $count } joueurs seraient appariés
}. Vous verrez un brouillon avant tout le monde.
desk-pair = Apparier la ronde { $round }
desk-finish-early = Terminer plus tôt
desk-step-calls-text = Échiquier : { $boards }.
desk-step-calls =
    { $count ->
        [one] { $count } appel à l’arbitre
       *[other] { $count } appels à l’arbitre
    }
desk-see-calls = Voir les appels
desk-step-late-text = Une seule action les exclut et ne réapparie que leurs adversaires.
desk-step-late =
    { $count ->
        [one] { $count } joueur est trop en retard
       *[other] { $count } joueurs sont trop en retard
    }
desk-step-disputed-text = Les résultats annoncés diffèrent (échiquier : { $boards }).
desk-step-disputed =
    { $count ->
        [one] Tranchez { $count } résultat contesté
       *[other] Tranchez { $count } résultats contestés
    }
desk-to-results = Aller aux résultats
desk-step-paused =
    { $count ->
        [one] { $count } partie est en pause
       *[other] { $count } parties sont en pause
    }
desk-step-paused-text = Les pendules sont arrêtées.
desk-step-close-text = Vous verrez qui serait éliminé avant de confirmer.
desk-step-arbiter-closes = L’arbitre clôture la ronde.
desk-step-all-in = Tous les résultats sont saisis
desk-step-starts-text = Les joueurs voient leur échiquier sur leur page.
desk-step-starts-text-late = Les joueurs voient leur échiquier sur leur page. Heure limite d’arrivée : { $time }.
desk-step-starts = Début de la ronde { $round } : { $time }
desk-print-pairings = Imprimer les appariements
desk-step-missing-online =
    { $count ->
        [one] { $count } joueur n’est pas encore arrivé. À { $time }, la salle l’exclura automatiquement.
       *[other] { $count } joueurs ne sont pas encore arrivés. À { $time }, la salle les exclura automatiquement.
    }
desk-step-missing-text = Marquez les chaises vides. Tout joueur absent à { $time } est exclu, et son adversaire est réapparié.
desk-step-missing = Voir qui manque
desk-step-results =
    { $count ->
        [one] { $count } résultat attendu sur { $games }
       *[other] { $count } résultats attendus sur { $games }
    }
desk-step-still-playing =
    { $count ->
        [one] Encore en cours : échiquier { $boards }.
       *[other] Encore en cours : échiquiers { $boards }.
    }
desk-step-still-playing-more = Encore en cours : échiquiers { $boards }, entre autres.
desk-see-games = Voir les parties
desk-enter-results = Saisir les résultats
desk-step-finished = Le tournoi est terminé
desk-step-finished-text = Imprimez le classement, ou exportez en TRF, CSV ou PGN.
desk-final-standings = Classement final
desk-chat-from-hall = Salle
desk-anyway = Continuer quand même
desk-by-hand = Apparier à la main
desk-seat-title = Ronde { $round }, à la main
desk-seat-text = Choisissez qui rencontre qui. Leurs anciens adversaires se rencontrent alors, et toute règle enfreinte vous est d’abord signalée.
desk-seat = Les apparier
desk-seat-home = Blancs au 1er échiquier
desk-seat-away = Noirs au 1er échiquier
desk-seat-bye = Personne : exempt
desk-pair-anyway = Apparier avec répétitions
desk-publishes-all = La publier publie toutes les rondes.
desk-begin = Lancer la ronde { $round }
desk-to-grid = Aller à la grille
desk-step-owed =
    { $count ->
        [one] { $count } partie à jouer
       *[other] { $count } parties à jouer
    }
desk-step-owed-text = Saisissez chaque résultat une fois la partie jouée, dans n’importe quel ordre. La grille montre qui doit encore jouer.
desk-step-owed-online = Lancer une ronde lance ses parties. Depuis la grille, on peut lancer une seule partie, ou la reporter.
desk-finish-owed =
    { $count ->
        [one] { $count } partie n’a pas été jouée, et ne comptera pour personne.
       *[other] { $count } parties n’ont pas été jouées, et ne compteront pour personne.
    }
desk-step-tonight = Qui est là ce soir ?
desk-step-tonight-text = { $count ->
    [one] { $count } joueur a
   *[other] { $count } joueurs ont
} pointé. Ceux qui arrivent après l’appariement sont intégrés.
desk-finish-season = Terminer la saison
desk-close-night = Le classement est recalculé, et chacun pointera de nouveau la prochaine fois.
desk-close-plain = Ses résultats sont alors acquis, et seul un arbitre peut les corriger.
desk-kept = Repêchage sous le seuil, pour pouvoir apparier toutes les rondes : { $names }.
desk-door = Écran d’accueil
desk-door-title = Touchez votre nom
desk-door-lead = { $event } · { $count ->
    [one] { $count } présent
   *[other] { $count } présents
}
desk-door-board = Échiquier { $board }, { $side ->
    [white] Blancs
   *[black] Noirs
}
desk-line-up-board = Échiquier { $board }, { $side ->
    [white] Blancs
   *[black] Noirs
}
desk-line-up = Composition
desk-line-up-of = Composition : { $team }
desk-line-up-title = { $team } à la ronde { $round }
desk-line-up-out = Absent
desk-line-up-hint = « Absent » fait monter les autres et entrer le premier remplaçant, dans l’ordre des échiquiers.
desk-step-teams = Formez au moins deux équipes
desk-step-pair-teams = { $count ->
    [one] { $count } équipe sera appariée
   *[other] { $count } équipes seront appariées
}. Vous verrez les matchs avant tout le monde.
desk-teams-hint = Les joueurs rejoignent l’équipe qui porte le nom de leur club ou de leur école, dans l’ordre de saisie. C’est l’ordre des échiquiers, remplaçants en dernier.
desk-without-team = Sans équipe : { $names }.
desk-new-team = Nouvelle équipe
desk-disband = Supprimer l’équipe
desk-add-to-team = Ajouter un joueur…
desk-order-by-rating = Trier par Elo
desk-team-withdrawn = L’équipe s’est retirée
desk-move-up = Monter { $name }
desk-move-down = Descendre { $name }
desk-take-off = Retirer { $name }
desk-strike = Rayer de la liste
desk-strike-question = Rayer { $name } de la liste ?
desk-strike-text = C’est pour un nom saisi par erreur. Son adversaire prévu devient exempt. Le journal permet de revenir en arrière.
desk-misfit = hors des limites de la section
desk-bracket-keep = Garder le tableau
desk-bracket-keep-note = Le résultat est corrigé, et le joueur qualifié continue
desk-bracket-draw = Réattribuer cette place
desk-bracket-draw-note = Le vrai vainqueur la prend. Les parties jouées restent enregistrées
desk-waits = Le tournoi est automatique, mais a besoin de vous. { $why }
desk-runs-itself = Le tournoi est automatique : les rondes sont clôturées, appariées et lancées sans vous.
desk-step-close-plain = Une confirmation vous sera demandée avant tout changement.
desk-door-leave-question = { $name } n’est finalement pas là ?
desk-door-leave-text = Une partie qui n’a pas commencé est retirée, et l’adversaire jouera contre le prochain arrivé.
desk-door-unlocked = Cet appareil ouvre aussi le bureau de l’organisateur. Pour une tablette laissée à des enfants, utilisez le lien de l’assistant.
desk-shares-name = même nom : ajoutez une initiale
desk-swap-teams-hint = Touchez deux équipes pour les échanger.
desk-slip-disputed = L’échiquier { $board } est contesté. Votre résultat ne comptera que lorsqu’un arbitre aura tranché.
