### What the hall tells its host: refusals on the host's page, and the program's own window.

host-browser-only = この操作は、chesshallがそのパソコンで開いたブラウザでしかできません。そのパソコンでchesshallをもう一度開いてください。
host-or-admin-only = ホールのホストか管理者用です。
host-run-by-settings = このホールは`chesshall serve`で起動され、設定ファイルに従って動いています。
host-name-of-member = { $name }はすでにメンバーです。そのアカウントのパスワードを入力するか、別の名前にしてください。
host-not-stored = ホールを停止するまでは有効ですが、保存できませんでした：{ $cause }
host-no-file-manager = このパソコンではフォルダーを表示できませんでした。
host-room-closed = ホールに入れるのはこのパソコンだけです。ほかの人を入れるには、ホストのページで「会場に開放」を押してください。
host-network-gone = このパソコンは、もうそのネットワークにつながっていません。
host-not-opened = そのネットワークでホールを開けませんでした：{ $cause }
host-drive-gone = そのドライブがありません。つなぎ直してください。
host-no-room = ファイルをホールのディスクにコピーできませんでした：{ $cause }
host-no-backup = このファイルは、ホールで使えるバックアップではありません：{ $cause }
host-backup-gone = そのバックアップが見つからなくなりました。選び直してください。

host-mail-server-unusable = メールサーバー名はsmtp.example.orgのように、前後に何も付けずに入力してください。
host-mail-address-unusable = 「{ $address }」は、club@example.orgのようなメールアドレスではありません。
host-mail-password-needed = アカウントのパスワードを入力してください。
host-mail-no-account = メールアカウントが設定されていません。
host-mail-unreachable = メールサーバーに接続できません。サーバー名とポート、このパソコンのインターネット接続を確かめてください。（{ $cause }）
host-mail-login-refused = メールサーバーがユーザー名かパスワードを受け付けませんでした。多くのサービスでは、アカウントのセキュリティ設定で作る「アプリパスワード」が必要です。（{ $cause }）
host-mail-letter-refused = メールサーバーがメールを受け付けませんでした。差出人がそのアカウントのアドレスか確かめてください。（{ $cause }）
host-mail-test-subject = chesshallからのテスト
host-mail-test-text = ホールからメールを送れます。アドレスを登録した選手に、組み合わせを送れるようになりました。

host-window =
    ホールをブラウザで開きました。表示されない場合は、次のアドレスを開いてください。
    { $link }

    データの保存先：{ $file }
    遊んでいる間は、このウィンドウを開いたままにしてください。閉じるとホールが停止します。
host-no-browser = chesshallはブラウザを開けませんでした。ブラウザで次のアドレスを開いてください： { $link }

# Why the hall did not start. $cause is one of the `database` messages, or the words of the system.
host-start-no-port = このパソコンがネットワークの使用を許可しなかったため、ホールを起動できませんでした：{ $cause }
host-start-engine = 設定された検討エンジンを使えないため、ホールを起動できませんでした：{ $cause }
host-start-newer = このホールは前回、新しいchesshallで開かれていて、この古い版では読めません。何も変更していません。新しい版を開くか、ダウンロードし直してください。ホールの場所：{ $file }
host-start-in-use = ホールはすでに動いていますが、応答がありません。そのウィンドウを閉じるかパソコンを再起動して、chesshallをもう一度開いてください。
host-start-unusable = { $file }を使えないため、ホールを起動できませんでした：{ $cause }
host-start-damaged = { $file }を使えないため、ホールを起動できませんでした：{ $cause }。お手元のバックアップを使うには、そのファイルを別の場所に移してchesshallを開き直し、ホストのページで復元してください。
host-start-lost = ファイル{ $file }がないため、ホールを起動できませんでした。空のホールで始めるには、フォルダー{ $folder }を別の場所に移して、chesshallをもう一度開いてください。
host-start-offer = ホールの自動バックアップがあります。最終更新は{ $time }で、大会{ $events }件、対局{ $games }局、メンバー{ $members }人が入っています。
host-start-not-restored = バックアップを復元できませんでした：{ $cause }
host-start-restore = このバックアップから続ける
host-start-close = 閉じる
host-start-keys = Enterキーでこのウィンドウを閉じます。
host-start-keys-offer = このバックアップから続けるには、1を入力してEnterキーを押してください。ウィンドウを閉じるには、Enterキーだけを押してください。
host-not-a-backup = このファイルはホールのバックアップでないか、壊れています。バックアップの名前は「.db」で終わります。
