### The analysis board, reviews and PGN files.

study-board-of = Échiquier d’analyse : { $game }
study-set-up = Position
study-open-pgn = Ouvrir un PGN
study-engine = Moteur
study-depth = Profondeur { $depth }
study-deeper = Approfondir
study-thinking = Réflexion…
study-reviewing = Bilan de la partie en cours…
study-engine-off = Le moteur est éteint.
study-try-again = Réessayer
study-best-lines = Meilleures variantes
study-evaluation = Évaluation : { $words }
study-no-evaluation = Évaluation : pas encore
study-title = Analyse : { $title }
study-back-to-game = Retour à la partie
study-graph-point = { $place } : { $words }
study-start = Le début
study-graph = Courbe d’évaluation
study-no-mark = Aucun
study-delete-moves =
    { $count ->
        [one] Supprimer { $move } et le coup suivant ?
       *[other] Supprimer { $move } et les { $count } coups suivants ?
    }
study-delete = Supprimer
study-promote = Promouvoir cette variante
study-comment-on = Commenter ce coup
study-delete-from = Supprimer à partir d’ici
study-undo-deletion = Annuler la suppression
study-mark = Symbole
study-comment = Commentaire
study-done = Terminé
study-move-is-inaccuracy = <b>{ $move }</b> est une imprécision.
study-move-is-mistake = <b>{ $move }</b> est une erreur.
study-move-is-blunder = <b>{ $move }</b> est une gaffe.
study-move-is-best = <b>{ $move }</b> est le choix du moteur.
study-move-is-good = <b>{ $move }</b> ne concède rien, ou presque.
study-column-inaccuracy = Imprécisions
study-column-mistake = Erreurs
study-column-blunder = Gaffes
study-next-inaccuracy = { $count } : aller à la prochaine imprécision { $side ->
    [white] des Blancs
    [red] des Rouges
    [blue] des Bleus
    [sente] de Sente
    [gote] de Gote
   *[black] des Noirs
}
study-next-mistake = { $count } : aller à la prochaine erreur { $side ->
    [white] des Blancs
    [red] des Rouges
    [blue] des Bleus
    [sente] de Sente
    [gote] de Gote
   *[black] des Noirs
}
study-next-blunder = { $count } : aller à la prochaine gaffe { $side ->
    [white] des Blancs
    [red] des Rouges
    [blue] des Bleus
    [sente] de Sente
    [gote] de Gote
   *[black] des Noirs
}
study-review = Bilan
study-was-better = { $move } était meilleur
study-show-better = Le montrer
study-not-judged = <b>{ $move }</b> n’est pas encore évalué.
study-tap-count = Touchez un nombre ou la courbe pour aller à un coup.
study-review-waits = { $count ->
    [one] { $count } coup attend
   *[other] { $count } coups attendent
}, car une partie classée ou de tournoi de cette salle est proche de cette position. Le bilan reprendra tout seul.
study-progress = { $judged } sur { $count }
study-stop = Arrêter
study-not-here = Cette analyse n’est pas sur cet appareil. Chacune n’est conservée que là où elle a été faite.
study-delete-text = Les coups, les commentaires et le bilan ajoutés à « { $title } » disparaîtront.
study-delete-question = Supprimer cette analyse ?
study-mine = Mes analyses
study-mine-lead = Cet appareil les garde jusqu’à ce que vous les supprimiez. Parmi les bilans auxquels vous n’avez rien ajouté, il garde les { $count } derniers.
study-board = Échiquier d’analyse
study-only-review = bilan seul
study-delete-named = Supprimer { $title }
study-none = Pas encore d’analyse
study-none-text = Les coups et les commentaires que vous ajoutez à un échiquier apparaissent ici.
study-no-room = Il n’y a pas de place pour garder cette analyse. Téléchargez-la, ou <link>supprimez-en d’anciennes</link>.
study-moves = Coups
study-empty = Jouez les pièces des deux camps. Revenez en arrière et jouez un autre coup pour créer une variante.
study-review-on = Suite du bilan
study-start-review = Bilan
study-more = Exporter et plus
study-start-again-text = Les coups, les commentaires et le bilan ajoutés ici disparaîtront.
study-start-again-question = Recommencer ?
study-start-again = Recommencer
study-menu = Cette analyse
study-download-pgn = Télécharger le PGN
study-copy-pgn = Copier le PGN
study-copy-fen = Copier le FEN
study-play-bot = Affronter le robot à partir d’ici
study-set-up-position = Créer une position
study-open-a-pgn = Ouvrir un PGN
study-open-my-game = Ouvrir une de mes parties
study-kept-here = Votre analyse n’est conservée que sur cet appareil. Pour l’emporter ailleurs, ajoutez-la à une étude ou téléchargez-la.
# A review writes these three into a move's comment.
study-comment-inaccuracy = Imprécision.
study-comment-mistake = Erreur.
study-comment-blunder = Gaffe.
study-no-game = Il n’y a pas de partie dans ce texte.
study-file-unkept = Ce navigateur ne garde pas le fichier : recharger la page le fermera.
study-file-gone = Ce fichier n’est pas sur cet appareil. Rouvrez-le ; vos analyses sont conservées.
study-open-another = En ouvrir un autre
study-all-games = Toutes les parties
study-pgn-lead = Collez des parties, ou choisissez ou déposez un fichier PGN, ou KIF pour le shogi. La salle n’en garde pas de copie.
study-pick-file = Choisir un fichier
study-open = Ouvrir
study-unread =
    { $count ->
        [one] { $count } partie n’a pas pu être lue
       *[other] { $count } parties n’ont pas pu être lues
    }
study-more-games = Plus de parties
study-castles-short =
    { $side ->
        [white] Blancs O-O
       *[black] Noirs O-O
    }
study-castles-long =
    { $side ->
        [white] Blancs O-O-O
       *[black] Noirs O-O-O
    }
study-pieces-of = Pièces { $side ->
    [white] des Blancs
    [red] des Rouges
    [blue] des Bleus
    [sente] de Sente
    [gote] de Gote
   *[black] des Noirs
}
study-move = Déplacer
study-erase = Effacer
study-add-to-hand = Ajouter à la main
study-place-hint = Choisissez une pièce, et touchez les cases où la poser.
study-hand-hint = Touchez une pièce en main pour la retirer.
study-clear = Vider
study-usual-start = Position initiale
study-flip = Retourner
study-to-move = Trait
study-castling = Roque
study-army-of =
    { $side ->
        [white] Armée des Blancs
       *[black] Armée des Noirs
    }
study-analyse = Analyser
study-position = Une position : { $game }
study-has-won =
    { $side ->
        [white] Les Blancs ont gagné
        [red] Les Rouges ont gagné
        [blue] Les Bleus ont gagné
        [sente] Sente a gagné
        [gote] Gote a gagné
       *[black] Les Noirs ont gagné
    }
study-wins-in =
    { $side ->
        [white] Les Blancs gagnent en { $moves }
        [red] Les Rouges gagnent en { $moves }
        [blue] Les Bleus gagnent en { $moves }
        [sente] Sente gagne en { $moves }
        [gote] Gote gagne en { $moves }
       *[black] Les Noirs gagnent en { $moves }
    }
study-level = À peu près égal
study-little-better =
    { $side ->
        [white] Léger avantage aux Blancs
        [red] Léger avantage aux Rouges
        [blue] Léger avantage aux Bleus
        [sente] Léger avantage à Sente
        [gote] Léger avantage à Gote
       *[black] Léger avantage aux Noirs
    }
study-better =
    { $side ->
        [white] Avantage aux Blancs
        [red] Avantage aux Rouges
        [blue] Avantage aux Bleus
        [sente] Avantage à Sente
        [gote] Avantage à Gote
       *[black] Avantage aux Noirs
    }
study-winning =
    { $side ->
        [white] Avantage décisif aux Blancs
        [red] Avantage décisif aux Rouges
        [blue] Avantage décisif aux Bleus
        [sente] Avantage décisif à Sente
        [gote] Avantage décisif à Gote
       *[black] Avantage décisif aux Noirs
    }
study-draw = Tracer des flèches
study-draw-hint = Glissez pour une flèche, touchez pour un cercle.
study-pen-green = Vert
study-pen-red = Rouge
study-pen-blue = Bleu
study-pen-yellow = Jaune
study-to-study = Ajouter à une étude
study-to-study-text = Une étude est conservée dans la salle. Vous pouvez la partager, et la présenter à une classe.
study-which = Étude
study-a-new-one = Une nouvelle
study-name = Nom
study-sign-in = Connectez-vous pour garder des études dans la salle.
study-accuracy = Précision
study-per-cent = { $number } %
study-allows = Ce coup permet { $move }, qui { $deed }.
study-misses = Ce coup laisse passer { $move }, qui { $deed }.
study-moments = Moments clés
study-find-better = Trouver un meilleur coup
study-better-task = Ici, on a joué { $move }. Trouvez un meilleur coup.
study-back-to-review = Retour
study-verdict = Ce coup
