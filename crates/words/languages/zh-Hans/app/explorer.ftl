### The explorer, on the analysis board.

explorer-title = 开局浏览器
explorer-games-of = 要浏览的对局
explorer-own-games = 本棋馆的对局
explorer-files = 添加或移除文件
explorer-move = 着法
explorer-games = 局数
explorer-results = 胜、和、负
explorer-results-in-words = { $white }：{ $wins }%。和棋：{ $draws }%。{ $black }：{ $losses }%。
explorer-all = 合计
explorer-none = 这里没有从此局面继续的对局。
explorer-none-own = 本棋馆没有从此局面继续的公开对局。
explorer-reading = 仍在读取较早的对局。
explorer-files-text = 可添加不超过 256 MB 的 PGN。之后棋馆里的所有人都能浏览其中的开局，并看到棋手的名字。
explorer-file-games = { $count } 局
explorer-imported = 已添加 { $added } 局。没有结果：{ $unfinished } 局。无法读取：{ $unread } 局。
explorer-remove = 移除{ $title }
explorer-remove-question = 要从开局浏览器中移除“{ $title }”吗？
explorer-remove-yes = 移除
