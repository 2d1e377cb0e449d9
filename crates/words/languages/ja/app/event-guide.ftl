### How a tournament works, in pictures.

event-guide-you = あなた、1½
event-guide-boards-example = 組み合わせの例
event-guide-scores-example = 対局の得点の例
event-guide-cut-example = 通過ラインの例
event-guide-sign-up = エントリーする
event-guide-sign-up-text = 会場のポスターを読み取って名前を入力するか、本部で登録してもらいます。スマホにマイページが表示されます。スマホがなくても大丈夫。プロジェクターと掲示でも全部わかります。
event-guide-board = 自分のボードを探す
event-guide-board-text = スイス式では、毎ラウンド得点の近い人と対戦し、同じ相手とは二度当たりません。時間は守りましょう。食堂ルールでは、最初の3ラウンドで10分遅刻すると失格です。
event-guide-play = 指して、報告する
event-guide-white-wins = 白の勝ち
event-guide-black-wins = 黒の勝ち
event-guide-play-text = 実際の盤で指したら、スマホか結果用紙で報告します。画面での対局は自動で報告されます。申し立てやもめごとは、アービターを呼びましょう。
event-guide-cut = 通過ラインを超える
event-guide-after-round = ラウンド終了時
event-guide-needed = 必要な得点
event-guide-cut-text = 通過ラインのある大会では、次に進むのに必要な得点がマイページに出ます。得点の一番多い人が優勝です。同点ならタイブレークで決め、その計算は順位表で見られます。
