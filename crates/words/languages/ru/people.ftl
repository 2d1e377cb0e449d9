### People: their details, the club's register and its ratings.

person-bad-birth = `{ $text }` — не дата рождения: укажите год или дату вроде 2015-03-24
person-text-national-id = национальный ID
person-text-register-id = ID в картотеке
