### The daily maze.

maze-daily-terms = Regeln { $rules }, { $difficulty }
maze-daily-your-score =
    { $turns ->
        [one] { $turns } Zug: { $standing }
       *[other] { $turns } Züge: { $standing }
    }
maze-daily-your-score-helped =
    { $turns ->
        [one] { $turns } Zug: { $standing }, mit Hilfe
       *[other] { $turns } Züge: { $standing }, mit Hilfe
    }
maze-daily-solved-by = Von { $count } gelöst
maze-daily-earlier = Frühere Rätsel
maze-daily-latest = Neueste Rätsel
maze-daily-new = Ein neues Rätsel wartet auf dich.
maze-daily-old = Das ist ein früheres Rätsel.
maze-daily-to-today = Zum heutigen
maze-daily-result = Ergebnis
maze-daily-copy = Ergebnis kopieren
maze-daily-practise = Üben
maze-daily-to-share = Dein Ergebnis zum Teilen
maze-daily-next-in = Das nächste Rätsel kommt in { $hours } Std. { $minutes } Min.
maze-daily-leaderboard = Bestenliste
maze-daily-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
maze-daily-result-waits = Dein Ergebnis wartet auf den Versand.
maze-daily-result-on-its-way = Dein Ergebnis ist unterwegs.
maze-daily-unsolved = Das hat noch niemand gelöst.
maze-daily-rank = Platz
maze-daily-turns = Züge
maze-daily-anonymous = Anonym
maze-daily-you = du
maze-daily-with-help = mit Hilfe
maze-daily-solvers = { $count ->
    [one] Eine Person hat es gelöst.
   *[other] { $count } Personen haben es gelöst.
}
maze-daily-your-name = Dein Name in der Liste
maze-daily-optional = Optional
maze-daily-guest-results =
    { $count ->
        [one] { $count } Tageslabyrinth wurde auf diesem Gerät als Gast gelöst.
       *[other] { $count } Tageslabyrinthe wurden auf diesem Gerät als Gast gelöst.
    }
maze-daily-adopt = In mein Konto übernehmen
# What is waiting to be sent, inside a sentence.
maze-daily-parcel = dein Labyrinth vom { $day }
maze-daily-share-par = Par { $par }
maze-daily-share-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
maze-daily-share-title = Labyrinthschach { $day } (Regeln { $version })
