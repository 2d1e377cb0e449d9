### The tournament desk.

desk-calls = Вызовы
desk-call = <b>Доска { $board }</b>, { $time }: { $name } вызывает судью.
desk-call-for-observer = <b>Доска { $board }</b>, { $time }: { $name } просит наблюдателя.
desk-open-board = Открыть доску { $board }
desk-dealt-with = Решено
desk-no-calls = Никто не ждёт. Судья высказывается о партии, только когда его вызвал один из её игроков.
desk-unfinished-boards = Неоконченные партии
desk-open-one = Откройте доску, чтобы разобрать требование, вынести решение, назначить наблюдателя, изменить время или объявить паузу.
desk-no-games = Сейчас партий нет.
desk-observes-board = { $name } наблюдает за доской { $board }.
desk-whole-hall = Весь зал
desk-general-incident = Инцидент вне какой-либо доски
desk-log-it = Записать
desk-announcement = Строка для всех страниц и проектора
desk-announce = Объявить
desk-take-down = Снять
desk-incidents = Инциденты и решения
desk-to-board-text = Онлайн-партия закончится без результата. На её странице останутся позиция и показания часов, чтобы расставить доску.
desk-to-online-text = Новая партия начнётся с первого хода, не раньше чем через три минуты.
desk-to-board-question = Перенести на настоящую доску?
desk-to-online-question = Начать заново онлайн?
desk-move-game = Перенести партию
desk-board-title = Доска { $board }: { $names }
desk-judge-claim = Разобрать требование
desk-rule-on-result = Присудить результат
desk-see-game = Смотреть партию
desk-to-board = Перенести на настоящую доску
desk-to-online = Начать заново онлайн
desk-chat = Чат
desk-chat-from-white = Белые
desk-chat-from-black = Чёрные
desk-chat-from-arbiter = Судья
desk-write = Написать игрокам (после вызова)
desk-send = Отправить
desk-observes = Наблюдает { $name }.
desk-dismiss = Отпустить
desk-observer-name = Имя наблюдателя
desk-appoint = Назначить
desk-incident = Инцидент: например, часы нажаты не той рукой
desk-reporter = Судейская
desk-says = { $who }: { $result }
desk-has-bye = без пары
desk-starts = начало: { $time }
desk-paused = пауза
desk-observer = наблюдатель: { $name }
desk-waiting-to-send = ждёт отправки
desk-saved = сохранено
desk-settle = Разобрать
desk-correct = Исправить
desk-board-actions = Действия судьи для доски { $board }
desk-pawns = Пешки
desk-knights = Кони
desk-light-bishops = Белопольные слоны
desk-dark-bishops = Чернопольные слоны
desk-rooks = Ладьи
desk-queens = Ферзи
desk-claimed = Требование { $side ->
    [white] белых
   *[black] чёрных
}. { $rule } { $note }
desk-claim-refused = { $text } Игра продолжается.
desk-claim-title = Требование на доске { $board }
desk-rule = Присудить { $result }
desk-refuse = Отклонить требование
desk-claimant = Кто требует
desk-claim = Требование
desk-claim-flag = У соперника упал флажок
desk-claim-draw = Ничья: { $claim }
desk-flag-fallen = Упал флажок { $side ->
    [white] белых
   *[black] чёрных
}
desk-first-flag = Какой упал первым?
desk-unknown = Неизвестно
desk-fen = Позиция в FEN вместо материала
desk-on-board = На доске
desk-material = { $pieces } { $side ->
    [white] белых
   *[black] чёрных
}
desk-claim-note = Ваша заметка для журнала и обоих игроков
desk-established = Мной установлено, что { $fact }
desk-play-goes-on = Игра продолжается.
desk-close-round = Закрыть тур { $round }
desk-close = Закрыть тур
desk-start-of = Начало тура { $round }
desk-cut-count = { $count ->
    [one] Отсеивается
    [few] Отсеиваются
    [many] Отсеиваются
   *[other] Отсеиваются
} { $count } { $count ->
    [one] игрок
    [few] игрока
    [many] игроков
   *[other] игроков
}
desk-nobody-cut = Никто не отсеивается
desk-cut-at = <b>{ $who }</b> (порог — { $points }).
desk-cut-without-cut-off = <b>{ $who }</b>.
desk-go-on = Играют дальше: { $count }.
desk-not-checked-in = Ещё { $count } { $count ->
    [one] игрок не отметился
    [few] игрока не отметились
    [many] игроков не отметились
   *[other] игроков не отметились
}.
desk-cut-stay = Отсеянные остаются в таблице.
desk-withdrawn = Снялись: { $names }.
desk-nobody-withdrawn = Никто не снялся.
desk-short-by = Не хватает
desk-players = Игроки
desk-arbiter = Судья
desk-share = Ссылки и печать
desk-set-up = Настройки
desk-log = Журнал
desk-lead = Судейская ({ $role }) · { $stage }
desk-public-page = Страница турнира
desk-unsaved = Изменения в «Настройках» не сохранены.
desk-start-past = Время начала уже прошло, а опоздание считается от него.
desk-publish-question = Всё равно опубликовать?
desk-publish = Опубликовать
desk-draft = Черновик
desk-draft-of = Черновик тура { $round }
desk-swap-second = Теперь нажмите, с кем { $name } меняется местами.
desk-swap-hint = Нажмите на двух игроков, чтобы поменять их местами.
desk-publish-round = Опубликовать тур { $round }
desk-explain-colours = Объяснять и цвета
desk-pair-afresh = Заново, без перестановок
desk-done = Готово
desk-powers-assistant = Отмечает прибывших и вносит результаты, но не меняет пары.
desk-powers-arbiter = Также проводит жеребьёвку, исправляет и выносит решения, но не меняет настройки.
desk-powers-organiser = Ваша собственная, для другого устройства. Сохраните копию. Если она потеряется, команда «chesshall event link» на этом компьютере выдаст новую.
desk-link-of-assistant = Ссылка помощника
desk-link-of-arbiter = Ссылка судьи
desk-link-of-organiser = Ссылка организатора
desk-replace-text = Все, у кого есть нынешняя ссылка, потеряют доступ, пока вы не дадите им новую.
desk-replace-question = Заменить эту ссылку?
desk-replace = Заменить
desk-for-players = Для игроков
desk-for-players-text = Ведёт к регистрации, парам и таблице.
desk-event-link = Ссылка на турнир
desk-phones = На личных страницах игроков <b>{ $count } { $count ->
    [one] телефон
    [few] телефона
    [many] телефонов
   *[other] телефонов
}</b>
desk-no-backup = пока нет
desk-last-backup = Последняя резервная копия: <b>{ $time }</b>. Она делается после каждого тура.
desk-backups-elsewhere = За резервные копии отвечает тот, кто ведёт базу данных этого зала.
desk-for-helpers = Для ваших помощников
desk-for-helpers-text = У кого ссылка, у того и её права.
desk-wall-and-paper = На экране и на бумаге
desk-projector = Для проектора
desk-role-link = Чья ссылка
desk-replace-link = Заменить ссылку
desk-tiebreak = Доп. показатель
desk-status = Статус
desk-with-bye = { $name } (без пары)
desk-empty-board = пусто
desk-impact = Что изменится
desk-impact-nobody = Ничьи очки и статус не изменятся.
desk-impact-others = Дополнительные показатели ещё { $count } { $count ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}.
desk-impact-board = Доска { $board }:
desk-impact-no-boards = Пары не изменятся.
# What is waiting to be sent, inside a sentence.
desk-parcel-mark = пометка ({ $name })
desk-who-is-missing = Кого нет?
desk-disqualify-late = Дисквалифицировать ({ $count }) и пересадить
desk-disqualify-none = Дисквалифицировать и пересадить
desk-roll-call = Нажмите на всех, кого нет за доской, и на игрока без пары, если его нет в зале. Эти пометки видят все, кто проводит турнир.
desk-name-or-board = Имя или доска
desk-find-name-or-board = Найти имя или доску
desk-will-happen = <b>Что произойдёт.</b> { $outcome } Другие пары не изменятся.
desk-have-until = { $count } { $count ->
    [one] игрок может
    [few] игрока могут
    [many] игроков могут
   *[other] игроков могут
} прийти до { $time }.
desk-undo-question = Отменить это?
desk-search-log = Поиск в журнале
desk-undo-hint = Изменение можно отменить, пока от него не зависит более позднее. Чтобы вернуться дальше, сначала отмените поздние.
desk-undone = отменено
desk-log-empty = Пока пусто.
desk-log-earlier = Показать более ранние
desk-mail-unreachable = Почтовый сервер недоступен.
desk-mail-login = Почтовый сервер не принимает логин или пароль зала. Исправить их должен хозяин зала.
desk-mail-limit = Почтовый ящик пока исчерпал лимит отправки.
desk-mail-refusing = Почтовый сервер отклоняет одно письмо за другим.
desk-mail = Почта
desk-mail-not-allowed = Этому турниру пока нельзя отправлять почту.
desk-mail-kept = Разрешения { $count ->
    [one] ждёт
    [few] ждут
    [many] ждут
   *[other] ждут
} { $count } { $count ->
    [one] письмо
    [few] письма
    [many] писем
   *[other] писем
}.
# A command follows.
desk-mail-how-to-allow = Администратор зала может разрешить это на этой странице, войдя в аккаунт. А хозяин зала — командой
desk-mail-retried = Письма сохранены. Следующая попытка: { $time }.
desk-mail-about = Игроки, указавшие адрес, получают свои пары по почте.
desk-mail-on-the-way = В пути { $count } { $count ->
    [one] письмо
    [few] письма
    [many] писем
   *[other] писем
}.
desk-mail-none-waiting = Неотправленных писем нет.
desk-mail-undelivered = Не доставлено
desk-mail-correct-address = { $name }: исправьте адрес в разделе «Игроки».
desk-mail-tried-later = { $name }: позже будет новая попытка.
desk-mail-unconfirmed = Адрес не подтверждён, пары не отправляются:
desk-mail-room-only = Ссылки из писем открываются только в здешнем Wi-Fi.
desk-mail-no-links = Зал доступен только с этого компьютера, поэтому в письмах нет ссылок и подтвердить адрес нельзя.
desk-mail-retry = Повторить сейчас
desk-mail-stop = Остановить почту турнира
desk-mail-allow = Разрешить почту
desk-mail-unsent = Не отправлено { $count } { $count ->
    [one] письмо
    [few] письма
    [many] писем
   *[other] писем
}.
desk-mail-why = Почему
desk-finish-here = Завершить турнир на этом
desk-no-pairing = Жеребьёвка невозможна
desk-see-players = К игрокам
desk-finish-text = Таблица после тура { $round } станет итоговой. Отменить это можно в журнале.
desk-finish-question = Завершить турнир?
desk-finish = Завершить
desk-next-step = Следующий шаг
desk-backups-failing = <b>Резервные копии не создаются:</b> { $fault }. Зал продолжает попытки.
desk-default-reason = Решение судьи.
desk-pause-game = Приостановить партию
desk-pause-all = Приостановить все партии
desk-resume-game = Возобновить партию
desk-resume-all = Возобновить все партии
desk-take-time = Снять время
desk-add-time = Добавить время
desk-order-reason = Причина паузы или изменения времени (её увидят игроки)
desk-minutes = Минуты
desk-for = Кому
desk-both = Обоим
desk-set-clock-yourself = За настоящей доской это только записывается в журнал, а часы переводите вы.
desk-player-line = № { $no } · { $points }
desk-spare = Последний тур без отсева
desk-spare-hint = Пропущенные туры очков не дают, а дальше отсев идёт как обычно.
desk-admit = Допустить
desk-admit-beyond = Допустить сверх мест
desk-own-page = Личная страница
desk-player-link = Ссылка игрока
desk-lesser-link = Эта ссылка не открывает партии игрока. Для этого нужна ссылка от судьи.
desk-attendance = Пропуски, снятие и возврат
desk-details = Имя, рейтинг и почта
desk-disqualify = Дисквалифицировать
desk-disqualify-text = Игрок проигрывает текущую партию и ставится на последнее место.
desk-reason = Причина
desk-replace-player-link = Заменить ссылку, попавшую в чужие руки
desk-group-all = Все
desk-group-present = На месте
desk-group-missing = Нет на месте
desk-group-playing = Играют
desk-group-waiting = Лист ожидания
desk-group-out = Выбыли
desk-parcel-check-in = отметка о прибытии ({ $name })
desk-parcel-check-ins = отметка о прибытии { $count } { $count ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}
desk-check-out-text = Игрок не попадёт в жеребьёвку, пока не отметится снова.
desk-check-out-question = { $name }: снять отметку?
desk-check-out = Снять отметку
desk-check-in-all-question = Отметить всех, кого нет ({ $count })?
desk-check-them-in = Отметить
desk-add-walk-in = Записать на месте
desk-import-sheet = Загрузить список
desk-seats-left = Осталось { $count } { $count ->
    [one] место
    [few] места
    [many] мест
   *[other] мест
}
desk-here = ✓ Здесь
desk-check-in = Отметить
desk-no-match = Никого не найдено.
desk-nobody-registered = Пока никто не зарегистрировался.
desk-check-in-all = Отметить всех
desk-white-won = Победа белых
desk-black-won = Победа чёрных
desk-black-absent = Неявка чёрных
desk-both-absent = Неявка обоих
desk-white-absent = Неявка белых
desk-both-lose = Поражение обоим
desk-no-result = Пока нет
desk-result-title = Тур { $round }, доска { $board }
desk-save-result = Сохранить результат
desk-paired-already = Жеребьёвка тура { $round } уже проведена
desk-redo-keep = Оставить
desk-redo-keep-note = Пары не меняются
desk-redo-unstarted = Пересадить
desk-redo-unstarted-note = Только не начавших
desk-redo-all = Пересадить всех
desk-redo-all-note = Никто не начал
desk-redo-hint = Партии с результатом и начатые онлайн не затрагиваются.
desk-result-reason = Причина, для журнала и обоих игроков
desk-earlier-rounds = Прошлые туры
desk-round-start = Начало: { $time }
desk-only-unfinished = Идут ({ $count })
desk-only-disputed = Спорные ({ $count })
desk-hide-done = Скрыть готовые
desk-boards = Доски
desk-column-name = ФИО
desk-column-first-name = Имя
desk-column-middle-name = Отчество
desk-column-last-name = Фамилия
desk-column-title = Звание
desk-column-federation = Федерация
desk-column-fide-id = ID ФИДЕ
desk-column-email = Адрес почты
desk-column-unused = Не нужен
desk-columns = Что в столбцах
desk-column = Столбец { $number }
desk-column-holds = { $column } содержит
desk-ratings-perhaps = Может быть, рейтинги?
desk-guess = Это догадка: проверьте
desk-sheet-title = Загрузка списка участников
desk-add-players = Добавить { $count } { $count ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}
desk-paste = Вставьте его сюда
desk-paste-hint = По одному игроку в строке, как при копировании из таблицы. Обязательны только имена.
desk-choose-file = Или выберите файл CSV или xlsx
desk-file-and-sheet = { $file }, лист { $sheet }
desk-choose-names = Выберите столбец с именами.
desk-left-out = { $count } { $count ->
    [one] строка пропущена
    [few] строки пропущены
    [many] строк пропущено
   *[other] строк пропущено
}
desk-line-fault = Строка { $line }: { $fault }
desk-to-add = Будет добавлено игроков: { $count }.
desk-namesakes = Есть тёзки: если это один человек, снимите лишнюю галочку.
desk-would-wait = Из них в лист ожидания: { $count }.
desk-would-be-left = Останется { $count } { $count ->
    [one] место
    [few] места
    [many] мест
   *[other] мест
}.
desk-add-line = Добавить: { $name }, строка { $line }
desk-add = Добавить
desk-listed-already = уже в списке
desk-same-name = то же имя, что в строке { $line }
desk-bad-mail = неверный адрес почты пропущен
desk-doubtful-name = здесь не только имя? Это увидят все
desk-entered = Внесено: доска { $board }, { $white } { $result } { $black }
desk-slip = Доска и результат
desk-slip-example = Например, 12 1
desk-slip-differs = Сохранено { $result }: Enter оспорит это
desk-slip-no-game = На доске { $board } нет партии.
desk-slip-start = Начните с номера доски.
desk-slip-keys = Доска, пробел, затем <key>1</key> — победа белых, <key>0</key> — победа чёрных или <key>5</key> — ничья, и Enter. Победа из-за неявки: <key>+</key> белых, <key>-</key> чёрных, <key>--</key> не явились оба.
desk-move-start = Перенести начало
desk-move-it = Перенести
desk-new-start = Новое время начала
desk-new-start-hint = Оно сразу появится на страницах игроков, и опоздание считается от него.
desk-walk-in = Записать на месте
desk-walk-in-full = Все места заняты, поэтому игрок попадёт в лист ожидания.
desk-walk-in-below = Игрок ниже порога отсева и ждёт допуска от организатора: нажмите на имя в списке.
desk-walk-in-namesake = Игрок с таким именем уже есть в списке.
desk-parcel-result = доска { $board }, { $names }, { $result }
desk-step-left-out = { $text } Не отметились и останутся вне жеребьёвки: { $count }.
desk-step-add-text = Вставьте список, добавьте игроков по одному или дайте им зарегистрироваться по QR-коду.
desk-step-check-set-up = Проверьте настройки ниже и добавьте игроков
desk-step-add = Добавьте игроков
desk-paste-sheet = Вставить список
desk-add-player = Добавить игрока
desk-show-code = Показать QR-код
desk-step-check-in = Отметьте прибывших
desk-step-check-in-text = На месте: { $here }, нет: { $missing }.
desk-to-list = К списку
desk-step-unpublished = Тур { $round } ещё не опубликован
desk-step-unpublished-text = Его пары появятся здесь сами.
desk-step-all-played = Все туры сыграны
desk-step-all-played-text = Завершите турнир, чтобы таблица стала итоговой.
desk-finish-tournament = Завершить турнир
desk-step-stale = Черновик устарел
desk-step-stale-text = С тех пор изменились игроки или очки.
desk-pair-again = Новая жеребьёвка тура { $round }
desk-step-draft = Проверьте тур { $round } и опубликуйте его
desk-step-draft-text = Игроки черновика не видят.
desk-to-draft = К черновику
desk-step-pair-text = В жеребьёвке { $count } { $count ->
    [one] игрок
    [few] игрока
    [many] игроков
   *[other] игроков
}. Черновик сначала увидите только вы.
desk-pair = Жеребьёвка тура { $round }
desk-finish-early = Завершить досрочно
desk-step-calls-text = Доски: { $boards }.
desk-step-calls = { $count } { $count ->
    [one] вызов
    [few] вызова
    [many] вызовов
   *[other] вызовов
} судьи
desk-see-calls = К вызовам
desk-step-late-text = Одно действие дисквалифицирует их и составит новые пары только для их соперников.
desk-step-late = { $count } { $count ->
    [one] игрок опоздал
    [few] игрока опоздали
    [many] игроков опоздали
   *[other] игроков опоздали
}
desk-step-disputed-text = Сообщения о результате расходятся. Доски: { $boards }.
desk-step-disputed = Разберите { $count } { $count ->
    [one] спорный результат
    [few] спорных результата
    [many] спорных результатов
   *[other] спорных результатов
}
desk-to-results = К результатам
desk-step-paused = { $count } { $count ->
    [one] партия
    [few] партии
    [many] партий
   *[other] партий
} на паузе
desk-step-paused-text = Часы стоят.
desk-step-close-text = Перед подтверждением вы увидите, кто отсеивается.
desk-step-arbiter-closes = Тур закрывает судья.
desk-step-all-in = Все результаты внесены
desk-step-starts-text = Игроки видят свою доску на личной странице.
desk-step-starts-text-late = Игроки видят свою доску на личной странице. Кто не придёт до { $time }, тот опоздал.
desk-step-starts = Начало тура { $round }: { $time }
desk-print-pairings = Распечатать пары
desk-step-missing-online = Ещё нет { $count } { $count ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}. В { $time } зал сам дисквалифицирует опоздавших.
desk-step-missing-text = Отметьте пустые места. Кто не придёт до { $time }, будет дисквалифицирован, а его соперник получит новую пару.
desk-step-missing = Посмотреть, кого нет
desk-step-results = Ждём { $count } { $count ->
    [one] результат
    [few] результата
    [many] результатов
   *[other] результатов
} из { $games }
desk-step-still-playing = Ещё играют: { $count ->
    [1] доска
   *[other] доски
} { $boards }.
desk-step-still-playing-more = Ещё играют: доски { $boards } и другие.
desk-see-games = Смотреть партии
desk-enter-results = Внести результаты
desk-step-finished = Турнир завершён
desk-step-finished-text = Распечатайте таблицу или выгрузите её в TRF, CSV или PGN.
desk-final-standings = Итоговая таблица
desk-chat-from-hall = Зал
desk-anyway = Всё равно продолжить
desk-by-hand = Пары вручную
desk-seat-title = Тур { $round }, вручную
desk-seat-text = Выберите, кто с кем играет. Их прежние соперники сыграют между собой. Если это нарушает правила, вас предупредят.
desk-seat = Составить пару
desk-seat-home = Белые на доске 1
desk-seat-away = Чёрные на доске 1
desk-seat-bye = Никто: без пары
desk-pair-anyway = Разрешить повторные встречи
desk-publishes-all = Вместе с ним будут опубликованы все туры.
desk-begin = Начать тур { $round }
desk-to-grid = К шахматке
desk-step-owed = Осталось сыграть { $count } { $count ->
    [one] партию
    [few] партии
    [many] партий
   *[other] партий
}
desk-step-owed-text = Вносите результаты по мере игры, в любом порядке. В шахматке видно, кому ещё нужно сыграть.
desk-step-owed-online = С началом тура начинаются его партии. Отдельную партию можно начать из шахматки или отложить.
desk-finish-owed = { $count } { $count ->
    [one] партия не сыграна и не даст
    [few] партии не сыграны и не дадут
    [many] партий не сыграно, и они не дадут
   *[other] партий не сыграно, и они не дадут
} очков никому.
desk-step-tonight = Кто сегодня пришёл?
desk-step-tonight-text = Пока отметились: { $count }. Кто придёт после жеребьёвки, тоже получит пару.
desk-finish-season = Завершить сезон
desk-close-night = Таблица пересчитается, а в следующий раз все отметятся заново.
desk-close-plain = После этого его результаты сможет исправить только судья.
desk-kept = Ниже порога, но остаются, чтобы хватило пар на все туры: { $names }.
desk-door = Экран у входа
desk-door-title = Нажмите на своё имя
desk-door-lead = { $event } · на месте: { $count }
desk-door-board = Доска { $board }, { $side ->
    [white] белые
   *[black] чёрные
}
desk-line-up-board = Доска { $board }, { $side ->
    [white] белые
   *[black] чёрные
}
desk-line-up = Состав
desk-line-up-of = Состав команды «{ $team }»
desk-line-up-title = { $team }, тур { $round }
desk-line-up-out = Нет на месте
desk-line-up-hint = «Нет на месте» сдвигает остальных вверх и вводит первого запасного, по порядку досок.
desk-step-teams = Создайте хотя бы две команды
desk-step-pair-teams = В жеребьёвке { $count } { $count ->
    [one] команда
    [few] команды
    [many] команд
   *[other] команд
}. Матчи сначала увидите только вы.
desk-teams-hint = Игроки попадают в команду с названием их клуба или школы, в порядке записи. Это и есть порядок досок, запасные — в конце.
desk-without-team = Без команды: { $names }.
desk-new-team = Новая команда
desk-disband = Удалить команду
desk-add-to-team = Добавить игрока…
desk-order-by-rating = По рейтингу
desk-team-withdrawn = Команда снялась с турнира
desk-move-up = { $name }: выше
desk-move-down = { $name }: ниже
desk-take-off = Убрать: { $name }
desk-strike = Вычеркнуть из списка
desk-strike-question = { $name }: вычеркнуть из списка?
desk-strike-text = Это для имени, внесённого по ошибке. Его соперники останутся без пары. Отменить это можно в журнале.
desk-misfit = не подходит под условия группы
desk-bracket-keep = Оставить сетку
desk-bracket-keep-note = Результат исправится, а прошедший дальше продолжит игру
desk-bracket-draw = Заполнить место заново
desk-bracket-draw-note = Его займёт настоящий победитель. Сыгранные там партии останутся в протоколе
desk-waits = Турнир идёт автоматически, но сейчас нужны вы. { $why }
desk-runs-itself = Турнир идёт автоматически: закрытие туров, жеребьёвка и старт обходятся без вас.
desk-step-close-plain = Прежде чем что-то изменится, вас спросят.
desk-door-leave-question = { $name } всё-таки не здесь?
desk-door-leave-text = Неначатая партия отменится, а соперник сыграет со следующим, кто придёт.
desk-door-unlocked = Это устройство открывает и судейскую организатора. Для планшета, который остаётся у детей, возьмите ссылку помощника.
desk-shares-name = то же имя: добавьте инициал
desk-swap-teams-hint = Нажмите на две команды, чтобы поменять их местами.
desk-slip-disputed = Результат на доске { $board } спорный. Он не засчитан, пока судья его не разберёт.
