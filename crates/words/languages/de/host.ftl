### What the hall tells its host: refusals on the host's page, and the program's own window.

host-browser-only = Das kann nur der Browser, den chesshall auf seinem eigenen Computer geöffnet hat. Öffne chesshall dort noch einmal.
host-or-admin-only = Das ist für den Gastgeber der Halle oder einen Admin.
host-run-by-settings = Diese Halle wurde mit `chesshall serve` gestartet und richtet sich nach ihren Einstellungen.
host-name-of-member = { $name } ist schon Mitglied. Gib das Passwort dieses Kontos ein oder wähle einen anderen Namen.
host-not-stored = Das gilt, bis die Halle beendet wird, ließ sich aber nicht speichern: { $cause }
host-no-file-manager = Dieser Computer konnte den Ordner nicht anzeigen.
host-room-closed = Nur dieser Computer erreicht die Halle. Um andere hereinzulassen, drücke auf der Gastgeberseite „Für den Raum öffnen“.
host-network-gone = Dieser Computer ist nicht mehr in diesem Netzwerk.
host-not-opened = Die Halle ließ sich in diesem Netzwerk nicht öffnen: { $cause }
host-drive-gone = Dieses Laufwerk fehlt. Schließ es wieder an.
host-no-room = Die Datei ließ sich nicht auf die Festplatte der Halle kopieren: { $cause }
host-no-backup = Diese Datei ist keine Sicherung, mit der die Halle arbeiten kann: { $cause }
host-backup-gone = Diese Sicherung ist nicht mehr verfügbar. Wähle sie noch einmal aus.

host-mail-server-unusable = Der Name des Mailservers sieht aus wie smtp.example.org, ohne etwas davor oder dahinter.
host-mail-address-unusable = „{ $address }“ ist keine E-Mail-Adresse wie verein@example.org.
host-mail-password-needed = Gib das Passwort des Kontos ein.
host-mail-no-account = Es ist kein E-Mail-Konto eingerichtet.
host-mail-unreachable = Der Mailserver ist nicht erreichbar. Prüfe Name und Port und ob dieser Computer im Internet ist. ({ $cause })
host-mail-login-refused = Der Mailserver hat Benutzername oder Passwort abgelehnt. Viele Anbieter verlangen hier ein „App-Passwort“, das du in den Sicherheitseinstellungen des Kontos erstellst. ({ $cause })
host-mail-letter-refused = Der Mailserver hat die E-Mail abgelehnt. Prüfe, ob der Absender die Adresse des Kontos ist. ({ $cause })
host-mail-test-subject = Ein Test von chesshall
host-mail-test-text = Deine Halle kann E-Mails senden. Spieler, die eine Adresse angeben, können jetzt ihre Paarungen bekommen.

host-window =
    Die Halle ist in deinem Browser geöffnet. Wenn du sie nicht siehst, geh zu
    { $link }

    Alles wird gespeichert in { $file }
    Lass dieses Fenster beim Spielen offen. Wenn du es schließt, wird die Halle beendet.
host-no-browser = chesshall konnte keinen Browser öffnen. Öffne selbst einen und geh zu { $link }

# Why the hall did not start. $cause is one of the `database` messages, or the words of the system.
host-start-no-port = Die Halle ist nicht gestartet, weil dieser Computer ihr den Zugang zum Netzwerk verweigert: { $cause }
host-start-engine = Die Halle ist nicht gestartet, weil die Analyse-Engine aus ihren Einstellungen nicht verwendbar ist: { $cause }
host-start-newer = Diese Halle wurde zuletzt mit einem neueren chesshall geöffnet, und dieses ältere kann sie nicht lesen. Nichts wurde geändert. Öffne das neuere oder lade es noch einmal herunter. Die Halle liegt in { $file }
host-start-in-use = Die Halle läuft schon, antwortet aber nicht. Schließ ihr Fenster oder starte den Computer neu und öffne chesshall noch einmal.
host-start-unusable = Die Halle ist nicht gestartet, weil sie { $file } nicht verwenden kann: { $cause }
host-start-damaged = Die Halle ist nicht gestartet, weil sie { $file } nicht verwenden kann: { $cause }. Um eine eigene Sicherung zu nutzen, verschiebe diese Datei, öffne chesshall noch einmal und stelle die Sicherung auf der Gastgeberseite wieder her.
host-start-lost = Die Halle ist nicht gestartet, weil ihre Datei { $file } fehlt. Um mit einer leeren Halle zu beginnen, verschiebe den Ordner { $folder } und öffne chesshall noch einmal.
host-start-offer = Die Halle hat eine eigene Sicherung, zuletzt geändert am { $time }, mit { $events ->
        [one] { $events } Turnier
       *[other] { $events } Turnieren
    }, { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } und { $members ->
        [one] { $members } Mitglied
       *[other] { $members } Mitgliedern
    }.
host-start-not-restored = Die Sicherung wurde nicht wiederhergestellt: { $cause }
host-start-restore = Mit dieser Sicherung weitermachen
host-start-close = Schließen
host-start-keys = Drücke die Eingabetaste, um dieses Fenster zu schließen.
host-start-keys-offer = Um mit dieser Sicherung weiterzumachen, tippe 1 und drücke die Eingabetaste. Um dieses Fenster zu schließen, drücke nur die Eingabetaste.
host-not-a-backup = Diese Datei ist keine Sicherung einer Halle, oder sie ist beschädigt. Der Name einer Sicherung endet auf „.db“.
