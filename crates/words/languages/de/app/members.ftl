### Accounts, profiles, leaderboards and the admins' page.

members-password-changed = Dein Passwort ist geändert, und deine anderen Geräte sind ausgeloggt.
members-your-account = Dein Konto
members-password = Passwort
members-present-password = Aktuelles Passwort
members-new-password = Neues Passwort
members-change-password = Passwort ändern
members-your-data = Deine Daten
members-data-kept = Die Halle speichert deinen Namen, deine Wertungen und deine Partien mit dem, was du darin geschrieben hast.
members-download-all = Alles herunterladen
members-download-games = Partien als PGN
members-delete = Konto löschen…
members-signed-out = Du bist nicht eingeloggt.
members-deleted = Dein Konto ist gelöscht.
members-delete-question = Dein Konto löschen?
members-delete-profile = Dein Profil und deine Wertungen verschwinden, und laufende Partien werden aufgegeben.
members-delete-games = Deine Gegner behalten die Züge deiner Partien, ohne deinen Namen und deine Chatnachrichten.
members-delete-events = Ein Turnier behält den Namen, unter dem du dich angemeldet hast.
members-delete-final = Das lässt sich nicht rückgängig machen.
members-your-password = Dein Passwort
members-keep = Behalten
members-delete-for-good = Endgültig löschen
members-password-hint = Mindestens 8 Zeichen. Gut sind ein paar Wörter, die nichts miteinander zu tun haben.
members-show-password = Eingabe anzeigen

members-no-cookie = Dieser Browser hat das Cookie der Halle nicht gespeichert. Erlaube Cookies und logg dich ein.
members-welcome = Willkommen, { $name }!
members-welcome-back = Willkommen zurück, { $name }!
members-welcome-with-games =
    { $count ->
        [one] Willkommen, { $name }! { $count } Partie wurde übernommen.
       *[other] Willkommen, { $name }! { $count } Partien wurden übernommen.
    }
members-have-account = Schon ein Konto? <link>Einloggen</link>
members-new-here = Neu hier? <link>Konto erstellen</link>
members-closed = Die Registrierung ist geschlossen
members-closed-text = Ein Admin dieser Halle kann ein Konto für dich anlegen.
members-closed-note = Die Registrierung ist geschlossen. Ein Admin dieser Halle kann ein Konto für dich anlegen.
members-sign-up = Konto erstellen
members-sign-up-lead = Damit hast du Wertungen und deine Partien auf jedem Gerät. Eine E-Mail-Adresse brauchst du nicht.
members-name = Name
members-name-hint = Den sehen alle.
members-bring-games = Meine Partien übernehmen
members-bring-games-hint = Alle, die bisher in diesem Browser gespielt wurden.
members-create = Konto erstellen
members-forgot = Passwort vergessen? Dein Trainer oder ein Admin kann dir ein neues geben.

members-provisional = Vorläufige Wertungen
members-ranking = Rangliste
members-place = Platz
members-rating = Wertung
members-games = Partien
members-unranked = Noch ohne Platz
members-unranked-text = Nach etwa einem Dutzend Partien verliert eine Wertung ihr Fragezeichen und bekommt einen Platz.
members-no-leader = Der erste Platz ist frei
members-no-leader-text = In diesem Spiel hat noch niemand eine gewertete Partie gespielt.
members-admin = Admin
members-banned = Gesperrt
members-find = Mitglied suchen
members-no-name-fits = Kein Name passt.
members-nobody = Noch hat niemand ein Konto.
members-leaderboards-lead = Jedes Spiel hat seine eigene Wertung.
members-all = Mitglieder
members-since = Mitglied seit { $day }
members-ratings = Wertungen
members-record =
    { $count ->
        [one] { $count } gewertete Partie: { $won } gewonnen, { $drawn } remis, { $lost } verloren.
       *[other] { $count } gewertete Partien: { $won } gewonnen, { $drawn } remis, { $lost } verloren.
    }
members-question-mark = Das Fragezeichen verschwindet nach weiteren Partien.
members-leaderboard = Bestenliste
members-no-rating = Noch keine Wertung.
members-get-rating = Spiel eine gewertete Partie in <link>der Lobby</link> oder mit einem Freund.
members-no-games = Keine Partien zu sehen
members-no-games-text = Gewertete Partien und die aus der Lobby sind öffentlich.
members-others-see = Andere sehen nur deine gewerteten Partien und die aus der Lobby.
members-graph = Die Wertung ging von { $first } auf { $last }. Ihr Tiefstand war { $least }, ihr Höchststand { $most }.
members-graph-after =
    { $count ->
        [one] nach { $count } Partie, { $day }
       *[other] nach { $count } Partien, { $day }
    }
members-graph-start = zu Beginn

members-reset-question = { $name } ein neues Passwort geben?
members-reset-text = Das jetzige gilt dann nicht mehr, und alle Geräte der Person werden ausgeloggt.
members-reset = Zurücksetzen
members-ban-question = { $name } sperren?
members-ban-text = Die Person wird ausgeloggt, verliert ihre laufenden öffentlichen Partien und fehlt in den Bestenlisten, bis du die Sperre aufhebst.
members-ban-yes = Sperren
members-add = Mitglied hinzufügen
members-their-name = Name des Mitglieds
members-make-account = Konto anlegen
members-lift-ban = Entsperren
members-ban = Sperren
members-password-of = Das Passwort von { $name }
members-shown-once = Es wird nur jetzt angezeigt. Gib es weiter, mit der Bitte, es unter „Konto“ zu ändern.
members-for-admins = Diese Seite ist für Admins
members-for-admins-text = Der Gastgeber wird Admin auf der Seite, die beim Öffnen von chesshall erscheint. Auf einem Server lautet der Befehl „chesshall member admin NAME“.
members-anyone = Alle
members-admins = Admins
members-saved = Gespeichert
members-policy = Wer was darf
members-open-registration = Offene Registrierung
members-open-registration-hint = Solange sie geschlossen ist, kann nur ein Admin Mitglieder hinzufügen.
members-start-games = Partien starten
members-start-games-hint = Alle können weiterhin zuschauen, über einen Einladungslink mitspielen und an Turnieren teilnehmen.
members-create-events = Turniere erstellen
members-forgot-host = Wenn die Halle auf deinem eigenen Computer läuft, öffne chesshall noch einmal.
members-coach = Wer eine Klasse leiten darf
members-coach-hint = Ein Trainer legt Konten für Schüler an, auch bei geschlossener Registrierung.
members-chat = Spieler dürfen mit ihren Gegnern chatten
members-challenge = Herausfordern
members-block = Blockieren
members-unblock = Freigeben
members-blocked = Blockierte Mitglieder
members-letters = E-Mails
members-letters-text = In Partien mit Tagen pro Zug bekommst du eine E-Mail, wenn du dran bist und wenn deine Zeit knapp wird. Niemand sonst sieht die Adresse.
members-letters-address = E-Mail-Adresse
members-letters-save = E-Mails erhalten
members-letters-unconfirmed = Öffne den Link in der E-Mail an { $address }.
members-letters-confirmed = E-Mails gehen an { $address }.
members-letters-stop = Adresse entfernen
members-letters-question = Möchtest du eine E-Mail, wenn du dran bist? Wenn nicht, schließ einfach diese Seite.
members-letters-thanks = Deine Adresse ist bestätigt.
