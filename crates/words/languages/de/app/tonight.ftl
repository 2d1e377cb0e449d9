### The live parts of the home page.

tonight-live = Läuft gerade: { $white } – { $black }
tonight-here =
    { $count ->
        [one] { $count } Mitglied ist da
       *[other] { $count } Mitglieder sind da
    }
tonight-only-you = Gerade ist kein anderes Mitglied da.
tonight-tap-name = Tippe zum Herausfordern auf einen Namen.
tonight-challenge = { $name } herausfordern
tonight-sign-in = Logg dich ein und sieh, wer
tonight-waiting =
    { $count ->
        [one] { $count } Spieler wartet auf eine Partie Schach
       *[other] { $count } Spieler warten auf eine Partie Schach
    }
tonight-round = Runde { $round } läuft
tonight-after-round = Nach Runde { $round }
tonight-session = Läuft gerade: Spiel mit
