### Faults in a FEN, in a file of PGN or KIF, and in what a chess program says to the engine.

fen-empty = FEN 格式有误：内容为空
fen-too-long = FEN 格式有误：超过了 { $most } 个字符
fen-wrong-ranks = FEN 格式有误：它有 { $count } 条横线，而这个棋盘有 { $ranks } 条
fen-wrong-files = FEN 格式有误：第 { $rank } 横线有 { $count } 格，而这个棋盘有 { $files } 条直线
fen-bad-run = FEN 格式有误：第 { $rank } 横线的空格数写成了 { $digits }
fen-lone-plus = FEN 格式有误：“+”后面没有字母
fen-unknown-piece = FEN 格式有误：{ $side }的军队（{ $army }）没有棋子 { $code }
fen-open-hand = FEN 格式有误：手中棋子缺少结尾的“]”
fen-bad-hand = FEN 格式有误：手中棋子写成了 { $field }，不是 G2P 这样的写法
fen-bad-turn = FEN 格式有误：行棋方应为 w 或 b，而不是 { $field }
fen-bad-castling = FEN 格式有误：{ $letter } 不是易位权的标记
fen-bad-en-passant = FEN 格式有误：吃过路兵一栏的 { $field } 不是 e4 这样的格子
fen-bad-clock = FEN 格式有误：半回合计数 { $field } 不是数字
fen-bad-move-number = FEN 格式有误：回合数 { $field } 不是数字
fen-extra-field = FEN 格式有误：最后一栏之后多了 { $field }

pgn-bad-game = 第 { $game } 局，第 { $line } 行：{ $fault }
pgn-results-differ = Result 标签写的是 { $tag }，但着法以 { $result } 结尾，现以后者为准。
pgn-result-against-mate = 所记结果为 { $result }，但对局以将杀结束，应为 { $won }。
pgn-remarks = { $first }{ $second }
# $dots is one dot for White, and three for Black.
pgn-bad-move = 着法 { $number }{ $dots } { $error }
pgn-read-with-letters = { $reason }（按{ $language }的棋子字母读取）
pgn-two-languages = 棋子字母可能是{ $one }或{ $other }，两者得出的对局不同：请用 K、Q、R、B、N 表示棋子
pgn-bad-tag = { $tag } 标签：{ $fault }
pgn-open-comment = 这条注释没有用“{"}"}”结束
pgn-open-variation = 这个变着没有用“)”结束
pgn-early-variation = 这个变着前面没有可替换的着法
pgn-too-many-tags = 一局棋最多只能有 { $most } 个标签
pgn-too-many-moves = 一局棋最多只能有 { $most } 步
pgn-too-many-items = 一局棋的着法、注释、符号和括号合计最多 { $most } 个
pgn-too-much-text = 一局棋的标签和注释最多 { $most } MiB
pgn-too-deep = 一局棋的变着最多嵌套 { $most } 层
pgn-unreadable-file = 无法读取文件：{ $error }

# The languages whose piece letters are read.
pgn-letters-english = 英语
pgn-letters-german = 德语
pgn-letters-dutch = 荷兰语
pgn-letters-french = 法语
pgn-letters-spanish = 西班牙语
pgn-letters-portuguese = 葡萄牙语
pgn-letters-romanian = 罗马尼亚语
pgn-letters-czech = 捷克语
pgn-letters-polish = 波兰语
pgn-letters-hungarian = 匈牙利语
pgn-letters-finnish = 芬兰语
pgn-letters-icelandic = 冰岛语
pgn-letters-estonian = 爱沙尼亚语
pgn-letters-latvian = 拉脱维亚语
pgn-letters-lithuanian = 立陶宛语
pgn-letters-turkish = 土耳其语
pgn-letters-indonesian = 印尼语
pgn-letters-russian = 俄语或乌克兰语
pgn-letters-bulgarian = 保加利亚语
pgn-letters-serbian = 塞尔维亚语
pgn-letters-greek = 希腊语
pgn-letters-chinese = 中文
pgn-letters-old-english = 旧式英语

kif-bad-move = 第 { $number } 手，{ $fault }
kif-bad-diagram = 局面图的这一行无法读取
kif-impossible-diagram = 局面图：{ $fault }
kif-unknown-handicap = 无法识别让子方式“{ $name }”，也没有局面图
kif-too-large = KIF 文件最大为 { $most } MiB
kif-only-shogi = KIF 只能保存将棋对局

# Commands and their words stay in English.
uci-unknown-command = 没有 { $line } 这条命令
uci-long-line = 一行最多 { $most } 字节
uci-unknown-option = 没有 { $name } 这个选项
uci-bad-value = { $name } 应为 { $least } 到 { $most } 的整数
uci-bad-switch = { $name } 应为 true 或 false
uci-no-start = position 后面应是 startpos，或 fen 加一个 FEN
uci-bad-move = 第 { $number } 步：{ $fault }
uci-bad-search-move = searchmoves：{ $fault }
uci-needs-number = { $keyword } 后面应是数字
uci-no-position = 上一个局面被拒绝，没有可搜索的局面

# The sides of xiangqi, janggi and shogi. They stand wherever side-white and side-black do.
side-red = 红方
side-blue = 蓝方
side-sente = 先手
side-gote = 后手
