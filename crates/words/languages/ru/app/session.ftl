### Arenas and simuls.

session-starts = Начало: { $time }
session-time-left = Осталось { $time }
session-last-games = Идут последние партии
session-under-way = Идёт игра
session-games = Партии
session-join = Участвовать
session-scores = По партиям
session-on-a-break = На паузе
session-playing = Играет
session-host = Сеансёр
session-simul-score = { $host } против всех: { $own } : { $others }
session-you-wait-to-start = Вы участвуете. Не закрывайте страницу: партия откроется сама.
session-you-wait-at-boards = Вы участвуете. Здесь появится имя соперника.
session-you-are-next = Ищем вам следующего соперника…
session-you-wait-for-host = Вы получите доску, когда придёт сеансёр.
session-you-host = Вы сеансёр. Для каждого пришедшего игрока откроется доска.
session-you-are-done = Ваши партии окончены. Остальные доигрывают.
session-you-rest = Вы на паузе. Ваши очки сохраняются.
session-take-break = Взять паузу
session-come-back = Играть дальше
session-your-place = Место { $rank } из { $of }
session-go-round = К доскам
session-start = Начать сейчас
session-start-text = { $count ->
    [one] Участвует { $count } игрок.
    [few] Участвуют { $count } игрока.
    [many] Участвуют { $count } игроков.
   *[other] Участвуют { $count } игроков.
} Остальные могут присоединиться в любой момент.
session-pick-host = Выберите сеансёра
session-pick-host-text = Для сеанса нужен игрок, который сыграет со всеми остальными.
session-games-on = { $count ->
    [0] Сейчас партий нет.
    [one] Идёт { $count } партия.
    [few] Идут { $count } партии.
    [many] Идёт { $count } партий.
   *[other] Идёт { $count } партий.
} Турнир завершится сам.
session-end = Завершить сейчас
session-end-question = Больше не начинать партий?
session-end-text = Начатые партии будут доиграны и засчитаны.
session-length = Всего минут
session-streaks = Серии побед
session-streaks-hint = После двух побед подряд очки удваиваются до первой невыигранной партии.
session-no-host = Ещё не выбран
session-host-name = Имя сеансёра
session-host-name-hint = Доски сеансёра откроются на этом устройстве.
session-host-colour = Цвет сеансёра
session-alternating = По очереди
session-extra-minutes = Добавочные минуты сеансёра на каждой доске
session-rules-arena = Новые партии начинаются в течение { $minutes } { $minutes ->
    [one] минуты
   *[other] минут
}; те, что не закончатся к этому сроку, тоже идут в зачёт. Присоединиться или взять паузу можно в любой момент.
session-rules-idle = Кто не сделает первый ход за минуту-другую, получает поражение за неявку и уходит на паузу.
session-rules-simul = У сеансёра на каждой доске на { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
    [many] минут
   *[other] минуты
} больше.
