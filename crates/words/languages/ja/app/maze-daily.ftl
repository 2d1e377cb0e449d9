### The daily maze.

maze-daily-terms = ルール{ $rules }、{ $difficulty }
maze-daily-your-score = { $turns }手：{ $standing }
maze-daily-your-score-helped = { $turns }手：{ $standing }、ヒントあり
maze-daily-solved-by = { $count }人がクリア
maze-daily-earlier = 以前の問題
maze-daily-latest = 最新の問題
maze-daily-new = 新しい問題があります。いつでもどうぞ。
maze-daily-old = これは以前の問題です。
maze-daily-to-today = 今日の問題へ
maze-daily-result = 結果
maze-daily-copy = 結果をコピー
maze-daily-practise = 練習する
maze-daily-to-share = 共有用の結果
maze-daily-next-in = 次の問題まで、あと{ $hours }時間{ $minutes }分です。
maze-daily-leaderboard = ランキング
maze-daily-streak = 連続記録：{ $days }日
maze-daily-result-waits = 結果は送信待ちです。
maze-daily-result-on-its-way = 結果を送信中です。
maze-daily-unsolved = まだだれもクリアしていません。
maze-daily-rank = 順位
maze-daily-turns = 手数
maze-daily-anonymous = 匿名
maze-daily-you = あなた
maze-daily-with-help = ヒントあり
maze-daily-solvers = { $count }人がクリアしました。
maze-daily-your-name = ランキングに出す名前
maze-daily-optional = 任意
maze-daily-guest-results = この端末でゲストとしてクリアした毎日の迷路が{ $count }問あります。
maze-daily-adopt = アカウントに追加
# What is waiting to be sent, inside a sentence.
maze-daily-parcel = { $day }の迷路の結果
maze-daily-share-par = パー{ $par }
maze-daily-share-streak = { $days }日連続
maze-daily-share-title = 迷路チェス { $day }（ルール{ $version }）
