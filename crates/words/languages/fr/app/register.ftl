register-title = Le registre du club
register-add = Ajouter une personne
register-count =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
register-take =
    { $count ->
        [one] Ajouter { $count } personne
       *[other] Ajouter { $count } personnes
    }
register-doubles = Doublons possibles : { $count }
register-perhaps-twice = doublon possible
register-export = Télécharger en tableur
register-empty = Personne pour l’instant. Importez la liste de l’an dernier, ou organisez un tournoi : ses joueurs s’ajoutent tout seuls.
register-tick-to-update = Cochez une personne déjà sur la liste pour mettre sa fiche à jour.
register-rapid = Elo externe, rapide
register-blitz = Elo externe, blitz
register-account = Nom de son compte
register-account-hint = Il lui permet de voir sa propre fiche. Laissez vide si cette personne n’en a pas.
register-private = Réservé aux admins
register-merge = Fusionner un doublon
register-merge-text = Quelle autre fiche est en fait { $name } ? Ses parties sont transférées ici, et les Elo sont recalculés.
register-merge-action = Fusionner
register-part = C’était quelqu’un d’autre
register-part-event = Dans quel tournoi ?
register-part-text = Cherchez qui a vraiment joué. Si cette personne n’est pas dans le registre, ajoutez-la d’abord.
register-part-action = Transférer les parties
register-erase = Effacer
register-erase-question = Effacer { $name } ?
register-erase-text = Son nom et ses données disparaissent du registre et de tous les tournois qui comptent pour le club ou pour lesquels on l’a choisie, et cette personne quitte ceux qui sont en cours. Les résultats restent, sous « N.N. ». C’est irréversible. Les anciennes sauvegardes les contiennent toujours.
register-erase-for-good = Effacer définitivement
register-erased = La fiche « { $name } » a été effacée.
register-list = La liste Elo d’une fédération
register-list-text = Chargez la liste de la FIDE telle que vous l’avez téléchargée, ou celle de votre fédération en CSV. La saisie d’un nom proposera alors l’identifiant et les Elo, même sans Internet.
register-list-loaded = Personnes dans la liste : { $people }. Chargée le { $day }.
register-list-load = Charger une liste
register-list-remove = Retirer la liste
register-in-list = Dans la liste Elo
register-pick = Depuis le registre
register-seeding = Les ordonner selon
register-club-rating = Elo du club
register-outside-rating = Elo externe
register-tick-all = Tout cocher
register-nobody-else = Il n’y a personne d’autre à choisir.
register-not-counting = Elles compteront dès qu’un admin aura homologué ce tournoi pour le club.
register-let-count = L’homologuer
register-counting-text = Les joueurs d’un tournoi homologué sont dans le registre, ses parties sont classées, et une saison peut l’inclure. Ceux que crée un admin sont homologués d’office.
register-unrated-event = Son organisateur a choisi qu’il ne compte pas pour l’Elo.
