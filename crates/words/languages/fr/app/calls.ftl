### Calls to a board, which are heard on every page.

calls-go = Aller à la partie
calls-not-now = Pas maintenant
calls-you-play = Ronde { $round } : vous avez les { $side } contre { $opponent }.
calls-plays = Ronde { $round } : { $name } a les { $side } contre { $opponent }.
calls-you-play-at = Ronde { $round } : vous avez les { $side } contre { $opponent } ({ $time }). La partie s’ouvrira toute seule.
calls-plays-at = Ronde { $round } : { $name } a les { $side } contre { $opponent } ({ $time }).
calls-next-game = Votre prochaine partie s’ouvrira toute seule, où que vous soyez dans la salle.
calls-opponent = Votre adversaire
calls-challenge-waits = <link>Votre défi</link> attend dans le salon.
calls-withdraw = Retirer
calls-choose-armies = { $opponent } vous attend pour choisir les armées.
calls-at-board = { $opponent } est devant l’échiquier.
calls-rematch-begun = Votre revanche a commencé.
calls-rematch-offered = Votre adversaire propose une revanche.
calls-own-page = Ma page
calls-desk-needs-link = Le bureau s’ouvre avec le lien de l’organisateur, d’un arbitre ou d’un assistant. S’il est perdu, la page de l’hôte en crée un nouveau.
calls-desk-players-link = C’est un lien de joueur : il n’ouvre pas le bureau.
calls-challenges-you = { $name } vous défie : { $game }
calls-see-challenge = Voir le défi
calls-declined = { $name } a refusé votre défi.
calls-block-question = Bloquer { $name } ?
calls-block-text = Vous ne pourrez plus vous défier. Cette personne ne sera pas prévenue, et vous pourrez la débloquer dans Compte.
calls-session-you-play = Vous avez les { $side } contre { $opponent }.
calls-session-plays = { $name } a les { $side } contre { $opponent }.
