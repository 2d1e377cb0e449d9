### The lines of a tournament's log. Logs store these codes and their data, so neither may ever change.

## Parts of lines

# It is the $place of other lines.
event-log-board = 第 { $round } 轮第 { $board } 台（{ $names }）
event-log-all-boards = 第 { $round } 轮所有台次
event-log-desk = 赛务台
event-log-both-players = 双方
event-result-forfeit = { $score }（弃权）
event-result-none = 无结果

## Set-up

event-log-configured = 设置已更改。
event-log-renewed-arbiters = 裁判的链接已更换。
event-log-renewed-assistants = 助理的链接已更换。
event-log-renewed-player = { $name }的链接已更换。
event-log-announced = 公告：{ $text }
event-log-announcement-down = 公告已撤下。
event-log-undone = 已撤销：{ $change }

## Entries

event-log-registered = { $name }已报名。
event-log-joined-waiting-list = { $name }已进入候补名单。
event-log-enrolled = 已添加 { $count } 名棋手{ $waiting ->
    [0] {""}
   *[other] ，其中 { $waiting } 名进入候补名单
}。
event-log-seated = { $count ->
    [1] { $name }
   *[other] { $count } 名棋手
}已由候补转为正式参赛。
event-log-checked-in = { $count ->
    [1] { $name }
   *[other] { $count } 名棋手
}已签到。
event-log-checked-out = { $count ->
    [1] { $name }
   *[other] { $count } 名棋手
}被标记为未到场。
event-log-edited = { $name }的资料已更新。
event-log-chose-army = { $name }选择了军队“{ $army }”。
event-log-admitted = { $name }已获准参赛{ $through ->
    [0] {""}
   *[other] ，第 { $through } 轮及之前的淘汰线对其不适用
}。
event-log-withdrew = { $name }已退赛。
event-log-returned = { $name }已恢复参赛。
event-log-returned-to-wait = { $name }已返回，进入候补名单。
event-log-bye = { $name }第 { $round } 轮申请轮空。
event-log-bye-cancelled = { $name }取消了第 { $round } 轮的轮空。

## Rounds

event-log-drafted = 第 { $round } 轮编排草案已生成。
event-log-swapped = { $first }和{ $second }在草案中对调了位置。
event-log-published = 第 { $round } 轮已公布。
event-log-start-moved = 第 { $round } 轮的开始时间已更改。
event-log-start-set = 第 { $round } 轮的开始时间已确定。
event-log-closed = 第 { $round } 轮已结束。
event-log-closed-with-cuts = 第 { $round } 轮已结束，{ $cut } 人被淘汰。
event-log-paired-again = 第 { $round } 轮已重新编排。
event-log-finished = 比赛在第 { $round } 轮后结束。

## Results

event-log-result = { $place }：{ $result }。
event-log-reported = { $place }：{ $reporter }上报 { $result }{ $disputed ->
    [yes] ，存在争议
   *[no] {""}
}。
event-log-corrected = { $place }：{ $result }（原为 { $old }）。
event-log-game-void = { $place }：线上对局已结束，没有有效结果。
event-log-never-came = { $names }始终未到场。

## Disqualification

event-disqualified = { $name }被取消资格。
event-log-disqualified = { $name }被取消资格：{ $reason }
event-late-for-round = 第 { $round } 轮迟到
event-log-late = 第 { $round } 轮因迟到被取消资格：{ $names }。
event-log-new-game = 新对局：{ $white } – { $black }。
event-log-wins-by-forfeit = { $name }因对手弃权获胜。

## The arbiter

event-log-called = { $place }：{ $name }呼叫了裁判。
event-log-asked-for-observer = { $place }：{ $name }请求派观察员。
event-log-call-closed = 第 { $board } 台{ $name }的呼叫已处理。
event-log-observes = { $place }：由{ $observer }担任观察员。
event-log-observer-left = { $place }：观察员已离开。
event-log-note = { $place }：{ $text }
event-log-arbiter-wrote = { $place }：裁判写道：{ $text }
event-log-time-added = { $place }：为{ $whom }加时 { $time }。{ $reason }
event-log-time-taken = { $place }：扣除{ $whom }用时 { $time }。{ $reason }
event-log-paused = { $place }：对局已暂停。{ $reason }
event-log-resumed = { $place }：对局已恢复。
event-log-moved-online = { $place }：在线上重新开始。
event-log-moved-to-board = { $place }：已移至实体棋盘。请按原局面和原时间继续对局。
event-log-by-hand = 第 { $round } 轮已手动调整：{ $boards }。
event-log-has-bye = { $name }轮空
event-log-fitted-in = 今晚：{ $board }。
event-log-begun = 第 { $round } 轮已开始。
event-log-published-all = 全部对阵已公布，共 { $rounds } 轮。
event-log-spared = 为使每一轮都能编排，以下棋手免于淘汰：{ $names }。
event-log-struck = { $name }已从名单中删去。
event-log-team = { $name }{ $withdrawn ->
        [yes] 已退赛，名单上有
       *[no] 的名单现有
    } { $count } 人。
event-log-line-up = { $name }第 { $round } 轮的出场名单：{ $names }。
event-log-erased = { $no } 号棋手的资料已被抹除。
event-log-session-open = 比赛已开始。
event-log-new-games = 已配对：{ $boards }。
event-log-idle = { $place }：{ $name }未走棋，判弃权并转为休息。
event-log-last-call = 不再配对新的对局。正在进行的对局仍计入成绩。
event-log-session-over = 比赛已结束。
