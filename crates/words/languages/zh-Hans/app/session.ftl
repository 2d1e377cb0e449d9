### Arenas and simuls.

session-starts = { $time } 开始
session-time-left = 剩余 { $time }
session-last-games = 最后的对局正在进行
session-under-way = 进行中
session-games = 对局
session-join = 加入
session-scores = 逐局成绩
session-on-a-break = 休息中
session-playing = 对局中
session-host = 擂主
session-simul-score = { $host }对所有人：{ $own } 比 { $others }
session-you-wait-to-start = 你已加入。请勿关闭此页面：对局会自动打开。
session-you-wait-at-boards = 你已加入。你的对手会显示在这里。
session-you-are-next = 正在寻找你的下一位对手…
session-you-wait-for-host = 擂主到场后，你的对局就会开始。
session-you-host = 你是擂主。每位到场的棋手都会与你开一盘。
session-you-are-done = 你的对局已结束。其他人还在下。
session-you-rest = 你正在休息。积分会保留。
session-take-break = 休息一下
session-come-back = 继续下棋
session-your-place = 第 { $rank } 名，共 { $of } 人
session-go-round = 进入对局
session-start = 立即开始
session-start-text = 已有 { $count } 名棋手加入。其他人可以随时加入。
session-pick-host = 选择擂主
session-pick-host-text = 车轮战需要一位与其他所有人对局的棋手。
session-games-on = { $count ->
    [0] 目前没有对局。
   *[other] 有 { $count } 局正在进行。
}比赛会自动结束。
session-end = 立即结束
session-end-question = 不再开始新的对局？
session-end-text = 正在进行的对局会下完，并计入成绩。
session-length = 总时长（分钟）
session-streaks = 连胜加倍
session-streaks-hint = 连胜两局后，每局得分加倍，直到有一局未能获胜。
session-no-host = 尚未选择
session-host-name = 擂主的名字
session-host-name-hint = 擂主的对局会在本设备上打开。
session-host-colour = 擂主的执棋方
session-alternating = 黑白交替
session-extra-minutes = 擂主每台额外的分钟数
session-rules-arena = { $minutes } 分钟内会不断开始新的对局，到时仍在进行的对局也计入成绩。可以随时加入或休息。
session-rules-idle = 一两分钟内未走第一步者判弃权，并转为休息。
session-rules-simul = 擂主每台多 { $minutes } 分钟。
