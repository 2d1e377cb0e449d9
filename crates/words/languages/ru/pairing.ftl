### Why a round is paired as it is, or cannot be.

## Colours, lists and sentences

# A colour that one has or is due, inside a sentence.
pairing-white = белые
    .nom = белые
    .gen = белых
    .ins = белыми
pairing-black = чёрные
    .nom = чёрные
    .gen = чёрных
    .ins = чёрными
pairing-and-more = { $items } и ещё { $more }
pairing-sentences = { $sentences }

## Refusals

pairing-not-points = `{ $text }` — не число очков: пишите как 1 или 2.5, от 0 до 9999
pairing-no-such-tiebreak = `{ $text }` — не дополнительный показатель: выберите из { $codes }
pairing-blocked = жеребьёвка тура { $round } невозможна: { $why }
pairing-too-few-players = жеребьёвка тура { $round } невозможна: осталось меньше двух игроков
pairing-no-such-round = тура { $round } нет: в турнире { $rounds } { $rounds ->
    [one] тур
    [few] тура
    [many] туров
   *[other] туров
}
pairing-off-table = этот круговой турнир нельзя продолжить без повторных партий: { $first } и { $second } встретились в туре { $round }, а по таблице Бергера для этих стартовых номеров такой пары нет
pairing-too-many-players = в турнире может быть не больше { $most } { $most ->
    [one] игрока
    [few] игроков
    [many] игроков
   *[other] игроков
}
pairing-nobody-for-bye = игроков нечётное число, а свободный тур или другая победа без игры уже были у каждого
# The bye is open to these players too, or theirs alone.
pairing-no-opponent = { $names }: соперников не осталось{ $bye_is ->
    [open] , возможен лишь единственный свободный тур
    [theirs] , а свободный тур больше никому дать нельзя
   *[none] {""}
}{ $several ->
    [yes] , так что кто-то остаётся лишним
   *[no] {""}
}
pairing-few-opponents = { $names }: из соперников остаются только { $options }{ $bye_is ->
    [open] {" "}или единственный свободный тур
    [theirs] , а свободный тур больше никому дать нельзя
   *[none] {""}
}{ $several ->
    [yes] , так что кто-то остаётся лишним
   *[no] {""}
}
# The first of those options.
pairing-one-another = они сами

## Floats: meeting somebody on fewer points

pairing-seat = { $name } ({ $score }{ $accelerated ->
    [yes] {" "}с виртуальными очками
   *[no] {""}
})
pairing-float = { $floater } спускается, соперник — { $opponent }: { $because }.
pairing-float-alone = в очковой группе { $score } больше никого нет
pairing-float-met-all = со всеми остальными в очковой группе { $score } партии уже сыграны
pairing-float-barred = в очковой группе { $score } из новых соперников есть только { $names }, но { $bar ->
    [either] им нужен один и тот же цвет или нельзя встречаться
    [colour] им нужен один и тот же цвет
   *[apart] им нельзя встречаться
}
pairing-float-odd = в очковой группе { $score } — { $size } { $size ->
    [one] игрок
    [few] игрока
    [many] игроков
   *[other] игроков
}{ $arrivals ->
    [0] {""}
   *[other] , считая спустившихся сверху
}, и один остаётся лишним
pairing-float-group = в очковой группе { $score } (игроков: { $size }) слишком многие уже встречались{ $bar ->
    [either] , ждут один и тот же цвет или не должны встречаться
    [colour] {" "}или ждут один и тот же цвет
    [apart] {" "}или не должны встречаться
   *[none] {""}
}
pairing-float-rest = будь в очковой группе { $score } больше пар, пострадали бы другие пары, выбор свободного игрока или следующие туры
pairing-lower-had-bye = { $name } стоит ниже, но у этого игрока уже был свободный тур или победа без игры.
pairing-lower-instead = { $name } стоит ниже, но при таком выборе { $harm }.

## What would go wrong then. C1 to C21 are criteria of FIDE's Dutch system

pairing-harm-bye-count = свободный тур получил бы игрок, у которого их было больше
pairing-harm-bye-score = свободный тур получил бы игрок с бо́льшим числом очков
pairing-harm-gaps = разница в очках была бы больше
pairing-harm-balance = белые и чёрные распределились бы менее ровно
pairing-harm-alternation = больше игроков получили бы тот же цвет, что и в прошлый раз
pairing-harm-barred = пришлось бы свести двух игроков, которым нельзя встречаться
pairing-harm-rank = игроки, меняющие очковую группу, не стали бы ближе по месту
pairing-harm-c1 = не удалось бы составить тур так, чтобы без пары остался игрок с наименьшим числом очков (C1–C5)
pairing-harm-halves = пары сильнее отошли бы от правила «верхняя половина против нижней» (статья 4)
pairing-harm-c6 = спускать пришлось бы больше игроков (C6)
pairing-harm-c7 = спускать пришлось бы игрока с бо́льшим числом очков (C7)
pairing-harm-c8 = пары в следующей очковой группе вышли бы хуже (C8)
pairing-harm-c9 = свободный тур получил бы игрок, у которого больше несыгранных партий (C9)
pairing-harm-c10 = у игрока было бы на три партии больше одним цветом, чем другим (C10)
pairing-harm-c11 = игрок получил бы один цвет три раза подряд (C11)
pairing-harm-c12 = больше игроков не получили бы свой цвет (C12)
pairing-harm-c13 = больше игроков не получили бы цвет, который им особенно нужен (C13)
pairing-harm-c14 = игрок спустился бы два раза подряд (C14)
pairing-harm-c15 = игрок поднялся бы два раза подряд (C15)
pairing-harm-c16 = игрок спустился бы, как и два тура назад (C16)
pairing-harm-c17 = игрок поднялся бы, как и два тура назад (C17)
pairing-harm-c18 = при повторном спуске или подъёме разница в очках была бы больше (C18–C21)

## Byes

pairing-bye-lowest = { $name } без пары: игроков нечётное число, и ни у кого нет меньше очков, чем { $score }.
pairing-bye-others-had = { $name } без пары: игроков нечётное число, а у всех, у кого меньше очков, чем { $score }, было больше свободных туров или побед без игры.
pairing-bye-rest = { $name } без пары: игроков нечётное число, а если освободить того, у кого меньше очков, чем { $score }, сорвётся жеребьёвка этого или одного из следующих туров.
pairing-free = { $name } отдыхает: при нечётном числе каждый игрок пропускает один тур.

## A colour that is denied

pairing-colour = { $denied } ждёт партии { $due_ins }, но играет { $other_ins }: { $granted } тоже ждёт партии { $due_ins }, и у этого игрока { $because }.
pairing-colour-twice = две последние партии были { $other_ins }
pairing-colour-surplus = партий { $other_ins } на { $surplus } больше, чем { $due_ins }
pairing-colour-alternation = была партия { $other_ins }, когда их цвета различались в последний раз
pairing-colour-rank = выше место при том же чередовании цветов

## The round as a whole

pairing-unfinished = У партий этих игроков ещё нет результата, и они посчитаны как ничьи: { $names }.
pairing-looked-ahead = Это не самая точная жеребьёвка по очкам и цветам. После неё из оставшихся туров ({ $wanted }) удалось бы составить { $at_first }, а после этой — { $reached }.
pairing-field-too-small = С этими игроками из оставшихся туров ({ $wanted }) можно составить только { $reached }.
pairing-search-limit = Перебор следующих туров дошёл до предела. Из оставшихся туров ({ $wanted }) можно составить не меньше { $reached }, но, возможно, есть жеребьёвка лучше.

## Tie-breaks, by FIDE's codes

tiebreak-name-ps = Коэффициент прогресса
tiebreak-name-ps-c1 = Усечённый коэффициент прогресса (−1)
tiebreak-name-bh = Бухгольц
tiebreak-name-bh-c1 = Усечённый Бухгольц (−1)
tiebreak-name-bh-c2 = Усечённый Бухгольц (−2)
tiebreak-name-bh-m1 = Медианный Бухгольц
tiebreak-name-bh-m2 = Медианный Бухгольц (2)
tiebreak-name-sb = Зоннеборн-Бергер
tiebreak-name-sb-c1 = Усечённый Зоннеборн-Бергер (−1)
tiebreak-name-win = Число побед
tiebreak-name-won = Число побед за доской
tiebreak-name-bpg = Число партий чёрными
tiebreak-name-bwg = Число побед чёрными
tiebreak-name-rep = Число туров без пропуска
tiebreak-name-aro = Средний рейтинг соперников
tiebreak-name-de = Личная встреча
tiebreak-not-tied = дележа нет
tiebreak-no-encounter = нет партий с теми, кто делит место
tiebreak-encounters = { $scores } с теми, кто делит место: опережает { $ahead } из { $others }
pairing-meet-again = { $first } и { $second } уже играли в туре { $round } и встречаются снова: жеребьёвки с меньшим числом повторных встреч нет.
pairing-clubs-meet = В этом туре могут встретиться игроки одного клуба: иначе жеребьёвка невозможна.
tiebreak-name-ks = Система Койя
