### Decks and the deck builder.

decks-club-remove-text = Чтобы вернуть, создайте её заново или снова добавьте её файл.
decks-remove = Убрать
decks-club-cards = Карты клуба
decks-remove-card = Убрать карту «{ $card }»
decks-remove-card-question = Убрать карту «{ $card }» из этой колоды?
decks-remove-all-question = Убрать из этой колоды все карты клуба?
decks-remove-all = Убрать все
decks-at-cost = { $count } по цене { $cost }
decks-no-cards = нет карт
decks-curve = Кривая маны: { $counts }
decks-club-added = Карты клуба добавлены в список ниже.
decks-file-empty = В этом файле нет карт.
decks-delete-question = Удалить колоду «{ $deck }»?
decks-delete = Удалить
decks-builder = Конструктор колод
decks-builder-lead = Каждое изменение сразу сохраняется.
decks-play = Сыграть ею
decks-download = Скачать файлом
decks-delete-this = Удалить колоду
decks-plan = План
decks-add-club = Добавить карты клуба
decks-share = Поделиться колодой
decks-share-text = В ссылке — колода в нынешнем виде, вместе с картами клуба. Её состав увидит любой, у кого есть ссылка.
decks-link = Ссылка на колоду
decks-count-action = { $count } { $count ->
    [one] действие
    [few] действия
    [many] действий
   *[other] действий
}
decks-count-instant = { $count } { $count ->
    [one] мгновенная
    [few] мгновенные
    [many] мгновенных
   *[other] мгновенных
}
decks-count-permanent = { $count } { $count ->
    [one] постоянная
    [few] постоянные
    [many] постоянных
   *[other] постоянных
}
decks-take-out-unknown = Убрать неизвестные карты
decks-show = Показать
decks-all = Все
decks-in-deck = В колоде
decks-limits = В колоде { $size } { $size ->
    [one] карта
    [few] карты
    [many] карт
   *[other] карт
}, одинаковых — не больше { $copies }.
decks-take-out = Убрать карту «{ $card }»
decks-add = Добавить карту «{ $card }»
decks-title = Колоды
decks-ready = готовая
decks-new-name = Моя колода
decks-build = Собрать колоду
decks-open-file = Открыть файл
decks-file-hint = В файле может быть колода, карты вашего клуба или и то и другое.
decks-copy-name = { $deck } (копия)
decks-copy = Копировать и изменить
decks-deck = Колода
decks-not-yours = Среди ваших такой колоды нет
decks-not-yours-text = Чтобы передать колоду, нажмите у неё «Поделиться».
decks-surprise = Сюрприз
decks-surprise-hint = Случайная из готовых колод.
decks-keep = Сохранить в мои колоды
decks-unnamed = Колода без названия
decks-edit-card = Изменить карту «{ $card }»
