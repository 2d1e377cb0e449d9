### The analysis board, reviews and PGN files.

study-board-of = Analysebrett: { $game }
study-set-up = Aufbauen
study-open-pgn = PGN öffnen
study-engine = Engine
study-depth = Tiefe { $depth }
study-deeper = Tiefer rechnen
study-thinking = Rechnet…
study-reviewing = Partie wird ausgewertet…
study-engine-off = Die Engine ist aus.
study-try-again = Erneut versuchen
study-best-lines = Beste Varianten
study-evaluation = Bewertung: { $words }
study-no-evaluation = Bewertung: noch keine
study-title = Analyse: { $title }
study-back-to-game = Zurück zur Partie
study-graph-point = { $place }: { $words }
study-start = Der Anfang
study-graph = Bewertungsverlauf
study-no-mark = Keins
study-delete-moves =
    { $count ->
        [one] { $move } und den Zug danach löschen?
       *[other] { $move } und die { $count } Züge danach löschen?
    }
study-delete = Löschen
study-promote = Variante aufwerten
study-comment-on = Zug kommentieren
study-delete-from = Ab hier löschen
study-undo-deletion = Löschen rückgängig machen
study-mark = Zeichen
study-comment = Kommentar
study-done = Fertig
study-move-is-inaccuracy = <b>{ $move }</b> ist ungenau.
study-move-is-mistake = <b>{ $move }</b> ist ein Fehler.
study-move-is-blunder = <b>{ $move }</b> ist ein Patzer.
study-move-is-best = <b>{ $move }</b> würde auch die Engine spielen.
study-move-is-good = <b>{ $move }</b> vergibt wenig oder nichts.
study-column-inaccuracy = Ungenau
study-column-mistake = Fehler
study-column-blunder = Patzer
study-next-inaccuracy =
    { $side ->
        [white] { $count }: zur nächsten Ungenauigkeit von Weiß
        [red] { $count }: zur nächsten Ungenauigkeit von Rot
        [blue] { $count }: zur nächsten Ungenauigkeit von Blau
        [sente] { $count }: zur nächsten Ungenauigkeit von Sente
        [gote] { $count }: zur nächsten Ungenauigkeit von Gote
       *[black] { $count }: zur nächsten Ungenauigkeit von Schwarz
    }
study-next-mistake =
    { $side ->
        [white] { $count }: zum nächsten Fehler von Weiß
        [red] { $count }: zum nächsten Fehler von Rot
        [blue] { $count }: zum nächsten Fehler von Blau
        [sente] { $count }: zum nächsten Fehler von Sente
        [gote] { $count }: zum nächsten Fehler von Gote
       *[black] { $count }: zum nächsten Fehler von Schwarz
    }
study-next-blunder =
    { $side ->
        [white] { $count }: zum nächsten Patzer von Weiß
        [red] { $count }: zum nächsten Patzer von Rot
        [blue] { $count }: zum nächsten Patzer von Blau
        [sente] { $count }: zum nächsten Patzer von Sente
        [gote] { $count }: zum nächsten Patzer von Gote
       *[black] { $count }: zum nächsten Patzer von Schwarz
    }
study-review = Auswertung
study-was-better = { $move } war besser
study-show-better = Zeigen
study-not-judged = <b>{ $move }</b> ist noch nicht bewertet.
study-tap-count = Tippe auf eine Zahl oder die Kurve, um zu einem Zug zu springen.
study-review-waits =
    { $count ->
        [one] { $count } Zug wartet, weil eine gewertete Partie oder Turnierpartie in dieser Halle gerade nahe an dieser Stellung ist. Die Auswertung geht von selbst weiter.
       *[other] { $count } Züge warten, weil eine gewertete Partie oder Turnierpartie in dieser Halle gerade nahe an dieser Stellung ist. Die Auswertung geht von selbst weiter.
    }
study-progress = { $judged } von { $count }
study-stop = Stopp
study-not-here = Diese Analyse gibt es auf diesem Gerät nicht. Jede bleibt nur dort, wo sie entstanden ist.
study-delete-text = Die Züge, Kommentare und die Auswertung, die zu „{ $title }“ hinzukamen, sind dann weg.
study-delete-question = Diese Analyse löschen?
study-mine = Meine Analysen
study-mine-lead = Dieses Gerät behält sie, bis du sie löschst. Von Auswertungen, die du nicht ergänzt hast, behält es die letzten { $count }.
study-board = Analysebrett
study-only-review = nur eine Auswertung
study-delete-named = { $title } löschen
study-none = Noch keine Analysen
study-none-text = Hier erscheinen Züge und Kommentare, die du an einem Brett hinzufügst.
study-no-room = Für diese Analyse ist kein Platz mehr. Lade sie herunter oder <link>lösche ältere</link>.
study-moves = Züge
study-empty = Zieh die Figuren beider Seiten. Geh zurück und spiel einen anderen Zug, um eine Variante zu beginnen.
study-review-on = Weiter auswerten
study-start-review = Auswerten
study-more = Export und mehr
study-start-again-text = Die Züge, Kommentare und die Auswertung, die hier hinzukamen, sind dann weg.
study-start-again-question = Von vorn beginnen?
study-start-again = Von vorn
study-menu = Diese Analyse
study-download-pgn = PGN herunterladen
study-copy-pgn = PGN kopieren
study-copy-fen = FEN kopieren
study-play-bot = Ab hier gegen den Bot
study-set-up-position = Stellung aufbauen
study-open-a-pgn = PGN öffnen
study-open-my-game = Eine meiner Partien öffnen
study-kept-here = Deine Analyse liegt nur auf diesem Gerät. Zum Mitnehmen speichere sie in einer Studie oder lade sie herunter.
# A review writes these three into a move's comment.
study-comment-inaccuracy = Ungenauigkeit.
study-comment-mistake = Fehler.
study-comment-blunder = Patzer.
study-no-game = In diesem Text steht keine Partie.
study-file-unkept = Dieser Browser speichert die Datei nicht, beim Neuladen wird sie also geschlossen.
study-file-gone = Diese Datei ist nicht auf diesem Gerät. Öffne sie noch einmal; deine Analysen bleiben erhalten.
study-open-another = Andere öffnen
study-all-games = Alle Partien
study-pgn-lead = Füge Partien ein, oder wähle eine PGN- oder Shogi-KIF-Datei oder zieh sie hierher. Die Halle behält keine Kopie.
study-pick-file = Datei wählen
study-open = Öffnen
study-unread =
    { $count ->
        [one] { $count } Partie war nicht lesbar
       *[other] { $count } Partien waren nicht lesbar
    }
study-more-games = Mehr Partien
study-castles-short =
    { $side ->
        [white] Weiß O-O
       *[black] Schwarz O-O
    }
study-castles-long =
    { $side ->
        [white] Weiß O-O-O
       *[black] Schwarz O-O-O
    }
study-pieces-of =
    { $side ->
        [white] Figuren von Weiß
        [red] Figuren von Rot
        [blue] Figuren von Blau
        [sente] Figuren von Sente
        [gote] Figuren von Gote
       *[black] Figuren von Schwarz
    }
study-move = Bewegen
study-erase = Entfernen
study-add-to-hand = Auf die Hand
study-place-hint = Wähle eine Figur und tippe auf die Felder, auf denen sie stehen soll.
study-hand-hint = Tippe auf eine Figur auf der Hand, um sie zu entfernen.
study-clear = Leeren
study-usual-start = Grundstellung
study-flip = Drehen
study-to-move = Am Zug
study-castling = Rochade
study-army-of =
    { $side ->
        [white] Armee von Weiß
       *[black] Armee von Schwarz
    }
study-analyse = Analysieren
study-position = Eine Stellung: { $game }
study-has-won =
    { $side ->
        [white] Weiß hat gewonnen
        [red] Rot hat gewonnen
        [blue] Blau hat gewonnen
        [sente] Sente hat gewonnen
        [gote] Gote hat gewonnen
       *[black] Schwarz hat gewonnen
    }
study-wins-in =
    { $side ->
        [white] Weiß gewinnt in { $moves }
        [red] Rot gewinnt in { $moves }
        [blue] Blau gewinnt in { $moves }
        [sente] Sente gewinnt in { $moves }
        [gote] Gote gewinnt in { $moves }
       *[black] Schwarz gewinnt in { $moves }
    }
study-level = Etwa ausgeglichen
study-little-better =
    { $side ->
        [white] Weiß steht etwas besser
        [red] Rot steht etwas besser
        [blue] Blau steht etwas besser
        [sente] Sente steht etwas besser
        [gote] Gote steht etwas besser
       *[black] Schwarz steht etwas besser
    }
study-better =
    { $side ->
        [white] Weiß steht besser
        [red] Rot steht besser
        [blue] Blau steht besser
        [sente] Sente steht besser
        [gote] Gote steht besser
       *[black] Schwarz steht besser
    }
study-winning =
    { $side ->
        [white] Weiß steht auf Gewinn
        [red] Rot steht auf Gewinn
        [blue] Blau steht auf Gewinn
        [sente] Sente steht auf Gewinn
        [gote] Gote steht auf Gewinn
       *[black] Schwarz steht auf Gewinn
    }
study-draw = Pfeile zeichnen
study-draw-hint = Ziehen für einen Pfeil, tippen für einen Ring.
study-pen-green = Grün
study-pen-red = Rot
study-pen-blue = Blau
study-pen-yellow = Gelb
study-to-study = In Studie speichern
study-to-study-text = Eine Studie wird in der Halle gespeichert. Du kannst sie teilen und einer Klasse vorführen.
study-which = Studie
study-a-new-one = Eine neue
study-name = Name
study-sign-in = Logg dich ein, um Studien in der Halle zu speichern.
study-accuracy = Genauigkeit
study-per-cent = { $number } %
study-allows = Das erlaubt { $move }. Dieser Zug { $deed }.
study-misses = Das verpasst { $move }. Dieser Zug { $deed }.
study-moments = Wendepunkte
study-find-better = Besseren Zug finden
study-better-task = Hier wurde { $move } gespielt. Finde einen besseren Zug.
study-back-to-review = Zurück
study-verdict = Dieser Zug
