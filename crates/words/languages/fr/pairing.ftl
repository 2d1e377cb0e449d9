### Why a round is paired as it is, or cannot be.

## Colours, lists and sentences

# A colour that one has or is due, inside a sentence.
pairing-white = les Blancs
pairing-black = les Noirs
pairing-and-more = { $items } et { $more ->
    [one] { $more } autre
   *[other] { $more } autres
}
pairing-sentences = { $sentences }

## Refusals

pairing-not-points = `{ $text }` n'est pas un nombre de points : écrivez par exemple 1 ou 2.5, de 0 à 9999
pairing-no-such-tiebreak = `{ $text }` n'est pas un départage : choisissez parmi { $codes }
pairing-blocked = la ronde { $round } ne peut pas être appariée : { $why }
pairing-too-few-players = la ronde { $round } ne peut pas être appariée : il reste moins de deux joueurs
pairing-no-such-round = il n'y a pas de ronde { $round } : le tournoi en compte { $rounds }
pairing-off-table = ce toutes rondes ne peut pas continuer sans répéter des parties : { $first } et { $second } ont joué ensemble à la ronde { $round }, ce que la table de Berger ne prévoit pas pour ces numéros de départ
pairing-too-many-players = un tournoi peut avoir jusqu'à { $most } joueurs
pairing-nobody-for-bye = le nombre de joueurs est impair, et tous ont déjà eu une exemption ou une autre victoire sans jouer
# The bye is open to these players too, or theirs alone.
pairing-no-opponent = il ne reste aucun adversaire pour { $names }{ $bye_is ->
    [open] , et il n'y a qu'une exemption
    [theirs] , et personne d'autre ne peut être exempt
   *[none] {""}
}{ $several ->
    [yes] , si bien que quelqu'un reste sans partie
   *[no] {""}
}
pairing-few-opponents = pour { $names }, les seuls adversaires possibles sont { $options }{ $bye_is ->
    [open] , et il n'y a qu'une exemption
    [theirs] , et personne d'autre ne peut être exempt
   *[none] {""}
}{ $several ->
    [yes] , si bien que quelqu'un reste sans partie
   *[no] {""}
}
# The first of those options.
pairing-one-another = ces mêmes joueurs

## Floats: meeting somebody on fewer points

pairing-seat = { $name } ({ $score }{ $accelerated ->
    [yes] {" "}avec les points fictifs
   *[no] {""}
})
pairing-float = { $floater } flotte vers le bas pour rencontrer { $opponent } : { $because }.
pairing-float-alone = personne d'autre n'est à { $score }
pairing-float-met-all = tous les autres joueurs du groupe à { $score } ont déjà été ses adversaires
pairing-float-barred = dans le groupe à { $score }, il ne lui reste à rencontrer que { $names }, mais { $bar ->
    [either] il leur faut la même couleur ou leur rencontre est interdite
    [colour] il leur faut la même couleur
   *[apart] leur rencontre est interdite
}
pairing-float-odd = le groupe à { $score } compte { $size } joueurs{ $arrivals ->
    [0] {""}
   *[other] , avec ceux qui sont descendus d'un groupe supérieur
}, et il en reste donc un
pairing-float-group = parmi les { $size } joueurs du groupe à { $score }, trop se sont déjà rencontrés{ $bar ->
    [either] , ont besoin de la même couleur ou ne doivent pas se rencontrer
    [colour] {" "}ou ont besoin de la même couleur
    [apart] {" "}ou ne doivent pas se rencontrer
   *[none] {""}
}
pairing-float-rest = davantage de paires à { $score } dégraderaient les autres paires, l'exemption ou les rondes suivantes
pairing-lower-had-bye = { $name }, plus bas au classement, a déjà eu une exemption ou une victoire sans jouer.
pairing-lower-instead = Si c'était plutôt { $name }, plus bas au classement, { $harm }.

## What would go wrong then. C1 to C21 are criteria of FIDE's Dutch system

pairing-harm-bye-count = l'exemption irait à un joueur qui en a déjà eu davantage
pairing-harm-bye-score = l'exemption irait à un joueur qui a plus de points
pairing-harm-gaps = les écarts de points seraient plus grands
pairing-harm-balance = les couleurs seraient moins équilibrées
pairing-harm-alternation = plus de joueurs auraient la même couleur que la dernière fois
pairing-harm-barred = deux joueurs qui ne doivent pas se rencontrer y seraient obligés
pairing-harm-rank = les joueurs qui changent de groupe ne seraient pas plus proches au classement
pairing-harm-c1 = la ronde ne pourrait pas être complétée avec un exempt au score le plus bas (C1 à C5)
pairing-harm-halves = les paires s'éloigneraient du principe moitié haute contre moitié basse (article 4)
pairing-harm-c6 = il y aurait plus de flotteurs (C6)
pairing-harm-c7 = un joueur ayant plus de points devrait flotter (C7)
pairing-harm-c8 = le groupe suivant serait moins bien apparié (C8)
pairing-harm-c9 = l'exemption irait à un joueur qui a manqué plus de parties (C9)
pairing-harm-c10 = un joueur aurait trois parties de plus avec une couleur qu'avec l'autre (C10)
pairing-harm-c11 = un joueur aurait la même couleur trois fois de suite (C11)
pairing-harm-c12 = plus de joueurs n'auraient pas leur couleur due (C12)
pairing-harm-c13 = plus de joueurs verraient leur préférence forte de couleur ignorée (C13)
pairing-harm-c14 = un joueur serait flotteur descendant deux fois de suite (C14)
pairing-harm-c15 = un joueur serait flotteur ascendant deux fois de suite (C15)
pairing-harm-c16 = un joueur serait flotteur descendant comme deux rondes plus tôt (C16)
pairing-harm-c17 = un joueur serait flotteur ascendant comme deux rondes plus tôt (C17)
pairing-harm-c18 = un flottement répété couvrirait un plus grand écart de points (C18 à C21)

## Byes

pairing-bye-lowest = Exemption pour { $name } : le nombre de joueurs est impair, et personne n'est en dessous de { $score }.
pairing-bye-others-had = Exemption pour { $name } : le nombre de joueurs est impair, et tous ceux qui sont en dessous de { $score } ont eu plus d'exemptions ou de victoires sans jouer.
pairing-bye-rest = Exemption pour { $name } : le nombre de joueurs est impair, et un exempt en dessous de { $score } empêcherait d'apparier cette ronde ou une suivante.
pairing-free = Exemption pour { $name } : en nombre impair, chaque joueur saute une ronde du calendrier.

## A colour that is denied

pairing-colour = { $denied } devrait avoir { $due }, mais a { $other } : { $granted } devrait aussi avoir { $due }, et { $because }.
pairing-colour-twice = vient d'avoir { $other } deux fois de suite
pairing-colour-surplus = a eu { $other } { $surplus } fois de plus que { $due }
pairing-colour-alternation = avait { $other } la dernière fois que leurs couleurs différaient
pairing-colour-rank = est plus haut au classement, avec la même suite de couleurs

## The round as a whole

pairing-unfinished = Des parties sans résultat ont été comptées comme nulles pour { $names }.
pairing-looked-ahead = Ce n'est pas l'appariement le plus juste en points et en couleurs. Celui-là permettrait d'apparier { $at_first } des { $wanted } rondes suivantes, et celui-ci { $reached }.
pairing-field-too-small = Avec ces joueurs, on ne peut apparier que { $reached } des { $wanted } rondes suivantes.
pairing-search-limit = La recherche pour les rondes suivantes a atteint sa limite. On peut en apparier au moins { $reached } sur { $wanted }, mais il existe peut-être un meilleur appariement.

## Tie-breaks, by FIDE's codes

tiebreak-name-ps = Cumulatif
tiebreak-name-ps-c1 = Cumulatif tronqué 1
tiebreak-name-bh = Buchholz
tiebreak-name-bh-c1 = Buchholz tronqué 1
tiebreak-name-bh-c2 = Buchholz tronqué 2
tiebreak-name-bh-m1 = Buchholz médian
tiebreak-name-bh-m2 = Buchholz médian 2
tiebreak-name-sb = Sonneborn-Berger
tiebreak-name-sb-c1 = Sonneborn-Berger tronqué 1
tiebreak-name-win = Nombre de victoires
tiebreak-name-won = Parties gagnées sur l'échiquier
tiebreak-name-bpg = Parties avec les Noirs
tiebreak-name-bwg = Victoires avec les Noirs
tiebreak-name-rep = Rondes choisies pour jouer
tiebreak-name-aro = Moyenne Elo des adversaires
tiebreak-name-de = Confrontation directe
tiebreak-not-tied = pas d'ex æquo
tiebreak-no-encounter = aucune partie contre les ex æquo
tiebreak-encounters = { $scores } contre les ex æquo : devant { $ahead } sur { $others }
pairing-meet-again = { $first } et { $second } ont joué ensemble à la ronde { $round }, et se retrouvent, car aucun appariement ne répète moins de rencontres.
pairing-clubs-meet = Des joueurs d'un même club peuvent se rencontrer à cette ronde, impossible à apparier autrement.
tiebreak-name-ks = Koya
