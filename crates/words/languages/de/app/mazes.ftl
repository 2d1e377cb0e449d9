### Mazechess: playing, rules and guide.

mazes-guide-cross = Durchquere das Labyrinth
mazes-guide-cross-picture = Ein Turm findet seinen Weg zwischen Mauern
mazes-guide-cross-text = Bring eine Figur von der Ecke unten links ins Ziel oben rechts. Die Figuren ziehen wie im Schach, schlagen aber nichts. Mauern, Wasser, Lava, Abgründe und Wald versperren den Weg.
mazes-guide-piece = Nimm die richtige Figur
mazes-guide-piece-picture = Ein Springer springt über das Wasser und wird zum Turm
mazes-guide-piece-text = Ein Springer springt, Turm und Läufer kommen weit. Je nach Regeln wechselst du für einen Zug die Figur, oder du setzt mehrere ein und verbindest zwei zu einer Kombo. Die Regeln stehen neben jedem Labyrinth.
mazes-guide-par = Schaffe Par
mazes-guide-par-picture = Ein König sammelt unterwegs Gold
mazes-guide-par-text = Gibt es Gold, sammle zuerst alles ein. Par ist die kleinstmögliche Zahl an Zügen, und jedes Labyrinth ist lösbar. Zurücknehmen ist gratis, ein Tipp wird beim Ergebnis vermerkt. Jeden Tag gibt es ein neues Labyrinth.
mazes-shared = Ein geteiltes Labyrinth
mazes-open-in-editor = Im Editor öffnen
mazes-title = Labyrinthschach
mazes-section-daily = Heute
mazes-section-archive = Archiv
mazes-section-practice = Üben
mazes-section-editor = Editor
mazes-difficulty-easy = leicht
mazes-difficulty-medium = mittel
mazes-difficulty-hard = schwer
mazes-practice-number = Übung { $seed }
mazes-next = Nächstes Rätsel
mazes-another = Anderes Rätsel
mazes-change-version = Version oder Stufe ändern
mazes-no-puzzle = Dieser Link führt zu keinem Rätsel. Lass ihn dir noch einmal geben oder starte hier ein neues.
mazes-choose-difficulty = Schwierigkeit
mazes-practice-hint = Bei mittleren und schweren Rätseln schaffst du Par nur mit den Tricks der Version.
mazes-start = Start
mazes-rules = Regeln { $version }
mazes-combos-explained = Was die Kombos können
mazes-combo = <b>{ $name }</b> ({ $pieces }). { $text }
mazes-legend = Legende
mazes-ground-clear = frei
mazes-ground-wall = Mauer
mazes-ground-water = Wasser
mazes-ground-lava = Lava
mazes-ground-chasm = Abgrund
mazes-ground-forest = Wald
mazes-ground-gold = Gold
mazes-ground-goal = Ziel
mazes-piece-king = König
mazes-piece-knight = Springer
mazes-piece-rook = Turm
mazes-piece-bishop = Läufer
mazes-piece-bard = Barde
mazes-piece-miner = Bergmann
# The pieces inside a sentence.
mazes-the-king = der König
mazes-the-knight = der Springer
mazes-the-rook = der Turm
mazes-the-bishop = der Läufer
mazes-the-bard = der Barde
mazes-the-miner = der Bergmann
mazes-version = Version der Regeln
mazes-board = Labyrinth
mazes-link-cut = Dieser Link wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal geben und kopiere ihn ganz.
mazes-link-unplayable = Das Labyrinth in diesem Link ist nicht spielbar: { $fault }
mazes-combo-played = gespielt
mazes-combo-needs = nötig: { $pieces }
mazes-combo-useless = hier nutzlos
mazes-combos = Kombos
mazes-combo-price = spielen +1
mazes-offline = Keine Verbindung. Deine Züge bleiben erhalten, und es geht weiter, sobald sie wieder da ist.
mazes-slow = Die Verbindung ist langsam. Deine Eingaben bleiben erhalten und werden gleich gespielt.
mazes-aim-combo = { $combo } Tippe auf ein markiertes Feld.
mazes-aim-gold = Sammle alles Gold und erreiche dann die Flagge.
mazes-aim-flag = Erreiche die Flagge in möglichst wenigen Zügen.
mazes-pick-first = { $goal } Wähle eine Figur für den Start.
mazes-place-first = { $goal } Setze zum Start eine Figur ein.
mazes-aim-switch = Tippe dorthin, wo { $piece } erscheinen soll. Das kostet einen Zug.
mazes-stuck = { $piece } kann von hier aus nicht ziehen.
mazes-aim-move = Tippe auf ein markiertes Feld, und { $piece } zieht dorthin.
mazes-play-hint = Ausführen
mazes-restart = Von vorn
mazes-hint = Tipp
mazes-help-freezes =
    { $turns ->
        [one] Es bleibt bei deinem { $turns } Zug, und du kannst dich nicht mehr verbessern.
       *[other] Es bleibt bei deinen { $turns } Zügen, und du kannst dich nicht mehr verbessern.
    }
mazes-help-marks = Dein Ergebnis wird markiert und steht hinter denen ohne Hilfe.
mazes-help-question = Hilfe nehmen?
mazes-help-yes = Zeig es mir
mazes-show-route = Besten Weg zeigen
mazes-badge = Labyrinthschach { $version }
mazes-badge-graded = Labyrinthschach { $version }, { $difficulty }
mazes-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
mazes-gold-left = Noch { $count } Gold
mazes-par-unknown = Par unbekannt
mazes-finding-par = Par wird gesucht…
mazes-solved =
    { $turns ->
        [one] Gelöst in { $turns } Zug
       *[other] Gelöst in { $turns } Zügen
    }
mazes-solved-against =
    { $turns ->
        [one] Gelöst in { $turns } Zug: { $standing }
       *[other] Gelöst in { $turns } Zügen: { $standing }
    }
mazes-try-again = Noch mal
mazes-which = Was davon?
mazes-best-route =
    { $turns ->
        [one] Ein bester Weg: { $turns } Zug
       *[other] Ein bester Weg: { $turns } Züge
    }
mazes-best-known-route =
    { $turns ->
        [one] Der beste bekannte Weg: { $turns } Zug
       *[other] Der beste bekannte Weg: { $turns } Züge
    }
mazes-back = Zurück zu meinem Spiel
mazes-watch-again = Noch mal ansehen
mazes-on-square = auf { $square }
mazes-free = gratis
mazes-switch-price = Wechsel +1
mazes-place-price = setzen +1
mazes-pieces = Figuren
mazes-not-now = jetzt nicht
mazes-no-way = Von hier führt kein Weg ins Ziel.
mazes-no-way-found = Von hier wurde kein Weg gefunden, aber vielleicht gibt es einen.
mazes-hint-shortest =
    { $turns ->
        [one] Tipp: { $turn }. Der kürzeste Weg von hier braucht { $turns } Zug.
       *[other] Tipp: { $turn }. Der kürzeste Weg von hier braucht { $turns } Züge.
    }
mazes-hint-best-known =
    { $turns ->
        [one] Tipp: { $turn }. Der beste bekannte Weg von hier braucht { $turns } Zug.
       *[other] Tipp: { $turn }. Der beste bekannte Weg von hier braucht { $turns } Züge.
    }
mazes-pick-a-piece = Wähle zuerst eine Figur aus der Leiste.
mazes-combo-refused = Diese Kombo nützt hier nichts.
mazes-refused = Das geht von hier aus nicht.
mazes-result-stays =
    { $turns ->
        [one] Dein Ergebnis bleibt bei { $turns } Zug.
       *[other] Dein Ergebnis bleibt bei { $turns } Zügen.
    }
mazes-result-stays-unhelped =
    { $turns ->
        [one] Dein Ergebnis bleibt bei { $turns } Zug ohne Hilfe.
       *[other] Dein Ergebnis bleibt bei { $turns } Zügen ohne Hilfe.
    }
mazes-helped = Mit Hilfe.
mazes-unsolvable = Kein Weg hindurch
mazes-par = Par { $turns }
mazes-no-route =
    { $turns ->
        [one] Kein Weg gefunden, und unter { $turns } Zug gibt es keinen
       *[other] Kein Weg gefunden, und unter { $turns } Zügen gibt es keinen
    }
mazes-unproven = Bestwert { $turns }, nicht bewiesen (mindestens { $least })
mazes-at-best-known = Bestwert
mazes-at-par = Par
mazes-over-par = { $turns } über Par
mazes-over-best-known = { $turns } über dem Bestwert
mazes-fault-no-gold = In dieser Version der Regeln gibt es kein Gold.
mazes-fault-too-much-gold = Das ist mehr Gold, als in ein Labyrinth passt.
mazes-fault-start-blocked = Der Start muss ein freies Feld ohne Gold sein.
mazes-fault-goal-blocked = Das Ziel muss ein freies Feld ohne Gold sein.
mazes-fault-long-title = Der Titel ist zu lang.
mazes-section-packs = Pakete
mazes-packs-lead = Jedes Paket zeigt eine neue Idee. Par bringt drei Sterne, mehr Züge zwei, Hilfe einen.
mazes-pack-title = { $number }. { $idea }
mazes-pack-maze = Labyrinth { $number }
mazes-pack-heading = Paket { $pack }, Labyrinth { $number }
mazes-pack-stars = { $stars } von { $most } Sternen
mazes-all-packs = Alle Pakete
mazes-for-a-room = Für einen ganzen Raum
mazes-set-up-race = Rennen anlegen
mazes-worksheet = Arbeitsblatt drucken
mazes-race = Labyrinth-Rennen
mazes-race-join = Mitmachen
mazes-race-wait = Du bist dabei. Das Labyrinth erscheint, wenn das Rennen startet.
mazes-race-scan = Zum Mitmachen scannen.
mazes-race-start = Rennen starten
mazes-race-ranking = Die wenigsten Züge gewinnen, bei Gleichstand die kürzeste Zeit. Wer Hilfe nimmt, steht hinten.
mazes-race-table = Teilnehmer
mazes-race-nobody = Noch macht niemand mit.
mazes-race-time = Zeit
mazes-race-parcel = dein Weg im Rennen
mazes-race-again = Neues Rennen
mazes-sheet-task = Zeichne einen Weg vom gepunkteten Ring zur Flagge, in möglichst wenigen Zügen.
mazes-sheet-other = Andere Labyrinthe
