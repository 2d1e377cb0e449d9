### Why a move is refused. $text is the move as it was written.

move-unreadable = { $text }：e4、Nf3、e2e4のような指し手ではありません
move-no-move-before = { $text }：前の手がないので、「同」のマスがわかりません
move-pass-in-check = { $text }：チェック（王手）されているときはパスできません
move-ambiguous = { $text }：{ $moves }のどれなのかわかりません
move-off-board = { $text }：この盤は{ $files }列×{ $ranks }段です
move-den-entered = { $text }：{ $side }の巣穴に入られたので、対局は終わっています
move-empty-square = { $text }：{ $square }に駒はありません
move-opponents-piece = { $text }：{ $square }の{ $piece }は{ $owner }の駒です。いまは{ $side }の手番です
move-unknown-letter = { $text }：{ $side }の軍団にその記号の駒はありません
move-no-such-piece = { $text }：{ $side }には、この手を指せる{ $piece }がありません
move-none-reaches = { $text }：{ $to }に行ける{ $piece }はありません
move-into-check = { $text }：{ $side }の{ $royal }が{ $square }の{ $piece }に{ $royal_code ->
    [army-piece-shogi-k] 王手
    [army-piece-xiangqi-k] 王手
    [army-piece-janggi-k] 王手
   *[other] チェック
}されてしまいます

move-castling-unknown = { $text }：この軍団はそのキャスリングができません
move-castling-moved = { $text }：キャスリングは、{ $piece }と相方の駒が一度も動いていないときだけできます
move-castling-blocked = { $text }：間に駒があるのでキャスリングできません
move-castling-out-of-check = { $text }：{ $piece }がチェックされているときはキャスリングできません
move-castling-through-check = { $text }：{ $piece }が通るマスや着くマスに相手の利きがあると、キャスリングできません

move-no-promotion = { $text }：この手では{ $piece }は成れません
move-must-promote = { $text }：{ $piece }はここで{ $choices }に成る必要があります
move-other-promotion = { $text }：{ $piece }がここで成れるのは{ $choices }です
move-nothing-to-become = { $text }：取られた駒がないので、{ $from }の{ $piece }は何にも成れません

move-drop-not-in-hand = { $text }：{ $side }の持ち駒に{ $piece }はありません
move-drop-occupied = { $text }：{ $to }には駒があるので打てません
move-drop-outside-region = { $text }：{ $piece }は{ $keeps }
move-drop-on-den = { $text }：巣穴には打てません
move-drop-stuck = { $text }：{ $piece }を{ $to }に打つと、行き所のない駒になります
move-drop-doubled = { $text }：{ $piece_code ->
    [army-piece-shogi-p] 二歩です。その筋にはすでに歩があります
   *[other] その列には、成っていない{ $piece }がすでにあります
}
move-drop-mate = { $text }：{ $piece_code ->
    [army-piece-shogi-p] 打ち歩詰めは反則です
   *[other] { $piece }を打って詰ませることはできません
}

move-frozen = { $text }：{ $from }の{ $piece }は凍っています
move-onto-wall = { $text }：{ $to }には壁があります
move-onto-own-piece = { $text }：{ $to }の{ $other }は{ $side }自身の駒です
move-outside-region = { $text }：{ $from }の{ $piece }は{ $keeps }
move-unreachable = { $text }：{ $from }の{ $piece }は{ $to }に行けません
move-only-captures = { $text }：{ $from }の{ $piece }が{ $to }に行けるのは、駒を取るときだけです
move-across-shore = { $text }：{ $from }の{ $piece }は、水と陸の間では駒を取れません
move-never-captures = { $text }：{ $from }の{ $piece }は、その動きでは駒を取れません
move-no-screen = { $text }：{ $from }の{ $piece }には、飛び越える駒がちょうど1つ必要です
move-no-hurdle = { $text }：{ $from }の{ $piece }は、最初の駒のすぐ先にしか止まれません
move-spares-hoppers = { $text }：{ $from }の{ $piece }は、砲（包）を飛び越えることも取ることもできません
move-game-over = { $text }：対局は終わっています（{ $outcome }）
move-drop-on-goal = { $text }：{ $piece }は、それで勝ちになるマスには打てません
move-drop-first-rank = { $text }：{ $piece }は1段目には打てません
move-blocked = { $text }：{ $square }の{ $piece }が道をふさいでいます
move-into-own-den = { $text }：自分の巣穴には入れません
move-den-needs-trap = { $text }：巣穴にはワナからしか入れません
move-shielded = { $text }：{ $to }の{ $other }にはシールドがあります
move-too-weak = { $text }：{ $from }の{ $piece }は{ $to }の{ $other }を取れません
move-outranked = { $text }：{ $from }の{ $piece }（{ $rank }）は、階級が上の{ $to }の{ $other }（{ $higher }）を取れません

# What $keeps says of a piece.
move-keeps-to-palace = 九宮から出られません
move-keeps-to-own-bank = 河を渡れません
move-keeps-to-far-bank = 河の向こうから戻れません
move-keeps-to-land = 池に入れません

# For a move that was tapped on a board of xiangqi or shogi: what stands for $text, and its squares.
move-tapped = 指せません
move-square-shogi = { $characters }
move-square-xiangqi = { $file }路{ $row }段目
