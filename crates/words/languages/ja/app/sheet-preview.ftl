### The preview of a sheet of people.

sheet-column-national-id = 国内ID
sheet-column-born = 生年月日
sheet-column-born-day-first = 生年月日（日が先）
sheet-column-born-month-first = 生年月日（月が先）
sheet-column-sex = 性別
sheet-column-section = 部門
sheet-ambiguous-date = { $date }は2通りに読めるので、年だけを取り込みます。日と月のどちらが先か、その列で指定してください。
sheet-bad-born = 「{ $text }」は生年月日ではありません
