### Faults in a TOML file: an army, a deck or the settings.

toml-line = { $line }行目：{ $reason }
toml-fence = このバッククォートの行はファイルの一部ではありません。削除してください
toml-curled-quotes = 曲がった引用符では値を囲めません。name = "text"のように、半角のまっすぐな引用符を使ってください
toml-unquoted-sign = 文字{ $sign }は引用符の中でしか使えません。この行を半角のスペース、英字、記号で入力し直し、テキストは"と"で囲んでください
# $diagnostic is the parser's, in English.
toml-syntax = { $diagnostic }。name = "text"のように書いてください。バックスラッシュを含むテキストは一重引用符で囲み、trueとfalseは小文字にします
toml-key-in-two-cases = このキーが、大文字と小文字を変えて2回書かれています。`{ $key }`を1回だけ書くか、すべて小文字にしてください
