### This French translation is model-made, and no native speaker has read it yet.
###
### How the language names itself, ends a sentence and joins a list.
###
### Attributes: .the (la tour), .a (une tour), .of (de la tour), .its (sa tour), .no (aucune tour), .to (aux Blancs),
### .number (singular or plural, for a side's verb) and .camp (a side or an army as a singular subject).
### Outside app/ the apostrophe is straight, because CAPITAL does not capitalise a first word that has a curled one.
### A no-break space stands before : ; ? ! % and inside « ». The plural form [one] covers 0 too.

language-name = Français
sentence = { CAPITAL($words) }{ ENDING($words) ->
    [closed] {""}
   *[open] {"."}
}
list-comma = { $first }, { $last }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
list-semicolon = { $first } ; { $last }
list-sentences = { $first } { $last }
