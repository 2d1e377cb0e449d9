### The explorer, on the analysis board.

explorer-title = База дебютов
explorer-games-of = Какие партии смотреть
explorer-own-games = Партии этого зала
explorer-files = Добавить или убрать файлы
explorer-move = Ход
explorer-games = Партии
explorer-results = Победы, ничьи и поражения
explorer-results-in-words = { $white }: { $wins }%. Ничьи: { $draws }%. { $black }: { $losses }%.
explorer-all = Все
explorer-none = Здесь нет партий, продолжавшихся из этой позиции.
explorer-none-own = В этом зале нет открытых партий, продолжавшихся из этой позиции.
explorer-reading = Старые партии ещё загружаются.
explorer-files-text = Добавьте PGN размером до 256 МБ. Все в зале смогут изучать его дебюты и увидят имена игроков.
explorer-file-games = { $count } { $count ->
    [one] партия
    [few] партии
    [many] партий
   *[other] партий
}
explorer-imported = Добавлено партий: { $added }. Без результата: { $unfinished }. Не прочитано: { $unread }.
explorer-remove = Убрать «{ $title }»
explorer-remove-question = Убрать «{ $title }» из базы дебютов?
explorer-remove-yes = Убрать
