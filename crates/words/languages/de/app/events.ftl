### Tournaments, as the public and the players see them.

events-status-playing = Im Turnier
events-status-waiting = Warteliste
events-status-cut = Ausgeschieden
events-status-disqualified = Disqualifiziert
events-status-withdrawn = Zurückgetreten
events-claim-threefold = dreimalige Stellungswiederholung
events-claim-succession = Zugwiederholung in Folge
events-claim-fifty-moves = 50-Züge-Regel
events-claim-no-winning-material = kein Gewinnmaterial
# The points are written as "2½". The count is that, rounded up.
events-points =
    { $count ->
        [0.5] { $points } Punkt
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
events-clock = { $minutes } Min.
events-clock-with-increment = { $minutes } Min. + { $increment } s
events-round-number = Runde { $round }
events-round-of = Runde { $round } von { $of }
events-not-started = Nicht begonnen
events-round-over = { $round } ist vorbei
events-finished = Beendet
events-not-paired = Nicht ausgelost
events-requested-bye = Setzt aus
events-requested-half-bye = Setzt aus (½)
events-round-line = Runde { $round } · Beginn { $starts } · { $clock }
events-needed-after = danach { $points } nötig
events-title = Turniere
events-lead = Schweizer System, Vereinsabende, Pokale und Teamkämpfe, an echten Brettern oder online. Niemand braucht ein Konto.
events-how = So läuft ein Turnier
events-in-hall = In dieser Halle
events-demo = Die Demo ist in der dritten Runde, ein Ruf und ein strittiges Ergebnis warten. Ändere, was du willst.
events-run-demo = Demo als Veranstalter leiten
events-role-organiser = Veranstalter
events-role-arbiter = Schiedsrichter
events-role-assistant = Helfer
events-role-player = Spieler
events-none = Noch kein Turnier
events-none-text = Erstelle eins. Über seinen Link und QR-Code kommen die Spieler herein.
events-rating-field = Wertung (optional)
events-club-field = Verein (optional)
events-mail-field = E-Mail-Adresse (optional)
events-mail-hint = Nur für Mitteilungen, nie öffentlich. Wenn du dich selbst anmeldest, bittet dich die erste E-Mail um eine Bestätigung.
events-my-page = Meine Seite
events-desk = Turnierbüro
events-register-other = Jemand anderen anmelden
events-register-to-play = Zum Turnier anmelden
events-register-late = Nachträglich anmelden
events-tournament = Das Turnier
events-pairings = Paarungen
events-standings = Tabelle
events-players-count = Spieler ({ $count })
events-find-name = Namen suchen
events-round = Runde
events-games-csv = Partien als CSV
events-show = Anzeigen
events-crosstable = Kreuztabelle
events-print = Drucken
events-cut-after = Raus nach Runde { $round }
events-withdraw-text = Es gibt dann keine weiteren Paarungen. Eine laufende Partie braucht noch ihr Ergebnis.
events-withdraw-question = { $name } vom Turnier abmelden?
events-withdraw = Abmelden
events-return = Wieder einsteigen
events-byes-hint =
    { $count ->
        [one] Tippe auf die Runden zum Aussetzen. { $count } Aussetzer zählt wie ein Remis, weitere zählen nichts. Die Hürden gelten trotzdem.
       *[other] Tippe auf die Runden zum Aussetzen. { $count } Aussetzer zählen wie ein Remis, weitere nichts. Die Hürden gelten trotzdem.
    }
events-withdraw-button = Vom Turnier abmelden
events-confirm-title = Deine E-Mail-Adresse
events-confirmed = Deine Adresse ist bestätigt. Du bekommst deinen eigenen Link und für jede Runde deine Paarung.
events-confirm-question = Möchtest du deine Paarungen im Turnier „{ $event }“ zugeschickt bekommen? Wenn nicht, schließ einfach diese Seite.
events-confirm-yes = Ja, bitte senden
events-i-won = Gewonnen
events-draw = Remis
events-i-lost = Verloren
# What is waiting to be sent, inside a sentence.
events-parcel-result = dein Ergebnis, { $result }
events-your-game = Deine Partie
events-you-have-bye = Runde { $round }: Du bist spielfrei
events-stay-near = Bleib in der Nähe: Kommt jemand zu spät, bekommst du vielleicht dessen Partie.
events-board-number = Brett { $board }
events-against = gegen <b>{ $opponent }</b>
events-result-saved = Ergebnis gespeichert: <b>{ $result }</b>
events-starts = Beginn <b>{ $time }</b> · je { $clock }
events-starts-soon =
    { $minutes ->
        [one] Beginn <b>{ $time }</b>, in { $minutes } Minute · je { $clock }
       *[other] Beginn <b>{ $time }</b>, in { $minutes } Minuten · je { $clock }
    }
events-be-there = Sei bis { $time } da, sonst wirst du disqualifiziert.
events-ruling = Der Schiedsrichter: { $ruling }
events-play-stopped = Der Schiedsrichter hat das Spiel unterbrochen: { $reason }
events-observes-game = { $name } beobachtet diese Partie.
events-go-to-game = Zur Partie
events-ruling-final = Dieses Ergebnis hat der Schiedsrichter festgesetzt. Es ist endgültig.
events-is-wrong = Stimmt das nicht?
events-report = Ergebnis melden
events-waiting-to-send = Wartet auf Versand.
events-reports-differ = Die Meldungen widersprechen sich, darum entscheidet der Schiedsrichter.
events-report-sent = Gesendet. Es zählt, sobald dein Gegner oder das Turnierbüro es bestätigt.
events-report-too = Dein Gegner hat gemeldet. Bitte melde auch du.
events-chess-clock = Schachuhr
events-call = Schiedsrichter rufen
events-ask-observer = Um Beobachter bitten
events-called = Der Schiedsrichter wurde gerufen.
events-players-here = Spieler auf diesem Gerät
events-needs-link = Diese Seite öffnet sich mit deinem eigenen Link. Das Turnierbüro kann ihn dir noch einmal zeigen.
events-you-disqualified = Du wurdest disqualifiziert und stehst in der Tabelle hinter den anderen. Wenn das ein Irrtum ist, geh zum Schiedsrichter.
events-you-disqualified-for = Du wurdest disqualifiziert ({ $reason }) und stehst in der Tabelle hinter den anderen. Wenn das ein Irrtum ist, geh zum Schiedsrichter.
events-thanks = Das Turnier ist vorbei. Danke fürs Mitspielen!
events-you-wait = Du bist Nummer { $place } auf der Warteliste. Diese Seite sagt dir, wenn du einen Platz hast.
events-you-cut = Du hast nach Runde { $round } die Punkthürde verpasst. Du wirst nicht mehr ausgelost und bleibst in der Tabelle.
events-you-withdrew = Du bist zurückgetreten.
events-you-missed-start = Dieses Rundenturnier hat ohne dich begonnen, du spielst also nicht mit.
events-you-check-in = Du hast einen Platz. Checke im Turnierbüro ein, wenn du da bist, sonst wirst du nicht ausgelost.
events-you-sit-out = Du setzt in Runde { $round } aus, wie gewünscht.
events-you-unpaired = Du bist in Runde { $round } nicht ausgelost.
events-you-seated = Du hast einen Platz. Dein Brett erscheint hier, sobald die Runde ausgelost ist.
events-forget-text = Die Person bleibt im Turnier. Ihr eigener Link, den das Turnierbüro zeigen kann, holt diese Seite zurück.
events-forget-question = { $name } auf diesem Gerät vergessen?
events-forget = Vergessen
events-as-of = { $what } · Stand { $time }
events-place = Du belegst Platz { $rank } von { $of }.
events-place-shared = Du teilst dir Platz { $rank } von { $of }.
events-lesser-link = Dieser Link zeigt deine Bretter, öffnet aber nicht deine Partien. Frag einen Schiedsrichter nach dem richtigen.
events-to-stay-in = Nach Runde { $round } brauchst du zum Weiterspielen { $points }: <b>noch { $needed }</b>.
events-to-stay-in-impossible = Nach Runde { $round } brauchst du zum Weiterspielen { $points }: <b>noch { $needed }</b>. Das ist nicht mehr zu schaffen.
events-round-planned = Runde { $round } ist geplant für <b>{ $time }</b>.
events-your-army = Deine Armee
events-colour = Farbe
events-opponent = Gegner
events-result = Ergebnis
events-bye = Spielfrei
events-public-page = Paarungen und Tabelle
events-calendar = In meinen Kalender
events-guide = So geht’s
events-attendance = Aussetzen oder abmelden
events-forget-button = Spieler auf diesem Gerät vergessen
events-seats-left =
    { $count ->
        [one] { $count } Platz frei.
       *[other] { $count } Plätze frei.
    }
events-full = Alle Plätze sind belegt, du kämst also auf die Warteliste.
events-listed-already = Schon auf der Liste? Such unten deinen Namen oder frag im Turnierbüro nach deinem Link.
events-sending = Wird gesendet…
events-register = Anmelden
events-board = Brett
events-points-column = Punkte
events-role-visitor = Besucher
events-role-hall = Halle
events-pairing-changed = Deine Paarung hat sich geändert.
