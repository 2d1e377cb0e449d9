### The explorer, on the analysis board.

explorer-title = Explorer
explorer-games-of = Games to explore
explorer-own-games = This hall’s games
explorer-files = Add or remove files
explorer-move = Move
explorer-games = Games
explorer-results = Wins, draws and losses
explorer-results-in-words = { $white }: { $wins }%. Draws: { $draws }%. { $black }: { $losses }%.
explorer-all = All
explorer-none = No game here went on from this position.
explorer-none-own = No public game in this hall went on from this position.
explorer-reading = Older games are still being read.
explorer-files-text = Add a PGN of up to 256 MB. Everybody in the hall can then explore its openings, and sees its players’ names.
explorer-file-games = { $count ->
    [one] one game
   *[other] { $count } games
}
explorer-imported = Games added: { $added }. Without a result: { $unfinished }. Unreadable: { $unread }.
explorer-remove = Remove { $title }
explorer-remove-question = Take { $title } out of the explorer?
explorer-remove-yes = Take it out
