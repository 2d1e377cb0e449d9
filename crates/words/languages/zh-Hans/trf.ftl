### FIDE's Tournament Report File. Its letters and record numbers stay as they are.

trf-no-players = 这不是 TRF 文件：其中没有棋手记录（以 001 开头的行）
trf-line = 第 { $line } 行：{ $text }
trf-round = 第 { $round } 轮：{ $fault }
trf-more-warnings = 其余警告从略
trf-not-a-rating = 第 { $first } 至 { $last } 列应为等级分，而不是 `{ $text }`
trf-not-an-opponent = 第 { $first } 至 { $last } 列应为对手的序号，而不是 `{ $text }`
trf-not-a-start-number = `{ $word }` 不是 1 到 { $most } 之间的序号
trf-not-a-round = `{ $word }` 不是 { $most } 以内的轮数
trf-columns-shifted = 各列已错位：等级分应在第 49 至 52 列，积分应在第 81 至 84 列
trf-too-many-rounds = 轮数超过了 { $most }
trf-column-not-blank = 第 { $column } 列应为空白，可见这一行的各列已错位
trf-not-a-colour = `{ $word }` 不是先后手标记：请写 w、b 或 -
trf-bye-with-opponent = `{ $result }` 表示轮空，不能有对手
trf-not-a-result = `{ $result }` 不是对局结果：请写 1、=、0、+、-、W、D、L、U、F、H 或 Z
trf-line-too-long = 这一行超过 { $most } KiB，因此这不是 TRF 文件
trf-start-number-twice = 序号 { $no } 也出现在第 { $first } 行
trf-points-differ = { $others ->
    [0] 积分与对局结果不符；以对局结果为准
   *[other] 积分与对局结果不符，另有 { $others } 行也是如此；以对局结果为准
}
trf-early-bye = 尚无对局的轮次中的轮空按申请轮空处理，得分不变
trf-early-bye-as-win = 尚无对局的轮次中的轮空按申请轮空处理，按胜局计分
trf-no-such-player = 没有 { $no } 号棋手
trf-opponent-unknown = 对手 { $no } 号不是本文件中的另一名棋手
trf-opponent-differs = 对手 { $no } 号的记录中，对手不是这名棋手
trf-opponent-same-colour = 对手 { $no } 号所执的颜色相同
trf-opponent-won-too = 对手 { $no } 号也被记为获胜
trf-not-points = `{ $word }` 不是分数：请写成 1 或 2.5 这样的形式，范围为 0 到 100
trf-too-many-points = 一轮 { $points } 分，超过了 100 分
trf-not-an-initial-colour = `{ $word }` 不是首轮颜色：请写 W 或 B
trf-option-not-applied = 未采用 `XXC { $option }`
trf-not-a-bye = `{ $word }` 不是轮空类型：请写 F、H 或 Z
trf-too-few-fields = 记录 { $record } 的字段不足
trf-irregular-points = 无法采用特殊计分（299）。删除此行即可不计这些分数继续
trf-ranked-by-line = 无法采用 `XXC rank`。请按行的顺序为棋手编号，或删除此选项
trf-too-many-items = 文件中的轮空、虚拟分、回避对阵等超过了 { $most } 项
trf-tiebreaks-left-out = 未采用以下破同分方法：{ $codes }
trf-order-without-points = 排名顺序中没有 PTS，因此积分排在最后
trf-points-missing = `{ $name }` 后面缺少分数
trf-not-a-scored-result = `{ $name }` 不是可计分的结果类型
trf-fixed-worth = { $name } 不能记 { $amount } 分：这里它固定记 { $usual } 分
trf-too-many-boards = 每场 { $boards } 台超出了上限
trf-too-many-fielded = 第 { $team } 队出场超过 { $boards } 人
trf-player-in-two-teams = 棋手 { $no } 已在第 { $team } 队
trf-team-twice = 已有第 { $no } 队
trf-no-such-team = 没有第 { $no } 队
trf-player-not-in-team = 棋手 { $no } 不在第 { $team } 队
trf-not-a-forfeit = “{ $word }”不是 +-、-+ 或 --
trf-not-a-team-number = “{ $word }”不是 1 至 { $most } 的队号
trf-player-without-team = 棋手 { $no } 有对局却不属于任何队
trf-team-meets-itself = 第 { $team } 队的两名棋手互相对局
trf-team-meets-two = 第 { $team } 队同时对阵第 { $first } 队和第 { $other } 队
