### The daily maze.

maze-daily-terms = Правила { $rules }, { $difficulty }
maze-daily-your-score = { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}: { $standing }
maze-daily-your-score-helped = { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}: { $standing }, с подсказкой
maze-daily-solved-by = Прошли: { $count }
maze-daily-earlier = Прошлые лабиринты
maze-daily-latest = Новые лабиринты
maze-daily-new = Вас ждёт новый лабиринт.
maze-daily-old = Это один из прошлых лабиринтов.
maze-daily-to-today = К сегодняшнему
maze-daily-result = Результат
maze-daily-copy = Копировать результат
maze-daily-practise = Тренировка
maze-daily-to-share = Ваш результат, чтобы поделиться
maze-daily-next-in = Следующий лабиринт — через { $hours } ч { $minutes } мин.
maze-daily-leaderboard = Лидеры
maze-daily-streak = Серия: { $days } { $days ->
    [one] день
    [few] дня
    [many] дней
   *[other] дней
}
maze-daily-result-waits = Ваш результат ждёт отправки.
maze-daily-result-on-its-way = Ваш результат отправляется.
maze-daily-unsolved = Его ещё никто не прошёл.
maze-daily-rank = Место
maze-daily-turns = Ходы
maze-daily-anonymous = Аноним
maze-daily-you = вы
maze-daily-with-help = с подсказкой
maze-daily-solvers = Его прошли: { $count }.
maze-daily-your-name = Ваше имя в таблице
maze-daily-optional = Необязательно
maze-daily-guest-results = На этом устройстве без входа в аккаунт { $count ->
    [one] пройден
    [few] пройдены
    [many] пройдено
   *[other] пройдено
} { $count } { $count ->
    [one] лабиринт
    [few] лабиринта
    [many] лабиринтов
   *[other] лабиринтов
} дня.
maze-daily-adopt = Добавить в мой аккаунт
# What is waiting to be sent, inside a sentence.
maze-daily-parcel = ваш лабиринт за { $day }
maze-daily-share-par = норма { $par }
maze-daily-share-streak = { $days } { $days ->
    [one] день
    [few] дня
    [many] дней
   *[other] дней
} подряд
maze-daily-share-title = Шахматный лабиринт { $day } (правила { $version })
