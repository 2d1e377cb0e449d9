### Why a round is paired as it is, or cannot be.

## Colours, lists and sentences

# A colour that one has or is due, inside a sentence.
pairing-white = White
pairing-black = Black
pairing-and-more = { $items } and { $more } more
pairing-sentences = { $sentences }

## Refusals

pairing-not-points = `{ $text }` is not a number of points: write it like 1 or 2.5, from 0 to 9999
pairing-no-such-tiebreak = `{ $text }` is not a tie-break: choose from { $codes }
pairing-blocked = round { $round } cannot be paired: { $why }
pairing-too-few-players = round { $round } cannot be paired: fewer than two players are left
pairing-no-such-round = there is no round { $round }: the tournament has { $rounds }
pairing-off-table = this round robin cannot go on without repeating games: { $first } and { $second } met in round { $round }, which the Berger table for these start numbers does not give
pairing-too-many-players = a tournament can have up to { $most } players
pairing-nobody-for-bye = the field is odd, and everybody has already had a bye or another win without a game
# The bye is open to these players too, or theirs alone.
pairing-no-opponent = { $names } has no opponent left{ $bye_is ->
    [open] , and can only take the one bye
    [theirs] , and nobody else may have the bye
   *[none] {""}
}{ $several ->
    [yes] , which leaves somebody over
   *[no] {""}
}
pairing-few-opponents = { $names } can meet only { $options }{ $bye_is ->
    [open] , or take the one bye
    [theirs] , and nobody else may have the bye
   *[none] {""}
}{ $several ->
    [yes] , which leaves somebody over
   *[no] {""}
}
# The first of those options.
pairing-one-another = one another

## Floats: meeting somebody on fewer points

pairing-seat = { $name } ({ $score }{ $accelerated ->
    [yes] {" "}with virtual points
   *[no] {""}
})
pairing-float = { $floater } floats down to { $opponent }: { $because }.
pairing-float-alone = nobody else is on { $score }
pairing-float-met-all = they have already played everybody else in the group on { $score }
pairing-float-barred = in the group on { $score } they have yet to play only { $names }, but { $bar ->
    [either] need the same colour or are kept apart
    [colour] need the same colour
   *[apart] are kept apart
}
pairing-float-odd = the group on { $score } has { $size } players{ $arrivals ->
    [0] {""}
   *[other] , counting those who came down from above
}, so one is left over
pairing-float-group = too many of the { $size } players in the group on { $score } have met{ $bar ->
    [either] {" "}or need the same colour or are kept apart
    [colour] {" "}or need the same colour
    [apart] {" "}or are kept apart
   *[none] {""}
}
pairing-float-rest = more pairs on { $score } would make the other pairs, the bye or later rounds worse
pairing-lower-had-bye = The lower-ranked { $name } has already had a bye or a win without a game.
pairing-lower-instead = If the lower-ranked { $name } went instead, { $harm }.

## What would go wrong then. C1 to C21 are criteria of FIDE's Dutch system

pairing-harm-bye-count = the bye would go to a player who has had more of them
pairing-harm-bye-score = the bye would go to a player with more points
pairing-harm-gaps = the gaps in points would be larger
pairing-harm-balance = Whites and Blacks would be less even
pairing-harm-alternation = more players would have the same colour as last time
pairing-harm-barred = two players who may not meet would have to
pairing-harm-rank = the players who change groups would be no nearer in rank
pairing-harm-c1 = the round could not be completed with the bye on the lowest score (C1 to C5)
pairing-harm-halves = the pairs would be further from top half against bottom half (article 4)
pairing-harm-c6 = more players would have to float (C6)
pairing-harm-c7 = a player with more points would have to float (C7)
pairing-harm-c8 = the next group could not be paired as well (C8)
pairing-harm-c9 = the bye would go to a player who has missed more games (C9)
pairing-harm-c10 = a player would have three more games with one colour than the other (C10)
pairing-harm-c11 = a player would have one colour three times running (C11)
pairing-harm-c12 = more players would miss the colour they are due (C12)
pairing-harm-c13 = more players would miss a colour they strongly need (C13)
pairing-harm-c14 = a player would float down twice running (C14)
pairing-harm-c15 = a player would float up twice running (C15)
pairing-harm-c16 = a player would float down as they did two rounds ago (C16)
pairing-harm-c17 = a player would float up as they did two rounds ago (C17)
pairing-harm-c18 = a repeated float would span more points (C18 to C21)

## Byes

pairing-bye-lowest = { $name } has the bye: the field is odd, and nobody has fewer points than { $score }.
pairing-bye-others-had = { $name } has the bye: the field is odd, and all who have fewer points than { $score } have had more byes or wins without a game.
pairing-bye-rest = { $name } has the bye: the field is odd, and a bye on fewer points than { $score } would leave this or a later round unpairable.
pairing-free = { $name } is free: with an odd number, each player sits out one round of the table.

## A colour that is denied

pairing-colour = { $denied } is due { $due } but has { $other }: { $granted } is due { $due } too, and { $because }.
pairing-colour-twice = has just had { $other } twice running
pairing-colour-surplus = has had { $other } { $surplus } more { $surplus ->
    [one] time
   *[other] times
} than { $due }
pairing-colour-alternation = had { $other } when their colours last differed
pairing-colour-rank = ranks higher, with the same run of colours

## The round as a whole

pairing-unfinished = Games of { $names } have no result yet, and were counted as draws.
pairing-looked-ahead = This is not the closest pairing on points and colours. That one would leave { $at_first } of the { $wanted } later rounds pairable, and this one leaves { $reached }.
pairing-field-too-small = With these players, only { $reached } of the { $wanted } later rounds can be paired.
pairing-search-limit = The search for later rounds reached its limit. At least { $reached } of the { $wanted } later rounds can be paired, but a better pairing may exist.

## Tie-breaks, by FIDE's codes

tiebreak-name-ps = Progressive score
tiebreak-name-ps-c1 = Progressive score, cut 1
tiebreak-name-bh = Buchholz
tiebreak-name-bh-c1 = Buchholz, cut 1
tiebreak-name-bh-c2 = Buchholz, cut 2
tiebreak-name-bh-m1 = Median Buchholz
tiebreak-name-bh-m2 = Median Buchholz, 2
tiebreak-name-sb = Sonneborn-Berger
tiebreak-name-sb-c1 = Sonneborn-Berger, cut 1
tiebreak-name-win = Wins
tiebreak-name-won = Games won on the board
tiebreak-name-bpg = Games with Black
tiebreak-name-bwg = Wins with Black
tiebreak-name-rep = Rounds elected to play
tiebreak-name-aro = Average rating of opponents
tiebreak-name-de = Direct encounter
tiebreak-not-tied = not tied
tiebreak-no-encounter = no game against those tied
tiebreak-encounters = { $scores } against those tied: ahead of { $ahead } of { $others }
pairing-meet-again = { $first } and { $second } met in round { $round }, and meet again because no pairing does with fewer rematches.
pairing-clubs-meet = Players of one club may meet in this round, since it cannot be paired otherwise.
tiebreak-name-ks = Koya
