### The lessons of an army.

lessons-par =
    { $count ->
        [one] Es geht in einem Zug.
       *[other] Es geht in { $count } Zügen.
    }
lessons-lead = Sammle mit jeder Figur die Sterne. Lerne dann schlagen, verteidigen und gewinnen.
lessons-army = Armee
lessons-go-on = Weiter
lessons-begin = Los geht’s
lessons-stage-pieces = Die Figuren
lessons-stage-basics = Die Grundlagen
lessons-stage-games = Kleine Spiele
lessons-progress = { $solved } von { $count }
lessons-number = Übung { $number }
lessons-number-solved = Übung { $number }, gelöst
lessons-all = Alle Lektionen
lessons-next = Weiter: { $title }
