### The lines of a tournament's log. Logs store these codes and their data, so neither may ever change.

## Parts of lines

# It is the $place of other lines.
event-log-board = 第{ $round }ラウンド、{ $board }番ボード（{ $names }）
event-log-all-boards = 第{ $round }ラウンド、全ボード
event-log-desk = 本部
event-log-both-players = 両者
event-result-forfeit = { $score }（不戦）
event-result-none = 結果なし

## Set-up

event-log-configured = 設定を変更しました。
event-log-renewed-arbiters = アービターのリンクを再発行しました。
event-log-renewed-assistants = アシスタントのリンクを再発行しました。
event-log-renewed-player = { $name }のリンクを再発行しました。
event-log-announced = お知らせ：{ $text }
event-log-announcement-down = お知らせを取り下げました。
event-log-undone = 取り消し：{ $change }

## Entries

event-log-registered = { $name }がエントリーしました。
event-log-joined-waiting-list = { $name }がキャンセル待ちに入りました。
event-log-enrolled = { $count }人を追加しました{ $waiting ->
    [0] {""}
   *[other] （うち{ $waiting }人はキャンセル待ち）
}。
event-log-seated = { $count ->
    [1] { $name }
   *[other] { $count }人
}がキャンセル待ちから繰り上がりました。
event-log-checked-in = { $count ->
    [1] { $name }
   *[other] { $count }人
}が受付を済ませました。
event-log-checked-out = { $count ->
    [1] { $name }
   *[other] { $count }人
}を不在にしました。
event-log-edited = { $name }の情報を更新しました。
event-log-chose-army = { $name }が軍団「{ $army }」を選びました。
event-log-admitted = { $name }の参加を認めました{ $through ->
    [0] {""}
   *[other] （第{ $through }ラウンドまで通過ラインを免除）
}。
event-log-withdrew = { $name }が棄権しました。
event-log-returned = { $name }が復帰しました。
event-log-returned-to-wait = { $name }がキャンセル待ちとして復帰しました。
event-log-bye = { $name }は第{ $round }ラウンドを休みます。
event-log-bye-cancelled = { $name }の第{ $round }ラウンドの休みを取り消しました。

## Rounds

event-log-drafted = 第{ $round }ラウンドの組み合わせ案を作りました。
event-log-swapped = 組み合わせ案で{ $first }と{ $second }を入れ替えました。
event-log-published = 第{ $round }ラウンドを発表しました。
event-log-start-moved = 第{ $round }ラウンドの開始時刻を変更しました。
event-log-start-set = 第{ $round }ラウンドの開始時刻を設定しました。
event-log-closed = 第{ $round }ラウンドを締め切りました。
event-log-closed-with-cuts = 第{ $round }ラウンドを締め切りました。敗退は{ $cut }人です。
event-log-paired-again = 第{ $round }ラウンドを組み直しました。
event-log-finished = 第{ $round }ラウンドで大会を終了しました。

## Results

event-log-result = { $place }：{ $result }。
event-log-reported = { $place }：{ $reporter }が{ $result }と報告しました{ $disputed ->
    [yes] （報告が不一致）
   *[no] {""}
}。
event-log-corrected = { $place }：{ $old }を{ $result }に訂正しました。
event-log-game-void = { $place }：オンライン対局は、有効な結果なしで終わりました。
event-log-never-came = { $names }は現れませんでした。

## Disqualification

event-disqualified = { $name }が失格になりました。
event-log-disqualified = { $name }が失格になりました：{ $reason }
event-late-for-round = 第{ $round }ラウンドに遅刻
event-log-late = 第{ $round }ラウンドの遅刻で失格：{ $names }。
event-log-new-game = 新しい対局：{ $white } – { $black }。
event-log-wins-by-forfeit = { $name }の不戦勝です。

## The arbiter

event-log-called = { $place }：{ $name }がアービターを呼びました。
event-log-asked-for-observer = { $place }：{ $name }が立会人を求めました。
event-log-call-closed = { $board }番ボードの{ $name }の呼び出しに対応しました。
event-log-observes = { $place }：{ $observer }が立ち会います。
event-log-observer-left = { $place }：立ち会いを終えました。
event-log-note = { $place }：{ $text }
event-log-arbiter-wrote = { $place }：アービターの書き込み：{ $text }
event-log-time-added = { $place }：{ $whom }の時間を{ $time }増やしました。{ $reason }
event-log-time-taken = { $place }：{ $whom }の時間を{ $time }減らしました。{ $reason }
event-log-paused = { $place }：対局を一時停止しました。{ $reason }
event-log-resumed = { $place }：対局を再開しました。
event-log-moved-online = { $place }：オンラインで最初から指します。
event-log-moved-to-board = { $place }：実際の盤に移しました。同じ局面と持ち時間で続けます。
event-log-by-hand = 第{ $round }ラウンドを手動で変更しました：{ $boards }。
event-log-has-bye = { $name }はバイ
event-log-fitted-in = 今回の例会：{ $board }。
event-log-begun = 第{ $round }ラウンドを開始しました。
event-log-published-all = 第{ $rounds }ラウンドまでの対戦表を発表しました。
event-log-spared = 全ラウンドを組めるよう、通過ラインを免除：{ $names }。
event-log-struck = { $name }をリストから削除しました。
event-log-team = { $withdrawn ->
    [yes] { $name }が棄権しました（登録{ $count }人）。
   *[no] { $name }の登録は{ $count }人になりました。
}
event-log-line-up = { $name }の第{ $round }ラウンドのオーダー：{ $names }。
event-log-erased = { $no }番の選手の情報を消去しました。
event-log-session-open = 対局を開始しました。
event-log-new-games = 組み合わせ：{ $boards }。
event-log-idle = { $place }：{ $name }は指さなかったため不戦敗になり、休憩に入りました。
event-log-last-call = 新しい対局の組み合わせを終えました。進行中の対局は成績に入ります。
event-log-session-over = 大会を終了しました。
