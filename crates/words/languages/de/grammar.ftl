### This German translation is model-made, and no native speaker has read it yet.

### How the language names itself, ends a sentence and joins a list.

language-name = Deutsch
sentence = { CAPITAL($words) }{ ENDING($words) ->
    [closed] {""}
   *[open] {"."}
}
list-comma = { $first }, { $last }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-semicolon = { $first }; { $last }
list-sentences = { $first } { $last }
