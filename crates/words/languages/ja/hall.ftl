### The hall's own refusals and faults: requests, limits, its database and its backups.

hall-nothing-here = このアドレスには何もありません。
hall-wrong-method = このアドレスは、その種類のリクエストを受け付けません。
hall-address-unreadable = このアドレスを読めません：{ $fault }
hall-request-too-large = ホールが受け付ける大きさを超えています。
hall-request-broken-off = リクエストが最後まで届かなかったか、遅すぎました。
hall-request-timed-out = リクエストに時間がかかりすぎました。
hall-request-unusable = このリクエストは使えません：{ $fault }
hall-json-malformed = 正しいJSONではありません：{ $fault }
hall-json-too-deep = このJSONは{ $byte }バイト目で入れ子が{ $depth }段になり、深すぎます。
hall-json-too-many-values = このJSONの値は{ $most }個を超えていて、ホールでは受け付けられません。
hall-token-needed = トークンが必要です。`Authorization: Bearer TOKEN`として送ってください。
hall-cross-site = ほかのサイトのページからのリクエストです。ホールがプロキシの後ろにある場合は、ホストが--public-urlを設定する必要があります。
hall-socket-only = このアドレスはWebSocketです。
hall-socket-pings-only = このソケットはpingだけを受け付けます。
hall-name-too-long = 名前は{ $most }文字までです。
hall-cursor-unknown = これはページの`next`ではありません
hall-busy = ホールは同じような処理で混み合っています。少し待ってからやり直してください。
hall-busy-with-uploads = ホールはほかの大きなリクエストを処理中です。少し待ってからやり直してください。
hall-too-many-requests = お使いのネットワークからのリクエストが多すぎます。少しお待ちください。
hall-too-many-pages = お使いのネットワークで、このホールのページを開きすぎています。
hall-too-much-created = お使いのネットワークからの作成が多すぎます。少しお待ちください。
hall-too-much-stored = お使いのネットワークからの保存が多すぎます。後でやり直してください。
hall-internal-fault = ホールで問題が起きました。詳しくはホールのログにあります。
hall-lost-race = ほかの人が同時に変更しました。やり直してください。
hall-closed = ホールを終了しています。
hall-closing = ホールを終了しています。少し待ってからやり直してください。
hall-database-refused = ホールのデータベースが受け付けなかったため、何も変更されていません。少し待ってからやり直してください。
hall-disk-full = ホールのディスクがいっぱいです。時計は止まっていて、空きができれば対局を続けられます。
hall-disk-unwritable = ホールがディスクに書き込めません。書き込めるようになるまで時計は止まります。
hall-database-unreachable = ホールがデータベースに接続できません。つながるまで時計は止まります。
hall-database-gone = ホールのデータベースファイルが移動または削除されました。元に戻すまで時計は止まります。戻せない場合は、ホールを停止して最新のバックアップを復元してください。
hall-database-damaged = ホールのデータベースファイルが壊れていて、これ以上保存できません。ホールを停止して起動し直すと、使える最新のバックアップが表示されます。
hall-only-this-computer = このホールはこのパソコンからしか使えません。会場のほかの人も使えるようにするには、停止して`chesshall serve --lan`で起動し直してください。対局は残ります。
hall-no-network = このパソコンはネットワークにつながっていないので、ほかの人はホールに入れません。会場のWi-Fiかスマホのテザリングにつないでください。
no-such-game = このホールにその対局はありません。
no-such-invitation = このホールにその招待はありません。
no-such-event = このホールにその大会はありません。
no-such-study = このホールにその研究はありません。

# $purpose is one of the `room-for` messages.
hall-log-full = { $purpose }はこれ以上保存できません。{ $mebibytes } MiBに達しています。
room-for-terms = この条件の変更
room-for-set-up = この大会の設定の変更
room-for-registrations = この大会のエントリー
room-for-players = この大会の選手による変更
room-for-organiser = この大会の主催者による変更
room-for-arbiters = この大会のアービターによる変更
room-for-assistants = この大会のアシスタントによる変更
room-for-study = この研究の変更

# Why a backup failed, as the desk shows it. $cause is one of the `database` messages, or the words of the system.
backup-exists = { $path }はすでにあるので、そのままにしました
backup-unreadable = { $path }をコピーできません：{ $cause }
backup-unwritable = { $path }に書き込めません：{ $cause }
backup-no-folder = フォルダー{ $path }がありません。ドライブをつなぎ直すか、フォルダーを作ってください
backup-no-drive = { $path }のドライブがありません。つなぎ直すか、--backupsで別のフォルダーを指定してください

# "It" is a database's file.
database-newer = 新しいchesshallで書かれたファイル（マイグレーション{ $migration }）なので、そのままにしました
database-foreign = ほかのプログラムのファイルなので、そのままにしました
database-in-use = 別のホールが使用中です。そちらを停止するか、--databaseで別のファイルを指定してください
database-hard-linked = このファイルには別名（ハードリンク）があり、そちらでホールが動いているかもしれません。ホールで使っていないほうの名前を削除するか、コピーを使ってください
database-missing = { $place }にデータベースがありません
database-empty = 壊れています（ファイルが空です）
database-without-hall = 壊れています（中にホールがありません）
database-log-garbled = 壊れています（ログ「{ $log }」を読めません）
database-damaged = 壊れています（{ $fault }）
database-not-backed-up = 以前のリリースのファイルですが、先にバックアップできなかったので、そのままにしました（{ $cause }）
