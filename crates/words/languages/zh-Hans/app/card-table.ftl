card-table-in-effect = 生效中的牌
card-table-played-it =
    { $side ->
        [white] 由白方打出。{ $ends }
       *[black] 由黑方打出。{ $ends }
    }
card-table-card-of =
    { $side ->
        [white] 白方的{ $card }
       *[black] 黑方的{ $card }
    }
card-table-none-in-effect = 没有生效中的牌。
card-table-end-at-once = 行动后立即结束我的回合
card-table-guide-button = 玩法图解
card-table-set = 本局使用的全部卡牌
card-table-later = 对局继续后才能打出。
card-table-keeps-move = 不占用你的走棋。
card-table-uses-move = 这会占用你的走棋。
card-table-playing = 正在打出{ $card }
card-table-prompt = { $prompt }。
card-table-back = 返回
card-table-reset = 重选
card-table-play = 打出
card-table-coach = 引导
card-table-coach-done = 完成。
card-table-coach-step = 第 { $step } 步，共 { $steps } 步。
card-table-coach-close = 收起引导
card-table-mark-walls = 墙
card-table-mark-frozen = 已冻结
card-table-mark-shielded = 有护盾
card-table-mark-changed = 走法已改变
card-table-your-hand = 你的手牌
card-table-playable = 现在可以打出。
card-table-discard = 弃掉{ $card }
card-table-hand-empty = 你没有手牌。
card-table-mana = { $mana } 点法力，法力池中还有 { $pool } 点
card-table-in-hand = 手牌 { $count } 张
card-table-in-deck = 牌库 { $count } 张
card-table-discarded = 已弃 { $count } 张
card-table-interruption =
    { $side ->
        [white] 白方：{ $play }
       *[black] 黑方：{ $play }
    }
card-table-hand-of =
    { $side ->
        [white] 白方的手牌
       *[black] 黑方的手牌
    }
card-table-holds-none = 没有手牌。
card-table-never-return = 这些牌不会回来。你的牌库还有 { $count } 张。
card-table-may-end = 打出瞬间牌、用 × 弃牌，或结束回合。
card-table-their-turn-instant = 对方回合。你可以打出瞬间牌。
card-table-their-turn = 对方回合。
card-table-move-or-play = 走一步棋或出一张牌。
card-table-card-saves = 没有着法能救王，但有一张牌可以！
card-table-must-play = 你无棋可走，请出一张牌。
card-table-pass-device = 请把设备交给<b>{ $name }</b>
card-table-show-hand = 显示{ $name }的手牌
card-table-news = { $name }打出了<link>{ $card }</link>。
card-table-discard-and-end = 弃 { $count } 张并结束
card-table-end-turn = 结束回合
card-table-let-interrupt = 让{ $name }打出瞬间牌
card-table-hand-back = 交还给{ $name }
card-table-coach-end = 回合要由你来结束，这样你还可以打出瞬间牌或弃牌。请点“结束回合”。
card-table-coach-start = 每回合你获得一点法力，并行动一次：走棋或出牌。先随便走一步棋吧。
card-table-coach-all-end-turn = 就这些。将死即获胜，除非有牌能救王。点“结束回合”，继续下吧。
card-table-coach-all = 就这些。将死即获胜，除非有牌能救王。继续下吧，祝你好运！
card-table-coach-wait = 现在是黑方的回合。
card-table-coach-try-action = 红色的牌代替走棋打出。点按{ $card }，选好格子，再点“打出”。
card-table-coach-try-permanent = 绿色的牌留在场上持续生效。点按{ $card }，选好格子，再点“打出”。
card-table-coach-try-instant = 蓝色的牌不占用走棋。点按{ $card }，选好格子，再点“打出”。
card-table-coach-discard-and-end = 点按不想要的牌下方的 ×，然后结束回合。你会抽到一张新牌。
card-table-coach-discard-and-move = 点按不想要的牌下方的 ×，然后走一步棋。你会抽到一张新牌。
card-table-coach-acted = 本回合的行动已完成。请点“结束回合”。
card-table-coach-save = { $card }需要 { $cost } 点法力，你只有 { $mana } 点。先走一步棋，攒些法力。
card-table-coach-move = 随便走一步棋。
card-table-ranks = 各棋子的军衔
card-draft-title = 轮抽：第 { $round } 轮，共 { $rounds } 轮
card-draft-progress = 已完成的轮数
card-draft-watching = { $white }和{ $black }正在选牌。最后一轮结束后对局开始。
card-draft-fresh = 一个新牌包。选两张牌，其余的传给{ $name }。
card-draft-passed = 这些是{ $name }传给你的。选两张，其余的将被收走。
card-draft-show-pack = 显示{ $name }的牌包
card-draft-waiting = { $name }还在选牌…
card-draft-away = { $name }已断开连接，回来后轮抽继续。
card-draft-pack = 牌包
card-draft-have-one = 已有一张
card-draft-take = { $left ->
    [0] 就选这两张
    [1] 再选一张
   *[other] 选择两张牌
    }
card-review-lead = 每一步都按棋手当时所知来评判：只看自己的手牌，不看对方的。
card-review-keep = 留在手里更好。
card-review-close = 关闭复盘
