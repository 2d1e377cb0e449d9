### A live game: its refusals, its outcomes and the notices in its chat.

not-your-turn = { $instants ->
    [yes] { $side }の手番なので、使えるのはインスタントだけです。
   *[no] { $side }の手番です。
}
referee-out-of-date = 最後に見たときから局面が変わっています。
referee-overdue = もう時間を過ぎています。
referee-game-over = 対局は終わっています。{ $outcome }
referee-not-started = 対局はまだ始まっていません。
referee-paused = アービターが対局を一時停止しています。
referee-opponent-left = 相手はホールを退会しました。
referee-line-too-long = メッセージは{ $most }文字までです。
referee-line-empty = メッセージが空です。
referee-reason-needed = 裁定には理由が必要です。
referee-time-out-of-range = 時間は合計1秒以上、持ち時間は14日まで、加算とディレイは1日までです。負の値にはできません。
referee-manual-press-unavailable = 時計を手で押せるのは、1台で指す時計ありの対局だけです。
referee-no-clock = この対局に時計はありません。
referee-adjustment-out-of-range = 一度に変えられる時間は、1秒から1日までです。
referee-no-arbiter = アービターがいるのは大会の対局だけです。
referee-no-swap = その駒は、いまは入れ替えられません。
referee-game-too-long = 手数が上限に達しました。引き分けに合意するか、投了してください。
referee-no-abort-in-event = 大会の対局は中止できません。
referee-too-late-to-abort = 対局を中止できるのは、両者が1手ずつ指す前だけです。
referee-press-is-automatic = この対局では、指すと時計が切り替わります。
referee-clock-not-running = あなたの時計は動いていません。
referee-move-before-press = 先に指してから、時計を押してください。
referee-own-flag-fallen = 自分の時間が切れているので、申し立てはできません。
referee-flag-not-fallen = 相手は時間切れではありません。
referee-no-chat = この対局にチャットはありません。
referee-too-many-requests = 1局で送れるメッセージと提案の上限に達しました。
referee-no-cards = この対局にカードはありません。
referee-no-takeback-in-event = 大会の対局では待ったはできません。
referee-no-takeback-when-rated = レート戦では待ったはできません。
referee-no-takeback-with-cards = カードチェスでは待ったはできません。
referee-no-takeback-after-flag = 時間切れの後は待ったはできません。
referee-nothing-to-take-back = 戻せる手がありません。
referee-no-rematch-in-event = 大会の対局に再戦はありません。
referee-rematch-too-early = 再戦は、この対局が終わってから申し込めます。
referee-rematch-begun = 再戦はもう始まっています。
referee-offer-just-declined = いま断られたばかりです。1手進んでからにしてください。
referee-no-such-offer = その提案はないか、すでに無効です。
referee-offer-binding = 大会では提案を取り下げられません。
referee-claim-refused = 申し立ては認められません：{ $why }。

## Outcomes. Games store these codes.

referee-outcome-resigned = { $loser }の投了で、{ $winner }の勝ちです。
referee-outcome-resigned-drawn = { $side }が投了しましたが、{ $other }はメイトできないため引き分けです。
referee-outcome-aborted = { $side }が対局を中止したので、結果はありません。
referee-outcome-agreed = 合意により引き分けです。
referee-outcome-both-flags = 両者とも時間切れなので、引き分けです。
referee-outcome-ruled-win = アービターの裁定で{ $winner }の勝ちです：{ $why }
referee-outcome-ruled-draw = アービターの裁定で引き分けです：{ $why }
referee-outcome-annulled = アービターが対局を無効にしました：{ $why }
referee-outcome-forfeit = { $winner }の不戦勝です。{ $why }
referee-outcome-double-forfeit = 両者とも不戦敗です。{ $why }

## The chat.

# In place of what a player wrote before deleting their account.
referee-chat-forgotten = （削除済み）
referee-chat-offers-draw = { $side }が引き分けを提案しました。
referee-chat-offers-takeback = { $side }が待ったをお願いしました。
referee-chat-offers-rematch = { $side }が再戦を申し込みました。
referee-chat-withdraws-draw = { $side }が引き分けの提案を取り下げました。
referee-chat-withdraws-takeback = { $side }が待ったのお願いを取り下げました。
referee-chat-withdraws-rematch = { $side }が再戦の申し込みを取り下げました。
referee-chat-declines-draw = { $side }が引き分けを断りました。
referee-chat-declines-takeback = { $side }が待ったを断りました。
referee-chat-declines-rematch = { $side }が再戦を断りました。
referee-chat-took-back = 待ったで手を戻しました。
referee-chat-calls-arbiter = { $side }がアービターを呼びました。
referee-chat-paused = アービターが対局を一時停止しました：{ $reason }
referee-chat-reinstated = アービターが裁定を取り消しました。
referee-chat-rescheduled = アービターが開始時刻を変更しました。
referee-chat-resumed = アービターが対局を再開しました。
referee-chat-time-given = アービターが{ $side }の時間を{ $seconds }秒増やしました：{ $reason }
referee-chat-time-taken = アービターが{ $side }の時間を{ $seconds }秒減らしました：{ $reason }

## The arbiter's decisions as spectators read them, without the reason

referee-public-ruled-win = アービターの裁定で{ $winner }の勝ちです。
referee-public-ruled-draw = アービターの裁定で引き分けです。
referee-public-annulled = アービターが対局を無効にしました。
referee-public-forfeit = { $winner }の不戦勝です。
referee-public-double-forfeit = 両者とも不戦敗です。
referee-public-paused = アービターが対局を一時停止しました。
referee-public-time-given = アービターが{ $side }の時間を{ $seconds }秒増やしました。
referee-public-time-taken = アービターが{ $side }の時間を{ $seconds }秒減らしました。
referee-time-per-move-alone = 1手ごとの持ち時間には、加算、ディレイ、追加のピリオドを付けられません。
