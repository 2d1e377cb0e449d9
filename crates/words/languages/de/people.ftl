### People: their details, the club's register and its ratings.

person-bad-birth = `{ $text }` ist kein Geburtsdatum: Schreib das Jahr oder ein Datum wie 2015-03-24
person-text-national-id = die Verbands-ID
person-text-register-id = die ID in der Kartei
