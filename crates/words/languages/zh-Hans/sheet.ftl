### Sign-up sheets.

# The heading must be one that roster/heading.rs knows.
sheet-no-players = 没有找到棋手：表格需要有一列姓名，表头最好写 “姓名”
sheet-not-a-sheet = 这不是表格：请另存为 CSV 或 xlsx
sheet-workbook-unreadable = 无法读取工作簿（{ $cause }）：请重新保存为 xlsx 或 CSV
sheet-workbook-old-or-locked = 它是旧版 xls 文件，或设有密码
sheet-workbook-too-many-styles = 样式或工作表过多
sheet-too-large = 表格太大：上限为 { $text } MiB 文本、{ $players } 名棋手，工作簿解压后不超过 { $unpacked } MiB
sheet-no-such-column = 表格中没有 “{ $column }” 这一列
# The roles are typed, so they stay in English.
sheet-choice-malformed = 请写列号或表头，再写 = 和以下之一：{ $roles }
sheet-title-or-header = “{ $text }” 像是标题或表头
sheet-above-header = “{ $text }” 位于表头上方
sheet-title = “{ $name }” 像是标题，不是棋手
sheet-no-name = “{ $text }” 中没有姓名
sheet-name-too-long = “{ $name }” 超过了姓名的上限（{ $most } 个字符）
sheet-footer = “{ $name }” 像是合计或备注，不是棋手
sheet-bad-rating = { $name }：“{ $text }” 不是 1 到 { $most } 之间的等级分
