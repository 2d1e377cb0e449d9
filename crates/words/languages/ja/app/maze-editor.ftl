### The maze editor.

maze-editor-delete-question = 「{ $name }」を削除しますか？
maze-editor-delete = 削除
maze-editor-mine = 自分の迷路
maze-editor-new = 新しい迷路
maze-editor-untitled = 無題
maze-editor-summary = { $files }×{ $ranks }、ルール{ $rules }、{ $changed }
maze-editor-delete-named = { $name }を削除
maze-editor-kept = 作った迷路は、この端末に保存されます。
maze-editor-ends-clear = スタートとゴールは平地のままです。
maze-editor-overtaken = 別のタブでこの迷路が変更されました。両方とも「自分の迷路」にあります。
maze-editor-brushes = 置くもの
maze-editor-play = 遊ぶ
maze-editor-wipe = 全消去
maze-editor-files = 列数
maze-editor-ranks = 段数
maze-editor-title = タイトル
maze-editor-optional = 任意
maze-editor-open-file = ファイルを開く
maze-editor-file-name = 迷路
maze-editor-save-file = ファイルに保存
maze-editor-share = この迷路を共有
maze-editor-no-way = ゴールまでの道がありません。
maze-editor-unshareable = この迷路はまだ共有できません。{ $reason }
maze-editor-share-text = リンクに盤全体が入るので、ホールには何も保存されません。
