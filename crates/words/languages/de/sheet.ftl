### Sign-up sheets.

# The heading must be one that roster/heading.rs knows.
sheet-no-players = keine Spieler gefunden: Die Liste braucht eine Namensspalte, am besten mit „Name“ darüber
sheet-not-a-sheet = das ist keine Tabelle: Speichere sie als CSV oder xlsx
sheet-workbook-unreadable = die Arbeitsmappe ist nicht lesbar ({ $cause }): Speichere sie noch einmal als xlsx oder CSV
sheet-workbook-old-or-locked = sie ist eine alte xls-Datei oder hat ein Passwort
sheet-workbook-too-many-styles = sie hat zu viele Formate oder Blätter
sheet-too-large = die Liste ist zu groß: Erlaubt sind { $text } MiB Text, { $players } Spieler und { $unpacked } MiB für eine entpackte Arbeitsmappe
sheet-no-such-column = die Liste hat keine Spalte „{ $column }“
# The roles are typed, so they stay in English.
sheet-choice-malformed = schreib die Nummer oder Überschrift einer Spalte, dann = und eins von { $roles }
sheet-title-or-header = „{ $text }“ sieht aus wie ein Titel oder eine Kopfzeile
sheet-above-header = „{ $text }“ steht über der Kopfzeile
sheet-title = „{ $name }“ sieht aus wie ein Titel, nicht wie ein Spieler
sheet-no-name = in „{ $text }“ steht kein Name
sheet-name-too-long = „{ $name }“ hat mehr als die { $most } Zeichen, die ein Name haben darf
sheet-footer = „{ $name }“ sieht aus wie eine Summe oder Notiz, nicht wie ein Spieler
sheet-bad-rating = { $name }: „{ $text }“ ist keine Wertung von 1 bis { $most }
