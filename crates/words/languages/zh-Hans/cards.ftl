### Card chess: why a card cannot be played, the log, and the faults of decks and of a club's cards.

card-chess-title = 卡牌象棋
card-play-game-over = 对局已结束。
card-play-acted = 你本回合已经行动过了。请打出瞬间牌或结束回合。
card-play-not-acted = 请先走一步棋或打出一张牌，再结束回合。
card-play-illegal-move = 这步棋不合规则。
card-play-not-held = 你手里没有这张牌。
card-play-lacks-mana = 它需要 { $cost } 点法力，而你只有 { $mana } 点。
card-play-silenced = 对手的牌使你不能打出瞬间牌。
card-play-no-move-to-answer = 它只能响应对手的上一个行动，且该行动必须是走棋。
card-play-no-capture-to-answer = 它只能响应对手的上一个行动，且该行动必须是吃子。
card-play-no-card-to-answer = 它只能响应对手的上一个行动，且该行动必须是出牌。
card-play-board-changed = 此后棋盘已有变化，无法再撤销。
card-play-wrong-squares = 这张牌不能用在那些格子上。
card-play-no-targets = 棋盘上没有合适的目标。
card-play-protected = 王和有护盾的棋子不能被吃。
card-play-frozen = 被冻结的棋子不能移动。
card-play-pawn-on-first-rank = 兵不能位于己方底线。
card-play-own-check = 你的王会被将军。
card-play-gives-check = 这会对敌王形成将军，而瞬间牌只有在你自己的回合、行动之后才可以将军。
card-play-check-after-turn = 本回合到期的效果消失后，{ $side }的王会被将军。
card-play-no-action-left = 这会让你没有任何合法的行动。
card-play-way-blocked = 去路被挡住了。
card-play-pieces-alike = 这两个棋子是一样的。
card-play-no-mana-to-take = 没有可以夺取的法力。
card-play-deck-empty = 你的牌组已经抽完了。
card-play-nothing-to-discard = 对手没有手牌。
card-play-no-such-piece = 棋盘上没有这种棋子。
card-play-nothing-to-revive = 你没有失去过这种棋子。
card-play-nothing-to-cancel = 那张牌没有留下可以取消的效果。
card-play-nothing-to-dispel = 对手没有持续牌。

## The list of plays.

card-log-ends-turn = 结束回合
card-log-discards = 弃 { $count } 张牌
# $notation is the squares, each after a space, and + for a check. It may be empty.
card-log-plays = { $card }{ $notation }

## What the player is asked for a card's squares.

card-prompt-own = 选择己方的{ $pieces }
card-prompt-enemy = 选择敌方的{ $pieces }
card-prompt-empty = 选择一个空格
card-prompt-empty-or-enemy = 选择一个空格或敌方的{ $pieces }
card-prompt-any-piece = 棋子
card-role-pawn = 兵
card-role-rook = 车
card-role-knight = 马
card-role-bishop = 象
card-role-queen = 后
card-role-king = 王

## What ends a lasting effect. $when is one of the conditions below, or several joined by card-ends-either.

card-ends-when = 在{ $when }结束。
card-ends-either = { $first }，或{ $last }
card-ends-your-turns = 你的 { $count } 个回合后
card-ends-your-captures = 你吃子 { $count } 次后
card-ends-your-king-moves = 你的王走 { $count } 步后
card-ends-opponent-turns = 对手的 { $count } 个回合后
card-ends-opponent-captures = 对手吃子 { $count } 次后
card-ends-opponent-cards = 对手打出 { $count } 张牌后
card-ends-side-turns = { $side }的 { $count } 个回合后
card-ends-side-captures = { $side }吃子 { $count } 次后
card-ends-side-cards = { $side }打出 { $count } 张牌后
card-ends-side-king-moves = { $side }的王走 { $count } 步后
card-ends-piece-moves = 该棋子走 { $count } 步后

## Decks.

deck-fault-size = 一副牌组应有 { $size } 张牌，而这副有 { $count } 张。
deck-fault-copies = 同一种牌最多放 { $most } 张，而这副牌组有 { $count } 张“{ $card }”。
deck-fault-unknown-card = 所用的卡牌中没有“{ $id }”。
deck-fault-foreign-card = 这盘棋不使用你们的自制牌“{ $card }”，请选择一副没有它的牌组。
deck-fault-club-card = 有一张自制牌不合要求：{ $why }。
deck-fault-words = 牌组名称须为一行，最多 { $name } 个字符；思路也须为一行，最多 { $about } 个字符。
# Joins whole sentences.
deck-fault-several = { $first }{ $last }
deck-no-such-ready = 没有名为“{ $name }”的预设牌组。可选：{ $known }。
deck-nothing-to-share = 这副牌组里没有牌，没有可分享的内容。
deck-not-found = 本棋馆没有这副牌组。
deck-file-unreadable = 无法读取这个文件：{ $why }。
deck-file-too-large = 牌组文件最大为 { $most } KiB
deck-file-empty = 文件中既没有 [cards] 列表，也没有 [[card]]
deck-file-malformed = 第 { $line } 行：{ $reason }

## The faults of a club's card. The keys and values of its file are not translated.

card-format-invalid = { $id }：{ $reason }
card-format-id-taken = { $id }：已有另一张牌使用这个 id
card-format-too-many-cards = 连同内置牌在内，最多只能有 { $most } 种牌
card-format-in-target = 目标 { $number }：{ $reason }
card-format-in-effect = 效果 { $number }：{ $reason }
card-format-line = { $key } 须为一行，长 { $least } 到 { $most } 个字符
card-format-id = id 须以 card- 开头，且只能包含小写字母、数字和连字符
card-format-cost = 一张牌最多花费 { $most } 点法力
card-format-answers = 只有瞬间牌才能响应
card-format-targets = 一张牌最多有 { $most } 个目标
card-format-choices = 棋手最多选择 { $most } 个格子
card-format-effects = 一张牌须有 1 到 { $most } 个效果
card-format-permanent-lasts = 持续牌需要一个持续效果
card-format-action-lasts = 带持续效果的牌只能是持续牌或瞬间牌
card-format-until-missing = 持续效果需要 `until`
card-format-until-idle = `until` 需要一个持续效果
card-format-until-count = `until` 的次数须为 1 到 { $most }
card-format-piece-moves = piece-moves 需要 freeze 或 shield 效果
card-format-ranks = ranks 须写出起止横线，范围为 1 到 8
card-format-range = range 须为 1 到 7
card-format-last-mover = last-mover 只能用于响应走棋的牌
card-format-way-missing = `range` 和 `of` 需要 `way`
card-format-of = `of` 须为前面的目标或王
card-format-not-to-king = 不能对王这样做
card-format-no-such-target = 这张牌没有目标 { $number }
card-format-one-square = 这里需要单个格子，不能用 `all`
card-format-needs-piece = 这里需要一个选取棋子的目标
card-format-makes-king = 任何牌都不能产生王
card-format-size = 这个数量须为 1 到 { $most }
card-format-onto-own = 棋子不能走到己方棋子所在的格子
card-format-shift = `by` 横竖最多 7 格，且不能是 [0, 0]
card-format-undo = undo 须排在最前，且这张牌须用于响应、没有目标
card-format-king-keeps-moves = 王必须保留原有的走法
card-format-move-count = 请列出 1 到 { $most } 种走法
card-format-move-region = 牌赋予的走法不能限定区域，也不能只用于将军
card-format-leap = leap 或 walk 横竖跨 1 到 { $most } 格，且不能有 range
card-format-slide = slide 或 hop 的步长须为一格，如 [0, 1] 或 [1, 1]
card-format-king-slide = 王的 slide 需要不超过 { $most } 的 range
card-format-move-type = 牌赋予的走法须为 leap、walk、slide 或 hop
card-format-pawn-retreats = 兵不能后退：请把 mirror 设为 "sideways" 或 "none"
card-format-piece-letter = 棋子用军衔（soldier 到 general）或字母 P、R、N、B、Q、K 表示
card-format-no-piece = 请至少写出一种棋子，如 "NB"
card-play-off-ground = 该棋子不能放在那里。
card-play-no-such-rank = 这支军队没有该军衔的棋子。
deck-fault-drafted = 本局的牌组由轮抽产生，不能自带牌组。
card-draft-first = 请先完成轮抽：从你的牌包中选两张牌。
card-draft-wait = 你已选好两张牌。对手选完后，下一包就会到来。
card-draft-two = 请从你的牌包中选两张不同的牌。
card-chess-draft-title = 卡牌象棋轮抽
card-chess-armies-title = 卡牌象棋：{ $armies }
card-chess-draws = 使用卡牌时，和棋规则与国际象棋相同：重复局面，或五十回合没有进展。只有在没有牌剩下时，子力不足才会结束对局。
card-review-not-yet = 对局结束且双方都走过一个回合后，才能复盘。
card-ladder-no-such-rung = 天梯共有 1 到 { $most } 级。
card-ladder-locked = 请先战胜{ $name }。
card-trial-rounds = 测试的轮次为 0 到 { $most }。
card-not-built-in = 没有该 id 的内置牌。
card-ladder-seat-name = { $name }
