### Card chess: why a card cannot be played, the log, and the faults of decks and of a club's cards.

card-chess-title = Kartenschach
card-play-game-over = Die Partie ist vorbei.
card-play-acted = Du hast die Aktion dieser Runde schon genutzt. Spiel eine Sofortkarte oder beende die Runde.
card-play-not-acted = Mach einen Zug oder spiel eine Karte, bevor du die Runde beendest.
card-play-illegal-move = Dieser Zug ist nicht erlaubt.
card-play-not-held = Diese Karte hast du nicht.
card-play-lacks-mana = Sie kostet { $cost } Mana, und du hast { $mana }.
card-play-silenced = Eine Karte deines Gegners verbietet dir Sofortkarten.
card-play-no-move-to-answer = Sie antwortet auf die letzte Aktion deines Gegners, und die muss ein Zug sein.
card-play-no-capture-to-answer = Sie antwortet auf die letzte Aktion deines Gegners, und die muss ein Schlagzug sein.
card-play-no-card-to-answer = Sie antwortet auf die letzte Aktion deines Gegners, und die muss eine Karte sein.
card-play-board-changed = Das Brett hat sich seitdem verändert, darum lässt sich das nicht rückgängig machen.
card-play-wrong-squares = Auf diese Felder kann die Karte nicht gespielt werden.
card-play-no-targets = Nichts auf dem Brett passt dazu.
card-play-protected = Ein König oder eine geschützte Figur kann nicht geschlagen werden.
card-play-frozen = Eine eingefrorene Figur kann nicht ziehen.
card-play-pawn-on-first-rank = Ein Bauer darf nicht auf seiner Grundreihe stehen.
card-play-own-check = Dein König stünde im Schach.
card-play-gives-check = Das gäbe dem gegnerischen König Schach. Eine Sofortkarte darf das nur in deiner eigenen Runde, nach deiner Aktion.
card-play-check-after-turn = Der König von { $side } stünde im Schach, sobald die Effekte dieser Runde enden.
card-play-no-action-left = Danach hättest du keine erlaubte Aktion mehr.
card-play-way-blocked = Der Weg ist versperrt.
card-play-pieces-alike = Diese beiden Figuren sind gleich.
card-play-no-mana-to-take = Es gibt kein Mana zu holen.
card-play-deck-empty = Dein Deck ist leer.
card-play-nothing-to-discard = Dein Gegner hat keine Karten.
card-play-no-such-piece = So eine Figur steht nicht auf dem Brett.
card-play-nothing-to-revive = So eine Figur hast du nicht verloren.
card-play-nothing-to-cancel = Von dieser Karte ist nichts mehr aufzuheben.
card-play-nothing-to-dispel = Dein Gegner hat keine Dauerkarte.

## The list of plays.

card-log-ends-turn = Beendet die Runde
card-log-discards = Wirft { $count } ab
# $notation is the squares, each after a space, and + for a check. It may be empty.
card-log-plays = { $card }{ $notation }

## What the player is asked for a card's squares.

card-prompt-own = Wähle { $pieces_einen } von dir
card-prompt-enemy = Wähle { $pieces_einen } des Gegners
card-prompt-empty = Wähle ein freies Feld
card-prompt-empty-or-enemy = Wähle ein freies Feld oder { $pieces_einen } des Gegners
card-prompt-any-piece = Figur
    .einen = eine Figur
    .einem = einer Figur
    .deinen = deine Figur
    .deinem = deiner Figur
    .jedem = jeder Figur
    .plural = Figuren
    .kind = any
card-role-pawn = Bauer
    .einen = einen Bauern
    .einem = einem Bauern
    .deinen = deinen Bauern
    .deinem = deinem Bauern
    .jedem = jedem Bauern
    .plural = Bauern
card-role-rook = Turm
    .einen = einen Turm
    .einem = einem Turm
    .deinen = deinen Turm
    .deinem = deinem Turm
    .jedem = jedem Turm
    .plural = Türme
card-role-knight = Springer
    .einen = einen Springer
    .einem = einem Springer
    .deinen = deinen Springer
    .deinem = deinem Springer
    .jedem = jedem Springer
    .plural = Springer
card-role-bishop = Läufer
    .einen = einen Läufer
    .einem = einem Läufer
    .deinen = deinen Läufer
    .deinem = deinem Läufer
    .jedem = jedem Läufer
    .plural = Läufer
card-role-queen = Dame
    .einen = eine Dame
    .einem = einer Dame
    .deinen = deine Dame
    .deinem = deiner Dame
    .jedem = jeder Dame
    .plural = Damen
card-role-king = König
    .einen = einen König
    .einem = einem König
    .deinen = deinen König
    .deinem = deinem König
    .jedem = jedem König
    .plural = Könige
    .kind = sole

## What ends a lasting effect. $when is one of the conditions below, or several joined by card-ends-either.

card-ends-when = Endet { $when }.
card-ends-either = { $first } oder { $last }
card-ends-your-turns =
    { $count ->
        [one] nach deiner nächsten Runde
       *[other] nach { $count } deiner Runden
    }
card-ends-your-captures =
    { $count ->
        [one] nach deinem nächsten Schlagzug
       *[other] nach { $count } deiner Schlagzüge
    }
card-ends-your-king-moves =
    { $count ->
        [one] nach deinem nächsten Königszug
       *[other] nach { $count } deiner Königszüge
    }
card-ends-opponent-turns =
    { $count ->
        [one] nach der nächsten Runde des Gegners
       *[other] nach { $count } Runden des Gegners
    }
card-ends-opponent-captures =
    { $count ->
        [one] nach dem nächsten Schlagzug des Gegners
       *[other] nach { $count } Schlagzügen des Gegners
    }
card-ends-opponent-cards =
    { $count ->
        [one] nach der nächsten Karte des Gegners
       *[other] nach { $count } Karten des Gegners
    }
card-ends-side-turns =
    { $count ->
        [one] nach der nächsten Runde von { $side }
       *[other] nach { $count } Runden von { $side }
    }
card-ends-side-captures =
    { $count ->
        [one] nach dem nächsten Schlagzug von { $side }
       *[other] nach { $count } Schlagzügen von { $side }
    }
card-ends-side-cards =
    { $count ->
        [one] nach der nächsten Karte von { $side }
       *[other] nach { $count } Karten von { $side }
    }
card-ends-side-king-moves =
    { $count ->
        [one] nach dem nächsten Königszug von { $side }
       *[other] nach { $count } Königszügen von { $side }
    }
card-ends-piece-moves =
    { $count ->
        [one] nach dem nächsten Zug der Figur
       *[other] nach { $count } Zügen der Figur
    }

## Decks.

deck-fault-size = Ein Deck hat { $size } Karten, dieses hat { $count }.
deck-fault-copies = Ein Deck enthält eine Karte höchstens { $most }-mal, dieses enthält „{ $card }“ { $count }-mal.
deck-fault-unknown-card = Im Kartensatz dieser Partie gibt es keine Karte „{ $id }“.
deck-fault-foreign-card = Diese Partie wird ohne deine Vereinskarte „{ $card }“ gespielt. Wähle ein Deck, das sie nicht enthält.
deck-fault-club-card = Eine Vereinskarte wurde abgelehnt: { $why }.
deck-fault-words = Der Name eines Decks ist eine Zeile mit höchstens { $name } Zeichen, sein Plan eine mit höchstens { $about }.
# Joins whole sentences.
deck-fault-several = { $first } { $last }
deck-no-such-ready = Es gibt kein fertiges Deck namens „{ $name }“. Zur Wahl stehen: { $known }.
deck-nothing-to-share = Dieses Deck hat keine Karten, also gibt es nichts zu teilen.
deck-not-found = Dieses Deck gibt es in dieser Halle nicht.
deck-file-unreadable = Diese Datei ist nicht lesbar: { $why }.
deck-file-too-large = eine Deckdatei hat höchstens { $most } KiB
deck-file-empty = die Datei enthält weder eine Liste [cards] noch eine [[card]]
deck-file-malformed = Zeile { $line }: { $reason }

## The faults of a club's card. The keys and values of its file are not translated.

card-format-invalid = { $id }: { $reason }
card-format-id-taken = { $id }: Eine andere Karte hat diese ID schon
card-format-too-many-cards = ein Kartensatz hat höchstens { $most } Karten, die eingebauten mitgezählt
card-format-in-target = Ziel { $number }: { $reason }
card-format-in-effect = Effekt { $number }: { $reason }
card-format-line = { $key } muss eine Zeile mit { $least } bis { $most } Zeichen sein
card-format-id = eine ID beginnt mit card- und enthält nur Kleinbuchstaben, Ziffern und Bindestriche
card-format-cost = eine Karte kostet höchstens { $most } Mana
card-format-answers = nur eine Sofortkarte kann antworten
card-format-targets = eine Karte hat höchstens { $most } Ziele
card-format-choices = ein Spieler wählt höchstens { $most } Felder
card-format-effects = eine Karte hat 1 bis { $most } Effekte
card-format-permanent-lasts = eine Dauerkarte braucht einen anhaltenden Effekt
card-format-action-lasts = eine Karte mit anhaltendem Effekt ist eine Dauerkarte oder eine Sofortkarte
card-format-until-missing = ein anhaltender Effekt braucht `until`
card-format-until-idle = `until` braucht einen anhaltenden Effekt
card-format-until-count = `until` zählt von 1 bis { $most }
card-format-piece-moves = für piece-moves braucht es freeze oder shield
card-format-ranks = bei ranks stehen die erste und die letzte Reihe, von 1 bis 8
card-format-range = eine Reichweite geht von 1 bis 7
card-format-last-mover = für last-mover braucht es eine Karte, die auf einen Zug antwortet
card-format-way-missing = `range` und `of` brauchen `way`
card-format-of = `of` ist ein früheres Ziel oder der König
card-format-not-to-king = das geht nicht mit einem König
card-format-no-such-target = die Karte hat kein Ziel { $number }
card-format-one-square = dafür braucht es ein einzelnes Feld, nicht `all`
card-format-needs-piece = dafür braucht es ein Ziel, das eine Figur auswählt
card-format-makes-king = keine Karte erschafft einen König
card-format-size = die Größe geht hier von 1 bis { $most }
card-format-onto-own = eine Figur kann nicht auf eine deiner eigenen ziehen
card-format-shift = `by` reicht bis zu 7 Linien und Reihen weit und ist nicht [0, 0]
card-format-undo = der Effekt undo steht zuerst, auf einer Karte, die antwortet und keine Ziele hat
card-format-king-keeps-moves = ein König behält seine eigenen Züge
card-format-move-count = gib 1 bis { $most } Züge an
card-format-move-region = der Zug einer Karte hat kein Gebiet und gibt nicht nur Schach
card-format-leap = ein Sprung oder Gang reicht 1 bis { $most } Linien oder Reihen weit und hat kein range
card-format-slide = Gleiten und Hüpfen gehen in Einzelschritten, etwa [0, 1] oder [1, 1]
card-format-king-slide = ein König darf höchstens mit der Reichweite { $most } gleiten
card-format-move-type = der Zug einer Karte ist leap, walk, slide oder hop
card-format-pawn-retreats = ein Bauer zieht nie zurück: Setze mirror auf "sideways" oder "none"
card-format-piece-letter = Figuren werden mit ihrem Rang angegeben, von soldier bis general, oder mit den Buchstaben P, R, N, B, Q und K
card-format-no-piece = nenne mindestens eine Figur, etwa "NB"
card-play-off-ground = Diese Figur darf dort nicht stehen.
card-play-no-such-rank = Die Armee hat keine Figur dieses Rangs.
deck-fault-drafted = Die Decks dieser Partie werden gedraftet, also bringt niemand eins mit.
card-draft-first = Zuerst kommt der Draft: Nimm zwei Karten aus deinem Päckchen.
card-draft-wait = Du hast deine zwei Karten genommen. Das nächste Päckchen kommt, sobald auch dein Gegner gewählt hat.
card-draft-two = Nimm zwei verschiedene Karten aus deinem Päckchen.
card-chess-draft-title = Kartenschach mit Draft
card-chess-armies-title = Kartenschach: { $armies }
card-chess-draws = Mit Karten gelten die Remisregeln des Schachs: Wiederholung und fünfzig Züge ohne Fortschritt. Zu wenig Material beendet die Partie erst, wenn keine Karte mehr übrig ist.
card-review-not-yet = Eine Partie wird ausgewertet, wenn sie vorbei ist und jede Seite einmal dran war.
card-ladder-no-such-rung = Die Leiter hat die Sprossen 1 bis { $most }.
card-ladder-locked = Besiege zuerst { $name_den }.
card-trial-rounds = Ein Test hat die Runden 0 bis { $most }.
card-not-built-in = Es gibt keine eingebaute Karte mit dieser ID.
card-ladder-seat-name = { CAPITAL($name) }
