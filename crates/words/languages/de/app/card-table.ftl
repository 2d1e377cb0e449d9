### A game of card chess, and its coach.

card-table-in-effect = Aktive Karten
card-table-played-it =
    { $side ->
        [white] Weiß hat sie gespielt. { $ends }
       *[black] Schwarz hat sie gespielt. { $ends }
    }
card-table-card-of =
    { $side ->
        [white] { $card } von Weiß
       *[black] { $card } von Schwarz
    }
card-table-none-in-effect = Keine Karte ist aktiv.
card-table-end-at-once = Runde nach meiner Aktion sofort beenden
card-table-guide-button = Anleitung in Bildern
card-table-set = Die Karten dieser Partie
card-table-later = Sie ist spielbar, sobald die Partie weitergeht.
card-table-keeps-move = Das kostet nicht deinen Zug.
card-table-uses-move = Das kostet deinen Zug.
card-table-playing = Du spielst { $card }
card-table-prompt = { $prompt }.
card-table-back = Zurück
card-table-reset = Neu wählen
card-table-play = Spielen
card-table-coach = Anleitung
card-table-coach-done = Fertig.
card-table-coach-step = { $step } von { $steps }.
card-table-coach-close = Anleitung schließen
card-table-mark-walls = Mauer
card-table-mark-frozen = eingefroren
card-table-mark-shielded = geschützt
card-table-mark-changed = Züge verändert
card-table-your-hand = Deine Hand
card-table-playable = Sie ist jetzt spielbar.
card-table-discard = { $card } abwerfen
card-table-hand-empty = Du hast keine Karten.
card-table-mana = { $mana } Mana, { $pool } im Vorrat
card-table-in-hand = { $count } auf der Hand
card-table-in-deck = { $count } im Deck
card-table-discarded = { $count } abgeworfen
card-table-interruption =
    { $side ->
        [white] Weiß: { $play }
       *[black] Schwarz: { $play }
    }
card-table-hand-of =
    { $side ->
        [white] Hand von Weiß
       *[black] Hand von Schwarz
    }
# It stands beside "White" or "Black".
card-table-holds-none = hat keine Karten.
card-table-never-return =
    { $count ->
        [one] Sie kommen nie zurück. Dein Deck hat { $count } Karte.
       *[other] Sie kommen nie zurück. Dein Deck hat { $count } Karten.
    }
card-table-may-end = Spiel eine Sofortkarte, wirf mit × ab oder beende die Runde.
card-table-their-turn-instant = Dein Gegner ist dran. Du darfst eine Sofortkarte spielen.
card-table-their-turn = Dein Gegner ist dran.
card-table-move-or-play = Zieh eine Figur oder spiel eine Karte.
card-table-card-saves = Kein Zug rettet deinen König, aber eine Karte!
card-table-must-play = Du hast keinen Zug, also spiel eine Karte.
card-table-pass-device = Gib das Gerät an <b>{ $name }</b>
card-table-show-hand = Hand von { $name } zeigen
card-table-news = { $name } hat <link>{ $card }</link> gespielt.
card-table-discard-and-end = { $count } abwerfen, beenden
card-table-end-turn = Runde beenden
card-table-let-interrupt = Sofortkarte von { $name }
card-table-hand-back = Zurück an { $name }
card-table-coach-end = Eine Runde dauert, bis du sie beendest. So kannst du noch Sofortkarten spielen oder abwerfen. Tippe auf „Runde beenden“.
card-table-coach-start = In jeder Runde bekommst du ein Mana und hast eine Aktion: einen Zug oder eine Karte. Beginne mit einem beliebigen Schachzug.
card-table-coach-all-end-turn = Das ist alles. Matt gewinnt, außer eine Karte rettet den König. Tippe auf „Runde beenden“ und spiel weiter.
card-table-coach-all = Das ist alles. Matt gewinnt, außer eine Karte rettet den König. Spiel weiter, viel Glück!
card-table-coach-wait = Schwarz ist dran.
card-table-coach-try-action = Rote Karten spielst du statt eines Zugs. Tippe auf „{ $card }“, wähle die Felder und tippe auf „Spielen“.
card-table-coach-try-permanent = Grüne Karten bleiben offen liegen und wirken weiter. Tippe auf „{ $card }“, wähle die Felder und tippe auf „Spielen“.
card-table-coach-try-instant = Blaue Karten kosten nicht deinen Zug. Tippe auf „{ $card }“, wähle die Felder und tippe auf „Spielen“.
card-table-coach-discard-and-end = Tippe auf das × unter einer Karte, die du nicht willst, und beende die Runde. Du ziehst dann eine neue.
card-table-coach-discard-and-move = Tippe auf das × unter einer Karte, die du nicht willst, und mach einen Zug. Du ziehst dann eine neue.
card-table-coach-acted = Das war deine Aktion für diese Runde. Tippe auf „Runde beenden“.
card-table-coach-save = „{ $card }“ kostet { $cost } Mana, und du hast { $mana }. Mach einen Zug und spare.
card-table-coach-move = Mach einen beliebigen Schachzug.
card-table-ranks = Welche Figur welchen Rang hat
card-draft-title = Draft: Runde { $round } von { $rounds }
card-draft-progress = Gespielte Runden
card-draft-watching = { $white } und { $black } wählen ihre Karten. Die Partie beginnt nach der letzten Runde.
card-draft-fresh = Ein neues Päckchen. Nimm zwei Karten, den Rest bekommt { $name }.
card-draft-passed = { $name } hat dir diese weitergegeben. Nimm zwei, der Rest wird weggelegt.
card-draft-show-pack = Päckchen von { $name } zeigen
card-draft-waiting = { $name } wählt noch …
card-draft-away = { $name } ist nicht verbunden. Der Draft geht weiter, sobald die Verbindung wieder steht.
card-draft-pack = Das Päckchen
card-draft-have-one = Hast du schon
card-draft-take = { $left ->
    [0] Diese zwei nehmen
    [1] Wähle noch eine
   *[other] Wähle zwei Karten
}
card-review-lead = Jede Aktion wird danach beurteilt, was ihr Spieler wissen konnte: die eigene Hand, nicht die des Gegners.
card-review-keep = Sie wäre besser auf der Hand geblieben.
card-review-close = Auswertung schließen
