### An invitation or a challenge, until it becomes a game.

meeting-has-army = { $name } a l’armée <b>{ $army }</b>.
meeting-has-own-army = { $name } a l’armée <b>{ $army }</b>, créée par un joueur.
meeting-accepted = A accepté
meeting-choosing = Choisit
meeting-look-over-rated = Examinez le plateau et ses règles. Après tout changement d’armée, vous devez tous les deux accepter de nouveau.
meeting-look-over = Examinez le plateau et ses règles. Pour équilibrer la partie, chacun peut changer la cadence ou retirer des pièces. Après tout changement, vous devez tous les deux accepter de nouveau.
meeting-change-clocks = Changer la cadence
meeting-waiting-for = On attend { $name }…
meeting-waiting-for-opponent = On attend votre adversaire…
meeting-accept = Accepter cette rencontre
meeting-propose = Proposer
meeting-rated-for-members = Une partie classée se joue entre membres.
meeting-lobby-for-members = Le salon de cette salle est réservé à ses membres.
meeting-play-as = Vous jouez sous le nom <b>{ $name }</b>.
meeting-join-and-pick = Rejoindre et choisir une armée
meeting-join = Rejoindre la partie
meeting-link-cut-short = Ce lien est tronqué : il lui manque ce qui suit le signe #. Demandez le lien entier à votre ami.

meeting-choose-armies = Choisissez vos armées
meeting-in-lobby = Votre défi est dans le salon
meeting-wants-game = { $name } cherche une partie
meeting-a-guest = Un invité
meeting-invite-friend = Invitez votre ami
meeting-invites-you = { $name } vous invite
meeting-a-friend = Un ami
meeting-call-off-question = Renoncer à cette partie ?
meeting-call-off = Y renoncer
meeting-expired = Cette invitation a expiré
meeting-called-off = Cette partie a été annulée
meeting-back-to-lobby = Retour au salon
meeting-invite-again = Créer une nouvelle invitation
meeting-taken = Cette place est prise
meeting-taken-in-lobby = Quelqu’un a été plus rapide.
meeting-used = Une invitation ne sert qu’une fois, et celle-ci a déjà servi.
meeting-watch = Regarder la partie
meeting-start-own = Lancer la vôtre
meeting-pieces-short = { $side } : { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
} en moins au départ
meeting-waiting-for-anyone = On attend un adversaire…
meeting-stays-listed = Il reste affiché tant que vous avez la salle ouverte. Promenez-vous : on vous appellera à l’échiquier.
meeting-share = Faites scanner le code à votre ami, ou envoyez-lui le lien. La première personne à rejoindre prend la place.
meeting-link = Lien d’invitation
meeting-waiting-for-friend = On attend votre ami…
meeting-armies-may-change = Les deux armées peuvent encore changer. La partie commence quand vous avez tous les deux accepté.
meeting-challenged = Vous avez défié { $name }
meeting-challenges-you = { $name } vous défie
meeting-is-for = Ce défi est pour { $name }
meeting-only-for = Il n’y a que { $name } qui puisse y répondre.
meeting-will-be-told = { $name } le verra sur n’importe quelle page de la salle. Promenez-vous en attendant : on vous appellera à l’échiquier.
meeting-decline = Refuser
meeting-decline-and-block = Refuser et bloquer
meeting-declined = Ce défi a été refusé
meeting-quick = Une partie express
meeting-quick-terms = Échecs, partie amicale, { $clock }
meeting-seeking = Recherche d’un adversaire…
meeting-bot-in = Si personne ne vient, le robot vous affronte dans { $seconds } s.
meeting-bot-now = Affronter le robot
meeting-wait-on = Attendre quelqu’un
meeting-stop-seeking = Arrêter la recherche
meeting-pick-clock = Choisissez une cadence.
