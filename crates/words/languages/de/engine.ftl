### What the analysis board and duels between armies refuse.

analysis-game-in-play = Eine gewertete Partie oder Turnierpartie lässt sich erst nach ihrem Ende analysieren.
analysis-position-in-play = Eine gewertete Partie oder Turnierpartie in dieser Halle hat gerade diese Stellung. Die Engine wartet, bis dort weitergespielt wurde.
analysis-game-has-cards = Das Analysebrett kennt keine Karten. Du kannst diese Partie auf ihrer eigenen Seite nachspielen.
analysis-game-too-long = Eine Partie darf höchstens { $most } Züge haben.
analysis-import-too-long = Partie { $number }: Sie hat mehr als { $most } Züge, zu viele zum Anzeigen
analysis-move-before-parent = Zug { $number } der Liste steht vor seinem Vorgänger.
analysis-variations-too-deep = Höchstens { $most } Varianten dürfen ineinander liegen.
analysis-line-too-long = Eine Variante darf höchstens { $most } Züge haben.
analysis-move-refused = Zug { $number } der Liste wurde abgelehnt: { $why }
analysis-search-out-of-range = Möglich sind 1 bis { $lines } Varianten und höchstens { $ms } ms Rechenzeit.
analysis-review-out-of-range = Eine Anfrage bewertet 1 bis { $most } Züge und nicht mehr, als ihre Variante hat.
duel-games-odd = die Zahl der Partien muss gerade und mindestens 2 sein, damit jede Armee beide Farben hat
