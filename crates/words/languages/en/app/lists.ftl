### Lists of games: the lobby, one's own games, and the search.

lists-kind = Game
lists-all-kinds = All games
lists-result = Result
lists-in-progress = In progress
lists-colour = Colour
lists-mode = Mode
lists-search = Search
lists-download = Download these as PGN
lists-opponent = Opponent
lists-any = Any
lists-from = From
lists-to = To
lists-none-fits = No game fits
lists-clear = Clear the search

lists-changed-position = Changed position
lists-you-play = You play { $side }
lists-anonymous = Anonymous
lists-guest = guest
lists-yours = Yours
lists-take-up = Play
lists-lobby-lead = Play whoever is here, or watch them play.
lists-post-challenge = Post a challenge
lists-challenges = Open challenges
lists-nobody-waits = Nobody is waiting
lists-nobody-waits-text = Post a challenge, and look around while it waits.
lists-invite = Invite a friend
lists-being-played = Being played
lists-nothing-to-watch = Nothing to watch just now
lists-nothing-to-watch-text = Rated games and those from the lobby appear here. All others are private.

lists-members-lead = Your games, from every device.
lists-guests-lead = The games that you have played in this browser.
lists-adopted =
    { $count ->
        [one] { $count } game added to your account
       *[other] { $count } games added to your account
    }
lists-not-adopted = These games belong to another account.
lists-no-games = No games yet
lists-no-games-text = Every game that you play is kept, and is listed here.
lists-play = Play a game
lists-unowned =
    { $count ->
        [one] This browser has { $count } game that your account lacks.
       *[other] This browser has { $count } games that your account lacks.
    }
lists-adopt = Add to my account
lists-sign-up = <link>Create an account</link> to have them on every device.
lists-invitations = Invitations
lists-waiting = Waiting
lists-only-here = Only in this browser
lists-all-games = All games
lists-finished = Finished
lists-newer = Newer
lists-older = Older
lists-your-turn = Your move
