### A card's text, as it is made from its data. $what, $of, $on, $to and $with are pieces or squares, from card-words-own on.

card-words-text = { $sentences }
card-words-answer-move = 相手の手に対応。
card-words-answer-capture = 駒を取る手に対応。
card-words-answer-card = カードに対応。
card-words-needs = { $what }が必要。
card-words-no-castling = キャスリングはできなくなる。
card-words-move = { $captures ->
    [yes] { $what }を、{ $to }へ動かす。そこにある駒は取る。
   *[no] { $what }を、{ $to }へ動かす。
}
card-words-swap = { $what }と、{ $with }を入れ替える。
card-words-shift = 行き先が空いていれば、{ $what }を{ $by }動かす。
card-words-remove = { $what }を取り除く。
card-words-summon = { $on }に、新しい{ $piece }を置く。
card-words-revive = 失った{ $pieces }を、{ $on }に戻す。
card-words-change = { $what }を{ $piece }に変える。
card-words-convert = { $what }を味方にする。
card-words-freeze = { $what }を凍らせる。
card-words-shield = { $what }にシールドを付ける。
card-words-wall = { $on }に壁を置く。
card-words-undo = それを元に戻す。相手はその行動を失う。
card-words-dispel = { $count ->
    [1] 相手の一番新しいパーマネントを終わらせる。
   *[other] 相手のパーマネントを、新しい順に{ $count }枚終わらせる。
}
card-words-draw = カードを{ $count }枚引く。
card-words-discard = 相手は、手札を古い順に{ $count }枚捨てる。
card-words-silence = 相手はインスタントを使えない。
card-words-mana = { $whose ->
    [own] 自分
   *[opponent] 相手
}はマナを{ $count }{ $more ->
    [yes] 得る
   *[no] 失う
}。
card-words-income = { $whose ->
    [own] 自分
   *[opponent] 相手
}が毎ターン得るマナが{ $count }{ $more ->
    [yes] 増える
   *[no] 減る
}。
card-words-price = { $whose ->
    [own] 自分
   *[opponent] 相手
}のカードのコストが{ $count }{ $more ->
    [yes] 増える
   *[no] 減る
}。
card-words-hand-size = { $whose ->
    [own] 自分
   *[opponent] 相手
}の手札の上限が{ $count }枚{ $more ->
    [yes] 増える
   *[no] 減る
}。
card-words-moves = { $whose ->
    [own] 自分
   *[opponent] 相手
}の{ $pieces }は、{ $instead ->
    [yes] 次の動きしかできない
   *[no] 次の動きもできる
}：{ $ways }。
card-words-own = { $all ->
    [yes] 自分の{ $pieces }すべて
   *[no] 自分の{ $pieces }
}
card-words-enemy = { $all ->
    [yes] 相手の{ $pieces }すべて
   *[no] 相手の{ $pieces }
}
card-words-empty = { $all ->
    [yes] 空きマスすべて
   *[no] 空きマス
}
card-words-empty-or-enemy = { $all ->
    [yes] 空きマスと相手の{ $pieces }すべて
   *[no] 空きマスか相手の{ $pieces }
}
card-words-last-mover = 直前に動いた{ $pieces }
card-words-on-rank = 自分から見て{ $first }段目の{ $what }
card-words-on-ranks = 自分から見て{ $first }〜{ $last }段目の{ $what }
card-words-around = { $range ->
    [1] { $of }の隣にある{ $what }
   *[other] { $of }から{ $range }マス以内にある{ $what }
}
card-words-knight = { $of }からナイトの跳び先にある{ $what }
card-words-vault = { $of }の隣の駒を越えたすぐ先にある{ $what }
card-words-in-line = { $range ->
    [0] { $of }から{ $line }に見通せる{ $what }
    [1] { $of }から{ $line }に1マスの位置にある{ $what }
   *[other] { $of }から{ $line }に{ $range }マス以内で見通せる{ $what }
}
card-words-it = そこ
card-words-those = { $square ->
    [yes] それらのマス
   *[no] それらの駒
}
card-words-that = { $number ->
    [0] その
    [1] 1つ目の
    [2] 2つ目の
   *[other] 3つ目の
}{ $square ->
    [yes] マス
   *[no] 駒
}
card-words-leg = { $way }に{ $count }マス
card-words-slide = { $range ->
    [0] { $lines }に何マスでも進む
    [1] { $lines }に1マス進む
   *[other] { $lines }に{ $range }マスまで進む
}
card-words-hop = { $range ->
    [0] { $lines }に駒を1つ飛び越えて進む
   *[other] { $lines }に駒を1つ飛び越えて{ $range }マスまで進む
}
card-words-leap = { $count ->
    [1] { $lines }に1マス進む
   *[other] { $lines }に{ $count }マス跳ぶ
}
card-words-leap-knight = ナイトのように跳ぶ
card-words-leap-bent = 一方に{ $long }マス、その直角方向に{ $short }マスの位置へ跳ぶ
card-words-leap-by = { $by }の位置へ跳ぶ
card-words-unless-blocked = { $way }（途中がふさがっていないとき）
card-words-only-move = { $way }（駒は取れない）
card-words-only-capture = { $way }（駒を取るときだけ）

## Directions, which follow a verb.

card-direction-straight = 縦横
card-direction-diagonal = 斜め
card-direction-forward = 前
card-direction-backward = 後ろ
card-direction-sideways = 横
card-direction-left = 左
card-direction-right = 右
card-direction-forward-sideways = 斜め前
card-direction-backward-sideways = 斜め後ろ
card-direction-forward-left = 左斜め前
card-direction-forward-right = 右斜め前
card-direction-backward-left = 左斜め後ろ
card-direction-backward-right = 右斜め後ろ
