### Why a round is paired as it is, or cannot be.

## Colours, lists and sentences

# A colour that one has or is due, inside a sentence.
pairing-white = Weiß
pairing-black = Schwarz
pairing-and-more = { $items } und { $more } weitere
pairing-sentences = { $sentences }

## Refusals

pairing-not-points = `{ $text }` ist keine Punktzahl: Schreib sie wie 1 oder 2.5, von 0 bis 9999
pairing-no-such-tiebreak = `{ $text }` ist keine Feinwertung: Zur Wahl stehen { $codes }
pairing-blocked = Runde { $round } lässt sich nicht auslosen: { $why }
pairing-too-few-players = Runde { $round } lässt sich nicht auslosen: Es sind weniger als zwei Spieler übrig
pairing-no-such-round = es gibt keine Runde { $round }: Das Turnier hat { $rounds }
pairing-off-table = dieses Rundenturnier kann nicht weitergehen, ohne Partien zu wiederholen: { $first } und { $second } haben in Runde { $round } gegeneinander gespielt, was die Berger-Tafel für diese Startnummern nicht vorsieht
pairing-too-many-players = ein Turnier kann bis zu { $most } Spieler haben
pairing-nobody-for-bye = die Teilnehmerzahl ist ungerade, und alle waren schon spielfrei oder haben anders ohne Partie gewonnen
# The bye is open to these players too, or theirs alone.
pairing-no-opponent = für { $names } bleibt kein Gegner{ $bye_is ->
        [open] , höchstens das eine Freilos
        [theirs] , und niemand sonst darf das Freilos bekommen
       *[none] {""}
    }{ $several ->
        [yes] , also bleibt jemand übrig
       *[no] {""}
    }
pairing-few-opponents = für { $names } gibt es als Gegner nur { $options }{ $bye_is ->
        [open] {" "}oder das eine Freilos
        [theirs] , und niemand sonst darf das Freilos bekommen
       *[none] {""}
    }{ $several ->
        [yes] , also bleibt jemand übrig
       *[no] {""}
    }
# The first of those options.
pairing-one-another = die jeweils anderen

## Floats: meeting somebody on fewer points

pairing-seat = { $name } ({ $score }{ $accelerated ->
        [yes] {" "}mit virtuellen Punkten
       *[no] {""}
    })
pairing-float = { $floater } wird zu { $opponent } heruntergelost: { CAPITAL($because) }.
pairing-float-alone = niemand sonst steht bei { $score }
pairing-float-met-all = alle anderen in der Punktgruppe { $score } waren schon Gegner
pairing-float-barred = in der Punktgruppe { $score } bleiben als neue Gegner nur { $names }, aber { $bar ->
        [either] sie brauchen dieselbe Farbe oder sollen nicht aufeinandertreffen
        [colour] sie brauchen dieselbe Farbe
       *[apart] sie sollen nicht aufeinandertreffen
    }
pairing-float-odd = die Punktgruppe { $score } hat { $size } Spieler{ $arrivals ->
        [0] {""}
       *[other] , die Heruntergelosten mitgezählt
    }, also bleibt einer übrig
pairing-float-group = zu viele der { $size } Spieler in der Punktgruppe { $score } haben schon gegeneinander gespielt{ $bar ->
        [either] , brauchen dieselbe Farbe oder sollen nicht aufeinandertreffen
        [colour] {" "}oder brauchen dieselbe Farbe
        [apart] {" "}oder sollen nicht aufeinandertreffen
       *[none] {""}
    }
pairing-float-rest = mehr Paarungen in der Punktgruppe { $score } würden die anderen Paarungen, das Freilos oder spätere Runden verschlechtern
pairing-lower-had-bye = { $name } steht tiefer, war aber schon spielfrei oder hat ohne Partie gewonnen.
pairing-lower-instead = Träfe es stattdessen { $name } weiter unten, { $harm }.

## What would go wrong then. C1 to C21 are criteria of FIDE's Dutch system

pairing-harm-bye-count = ginge das Freilos an jemanden, der schon mehr davon hatte
pairing-harm-bye-score = ginge das Freilos an jemanden mit mehr Punkten
pairing-harm-gaps = wären die Punktabstände größer
pairing-harm-balance = wären Weiß und Schwarz ungleicher verteilt
pairing-harm-alternation = hätten mehr Spieler dieselbe Farbe wie zuletzt
pairing-harm-barred = müssten zwei Spieler gegeneinander antreten, die es nicht dürfen
pairing-harm-rank = lägen die Spieler, die die Punktgruppe wechseln, im Rang nicht näher beieinander
pairing-harm-c1 = ließe sich die Runde nicht mit dem Freilos bei der niedrigsten Punktzahl auslosen (C1 bis C5)
pairing-harm-halves = wichen die Paarungen stärker von „obere gegen untere Hälfte“ ab (Artikel 4)
pairing-harm-c6 = müssten mehr Spieler die Punktgruppe wechseln (C6)
pairing-harm-c7 = müsste ein Spieler mit mehr Punkten die Punktgruppe wechseln (C7)
pairing-harm-c8 = ließe sich die nächste Punktgruppe schlechter auslosen (C8)
pairing-harm-c9 = ginge das Freilos an jemanden, der mehr Partien verpasst hat (C9)
pairing-harm-c10 = hätte ein Spieler eine Farbe dreimal öfter als die andere (C10)
pairing-harm-c11 = hätte ein Spieler dreimal in Folge dieselbe Farbe (C11)
pairing-harm-c12 = bekämen mehr Spieler nicht ihre fällige Farbe (C12)
pairing-harm-c13 = bekämen mehr Spieler nicht die Farbe, die sie dringend brauchen (C13)
pairing-harm-c14 = würde ein Spieler zweimal in Folge heruntergelost (C14)
pairing-harm-c15 = würde ein Spieler zweimal in Folge hochgelost (C15)
pairing-harm-c16 = würde ein Spieler wie vor zwei Runden heruntergelost (C16)
pairing-harm-c17 = würde ein Spieler wie vor zwei Runden hochgelost (C17)
pairing-harm-c18 = ginge ein wiederholter Wechsel der Punktgruppe über mehr Punkte (C18 bis C21)

## Byes

pairing-bye-lowest = { $name } ist spielfrei: Die Teilnehmerzahl ist ungerade, und niemand hat weniger Punkte als { $score }.
pairing-bye-others-had = { $name } ist spielfrei: Die Teilnehmerzahl ist ungerade, und alle mit weniger Punkten als { $score } hatten mehr Freilose oder Siege ohne Partie.
pairing-bye-rest = { $name } ist spielfrei: Die Teilnehmerzahl ist ungerade, und mit einem Freilos bei weniger Punkten als { $score } ließe sich diese oder eine spätere Runde nicht auslosen.
pairing-free = { $name } ist spielfrei: Bei ungerader Zahl setzt jeder in einer Runde aus.

## A colour that is denied

pairing-colour = { $denied } wäre mit { $due } dran, hat aber { $other }: Auch { $granted } ist mit { $due } dran und { $because }.
pairing-colour-twice = hatte gerade zweimal in Folge { $other }
pairing-colour-surplus = hatte { $other } { $surplus ->
        [one] einmal
       *[other] { $surplus }-mal
    } öfter als { $due }
pairing-colour-alternation = hatte { $other }, als sich ihre Farben zuletzt unterschieden
pairing-colour-rank = steht bei gleicher Farbfolge höher

## The round as a whole

pairing-unfinished = Partien von { $names } haben noch kein Ergebnis und wurden als Remis gezählt.
pairing-looked-ahead = Das ist nach Punkten und Farben nicht die beste Auslosung. Mit jener ließen sich noch { $at_first } der { $wanted } späteren Runden auslosen, mit dieser sind es { $reached }.
pairing-field-too-small = Mit diesen Spielern lassen sich nur { $reached } der { $wanted } späteren Runden auslosen.
pairing-search-limit = Die Suche für spätere Runden hat ihre Grenze erreicht. Mindestens { $reached } der { $wanted } späteren Runden lassen sich auslosen, aber vielleicht gibt es eine bessere Auslosung.

## Tie-breaks, by FIDE's codes

tiebreak-name-ps = Fortschrittswertung
tiebreak-name-ps-c1 = Fortschrittswertung, 1 Streichwert
tiebreak-name-bh = Buchholz
tiebreak-name-bh-c1 = Buchholz, 1 Streichwert
tiebreak-name-bh-c2 = Buchholz, 2 Streichwerte
tiebreak-name-bh-m1 = Mittlere Buchholz
tiebreak-name-bh-m2 = Mittlere Buchholz, 2
tiebreak-name-sb = Sonneborn-Berger
tiebreak-name-sb-c1 = Sonneborn-Berger, 1 Streichwert
tiebreak-name-win = Siege
tiebreak-name-won = Siege am Brett
tiebreak-name-bpg = Partien mit Schwarz
tiebreak-name-bwg = Siege mit Schwarz
tiebreak-name-rep = Angetretene Runden
tiebreak-name-aro = Gegnerschnitt
tiebreak-name-de = Direkter Vergleich
tiebreak-not-tied = nicht punktgleich
tiebreak-no-encounter = keine Partie gegen die Punktgleichen
tiebreak-encounters = { $scores } gegen die Punktgleichen: vor { $ahead } von { $others }
pairing-meet-again = { $first } und { $second } haben in Runde { $round } schon gegeneinander gespielt und tun es wieder, weil keine Auslosung mit weniger Wiederholungen auskommt.
pairing-clubs-meet = In dieser Runde können Spieler eines Vereins aufeinandertreffen, weil sie sich sonst nicht auslosen lässt.
tiebreak-name-ks = Koya
