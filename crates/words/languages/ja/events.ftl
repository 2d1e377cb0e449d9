### What a tournament refuses, and what it warns of.

## Roles and links

event-only-organiser = 主催者だけができる操作です
event-only-arbiters = アービターか主催者だけができる操作です
event-only-staff = 大会スタッフだけができる操作です
event-only-players = 選手だけができる操作です
event-only-player-or-arbiters = 本人かアービターだけができる操作です
event-only-opponents-or-staff = 対局者か大会スタッフだけができる操作です
event-link-invalid = このリンクは無効か、再発行されています。
event-link-not-entitled = お持ちのリンクでは開けません。
event-link-not-a-players = これは選手のリンクではありません。
event-link-not-renewable = ここで再発行できるのは、アービター、アシスタント、選手のリンクだけです
event-too-many-changes = ここからの変更が多すぎます。本部に相談してください

## Typed texts

event-text-too-long = { $what }は{ $longest }文字までです
event-text-missing = { $what }が未入力です
event-text-name = 名前
event-text-email = メールアドレス
event-text-title = タイトル
event-text-federation = 連盟
event-text-fide-id = FIDE ID
event-text-club = クラブ
event-text-army = 軍団の名前
event-text-event = 大会名
event-text-venue = 会場
event-text-arbiter = アービターの名前
event-text-game = ゲーム
event-text-rule-book = ルールブックの名前
event-text-observer = 立会人の名前
event-text-reason = 理由
event-text-note = メモ
event-text-chat = メッセージ
event-text-announcement = お知らせ

## Settings

event-rounds-out-of-range = 大会は1〜{ $most }ラウンドです
event-capacity-out-of-range = 定員は2〜{ $most }人です
event-lateness-too-long = 遅刻を認める時間は1日までです
event-bad-scoring = 勝ちの得点は、負けより多く、引き分けとバイ以上で、100以下にしてください
event-bad-clock = 第{ $round }ラウンド：持ち時間は1〜1440分、1手の加算は600秒までです
event-bad-round-start = 第{ $round }ラウンド：開始日時は1970年から9998年の間にしてください
event-bad-start = 開始日時は1970年から9998年の間にしてください
event-system-fixed = 第1ラウンドの組み合わせ後は、スイス式どうしを除いて形式を変えられません
event-fewer-rounds-than-paired = すでに{ $paired }ラウンドを組んでいるので、それより少なくできません
event-cuts-in-the-past = 締め切った第{ $round }ラウンドで{ $cut }人が敗退することになります。その通過ラインは下げられますが、上げられません
event-forecast-too-large = 予測できるのは2〜{ $most }人で、人数×ラウンド数が{ $effort }までです。

## Entries

event-no-such-player = { $no }番の選手はいません
event-name-is-address = 名前は全員に表示されるので、メールアドレスは使えません
event-rating-too-high = { $name }のレーティングが{ $most }を超えています
event-bad-address = { $name }のメールアドレス「{ $email }」が、name@example.orgのような形ではありません
event-army-too-large = 軍団のファイルは64 KiBまでです
event-registration-closed = エントリーは締め切りました。本部に相談してください
event-name-taken = { $name }はエントリー済みです。本人なら、本部でリンクをもらえます。別の人なら、名前にイニシャルやクラブ名を足してください
event-list-full = リストがいっぱいです。1つの大会に登録できるのは{ $most }人までです
event-round-robin-begun = 総当たり戦、リーグ戦、勝ち抜き戦には、第1ラウンドの組み合わせ後は参加できません
event-seeding-fixed = 総当たり戦の日程の元になっている、レーティングと名前の順番が変わってしまいます
event-armies-fixed = この大会では全員が同じ軍団を使います
event-army-locked = 組み合わせ後に軍団を変えられるのは、アービターだけです
event-player-out = { $name }は大会から外れています
event-no-byes-in-round-robin = 総当たり戦と勝ち抜き戦では、バイを申請できません

## Rounds

event-finished = 大会は終了しています
event-no-such-round = 第{ $round }ラウンドはありません
event-round-already-paired = 第{ $round }ラウンドは組み合わせ済みです
event-no-round-in-progress = 進行中のラウンドはありません
event-round-still-open = 先に第{ $round }ラウンドを締め切ってください
event-round-unsettled = 第{ $round }ラウンドは、{ $boards }番ボード{ $more ->
    [0] {""}
   *[other] ほか{ $more }ボード
}の結果がまだです
event-no-draft = 組み合わせ案がありません。先に組み合わせてください
event-draft-stale = 案を作った後に選手か得点が変わりました。組み直してください
event-bad-swap = 入れ替えには、組み合わせ案の別々の選手2人を選んでください
event-games-begun = オンライン対局は始まっています。代わりに一時停止してください

## Boards

event-no-such-board = 第{ $round }ラウンドの{ $board }番ボードに対局はありません
event-no-board-for-player = このラウンドにあなたの対局はありません
event-board-paired-again = その結果の入力後に、{ $board }番ボードは組み直されました
event-round-closed = 第{ $round }ラウンドは締め切り済みです。{ $board }番ボードの訂正はアービターができます
event-board-ruled = { $board }番ボードはアービターが裁定済みで、変更できるのはアービターだけです
event-board-reports-itself = { $board }番ボードはオンライン対局で、結果は自動で入ります。変更できるのはアービターだけです
event-result-not-clearable = 第{ $round }ラウンドは締め切り済みなので、結果は訂正できますが消せません
event-board-has-result = { $board }番ボードには結果があります
event-chat-needs-one-game = アービターが書き込めるオンライン対局は、一度に1つです
event-chat-needs-call = アービターが書き込めるのは、対局者に呼ばれた後だけです
event-play-is-over = その対局は終わっています
event-time-out-of-range = 一度に変えられる時間は、1秒から1日までです

## Lateness

event-no-lateness-rule = この大会では遅刻で失格になりません。不戦敗を入力してください
event-lateness-rule-over = 第{ $last }ラウンドより後は、遅刻しても持ち時間が減るだけです
event-nobody-named = 来ていない選手を指定してください
event-not-yet-late = { $name }の遅刻は、まだ{ $minutes }分を超えていません
event-player-has-result = { $name }の対局には結果があります
event-player-has-no-game = { $name }には、遅刻の対象になる対局がありません
event-player-has-come = { $name }はオンライン対局に来ています

## Undoing

event-no-such-change = ログに変更{ $seq }はありません
event-undo-final = これは取り消せません。上書きだけできます
event-undo-blocked = 後の変更がこれを前提にしています：{ $later }

## Files

event-no-such-edition = 版は2016と2026です。
event-no-such-table = 表はstandings、crosstable、gamesと、チーム戦のteamsです。
event-too-many-players = 大会の選手は{ $most }人までです
event-imported-name = 取り込んだ大会
event-import-bad-player = 選手{ $player }：{ $refusal }
event-import-bad-results = 第{ $round }ラウンド：{ $white }と{ $opponent }の結果が合いません
event-import-other-system = この大会の組み合わせ方式は{ $system }で、ホールは対応していません。ダッチ方式で続けるには、ファイルの192で始まる行を`192 FIDE_DUTCH`に置き換えてください。
event-import-rounds-unknown = ファイルに予定のラウンド数がありません。「設定」で確かめてください。
event-import-tiebreak-first = このファイルは得点よりタイブレークを優先しています。ここでは得点を優先します。
event-import-adjourned = 指し掛けの対局は、結果を入力するまで得点になりません。

## Warnings about a swap in a draft

event-warning-rematch = 再戦：{ $first }と{ $second }は第{ $round }ラウンドで対戦しています。
event-warning-points = { $first }と{ $second }は得点が違います。
event-warning-third-time = { $name }が3回続けて{ $colour }になります。
event-warning-imbalance = { $name }の{ $colour }が、もう一方の色より{ $lead }回多くなります。
event-warning-second-bye = { $name }にはすでにバイか不戦勝があります。

## The demo

event-demo-name = デモ・オープン
event-demo-venue = 食堂
event-demo-player = { $tree }（デモ）
event-demo-call = 相手の時間が切れました。
event-text-group = 部門やカテゴリーの名前
event-text-prize = 賞の名前
event-text-team = チーム名
event-demo-team = チーム{ $no }
event-demo-swiss = 開幕ラピッド
event-demo-nights = クラブ例会
event-demo-table = 選手権
event-demo-cup = カップ戦
event-demo-league = チームリーグ
event-demo-arena = ブリッツアリーナ
event-demo-simul = チャンピオンの同時対局
