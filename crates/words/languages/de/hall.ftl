### The hall's own refusals and faults: requests, limits, its database and its backups.

hall-nothing-here = Unter dieser Adresse gibt es nichts.
hall-wrong-method = Diese Adresse nimmt diese Art von Anfrage nicht an.
hall-address-unreadable = Diese Adresse ist nicht lesbar: { $fault }
hall-request-too-large = Das ist größer, als die Halle erlaubt.
hall-request-broken-off = Die Anfrage kam unvollständig oder zu langsam an.
hall-request-timed-out = Die Anfrage hat zu lange gedauert.
hall-request-unusable = Die Anfrage ist nicht verwendbar: { $fault }
hall-json-malformed = Das ist kein gültiges JSON: { $fault }
hall-json-too-deep = Dieses JSON ist zu tief verschachtelt: { $depth } Ebenen bei Byte { $byte }.
hall-json-too-many-values = Dieses JSON hat mehr als { $most } Werte, mehr als die Halle erlaubt.
hall-token-needed = Dafür braucht es ein Token, gesendet als `Authorization: Bearer TOKEN`.
hall-cross-site = Diese Anfrage kommt von einer fremden Website. Läuft die Halle hinter einem Proxy, muss ihr Gastgeber --public-url setzen.
hall-socket-only = Diese Adresse ist ein WebSocket.
hall-socket-pings-only = Dieser Socket nimmt nur Pings an.
hall-name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
hall-cursor-unknown = das ist nicht das `next` einer Seite
hall-busy = Die Halle ist mit solchen Aufgaben ausgelastet. Versuch es gleich noch einmal.
hall-busy-with-uploads = Die Halle ist mit anderen großen Anfragen beschäftigt. Versuch es gleich noch einmal.
hall-too-many-requests = Aus deinem Netzwerk kommen zu viele Anfragen. Warte einen Moment.
hall-too-many-pages = In deinem Netzwerk sind zu viele Seiten dieser Halle geöffnet.
hall-too-much-created = Aus deinem Netzwerk wurde zu viel erstellt. Warte einen Moment.
hall-too-much-stored = Aus deinem Netzwerk wurde zu viel gespeichert. Versuch es später noch einmal.
hall-internal-fault = In der Halle ist etwas schiefgegangen. Mehr steht in ihrem Protokoll.
hall-lost-race = Jemand anderes hat das im selben Moment geändert. Versuch es noch einmal.
hall-closed = Die Halle schließt.
hall-closing = Die Halle schließt. Versuch es gleich noch einmal.
hall-database-refused = Die Datenbank der Halle hat das abgelehnt, nichts wurde geändert. Versuch es gleich noch einmal.
hall-disk-full = Die Festplatte der Halle ist voll. Die Uhren stehen still, und es geht weiter, sobald wieder Platz ist.
hall-disk-unwritable = Die Halle kann nicht auf ihre Festplatte schreiben. Die Uhren stehen so lange still.
hall-database-unreachable = Die Halle erreicht ihre Datenbank nicht. Die Uhren stehen so lange still.
hall-database-gone = Die Datenbankdatei der Halle wurde verschoben oder gelöscht. Die Uhren stehen still, bis sie wieder da ist. Geht das nicht, beende die Halle und stelle ihre neueste Sicherung wieder her.
hall-database-damaged = Die Datenbankdatei der Halle ist beschädigt, es wird nichts mehr gespeichert. Beende die Halle und starte sie neu: Sie nennt dann ihre neueste intakte Sicherung.
hall-only-this-computer = Diese Halle ist nur für diesen Computer geöffnet. Damit andere im Raum mitmachen können, beende sie und starte sie mit `chesshall serve --lan` neu. Deine Partien bleiben erhalten.
hall-no-network = Dieser Computer ist in keinem Netzwerk, darum erreicht sonst niemand die Halle. Verbinde ihn mit dem WLAN im Raum oder dem Hotspot eines Handys.
no-such-game = Diese Partie gibt es in dieser Halle nicht.
no-such-invitation = Diese Einladung gibt es in dieser Halle nicht.
no-such-event = Dieses Turnier gibt es in dieser Halle nicht.
no-such-study = Diese Studie gibt es in dieser Halle nicht.

# $purpose is one of the `room-for` messages.
hall-log-full = Für weitere { $purpose } ist kein Platz: Sie belegen { $mebibytes } MiB.
room-for-terms = Änderungen dieser Bedingungen
room-for-set-up = Änderungen an den Einstellungen dieses Turniers
room-for-registrations = Anmeldungen zu diesem Turnier
room-for-players = Änderungen durch die Spieler dieses Turniers
room-for-organiser = Änderungen durch den Veranstalter dieses Turniers
room-for-arbiters = Änderungen durch die Schiedsrichter dieses Turniers
room-for-assistants = Änderungen durch die Helfer dieses Turniers
room-for-study = Änderungen an dieser Studie

# Why a backup failed, as the desk shows it. $cause is one of the `database` messages, or the words of the system.
backup-exists = { $path } gibt es schon und bleibt unverändert
backup-unreadable = { $path } lässt sich nicht kopieren: { $cause }
backup-unwritable = { $path } lässt sich nicht schreiben: { $cause }
backup-no-folder = der Ordner { $path } fehlt. Schließ sein Laufwerk wieder an oder leg den Ordner an
backup-no-drive = das Laufwerk von { $path } fehlt. Schließ es wieder an oder gib mit --backups einen anderen Ordner an

# "It" is a database's file.
database-newer = die Datei stammt von einem neueren chesshall (sie hat die Migration { $migration }) und blieb unverändert
database-foreign = die Datei gehört zu einem anderen Programm und blieb unverändert
database-in-use = eine andere Halle läuft mit dieser Datei. Beende sie oder gib mit --database eine andere Datei an
database-hard-linked = die Datei hat noch einen zweiten Namen (einen Hardlink), unter dem eine Halle laufen könnte. Lösche den Namen, den keine Halle benutzt hat, oder arbeite mit einer Kopie
database-missing = unter { $place } gibt es keine Datenbank
database-empty = die Datei ist beschädigt (sie ist leer)
database-without-hall = die Datei ist beschädigt (sie enthält keine Halle)
database-log-garbled = die Datei ist beschädigt (das Protokoll „{ $log }“ ist nicht lesbar)
database-damaged = die Datei ist beschädigt ({ $fault })
database-not-backed-up = die Datei stammt von einer früheren Version und blieb unverändert, weil sie vorher nicht gesichert werden konnte ({ $cause })
