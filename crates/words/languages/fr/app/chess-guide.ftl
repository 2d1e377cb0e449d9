### How to play chess. Each step has a heading, a picture's description and a text.

chess-guide-turns = Chacun son tour
chess-guide-turns-picture = La position de départ
chess-guide-turns-text = Les Blancs commencent. Touchez une pièce pour voir où elle peut aller, puis touchez une case, ou faites-l’y glisser. Posez-la sur une pièce adverse pour la prendre.
chess-guide-sliders = Tour, fou, dame
chess-guide-sliders-picture = Une tour va tout droit, et un fou en diagonale
chess-guide-sliders-text = La tour va en ligne droite et le fou en diagonale, tant que la voie est libre. La dame sait faire les deux.
chess-guide-knight = Cavalier et roi
chess-guide-knight-picture = Les huit sauts d’un cavalier
chess-guide-knight-text = Le cavalier saute de deux cases dans un sens et d’une sur le côté, par-dessus tout. Le roi avance d’une case dans toutes les directions.
chess-guide-pawns = Les pions
chess-guide-pawns-picture = Les pions avancent tout droit et prennent en diagonale
chess-guide-pawns-text = Un pion avance d’une case, ou de deux à son premier coup, et prend en diagonale. Si son double pas l’amène à côté d’un pion adverse, celui-ci peut le prendre aussitôt, comme s’il n’avait fait qu’un pas. Sur la dernière rangée, il devient dame, tour, fou ou cavalier.
chess-guide-castling = Le roque
chess-guide-castling-picture = Le roi roque
chess-guide-castling-text = Déplacez le roi de deux cases vers une tour, qui saute par-dessus lui. Aucun des deux ne doit avoir bougé, la voie doit être libre, et le roi ne doit ni quitter, ni traverser, ni atteindre une case attaquée.
chess-guide-mate = Le mat gagne
chess-guide-mate-picture = Une tour mate sur la dernière rangée
chess-guide-mate-text = Un roi attaqué est en échec, et doit aussitôt être mis à l’abri. Si c’est impossible, c’est échec et mat. Si l’on n’a aucun coup sans être en échec, c’est pat : la partie est nulle.
