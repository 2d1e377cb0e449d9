### The home page, and a game as a line of a list. It is part of the first load: keep it small.

home-title = Садитесь за доску.
home-lead = Шахматы и их родня. Без регистрации.
home-address = Адрес этого зала
home-host = Открыть доступ, сделать копию или остановить зал.
home-credits = Авторы и лицензии
home-showpiece = Белые ставят мат в два хода. Морфи в Парижской опере, 1858.
home-unfinished = Продолжить игру

summary-bot = Бот, уровень { $level }
summary-rules-fide = Правила ФИДЕ
summary-rules-mess-hall = Правила «Кают-компании»
summary-rated = Рейтинговая
summary-casual = Товарищеская
summary-moves = { $count } { $count ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}
summary-won = Победа
summary-lost = Поражение
summary-drawn = Ничья
summary-their-move = Ход соперника
summary-your-move = Ваш ход
summary-to-move = Ход { $side }
summary-status-scheduled = Назначена
summary-status-paused = На паузе
summary-status-over = Окончена
# As in "1–0, checkmate".
summary-score-and-reason = { $score }, { $reason }
summary-reason-checkmate = мат
summary-reason-stalemate = пат
summary-reason-no-moves = нет ходов
summary-reason-den = логово
summary-reason-bare-royal = одинокий король
summary-reason-dead-material = нечем матовать
summary-reason-repetition = повторение
summary-reason-perpetual-check = вечный шах
summary-reason-perpetual-chase = вечное преследование
summary-reason-no-progress = нет продвижения
summary-reason-threefold = троекратное повторение
summary-reason-succession = повторение подряд
summary-reason-fifty-moves = 50 ходов
summary-reason-no-winning-material = нет материала для победы
summary-reason-declaration = объявление победы
summary-reason-time = по времени
summary-reason-both-flags = оба флажка
summary-reason-resignation = сдача
summary-reason-agreement = по соглашению
summary-reason-aborted = прервана
summary-reason-annulled = аннулирована
summary-reason-forfeit = неявка
summary-reason-ruling = решение судьи
home-quick = Или в одно касание — с теми, кто здесь
home-todays-puzzle = Задача дня
home-todays-maze = Лабиринт дня
home-today = Сегодня в клубе
home-all-games = Все мои партии
summary-time-left = осталось { $time }
