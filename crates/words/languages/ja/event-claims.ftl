### Which rule settles a claim at a real board.

## Rules

event-claim-winning-material = 勝てる駒（ポーン、ルーク、クイーンのどれか、またはビショップとナイトを合わせて2つ）
event-claim-game-over = { $outcome }。時間切れに関係なく、対局はその時点で終わりです。
event-claim-both-flags = 両者とも時間切れなので、引き分けです。
event-claim-flags-last-period = 両者とも時間切れで、どちらが先かわかりません。最終ピリオドでは引き分けです。
event-claim-flags-earlier-period = 両者とも時間切れで、どちらが先かわかりません。最終ピリオドより前なので、勝敗は決まりません。
event-claim-time-over = { $side }は時間切れです。申し立てには残り時間が必要です。
event-claim-flag-stands = { $side }は時間切れではありません。
event-claim-unknown = この大会のルールに、その申し立てはありません。
event-claim-threefold = 同一局面が3回現れたら、申し立てにより引き分けです。
event-claim-succession = 同じ手が続けて繰り返されたら、申し立てにより引き分けです。
event-claim-fifty = 進展のないまま50手たったら、申し立てにより引き分けです。
event-claim-not-shown = 繰り返しや手数が示されませんでした。
event-claim-no-material = { $side }には{ event-claim-winning-material }がないので、申し立てを認めます。
event-claim-flag-no-mate = { $flagged }は時間切れですが、{ $other }はどう指してもメイトできません。
event-claim-flag-material = { $flagged }は時間切れで、{ $other }には残り時間と{ event-claim-winning-material }があります。
event-claim-flag-no-material = { $flagged }は時間切れですが、{ $other }には{ event-claim-winning-material }がありません。
event-claim-flag-mate = { $flagged }は時間切れで、{ $other }にはメイトできる駒があります。

## What the arbiter has to establish first

event-claim-if-last-period = 残りの手をすべてこのピリオドで指す必要があった
event-claim-if-threefold = 毎回同じ側の手番で、キャスリングとアンパッサンの権利も同じだった
event-claim-if-succession = 両者がそれぞれ同じ手を3回続けて指した
event-claim-if-fifty = 駒取りもポーンの動きもなく、両者が50手ずつ指した
event-claim-if-mate = { $flagged }がどんな悪手を指してもよいとすれば、{ $other }がメイトできる合法な手順がある
