### Sign-up sheets.

# The heading must be one that roster/heading.rs knows.
sheet-no-players = 選手が見つかりません。名前の列が必要です。見出しは「名前」にしてください
sheet-not-a-sheet = 表のファイルではありません。CSVかxlsxで保存してください
sheet-workbook-unreadable = ブックを読めません（{ $cause }）。xlsxかCSVで保存し直してください
sheet-workbook-old-or-locked = 古いxlsファイルか、パスワード付きです
sheet-workbook-too-many-styles = スタイルかシートが多すぎます
sheet-too-large = 表が大きすぎます。上限はテキスト{ $text } MiB、選手{ $players }人、ブックは展開後{ $unpacked } MiBです
sheet-no-such-column = 表に列「{ $column }」がありません
# The roles are typed, so they stay in English.
sheet-choice-malformed = 列の番号か見出しに続けて、=と{ $roles }のどれかを書いてください
sheet-title-or-header = 「{ $text }」は表題か見出しのようです
sheet-above-header = 「{ $text }」は見出しより上にあります
sheet-title = 「{ $name }」は選手ではなく、表題のようです
sheet-no-name = 「{ $text }」に名前がありません
sheet-name-too-long = 「{ $name }」は名前の上限の{ $most }文字を超えています
sheet-footer = 「{ $name }」は選手ではなく、合計かメモのようです
sheet-bad-rating = { $name }：「{ $text }」は1〜{ $most }のレーティングではありません
