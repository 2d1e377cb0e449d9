### What the analysis board and duels between armies refuse.

analysis-game-in-play = Рейтинговую или турнирную партию можно анализировать после её окончания.
analysis-position-in-play = Эта позиция сейчас стоит в рейтинговой или турнирной партии зала. Движок ждёт, пока игра пойдёт дальше.
analysis-game-has-cards = Доска анализа не знает карт. Эту партию можно пересмотреть на её странице.
analysis-game-too-long = В партии может быть не больше { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}.
analysis-import-too-long = партия { $number }: в ней больше { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}, столько показать нельзя
analysis-move-before-parent = Ход { $number } стоит в списке раньше хода, за которым следует.
analysis-variations-too-deep = Вложенных вариантов может быть не больше { $most }.
analysis-line-too-long = В варианте может быть не больше { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}.
analysis-move-refused = Ход { $number } из списка не принят: { $why }
analysis-search-out-of-range = Запросите от 1 до { $lines } { $lines ->
    [one] варианта
    [few] вариантов
    [many] вариантов
   *[other] вариантов
} и не больше { $ms } мс на расчёт.
analysis-review-out-of-range = За один запрос оценивается от 1 до { $most } { $most ->
    [one] хода
    [few] ходов
    [many] ходов
   *[other] ходов
}, и не больше, чем есть в варианте.
duel-games-odd = число партий должно быть чётным и не меньше 2, чтобы каждая армия сыграла обоими цветами
