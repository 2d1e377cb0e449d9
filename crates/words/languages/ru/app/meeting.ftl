### An invitation or a challenge, until it becomes a game.

meeting-has-army = { $name } играет армией <b>{ $army }</b>.
meeting-has-own-army = { $name } играет самодельной армией <b>{ $army }</b>.
meeting-accepted = Принято
meeting-choosing = Выбирает
meeting-look-over-rated = Посмотрите доску и правила. После любой смены армии вы оба соглашаетесь заново.
meeting-look-over = Посмотрите доску и правила. Чтобы уравнять шансы, каждый может изменить время или снять фигуры с доски. После любого изменения вы оба соглашаетесь заново.
meeting-change-clocks = Изменить время
meeting-waiting-for = { $name } ещё думает…
meeting-waiting-for-opponent = Ждём соперника…
meeting-accept = Принять условия
meeting-propose = Предложить
meeting-rated-for-members = На рейтинг играют только участники с аккаунтом.
meeting-lobby-for-members = Лобби этого зала — только для его участников.
meeting-play-as = Вы играете как <b>{ $name }</b>.
meeting-join-and-pick = Войти и выбрать армию
meeting-join = Сесть за доску
meeting-link-cut-short = Ссылка обрезана: нет части после знака #. Попросите у друга полную ссылку.

meeting-choose-armies = Выберите армии
meeting-in-lobby = Ваш вызов в лобби
meeting-wants-game = { $name } хочет сыграть
meeting-a-guest = Гость
meeting-invite-friend = Пригласите друга
meeting-invites-you = { $name } приглашает вас
meeting-a-friend = Друг
meeting-call-off-question = Отменить эту партию?
meeting-call-off = Отменить партию
meeting-expired = Срок приглашения истёк
meeting-called-off = Эта партия отменена
meeting-back-to-lobby = Назад в лобби
meeting-invite-again = Создать новое приглашение
meeting-taken = Это место занято
meeting-taken-in-lobby = Кто-то успел раньше.
meeting-used = Приглашение одноразовое, и им уже воспользовались.
meeting-watch = Смотреть партию
meeting-start-own = Начать свою
meeting-pieces-short = { $side } начинают без { $count } { $count ->
    [one] фигуры
    [few] фигур
    [many] фигур
   *[other] фигур
}
meeting-waiting-for-anyone = Ждём соперника…
meeting-stays-listed = Вызов остаётся в списке, пока у вас открыт зал. Осмотритесь, вас позовут к доске.
meeting-share = Дайте другу отсканировать код или отправьте ссылку. За доску сядет первый, кто по ней придёт.
meeting-link = Ссылка-приглашение
meeting-waiting-for-friend = Ждём вашего друга…
meeting-armies-may-change = Обе армии ещё можно сменить. Партия начнётся, когда вы оба согласитесь.
meeting-challenged = Вызов отправлен: { $name }
meeting-challenges-you = { $name } вызывает вас
meeting-is-for = Это личный вызов: { $name }
meeting-only-for = Ответить на него может только { $name }.
meeting-will-be-told = { $name } увидит его на любой странице зала. Пока можете осмотреться, вас позовут к доске.
meeting-decline = Отклонить
meeting-decline-and-block = Отклонить и в чёрный список
meeting-declined = Этот вызов отклонён
meeting-quick = Быстрая партия
meeting-quick-terms = Шахматы без рейтинга, { $clock }
meeting-seeking = Ищем соперника…
meeting-bot-in = Если никто не придёт, с вами сыграет бот через { $seconds } с.
meeting-bot-now = Сыграть с ботом сейчас
meeting-wait-on = Ждать человека
meeting-stop-seeking = Остановить поиск
meeting-pick-clock = Выберите контроль времени.
