### The hall's own refusals and faults: requests, limits, its database and its backups.

hall-nothing-here = По этому адресу ничего нет.
hall-wrong-method = Этот адрес не принимает такие запросы.
hall-address-unreadable = Адрес не читается: { $fault }
hall-request-too-large = Это больше, чем принимает зал.
hall-request-broken-off = Запрос пришёл не целиком или шёл слишком медленно.
hall-request-timed-out = Запрос выполнялся слишком долго.
hall-request-unusable = Запрос не подходит: { $fault }
hall-json-malformed = Это неверный JSON: { $fault }
hall-json-too-deep = На байте { $byte } вложенность этого JSON достигает { $depth }, это слишком много.
hall-json-too-many-values = В этом JSON больше { $most } { $most ->
    [one] значения
    [few] значений
    [many] значений
   *[other] значений
}, столько зал не принимает.
hall-token-needed = Нужен токен в заголовке `Authorization: Bearer TOKEN`.
hall-cross-site = Запрос пришёл со страницы другого сайта. Если зал работает через прокси, хозяину нужно задать --public-url.
hall-socket-only = Этот адрес — WebSocket.
hall-socket-pings-only = Этот сокет принимает только пинги.
hall-name-too-long = В имени может быть не больше { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
hall-cursor-unknown = это не значение `next` какой-либо страницы
hall-busy = Зал занят такой же работой. Повторите чуть позже.
hall-busy-with-uploads = Зал занят другими большими запросами. Повторите чуть позже.
hall-too-many-requests = Из вашей сети идёт слишком много запросов. Немного подождите.
hall-too-many-pages = В вашей сети открыто слишком много страниц этого зала.
hall-too-much-created = Из вашей сети создано слишком много всего. Немного подождите.
hall-too-much-stored = Из вашей сети сохранено слишком много данных. Повторите позже.
hall-internal-fault = В зале что-то пошло не так. Подробности — в его журнале.
hall-lost-race = Кто-то изменил это одновременно с вами. Попробуйте ещё раз.
hall-closed = Зал закрывается.
hall-closing = Зал закрывается. Повторите чуть позже.
hall-database-refused = База данных зала это не приняла, ничего не изменилось. Повторите чуть позже.
hall-disk-full = Диск зала заполнен. Часы стоят, игра продолжится, когда появится место.
hall-disk-unwritable = Зал не может писать на диск. Пока это так, часы стоят.
hall-database-unreachable = У зала нет связи с базой данных. Часы стоят, пока связь не вернётся.
hall-database-gone = Файл базы данных зала перемещён или удалён. Часы стоят, пока его не вернут. Если вернуть нельзя, остановите зал и восстановите последнюю резервную копию.
hall-database-damaged = Файл базы данных зала повреждён, больше ничего не сохраняется. Остановите зал и запустите снова: он назовёт последнюю исправную резервную копию.
hall-only-this-computer = Этот зал открыт только для этого компьютера. Чтобы впустить остальных, остановите его и запустите командой `chesshall serve --lan`. Партии сохранятся.
hall-no-network = Этот компьютер не в сети, поэтому никто больше не попадёт в зал. Подключите его к местному Wi-Fi или к точке доступа телефона.
no-such-game = В этом зале нет такой партии.
no-such-invitation = В этом зале нет такого приглашения.
no-such-event = В этом зале нет такого турнира.
no-such-study = В этом зале нет такой студии.

# $purpose is one of the `room-for` messages.
hall-log-full = Больше нет места для { $purpose }: они занимают { $mebibytes } МиБ.
room-for-terms = изменений этих условий
room-for-set-up = изменений в настройках этого турнира
room-for-registrations = заявок в этот турнир
room-for-players = изменений от игроков этого турнира
room-for-organiser = изменений от организатора этого турнира
room-for-arbiters = изменений от судей этого турнира
room-for-assistants = изменений от помощников в этом турнире
room-for-study = изменений в этой студии

# Why a backup failed, as the desk shows it. $cause is one of the `database` messages, or the words of the system.
backup-exists = файл { $path } уже есть и оставлен как был
backup-unreadable = не удалось скопировать { $path }: { $cause }
backup-unwritable = не удалось записать { $path }: { $cause }
backup-no-folder = папки { $path } нет. Снова подключите её диск или создайте её
backup-no-drive = диска с { $path } нет. Подключите его снова или укажите другую папку через --backups

# "It" is a database's file.
database-newer = файл записан более новой версией chesshall (в нём есть миграция { $migration }) и оставлен как был
database-foreign = файл принадлежит другой программе и оставлен как был
database-in-use = с этим файлом работает другой зал. Остановите его или укажите другой файл через --database
database-hard-linked = у файла есть ещё одно имя (жёсткая ссылка), под которым может работать зал. Удалите имя, которым не пользовался ни один зал, или работайте с копией
database-missing = по адресу { $place } нет базы данных
database-empty = файл повреждён (он пуст)
database-without-hall = файл повреждён (в нём нет зала)
database-log-garbled = файл повреждён (журнал «{ $log }» не читается)
database-damaged = файл повреждён ({ $fault })
database-not-backed-up = файл остался от прежней версии и не тронут, потому что не удалось сначала сделать резервную копию ({ $cause })
