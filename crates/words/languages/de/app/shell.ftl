### What every page loads: the header, its menus, errors and the clock. Keep it small.

language-label = Sprache

shell-unreachable = Die Halle ist nicht erreichbar. Prüfe deine Verbindung.
shell-error-status = Die Halle hat mit Fehler { $status } geantwortet.
shell-reconnecting = Verbindung verloren. Neuer Versuch…
shell-link = Link
shell-copy = Kopieren
shell-no-connection = Keine Verbindung
shell-forbidden = Kein Zugang für dich
shell-not-found = Nicht gefunden
shell-gone = Nicht mehr da
shell-busy = Die Halle ist ausgelastet
shell-failed = Das hat nicht geklappt
shell-try-again = Erneut versuchen
shell-go-back = Zurück
shell-home = Startseite
shell-your-name = Dein Name
shell-optional = Optional
shell-show-more = Mehr anzeigen
shell-qr-code = QR-Code des Links
shell-loading = Wird geladen
# $what is a noun such as "Link" or "FEN".
shell-copied = { $what } kopiert
shell-not-copied = Dieser Browser konnte das nicht kopieren. Markiere den Text und kopiere ihn selbst.
shell-page-not-fetched = Diese Seite ließ sich nicht laden. Prüfe deine Verbindung.
shell-no-such-page = Unter dieser Adresse gibt es keine Seite.

shell-profile = Profil
shell-account = Konto
shell-administration = Verwaltung
shell-host = Gastgeberseite
shell-sign-out = Ausloggen
# It shares a phone's header with three buttons: keep it short.
shell-sign-in = Login
# A screen reader's name for the navigation.
shell-main = Hauptmenü
shell-my-games = Meine Partien
shell-settings = Einstellungen
shell-menu = Menü
shell-theme = Design
shell-theme-system = Automatisch
shell-theme-light = Hell
shell-theme-dark = Dunkel
shell-chessboard = Schachbrett
shell-board-wood = Holz
shell-board-green = Grün
shell-board-slate = Schiefer
shell-sound = Ton
shell-premoves = Vorauszüge
shell-premoves-hint = Gib einen Zug ein, während dein Gegner nachdenkt.
shell-piece-set = Figuren für Xiangqi, Shogi und Dschungelschach
shell-piece-set-international = International
shell-piece-set-pictures = Bilder
shell-piece-set-traditional = Traditionell
shell-piece-set-characters = Schriftzeichen

# $what is a phrase such as "your result, 1–0".
shell-not-saved = Nicht gespeichert: { $what }.
shell-dismiss = Ausblenden
shell-ok = OK
shell-waiting-at-risk =
    { $count ->
        [one] <b>{ $count } Eintrag wartet auf den Versand. Lass diese Seite offen:</b> Der Speicher dieses Browsers ist voll oder ausgeschaltet. Beim Schließen ginge verloren, was noch wartet.
       *[other] <b>{ $count } Einträge warten auf den Versand. Lass diese Seite offen:</b> Der Speicher dieses Browsers ist voll oder ausgeschaltet. Beim Schließen ginge verloren, was noch wartet.
    }
shell-storage-full = <b>Der Speicher dieses Browsers ist voll oder ausgeschaltet.</b> Deine neuesten Plätze, Entwürfe und Notizen bleiben nur, solange diese Seite offen ist.
shell-waiting =
    { $count ->
        [one] <b>{ $count } Eintrag wartet auf den Versand.</b> Mach ruhig weiter: Dieses Gerät merkt sich deine Eingaben und sendet sie, sobald das WLAN wieder da ist.
       *[other] <b>{ $count } Einträge warten auf den Versand.</b> Mach ruhig weiter: Dieses Gerät merkt sich deine Eingaben und sendet sie, sobald das WLAN wieder da ist.
    }
shell-change-to-armies = eine Änderung an deinen Armeen
shell-change-to-decks = eine Änderung an deinen Decks

menu-play = Spielen
menu-more-games = Mehr Spiele
menu-club = Verein
menu-learn = Lernen
menu-friend = Gegen Freunde
menu-friend-text = Link senden oder QR-Code zeigen
menu-bot = Gegen den Bot
menu-bot-text = Wähle eine Stufe, die zu dir passt
menu-screen = An einem Gerät
menu-screen-text = Zwei Spieler teilen sich dieses Gerät
menu-relatives = Xiangqi, Shogi, Dschungel
menu-relatives-text = Diese und andere Verwandte des Schachs, jedes Spiel auf seinem eigenen Brett.
menu-chess = Schach
menu-lobby = Lobby
menu-lobby-text = Gegen Anwesende spielen oder zuschauen
menu-my-games-text = Weiterspielen oder nachspielen
menu-war = Schachkrieg
menu-war-text = Schach gegen Shogi, Xiangqi gegen den Dschungel oder eine Armee, die du selbst entwirfst.
menu-war-start = Zu den Armeen
menu-cards = Kartenschach
menu-cards-text = Schach mit Zauberkarten: Mauern, Frost, Teleports und ein Matt, das eine Karte abwenden kann.
menu-cards-start = Zur Übungspartie
menu-maze = Labyrinthschach
menu-maze-text = Jeden Tag ein neues Rätsel: Durchquere das Labyrinth in möglichst wenigen Zügen. Oder übe, oder zeichne ein eigenes.
menu-maze-start = Heutiges Labyrinth lösen
menu-events = Turniere
menu-events-text = Richte eins aus, an echten Brettern oder online, oder finde dein Brett.
menu-events-start = Turnier finden oder ausrichten
menu-leaderboards = Bestenlisten
menu-leaderboards-text = Wer in welchem Spiel vorn liegt, und die Profile aller Mitglieder.
menu-guides-text = Jedes Spiel der Halle in wenigen Bildern, vom Bauernzug bis zum Ablauf eines Turniers.
menu-lessons = Lektionen
menu-lessons-text = Lerne jede Armee, indem du ihre Figuren ziehst.
menu-puzzles = Rätsel
menu-puzzles-text = Finde den einen Zug, der gewinnt.
menu-studies = Studien
menu-studies-text = Notizen und Pfeile zum Teilen oder Vorführen.
menu-classes = Klassen
menu-classes-text = Schüler, ihre Partien und Hausaufgaben.
menu-analysis = Analysebrett
menu-analysis-text = Probiere Züge für jede Armee aus und sieh, was die Engine spielen würde.
menu-pgn = PGN öffnen
menu-pgn-text = Spiel Partien aus einer Datei nach, ergänze Varianten und lass sie von der Engine auswerten.
menu-clock = Schachuhr
menu-clock-text = Leg ein Handy neben ein echtes Brett. Die Uhr läuft auch ohne WLAN weiter.

time-name-none = Ohne Uhr
time-name-delay = { $minutes } Min., { $delay } s Verzögerung
time-name-period = { $before }, { $minutes } Min. dazu nach Zug { $move }
time-name-increment-and-delay = { $minutes }+{ $increment }, { $delay } s Verzögerung
# Each side's name, and then its time.
time-name-unequal = { $white } { $whiteTime }, { $black } { $blackTime }

time-field-minutes = Minuten
time-field-increment = Inkrement, s
time-field-delay = Verzögerung, s
time-field-each-player = Pro Spieler
time-field-different = Verschiedene Zeiten

clock-page-set = Uhr stellen
clock-page-correct = Diese Partie korrigieren
clock-page-less-minute = −1 Min.
clock-page-less-seconds = −10 s
clock-page-more-seconds = +10 s
clock-page-more-minute = +1 Min.
clock-page-or-new = Oder eine neue beginnen
clock-page-kept = Die Zeit bleibt erhalten, wenn der Bildschirm ausgeht oder das Netz abbricht. Schalte für eine lange Partie die automatische Sperre des Handys aus.
clock-page-no-time = Gib beiden Spielern etwas Zeit.
clock-page-restart = Für neue Partie stellen
clock-page-resume = Zurück zu einer anderen Partie
clock-page-swap = Seiten tauschen
clock-page-pause = Pause
clock-page-start = Start
clock-page-fell-first = Zeit zuerst abgelaufen
clock-page-fell = Zeit abgelaufen
clock-page-tap-to-start = Tippen startet die Zeit von { $side }
clock-page-ready = Bereit
clock-page-paused = Angehalten
clock-page-delay = Verzögerung { $seconds } s
clock-page-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
menu-club-ratings = Vereinswertung
menu-club-ratings-text = Wertungen aus allen Turnieren, die Partien jeder Person und die Saison.
time-name-per-move = { $time } pro Zug
shell-manual = Handbuch
