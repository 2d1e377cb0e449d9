### What a tournament refuses, and what it warns of.

## Roles and links

event-only-organiser = das kann nur der Veranstalter
event-only-arbiters = das kann nur ein Schiedsrichter oder der Veranstalter
event-only-staff = das kann nur die Turnierleitung
event-only-players = das kann nur ein Spieler
event-only-player-or-arbiters = das kann nur dieser Spieler oder ein Schiedsrichter
event-only-opponents-or-staff = das können nur die beiden Spieler oder die Turnierleitung
event-link-invalid = Dieser Link ist ungültig oder wurde ersetzt.
event-link-not-entitled = Dein Link öffnet das nicht.
event-link-not-a-players = Das ist kein Spielerlink.
event-link-not-renewable = hier lässt sich nur der Link der Schiedsrichter, der Helfer oder eines Spielers ersetzen
event-too-many-changes = von hier aus wurde zu viel geändert: Frag im Turnierbüro

## Typed texts

event-text-too-long = { $what } darf höchstens { $longest } Zeichen haben
event-text-missing = { $what } fehlt
event-text-name = der Name
event-text-email = die E-Mail-Adresse
event-text-title = der Titel
event-text-federation = die Föderation
event-text-fide-id = die FIDE-ID
event-text-club = der Verein
event-text-army = der Name der Armee
event-text-event = der Name des Turniers
event-text-venue = der Spielort
event-text-arbiter = der Name des Schiedsrichters
event-text-game = das Spiel
event-text-rule-book = der Name des Regelwerks
event-text-observer = der Name des Beobachters
event-text-reason = der Grund
event-text-note = die Notiz
event-text-chat = die Nachricht
event-text-announcement = die Mitteilung

## Settings

event-rounds-out-of-range = ein Turnier hat 1 bis { $most } Runden
event-capacity-out-of-range = möglich sind 2 bis { $most } Plätze
event-lateness-too-long = die Wartezeit beträgt höchstens einen Tag
event-bad-scoring = ein Sieg muss mehr zählen als eine Niederlage, nicht weniger als ein Remis oder Freilos und höchstens 100
event-bad-clock = Runde { $round }: Die Bedenkzeit beträgt 1 bis 1440 Minuten und höchstens 600 Sekunden pro Zug
event-bad-round-start = Runde { $round }: Der Beginn ist kein Datum zwischen 1970 und 9998
event-bad-start = der Beginn ist kein Datum zwischen 1970 und 9998
event-system-fixed = nach der Auslosung von Runde 1 lässt sich der Modus nur noch von einem Schweizer System zum anderen ändern
event-fewer-rounds-than-paired = es sind schon { $paired } Runden ausgelost, weniger kann das Turnier nicht haben
event-cuts-in-the-past = damit { $cut ->
        [one] würde
       *[other] würden
    } { $cut } Spieler nach der abgeschlossenen Runde { $round } ausscheiden: Die Hürde lässt sich dort noch senken, aber nicht anheben
event-forecast-too-large = Eine Prognose geht mit 2 bis { $most } Spielern, und Spieler mal Runden darf höchstens { $effort } sein.

## Entries

event-no-such-player = es gibt keinen Spieler mit der Nummer { $no }
event-name-is-address = den Namen sehen alle, darum darf er keine E-Mail-Adresse sein
event-rating-too-high = die Wertung von { $name } liegt über { $most }
event-bad-address = „{ $email }“, die E-Mail-Adresse von { $name }, hat nicht die Form name@example.org
event-army-too-large = eine Armeedatei darf höchstens 64 KiB groß sein
event-registration-closed = die Anmeldung ist geschlossen: Frag im Turnierbüro
event-name-taken = { $name } ist schon angemeldet. Wenn du das bist, gibt dir das Turnierbüro deinen Link. Wenn nicht, ergänze den Namen um einen Anfangsbuchstaben oder deinen Verein
event-list-full = die Liste ist voll: Ein Turnier kann { $most } Namen haben
event-round-robin-begun = in ein Rundenturnier, eine Liga oder ein K.-o.-Turnier kann nach der Auslosung von Runde 1 niemand mehr einsteigen
event-seeding-fixed = das würde die Reihenfolge nach Wertung und Name ändern, auf der der Spielplan dieses Rundenturniers beruht
event-armies-fixed = in diesem Turnier haben alle dieselbe Armee
event-army-locked = sobald du ausgelost bist, kann nur ein Schiedsrichter deine Armee ändern
event-player-out = { $name } ist nicht mehr im Turnier
event-no-byes-in-round-robin = in einem Rundenturnier oder K.-o.-Turnier kann man nicht auf Wunsch aussetzen

## Rounds

event-finished = das Turnier ist beendet
event-no-such-round = es gibt keine Runde { $round }
event-round-already-paired = Runde { $round } ist schon ausgelost
event-no-round-in-progress = gerade läuft keine Runde
event-round-still-open = schließe zuerst Runde { $round } ab
event-round-unsettled = in Runde { $round } fehlt noch das Ergebnis an { $boards_count ->
        [one] Brett
       *[other] den Brettern
    } { $boards }{ $more ->
        [0] {""}
        [one] {" "}und einem weiteren
       *[other] {" "}und { $more } weiteren
    }
event-no-draft = es gibt keinen Entwurf: Lose zuerst die Runde aus
event-draft-stale = seit dem Entwurf haben sich Spieler oder Punkte geändert: Lose die Runde neu aus
event-bad-swap = zum Tauschen braucht es zwei verschiedene Spieler aus dem Entwurf
event-games-begun = die Online-Partien haben begonnen: Unterbrich sie stattdessen

## Boards

event-no-such-board = Runde { $round } hat keine Partie an Brett { $board }
event-no-board-for-player = du hast in dieser Runde kein Brett
event-board-paired-again = Brett { $board } wurde neu ausgelost, nachdem dieses Ergebnis eingetragen war
event-round-closed = Runde { $round } ist abgeschlossen: Ein Schiedsrichter kann Brett { $board } noch korrigieren
event-board-ruled = der Schiedsrichter hat an Brett { $board } entschieden, und nur ein Schiedsrichter kann das ändern
event-board-reports-itself = Brett { $board } wird online gespielt und meldet sein Ergebnis selbst: Nur ein Schiedsrichter kann es ändern
event-result-not-clearable = Runde { $round } ist abgeschlossen, ihre Ergebnisse lassen sich korrigieren, aber nicht löschen
event-board-has-result = Brett { $board } hat schon ein Ergebnis
event-chat-needs-one-game = ein Schiedsrichter schreibt immer nur in eine Online-Partie
event-chat-needs-call = ein Schiedsrichter kann erst in eine Partie schreiben, wenn einer der Spieler ihn gerufen hat
event-play-is-over = dort wird nicht mehr gespielt
event-time-out-of-range = die Zeit lässt sich auf einmal um eine Sekunde bis zu einem Tag ändern

## Lateness

event-no-lateness-rule = in diesem Turnier wird niemand wegen Verspätung disqualifiziert: Trag ein kampfloses Ergebnis ein
event-lateness-rule-over = nach Runde { $last } kostet eine Verspätung nur Bedenkzeit
event-nobody-named = nenne die Spieler, die fehlen
event-not-yet-late = { $name } ist noch nicht mehr als { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    } zu spät
event-player-has-result = die Partie von { $name } hat schon ein Ergebnis
event-player-has-no-game = { $name } hat keine Partie und kann also nicht zu spät sein
event-player-has-come = { $name } ist zur Online-Partie erschienen

## Undoing

event-no-such-change = im Protokoll gibt es keine Änderung { $seq }
event-undo-final = das lässt sich nicht rückgängig machen, nur durch eine neue Entscheidung ersetzen
event-undo-blocked = eine spätere Änderung baut darauf auf: { $later }

## Files

event-no-such-edition = Es gibt die Fassungen 2016 und 2026.
event-no-such-table = Es gibt die Tabellen standings, crosstable, games und bei Teamturnieren teams.
event-too-many-players = ein Turnier kann höchstens { $most } Spieler haben
event-imported-name = Importiertes Turnier
event-import-bad-player = Spieler { $player }: { $refusal }
event-import-bad-results = Runde { $round }: Die Ergebnisse von { $white } und { $opponent } passen nicht zusammen
event-import-other-system = Dieses Turnier wird nach { $system } ausgelost, was die Halle nicht kann. Um im Holländischen System weiterzuspielen, ersetze in der Datei jede Zeile, die mit 192 beginnt, durch die Zeile `192 FIDE_DUTCH`.
event-import-rounds-unknown = Die Datei sagt nicht, wie viele Runden geplant sind: Prüfe das unter „Einstellungen“.
event-import-tiebreak-first = Die Datei ordnet nach einer Feinwertung vor den Punkten. Hier kommen die Punkte zuerst.
event-import-adjourned = Eine Hängepartie bringt hier erst Punkte, wenn ihr Ergebnis eingetragen ist.

## Warnings about a swap in a draft

event-warning-rematch = Wiederholung: { $first } und { $second } haben in Runde { $round } schon gegeneinander gespielt.
event-warning-points = { $first } und { $second } haben verschieden viele Punkte.
event-warning-third-time = { $name } hätte zum dritten Mal in Folge { $colour }.
event-warning-imbalance = { $name } hätte { $colour } { $lead }-mal öfter als die andere Farbe.
event-warning-second-bye = { $name } war schon spielfrei oder hat kampflos gewonnen.

## The demo

event-demo-name = Demo-Open
event-demo-venue = Die Kantine
event-demo-player = { $tree } (Demo)
event-demo-call = Die Zeit meines Gegners ist abgelaufen.
event-text-group = der Name einer Gruppe oder Kategorie
event-text-prize = der Name des Preises
event-text-team = der Name des Teams
event-demo-team = Team { $no }
event-demo-swiss = Schnellschach zum Auftakt
event-demo-nights = Vereinsabende
event-demo-table = Meisterschaft
event-demo-cup = Pokal
event-demo-league = Teamliga
event-demo-arena = Blitz-Arena
event-demo-simul = Simultan des Meisters
