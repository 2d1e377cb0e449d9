### How pieces move, what they are worth, and the rules of a match-up.

strength-step = { $way }走一格
strength-short = { $way }走两到三格
strength-far = { $way }走远距离
strength-bent = 有折线走法
strength-rides = 可以连续折线跳跃
strength-goal = 到达目标即获胜
strength-promotes = 可以升变
strength-leaps = 能跳过棋子或小河
strength-royal = 被吃则对局结束
strength-en-passant = 能吃过路兵
strength-extra-check = 对敌方主帅有额外的攻击方式
strength-above-rank = 能吃军衔更高的棋子
strength-double-step = 可以一次前进两格
strength-castles = 可以易位
piece-way-any = 向任意方向
piece-way-straight = 沿横线或直线
piece-way-diagonal = 沿斜线
piece-way-forward = 向前
piece-way-diagonal-forward = 向斜前方
piece-way-sideways = 向左右
piece-way-diagonal-back = 向斜后方
piece-way-back = 向后
piece-way-forward-right = 向右前方
piece-way-forward-left = 向左前方
piece-way-right = 向右
piece-way-left = 向左
piece-way-back-right = 向右后方
piece-way-back-left = 向左后方
piece-way-farthest-ahead = 向最靠前的两格
piece-way-marked = 向标出的格子
# These, up to `piece-from-land`, are the `$how` of the four sentences that follow them.
piece-step = { $way }走一格
piece-bent-leap = { $way }直走 { $long } 格再横走 { $short } 格，可以越子
piece-leap = { $way }恰好走 { $long } 格，可以越子
piece-bent-walk = { $way }{ $long ->
    [2] 先直走一格再斜走一格，直走的那一格有棋子时不能走（蹩马腿）
   *[other] 先直走 { $straight } 格再斜走 { $short } 格，途中不能有棋子
}
piece-walk = { $way }恰好走 { $long } 格，途中不能有棋子
piece-slide = { $way }走任意格数
piece-short-slide = { $way }最多走 { $range } 格
piece-hop = { $way }走任意格数，须恰好隔一个棋子
piece-short-hop = { $way }最多走 { $range } 格，须恰好隔一个棋子
piece-lake-jump = { $way }跳过小河，途中水里不能有棋子
piece-ride = { $leap }，只要落点为空就可沿同一方向继续
piece-short-ride = { $leap }，只要落点为空就可沿同一方向最多走 { $range } 次
piece-grasshop = { $way }，越过途中第一个棋子，落在它的紧后方
piece-short-grasshop = { $way }最多 { $range } 格，越过途中第一个棋子，落在它的紧后方
piece-on-palace-lines = { $how }，须沿九宫的斜线
piece-from-palace = 在九宫内时，{ $how }
piece-from-own-bank = 过河之前，{ $how }
piece-from-far-bank = 过河之后，{ $how }
piece-from-land = 在陆地上时，{ $how }
piece-moves = { $how }。
piece-only-moves = 不吃子时：{ $how }。
piece-only-captures = 吃子时：{ $how }。
piece-only-checks = 仅用于攻击敌方主帅：{ $how }。
piece-stays-in-palace = 不能走出九宫。
piece-stays-on-own-bank = 不能过河。
piece-stays-on-far-bank = 只能留在河对岸。
piece-stays-on-land = 不能下水。
piece-double-step = 在己方第 { $rank } 横线上可以前进两格。
piece-diagonal-double-step = 从己方第 { $rank } 横线可以斜进两格。
piece-spares-hoppers = 它不能越过炮或其他隔子走的棋子。
piece-en-passant = 可以吃过路兵，也会被当作过路兵吃掉。
piece-castles = 可以与{ $partner }易位。
piece-may-promote = 走入、走出{ $zone }或在其中移动时，可以升变为{ $choices }{ $limited ->
    [yes] ，但只能补上已损失的棋子
   *[no] {""}
}。
piece-promotes = 到达{ $zone }时升变为{ $choices }{ $limited ->
    [yes] ，但只能补上已损失的棋子
   *[no] {""}
}。
piece-captures-nothing = 它的军衔不足以吃掉敌军的任何棋子。
piece-captures-only = 只能吃{ $pieces }。
piece-cannot-capture = 不能吃{ $pieces }。
piece-royal = 不能处于被将军的状态。
piece-last-royal = 有多个时，它可以像普通棋子一样被吃掉。最后一个不能被将军。
piece-guards-home = 在己方半场，它可以吃任何棋子。
piece-wins-on-far-rank = 它到达对方底线即获胜。
piece-wins-on-throne = 它到达王座（对方王棋的起始格）即获胜。
piece-last-ranks = { $depth ->
    [1] 底线
   *[other] 最后 { $depth } 条横线
}
matchup-board = 棋盘有 { $files } 条直线和 { $ranks } 条横线。{ $first }先走。
matchup-home-rules = 每个棋子都沿用原棋种的规则。各区域只限制本军的棋子。
matchup-several = { $piece }×{ $count }
matchup-handicap = { $side }让子：{ $pieces }。
matchup-handicap-with-points = { $side }让子：{ $pieces }。入玉宣言时{ $side }因此加 { $points } 分。
# These two are the `$who` that starts a rule.
matchup-one-side = { $side }（{ $army }）
matchup-either-side = 任何一方
matchup-by-checkmate = { $royal }被将死
matchup-by-no-moves = 无子可动
matchup-by-den = 兽穴被敌方棋子攻入
matchup-by-far-rank = 对方王棋到达己方底线
matchup-by-bare-royal = 只剩下{ $royal }
matchup-loses = { $who }若{ $ways }，即告负。
matchup-loses-or-stalemate = { $who }若{ $ways }，即告负。若无子可动而未被将军，则为和棋。
matchup-palace = { $who }的{ $pieces }不能走出九宫。
matchup-several-royals = { $who }有不止一个{ $royal }，只有最后一个不能被将军。
matchup-wins-on-far-rank = { $who }的{ $pieces }到达对方底线即获胜。
matchup-wins-on-throne = { $who }的{ $pieces }到达对方王棋的起始格即获胜。
matchup-swaps = { $who }可以在第一步之前互换{ $pieces }的位置。
matchup-passes = { $who }未被将军时可以停着。
matchup-palace-lines = { $pieces }可以沿任何九宫的斜线走。
matchup-no-first-rank-drop = { $pieces }不能打入任何一方的底线。
matchup-shuffled = 每局开始时底线棋子的顺序都不同，双方一致。易位后的位置与平常相同：把王走到车上即可。
matchup-reverts = 由{ $piece }升变的棋子被吃后，作为{ $piece }进入对方手中。
matchup-worth = { $piece }：{ $number }
matchup-two-passes = 连续两次停着即为和棋。
matchup-scoring = 连续两次停着后按分数定胜负（{ $values }），{ $second }另加 { $bonus } 分。
matchup-counting = 盘上没有兵之后，双方再走 { $moves } 回合即为和棋。
matchup-counting-bare = 对方只剩王时，从盘上棋子总数重新数起，超过限数即为和棋（{ $limits }；其余为 { $moves }）。
terms-without = { $army }让掉{ $pieces }
terms-with = { $army }增加{ $pieces }
terms-far-side = { $army }靠 { $last_file } 线摆放
terms-guards-home = { $army }在己方半场可以吃任何棋子
terms-wins-on-far-rank = { $army }的任何棋子到达对方底线即获胜
terms-wins-on-throne = { $army }的任何棋子走到 { $squares } 的王座即获胜
terms-and = { $first }；{ $second }
terms-sentence = { $clauses }。
matchup-own-bank = { $who }的{ $pieces }不能过河。
matchup-far-bank = { $pieces }过河后走法增多。
matchup-flying = 只要中间无子，{ $pieces }就能从任意距离攻击敌方主帅。
matchup-lakes = { $who }有小河：其棋子中只有{ $pieces }可以下水，水陆之间不能吃子。
matchup-lakes-barred = { $who }有小河：其棋子都不能下水，水陆之间不能吃子。
matchup-animal-order = 动物只能吃同级或更弱的动物，例外情况见各棋子的说明。
matchup-equal-or-lower = { $who }只能吃军衔相同或更低的棋子，例外情况见各棋子的说明。
matchup-lower = { $who }只能吃军衔更低的棋子，例外情况见各棋子的说明。
matchup-in-enemy-half = 在对方半场：{ $rule }
matchup-traps = { $who }可以吃掉落入己方陷阱的任何棋子，其兽穴只能从陷阱进入。
matchup-drops = { $who }吃掉的棋子成为持驹，可以用一步棋把它打入空格。
matchup-drops-turncoats = { $who }吃掉的棋子成为持驹，可以用一步棋把它打入空格。这些倒戈的棋子保留原来的走法。
matchup-one-per-file = { $pieces }不能打入己方已有同种棋子的直线。
matchup-no-drop-mate = 不能用打入{ $pieces }的方式将死对方。
matchup-promotion = { $who }的{ $pieces }在{ $zone }{ $optional ->
    [yes] 可以
   *[no] 必须
}升变{ $limited ->
    [yes] ，但只能变成已损失的棋子。若尚无损失，则不能走这步棋
   *[no] {""}
}。
matchup-claims = 同一局面出现三次，或双方各走 50 步而没有吃子、没有动兵时，可以要求和棋。
matchup-repetition = 同一局面出现 { $times } 次为和棋。
matchup-repetition-one-checks = 同一局面出现 { $times } 次为和棋，但{ $side }若步步将军则判负。
matchup-repetition-checks = 同一局面出现 { $times } 次为和棋，但单方长将者判负。
matchup-repetition-checks-or-chases = 同一局面出现 { $times } 次为和棋，但单方长将或长捉者判负。
matchup-no-progress = 双方各走 { $moves } 步而没有吃子、打入、升变，也没有推进不能后退的棋子，即为和棋。
matchup-declaration = 一方的主帅和另外 { $others } 个棋子都在{ $zone }内，且该区域的棋子加持驹达到 { $white } 分（{ $first }）或 { $black } 分（{ $second }）时，可以宣言获胜。
