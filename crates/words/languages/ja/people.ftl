### People: their details, the club's register and its ratings.

person-bad-birth = `{ $text }`は生年月日ではありません。年だけか、2015-03-24のように書いてください
person-text-national-id = 国内ID
person-text-register-id = 名簿のID
