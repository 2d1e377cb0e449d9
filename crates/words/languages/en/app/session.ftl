### Arenas and simuls.

session-starts = It starts at { $time }
session-time-left = { $time } left
session-last-games = The last games are being played
session-under-way = Under way
session-games = Games
session-join = Join in
session-scores = Game by game
session-on-a-break = On a break
session-playing = Playing
session-host = Host
session-simul-score = { $host } against everybody: { $own } to { $others }
session-you-wait-to-start = You are in. Keep this page open: your game opens by itself.
session-you-wait-at-boards = You are in. Your opponent will be named here.
session-you-are-next = Looking for your next opponent…
session-you-wait-for-host = You get your board when the host is here.
session-you-host = You are the host. A board opens for each player who is here.
session-you-are-done = Your games are over. The others are finishing theirs.
session-you-rest = You are on a break. Your points stay.
session-take-break = Take a break
session-come-back = Play on
session-your-place = Place { $rank } of { $of }
session-go-round = Go to the boards
session-start = Start now
session-start-text = { $count ->
    [one] One player is in.
   *[other] { $count } players are in.
} Others can join at any time.
session-pick-host = Choose the host
session-pick-host-text = A simul needs one player who meets all the others.
session-games-on = { $count ->
    [0] No game is on.
    [one] One game is on.
   *[other] { $count } games are on.
} It finishes by itself.
session-end = End it now
session-end-question = Begin no more games?
session-end-text = The games that are on are played out, and count.
session-length = Minutes in all
session-streaks = Streaks
session-streaks-hint = After two wins in a row, games count double until one is not won.
session-no-host = Not chosen yet
session-host-name = The host’s name
session-host-name-hint = This device gets the host’s boards.
session-host-colour = The host plays
session-alternating = Both in turn
session-extra-minutes = The host’s extra minutes on each board
session-rules-arena = New games begin for { $minutes } min, and those that are on at the end still count. Join, or take a break, at any time.
session-rules-idle = Whoever makes no first move within a minute or two forfeits, and is put on a break.
session-rules-simul = The host has { $minutes } min more on each board.
