### Decks and the deck builder.

decks-club-remove-text = Pour la retrouver, recréez-la ou ajoutez de nouveau son fichier.
decks-remove = Retirer
decks-club-cards = Les cartes du club
decks-remove-card = Retirer { $card }
decks-remove-card-question = Retirer « { $card } » de ce paquet ?
decks-remove-all-question = Retirer toutes les cartes du club de ce paquet ?
decks-remove-all = Tout retirer
decks-at-cost = { $count } à { $cost } mana
decks-no-cards = aucune carte
decks-curve = Courbe des coûts : { $counts }
decks-club-added = Les cartes du club figurent maintenant ci-dessous.
decks-file-empty = Ce fichier ne définit aucune carte.
decks-delete-question = Supprimer « { $deck } » ?
decks-delete = Supprimer
decks-builder = Éditeur de paquets
decks-builder-lead = Chaque modification est aussitôt enregistrée.
decks-play = Jouer avec
decks-download = Télécharger le fichier
decks-delete-this = Supprimer ce paquet
decks-plan = Plan
decks-add-club = Ajouter les cartes d’un club
decks-share = Partager ce paquet
decks-share-text = Le lien contient le paquet dans son état actuel, cartes de club comprises. Quiconque l’a peut lire la liste.
decks-link = Lien vers le paquet
decks-count-action =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
decks-count-instant =
    { $count ->
        [one] { $count } éphémère
       *[other] { $count } éphémères
    }
decks-count-permanent =
    { $count ->
        [one] { $count } permanent
       *[other] { $count } permanents
    }
decks-take-out-unknown = Enlever les cartes inconnues
decks-show = Afficher
decks-all = Toutes
decks-in-deck = Dans le paquet
decks-limits = Un paquet a { $size } cartes, et au plus { $copies } exemplaires de chacune.
decks-take-out = Enlever { $card }
decks-add = Ajouter { $card }
decks-title = Paquets
decks-ready = tout prêt
decks-new-name = Mon paquet
decks-build = Créer un paquet
decks-open-file = Ouvrir un fichier
decks-file-hint = Un fichier peut contenir un paquet, les cartes de votre club, ou les deux.
decks-copy-name = Mon paquet { $deck }
decks-copy = Copier et modifier
decks-deck = Paquet
decks-not-yours = Ce paquet n’est pas l’un des vôtres
decks-not-yours-text = Pour transmettre un paquet, utilisez son bouton Partager.
decks-surprise = Surprise
decks-surprise-hint = Un des paquets tout prêts, au hasard.
decks-keep = Ajouter à mes paquets
decks-unnamed = Paquet sans nom
decks-edit-card = Modifier { $card }
