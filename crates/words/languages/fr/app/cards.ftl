### Card chess: its home page, cards and guide.

cards-spoken = { $name }, { $kind }, { $cost } mana. { $text } { $ends }
cards-kind-action = Action
cards-kind-instant = Éphémère
cards-kind-permanent = Permanent
cards-all-action = Actions
cards-all-instant = Éphémères
cards-all-permanent = Permanents
cards-when-action = Se joue à la place de votre coup.
cards-when-instant = Se joue à tout moment, même au tour adverse. Ne remplace pas votre coup.
cards-when-permanent = Se joue à la place de votre coup. Reste face visible jusqu’à ce que sa condition soit remplie.
cards-title = Échecs à cartes
cards-lead = Les règles des échecs, et une main de cartes pour les bousculer.
cards-new = Vous débutez ?
cards-new-text = Si vous connaissez les échecs, une partie guidée vous apprend le reste en quelques tours. Les cartes sont propres à chesshall.
cards-guided-game = Jouer une partie guidée
cards-see-all = Voir les { $count } cartes
cards-white-deck = Paquet des Blancs
cards-your-deck = Votre paquet
cards-opponent-picks = Votre adversaire choisit un paquet dans la même collection. Aucun de vous ne voit la liste de l’autre.
cards-bot-deck = Paquet du robot
cards-black-deck = Paquet des Noirs
cards-bot-blind = Le robot ne voit pas votre main.
cards-hand-covered = Les cartes sont cachées pendant qu’on se passe l’appareil.
cards-in-pictures = Voir en images
cards-gallery = Toutes les cartes
cards-gallery-lead = Les cartes sont une création de chesshall. Le nombre en bas à droite est le coût en mana.
cards-deck-unfit = « { $deck } » n’est pas jouable ici : cette partie se joue sans sa carte « { $card } ».
cards-set = Vous jouez tous les deux avec <link>les { $count } cartes intégrées</link>.
cards-set-with-club = Vous jouez tous les deux avec <link>les { $count } cartes intégrées</link>, et { $club ->
    [one] { $club } carte
   *[other] { $club } cartes
} du club de votre ami :
cards-guide-hand = Les échecs, et des cartes
cards-guide-hand-text = À chaque tour, vous complétez votre main à cinq cartes et gagnez un mana, que vous pouvez économiser. En fin de tour, vous pouvez défausser. Les cartes défaussées ne reviennent jamais, et un paquet en a { $size }.
cards-guide-action = Un coup, ou une carte
cards-guide-action-text = Un tour compte une action : un coup d’échecs, ou une carte dont vous pouvez payer le coût en mana. Touchez une carte pour voir ses cibles et son effet. Votre adversaire ne voit rien tant que vous ne la jouez pas.
cards-guide-instant = Les éphémères sont en plus
cards-guide-instant-text = Un éphémère coûte du mana mais pas votre coup, et se joue même au tour adverse. S’il répond à un coup, il reste jouable jusqu’à votre propre action : inutile de vous presser ou de passer.
cards-guide-permanent = Les permanents restent
cards-guide-permanent-text = Un permanent reste face visible jusqu’à ce que sa condition soit remplie. Le mat gagne toujours, mais seulement si aucune carte en main ne peut sauver le roi.
cards-rule-turn = <b>Un tour.</b> Vous complétez votre main à cinq cartes et gagnez un mana. Puis vous déplacez une pièce <em>ou</em> jouez une carte.
cards-rule-instants = <b>Les éphémères</b> coûtent du mana mais pas votre coup, et se jouent même au tour adverse. Celui qui répond à un coup reste jouable jusqu’à votre propre action : inutile de vous presser ou de passer.
cards-rule-permanents = <b>Les permanents</b> restent face visible jusqu’à ce que leur condition soit remplie.
cards-rule-end = <b>La fin du tour.</b> Défaussez ce dont vous ne voulez pas. Les cartes défaussées ne reviennent jamais, et un paquet en a { $size }.
cards-rule-mate = <b>Le mat gagne</b>, mais seulement si aucune carte en main ne peut sauver le roi.
cards-rule-clock = <b>La pendule</b> tourne jusqu’à ce que vous finissiez votre tour. Chaque éphémère qui vous interrompt vous donne cinq secondes.
