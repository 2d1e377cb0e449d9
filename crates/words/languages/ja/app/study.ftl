### The analysis board, reviews and PGN files.

study-board-of = 検討盤：{ $game }
study-set-up = 局面編集
study-open-pgn = PGNを開く
study-engine = エンジン
study-depth = 深さ{ $depth }
study-deeper = さらに深く
study-thinking = 思考中…
study-reviewing = 対局を解析中…
study-engine-off = エンジンはオフです。
study-try-again = もう一度
study-best-lines = 読み筋
study-evaluation = 形勢：{ $words }
study-no-evaluation = 形勢：未評価
study-title = 検討：{ $title }
study-back-to-game = 対局に戻る
study-graph-point = { $place }：{ $words }
study-start = 開始局面
study-graph = 形勢グラフ
study-no-mark = なし
study-delete-moves = { $move }と、その後の{ $count }手を削除しますか？
study-delete = 削除
study-promote = この変化を優先する
study-comment-on = この手にコメント
study-delete-from = ここから先を削除
study-undo-deletion = 削除を取り消す
study-mark = 記号
study-comment = コメント
study-done = 完了
study-move-is-inaccuracy = <b>{ $move }</b>は疑問手です。
study-move-is-mistake = <b>{ $move }</b>は悪手です。
study-move-is-blunder = <b>{ $move }</b>は大悪手です。
study-move-is-best = <b>{ $move }</b>はエンジンと同じ手です。
study-move-is-good = <b>{ $move }</b>は、ほとんど損のない手です。
study-column-inaccuracy = 疑問手
study-column-mistake = 悪手
study-column-blunder = 大悪手
study-next-inaccuracy = { $count }：{ $side ->
    [white] 白
    [red] 赤
    [blue] 青
    [sente] 先手
    [gote] 後手
   *[black] 黒
}の次の疑問手へ
study-next-mistake = { $count }：{ $side ->
    [white] 白
    [red] 赤
    [blue] 青
    [sente] 先手
    [gote] 後手
   *[black] 黒
}の次の悪手へ
study-next-blunder = { $count }：{ $side ->
    [white] 白
    [red] 赤
    [blue] 青
    [sente] 先手
    [gote] 後手
   *[black] 黒
}の次の大悪手へ
study-review = 振り返り
study-was-better = { $move }のほうがよい手でした
study-show-better = 見る
study-not-judged = <b>{ $move }</b>はまだ評価されていません。
study-tap-count = 数字かグラフをタップすると、その手に移ります。
study-review-waits = このホールのレート戦か大会の対局がいま近い局面なので、{ $count }手が待機中です。振り返りは自動で再開します。
study-progress = { $judged }／{ $count }
study-stop = 停止
study-not-here = この端末にその検討はありません。検討は、作った端末にだけ保存されます。
study-delete-text = 「{ $title }」に加えた手、コメント、振り返りが消えます。
study-delete-question = この検討を削除しますか？
study-mine = 自分の検討
study-mine-lead = 削除するまでこの端末に残ります。何も加えていない振り返りは、最新の{ $count }件だけ残ります。
study-board = 検討盤
study-only-review = 振り返りのみ
study-delete-named = { $title }を削除
study-none = 検討はまだありません
study-none-text = 盤に加えた手やコメントが、ここに表示されます。
study-no-room = この検討を保存する空きがありません。ダウンロードするか、<link>古いものを削除</link>してください。
study-moves = 棋譜
study-empty = 両方の駒を動かせます。戻って別の手を指すと、変化になります。
study-review-on = 振り返りを再開
study-start-review = 振り返り
study-more = 書き出しなど
study-start-again-text = ここに加えた手、コメント、振り返りが消えます。
study-start-again-question = 最初からやり直しますか？
study-start-again = 最初から
study-menu = この検討
study-download-pgn = PGNをダウンロード
study-copy-pgn = PGNをコピー
study-copy-fen = FENをコピー
study-play-bot = ここからボットと対局
study-set-up-position = 局面を作る
study-open-a-pgn = PGNを開く
study-open-my-game = 自分の対局を開く
study-kept-here = 検討はこの端末にだけ保存されます。ほかで使うには、研究に保存するかダウンロードしてください。
# A review writes these three into a move's comment.
study-comment-inaccuracy = 疑問手。
study-comment-mistake = 悪手。
study-comment-blunder = 大悪手。
study-no-game = そのテキストに棋譜はありません。
study-file-unkept = このブラウザにはファイルが保存されないので、再読み込みすると閉じます。
study-file-gone = この端末にそのファイルはありません。もう一度開いてください。検討は残っています。
study-open-another = 別のものを開く
study-all-games = すべての対局
study-pgn-lead = 棋譜を貼り付けるか、PGNか将棋のKIFのファイルを選ぶかドロップしてください。ホールには保存されません。
study-pick-file = ファイルを選択
study-open = 開く
study-unread = { $count }局を読めませんでした
study-more-games = さらに表示
study-castles-short = { $side ->
    [white] 白
   *[black] 黒
} O-O
study-castles-long = { $side ->
    [white] 白
   *[black] 黒
} O-O-O
study-pieces-of = { $side ->
    [white] 白
    [red] 赤
    [blue] 青
    [sente] 先手
    [gote] 後手
   *[black] 黒
}の駒
study-move = 動かす
study-erase = 消す
study-add-to-hand = 持ち駒に追加
study-place-hint = 駒を選んで、置くマスをタップします。
study-hand-hint = 持ち駒をタップすると、取り除けます。
study-clear = 全消去
study-usual-start = 初期配置
study-flip = 反転
study-to-move = 手番
study-castling = キャスリング
study-army-of = { $side ->
    [white] 白
   *[black] 黒
}の軍団
study-analyse = 検討
study-position = 局面：{ $game }
study-has-won = { $side ->
    [white] 白
    [red] 赤
    [blue] 青
    [sente] 先手
    [gote] 後手
   *[black] 黒
}の勝ち
study-wins-in = あと{ $moves }手で{ $side ->
    [white] 白
    [red] 赤
    [blue] 青
    [sente] 先手
    [gote] 後手
   *[black] 黒
}の勝ち
study-level = ほぼ互角
study-little-better = { $side ->
    [white] 白
    [red] 赤
    [blue] 青
    [sente] 先手
    [gote] 後手
   *[black] 黒
}がやや有利
study-better = { $side ->
    [white] 白
    [red] 赤
    [blue] 青
    [sente] 先手
    [gote] 後手
   *[black] 黒
}が優勢
study-winning = { $side ->
    [white] 白
    [red] 赤
    [blue] 青
    [sente] 先手
    [gote] 後手
   *[black] 黒
}が勝勢
study-draw = 矢印をかく
study-draw-hint = ドラッグで矢印、タップで丸をかきます。
study-pen-green = 緑
study-pen-red = 赤
study-pen-blue = 青
study-pen-yellow = 黄
study-to-study = 研究に保存
study-to-study-text = 研究はホールに保存されます。共有したり、クラスに解説したりできます。
study-which = 研究
study-a-new-one = 新規作成
study-name = 名前
study-sign-in = 研究をホールに保存するには、ログインしてください。
study-accuracy = 正確さ
study-per-cent = { $number }%
study-allows = 相手に{ $move }があります。これは{ $deed }手です。
study-misses = { $move }を見逃しています。{ $deed }手でした。
study-moments = 勝負の分かれ目
study-find-better = もっとよい手を探す
study-better-task = 実戦は{ $move }でした。もっとよい手を探しましょう。
study-back-to-review = 戻る
study-verdict = この手
