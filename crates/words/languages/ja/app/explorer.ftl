### The explorer, on the analysis board.

explorer-title = エクスプローラー
explorer-games-of = 調べる対局
explorer-own-games = このホールの対局
explorer-files = ファイルの追加・削除
explorer-move = 指し手
explorer-games = 対局数
explorer-results = 勝ち・引き分け・負け
explorer-results-in-words = { $white }：{ $wins }%。引き分け：{ $draws }%。{ $black }：{ $losses }%。
explorer-all = 合計
explorer-none = この局面から続いた対局はありません。
explorer-none-own = このホールに、この局面から続いた公開対局はありません。
explorer-reading = 古い対局を読み込み中です。
explorer-files-text = 256 MBまでのPGNを追加できます。ホールの全員がその序盤を調べられるようになり、対局者の名前も見えます。
explorer-file-games = { $count }局
explorer-imported = 追加：{ $added }局。結果なし：{ $unfinished }局。読み込み不可：{ $unread }局。
explorer-remove = { $title }を削除
explorer-remove-question = 「{ $title }」をエクスプローラーから削除しますか？
explorer-remove-yes = 削除
