### A live game: its refusals, its outcomes and the notices in its chat.

not-your-turn =
    { $instants ->
        [yes] C'est { $side_to } de jouer : vous ne pouvez jouer que des éphémères.
       *[no] C'est { $side_to } de jouer.
    }
referee-out-of-date = La position a changé depuis que vous l'avez vue.
referee-overdue = Il est trop tard pour cela.
referee-game-over = La partie est terminée. { $outcome }
referee-not-started = La partie n'a pas encore commencé.
referee-paused = L'arbitre a mis la partie en pause.
referee-opponent-left = Votre adversaire a quitté la salle.
referee-line-too-long = Un message peut avoir au plus { $most } caractères.
referee-line-empty = Le message est vide.
referee-reason-needed = Une décision doit être motivée.
referee-time-out-of-range = Une cadence demande au moins une seconde en tout, au plus 14 jours au départ, et au plus un jour d'incrément ou de délai. Aucune valeur ne peut être négative.
referee-manual-press-unavailable = Pour appuyer soi-même sur la pendule, il faut une partie sur un seul écran, avec pendule.
referee-no-clock = Cette partie n'a pas de pendule.
referee-adjustment-out-of-range = Le temps se modifie d'une seconde à un jour à la fois.
referee-no-arbiter = Seule une partie de tournoi a un arbitre.
referee-no-swap = Ces pièces ne peuvent pas être permutées maintenant.
referee-game-too-long = Cette partie a atteint la longueur maximale. Convenez de la nulle, ou abandonnez.
referee-no-abort-in-event = Une partie de tournoi ne peut pas être annulée.
referee-too-late-to-abort = Une partie ne peut plus être annulée une fois que chaque camp a joué.
referee-press-is-automatic = Dans cette partie, jouer un coup appuie sur la pendule.
referee-clock-not-running = Votre pendule ne tourne pas.
referee-move-before-press = Jouez d'abord, puis appuyez sur la pendule.
referee-own-flag-fallen = Votre temps est écoulé : vous ne pouvez rien réclamer.
referee-flag-not-fallen = Le drapeau de votre adversaire n'est pas tombé.
referee-no-chat = Cette partie n'a pas de tchat.
referee-too-many-requests = Vous avez envoyé le maximum de messages et de propositions pour une partie.
referee-no-cards = Cette partie n'a pas de cartes.
referee-no-takeback-in-event = On ne reprend pas de coup en tournoi.
referee-no-takeback-when-rated = On ne reprend pas de coup dans une partie classée.
referee-no-takeback-with-cards = On ne reprend pas de coup aux échecs à cartes.
referee-no-takeback-after-flag = On ne reprend pas de coup après la chute d'un drapeau.
referee-nothing-to-take-back = Vous n'avez aucun coup à reprendre.
referee-no-rematch-in-event = Une partie de tournoi n'a pas de revanche.
referee-rematch-too-early = Vous pourrez proposer une revanche à la fin de cette partie.
referee-rematch-begun = La revanche a déjà commencé.
referee-offer-just-declined = Cela vient d'être refusé. Redemandez après un coup.
referee-no-such-offer = Cette proposition n'existe pas, ou ne tient plus.
referee-offer-binding = En tournoi, une proposition ne peut pas être retirée.
referee-claim-refused = La réclamation est rejetée : { $why }.

## Outcomes. Games store these codes.

referee-outcome-resigned = Victoire { $winner_of } par abandon { $loser_of }.
referee-outcome-resigned-drawn = Nulle : { $side_the } { $side_number ->
    [singular] a
   *[plural] ont
} abandonné, mais le mat était impossible pour { $other_the }.
referee-outcome-aborted = { CAPITAL($side_the) } { $side_number ->
    [singular] a
   *[plural] ont
} annulé la partie, qui n'a donc pas de résultat.
referee-outcome-agreed = Nulle par accord mutuel.
referee-outcome-both-flags = Les deux drapeaux sont tombés : la partie est nulle.
referee-outcome-ruled-win = L'arbitre a donné la victoire { $winner_to } : { $why }
referee-outcome-ruled-draw = L'arbitre a déclaré la partie nulle : { $why }
referee-outcome-annulled = L'arbitre a mis fin à la partie sans résultat : { $why }
referee-outcome-forfeit = Victoire { $winner_of } par forfait. { $why }
referee-outcome-double-forfeit = Les deux joueurs perdent par forfait. { $why }

## The chat.

# In place of what a player wrote before deleting their account.
referee-chat-forgotten = (supprimé)
referee-chat-offers-draw = { CAPITAL($side_the) } { $side_number ->
    [singular] propose
   *[plural] proposent
} la nulle.
referee-chat-offers-takeback = { CAPITAL($side_the) } { $side_number ->
    [singular] demande
   *[plural] demandent
} à reprendre un coup.
referee-chat-offers-rematch = { CAPITAL($side_the) } { $side_number ->
    [singular] propose
   *[plural] proposent
} une revanche.
referee-chat-withdraws-draw = { CAPITAL($side_the) } { $side_number ->
    [singular] retire sa
   *[plural] retirent leur
} proposition de nulle.
referee-chat-withdraws-takeback = { CAPITAL($side_the) } { $side_number ->
    [singular] retire sa
   *[plural] retirent leur
} demande de reprise.
referee-chat-withdraws-rematch = { CAPITAL($side_the) } { $side_number ->
    [singular] retire sa
   *[plural] retirent leur
} proposition de revanche.
referee-chat-declines-draw = { CAPITAL($side_the) } { $side_number ->
    [singular] refuse
   *[plural] refusent
} la nulle.
referee-chat-declines-takeback = { CAPITAL($side_the) } { $side_number ->
    [singular] refuse
   *[plural] refusent
} la reprise du coup.
referee-chat-declines-rematch = { CAPITAL($side_the) } { $side_number ->
    [singular] refuse
   *[plural] refusent
} la revanche.
referee-chat-took-back = Un coup a été repris.
referee-chat-calls-arbiter = { CAPITAL($side_the) } { $side_number ->
    [singular] appelle
   *[plural] appellent
} l'arbitre.
referee-chat-paused = L'arbitre met la partie en pause : { $reason }
referee-chat-reinstated = L'arbitre revient sur sa décision.
referee-chat-rescheduled = L'arbitre change l'heure du début.
referee-chat-resumed = L'arbitre fait reprendre la partie.
referee-chat-time-given = L'arbitre ajoute { $seconds } s { $side_to } : { $reason }
referee-chat-time-taken = L'arbitre retire { $seconds } s { $side_to } : { $reason }

## The arbiter's decisions as spectators read them, without the reason

referee-public-ruled-win = L'arbitre a donné la victoire { $winner_to }.
referee-public-ruled-draw = L'arbitre a déclaré la partie nulle.
referee-public-annulled = L'arbitre a mis fin à la partie sans résultat.
referee-public-forfeit = Victoire { $winner_of } par forfait.
referee-public-double-forfeit = Les deux joueurs perdent par forfait.
referee-public-paused = L'arbitre met la partie en pause.
referee-public-time-given = L'arbitre ajoute { $seconds } s { $side_to }.
referee-public-time-taken = L'arbitre retire { $seconds } s { $side_to }.
referee-time-per-move-alone = Un temps par coup ne peut avoir ni incrément, ni délai, ni autres périodes.
