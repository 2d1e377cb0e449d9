### Faults in a TOML file: an army, a deck or the settings.

toml-line = строка { $line }: { $reason }
toml-fence = эта строка из обратных апострофов не относится к файлу: удалите её
toml-curled-quotes = значение нельзя заключать в типографские кавычки: поставьте прямые, как в name = "text"
toml-unquoted-sign = символ { $sign } может стоять только в кавычках: наберите строку заново обычными пробелами, буквами и знаками, а текст поставьте между " и "
# $diagnostic is the parser's, in English.
toml-syntax = { $diagnostic }. Пишите name = "text", текст с обратной косой чертой — в одинарных кавычках, а true и false — строчными буквами
toml-key-in-two-cases = этот ключ записан дважды в разном регистре: напишите `{ $key }` один раз или везде строчными буквами
