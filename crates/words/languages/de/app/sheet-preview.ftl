### The preview of a sheet of people.

sheet-column-national-id = Verbands-ID
sheet-column-born = Geburtsdatum
sheet-column-born-day-first = Geboren: Tag zuerst
sheet-column-born-month-first = Geboren: Monat zuerst
sheet-column-sex = Geschlecht
sheet-column-section = Gruppe
sheet-ambiguous-date = { $date } lässt sich auf zwei Arten lesen, darum wird nur das Jahr übernommen. Gib bei der Spalte an, ob Tag oder Monat zuerst steht.
sheet-bad-born = „{ $text }“ ist kein Geburtsdatum
