### Lessons, puzzles, what a review says, studies and classes.

tactic-mate =
    { $moves ->
        [1] setzt matt
       *[other] erzwingt Matt in { $moves } Zügen
    }
tactic-win =
    { $moves ->
        [1] gewinnt sofort
       *[other] gewinnt zwingend in { $moves } Zügen
    }
lesson-task-stars =
    { $count ->
        [1] Zieh { $piece_den } auf den Stern.
       *[other] Sammle die Sterne mit { $piece_dem } ein, in möglichst wenigen Zügen.
    }
tactic-hanging = schlägt eine ungedeckte Figur, { $piece_den }
tactic-cheap = schlägt { $piece_den } mit einer weniger wertvollen Figur, { $hunter_dem }
tactic-fork = greift mit einer Gabel { $first_den } und { $second_den } an
tactic-skewer = greift { $front_den } an und gewinnt { $piece_den } dahinter
tactic-discovery = gewinnt { $piece_den } durch einen Abzugsangriff
tactic-discovered-check = gibt ein Abzugsschach und gewinnt { $piece_den }
tactic-pin = gewinnt { $piece_den } dank der Fesselung an { $behind_den }
tactic-material = gewinnt in der Variante der Engine Material: { $won }
tactic-trade = gewinnt in der Variante der Engine Material: { $won_den } für { $given_den }
lesson-title-capture = Schlagen
lesson-title-defend = Verteidigen
lesson-title-check = Schach geben
lesson-title-escape = Raus aus dem Schach
lesson-title-mate = Schachmatt
lesson-title-arrive = Das Ziel erreichen
lesson-title-special = Besondere Züge
lesson-title-pawns = Das Bauernrennen
lesson-title-finish = Die Partie gewinnen
lesson-task-captures = Schlag alle gegnerischen Figuren mit { $piece_dem }. Sie bewegen sich nicht.
lesson-task-save = Eine deiner Figuren ist in Gefahr. Mach einen Zug, nach dem du nichts verlierst.
lesson-task-check = Greif die gegnerische Königsfigur an. Das heißt Schach.
lesson-task-flee = Du stehst im Schach. Geh auf ein sicheres Feld.
lesson-task-take-checker = Du stehst im Schach. Schlag den Angreifer.
lesson-task-block = Du stehst im Schach. Wehre es mit einer anderen Figur ab, ohne zu schlagen.
lesson-task-mate = Gib ein Schach, aus dem es keinen Ausweg gibt. Das ist Schachmatt und gewinnt die Partie.
lesson-task-arrive = Gewinne in einem Zug: Erreiche das Ziel auf der gegnerischen Seite.
lesson-task-double-step = Von ihrer Startreihe aus darf diese Figur zwei Felder gehen. Probier es aus.
lesson-task-promote = Am anderen Ende des Bretts kann eine Figur zu einer stärkeren werden. Wandle sie um.
lesson-task-castle = Rochiere: Zieh den König zu seinem Partner in der Ecke hin, der dann über ihn springt.
lesson-task-en-passant = Der Gegner ist gerade zwei Felder gegangen. Schlag ihn im Vorbeigehen, auf dem übersprungenen Feld.
lesson-task-drop = Was du schlägst, kommt auf deine Hand. Setze diese Figur so ein, dass sie Schach gibt.
lesson-task-lake-jump = Dieses Tier kann über das Wasser springen. Probier es aus.
lesson-task-trap = Auf einer deiner Fallen ist selbst ein stärkerer Gegner hilflos. Schlag ihn.
lesson-task-pawns = Spiel gegen den Bot. Wer zuerst einen Bauern auf die letzte Reihe bringt, gewinnt. Wer nicht ziehen kann, verliert.
lesson-task-mate-with = Setz den Bot matt. Deine Figuren: { $pieces }.
lesson-task-win-with = Besiege den Bot. Deine Figuren: { $pieces }.
lesson-move-not-offered = Dieser Zug geht in dieser Übung nicht.
lesson-too-long = Das waren zu viele Züge.
lesson-dead-end = Von dort kann die Figur den Rest nicht mehr erreichen.
lesson-into-check = Danach stündest du im Schach.
lesson-piece-lost = Jetzt verlierst du { $piece_den }.
lesson-only-check = Das ist Schach, aber es gibt einen Ausweg.
lesson-no-check = Das ist kein Schach.
lesson-other-escape = So kommst du auch aus dem Schach, aber auf andere Art.
lesson-other-move = Das ist ein gewöhnlicher Zug.
lesson-game-lost = Der Bot hat gewonnen.
lesson-game-drawn = Es ist Remis.
lesson-stalemate = Der Bot hat keinen Zug und steht nicht im Schach. Das ist Patt, also Remis.
puzzle-row-fault = Zeile { $line }: { $why }
puzzle-row-incomplete = ein Rätsel braucht eine FEN, eine gerade Zahl von Zügen und eine Wertung, wie in der Datei von lichess
lesson-unknown = Für diese Armee gibt es diese Lektion nicht.
lesson-maze-unsolved = Diese Züge lösen das Labyrinth nicht.
lesson-hint-only-with-bot = Tipps gibt es nur in einer Partie gegen den Bot, ohne Karten.
lesson-hint-in-turn = Frag nach einem Tipp, wenn du am Zug bist.
puzzle-unknown = Dieses Rätsel gibt es in dieser Halle nicht.
puzzle-file-packed = Diese Datei ist noch gepackt. Entpacke die .zst-Datei und wähle die .csv darin.
puzzle-file-empty = Diese Datei enthält keine Rätsel.
puzzle-file-long = Der Rest wurde weggelassen: Eine Halle nimmt { $file } Rätsel pro Datei und { $hall } insgesamt.
studies-no-chapter = Dieses Kapitel wurde entfernt.
studies-changed-meanwhile = Ein anderer Bearbeiter hat diese Züge gerade ergänzt, darum wurden sie nicht gelöscht.
studies-chapter-too-large = Ein Kapitel darf { $moves } Züge, { $depth } Varianten ineinander und { $characters } Zeichen pro Kommentar haben.
studies-too-many-chapters = Eine Studie darf { $most } Kapitel haben.
studies-too-many-edits = Ein Befehl darf { $most } Änderungen enthalten.
studies-too-many-editors = Eine Studie darf { $most } Bearbeiter haben.
studies-too-many = Ein Mitglied darf { $most } Studien besitzen.
studies-editors-only = Nur die Bearbeiter dieser Studie können sie ändern.
studies-owner-only = Das kann nur der Besitzer dieser Studie.
studies-bad-id = Eine ID besteht aus 1 bis 64 Buchstaben, Ziffern und Bindestrichen.
class-title-length = Gib einen Namen mit bis zu { $most } Zeichen ein.
class-chat-off = Der Chat ist für diese Partie ausgeschaltet.
class-unknown = Diese Klasse gibt es in dieser Halle nicht.
class-no-homework = Diese Hausaufgabe gibt es in dieser Halle nicht.
class-coach-only = Das kann nur der Trainer dieser Klasse.
class-admins-coach = In dieser Halle können nur Admins Trainer sein.
class-join-oneself = Ein Mitglied tritt einer Klasse unter eigenem Namen bei, und nicht als ihr Trainer.
class-too-many = Ein Trainer darf { $most } Klassen haben.
class-full = Eine Klasse darf { $most } Schüler haben.
class-has-pupil = { $name } ist schon in dieser Klasse.
class-homework-limits = Eine Hausaufgabe hat 1 bis { $tasks } Aufgaben, und eine Klasse darf { $sheets } Hausaufgaben haben.
class-lesson-title = { $army }: { $lesson }
class-demo-name = Dienstagsjugend
class-demo-homework = Springer und Gabeln
class-demo-study = Eröffnungsfallen
class-demo-chapter = Das Schäfermatt
class-demo-threat = Zwei Figuren zielen auf f7, und nur der König deckt das Feld.
class-demo-defence = Der Bauer verstellt der Dame den Weg und greift sie an.

## The explorer

explorer-no-such-file = Diese Datei ist nicht mehr in der Datenbank.
explorer-full = Die Datenbank fasst höchstens { $games } Partien in { $files } Dateien. Entferne zuerst eine Datei.
explorer-file-long = Der Rest wurde weggelassen: Die Datenbank fasst insgesamt { $games } Partien aus Dateien.
explorer-file-empty = Aus dieser Datei ließ sich nichts übernehmen: { $why }
explorer-none-finished = Sie enthält keine Partie mit Zügen und Ergebnis.
