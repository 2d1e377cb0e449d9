sheets-poster = 二维码海报
sheets-names = 按姓名排列的对阵
sheets-boards = 按台次排列的对阵
sheets-slips = 成绩单
sheets-links = 棋手的个人链接
sheets-at = { $time } 开始
sheets-replay = 回放
sheets-watch = 观战
sheets-club = 俱乐部
sheets-rating = 等级分
sheets-back = 返回
sheets-scan = 扫码报名、查找台次
sheets-wifi = 请先连接棋馆的无线网络。
sheets-cut-apart = 请剪开分发。每个二维码对应一位棋手的个人页面，持有者可代其操作。
sheets-no-round = 还没有公布任何一轮。
sheets-unknown = 没有这张表。
sheets-versus =
    { $side ->
        [white] 执白对 { $opponent }
       *[black] 执黑对 { $opponent }
    }
sheets-scan-to-register = 扫码报名
sheets-next-start = 下一轮 <b>{ $time }</b> 开始
sheets-page = 第 { $page } 页，共 { $pages } 页
sheets-format-online = 共 { $rounds } 轮，在线进行。
sheets-format-boards = 共 { $rounds } 轮，使用实体棋盘。
sheets-scoring = 胜得 { $win } 分，和得 { $draw } 分，负得 { $loss } 分。
sheets-free-round = 人数为奇数时，每人轮空一轮，不得分。
sheets-bye-scores = 因人数为奇数而轮空得 { $points } 分。
sheets-cut-offs = 某轮结束后低于该轮淘汰线者不再编排，但仍列在排名中。
sheets-lateness = 第 { $round } 轮及之前，迟到超过 { $minutes } 分钟者取消资格，其对手重新编排。
sheets-flag-claimed = 对局应在棋盘上分出胜负。对方超时须主动提出，且己方尚有时间和取胜子力（一兵、一车、一后，或象、马中任意两子）才判胜。
sheets-flag-ends = 超时判负，除非对方不可能将死。
sheets-claims = 棋钟尚有时间时，可依以下理由要求判和：{ $claims }。
sheets-press = 须用走棋的手按钟。即使对手尚未按钟，你也可以走棋。
sheets-onlookers = 观战者须保持安静。裁判仅在被呼叫时发表意见，可应要求指派观察员，并拥有最终决定权。
sheets-start = 开始时间
sheets-clock = 用时
sheets-cut-off = 淘汰线
sheets-calendar = 把各轮加入日历
sheets-slip = 第 { $round } 轮 · 第 { $board } 台
sheets-slip-white = 白方：<b>{ $name }</b>
sheets-slip-black = 黑方：<b>{ $name }</b>
sheets-white-signs = 白方签名
sheets-black-signs = 黑方签名
sheets-cell-bye = 轮空
sheets-cell-white = 白
sheets-cell-black = 黑
sheets-show-sums = 显示各项破同分的算式
sheets-row = 序号
sheets-rank = 名次
sheets-tiebreak-key = { $code }：{ $name }。
sheets-crosstable-key = 12白1 表示执白战胜序号 12 的棋手；+ 和 – 表示弃权。
sheets-standings-key = 破同分算式中，括号内是不计入的部分。= 表示仍然并列。
