### People: their details, the club's register and its ratings.

person-bad-birth = `{ $text }` n'est pas une date de naissance : écrivez l'année, ou une date comme 2015-03-24
person-text-national-id = un numéro de licence
person-text-register-id = un identifiant du registre
