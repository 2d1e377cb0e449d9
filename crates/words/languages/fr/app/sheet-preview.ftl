### The preview of a sheet of people.

sheet-column-national-id = N° de licence
sheet-column-born = Date de naissance
sheet-column-born-day-first = Naissance : jour d’abord
sheet-column-born-month-first = Naissance : mois d’abord
sheet-column-sex = Sexe
sheet-column-section = Section
sheet-ambiguous-date = { $date } peut se lire de deux façons : seule l’année est retenue. Indiquez dans sa colonne si le jour ou le mois vient en premier.
sheet-bad-born = « { $text } » n’est pas une date de naissance
