formats-name-mess-hall = Швейцарка «Кают-компания»
formats-name-dutch = Швейцарка ФИДЕ
formats-name-club-night = Клубный вечер
formats-name-round-robin = Круговой турнир
formats-name-double-round-robin = Круговой в два круга
formats-name-knockout = На выбывание
formats-name-team-league = Командный матч или лига
formats-name-double-team-league = Командная лига в два круга
formats-name-team-swiss = Командная швейцарка
formats-about-mess-hall = Встречаются игроки с равными очками, и никто ни с кем не играет дважды.
formats-about-dutch = Встречаются игроки с равными очками, по голландской системе ФИДЕ, и никто ни с кем не играет дважды.
formats-about-club-night = Каждый пришедший играет с кем-то из соседей по таблице, неделя за неделей (система Кейзера).
formats-about-round-robin = Каждый играет с каждым по разу, партии можно играть в любом порядке.
formats-about-double-round-robin = Каждый играет с каждым обоими цветами, партии можно играть в любом порядке.
formats-about-knockout = Победитель матча проходит дальше. Двое лучших по рейтингу могут встретиться только в финале.
formats-about-team-league = Каждая команда играет с каждой по разу. Если команд две, это один матч.
formats-about-double-team-league = Каждая команда играет с каждой дважды, со сменой цвета.
formats-about-team-swiss = Встречаются команды с равными очками, по системе ФИДЕ, и никто ни с кем не играет дважды.
formats-ranked-swiss = Игроки с равными очками делят место.
formats-ranked-fixtures = Игроки с равными очками делят место.
formats-ranked-teams = Это очки, которые каждый игрок принёс своей команде.
formats-ranked-bracket = Место зависит от того, как далеко прошёл игрок. Каждый выигранный матч и проход без игры — одно очко.
formats-ranked-nights = У каждого места в таблице есть ценность. Очки игрока — это его ценность, плюс нынешняя ценность каждого побеждённого соперника и половина — каждого, с кем была ничья. После каждого вечера всё пересчитывается.
formats-rules-tie = В матче { $count } { $count ->
    [one] партия
    [few] партии
    [many] партий
   *[other] партий
}.
formats-rules-level-games = При равном счёте играется тай-брейк со сменой цвета: { $clock }.
formats-rules-level-armageddon = При равном счёте играется ещё одна партия, где ничья в пользу чёрных: { $clock }.
formats-rules-teams = Матч идёт на { $boards } { $boards ->
    [one] доске
    [few] досках
    [many] досках
   *[other] досках
}, цвета чередуются. Матчевые очки: за победу — { $win }, за ничью — { $draw }.
formats-games-played = Сыграно партий: { $played } из { $games }
formats-leg-play-off = Тай-брейк
formats-leg-armageddon = Армагеддон
formats-bracket = Сетка
formats-final = Финал
formats-semi-finals = Полуфиналы
formats-quarter-finals = Четвертьфиналы
formats-last = { $count ->
    [16] 1/8 финала
    [32] 1/16 финала
    [64] 1/32 финала
    [128] 1/64 финала
    [256] 1/128 финала
    [512] 1/256 финала
   *[other] Раунд { $count }
}
formats-third-place = За третье место
formats-grid = Шахматка
formats-grid-hint = Нажмите на клетку, чтобы внести или увидеть результат. В строке — очки того, чья это строка.
formats-fixture = Тур { $round }: { $first } — { $second }
formats-to-play = Осталось
formats-open = Открыть
formats-edit = Изменить
formats-team = Команда
formats-teams = Команды
formats-teams-key = EMGSB — матчевые очки каждого соперника, умноженные на очки в партиях с ним; BH — матчевые очки соперников; EDE — матчи между теми, кто делит место.
formats-match-points = Матчевые очки
formats-game-points = Очки в партиях
formats-match-cards = Протоколы матчей
formats-captain-signs = За команду «{ $team }»
formats-reserve = в запасе
formats-empty-seat = нет игрока
formats-seat-opposite-empty = В туре { $round } напротив вас никого нет, и победа за вами.
formats-team-short = На { $count } { $count ->
    [one] доске
    [few] досках
    [many] досках
   *[other] досках
} будет неявка.
formats-unavailable-hint = Отметьте туры, в которых сыграть не получится. Тогда выйдет запасной.
formats-excused = уваж. пропуск
formats-excused-hint = Вечер, о пропуске которого предупредили заранее, даёт долю собственной ценности, не больше { $count } { $count ->
    [one] раза
    [few] раз
    [many] раз
   *[other] раз
}.
formats-you-check-in = Вы сегодня пришли? Отметьтесь, и вам найдут партию.
formats-i-am-here = Я здесь
formats-you-are-out = Вы выбыли в туре { $round }. Спасибо за игру!
formats-you-are-kept = После тура { $round } вы оказались ниже порога, но играете дальше в числе лучших: на оставшиеся туры нужно больше игроков.
formats-kept = без отсева после тура { $round }
formats-kept-why = В числе лучших ниже порога: иначе на оставшиеся туры не хватит пар.
formats-section = Группа
formats-section-fitting = Какая подходит
formats-category = Категория
formats-everybody = Все
formats-open-to-all = для всех
formats-born-from = { $year } г. р. и моложе
formats-born-until = { $year } г. р. и старше
formats-rated-from = с рейтингом от { $rating }
formats-rated-below = без рейтинга или ниже { $rating }
formats-only-female = девочки и женщины
formats-only-male = мальчики и мужчины
formats-born = Дата рождения
formats-born-hint = 2015 или 2015-03-24. Видно только тем, кто проводит турнир.
formats-sex = Пол
formats-female = Женский
formats-male = Мужской
formats-national-id = Национальный ID
formats-for-federation = Для отчёта в федерацию
formats-clubs = Клубы
formats-clubs-key = Очки лучших игроков каждого клуба или школы (в зачёте: { $count }). При равенстве решают места игроков.
formats-prize = Приз
formats-prizes = Призы
formats-prizes-key = По порядку списка каждый приз получает лучший из подходящих игроков, у кого приза ещё нет.
formats-prizes-so-far = Это положение на сейчас, сыграны ещё не все партии.
formats-level-with = Равенство по всем показателям: { $names }
formats-web-page = Веб-страница
formats-report-title = Отчёт: { $name }
formats-report-public = Это турнир в формате отчёта ФИДЕ. Даты рождения и пол есть только в копии для судейской.
formats-report-lacks = Федерации не хватит вот чего:
formats-report-where = Данные турнира — в «Настройках». Данные игрока — в разделе «Игроки»: нажмите на имя и откройте их.
formats-report-complete = Всё на месте.
formats-report-download = Скачать
formats-report-old = TRF16, для старых программ
formats-archive = Архив
formats-archive-empty = В архиве нет турниров.
formats-restore = Вернуть в список: { $name }
formats-name-arena = Арена
formats-name-simul = Сеанс
formats-about-arena = Пока идёт отведённое время, каждый освободившийся получает нового соперника из соседей по таблице.
formats-about-simul = Сеансёр играет со всеми остальными одновременно.
formats-ranked-session = При равенстве очков выше тот, у кого больше побед.
formats-prizes-by-section = Каждый приз относится к одной группе, в том числе приз в категории.
