event-needs-confirming = { $objections }
event-too-many-groups = в турнире может быть не больше { $most } { $most ->
    [one] группы
    [few] групп
    [many] групп
   *[other] групп
} и столько же категорий
event-group-twice = две группы или две категории называются «{ $name }»
event-age-year-missing = для «{ $name }» есть ограничение по возрасту, поэтому укажите год, на который он считается
event-too-many-prizes = в турнире может быть не больше { $most } { $most ->
    [one] приза
    [few] призов
    [many] призов
   *[other] призов
}
event-prize-without-group = приз «{ $title }» назначен группе или категории, которой нет
event-outside-section = { $name } не подходит под условия группы «{ $section }»: проверьте год рождения и рейтинг или обратитесь к организатору
event-no-such-section = группы { $no } нет: их считают с 0
event-no-section-named = { $name } просится в группу «{ $section }», а такой в турнире нет
event-section-fixed = { $name } уже участвует в жеребьёвке и не может сменить группу
event-sections-differ = { $first } и { $second } играют в разных группах
event-in-section = в группе «{ $section }» { $why }
event-bad-periods = в туре { $round } каждый следующий период контроля должен начинаться после более позднего хода, чем предыдущий, от 1 до { $most }
event-pause-too-long = перерыв между турами может быть не больше суток
event-bad-night-rules = ценность первого места — это число игроков, умноженное на 1–5, а свободный тур и пропуск по уважительной причине — не больше собственной ценности игрока
event-bad-knockout-rules = в матче одна или две партии, а на тай-брейке — от 1 до 1440 минут и до 600 секунд на ход
event-bad-team-rules = в матче от 1 до { $boards } { $boards ->
    [one] доски
    [few] досок
    [many] досок
   *[other] досок
}, а дополнительных показателей у команд не больше { $tiebreaks }
event-match-rules-fixed = число досок, число партий в матче и вид тай-брейка нельзя менять после жеребьёвки первого тура
event-round-not-open = тур { $round } закрыт или не опубликован
event-no-fixtures = начать тур до конца предыдущего можно только в круговом турнире или лиге
event-too-many-fixtures = в круговом турнире или лиге может быть не больше { $rounds } { $rounds ->
    [one] тура
    [few] туров
    [many] туров
   *[other] туров
} и { $games } { $games ->
    [one] партии
    [few] партий
    [many] партий
   *[other] партий
}: разбейте его на группы или играйте по швейцарской системе
event-player-busy = { $name } играет другую онлайн-партию
event-meets-self = { $name } стоит с обеих сторон
event-entered-twice = { $name } уже в списке под номером { $no }
event-strike-has-played = { $name }: в туре { $round } уже сыграна партия. Снимите игрока с турнира или сначала отмените эту партию
event-nobody = никто
event-bracket-changes = Это меняет победителя матча, а дальше по сетке уже идёт { $name }. Выберите: оставить сетку или заполнить это место заново
event-bracket-too-far = Заполнить это место заново уже нельзя. Оставьте сетку или сначала отмените в журнале всё, начиная с тура { $round }
event-bracket-begun = Этот матч тура { $round } уже начался. Оставьте сетку или всё же заполните место заново: сыгранная партия останется в протоколе
event-no-teams = этот турнир не командный
event-no-such-team = команды { $no } нет
event-too-many-teams = в турнире может быть не больше { $most } { $most ->
    [one] команды
    [few] команд
    [many] команд
   *[other] команд
}
event-team-twice = команда «{ $name }» уже есть
event-team-has-played = команда «{ $name }» уже участвует в жеребьёвке, поэтому ей нужен хотя бы один игрок. Её можно снять с турнира
event-has-played-for-team = { $name } играет за свою команду и поэтому остаётся в её заявке. Сначала измените состав или снимите игрока с турнира
event-listed-twice = { $name } стоит в списке дважды
event-team-has-no-match = у команды «{ $name }» нет матча в туре { $round }
event-line-up-too-long = в составе может быть не больше { $boards } { $boards ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}
event-not-in-team = { $name } не в заявке команды «{ $team }»
event-teams-need-trf26 = командный турнир можно записать только в редакции 2026 года
event-import-team-rules = В этом командном турнире есть правило, для которого у зала нет настройки: ускорение, запрещённые пары, больше двух кругов или свой порядок цветов и свободных туров. Жеребьёвку можно провести из командной строки.
event-delete-games-on = В этом турнире идут партии. Сначала внесите их результаты.
event-warning-apart = { $first } и { $second } не должны встречаться.
event-warning-away = { $name } в этом туре не играет.
event-warning-table = По расписанию в этом туре встречаются { $first } и { $second }, и эта партия пропадёт.
event-warning-table-colours = По расписанию { $first } и { $second } играют другими цветами.
event-warning-bracket = { $names }: по сетке пара другая.
event-warning-outside-bracket = { $names }: такого места в сетке нет, и оттуда никто не пройдёт дальше.
event-warning-begun = Партия на доске { $board }, возможно, уже началась и будет отменена.
event-warning-board-order = { $first } сядет выше, чем { $second }, вопреки порядку досок в команде.
event-warning-empty-seat = Доска { $board } останется пустой, хотя ниже есть игрок.
event-waits-after-undo = Один шаг был отменён, поэтому следующий — за вами.
event-waits-for-start = У тура { $round } нет времени начала. Задайте его в «Настройках» или проведите жеребьёвку сейчас.
event-waits-for-board = На доске { $board } результат должен внести судья.
event-waits-for-call = С доски { $board } вызывают судью.
event-gap-venue = Не указан город или место проведения.
event-gap-federation = Федерация турнира не указана или неизвестна ФИДЕ.
event-gap-arbiter = Не указан главный судья.
event-gap-results = Нет результата у { $count } { $count ->
    [one] партии
    [few] партий
    [many] партий
   *[other] партий
}.
event-gap-unfinished = Турнир не завершён.
event-gap-ids = Нет ID ФИДЕ: { $names }.
event-gap-births = Нет даты рождения: { $names }.
event-gap-sexes = Не указан пол: { $names }.
event-gap-federations = Нет федерации, известной ФИДЕ: { $names }.
event-gap-long-names = Эти имена будут обрезаны до { $most } { $most ->
    [one] буквы
    [few] букв
    [many] букв
   *[other] букв
}: { $names }.

## Arenas and simuls

event-bad-arena-length = арена длится от 1 до { $most } { $most ->
    [one] минуты
   *[other] минут
}
event-bad-host-time = добавочных минут у сеансёра может быть не больше { $most }
event-simul-needs-host = выберите сеансёра среди игроков в разделе «Настройки»
event-simul-has-no-sections = в сеансе не может быть групп
event-simul-host-fixed = после начала партий сменить сеансёра нельзя
event-session-pairs-itself = на арене и в сеансе пары составляет зал
event-session-no-report = в файле TRF у игрока одна партия в каждом туре, поэтому арену или сеанс в него не записать
event-player-gone-on = { $name } уже играет другую партию, поэтому эту возобновить нельзя. Вместо этого исправьте её результат
