### A tournament’s printed sheets, regulations and projector.

sheets-poster = Plakat mit QR-Code
sheets-names = Paarungen nach Namen
sheets-boards = Paarungen nach Brettern
sheets-slips = Ergebniszettel
sheets-links = Links der Spieler
sheets-at = Beginn { $time }
sheets-replay = Nachspielen
sheets-watch = Zuschauen
sheets-club = Verein
sheets-rating = Wertung
sheets-back = Zurück
sheets-scan = Scannen, anmelden und dein Brett finden
sheets-wifi = Verbinde dich zuerst mit dem WLAN der Halle.
sheets-cut-apart = Bitte auseinanderschneiden. Jeder Code öffnet die Seite eines Spielers, und wer ihn hat, kann für ihn handeln.
sheets-no-round = Noch ist keine Runde veröffentlicht.
sheets-unknown = Dieses Blatt gibt es nicht.
sheets-versus =
    { $side ->
        [white] Weiß gegen { $opponent }
       *[black] Schwarz gegen { $opponent }
    }
sheets-scan-to-register = zum Anmelden den Code scannen
sheets-next-start = nächster Beginn <b>{ $time }</b>
sheets-page = Seite { $page } von { $pages }
sheets-format-online =
    { $rounds ->
        [one] { $rounds } Runde, online gespielt.
       *[other] { $rounds } Runden, online gespielt.
    }
sheets-format-boards =
    { $rounds ->
        [one] { $rounds } Runde an echten Brettern.
       *[other] { $rounds } Runden an echten Brettern.
    }
sheets-scoring = Ein Sieg zählt { $win }, ein Remis { $draw } und eine Niederlage { $loss }.
sheets-free-round = Bei ungerader Teilnehmerzahl ist jeder einmal spielfrei, ohne Punkte.
sheets-bye-scores = Das Freilos bei ungerader Teilnehmerzahl zählt { $points }.
sheets-cut-offs = Wer nach einer Runde unter ihrer Punkthürde liegt, wird nicht mehr ausgelost und bleibt in der Tabelle.
sheets-lateness = Bis Runde { $round } wird disqualifiziert, wer mehr als { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } zu spät kommt. Der Gegner wird neu ausgelost.
sheets-flag-claimed = Partien sollen auf dem Brett gewonnen werden. Ein gefallenes Blättchen muss reklamiert werden und gewinnt nur mit Restzeit und Gewinnmaterial: einem Bauern, einem Turm, einer Dame oder zwei Leichtfiguren.
sheets-flag-ends = Wer die Zeit überschreitet, verliert, außer der Gegner könnte nie mattsetzen.
sheets-claims = Solange du Zeit auf der Uhr hast, kannst du aus diesen Gründen Remis reklamieren: { $claims }.
sheets-press = Drück die Uhr mit der Hand, die gezogen hat. Du darfst auch ziehen, wenn dein Gegner nicht gedrückt hat.
sheets-onlookers = Zuschauer schweigen. Der Schiedsrichter äußert sich nur, wenn er gerufen wird, setzt auf Wunsch einen Beobachter ein und hat das letzte Wort.
sheets-start = Beginn
sheets-clock = Bedenkzeit
sheets-cut-off = Hürde
sheets-calendar = Runden in einen Kalender eintragen
sheets-slip = Runde { $round } · Brett { $board }
sheets-slip-white = Weiß: <b>{ $name }</b>
sheets-slip-black = Schwarz: <b>{ $name }</b>
sheets-white-signs = Unterschrift Weiß
sheets-black-signs = Unterschrift Schwarz
sheets-cell-bye = frei
# A crosstable's letters for the colours, as in sheets-crosstable-key.
sheets-cell-white = w
sheets-cell-black = s
sheets-show-sums = Summen der Feinwertungen zeigen
sheets-row = Zeile
sheets-rank = Platz
sheets-tiebreak-key = { $code }: { $name }.
sheets-crosstable-key = 12w1 ist ein Sieg mit Weiß gegen den Spieler in Zeile 12; + und – sind kampflose Ergebnisse.
sheets-standings-key = In der Summe einer Feinwertung stehen Streichwerte in Klammern. = markiert einen bleibenden Gleichstand.
