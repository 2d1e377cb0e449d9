### Which rule settles a claim at a real board.

## Rules

event-claim-winning-material = пешка, ладья, ферзь или две лёгкие фигуры
event-claim-game-over = { $outcome }. Партия на этом сразу кончается, что бы ни было с флажками.
event-claim-both-flags = Упали оба флажка — ничья.
event-claim-flags-last-period = Упали оба флажка, и нельзя установить, какой первым. В последнем периоде это ничья.
event-claim-flags-earlier-period = Упали оба флажка, и нельзя установить, какой первым. До последнего периода это ничего не решает.
event-claim-time-over = Время { $side_gen } истекло, а для требования нужно время на часах.
event-claim-flag-stands = Флажок { $side_gen } не упал.
event-claim-unknown = В правилах этого турнира такого требования нет.
event-claim-threefold = Позиция, возникшая в третий раз, — ничья по требованию.
event-claim-succession = Повторение ходов подряд — ничья по требованию.
event-claim-fifty = 50 ходов без взятий и ходов пешками — ничья по требованию.
event-claim-not-shown = Повторение или число ходов не доказано.
event-claim-no-material = У { $side_gen } нет материала для победы ({ event-claim-winning-material }), поэтому требование верно.
event-claim-flag-no-mate = Флажок { $flagged_gen } упал, а { $other_nom } никак не могут поставить мат.
event-claim-flag-material = Флажок { $flagged_gen } упал, а у { $other_gen } есть время и материал для победы ({ event-claim-winning-material }).
event-claim-flag-no-material = Флажок { $flagged_gen } упал, а у { $other_gen } нет материала для победы ({ event-claim-winning-material }).
event-claim-flag-mate = Флажок { $flagged_gen } упал, а у { $other_gen } есть материал для мата.

## What the arbiter has to establish first

event-claim-if-last-period = все оставшиеся ходы нужно было сделать в этом периоде
event-claim-if-threefold = каждый раз был ход одного и того же игрока, с теми же правами на рокировку и взятие на проходе
event-claim-if-succession = каждый игрок сделал один и тот же ход три раза подряд
event-claim-if-fifty = каждый игрок сделал 50 ходов без взятий и ходов пешками
event-claim-if-mate = { $other_nom } могли поставить мат какой-либо серией возможных ходов, пусть и при самой плохой игре { $flagged_gen }
