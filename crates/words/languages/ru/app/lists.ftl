### Lists of games: the lobby, one's own games, and the search.

lists-kind = Игра
lists-all-kinds = Все игры
lists-result = Результат
lists-in-progress = Идут
lists-colour = Цвет
lists-mode = Режим
lists-search = Поиск
lists-download = Скачать их в PGN
lists-opponent = Соперник
lists-any = Неважно
lists-from = С
lists-to = По
lists-none-fits = Подходящих партий нет
lists-clear = Сбросить поиск

lists-changed-position = Изменённая позиция
lists-you-play = Вы играете за { $side }
lists-anonymous = Аноним
lists-guest = гость
lists-yours = Ваш
lists-take-up = Играть
lists-lobby-lead = Играйте с теми, кто здесь, или смотрите их партии.
lists-post-challenge = Бросить вызов
lists-challenges = Открытые вызовы
lists-nobody-waits = Никто не ждёт
lists-nobody-waits-text = Бросьте вызов, а пока он ждёт, осмотритесь.
lists-invite = Пригласить друга
lists-being-played = Сейчас играют
lists-nothing-to-watch = Смотреть пока нечего
lists-nothing-to-watch-text = Здесь появляются рейтинговые партии и партии из лобби. Остальные закрыты.

lists-members-lead = Ваши партии со всех устройств.
lists-guests-lead = Партии, которые вы сыграли в этом браузере.
lists-adopted = В ваш аккаунт { $count ->
    [one] добавлена
    [few] добавлены
    [many] добавлено
   *[other] добавлено
} { $count } { $count ->
    [one] партия
    [few] партии
    [many] партий
   *[other] партий
}
lists-not-adopted = Эти партии принадлежат другому аккаунту.
lists-no-games = Партий пока нет
lists-no-games-text = Каждая ваша партия сохраняется и появляется здесь.
lists-play = Сыграть партию
lists-unowned = В этом браузере есть { $count } { $count ->
    [one] партия, которой
    [few] партии, которых
    [many] партий, которых
   *[other] партий, которых
} нет в вашем аккаунте.
lists-adopt = Добавить в мой аккаунт
lists-sign-up = <link>Создайте аккаунт</link>, чтобы они были на всех устройствах.
lists-invitations = Приглашения
lists-waiting = Ждёт
lists-only-here = Только в этом браузере
lists-all-games = Все партии
lists-finished = Оконченные
lists-newer = Новее
lists-older = Старее
lists-your-turn = Ваш ход
