### The hall's own refusals and faults: requests, limits, its database and its backups.

hall-nothing-here = Il n'y a rien à cette adresse.
hall-wrong-method = Cette adresse n'accepte pas ce type de requête.
hall-address-unreadable = Cette adresse est illisible : { $fault }
hall-request-too-large = C'est trop volumineux pour la salle.
hall-request-broken-off = La requête est arrivée incomplète, ou trop lentement.
hall-request-timed-out = La requête a pris trop de temps.
hall-request-unusable = La requête est inutilisable : { $fault }
hall-json-malformed = Ce n'est pas du JSON valide : { $fault }
hall-json-too-deep = Ce JSON a { $depth } niveaux d'imbrication à l'octet { $byte }, ce qui est trop.
hall-json-too-many-values = Ce JSON a plus de { $most } valeurs, ce qui est trop pour la salle.
hall-token-needed = Il faut un jeton, envoyé sous la forme `Authorization: Bearer TOKEN`.
hall-cross-site = Cette requête vient d'une page d'un autre site. Si la salle est derrière un proxy, son hôte doit régler --public-url.
hall-socket-only = Cette adresse est un WebSocket.
hall-socket-pings-only = Ce socket n'accepte que des pings.
hall-name-too-long = Un nom peut avoir au plus { $most } caractères.
hall-cursor-unknown = ce n'est pas le `next` d'une page
hall-busy = La salle est occupée à des tâches de ce type. Réessayez dans un instant.
hall-busy-with-uploads = La salle est occupée par d'autres grosses requêtes. Réessayez dans un instant.
hall-too-many-requests = Trop de requêtes viennent de votre réseau. Patientez un instant.
hall-too-many-pages = Trop de pages de cette salle sont ouvertes sur votre réseau.
hall-too-much-created = Trop de choses ont été créées depuis votre réseau. Patientez un instant.
hall-too-much-stored = Trop de données ont été enregistrées depuis votre réseau. Réessayez plus tard.
hall-internal-fault = Une erreur s'est produite dans la salle. Son journal en dit plus.
hall-lost-race = Quelqu'un d'autre a modifié ceci au même moment. Réessayez.
hall-closed = La salle ferme.
hall-closing = La salle ferme. Réessayez dans un instant.
hall-database-refused = La base de données de la salle a refusé, et rien n'a été modifié. Réessayez dans un instant.
hall-disk-full = Le disque de la salle est plein. Les pendules sont arrêtées, et le jeu reprendra dès qu'il y aura de la place.
hall-disk-unwritable = La salle ne peut pas écrire sur son disque. Les pendules sont arrêtées en attendant.
hall-database-unreachable = La salle ne peut pas joindre sa base de données. Les pendules sont arrêtées jusqu'à son retour.
hall-database-gone = Le fichier de la base de données a été déplacé ou supprimé. Les pendules sont arrêtées jusqu'à ce qu'il soit remis en place. Si c'est impossible, arrêtez la salle et restaurez sa dernière sauvegarde.
hall-database-damaged = Le fichier de la base de données est endommagé, et plus rien n'est enregistré. Arrêtez la salle et relancez-la : elle indiquera sa dernière sauvegarde en bon état.
hall-only-this-computer = Cette salle n'est ouverte qu'à cet ordinateur. Pour y accueillir les personnes présentes, arrêtez-la et relancez-la avec `chesshall serve --lan`. Vos parties sont conservées.
hall-no-network = Cet ordinateur n'est sur aucun réseau : personne d'autre ne peut joindre la salle. Connectez-le au wifi du lieu ou au partage de connexion d'un téléphone.
no-such-game = Cette partie n'existe pas dans cette salle.
no-such-invitation = Cette invitation n'existe pas dans cette salle.
no-such-event = Ce tournoi n'existe pas dans cette salle.
no-such-study = Cette étude n'existe pas dans cette salle.

# $purpose is one of the `room-for` messages.
hall-log-full = Il n'y a plus de place pour d'autres { $purpose } : elles occupent { $mebibytes } Mio.
room-for-terms = modifications de ces conditions
room-for-set-up = modifications des réglages de ce tournoi
room-for-registrations = inscriptions à ce tournoi
room-for-players = modifications par les joueurs de ce tournoi
room-for-organiser = modifications par l'organisateur de ce tournoi
room-for-arbiters = modifications par les arbitres de ce tournoi
room-for-assistants = modifications par les assistants de ce tournoi
room-for-study = modifications de cette étude

# Why a backup failed, as the desk shows it. $cause is one of the `database` messages, or the words of the system.
backup-exists = { $path } existe déjà, et reste tel quel
backup-unreadable = impossible de copier { $path } : { $cause }
backup-unwritable = impossible d'écrire { $path } : { $cause }
backup-no-folder = le dossier { $path } est introuvable. Rebranchez son disque, ou créez le dossier
backup-no-drive = le disque de { $path } est introuvable. Rebranchez-le, ou indiquez un autre dossier avec --backups

# "It" is a database's file.
database-newer = il a été écrit par un chesshall plus récent (il contient la migration { $migration }), et a été laissé tel quel
database-foreign = il appartient à un autre programme, et a été laissé tel quel
database-in-use = une autre salle l'utilise. Arrêtez-la, ou indiquez un autre fichier avec --database
database-hard-linked = le fichier a aussi un autre nom (un lien physique), sous lequel une salle tourne peut-être. Supprimez le nom qu'aucune salle n'a utilisé, ou travaillez sur une copie
database-missing = il n'y a pas de base de données à l'emplacement { $place }
database-empty = il est endommagé (le fichier est vide)
database-without-hall = il est endommagé (il ne contient aucune salle)
database-log-garbled = il est endommagé (le journal « { $log } » est illisible)
database-damaged = il est endommagé ({ $fault })
database-not-backed-up = il vient d'une version antérieure et a été laissé tel quel, faute d'avoir pu être sauvegardé d'abord ({ $cause })
