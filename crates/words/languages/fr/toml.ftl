### Faults in a TOML file: an army, a deck or the settings.

toml-line = ligne { $line } : { $reason }
toml-fence = cette ligne d'accents graves ne fait pas partie du fichier : supprimez-la
toml-curled-quotes = des guillemets typographiques ne peuvent pas entourer une valeur : tapez des guillemets droits, comme dans name = "texte"
toml-unquoted-sign = le caractère { $sign } ne peut figurer qu'entre guillemets : retapez la ligne avec des espaces, des lettres et des signes simples, et mettez le texte entre " et "
# $diagnostic is the parser's, in English.
toml-syntax = { $diagnostic }. Écrivez name = "texte", avec des apostrophes droites autour d'un texte qui contient une barre oblique inverse, et true et false en minuscules
toml-key-in-two-cases = cette clé figure deux fois, avec une casse différente : écrivez `{ $key }` une seule fois, ou partout en minuscules
