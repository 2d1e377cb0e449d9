### Card chess: its home page, cards and guide.

cards-spoken = { $name }, { $kind }, { $cost } Mana. { $text } { $ends }
cards-kind-action = Aktion
cards-kind-instant = Sofortkarte
cards-kind-permanent = Dauerkarte
cards-all-action = Aktionen
cards-all-instant = Sofortkarten
cards-all-permanent = Dauerkarten
cards-when-action = Wird statt deines Zugs gespielt.
cards-when-instant = Jederzeit spielbar, auch wenn der Gegner dran ist. Sie kostet nicht deinen Zug.
cards-when-permanent = Wird statt deines Zugs gespielt. Sie bleibt offen liegen, bis ihre Bedingung erfüllt ist.
cards-title = Kartenschach
cards-lead = Die Schachregeln und eine Hand voller Karten, die sie verbiegen.
cards-new = Neu hier?
cards-new-text = Wenn du Schach kannst, lernst du den Rest in wenigen Runden einer Übungspartie. Die Karten sind eigens für chesshall gemacht.
cards-guided-game = Übungspartie spielen
cards-see-all = Alle { $count } Karten ansehen
cards-white-deck = Deck von Weiß
cards-your-deck = Dein Deck
cards-opponent-picks = Dein Gegner wählt ein Deck aus demselben Kartensatz. Keiner sieht die Liste des anderen.
cards-bot-deck = Deck des Bots
cards-black-deck = Deck von Schwarz
cards-bot-blind = Der Bot sieht deine Hand nicht.
cards-hand-covered = Beim Weitergeben des Geräts sind die Karten verdeckt.
cards-in-pictures = In Bildern ansehen
cards-gallery = Alle Karten
cards-gallery-lead = Die Karten sind eigens für chesshall entworfen. Die Zahl unten rechts ist der Preis in Mana.
cards-deck-unfit = „{ $deck }“ ist hier nicht spielbar: In dieser Partie gibt es die Karte „{ $card }“ nicht.
cards-set = Ihr spielt beide mit <link>den { $count } eingebauten Karten</link>.
cards-set-with-club =
    { $club ->
        [one] Ihr spielt beide mit <link>den { $count } eingebauten Karten</link> und { $club } Karte aus dem Verein deines Freundes:
       *[other] Ihr spielt beide mit <link>den { $count } eingebauten Karten</link> und { $club } Karten aus dem Verein deines Freundes:
    }
cards-guide-hand = Schach mit Handkarten
cards-guide-hand-text = In jeder Runde ziehst du auf fünf Karten auf und bekommst ein Mana, das du ansparen kannst. Am Ende darfst du abwerfen. Abgeworfene Karten kommen nie zurück, und ein Deck hat { $size } Karten.
cards-guide-action = Zieh oder spiel eine Karte
cards-guide-action-text = Eine Runde hat eine Aktion: einen Schachzug oder eine Karte, die du mit Mana bezahlen kannst. Tippe auf eine Karte, um ihre Ziele und ihre Wirkung zu sehen. Dein Gegner sieht nichts, bis du sie spielst.
cards-guide-instant = Sofortkarten gehen extra
cards-guide-instant-text = Eine Sofortkarte kostet Mana, aber nicht deinen Zug, und geht auch, wenn der Gegner dran ist. Eine Antwort auf einen Zug bleibt bis zu deiner eigenen Aktion spielbar. Du musst also nie hetzen oder passen.
cards-guide-permanent = Dauerkarten bleiben
cards-guide-permanent-text = Eine Dauerkarte liegt offen, bis die aufgedruckte Bedingung erfüllt ist. Matt gewinnt weiterhin, aber nur, wenn keine Handkarte den König retten kann.
cards-rule-turn = <b>Eine Runde.</b> Du ziehst auf fünf Karten auf und bekommst ein Mana. Dann ziehst du eine Figur <em>oder</em> spielst eine Karte.
cards-rule-instants = <b>Sofortkarten</b> kosten Mana, aber nicht deinen Zug, und gehen auch, wenn der Gegner dran ist. Eine Antwort auf einen Zug bleibt bis zu deiner eigenen Aktion spielbar. Du musst also nie hetzen oder passen.
cards-rule-permanents = <b>Dauerkarten</b> bleiben offen liegen, bis die aufgedruckte Bedingung erfüllt ist.
cards-rule-end = <b>Ende der Runde.</b> Wirf ab, was du nicht willst. Abgeworfene Karten kommen nie zurück, und ein Deck hat { $size } Karten.
cards-rule-mate = <b>Matt gewinnt</b>, aber nur, wenn keine Handkarte den König retten kann.
cards-rule-clock = <b>Die Uhr</b> läuft, bis du deine Runde beendest. Für jede Sofortkarte, die dich unterbricht, bekommst du fünf Sekunden.
cards-ways = Weitere Spielarten
cards-way-ladder = Die Leiter
cards-way-ladder-text = Zwölf Bots, jeder mit vier neuen Karten.
cards-way-draft = Draft
cards-way-draft-text = Bau dein Deck an Ort und Stelle aus gemeinsamen Päckchen.
cards-way-armies = Andere Armeen
cards-way-armies-text = Gib Shogi, Dschungel oder deiner eigenen Armee ein Deck.
cards-way-editor = Karte entwerfen
cards-way-editor-text = Sie schreibt ihren Text selbst, und Bots testen sie für dich.
cards-design = Karte entwerfen
cards-draft-toggle = Decks aus gemeinsamen Päckchen draften
cards-draft-hint = Die Partie beginnt mit einem Draft: Jeder nimmt zwei Karten aus einem Päckchen und gibt es weiter, bis er 24 hat. Die Uhr wartet.
cards-armies-toggle = Mit anderen Armeen spielen
cards-armies-hint = Die Karten nennen die Figuren nach Rang, vom Soldaten bis zum General. Die fairen Bedingungen wurden ohne Karten gemessen.
