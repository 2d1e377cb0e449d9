### How pieces move, what they are worth, and the rules of a match-up.

strength-step = zieht ein Feld { $way }
strength-short = zieht zwei oder drei Felder { $way }
strength-far = zieht weit { $way }
strength-bent = zieht um die Ecke
strength-rides = wiederholt den Zug um die Ecke
strength-goal = gewinnt durch Erreichen eines Ziels
strength-promotes = kann umgewandelt werden
strength-leaps = springt über Figuren oder Seen
strength-royal = ihr Verlust beendet die Partie
strength-en-passant = schlägt en passant
strength-extra-check = hat einen Extra-Angriff auf die gegnerische Königsfigur
strength-above-rank = schlägt auch höhere Ränge
strength-double-step = hat einen Doppelschritt
strength-castles = rochiert
piece-way-any = in jede Richtung
piece-way-straight = waagerecht oder senkrecht
piece-way-diagonal = diagonal
piece-way-forward = vorwärts
piece-way-diagonal-forward = schräg vorwärts
piece-way-sideways = seitwärts
piece-way-diagonal-back = schräg rückwärts
piece-way-back = rückwärts
piece-way-forward-right = nach vorn rechts
piece-way-forward-left = nach vorn links
piece-way-right = nach rechts
piece-way-left = nach links
piece-way-back-right = nach hinten rechts
piece-way-back-left = nach hinten links
piece-way-farthest-ahead = auf die beiden vordersten Felder
piece-way-marked = auf die markierten Felder
# These, up to `piece-from-land`, are the `$how` of the four sentences that follow them.
piece-step = ein Feld { $way }
piece-bent-leap = { $way }, { $long } Felder geradeaus und { $short } zur Seite, über alles hinweg
piece-leap = genau { $long } Felder { $way }, über alles hinweg
piece-bent-walk = { $way }, { $long } Felder geradeaus und { $short } zur Seite, mit dem geraden Schritt zuerst, wenn keine Figur im Weg steht
piece-walk = genau { $long } Felder { $way }, wenn keine Figur im Weg steht
piece-slide = beliebig weit { $way }
piece-short-slide = bis zu { $range ->
        [one] { $range } Feld
       *[other] { $range } Felder
    } { $way }
piece-hop = beliebig weit { $way }, über genau eine Figur
piece-short-hop = bis zu { $range ->
        [one] { $range } Feld
       *[other] { $range } Felder
    } { $way }, über genau eine Figur
piece-lake-jump = { $way } über einen See, wenn dazwischen keine Figur im Wasser steht
piece-ride = { $leap }, und in derselben Richtung immer weiter, solange die Landefelder frei sind
piece-short-ride = { $leap }, bis zu { $range }-mal in einer Richtung, solange die Landefelder frei sind
piece-grasshop = { $way }, über die erste Figur im Weg auf das Feld direkt dahinter
piece-short-grasshop = bis zu { $range } Felder { $way }, über die erste Figur im Weg auf das Feld direkt dahinter
piece-on-palace-lines = { $how }, entlang der Linien eines Palasts
piece-from-palace = { $how }, aus dem eigenen Palast heraus
piece-from-own-bank = { $how }, vor dem Überqueren des Flusses
piece-from-far-bank = { $how }, nach dem Überqueren des Flusses
piece-from-land = { $how }, vom Land aus
piece-moves = Zieht { $how }.
piece-only-moves = Zieht, ohne zu schlagen, { $how }.
piece-only-captures = Schlägt { $how }.
piece-only-checks = Greift nur die gegnerische Königsfigur an, und zwar { $how }.
piece-stays-in-palace = Bleibt im eigenen Palast.
piece-stays-on-own-bank = Überquert nie den Fluss.
piece-stays-on-far-bank = Bleibt jenseits des Flusses.
piece-stays-on-land = Betritt nie einen See.
piece-double-step = Darf von der eigenen { $rank }. Reihe aus zwei Felder vorrücken.
piece-diagonal-double-step = Darf von der eigenen { $rank }. Reihe aus zwei Felder schräg vorrücken.
piece-spares-hoppers = Springt nie über eine Kanone oder eine andere hüpfende Figur.
piece-en-passant = Schlägt en passant und kann so geschlagen werden.
piece-castles = Rochiert mit { $partner_dem }.
piece-may-promote = Darf sich bei einem Zug, der auf { $zone_dem } beginnt oder endet, in { $choices_einen } umwandeln{ $limited ->
        [yes] , aber nur als Ersatz für eine fehlende Figur
       *[no] {""}
    }.
piece-promotes = Wandelt sich auf { $zone_dem } in { $choices_einen } um{ $limited ->
        [yes] , aber nur als Ersatz für eine fehlende Figur
       *[no] {""}
    }.
piece-captures-nothing = Kann wegen des Rangs keine gegnerische Figur schlagen.
piece-captures-only = Schlägt nur { $pieces_den }.
piece-cannot-capture = Kann { $pieces_den } nicht schlagen.
piece-royal = Darf nicht im Schach bleiben.
piece-last-royal = Solange es mehrere gibt, kann diese Figur wie jede andere geschlagen werden. Die letzte darf nicht im Schach bleiben.
piece-guards-home = Schlägt in der eigenen Bretthälfte jede Figur.
piece-wins-on-far-rank = Gewinnt die Partie beim Erreichen der letzten Reihe.
piece-wins-on-throne = Gewinnt die Partie beim Erreichen des Throns, auf dem die gegnerische Königsfigur startet.
piece-last-ranks = { $depth ->
        [1] die letzte Reihe
       *[other] die letzten { $depth } Reihen
    }
    .dem = { $depth ->
        [1] der letzten Reihe
       *[other] den letzten { $depth } Reihen
    }
matchup-board = Das Brett hat { $files } Linien und { $ranks } Reihen. { $first } beginnt.
matchup-home-rules = Jede Figur behält die Regeln ihres Originalspiels. Eine Zone beschränkt nur die Figuren der eigenen Armee.
matchup-several = { $piece } ×{ $count }
matchup-handicap = { $side } spielt ohne: { $pieces }.
matchup-handicap-with-points = { $side } spielt ohne: { $pieces }. Dafür bekommt { $side } bei einer Siegerklärung { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } dazu.
# These two are the `$who` that starts a rule.
matchup-one-side = { $side } ({ $army })
matchup-either-side = Eine Seite
matchup-by-checkmate = { $royal_der } mattgesetzt wird
matchup-by-no-moves = kein erlaubter Zug bleibt
matchup-by-den = eine gegnerische Figur in den Bau eindringt
matchup-by-far-rank = die gegnerische Königsfigur die Grundreihe erreicht
matchup-by-bare-royal = nur noch { $royal_der } übrig ist
matchup-loses = { $who } verliert, wenn { $ways }.
matchup-loses-or-stalemate = { $who } verliert, wenn { $ways }. Bei Patt endet die Partie remis.
matchup-palace = { $who } darf mit { $pieces_dem } den Palast nicht verlassen.
matchup-several-royals = { $who } hat mehrere { $royal_plural }. Nur die letzte dieser Figuren darf nicht im Schach bleiben.
matchup-wins-on-far-rank = { $who } gewinnt, sobald eine dieser Figuren die letzte Reihe erreicht: { $pieces }.
matchup-wins-on-throne = { $who } gewinnt, sobald eine dieser Figuren das Startfeld der gegnerischen Königsfigur erreicht: { $pieces }.
matchup-swaps = { $who } darf vor dem ersten Zug { $pieces_den } die Plätze tauschen lassen.
matchup-passes = { $who } darf passen, außer im Schach.
matchup-palace-lines = { CAPITAL($pieces_der) } { $pieces_count ->
        [one] darf
       *[other] dürfen
    } die Diagonalen jedes Palasts nutzen.
matchup-no-first-rank-drop = { CAPITAL($pieces_plural) } werden nie auf der ersten oder letzten Reihe eingesetzt.
matchup-shuffled = Jede Partie beginnt mit einer anderen Grundreihe, für beide gleich. Die Rochade endet auf den üblichen Feldern: Zieh dazu den König auf seinen Turm.
matchup-reverts = Eine Figur, die einmal { $piece_ein } war, kommt nach dem Schlagen als { $piece } auf die Hand.
matchup-worth = { $piece }: { $number }
matchup-two-passes = Zweimal Passen nacheinander ist Remis.
matchup-scoring = Nach zweimal Passen in Folge entscheiden die Punkte ({ $values }); { $second } bekommt { $bonus } dazu.
matchup-counting = Ist kein Bauer mehr übrig, endet die Partie nach je { $moves } weiteren Zügen remis.
matchup-counting-bare = Gegen einen blanken König wird neu gezählt, ab der Zahl der Figuren. Wird die Grenze überschritten, ist es Remis ({ $limits }; sonst { $moves }).
terms-without = { $army } spielt ohne { $pieces }
terms-with = { $army } bekommt zusätzlich: { $pieces }
terms-far-side = { $army } steht an der { $last_file }-Linie
terms-guards-home = { $army } schlägt in der eigenen Hälfte jede Figur
terms-wins-on-far-rank = { $army } gewinnt, sobald eine eigene Figur die letzte Reihe erreicht
terms-wins-on-throne = { $army } gewinnt, sobald eine eigene Figur den Thron auf { $squares } erreicht
terms-and = { $first }; { $second }
terms-sentence = { $clauses }.
matchup-own-bank = { $who } darf mit { $pieces_dem } den Fluss nicht überqueren.
matchup-far-bank = Jenseits des Flusses { $pieces_count ->
        [one] bekommt
       *[other] bekommen
    } { $pieces_der } neue Züge.
matchup-flying = { CAPITAL($pieces_der) } { $pieces_count ->
        [one] greift
       *[other] greifen
    } die gegnerische Königsfigur über eine offene Linie an, aus jeder Entfernung.
matchup-lakes = { $who } hat Seen: Von den eigenen Figuren { $pieces_count ->
        [one] darf
       *[other] dürfen
    } nur { $pieces_der } hinein, und keine schlägt zwischen Wasser und Land.
matchup-lakes-barred = { $who } hat Seen: Keine eigene Figur darf hinein, und keine schlägt zwischen Wasser und Land.
matchup-animal-order = Ein Tier schlägt nur gleich starke oder schwächere. Ausnahmen stehen bei den Figuren.
matchup-equal-or-lower = { $who } schlägt nur Figuren mit gleichem oder niedrigerem Rang. Ausnahmen stehen bei den Figuren.
matchup-lower = { $who } schlägt nur Figuren mit niedrigerem Rang. Ausnahmen stehen bei den Figuren.
matchup-in-enemy-half = In der gegnerischen Hälfte: { $rule }
matchup-traps = { $who } kann alles schlagen, was auf einer eigenen Falle steht. Der Bau wird nur von einer Falle aus betreten.
matchup-drops = { $who } behält geschlagene Figuren und darf eine davon auf einem freien Feld einsetzen, statt zu ziehen.
matchup-drops-turncoats = { $who } behält geschlagene Figuren und darf eine davon auf einem freien Feld einsetzen, statt zu ziehen. Diese Überläufer behalten ihre Gangart.
matchup-one-per-file = { CAPITAL($pieces_plural) } werden nie auf einer Linie eingesetzt, auf der schon eine solche Figur steht.
matchup-no-drop-mate = { CAPITAL($pieces_plural) } dürfen nicht mit Matt eingesetzt werden.
matchup-promotion = { $who } { $optional ->
        [yes] darf
       *[no] muss
    } { $pieces_plural } auf { $zone_dem } umwandeln{ $limited ->
        [yes] , aber nur in eine verlorene Figur. Ist keine verloren, ist dieser Zug nicht erlaubt
       *[no] {""}
    }.
matchup-claims = Remis kann reklamiert werden, wenn eine Stellung dreimal vorkommt, oder nach je 50 Zügen ohne Schlagen und Bauernzug.
matchup-repetition = { $times }-mal dieselbe Stellung ist Remis.
matchup-repetition-one-checks = { $times }-mal dieselbe Stellung ist Remis, aber { $side } verliert, wenn jeder eigene Zug ein Schach war.
matchup-repetition-checks = { $times }-mal dieselbe Stellung ist Remis. Hat aber nur eine Seite mit jedem Zug Schach gegeben, verliert sie.
matchup-repetition-checks-or-chases = { $times }-mal dieselbe Stellung ist Remis. Hat aber nur eine Seite mit jedem Zug Schach gegeben oder eine Figur gejagt, verliert sie.
matchup-no-progress = Je { $moves } Züge ohne Schlagen, Einsetzen, Umwandlung oder Vorrücken einer Figur, die nicht zurück kann, sind Remis.
matchup-declaration = Wer die Königsfigur und { $others } weitere Figuren auf { $zone_dem } hat, darf den Sieg erklären. Dazu braucht { $first } dort und auf der Hand { $white } Punkte, { $second } braucht { $black }.
