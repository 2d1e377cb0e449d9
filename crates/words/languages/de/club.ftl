club-no-such-person = Diese Person steht nicht in der Vereinskartei.
club-no-such-season = Diese Saison gibt es nicht.
club-register-full = Die Kartei ist voll. Sie fasst { $most } Personen.
club-account-taken = Dieses Konto ist schon mit { $name } verknüpft.
club-merge-have-met = { $first } und { $second } haben im Turnier „{ $event }“ gegeneinander gespielt, sind also zwei Personen.
club-person-known = Diese Person steht wohl schon in der Kartei: { $names }.
club-season-name = Eine Saison braucht einen Namen mit bis zu { $most } Zeichen.
club-season-id = Die ID einer Saison hat bis zu 64 Buchstaben, Ziffern und Bindestriche.
club-season-too-large = Eine Saison hat bis zu { $events } Turniere und ein Verein bis zu { $seasons } Saisons.
club-season-places = Gib für bis zu { $most } Plätze die Punkte an, vom ersten Platz abwärts. Keiner darf mehr wert sein als der davor oder mehr als { $highest }.
club-season-event = Eines dieser Turniere wurde gelöscht oder zählt nicht für den Verein.
club-season-lead =
    { $best ->
        [one] Pro Person zählt das beste Ergebnis.
       *[other] Pro Person zählen die { $best } besten Ergebnisse.
    }
club-season-lead-all = Jedes Ergebnis zählt.
club-list-unreadable = Die Datei lässt sich nicht bis zum Ende lesen. Lade sie noch einmal herunter. ({ $cause })
club-list-too-large = Die Liste ist zu groß. Sie darf { $most } Personen enthalten.
club-list-is-workbook = Das ist eine Arbeitsmappe. Speichere sie als CSV und lade diese Datei.
club-list-unknown = In dieser Datei wurden keine Spieler gefunden. Sie muss die FIDE-Liste als TXT oder XML sein oder eine CSV-Datei mit Überschriften und einer Namensspalte.
club-demo-season = Grand Prix
club-merge-both-entered = { $first } und { $second } stehen beide auf der Liste von „{ $event }“ und könnten gegeneinander gelost werden. Melde im Turnierbüro einen Eintrag ab oder streiche ihn. Führe sie dann zusammen.
