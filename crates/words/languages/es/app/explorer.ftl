### The explorer, on the analysis board.

explorer-title = Explorador
explorer-games-of = Partidas para explorar
explorer-own-games = Partidas de este club
explorer-files = Añadir o quitar archivos
explorer-move = Jugada
explorer-games = Partidas
explorer-results = Victorias, tablas y derrotas
explorer-results-in-words = { $white }: { $wins } %. Tablas: { $draws } %. { $black }: { $losses } %.
explorer-all = Todas
explorer-none = Aquí ninguna partida siguió desde esta posición.
explorer-none-own = Ninguna partida pública de este club siguió desde esta posición.
explorer-reading = Aún se están leyendo las partidas más antiguas.
explorer-files-text = Añade un PGN de hasta 256 MB. Todo el club podrá explorar sus aperturas y verá los nombres de sus jugadores.
explorer-file-games = { $count ->
    [one] una partida
   *[other] { $count } partidas
}
explorer-imported = Partidas añadidas: { $added }. Sin resultado: { $unfinished }. Ilegibles: { $unread }.
explorer-remove = Quitar { $title }
explorer-remove-question = ¿Quitar { $title } del explorador?
explorer-remove-yes = Quitar
