### The home page, and a game as a line of a list. It is part of the first load: keep it small.

home-title = Prenez place.
home-lead = Les échecs et leurs cousins. Sans inscription.
home-address = L’adresse de cette salle
home-host = Accueillir les joueurs, sauvegarder ou arrêter la salle.
home-credits = Crédits et licences
home-showpiece = Les Blancs matent en deux coups. Morphy à l’Opéra de Paris, 1858.
home-unfinished = Reprendre une partie

summary-bot = Robot, niveau { $level }
summary-rules-fide = Règles FIDE
summary-rules-mess-hall = Règles du réfectoire
summary-rated = Classée
summary-casual = Amicale
summary-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
summary-won = Gagnée
summary-lost = Perdue
summary-drawn = Nulle
summary-their-move = À l’adversaire
summary-your-move = À vous
summary-to-move = Trait { $side ->
    [Sente] à Sente
    [Gote] à Gote
   *[other] aux { $side }
}
summary-status-scheduled = Programmée
summary-status-paused = En pause
summary-status-over = Terminée
# As in "1–0, checkmate".
summary-score-and-reason = { $score }, { $reason }
summary-reason-checkmate = mat
summary-reason-stalemate = pat
summary-reason-no-moves = aucun coup
summary-reason-den = tanière
summary-reason-bare-royal = roi dépouillé
summary-reason-dead-material = matériel insuffisant
summary-reason-repetition = répétition
summary-reason-perpetual-check = échec perpétuel
summary-reason-perpetual-chase = poursuite perpétuelle
summary-reason-no-progress = aucun progrès
summary-reason-threefold = triple répétition
summary-reason-succession = répétition consécutive
summary-reason-fifty-moves = cinquante coups
summary-reason-no-winning-material = pas de matériel gagnant
summary-reason-declaration = déclaration
summary-reason-time = au temps
summary-reason-both-flags = deux drapeaux tombés
summary-reason-resignation = abandon
summary-reason-agreement = accord mutuel
summary-reason-aborted = annulée
summary-reason-annulled = invalidée
summary-reason-forfeit = forfait
summary-reason-ruling = décision de l’arbitre
home-quick = Ou jouez d’un geste contre qui est là
home-todays-puzzle = Problème du jour
home-todays-maze = Labyrinthe du jour
home-today = Aujourd’hui au club
home-all-games = Toutes mes parties
summary-time-left = Il reste { $time }
