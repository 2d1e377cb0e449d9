### A live game: its refusals, its outcomes and the notices in its chat.

not-your-turn = { $instants ->
    [yes] 现在轮到{ $side }，你只能打出瞬间牌。
   *[no] 现在轮到{ $side }走棋。
}
referee-out-of-date = 局面在你上次看到之后已经变了。
referee-overdue = 已经过了这样做的时间。
referee-game-over = 对局已结束。{ $outcome }
referee-not-started = 对局还没有开始。
referee-paused = 裁判已暂停对局。
referee-opponent-left = 你的对手已离开棋馆。
referee-line-too-long = 一条消息最多 { $most } 个字符。
referee-line-empty = 消息是空的。
referee-reason-needed = 裁决必须写明理由。
referee-time-out-of-range = 棋钟总时间至少一秒，初始时间最多 14 天，加秒或延时最多一天，且都不能为负数。
referee-manual-press-unavailable = 只有使用棋钟的同屏对局才能手动按钟。
referee-no-clock = 这盘棋不计时。
referee-adjustment-out-of-range = 每次调整的时间须在一秒到一天之间。
referee-no-arbiter = 只有比赛对局才有裁判。
referee-no-swap = 这些棋子现在不能互换位置。
referee-game-too-long = 这盘棋已达到长度上限。请议和或认输。
referee-no-abort-in-event = 比赛对局不能中止。
referee-too-late-to-abort = 双方都走过棋后就不能中止对局了。
referee-press-is-automatic = 这盘棋走子后会自动按钟。
referee-clock-not-running = 你的棋钟没有在走。
referee-move-before-press = 请先走棋，再按钟。
referee-own-flag-fallen = 你自己已经超时，不能再提出任何要求。
referee-flag-not-fallen = 对手还没有超时。
referee-no-chat = 这盘棋不能聊天。
referee-too-many-requests = 你发送的消息和提议已达到一盘棋的上限。
referee-no-cards = 这盘棋没有卡牌。
referee-no-takeback-in-event = 比赛对局不能悔棋。
referee-no-takeback-when-rated = 计等级分的对局不能悔棋。
referee-no-takeback-with-cards = 卡牌象棋不能悔棋。
referee-no-takeback-after-flag = 有一方超时后就不能悔棋了。
referee-nothing-to-take-back = 你没有可以悔的棋。
referee-no-rematch-in-event = 比赛对局不能再来一局。
referee-rematch-too-early = 这盘棋结束后才能提议再来一局。
referee-rematch-begun = 新的一局已经开始了。
referee-offer-just-declined = 这个提议刚被拒绝，请走一步之后再提。
referee-no-such-offer = 没有这个提议，或者它已经失效。
referee-offer-binding = 比赛中不能撤回提议。
referee-claim-refused = 要求不成立：{ $why }。

## Outcomes. Games store these codes.

referee-outcome-resigned = { $winner }胜：{ $loser }认输。
referee-outcome-resigned-drawn = 和棋：{ $side }认输，但{ $other }不可能将杀。
referee-outcome-aborted = { $side }中止了对局，没有结果。
referee-outcome-agreed = 双方同意和棋。
referee-outcome-both-flags = 双方都已超时，判为和棋。
referee-outcome-ruled-win = 裁判判{ $winner }胜：{ $why }
referee-outcome-ruled-draw = 裁判判和：{ $why }
referee-outcome-annulled = 裁判结束了对局，不计结果：{ $why }
referee-outcome-forfeit = 对手弃权，{ $winner }胜。{ $why }
referee-outcome-double-forfeit = 双方均弃权判负。{ $why }

## The chat.

# In place of what a player wrote before deleting their account.
referee-chat-forgotten = （已删除）
referee-chat-offers-draw = { $side }提和。
referee-chat-offers-takeback = { $side }请求悔棋。
referee-chat-offers-rematch = { $side }提议再来一局。
referee-chat-withdraws-draw = { $side }撤回提和。
referee-chat-withdraws-takeback = { $side }撤回悔棋请求。
referee-chat-withdraws-rematch = { $side }撤回再来一局的提议。
referee-chat-declines-draw = { $side }拒绝和棋。
referee-chat-declines-takeback = { $side }拒绝悔棋。
referee-chat-declines-rematch = { $side }拒绝再来一局。
referee-chat-took-back = 悔了一步棋。
referee-chat-calls-arbiter = { $side }呼叫裁判。
referee-chat-paused = 裁判暂停对局：{ $reason }
referee-chat-reinstated = 裁判撤销了裁决。
referee-chat-rescheduled = 裁判更改了开始时间。
referee-chat-resumed = 裁判让对局继续。
referee-chat-time-given = 裁判给{ $side }加 { $seconds } 秒：{ $reason }
referee-chat-time-taken = 裁判扣{ $side } { $seconds } 秒：{ $reason }

## The arbiter's decisions as spectators read them, without the reason

referee-public-ruled-win = 裁判判{ $winner }胜。
referee-public-ruled-draw = 裁判判和。
referee-public-annulled = 裁判结束了对局，不计结果。
referee-public-forfeit = 对手弃权，{ $winner }胜。
referee-public-double-forfeit = 双方均弃权判负。
referee-public-paused = 裁判暂停对局。
referee-public-time-given = 裁判给{ $side }加 { $seconds } 秒。
referee-public-time-taken = 裁判扣{ $side } { $seconds } 秒。
referee-time-per-move-alone = 按每步计时的对局不能有加秒、延时或后续时段。
