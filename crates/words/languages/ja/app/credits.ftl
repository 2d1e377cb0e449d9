### Who made what the app shows.

credits-title = クレジット
credits-lead = chesshallは、MITまたはApache 2.0ライセンスの自由ソフトウェアです。
credits-pieces = チェスの駒
credits-pieces-by = Wikimedia CommonsのCburnettとRfc1394の作品を、shaackがcm-chessboard用に改変したものです。アークビショップとチャンセラーは、2つの駒を組み合わせました。
credits-figures = 駒、カード、ワナ、巣穴の図柄
credits-figures-by = game-icons.netの{ $artists }。
credits-pictures = 動物などのカラーの絵
credits-pictures-by = Fluent Emoji、© Microsoft Corporation。
credits-icons = アイコン
credits-icons-by = Lucideの貢献者のみなさん。
credits-type = 書体
credits-type-by = FigtreeとFrauncesは、各プロジェクトの作者によります。駒の文字はNoto Serif JP、「棋書」の駒はNoto Sans Symbols 2のアウトラインです。
credits-code = ページ内のコード
credits-code-by = { $libraries }と、その貢献者のみなさん。
credits-updates = リアルタイム更新のコード
credits-updates-by = Jos de Jongのimmutable-json-patch。
credits-messages = 多言語対応のコード
credits-messages-by = MozillaのProject Fluent。
credits-openings = チェスのオープニング名
credits-openings-by = lichessのリストの貢献者のみなさん（escaライブラリ経由）
