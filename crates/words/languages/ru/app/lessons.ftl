### The lessons of an army.

lessons-par = Можно справиться за { $count } { $count ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}.
lessons-lead = Соберите звёзды каждой фигурой, а потом научитесь брать, защищаться и побеждать.
lessons-army = Армия
lessons-go-on = Продолжить
lessons-begin = Начать
lessons-stage-pieces = Фигуры
lessons-stage-basics = Основы
lessons-stage-games = Мини-игры
lessons-progress = { $solved } из { $count }
lessons-number = Упражнение { $number }
lessons-number-solved = Упражнение { $number }, решено
lessons-all = Все уроки
lessons-next = Дальше: { $title }
