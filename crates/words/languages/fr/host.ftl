### What the hall tells its host: refusals on the host's page, and the program's own window.

host-browser-only = Seul le navigateur que chesshall a ouvert sur son propre ordinateur peut faire cela. Rouvrez-y chesshall.
host-or-admin-only = Ceci est réservé à l'hôte de la salle, ou à un admin.
host-run-by-settings = Cette salle a été lancée avec `chesshall serve`, et suit ses paramètres.
host-name-of-member = { $name } est déjà membre. Donnez le mot de passe de ce compte, ou choisissez un autre nom.
host-not-stored = Cela vaut jusqu'à l'arrêt de la salle, mais n'a pas pu être enregistré : { $cause }
host-no-file-manager = Cet ordinateur n'a pas pu afficher le dossier.
host-room-closed = Seul cet ordinateur peut joindre la salle. Pour accueillir les autres, appuyez sur « Ouvrir au réseau local » sur la page de l'hôte.
host-network-gone = Cet ordinateur n'est plus sur ce réseau.
host-not-opened = La salle n'a pas pu être ouverte sur ce réseau : { $cause }
host-drive-gone = Ce disque est introuvable. Rebranchez-le.
host-no-room = Le fichier n'a pas pu être copié sur le disque de la salle : { $cause }
host-no-backup = Ce fichier n'est pas une sauvegarde utilisable par la salle : { $cause }
host-backup-gone = Cette sauvegarde n'est plus disponible. Choisissez-la de nouveau.

host-mail-server-unusable = Le nom du serveur de messagerie est de la forme smtp.example.org, sans rien avant ni après.
host-mail-address-unusable = « { $address } » n'est pas une adresse e-mail comme club@example.org.
host-mail-password-needed = Saisissez le mot de passe du compte.
host-mail-no-account = Aucun compte de messagerie n'a été configuré.
host-mail-unreachable = Le serveur de messagerie est injoignable. Vérifiez son nom, son port, et que cet ordinateur a accès à Internet. ({ $cause })
host-mail-login-refused = Le serveur de messagerie a refusé l'identifiant ou le mot de passe. Beaucoup de fournisseurs demandent ici un « mot de passe d'application », à créer dans les paramètres de sécurité du compte. ({ $cause })
host-mail-letter-refused = Le serveur de messagerie a refusé l'e-mail. Vérifiez que l'expéditeur est bien l'adresse du compte. ({ $cause })
host-mail-test-subject = Un test de chesshall
host-mail-test-text = Votre salle peut envoyer des e-mails. Les joueurs qui donnent une adresse peuvent maintenant recevoir leurs appariements.

host-window =
    La salle est ouverte dans votre navigateur. Si vous ne la voyez pas, allez sur
    { $link }

    Tout est conservé dans { $file }
    Laissez cette fenêtre ouverte pendant que vous jouez. La fermer arrête la salle.
host-no-browser = chesshall n'a pas pu ouvrir de navigateur. Ouvrez-en un, et allez sur { $link }

# Why the hall did not start. $cause is one of the `database` messages, or the words of the system.
host-start-no-port = La salle n'a pas démarré, car cet ordinateur lui refuse l'accès au réseau : { $cause }
host-start-engine = La salle n'a pas démarré, car le moteur d'analyse indiqué dans ses paramètres est inutilisable : { $cause }
host-start-newer = Cette salle a été ouverte en dernier avec un chesshall plus récent, et celui-ci, plus ancien, ne peut pas la lire. Rien n'a été modifié. Ouvrez le plus récent, ou téléchargez-le à nouveau. La salle se trouve dans { $file }
host-start-in-use = La salle est déjà lancée, mais ne répond pas. Fermez sa fenêtre, ou redémarrez l'ordinateur, puis rouvrez chesshall.
host-start-unusable = La salle n'a pas démarré, car elle ne peut pas utiliser { $file } : { $cause }
host-start-damaged = La salle n'a pas démarré, car elle ne peut pas utiliser { $file } : { $cause }. Pour utiliser une de vos sauvegardes, déplacez ce fichier, rouvrez chesshall, et restaurez la sauvegarde sur la page de l'hôte.
host-start-lost = La salle n'a pas démarré, car son fichier { $file } est introuvable. Pour repartir d'une salle vide, déplacez le dossier { $folder }, et rouvrez chesshall.
host-start-offer = La salle a sa propre sauvegarde (dernière modification : { $time }), avec { $events ->
    [one] { $events } tournoi
   *[other] { $events } tournois
}, { $games ->
    [one] { $games } partie
   *[other] { $games } parties
} et { $members ->
    [one] { $members } membre
   *[other] { $members } membres
}.
host-start-not-restored = La sauvegarde n'a pas été restaurée : { $cause }
host-start-restore = Repartir de cette sauvegarde
host-start-close = Fermer
host-start-keys = Appuyez sur Entrée pour fermer cette fenêtre.
host-start-keys-offer = Pour repartir de cette sauvegarde, tapez 1 puis Entrée. Pour fermer cette fenêtre, appuyez seulement sur Entrée.
host-not-a-backup = Ce fichier n'est pas la sauvegarde d'une salle, ou il est endommagé. Le nom d'une sauvegarde se termine par « .db ».
