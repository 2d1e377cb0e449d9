### Calls to a board, which are heard on every page.

calls-go = 进入对局
calls-not-now = 暂时不去
calls-you-play = 第 { $round } 轮：你是{ $side }，对手是{ $opponent }。
calls-plays = 第 { $round } 轮：{ $name }是{ $side }，对手是{ $opponent }。
calls-you-play-at = 第 { $round } 轮：你是{ $side }，对手是{ $opponent }，{ $time } 开始。对局会自动打开。
calls-plays-at = 第 { $round } 轮：{ $name }是{ $side }，对手是{ $opponent }，{ $time } 开始。
calls-next-game = 无论你在棋馆的哪个页面，下一局都会自动打开。
calls-opponent = 你的对手
calls-challenge-waits = <link>你的挑战</link>正在大厅等待应战。
calls-withdraw = 撤回
calls-choose-armies = { $opponent }正等你一起选择军队。
calls-at-board = { $opponent }已经入座。
calls-rematch-begun = 新的一局已经开始。
calls-rematch-offered = 对手邀请你再来一局。
calls-own-page = 我的页面
calls-desk-needs-link = 赛务台需要用组织者、裁判或助理的链接打开。链接丢失时，可在馆主页面生成新的。
calls-desk-players-link = 这是棋手的链接，不能打开赛务台。
calls-challenges-you = { $name } 向你挑战：{ $game }
calls-see-challenge = 查看挑战
calls-declined = { $name } 拒绝了你的挑战。
calls-block-question = 要屏蔽 { $name } 吗？
calls-block-text = 之后你们不能互相挑战。对方不会收到通知，你可以在账号页面取消。
calls-session-you-play = 你是{ $side }，对手是{ $opponent }。
calls-session-plays = { $name }是{ $side }，对手是{ $opponent }。
