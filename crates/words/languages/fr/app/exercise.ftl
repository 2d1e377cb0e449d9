### An exercise or a puzzle on the board.

exercise-stars =
    { $count ->
        [one] { $count } étoile sur 3
       *[other] { $count } étoiles sur 3
    }
exercise-back-to-homework = Retour au devoir
exercise-next = Suivant
exercise-star = étoile
exercise-offline = En attente du wifi…
exercise-revealed = Voilà la solution.
exercise-solved = Bravo !
exercise-wrong = Ce n’est pas ça.
exercise-go-on = Exact ! Continuez.
exercise-again = Réessayer
exercise-return = Revenir à mon coup
exercise-reveal = Voir la solution
exercise-restart = Recommencer
exercise-not-allowed = Ce coup n’est pas permis. Les points montrent où une pièce peut aller.
