### The host's page.

hosting-locked = Cette page est celle de l’hôte
hosting-locked-text = Rouvrez chesshall sur l’ordinateur qui héberge la salle, ou connectez-vous comme admin.
hosting-title = Votre salle est en marche
hosting-lead = C’est la page de l’hôte. Rouvrir chesshall vous ramène toujours ici.
hosting-go-to-hall = Aller à la salle
hosting-silent = La salle ne répond pas. Si elle s’est arrêtée, rouvrez chesshall.
hosting-by-settings = Cette salle fonctionne en serveur. Son réseau, ses e-mails et ses sauvegardes suivent ses paramètres.

hosting-welcome = Bienvenue
hosting-welcome-text = Nommez votre club, et choisissez un mot de passe. Vous en serez l’admin, sur tout appareil.
hosting-club-name = Nom du club
hosting-own-password = Votre mot de passe
hosting-begin = Créer le club
hosting-is-admin = Votre session d’admin est ouverte.
hosting-club = Le nom du club et ses membres
hosting-saved = Enregistré.
hosting-members = Les membres, et qui peut faire quoi
hosting-forgot = Mot de passe oublié ?
hosting-sign-in = Se connecter avec ce mot de passe

hosting-room = Le réseau local
hosting-is-open = Ouvert
hosting-is-closed = Fermé
hosting-closed-text = Seul cet ordinateur peut joindre la salle. Ouvrez-la, et les téléphones sur le même wifi la rejoindront par un code QR.
hosting-open = Ouvrir au réseau local
hosting-move = Passer sur ce réseau
hosting-firewall-asks = Si l’ordinateur demande si chesshall peut utiliser le réseau, autorisez-le, y compris pour les réseaux publics.
hosting-close = Fermer au réseau local
hosting-close-question = Fermer la salle au réseau local ?
hosting-close-text = Tous les téléphones perdent leur connexion, et les pendules de leurs parties continuent de tourner. Seul cet ordinateur peut la rouvrir.
hosting-network = Réseau
hosting-network-wifi = Wifi ({ $name }, { $address })
hosting-network-other = { $name } ({ $address })
hosting-network-virtual = Sans doute pas celui du lieu : { $name } ({ $address })
hosting-network-away = Cet ordinateur a quitté le réseau { $network }. La salle se rouvrira toute seule à son retour, ou vous pouvez en choisir un autre.
hosting-no-network = Cet ordinateur n’est sur aucun réseau. Connectez-le au wifi du lieu, ou au partage de connexion d’un téléphone. Internet n’est pas nécessaire.
hosting-scan = Les téléphones scannent le code ou saisissent l’adresse. Ils doivent être sur le même réseau que cet ordinateur : { $network }.
hosting-waiting = En attente du premier téléphone…
hosting-arrived =
    { $count ->
        [one] { $count } appareil est entré
       *[other] { $count } appareils sont entrés
    }
hosting-trouble = Un téléphone n’arrive pas à entrer ?
hosting-help-wifi = <b>Le même wifi.</b> Vérifiez que le téléphone y est connecté, et non aux données mobiles, à un réseau invité ou à un VPN. S’il signale que le wifi n’a pas Internet, choisissez d’y rester.
hosting-help-windows = <b>Le pare-feu de Windows.</b> Dans le menu Démarrer, cherchez « Autoriser une application via le Pare-feu Windows ». Cliquez sur « Modifier les paramètres », et cochez les deux cases à côté de chesshall. Sur l’ordinateur d’une école, il faudra peut-être son technicien.
hosting-help-mac = <b>Le coupe-feu d’un Mac.</b> Dans Réglages Système, ouvrez Réseau, Coupe-feu, Options, et autorisez les connexions entrantes pour chesshall.
hosting-help-linux = <b>Un pare-feu sous Linux.</b> Ouvrez le port TCP dont le numéro termine l’adresse ci-dessus.
hosting-help-hotspot = <b>Le wifi d’une école isole souvent les appareils.</b> Activez le partage de connexion d’un téléphone, ou branchez n’importe quel routeur wifi. Connectez-y cet ordinateur et les téléphones, puis choisissez ce réseau ici.
hosting-help-network = <b>Un autre réseau.</b> Si cet ordinateur est sur plusieurs réseaux, essayez-les tous.

hosting-kept = Où tout est conservé
hosting-kept-text = Les parties, les tournois et les membres sont dans ce fichier. Un chesshall plus récent les y retrouvera.
hosting-show-folder = Afficher le dossier
hosting-stop = Arrêter la salle
hosting-stop-question = Arrêter la salle ?
hosting-stop-text = Tout est enregistré. Les parties et leurs pendules attendent la réouverture de chesshall.
hosting-stopped = La salle est arrêtée
hosting-stopped-text = Vous pouvez fermer cette page. Pour continuer, rouvrez chesshall.

hosting-backups = Sauvegardes
hosting-backups-text = La salle garde toute seule des copies sur cet ordinateur. Faites-en aussi une ailleurs, au cas où il serait perdu.
hosting-backed-up = La dernière : { $time }.
hosting-backup-fails = Les sauvegardes automatiques échouent : { $why }
hosting-to-file = Télécharger une sauvegarde
hosting-to-drive = Sauvegarder sur { $drive }
hosting-no-drive = Branchez une clé USB : elle apparaîtra ici.
hosting-written = Enregistré et vérifié : { $file }
hosting-restore-open = Restaurer…
hosting-restore-title = Restaurer une sauvegarde
hosting-choose-file = Choisir un fichier de sauvegarde
hosting-own-copies = Ou l’une des copies de la salle
hosting-occasion-interim = après une modification
hosting-occasion-round = après une ronde
hosting-occasion-upgrade = avant une mise à jour de chesshall
hosting-occasion-restore = avant une restauration
hosting-holds = Elle contient { $events ->
    [one] { $events } tournoi avec ses résultats
   *[other] { $events } tournois avec leurs résultats
}, { $games ->
    [one] { $games } partie jouée
   *[other] { $games } parties jouées
} sur écran et { $members ->
    [one] { $members } compte
   *[other] { $members } comptes
}.
hosting-last-change = Dernière modification : { $time }.
hosting-restore-text = Toute la salle revient à cette sauvegarde, et ce qui a été fait depuis est annulé. Une copie de son état actuel est gardée : vous pourrez donc revenir en arrière.
hosting-restore = Restaurer
hosting-restoring = Restauration…
hosting-restoring-text = La salle s’arrête un instant, puis redémarre toute seule.
hosting-restored = La sauvegarde est restaurée. Si un bureau ne s’ouvre pas, créez ci-dessous un nouveau lien pour son organisateur.
hosting-not-restored = La sauvegarde n’a pas été restaurée, et la salle est inchangée : { $why }

hosting-mail = E-mails aux joueurs
hosting-mail-from = E-mails aux joueurs, depuis { $address }
hosting-mail-text = Avec un compte de messagerie, la salle peut envoyer leurs appariements aux joueurs d’un tournoi. Elle fonctionne aussi sans. L’aide de votre fournisseur indique le serveur et le port, sous « SMTP ».
hosting-mail-address = Adresse du compte
hosting-mail-server = Serveur d’envoi
hosting-mail-port = Port
hosting-mail-user = Identifiant
hosting-mail-user-hint = C’est souvent l’adresse. Laissez vide si le serveur n’en demande pas.
hosting-mail-password = Mot de passe du compte
hosting-mail-password-kept = Laissez vide pour garder celui qui est enregistré.
hosting-mail-test = Enregistrer et tester
hosting-mail-sending = Essai en cours…
hosting-mail-sent = Un test est en route vers { $address }.
hosting-mail-remove = Ne plus envoyer d’e-mails

hosting-link = Un organisateur a perdu son lien
hosting-link-no-events = Cette salle n’a pas encore de tournoi.
hosting-link-replace = Nouveau lien
hosting-link-question = Un nouveau lien d’organisateur pour « { $name } » ?
hosting-link-warning = L’ancien cesse aussitôt de fonctionner.
hosting-link-open = Ouvrir le bureau ici
hosting-no-own-copies = La dernière copie de la salle est son état actuel. Les précédentes figureront ici dès qu’une ronde aura été clôturée.
hosting-restore-accounts = Les comptes, les mots de passe et les liens des organisateurs seront aussi ceux de la sauvegarde.
