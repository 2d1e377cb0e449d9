club-no-such-person = クラブの名簿にその人はいません。
club-no-such-season = そのシーズンはありません。
club-register-full = 名簿がいっぱいです。登録できるのは{ $most }人までです。
club-account-taken = そのアカウントはすでに{ $name }に結び付けられています。
club-merge-have-met = { $first }と{ $second }は「{ $event }」で対戦しているので、別の人です。
club-person-known = すでに名簿にいるようです：{ $names }。
club-season-name = シーズンには{ $most }文字までの名前が必要です。
club-season-id = シーズンのIDは、英字、数字、ハイフンで64文字までです。
club-season-too-large = 1シーズンの大会は{ $events }個まで、クラブのシーズンは{ $seasons }個までです。
club-season-places = 順位ごとのポイントを、1位から順に{ $most }個まで書いてください。上の順位のポイントや{ $highest }を超えることはできません。
club-season-event = 削除された大会か、クラブの対象外の大会が含まれています。
club-season-lead = { $best ->
    [1] 各自の最もよい成績を数えます。
   *[other] 各自のよいほうから{ $best }大会の成績を数えます。
}
club-season-lead-all = すべての成績を数えます。
club-list-unreadable = ファイルを最後まで読めません。もう一度ダウンロードしてください。（{ $cause }）
club-list-too-large = リストが大きすぎます。{ $most }人までです。
club-list-is-workbook = これは表計算のブックです。CSVで保存してから読み込んでください。
club-list-unknown = このファイルに選手が見つかりません。FIDEのリスト（TXTかXML）か、見出しと名前の列があるCSVファイルを使ってください。
club-demo-season = グランプリ
club-merge-both-entered = { $first }と{ $second }はどちらも「{ $event }」の参加者で、対戦する可能性があります。大会本部でどちらかを棄権にするかリストから削除してから、統合してください。
