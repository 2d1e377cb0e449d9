### The preview of a sheet of people.

sheet-column-national-id = Национальный ID
sheet-column-born = Дата рождения
sheet-column-born-day-first = Дата рождения: сначала день
sheet-column-born-month-first = Дата рождения: сначала месяц
sheet-column-sex = Пол
sheet-column-section = Группа
sheet-ambiguous-date = Дату { $date } можно прочитать двояко, поэтому взят только год. Укажите в её столбце, что идёт первым: день или месяц.
sheet-bad-born = «{ $text }» — не дата рождения
