### An exercise or a puzzle on the board.

exercise-stars =
    { $count ->
        [one] { $count } star of 3
       *[other] { $count } stars of 3
    }
exercise-back-to-homework = Back to the homework
exercise-next = Next
exercise-star = star
exercise-offline = Waiting for the wifi…
exercise-revealed = That is the solution.
exercise-solved = Well done!
exercise-wrong = That is not it.
exercise-go-on = Right! Keep going.
exercise-again = Try again
exercise-return = Back to my move
exercise-reveal = Show the solution
exercise-restart = Start again
exercise-not-allowed = That move is not allowed. The dots show where a piece can go.
