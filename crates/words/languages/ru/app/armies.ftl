### Armies in lists, and how they fare against each other.

armies-strength = Сила
armies-against-chess = Набирает { $percent }% против шахмат
armies-summary = Доска { $files }×{ $ranks }, сила { $strength }. Поражение: { $ways }.
# Each of these follows "Loses by".
armies-loses-by-checkmate = мат
armies-loses-by-no-moves = нет ходов
armies-loses-by-den = враг в логове
armies-loses-by-bare-royal = осталась только главная фигура
armies-loses-by-far-rank = чужой король на первой горизонтали
armies-either = { $first } или { $second }
armies-likely = Настоящий результат, скорее всего, от { $low } до { $high }%.
armies-uneven = Силы неравны: армия «{ $army }» сильнее.
armies-rout = Борьбы не выйдет: армия «{ $army }» побеждает почти всегда.
armies-terms = Условия
armies-fair = Равные условия
armies-fair-note = Шансы поровну
armies-pure = Исходные условия
armies-pure-note = Обе армии как есть
armies-even-as-they-are = Эти армии и так равны.
armies-far-side = Поставить армию «{ $army }» у другого края
armies-mine = Мои армии
armies-built-in = Армии зала
armies-club = От участников
armies-by = автор: { $name }
armies-search = Армия, фигура или автор
armies-none-found = Подходящих армий нет.
armies-unmeasured = Для этих армий равные условия неизвестны. «Проверить баланс» на странице самодельной армии подберёт их против любой встроенной.
armies-score = <b>Армия «{ $army }» набирает { $percent }%</b> в { $games } { $games ->
    [one] партии
    [few] партиях
    [many] партиях
   *[other] партиях
}
armies-tally = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }. За обе армии играл бот.
armies-colour-decides = Всё решает цвет: { $side ->
    [white] белые
   *[black] чёрные
} почти всегда выигрывают любой армией.
armies-chess = Шахматы
