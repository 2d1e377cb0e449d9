### Tournaments, as the public and the players see them.

events-status-playing = Играет
events-status-waiting = Лист ожидания
events-status-cut = Отсев
events-status-disqualified = Дисквалификация
events-status-withdrawn = Снятие
events-claim-threefold = троекратное повторение
events-claim-succession = повторение ходов подряд
events-claim-fifty-moves = правило 50 ходов
events-claim-no-winning-material = нет материала для победы
# The points are written as "2½". The count is rounded up and so cannot choose a Russian form: hence the abbreviation.
events-points = { $points } { $count ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
}
events-clock = { $minutes } мин
events-clock-with-increment = { $minutes } мин + { $increment } с
events-round-number = Тур { $round }
events-round-of = Тур { $round } из { $of }
events-not-started = Не начат
events-round-over = { $round } окончен
events-finished = Завершён
events-not-paired = Вне жеребьёвки
events-requested-bye = Пропуск по заявке
events-requested-half-bye = Пропуск по заявке (½)
events-round-line = Тур { $round } · начало: { $starts } · { $clock }
events-needed-after = после него нужно { $points }
events-title = Турниры
events-lead = Швейцарки, клубные вечера, кубки и командные матчи, за досками или онлайн. Аккаунт никому не нужен.
events-how = Как проходит турнир
events-in-hall = В этом зале
events-demo = В демо-турнире идёт третий тур, вас ждут вызов судьи и спорный результат. Меняйте что угодно.
events-run-demo = Открыть демо как организатор
events-role-organiser = организатор
events-role-arbiter = судья
events-role-assistant = помощник
events-role-player = игрок
events-none = Турниров пока нет
events-none-text = Создайте турнир, и игроки придут по его ссылке или QR-коду.
events-rating-field = Рейтинг, если есть
events-club-field = Клуб, если есть
events-mail-field = Адрес почты, если есть
events-mail-hint = Только для уведомлений, другим он не виден. Если вы регистрируетесь сами, первое письмо попросит его подтвердить.
events-my-page = Моя страница
events-desk = Судейская
events-register-other = Записать ещё кого-то
events-register-to-play = Записаться на турнир
events-register-late = Записаться после старта
events-tournament = Турнир
events-pairings = Пары
events-standings = Таблица
events-players-count = Игроки ({ $count })
events-find-name = Найти по имени
events-round = Тур
events-games-csv = Партии в CSV
events-show = Показать
events-crosstable = Кросс-таблица
events-print = Печать
events-cut-after = Отсев после тура { $round }
events-withdraw-text = Новых пар больше не будет. Для начатой партии результат всё равно нужен.
events-withdraw-question = { $name }: снять с турнира?
events-withdraw = Снять
events-return = Вернуться в турнир
events-byes-hint = Нажмите на туры, которые хотите пропустить. Очки как за ничью { $count ->
    [one] даёт
    [few] дают
    [many] дают
   *[other] дают
} { $count } { $count ->
    [one] пропуск
    [few] пропуска
    [many] пропусков
   *[other] пропусков
}, остальные — ничего, а отсев действует в любом случае.
events-withdraw-button = Сняться с турнира
events-confirm-title = Ваш адрес почты
events-confirmed = Адрес подтверждён. Вам придёт личная ссылка, а потом пара на каждый тур.
events-confirm-question = Присылать вам пары в турнире «{ $event }»? Если нет, просто закройте эту страницу.
events-confirm-yes = Да, присылать
events-i-won = Моя победа
events-draw = Ничья
events-i-lost = Моё поражение
# What is waiting to be sent, inside a sentence.
events-parcel-result = ваш результат, { $result }
events-your-game = Ваша партия
events-you-have-bye = Тур { $round }: вы без пары
events-stay-near = Будьте рядом: если кто-то опоздает, его партию могут отдать вам.
events-board-number = Доска { $board }
events-against = соперник — <b>{ $opponent }</b>
events-result-saved = Результат сохранён: <b>{ $result }</b>
events-starts = Начало: <b>{ $time }</b> · { $clock } каждому
events-starts-soon = Начало: <b>{ $time }</b>, через { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
    [many] минут
   *[other] минут
} · { $clock } каждому
events-be-there = Придите до { $time }, иначе вас дисквалифицируют.
events-ruling = Судья: { $ruling }
events-play-stopped = Судья остановил игру: { $reason }
events-observes-game = За этой партией наблюдает { $name }.
events-go-to-game = К партии
events-ruling-final = Этот результат — решение судьи, и оно окончательно.
events-is-wrong = Это неверно?
events-report = Сообщить результат
events-waiting-to-send = Ждёт отправки.
events-reports-differ = Сообщения расходятся, решать будет судья.
events-report-sent = Отправлено. Результат засчитают, когда его подтвердит соперник или судейская.
events-report-too = Соперник сообщил результат. Сообщите и вы.
events-chess-clock = Шахматные часы
events-call = Позвать судью
events-ask-observer = Попросить наблюдателя
events-called = Судья вызван.
events-players-here = Игроки на этом устройстве
events-needs-link = Эта страница открывается по вашей личной ссылке. В судейской её покажут ещё раз.
events-you-disqualified = Вы дисквалифицированы и стоите в таблице после остальных. Если это ошибка, подойдите к судье.
events-you-disqualified-for = Вы дисквалифицированы ({ $reason }) и стоите в таблице после остальных. Если это ошибка, подойдите к судье.
events-thanks = Турнир окончен. Спасибо за игру!
events-you-wait = Ваш номер в листе ожидания — { $place }. Эта страница сообщит, когда появится место.
events-you-cut = Вы не прошли отсев после тура { $round }. Новых партий не будет, но вы остаётесь в таблице.
events-you-withdrew = Вы снялись с турнира.
events-you-missed-start = Этот круговой турнир начался без вас, поэтому вы не играете.
events-you-check-in = Место за вами. Когда придёте, отметьтесь в судейской, иначе не попадёте в жеребьёвку.
events-you-sit-out = Вы пропускаете тур { $round }, как и просили.
events-you-unpaired = В туре { $round } у вас нет пары.
events-you-seated = Место за вами. Ваша доска появится здесь сразу после жеребьёвки.
events-forget-text = Игрок останется в турнире. Вернуть эту страницу можно по личной ссылке, её покажут в судейской.
events-forget-question = { $name }: забыть на этом устройстве?
events-forget = Забыть
events-as-of = { $what } · на { $time }
events-place = Вы на { $rank }-м месте из { $of }.
events-place-shared = Вы делите { $rank }-е место из { $of }.
events-lesser-link = Эта ссылка показывает ваши пары, но не открывает партии. Попросите у судьи полную.
events-to-stay-in = Чтобы остаться, после тура { $round } нужно иметь { $points } — <b>ещё { $needed }</b>.
events-to-stay-in-impossible = Чтобы остаться, после тура { $round } нужно иметь { $points } — <b>ещё { $needed }</b>, а столько уже не набрать.
events-round-planned = Тур { $round } назначен на <b>{ $time }</b>.
events-your-army = Ваша армия
events-colour = Цвет
events-opponent = Соперник
events-result = Результат
events-bye = Без пары
events-public-page = Пары и таблица
events-calendar = Добавить в календарь
events-guide = Как это устроено
events-attendance = Пропустить тур или сняться
events-forget-button = Забыть игрока на этом устройстве
events-seats-left = Осталось { $count } { $count ->
    [one] место
    [few] места
    [many] мест
   *[other] мест
}.
events-full = Все места заняты, вы попадёте в лист ожидания.
events-listed-already = Уже в списке? Найдите своё имя ниже или попросите личную ссылку в судейской.
events-sending = Отправка…
events-register = Записаться
events-board = Доска
events-points-column = Очки
events-role-visitor = посетитель
events-role-hall = зал
events-pairing-changed = Ваша пара изменилась.
