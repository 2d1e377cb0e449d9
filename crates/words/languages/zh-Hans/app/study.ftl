study-board-of = 分析棋盘：{ $game }
study-set-up = 摆棋
study-open-pgn = 打开 PGN
study-engine = 引擎
study-depth = 深度 { $depth }
study-deeper = 加深分析
study-thinking = 思考中…
study-reviewing = 正在复盘…
study-engine-off = 引擎已关闭。
study-try-again = 重试
study-best-lines = 最佳变化
study-evaluation = 局面评估：{ $words }
study-no-evaluation = 局面评估：暂无
study-title = 分析：{ $title }
study-back-to-game = 返回对局
study-graph-point = { $place }：{ $words }
study-start = 开局局面
study-graph = 评估曲线
study-no-mark = 无
study-delete-moves = 删除 { $move } 及其后的 { $count } 步？
study-delete = 删除
study-promote = 提升此变着
study-comment-on = 评注这步棋
study-delete-from = 从此处删除
study-undo-deletion = 撤销删除
study-mark = 符号
study-comment = 评注
study-done = 完成
study-move-is-inaccuracy = <b>{ $move }</b> 是缓着。
study-move-is-mistake = <b>{ $move }</b> 是错着。
study-move-is-blunder = <b>{ $move }</b> 是败着。
study-move-is-best = <b>{ $move }</b> 正是引擎的选择。
study-move-is-good = <b>{ $move }</b> 几乎没有损失。
study-column-inaccuracy = 缓着
study-column-mistake = 错着
study-column-blunder = 败着
study-next-inaccuracy =
    { $side ->
        [white] { $count }：转到白方的下一步缓着
        [red] { $count }：转到红方的下一步缓着
        [blue] { $count }：转到蓝方的下一步缓着
        [sente] { $count }：转到先手的下一步缓着
        [gote] { $count }：转到后手的下一步缓着
       *[black] { $count }：转到黑方的下一步缓着
    }
study-next-mistake =
    { $side ->
        [white] { $count }：转到白方的下一步错着
        [red] { $count }：转到红方的下一步错着
        [blue] { $count }：转到蓝方的下一步错着
        [sente] { $count }：转到先手的下一步错着
        [gote] { $count }：转到后手的下一步错着
       *[black] { $count }：转到黑方的下一步错着
    }
study-next-blunder =
    { $side ->
        [white] { $count }：转到白方的下一步败着
        [red] { $count }：转到红方的下一步败着
        [blue] { $count }：转到蓝方的下一步败着
        [sente] { $count }：转到先手的下一步败着
        [gote] { $count }：转到后手的下一步败着
       *[black] { $count }：转到黑方的下一步败着
    }
study-review = 复盘
study-was-better = { $move } 更好
study-show-better = 看看这步
study-not-judged = <b>{ $move }</b> 尚未评判。
study-tap-count = 点按数字或曲线可转到相应的着法。
study-review-waits = 有 { $count } 步暂缓评判，因为本棋馆有一盘计分或比赛对局正下到相近的局面。复盘稍后会自动继续。
study-progress = { $judged } / { $count }
study-stop = 停止
study-not-here = 本设备上没有这份分析。分析只保存在创建它的设备上。
study-delete-text = 添加到“{ $title }”的着法、评注和复盘都将消失。
study-delete-question = 删除这份分析？
study-mine = 我的分析
study-mine-lead = 它们会保存在本设备上，直到你删除。你未作任何补充的复盘只保留最近 { $count } 份。
study-board = 分析棋盘
study-only-review = 仅复盘
study-delete-named = 删除{ $title }
study-none = 还没有分析
study-none-text = 你在棋盘上添加的着法和评注会显示在这里。
study-no-room = 没有空间保存这份分析。请下载它，或<link>删除较早的分析</link>。
study-moves = 着法
study-empty = 双方的棋子都可以走。退回后改走别的着法，即可开始一个变着。
study-review-on = 继续复盘
study-start-review = 复盘
study-more = 导出及更多
study-start-again-text = 在这里添加的着法、评注和复盘都将消失。
study-start-again-question = 重新开始？
study-start-again = 重新开始
study-menu = 这份分析
study-download-pgn = 下载 PGN
study-copy-pgn = 复制 PGN
study-copy-fen = 复制 FEN
study-play-bot = 从此局面与电脑对弈
study-set-up-position = 摆设局面
study-open-a-pgn = 打开 PGN
study-open-my-game = 打开我的对局
study-kept-here = 你的分析只保存在这台设备上。要带到别处，请保存到研习或下载。
study-comment-inaccuracy = 缓着。
study-comment-mistake = 错着。
study-comment-blunder = 败着。
study-no-game = 这段文字里没有对局。
study-file-unkept = 此浏览器无法保存该文件，刷新后它会关闭。
study-file-gone = 本设备上没有该文件。请重新打开；你的分析都还在。
study-open-another = 打开其他
study-all-games = 全部对局
study-pgn-lead = 粘贴棋谱，或选择、拖入 PGN 或将棋的 KIF 文件。棋馆不保留副本。
study-pick-file = 选择文件
study-open = 打开
study-unread = 有 { $count } 局无法读取
study-more-games = 更多对局
study-castles-short =
    { $side ->
        [white] 白方 O-O
       *[black] 黑方 O-O
    }
study-castles-long =
    { $side ->
        [white] 白方 O-O-O
       *[black] 黑方 O-O-O
    }
study-pieces-of =
    { $side ->
        [white] 白方棋子
        [red] 红方棋子
        [blue] 蓝方棋子
        [sente] 先手棋子
        [gote] 后手棋子
       *[black] 黑方棋子
    }
study-move = 移动
study-erase = 擦除
study-add-to-hand = 加入持子
study-place-hint = 选一个棋子，再点按要放置的格子。
study-hand-hint = 点按持子即可将其拿走。
study-clear = 清空
study-usual-start = 初始局面
study-flip = 翻转
study-to-move = 轮到
study-castling = 王车易位
study-army-of =
    { $side ->
        [white] 白方军队
       *[black] 黑方军队
    }
study-analyse = 分析
study-position = 局面：{ $game }
study-has-won =
    { $side ->
        [white] 白方已获胜
        [red] 红方已获胜
        [blue] 蓝方已获胜
        [sente] 先手已获胜
        [gote] 后手已获胜
       *[black] 黑方已获胜
    }
study-wins-in =
    { $side ->
        [white] 白方 { $moves } 步取胜
        [red] 红方 { $moves } 步取胜
        [blue] 蓝方 { $moves } 步取胜
        [sente] 先手 { $moves } 步取胜
        [gote] 后手 { $moves } 步取胜
       *[black] 黑方 { $moves } 步取胜
    }
study-level = 大致均势
study-little-better =
    { $side ->
        [white] 白方稍优
        [red] 红方稍优
        [blue] 蓝方稍优
        [sente] 先手稍优
        [gote] 后手稍优
       *[black] 黑方稍优
    }
study-better =
    { $side ->
        [white] 白方占优
        [red] 红方占优
        [blue] 蓝方占优
        [sente] 先手占优
        [gote] 后手占优
       *[black] 黑方占优
    }
study-winning =
    { $side ->
        [white] 白方胜势
        [red] 红方胜势
        [blue] 蓝方胜势
        [sente] 先手胜势
        [gote] 后手胜势
       *[black] 黑方胜势
    }
study-draw = 画箭头
study-draw-hint = 拖动画箭头，点按画圈。
study-pen-green = 绿色
study-pen-red = 红色
study-pen-blue = 蓝色
study-pen-yellow = 黄色
study-to-study = 保存到研习
study-to-study-text = 研习保存在棋室里，可以分享，也可以演示给全班。
study-which = 研习
study-a-new-one = 新建一个
study-name = 名称
study-sign-in = 登录后才能在棋室里保存研习。
study-accuracy = 准确率
study-per-cent = { $number }%
study-allows = 这给了对方 { $move }：{ $deed }。
study-misses = 错过了 { $move }：{ $deed }。
study-moments = 关键时刻
study-find-better = 找出更好的着法
study-better-task = 这里走的是 { $move }。找出更好的着法。
study-back-to-review = 返回
study-verdict = 这步棋
