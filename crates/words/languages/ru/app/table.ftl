### A game that is being played. $side is a side's name, such as White, Red or Sente.

table-both-seats = Создатель играет за обе стороны
table-one-screen = На одном экране
table-friends = Между друзьями
table-from-lobby = Из лобби
table-against-bot = С ботом
table-in-event = В турнире
table-captured-by = Трофеи { $side }
table-chat = Чат
table-arbiter = Судья
table-chat-for-two = Этот чат читают только два игрока.
table-chat-private = Чат игроков закрыт для зрителей.
table-chat-muted = Вы скрыли сообщения соперника.
table-chat-message = Сообщение
table-chat-placeholder = Напишите что-нибудь
table-chat-send = Отправить
table-chat-mute = Скрыть сообщения соперника
table-press-clock = Нажать часы
table-clock-of = Часы { $side }
table-flag-fallen = Флажок упал

table-agree-draw = Вы оба согласны на ничью?
table-agree = Согласны
table-offer-draw = Предложить ничью?
table-offer = Предложить
table-resign-question = Сдать партию?
table-resign = Сдаться
table-abort-question = Прервать партию?
table-abort-text = Она закончится без результата.
# It stands beside "Cancel", and must differ from it.
table-abort = Прервать
table-take-back = Вернуть ход
table-pass = Пас
table-pass-question = Пропустить ход?
table-second-pass = Соперник только что спасовал. Второй пас закончит партию.
table-points = { $points } { $points ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
}
table-count = Счёт ходов: { $count }. После { $limit } — ничья.
table-swap = До первого хода у вас могут поменяться местами { $first } и { $second }.
table-swaps-with = меняется местами с фигурой
# The button that offers one.
table-draw = Ничья
table-more = Ещё
table-share-and-more = Поделиться, экспорт и другое
table-who-resigns = Кто сдаётся?
table-side-resigns = Сдаться за { $side }

table-menu = Эта партия
table-claim-draw = Потребовать ничью
table-call-arbiter = Позвать судью
table-let-watch = Позвать зрителей
table-other-device = Продолжить на другом устройстве
table-analyse = Анализ
table-download-pgn = Скачать PGN
table-copy-fen = Копировать FEN
table-download-army = Скачать армию { $side }
table-auto-claim = Заявлять о падении флажка за меня
table-turn-board = Поворачивать доску после каждого хода
table-who-claims = Кто требует
table-ground = На каком основании
table-wrong-claim = Неверное требование отклоняется с объяснением, и партия продолжается.
table-claim-with-move = Со следующим ходом
table-claim-now = Потребовать сейчас
table-matter = Что случилось?
table-matter-hint = После вызова судья сможет писать в ваш чат.
table-call = Позвать
table-watch-link = По этой ссылке любой может следить за партией, но не может ходить и читать чат.
table-seat-link = Откройте это на другом своём устройстве. Никому не давайте ссылку: с ней можно ходить за вас.
table-ground-threefold = Позиция повторилась в третий раз
table-ground-succession = Те же ходы три раза подряд
table-ground-fifty-moves = 50 ходов без взятий и ходов пешками
table-ground-no-winning-material = У соперника нет материала для победы
table-ground-declaration = Достаточно очков в лагере противника

table-no-moves = Ходов пока нет.
table-moves = Ходы
table-new-ratings = Новые рейтинги
table-ratings-unchanged = Рейтинги не изменились.
table-member = Участник
table-you = вы
table-away = не в сети
table-thinking = думает
table-to-move = ходит
# $prompt is a whole sentence.
table-scroll-down = { $prompt } Прокрутите вниз, чтобы ответить.

table-offers-draw = Соперник ({ $opponent }) предлагает ничью.
table-offers-takeback = Соперник ({ $opponent }) просит вернуть ход.
table-offers-rematch = Соперник ({ $opponent }) предлагает реванш.
table-offers-swap = Соперник ({ $opponent }) предлагает реванш с обменом армиями.
table-proposed-draw = Вы предложили ничью.
table-proposed-takeback = Вы попросили вернуть ход.
table-proposed-rematch = Вы предложили реванш.
table-proposed-swap = Вы предложили реванш с обменом армиями.
table-move-not-sent = <b>Ещё не отправлено.</b> Ваш ход уйдёт, как только зал ответит.
table-action-not-sent = <b>Ещё не отправлено.</b> Уйдёт, как только зал ответит.
table-last-known-times = Это последние известные показания часов. Если Wi-Fi пропал только у вас, часы идут.
table-starts-at = Начало партии: { $time }.
table-paused = Партия приостановлена, часы стоят.
table-arbiter-called = Судья вызван.
table-make-claiming-move = Сделайте ход, с которым требуете ничью.
table-accept = Принять
table-decline = Отклонить
table-withdraw = Отозвать
table-time-up = { $opponent }: время вышло.
table-claim-flag = Заявить о флажке
table-may-declare = У { $side } есть право объявить победу.
table-declare = Объявить
# One of the grounds above, as a sentence.
table-may-claim = { $ground }.
table-seat-lost = Не отправлено: это устройство потеряло место за доской.
table-move-on-its-way = Ваш прошлый ход ещё отправляется.
table-premove-dropped = Ваш предход в этой позиции невозможен и не сделан.

table-result = Результат
table-no-result = Без результата
table-drawn = Ничья
table-side-won = Победа { $side }
table-you-won = Вы выиграли
table-you-lost = Вы проиграли
table-go-to-rematch = К реваншу
table-rematch = Реванш
table-swap-armies = Обменяться армиями
table-back-to-event = Назад к турниру
table-review = Разобрать партию
table-new-game = Новая партия
table-about = Об этой партии
table-back-to-game = Назад к партии
table-watching = { $count } { $count ->
    [one] зритель
    [few] зрителя
    [many] зрителей
   *[other] зрителей
}
table-chat-off = Чат выключен.
table-hint = Подсказка
table-threats = Что грозит?
table-hint-move = Попробуйте { $move }.
table-threat-is = Бот угрожает ходом { $move }, который { $deed }.
table-in-check = Вам шах.
table-no-threat = Движок не видит угрозы выиграть фигуру или партию.
table-ahead = Лишний материал у { $side }
table-zen = Режим «дзен»
table-zen-hint = Во время игры видны только доска, часы и ваши кнопки.
table-leave-zen = Выйти из режима «дзен»
table-other-boards = Другие ваши партии
table-next-game = Следующая ({ $count })
table-no-game-waits = Другие партии вашего хода не ждут.
table-auto-next = После хода переходить к следующей
table-board-waits = { $name }: ваш ход
table-draw-with-cards = Ничья
