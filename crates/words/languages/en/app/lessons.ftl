### The lessons of an army.

lessons-par =
    { $count ->
        [one] It can be done in one move.
       *[other] It can be done in { $count } moves.
    }
lessons-lead = Collect the stars with each piece, then learn to capture, defend and win.
lessons-army = Army
lessons-go-on = Go on
lessons-begin = Begin
lessons-stage-pieces = The pieces
lessons-stage-basics = The basics
lessons-stage-games = Small games
lessons-progress = { $solved } of { $count }
lessons-number = Exercise { $number }
lessons-number-solved = Exercise { $number }, solved
lessons-all = All lessons
lessons-next = Next: { $title }
