### The lessons of an army.

lessons-par =
    { $count ->
        [one] C’est possible en un coup.
       *[other] C’est possible en { $count } coups.
    }
lessons-lead = Ramassez les étoiles avec chaque pièce, puis apprenez à prendre, à défendre et à gagner.
lessons-army = Armée
lessons-go-on = Continuer
lessons-begin = Commencer
lessons-stage-pieces = Les pièces
lessons-stage-basics = Les bases
lessons-stage-games = Mini-parties
lessons-progress = { $solved } sur { $count }
lessons-number = Exercice { $number }
lessons-number-solved = Exercice { $number }, réussi
lessons-all = Toutes les leçons
lessons-next = Ensuite : { $title }
