### The built-in armies and their pieces. The English is that of the files in `crates/rules/armies/`.


## Chess

army-title-chess = Chess
army-about-chess = The international game: long-range pieces behind a wall of pawns.
army-origin-chess = Set out in full by the Chess War text.
army-piece-chess-p = pawn
army-piece-chess-r = rook
army-piece-chess-n = knight
army-piece-chess-b = bishop
army-piece-chess-q = queen
army-piece-chess-k = king

## Xiangqi

army-title-xiangqi = Xiangqi
army-about-xiangqi = Chinese chess: chariots and cannons attack while the general keeps to the palace.
army-origin-xiangqi = The home game's rules; how they meet other armies is our ruling.
army-piece-xiangqi-p = soldier
army-piece-xiangqi-r = chariot
army-piece-xiangqi-n = horse
army-piece-xiangqi-b = elephant
army-piece-xiangqi-a = advisor
army-piece-xiangqi-c = cannon
army-piece-xiangqi-k = general

## Shogi

army-title-shogi = Shogi
army-about-shogi = Japanese chess: whatever it captures changes sides, and can be dropped back on the board.
army-origin-shogi = The home game's rules; turncoats from other armies are our ruling.
army-piece-shogi-p = pawn
army-piece-shogi-l = lance
army-piece-shogi-n = knight
army-piece-shogi-s = silver
army-piece-shogi-g = gold
army-piece-shogi-b = bishop
army-piece-shogi-r = rook
army-piece-shogi-k = king
army-piece-shogi-promoted-p = tokin
army-piece-shogi-promoted-l = promoted lance
army-piece-shogi-promoted-n = promoted knight
army-piece-shogi-promoted-s = promoted silver
army-piece-shogi-promoted-b = horse
army-piece-shogi-promoted-r = dragon

## Jungle

army-title-jungle = Jungle
army-about-jungle = Eight animals, each taking only its equals and the weaker, defend a den behind two lakes.
army-origin-jungle = The home game's rules; capturing other armies' pieces by rank follows the Chess War text, with our rulings.
army-piece-jungle-r = rat
army-piece-jungle-c = cat
army-piece-jungle-d = dog
army-piece-jungle-w = wolf
army-piece-jungle-p = leopard
army-piece-jungle-t = tiger
army-piece-jungle-l = lion
army-piece-jungle-e = elephant

## Shatranj

army-title-shatranj = Shatranj
army-about-shatranj = The medieval ancestor of chess: a short-stepping counsellor, leaping elephants and no castling.
army-origin-shatranj = The home game's rules; the ranks and the 70-move limit are our ruling.
army-piece-shatranj-p = pawn
army-piece-shatranj-r = rook
army-piece-shatranj-n = horse
army-piece-shatranj-b = elephant
army-piece-shatranj-q = counsellor
army-piece-shatranj-k = shah

## Makruk

army-title-makruk = Makruk
army-about-makruk = Thai chess: the pawns start on the third rank and promote on the sixth.
army-origin-makruk = The home game's rules; the ranks are our ruling.
army-piece-makruk-p = bia
army-piece-makruk-r = ruea
army-piece-makruk-n = ma
army-piece-makruk-s = khon
army-piece-makruk-m = met
army-piece-makruk-k = khun

## Capablanca

army-title-capablanca = Capablanca
army-about-capablanca = Chess on ten files, with an archbishop and a chancellor that add the knight's leap to bishop and rook.
army-origin-capablanca = The home game's rules; the ranks are our ruling.
army-piece-capablanca-p = pawn
army-piece-capablanca-r = rook
army-piece-capablanca-n = knight
army-piece-capablanca-b = bishop
army-piece-capablanca-a = archbishop
army-piece-capablanca-c = chancellor
army-piece-capablanca-q = queen
army-piece-capablanca-k = king

## Janggi

army-title-janggi = Janggi
army-about-janggi = Korean chess: no river, cannons that must jump even to move, and the right to pass.
army-origin-janggi = The home game's rules; repetition, and how they meet other armies, are our ruling.
army-piece-janggi-p = soldier
army-piece-janggi-r = chariot
army-piece-janggi-n = horse
army-piece-janggi-b = elephant
army-piece-janggi-a = guard
army-piece-janggi-c = cannon
army-piece-janggi-k = general

## Colorbound Clobberers

army-title-clobberers = Colorbound Clobberers
army-about-clobberers = Leaping pieces that mostly keep to one colour, led by a cardinal.
army-origin-clobberers = Ralph Betza's Chess with Different Armies; the ranks are our ruling.
army-piece-clobberers-p = pawn
army-piece-clobberers-r = bede
army-piece-clobberers-n = waffle
army-piece-clobberers-b = fad
army-piece-clobberers-q = cardinal
army-piece-clobberers-k = king

## Nutty Knights

army-title-nutters = Nutty Knights
army-about-nutters = An army that charges forward fast, and retreats one step at a time.
army-origin-nutters = Ralph Betza's Chess with Different Armies; the ranks are our ruling.
army-piece-nutters-p = pawn
army-piece-nutters-r = charging rook
army-piece-nutters-n = fibnif
army-piece-nutters-b = charging knight
army-piece-nutters-q = colonel
army-piece-nutters-k = king

## Remarkable Rookies

army-title-rookies = Remarkable Rookies
army-about-rookies = Short rooks and straight leapers, led by a chancellor.
army-origin-rookies = Ralph Betza's Chess with Different Armies; the ranks are our ruling.
army-piece-rookies-p = pawn
army-piece-rookies-r = short rook
army-piece-rookies-n = woody rook
army-piece-rookies-b = half duck
army-piece-rookies-q = chancellor
army-piece-rookies-k = king

## Orda

army-title-orda = Orda
army-about-orda = A horde that moves as knights do and strikes as rooks and bishops. Its khan wins by crossing the board.
army-origin-orda = Couch Tomato's horde; the ranks are our ruling.
army-piece-orda-p = pawn
army-piece-orda-l = lancer
army-piece-orda-h = kheshig
army-piece-orda-a = horse archer
army-piece-orda-y = yurt
army-piece-orda-q = queen
army-piece-orda-k = khan

## Berolina

army-title-berolina = Berolina
army-about-berolina = Chess with the pawns turned inside out: they move diagonally and capture straight ahead.
army-origin-berolina = Edmund Nebermann's pawn of 1926; the ranks are our ruling.
army-piece-berolina-p = pawn
army-piece-berolina-r = rook
army-piece-berolina-n = knight
army-piece-berolina-b = bishop
army-piece-berolina-q = queen
army-piece-berolina-k = king

## Chess960

army-title-chess960 = Chess960
army-about-chess960 = Chess with the back rank shuffled, so that no opening can be learnt by heart.
army-origin-chess960 = FIDE's guidelines for Chess960.

## Crazyhouse

army-title-crazyhouse = Crazyhouse
army-about-crazyhouse = Chess in which captured pieces change sides, and can be dropped back on the board.
army-origin-crazyhouse = The usual rules of the game.

## Any army

# A piece that a player has named. Its gender is not known.
army-own-piece = { $name }
# A piece that was captured from another army, and now plays for its captor.
army-turncoat = turncoat { $piece }
army-wall = wall
army-rank-1 = Soldier
army-rank-2 = Lieutenant
army-rank-3 = Sergeant
army-rank-4 = Captain
army-rank-5 = Chief
army-rank-6 = General
army-against = { $white } against { $black }
# The title of a player's army that would otherwise pass for a built-in one.
army-home-made = { $title } (home-made)
