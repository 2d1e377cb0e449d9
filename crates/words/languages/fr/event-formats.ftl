event-needs-confirming = { $objections }
event-too-many-groups = un tournoi a au plus { $most } sections, et autant de catégories
event-group-twice = deux sections ou deux catégories s'appellent { $name }
event-age-year-missing = { $name } a une limite d'âge : indiquez l'année de référence pour les âges
event-too-many-prizes = un tournoi a au plus { $most } prix
event-prize-without-group = le prix « { $title } » vise une section ou une catégorie qui n'existe pas
event-outside-section = { $name } ne respecte pas les limites de la section { $section } : vérifiez l'année de naissance et l'Elo, ou adressez-vous à l'organisateur
event-no-such-section = il n'y a pas de section { $no } : elles sont numérotées à partir de 0
event-no-section-named = { $name } demande la section « { $section } », et le tournoi n'en a aucune de ce nom
event-section-fixed = { $name } a déjà un appariement, et ne peut donc pas changer de section
event-sections-differ = { $first } et { $second } sont dans des sections différentes
event-in-section = dans la section { $section }, { $why }
event-bad-periods = à la ronde { $round }, chaque période supplémentaire doit commencer à un coup plus tardif que la précédente, entre 1 et { $most }
event-pause-too-long = la pause entre les rondes est d'un jour au plus
event-bad-night-rules = la première place vaut de 1 à 5 fois le nombre de participants, et une exemption ou une absence excusée au plus la valeur du joueur
event-bad-knockout-rules = un duel compte une ou deux parties, et un barrage de 1 à 1440 minutes, avec au plus 600 secondes par coup
event-bad-team-rules = un match a de 1 à { $boards } échiquiers, et les équipes au plus { $tiebreaks } départages
event-match-rules-fixed = le nombre d'échiquiers, les parties d'un duel et le type de barrage ne peuvent plus changer une fois la ronde 1 appariée
event-round-not-open = la ronde { $round } est close, ou n'est pas publiée
event-no-fixtures = seul un toutes rondes ou un championnat peut lancer une ronde avant la fin de la précédente
event-too-many-fixtures = un toutes rondes ou un championnat a au plus { $rounds } rondes et { $games } parties : divisez-le en sections, ou jouez au système suisse
event-player-busy = { $name } joue une autre partie en ligne
event-meets-self = { $name } figure dans les deux camps
event-entered-twice = { $name } est déjà sur la liste, sous le n° { $no }
event-strike-has-played = { $name } a joué à la ronde { $round }. Enregistrez plutôt son retrait, ou annulez d'abord cette partie
event-nobody = personne
event-bracket-changes = Cela change le vainqueur du duel, et le tableau a continué avec { $name }. Choisissez de garder le tableau ou de réattribuer cette place
event-bracket-too-far = La place ne peut plus être réattribuée. Gardez le tableau, ou revenez d'abord dans le journal à avant la ronde { $round }
event-bracket-begun = Ce duel de la ronde { $round } a commencé. Gardez le tableau, ou réattribuez quand même la place : une partie jouée reste enregistrée
event-no-teams = ce tournoi ne se joue pas par équipes
event-no-such-team = il n'y a pas d'équipe { $no }
event-too-many-teams = un tournoi a au plus { $most } équipes
event-team-twice = une équipe s'appelle déjà { $name }
event-team-has-played = l'équipe { $name } a été appariée, et doit donc garder au moins un joueur. Elle peut se retirer
event-has-played-for-team = { $name } a un échiquier dans son équipe, et reste donc sur sa liste. Changez d'abord la composition, ou enregistrez son retrait
event-listed-twice = { $name } figure deux fois
event-team-has-no-match = l'équipe { $name } n'a pas de match à la ronde { $round }
event-line-up-too-long = une composition a au plus { $boards ->
    [one] { $boards } joueur
   *[other] { $boards } joueurs
}
event-not-in-team = { $name } n'est pas sur la liste de l'équipe { $team }
event-teams-need-trf26 = seule l'édition 2026 peut contenir un tournoi par équipes
event-import-team-rules = Ce tournoi par équipes a une règle que la salle ne propose pas : accélération, paires interdites, plus de deux tours, ou des couleurs ou une exemption particulières. La ligne de commande peut l'apparier.
event-delete-games-on = Des parties de ce tournoi sont en cours. Donnez-leur d'abord un résultat.
event-warning-apart = { $first } et { $second } ne doivent pas se rencontrer.
event-warning-away = { $name } ne devrait pas jouer à cette ronde.
event-warning-table = Le calendrier prévoit { $first } contre { $second } à cette ronde, et cette partie n'aurait pas lieu.
event-warning-table-colours = Le calendrier donne à { $first } et { $second } les couleurs inverses.
event-warning-bracket = { $names } : ce n'est pas ce que prévoit le tableau.
event-warning-outside-bracket = { $names } : cette rencontre n'a pas de place dans le tableau, et ne qualifie donc personne.
event-warning-begun = La partie de l'échiquier { $board } a peut-être commencé, et serait annulée.
event-warning-board-order = { $first } jouerait devant { $second }, contrairement à l'ordre des échiquiers de l'équipe.
event-warning-empty-seat = L'échiquier { $board } serait vide, avec un joueur derrière.
event-waits-after-undo = Une étape a été annulée : la suivante vous revient.
event-waits-for-start = La ronde { $round } n'a pas d'horaire. Donnez-lui-en un dans Réglages, ou appariez-la maintenant.
event-waits-for-board = L'échiquier { $board } attend le résultat d'un arbitre.
event-waits-for-call = L'échiquier { $board } a appelé un arbitre.
event-gap-venue = Il manque la ville ou le lieu.
event-gap-federation = La fédération du tournoi manque, ou est inconnue de la FIDE.
event-gap-arbiter = Il manque l'arbitre principal.
event-gap-results = { $count ->
    [one] { $count } partie n'a
   *[other] { $count } parties n'ont
} pas de résultat.
event-gap-unfinished = Le tournoi n'est pas terminé.
event-gap-ids = Sans identifiant FIDE : { $names }.
event-gap-births = Sans date de naissance : { $names }.
event-gap-sexes = Sexe non indiqué : { $names }.
event-gap-federations = Sans fédération connue de la FIDE : { $names }.
event-gap-long-names = Noms qui seraient tronqués à { $most } lettres : { $names }.

## Arenas and simuls

event-bad-arena-length = une arène dure de 1 à { $most } minutes
event-bad-host-time = le simultanéiste a au plus { $most } minutes supplémentaires
event-simul-needs-host = choisissez le simultanéiste parmi les joueurs, dans Réglages
event-simul-has-no-sections = une simultanée ne peut pas avoir de sections
event-simul-host-fixed = on ne peut plus changer de simultanéiste une fois les parties commencées
event-session-pairs-itself = dans une arène ou une simultanée, c'est la salle qui fait les appariements
event-session-no-report = un fichier TRF a une partie par joueur et par ronde : il ne peut contenir ni arène ni simultanée
event-player-gone-on = { $name } a commencé une autre partie : celle-ci ne peut pas être rouverte. Corrigez plutôt son résultat
