### What a tournament refuses, and what it warns of.

## Roles and links

event-only-organiser = это может сделать только организатор
event-only-arbiters = это может сделать только судья или организатор
event-only-staff = это могут сделать только те, кто проводит турнир
event-only-players = это может сделать только игрок
event-only-player-or-arbiters = это может сделать только сам игрок или судья
event-only-opponents-or-staff = это могут сделать только сами соперники или те, кто проводит турнир
event-link-invalid = Эта ссылка недействительна или заменена.
event-link-not-entitled = Ваша ссылка этого не открывает.
event-link-not-a-players = Это не ссылка игрока.
event-link-not-renewable = здесь можно заменить только ссылку судей, помощников или игрока
event-too-many-changes = отсюда внесено слишком много изменений: обратитесь в судейскую

## Typed texts

event-text-too-long = в поле «{ $what }» может быть не больше { $longest } { $longest ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}
event-text-missing = заполните поле «{ $what }»
event-text-name = имя
event-text-email = адрес почты
event-text-title = звание
event-text-federation = федерация
event-text-fide-id = ID ФИДЕ
event-text-club = клуб
event-text-army = название армии
event-text-event = название турнира
event-text-venue = место проведения
event-text-arbiter = имя судьи
event-text-game = игра
event-text-rule-book = название свода правил
event-text-observer = имя наблюдателя
event-text-reason = причина
event-text-note = заметка
event-text-chat = сообщение
event-text-announcement = объявление

## Settings

event-rounds-out-of-range = туров в турнире может быть от 1 до { $most }
event-capacity-out-of-range = мест может быть от 2 до { $most }
event-lateness-too-long = допустимое опоздание — не больше суток
event-bad-scoring = победа должна давать больше поражения, не меньше ничьей и свободного тура и не больше 100 очков
event-bad-clock = тур { $round }: контроль времени — от 1 до 1440 минут и не больше 600 секунд на ход
event-bad-round-start = тур { $round }: начало должно быть датой с 1970 по 9998 год
event-bad-start = начало должно быть датой с 1970 по 9998 год
event-system-fixed = после жеребьёвки первого тура систему менять нельзя, разве что одну швейцарскую на другую
event-fewer-rounds-than-paired = жеребьёвка проведена уже на { $paired } { $paired ->
    [one] тур
    [few] тура
    [many] туров
   *[other] туров
}, меньше их быть не может
event-cuts-in-the-past = это отсеяло бы { $cut } { $cut ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
} после тура { $round }, а он закрыт: порог там можно понизить, но не повысить
event-forecast-too-large = Для прогноза нужно от 2 до { $most } { $most ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}, а число игроков, умноженное на число туров, — не больше { $effort }.

## Entries

event-no-such-player = игрока с номером { $no } нет
event-name-is-address = имя видно всем, поэтому оно не может быть адресом почты
event-rating-too-high = { $name }: рейтинг выше { $most }
event-bad-address = { $name }: адрес «{ $email }» не похож на name@example.org
event-army-too-large = файл армии может быть не больше 64 КиБ
event-registration-closed = регистрация закрыта: обратитесь в судейскую
event-name-taken = { $name } уже в списке. Если это вы, свою ссылку можно получить в судейской; если нет, добавьте к имени инициал или клуб
event-list-full = список заполнен: в турнире может быть не больше { $most } { $most ->
    [one] имени
    [few] имён
    [many] имён
   *[other] имён
}
event-round-robin-begun = в круговой турнир, лигу или кубок нельзя войти после жеребьёвки первого тура
event-seeding-fixed = это изменило бы порядок по рейтингу и имени, а на нём держится расписание кругового турнира
event-armies-fixed = в этом турнире у всех одна и та же армия
event-army-locked = после жеребьёвки вашу армию может сменить только судья
event-player-out = { $name } больше не участвует в турнире
event-no-byes-in-round-robin = в круговом турнире и кубке нельзя пропустить тур по заявке

## Rounds

event-finished = турнир завершён
event-no-such-round = тура { $round } нет
event-round-already-paired = жеребьёвка тура { $round } уже проведена
event-no-round-in-progress = сейчас не идёт ни один тур
event-round-still-open = сначала закройте тур { $round }
event-round-unsettled = в туре { $round } ещё нет результата на { $boards_count ->
    [1] доске
   *[other] досках
} { $boards }{ $more ->
    [0] {""}
   *[other] {" "}и ещё на { $more }
}
event-no-draft = черновика нет: сначала проведите жеребьёвку
event-draft-stale = после создания черновика изменились игроки или очки: проведите жеребьёвку заново
event-bad-swap = для обмена нужны два разных игрока из черновика
event-games-begun = партии онлайн уже начались: вместо этого приостановите их

## Boards

event-no-such-board = в туре { $round } нет партии на доске { $board }
event-no-board-for-player = в этом туре у вас нет партии
event-board-paired-again = после ввода этого результата пара на доске { $board } изменилась
event-round-closed = тур { $round } закрыт: результат на доске { $board } ещё может исправить судья
event-board-ruled = по доске { $board } есть решение судьи, и изменить его может только судья
event-board-reports-itself = на доске { $board } играют онлайн, и результат вносится сам: изменить его может только судья
event-result-not-clearable = тур { $round } закрыт, поэтому его результаты можно исправить, но не стереть
event-board-has-result = на доске { $board } уже есть результат
event-chat-needs-one-game = судья пишет только в одну онлайн-партию за раз
event-chat-needs-call = судья может писать в партию только после вызова одного из её игроков
event-play-is-over = там игра уже окончена
event-time-out-of-range = за раз время можно изменить на величину от секунды до суток

## Lateness

event-no-lateness-rule = в этом турнире за опоздание не дисквалифицируют: поставьте неявку
event-lateness-rule-over = после тура { $last } опоздавший теряет только время на часах
event-nobody-named = укажите, кого нет
event-not-yet-late = { $name } пока опаздывает не больше чем на { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
    [many] минут
   *[other] минут
}
event-player-has-result = { $name }: у партии уже есть результат
event-player-has-no-game = { $name } не может опоздать: партии нет
event-player-has-come = { $name } уже в онлайн-партии

## Undoing

event-no-such-change = в журнале нет изменения { $seq }
event-undo-final = это нельзя отменить, можно только принять новое решение
event-undo-blocked = от этого зависит более позднее изменение: { $later }

## Files

event-no-such-edition = Есть редакции 2016 и 2026.
event-no-such-table = Есть таблицы standings, crosstable, games, а в командных турнирах — ещё teams.
event-too-many-players = в турнире может быть не больше { $most } { $most ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}
event-imported-name = Загруженный турнир
event-import-bad-player = игрок { $player }: { $refusal }
event-import-bad-results = тур { $round }: результаты в паре { $white } – { $opponent } не сходятся
event-import-other-system = Жеребьёвка этого турнира идёт по системе { $system }, которой в зале нет. Чтобы продолжить по голландской системе, впишите в файл строку `192 FIDE_DUTCH` вместо любой другой, начинающейся с 192.
event-import-rounds-unknown = В файле не сказано, сколько туров запланировано: проверьте это в «Настройках».
event-import-tiebreak-first = В файле дополнительный показатель важнее очков. Здесь на первом месте очки.
event-import-adjourned = Отложенная партия здесь не даёт очков, пока не внесён её результат.

## Warnings about a swap in a draft

event-warning-rematch = Повторная встреча: { $first } и { $second } уже играли в туре { $round }.
event-warning-points = { $first } и { $second } набрали разное число очков.
event-warning-third-time = { $name } сыграет { $colour_ins } третий раз подряд.
event-warning-imbalance = { $name } сыграет { $colour_ins } на { $lead } { $lead ->
    [one] партию
    [few] партии
    [many] партий
   *[other] партий
} больше, чем другим цветом.
event-warning-second-bye = { $name }: свободный тур или победа из-за неявки уже были.

## The demo

event-demo-name = Демо-турнир
event-demo-venue = Кают-компания
event-demo-player = { $tree } (демо)
event-demo-call = У моего соперника упал флажок.
event-text-group = название группы или категории
event-text-prize = название приза
event-text-team = название команды
event-demo-team = Команда { $no }
event-demo-swiss = Рапид открытия
event-demo-nights = Клубные вечера
event-demo-table = Чемпионат
event-demo-cup = Кубок
event-demo-league = Командная лига
event-demo-arena = Блиц-арена
event-demo-simul = Сеанс чемпиона
