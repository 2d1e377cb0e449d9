### How pieces move, what they are worth, and the rules of a match-up.

strength-step = { $way }1マス動く
strength-short = { $way }2〜3マス動く
strength-far = { $way }遠くまで動く
strength-bent = 曲がる動きがある
strength-rides = 曲がる動きを繰り返す
strength-goal = 目的地に着くと勝ち
strength-promotes = 成れる
strength-leaps = 駒や池を飛び越える
strength-royal = 取られると対局が終わる
strength-en-passant = アンパッサンで取れる
strength-extra-check = 相手の王の駒への特別な利きがある
strength-above-rank = 上の階級の駒を取れる
strength-double-step = 2マス前進できる
strength-castles = キャスリングできる
piece-way-any = 全方向に
piece-way-straight = 縦横に
piece-way-diagonal = 斜めに
piece-way-forward = 前に
piece-way-diagonal-forward = 斜め前に
piece-way-sideways = 横に
piece-way-diagonal-back = 斜め後ろに
piece-way-back = 後ろに
piece-way-forward-right = 右前に
piece-way-forward-left = 左前に
piece-way-right = 右に
piece-way-left = 左に
piece-way-back-right = 右後ろに
piece-way-back-left = 左後ろに
piece-way-farthest-ahead = 一番前の2か所に
piece-way-marked = 印のマスに
# These, up to `piece-from-land`, are the `$how` of the four sentences that follow them.
piece-step = { $way }1マス
piece-bent-leap = { $way }、{ $long }マス進んで{ $short }マス曲がる（駒を飛び越せる）
piece-leap = { $way }ちょうど{ $long }マス（駒を飛び越せる）
piece-bent-walk = { $way }、まっすぐ{ $straight }マス進んでから斜めに{ $short }マス（途中に駒があると進めない）
piece-walk = { $way }ちょうど{ $long }マス（途中に駒があると進めない）
piece-slide = { $way }何マスでも
piece-short-slide = { $way }{ $range }マスまで
piece-hop = 駒をちょうど1つ飛び越えて、{ $way }何マスでも
piece-short-hop = 駒をちょうど1つ飛び越えて、{ $way }{ $range }マスまで
piece-lake-jump = { $way }池を飛び越える（途中の水の中に駒があると跳べない）
piece-ride = { $leap }。着いたマスが空いていれば、同じ方向に何度でも続けられる
piece-short-ride = { $leap }。着いたマスが空いていれば、同じ方向に{ $range }回まで続けられる
piece-grasshop = { $way }進み、最初の駒を飛び越えてそのすぐ先のマスへ
piece-short-grasshop = { $way }{ $range }マスまで進み、最初の駒を飛び越えてそのすぐ先のマスへ
piece-on-palace-lines = 九宮の線に沿って、{ $how }
piece-from-palace = 自分の九宮の中から、{ $how }
piece-from-own-bank = 河を渡る前は、{ $how }
piece-from-far-bank = 河を渡った後は、{ $how }
piece-from-land = 陸から、{ $how }
piece-moves = 動き：{ $how }。
piece-only-moves = 取らないときの動き：{ $how }。
piece-only-captures = 取るときの動き：{ $how }。
piece-only-checks = 相手の王の駒だけへの利き：{ $how }。
piece-stays-in-palace = 九宮から出られません。
piece-stays-on-own-bank = 河を渡れません。
piece-stays-on-far-bank = 河の向こうから戻れません。
piece-stays-on-land = 池に入れません。
piece-double-step = 自分から見て{ $rank }段目からは、2マス進めます。
piece-diagonal-double-step = 自分から見て{ $rank }段目からは、斜めに2マス進めます。
piece-spares-hoppers = 砲など、駒を越えて動く駒は飛び越せません。
piece-en-passant = アンパッサンで取ったり取られたりします。
piece-castles = { $partner }とキャスリングできます。
piece-may-promote = { $zone }に入るとき、その中で動くとき、そこから出るときに、{ $choices }に成れます{ $limited ->
    [yes] （失った駒の代わりに限ります）
   *[no] {""}
}。
piece-promotes = { $zone }に着くと、{ $choices }に成ります{ $limited ->
    [yes] （失った駒の代わりに限ります）
   *[no] {""}
}。
piece-captures-nothing = 階級が低く、相手の軍団に取れる駒がありません。
piece-captures-only = 取れるのは{ $pieces }だけです。
piece-cannot-capture = { $pieces }は取れません。
piece-royal = チェック（王手）されたままにはできません。
piece-last-royal = 2つ以上ある間は、ふつうの駒と同じように取られます。最後の1つはチェックされたままにできません。
piece-guards-home = 盤の自分側では、どの駒でも取れます。
piece-wins-on-far-rank = 最奥の段に着くと勝ちです。
piece-wins-on-throne = 玉座（相手の王の駒の初期位置）に着くと勝ちです。
piece-last-ranks = { $depth ->
    [1] 最奥の段
   *[other] 奥の{ $depth }段
}
matchup-board = 盤は{ $files }列×{ $ranks }段です。{ $first }から指します。
matchup-home-rules = どの駒も元のゲームのルールに従います。ゾーンの制限を受けるのは、その軍団の駒だけです。
matchup-several = { $piece }×{ $count }
matchup-handicap = { $side }の駒落ち：{ $pieces }。
matchup-handicap-with-points = { $side }の駒落ち：{ $pieces }。入玉宣言では{ $side }に{ $points }点を加えます。
# These two are the `$who` that starts a rule. `.topic` has it as the subject, and `.of` as the owner.
matchup-one-side = { $side }（{ $army }）
    .topic = { $side }（{ $army }）は
    .of = { $side }（{ $army }）の
matchup-either-side = どちらの側
    .topic = どちらの側も
    .of = 各自の
matchup-by-checkmate = { $royal_code ->
    [army-piece-shogi-k] { $royal }が詰んだとき
    [army-piece-xiangqi-k] { $royal }が詰んだとき
    [army-piece-janggi-k] { $royal }が詰んだとき
   *[other] { $royal }がチェックメイトされたとき
}
matchup-by-no-moves = 指せる手がないとき
matchup-by-den = 巣穴に相手の駒が入ったとき
matchup-by-far-rank = 相手の王の駒が自分の1段目に着いたとき
matchup-by-bare-royal = { $royal }だけになったとき
matchup-loses = { $who_topic }、{ $ways }に負けです。
matchup-loses-or-stalemate = { $who_topic }、{ $ways }に負けです。ステイルメイトは引き分けです。
matchup-palace = { $who_of }{ $pieces }は九宮から出られません。
matchup-several-royals = { $who_of }{ $royal }は2つ以上あり、チェックから守る必要があるのは最後の1つだけです。
matchup-wins-on-far-rank = { $who_topic }、{ $pieces }が最奥の段に着くと勝ちです。
matchup-wins-on-throne = { $who_topic }、{ $pieces }が相手の王の駒の初期位置に着くと勝ちです。
matchup-swaps = { $who_topic }、初手の前に{ $pieces }の位置を入れ替えられます。
matchup-passes = { $who_topic }、チェック（王手）されていなければパスできます。
matchup-palace-lines = { $pieces }は、どちらの九宮でも斜めの線に沿って動けます。
matchup-no-first-rank-drop = { $pieces }は、1段目と最奥の段には打てません。
matchup-shuffled = 1段目の並びは対局ごとに変わり、両者で同じです。キャスリング後の位置はふつうと同じで、キングをルークに重ねて指します。
matchup-reverts = { $piece }から成った駒は、取られると{ $piece }として相手の持ち駒になります。
matchup-worth = { $piece }：{ $number }
matchup-two-passes = パスが2回続くと引き分けです。
matchup-scoring = パスが2回続くと点数で勝敗を決めます（{ $values }）。{ $second }には{ $bonus }点を加えます。
matchup-counting = ビア（ポーン）がなくなってから、双方が{ $moves }手指すと引き分けです。
matchup-counting-bare = 相手が王だけになると、盤上の駒の数から数え直し、上限を超えると引き分けです（{ $limits }。それ以外は{ $moves }）。
terms-without = { $army }は{ $pieces }を落とします
terms-with = { $army }に{ $pieces }が加わります
terms-far-side = { $army }は{ $last_file }列側に寄せて並べます
terms-guards-home = { $army }は盤の自分側ではどの駒でも取れます
terms-wins-on-far-rank = { $army }はどの駒でも最奥の段に着けば勝ちです
terms-wins-on-throne = { $army }はどの駒でも{ $squares }の玉座に着けば勝ちです
terms-and = { $first }。{ $second }
terms-sentence = { $clauses }。
matchup-own-bank = { $who_of }{ $pieces }は河を渡れません。
matchup-far-bank = { $pieces }は、河を渡ると動きが増えます。
matchup-flying = { $pieces }は、間に駒がなければ、どれだけ離れていても相手の王の駒に利きます。
matchup-lakes = { $who_of }陣地には池があります。自分の駒で入れるのは{ $pieces }だけで、水と陸の間では駒を取れません。
matchup-lakes-barred = { $who_of }陣地には池があります。自分の駒はどれも入れず、水と陸の間では駒を取れません。
matchup-animal-order = 動物が取れるのは、自分と同じか弱い動物だけです。例外は各駒の説明にあります。
matchup-equal-or-lower = { $who_topic }、同じか下の階級の駒だけを取れます。例外は各駒の説明にあります。
matchup-lower = { $who_topic }、下の階級の駒だけを取れます。例外は各駒の説明にあります。
matchup-in-enemy-half = 盤の相手側では：{ $rule }
matchup-traps = { $who_topic }、自分のワナにいる駒なら何でも取れます。巣穴にはワナからしか入れません。
matchup-drops = { $who_topic }、取った駒を持ち駒にし、駒を動かす代わりに空きマスに打てます。
matchup-drops-turncoats = { $who_topic }、取った駒を持ち駒にし、駒を動かす代わりに空きマスに打てます。寝返り駒の動きは元のままです。
matchup-one-per-file = { $pieces }は、自分の{ $pieces }がある筋には打てません（二歩）。
matchup-no-drop-mate = { $pieces }を打って詰ませることはできません（打ち歩詰め）。
matchup-promotion = { $who_of }{ $pieces }は、{ $zone }で{ $optional ->
    [yes] 成れます
   *[no] 成ります
}{ $limited ->
    [yes] 。ただし、成れるのは失った駒だけで、失った駒がなければその手は指せません
   *[no] {""}
}。
matchup-claims = 同一局面が3回現れたとき、または駒取りもポーンの動きもなく双方が50手指したときは、引き分けを申し立てられます。
matchup-repetition = 同一局面が{ $times }回現れると引き分けです。
matchup-repetition-one-checks = 同一局面が{ $times }回現れると引き分け（千日手）ですが、{ $side }がチェック（王手）を続けていた場合は{ $side }の負けです。
matchup-repetition-checks = 同一局面が{ $times }回現れると引き分け（千日手）ですが、一方だけが王手を続けていた場合は、その側の負けです。
matchup-repetition-checks-or-chases = 同一局面が{ $times }回現れると引き分けですが、一方だけが王手を続けたり、同じ駒を追い続けたりしていた場合は、その側の負けです。
matchup-no-progress = 駒を取る手、打つ手、成る手、後退できない駒を進める手がないまま双方が{ $moves }手指すと、引き分けです。
matchup-declaration = 王の駒とほかの駒{ $others }枚が{ $zone }にあり、そこの駒と持ち駒の合計が{ $first }は{ $white }点、{ $second }は{ $black }点以上なら、入玉宣言で勝てます。
