### Arenas and simuls.

session-starts = { $time }に開始
session-time-left = 残り{ $time }
session-last-games = 最後の対局が進行中
session-under-way = 開催中
session-games = 対局
session-join = 参加する
session-scores = 1局ごとの成績
session-on-a-break = 休憩中
session-playing = 対局中
session-host = ホスト
session-simul-score = { $host }対全員：{ $own }対{ $others }
session-you-wait-to-start = 参加しました。このページを開いたままにしてください。対局は自動で開きます。
session-you-wait-at-boards = 参加しました。対戦相手はここに表示されます。
session-you-are-next = 次の相手を探しています…
session-you-wait-for-host = ホストが来たら、あなたの対局が始まります。
session-you-host = あなたがホストです。来ている選手ごとに盤が開きます。
session-you-are-done = あなたの対局は終わりました。ほかの人はまだ対局中です。
session-you-rest = 休憩中です。得点はそのまま残ります。
session-take-break = 休憩する
session-come-back = 再開する
session-your-place = { $of }人中{ $rank }位
session-go-round = 対局へ
session-start = いますぐ開始
session-start-text = { $count }人が参加しています。ほかの人もいつでも参加できます。
session-pick-host = ホストを選ぶ
session-pick-host-text = 同時対局には、ほかの全員と対戦する選手が1人必要です。
session-games-on = { $count ->
    [0] 進行中の対局はありません。
   *[other] { $count }局が進行中です。
}大会は自動で終了します。
session-end = いますぐ終了
session-end-question = 新しい対局を打ち切りますか？
session-end-text = 進行中の対局は最後まで指し、成績に入ります。
session-length = 開催時間（分）
session-streaks = 連勝ボーナス
session-streaks-hint = 2連勝すると、勝てなかった対局が出るまで得点が2倍になります。
session-no-host = 未定
session-host-name = ホストの名前
session-host-name-hint = ホストの盤はこの端末で開きます。
session-host-colour = ホストの色
session-alternating = 白黒交互
session-extra-minutes = 各ボードでのホストの追加時間（分）
session-rules-arena = { $minutes }分間、新しい対局が組まれます。終了時に進行中の対局も成績に入ります。参加も休憩もいつでもできます。
session-rules-idle = 1〜2分以内に初手を指さないと不戦敗になり、休憩に入ります。
session-rules-simul = ホストの持ち時間は、各ボードで{ $minutes }分多くなります。
