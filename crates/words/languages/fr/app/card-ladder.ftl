### Card chess: the ladder of bots.

card-ladder-lead = Battez un robot pour rencontrer le suivant. Chacun apporte quatre nouvelles cartes, que vous recevez aussi.
card-ladder-done = Vous avez battu les douze, et vu toutes les cartes.
card-ladder-beaten = Battus : { $beaten } sur { $count }
card-ladder-won = battu
card-ladder-closed = pas encore ouvert
card-ladder-rung = Échelon { $number } · environ { $rating } Elo
card-ladder-play = Affronter { $name }
card-ladder-resume = Reprendre la partie
card-ladder-restart = Recommencer
card-ladder-new-cards = Les nouvelles cartes, toutes dans votre première main
card-ladder-climb = Échelon suivant
card-ladder-again = Réessayer
