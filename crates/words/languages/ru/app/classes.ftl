### Classes and homework.

classes-tasks = { $count } { $count ->
    [one] упражнение
    [few] упражнения
    [many] упражнений
   *[other] упражнений
}
classes-maze-task = Пройдите лабиринт за { $count } { $count ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}.
classes-lead = Тренер заводит ученикам аккаунты, видит их партии и даёт домашние задания.
classes-coach = Тренер: { $name }
classes-new = Название нового класса
classes-none = Вы не состоите в классе. Попросите ссылку у тренера. Чтобы вести класс, обратитесь к администратору.
classes-sign-in = Войдите, чтобы увидеть свои классы. Имя и пароль ученика написаны на его карточке.
classes-i-am = Я — { $name }
classes-type-it = Ввести имя и пароль
classes-finished = Выполнено: { $finished } из { $count }
classes-done = Сделано
classes-to-do = Надо сделать
classes-no-homework = Домашних заданий пока нет.
classes-presented = Тренер показывает «{ $title }».
classes-follow = Смотреть
classes-homework = Домашнее задание
classes-what-coach-sees = Что видит тренер
classes-coach-sees = { $name } видит партии, которые вы играете, пока состоите в этом классе (но не их чат), и ваши успехи в домашних заданиях. Другие ученики и администраторы видят только ваши открытые партии, например рейтинговые.
classes-coach-renews = Ваш аккаунт создан тренером, и тренер может сменить его пароль.
classes-chat-is-off = В этом классе чат выключен.
classes-leave = Выйти из класса
classes-join = Вступить в класс
classes-tab-pupils = Ученики
classes-tab-homework = Задания
classes-tab-games = Партии
classes-tab-settings = Настройки
classes-delete = Удалить класс
classes-delete-text = Его домашние задания тоже удалятся. Аккаунты и партии учеников останутся.
classes-chat = Ученики могут писать соперникам в чат
classes-set-homework = Дать задание
classes-renew = Новая карточка
classes-renew-named = Новая карточка: { $name }
classes-renew-all = Новые карточки всем
classes-renew-question = Создать новый пароль?
classes-renew-text = Старая карточка перестанет работать, а на её устройствах придётся войти заново.
classes-remove = Убрать
classes-remove-named = Убрать из класса: { $name }
classes-remove-text = Аккаунт останется, но его партий вы больше не увидите.
classes-names = Новые ученики, по одному в строке
classes-names-hint = Эти имена видны всем в зале, поэтому пишите без фамилий или берите прозвища.
classes-make-sign-ins = Создать аккаунты
classes-have-accounts = У кого-то уже есть аккаунт
classes-join-text = Пусть они войдут, откроют эту ссылку и нажмут «Вступить в класс».
classes-cards = Карточки для входа
classes-cards-once = Распечатайте их сейчас. Больше пароли не покажутся.
classes-card-text = Отсканируйте код или войдите с этим именем и паролем. { $name } видит ваши партии и домашние задания.
classes-print = Печать
classes-pupil = Ученик
classes-everybody = Все
classes-no-games = Здесь появятся партии, которые ученики сыграют из своих аккаунтов.
classes-maze-named = Лабиринт, { $difficulty }
classes-puzzle = Задача
classes-homework-of = Задание, { $day }
classes-add = Добавить
classes-mazes = Лабиринты
classes-drop-task = Убрать упражнение { $number }
classes-set-it = Задать на дом
classes-from = Откуда
classes-from-any = Все задачи
classes-from-month = Партии этого месяца
classes-from-club = Все партии клуба
classes-no-club-puzzles = Подходящих больше нет. Зал находит задачи в партиях из лобби, рейтинговых партиях и онлайн-турнирах примерно через минуту после их окончания.
classes-add-puzzles = Добавить три задачи
classes-add-maze = Добавить лабиринт
classes-tried = Не закончено
classes-untried = Не начато
classes-share = Ссылка
classes-sheet = Лист для печати
classes-legend = Три звезды — решено с первой попытки или за наименьшее число ходов. Меньше — с лишними ходами, после ошибки или с подсказкой.
classes-sign-in-to-count = Сначала войдите, иначе тренер не увидит ваших решений.
classes-coach-sees-this = Ваши успехи здесь видит только тренер.
classes-join-to-count = Вступите в класс, чтобы тренер видел ваши решения.
classes-no-answer = Это игра: сыграйте её с партнёром.
classes-name-line = Имя:
classes-answers = Ответы
classes-answers-text = У задачи один ответ, но годится и любой мат. У упражнения или лабиринта могут быть другие, такие же короткие.
classes-no-more-puzzles = Других подходящих задач нет.
