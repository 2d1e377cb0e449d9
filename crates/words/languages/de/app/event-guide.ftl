### How a tournament works, in pictures.

event-guide-you = Du, 1½
event-guide-boards-example = Ein Beispiel für die Bretter einer Runde
event-guide-scores-example = Ein Beispiel für die Punkte einer Partie
event-guide-cut-example = Ein Beispiel für Punkthürden
event-guide-sign-up = Anmelden
event-guide-sign-up-text = Scanne das Plakat der Halle und gib deinen Namen ein, oder lass dich im Turnierbüro eintragen. Dein Handy zeigt dann deine eigene Seite. Ohne Handy verpasst du nichts: Alles gibt es auch am Beamer und auf Papier.
event-guide-board = Finde dein Brett
event-guide-board-text = Im Schweizer System spielst du jede Runde gegen jemanden mit ähnlich vielen Punkten, und gegen niemanden zweimal. Sei pünktlich: Nach den Kantinen-Regeln bist du raus, wenn du in den ersten drei Runden zehn Minuten zu spät kommst.
event-guide-play = Spielen und melden
event-guide-white-wins = Weiß gewinnt
event-guide-black-wins = Schwarz gewinnt
event-guide-play-text = Am Holzbrett meldest du das Ergebnis per Handy oder auf dem Zettel. Eine Partie am Bildschirm meldet sich selbst. Bei einer Reklamation oder einem Streit rufst du den Schiedsrichter.
event-guide-cut = Nimm die Hürden
event-guide-after-round = Nach Runde
event-guide-needed = Nötige Punkte
event-guide-cut-text = Manche Turniere haben Punkthürden. Deine Seite zeigt, was du zum Weiterspielen brauchst. Wer die meisten Punkte hat, gewinnt. Bei Gleichstand entscheidet die Feinwertung, und die Tabelle zeigt, wie sie berechnet wurde.
