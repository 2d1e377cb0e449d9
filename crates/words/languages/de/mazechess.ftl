### Mazechess: its rules, its turns and why one is refused, and the faults of its files.

mazechess-piece-king = König
    .der = der König
    .den = den König
    .dem = dem König
    .ein = ein König
    .einen = einen König
    .keinen = keinen König
    .plural = Könige
mazechess-piece-knight = Springer
    .der = der Springer
    .den = den Springer
    .dem = dem Springer
    .ein = ein Springer
    .einen = einen Springer
    .keinen = keinen Springer
    .plural = Springer
mazechess-piece-rook = Turm
    .der = der Turm
    .den = den Turm
    .dem = dem Turm
    .ein = ein Turm
    .einen = einen Turm
    .keinen = keinen Turm
    .plural = Türme
mazechess-piece-bishop = Läufer
    .der = der Läufer
    .den = den Läufer
    .dem = dem Läufer
    .ein = ein Läufer
    .einen = einen Läufer
    .keinen = keinen Läufer
    .plural = Läufer
mazechess-piece-bard = Barde
    .der = der Barde
    .den = den Barden
    .dem = dem Barden
    .ein = ein Barde
    .einen = einen Barden
    .keinen = keinen Barden
    .plural = Barden
mazechess-piece-miner = Bergmann
    .der = der Bergmann
    .den = den Bergmann
    .dem = dem Bergmann
    .ein = ein Bergmann
    .einen = einen Bergmann
    .keinen = keinen Bergmann
    .plural = Bergleute
mazechess-terrain-clear = frei
mazechess-terrain-wall = Mauer
    .ein = eine Mauer
    .dem = einer Mauer
mazechess-terrain-water = Wasser
mazechess-terrain-lava = Lava
mazechess-terrain-chasm = Abgrund
    .ein = ein Abgrund
    .dem = einem Abgrund
mazechess-terrain-forest = Wald

## What sets a version apart: its line-up, and then its features.

mazechess-headline = { $traits }
mazechess-headline-one-piece = Eine Figur
mazechess-headline-switches = Wechsel
mazechess-headline-leaping-switches = Wechsel mit Sprung
mazechess-headline-four-pieces = Vier Figuren
mazechess-headline-bard-and-miner = Barde und Bergmann
mazechess-headline-gold = Gold
mazechess-headline-bridges = Brücken
mazechess-headline-combos = Kombos
mazechess-headline-crossings = Überquerungen

## A version's rules.

mazechess-rule-aim = Zieh in möglichst wenigen Zügen von a1 zum Feld oben rechts. Die Figuren ziehen wie im Schach.
mazechess-rule-aim-gold = Lande in möglichst wenigen Zügen auf allem Gold und dann auf dem Feld oben rechts. Die Figuren ziehen wie im Schach.
mazechess-rule-one-piece = Wähle gratis eine Figur und behalte sie bis zum Ende.
mazechess-rule-switch = Wähle gratis eine Figur. Ein Wechsel kostet einen Zug, und die neue Figur steht auf demselben Feld.
mazechess-rule-leaping-switch = Wähle gratis eine Figur. Ein Wechsel kostet einen Zug, und die neue Figur darf auf einem freien Feld bis zu { $within } Schritte entfernt erscheinen.
mazechess-rule-party = König, Springer, Turm und Läufer dürfen alle mitspielen. Jede Figur auf a1 einzusetzen kostet einen Zug.
mazechess-rule-party-first-free = König, Springer, Turm und Läufer dürfen alle mitspielen. Nach der ersten kostet jede Figur, die du auf a1 einsetzt, einen Zug.
mazechess-rule-terrain = Gelände versperrt den Weg. Der Springer springt über alles, sogar über Mauern.
mazechess-rule-terrain-walls = Gelände versperrt den Weg. Der Springer springt über alles außer Mauern: Er wird nur aufgehalten, wenn beide L-förmigen Wege über eine Mauer führen.
# $rule is one of the two messages above.
mazechess-rule-crossings = { $rule } In einem Zug gilt: { CAPITAL($crossings) }.
mazechess-rule-crossing = { $piece_der } darf ein Feld { $terrain } überqueren
mazechess-rule-bard-and-miner = Der Barde gleitet ein oder zwei Felder in jede Richtung. Der Bergmann geht ein Feld waagerecht oder senkrecht oder trägt dort mit einem Zug eine Mauer ab.
mazechess-rule-bridges = Turm und Läufer gleiten über eine Brücke, der König hüpft gerade darüber.
# $rule is the message above.
mazechess-rule-bridge-builders = Drei Figuren können als Brücke stehen bleiben: { $builders }. { $rule }
mazechess-rule-bridge-builder = { $piece_der } auf { $terrain_dem }
mazechess-rule-combos = Eine Kombo braucht ihre beiden Figuren auf dem Brett, kostet einen Zug und wirkt einmal.

## The combos. An effect has no full stop.

mazechess-combo-mount = Königsross
mazechess-combo-escort = Königsgeleit
mazechess-combo-steed = Heiliges Ross
mazechess-combo-rampage = Rasender Turm
mazechess-combo-drawbridge = Zugbrücke
mazechess-combo-horse = Streitross
mazechess-combo-fortress = Königsfestung
mazechess-combo-beacon = Leuchtfeuer
mazechess-combo-watch = Ritterwache
mazechess-combo-command = Heiliger Befehl
mazechess-combo-highway = Königsweg
mazechess-combo-hurdle = Hürdenlauf
mazechess-combo-ram = Heiliger Rammbock
mazechess-effect-mount = Der Springer macht einen Königsschritt oder der König einen Springerzug
mazechess-effect-escort = Der Läufer gleitet über ein Feld Wasser
mazechess-effect-steed = Der Springer oder der Läufer beendet seinen Zug auf Wasser
mazechess-effect-rampage = Der Turm gleitet durch Mauern oder auf eine und räumt jede weg, die er betritt
mazechess-effect-drawbridge = Der Turm hält auf einem Abgrund, der auf zwei gegenüberliegenden Seiten freien Boden hat, und ist eine Brücke, solange er dort steht
mazechess-effect-horse = Der Springer springt durch Mauern oder auf eine und räumt die Mauern entlang seines L weg
mazechess-effect-fortress = Der König macht einen Turmzug
mazechess-effect-beacon = Der Springer läuft genau drei freie Felder waagerecht oder senkrecht
mazechess-effect-watch-diagonals = Der Springer zieht auf ein freies Feld auf den Diagonalen des Läufers, egal was dazwischen liegt
mazechess-effect-watch-bishop = Der Springer zieht auf ein Feld, auf das der Läufer ziehen könnte
mazechess-effect-command = Der Läufer zieht auf ein freies Feld bis zu zwei Schritte vom König entfernt
mazechess-effect-highway-king = Der König betritt ein versperrtes Nachbarfeld, das dadurch frei wird
mazechess-effect-highway-all = Ein Feld mit Mauer oder Wasser neben dem König wird frei, und eine beliebige Figur darf dorthin ziehen
mazechess-effect-watch-king = Der Springer zieht auf ein freies Feld neben dem König
mazechess-effect-hurdle = Der Läufer zieht auf ein freies Feld, das einen Springerzug vom Springer entfernt ist
mazechess-effect-ram = Eine Mauer, auf die der Läufer zielt, verschwindet, und der Turm darf auf jedes Feld ziehen, das der Läufer dann auf dieser Diagonale sieht

## A turn in words.

mazechess-step-move = { $piece } nach { $to }
mazechess-step-place = { $piece_den } auf { $to } einsetzen
mazechess-step-switch = zu { $piece_dem } auf { $to } wechseln
mazechess-step-dig = Bergmann räumt { $cleared } frei
mazechess-step-combo-clear = { $combo }: { $cleared } freiräumen
mazechess-step-combo-move = { $combo }: { $piece } nach { $to }
mazechess-step-combo-move-clear = { $combo }: { $piece } nach { $to }, räumt { $cleared } frei

## Why a turn is refused.

maze-turn-unreadable = das ist kein Zug; schreib Nb3 zum Ziehen, N@a1 zum Einsetzen oder Wechseln, Mxa2 zum Graben oder watch:Nf6 für eine Kombo
maze-turn-ambiguous = das könnte { $turns } sein
maze-turn-solved = das Labyrinth ist schon gelöst
maze-turn-off-board = { $square } liegt nicht auf dem Brett
maze-turn-no-such-piece = in dieser Version gibt es { $piece_keinen }
maze-turn-piece-absent = { $piece_der } steht nicht auf dem Brett
maze-turn-piece-present = { $piece_der } steht schon auf dem Brett
maze-turn-out-of-reach = keine Figur kann nach { $square } ziehen
maze-turn-occupied = auf { $square } steht { $piece_der }
maze-turn-blocked = { $piece_der } kann nicht auf { $square } landen, dort ist { $terrain_ein }
maze-turn-wrong-shape = { $piece_der } zieht nicht von { $from } nach { $to }
maze-turn-terrain-in-the-way = { $piece_der } wird auf { $square } von { $terrain_dem } aufgehalten
maze-turn-piece-in-the-way = { $piece_der } wird auf { $square } von { $other_dem } aufgehalten
maze-turn-walled-in = beide Wege des Springers nach { $square } führen über eine Mauer
maze-turn-cannot-dig = nur der Bergmann gräbt, und nur an einer Mauer waagerecht oder senkrecht neben ihm
maze-turn-first-is-free = die erste Figur ist gratis, zieh sie einfach
maze-turn-never-changed = in dieser Version wird die Figur nie gewechselt
maze-turn-placed-on-start = eine neue Figur wird auf a1 eingesetzt
maze-turn-switch-too-far = { $square } ist für einen Wechsel zu weit weg
maze-turn-no-such-combo = in dieser Version gibt es keine Kombo namens „{ $id }“
maze-turn-combo-spent = „{ $combo }“ wurde schon gespielt und wirkt nur einmal
maze-turn-combo-needs-piece = „{ $combo }“ braucht { $piece_den } auf dem Brett
maze-turn-combo-wasted = das schafft auch ein normaler Zug, darum bleibt „{ $combo }“ für später
maze-turn-combo-cannot = „{ $combo }“ kann das nicht. { $effect }
maze-turn-earlier-refused = Zug { $number }: { $refusal }

## Files.

maze-version-unpublished = für Version { $version } sind keine Regeln veröffentlicht; die nächste mit Regeln ist 1.1
maze-version-unknown = es gibt keine Version „{ $version }“; die Versionen sind { $all }
maze-file-version = Zeile { $line }: { $error }
maze-file-two-versions = Zeile { $line }: Die Regeln wurden schon als { $first } angegeben
maze-file-long-title = Zeile { $line }: Ein Titel hat höchstens { $most } Zeichen
maze-file-symbol = Zeile { $line }, Spalte { $column }: { $symbol } ist kein Feld; nimm . frei, # Mauer, ~ Wasser, ^ Lava, o Abgrund, * Wald oder $ Gold
maze-file-width = Zeile { $line }: Eine Reihe hat { $least } bis { $most } Felder
maze-file-ragged = Zeile { $line }: Diese Reihe hat { $found } Felder, die meisten haben aber { $expected }
maze-file-height = Zeile { $line }: Ein Labyrinth hat { $least } bis { $most } Reihen
maze-file-no-board = das Brett fehlt: Schreib für jede Reihe eine Zeile mit Feldern, die oberste zuerst
maze-file-start-blocked = Zeile { $line }: { $square } ist der Start und muss ein freies Feld ohne Gold sein
maze-file-goal-blocked = Zeile { $line }: { $square } ist das Ziel und muss ein freies Feld ohne Gold sein
maze-file-no-gold = Zeile { $line }: Version { $version } hat kein Gold; diese haben welches: { $all }
maze-file-too-much-gold = Zeile { $line }: Ein Labyrinth enthält höchstens { $most } Goldstücke

## Daily puzzles and their results.

maze-day-malformed = Ein Tag ist `today` oder ein Datum wie 2026-12-25.
maze-day-out-of-archive = Für { $day } gibt es kein Rätsel: Das Archiv umfasst das Jahr bis heute.
maze-day-not-served = Für { $day } wurde kein Rätsel ausgegeben.
maze-route-too-long = Ein Weg darf höchstens { $most } Züge haben.
maze-route-unsolved = Diese Züge lösen das Rätsel nicht.
maze-solver-needed = Dafür braucht es eine Sitzung oder den Geheimcode eines Lösers als Token: `Authorization: Bearer SECRET`.
maze-secret-length = Der Geheimcode eines Lösers besteht aus { $least } bis { $most } zufälligen Zeichen.
maze-race-unknown = Dieses Rennen gibt es nicht. Ein Rennen bleibt einen Tag gespeichert.
maze-race-not-host = Nur wer dieses Rennen angelegt hat, kann es starten.
maze-race-full = Dieses Rennen ist voll. Es hat Platz für { $most } Teilnehmer.
maze-race-not-racing = Mach beim Rennen mit und warte auf den Start.
