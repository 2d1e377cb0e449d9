### Mazechess: playing, rules and guide.

mazes-guide-cross = Пройдите лабиринт
mazes-guide-cross-picture = Ладья находит путь между стен
mazes-guide-cross-text = Проведите фигуру из левого нижнего угла к финишу в правом верхнем. Фигуры ходят как в шахматах, но ничего не бьют. Стены, вода, лава, пропасти и лес закрывают путь.
mazes-guide-piece = Выберите нужную фигуру
mazes-guide-piece-picture = Конь прыгает через воду и становится ладьёй
mazes-guide-piece-text = Конь прыгает, а ладья и слон ходят далеко. Смотря по правилам лабиринта, можно за один ход заменить фигуру или вывести несколько и объединить две в комбо. Правила написаны рядом с каждым лабиринтом.
mazes-guide-par = Уложитесь в норму
mazes-guide-par-picture = Король собирает золото по пути
mazes-guide-par-text = Если есть золото, сначала соберите его всё. Норма — это наименьшее возможное число ходов, и пройти можно любой лабиринт. Отменять ходы можно сколько угодно, а подсказка отмечается в результате. Каждый день — новый лабиринт.
mazes-shared = Лабиринт по ссылке
mazes-open-in-editor = Открыть в редакторе
mazes-title = Шахматный лабиринт
mazes-section-daily = Сегодня
mazes-section-archive = Архив
mazes-section-practice = Тренировка
mazes-section-editor = Редактор
mazes-difficulty-easy = лёгкий
mazes-difficulty-medium = средний
mazes-difficulty-hard = трудный
mazes-practice-number = Тренировка { $seed }
mazes-next = Следующий лабиринт
mazes-another = Другой лабиринт
mazes-change-version = Сменить версию или сложность
mazes-no-puzzle = В этой ссылке нет лабиринта. Попросите её снова или начните новый здесь.
mazes-choose-difficulty = Сложность
mazes-practice-hint = В средних и трудных лабиринтах в норму не уложиться без особых приёмов этой версии.
mazes-start = Начать
mazes-rules = Правила { $version }
mazes-combos-explained = Что делают комбо
mazes-combo = <b>{ $name }</b> ({ $pieces }). { $text }
mazes-legend = Обозначения
mazes-ground-clear = свободно
mazes-ground-wall = стена
mazes-ground-water = вода
mazes-ground-lava = лава
mazes-ground-chasm = пропасть
mazes-ground-forest = лес
mazes-ground-gold = золото
mazes-ground-goal = финиш
mazes-piece-king = король
mazes-piece-knight = конь
mazes-piece-rook = ладья
mazes-piece-bishop = слон
mazes-piece-bard = бард
mazes-piece-miner = шахтёр
# The pieces inside a sentence.
mazes-the-king = король
mazes-the-knight = конь
mazes-the-rook = ладья
mazes-the-bishop = слон
mazes-the-bard = бард
mazes-the-miner = шахтёр
mazes-version = Версия правил
mazes-board = Лабиринт
mazes-link-cut = Ссылка по дороге обрезалась или изменилась. Попросите её снова и скопируйте целиком.
mazes-link-unplayable = В лабиринт из этой ссылки играть нельзя: { $fault }
mazes-combo-played = сыграно
mazes-combo-needs = нужно: { $pieces }
mazes-combo-useless = здесь не поможет
mazes-combos = Комбо
mazes-combo-price = сыграть +1
mazes-offline = Нет связи. Ваши ходы сохранены, игра продолжится, когда связь вернётся.
mazes-slow = Связь медленная. Ваши нажатия сохранены и скоро сработают.
mazes-aim-combo = { $combo } Нажмите на отмеченное поле.
mazes-aim-gold = Соберите всё золото и дойдите до флага.
mazes-aim-flag = Дойдите до флага за наименьшее число ходов.
mazes-pick-first = { $goal } Выберите первую фигуру.
mazes-place-first = { $goal } Для начала поставьте фигуру.
mazes-aim-switch = Нажмите на поле, где появится { $piece }. Это стоит один ход.
mazes-stuck = { $piece } не может отсюда пойти.
mazes-aim-move = Нажмите на отмеченное поле, и { $piece } пойдёт туда.
mazes-play-hint = Сделать этот ход
mazes-restart = Заново
mazes-hint = Подсказка
mazes-help-freezes = Ваш результат — { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
} — останется, и улучшить его будет нельзя.
mazes-help-marks = Ваш результат получит пометку и встанет после тех, кто обошёлся без подсказок.
mazes-help-question = Взять подсказку?
mazes-help-yes = Показать
mazes-show-route = Показать лучший путь
mazes-badge = Лабиринт { $version }
mazes-badge-graded = Лабиринт { $version }, { $difficulty }
mazes-turns = { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}
mazes-gold-left = Осталось золота: { $count }
mazes-par-unknown = Норма неизвестна
mazes-finding-par = Считаем норму…
mazes-solved = Пройдено за { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}
mazes-solved-against = Пройдено за { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}: { $standing }
mazes-try-again = Ещё раз
mazes-which = Какой вариант?
mazes-best-route = Лучший путь: { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}
mazes-best-known-route = Лучший известный путь: { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}
mazes-back = К моей игре
mazes-watch-again = Посмотреть ещё раз
mazes-on-square = на { $square }
mazes-free = даром
mazes-switch-price = замена +1
mazes-place-price = поставить +1
mazes-pieces = Фигуры
mazes-not-now = не сейчас
mazes-no-way = Отсюда пути нет.
mazes-no-way-found = Путь отсюда не найден, хотя он, возможно, есть.
mazes-hint-shortest = Подсказка: { $turn }. Кратчайший путь отсюда — { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}.
mazes-hint-best-known = Подсказка: { $turn }. Лучший известный путь отсюда — { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}.
mazes-pick-a-piece = Сначала выберите фигуру в ряду фигур.
mazes-combo-refused = Это комбо здесь не поможет.
mazes-refused = Отсюда так пойти нельзя.
mazes-result-stays = Ваш результат прежний: { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}.
mazes-result-stays-unhelped = Ваш результат прежний: { $turns } { $turns ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
} без подсказок.
mazes-helped = С подсказкой.
mazes-unsolvable = Пути нет
mazes-par = Норма: { $turns }
mazes-no-route = Путь не найден, а короче { $turns } { $turns ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
} его точно нет
mazes-unproven = Рекорд: { $turns }, не доказан (не меньше { $least })
mazes-at-best-known = как в рекорде
mazes-at-par = точно в норму
mazes-over-par = на { $turns } больше нормы
mazes-over-best-known = на { $turns } больше рекорда
mazes-fault-no-gold = В этой версии правил нет золота.
mazes-fault-too-much-gold = Столько золота в лабиринт не помещается.
mazes-fault-start-blocked = Старт должен быть свободным полем без золота.
mazes-fault-goal-blocked = Финиш должен быть свободным полем без золота.
mazes-fault-long-title = Название слишком длинное.
mazes-section-packs = Наборы
mazes-packs-lead = Каждый набор учит одной новой идее. За норму — три звезды, за лишние ходы — две, с подсказкой — одна.
mazes-pack-title = { $number }. { $idea }
mazes-pack-maze = Лабиринт { $number }
mazes-pack-heading = Набор { $pack }, лабиринт { $number }
mazes-pack-stars = Звёзд: { $stars } из { $most }
mazes-all-packs = Все наборы
mazes-for-a-room = Для всего класса
mazes-set-up-race = Устроить гонку
mazes-worksheet = Лист для печати
mazes-race = Гонка по лабиринту
mazes-race-join = Участвовать
mazes-race-wait = Вы в гонке. Лабиринт появится на старте.
mazes-race-scan = Отсканируйте, чтобы участвовать.
mazes-race-start = Начать гонку
mazes-race-ranking = Побеждает тот, у кого меньше ходов, а при равенстве — кто быстрее. С подсказкой — в конце списка.
mazes-race-table = Участники
mazes-race-nobody = Пока никого нет.
mazes-race-time = Время
mazes-race-parcel = ваш путь в гонке
mazes-race-again = Ещё одна гонка
mazes-sheet-task = Нарисуйте путь от пунктирного кружка до флага за наименьшее число ходов.
mazes-sheet-other = Другие лабиринты
