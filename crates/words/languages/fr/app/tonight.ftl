### The live parts of the home page.

tonight-live = En ce moment : { $white } – { $black }
tonight-here =
    { $count ->
        [one] { $count } membre est là
       *[other] { $count } membres sont là
    }
tonight-only-you = Aucun autre membre n’est là pour l’instant.
tonight-tap-name = Touchez un nom pour lancer un défi.
tonight-challenge = Défier { $name }
tonight-sign-in = Connectez-vous pour voir qui
tonight-waiting = { $count ->
    [one] { $count } joueur attend
   *[other] { $count } joueurs attendent
} une partie d’échecs
tonight-round = La ronde { $round } est en cours
tonight-after-round = Après la ronde { $round }
tonight-session = En cours : participez
