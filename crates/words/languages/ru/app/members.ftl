### Accounts, profiles, leaderboards and the admins' page.

members-password-changed = Пароль изменён, на других устройствах выполнен выход.
members-your-account = Ваш аккаунт
members-password = Пароль
members-present-password = Текущий пароль
members-new-password = Новый пароль
members-change-password = Сменить пароль
members-your-data = Ваши данные
members-data-kept = Зал хранит ваше имя, рейтинги и партии вместе с тем, что вы в них писали.
members-download-all = Скачать всё
members-download-games = Партии в PGN
members-delete = Удалить аккаунт…
members-signed-out = Вы не вошли в аккаунт.
members-deleted = Ваш аккаунт удалён.
members-delete-question = Удалить ваш аккаунт?
members-delete-profile = Профиль и рейтинги исчезнут, а начатые партии будут сданы.
members-delete-games = У соперников останутся ходы ваших партий, но без вашего имени и сообщений.
members-delete-events = В турнирах останется имя, под которым вы записались.
members-delete-final = Отменить это нельзя.
members-your-password = Ваш пароль
members-keep = Оставить
members-delete-for-good = Удалить навсегда
members-password-hint = Не меньше 8 символов. Хороший пароль — несколько не связанных между собой слов.
members-show-password = Показать пароль

members-no-cookie = Браузер не сохранил cookie зала. Разрешите cookie и войдите.
members-welcome = Добро пожаловать, { $name }!
members-welcome-back = С возвращением, { $name }!
members-welcome-with-games = Добро пожаловать, { $name }! С вами { $count ->
    [one] переехала
    [few] переехали
    [many] переехало
   *[other] переехало
} { $count } { $count ->
    [one] партия
    [few] партии
    [many] партий
   *[other] партий
}.
members-have-account = Есть аккаунт? <link>Войдите</link>
members-new-here = Впервые здесь? <link>Создайте аккаунт</link>
members-closed = Регистрация закрыта
members-closed-text = Аккаунт вам может создать администратор зала.
members-closed-note = Регистрация закрыта. Аккаунт вам может создать администратор зала.
members-sign-up = Создать аккаунт
members-sign-up-lead = С ним у вас будут рейтинги, а партии — на всех устройствах. Адрес почты не нужен.
members-name = Имя
members-name-hint = Его видят все.
members-bring-games = Перенести мои партии
members-bring-games-hint = Те, что уже сыграны в этом браузере.
members-create = Создать аккаунт
members-forgot = Забыли пароль? Тренер или администратор даст вам новый.

members-provisional = Предварительные рейтинги
members-ranking = Рейтинг-лист
members-place = Место
members-rating = Рейтинг
members-games = Партии
members-unranked = Пока без места
members-unranked-text = Примерно через дюжину партий рейтинг теряет знак вопроса и получает место в списке.
members-no-leader = Первое место свободно
members-no-leader-text = В эту игру ещё никто не играл на рейтинг.
members-admin = Администратор
members-banned = Блокировка
members-find = Найти участника
members-no-name-fits = Таких имён нет.
members-nobody = Аккаунтов пока ни у кого нет.
members-leaderboards-lead = У каждой игры свой рейтинг.
members-all = Участники
members-since = Дата регистрации: { $day }
members-ratings = Рейтинги
members-record = { $count } { $count ->
    [one] рейтинговая партия
    [few] рейтинговые партии
    [many] рейтинговых партий
   *[other] рейтинговых партий
}. Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }.
members-question-mark = Знак вопроса исчезнет, когда партий станет больше.
members-leaderboard = Лидеры
members-no-rating = Рейтинга пока нет.
members-get-rating = Сыграйте на рейтинг <link>в лобби</link> или с другом.
members-no-games = Нет партий для показа
members-no-games-text = Всем видны рейтинговые партии и партии из лобби.
members-others-see = Другие видят только ваши рейтинговые партии и партии из лобби.
members-graph = Рейтинг изменился с { $first } до { $last }. Наименьший — { $least }, наибольший — { $most }.
members-graph-after = после { $count } { $count ->
    [one] партии
    [few] партий
    [many] партий
   *[other] партий
}, { $day }
members-graph-start = в начале

members-reset-question = { $name }: выдать новый пароль?
members-reset-text = Нынешний перестанет работать, а на устройствах участника выполнится выход.
members-reset = Сбросить
members-ban-question = { $name }: заблокировать?
members-ban-text = Участник выйдет из аккаунта, проиграет начатые открытые партии и пропадёт из списков лидеров, пока вы не снимете блокировку.
members-ban-yes = Заблокировать
members-add = Добавить участника
members-their-name = Имя участника
members-make-account = Создать аккаунт
members-lift-ban = Снять блокировку
members-ban = Заблокировать
members-password-of = Пароль: { $name }
members-shown-once = Он показан только сейчас. Передайте его и попросите сменить в разделе «Аккаунт».
members-for-admins = Эта страница для администраторов
members-for-admins-text = Хозяин зала становится им на странице, которая открывается при запуске chesshall. На сервере для этого есть команда «chesshall member admin ИМЯ».
members-anyone = Все
members-admins = Администраторы
members-saved = Сохранено
members-policy = Кому что можно
members-open-registration = Открытая регистрация
members-open-registration-hint = Пока она закрыта, добавить участника может только администратор.
members-start-games = Начинать партии
members-start-games-hint = Смотреть, входить по приглашению и играть в турнирах по-прежнему могут все.
members-create-events = Создавать турниры
members-forgot-host = Если зал работает на вашем компьютере, снова откройте chesshall.
members-coach = Кто может вести класс
members-coach-hint = Тренер создаёт аккаунты ученикам, даже когда регистрация закрыта.
members-chat = Игроки могут писать соперникам в чат
members-challenge = Вызвать
members-block = В чёрный список
members-unblock = Убрать из чёрного списка
members-blocked = Чёрный список
members-letters = Письма
members-letters-text = В партиях, где на ход даются дни, вам придёт письмо, когда наступит ваш ход и когда время будет на исходе. Адрес больше никто не увидит.
members-letters-address = Адрес почты
members-letters-save = Получать письма
members-letters-unconfirmed = Откройте ссылку из письма, отправленного на { $address }.
members-letters-confirmed = Письма приходят на { $address }.
members-letters-stop = Удалить адрес
members-letters-question = Хотите получать письмо, когда наступает ваш ход? Если нет, просто закройте эту страницу.
members-letters-thanks = Ваш адрес подтверждён.
