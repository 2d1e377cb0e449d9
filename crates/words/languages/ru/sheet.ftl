### Sign-up sheets.

# The heading must be one that roster/heading.rs knows.
sheet-no-players = игроки не найдены: в таблице нужен столбец с именами, лучше с заголовком «ФИО»
sheet-not-a-sheet = это не таблица: сохраните файл как CSV или xlsx
sheet-workbook-unreadable = книга не читается ({ $cause }): сохраните её заново как xlsx или CSV
sheet-workbook-old-or-locked = это старый файл xls или файл с паролем
sheet-workbook-too-many-styles = в ней слишком много стилей или листов
sheet-too-large = таблица слишком велика: предел — { $text } МиБ текста, { $players } { $players ->
    [one] игрок
    [few] игрока
    [many] игроков
   *[other] игроков
} и { $unpacked } МиБ для распакованной книги
sheet-no-such-column = в таблице нет столбца «{ $column }»
# The roles are typed, so they stay in English.
sheet-choice-malformed = напишите номер или заголовок столбца, затем = и одно из: { $roles }
sheet-title-or-header = «{ $text }» похоже на название или заголовок
sheet-above-header = «{ $text }» стоит выше заголовков
sheet-title = «{ $name }» похоже на название, а не на игрока
sheet-no-name = в «{ $text }» нет имени
sheet-name-too-long = имя «{ $name }» длиннее { $most } { $most ->
    [one] буквы
    [few] букв
    [many] букв
   *[other] букв
}
sheet-footer = «{ $name }» похоже на итог или примечание, а не на игрока
sheet-bad-rating = { $name }: «{ $text }» — не рейтинг от 1 до { $most }
