### The host's page.

hosting-locked = Это страница хозяина зала
hosting-locked-text = Снова откройте chesshall на компьютере, где работает зал, или войдите как администратор.
hosting-title = Ваш зал работает
hosting-lead = Это страница хозяина. Если снова открыть chesshall, вы всегда попадёте сюда.
hosting-go-to-hall = Перейти в зал
hosting-silent = Зал не отвечает. Если он остановился, снова откройте chesshall.
hosting-by-settings = Этот зал работает как сервер. Сеть, почта и резервные копии заданы в его настройках.

hosting-welcome = Добро пожаловать
hosting-welcome-text = Назовите свой клуб и придумайте пароль. Так вы станете его администратором на любом устройстве.
hosting-club-name = Название клуба
hosting-own-password = Ваш пароль
hosting-begin = Создать клуб
hosting-is-admin = Вы вошли как администратор.
hosting-club = Название клуба и участники
hosting-saved = Сохранено.
hosting-members = Участники и их права
hosting-forgot = Забыли пароль?
hosting-sign-in = Войти с этим паролем

hosting-room = Доступ с телефонов
hosting-is-open = Открыт
hosting-is-closed = Закрыт
hosting-closed-text = Зал доступен только с этого компьютера. Откройте доступ, и телефоны в том же Wi-Fi войдут по QR-коду.
hosting-open = Открыть доступ
hosting-move = Перейти в эту сеть
hosting-firewall-asks = Если компьютер спросит, можно ли chesshall пользоваться сетью, разрешите, в том числе для общедоступных сетей.
hosting-close = Закрыть доступ
hosting-close-question = Закрыть доступ в зал?
hosting-close-text = Все телефоны потеряют связь, а часы в их партиях будут идти. Открыть доступ снова можно только с этого компьютера.
hosting-network = Сеть
hosting-network-wifi = Wi-Fi ({ $name }, { $address })
hosting-network-other = { $name } ({ $address })
hosting-network-virtual = Вряд ли нужная: { $name } ({ $address })
hosting-network-away = Этот компьютер вышел из сети { $network }. Доступ откроется сам, когда она вернётся, или выберите другую.
hosting-no-network = Этот компьютер не в сети. Подключите его к местному Wi-Fi или к точке доступа телефона. Интернет не нужен.
hosting-scan = На телефоне отсканируйте код или введите адрес. Телефон должен быть в той же сети, что и этот компьютер: { $network }.
hosting-waiting = Ждём первый телефон…
hosting-arrived = Подключилось { $count } { $count ->
    [one] устройство
    [few] устройства
    [many] устройств
   *[other] устройств
}
hosting-trouble = Телефон не подключается?
hosting-help-wifi = <b>Тот же Wi-Fi.</b> Проверьте, что телефон именно в нём, а не в мобильном интернете, гостевой сети или VPN. Если телефон пишет, что в Wi-Fi нет интернета, всё равно оставайтесь в этой сети.
hosting-help-windows = <b>Брандмауэр Windows.</b> В меню «Пуск» найдите «Разрешение взаимодействия с приложением через брандмауэр Windows». Нажмите «Изменить параметры» и поставьте обе галочки рядом с chesshall. На школьном ноутбуке может понадобиться системный администратор.
hosting-help-mac = <b>Брандмауэр на Mac.</b> В «Системных настройках» откройте «Сеть», «Брандмауэр», «Параметры» и разрешите входящие подключения для chesshall.
hosting-help-linux = <b>Брандмауэр в Linux.</b> Откройте TCP-порт, номер которого стоит в конце адреса выше.
hosting-help-hotspot = <b>Школьный Wi-Fi часто не даёт устройствам видеть друг друга.</b> Включите точку доступа на телефоне или любой роутер. Подключите к ним этот компьютер и телефоны и выберите эту сеть здесь.
hosting-help-network = <b>Другая сеть.</b> Если у компьютера их несколько, попробуйте каждую.

hosting-kept = Где всё хранится
hosting-kept-text = Партии, турниры и участники — в этом файле. Новая версия chesshall найдёт их там же.
hosting-show-folder = Показать папку
hosting-stop = Остановить зал
hosting-stop-question = Остановить зал?
hosting-stop-text = Всё сохранено. Партии и их часы подождут, пока chesshall не откроют снова.
hosting-stopped = Зал остановлен
hosting-stopped-text = Эту страницу можно закрыть. Чтобы продолжить, снова откройте chesshall.

hosting-backups = Резервные копии
hosting-backups-text = Зал сам хранит копии на этом компьютере. Сделайте ещё одну в другом месте на случай, если компьютер пропадёт.
hosting-backed-up = Последняя: { $time }.
hosting-backup-fails = Залу не удаётся делать резервные копии: { $why }
hosting-to-file = Скачать копию
hosting-to-drive = Сохранить копию на { $drive }
hosting-no-drive = Вставьте флешку, и она появится здесь.
hosting-written = Сохранено и проверено: { $file }
hosting-restore-open = Восстановить…
hosting-restore-title = Восстановление из копии
hosting-choose-file = Выберите файл копии
hosting-own-copies = Или одну из копий самого зала
hosting-occasion-interim = после изменения
hosting-occasion-round = после тура
hosting-occasion-upgrade = перед обновлением chesshall
hosting-occasion-restore = перед восстановлением
hosting-holds = В ней { $events } { $events ->
    [one] турнир
    [few] турнира
    [many] турниров
   *[other] турниров
} с результатами, { $games } { $games ->
    [one] партия
    [few] партии
    [many] партий
   *[other] партий
} на экранах и { $members } { $members ->
    [one] аккаунт
    [few] аккаунта
    [many] аккаунтов
   *[other] аккаунтов
}.
hosting-last-change = Последнее изменение: { $time }.
hosting-restore-text = Весь зал вернётся к этой копии, и всё сделанное позже отменится. Нынешнее состояние сохранится в отдельной копии, так что к нему можно вернуться.
hosting-restore = Восстановить
hosting-restoring = Восстановление…
hosting-restoring-text = Зал ненадолго остановится и запустится сам.
hosting-restored = Копия восстановлена. Если судейская не открывается, создайте ниже новую ссылку организатора.
hosting-not-restored = Копия не восстановлена, зал остался как был: { $why }

hosting-mail = Письма игрокам
hosting-mail-from = Письма игрокам с адреса { $address }
hosting-mail-text = С почтовым ящиком зал может рассылать игрокам турнира их пары. Он работает и без этого. Сервер и порт указаны в справке вашей почты, в разделе «SMTP».
hosting-mail-address = Адрес ящика
hosting-mail-server = Сервер исходящей почты
hosting-mail-port = Порт
hosting-mail-user = Логин
hosting-mail-user-hint = Обычно тот же адрес. Оставьте пустым, если серверу он не нужен.
hosting-mail-password = Пароль от ящика
hosting-mail-password-kept = Оставьте пустым, чтобы не менять сохранённый.
hosting-mail-test = Сохранить и проверить
hosting-mail-sending = Проверяем…
hosting-mail-sent = Пробное письмо отправлено на { $address }.
hosting-mail-remove = Больше не отправлять почту

hosting-link = Организатор потерял ссылку
hosting-link-no-events = В этом зале пока нет турниров.
hosting-link-replace = Новая ссылка
hosting-link-question = Выдать новую ссылку организатора для турнира «{ $name }»?
hosting-link-warning = Старая сразу перестанет работать.
hosting-link-open = Открыть судейскую здесь
hosting-no-own-copies = Последняя копия зала совпадает с нынешним состоянием. Более ранние появятся здесь после закрытия тура.
hosting-restore-accounts = Учётные записи, пароли и ссылки организаторов тоже будут из копии.
