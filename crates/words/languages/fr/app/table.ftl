### A game that is being played. $side is a side's name, such as White, Red or Sente.

table-both-seats = Son créateur occupe les deux places
table-one-screen = Sur un seul écran
table-friends = Entre amis
table-from-lobby = Depuis le salon
table-against-bot = Contre le robot
table-in-event = En tournoi
table-captured-by = Prises { $side ->
    [Sente] de Sente
    [Gote] de Gote
   *[other] des { $side }
}
table-chat = Tchat
table-arbiter = Arbitre
table-chat-for-two = Seuls les deux joueurs lisent ce tchat.
table-chat-private = Le tchat des joueurs est privé.
table-chat-muted = Vous avez masqué les messages de votre adversaire.
table-chat-message = Message
table-chat-placeholder = Dites quelque chose
table-chat-send = Envoyer
table-chat-mute = Masquer ses messages
table-press-clock = Appuyer
table-clock-of = Pendule { $side ->
    [Sente] de Sente
    [Gote] de Gote
   *[other] des { $side }
}
table-flag-fallen = Drapeau tombé

table-agree-draw = Acceptez-vous tous les deux la nulle ?
table-agree = Accepter
table-offer-draw = Proposer la nulle ?
table-offer = Proposer
table-resign-question = Abandonner cette partie ?
table-resign = Abandonner
table-abort-question = Interrompre cette partie ?
table-abort-text = Elle sera annulée, sans résultat.
# It stands beside "Cancel", and must differ from it.
table-abort = Interrompre
table-take-back = Reprendre
table-pass = Passer
table-pass-question = Passer ce tour ?
table-second-pass = Votre adversaire vient de passer. Si vous passez aussi, la partie se termine.
table-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
table-count = Le décompte en est à { $count }. Au-delà de { $limit }, la partie est nulle.
table-swap = Avant votre premier coup, vous pouvez permuter votre { $first } et votre { $second }.
table-swaps-with = permute avec
# The button that offers one.
table-draw = Nulle
table-more = Plus
table-share-and-more = Partager, exporter et plus
table-who-resigns = Qui abandonne ?
table-side-resigns =
    { $side ->
        [Sente] Sente abandonne
        [Gote] Gote abandonne
       *[other] Les { $side } abandonnent
    }

table-menu = Cette partie
table-claim-draw = Réclamer la nulle
table-call-arbiter = Appeler l’arbitre
table-let-watch = Inviter des spectateurs
table-other-device = Continuer sur un autre appareil
table-analyse = Analyser
table-download-pgn = Télécharger le PGN
table-copy-fen = Copier le FEN
table-download-army = Télécharger l’armée { $side ->
    [Sente] de Sente
    [Gote] de Gote
   *[other] des { $side }
}
table-auto-claim = Réclamer pour moi la chute du drapeau
table-turn-board = Tourner le plateau après chaque coup
table-who-claims = Qui réclame
table-ground = Pour quel motif
table-wrong-claim = Une réclamation infondée est rejetée avec son motif, et la partie continue.
table-claim-with-move = Avec mon prochain coup
table-claim-now = Réclamer maintenant
table-matter = Que se passe-t-il ?
table-matter-hint = Une fois appelé, l’arbitre peut écrire dans votre tchat.
table-call = Appeler
table-watch-link = Avec ce lien, chacun peut suivre la partie, sans pouvoir jouer ni lire le tchat.
table-seat-link = Ouvrez ce lien sur votre autre appareil. Gardez-le pour vous : quiconque l’a peut jouer à votre place.
table-ground-threefold = La même position pour la troisième fois
table-ground-succession = Les mêmes coups trois fois de suite
table-ground-fifty-moves = Cinquante coups sans prise ni coup de pion
table-ground-no-winning-material = L’adversaire n’a pas de matériel gagnant
table-ground-declaration = Assez de points dans le camp adverse

table-no-moves = Pas encore de coup.
table-moves = Coups
table-new-ratings = Nouveaux Elo
table-ratings-unchanged = Aucun Elo n’a changé.
table-member = Membre
table-you = vous
table-away = absent
table-thinking = réfléchit
table-to-move = au trait
# $prompt is a whole sentence.
table-scroll-down = { $prompt } Faites défiler pour répondre.

table-offers-draw = { $opponent ->
    [Blancs] Les Blancs proposent
    [Noirs] Les Noirs proposent
    [Rouges] Les Rouges proposent
    [Bleus] Les Bleus proposent
   *[other] { $opponent } propose
} la nulle.
table-offers-takeback = { $opponent ->
    [Blancs] Les Blancs demandent
    [Noirs] Les Noirs demandent
    [Rouges] Les Rouges demandent
    [Bleus] Les Bleus demandent
   *[other] { $opponent } demande
} à reprendre un coup.
table-offers-rematch = { $opponent ->
    [Blancs] Les Blancs proposent
    [Noirs] Les Noirs proposent
    [Rouges] Les Rouges proposent
    [Bleus] Les Bleus proposent
   *[other] { $opponent } propose
} une revanche.
table-offers-swap = { $opponent ->
    [Blancs] Les Blancs proposent
    [Noirs] Les Noirs proposent
    [Rouges] Les Rouges proposent
    [Bleus] Les Bleus proposent
   *[other] { $opponent } propose
} une revanche en échangeant les armées.
table-proposed-draw = Vous avez proposé la nulle.
table-proposed-takeback = Vous avez demandé à reprendre un coup.
table-proposed-rematch = Vous avez proposé une revanche.
table-proposed-swap = Vous avez proposé une revanche en échangeant les armées.
table-move-not-sent = <b>Pas encore envoyé.</b> Votre coup partira dès que la salle répondra.
table-action-not-sent = <b>Pas encore envoyé.</b> L’envoi se fera dès que la salle répondra.
table-last-known-times = Ce sont les derniers temps connus. Si seul votre wifi est coupé, la pendule tourne.
table-starts-at = Début de la partie : { $time }.
table-paused = La partie est en pause, et les pendules sont arrêtées.
table-arbiter-called = L’arbitre a été appelé.
table-make-claiming-move = Jouez le coup avec lequel vous réclamez la nulle.
table-accept = Accepter
table-decline = Refuser
table-withdraw = Retirer
table-time-up = { $opponent ->
    [Blancs] Les Blancs n’ont
    [Noirs] Les Noirs n’ont
    [Rouges] Les Rouges n’ont
    [Bleus] Les Bleus n’ont
   *[other] { $opponent } n’a
} plus de temps.
table-claim-flag = Réclamer la chute du drapeau
table-may-declare =
    { $side ->
        [Sente] Sente peut se déclarer vainqueur.
        [Gote] Gote peut se déclarer vainqueur.
       *[other] Les { $side } peuvent se déclarer vainqueurs.
    }
table-declare = Déclarer
# One of the grounds above, as a sentence.
table-may-claim = { $ground }.
table-seat-lost = Rien n’a été envoyé : cet appareil a perdu sa place.
table-move-on-its-way = Votre dernier coup est encore en route.
table-premove-dropped = Votre coup anticipé ne convient pas à la position, et n’a pas été joué.

table-result = Résultat
table-no-result = Pas de résultat
table-drawn = Partie nulle
table-side-won = Victoire { $side ->
    [Sente] de Sente
    [Gote] de Gote
   *[other] des { $side }
}
table-you-won = Vous avez gagné
table-you-lost = Vous avez perdu
table-go-to-rematch = Aller à la revanche
table-rematch = Revanche
table-swap-armies = Échanger les armées
table-back-to-event = Retour au tournoi
table-review = Bilan de la partie
table-new-game = Nouvelle partie
table-about = À propos de cette partie
table-back-to-game = Retour à la partie
table-watching =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
table-chat-off = Le tchat est désactivé.
table-hint = Indice
table-threats = Quelle est la menace ?
table-hint-move = Essayez { $move }.
table-threat-is = Le robot menace de jouer { $move }, qui { $deed }.
table-in-check = Vous êtes en échec.
table-no-threat = Le moteur ne voit aucune menace de gagner une pièce ou la partie.
table-ahead = Avantage matériel { $side ->
    [Sente] de Sente
    [Gote] de Gote
   *[other] des { $side }
}
table-zen = Mode zen
table-zen-hint = N’affiche que le plateau, les pendules et vos boutons pendant la partie.
table-leave-zen = Quitter le mode zen
table-other-boards = Vos autres parties
table-next-game = Partie suivante ({ $count })
table-no-game-waits = Aucune autre partie n’attend votre coup.
table-auto-next = Passer à la suivante après mon coup
table-board-waits = { $name } : à vous
table-draw-with-cards = Nulle
