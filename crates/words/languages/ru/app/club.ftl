club-tab-ratings = Рейтинги
club-tab-seasons = Сезоны
club-tab-register = Картотека
club-tab-events = Турниры
club-list-standard = { $game }, классика
club-list-rapid = { $game }, рапид
club-list-blitz = { $game }, блиц
club-which-list = Рейтинг-лист
club-print = Печать
club-edit = Изменить
club-place = Место
club-rating = Рейтинг
club-month = 30 дней
club-games = Партии
club-points = Очки
club-total = Всего
club-opponent = Соперник
club-result = Результат
club-won = Победа
club-drew = Ничья
club-lost = Поражение
club-erased = N.N.
club-played-in = { $event }, тур { $round }, { $day }
club-ratings-note = Все начинают с 1500. Знак вопроса исчезнет, когда партий станет больше.
club-with-former = И те, кто не играл больше года
club-no-ratings = Рейтингов пока нет
club-no-ratings-text = Они считаются по турнирам, которые создал или включил в зачёт администратор, за досками или онлайн.
club-unrated = Рейтинговых партий пока нет.
club-account = Аккаунт
club-export-person = Скачать все данные
club-no-seasons = Сезонов пока нет
club-no-seasons-text = В сезоне складываются лучшие результаты каждого в нескольких турнирах. Его создаёт администратор.
club-new-season = Новый сезон
club-best-count = В зачёт у каждого { $count ->
    [1] идёт лучший результат
    [one] идёт { $count } лучший результат
    [few] идут { $count } лучших результата
   *[other] идут { $count } лучших результатов
}.
club-all-count = В зачёт идут все результаты.
club-for-website = Страница для сайта
club-as-it-stands = (на сейчас)
club-season-empty = В этих турнирах ещё не сыграно ни одной партии.
club-by-places = Очки за места: { $places }. Все остальные, кто играл, получают последнее из этих чисел.
club-by-points = В зачёт идут очки, набранные в каждом турнире.
club-no-events = В зачёт клуба пока не идёт ни один турнир.
club-best = Лучших результатов в зачёт
club-best-hint = Оставьте пустым, чтобы считать все.
club-worth = Результат приносит
club-worth-place = Очки за место
club-worth-points = Набранные очки
club-places = Очки, начиная с первого места
club-places-hint = Последнее число — всем остальным, кто играл.
club-delete-season = Удалить сезон
club-delete-season-text = Его турниры останутся как есть.
club-add-anyway = Это другой человек, добавить
