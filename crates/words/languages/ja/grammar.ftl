### This Japanese translation is model-made, and no native speaker has read it yet.
### How the language names itself, ends a sentence and joins a list.

language-name = 日本語
sentence = { $words }{ ENDING($words) ->
    [closed] {""}
   *[open] 。
}
list-comma = { $first }、{ $last }
list-and = { $first }と{ $last }
list-or = { $first }または{ $last }
list-semicolon = { $first }／{ $last }
list-sentences = { $first }{ $last }
