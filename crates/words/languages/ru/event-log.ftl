### The lines of a tournament's log. Logs store these codes and their data, so neither may ever change.

## Parts of lines

# It is the $place of other lines.
event-log-board = Тур { $round }, доска { $board } ({ $names })
event-log-all-boards = Тур { $round }, все доски
event-log-desk = судейская
event-log-both-players = оба игрока
event-result-forfeit = { $score } (неявка)
event-result-none = без результата

## Set-up

event-log-configured = Настройки изменены.
event-log-renewed-arbiters = Ссылка судей заменена.
event-log-renewed-assistants = Ссылка помощников заменена.
event-log-renewed-player = Ссылка игрока заменена: { $name }.
event-log-announced = Объявление: { $text }
event-log-announcement-down = Объявление снято.
event-log-undone = Отменено: { $change }

## Entries

event-log-registered = Регистрация: { $name }.
event-log-joined-waiting-list = { $name } — в листе ожидания.
event-log-enrolled = Добавлено игроков: { $count }{ $waiting ->
    [0] {""}
   *[other] , из них в лист ожидания — { $waiting }
}.
event-log-seated = Из листа ожидания в турнир: { $count ->
    [1] { $name }
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
}.
event-log-checked-in = Отметка о прибытии: { $count ->
    [1] { $name }
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
}.
event-log-checked-out = Отметка снята: { $count ->
    [1] { $name }
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
}.
event-log-edited = Данные изменены: { $name }.
event-log-chose-army = { $name } выбирает армию «{ $army }».
event-log-admitted = { $name } получает допуск{ $through ->
    [0] {""}
   *[other] {" "}и не отсеивается по тур { $through } включительно
}.
event-log-withdrew = { $name } снимается с турнира.
event-log-returned = { $name } возвращается в турнир.
event-log-returned-to-wait = { $name } возвращается в лист ожидания.
event-log-bye = { $name } пропускает тур { $round }.
event-log-bye-cancelled = { $name } больше не пропускает тур { $round }.

## Rounds

event-log-drafted = Готов черновик тура { $round }.
event-log-swapped = { $first } и { $second } поменялись местами в черновике.
event-log-published = Тур { $round } опубликован.
event-log-start-moved = Начало тура { $round } перенесено.
event-log-start-set = Начало тура { $round } назначено.
event-log-closed = Тур { $round } закрыт.
event-log-closed-with-cuts = Тур { $round } закрыт, отсеяно: { $cut }.
event-log-paired-again = Жеребьёвка тура { $round } проведена заново.
event-log-finished = Турнир завершён после тура { $round }.

## Results

event-log-result = { $place }: { $result }.
event-log-reported = { $place }: { $reporter } сообщает { $result }{ $disputed ->
    [yes] , результат оспорен
   *[no] {""}
}.
event-log-corrected = { $place }: { $result } вместо { $old }.
event-log-game-void = { $place }: онлайн-партия окончена без зачётного результата.
event-log-never-came = Неявка: { $names }.

## Disqualification

event-disqualified = Дисквалификация: { $name }.
event-log-disqualified = Дисквалификация: { $name }. Причина: { $reason }
event-late-for-round = Опоздание на тур { $round }
event-log-late = Дисквалификация за опоздание на тур { $round }: { $names }.
event-log-new-game = Новая партия: { $white } – { $black }.
event-log-wins-by-forfeit = { $name } побеждает из-за неявки соперника.

## The arbiter

event-log-called = { $place }: { $name } вызывает судью.
event-log-asked-for-observer = { $place }: { $name } просит наблюдателя.
event-log-call-closed = Вызов с доски { $board } ({ $name }) рассмотрен.
event-log-observes = { $place }: наблюдает { $observer }.
event-log-observer-left = { $place }: наблюдение снято.
event-log-note = { $place }: { $text }
event-log-arbiter-wrote = { $place }: судья пишет: { $text }
event-log-time-added = { $place }: добавлено { $time } ({ $whom }). { $reason }
event-log-time-taken = { $place }: снято { $time } ({ $whom }). { $reason }
event-log-paused = { $place }: игра приостановлена. { $reason }
event-log-resumed = { $place }: игра возобновлена.
event-log-moved-online = { $place }: партия начинается заново онлайн.
event-log-moved-to-board = { $place }: партия перенесена на настоящую доску. Игра продолжается с той же позиции и с тем же временем.
event-log-by-hand = Тур { $round } изменён вручную: { $boards }.
event-log-has-bye = { $name } без пары
event-log-fitted-in = Сегодня: { $board }.
event-log-begun = Тур { $round } начат.
event-log-published-all = Расписание опубликовано по тур { $rounds } включительно.
event-log-spared = Остаются вопреки отсеву, чтобы хватило пар на все туры: { $names }.
event-log-struck = Вычеркнуто из списка: { $name }.
event-log-team = Команда «{ $name }»{ $withdrawn ->
    [yes] {" "}снята с турнира, в заявке
   *[no] : теперь в заявке
} { $count } { $count ->
    [one] игрок
    [few] игрока
    [many] игроков
   *[other] игроков
}.
event-log-line-up = Состав команды «{ $name }» на тур { $round }: { $names }.
event-log-erased = Данные игрока № { $no } стёрты.
event-log-session-open = Игра началась.
event-log-new-games = Составлены пары: { $boards }.
event-log-idle = { $place }: { $name } не делает хода, получает поражение за неявку и уходит на паузу.
event-log-last-call = Новых пар больше не будет. Начатые партии идут в зачёт.
event-log-session-over = Турнир завершён.
