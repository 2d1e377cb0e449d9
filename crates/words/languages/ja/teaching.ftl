### Lessons, puzzles, what a review says, studies and classes.

tactic-mate = { $moves ->
    [1] メイトにする
   *[other] { $moves }手でメイトにする
}
tactic-win = { $moves ->
    [1] すぐに勝ちを決める
   *[other] { $moves }手で勝ちを決める
}
lesson-task-stars = { $count ->
    [1] { $piece }を星まで動かしましょう。
   *[other] { $piece }で、できるだけ少ない手数で星を集めましょう。
}
tactic-hanging = 守られていない{ $piece }を取る
tactic-cheap = 価値の低い{ $hunter }で{ $piece }を取る
tactic-fork = { $first }と{ $second }にフォーク（両取り）をかける
tactic-skewer = { $front }を攻撃して、その後ろの{ $piece }を取る
tactic-discovery = ディスカバードアタックで{ $piece }を取る
tactic-discovered-check = ディスカバードチェック（開き王手）で{ $piece }を取る
tactic-pin = { $behind }にピンされた{ $piece }を取る
tactic-material = エンジンの読み筋で{ $won }を駒得する
tactic-trade = エンジンの読み筋で{ $given }と引き換えに{ $won }を取って駒得する
lesson-title-capture = 駒を取る
lesson-title-defend = 駒を守る
lesson-title-check = チェック（王手）
lesson-title-escape = チェックを防ぐ
lesson-title-mate = チェックメイト（詰み）
lesson-title-arrive = ゴールに着く
lesson-title-special = 特別な動き
lesson-title-pawns = ポーンの競走
lesson-title-finish = 勝ちきる
lesson-task-captures = { $piece }で相手の駒を全部取りましょう。相手は動きません。
lesson-task-save = 自分の駒がねらわれています。駒を損しない手を指しましょう。
lesson-task-check = 相手の王の駒を攻撃しましょう。これがチェック（王手）です。
lesson-task-flee = チェック（王手）されています。安全なマスへ逃げましょう。
lesson-task-take-checker = チェック（王手）されています。攻めてきた駒を取りましょう。
lesson-task-block = チェック（王手）されています。駒を取らずに、ほかの駒を動かして防ぎましょう。
lesson-task-mate = 逃げられないチェック（王手）をかけましょう。これがチェックメイト（詰み）で、勝ちになります。
lesson-task-arrive = 相手側のゴールに入って、1手で勝ちましょう。
lesson-task-double-step = この駒は、最初の段からは2マス進めます。やってみましょう。
lesson-task-promote = 盤の奥まで進むと、駒は強い駒に変われます。成ってみましょう。
lesson-task-castle = キャスリングしましょう。キングを隅の駒のほうへ動かすと、その駒がキングを飛び越えます。
lesson-task-en-passant = 相手がいま2マス進みました。通り過ぎたマスに動いて、アンパッサンで取りましょう。
lesson-task-drop = 取った駒は持ち駒になります。持ち駒を打って、チェック（王手）をかけましょう。
lesson-task-lake-jump = この動物は池を飛び越えられます。やってみましょう。
lesson-task-trap = 自分のワナに入った相手は、どんなに強くても無力です。取りましょう。
lesson-task-pawns = ボットと対局します。先にポーンが最奥の段に着いたほうの勝ちで、動けなくなったら負けです。
lesson-task-mate-with = ボットをメイト（詰み）にしましょう。あなたの駒：{ $pieces }。
lesson-task-win-with = ボットに勝ちましょう。あなたの駒：{ $pieces }。
lesson-move-not-offered = この練習では、その手は指せません。
lesson-too-long = 手数がかかりすぎました。
lesson-dead-end = そこからでは、残りのマスに行けません。
lesson-into-check = それでは自分がチェック（王手）されてしまいます。
lesson-piece-lost = { $piece }を取られてしまいました。
lesson-only-check = チェック（王手）ですが、逃げ道があります。
lesson-no-check = それはチェック（王手）ではありません。
lesson-other-escape = それでも防げますが、別の方法を探しましょう。
lesson-other-move = それはふつうの手です。
lesson-game-lost = ボットの勝ちです。
lesson-game-drawn = 引き分けです。
lesson-stalemate = ボットはチェックされていないのに指せる手がありません。ステイルメイトで引き分けです。
puzzle-row-fault = { $line }行目：{ $why }
puzzle-row-incomplete = 問題には、lichessのファイルと同じく、FEN、偶数個の指し手、レーティングが必要です
lesson-unknown = この軍団にそのレッスンはありません。
lesson-maze-unsolved = その手順では迷路をクリアできません。
lesson-hint-only-with-bot = ヒントを使えるのは、カードなしのボット戦だけです。
lesson-hint-in-turn = ヒントは自分の手番で使えます。
puzzle-unknown = このホールにその問題はありません。
puzzle-file-packed = このファイルは圧縮されたままです。.zstファイルを展開して、中の.csvを選んでください。
puzzle-file-empty = このファイルに問題はありません。
puzzle-file-long = 残りは省きました。取り込めるのは1ファイル{ $file }問、ホール全体で{ $hall }問までです。
studies-no-chapter = その章は削除されています。
studies-changed-meanwhile = ほかの編集者がいまその手順に追加したので、削除しませんでした。
studies-chapter-too-large = 1つの章は{ $moves }手まで、変化の入れ子は{ $depth }段まで、コメントは{ $characters }文字までです。
studies-too-many-chapters = 研究の章は{ $most }個までです。
studies-too-many-edits = 1つのコマンドの編集は{ $most }件までです。
studies-too-many-editors = 研究の編集者は{ $most }人までです。
studies-too-many = 1人が持てる研究は{ $most }個までです。
studies-editors-only = この研究を変更できるのは編集者だけです。
studies-owner-only = この研究の所有者だけができる操作です。
studies-bad-id = IDは英字、数字、ハイフンで1〜64文字です。
class-title-length = { $most }文字までの名前を付けてください。
class-chat-off = この対局ではチャットがオフです。
class-unknown = このホールにそのクラスはありません。
class-no-homework = このホールにその宿題はありません。
class-coach-only = このクラスのコーチだけができる操作です。
class-admins-coach = このホールでコーチになれるのは管理者だけです。
class-join-oneself = クラスには本人が自分の名前で参加します。そのクラスのコーチは参加できません。
class-too-many = 1人のコーチが持てるクラスは{ $most }個までです。
class-full = クラスの生徒は{ $most }人までです。
class-has-pupil = { $name }はすでにこのクラスにいます。
class-homework-limits = 宿題の課題は1〜{ $tasks }個で、1クラスの宿題は{ $sheets }個までです。
class-lesson-title = { $army }：{ $lesson }
class-demo-name = 火曜ジュニア
class-demo-homework = ナイトとフォーク
class-demo-study = 序盤のワナ
class-demo-chapter = スカラーズメイト
class-demo-threat = 2つの駒がf7をねらっていて、守っているのはキングだけです。
class-demo-defence = ポーンがクイーンの道をふさぎ、クイーンを攻撃しています。

## The explorer

explorer-no-such-file = そのファイルは、もうエクスプローラーにありません。
explorer-full = エクスプローラーに入るのは{ $files }ファイル、{ $games }局までです。先にファイルを削除してください。
explorer-file-long = 残りは取り込みませんでした。ファイルからエクスプローラーに入れられるのは、合計{ $games }局までです。
explorer-file-empty = このファイルからは何も取り込めませんでした：{ $why }
explorer-none-finished = 指し手と結果のそろった対局がありません。
