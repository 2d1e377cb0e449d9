### Each game's own notation.

notation-side-red = 红方
notation-side-blue = 蓝方
notation-side-sente = 先手
notation-side-gote = 后手
# A side inside a sentence, with its article where the language has one.
notation-the-white = 白方
notation-the-black = 黑方
notation-the-red = 红方
notation-the-blue = 蓝方
# The pieces in a move, in the order of the English letters, with a space between them.
notation-letters-chess = 王 后 车 象 马
notation-letters-capablanca = 王 后 车 象 马 教 相
notation-letters-shatranj = 王 士 车 象 马
notation-letters-makruk = 王 士 船 象 马
notation-letters-jungle = 鼠 猫 狗 狼 豹 虎 狮 象
# A point of xiangqi's board, counted from the near side.
notation-point = { $file }路第 { $row } 行
notation-setting = 记谱方式
notation-own = 各棋种的传统记法
notation-figurines = 棋子图形
notation-algebraic = 英文代数记谱
notation-download-kif = 下载 KIF
notation-power = 大小 { $power }
notation-chess-set = 国际象棋棋子
notation-chess-set-classic = 经典
notation-chess-set-book = 棋书
notation-chess-set-bold = 粗体
