### The lessons of an army.

lessons-par = { $count }手でできます。
lessons-lead = それぞれの駒で星を集めてから、取り方、守り方、勝ち方を学びます。
lessons-army = 軍団
lessons-go-on = 続ける
lessons-begin = 始める
lessons-stage-pieces = 駒の動き
lessons-stage-basics = 基本
lessons-stage-games = ミニゲーム
lessons-progress = { $solved }／{ $count }
lessons-number = 練習{ $number }
lessons-number-solved = 練習{ $number }、クリア済み
lessons-all = レッスン一覧
lessons-next = 次：{ $title }
