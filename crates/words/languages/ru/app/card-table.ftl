### A game of card chess, and its coach.

card-table-in-effect = Действующие карты
card-table-played-it = Сыграна { $side ->
    [white] белыми
   *[black] чёрными
}. { $ends }
card-table-card-of = «{ $card }» у { $side ->
    [white] белых
   *[black] чёрных
}
card-table-none-in-effect = Действующих карт нет.
card-table-end-at-once = Завершать ход сразу после действия
card-table-guide-button = Как играть, в картинках
card-table-set = Набор карт этой партии
card-table-later = Её можно будет сыграть, когда партия продолжится.
card-table-keeps-move = Она не тратит ваш ход.
card-table-uses-move = Она тратит ваш ход.
card-table-playing = Карта «{ $card }»
card-table-prompt = { $prompt }.
card-table-back = Назад
card-table-reset = Заново
card-table-play = Сыграть
card-table-coach = Обучение
card-table-coach-done = Готово.
card-table-coach-step = { $step } из { $steps }.
card-table-coach-close = Убрать обучение
card-table-mark-walls = стена
card-table-mark-frozen = заморозка
card-table-mark-shielded = под щитом
card-table-mark-changed = ходы изменены
card-table-your-hand = Ваши карты
card-table-playable = Её можно сыграть сейчас.
card-table-discard = Сбросить карту «{ $card }»
card-table-hand-empty = У вас нет карт.
card-table-mana = Мана: { $mana }, в запасе: { $pool }
card-table-in-hand = { $count } в руке
card-table-in-deck = { $count } в колоде
card-table-discarded = { $count } в сбросе
card-table-interruption = { $side ->
    [white] Белые
   *[black] Чёрные
}: { $play }
card-table-hand-of = Карты { $side ->
    [white] белых
   *[black] чёрных
}
# It stands beside "White" or "Black".
card-table-holds-none = без карт.
card-table-never-return = Они не вернутся. В вашей колоде { $count } { $count ->
    [one] карта
    [few] карты
    [many] карт
   *[other] карт
}.
card-table-may-end = Сыграйте мгновенную карту, сбросьте лишние (×) или завершите ход.
card-table-their-turn-instant = Ход соперника. Можно сыграть мгновенную карту.
card-table-their-turn = Ход соперника.
card-table-move-or-play = Пойдите фигурой или сыграйте карту.
card-table-card-saves = Ходом короля не спасти, а картой — можно!
card-table-must-play = Ходов нет, сыграйте карту.
card-table-pass-device = Передайте устройство: <b>{ $name }</b>
card-table-show-hand = { $name }: показать карты
card-table-news = { $name }: сыграна карта <link>{ $card }</link>.
card-table-discard-and-end = Сбросить { $count } и завершить
card-table-end-turn = Завершить ход
card-table-let-interrupt = { $name }: мгновенная карта
card-table-hand-back = Вернуть устройство: { $name }
card-table-coach-end = Ход длится, пока вы его не завершите: можно ещё сыграть мгновенные карты или сбросить лишние. Нажмите «Завершить ход».
card-table-coach-start = Каждый ход вы получаете одну ману и делаете одно действие: идёте фигурой или играете карту. Начните с любого шахматного хода.
card-table-coach-all-end-turn = Вот и всё. Мат приносит победу, если короля не спасает карта. Нажмите «Завершить ход» и играйте дальше.
card-table-coach-all = Вот и всё. Мат приносит победу, если короля не спасает карта. Играйте дальше, удачи!
card-table-coach-wait = Сейчас ход чёрных.
card-table-coach-try-action = Красные карты играют вместо хода. Нажмите на карту «{ $card }», выберите поля и нажмите «Сыграть».
card-table-coach-try-permanent = Зелёные карты остаются на столе и продолжают действовать. Нажмите на карту «{ $card }», выберите поля и нажмите «Сыграть».
card-table-coach-try-instant = Синие карты не тратят ход. Нажмите на карту «{ $card }», выберите поля и нажмите «Сыграть».
card-table-coach-discard-and-end = Нажмите × под ненужной картой и завершите ход. Вы возьмёте новую.
card-table-coach-discard-and-move = Нажмите × под ненужной картой и сделайте ход. Вы возьмёте новую.
card-table-coach-acted = Это и было ваше действие. Нажмите «Завершить ход».
card-table-coach-save = На карту «{ $card }» не хватает маны: нужно { $cost }, а у вас { $mana }. Сделайте ход и подкопите.
card-table-coach-move = Сделайте любой шахматный ход.
card-table-ranks = Звания фигур
card-draft-title = Драфт: раунд { $round } из { $rounds }
card-draft-progress = Пройдено раундов
card-draft-watching = { $white } и { $black } выбирают карты. Партия начнётся после последнего раунда.
card-draft-fresh = Новая пачка. Возьмите две карты, остальные получит { $name }.
card-draft-passed = { $name } передаёт вам эти карты. Возьмите две, остальные уйдут из игры.
card-draft-show-pack = { $name }: показать пачку
card-draft-waiting = { $name } ещё выбирает…
card-draft-away = { $name } не в сети. Драфт продолжится, когда соперник вернётся.
card-draft-pack = Пачка
card-draft-have-one = Одна уже есть
card-draft-take = { $left ->
    [0] Взять эти две
    [1] Выберите ещё одну
   *[other] Выберите две карты
}
card-review-lead = Каждое действие оценивается по тому, что мог знать игрок: свои карты, но не чужие.
card-review-keep = Её лучше было придержать.
card-review-close = Закрыть разбор
