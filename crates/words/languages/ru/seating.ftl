### Setting a game up, taking its seats, and inviting somebody to it.

bot-seat-name = Бот ({ $level })
bot-strength-1 = Новичок
bot-strength-2 = Ученик
bot-strength-3 = Любитель
bot-strength-4 = Опытный
bot-strength-5 = Разрядник
bot-strength-6 = Сильный
bot-strength-7 = Очень сильный
bot-strength-8 = В полную силу
setup-bot-level-unknown = У бота есть уровни от 1 до { $most }.
setup-bot-rating-unknown = Бот играет на рейтинг от { $least } до { $most }.
setup-bot-level-or-rating = Задайте боту либо уровень, либо рейтинг.
setup-bot-on-one-screen = Выберите либо бота, либо один экран.
setup-army-unplayable = Этой армией играть нельзя: { $faults }
setup-army-unknown = Встроенной армии «{ $name }» нет. Выберите из списка: { $known }.
setup-game-unknown = Игры «{ $name }» нет. Выберите из списка: { $known }.
setup-rule-book-unknown = Свода правил «{ $name }» нет. Выберите fide или mess-hall.
setup-rated-position = Рейтинговая партия начинается с обычной позиции, со всеми фигурами.
setup-rated-clock = В рейтинговой партии нужны часы с равным временем у обоих.
setup-rated-handicap = В рейтинговой партии нет форы.
setup-rated-terms = Рейтинговая партия «Шахматной войны» играется на равных условиях.
setup-rated-club-cards = В рейтинговой партии есть только встроенные карты.
setup-decks-without-cards = Колоды и урок относятся к игре "cards".
setup-cards-position = Карточные шахматы начинаются с обычной позиции, без снятых фигур.
setup-lesson-terms = Урок играется с ботом, особыми колодами.
setup-army-missing = В «Шахматной войне» нужна армия для { $side_gen }.
setup-armies-without-war = Армии выбирают только в игре "war" или "cards".
setup-black-clock-alone = У чёрных не может быть часов, если их нет у белых.
setup-preview-too-long = В предпросмотре может быть не больше { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}.
setup-preview-move-refused = Ход { $number } из списка не принят: { $refusal }
seat-token-unknown = Этот токен не принадлежит ни одному из игроков.
seat-too-many-devices = Эта партия открыта на слишком многих устройствах.
seat-spectator = Зритель не может ни ходить, ни писать.
seat-too-many-adopted = За раз можно добавить не больше { $most } { $most ->
    [one] партии
    [few] партий
    [many] партий
   *[other] партий
}.
game-too-many-asked = За раз можно запросить не больше { $most } { $most ->
    [one] партии
    [few] партий
    [many] партий
   *[other] партий
}.
game-has-no-cards = В этой партии нет карт.
invitation-has-no-armies = В этой партии нет армий.
invitation-has-no-decks = В этой партии нет колод.

# The title of a challenge whose armies are still to be picked.
invitation-war-title = Шахматная война
invitation-terms-changed = Условия только что изменились. Посмотрите их ещё раз, прежде чем принять.
invitation-terms-fixed = Условия этого приглашения менять нельзя.
invitation-too-many-proposals = Эти условия меняли слишком часто. Примите их или создайте новое приглашение.
invitation-friends-deck = Ваш друг выбирает колоду сам.
invitation-own-challenge = Это ваш собственный вызов. Принять его должен кто-то другой.
invitation-secret-too-short = В секрете должно быть не меньше { $fewest } { $fewest ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
invitation-already-accepted = Это приглашение уже принял кто-то другой.
invitation-already-begun = Партия уже началась.
invitation-was-cancelled = Это приглашение отменено.
invitation-too-old = Этому приглашению больше недели.
invitation-wrong-code = Ссылка неполная. Попросите друга прислать её ещё раз.
invitation-already-challenged = Ваш вызов ({ $name }) уже отправлен. Он в разделе «Мои партии».
invitation-for-another = Ответить на этот вызов может только { $name }, войдя в аккаунт.
invitation-not-addressed = Отклонить можно только вызов, посланный лично вам.
invitation-open-and-addressed = Вызов бывает либо открытым, либо личным. Уберите `open` или `to`.
member-sign-in-to-challenge = Войдите, чтобы вызвать участника лично.
member-is-yourself = Это вы сами. Выберите другого участника.
member-blocked = С этим участником сыграть нельзя.
member-too-many-blocked = В чёрном списке может быть не больше { $most } { $most ->
    [one] участника
    [few] участников
    [many] участников
   *[other] участников
}.
setup-army-twice = Армия { $side_gen } указана дважды: отдельно и в "armies".
setup-cards-source = Укажите только одно из "decks", "draft" и "try_card". Последнее — для партии с ботом.
