### The lines of a tournament's log. Logs store these codes and their data, so neither may ever change.

## Parts of lines

# It is the $place of other lines.
event-log-board = Runde { $round }, Brett { $board } ({ $names })
event-log-all-boards = Runde { $round }, alle Bretter
event-log-desk = das Turnierbüro
event-log-both-players = beide Spieler
event-result-forfeit = { $score } kampflos
event-result-none = kein Ergebnis

## Set-up

event-log-configured = Die Einstellungen wurden geändert.
event-log-renewed-arbiters = Der Link der Schiedsrichter wurde ersetzt.
event-log-renewed-assistants = Der Link der Helfer wurde ersetzt.
event-log-renewed-player = Der Link von { $name } wurde ersetzt.
event-log-announced = Mitteilung: { $text }
event-log-announcement-down = Die Mitteilung wurde entfernt.
event-log-undone = Rückgängig gemacht: { $change }

## Entries

event-log-registered = { $name } hat sich angemeldet.
event-log-joined-waiting-list = { $name } kam auf die Warteliste.
event-log-enrolled = { $count } Spieler hinzugefügt{ $waiting ->
        [0] {""}
       *[other] , davon { $waiting } auf die Warteliste
    }.
event-log-seated = { $count ->
        [1] { $name } ist
       *[other] { $count } Spieler sind
    } von der Warteliste nachgerückt.
event-log-checked-in = { $count ->
        [1] { $name }
       *[other] { $count } Spieler
    } eingecheckt.
event-log-checked-out = { $count ->
        [1] { $name }
       *[other] { $count } Spieler
    } als abwesend markiert.
event-log-edited = Die Angaben von { $name } wurden geändert.
event-log-chose-army = { $name } hat die Armee { $army } gewählt.
event-log-admitted = { $name } wurde zugelassen{ $through ->
        [0] {""}
       *[other] {" "}und ist bis Runde { $through } von den Hürden befreit
    }.
event-log-withdrew = { $name } ist zurückgetreten.
event-log-returned = { $name } ist wieder dabei.
event-log-returned-to-wait = { $name } ist zurück, auf der Warteliste.
event-log-bye = { $name } setzt in Runde { $round } aus.
event-log-bye-cancelled = { $name } setzt in Runde { $round } doch nicht aus.

## Rounds

event-log-drafted = Für Runde { $round } wurde ein Entwurf ausgelost.
event-log-swapped = { $first } und { $second } wurden im Entwurf getauscht.
event-log-published = Runde { $round } wurde veröffentlicht.
event-log-start-moved = Der Beginn von Runde { $round } wurde verschoben.
event-log-start-set = Der Beginn von Runde { $round } wurde festgelegt.
event-log-closed = Runde { $round } wurde abgeschlossen.
event-log-closed-with-cuts = Runde { $round } wurde abgeschlossen. Ausgeschieden: { $cut }.
event-log-paired-again = Runde { $round } wurde neu ausgelost.
event-log-finished = Das Turnier wurde nach Runde { $round } beendet.

## Results

event-log-result = { $place }: { $result }.
event-log-reported = { $place }: { $reporter } meldet { $result }{ $disputed ->
        [yes] , das ist strittig
       *[no] {""}
    }.
event-log-corrected = { $place }: { $result } statt { $old }.
event-log-game-void = { $place }: Die Online-Partie endete ohne gültiges Ergebnis.
event-log-never-came = { $names } { $names_count ->
        [one] ist
       *[other] sind
    } nicht erschienen.

## Disqualification

event-disqualified = { $name } wurde disqualifiziert.
event-log-disqualified = { $name } wurde disqualifiziert: { $reason }
event-late-for-round = Zu spät zu Runde { $round }
event-log-late = Wegen Verspätung in Runde { $round } disqualifiziert: { $names }.
event-log-new-game = Neue Partie: { $white } – { $black }.
event-log-wins-by-forfeit = { $name } gewinnt kampflos.

## The arbiter

event-log-called = { $place }: { $name } hat den Schiedsrichter gerufen.
event-log-asked-for-observer = { $place }: { $name } hat um einen Beobachter gebeten.
event-log-call-closed = Der Ruf von { $name } an Brett { $board } ist erledigt.
event-log-observes = { $place }: { $observer } beobachtet.
event-log-observer-left = { $place }: Der Beobachter ist gegangen.
event-log-note = { $place }: { $text }
event-log-arbiter-wrote = { $place }: Der Schiedsrichter schrieb: { $text }
event-log-time-added = { $place }: { $time } Zeitgutschrift für { $whom }. { $reason }
event-log-time-taken = { $place }: { $time } Zeitabzug für { $whom }. { $reason }
event-log-paused = { $place }: Das Spiel wurde unterbrochen. { $reason }
event-log-resumed = { $place }: Das Spiel wurde fortgesetzt.
event-log-moved-online = { $place }: beginnt online von vorn.
event-log-moved-to-board = { $place }: an ein echtes Brett verlegt. Dort geht es mit derselben Stellung und denselben Zeiten weiter.
event-log-by-hand = Runde { $round } wurde von Hand geändert: { $boards }.
event-log-has-bye = { $name } ist spielfrei
event-log-fitted-in = Heute Abend: { $board }.
event-log-begun = Runde { $round } wurde gestartet.
event-log-published-all = Der Spielplan wurde bis Runde { $rounds } veröffentlicht.
event-log-spared = Von der Hürde befreit, damit jede Runde ausgelost werden kann: { $names }.
event-log-struck = { $name } wurde von der Liste gestrichen.
event-log-team = { $name } { $withdrawn ->
        [yes] ist zurückgetreten und hat
       *[no] hat jetzt
    } { $count } Spieler auf der Liste.
event-log-line-up = Die Aufstellung von { $name } für Runde { $round }: { $names }.
event-log-erased = Die Daten von Spieler { $no } wurden gelöscht.
event-log-session-open = Das Spiel wurde eröffnet.
event-log-new-games = Gepaart: { $boards }.
event-log-idle = { $place }: { $name } hat nicht gezogen, verliert kampflos und pausiert.
event-log-last-call = Es wird nicht mehr gepaart. Laufende Partien zählen noch.
event-log-session-over = Das Turnier wurde beendet.
