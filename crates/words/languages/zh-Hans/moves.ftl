### Why a move is refused. $text is the move as it was written.

move-unreadable = { $text }：这不是 e4、Nf3 或 e2e4 这样的着法
move-no-move-before = { $text }：前面没有着法，无法确定“同”指哪一格
move-pass-in-check = { $text }：被将军的一方不能停着
move-ambiguous = { $text }：这可能是{ $moves }
move-off-board = { $text }：这个棋盘只有 { $files } 条直线、{ $ranks } 条横线
move-den-entered = { $text }：对局已结束：{ $side }的兽穴已被攻入
move-empty-square = { $text }：{ $square } 上没有棋子
move-opponents-piece = { $text }：{ $square } 的{ $piece }是{ $owner }的，现在轮到{ $side }走
move-unknown-letter = { $text }：{ $side }的军队里没有用这个字母表示的棋子
move-no-such-piece = { $text }：{ $side }没有能走这步棋的{ $piece }
move-none-reaches = { $text }：没有{ $piece }能走到 { $to }
move-into-check = { $text }：{ $side }的{ $royal }会被 { $square } 的{ $piece }将军

move-castling-unknown = { $text }：这支军队不能这样易位
move-castling-moved = { $text }：易位要求{ $piece }和与之易位的棋子都没有走动过
move-castling-blocked = { $text }：有棋子挡住了易位
move-castling-out-of-check = { $text }：{ $piece }被将军时不能易位
move-castling-through-check = { $text }：{ $piece }易位时不能经过或到达受攻击的格子

move-no-promotion = { $text }：这步棋{ $piece }不能升变
move-must-promote = { $text }：{ $piece }在这里必须升变为{ $choices }
move-other-promotion = { $text }：{ $piece }在这里可以升变为{ $choices }
move-nothing-to-become = { $text }：{ $from } 的{ $piece }无子可变：还没有棋子被吃掉

move-drop-not-in-hand = { $text }：{ $side }手中没有{ $piece }
move-drop-occupied = { $text }：只能打入空格，而 { $to } 上有棋子
move-drop-outside-region = { $text }：{ $piece }{ $keeps }
move-drop-on-den = { $text }：不能把棋子打入兽穴
move-drop-stuck = { $text }：{ $piece }打入 { $to } 后就再也无法走动
move-drop-doubled = { $text }：这条直线上已有未升变的{ $piece }
move-drop-mate = { $text }：不能打入{ $piece }直接将死

move-frozen = { $text }：{ $from } 的{ $piece }被冻住了
move-onto-wall = { $text }：{ $to } 上有一堵墙
move-onto-own-piece = { $text }：{ $to } 的{ $other }是{ $side }自己的棋子
move-outside-region = { $text }：{ $from } 的{ $piece }{ $keeps }
move-unreachable = { $text }：{ $from } 的{ $piece }不能走到 { $to }
move-only-captures = { $text }：{ $from } 的{ $piece }只有吃子时才能走到 { $to }
move-across-shore = { $text }：{ $from } 的{ $piece }不能在水陆之间吃子
move-never-captures = { $text }：{ $from } 的{ $piece }不能这样吃子
move-no-screen = { $text }：{ $from } 的{ $piece }必须恰好隔着一个棋子
move-no-hurdle = { $text }：{ $from } 的{ $piece }必须落在途中第一个棋子的紧后方
move-spares-hoppers = { $text }：{ $from } 的{ $piece }不能越过炮，也不能吃炮
move-game-over = { $text }：对局已结束（{ $outcome }）
move-drop-on-goal = { $text }：{ $piece }不能打入能直接获胜的格子
move-drop-first-rank = { $text }：{ $piece }不能打入己方底线
move-blocked = { $text }：{ $square } 的{ $piece }挡住了去路
move-into-own-den = { $text }：棋子不能进入己方的兽穴
move-den-needs-trap = { $text }：只能从陷阱进入兽穴
move-shielded = { $text }：{ $to } 的{ $other }有护盾
move-too-weak = { $text }：{ $from } 的{ $piece }不能吃 { $to } 的{ $other }
move-outranked = { $text }：{ $from } 的{ $piece }不能吃 { $to } 的{ $other }：它的等级是{ $rank }，对方是{ $higher }

# What $keeps says of a piece.
move-keeps-to-palace = 不能离开九宫
move-keeps-to-own-bank = 不能过河
move-keeps-to-far-bank = 只能留在河对岸
move-keeps-to-land = 不能下水

move-tapped = 不能这样走
move-square-shogi = { $characters }
move-square-xiangqi = { $numeral }路第 { $row } 行
