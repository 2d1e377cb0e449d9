### The tournament desk.

desk-calls = Rufe
desk-call = <b>Brett { $board }</b>, { $time }: { $name } ruft.
desk-call-for-observer = <b>Brett { $board }</b>, { $time }: { $name } bittet um einen Beobachter.
desk-open-board = Brett { $board } öffnen
desk-dealt-with = Erledigt
desk-no-calls = Niemand wartet. Ein Schiedsrichter äußert sich nur zu einer Partie, wenn einer der Spieler ruft.
desk-unfinished-boards = Offene Bretter
desk-open-one = Öffne eins für Reklamation, Entscheidung, Beobachter, Zeit oder Unterbrechung.
desk-no-games = Gerade läuft keine Partie.
desk-observes-board = { $name } beobachtet Brett { $board }.
desk-whole-hall = Die ganze Halle
desk-general-incident = Ein Vorfall abseits der Bretter
desk-log-it = Notieren
desk-announcement = Eine Zeile für alle Seiten und den Beamer
desk-announce = Mitteilen
desk-take-down = Entfernen
desk-incidents = Vorfälle und Entscheidungen
desk-to-board-text = Die Online-Partie endet ohne Ergebnis. Ihre Seite zeigt weiter die Stellung und beide Uhren, zum Aufbauen des Bretts.
desk-to-online-text = Eine neue Partie beginnt mit dem ersten Zug, frühestens in drei Minuten.
desk-to-board-question = An ein echtes Brett verlegen?
desk-to-online-question = Online neu beginnen?
desk-move-game = Partie verlegen
desk-board-title = Brett { $board }: { $names }
desk-judge-claim = Reklamation prüfen
desk-rule-on-result = Ergebnis festsetzen
desk-see-game = Partie ansehen
desk-to-board = An echtes Brett verlegen
desk-to-online = Online neu beginnen
desk-chat = Chat
desk-chat-from-white = Weiß
desk-chat-from-black = Schwarz
desk-chat-from-arbiter = Schiedsrichter
desk-write = Den Spielern schreiben, sobald einer gerufen hat
desk-send = Senden
desk-observes = { $name } beobachtet.
desk-dismiss = Abberufen
desk-observer-name = Name des Beobachters
desk-appoint = Einsetzen
desk-incident = Vorfall, etwa die falsche Hand an der Uhr
desk-reporter = Turnierbüro
desk-says = { $who } meldet { $result }
desk-has-bye = ist spielfrei
desk-starts = Beginn { $time }
desk-paused = unterbrochen
desk-observer = Beobachter: { $name }
desk-waiting-to-send = wartet auf Versand
desk-saved = gespeichert
desk-settle = Klären
desk-correct = Korrigieren
desk-board-actions = Schiedsrichter-Aktionen für Brett { $board }
desk-pawns = Bauern
desk-knights = Springer
desk-light-bishops = Helle Läufer
desk-dark-bishops = Dunkle Läufer
desk-rooks = Türme
desk-queens = Damen
desk-claimed =
    { $side ->
        [white] Weiß hat reklamiert. { $rule } { $note }
       *[black] Schwarz hat reklamiert. { $rule } { $note }
    }
desk-claim-refused = { $text } Es wird weitergespielt.
desk-claim-title = Reklamation an Brett { $board }
desk-rule = Auf { $result } entscheiden
desk-refuse = Reklamation ablehnen
desk-claimant = Wer reklamiert
desk-claim = Reklamation
desk-claim-flag = Das Blättchen des Gegners ist gefallen
desk-claim-draw = Remis: { $claim }
desk-flag-fallen =
    { $side ->
        [white] Das Blättchen von Weiß ist gefallen
       *[black] Das Blättchen von Schwarz ist gefallen
    }
desk-first-flag = Welches fiel zuerst?
desk-unknown = Unbekannt
desk-fen = Die Stellung als FEN, statt des Materials
desk-on-board = Auf dem Brett
desk-material =
    { $side ->
        [white] { $pieces } von Weiß
       *[black] { $pieces } von Schwarz
    }
desk-claim-note = Deine Notiz, für das Protokoll und beide Spieler
desk-established = Ich habe festgestellt, dass { $fact }
desk-play-goes-on = Es wird weitergespielt.
desk-close-round = Runde { $round } abschließen
desk-close = Runde abschließen
desk-start-of = Beginn von Runde { $round }
desk-cut-count =
    { $count ->
        [one] { $count } Spieler scheidet aus
       *[other] { $count } Spieler scheiden aus
    }
desk-nobody-cut = Niemand scheidet aus
desk-cut-at = <b>{ $who }</b>: Zum Weiterspielen braucht es { $points }.
desk-cut-without-cut-off = <b>{ $who }</b>.
desk-go-on = { $count ->
    [one] Eine Person spielt weiter.
   *[other] { $count } spielen weiter.
}
desk-not-checked-in =
    { $count ->
        [one] { $count } weiterer Spieler ist nicht eingecheckt.
       *[other] { $count } weitere Spieler sind nicht eingecheckt.
    }
desk-cut-stay = Wer ausscheidet, bleibt in der Tabelle.
desk-withdrawn = Zurückgetreten: { $names }.
desk-nobody-withdrawn = Niemand ist zurückgetreten.
desk-short-by = Es fehlen
desk-players = Spieler
desk-arbiter = Schiedsrichter
desk-share = Teilen & Drucken
desk-set-up = Einstellungen
desk-log = Protokoll
desk-lead = Turnierbüro: { $role } · { $stage }
desk-public-page = Öffentliche Seite
desk-unsaved = Deine Änderungen unter „Einstellungen“ sind nicht gespeichert.
desk-start-past = Der Beginn liegt in der Vergangenheit, und die Wartezeit läuft ab dann.
desk-publish-question = Trotzdem veröffentlichen?
desk-publish = Veröffentlichen
desk-draft = Entwurf
desk-draft-of = Entwurf für Runde { $round }
desk-swap-second = Tippe jetzt an, mit wem { $name } tauscht.
desk-swap-hint = Tippe zwei Spieler an, um sie zu tauschen.
desk-publish-round = Runde { $round } veröffentlichen
desk-explain-colours = Auch die Farben erklären
desk-pair-afresh = Neu auslosen, ohne Tausch
desk-done = Fertig
desk-powers-assistant = Checkt Spieler ein und trägt Ergebnisse ein, kann aber keine Paarungen ändern.
desk-powers-arbiter = Lost außerdem aus, korrigiert und entscheidet, kann aber die Einstellungen nicht ändern.
desk-powers-organiser = Dein eigener, für ein anderes Gerät. Bewahre eine Kopie auf. Geht er verloren, erzeugt „chesshall event link“ auf diesem Computer einen neuen.
desk-link-of-assistant = Link für Helfer
desk-link-of-arbiter = Link für Schiedsrichter
desk-link-of-organiser = Link des Veranstalters
desk-replace-text = Alle mit dem jetzigen Link verlieren den Zugang, bis du ihnen den neuen gibst.
desk-replace-question = Diesen Link ersetzen?
desk-replace = Ersetzen
desk-for-players = Für Spieler
desk-for-players-text = Er führt zu Anmeldung, Paarungen und Tabelle.
desk-event-link = Link zum Turnier
desk-phones =
    { $count ->
        [one] <b>{ $count } Handy</b> mit einer Spielerseite verbunden
       *[other] <b>{ $count } Handys</b> mit einer Spielerseite verbunden
    }
desk-no-backup = noch keine
desk-last-backup = Letzte Sicherung: <b>{ $time }</b>. Nach jeder Runde wird eine aufbewahrt.
desk-backups-elsewhere = Um Sicherungen kümmert sich, wer die Datenbank dieser Halle betreibt.
desk-for-helpers = Für deine Helfer
desk-for-helpers-text = Wer einen Link hat, hat dessen Rolle.
desk-wall-and-paper = An der Wand und auf Papier
desk-projector = Beamer-Ansicht
desk-role-link = Link für die Rolle
desk-replace-link = Link ersetzen
desk-tiebreak = Feinwertung
desk-status = Status
desk-with-bye = { $name } (spielfrei)
desk-empty-board = leer
desk-impact = Was sich ändert
desk-impact-nobody = Punkte und Status bleiben bei allen gleich.
desk-impact-others =
    { $count ->
        [one] Die Feinwertung von { $count } weiteren Spieler.
       *[other] Die Feinwertungen von { $count } weiteren Spielern.
    }
desk-impact-board = Brett { $board }:
desk-impact-no-boards = Kein Brett ändert sich.
# What is waiting to be sent, inside a sentence.
desk-parcel-mark = die Markierung für { $name }
desk-who-is-missing = Wer fehlt?
desk-disqualify-late = { $count } disqualifizieren, neu auslosen
desk-disqualify-none = Disqualifizieren, neu auslosen
desk-roll-call = Tippe alle an, die nicht am Brett sitzen, und auch den spielfreien Spieler, wenn er nicht im Saal ist. Die ganze Turnierleitung sieht dieselben Markierungen.
desk-name-or-board = Name oder Brett
desk-find-name-or-board = Name oder Brett suchen
desk-will-happen = <b>Das passiert dann.</b> { $outcome } Kein anderes Brett ändert sich.
desk-have-until =
    { $count ->
        [one] { $count } Spieler hat noch bis { $time } Zeit.
       *[other] { $count } Spieler haben noch bis { $time } Zeit.
    }
desk-undo-question = Rückgängig machen?
desk-search-log = Protokoll durchsuchen
desk-undo-hint = Eine Änderung lässt sich rückgängig machen, solange keine spätere darauf aufbaut. Um weiter zurückzugehen, fang bei den späteren an.
desk-undone = rückgängig gemacht
desk-log-empty = Bisher nichts.
desk-log-earlier = Frühere anzeigen
desk-mail-unreachable = Der Mailserver ist nicht erreichbar.
desk-mail-login = Der Mailserver lehnt Name oder Passwort der Halle ab. Wer die Halle betreibt, muss sie korrigieren.
desk-mail-limit = Das E-Mail-Konto hat sein Sendelimit vorerst erreicht.
desk-mail-refusing = Der Mailserver lehnt eine E-Mail nach der anderen ab.
desk-mail = E-Mail
desk-mail-not-allowed = Dieses Turnier darf noch keine E-Mails senden.
desk-mail-kept =
    { $count ->
        [one] { $count } E-Mail wird bis dahin aufbewahrt.
       *[other] { $count } E-Mails werden bis dahin aufbewahrt.
    }
# A command follows.
desk-mail-how-to-allow = Ein eingeloggter Admin der Halle kann es auf dieser Seite erlauben. Wer die Halle betreibt, kann es auch, mit
desk-mail-retried = Die E-Mails werden aufbewahrt. Nächster Versuch: { $time }.
desk-mail-about = Wer eine Adresse angegeben hat, bekommt seine Paarungen zugeschickt.
desk-mail-on-the-way =
    { $count ->
        [one] { $count } E-Mail ist unterwegs.
       *[other] { $count } E-Mails sind unterwegs.
    }
desk-mail-none-waiting = Keine E-Mail wartet.
desk-mail-undelivered = Nicht zugestellt
desk-mail-correct-address = { $name }: Korrigiere die Adresse unter „Spieler“.
desk-mail-tried-later = { $name }: Es wird später noch einmal versucht.
desk-mail-unconfirmed = Adresse nicht bestätigt, darum kein Versand der Paarungen:
desk-mail-room-only = Die Links in den E-Mails öffnen sich nur im WLAN dieses Raums.
desk-mail-no-links = Nur dieser Computer erreicht die Halle. Darum enthalten die E-Mails keine Links, und keine Adresse lässt sich bestätigen.
desk-mail-retry = Jetzt erneut versuchen
desk-mail-stop = E-Mails des Turniers stoppen
desk-mail-allow = E-Mails erlauben
desk-mail-unsent =
    { $count ->
        [one] { $count } E-Mail wurde nicht gesendet.
       *[other] { $count } E-Mails wurden nicht gesendet.
    }
desk-mail-why = Warum?
desk-finish-here = Turnier hier beenden
desk-no-pairing = Keine Auslosung möglich
desk-see-players = Zu den Spielern
desk-finish-text = Die Tabelle nach Runde { $round } wird zum Endstand. Im Protokoll lässt sich das rückgängig machen.
desk-finish-question = Turnier beenden?
desk-finish = Beenden
desk-next-step = Nächster Schritt
desk-backups-failing = <b>Die Sicherungen schlagen fehl:</b> { $fault }. Die Halle versucht es weiter.
desk-default-reason = Entscheidung des Schiedsrichters.
desk-pause-game = Partie unterbrechen
desk-pause-all = Alle unterbrechen
desk-resume-game = Partie fortsetzen
desk-resume-all = Alle fortsetzen
desk-take-time = Zeit abziehen
desk-add-time = Zeit gutschreiben
desk-order-reason = Grund für Unterbrechung oder Zeitänderung, sichtbar für die Spieler
desk-minutes = Minuten
desk-for = Für
desk-both = Beide
desk-set-clock-yourself = An einem echten Brett wird das protokolliert, und du stellst die Uhr.
desk-player-line = Nummer { $no } · { $points }
desk-spare = Von den Hürden befreien bis Runde
desk-spare-hint = Verpasste Runden bringen keine Punkte, und spätere Hürden gelten wie üblich.
desk-admit = Zulassen
desk-admit-beyond = Zusätzlich zulassen
desk-own-page = Spielerseite
desk-player-link = Link des Spielers
desk-lesser-link = Dieser Link öffnet die Partien nicht. Dafür braucht es den vom Schiedsrichter.
desk-attendance = Aussetzen, Rücktritt und Rückkehr
desk-details = Name, Wertung und E-Mail
desk-disqualify = Disqualifizieren
desk-disqualify-text = Die laufende Partie gilt als verloren, und die Person kommt ans Tabellenende.
desk-reason = Grund
desk-replace-player-link = Link ersetzen, der in falsche Hände geriet
desk-group-all = Alle
desk-group-present = Anwesend
desk-group-missing = Fehlend
desk-group-playing = Im Turnier
desk-group-waiting = Warteliste
desk-group-out = Raus
desk-parcel-check-in = der Check-in von { $name }
desk-parcel-check-ins = der Check-in von { $count } Spielern
desk-check-out-text = Die Person wird erst nach einem neuen Check-in wieder ausgelost.
desk-check-out-question = { $name } auschecken?
desk-check-out = Auschecken
desk-check-in-all-question = Alle { $count } Fehlenden einchecken?
desk-check-them-in = Einchecken
desk-add-walk-in = Nachmelden
desk-import-sheet = Liste importieren
desk-seats-left =
    { $count ->
        [one] { $count } Platz frei
       *[other] { $count } Plätze frei
    }
desk-here = ✓ Da
desk-check-in = Einchecken
desk-no-match = Niemand gefunden.
desk-nobody-registered = Noch hat sich niemand angemeldet.
desk-check-in-all = Alle einchecken
desk-white-won = Weiß gewinnt
desk-black-won = Schwarz gewinnt
desk-black-absent = Schwarz fehlt
desk-both-absent = Beide fehlen
desk-white-absent = Weiß fehlt
desk-both-lose = Beide verlieren
desk-no-result = Noch keins
desk-result-title = Runde { $round }, Brett { $board }
desk-save-result = Ergebnis speichern
desk-paired-already = Runde { $round } ist schon ausgelost
desk-redo-keep = Behalten
desk-redo-keep-note = Kein Brett ändert sich
desk-redo-unstarted = Neu auslosen
desk-redo-unstarted-note = Noch nicht fällige Bretter
desk-redo-all = Alles neu auslosen
desk-redo-all-note = Niemand hat begonnen
desk-redo-hint = Eine Partie, die ein Ergebnis hat oder online begonnen hat, bleibt immer unberührt.
desk-result-reason = Grund, für das Protokoll und beide Spieler
desk-earlier-rounds = Frühere Runden
desk-round-start = Beginn { $time }
desk-only-unfinished = Offen ({ $count })
desk-only-disputed = Strittig ({ $count })
desk-hide-done = Fertige ausblenden
desk-boards = Bretter
desk-column-name = Ganzer Name
desk-column-first-name = Vorname
desk-column-middle-name = Zweiter Vorname
desk-column-last-name = Nachname
desk-column-title = Titel
desk-column-federation = Föderation
desk-column-fide-id = FIDE-ID
desk-column-email = E-Mail-Adresse
desk-column-unused = Nicht verwendet
desk-columns = Was in den Spalten steht
desk-column = Spalte { $number }
desk-column-holds = { $column } enthält
desk-ratings-perhaps = Vielleicht Wertungen?
desk-guess = Geraten: bitte prüfen
desk-sheet-title = Meldeliste importieren
desk-add-players = { $count } Spieler hinzufügen
desk-paste = Hier einfügen
desk-paste-hint = Ein Spieler pro Zeile, wie aus einer Tabelle kopiert. Nötig sind nur die Namen.
desk-choose-file = Oder eine CSV- oder xlsx-Datei wählen
desk-file-and-sheet = { $file }, Blatt { $sheet }
desk-choose-names = Wähle die Spalte mit den Namen.
desk-left-out =
    { $count ->
        [one] { $count } Zeile wird ausgelassen
       *[other] { $count } Zeilen werden ausgelassen
    }
desk-line-fault = Zeile { $line }: { $fault }
desk-to-add =
    { $count ->
        [one] { $count } Spieler kommt dazu.
       *[other] { $count } Spieler kommen dazu.
    }
desk-namesakes = Manche heißen gleich: Entferne den Haken, wenn es dieselbe Person ist.
desk-would-wait =
    { $count ->
        [one] { $count } davon käme auf die Warteliste.
       *[other] { $count } davon kämen auf die Warteliste.
    }
desk-would-be-left =
    { $count ->
        [one] { $count } Platz bliebe frei.
       *[other] { $count } Plätze blieben frei.
    }
desk-add-line = { $name } hinzufügen, Zeile { $line }
desk-add = Hinzufügen
desk-listed-already = schon auf der Liste
desk-same-name = gleicher Name wie in Zeile { $line }
desk-bad-mail = ungültige E-Mail-Adresse weggelassen
desk-doubtful-name = mehr als ein Name? Das wird öffentlich
desk-entered = Eingetragen: Brett { $board }, { $white } { $result } { $black }
desk-slip = Brett und Ergebnis
desk-slip-example = Zum Beispiel 12 1
desk-slip-differs = { $result } ist gespeichert: Enter macht es strittig
desk-slip-no-game = An Brett { $board } gibt es keine Partie.
desk-slip-start = Beginne mit der Brettnummer.
desk-slip-keys = Das Brett, ein Leerzeichen, dann <key>1</key> Weiß gewinnt, <key>0</key> Schwarz gewinnt oder <key>5</key> Remis, und Enter. Kampflos: <key>+</key> Weiß, <key>-</key> Schwarz, <key>--</key> keiner.
desk-move-start = Beginn verschieben
desk-move-it = Verschieben
desk-new-start = Neuer Beginn
desk-new-start-hint = Die Spielerseiten zeigen ihn sofort, und die Wartezeit läuft ab dann.
desk-walk-in = Spieler nachmelden
desk-walk-in-full = Alle Plätze sind belegt, die Person kommt also auf die Warteliste.
desk-walk-in-below = Die Person liegt unter einer Hürde und wartet, bis der Veranstalter sie zulässt: Tippe in der Liste auf ihren Namen.
desk-walk-in-namesake = Jemand mit diesem Namen steht schon auf der Liste.
desk-parcel-result = Brett { $board }, { $names }, { $result }
desk-step-left-out = { $text } Ohne Check-in und darum nicht dabei: { $count }.
desk-step-add-text = Füge die Meldeliste ein, trag die Spieler einzeln ein oder lass sie sich per QR-Code anmelden.
desk-step-check-set-up = Prüfe unten die Einstellungen und trag dann die Spieler ein
desk-step-add = Trag die Spieler ein
desk-paste-sheet = Liste einfügen
desk-add-player = Spieler hinzufügen
desk-show-code = QR-Code zeigen
desk-step-check-in = Spieler einchecken
desk-step-check-in-text = Anwesend: { $here }. Fehlend: { $missing }.
desk-to-list = Zur Liste
desk-step-unpublished = Runde { $round } ist noch nicht veröffentlicht
desk-step-unpublished-text = Ihre Bretter erscheinen hier von selbst.
desk-step-all-played = Alle Runden sind gespielt
desk-step-all-played-text = Beende das Turnier, damit die Tabelle zum Endstand wird.
desk-finish-tournament = Turnier beenden
desk-step-stale = Der Entwurf ist veraltet
desk-step-stale-text = Seitdem haben sich Spieler oder Punkte geändert.
desk-pair-again = Runde { $round } neu auslosen
desk-step-draft = Prüfe Runde { $round } und veröffentliche sie
desk-step-draft-text = Die Spieler sehen den Entwurf nicht.
desk-to-draft = Zum Entwurf
desk-step-pair-text =
    { $count ->
        [one] { $count } Spieler würde ausgelost. Du siehst vor allen anderen einen Entwurf.
       *[other] { $count } Spieler würden ausgelost. Du siehst vor allen anderen einen Entwurf.
    }
desk-pair = Runde { $round } auslosen
desk-finish-early = Vorzeitig beenden
desk-step-calls-text = Von Brett { $boards }.
desk-step-calls =
    { $count ->
        [one] { $count } Ruf nach dem Schiedsrichter
       *[other] { $count } Rufe nach dem Schiedsrichter
    }
desk-see-calls = Zu den Rufen
desk-step-late-text = Ein Schritt disqualifiziert sie und lost nur ihre Gegner neu aus.
desk-step-late =
    { $count ->
        [one] { $count } Spieler ist zu spät
       *[other] { $count } Spieler sind zu spät
    }
desk-step-disputed-text = Die Meldungen von Brett { $boards } widersprechen sich.
desk-step-disputed =
    { $count ->
        [one] { $count } strittiges Ergebnis klären
       *[other] { $count } strittige Ergebnisse klären
    }
desk-to-results = Zu den Ergebnissen
desk-step-paused =
    { $count ->
        [one] { $count } Partie ist unterbrochen
       *[other] { $count } Partien sind unterbrochen
    }
desk-step-paused-text = Die Uhren stehen still.
desk-step-close-text = Vor dem Bestätigen siehst du, wer ausscheiden würde.
desk-step-arbiter-closes = Der Schiedsrichter schließt die Runde ab.
desk-step-all-in = Alle Ergebnisse sind da
desk-step-starts-text = Die Spieler sehen ihr Brett auf ihrer eigenen Seite.
desk-step-starts-text-late = Die Spieler sehen ihr Brett auf ihrer eigenen Seite. Wer um { $time } fehlt, ist zu spät.
desk-step-starts = Beginn von Runde { $round }: { $time }
desk-print-pairings = Paarungen drucken
desk-step-missing-online =
    { $count ->
        [one] { $count } Spieler ist noch nicht da. Um { $time } disqualifiziert ihn die Halle automatisch.
       *[other] { $count } Spieler sind noch nicht da. Um { $time } disqualifiziert die Halle sie automatisch.
    }
desk-step-missing-text = Markiere die leeren Stühle. Wer um { $time } fehlt, wird disqualifiziert, und der Gegner wird neu ausgelost.
desk-step-missing = Sehen, wer fehlt
desk-step-results =
    { $count ->
        [one] { $count } von { $games } Ergebnissen fehlt noch
       *[other] { $count } von { $games } Ergebnissen fehlen noch
    }
desk-step-still-playing =
    { $count ->
        [one] Es spielt noch Brett { $boards }.
       *[other] Es spielen noch die Bretter { $boards }.
    }
desk-step-still-playing-more = Es spielen noch die Bretter { $boards } und weitere.
desk-see-games = Zu den Partien
desk-enter-results = Ergebnisse eintragen
desk-step-finished = Das Turnier ist beendet
desk-step-finished-text = Drucke die Tabelle oder exportiere sie als TRF, CSV oder PGN.
desk-final-standings = Endstand
desk-chat-from-hall = Halle
desk-anyway = Trotzdem weiter
desk-by-hand = Von Hand paaren
desk-seat-title = Runde { $round }, von Hand
desk-seat-text = Wähle, wer gegen wen spielt. Ihre bisherigen Gegner spielen dann gegeneinander. Verstößt das gegen eine Regel, erfährst du es vorher.
desk-seat = Paaren
desk-seat-home = Weiß an Brett 1
desk-seat-away = Schwarz an Brett 1
desk-seat-bye = Niemand: spielfrei
desk-pair-anyway = Mit Wiederholungen auslosen
desk-publishes-all = Damit werden alle Runden veröffentlicht.
desk-begin = Runde { $round } starten
desk-to-grid = Zum Spielplan
desk-step-owed =
    { $count ->
        [one] Noch { $count } Partie zu spielen
       *[other] Noch { $count } Partien zu spielen
    }
desk-step-owed-text = Trag jedes Ergebnis ein, sobald gespielt wurde, in beliebiger Reihenfolge. Der Spielplan zeigt, wer noch eine Partie offen hat.
desk-step-owed-online = Mit einer Runde starten auch ihre Partien. Einzelne Partien kannst du im Spielplan starten oder verschieben.
desk-finish-owed =
    { $count ->
        [one] { $count } Partie wurde nicht gespielt und zählt für niemanden.
       *[other] { $count } Partien wurden nicht gespielt und zählen für niemanden.
    }
desk-step-tonight = Wer ist heute Abend da?
desk-step-tonight-text = Bisher { $count } eingecheckt. Wer nach der Auslosung kommt, wird noch untergebracht.
desk-finish-season = Saison beenden
desk-close-night = Die Tabelle wird neu berechnet, und beim nächsten Mal checken alle wieder ein.
desk-close-plain = Ihre Ergebnisse stehen dann fest, und nur ein Schiedsrichter kann sie korrigieren.
desk-kept = Unter der Hürde, aber befreit, damit jede Runde ausgelost werden kann: { $names }.
desk-door = Bildschirm für den Eingang
desk-door-title = Tippe auf deinen Namen
desk-door-lead = { $event } · { $count } anwesend
desk-door-board = Brett { $board }, { $side ->
        [white] Weiß
       *[black] Schwarz
    }
desk-line-up-board = Brett { $board }, { $side ->
        [white] Weiß
       *[black] Schwarz
    }
desk-line-up = Aufstellung
desk-line-up-of = Aufstellung von { $team }
desk-line-up-title = { $team } in Runde { $round }
desk-line-up-out = Nicht da
desk-line-up-hint = Bei „Nicht da“ rücken die anderen auf, und der erste Ersatzspieler kommt dazu, nach der Brettfolge.
desk-step-teams = Bilde mindestens zwei Teams
desk-step-pair-teams = { $count ->
        [one] { $count } Team wird
       *[other] { $count } Teams werden
    } ausgelost. Du siehst die Wettkämpfe vor allen anderen.
desk-teams-hint = Spieler kommen in das Team, das wie ihr Verein oder ihre Schule heißt, in der Reihenfolge der Meldung. Das ist die Brettfolge, mit den Ersatzspielern am Ende.
desk-without-team = In keinem Team: { $names }.
desk-new-team = Neues Team
desk-disband = Team entfernen
desk-add-to-team = Spieler hinzufügen…
desk-order-by-rating = Nach Wertung ordnen
desk-team-withdrawn = Das Team ist zurückgetreten
desk-move-up = { $name } nach oben
desk-move-down = { $name } nach unten
desk-take-off = { $name } entfernen
desk-strike = Von der Liste streichen
desk-strike-question = { $name } von der Liste streichen?
desk-strike-text = Das ist für einen versehentlich eingetragenen Namen. Wer gegen ihn spielen sollte, ist stattdessen spielfrei. Im Protokoll lässt es sich rückgängig machen.
desk-misfit = außerhalb der Gruppengrenzen
desk-bracket-keep = Turnierbaum behalten
desk-bracket-keep-note = Das Ergebnis wird korrigiert, und wer weitergekommen ist, spielt weiter
desk-bracket-draw = Platz neu besetzen
desk-bracket-draw-note = Der wahre Sieger bekommt ihn. Dort gespielte Partien bleiben verzeichnet
desk-waits = Das Turnier läuft automatisch, braucht dich aber jetzt. { $why }
desk-runs-itself = Das Turnier läuft automatisch: Runden werden ohne dich abgeschlossen, ausgelost und gestartet.
desk-step-close-plain = Du wirst gefragt, bevor sich etwas ändert.
desk-door-leave-question = { $name } ist doch nicht da?
desk-door-leave-text = Eine noch nicht begonnene Partie entfällt, und der Gegner spielt gegen den Nächsten, der kommt.
desk-door-unlocked = Dieses Gerät öffnet auch das Turnierbüro des Veranstalters. Nimm für ein Tablet, das bei Kindern bleibt, den Link für Helfer.
desk-shares-name = gleicher Name: Initiale ergänzen
desk-swap-teams-hint = Tippe zwei Mannschaften an, um sie zu tauschen.
desk-slip-disputed = Brett { $board } ist strittig. Dein Ergebnis zählt erst, wenn ein Schiedsrichter es klärt.
