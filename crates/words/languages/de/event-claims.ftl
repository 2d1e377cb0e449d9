### Which rule settles a claim at a real board.

## Rules

event-claim-winning-material = Gewinnmaterial (einen Bauern, einen Turm, eine Dame oder zwei Leichtfiguren)
event-claim-game-over = { $outcome }. Das beendet die Partie sofort, unabhängig von den Blättchen.
event-claim-both-flags = Beide Blättchen sind gefallen, das ist Remis.
event-claim-flags-last-period = Beide Blättchen sind gefallen, und es ist nicht feststellbar, welches zuerst. In der letzten Zeitperiode ist das Remis.
event-claim-flags-earlier-period = Beide Blättchen sind gefallen, und es ist nicht feststellbar, welches zuerst. Vor der letzten Zeitperiode entscheidet das nichts.
event-claim-time-over = Die Zeit von { $side } ist abgelaufen, und reklamieren kann nur, wer noch Zeit hat.
event-claim-flag-stands = Das Blättchen von { $side } ist nicht gefallen.
event-claim-unknown = Die Regeln dieses Turniers kennen diese Reklamation nicht.
event-claim-threefold = Kommt eine Stellung zum dritten Mal vor, ist das auf Reklamation Remis.
event-claim-succession = Eine Zugwiederholung in Folge ist auf Reklamation Remis.
event-claim-fifty = Fünfzig Züge ohne Fortschritt sind auf Reklamation Remis.
event-claim-not-shown = Die Wiederholung oder die Zügezahl wurde nicht nachgewiesen.
event-claim-no-material = { $side } hat kein { event-claim-winning-material }, also ist die Reklamation berechtigt.
event-claim-flag-no-mate = Das Blättchen von { $flagged } ist gefallen, und { $other } könnte nie mattsetzen.
event-claim-flag-material = Das Blättchen von { $flagged } ist gefallen, und { $other } hat noch Zeit und { event-claim-winning-material }.
event-claim-flag-no-material = Das Blättchen von { $flagged } ist gefallen, und { $other } hat kein { event-claim-winning-material }.
event-claim-flag-mate = Das Blättchen von { $flagged } ist gefallen, und { $other } hat genug Material zum Mattsetzen.

## What the arbiter has to establish first

event-claim-if-last-period = alle verbleibenden Züge in dieser Zeitperiode auszuführen waren
event-claim-if-threefold = jedes Mal derselbe Spieler am Zug war, mit denselben Rechten auf Rochade und en passant
event-claim-if-succession = beide Spieler dreimal in Folge denselben Zug gemacht haben
event-claim-if-fifty = beide Spieler 50 Züge ohne Schlagen und ohne Bauernzug gemacht haben
event-claim-if-mate = { $other } mit irgendeiner Folge regelgemäßer Züge mattsetzen könnte, und sei es bei schlechtestem Spiel von { $flagged }
