### A card's text, as it is made from its data. $what, $of, $on, $to and $with are pieces or squares, from card-words-own on.
### Their words are in the accusative, and `.gen` is the genitive. A piece's forms are in cards.ftl and armies.ftl:
### `.own`, `.each` and `.eachown` are accusatives with «свой» and «каждый», `.owngen` the genitive with «ваш», `.genpl` the genitive plural.
### `.kind` is `sole` for the king and the general, and `any` for a piece of any sort.

card-words-text = { $sentences }
card-words-answer-move = В ответ на ход.
card-words-answer-capture = В ответ на взятие.
card-words-answer-card = В ответ на карту.
card-words-needs = Карта требует наличия { $what_gen }.
card-words-no-castling = Рокировки с этими фигурами больше нет.
card-words-move = { $captures ->
    [yes] Переставьте { $what } на { $to }, со взятием.
   *[no] Переставьте { $what } на { $to }.
}
card-words-swap = Поменяйте местами { $what } и { $with }.
card-words-shift = Сдвиньте { $what } { $by }, если там пусто.
card-words-remove = Снимите { $what }.
card-words-summon = Добавьте { $piece_acc } на { $on }.
card-words-revive = Верните из потерянных фигур { $pieces_acc } на { $on }.
card-words-change = Превратите { $what } в { $piece_acc }.
card-words-convert = Переманите на свою сторону { $what }.
card-words-freeze = Заморозьте { $what }.
card-words-shield = Закройте щитом { $what }.
card-words-wall = Поставьте стену на { $on }.
card-words-undo = Отмените это действие: оно пропадает.
card-words-dispel = { $count ->
    [1] Последняя постоянная карта соперника перестаёт
    [one] { $count } последняя постоянная карта соперника перестаёт
    [few] { $count } последние постоянные карты соперника перестают
   *[other] { $count } последних постоянных карт соперника перестают
} действовать.
card-words-draw = Возьмите { $count ->
    [1] карту
    [one] { $count } карту
    [few] { $count } карты
   *[other] { $count } карт
}.
card-words-discard = Соперник сбрасывает { $count ->
    [1] карту, которую
    [one] { $count } карту, которую
    [few] { $count } карты, которые
   *[other] { $count } карт, которые
} держит дольше всего.
card-words-silence = Соперник не может играть мгновенные карты.
card-words-mana = { $whose ->
    [own] { $more ->
        [yes] Возьмите
       *[no] Вы теряете
    }
   *[opponent] { $more ->
        [yes] Соперник получает
       *[no] Соперник теряет
    }
} { $count } { $count ->
    [one] единицу
    [few] единицы
   *[other] единиц
} маны.
card-words-income = Каждый ход { $whose ->
    [own] вы получаете
   *[opponent] соперник получает
} на { $count } { $count ->
    [one] единицу
    [few] единицы
   *[other] единиц
} маны { $more ->
    [yes] больше
   *[no] меньше
}.
card-words-price = { $whose ->
    [own] Ваши карты
   *[opponent] Карты соперника
} { $more ->
    [yes] дороже
   *[no] дешевле
} на { $count } { $count ->
    [one] единицу
    [few] единицы
   *[other] единиц
} маны.
card-words-hand-size = { $whose ->
    [own] У вас
   *[opponent] У соперника
} в руке помещается на { $count } { $count ->
    [one] карту
    [few] карты
   *[other] карт
} { $more ->
    [yes] больше
   *[no] меньше
}.
card-words-moves = { $whose ->
    [own] { $pieces_kind ->
        [sole] Ваш { $pieces_nom } может
       *[other] Ваши { $pieces_plural } могут
    }
   *[opponent] { $pieces_kind ->
        [sole] Чужой { $pieces_nom } может
       *[other] Чужие { $pieces_plural } могут
    }
} { $instead ->
    [yes] только
   *[no] также
} { $ways }.
card-words-own = { $all ->
    [yes] { $pieces_eachown }
   *[no] { $pieces_own }
}
    .gen = { $all ->
        [yes] ваших { $pieces_genpl }
       *[no] { $pieces_owngen }
    }
card-words-enemy = { $all ->
    [yes] { $pieces_each }
   *[no] { $pieces_acc }
} соперника
    .gen = { $all ->
        [yes] { $pieces_genpl }
       *[no] { $pieces_gen }
    } соперника
card-words-empty = { $all ->
    [yes] каждое пустое поле
   *[no] пустое поле
}
    .gen = { $all ->
        [yes] пустых полей
       *[no] пустого поля
    }
card-words-empty-or-enemy = { $all ->
    [yes] каждое пустое поле и { $pieces_each }
   *[no] пустое поле или { $pieces_acc }
} соперника
    .gen = { $all ->
        [yes] пустых полей и { $pieces_genpl }
       *[no] пустого поля или { $pieces_gen }
    } соперника
card-words-last-mover = ходившую фигуру{ $pieces_kind ->
    [any] {""}
   *[other] {" "}({ $pieces_acc })
}
    .gen = ходившей фигуры{ $pieces_kind ->
        [any] {""}
       *[other] {" "}({ $pieces_gen })
    }
card-words-on-rank = { $what } на вашей { $first }-й горизонтали
    .gen = { $what_gen } на вашей { $first }-й горизонтали
card-words-on-ranks = { $what } на ваших горизонталях с { $first }-й по { $last }-ю
    .gen = { $what_gen } на ваших горизонталях с { $first }-й по { $last }-ю
card-words-around = { $range ->
    [1] { $what } возле { $of_gen }
   *[other] { $what } не дальше { $range } полей от { $of_gen }
}
    .gen = { $range ->
        [1] { $what_gen } возле { $of_gen }
       *[other] { $what_gen } не дальше { $range } полей от { $of_gen }
    }
card-words-knight = { $what } на расстоянии хода коня от { $of_gen }
    .gen = { $what_gen } на расстоянии хода коня от { $of_gen }
card-words-vault = { $what } сразу за соседом { $of_gen }
    .gen = { $what_gen } сразу за соседом { $of_gen }
card-words-in-line = { $range ->
    [0] { $what } в пределах видимости { $line } от { $of_gen }
    [1] { $what } в одном шаге { $line } от { $of_gen }
   *[other] { $what } в пределах видимости не дальше { $range } полей { $line } от { $of_gen }
}
    .gen = { $range ->
        [0] { $what_gen } в пределах видимости { $line } от { $of_gen }
        [1] { $what_gen } в одном шаге { $line } от { $of_gen }
       *[other] { $what_gen } в пределах видимости не дальше { $range } полей { $line } от { $of_gen }
    }
card-words-it = это место
    .gen = этого места
card-words-those = { $square ->
    [yes] эти поля
   *[no] эти фигуры
}
    .gen = { $square ->
        [yes] этих полей
       *[no] этих фигур
    }
card-words-that = { $square ->
    [yes] { $number ->
        [0] это
        [1] первое
        [2] второе
       *[other] третье
    } поле
   *[no] { $number ->
        [0] эту
        [1] первую
        [2] вторую
       *[other] третью
    } фигуру
}
    .gen = { $square ->
        [yes] { $number ->
            [0] этого
            [1] первого
            [2] второго
           *[other] третьего
        } поля
       *[no] { $number ->
            [0] этой
            [1] первой
            [2] второй
           *[other] третьей
        } фигуры
    }
card-words-leg = на { $count ->
    [1] одно поле
    [few] { $count } поля
   *[other] { $count } полей
} { $way }
card-words-slide = { $range ->
    [0] ходить { $lines } на любое расстояние
    [1] делать шаг { $lines }
   *[other] ходить { $lines } не дальше { $range } полей
}
card-words-hop = { $range ->
    [0] прыгать { $lines } через одну фигуру
    [1] прыгать { $lines } через одну фигуру не дальше одного поля
   *[other] прыгать { $lines } через одну фигуру не дальше { $range } полей
}
card-words-leap = { $count ->
    [1] делать шаг { $lines }
    [few] прыгать на { $count } поля { $lines }
   *[other] прыгать на { $count } полей { $lines }
}
card-words-leap-knight = прыгать как конь
card-words-leap-bent = прыгать на { $long } { $long ->
    [few] поля
   *[other] полей
} в одну сторону и на { $short } поперёк
card-words-leap-by = прыгать { $by }
card-words-unless-blocked = { $way } (если путь свободен)
card-words-only-move = { $way } без взятия
card-words-only-capture = { $way } со взятием

## Directions, which follow a verb.

card-direction-straight = по прямой
card-direction-diagonal = по диагонали
card-direction-forward = вперёд
card-direction-backward = назад
card-direction-sideways = вбок
card-direction-left = влево
card-direction-right = вправо
card-direction-forward-sideways = по диагонали вперёд
card-direction-backward-sideways = по диагонали назад
card-direction-forward-left = вперёд-влево
card-direction-forward-right = вперёд-вправо
card-direction-backward-left = назад-влево
card-direction-backward-right = назад-вправо
