club-no-such-person = Cette personne n'est pas dans le registre du club.
club-no-such-season = Cette saison n'existe pas.
club-register-full = Le registre est plein. Il peut contenir { $most } personnes.
club-account-taken = Ce compte est déjà lié à { $name }.
club-merge-have-met = { $first } et { $second } ont joué ensemble au tournoi « { $event } » : ce sont donc deux personnes.
club-person-known = Cette personne semble déjà dans le registre : { $names }.
club-season-name = Une saison doit avoir un nom de { $most } lettres au plus.
club-season-id = L'identifiant d'une saison a au plus 64 lettres, chiffres et traits d'union.
club-season-too-large = Une saison a au plus { $events } tournois, et un club au plus { $seasons } saisons.
club-season-places = Indiquez la valeur de { $most } places au plus, en partant de la première. Aucune ne peut valoir plus que la précédente, ni plus de { $highest }.
club-season-event = L'un de ces tournois a été supprimé, ou ne compte pas pour le club.
club-season-lead =
    { $best ->
        [one] Le meilleur résultat de chacun compte.
       *[other] Les { $best } meilleurs résultats de chacun comptent.
    }
club-season-lead-all = Tous les résultats comptent.
club-list-unreadable = Le fichier ne peut pas être lu jusqu'au bout. Téléchargez-le à nouveau. ({ $cause })
club-list-too-large = La liste est trop longue. Elle peut compter { $most } personnes.
club-list-is-workbook = Ceci est un classeur. Enregistrez-le en CSV, et chargez ce fichier.
club-list-unknown = Aucun joueur trouvé dans ce fichier. Il faut la liste de la FIDE, en TXT ou XML, ou un fichier CSV avec des en-têtes et une colonne de noms.
club-demo-season = Grand Prix
club-merge-both-entered = { $first } et { $second } figurent ensemble sur la liste du tournoi « { $event } », et pourraient se rencontrer. Au bureau du tournoi, retirez ou rayez l'un des deux noms. Puis fusionnez.
