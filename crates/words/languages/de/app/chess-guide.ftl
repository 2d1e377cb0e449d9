### How to play chess. Each step has a heading, a picture's description and a text.

chess-guide-turns = Abwechselnd ziehen
chess-guide-turns-picture = Die Grundstellung
chess-guide-turns-text = Weiß beginnt. Tippe auf eine Figur, um zu sehen, wohin sie kann. Tippe dann auf ein Feld oder zieh sie dorthin. Landest du auf einer gegnerischen Figur, schlägst du sie.
chess-guide-sliders = Turm, Läufer, Dame
chess-guide-sliders-picture = Ein Turm zieht gerade, ein Läufer schräg
chess-guide-sliders-text = Der Turm zieht gerade und der Läufer schräg, so weit der Weg frei ist. Die Dame kann beides.
chess-guide-knight = Springer und König
chess-guide-knight-picture = Die acht Sprünge eines Springers
chess-guide-knight-text = Der Springer springt zwei Felder geradeaus und eins zur Seite, über alles hinweg. Der König geht ein Feld in jede Richtung.
chess-guide-pawns = Bauern
chess-guide-pawns-picture = Bauern ziehen geradeaus und schlagen schräg
chess-guide-pawns-text = Ein Bauer geht ein Feld vor, im ersten Zug auch zwei, und schlägt schräg. Geht er mit dem Doppelschritt an einem gegnerischen Bauern vorbei, darf dieser ihn sofort schlagen, als wäre er nur ein Feld gegangen. Auf der letzten Reihe wird er zu Dame, Turm, Läufer oder Springer.
chess-guide-castling = Rochade
chess-guide-castling-picture = Der König rochiert
chess-guide-castling-text = Zieh den König zwei Felder auf einen Turm zu, und der Turm springt über ihn. Beide dürfen noch nicht gezogen haben, der Weg muss frei sein, und der König darf auf keinem angegriffenen Feld starten oder landen und keins überqueren.
chess-guide-mate = Matt gewinnt
chess-guide-mate-picture = Ein Turm setzt auf der letzten Reihe matt
chess-guide-mate-text = Ein angegriffener König steht im Schach und muss sofort gerettet werden. Geht das nicht, ist es Schachmatt. Wer keinen Zug hat und nicht im Schach steht, ist patt: Remis.
