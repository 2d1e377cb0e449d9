### FIDE's Tournament Report File. Its letters and record numbers stay as they are.

trf-no-players = это не файл TRF: в нём нет записей игроков (строк, начинающихся с 001)
trf-line = строка { $line }: { $text }
trf-round = тур { $round }: { $fault }
trf-more-warnings = остальные предупреждения опущены
trf-not-a-rating = в столбцах { $first }–{ $last } должен быть рейтинг, а не `{ $text }`
trf-not-an-opponent = в столбцах { $first }–{ $last } должен быть стартовый номер соперника, а не `{ $text }`
trf-not-a-start-number = `{ $word }` — не стартовый номер от 1 до { $most }
trf-not-a-round = `{ $word }` — не число туров до { $most }
trf-columns-shifted = столбцы сдвинуты: рейтинг должен стоять в 49–52, а очки — в 81–84
trf-too-many-rounds = туров больше { $most }
trf-column-not-blank = столбец { $column } должен быть пустым, значит, столбцы в строке сдвинуты
trf-not-a-colour = `{ $word }` — не цвет: пишите w, b или -
trf-bye-with-opponent = `{ $result }` — это свободный тур, соперника в нём быть не может
trf-not-a-result = `{ $result }` — не результат: пишите 1, =, 0, +, -, W, D, L, U, F, H или Z
trf-line-too-long = она длиннее { $most } КиБ, значит, это не файл TRF
trf-start-number-twice = стартовый номер { $no } есть и в строке { $first }
trf-points-differ = очки не сходятся с результатами{ $others ->
    [0] {""}
    [one] , как и ещё в { $others } строке
   *[other] , как и ещё в { $others } строках
}; взяты результаты
trf-early-bye = свободный тур там, где ещё нет партий, считается пропуском по заявке, с теми же очками
trf-early-bye-as-win = свободный тур там, где ещё нет партий, считается пропуском по заявке, с очками за победу
trf-no-such-player = игрока { $no } нет
trf-opponent-unknown = соперника { $no } нет среди других игроков этого файла
trf-opponent-differs = у соперника { $no } в этом туре указан другой игрок
trf-opponent-same-colour = у соперника { $no } тот же цвет
trf-opponent-won-too = у соперника { $no } в этой партии тоже победа
trf-not-points = `{ $word }` — не число очков: пишите как 1 или 2.5, от 0 до 100
trf-too-many-points = очков за один тур указано { $points }, а это больше 100
trf-not-an-initial-colour = `{ $word }` — не начальный цвет: пишите W или B
trf-option-not-applied = `XXC { $option }` не применяется
trf-not-a-bye = `{ $word }` — не вид пропуска тура: пишите F, H или Z
trf-too-few-fields = в записи { $record } слишком мало полей
trf-irregular-points = нестандартные очки (299) применить нельзя. Удалите эту строку, чтобы продолжить без них
trf-ranked-by-line = `XXC rank` применить нельзя. Пронумеруйте игроков в порядке их строк или удалите этот параметр
trf-too-many-items = пропусков, виртуальных очков, запрещённых пар и подобного в файле больше { $most }
trf-tiebreaks-left-out = эти дополнительные показатели опущены: { $codes }
trf-order-without-points = в порядке определения мест нет PTS, поэтому очки идут последними
trf-points-missing = после `{ $name }` нет числа очков
trf-not-a-scored-result = `{ $name }` — не тот результат, за который дают очки
trf-fixed-worth = { $name } не может стоить { $amount }: здесь это всегда { $usual }
trf-too-many-boards = матчи на { $boards } { $boards ->
    [one] доске
    [few] досках
    [many] досках
   *[other] досках
} превышают предел
trf-too-many-fielded = у команды { $team } за досками больше { $boards } { $boards ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}
trf-player-in-two-teams = игрок { $no } уже в команде { $team }
trf-team-twice = команда { $no } уже есть
trf-no-such-team = команды { $no } нет
trf-player-not-in-team = игрок { $no } не в команде { $team }
trf-not-a-forfeit = «{ $word }» — это не +-, -+ или --
trf-not-a-team-number = «{ $word }» — не номер команды от 1 до { $most }
trf-player-without-team = у игрока { $no } есть партия, но нет команды
trf-team-meets-itself = два игрока команды { $team } играют друг с другом
trf-team-meets-two = команда { $team } играет сразу с командами { $first } и { $other }
