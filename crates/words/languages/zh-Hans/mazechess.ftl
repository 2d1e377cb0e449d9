### Mazechess: its rules, its turns and why one is refused, and the faults of its files.

mazechess-piece-king = 王
mazechess-piece-knight = 马
mazechess-piece-rook = 车
mazechess-piece-bishop = 象
mazechess-piece-bard = 吟游诗人
mazechess-piece-miner = 矿工
mazechess-terrain-clear = 空地
mazechess-terrain-wall = 墙
mazechess-terrain-water = 水
mazechess-terrain-lava = 熔岩
mazechess-terrain-chasm = 深渊
mazechess-terrain-forest = 森林

## What sets a version apart: its line-up, and then its features.

mazechess-headline = { $traits }
mazechess-headline-one-piece = 单子
mazechess-headline-switches = 换子
mazechess-headline-leaping-switches = 跳跃换子
mazechess-headline-four-pieces = 四子
mazechess-headline-bard-and-miner = 吟游诗人和矿工
mazechess-headline-gold = 金币
mazechess-headline-bridges = 搭桥
mazechess-headline-combos = 组合技
mazechess-headline-crossings = 穿越

## A version's rules.

mazechess-rule-aim = 用最少的步数从 a1 走到右上角。棋子的走法与国际象棋相同。
mazechess-rule-aim-gold = 用最少的步数先落到每一枚金币上，再走到右上角。棋子的走法与国际象棋相同。
mazechess-rule-one-piece = 选择一个棋子（不计步数），一直用到最后。
mazechess-rule-switch = 选择一个棋子（不计步数）。换成别的棋子算一步，新棋子留在原格。
mazechess-rule-leaping-switch = 选择一个棋子（不计步数）。换成别的棋子算一步，新棋子可以出现在 { $within } 格以内的任一空地。
mazechess-rule-party = 王、马、车、象都可以上场。每把一个棋子放到 a1 算一步。
mazechess-rule-party-first-free = 王、马、车、象都可以上场。除第一个外，每把一个棋子放到 a1 算一步。
mazechess-rule-terrain = 地形会挡路。马可以跳过一切，包括墙。
mazechess-rule-terrain-walls = 地形会挡路。马可以跳过墙以外的一切：只有两条 L 形路线都经过墙时才会被挡住。
# $rule is one of the two messages above.
mazechess-rule-crossings = { $rule }在一步之中，{ $crossings }。
mazechess-rule-crossing = { $piece }可以穿过一格{ $terrain }
mazechess-rule-bard-and-miner = 吟游诗人可以朝任意方向走一到两格。矿工横走或直走一格，也可以花一步挖掉那里的墙。
mazechess-rule-bridges = 车和象可以从桥上滑过，王可以沿直线跳过桥。
# $rule is the message above.
mazechess-rule-bridge-builders = 有三种棋子可以停下来当桥：{ $builders }。{ $rule }
mazechess-rule-bridge-builder = { $piece }停在{ $terrain }上
mazechess-rule-combos = 组合技需要两个相应的棋子都在棋盘上，算一步，且只能用一次。

## The combos. An effect has no full stop.

mazechess-combo-mount = 王之坐骑
mazechess-combo-escort = 御前护送
mazechess-combo-steed = 神圣骏马
mazechess-combo-rampage = 战车冲撞
mazechess-combo-drawbridge = 皇家吊桥
mazechess-combo-horse = 战马
mazechess-combo-fortress = 君王要塞
mazechess-combo-beacon = 城堡烽火
mazechess-combo-watch = 骑士守望
mazechess-combo-command = 神圣号令
mazechess-combo-highway = 王者大道
mazechess-combo-hurdle = 飞象跨栏
mazechess-combo-ram = 神圣冲车
mazechess-effect-mount = 马按王的走法走一步，或王按马的走法走一步
mazechess-effect-escort = 象滑过一格水
mazechess-effect-steed = 马或象可以停在水上
mazechess-effect-rampage = 车穿过墙或停在墙上，并清除经过的每一堵墙
mazechess-effect-drawbridge = 车停在相对两侧都是空地的深渊上，停留期间充当桥
mazechess-effect-horse = 马穿墙而过或落在墙上，并清除 L 形路线上的墙
mazechess-effect-fortress = 王按车的走法走一步
mazechess-effect-beacon = 马沿横线或直线恰好走过三个空格
mazechess-effect-watch-diagonals = 马移到象所在斜线上的任一空格，不论中间隔着什么
mazechess-effect-watch-bishop = 马移到象能走到的任一格
mazechess-effect-command = 象移到距王两格以内的任一空格
mazechess-effect-highway-king = 王走上相邻的任一障碍格，该格变为空地
mazechess-effect-highway-all = 与王相邻的一格墙或水变为空地，任意一个棋子可以移到那里
mazechess-effect-watch-king = 马移到与王相邻的任一空格
mazechess-effect-hurdle = 象移到马一步可跳到的任一空格
mazechess-effect-ram = 象正对的一堵墙变为空地，车可以移到此后象在这条线上能看到的任一格

## A turn in words.

mazechess-step-move = { $piece }走到 { $to }
mazechess-step-place = 把{ $piece }放到 { $to }
mazechess-step-switch = 在 { $to } 换成{ $piece }
mazechess-step-dig = 矿工挖开 { $cleared }
mazechess-step-combo-clear = { $combo }：清除 { $cleared }
mazechess-step-combo-move = { $combo }：{ $piece }走到 { $to }
mazechess-step-combo-move-clear = { $combo }：{ $piece }走到 { $to }，并清除 { $cleared }

## Why a turn is refused.

maze-turn-unreadable = 这不是一步棋；走子写 Nb3，放子或换子写 N@a1，挖墙写 Mxa2，组合技写 watch:Nf6
maze-turn-ambiguous = 这可能是 { $turns }
maze-turn-solved = 迷宫已经解开了
maze-turn-off-board = { $square } 在棋盘之外
maze-turn-no-such-piece = 这个版本没有{ $piece }
maze-turn-piece-absent = { $piece }不在棋盘上
maze-turn-piece-present = { $piece }已经在棋盘上了
maze-turn-out-of-reach = 没有棋子能走到 { $square }
maze-turn-occupied = { $piece }正占着 { $square }
maze-turn-blocked = { $piece }不能落在 { $square }，那里是{ $terrain }
maze-turn-wrong-shape = { $piece }不能从 { $from } 走到 { $to }
maze-turn-terrain-in-the-way = { $piece }被 { $square } 的{ $terrain }挡住了
maze-turn-piece-in-the-way = { $piece }被 { $square } 的{ $other }挡住了
maze-turn-walled-in = 马到 { $square } 的两条路线都经过墙
maze-turn-cannot-dig = 只有矿工能挖墙，而且只能挖横向或纵向相邻的墙
maze-turn-first-is-free = 第一个棋子不用放置，直接走就可以
maze-turn-never-changed = 这个版本不能换棋子
maze-turn-placed-on-start = 新棋子要放在 a1
maze-turn-switch-too-far = { $square } 太远，不能在那里换子
maze-turn-no-such-combo = 这个版本没有名为“{ $id }”的组合技
maze-turn-combo-spent = “{ $combo }”已经用过了，它只能用一次
maze-turn-combo-needs-piece = “{ $combo }”需要{ $piece }在棋盘上
maze-turn-combo-wasted = 普通走法就能做到，“{ $combo }”留待以后再用
maze-turn-combo-cannot = “{ $combo }”做不到。{ $effect }
maze-turn-earlier-refused = 第 { $number } 步：{ $refusal }

## Files.

maze-version-unpublished = 版本 { $version } 没有公开的规则；最接近的有规则的版本是 1.1
maze-version-unknown = 没有版本“{ $version }”；现有版本为 { $all }
maze-file-version = 第 { $line } 行：{ $error }
maze-file-two-versions = 第 { $line } 行：前面已经指定规则为 { $first }
maze-file-long-title = 第 { $line } 行：标题最多 { $most } 个字符
maze-file-symbol = 第 { $line } 行第 { $column } 列：{ $symbol } 不是格子符号；请用 . 空地、# 墙、~ 水、^ 熔岩、o 深渊、* 森林或 $ 金币
maze-file-width = 第 { $line } 行：每条横线须有 { $least } 到 { $most } 格
maze-file-ragged = 第 { $line } 行：这条横线有 { $found } 格，而多数横线有 { $expected } 格
maze-file-height = 第 { $line } 行：迷宫须有 { $least } 到 { $most } 条横线
maze-file-no-board = 没有棋盘：请从最上面开始，每条横线写一行格子
maze-file-start-blocked = 第 { $line } 行：{ $square } 是起点，必须是没有金币的空地
maze-file-goal-blocked = 第 { $line } 行：{ $square } 是终点，必须是没有金币的空地
maze-file-no-gold = 第 { $line } 行：版本 { $version } 没有金币；有金币的版本为 { $all }
maze-file-too-much-gold = 第 { $line } 行：一个迷宫最多有 { $most } 枚金币

## Daily puzzles and their results.

maze-day-malformed = 日期须为 `today`，或形如 2026-12-25。
maze-day-out-of-archive = { $day } 没有谜题：往期只包含截至今天的一年。
maze-day-not-served = { $day } 的谜题还没有发布过。
maze-route-too-long = 一条路线最多 { $most } 步。
maze-route-unsolved = 这些走法没有解开谜题。
maze-solver-needed = 这需要登录，或以解题者的密钥作为令牌：`Authorization: Bearer SECRET`。
maze-secret-length = 解题者的密钥须为 { $least } 到 { $most } 个随机字符。
maze-race-unknown = 没有这场比赛。比赛只保留一天。
maze-race-not-host = 只有创建比赛的人才能开始比赛。
maze-race-full = 比赛人数已满，最多 { $most } 人。
maze-race-not-racing = 请先加入比赛，并等待开始。
