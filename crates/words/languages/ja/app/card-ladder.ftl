### Card chess: the ladder of bots.

card-ladder-lead = ボットに勝つと、次のボットに挑めます。どのボットも新しいカードを4枚使い、あなたも同じカードをもらえます。
card-ladder-done = 12体すべてに勝ち、全部のカードに出会いました。
card-ladder-beaten = { $count }体中{ $beaten }体に勝利
card-ladder-won = 勝利済み
card-ladder-closed = 未開放
card-ladder-rung = ステージ{ $number }・レーティング約{ $rating }
card-ladder-play = { $name }と対局
card-ladder-resume = 対局を続ける
card-ladder-restart = 最初から
card-ladder-new-cards = 新しいカード（すべて最初の手札に入ります）
card-ladder-climb = 次のステージへ
card-ladder-again = もう一度
