### Card chess: the ladder of bots.

card-ladder-lead = Besiege einen Bot, um zum nächsten zu kommen. Jeder bringt vier neue Karten mit, und du bekommst sie auch.
card-ladder-done = Du hast alle zwölf besiegt und jede Karte kennengelernt.
card-ladder-beaten = { $beaten } von { $count } besiegt
card-ladder-won = besiegt
card-ladder-closed = noch gesperrt
card-ladder-rung = Sprosse { $number } · Spielstärke etwa { $rating }
card-ladder-play = Spielen: { $name }
card-ladder-resume = Partie fortsetzen
card-ladder-restart = Neu beginnen
card-ladder-new-cards = Die neuen Karten, alle in deiner Starthand
card-ladder-climb = Zur nächsten Sprosse
card-ladder-again = Noch einmal
