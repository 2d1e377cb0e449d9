### A tournament's letters and calendar.

## Subjects and calendar entries

event-headline = { $what } ({ $event })
event-calendar-round = Тур { $round }
event-seat = Тур { $round }: доска { $board }, вы играете { $colour_ins }, соперник — { $opponent }
event-seat-bye = Тур { $round }: вы без пары
event-mail-has-place = Место в турнире за вами
event-mail-waiting = Вы в листе ожидания
event-mail-cut = Вы не прошли отсев, но остаётесь в таблице
event-mail-disqualified = Вы дисквалифицированы
event-mail-withdrawn = Вы снялись с турнира
event-mail-confirm = Подтвердите свой адрес

## A letter's lines

event-mail-greeting = Здравствуйте, { $name }!
# One of the subjects, as a sentence.
event-mail-news = { $news }.
event-mail-starts = Начало: { $weekday }, { $day } { $month_gen }, в { $time }.
event-mail-lateness = За опоздание больше чем на { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
    [many] минут
   *[other] минут
} — дисквалификация.
event-mail-venue = Место проведения: { $venue }
event-mail-own-page = На вашей личной странице всегда свежие данные. Никому не давайте эту ссылку:
event-mail-wifi-only = Она открывается только в Wi-Fi на месте проведения.
event-mail-confirm-why = Этот адрес указали при регистрации на турнир «{ $event }».
    Если это были не вы, ничего не делайте: писем больше не будет.
event-mail-confirm-here = Чтобы получать свои пары, подтвердите его здесь:
event-mail-link-broken = Ссылка неполная. Откройте её из письма ещё раз.

## Dates

event-mail-weekday-1 = понедельник
event-mail-weekday-2 = вторник
event-mail-weekday-3 = среда
event-mail-weekday-4 = четверг
event-mail-weekday-5 = пятница
event-mail-weekday-6 = суббота
event-mail-weekday-7 = воскресенье
event-mail-month-1 = январь
    .gen = января
event-mail-month-2 = февраль
    .gen = февраля
event-mail-month-3 = март
    .gen = марта
event-mail-month-4 = апрель
    .gen = апреля
event-mail-month-5 = май
    .gen = мая
event-mail-month-6 = июнь
    .gen = июня
event-mail-month-7 = июль
    .gen = июля
event-mail-month-8 = август
    .gen = августа
event-mail-month-9 = сентябрь
    .gen = сентября
event-mail-month-10 = октябрь
    .gen = октября
event-mail-month-11 = ноябрь
    .gen = ноября
event-mail-month-12 = декабрь
    .gen = декабря

## Games with days for each move

turn-mail-your-turn = Ваш ход, соперник — { $opponent }
turn-mail-time-low = Ваше время на исходе, соперник — { $opponent }
turn-mail-opponent = гость
turn-mail-time-left = { $hours ->
    [0] У вас осталось меньше часа.
    [one] У вас остался { $hours } час.
    [few] У вас осталось { $hours } часа.
   *[other] У вас осталось { $hours } часов.
}
turn-mail-how-to-stop = Чтобы не получать эти письма, удалите адрес на странице своего аккаунта.
turn-mail-play-here = Войдите и играйте здесь:
turn-mail-confirm-why = Этот адрес указали для аккаунта в зале шахматного клуба.
    Если это были не вы, ничего не делайте: писем больше не будет.
turn-mail-confirm-here = Чтобы узнавать о своём ходе, подтвердите его здесь:
turn-mail-unavailable = Этот зал не отправляет писем.
turn-mail-bad-address = Адрес «{ $address }» не похож на name@example.org.
turn-mail-too-many = Сегодня указано слишком много адресов. Попробуйте завтра.
