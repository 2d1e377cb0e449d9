### An invitation or a challenge, until it becomes a game.

meeting-has-army = { $name } hat <b>{ $army }</b>.
meeting-has-own-army = { $name } hat <b>{ $army }</b>, eine selbst gebaute Armee.
meeting-accepted = Angenommen
meeting-choosing = Wählt noch
meeting-look-over-rated = Sieh dir das Brett und die Regeln an. Nach jedem Wechsel der Armee nehmt ihr beide neu an.
meeting-look-over = Sieh dir das Brett und die Regeln an. Zum Ausgleich könnt ihr beide die Bedenkzeit ändern oder Figuren vom Brett nehmen. Nach jeder Änderung nehmt ihr beide neu an.
meeting-change-clocks = Bedenkzeit ändern
meeting-waiting-for = Warten auf { $name }…
meeting-waiting-for-opponent = Warten auf deinen Gegner…
meeting-accept = So annehmen
meeting-propose = Vorschlagen
meeting-rated-for-members = Eine gewertete Partie spielen nur Mitglieder.
meeting-lobby-for-members = Die Lobby dieser Halle ist nur für Mitglieder.
meeting-play-as = Du spielst als <b>{ $name }</b>.
meeting-join-and-pick = Mitspielen und Armee wählen
meeting-join = Mitspielen
meeting-link-cut-short = Dieser Link ist abgeschnitten: Der Teil nach dem # fehlt. Lass dir den ganzen Link geben.

meeting-choose-armies = Wählt eure Armeen
meeting-in-lobby = Deine Herausforderung ist in der Lobby
meeting-wants-game = { $name } möchte spielen
meeting-a-guest = Ein Gast
meeting-invite-friend = Lade deinen Freund ein
meeting-invites-you = { $name } lädt dich ein
meeting-a-friend = Ein Freund
meeting-call-off-question = Diese Partie absagen?
meeting-call-off = Absagen
meeting-expired = Diese Einladung ist abgelaufen
meeting-called-off = Diese Partie wurde abgesagt
meeting-back-to-lobby = Zurück zur Lobby
meeting-invite-again = Neue Einladung erstellen
meeting-taken = Dieser Platz ist besetzt
meeting-taken-in-lobby = Jemand anderes war schneller.
meeting-used = Eine Einladung gilt nur einmal, und diese wurde schon benutzt.
meeting-watch = Zuschauen
meeting-start-own = Eigene Partie starten
meeting-pieces-short =
    { $count ->
        [one] { $side } beginnt mit { $count } Figur weniger
       *[other] { $side } beginnt mit { $count } Figuren weniger
    }
meeting-waiting-for-anyone = Warten auf einen Gegner…
meeting-stays-listed = Sie bleibt sichtbar, solange du die Halle offen hast. Sieh dich um, du wirst ans Brett gerufen.
meeting-share = Lass deinen Freund den Code scannen oder schick den Link. Wer zuerst beitritt, bekommt den Platz.
meeting-link = Einladungslink
meeting-waiting-for-friend = Warten auf deinen Freund…
meeting-armies-may-change = Beide Armeen können sich noch ändern. Die Partie beginnt, sobald ihr beide angenommen habt.
meeting-challenged = Du hast { $name } herausgefordert
meeting-challenges-you = { $name } fordert dich heraus
meeting-is-for = Diese Herausforderung gilt { $name }
meeting-only-for = Nur { $name } kann darauf antworten.
meeting-will-be-told = { $name } sieht sie auf jeder Seite der Halle. Du kannst dich so lange umsehen und wirst ans Brett gerufen.
meeting-decline = Ablehnen
meeting-decline-and-block = Ablehnen und blockieren
meeting-declined = Diese Herausforderung wurde abgelehnt
meeting-quick = Eine schnelle Partie
meeting-quick-terms = Schach, ungewertet, { $clock }
meeting-seeking = Gegner wird gesucht…
meeting-bot-in = Wenn niemand kommt, spielt in { $seconds } s der Bot gegen dich.
meeting-bot-now = Jetzt gegen den Bot
meeting-wait-on = Auf Menschen warten
meeting-stop-seeking = Suche beenden
meeting-pick-clock = Wähle eine Bedenkzeit.
