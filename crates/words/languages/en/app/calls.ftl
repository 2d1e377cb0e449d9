### Calls to a board, which are heard on every page.

calls-go = Go to the game
calls-not-now = Not now
calls-you-play = Round { $round }: You play { $side } against { $opponent }.
calls-plays = Round { $round }: { $name } plays { $side } against { $opponent }.
calls-you-play-at = Round { $round }: You play { $side } against { $opponent }, at { $time }. It opens by itself.
calls-plays-at = Round { $round }: { $name } plays { $side } against { $opponent }, at { $time }.
calls-next-game = Your next game opens by itself, wherever you are in the hall.
calls-opponent = Your opponent
calls-challenge-waits = <link>Your challenge</link> is waiting in the lobby.
calls-withdraw = Withdraw
calls-choose-armies = { $opponent } is waiting for you to choose armies.
calls-at-board = { $opponent } is at the board.
calls-rematch-begun = Your rematch has begun.
calls-rematch-offered = Your opponent offers a rematch.
calls-own-page = My page
calls-desk-needs-link = The desk opens with the organiser's, an arbiter's or an assistant's link. If that is lost, the host's page makes a new one.
calls-desk-players-link = This is a player's link, which does not open the desk.
calls-challenges-you = { $name } challenges you: { $game }
calls-see-challenge = See the challenge
calls-declined = { $name } has declined your challenge.
calls-block-question = Block { $name }?
calls-block-text = Neither of you can then challenge the other. They get no message, and you can undo it under Account.
calls-session-you-play = You play { $side } against { $opponent }.
calls-session-plays = { $name } plays { $side } against { $opponent }.
