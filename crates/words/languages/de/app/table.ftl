### A game that is being played. $side is a side's name, such as White, Red or Sente.

table-both-seats = Wer sie erstellt hat, spielt beide Seiten
table-one-screen = An einem Gerät
table-friends = Unter Freunden
table-from-lobby = Aus der Lobby
table-against-bot = Gegen den Bot
table-in-event = In einem Turnier
table-captured-by = Von { $side } geschlagen
table-chat = Chat
table-arbiter = Schiedsrichter
table-chat-for-two = Nur die beiden Spieler lesen diesen Chat.
table-chat-private = Der Chat der Spieler ist privat.
table-chat-muted = Du hast deinen Gegner stummgeschaltet.
table-chat-message = Nachricht
table-chat-placeholder = Schreib etwas
table-chat-send = Senden
table-chat-mute = Gegner stummschalten
table-press-clock = Uhr drücken
table-clock-of = Uhr von { $side }
table-flag-fallen = Zeit abgelaufen

table-agree-draw = Seid ihr beide mit Remis einverstanden?
table-agree = Einverstanden
table-offer-draw = Remis anbieten?
table-offer = Anbieten
table-resign-question = Diese Partie aufgeben?
table-resign = Aufgeben
table-abort-question = Diese Partie annullieren?
table-abort-text = Sie endet ohne Ergebnis.
# It stands beside "Cancel", and must differ from it.
table-abort = Annullieren
table-take-back = Zug zurück
table-pass = Passen
table-pass-question = Auf diesen Zug verzichten?
table-second-pass = Dein Gegner hat gerade gepasst. Ein zweites Passen beendet die Partie.
table-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
table-count = Die Zählung steht bei { $count }. Über { $limit } endet die Partie remis.
table-swap = Vor deinem ersten Zug dürfen { $first } und { $second } die Plätze tauschen.
table-swaps-with = tauscht mit
# The button that offers one.
table-draw = Remis
table-more = Mehr
table-share-and-more = Teilen, Export und mehr
table-who-resigns = Wer gibt auf?
table-side-resigns = { $side } gibt auf

table-menu = Diese Partie
table-claim-draw = Remis reklamieren
table-call-arbiter = Schiedsrichter rufen
table-let-watch = Andere zuschauen lassen
table-other-device = Auf anderem Gerät weiterspielen
table-analyse = Analysieren
table-download-pgn = PGN herunterladen
table-copy-fen = FEN kopieren
table-download-army = Armee von { $side } herunterladen
table-auto-claim = Abgelaufene Zeit für mich reklamieren
table-turn-board = Brett nach jedem Zug drehen
table-who-claims = Wer reklamiert
table-ground = Aus welchem Grund
table-wrong-claim = Eine falsche Reklamation wird mit Begründung abgelehnt, und die Partie geht weiter.
table-claim-with-move = Mit meinem nächsten Zug
table-claim-now = Jetzt reklamieren
table-matter = Worum geht es?
table-matter-hint = Sobald er gerufen ist, kann der Schiedsrichter in euren Chat schreiben.
table-call = Rufen
table-watch-link = Alle mit diesem Link können die Partie verfolgen. Sie können weder ziehen noch den Chat lesen.
table-seat-link = Öffne das auf deinem anderen Gerät. Gib den Link nicht weiter: Wer ihn hat, kann für dich ziehen.
table-ground-threefold = Zum dritten Mal dieselbe Stellung
table-ground-succession = Dreimal in Folge dieselben Züge
table-ground-fifty-moves = Fünfzig Züge ohne Schlagen und Bauernzug
table-ground-no-winning-material = Der Gegner hat kein Gewinnmaterial
table-ground-declaration = Genug Punkte im gegnerischen Lager

table-no-moves = Noch keine Züge.
table-moves = Züge
table-new-ratings = Neue Wertungen
table-ratings-unchanged = Keine Wertung hat sich geändert.
table-member = Mitglied
table-you = du
table-away = abwesend
table-thinking = denkt nach
table-to-move = am Zug
# $prompt is a whole sentence.
table-scroll-down = { $prompt } Scrolle zum Antworten nach unten.

table-offers-draw = { $opponent } bietet Remis an.
table-offers-takeback = { $opponent } möchte einen Zug zurücknehmen.
table-offers-rematch = { $opponent } bietet eine Revanche an.
table-offers-swap = { $opponent } bietet eine Revanche mit getauschten Armeen an.
table-proposed-draw = Du hast Remis angeboten.
table-proposed-takeback = Du hast um eine Zugrücknahme gebeten.
table-proposed-rematch = Du hast eine Revanche angeboten.
table-proposed-swap = Du hast eine Revanche mit getauschten Armeen angeboten.
table-move-not-sent = <b>Noch nicht gesendet.</b> Dein Zug geht raus, sobald die Halle antwortet.
table-action-not-sent = <b>Noch nicht gesendet.</b> Es geht raus, sobald die Halle antwortet.
table-last-known-times = Das sind die letzten bekannten Zeiten. Wenn nur dein WLAN weg ist, läuft die Uhr weiter.
table-starts-at = Beginn der Partie: { $time }.
table-paused = Die Partie ist unterbrochen, die Uhren stehen still.
table-arbiter-called = Der Schiedsrichter wurde gerufen.
table-make-claiming-move = Mach den Zug, mit dem du Remis reklamierst.
table-accept = Annehmen
table-decline = Ablehnen
table-withdraw = Zurückziehen
table-time-up = { $opponent } hat keine Zeit mehr.
table-claim-flag = Zeit reklamieren
table-may-declare = { $side } darf den Sieg erklären.
table-declare = Sieg erklären
# One of the grounds above, as a sentence.
table-may-claim = { $ground }.
table-seat-lost = Das wurde nicht gesendet: Dieses Gerät hat seinen Platz verloren.
table-move-on-its-way = Dein letzter Zug ist noch unterwegs.
table-premove-dropped = Dein Vorauszug passt nicht zur Stellung und wurde nicht gespielt.

table-result = Ergebnis
table-no-result = Kein Ergebnis
table-drawn = Remis
table-side-won = { $side } hat gewonnen
table-you-won = Du hast gewonnen
table-you-lost = Du hast verloren
table-go-to-rematch = Zur Revanche
table-rematch = Revanche
table-swap-armies = Armeen tauschen
table-back-to-event = Zurück zum Turnier
table-review = Partie auswerten
table-new-game = Neue Partie
table-about = Über diese Partie
table-back-to-game = Zurück zur Partie
table-watching = { $count } Zuschauer
table-chat-off = Der Chat ist ausgeschaltet.
table-hint = Tipp
table-threats = Was droht?
table-hint-move = Versuch { $move }.
table-threat-is = Der Bot droht { $move }. Dieser Zug { $deed }.
table-in-check = Du stehst im Schach.
table-no-threat = Die Engine sieht keine Drohung, die eine Figur oder die Partie gewinnt.
table-ahead = Materialvorteil von { $side }
table-zen = Zen-Modus
table-zen-hint = Zeigt beim Spielen nur das Brett, die Uhren und deine Knöpfe.
table-leave-zen = Zen-Modus verlassen
table-other-boards = Deine anderen Partien
table-next-game = Nächste Partie ({ $count })
table-no-game-waits = Keine andere Partie wartet auf deinen Zug.
table-auto-next = Nach meinem Zug automatisch weiter
table-board-waits = { $name }: Du bist dran
table-draw-with-cards = Remis
