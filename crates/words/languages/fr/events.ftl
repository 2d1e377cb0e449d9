### What a tournament refuses, and what it warns of.

## Roles and links

event-only-organiser = seul l'organisateur peut faire cela
event-only-arbiters = seul un arbitre ou l'organisateur peut faire cela
event-only-staff = seule l'équipe d'organisation peut faire cela
event-only-players = seul un joueur peut faire cela
event-only-player-or-arbiters = seul ce joueur ou un arbitre peut faire cela
event-only-opponents-or-staff = seuls les deux joueurs ou l'équipe d'organisation peuvent faire cela
event-link-invalid = Ce lien n'est pas valide, ou a été remplacé.
event-link-not-entitled = Votre lien ne donne pas accès à ceci.
event-link-not-a-players = Ce n'est pas un lien de joueur.
event-link-not-renewable = on ne remplace ici que le lien des arbitres, des assistants ou d'un joueur
event-too-many-changes = trop de modifications ont été faites depuis ici : adressez-vous au bureau

## Typed texts

event-text-too-long = { $what } peut avoir au plus { $longest } caractères
event-text-missing = il manque { $what }
event-text-name = le nom
event-text-email = une adresse e-mail
event-text-title = un titre
event-text-federation = une fédération
event-text-fide-id = un identifiant FIDE
event-text-club = un club
event-text-army = le nom de l'armée
event-text-event = le nom du tournoi
event-text-venue = le lieu
event-text-arbiter = le nom de l'arbitre
event-text-game = le jeu
event-text-rule-book = le nom du règlement
event-text-observer = le nom de l'observateur
event-text-reason = le motif
event-text-note = la note
event-text-chat = le message
event-text-announcement = une annonce

## Settings

event-rounds-out-of-range = un tournoi a de 1 à { $most } rondes
event-capacity-out-of-range = la capacité va de 2 à { $most } joueurs
event-lateness-too-long = le retard toléré est d'un jour au plus
event-bad-scoring = une victoire doit rapporter plus qu'une défaite, pas moins qu'une nulle ou une exemption, et au plus 100
event-bad-clock = ronde { $round } : une cadence a de 1 à 1440 minutes, et au plus 600 secondes par coup
event-bad-round-start = ronde { $round } : le début n'est pas une date entre 1970 et 9998
event-bad-start = le début n'est pas une date entre 1970 et 9998
event-system-fixed = la formule ne peut plus changer une fois la ronde 1 appariée, sauf d'un système suisse à l'autre
event-fewer-rounds-than-paired = { $paired ->
    [one] { $paired } ronde est déjà appariée
   *[other] { $paired } rondes sont déjà appariées
} : le tournoi ne peut pas en avoir moins
event-cuts-in-the-past = cela éliminerait { $cut ->
    [one] { $cut } joueur
   *[other] { $cut } joueurs
} après la ronde { $round }, qui est close : on peut encore y baisser le seuil, mais pas le relever
event-forecast-too-large = Une prévision accepte de 2 à { $most } joueurs, et au plus { $effort } pour le produit des joueurs par les rondes.

## Entries

event-no-such-player = il n'y a pas de joueur n° { $no }
event-name-is-address = un nom est visible de tous, et ne peut donc pas être une adresse e-mail
event-rating-too-high = { $name } a un Elo supérieur à { $most }
event-bad-address = l'adresse e-mail « { $email } » ({ $name }) n'est pas de la forme nom@example.org
event-army-too-large = le fichier d'une armée peut faire au plus 64 Kio
event-registration-closed = les inscriptions sont closes : adressez-vous au bureau
event-name-taken = { $name } figure déjà parmi les inscrits. Si c'est vous, le bureau peut vous donner votre lien ; sinon, ajoutez au nom une initiale ou votre club
event-list-full = la liste est pleine : un tournoi peut compter { $most } noms
event-round-robin-begun = personne ne peut rejoindre un toutes rondes, un championnat ou une coupe une fois la ronde 1 appariée
event-seeding-fixed = cela changerait l'ordre par Elo et par nom, sur lequel repose le calendrier de ce toutes rondes
event-armies-fixed = dans ce tournoi, tout le monde a la même armée
event-army-locked = après votre premier appariement, seul un arbitre peut changer votre armée
event-player-out = { $name } n'est plus dans le tournoi
event-no-byes-in-round-robin = il n'y a pas de bye sur demande dans un toutes rondes ou une coupe

## Rounds

event-finished = le tournoi est terminé
event-no-such-round = il n'y a pas de ronde { $round }
event-round-already-paired = la ronde { $round } est déjà appariée
event-no-round-in-progress = aucune ronde n'est en cours
event-round-still-open = clôturez d'abord la ronde { $round }
event-round-unsettled = à la ronde { $round }, il manque encore le résultat { $boards_count ->
    [one] de l'échiquier
   *[other] des échiquiers
} { $boards }{ $more ->
    [0] {""}
    [one] {" "}et d'un autre
   *[other] {" "}et de { $more } autres
}
event-no-draft = il n'y a pas de brouillon : appariez d'abord la ronde
event-draft-stale = les joueurs ou les points ont changé depuis le brouillon : refaites l'appariement
event-bad-swap = un échange demande deux joueurs différents du brouillon
event-games-begun = les parties en ligne ont commencé : mettez-les plutôt en pause

## Boards

event-no-such-board = la ronde { $round } n'a pas de partie à l'échiquier { $board }
event-no-board-for-player = vous n'avez pas d'échiquier à cette ronde
event-board-paired-again = l'échiquier { $board } a été réapparié après la saisie de ce résultat
event-round-closed = la ronde { $round } est close : un arbitre peut encore corriger l'échiquier { $board }
event-board-ruled = l'arbitre a tranché pour l'échiquier { $board }, et seul un arbitre peut y revenir
event-board-reports-itself = l'échiquier { $board } se joue en ligne et transmet lui-même son résultat : seul un arbitre peut le changer
event-result-not-clearable = la ronde { $round } est close : ses résultats peuvent être corrigés, mais pas effacés
event-board-has-result = l'échiquier { $board } a un résultat
event-chat-needs-one-game = un arbitre écrit dans une seule partie en ligne à la fois
event-chat-needs-call = un arbitre ne peut écrire dans une partie qu'après l'appel d'un de ses joueurs
event-play-is-over = le jeu y est terminé
event-time-out-of-range = le temps se modifie d'une seconde à un jour à la fois

## Lateness

event-no-lateness-rule = le retard n'exclut personne dans ce tournoi : saisissez plutôt un forfait
event-lateness-rule-over = après la ronde { $last }, un retard ne coûte que du temps à la pendule
event-nobody-named = indiquez les joueurs absents
event-not-yet-late = { $name } n'a pas encore plus de { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} de retard
event-player-has-result = { $name } a déjà un résultat pour sa partie
event-player-has-no-game = { $name } n'a pas de partie, et ne peut donc pas être en retard
event-player-has-come = { $name } a rejoint la partie en ligne

## Undoing

event-no-such-change = le journal n'a pas de modification { $seq }
event-undo-final = cela ne peut pas être annulé, seulement remplacé par une autre décision
event-undo-blocked = une modification ultérieure en dépend : { $later }

## Files

event-no-such-edition = Les éditions sont 2016 et 2026.
event-no-such-table = Les tableaux sont standings, crosstable, games et, par équipes, teams.
event-too-many-players = un tournoi peut avoir au plus { $most } joueurs
event-imported-name = Tournoi importé
event-import-bad-player = joueur { $player } : { $refusal }
event-import-bad-results = ronde { $round } : les résultats de { $white } et de { $opponent } ne concordent pas
event-import-other-system = Ce tournoi est apparié selon { $system }, que la salle ne propose pas. Pour continuer au système hollandais, mettez dans le fichier la ligne `192 FIDE_DUTCH` à la place de toute autre qui commence par 192.
event-import-rounds-unknown = Le fichier ne dit pas combien de rondes sont prévues : vérifiez-le dans Réglages.
event-import-tiebreak-first = Le fichier classe selon un départage avant les points. Ici, les points passent en premier.
event-import-adjourned = Ici, une partie ajournée ne rapporte aucun point tant que son résultat n'est pas saisi.

## Warnings about a swap in a draft

event-warning-rematch = Rencontre répétée : { $first } et { $second } ont déjà joué ensemble à la ronde { $round }.
event-warning-points = { $first } et { $second } n'ont pas le même nombre de points.
event-warning-third-time = { $name } aurait { $colour_the } une troisième fois de suite.
event-warning-imbalance = { $name } aurait { $colour_the } { $lead } fois de plus que l'autre couleur.
event-warning-second-bye = { $name } a déjà eu une exemption ou une victoire par forfait.

## The demo

event-demo-name = Open de démonstration
event-demo-venue = Le réfectoire
event-demo-player = { $tree } (démo)
event-demo-call = Le drapeau de mon adversaire est tombé.
event-text-group = le nom d'une section ou d'une catégorie
event-text-prize = l'intitulé du prix
event-text-team = le nom de l'équipe
event-demo-team = Équipe { $no }
event-demo-swiss = Rapide de rentrée
event-demo-nights = Soirées du club
event-demo-table = Championnat
event-demo-cup = Coupe
event-demo-league = Championnat par équipes
event-demo-arena = Arène de blitz
event-demo-simul = La simultanée du champion
