### The live parts of the home page.

tonight-live = Сейчас играют: { $white } – { $black }
tonight-here = В зале { $count } { $count ->
    [one] участник
    [few] участника
    [many] участников
   *[other] участников
}
tonight-only-you = Других участников сейчас нет.
tonight-tap-name = Нажмите на имя, чтобы вызвать на партию.
tonight-challenge = Вызвать: { $name }
tonight-sign-in = Войдите, чтобы увидеть кто
tonight-waiting = { $count } { $count ->
    [one] игрок ждёт
    [few] игрока ждут
    [many] игроков ждут
   *[other] игроков ждут
} партию в шахматы
tonight-round = Идёт тур { $round }
tonight-after-round = После тура { $round }
tonight-session = Идёт игра: присоединяйтесь
