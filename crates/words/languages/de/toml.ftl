### Faults in a TOML file: an army, a deck or the settings.

toml-line = Zeile { $line }: { $reason }
toml-fence = diese Zeile aus Backticks gehört nicht zur Datei: Lösche sie
toml-curled-quotes = ein Wert darf nicht in typografischen Anführungszeichen stehen: Nimm gerade, wie in name = "Text"
toml-unquoted-sign = das Zeichen { $sign } darf nur zwischen Anführungszeichen stehen: Tippe die Zeile neu, mit einfachen Leerzeichen, Buchstaben und Zeichen, und setze Text zwischen " und "
# $diagnostic is the parser's, in English.
toml-syntax = { $diagnostic }. Schreib name = "Text", setze Text mit Backslash in einfache Anführungszeichen und schreib true und false klein
toml-key-in-two-cases = dieser Schlüssel steht zweimal da, verschieden groß geschrieben: Schreib `{ $key }` nur einmal oder überall klein
