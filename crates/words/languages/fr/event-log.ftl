### The lines of a tournament's log. Logs store these codes and their data, so neither may ever change.

## Parts of lines

# It is the $place of other lines.
event-log-board = Ronde { $round }, échiquier { $board } ({ $names })
event-log-all-boards = Ronde { $round }, tous les échiquiers
event-log-desk = le bureau
event-log-both-players = les deux joueurs
    .to = aux deux joueurs
event-result-forfeit = { $score } par forfait
event-result-none = pas de résultat

## Set-up

event-log-configured = Les réglages ont été modifiés.
event-log-renewed-arbiters = Le lien des arbitres a été remplacé.
event-log-renewed-assistants = Le lien des assistants a été remplacé.
event-log-renewed-player = Lien remplacé pour { $name }.
event-log-announced = Annonce : { $text }
event-log-announcement-down = L'annonce a été retirée.
event-log-undone = Annulé : { $change }

## Entries

event-log-registered = Inscription : { $name }.
event-log-joined-waiting-list = { $name } a rejoint la liste d'attente.
event-log-enrolled = { $count ->
    [one] { $count } joueur ajouté
   *[other] { $count } joueurs ajoutés
}{ $waiting ->
    [0] {""}
   *[other] , dont { $waiting } en liste d'attente
}.
event-log-seated = { $count ->
    [1] { $name } a
   *[other] { $count } joueurs ont
} quitté la liste d'attente.
event-log-checked-in = { $count ->
    [1] { $name } a
   *[other] { $count } joueurs ont
} pointé.
event-log-checked-out = Absence notée pour { $count ->
    [1] { $name }
   *[other] { $count } joueurs
}.
event-log-edited = Fiche modifiée pour { $name }.
event-log-chose-army = { $name } a choisi l'armée { $army }.
event-log-admitted = Admission : { $name }{ $through ->
    [0] {""}
   *[other] , avec dispense des seuils jusqu'à la ronde { $through }
}.
event-log-withdrew = { $name } a quitté le tournoi.
event-log-returned = { $name } est de retour.
event-log-returned-to-wait = { $name } est de retour, en liste d'attente.
event-log-bye = { $name } ne joue pas la ronde { $round }.
event-log-bye-cancelled = { $name } joue finalement la ronde { $round }.

## Rounds

event-log-drafted = Le brouillon de la ronde { $round } a été préparé.
event-log-swapped = { $first } et { $second } ont échangé leurs places dans le brouillon.
event-log-published = La ronde { $round } a été publiée.
event-log-start-moved = L'horaire de la ronde { $round } a été modifié.
event-log-start-set = L'horaire de la ronde { $round } a été fixé.
event-log-closed = La ronde { $round } a été clôturée.
event-log-closed-with-cuts = La ronde { $round } a été clôturée, avec { $cut ->
    [one] { $cut } éliminé
   *[other] { $cut } éliminés
}.
event-log-paired-again = La ronde { $round } a été réappariée.
event-log-finished = Le tournoi a pris fin après la ronde { $round }.

## Results

event-log-result = { $place } : { $result }.
event-log-reported = { $place } : { $reporter } a annoncé { $result }{ $disputed ->
    [yes] , ce qui est contesté
   *[no] {""}
}.
event-log-corrected = { $place } : { $result }, et non { $old }.
event-log-game-void = { $place } : la partie en ligne s'est terminée sans résultat valable.
event-log-never-came = { $names } : absence constatée.

## Disqualification

event-disqualified = Exclusion : { $name }.
event-log-disqualified = Exclusion pour { $name } : { $reason }
event-late-for-round = Retard à la ronde { $round }
event-log-late = Exclusion pour retard à la ronde { $round } : { $names }.
event-log-new-game = Nouvelle partie : { $white } – { $black }.
event-log-wins-by-forfeit = { $name } gagne par forfait.

## The arbiter

event-log-called = { $place } : { $name } a appelé l'arbitre.
event-log-asked-for-observer = { $place } : { $name } a demandé un observateur.
event-log-call-closed = L'appel de l'échiquier { $board } ({ $name }) a été traité.
event-log-observes = { $place } : { $observer } observe.
event-log-observer-left = { $place } : l'observateur est parti.
event-log-note = { $place } : { $text }
event-log-arbiter-wrote = { $place } : l'arbitre a écrit : { $text }
event-log-time-added = { $place } : ajout de { $time } { $whom_to }. { $reason }
event-log-time-taken = { $place } : retrait de { $time } { $whom_to }. { $reason }
event-log-paused = { $place } : le jeu a été mis en pause. { $reason }
event-log-resumed = { $place } : le jeu a repris.
event-log-moved-online = { $place } : la partie recommence en ligne.
event-log-moved-to-board = { $place } : la partie passe sur un vrai échiquier. Elle y continue, avec la même position et les mêmes temps.
event-log-by-hand = La ronde { $round } a été modifiée à la main : { $boards }.
event-log-has-bye = exemption pour { $name }
event-log-fitted-in = Ce soir : { $board }.
event-log-begun = La ronde { $round } a été lancée.
event-log-published-all = Le calendrier a été publié, jusqu'à la ronde { $rounds }.
event-log-spared = Repêchage sous le seuil, pour pouvoir apparier toutes les rondes : { $names }.
event-log-struck = { $name } ne figure plus sur la liste.
event-log-team = L'équipe { $name } { $withdrawn ->
    [yes] s'est retirée, avec
   *[no] a maintenant
} { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
} sur sa liste.
event-log-line-up = Composition de l'équipe { $name } pour la ronde { $round } : { $names }.
event-log-erased = Les données du joueur { $no } ont été effacées.
event-log-session-open = Le jeu a été ouvert.
event-log-new-games = Appariements : { $boards }.
event-log-idle = { $place } : { $name } n'a pas joué, perd par forfait et passe en pause.
event-log-last-call = Plus aucune partie n'est appariée. Celles en cours comptent encore.
event-log-session-over = Le tournoi a pris fin.
