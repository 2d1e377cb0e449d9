### A tournament’s printed sheets, regulations and projector.

sheets-poster = Афиша с QR-кодом
sheets-names = Пары по алфавиту
sheets-boards = Пары по доскам
sheets-slips = Бланки результатов
sheets-links = Личные ссылки игроков
sheets-at = начало: { $time }
sheets-replay = Пересмотреть
sheets-watch = Смотреть
sheets-club = Клуб
sheets-rating = Рейтинг
sheets-back = Назад
sheets-scan = Отсканируйте, чтобы записаться и найти свою доску
sheets-wifi = Сначала подключитесь к Wi-Fi зала.
sheets-cut-apart = Разрежьте лист. Каждый код открывает личную страницу одного игрока и позволяет действовать за него.
sheets-no-round = Ни один тур ещё не опубликован.
sheets-unknown = Такого листа нет.
sheets-versus = { $side ->
    [white] Белыми
   *[black] Чёрными
} — { $opponent }
sheets-scan-to-register = отсканируйте код, чтобы записаться
sheets-next-start = следующий тур: <b>{ $time }</b>
sheets-page = страница { $page } из { $pages }
sheets-format-online = { $rounds } { $rounds ->
    [one] тур
    [few] тура
    [many] туров
   *[other] туров
} онлайн.
sheets-format-boards = { $rounds } { $rounds ->
    [one] тур
    [few] тура
    [many] туров
   *[other] туров
} за досками.
sheets-scoring = Очки: за победу — { $win }, за ничью — { $draw }, за поражение — { $loss }.
sheets-free-round = При нечётном числе игроков у каждого есть свободный тур, очков он не даёт.
sheets-bye-scores = Очки за свободный тур: { $points }.
sheets-cut-offs = Кто после тура оказался ниже его порога, больше не попадает в жеребьёвку, но остаётся в таблице.
sheets-lateness = По тур { $round } включительно игрок, опоздавший больше чем на { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
    [many] минут
   *[other] минут
}, дисквалифицируется, а его соперник получает новую пару.
sheets-flag-claimed = Партии должны решаться на доске. О падении флажка нужно заявить, и победу оно приносит, только если у вас осталось время и есть материал для победы: пешка, ладья, ферзь или две лёгкие фигуры.
sheets-flag-ends = Падение флажка — поражение, кроме случая, когда соперник никак не может поставить мат.
sheets-claims = Пока у вас есть время на часах, можно потребовать ничью. Основания: { $claims }.
sheets-press = Нажимайте часы той же рукой, которой сделали ход. Ходить можно, даже если соперник не нажал часы.
sheets-onlookers = Зрители молчат. Судья высказывается только по вызову, по просьбе назначает наблюдателя, и последнее слово — за ним.
sheets-start = Начало
sheets-clock = Контроль
sheets-cut-off = Порог
sheets-calendar = Добавить туры в календарь
sheets-slip = Тур { $round } · Доска { $board }
sheets-slip-white = Белые: <b>{ $name }</b>
sheets-slip-black = Чёрные: <b>{ $name }</b>
sheets-white-signs = Подпись белых
sheets-black-signs = Подпись чёрных
sheets-cell-bye = своб.
# A crosstable's letters for the colours, as in sheets-crosstable-key.
sheets-cell-white = б
sheets-cell-black = ч
sheets-show-sums = Показать расчёт доп. показателей
sheets-row = №
sheets-rank = Место
sheets-tiebreak-key = { $code }: { $name }.
sheets-crosstable-key = 12б1 — победа белыми над игроком из строки 12; + и – означают неявку.
sheets-standings-key = В расчёте дополнительного показателя отброшенное стоит в скобках. Знак = означает делёж места.
