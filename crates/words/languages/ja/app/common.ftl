### Words that many pages have.

common-white = 白
common-black = 黒
common-cancel = キャンセル
common-close = 閉じる
common-save = 保存
common-undo = 元に戻す
common-redo = 1つ進む
common-discard = 破棄
common-share = 共有
common-download = ダウンロード
common-name = 名前
common-rules = ルール
common-how-to-play = 遊び方
