### An exercise or a puzzle on the board.

exercise-stars =
    { $count ->
        [one] { $count } estrella de 3
       *[other] { $count } estrellas de 3
    }
exercise-back-to-homework = Volver a los deberes
exercise-next = Siguiente
exercise-star = estrella
exercise-offline = Esperando al wifi…
exercise-revealed = Esa es la solución.
exercise-solved = ¡Muy bien!
exercise-wrong = No es esa.
exercise-go-on = ¡Correcto! Sigue.
exercise-again = Inténtalo otra vez
exercise-return = Volver a mi jugada
exercise-reveal = Ver la solución
exercise-restart = Empezar de nuevo
exercise-not-allowed = Esa jugada no vale. Los puntos muestran adónde puede ir cada pieza.
