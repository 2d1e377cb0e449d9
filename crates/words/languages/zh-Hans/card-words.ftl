### A card's text, as it is made from its data. $what, $of, $on, $to and $with are pieces or squares, from card-words-own on.

card-words-text = { $sentences }
card-words-answer-move = 响应走棋。
card-words-answer-capture = 响应吃子。
card-words-answer-card = 响应一张牌。
card-words-needs = 需要有{ $what }。
card-words-no-castling = 它们不能再易位。
card-words-move = { $captures ->
    [yes] 把{ $what }移到{ $to }上，可以吃子。
   *[no] 把{ $what }移到{ $to }。
}
card-words-swap = 把{ $what }与{ $with }互换位置。
card-words-shift = 把{ $what }{ $by }，落点须为空格。
card-words-remove = 移除{ $what }。
card-words-summon = 在{ $on }上放一个新的{ $piece }。
card-words-revive = 让你失去的一个{ $pieces }回到{ $on }。
card-words-change = 把{ $what }变成{ $piece }。
card-words-convert = { $what }归你所有。
card-words-freeze = 冻结{ $what }。
card-words-shield = 给{ $what }加上护盾。
card-words-wall = 在{ $on }上放一堵墙。
card-words-undo = 将其撤销，对手失去该行动。
card-words-dispel = 对手最新的 { $count } 张持续牌结束。
card-words-draw = 抽 { $count } 张牌。
card-words-discard = 对手弃掉持有最久的 { $count } 张牌。
card-words-silence = 对手不能打出瞬间牌。
card-words-mana = { $whose ->
    [own] { $more ->
        [yes] 取 { $count } 点法力。
       *[no] 你失去 { $count } 点法力。
    }
   *[opponent] { $more ->
        [yes] 对手取 { $count } 点法力。
       *[no] 对手失去 { $count } 点法力。
    }
}
card-words-income = { $whose ->
    [own] { $more ->
        [yes] 你每回合多取 { $count } 点法力。
       *[no] 你每回合少取 { $count } 点法力。
    }
   *[opponent] { $more ->
        [yes] 对手每回合多取 { $count } 点法力。
       *[no] 对手每回合少取 { $count } 点法力。
    }
}
card-words-price = { $whose ->
    [own] { $more ->
        [yes] 你的牌费用加 { $count }。
       *[no] 你的牌费用减 { $count }。
    }
   *[opponent] { $more ->
        [yes] 对手的牌费用加 { $count }。
       *[no] 对手的牌费用减 { $count }。
    }
}
card-words-hand-size = { $whose ->
    [own] { $more ->
        [yes] 你的手牌上限加 { $count }。
       *[no] 你的手牌上限减 { $count }。
    }
   *[opponent] { $more ->
        [yes] 对手的手牌上限加 { $count }。
       *[no] 对手的手牌上限减 { $count }。
    }
}
card-words-moves = { $whose ->
    [own] 你的{ $pieces }
   *[opponent] 敌方的{ $pieces }
}{ $instead ->
    [yes] 只能
   *[no] 也可以
}{ $ways }。
card-words-own = { $all ->
    [yes] 每个己方{ $pieces }
   *[no] 一个己方{ $pieces }
}
card-words-enemy = { $all ->
    [yes] 每个敌方{ $pieces }
   *[no] 一个敌方{ $pieces }
}
card-words-empty = { $all ->
    [yes] 每个空格
   *[no] 一个空格
}
card-words-empty-or-enemy = { $all ->
    [yes] 每个空格和敌方{ $pieces }
   *[no] 一个空格或敌方{ $pieces }
}
card-words-last-mover = 刚走动的{ $pieces }
card-words-on-rank = 己方第 { $first } 横线上的{ $what }
card-words-on-ranks = 己方第 { $first } 至 { $last } 横线上的{ $what }
card-words-around = { $range ->
    [1] 与{ $of }相邻的{ $what }
   *[other] 距{ $of } { $range } 格以内的{ $what }
}
card-words-knight = 与{ $of }相隔一个马步的{ $what }
card-words-vault = 紧挨在{ $of }的相邻棋子之后的{ $what }
card-words-in-line = { $range ->
    [0] 从{ $of }{ $line }无阻挡的{ $what }
    [1] 从{ $of }{ $line }一格的{ $what }
   *[other] 从{ $of }{ $line } { $range } 格内无阻挡的{ $what }
}
card-words-it = 它
card-words-those = { $square ->
    [yes] 那些格子
   *[no] 那些棋子
}
card-words-that = { $number ->
    [0] 该
    [1] 第一个
    [2] 第二个
   *[other] 第三个
}{ $square ->
    [yes] 格子
   *[no] 棋子
}
card-words-leg = { $way }移动 { $count } 格
card-words-slide = { $range ->
    [0] { $lines }滑行
   *[other] { $lines }滑行最多 { $range } 格
}
card-words-hop = { $range ->
    [0] { $lines }隔一子跳
   *[other] { $lines }隔一子跳最多 { $range } 格
}
card-words-leap = { $lines }跳 { $count } 格
card-words-leap-knight = 像马一样跳
card-words-leap-bent = 朝一个方向 { $long } 格再横向 { $short } 格地跳
card-words-leap-by = 跳跃（{ $by }）
card-words-unless-blocked = 在无阻挡时{ $way }
card-words-only-move = { $way }（不能吃子）
card-words-only-capture = { $way }（仅限吃子）

## Directions, which follow a verb.

card-direction-straight = 沿直线
card-direction-diagonal = 沿斜线
card-direction-forward = 向前
card-direction-backward = 向后
card-direction-sideways = 横向
card-direction-left = 向左
card-direction-right = 向右
card-direction-forward-sideways = 向斜前方
card-direction-backward-sideways = 向斜后方
card-direction-forward-left = 向左前方
card-direction-forward-right = 向右前方
card-direction-backward-left = 向左后方
card-direction-backward-right = 向右后方
