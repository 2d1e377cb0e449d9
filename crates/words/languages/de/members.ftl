### Accounts: names, passwords, and what the admins allow.

member-unknown = Es gibt kein Mitglied namens „{ $name }“.
member-name-taken = Der Name { $name } ist schon vergeben.
member-name-confusable = Der Name { $name } ähnelt zu sehr dem des Mitglieds { $other }. Wähle einen anderen.
member-name-character = Ein Name darf kein „{ $character }“ enthalten. Erlaubt sind Buchstaben, Ziffern, Leerzeichen und - _ . '
member-name-length = Ein Name hat { $fewest } bis { $most } Zeichen.
member-name-start = Ein Name beginnt mit einem Buchstaben oder einer Ziffer.
member-name-reserved = Den Namen { $name } benutzt die Halle selbst. Wähle einen anderen.

# No member can be called any of these, in any language.
member-reserved-anonymous = Anonym
member-reserved-guest = Gast
member-reserved-bot = Bot
member-reserved-arbiter = Schiedsrichter
member-reserved-hall = Halle

# A guest whose name could pass for a member's.
member-namesake = { $name } (Gast)
member-registration-closed = Die Registrierung ist in dieser Halle geschlossen. Bitte einen Admin um ein Konto.
member-banned = Ein Admin hat dieses Konto gesperrt.
member-admins-only = Das kann nur ein Admin der Halle.
member-host-only = Bei einem Admin kann das nur der Gastgeber, mit `chesshall member`.
member-sign-in = Logg dich dafür ein.
member-sign-in-for-game = Logg dich ein, um eine Partie zu starten.
member-sign-in-for-rated = Logg dich ein, um eine gewertete Partie zu spielen.
member-sign-in-for-challenge = Logg dich ein, um eine Herausforderung anzunehmen.
member-sign-in-for-event = Logg dich ein, um ein Turnier zu erstellen.
member-admins-start-games = In dieser Halle kann nur ein Admin eine Partie starten.
member-admins-create-events = In dieser Halle kann nur ein Admin ein Turnier erstellen.
member-device-signed-out = Dieses Gerät wurde ausgeloggt. Logg dich ein, um deinen Platz wieder einzunehmen.
member-password-wrong = Das Passwort stimmt nicht.
member-password-too-short = Ein Passwort braucht mindestens { $fewest } Zeichen.
member-password-too-long = Ein Passwort darf höchstens { $most } Zeichen haben.
member-password-too-easy = Dieses Passwort ist zu leicht zu erraten. Gut sind ein paar Wörter, die nichts miteinander zu tun haben.
member-password-guesses = Zu viele falsche Passwörter. Warte { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    } oder bitte einen Admin um ein neues.
member-belonging-too-large = Ein Schlüssel hat höchstens { $key } Bytes und sein Inhalt höchstens { $value }.
member-too-many-armies = Ein Konto speichert höchstens { $most } Armeen.
member-too-many-decks = Ein Konto speichert höchstens { $most } Decks.
member-left = Einer der Spieler ist kein Mitglied der Halle mehr.
