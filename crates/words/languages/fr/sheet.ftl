### Sign-up sheets.

# The heading must be one that roster/heading.rs knows.
sheet-no-players = aucun joueur trouvé : la feuille doit avoir une colonne de noms, de préférence intitulée « Nom »
sheet-not-a-sheet = ce n'est pas une feuille de calcul : enregistrez-la en CSV ou xlsx
sheet-workbook-unreadable = le classeur est illisible ({ $cause }) : réenregistrez-le en xlsx ou CSV
sheet-workbook-old-or-locked = c'est un ancien fichier xls, ou il a un mot de passe
sheet-workbook-too-many-styles = il a trop de styles ou de feuilles
sheet-too-large = la feuille est trop grande : les limites sont { $text } Mio de texte, { $players } joueurs, et { $unpacked } Mio pour un classeur décompressé
sheet-no-such-column = la feuille n'a pas de colonne « { $column } »
# The roles are typed, so they stay in English.
sheet-choice-malformed = écrivez le numéro ou l'en-tête d'une colonne, puis = et l'un des mots { $roles }
sheet-title-or-header = « { $text } » ressemble à un titre ou à un en-tête
sheet-above-header = « { $text } » se trouve au-dessus de l'en-tête
sheet-title = « { $name } » ressemble à un titre, pas à un joueur
sheet-no-name = il n'y a pas de nom dans « { $text } »
sheet-name-too-long = « { $name } » dépasse les { $most } lettres permises pour un nom
sheet-footer = « { $name } » ressemble à un total ou à une note, pas à un joueur
sheet-bad-rating = { $name } : « { $text } » n'est pas un Elo de 1 à { $most }
