### The form that starts a game, and the board beside it.

new-game-games-for-members = In dieser Halle können nur Mitglieder eine Partie starten.
new-game-events-for-members = In dieser Halle können nur Mitglieder ein Turnier erstellen.
new-game-games-for-admins = In dieser Halle kann nur ein Admin eine Partie starten.
new-game-events-for-admins = In dieser Halle kann nur ein Admin ein Turnier erstellen.
new-game-clock = Bedenkzeit
new-game-no-clock = Keine
new-game-custom = Eigene
new-game-bullet = Bullet
new-game-blitz = Blitz
new-game-rapid = Schnell
new-game-classical = Klassisch
new-game-clock-hint = Minuten pro Spieler + Sekunden, die mit jedem Zug dazukommen.
new-game-different-hint = Eine Vorgabe des stärkeren Spielers oder der stärkeren Armee.
new-game-match-up = Die Begegnung
new-game-first-position = Die Startstellung
# Said of a square whose piece was taken off as a handicap.
new-game-removed = entfernt
new-game-added = Verstärkung
new-game-more-games = Mehr Spiele…
new-game-shuffled = Das ist nur ein Beispiel. Deine Partie bekommt beim Start ihre eigene Stellung.
new-game-sheet = Regeln fürs echte Brett drucken
new-game-removed-count =
    { $count ->
        [one] { $count } Figur entfernt.
       *[other] { $count } Figuren entfernt.
    }
new-game-tap-to-remove = Tippe auf eine Figur, um sie wegzunehmen oder zurückzustellen.
new-game-tap-to-see = Tippe auf eine Figur, um zu sehen, wie sie zieht.
new-game-handicap = Vorgabe

new-game-invite = Einladung erstellen
new-game-post = Herausforderung erstellen
new-game-start = Partie starten
new-game-opponent = Gegner
new-game-friend = Freund
new-game-anyone = Egal wer
new-game-screen = Ein Gerät
new-game-bot = Bot
new-game-level = Stufe
new-game-rating = Wertung: etwa { $rating }
new-game-no-rating = Wertung: so stark wie möglich
new-game-rating-hint = Schiebe den Regler für einen Bot zwischen zwei Stufen oder einen leichteren als Stufe 1.
new-game-easiest = Ganz leicht
new-game-hardest = Ganz schwer
new-game-you = Du
new-game-your-opponent = Dein Gegner
new-game-rated-hint = Sie zählt für deine Wertung, und alle können zuschauen. Keine Zugrücknahme, keine Vorgabe.
new-game-casual = Diese Partie ist ungewertet. <link>Logg dich ein</link>, um gewertet zu spielen.
new-game-name-of = Name von { $side }
new-game-you-play = Du spielst
new-game-random = Zufall
new-game-more = Mehr Optionen
new-game-rule-book = Regelwerk
new-game-fide = FIDE
new-game-mess-hall = Kantine
new-game-fide-hint = Läuft die Zeit ab, endet die Partie sofort.
new-game-mess-hall-hint = Abgelaufene Zeit muss reklamiert werden, und nichts weist auf ein Remis hin, das du reklamieren könntest.
new-game-manual-press = Uhr von Hand drücken
new-game-manual-press-hint = Ein Zug hält deine Zeit nicht an.

new-game-shogi = Shogi
new-game-game = Spiel
new-game-war-hint = Jede Armee gegen jede andere.
new-game-war-hint-remote = Jede Armee gegen jede andere. Dein Gegner wählt seine selbst.
new-game-or-cards = Oder Kartenschach, mit Zauberkarten
new-game-army-of = Armee von { $side }
new-game-your-army = Deine Armee
new-game-bots-army = Armee des Bots
new-game-from-position = Mit einer Stellung beginnen
new-game-paste-fen = FEN einfügen
time-field-after-move = Nach Zug
time-field-more-minutes = Minuten dazu
time-field-add-period = Zeit nach einem Zug hinzufügen
time-field-remove = Entfernen
new-game-challenge = { $name } herausfordern
new-game-days = Tage
new-game-days-note = Fernschach
new-game-days-a-move = Tage pro Zug
new-game-days-hint = Zieh, wann du willst. Solange die Halle geschlossen ist, steht die Uhr.
