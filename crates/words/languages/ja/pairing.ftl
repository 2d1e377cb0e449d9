### Why a round is paired as it is, or cannot be.

## Colours, lists and sentences

# A colour that one has or is due, inside a sentence.
pairing-white = 白
pairing-black = 黒
pairing-and-more = { $items }ほか{ $more }人
pairing-sentences = { $sentences }

## Refusals

pairing-not-points = `{ $text }`は得点ではありません。0〜9999で、1や2.5のように書いてください
pairing-no-such-tiebreak = `{ $text }`はタイブレークではありません。{ $codes }から選んでください
pairing-blocked = 第{ $round }ラウンドを組めません：{ $why }
pairing-too-few-players = 第{ $round }ラウンドを組めません：残りの選手が2人未満です
pairing-no-such-round = 第{ $round }ラウンドはありません。この大会は{ $rounds }ラウンドです
pairing-off-table = この総当たり戦は、再戦なしでは続けられません。{ $first }と{ $second }が第{ $round }ラウンドで対戦していますが、このスタート番号のバーガー表にはない組み合わせです
pairing-too-many-players = 大会の選手は{ $most }人までです
pairing-nobody-for-bye = 人数が奇数で、全員にすでにバイか対局なしの勝ちがあります
# The bye is open to these players too, or theirs alone.
pairing-no-opponent = { $names }には対戦できる相手が残っていません{ $bye_is ->
    [open] （1つだけのバイは受けられます）
    [theirs] （ほかにバイを受けられる選手もいません）
   *[none] {""}
}{ $several ->
    [yes] 。そのため、だれかが余ります
   *[no] {""}
}
pairing-few-opponents = { $names }が対戦できるのは{ $options }だけです{ $bye_is ->
    [open] （1つだけのバイは受けられます）
    [theirs] （ほかにバイを受けられる選手もいません）
   *[none] {""}
}{ $several ->
    [yes] 。そのため、だれかが余ります
   *[no] {""}
}
# The first of those options.
pairing-one-another = この選手どうし

## Floats: meeting somebody on fewer points

pairing-seat = { $name }（{ $score }点{ $accelerated ->
    [yes] 、仮想ポイント込み
   *[no] {""}
}）
pairing-float = { $floater }はダウンフロートして{ $opponent }と対戦します。{ $because }ためです。
pairing-float-alone = ほかに{ $score }点の選手がいない
pairing-float-met-all = { $score }点グループのほかの全員と対戦済みの
pairing-float-barred = { $score }点グループで未対戦なのは{ $names }だけで、{ $bar ->
    [either] 必要な色が同じか、対戦させない設定になっている
    [colour] 必要な色が同じである
   *[apart] 対戦させない設定になっている
}
pairing-float-odd = { $score }点グループは{ $arrivals ->
    [0] {""}
   *[other] 上から来た選手を含めて
}{ $size }人で、1人余る
pairing-float-group = { $score }点グループの{ $size }人には、対戦済みの組{ $bar ->
    [either] 、必要な色が同じ組、対戦させない組
    [colour] や必要な色が同じ組
    [apart] や対戦させない組
   *[none] {""}
}が多すぎる
pairing-float-rest = { $score }点どうしの組を増やすと、ほかの組やバイ、後のラウンドが悪くなる
pairing-lower-had-bye = 下位の{ $name }には、すでにバイか対局なしの勝ちがあります。
pairing-lower-instead = 代わりに下位の{ $name }を回すと、{ $harm }。

## What would go wrong then. C1 to C21 are criteria of FIDE's Dutch system

pairing-harm-bye-count = バイの回数がより多い選手にバイが回ります
pairing-harm-bye-score = 得点がより多い選手にバイが回ります
pairing-harm-gaps = 得点差が大きくなります
pairing-harm-balance = 白と黒の回数の偏りが大きくなります
pairing-harm-alternation = 前回と同じ色になる選手が増えます
pairing-harm-barred = 対戦できない2人が当たってしまいます
pairing-harm-rank = グループを移る選手どうしの順位は近くなりません
pairing-harm-c1 = 最も低い得点の選手をバイにしてラウンドを組むことができません（C1〜C5）
pairing-harm-halves = 上位半分対下位半分の形から遠くなります（第4条）
pairing-harm-c6 = フロートする選手が増えます（C6）
pairing-harm-c7 = 得点がより多い選手がフロートします（C7）
pairing-harm-c8 = 次のグループの組み合わせが悪くなります（C8）
pairing-harm-c9 = 指さなかった対局がより多い選手にバイが回ります（C9）
pairing-harm-c10 = 白と黒の回数の差が3になる選手が出ます（C10）
pairing-harm-c11 = 同じ色が3回続く選手が出ます（C11）
pairing-harm-c12 = 持つべき色を持てない選手が増えます（C12）
pairing-harm-c13 = 強く必要な色を持てない選手が増えます（C13）
pairing-harm-c14 = 2回続けてダウンフロートする選手が出ます（C14）
pairing-harm-c15 = 2回続けてアップフロートする選手が出ます（C15）
pairing-harm-c16 = 2ラウンド前と同じくダウンフロートする選手が出ます（C16）
pairing-harm-c17 = 2ラウンド前と同じくアップフロートする選手が出ます（C17）
pairing-harm-c18 = 繰り返されるフロートの得点差が大きくなります（C18〜C21）

## Byes

pairing-bye-lowest = { $name }はバイです。人数が奇数で、{ $score }点より低い選手がいないためです。
pairing-bye-others-had = { $name }はバイです。人数が奇数で、{ $score }点より低い選手は全員、バイか対局なしの勝ちがより多いためです。
pairing-bye-rest = { $name }はバイです。人数が奇数で、{ $score }点より低い選手をバイにすると、このラウンドか後のラウンドを組めなくなるためです。
pairing-free = { $name }は抜け番です。人数が奇数なので、全員が1ラウンドずつ休みます。

## A colour that is denied

pairing-colour = { $denied }は{ $due }を持つ番ですが、{ $other }になります。{ $granted }も{ $due }を持つ番で、{ $because }ためです。
pairing-colour-twice = 直前に{ $other }が2回続いた
pairing-colour-surplus = { $other }が{ $due }より{ $surplus }回多い
pairing-colour-alternation = 2人の色が最後に違ったときに{ $other }だった
pairing-colour-rank = 色の履歴が同じで、順位が上である

## The round as a whole

pairing-unfinished = { $names }の対局はまだ結果がないため、引き分けとして数えました。
pairing-looked-ahead = 得点と色が最も近い組み合わせではありません。残り{ $wanted }ラウンドのうち組めるのは、その組み合わせでは{ $at_first }ラウンド、この組み合わせでは{ $reached }ラウンドです。
pairing-field-too-small = この選手たちでは、残り{ $wanted }ラウンドのうち{ $reached }ラウンドしか組めません。
pairing-search-limit = 先のラウンドの探索が上限に達しました。残り{ $wanted }ラウンドのうち少なくとも{ $reached }ラウンドは組めますが、もっとよい組み合わせがあるかもしれません。

## Tie-breaks, by FIDE's codes

tiebreak-name-ps = プログレッシブ
tiebreak-name-ps-c1 = プログレッシブ（カット1）
tiebreak-name-bh = ブッフホルツ
tiebreak-name-bh-c1 = ブッフホルツ（カット1）
tiebreak-name-bh-c2 = ブッフホルツ（カット2）
tiebreak-name-bh-m1 = メディアン・ブッフホルツ
tiebreak-name-bh-m2 = メディアン・ブッフホルツ2
tiebreak-name-sb = ソネボーン・バーガー
tiebreak-name-sb-c1 = ソネボーン・バーガー（カット1）
tiebreak-name-win = 勝ち数
tiebreak-name-won = 実際に指した勝ち数
tiebreak-name-bpg = 黒番の対局数
tiebreak-name-bwg = 黒番の勝ち数
tiebreak-name-rep = 出場を選んだラウンド数
tiebreak-name-aro = 相手の平均レーティング
tiebreak-name-de = 直接対決
tiebreak-not-tied = 同点者なし
tiebreak-no-encounter = 同点者との対局なし
tiebreak-encounters = 同点の相手に対して{ $scores }：{ $others }者中{ $ahead }者より上位
pairing-meet-again = { $first }と{ $second }は第{ $round }ラウンドで対戦済みですが、これより再戦の少ない組み合わせがないため、もう一度対戦します。
pairing-clubs-meet = ほかに組み方がないため、このラウンドでは同じクラブの選手が対戦することがあります。
tiebreak-name-ks = コヤ・システム
