### Lists of games: the lobby, one's own games, and the search.

lists-kind = Jeu
lists-all-kinds = Tous les jeux
lists-result = Résultat
lists-in-progress = En cours
lists-colour = Couleur
lists-mode = Mode
lists-search = Rechercher
lists-download = Les télécharger en PGN
lists-opponent = Adversaire
lists-any = Peu importe
lists-from = Du
lists-to = Au
lists-none-fits = Aucune partie ne correspond
lists-clear = Effacer la recherche

lists-changed-position = Position modifiée
lists-you-play = Vous jouez { $side ->
    [Sente] Sente
    [Gote] Gote
   *[other] les { $side }
}
lists-anonymous = Anonyme
lists-guest = invité
lists-yours = Le vôtre
lists-take-up = Jouer
lists-lobby-lead = Jouez contre ceux qui sont là, ou regardez-les jouer.
lists-post-challenge = Lancer un défi
lists-challenges = Défis ouverts
lists-nobody-waits = Personne n’attend
lists-nobody-waits-text = Lancez un défi, et promenez-vous en attendant.
lists-invite = Inviter un ami
lists-being-played = En cours
lists-nothing-to-watch = Rien à regarder pour l’instant
lists-nothing-to-watch-text = Les parties classées et celles du salon apparaissent ici. Toutes les autres sont privées.

lists-members-lead = Vos parties, sur tous vos appareils.
lists-guests-lead = Les parties que vous avez jouées dans ce navigateur.
lists-adopted =
    { $count ->
        [one] { $count } partie ajoutée à votre compte
       *[other] { $count } parties ajoutées à votre compte
    }
lists-not-adopted = Ces parties appartiennent à un autre compte.
lists-no-games = Pas encore de partie
lists-no-games-text = Chaque partie que vous jouez est conservée, et figure ici.
lists-play = Jouer une partie
lists-unowned =
    { $count ->
        [one] Ce navigateur a { $count } partie qui manque à votre compte.
       *[other] Ce navigateur a { $count } parties qui manquent à votre compte.
    }
lists-adopt = Ajouter à mon compte
lists-sign-up = <link>Créez un compte</link> pour les retrouver sur tous vos appareils.
lists-invitations = Invitations
lists-waiting = En attente
lists-only-here = Seulement dans ce navigateur
lists-all-games = Toutes les parties
lists-finished = Terminées
lists-newer = Plus récentes
lists-older = Plus anciennes
lists-your-turn = À vous
