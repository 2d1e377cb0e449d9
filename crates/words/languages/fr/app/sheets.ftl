### A tournament’s printed sheets, regulations and projector.

sheets-poster = Affiche avec le code QR
sheets-names = Appariements par nom
sheets-boards = Appariements par échiquier
sheets-slips = Fiches de résultat
sheets-links = Liens personnels des joueurs
sheets-at = début : { $time }
sheets-replay = Revoir
sheets-watch = Regarder
sheets-club = Club
sheets-rating = Elo
sheets-back = Retour
sheets-scan = Scannez pour vous inscrire et trouver votre échiquier
sheets-wifi = Connectez-vous d’abord au wifi de la salle.
sheets-cut-apart = À découper. Chaque code ouvre la page d’un joueur, et permet d’agir en son nom.
sheets-no-round = Aucune ronde n’a encore été publiée.
sheets-unknown = Ce document n’existe pas.
sheets-versus =
    { $side ->
        [white] Blancs contre { $opponent }
       *[black] Noirs contre { $opponent }
    }
sheets-scan-to-register = scannez le code pour vous inscrire
sheets-next-start = prochain début : <b>{ $time }</b>
sheets-page = page { $page } sur { $pages }
sheets-format-online = En { $rounds ->
    [one] { $rounds } ronde jouée
   *[other] { $rounds } rondes jouées
} en ligne.
sheets-format-boards = En { $rounds ->
    [one] { $rounds } ronde
   *[other] { $rounds } rondes
} sur de vrais échiquiers.
sheets-scoring = Une victoire rapporte { $win }, une nulle { $draw } et une défaite { $loss }.
sheets-free-round = En nombre impair, chacun est exempt à une ronde, qui ne rapporte rien.
sheets-bye-scores = En nombre impair, l’exempt marque { $points }.
sheets-cut-offs = Celui qui est sous le seuil à l’issue d’une ronde n’est plus apparié, et reste au classement.
sheets-lateness = Jusqu’à la ronde { $round }, un joueur qui a plus de { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} de retard est exclu, et son adversaire est réapparié.
sheets-flag-claimed = Les parties doivent se gagner sur l’échiquier. La chute d’un drapeau doit être réclamée, et ne donne la victoire que s’il vous reste du temps et du matériel gagnant : un pion, une tour, une dame, ou deux pièces parmi les fous et les cavaliers.
sheets-flag-ends = La chute du drapeau fait perdre, sauf si l’adversaire ne peut en aucun cas mater.
sheets-claims = S’il vous reste du temps, vous pouvez réclamer la nulle pour ces motifs : { $claims }.
sheets-press = Appuyez sur la pendule avec la main qui a joué. Vous pouvez jouer même si votre adversaire n’a pas appuyé.
sheets-onlookers = Les spectateurs gardent le silence. L’arbitre n’intervient que s’il est appelé, désigne un observateur sur demande, et a le dernier mot.
sheets-start = Début
sheets-clock = Cadence
sheets-cut-off = Seuil
sheets-calendar = Ajouter les rondes à un agenda
sheets-slip = Ronde { $round } · Échiquier { $board }
sheets-slip-white = Blancs : <b>{ $name }</b>
sheets-slip-black = Noirs : <b>{ $name }</b>
sheets-white-signs = Signature des Blancs
sheets-black-signs = Signature des Noirs
sheets-cell-bye = EXE
# A crosstable's letters for the colours, as in sheets-crosstable-key.
sheets-cell-white = B
sheets-cell-black = N
sheets-show-sums = Afficher le calcul des départages
sheets-row = Ligne
sheets-rank = Place
sheets-tiebreak-key = { $code } : { $name }.
sheets-crosstable-key = 12B1 est une victoire avec les Blancs contre le joueur de la ligne 12 ; + et – sont des forfaits.
sheets-standings-key = Dans le calcul d’un départage, ce qui est écarté est entre parenthèses. = signale une égalité qui persiste.
