formats-name-mess-hall = Kantinen-Schweizer
formats-name-dutch = FIDE-Schweizer
formats-name-club-night = Vereinsabend
formats-name-round-robin = Rundenturnier
formats-name-double-round-robin = Rundenturnier, doppelt
formats-name-knockout = K.-o.-System
formats-name-team-league = Teamkampf oder Liga
formats-name-double-team-league = Teamliga mit Rückrunde
formats-name-team-swiss = Team-Schweizer
formats-about-mess-hall = Punktgleiche spielen gegeneinander, und niemand hat einen Gegner zweimal.
formats-about-dutch = Punktgleiche spielen gegeneinander, nach dem Holländischen System der FIDE, und niemand hat einen Gegner zweimal.
formats-about-club-night = Wer kommt, spielt gegen einen Tabellennachbarn, Woche für Woche (Keizer-System).
formats-about-round-robin = Jeder spielt einmal gegen jeden, in beliebiger Reihenfolge.
formats-about-double-round-robin = Jeder spielt mit beiden Farben gegen jeden, in beliebiger Reihenfolge.
formats-about-knockout = Wer sein Duell gewinnt, kommt weiter. Die beiden Wertungsbesten können erst im Finale aufeinandertreffen.
formats-about-team-league = Jedes Team spielt einmal gegen jedes andere. Bei zwei Teams ist es ein einziger Wettkampf.
formats-about-double-team-league = Jedes Team spielt zweimal gegen jedes andere, mit getauschten Farben.
formats-about-team-swiss = Punktgleiche Teams spielen gegeneinander, nach dem System der FIDE, und keine zwei treffen sich zweimal.
formats-ranked-swiss = Punktgleiche teilen sich den Platz.
formats-ranked-fixtures = Punktgleiche teilen sich den Platz.
formats-ranked-teams = Das sind die Punkte, die jeder Spieler für sein Team geholt hat.
formats-ranked-bracket = Es zählt, wie weit man gekommen ist. Jedes gewonnene Duell und jedes Freilos ist ein Punkt.
formats-ranked-nights = Jeder Tabellenplatz hat einen Wert. Die Punktzahl ist der eigene Wert plus der aktuelle Wert jedes besiegten Gegners, bei Remis die Hälfte. Nach jedem Abend wird alles neu berechnet.
formats-rules-tie = Ein Duell geht über { $count ->
        [one] eine Partie
       *[other] { $count } Partien
    }.
formats-rules-level-games = Bei Gleichstand folgen Stichkämpfe mit getauschten Farben: { $clock }.
formats-rules-level-armageddon = Bei Gleichstand folgt eine weitere Partie, in der ein Remis für Schwarz zählt: { $clock }.
formats-rules-teams = Ein Wettkampf hat { $boards ->
        [one] { $boards } Brett
       *[other] { $boards } Bretter
    }, die Farben wechseln von Brett zu Brett. Teampunkte: { $win } für einen Sieg, { $draw } für ein Unentschieden.
formats-games-played = { $played } von { $games } Partien gespielt
formats-leg-play-off = Stichkampf
formats-leg-armageddon = Armageddon
formats-bracket = Turnierbaum
formats-final = Finale
formats-semi-finals = Halbfinale
formats-quarter-finals = Viertelfinale
formats-last = Letzte { $count }
formats-third-place = Platz 3
formats-grid = Spielplan
formats-grid-hint = Tippe auf ein Feld, um das Ergebnis einzutragen oder zu sehen. Jede Zeile zeigt die Punkte ihres Spielers.
formats-fixture = Runde { $round }: { $first } gegen { $second }
formats-to-play = Offen
formats-open = Öffnen
formats-edit = Bearbeiten
formats-team = Team
formats-teams = Teams
formats-teams-key = EMGSB sind die Teampunkte jedes Gegners mal die gegen ihn erzielten Brettpunkte, BH die Teampunkte der Gegner und EDE der direkte Vergleich der Punktgleichen.
formats-match-points = Teampunkte
formats-game-points = Brettpunkte
formats-match-cards = Spielberichte
formats-captain-signs = Für { $team }
formats-reserve = Ersatz
formats-empty-seat = unbesetzt
formats-seat-opposite-empty = Der Platz dir gegenüber ist in Runde { $round } unbesetzt, du gewinnst also.
formats-team-short =
    { $count ->
        [one] { $count } Brett ginge kampflos verloren.
       *[other] { $count } Bretter gingen kampflos verloren.
    }
formats-unavailable-hint = Markiere die Runden, in denen es nicht geht. Dann rückt ein Ersatzspieler nach.
formats-excused = entschuldigt
formats-excused-hint = Ein vorab entschuldigter Abend bringt einen Teil des eigenen Werts, höchstens { $count ->
        [one] einmal
       *[other] { $count }-mal
    }.
formats-you-check-in = Bist du heute Abend da? Sag Bescheid, dann bekommst du eine Partie.
formats-i-am-here = Ich bin da
formats-you-are-out = Du bist in Runde { $round } ausgeschieden. Danke fürs Mitspielen!
formats-you-are-kept = Du lagst unter der Hürde von Runde { $round }, gehörst dort aber zu den Besten und spielst weiter: Die restlichen Runden brauchen mehr Spieler.
formats-kept = nach Runde { $round } verschont
formats-kept-why = Bei den Besten unter der Hürde und nötig, um die restlichen Runden auszulosen.
formats-section = Gruppe
formats-section-fitting = Die passende
formats-category = Kategorie
formats-everybody = Alle
formats-open-to-all = offen für alle
formats-born-from = Jahrgang { $year } und jünger
formats-born-until = Jahrgang { $year } und älter
formats-rated-from = Wertung ab { $rating }
formats-rated-below = ohne Wertung oder unter { $rating }
formats-only-female = Mädchen und Frauen
formats-only-male = Jungen und Männer
formats-born = Geboren
formats-born-hint = 2015 oder 2015-03-24. Das sieht nur die Turnierleitung.
formats-sex = Geschlecht
formats-female = Weiblich
formats-male = Männlich
formats-national-id = Verbands-ID
formats-for-federation = Für den Bericht an einen Verband
formats-clubs = Vereine
formats-clubs-key = Die Punkte der besten { $count } jedes Vereins und jeder Schule. Bei Gleichstand entscheiden die Plätze ihrer Spieler.
formats-prize = Preis
formats-prizes = Preise
formats-prizes-key = Der Reihe nach geht jeder Preis an den besten Spieler, der ihn bekommen darf und noch keinen hat.
formats-prizes-so-far = Das ist der Zwischenstand, es stehen noch Partien aus.
formats-level-with = In allem gleichauf mit { $names }
formats-web-page = Webseite
formats-report-title = Bericht zu { $name }
formats-report-public = Das ist das Turnier im Berichtsformat der FIDE. Geburtsdaten und Geschlecht stehen nur in der Fassung des Turnierbüros.
formats-report-lacks = Einem Verband würde noch fehlen:
formats-report-where = Die Angaben zum Turnier stehen unter „Einstellungen“, die zu einem Spieler unter „Spieler“: Tippe auf den Namen und öffne seine Angaben.
formats-report-complete = Nichts fehlt.
formats-report-download = Herunterladen
formats-report-old = TRF16, für ältere Programme
formats-archive = Archiv
formats-archive-empty = Noch wurde kein Turnier archiviert.
formats-restore = { $name } zurück auf die Liste setzen
formats-name-arena = Arena
formats-name-simul = Simultan
formats-about-arena = Eine feste Zeit lang wird jeder, der frei ist, neu mit einem Tabellennachbarn gepaart.
formats-about-simul = Ein Simultanspieler spielt gleichzeitig gegen alle anderen.
formats-ranked-session = Bei Punktgleichheit liegt vorn, wer mehr Siege hat.
formats-prizes-by-section = Jeder Preis gehört zu einer Gruppe, auch ein Kategoriepreis.
