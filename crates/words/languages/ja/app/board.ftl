### A board, mostly as a screen reader says it. $side is a side's name, such as White, Red or Sente.

board-name = 盤
board-in-hand = 持ち駒の{ $piece }、{ $count }枚
board-move-here = ここへ動かす
board-target = 対象
board-empty-hand = 持ち駒なし
board-promote-to = 成る駒を選択
# Joins the parts of a square's label, as in "e4, black pawn".
board-series = { $first }、{ $next }
# $piece is of any gender, and both are in lower case.
board-piece = { $side }の{ $piece }
board-turncoat = { $side }の寝返った{ $piece }
board-ground-lake = 池
board-ground-palace = { $side }の九宮
board-ground-trap = { $side }のワナ
board-ground-den = { $side }の巣穴
board-ground-throne = { $side }の玉座
board-ground-finish = { $side }のゴールライン
board-moved = { $piece }、{ $from }から{ $to }へ。
board-moved-check = { $piece }、{ $from }から{ $to }へ、チェック（王手）。
board-dropped = { $piece }を{ $to }に打ちました。
board-dropped-check = { $piece }を{ $to }に打ちました。チェック（王手）。
board-selected = { $piece }を選択。動けるマス：{ $squares }。
board-selected-stuck = { $piece }を選択。動けるマスはありません。

kind-card-tapped = タップした駒
kind-card-rank = 階級{ $rank }・{ $name }
kind-card-turncoat = 寝返り駒
kind-card-betza = Betza記法での動き
kind-card-all = 駒の動き方
kind-card-of-side = { $side }の駒の動き方

strengths-label = 戦力
strengths-formula = 戦力は、駒にできることを数えただけの値です。勝敗の目安にはあまりなりません。

replay-first = 最初へ
replay-back = 前の手
replay-forward = 次の手
replay-last = 最後の手へ
replay-flip = 盤を反転
