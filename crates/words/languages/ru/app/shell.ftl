### What every page loads: the header, its menus, errors and the clock. Keep it small.

language-label = Язык

shell-unreachable = Зал недоступен. Проверьте подключение.
shell-error-status = Зал ответил ошибкой { $status }.
shell-reconnecting = Связь потеряна. Подключаемся…
shell-link = Ссылка
shell-copy = Копировать
shell-no-connection = Нет связи
shell-forbidden = Нет доступа
shell-not-found = Не найдено
shell-gone = Этого больше нет
shell-busy = Зал занят
shell-failed = Не получилось
shell-try-again = Повторить
shell-go-back = Назад
shell-home = На главную
shell-your-name = Ваше имя
shell-optional = Необязательно
shell-show-more = Показать ещё
shell-qr-code = QR-код ссылки
shell-loading = Загрузка
# $what is a noun such as "Link" or "FEN".
shell-copied = Скопировано: { $what }
shell-not-copied = Браузер не дал скопировать. Выделите текст и скопируйте сами.
shell-page-not-fetched = Не удалось загрузить страницу. Проверьте подключение.
shell-no-such-page = По этому адресу страницы нет.

shell-profile = Профиль
shell-account = Аккаунт
shell-administration = Управление
shell-host = Страница хозяина
shell-sign-out = Выйти
# It shares a phone's header with three buttons: keep it short.
shell-sign-in = Войти
# A screen reader's name for the navigation.
shell-main = Главное меню
shell-my-games = Мои партии
shell-settings = Настройки
shell-menu = Меню
shell-theme = Тема
shell-theme-system = Авто
shell-theme-light = Светлая
shell-theme-dark = Тёмная
shell-chessboard = Доска
shell-board-wood = Дерево
shell-board-green = Зелёная
shell-board-slate = Серая
shell-sound = Звук
shell-premoves = Предходы
shell-premoves-hint = Задайте ход, пока соперник думает.
shell-piece-set = Фигуры для сянци, сёги и «Джунглей»
shell-piece-set-international = Международные
shell-piece-set-pictures = картинки
shell-piece-set-traditional = Традиционные
shell-piece-set-characters = иероглифы

# $what is a phrase such as "your result, 1–0".
shell-not-saved = Не сохранено: { $what }.
shell-dismiss = Скрыть
shell-ok = ОК
shell-waiting-at-risk = <b>{ $count } { $count ->
    [one] запись ждёт
    [few] записи ждут
    [many] записей ждут
   *[other] записей ждут
} отправки. Не закрывайте страницу:</b> хранилище браузера заполнено или отключено, и неотправленное пропадёт.
shell-storage-full = <b>Хранилище браузера заполнено или отключено.</b> Ваши последние места за доской, черновики и заметки хранятся, только пока открыта эта страница.
shell-waiting = <b>{ $count } { $count ->
    [one] запись ждёт
    [few] записи ждут
    [many] записей ждут
   *[other] записей ждут
} отправки.</b> Продолжайте: устройство всё запомнит и отправит, когда вернётся Wi-Fi.
shell-change-to-armies = изменение ваших армий
shell-change-to-decks = изменение ваших колод

menu-play = Игра
menu-more-games = Другие игры
menu-club = Клуб
menu-learn = Учёба
menu-friend = Играть с другом
menu-friend-text = Отправьте ссылку или покажите QR-код
menu-bot = Играть с ботом
menu-bot-text = Выберите уровень по силам
menu-screen = На одном экране
menu-screen-text = Двое за одним устройством
menu-relatives = Сянци, сёги, «Джунгли»
menu-relatives-text = Эти и другие родственники шахмат, каждый на своей доске.
menu-chess = Шахматы
menu-lobby = Лобби
menu-lobby-text = Играйте с теми, кто здесь, или смотрите
menu-my-games-text = Продолжите или пересмотрите
menu-war = Шахматная война
menu-war-text = Шахматы против сёги, сянци против «Джунглей» или ваша собственная армия.
menu-war-start = Посмотреть армии
menu-cards = Карточные шахматы
menu-cards-text = Шахматы с заклинаниями: стены, заморозка, телепорты и мат, от которого может спасти карта.
menu-cards-start = К учебной партии
menu-maze = Шахматный лабиринт
menu-maze-text = Каждый день новый лабиринт: пройдите его за наименьшее число ходов. Или тренируйтесь, или нарисуйте свой.
menu-maze-start = Пройти лабиринт дня
menu-events = Турниры
menu-events-text = Проведите турнир за досками или онлайн либо найдите в нём свою доску.
menu-events-start = Найти или провести турнир
menu-leaderboards = Лидеры
menu-leaderboards-text = Кто впереди в каждой игре, и профили всех участников.
menu-guides-text = Все игры зала в нескольких картинках: от хода пешки до устройства турнира.
menu-lessons = Уроки
menu-lessons-text = Освойте любую армию, двигая её фигуры.
menu-puzzles = Задачи
menu-puzzles-text = Найдите единственный выигрывающий ход.
menu-studies = Студии
menu-studies-text = Заметки и стрелки, чтобы делиться и показывать.
menu-classes = Классы
menu-classes-text = Ученики, их партии и домашние задания.
menu-analysis = Доска анализа
menu-analysis-text = Пробуйте ходы за любую армию и смотрите, как сыграл бы движок.
menu-pgn = Открыть PGN
menu-pgn-text = Листайте партии из файла, добавляйте варианты и разбирайте их с движком.
menu-clock = Шахматные часы
menu-clock-text = Положите телефон у настоящей доски. Часы работают и без Wi-Fi.

time-name-none = Без часов
time-name-delay = { $minutes } мин, задержка { $delay } с
time-name-period = { $before }, ещё { $minutes } мин после { $move }-го хода
time-name-increment-and-delay = { $minutes }+{ $increment }, задержка { $delay } с
# Each side's name, and then its time.
time-name-unequal = { $white } { $whiteTime }, { $black } { $blackTime }

time-field-minutes = Минуты
time-field-increment = Добавление, с
time-field-delay = Задержка, с
time-field-each-player = Каждому
time-field-different = Разное время

clock-page-set = Настроить часы
clock-page-correct = Поправить время в партии
clock-page-less-minute = −1 мин
clock-page-less-seconds = −10 с
clock-page-more-seconds = +10 с
clock-page-more-minute = +1 мин
clock-page-or-new = Или начать новую
clock-page-kept = Время сохранится, даже если экран погаснет или пропадёт сеть. Для долгой партии отключите автоблокировку телефона.
clock-page-no-time = Дайте время каждому игроку.
clock-page-restart = Поставить на новую партию
clock-page-resume = Вернуться к другой партии
clock-page-swap = Поменять стороны
clock-page-pause = Пауза
clock-page-start = Пуск
clock-page-fell-first = Флажок упал первым
clock-page-fell = Флажок упал
clock-page-tap-to-start = Нажмите, чтобы пустить часы { $side }
clock-page-ready = Готово
clock-page-paused = Пауза
clock-page-delay = Задержка { $seconds } с
clock-page-moves = { $count } { $count ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}
menu-club-ratings = Рейтинги клуба
menu-club-ratings-text = Рейтинги по всем турнирам, партии каждого и сезон.
time-name-per-move = { $time } на ход
shell-manual = Руководство
