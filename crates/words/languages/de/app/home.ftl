### The home page, and a game as a line of a list. It is part of the first load: keep it small.

home-title = Setz dich dazu.
home-lead = Schach und seine Verwandten. Ganz ohne Konto.
home-address = Adresse dieser Halle
home-host = Den Raum hereinlassen, sichern oder die Halle beenden.
home-credits = Danksagung und Lizenzen
home-showpiece = Weiß setzt in zwei Zügen matt. Morphy in der Pariser Oper, 1858.
home-unfinished = Weiterspielen

summary-bot = Bot, Stufe { $level }
summary-rules-fide = FIDE-Regeln
summary-rules-mess-hall = Kantinen-Regeln
summary-rated = Gewertet
summary-casual = Ungewertet
summary-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
summary-won = Gewonnen
summary-lost = Verloren
summary-drawn = Remis
summary-their-move = Gegner am Zug
summary-your-move = Du bist dran
summary-to-move = { $side } am Zug
summary-status-scheduled = Geplant
summary-status-paused = Unterbrochen
summary-status-over = Vorbei
# As in "1–0, checkmate".
summary-score-and-reason = { $score }, { $reason }
summary-reason-checkmate = Matt
summary-reason-stalemate = Patt
summary-reason-no-moves = kein Zug
summary-reason-den = Bau
summary-reason-bare-royal = blanker König
summary-reason-dead-material = tote Stellung
summary-reason-repetition = Wiederholung
summary-reason-perpetual-check = Dauerschach
summary-reason-perpetual-chase = Dauerjagd
summary-reason-no-progress = kein Fortschritt
summary-reason-threefold = dreimal dieselbe Stellung
summary-reason-succession = Zugwiederholung
summary-reason-fifty-moves = 50 Züge
summary-reason-no-winning-material = kein Gewinnmaterial
summary-reason-declaration = Siegerklärung
summary-reason-time = Zeit
summary-reason-both-flags = beide Zeiten
summary-reason-resignation = Aufgabe
summary-reason-agreement = Einigung
summary-reason-aborted = abgebrochen
summary-reason-annulled = annulliert
summary-reason-forfeit = kampflos
summary-reason-ruling = Entscheidung
home-quick = Oder spiel sofort gegen jemanden, der da ist
home-todays-puzzle = Rätsel des Tages
home-todays-maze = Labyrinth des Tages
home-today = Heute im Verein
home-all-games = Alle meine Partien
summary-time-left = noch { $time }
