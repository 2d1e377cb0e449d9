### An exercise or a puzzle on the board.

exercise-stars = { $count } { $count ->
    [one] звезда
    [few] звезды
    [many] звёзд
   *[other] звёзд
} из 3
exercise-back-to-homework = К домашнему заданию
exercise-next = Дальше
exercise-star = звезда
exercise-offline = Ждём Wi-Fi…
exercise-revealed = Вот решение.
exercise-solved = Отлично!
exercise-wrong = Не то.
exercise-go-on = Верно! Продолжайте.
exercise-again = Ещё раз
exercise-return = К моему ходу
exercise-reveal = Показать решение
exercise-restart = Сначала
exercise-not-allowed = Так ходить нельзя. Точки показывают, куда может пойти фигура.
