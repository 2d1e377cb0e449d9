### The explorer, on the analysis board.

explorer-title = Datenbank
explorer-games-of = Partien durchsuchen aus
explorer-own-games = Partien dieser Halle
explorer-files = Dateien verwalten
explorer-move = Zug
explorer-games = Partien
explorer-results = Siege, Remis und Niederlagen
explorer-results-in-words = { $white }: { $wins } %. Remis: { $draws } %. { $black }: { $losses } %.
explorer-all = Alle
explorer-none = Keine Partie hier ging von dieser Stellung aus weiter.
explorer-none-own = Keine öffentliche Partie dieser Halle ging von dieser Stellung aus weiter.
explorer-reading = Ältere Partien werden noch eingelesen.
explorer-files-text = Füge eine PGN-Datei mit bis zu 256 MB hinzu. Alle in der Halle können dann ihre Eröffnungen erkunden und sehen die Namen der Spieler.
explorer-file-games = { $count ->
    [one] eine Partie
   *[other] { $count } Partien
}
explorer-imported = Partien hinzugefügt: { $added }. Ohne Ergebnis: { $unfinished }. Nicht lesbar: { $unread }.
explorer-remove = { $title } entfernen
explorer-remove-question = „{ $title }“ aus der Datenbank entfernen?
explorer-remove-yes = Entfernen
