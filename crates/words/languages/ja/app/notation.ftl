### Each game's own notation.

notation-side-red = 赤
notation-side-blue = 青
notation-side-sente = 先手
notation-side-gote = 後手
# A side inside a sentence, with its article where the language has one.
notation-the-white = 白
notation-the-black = 黒
notation-the-red = 赤
notation-the-blue = 青
# The pieces in a move, in the order of the English letters, with a space between them.
notation-letters-chess = K Q R B N
notation-letters-capablanca = K Q R B N A C
notation-letters-shatranj = K Q R B N
notation-letters-makruk = K M R S N
notation-letters-jungle = 鼠 猫 犬 狼 豹 虎 獅 象
# A point of xiangqi's board, counted from the near side.
notation-point = { $file }路{ $row }段目
notation-setting = 棋譜の表記
notation-own = ゲームごと
notation-figurines = 駒の絵
notation-algebraic = 代数式
notation-download-kif = KIFをダウンロード
notation-power = 強さ{ $power }
notation-chess-set = チェスの駒
notation-chess-set-classic = クラシック
notation-chess-set-book = 棋書
notation-chess-set-bold = 太め
