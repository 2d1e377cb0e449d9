### A tournament's letters and calendar.

## Subjects and calendar entries

event-headline = { $what }（{ $event }）
event-calendar-round = 第 { $round } 轮
event-seat = 第 { $round } 轮：第 { $board } 台，执{ $colour }对阵{ $opponent }
event-seat-bye = 第 { $round } 轮：你轮空
event-mail-has-place = 你已获得参赛名额
event-mail-waiting = 你在候补名单上
event-mail-cut = 你未达到淘汰线，名次仍保留在排名中
event-mail-disqualified = 你已被取消资格
event-mail-withdrawn = 你已退赛
event-mail-confirm = 请确认你的邮箱地址

## A letter's lines

event-mail-greeting = { $name }，你好：
# One of the subjects, as a sentence.
event-mail-news = { $news }。
event-mail-starts = 开始时间为 { $month } { $day } 日（{ $weekday }）{ $time }。
event-mail-lateness = 迟到超过 { $minutes } 分钟者将被取消资格。
event-mail-venue = 地点：{ $venue }
event-mail-own-page = 你的个人页面会随时更新。请勿把链接告诉别人：
event-mail-wifi-only = 该链接只能在赛场的 Wi-Fi 下打开。
event-mail-confirm-why = 有人在报名参加{ $event }时填写了这个地址。
    如果不是你本人，无需任何操作：不会再有邮件发来。
event-mail-confirm-here = 如需接收你的台次通知，请在此确认：
event-mail-link-broken = 此链接不完整。请从邮件中重新打开。

## Dates

event-mail-weekday-1 = 星期一
event-mail-weekday-2 = 星期二
event-mail-weekday-3 = 星期三
event-mail-weekday-4 = 星期四
event-mail-weekday-5 = 星期五
event-mail-weekday-6 = 星期六
event-mail-weekday-7 = 星期日
event-mail-month-1 = 1 月
event-mail-month-2 = 2 月
event-mail-month-3 = 3 月
event-mail-month-4 = 4 月
event-mail-month-5 = 5 月
event-mail-month-6 = 6 月
event-mail-month-7 = 7 月
event-mail-month-8 = 8 月
event-mail-month-9 = 9 月
event-mail-month-10 = 10 月
event-mail-month-11 = 11 月
event-mail-month-12 = 12 月

## Games with days for each move

turn-mail-your-turn = 与{ $opponent }的对局轮到你走棋了
turn-mail-time-low = 与{ $opponent }的对局中，你的时间快用完了
turn-mail-opponent = 一位访客
turn-mail-time-left = { $hours ->
    [0] 你还剩不到一小时。
   *[other] 你还剩 { $hours } 小时。
}
turn-mail-how-to-stop = 如不想再收到这类邮件，请在账号页面移除你的地址。
turn-mail-play-here = 请登录后在此走棋：
turn-mail-confirm-why = 有人为某国际象棋俱乐部棋馆的账号填写了这个地址。
    如果不是你本人，无需任何操作：不会再有邮件发来。
turn-mail-confirm-here = 如需在轮到你走棋时收到通知，请在此确认：
turn-mail-unavailable = 本棋馆不发送邮件。
turn-mail-bad-address = “{ $address }”不符合 name@example.org 这样的格式。
turn-mail-too-many = 今天填写的地址太多了，请明天再试。
