### Accounts, profiles, leaderboards and the admins' page.

members-password-changed = Your password is changed, and your other devices are signed out.
members-your-account = Your account
members-password = Password
members-present-password = Present password
members-new-password = New password
members-change-password = Change the password
members-your-data = Your data
members-data-kept = The hall keeps your name, your ratings, and your games with what you wrote in them.
members-download-all = Download all of it
members-download-games = Games as PGN
members-delete = Delete the account…
members-signed-out = You are not signed in.
members-deleted = Your account is deleted.
members-delete-question = Delete your account?
members-delete-profile = Your profile and ratings go, and your running games are given up.
members-delete-games = Your opponents keep the moves of your games, without your name and your chat lines.
members-delete-events = A tournament keeps the name under which you entered it.
members-delete-final = This cannot be undone.
members-your-password = Your password
members-keep = Keep it
members-delete-for-good = Delete for good
members-password-hint = At least 8 characters. A few unrelated words make a good one.
members-show-password = Show what is typed

members-no-cookie = This browser did not keep the hall’s cookie. Allow cookies, and sign in.
members-welcome = Welcome, { $name }.
members-welcome-back = Welcome back, { $name }.
members-welcome-with-games =
    { $count ->
        [one] Welcome, { $name }. { $count } game came with you.
       *[other] Welcome, { $name }. { $count } games came with you.
    }
members-have-account = Have an account? <link>Sign in</link>
members-new-here = New here? <link>Create an account</link>
members-closed = Registration is closed
members-closed-text = An admin of this hall can make an account for you.
members-closed-note = Registration is closed. An admin of this hall can make an account for you.
members-sign-up = Create an account
members-sign-up-lead = It gives you ratings, and your games on every device. No email address is needed.
members-name = Name
members-name-hint = Everybody sees it.
members-bring-games = Bring my games
members-bring-games-hint = Those played in this browser so far.
members-create = Create the account
members-forgot = Forgot your password? Your coach or an admin can give you a new one.

members-provisional = Provisional ratings
members-ranking = Ranking
members-place = Place
members-rating = Rating
members-games = Games
members-unranked = Not ranked yet
members-unranked-text = A rating loses its question mark, and gets a place, after about a dozen games.
members-no-leader = The first place is free
members-no-leader-text = Nobody has played a rated game of this kind yet.
members-admin = Admin
members-banned = Banned
members-find = Find a member
members-no-name-fits = No name fits.
members-nobody = Nobody has an account yet.
members-leaderboards-lead = Each game has its own rating.
members-all = Members
members-since = A member since { $day }
members-ratings = Ratings
members-record =
    { $count ->
        [one] { $count } rated game: { $won } won, { $drawn } drawn, { $lost } lost.
       *[other] { $count } rated games: { $won } won, { $drawn } drawn, { $lost } lost.
    }
members-question-mark = The question mark goes after more games.
members-leaderboard = Leaderboard
members-no-rating = No rating yet.
members-get-rating = Play a rated game in <link>the lobby</link>, or with a friend.
members-no-games = No games to show
members-no-games-text = Rated games and those from the lobby are public.
members-others-see = Others see only your rated games and those from the lobby.
members-graph = The rating went from { $first } to { $last }. It was { $least } at its lowest and { $most } at its highest.
members-graph-after =
    { $count ->
        [one] after { $count } game, { $day }
       *[other] after { $count } games, { $day }
    }
members-graph-start = at the start

members-reset-question = Give { $name } a new password?
members-reset-text = The present one stops working, and their devices are signed out.
members-reset = Reset it
members-ban-question = Ban { $name }?
members-ban-text = They are signed out, lose their running public games, and leave the leaderboards until you lift it.
members-ban-yes = Ban them
members-add = Add a member
members-their-name = Their name
members-make-account = Make the account
members-lift-ban = Lift the ban
members-ban = Ban
members-password-of = The password of { $name }
members-shown-once = It is shown only now. Hand it over, and ask them to change it under Account.
members-for-admins = This page is for admins
members-for-admins-text = The host becomes one on the page that appears when chesshall is opened. On a server, the command is “chesshall member admin NAME”.
members-anyone = Anyone
members-admins = Admins
members-saved = Saved
members-policy = Who may do what
members-open-registration = Open registration
members-open-registration-hint = While it is closed, only an admin can add a member.
members-start-games = Start games
members-start-games-hint = Anybody can still watch, join by an invitation’s link, and play in a tournament.
members-create-events = Create tournaments
members-forgot-host = If the hall is on your own computer, open chesshall again.
members-coach = Who can coach a class
members-coach-hint = A coach makes accounts for pupils, also while registration is closed.
members-chat = Players can chat with their opponents
members-challenge = Challenge
members-block = Block
members-unblock = Unblock
members-blocked = Blocked members
members-letters = Letters
members-letters-text = In games with days for each move, get a letter when it is your turn, and when your time runs low. Nobody else sees the address.
members-letters-address = Mail address
members-letters-save = Send me letters
members-letters-unconfirmed = Open the link in the letter that was sent to { $address }.
members-letters-confirmed = Letters go to { $address }.
members-letters-stop = Remove the address
members-letters-question = Do you want a letter when it is your move? If not, just close this page.
members-letters-thanks = Your address is confirmed.
