### The explorer, on the analysis board.

explorer-title = Explorateur
explorer-games-of = Parties à explorer
explorer-own-games = Parties de cette salle
explorer-files = Gérer les fichiers
explorer-move = Coup
explorer-games = Parties
explorer-results = Victoires, nulles et défaites
explorer-results-in-words = { $white } : { $wins } %. Nulles : { $draws } %. { $black } : { $losses } %.
explorer-all = Total
explorer-none = Ici, aucune partie ne s’est poursuivie depuis cette position.
explorer-none-own = Aucune partie publique de cette salle ne s’est poursuivie depuis cette position.
explorer-reading = Les parties plus anciennes sont encore en cours de lecture.
explorer-files-text = Ajoutez un PGN de 256 Mo au plus. Toute la salle pourra explorer ses ouvertures, et verra les noms de ses joueurs.
explorer-file-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
explorer-imported = Parties ajoutées : { $added }. Sans résultat : { $unfinished }. Illisibles : { $unread }.
explorer-remove = Retirer { $title }
explorer-remove-question = Retirer « { $title } » de l’explorateur ?
explorer-remove-yes = Retirer
