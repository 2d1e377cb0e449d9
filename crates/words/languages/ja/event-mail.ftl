### A tournament's letters and calendar.

## Subjects and calendar entries

event-headline = { $what }（{ $event }）
event-calendar-round = 第{ $round }ラウンド
event-seat = 第{ $round }ラウンド：{ $board }番ボード、{ $colour }番で{ $opponent }と対局
event-seat-bye = 第{ $round }ラウンド：あなたはバイです
event-mail-has-place = 参加が確定しました
event-mail-waiting = キャンセル待ちになりました
event-mail-cut = 通過ラインに届きませんでした（順位表には残ります）
event-mail-disqualified = 失格になりました
event-mail-withdrawn = 棄権を受け付けました
event-mail-confirm = メールアドレスの確認

## A letter's lines

event-mail-greeting = { $name } 様
# One of the subjects, as a sentence.
event-mail-news = { $news }。
event-mail-starts = 開始は{ $month }{ $day }日（{ $weekday }）{ $time }です。
event-mail-lateness = { $minutes }分を超えて遅刻すると失格になります。
event-mail-venue = 会場：{ $venue }
event-mail-own-page = 最新の情報はマイページで見られます。このリンクは人に教えないでください：
event-mail-wifi-only = 会場のWi-Fiでだけ開けます。
event-mail-confirm-why = 「{ $event }」へのエントリーで、このアドレスが入力されました。
    心当たりがなければ、何もしないでください。これ以上メールは届きません。
event-mail-confirm-here = 組み合わせをメールで受け取るには、こちらで確認してください：
event-mail-link-broken = リンクが途中で切れています。メールからもう一度開いてください。

## Dates

event-mail-weekday-1 = 月
event-mail-weekday-2 = 火
event-mail-weekday-3 = 水
event-mail-weekday-4 = 木
event-mail-weekday-5 = 金
event-mail-weekday-6 = 土
event-mail-weekday-7 = 日
event-mail-month-1 = 1月
event-mail-month-2 = 2月
event-mail-month-3 = 3月
event-mail-month-4 = 4月
event-mail-month-5 = 5月
event-mail-month-6 = 6月
event-mail-month-7 = 7月
event-mail-month-8 = 8月
event-mail-month-9 = 9月
event-mail-month-10 = 10月
event-mail-month-11 = 11月
event-mail-month-12 = 12月

## Games with days for each move

turn-mail-your-turn = { $opponent }との対局で、あなたの番です
turn-mail-time-low = { $opponent }との対局で、残り時間が少なくなっています
turn-mail-opponent = ゲスト
turn-mail-time-left = { $hours ->
    [0] 残りは1時間未満です。
   *[other] 残りは{ $hours }時間です。
}
turn-mail-how-to-stop = このメールを止めるには、アカウントのページでアドレスを削除してください。
turn-mail-play-here = ログインして、こちらで指してください：
turn-mail-confirm-why = チェスクラブのホールのアカウントに、このアドレスが入力されました。
    心当たりがなければ、何もしないでください。これ以上メールは届きません。
turn-mail-confirm-here = 自分の番をメールで受け取るには、こちらで確認してください：
turn-mail-unavailable = このホールはメールを送りません。
turn-mail-bad-address = 「{ $address }」はname@example.orgのような形になっていません。
turn-mail-too-many = 今日はアドレスの登録が多すぎます。明日もう一度試してください。
