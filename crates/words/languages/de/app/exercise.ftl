### An exercise or a puzzle on the board.

exercise-stars = { $count } von 3 Sternen
exercise-back-to-homework = Zur Hausaufgabe
exercise-next = Weiter
exercise-star = Stern
exercise-offline = Warten auf das WLAN…
exercise-revealed = Das ist die Lösung.
exercise-solved = Gut gemacht!
exercise-wrong = Das ist es nicht.
exercise-go-on = Richtig! Weiter so.
exercise-again = Noch mal
exercise-return = Zurück zu meinem Zug
exercise-reveal = Lösung zeigen
exercise-restart = Von vorn
exercise-not-allowed = Dieser Zug geht nicht. Die Punkte zeigen, wohin eine Figur ziehen kann.
