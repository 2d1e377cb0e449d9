### Sign-up sheets.

# The heading must be one that roster/heading.rs knows.
sheet-no-players = no se encontró ningún jugador: la hoja necesita una columna de nombres, mejor con «Nombre» como encabezado
sheet-not-a-sheet = esto no es una hoja de cálculo: guárdala como CSV o xlsx
sheet-workbook-unreadable = no se puede leer el libro ({ $cause }): vuelve a guardarlo como xlsx o CSV
sheet-workbook-old-or-locked = es un archivo xls antiguo o tiene contraseña
sheet-workbook-too-many-styles = tiene demasiados estilos u hojas
sheet-too-large = la hoja es demasiado grande: los límites son { $text } MiB de texto, { $players } jugadores y { $unpacked } MiB para un libro descomprimido
sheet-no-such-column = la hoja no tiene ninguna columna «{ $column }»
# The roles are typed, so they stay in English.
sheet-choice-malformed = escribe el número o el encabezado de una columna, luego = y una de estas palabras: { $roles }
sheet-title-or-header = «{ $text }» parece un título o un encabezado
sheet-above-header = «{ $text }» está por encima del encabezado
sheet-title = «{ $name }» parece un título, no un jugador
sheet-no-name = no hay ningún nombre en «{ $text }»
sheet-name-too-long = «{ $name }» supera las { $most } letras que puede tener un nombre
sheet-footer = «{ $name }» parece un total o una nota, no un jugador
sheet-bad-rating = { $name }: «{ $text }» no es un Elo entre 1 y { $most }
