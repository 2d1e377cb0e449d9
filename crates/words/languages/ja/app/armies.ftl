### Armies in lists, and how they fare against each other.

armies-strength = 戦力
armies-against-chess = 対チェスの得点率{ $percent }%
armies-summary = { $files }×{ $ranks }の盤、戦力{ $strength }。負けの条件：{ $ways }。
# Each of these follows "Loses by".
armies-loses-by-checkmate = チェックメイト（詰み）
armies-loses-by-no-moves = 指せる手がない
armies-loses-by-den = 巣穴に入られる
armies-loses-by-bare-royal = 王の駒だけになる
armies-loses-by-far-rank = 相手の王が1段目に着く
armies-either = { $first }、または{ $second }
armies-likely = 本当の得点率は、おそらく{ $low }〜{ $high }%です。
armies-uneven = 力の差があります。{ $army }のほうが強いです。
armies-rout = 勝負になりません。ほぼ毎回{ $army }が勝ちます。
armies-terms = 条件
armies-fair = 互角の条件
armies-fair-note = いい勝負になります
armies-pure = 調整なし
armies-pure-note = どちらの軍団もそのまま
armies-even-as-they-are = この軍団どうしは、そのままで互角です。
armies-far-side = { $army }を盤の反対側に寄せる
armies-mine = 自分の軍団
armies-built-in = 標準の軍団
armies-club = メンバーの作品
armies-by = 作：{ $name }
armies-search = 軍団、駒、作者で検索
armies-none-found = 当てはまる軍団はありません。
armies-unmeasured = この軍団どうしの互角の条件はまだありません。自作軍団のページの「バランスを調べる」で、標準の軍団との条件を探せます。
armies-score = { $games }局で<b>{ $army }の得点率は{ $percent }%</b>
armies-tally = ボットが両方を指して、{ $wins }勝{ $losses }敗{ $draws }分でした。
armies-colour-decides = 色で勝敗が決まります。どちらの軍団でも、ほぼ毎回{ $side ->
    [white] 白
   *[black] 黒
}が勝ちます。
armies-chess = チェス
