### FIDE's Tournament Report File. Its letters and record numbers stay as they are.

trf-no-players = das ist keine TRF-Datei: Sie hat keinen Spielerdatensatz (eine Zeile, die mit 001 beginnt)
trf-line = Zeile { $line }: { $text }
trf-round = Runde { $round }: { $fault }
trf-more-warnings = weitere Warnungen werden weggelassen
trf-not-a-rating = in den Spalten { $first } bis { $last } sollte eine Wertung stehen, nicht `{ $text }`
trf-not-an-opponent = in den Spalten { $first } bis { $last } sollte die Startnummer des Gegners stehen, nicht `{ $text }`
trf-not-a-start-number = `{ $word }` ist keine Startnummer von 1 bis { $most }
trf-not-a-round = `{ $word }` ist keine Rundenzahl bis { $most }
trf-columns-shifted = die Spalten sind verrutscht: Die Wertung gehört in 49 bis 52, die Punkte in 81 bis 84
trf-too-many-rounds = es gibt mehr als { $most } Runden
trf-column-not-blank = Spalte { $column } sollte leer sein, die Spalten der Zeile sind also verrutscht
trf-not-a-colour = `{ $word }` ist keine Farbe: Schreib w, b oder -
trf-bye-with-opponent = `{ $result }` ist ein Freilos und kann keinen Gegner haben
trf-not-a-result = `{ $result }` ist kein Ergebnis: Schreib 1, =, 0, +, -, W, D, L, U, F, H oder Z
trf-line-too-long = sie ist länger als { $most } KiB, das ist also keine TRF-Datei
trf-start-number-twice = die Startnummer { $no } steht auch in Zeile { $first }
trf-points-differ =
    { $others ->
        [0] die Punkte weichen von den Ergebnissen ab; es gelten die Ergebnisse
        [one] die Punkte weichen von den Ergebnissen ab, wie in 1 weiteren Zeile; es gelten die Ergebnisse
       *[other] die Punkte weichen von den Ergebnissen ab, wie in { $others } weiteren Zeilen; es gelten die Ergebnisse
    }
trf-early-bye = ein Freilos in einer Runde ohne Partien gilt als beantragt, mit denselben Punkten
trf-early-bye-as-win = ein Freilos in einer Runde ohne Partien gilt als beantragt, mit den Punkten eines Siegs
trf-no-such-player = es gibt keinen Spieler { $no }
trf-opponent-unknown = der Gegner { $no } ist kein anderer Spieler dieser Datei
trf-opponent-differs = der Gegner { $no } hat diesen Spieler nicht als Gegner
trf-opponent-same-colour = der Gegner { $no } hat dieselbe Farbe
trf-opponent-won-too = der Gegner { $no } hat die Partie ebenfalls gewonnen
trf-not-points = `{ $word }` ist keine Punktzahl: Schreib sie wie 1 oder 2.5, von 0 bis 100
trf-too-many-points = { $points } Punkte für eine Runde sind mehr als 100
trf-not-an-initial-colour = `{ $word }` ist keine Startfarbe: Schreib W oder B
trf-option-not-applied = `XXC { $option }` wird nicht angewendet
trf-not-a-bye = `{ $word }` ist keine Art von Freilos: Schreib F, H oder Z
trf-too-few-fields = der Datensatz { $record } hat zu wenige Felder
trf-irregular-points = Sonderpunkte (299) lassen sich nicht anwenden. Ohne diese Zeile geht es ohne sie weiter
trf-ranked-by-line = `XXC rank` lässt sich nicht anwenden. Die Spieler müssen in der Reihenfolge ihrer Zeilen nummeriert sein, oder die Option muss entfallen
trf-too-many-items = die Datei nennt mehr als { $most } Freilose, virtuelle Punkte, verbotene Paarungen und Ähnliches
trf-tiebreaks-left-out = diese Feinwertungen werden weggelassen: { $codes }
trf-order-without-points = in der Reihenfolge der Wertungen fehlt PTS, darum kommen die Punkte zuletzt
trf-points-missing = nach `{ $name }` fehlt die Punktzahl
trf-not-a-scored-result = `{ $name }` ist keine Art von Ergebnis, für die es Punkte gibt
trf-fixed-worth = { $name } kann nicht { $amount } zählen: Hier zählt es immer { $usual }
trf-too-many-boards = Wettkämpfe an { $boards } Brettern liegen über der Grenze
trf-too-many-fielded = Team { $team } hat mehr als { $boards } Spieler an seinen Brettern
trf-player-in-two-teams = Spieler { $no } ist schon in Team { $team }
trf-team-twice = es gibt schon ein Team { $no }
trf-no-such-team = es gibt kein Team { $no }
trf-player-not-in-team = Spieler { $no } ist nicht in Team { $team }
trf-not-a-forfeit = „{ $word }“ ist nicht +-, -+ oder --
trf-not-a-team-number = „{ $word }“ ist keine Teamnummer von 1 bis { $most }
trf-player-without-team = Spieler { $no } hat eine Partie, ist aber in keinem Team
trf-team-meets-itself = zwei Spieler von Team { $team } spielen gegeneinander
trf-team-meets-two = Team { $team } spielt sowohl gegen Team { $first } als auch gegen Team { $other }
