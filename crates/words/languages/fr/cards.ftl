### Card chess: why a card cannot be played, the log, and the faults of decks and of a club's cards.

card-chess-title = Échecs à cartes
card-play-game-over = La partie est terminée.
card-play-acted = Vous avez fait l'action de ce tour. Jouez un éphémère, ou finissez le tour.
card-play-not-acted = Jouez un coup ou une carte avant de finir le tour.
card-play-illegal-move = Ce coup est illégal.
card-play-not-held = Vous n'avez pas cette carte.
card-play-lacks-mana = Elle coûte { $cost } mana, et vous en avez { $mana }.
card-play-silenced = Une carte adverse vous empêche de jouer des éphémères.
card-play-no-move-to-answer = Elle répond à la dernière action adverse, qui doit être un coup.
card-play-no-capture-to-answer = Elle répond à la dernière action adverse, qui doit être une prise.
card-play-no-card-to-answer = Elle répond à la dernière action adverse, qui doit être une carte.
card-play-board-changed = L'échiquier a changé depuis : impossible de revenir en arrière.
card-play-wrong-squares = La carte ne peut pas être jouée sur ces cases.
card-play-no-targets = Elle n'a aucune cible sur l'échiquier.
card-play-protected = On ne peut prendre ni un roi ni une pièce sous bouclier.
card-play-frozen = Une pièce gelée ne peut pas bouger.
card-play-pawn-on-first-rank = Un pion ne peut pas être sur sa première rangée.
card-play-own-check = Votre roi serait en échec.
card-play-gives-check = Cela mettrait le roi adverse en échec, ce qu'un éphémère ne peut faire que pendant votre tour, après votre action.
card-play-check-after-turn = Le roi { $side_of } serait en échec une fois dissipés les effets qui finissent avec ce tour.
card-play-no-action-left = Il ne vous resterait aucune action légale.
card-play-way-blocked = La route est barrée.
card-play-pieces-alike = Ces deux pièces sont identiques.
card-play-no-mana-to-take = Il n'y a pas de mana à prendre.
card-play-deck-empty = Votre pioche est vide.
card-play-nothing-to-discard = Votre adversaire n'a aucune carte.
card-play-no-such-piece = Il n'y a pas de telle pièce sur l'échiquier.
card-play-nothing-to-revive = Vous n'avez perdu aucune pièce de ce type.
card-play-nothing-to-cancel = Cette carte n'a rien laissé à annuler.
card-play-nothing-to-dispel = Votre adversaire n'a aucun permanent.

## The list of plays.

card-log-ends-turn = Finit le tour
card-log-discards = Défausse { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
# $notation is the squares, each after a space, and + for a check. It may be empty.
card-log-plays = { $card }{ $notation }

## What the player is asked for a card's squares.

card-prompt-own = Choisissez { $pieces_a } de votre camp
card-prompt-enemy = Choisissez { $pieces_a } du camp adverse
card-prompt-empty = Choisissez une case vide
card-prompt-empty-or-enemy = Choisissez une case vide, ou { $pieces_a } du camp adverse
card-prompt-any-piece = pièce
    .the = la pièce
    .a = une pièce
card-role-pawn = pion
    .the = le pion
    .a = un pion
    .of = du pion
    .its = son pion
    .no = aucun pion
card-role-rook = tour
    .the = la tour
    .a = une tour
    .of = de la tour
    .its = sa tour
    .no = aucune tour
card-role-knight = cavalier
    .the = le cavalier
    .a = un cavalier
    .of = du cavalier
    .its = son cavalier
    .no = aucun cavalier
card-role-bishop = fou
    .the = le fou
    .a = un fou
    .of = du fou
    .its = son fou
    .no = aucun fou
card-role-queen = dame
    .the = la dame
    .a = une dame
    .of = de la dame
    .its = sa dame
    .no = aucune dame
card-role-king = roi
    .the = le roi
    .a = un roi
    .of = du roi
    .its = son roi
    .no = aucun roi

## What ends a lasting effect. $when is one of the conditions below, or several joined by card-ends-either.

card-ends-when = Prend fin { $when }.
card-ends-either = { $first }, ou { $last }
card-ends-your-turns =
    { $count ->
        [one] après votre prochain tour
       *[other] après { $count } de vos tours
    }
card-ends-your-captures =
    { $count ->
        [one] après votre prochaine prise
       *[other] après { $count } de vos prises
    }
card-ends-your-king-moves =
    { $count ->
        [one] après votre prochain coup de roi
       *[other] après { $count } de vos coups de roi
    }
card-ends-opponent-turns =
    { $count ->
        [one] après le prochain tour adverse
       *[other] après { $count } tours adverses
    }
card-ends-opponent-captures =
    { $count ->
        [one] après la prochaine prise adverse
       *[other] après { $count } prises adverses
    }
card-ends-opponent-cards =
    { $count ->
        [one] après la prochaine carte adverse
       *[other] après { $count } cartes adverses
    }
card-ends-side-turns =
    { $count ->
        [one] après le prochain tour { $side_of }
       *[other] après { $count } tours { $side_of }
    }
card-ends-side-captures =
    { $count ->
        [one] après la prochaine prise { $side_of }
       *[other] après { $count } prises { $side_of }
    }
card-ends-side-cards =
    { $count ->
        [one] après la prochaine carte { $side_of }
       *[other] après { $count } cartes { $side_of }
    }
card-ends-side-king-moves =
    { $count ->
        [one] après le prochain coup de roi { $side_of }
       *[other] après { $count } coups de roi { $side_of }
    }
card-ends-piece-moves =
    { $count ->
        [one] après le prochain coup de la pièce
       *[other] après { $count } coups de la pièce
    }

## Decks.

deck-fault-size = Un paquet a { $size } cartes, et celui-ci en a { $count }.
deck-fault-copies = Un paquet a au plus { $most } exemplaires d'une carte, et celui-ci a { $count } fois « { $card } ».
deck-fault-unknown-card = La carte « { $id } » n'existe pas dans la collection utilisée.
deck-fault-foreign-card = Cette partie se joue sans la carte « { $card } » de votre club : choisissez un paquet qui ne la contient pas.
deck-fault-club-card = Une carte de club est refusée : { $why }.
deck-fault-words = Le nom d'un paquet tient sur une ligne de { $name } caractères au plus, et son plan sur une ligne de { $about }.
# Joins whole sentences.
deck-fault-several = { $first } { $last }
deck-no-such-ready = Aucun paquet tout prêt ne s'appelle « { $name } ». Au choix : { $known }.
deck-nothing-to-share = Ce paquet n'a aucune carte : il n'y a rien à partager.
deck-not-found = Ce paquet n'existe pas dans cette salle.
deck-file-unreadable = Ce fichier est illisible : { $why }.
deck-file-too-large = un fichier de paquet fait au plus { $most } Kio
deck-file-empty = le fichier n'a ni liste [cards] ni [[card]]
deck-file-malformed = ligne { $line } : { $reason }

## The faults of a club's card. The keys and values of its file are not translated.

card-format-invalid = { $id } : { $reason }
card-format-id-taken = { $id } : une autre carte a déjà cet identifiant
card-format-too-many-cards = une collection a au plus { $most } cartes, cartes intégrées comprises
card-format-in-target = cible { $number } : { $reason }
card-format-in-effect = effet { $number } : { $reason }
card-format-line = { $key } doit être une ligne de { $least } à { $most } caractères
card-format-id = un identifiant commence par card- et n'a que des minuscules, des chiffres et des traits d'union
card-format-cost = une carte coûte au plus { $most } mana
card-format-answers = seul un éphémère peut répondre
card-format-targets = une carte a au plus { $most } cibles
card-format-choices = un joueur choisit au plus { $most } cases
card-format-effects = une carte a de 1 à { $most } effets
card-format-permanent-lasts = un permanent a besoin d'un effet durable
card-format-action-lasts = une carte à effet durable est un permanent ou un éphémère
card-format-until-missing = un effet durable a besoin de `until`
card-format-until-idle = `until` a besoin d'un effet durable
card-format-until-count = `until` compte de 1 à { $most }
card-format-piece-moves = piece-moves a besoin d'un gel ou d'un bouclier
card-format-ranks = les rangées sont la première et la dernière, de 1 à 8
card-format-range = une portée va de 1 à 7
card-format-last-mover = last-mover a besoin d'une carte qui répond à un coup
card-format-way-missing = `range` et `of` ont besoin de `way`
card-format-of = `of` est une cible précédente, ou le roi
card-format-not-to-king = on ne peut pas faire cela à un roi
card-format-no-such-target = la carte n'a pas de cible { $number }
card-format-one-square = il faut ici une seule case, et non `all`
card-format-needs-piece = il faut ici une cible qui désigne une pièce
card-format-makes-king = aucune carte ne crée de roi
card-format-size = cette valeur va de 1 à { $most }
card-format-onto-own = une pièce ne peut pas aller sur l'une des vôtres
card-format-shift = `by` va jusqu'à 7 colonnes et rangées, et n'est pas [0, 0]
card-format-undo = l'effet undo vient en premier, sur une carte qui répond et n'a pas de cible
card-format-king-keeps-moves = un roi garde ses propres déplacements
card-format-move-count = indiquez de 1 à { $most } déplacements
card-format-move-region = le déplacement d'une carte n'a pas de région, et ne sert pas seulement à faire échec
card-format-leap = un saut ou une marche couvre de 1 à { $most } colonnes ou rangées, et n'a pas de portée
card-format-slide = une glissade ou un bond suit un seul pas, comme [0, 1] ou [1, 1]
card-format-king-slide = la glissade d'un roi a une portée de { $most } au plus
card-format-move-type = le déplacement d'une carte est leap, walk, slide ou hop
card-format-pawn-retreats = un pion ne recule jamais : réglez mirror sur "sideways" ou "none"
card-format-piece-letter = les pièces sont désignées par leur grade, de soldier à general, ou par les lettres P, R, N, B, Q et K
card-format-no-piece = indiquez au moins une pièce, comme dans "NB"
card-play-off-ground = Cette pièce ne peut pas se trouver là.
card-play-no-such-rank = L'armée n'a aucune pièce de ce grade.
deck-fault-drafted = Les paquets de cette partie se composent par draft : personne n'apporte le sien.
card-draft-first = Le draft d'abord : prenez deux cartes dans votre pochette.
card-draft-wait = Vous avez pris vos deux cartes. La pochette suivante arrive quand votre adversaire aura pris les siennes.
card-draft-two = Prenez deux cartes différentes dans votre pochette.
card-chess-draft-title = Échecs à cartes en draft
card-chess-armies-title = Échecs à cartes : { $armies }
card-chess-draws = Avec les cartes, les nulles sont celles des échecs : par répétition, et après cinquante coups sans progrès. Le manque de pièces ne finit la partie que s'il ne reste plus de carte.
card-review-not-yet = Le bilan d'une partie se fait une fois qu'elle est finie, si chaque camp a joué un tour.
card-ladder-no-such-rung = Les échelons vont de 1 à { $most }.
card-ladder-locked = Battez d'abord { $name }.
card-trial-rounds = Les manches d'un test vont de 0 à { $most }.
card-not-built-in = Aucune carte intégrée n'a cet identifiant.
card-ladder-seat-name = { CAPITAL($name) }
