### Lists of games: the lobby, one's own games, and the search.

lists-kind = Spiel
lists-all-kinds = Alle Spiele
lists-result = Ergebnis
lists-in-progress = Läuft
lists-colour = Farbe
lists-mode = Modus
lists-search = Suchen
lists-download = Als PGN herunterladen
lists-opponent = Gegner
lists-any = Egal
lists-from = Von
lists-to = Bis
lists-none-fits = Keine Partie passt
lists-clear = Suche zurücksetzen

lists-changed-position = Geänderte Stellung
lists-you-play = Du spielst mit { $side }
lists-anonymous = Anonym
lists-guest = Gast
lists-yours = Deine
lists-take-up = Spielen
lists-lobby-lead = Spiel gegen jemanden, der da ist, oder schau zu.
lists-post-challenge = Herausforderung erstellen
lists-challenges = Offene Herausforderungen
lists-nobody-waits = Niemand wartet
lists-nobody-waits-text = Erstelle eine Herausforderung und sieh dich so lange um.
lists-invite = Freund einladen
lists-being-played = Läuft gerade
lists-nothing-to-watch = Gerade gibt es nichts zu sehen
lists-nothing-to-watch-text = Hier erscheinen gewertete Partien und die aus der Lobby. Alle anderen sind privat.

lists-members-lead = Deine Partien, von allen Geräten.
lists-guests-lead = Die Partien, die du in diesem Browser gespielt hast.
lists-adopted =
    { $count ->
        [one] { $count } Partie in dein Konto übernommen
       *[other] { $count } Partien in dein Konto übernommen
    }
lists-not-adopted = Diese Partien gehören zu einem anderen Konto.
lists-no-games = Noch keine Partien
lists-no-games-text = Jede Partie, die du spielst, wird gespeichert und steht dann hier.
lists-play = Partie spielen
lists-unowned =
    { $count ->
        [one] Dieser Browser hat { $count } Partie, die in deinem Konto fehlt.
       *[other] Dieser Browser hat { $count } Partien, die in deinem Konto fehlen.
    }
lists-adopt = In mein Konto übernehmen
lists-sign-up = <link>Erstelle ein Konto</link>, um sie auf jedem Gerät zu haben.
lists-invitations = Einladungen
lists-waiting = Wartet
lists-only-here = Nur in diesem Browser
lists-all-games = Alle Partien
lists-finished = Beendet
lists-newer = Neuere
lists-older = Ältere
lists-your-turn = Du bist dran
