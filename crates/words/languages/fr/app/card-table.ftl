### A game of card chess, and its coach.

card-table-in-effect = Cartes actives
card-table-played-it =
    { $side ->
        [white] Jouée par les Blancs. { $ends }
       *[black] Jouée par les Noirs. { $ends }
    }
card-table-card-of =
    { $side ->
        [white] { $card } (Blancs)
       *[black] { $card } (Noirs)
    }
card-table-none-in-effect = Aucune carte n’est active.
card-table-end-at-once = Finir mon tour dès que j’ai agi
card-table-guide-button = Comment jouer, en images
card-table-set = Les cartes de cette partie
card-table-later = Elle sera jouable à la reprise de la partie.
card-table-keeps-move = Elle ne remplace pas votre coup.
card-table-uses-move = Elle remplace votre coup.
card-table-playing = Vous jouez { $card }
card-table-prompt = { $prompt }.
card-table-back = Retour
card-table-reset = Effacer
card-table-play = Jouer
card-table-coach = Guide
card-table-coach-done = Terminé.
card-table-coach-step = { $step } sur { $steps }.
card-table-coach-close = Ranger le guide
card-table-mark-walls = mur
card-table-mark-frozen = pièce gelée
card-table-mark-shielded = sous bouclier
card-table-mark-changed = déplacements modifiés
card-table-your-hand = Votre main
card-table-playable = Elle est jouable maintenant.
card-table-discard = Défausser { $card }
card-table-hand-empty = Vous n’avez aucune carte.
card-table-mana = { $mana } mana, et { $pool } en réserve
card-table-in-hand = { $count } en main
card-table-in-deck = { $count } dans la pioche
card-table-discarded =
    { $count ->
        [one] { $count } défaussée
       *[other] { $count } défaussées
    }
card-table-interruption =
    { $side ->
        [white] Blancs : { $play }
       *[black] Noirs : { $play }
    }
card-table-hand-of =
    { $side ->
        [white] Main des Blancs
       *[black] Main des Noirs
    }
# It stands beside "White" or "Black".
card-table-holds-none = aucune carte en main.
card-table-never-return = Elles ne reviennent jamais. Votre pioche a { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}.
card-table-may-end = Jouez un éphémère, défaussez avec ×, ou finissez votre tour.
card-table-their-turn-instant = Tour adverse. Vous pouvez jouer un éphémère.
card-table-their-turn = Tour adverse.
card-table-move-or-play = Déplacez une pièce ou jouez une carte.
card-table-card-saves = Aucun coup ne sauve votre roi, mais une carte le peut !
card-table-must-play = Vous n’avez aucun coup : jouez une carte.
card-table-pass-device =
    { $name ->
        [Blancs] Passez l’appareil aux <b>Blancs</b>
        [Noirs] Passez l’appareil aux <b>Noirs</b>
       *[other] Passez l’appareil à <b>{ $name }</b>
    }
card-table-show-hand =
    { $name ->
        [Blancs] Montrer la main des Blancs
        [Noirs] Montrer la main des Noirs
       *[other] Montrer la main ({ $name })
    }
card-table-news = { $name ->
    [Blancs] Les Blancs ont
    [Noirs] Les Noirs ont
   *[other] { $name } a
} joué <link>{ $card }</link>.
card-table-discard-and-end = Défausser { $count } et finir
card-table-end-turn = Finir le tour
card-table-let-interrupt = Laisser { $name ->
    [Blancs] les Blancs
    [Noirs] les Noirs
   *[other] { $name }
} jouer un éphémère
card-table-hand-back = Rendre la main { $name ->
    [Blancs] aux Blancs
    [Noirs] aux Noirs
   *[other] à { $name }
}
card-table-coach-end = Un tour dure jusqu’à ce que vous le finissiez, pour vous laisser jouer des éphémères ou défausser. Touchez « Finir le tour ».
card-table-coach-start = À chaque tour, vous gagnez un mana et faites une action : un coup ou une carte. Commencez par n’importe quel coup d’échecs.
card-table-coach-all-end-turn = C’est tout. Le mat gagne, sauf si une carte peut sauver le roi. Touchez « Finir le tour », et continuez.
card-table-coach-all = C’est tout. Le mat gagne, sauf si une carte peut sauver le roi. Continuez, et bonne chance !
card-table-coach-wait = C’est aux Noirs de jouer.
card-table-coach-try-action = Les cartes rouges se jouent à la place d’un coup. Touchez { $card }, choisissez ses cases, puis touchez « Jouer ».
card-table-coach-try-permanent = Les cartes vertes restent face visible et continuent d’agir. Touchez { $card }, choisissez ses cases, puis touchez « Jouer ».
card-table-coach-try-instant = Les cartes bleues ne remplacent pas votre coup. Touchez { $card }, choisissez ses cases, puis touchez « Jouer ».
card-table-coach-discard-and-end = Touchez le × sous une carte dont vous ne voulez pas, et finissez le tour. Vous en piocherez une autre.
card-table-coach-discard-and-move = Touchez le × sous une carte dont vous ne voulez pas, et jouez un coup. Vous en piocherez une autre.
card-table-coach-acted = C’était votre action pour ce tour. Touchez « Finir le tour ».
card-table-coach-save = { $card } coûte { $cost } mana, et vous en avez { $mana }. Jouez un coup, et économisez.
card-table-coach-move = Jouez n’importe quel coup d’échecs.
card-table-ranks = Le grade de chaque pièce
card-draft-title = Draft : tour { $round } sur { $rounds }
card-draft-progress = Tours terminés
card-draft-watching = { $white } et { $black } choisissent leurs cartes. La partie commence après le dernier tour.
card-draft-fresh = Une nouvelle pochette. Prenez deux cartes, et le reste ira { $name ->
    [Blancs] aux Blancs
    [Noirs] aux Noirs
   *[other] à { $name }
}.
card-draft-passed = { $name ->
    [Blancs] Les Blancs vous ont
    [Noirs] Les Noirs vous ont
   *[other] { $name } vous a
} passé ces cartes. Prenez-en deux, et le reste est écarté.
card-draft-show-pack = Montrer la pochette ({ $name })
card-draft-waiting = { $name ->
    [Blancs] Les Blancs choisissent
    [Noirs] Les Noirs choisissent
   *[other] { $name } choisit
} encore…
card-draft-away = { $name ->
    [Blancs] Les Blancs sont hors ligne. Le draft reprendra à leur retour.
    [Noirs] Les Noirs sont hors ligne. Le draft reprendra à leur retour.
   *[other] { $name } est hors ligne. Le draft reprendra à son retour.
}
card-draft-pack = La pochette
card-draft-have-one = Vous en avez une
card-draft-take = { $left ->
    [0] Prendre ces deux
    [1] Encore une carte
   *[other] Choisissez deux cartes
}
card-review-lead = Chaque action est jugée d’après ce que son joueur pouvait savoir : sa propre main, et pas l’autre.
card-review-keep = Mieux valait la garder en main.
card-review-close = Fermer le bilan
