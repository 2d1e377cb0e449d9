### The host's page.

hosting-locked = Diese Seite gehört dem Gastgeber
hosting-locked-text = Öffne chesshall noch einmal auf dem Computer, auf dem die Halle läuft, oder logg dich als Admin ein.
hosting-title = Deine Halle läuft
hosting-lead = Das ist die Gastgeberseite. Wenn du chesshall erneut öffnest, landest du immer hier.
hosting-go-to-hall = Zur Halle
hosting-silent = Die Halle antwortet nicht. Wenn sie beendet wurde, öffne chesshall noch einmal.
hosting-by-settings = Diese Halle läuft als Server. Netzwerk, E-Mail und Sicherungen richten sich nach ihren Einstellungen.

hosting-welcome = Willkommen
hosting-welcome-text = Gib deinem Verein einen Namen und wähle ein Passwort. Damit bist du sein Admin, auf jedem Gerät.
hosting-club-name = Name des Vereins
hosting-own-password = Dein eigenes Passwort
hosting-begin = Verein einrichten
hosting-is-admin = Du bist als Admin eingeloggt.
hosting-club = Vereinsname und Mitglieder
hosting-saved = Gespeichert.
hosting-members = Mitglieder und Rechte
hosting-forgot = Passwort vergessen?
hosting-sign-in = Mit diesem Passwort einloggen

hosting-room = Der Raum
hosting-is-open = Offen
hosting-is-closed = Geschlossen
hosting-closed-text = Nur dieser Computer erreicht die Halle. Öffne sie, und Handys im selben WLAN kommen per QR-Code herein.
hosting-open = Für den Raum öffnen
hosting-move = In dieses Netzwerk wechseln
hosting-firewall-asks = Wenn der Computer fragt, ob chesshall das Netzwerk nutzen darf, erlaube es, auch für öffentliche Netzwerke.
hosting-close = Für den Raum schließen
hosting-close-question = Die Halle für den Raum schließen?
hosting-close-text = Alle Handys verlieren die Verbindung, und die Uhren ihrer Partien laufen weiter. Nur dieser Computer kann sie wieder öffnen.
hosting-network = Netzwerk
hosting-network-wifi = WLAN ({ $name }, { $address })
hosting-network-other = { $name } ({ $address })
hosting-network-virtual = Wohl nicht das des Raums: { $name } ({ $address })
hosting-network-away = Dieser Computer hat das Netzwerk { $network } verlassen. Der Raum öffnet sich von selbst, wenn es wieder da ist, oder du wählst ein anderes.
hosting-no-network = Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit dem WLAN im Raum oder dem Hotspot eines Handys. Internet ist nicht nötig.
hosting-scan = Handys scannen den Code oder geben die Adresse ein. Sie müssen im selben Netzwerk sein wie dieser Computer: { $network }.
hosting-waiting = Warten auf das erste Handy…
hosting-arrived =
    { $count ->
        [one] { $count } Gerät ist hereingekommen
       *[other] { $count } Geräte sind hereingekommen
    }
hosting-trouble = Ein Handy kommt nicht herein?
hosting-help-wifi = <b>Dasselbe WLAN.</b> Prüfe, ob das Handy darin ist und nicht mobile Daten, ein Gastnetz oder ein VPN nutzt. Meldet das Handy, dass das WLAN kein Internet hat, bleib trotzdem verbunden.
hosting-help-windows = <b>Die Windows-Firewall.</b> Such im Startmenü nach „Apps durch die Windows-Firewall kommunizieren lassen“. Drücke „Einstellungen ändern“ und setze beide Haken neben chesshall. Bei einem Schullaptop muss das vielleicht die IT machen.
hosting-help-mac = <b>Die Firewall am Mac.</b> Öffne in den Systemeinstellungen Netzwerk, Firewall, Optionen und erlaube eingehende Verbindungen für chesshall.
hosting-help-linux = <b>Eine Firewall unter Linux.</b> Gib den TCP-Port frei, dessen Nummer am Ende der Adresse oben steht.
hosting-help-hotspot = <b>Ein Schul-WLAN trennt Geräte oft voneinander.</b> Schalte den Hotspot eines Handys ein oder schließ irgendeinen WLAN-Router an. Verbinde diesen Computer und die Handys damit und wähle hier dieses Netzwerk.
hosting-help-network = <b>Ein anderes Netzwerk.</b> Ist dieser Computer in mehreren, probiere jedes aus.

hosting-kept = Wo alles gespeichert ist
hosting-kept-text = Partien, Turniere und Mitglieder liegen in dieser Datei. Ein neueres chesshall findet sie dort.
hosting-show-folder = Ordner anzeigen
hosting-stop = Halle beenden
hosting-stop-question = Halle beenden?
hosting-stop-text = Alles ist gespeichert. Partien und ihre Uhren warten, bis chesshall wieder geöffnet wird.
hosting-stopped = Die Halle ist beendet
hosting-stopped-text = Du kannst diese Seite schließen. Zum Weitermachen öffne chesshall noch einmal.

hosting-backups = Sicherungen
hosting-backups-text = Die Halle legt selbst Kopien auf diesem Computer an. Mach auch woanders eine, falls der Computer verloren geht.
hosting-backed-up = Die neueste: { $time }.
hosting-backup-fails = Die eigenen Sicherungen der Halle schlagen fehl: { $why }
hosting-to-file = Sicherung herunterladen
hosting-to-drive = Auf { $drive } sichern
hosting-no-drive = Steck einen USB-Stick ein, dann erscheint er hier.
hosting-written = Gespeichert und geprüft: { $file }
hosting-restore-open = Wiederherstellen…
hosting-restore-title = Sicherung wiederherstellen
hosting-choose-file = Sicherungsdatei wählen
hosting-own-copies = Oder eine eigene Kopie der Halle
hosting-occasion-interim = nach einer Änderung
hosting-occasion-round = nach einer Runde
hosting-occasion-upgrade = vor einem neueren chesshall
hosting-occasion-restore = vor einer Wiederherstellung
hosting-holds = Sie enthält { $events ->
        [one] { $events } Turnier
       *[other] { $events } Turniere
    } mit Ergebnissen, { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } am Bildschirm und { $members ->
        [one] { $members } Konto
       *[other] { $members } Konten
    }.
hosting-last-change = Letzte Änderung: { $time }.
hosting-restore-text = Die ganze Halle kehrt zu dieser Sicherung zurück, und alles seitdem wird zurückgenommen. Der jetzige Stand bleibt als Kopie erhalten, du kannst es also rückgängig machen.
hosting-restore = Wiederherstellen
hosting-restoring = Wird wiederhergestellt…
hosting-restoring-text = Die Halle hält kurz an und startet von selbst neu.
hosting-restored = Die Sicherung ist wiederhergestellt. Wenn sich ein Turnierbüro nicht öffnet, erstelle unten einen neuen Veranstalter-Link.
hosting-not-restored = Die Sicherung wurde nicht wiederhergestellt, die Halle ist unverändert: { $why }

hosting-mail = E-Mails an Spieler
hosting-mail-from = E-Mails an Spieler, von { $address }
hosting-mail-text = Mit einem E-Mail-Konto kann die Halle den Spielern eines Turniers ihre Paarungen schicken. Es geht auch ohne. Server und Port stehen in der Hilfe deines Anbieters unter „SMTP“.
hosting-mail-address = Adresse des Kontos
hosting-mail-server = Postausgangsserver
hosting-mail-port = Port
hosting-mail-user = Benutzername
hosting-mail-user-hint = Meist noch einmal die Adresse. Lass das leer, wenn der Server keinen verlangt.
hosting-mail-password = Passwort des Kontos
hosting-mail-password-kept = Leer lassen, um das gespeicherte zu behalten.
hosting-mail-test = Speichern und Test senden
hosting-mail-sending = Versuch läuft…
hosting-mail-sent = Ein Test ist unterwegs an { $address }.
hosting-mail-remove = Keine E-Mails mehr senden

hosting-link = Ein Veranstalter hat seinen Link verloren
hosting-link-no-events = Diese Halle hat noch keine Turniere.
hosting-link-replace = Neuer Link
hosting-link-question = Neuer Veranstalter-Link für { $name }?
hosting-link-warning = Der alte gilt dann sofort nicht mehr.
hosting-link-open = Turnierbüro hier öffnen
hosting-no-own-copies = Die neueste Kopie entspricht dem jetzigen Stand der Halle. Frühere stehen hier, sobald eine Runde abgeschlossen wurde.
hosting-restore-accounts = Auch Konten, Passwörter und Veranstalter-Links sind dann die der Sicherung.
