### A board, mostly as a screen reader says it. $side is a side's name, such as White, Red or Sente.

board-name = Доска
board-in-hand = { $piece }, в руке: { $count }
board-move-here = пойти сюда
board-target = цель
board-empty-hand = В руке пусто
board-promote-to = Превращение
# Joins the parts of a square's label, as in "e4, black pawn".
board-series = { $first }, { $next }
# $piece is of any gender, and both are in lower case.
board-piece = { $piece } { $side }
board-turncoat = { $piece }, перебежчик на стороне { $side }
board-ground-lake = озеро
board-ground-palace = дворец { $side }
board-ground-trap = ловушка { $side }
board-ground-den = логово { $side }
board-ground-throne = трон { $side }
board-ground-finish = финиш { $side }
board-moved = { $piece } с { $from } на { $to }.
board-moved-check = { $piece } с { $from } на { $to }, шах.
board-dropped = { $piece }: сброс на { $to }.
board-dropped-check = { $piece }: сброс на { $to }, шах.
board-selected = Выбрано: { $piece }. Ходы: { $squares }.
board-selected-stuck = Выбрано: { $piece }. Ходов нет.

kind-card-tapped = Выбранная фигура
kind-card-rank = Звание { $rank } · { $name }
kind-card-turncoat = Перебежчик
kind-card-betza = Ходы в нотации Бетцы
kind-card-all = Как ходят фигуры
kind-card-of-side = Как ходят фигуры { $side }

strengths-label = Сила
strengths-formula = Сила — это лишь подсчёт того, что умеют фигуры. Об исходе партии она говорит мало.

replay-first = В начало
replay-back = Предыдущий ход
replay-forward = Следующий ход
replay-last = К последнему ходу
replay-flip = Перевернуть доску
