### Accounts: names, passwords, and what the admins allow.

member-unknown = Участника с именем «{ $name }» нет.
member-name-taken = Имя { $name } занято.
member-name-confusable = Имя { $name } слишком похоже на уже занятое имя { $other }. Выберите другое.
member-name-character = В имени не может быть знака «{ $character }». Можно буквы, цифры, пробелы и - _ . '
member-name-length = В имени должно быть от { $fewest } до { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
member-name-start = Имя должно начинаться с буквы или цифры.
member-name-reserved = Имя { $name } использует сам зал. Выберите другое.

# No member can be called any of these, in any language.
member-reserved-anonymous = Аноним
member-reserved-guest = Гость
member-reserved-bot = Бот
member-reserved-arbiter = Судья
member-reserved-hall = Зал

# A guest whose name could pass for a member's.
member-namesake = { $name } (гость)
member-registration-closed = Регистрация в этом зале закрыта. Попросите аккаунт у администратора.
member-banned = Администратор заблокировал этот аккаунт.
member-admins-only = Это может сделать только администратор зала.
member-host-only = С администратором это может сделать только хозяин зала, командой `chesshall member`.
member-sign-in = Для этого нужно войти.
member-sign-in-for-game = Войдите, чтобы начать партию.
member-sign-in-for-rated = Войдите, чтобы играть на рейтинг.
member-sign-in-for-challenge = Войдите, чтобы принять вызов.
member-sign-in-for-event = Войдите, чтобы создать турнир.
member-admins-start-games = В этом зале начать партию может только администратор.
member-admins-create-events = В этом зале создать турнир может только администратор.
member-device-signed-out = На этом устройстве выполнен выход. Войдите, чтобы снова занять своё место.
member-password-wrong = Неверный пароль.
member-password-too-short = В пароле должно быть не меньше { $fewest } { $fewest ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
member-password-too-long = В пароле может быть не больше { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
member-password-too-easy = Такой пароль слишком легко угадать. Хороший пароль — несколько не связанных между собой слов.
member-password-guesses = Слишком много неверных паролей. Подождите { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
    [many] минут
   *[other] минут
} или попросите новый у администратора.
member-belonging-too-large = Ключ может быть не длиннее { $key } { $key ->
    [one] байта
    [few] байт
    [many] байт
   *[other] байт
}, а данные под ним — не длиннее { $value }.
member-too-many-armies = В аккаунте может быть не больше { $most } { $most ->
    [one] армии
    [few] армий
    [many] армий
   *[other] армий
}.
member-too-many-decks = В аккаунте может быть не больше { $most } { $most ->
    [one] колоды
    [few] колод
    [many] колод
   *[other] колод
}.
member-left = Один из игроков больше не участник зала.
