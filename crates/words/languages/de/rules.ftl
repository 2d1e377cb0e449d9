### How games end, and why a claim, a position, a handicap or a match-up is refused.

variant-unknown = es gibt kein Spiel „{ $name }“: Wähle aus { $known } oder war-WEISS-SCHWARZ mit zweien davon
variant-board-too-large = das Brett ist zu groß: Diese Armeen brauchen { $files }×{ $ranks }, erlaubt sind höchstens { $most } Felder
variant-too-many-kinds = mit Überläufern haben diese Armeen { $count } Figurenarten, erlaubt sind höchstens { $most }
variant-check-at-start = { $royal_der } von { $side } auf { $square } steht zu Beginn im Schach, durch { $attacker_den } auf { $from }
variant-no-first-move = { $side } hat zu Beginn keinen Zug
variant-no-army = { $title } ist eine Schachvariante und keine Armee für Schachkrieg
variant-bad-terms = die Bedingungen für { $side } sind nicht spielbar: { $why }
variant-no-fair-terms = für { $white } gegen { $black } wurden keine fairen Bedingungen gemessen: Ermittle sie mit einem Duell oder spiel ohne Ausgleich
setup-off-board = { $square } liegt nicht auf diesem Brett
setup-royals = { $side } braucht genau { $piece_einen }, hat aber { $count }
setup-royals-range = { $side } braucht 1 bis { $most } { $piece_plural }, hat aber { $count }
setup-wrong-side-in-check = { $side } steht im Schach, ist aber nicht am Zug
setup-unpromoted = { $piece_der } auf { $square } steht ohne Umwandlung auf der letzten Reihe
setup-en-passant = nach keinem Doppelschritt könnte { $square } das En-passant-Feld sein
setup-hand = { $side } kann { $piece_keinen } auf der Hand haben
setup-too-many-pieces = auf dem Brett und auf der Hand dürfen zusammen höchstens { $most } Figuren sein
setup-no-piece = auf { $square } steht keine Figur
setup-wall-on-piece = auf { $square } kann keine Mauer stehen, das Feld ist besetzt
handicap-unplayable = Diese Vorgabe ist nicht spielbar: { CAPITAL($why) }.
handicap-check = Ohne diese Figuren stünde { $side } vor dem ersten Zug im Schach. Stell eine davon zurück.
handicap-no-move = Ohne diese Figuren hätte { $side } keinen Zug. Stell eine davon zurück.
handicap-over = Ohne diese Figuren wäre die Partie vor dem ersten Zug vorbei ({ $outcome }). Stell eine davon zurück.
claim-game-over = die Partie ist vorbei
claim-not-in-the-rules = die Regeln dieses Spiels kennen diese Reklamation nicht
claim-too-few-occurrences = diese Stellung kam { $count ->
        [one] einmal
       *[other] zweimal
    } vor, nötig ist dreimal
claim-no-succession = die beiden Seiten haben nicht dreimal in Folge denselben Zug gemacht
claim-too-few-moves = ohne Schlagen und Bauernzug { $moves ->
        [one] verging erst je { $moves } Zug
       *[other] vergingen erst je { $moves } Züge
    }, nötig sind 50
claim-winning-material = { $side } hat Gewinnmaterial: einen Bauern, einen Turm, eine Dame oder zwei Leichtfiguren
claim-declaration-out-of-turn = für eine Siegerklärung musst du am Zug sein und darfst nicht im Schach stehen
claim-declaration-royal = für eine Siegerklärung muss deine Königsfigur auf den letzten { $ranks } Reihen stehen
claim-declaration-pieces = für eine Siegerklärung brauchst du { $needed } weitere Figuren im gegnerischen Lager, du hast { $pieces }
claim-declaration-points = für eine Siegerklärung brauchst du { $needed } Punkte, du hast { $points }
square-malformed = „{ $text }“ ist kein Feld wie e4
ending-checkmate = { $winner } gewinnt durch Matt
ending-no-moves = { $winner } gewinnt: { $loser } hat keinen erlaubten Zug
ending-den = { $winner } gewinnt durch Eindringen in den Bau
ending-far-rank = { $winner } gewinnt durch Erreichen der letzten Reihe
ending-throne = { $winner } gewinnt durch Erobern des Throns
ending-points = { $winner } gewinnt nach Punkten, nach zweimaligem Passen
ending-passes = Remis: Beide Seiten haben gepasst
ending-counting = Remis: Die Zählung lief vor dem Matt ab
ending-bare-royal = { $winner } gewinnt: { $loser } hat nur noch die Königsfigur
ending-perpetual-check = { $winner } gewinnt: { $loser } darf kein Dauerschach geben
ending-perpetual-chase = { $winner } gewinnt: { $loser } darf eine Figur nicht endlos jagen
ending-declaration = { $winner } gewinnt durch Siegerklärung
ending-time = { $winner } gewinnt auf Zeit
ending-stalemate = Remis durch Patt
ending-bare-royals = Remis: Nur die Königsfiguren sind übrig
ending-dead-material = Remis: Keine Seite hat genug Material zum Mattsetzen
ending-repetition = Remis durch Stellungswiederholung
ending-no-progress = Remis: zu viele Züge ohne Schlagen oder Vorrücken
ending-threefold = Remis reklamiert: dreimal dieselbe Stellung
ending-succession = Remis reklamiert: dreimal in Folge dieselben Züge
ending-fifty-moves = Remis reklamiert: fünfzig Züge ohne Schlagen und Bauernzug
ending-no-winning-material = Remis reklamiert: Der Gegner hat kein Gewinnmaterial
ending-time-without-means = Remis: Die Zeit ist abgelaufen, aber dem Gegner fehlen die Mittel zum Sieg
ending-draw = Remis
