register-title = Картотека клуба
register-add = Добавить человека
register-count = { $count } { $count ->
    [one] человек
    [few] человека
    [many] человек
   *[other] человек
}
register-take = Взять { $count } { $count ->
    [one] человека
    [few] человек
    [many] человек
   *[other] человек
}
register-doubles = Возможные дубли: { $count }
register-perhaps-twice = возможно, дубль
register-export = Скачать таблицей
register-empty = Пока никого нет. Загрузите прошлогодний список или проведите турнир: его игроки добавятся сами.
register-tick-to-update = Отметьте того, кто уже есть в списке, чтобы обновить его данные.
register-rapid = Внешний рейтинг, рапид
register-blitz = Внешний рейтинг, блиц
register-account = Имя аккаунта
register-account-hint = С ним человек видит свои данные. Оставьте пустым, если аккаунта нет.
register-private = Только для администраторов
register-merge = Объединить с дублем
register-merge-text = В какой ещё записи на самом деле { $name }? Её партии перейдут сюда, а рейтинги пересчитаются.
register-merge-action = Объединить
register-part = Это был другой человек
register-part-event = В каком турнире?
register-part-text = Найдите, кто играл на самом деле. Если человека нет в картотеке, сначала добавьте его.
register-part-action = Перенести партии
register-erase = Стереть
register-erase-question = Стереть запись «{ $name }»?
register-erase-text = Имя и данные исчезнут из картотеки и всех турниров, которые идут в зачёт клуба или куда игрока выбрали из картотеки, а из идущих турниров игрок выбудет. Результаты останутся под именем «N.N.». Отменить это нельзя. В прежних резервных копиях данные сохранятся.
register-erase-for-good = Стереть навсегда
register-erased = Запись «{ $name }» стёрта.
register-list = Рейтинг-лист федерации
register-list-text = Загрузите лист ФИДЕ в том виде, в каком скачали, или лист своей федерации в CSV. Тогда при вводе имени будут предлагаться ID и рейтинги, даже без интернета.
register-list-loaded = Людей в листе: { $people }. Загружен { $day }.
register-list-load = Загрузить лист
register-list-remove = Удалить лист
register-in-list = В рейтинг-листе
register-pick = Из картотеки
register-seeding = Рейтинг для стартовых номеров
register-club-rating = Рейтинг клуба
register-outside-rating = Внешний рейтинг
register-tick-all = Отметить всех
register-nobody-else = Больше выбрать некого.
register-not-counting = Они пойдут в рейтинг, когда администратор включит этот турнир в зачёт клуба.
register-let-count = Включить в зачёт
register-counting-text = Игроки зачётного турнира попадают в картотеку, его партии идут в рейтинг, и его можно включить в сезон. Турниры, созданные администратором, идут в зачёт сразу.
register-unrated-event = Организатор сделал его нерейтинговым.
