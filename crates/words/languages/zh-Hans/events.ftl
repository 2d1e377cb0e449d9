### What a tournament refuses, and what it warns of.

## Roles and links

event-only-organiser = 只有组织者才能这样做
event-only-arbiters = 只有裁判或组织者才能这样做
event-only-staff = 只有比赛工作人员才能这样做
event-only-players = 只有棋手才能这样做
event-only-player-or-arbiters = 只有该棋手本人或裁判才能这样做
event-only-opponents-or-staff = 只有对局双方或比赛工作人员才能这样做
event-link-invalid = 此链接无效，或已被更换。
event-link-not-entitled = 你的链接无权打开此内容。
event-link-not-a-players = 这不是棋手的链接。
event-link-not-renewable = 这里只能更换裁判、助理或棋手的链接
event-too-many-changes = 从这里做的更改太多了：请到赛务台询问

## Typed texts

event-text-too-long = { $what }最多 { $longest } 个字符
event-text-missing = 缺少{ $what }
event-text-name = 姓名
event-text-email = 邮箱地址
event-text-title = 称号
event-text-federation = 棋协
event-text-fide-id = 国际棋联编号
event-text-club = 俱乐部
event-text-army = 军队名称
event-text-event = 比赛名称
event-text-venue = 比赛地点
event-text-arbiter = 裁判姓名
event-text-game = 棋种
event-text-rule-book = 规则名称
event-text-observer = 观察员姓名
event-text-reason = 理由
event-text-note = 备注
event-text-chat = 消息
event-text-announcement = 公告

## Settings

event-rounds-out-of-range = 一场比赛可有 1 至 { $most } 轮
event-capacity-out-of-range = 名额须为 2 至 { $most } 人
event-lateness-too-long = 允许迟到的时间最长为一天
event-bad-scoring = 胜局得分必须高于负局，不低于和棋或轮空，且不超过 100
event-bad-clock = 第 { $round } 轮：用时须为 1 至 1440 分钟，每步最多加 600 秒
event-bad-round-start = 第 { $round } 轮：开始时间不是 1970 年至 9998 年之间的日期
event-bad-start = 开始时间不是 1970 年至 9998 年之间的日期
event-system-fixed = 第 1 轮编排后不能更改赛制，两种瑞士制之间除外
event-fewer-rounds-than-paired = 已编排 { $paired } 轮，比赛轮数不能比这更少
event-cuts-in-the-past = 这会在已结束的第 { $round } 轮后淘汰 { $cut } 名棋手：该轮的淘汰线仍可降低，但不能提高
event-forecast-too-large = 预测支持 2 至 { $most } 名棋手，且人数乘以轮数不得超过 { $effort }。

## Entries

event-no-such-player = 没有 { $no } 号棋手
event-name-is-address = 姓名对所有人公开，因此不能是邮箱地址
event-rating-too-high = { $name }的等级分超过了 { $most }
event-bad-address = { $name }的邮箱地址“{ $email }”不符合 name@example.org 这样的格式
event-army-too-large = 军队文件最大为 64 KiB
event-registration-closed = 报名已截止：请到赛务台询问
event-name-taken = { $name }已经报名。如果是你本人，赛务台可以把链接给你；如果不是，请在姓名后加上俱乐部等以示区别
event-list-full = 名单已满：一场比赛最多 { $most } 人
event-round-robin-begun = 循环赛、联赛或淘汰赛在第 1 轮编排后不能再加入
event-seeding-fixed = 这会改变按等级分和姓名排定的顺序，而本次循环赛的赛程以此为依据
event-armies-fixed = 本次比赛所有人使用相同的军队
event-army-locked = 你参加编排后，只有裁判才能更换你的军队
event-player-out = { $name }已不在比赛中
event-no-byes-in-round-robin = 循环赛和淘汰赛不能申请轮空

## Rounds

event-finished = 比赛已结束
event-no-such-round = 没有第 { $round } 轮
event-round-already-paired = 第 { $round } 轮已经编排
event-no-round-in-progress = 当前没有进行中的轮次
event-round-still-open = 请先结束第 { $round } 轮
event-round-unsettled = 第 { $round } 轮还缺第 { $boards } 台{ $more ->
    [0] {""}
   *[other] 及另外 { $more } 台
}的结果
event-no-draft = 还没有编排草案：请先编排本轮
event-draft-stale = 草案生成后棋手或积分有变：请重新编排本轮
event-bad-swap = 对调需要草案中的两名不同棋手
event-games-begun = 线上对局已经开始：请改用暂停

## Boards

event-no-such-board = 第 { $round } 轮第 { $board } 台没有对局
event-no-board-for-player = 本轮没有你的台次
event-board-paired-again = 录入该结果后，第 { $board } 台已重新编排
event-round-closed = 第 { $round } 轮已结束：裁判仍可更正第 { $board } 台
event-board-ruled = 裁判已对第 { $board } 台作出裁决，只有裁判才能更改
event-board-reports-itself = 第 { $board } 台在线上进行，结果自动上报：只有裁判才能改判
event-result-not-clearable = 第 { $round } 轮已结束，其结果可以更正，但不能清除
event-board-has-result = 第 { $board } 台已有结果
event-chat-needs-one-game = 裁判每次只能在一盘线上对局中发言
event-chat-needs-call = 只有棋手呼叫后，裁判才能在对局中发言
event-play-is-over = 那里的对局已经结束
event-time-out-of-range = 每次调整的时间须在一秒到一天之间

## Lateness

event-no-lateness-rule = 本次比赛迟到不会被取消资格：请改为录入弃权
event-lateness-rule-over = 第 { $last } 轮之后，迟到只损失棋钟上的时间
event-nobody-named = 请指明缺席的棋手
event-not-yet-late = { $name }迟到尚未超过 { $minutes } 分钟
event-player-has-result = { $name }的对局已有结果
event-player-has-no-game = { $name }没有对局，谈不上迟到
event-player-has-come = { $name }已进入线上对局

## Undoing

event-no-such-change = 日志中没有第 { $seq } 项更改
event-undo-final = 这一项无法撤销，只能改判
event-undo-blocked = 后来的一项更改依赖于它：{ $later }

## Files

event-no-such-edition = 可选版本为 2016 和 2026。
event-no-such-table = 可选表格为 standings、crosstable、games，团体赛另有 teams。
event-too-many-players = 一场比赛最多可有 { $most } 名棋手
event-imported-name = 导入的比赛
event-import-bad-player = { $player } 号棋手：{ $refusal }
event-import-bad-results = 第 { $round } 轮：{ $white } 号和 { $opponent } 号的结果不一致
event-import-other-system = 这场比赛采用 { $system } 编排，棋馆不支持。若要改用荷兰式编排继续，请在文件中用 `192 FIDE_DUTCH` 这一行替换其他以 192 开头的行。
event-import-rounds-unknown = 文件未说明计划进行多少轮：请在“设置”中核对。
event-import-tiebreak-first = 文件先按破同分、再按积分排名。这里以积分为先。
event-import-adjourned = 在这里，封棋的对局在录入结果前不计分。

## Warnings about a swap in a draft

event-warning-rematch = 重复相遇：{ $first }和{ $second }在第 { $round } 轮已经下过。
event-warning-points = { $first }和{ $second }的积分不同。
event-warning-third-time = { $name }将连续第三盘执{ $colour }。
event-warning-imbalance = { $name }执{ $colour }将比另一色多 { $lead } 盘。
event-warning-second-bye = { $name }已轮空过或因对手弃权获胜过。

## The demo

event-demo-name = 演示公开赛
event-demo-venue = 食堂
event-demo-player = { $tree }（演示）
event-demo-call = 我的对手超时了。
event-text-group = 组别或类别名称
event-text-prize = 奖项名称
event-text-team = 队名
event-demo-team = { $no } 队
event-demo-swiss = 开季快棋赛
event-demo-nights = 俱乐部之夜
event-demo-table = 锦标赛
event-demo-cup = 杯赛
event-demo-league = 团体联赛
event-demo-arena = 闪电战竞技场
event-demo-simul = 冠军车轮战
