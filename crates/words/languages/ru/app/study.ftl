### The analysis board, reviews and PGN files.

study-board-of = Доска анализа: { $game }
study-set-up = Расставить
study-open-pgn = Открыть PGN
study-engine = Движок
study-depth = Глубина { $depth }
study-deeper = Глубже
study-thinking = Думает…
study-reviewing = Разбираем партию…
study-engine-off = Движок выключен.
study-try-again = Повторить
study-best-lines = Лучшие варианты
study-evaluation = Оценка: { $words }
study-no-evaluation = Оценки пока нет
study-title = Анализ: { $title }
study-back-to-game = Назад к партии
study-graph-point = { $place }: { $words }
study-start = Начало
study-graph = График оценки
study-no-mark = Нет
study-delete-moves = Удалить { $move } и ещё { $count } { $count ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
} после него?
study-delete = Удалить
study-promote = Поднять этот вариант
study-comment-on = Комментарий к ходу
study-delete-from = Удалить отсюда
study-undo-deletion = Отменить удаление
study-mark = Знак
study-comment = Комментарий
study-done = Готово
study-move-is-inaccuracy = <b>{ $move }</b> — неточность.
study-move-is-mistake = <b>{ $move }</b> — ошибка.
study-move-is-blunder = <b>{ $move }</b> — зевок.
study-move-is-best = <b>{ $move }</b> — так сыграл бы и движок.
study-move-is-good = <b>{ $move }</b> ничего или почти ничего не теряет.
study-column-inaccuracy = Неточности
study-column-mistake = Ошибки
study-column-blunder = Зевки
study-next-inaccuracy = { $count }: к следующей неточности { $side ->
    [white] белых
    [red] красных
    [blue] синих
    [sente] сэнтэ
    [gote] готэ
   *[black] чёрных
}
study-next-mistake = { $count }: к следующей ошибке { $side ->
    [white] белых
    [red] красных
    [blue] синих
    [sente] сэнтэ
    [gote] готэ
   *[black] чёрных
}
study-next-blunder = { $count }: к следующему зевку { $side ->
    [white] белых
    [red] красных
    [blue] синих
    [sente] сэнтэ
    [gote] готэ
   *[black] чёрных
}
study-review = Разбор
study-was-better = Лучше было { $move }
study-show-better = Показать
study-not-judged = Ход <b>{ $move }</b> ещё не оценён.
study-tap-count = Нажмите на число или на график, чтобы перейти к ходу.
study-review-waits = { $count } { $count ->
    [one] ход ждёт
    [few] хода ждут
    [many] ходов ждут
   *[other] ходов ждут
} оценки: похожая позиция сейчас стоит в рейтинговой или турнирной партии зала. Разбор продолжится сам.
study-progress = { $judged } из { $count }
study-stop = Стоп
study-not-here = На этом устройстве нет такого анализа. Он хранится только там, где был сделан.
study-delete-text = Ходы, комментарии и разбор, добавленные в «{ $title }», исчезнут.
study-delete-question = Удалить этот анализ?
study-mine = Мои анализы
study-mine-lead = Они хранятся на этом устройстве, пока вы их не удалите. Из разборов, куда вы ничего не добавили, остаются только последние ({ $count }).
study-board = Доска анализа
study-only-review = только разбор
study-delete-named = Удалить «{ $title }»
study-none = Анализов пока нет
study-none-text = Здесь появятся ходы и комментарии, которые вы добавите на доске.
study-no-room = Для этого анализа нет места. Скачайте его или <link>удалите старые</link>.
study-moves = Ходы
study-empty = Ходите за обе стороны. Вернитесь назад и сделайте другой ход, чтобы начать вариант.
study-review-on = Продолжить
study-start-review = Разобрать
study-more = Экспорт и другое
study-start-again-text = Добавленные здесь ходы, комментарии и разбор исчезнут.
study-start-again-question = Начать заново?
study-start-again = Начать заново
study-menu = Этот анализ
study-download-pgn = Скачать PGN
study-copy-pgn = Копировать PGN
study-copy-fen = Копировать FEN
study-play-bot = Играть отсюда с ботом
study-set-up-position = Расставить позицию
study-open-a-pgn = Открыть PGN
study-open-my-game = Открыть свою партию
study-kept-here = Ваш анализ хранится только на этом устройстве. Чтобы перенести его, сохраните его в студию или скачайте.
# A review writes these three into a move's comment.
study-comment-inaccuracy = Неточность.
study-comment-mistake = Ошибка.
study-comment-blunder = Зевок.
study-no-game = В этом тексте нет партии.
study-file-unkept = Браузер не сохранит этот файл: после обновления страницы он закроется.
study-file-gone = На этом устройстве нет этого файла. Откройте его снова; ваши анализы сохранены.
study-open-another = Открыть другой
study-all-games = Все партии
study-pgn-lead = Вставьте партии, выберите или перетащите файл PGN или KIF (для сёги). Зал не хранит копию.
study-pick-file = Выбрать файл
study-open = Открыть
study-unread = Не удалось прочитать { $count } { $count ->
    [one] партию
    [few] партии
    [many] партий
   *[other] партий
}
study-more-games = Ещё партии
study-castles-short = { $side ->
    [white] Белые
   *[black] Чёрные
} O-O
study-castles-long = { $side ->
    [white] Белые
   *[black] Чёрные
} O-O-O
study-pieces-of = Фигуры { $side ->
    [white] белых
    [red] красных
    [blue] синих
    [sente] сэнтэ
    [gote] готэ
   *[black] чёрных
}
study-move = Двигать
study-erase = Стереть
study-add-to-hand = Добавить в руку
study-place-hint = Выберите фигуру и нажимайте на поля, куда её поставить.
study-hand-hint = Нажмите на фигуру в руке, чтобы убрать её.
study-clear = Очистить
study-usual-start = Начальная позиция
study-flip = Перевернуть
study-to-move = Чей ход
study-castling = Рокировка
study-army-of = Армия { $side ->
    [white] белых
   *[black] чёрных
}
study-analyse = Анализировать
study-position = Позиция: { $game }
study-has-won = Победа { $side ->
    [white] белых
    [red] красных
    [blue] синих
    [sente] сэнтэ
    [gote] готэ
   *[black] чёрных
}
study-wins-in = Победа { $side ->
    [white] белых
    [red] красных
    [blue] синих
    [sente] сэнтэ
    [gote] готэ
   *[black] чёрных
} в { $moves } { $moves ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] ходов
}
study-level = Примерно равно
study-little-better = У { $side ->
    [white] белых
    [red] красных
    [blue] синих
    [sente] сэнтэ
    [gote] готэ
   *[black] чёрных
} чуть лучше
study-better = У { $side ->
    [white] белых
    [red] красных
    [blue] синих
    [sente] сэнтэ
    [gote] готэ
   *[black] чёрных
} лучше
study-winning = У { $side ->
    [white] белых
    [red] красных
    [blue] синих
    [sente] сэнтэ
    [gote] готэ
   *[black] чёрных
} выиграно
study-draw = Рисовать стрелки
study-draw-hint = Проведите — будет стрелка, нажмите — кружок.
study-pen-green = Зелёный
study-pen-red = Красный
study-pen-blue = Синий
study-pen-yellow = Жёлтый
study-to-study = Сохранить в студию
study-to-study-text = Студия хранится в зале. Ею можно поделиться и показать её классу.
study-which = Студия
study-a-new-one = Новая
study-name = Название
study-sign-in = Войдите, чтобы хранить студии в зале.
study-accuracy = Точность
study-per-cent = { $number }%
study-allows = Допущен ход { $move }, который { $deed }.
study-misses = Упущен ход { $move }, который { $deed }.
study-moments = Переломные моменты
study-find-better = Найти ход лучше
study-better-task = Здесь было сыграно { $move }. Найдите ход лучше.
study-back-to-review = Назад
study-verdict = Этот ход
