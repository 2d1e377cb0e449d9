### An organiser is asked to keep their link.

keep-link-text = <b>主催者のリンクを保管してください。</b>リンクはこのブラウザにしかなく、1週間ほどで消えることがあります。この本部を開くための鍵です。
keep-link-save = ファイルに保存
keep-link-copy = コピー
keep-link-done = 保管しました
keep-link-file = 「{ $name }」の主催者のリンクです。これがあれば、だれでも大会を運営できます。
