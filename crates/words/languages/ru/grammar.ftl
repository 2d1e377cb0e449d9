### This Russian translation is model-made, and no native speaker has read it yet.
###
### Pieces have the cases .gen, .acc and .ins. Sides have .nom (in lower case), .gen, .dat and .ins.
### What people typed stays in the nominative, and no word agrees with it in gender.

### How the language names itself, ends a sentence and joins a list.

language-name = Русский
sentence = { CAPITAL($words) }{ ENDING($words) ->
    [closed] {""}
   *[open] {"."}
    }
list-comma = { $first }, { $last }
list-and = { $first } и { $last }
list-or = { $first } или { $last }
list-semicolon = { $first }; { $last }
list-sentences = { $first } { $last }
