### Lessons, puzzles, what a review says, studies and classes.

tactic-mate = { $moves ->
    [1] 直接将死
   *[other] { $moves } 步内必定将死
}
tactic-win = { $moves ->
    [1] 立即获胜
   *[other] { $moves } 步内必定获胜
}
lesson-task-stars = { $count ->
    [1] 把{ $piece }走到星星上。
   *[other] 用{ $piece }收集所有星星，步数越少越好。
}
tactic-hanging = 吃掉没有保护的{ $piece }
tactic-cheap = 用价值更低的{ $hunter }吃掉{ $piece }
tactic-fork = 同时攻击{ $first }和{ $second }
tactic-skewer = 攻击{ $front }，并吃到它后面的{ $piece }
tactic-discovery = 闪击并吃到{ $piece }
tactic-discovered-check = 闪将并吃到{ $piece }
tactic-pin = 吃到被牵制在{ $behind }前面的{ $piece }
tactic-material = 按引擎的变化会得子：{ $won }
tactic-trade = 按引擎的变化会得子：用{ $given }换到{ $won }
lesson-title-capture = 吃子
lesson-title-defend = 防守
lesson-title-check = 将军
lesson-title-escape = 应将
lesson-title-mate = 将死
lesson-title-arrive = 到达目标
lesson-title-special = 特殊走法
lesson-title-pawns = 小兵赛跑
lesson-title-finish = 结束对局
lesson-task-captures = 用{ $piece }吃掉所有敌方棋子。它们不会走动。
lesson-task-save = 你有棋子处于危险之中。走一步不会丢子的棋。
lesson-task-check = 攻击对方的王棋，这就是将军。
lesson-task-flee = 你被将军了。躲到安全的格子。
lesson-task-take-checker = 你被将军了。吃掉将军的棋子。
lesson-task-block = 你被将军了。不吃子，用另一个棋子解将。
lesson-task-mate = 走出对方无法化解的将军。这就是将死，你就赢了。
lesson-task-arrive = 一步获胜：走到对方那边的目标格。
lesson-task-double-step = 这个棋子从起始位置可以走两格。试一试。
lesson-task-promote = 靠近对方底线时，棋子可以变得更强。让它升变。
lesson-task-castle = 王车易位：把王向角上的棋子走去，那个棋子会越过王。
lesson-task-en-passant = 对方刚走了两格。走到它越过的格子，吃过路兵。
lesson-task-drop = 吃掉的棋子会进入你的手中。把它打入棋盘并将军。
lesson-task-lake-jump = 这只动物可以跳过河。试一试。
lesson-task-trap = 落入你方陷阱的敌人，再强也无力反抗。吃掉它。
lesson-task-pawns = 和机器人下。先把兵走到对方底线的一方获胜，无棋可走的一方输。
lesson-task-mate-with = 将死机器人。你有：{ $pieces }。
lesson-task-win-with = 战胜机器人。你有：{ $pieces }。
lesson-move-not-offered = 这道练习里不能这样走。
lesson-too-long = 走的步数太多了。
lesson-dead-end = 从那里，棋子到不了剩下的目标。
lesson-into-check = 这样走你会被将军。
lesson-piece-lost = 你的{ $piece }被吃掉了。
lesson-only-check = 这是将军，但对方可以化解。
lesson-no-check = 这不是将军。
lesson-other-escape = 这样也能解将，但不是题目要求的方法。
lesson-other-move = 这是普通的走法。
lesson-game-lost = 机器人赢了。
lesson-game-drawn = 和棋。
lesson-stalemate = 机器人无棋可走，又没有被将军。这是逼和。
puzzle-row-fault = 第 { $line } 行：{ $why }
puzzle-row-incomplete = 每道题需要 FEN、偶数步着法和等级分，与 lichess 的文件一致
lesson-unknown = 这支军队没有这一课。
lesson-maze-unsolved = 这些步骤没有解开迷宫。
lesson-hint-only-with-bot = 只有和机器人下不带卡牌的棋时才有提示。
lesson-hint-in-turn = 轮到你走时才能要提示。
puzzle-unknown = 本棋室没有这道题。
puzzle-file-packed = 这个文件还是压缩的。请先解压 .zst 文件，再选择其中的 .csv。
puzzle-file-empty = 这个文件里没有题目。
puzzle-file-long = 其余的没有导入：每个文件最多 { $file } 道题，总共最多 { $hall } 道。
studies-no-chapter = 这一章已被删除。
studies-changed-meanwhile = 另一位编辑者刚在这些着法上添加了内容，所以没有删除。
studies-chapter-too-large = 每章最多 { $moves } 步、{ $depth } 层变化，每条评注最多 { $characters } 个字符。
studies-too-many-chapters = 每个研习最多 { $most } 章。
studies-too-many-edits = 一条命令最多 { $most } 项修改。
studies-too-many-editors = 每个研习最多 { $most } 位编辑者。
studies-too-many = 每位会员最多拥有 { $most } 个研习。
studies-editors-only = 只有编辑者才能修改这个研习。
studies-owner-only = 只有研习的创建者才能这样做。
studies-bad-id = 标识由 1 到 64 个字母、数字或连字符组成。
class-title-length = 请起一个不超过 { $most } 个字符的名字。
class-chat-off = 这盘棋的聊天已关闭。
class-unknown = 本棋室没有这个班级。
class-no-homework = 本棋室没有这份作业。
class-coach-only = 只有本班教练才能这样做。
class-admins-coach = 本棋室只有管理员可以当教练。
class-join-oneself = 会员只能以自己的名字加入班级，教练不能加入自己的班级。
class-too-many = 每位教练最多 { $most } 个班级。
class-full = 每个班级最多 { $most } 名学生。
class-has-pupil = { $name } 已经在这个班级里了。
class-homework-limits = 每份作业有 1 到 { $tasks } 项任务，每个班级最多 { $sheets } 份作业。
class-lesson-title = { $army }：{ $lesson }
class-demo-name = 周二少儿班
class-demo-homework = 马与双重攻击
class-demo-study = 开局陷阱
class-demo-chapter = 四步杀
class-demo-threat = 两个棋子瞄准 f7，而那里只有王在保护。
class-demo-defence = 兵挡住了后，同时还攻击它。

## The explorer

explorer-no-such-file = 该文件已不在开局浏览器中。
explorer-full = 开局浏览器最多容纳 { $files } 个文件、{ $games } 局。请先移除一个文件。
explorer-file-long = 其余对局未导入：开局浏览器总共最多容纳 { $games } 局来自文件的对局。
explorer-file-empty = 未能从此文件导入任何内容：{ $why }
explorer-none-finished = 其中没有既有着法又有结果的对局。
