### The live parts of the home page.

tonight-live = Being played now: { $white } – { $black }
tonight-here =
    { $count ->
        [one] { $count } member is here
       *[other] { $count } members are here
    }
tonight-only-you = No other member is here just now.
tonight-tap-name = Tap a name to challenge them.
tonight-challenge = Challenge { $name }
tonight-sign-in = Sign in to see who
tonight-waiting =
    { $count ->
        [one] { $count } player waits for a game of chess
       *[other] { $count } players wait for a game of chess
    }
tonight-round = Round { $round } is being played
tonight-after-round = After round { $round }
tonight-session = Under way: join in
