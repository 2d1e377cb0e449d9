### A live game: its refusals, its outcomes and the notices in its chat.

not-your-turn = Сейчас ход { $side_gen }{ $instants ->
    [yes] , поэтому вам доступны только мгновенные карты
   *[no] {""}
}.
referee-out-of-date = Позиция уже изменилась.
referee-overdue = Время для этого прошло.
referee-game-over = Партия окончена. { $outcome }
referee-not-started = Партия ещё не началась.
referee-paused = Судья приостановил партию.
referee-opponent-left = Ваш соперник покинул зал.
referee-line-too-long = В сообщении может быть не больше { $most } { $most ->
    [one] символа
    [few] символов
    [many] символов
   *[other] символов
}.
referee-line-empty = Сообщение пустое.
referee-reason-needed = Укажите причину решения.
referee-time-out-of-range = На часах нужна хотя бы секунда. Начальное время — не больше 14 дней, добавление и задержка — не больше суток. Отрицательных значений быть не может.
referee-manual-press-unavailable = Нажимать часы вручную можно только в партии с часами на одном экране.
referee-no-clock = В этой партии нет часов.
referee-adjustment-out-of-range = За раз время можно изменить на величину от секунды до суток.
referee-no-arbiter = Судья есть только в турнирной партии.
referee-no-swap = Сейчас эти фигуры нельзя поменять местами.
referee-game-too-long = Партия достигла предельной длины. Согласитесь на ничью или сдайтесь.
referee-no-abort-in-event = Турнирную партию нельзя прервать.
referee-too-late-to-abort = Прервать партию можно, только пока обе стороны не сделали по ходу.
referee-press-is-automatic = В этой партии часы переключаются вместе с ходом.
referee-clock-not-running = Ваши часы не идут.
referee-move-before-press = Сначала сделайте ход, потом нажмите часы.
referee-own-flag-fallen = Ваше время истекло, поэтому вы ничего не можете требовать.
referee-flag-not-fallen = Флажок соперника не упал.
referee-no-chat = В этой партии нет чата.
referee-too-many-requests = Вы исчерпали лимит сообщений и предложений на одну партию.
referee-no-cards = В этой партии нет карт.
referee-no-takeback-in-event = В турнирной партии нельзя вернуть ход.
referee-no-takeback-when-rated = В рейтинговой партии нельзя вернуть ход.
referee-no-takeback-with-cards = В карточных шахматах ходы не возвращают.
referee-no-takeback-after-flag = После падения флажка ход вернуть нельзя.
referee-nothing-to-take-back = У вас нет хода, который можно вернуть.
referee-no-rematch-in-event = В турнирной партии нет реванша.
referee-rematch-too-early = Реванш можно предложить после конца партии.
referee-rematch-begun = Реванш уже начался.
referee-offer-just-declined = Это только что отклонили. Предложите снова через ход.
referee-no-such-offer = Такого предложения нет, или оно уже не в силе.
referee-offer-binding = В турнире предложение нельзя отозвать.
referee-claim-refused = Требование отклонено: { $why }.

## Outcomes. Games store these codes.

referee-outcome-resigned = Победа { $winner_gen }: { $loser_nom } сдались.
referee-outcome-resigned-drawn = Ничья: { $side_nom } сдались, но { $other_nom } никак не могли поставить мат.
referee-outcome-aborted = { $side } прервали партию, результата нет.
referee-outcome-agreed = Соперники согласились на ничью.
referee-outcome-both-flags = Упали оба флажка — ничья.
referee-outcome-ruled-win = Судья присудил победу { $winner_dat }: { $why }
referee-outcome-ruled-draw = Судья присудил ничью: { $why }
referee-outcome-annulled = Судья завершил партию без результата: { $why }
referee-outcome-forfeit = Техническая победа { $winner_gen }. { $why }
referee-outcome-double-forfeit = Обоим засчитано техническое поражение. { $why }

## The chat.

# In place of what a player wrote before deleting their account.
referee-chat-forgotten = (удалено)
referee-chat-offers-draw = { $side } предлагают ничью.
referee-chat-offers-takeback = { $side } просят вернуть ход.
referee-chat-offers-rematch = { $side } предлагают реванш.
referee-chat-withdraws-draw = { $side } отзывают предложение ничьей.
referee-chat-withdraws-takeback = { $side } отзывают просьбу вернуть ход.
referee-chat-withdraws-rematch = { $side } отзывают предложение реванша.
referee-chat-declines-draw = { $side } отказываются от ничьей.
referee-chat-declines-takeback = { $side } отказываются вернуть ход.
referee-chat-declines-rematch = { $side } отказываются от реванша.
referee-chat-took-back = Ход возвращён.
referee-chat-calls-arbiter = { $side } зовут судью.
referee-chat-paused = Судья приостанавливает партию: { $reason }
referee-chat-reinstated = Судья отменяет своё решение.
referee-chat-rescheduled = Судья переносит начало.
referee-chat-resumed = Судья возобновляет партию.
referee-chat-time-given = Судья добавляет { $side_dat } { $seconds } с: { $reason }
referee-chat-time-taken = Судья снимает у { $side_gen } { $seconds } с: { $reason }

## The arbiter's decisions as spectators read them, without the reason

referee-public-ruled-win = Судья присудил победу { $winner_dat }.
referee-public-ruled-draw = Судья присудил ничью.
referee-public-annulled = Судья завершил партию без результата.
referee-public-forfeit = Техническая победа { $winner_gen }.
referee-public-double-forfeit = Обоим засчитано техническое поражение.
referee-public-paused = Судья приостанавливает партию.
referee-public-time-given = Судья добавляет { $side_dat } { $seconds } с.
referee-public-time-taken = Судья снимает у { $side_gen } { $seconds } с.
referee-time-per-move-alone = При времени на каждый ход не бывает добавления, задержки и дополнительных периодов.
