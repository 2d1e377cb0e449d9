### Card chess: the ladder of bots.

card-ladder-lead = Beat one bot to meet the next. Each brings four new cards, and you get them too.
card-ladder-done = You have beaten all twelve, and met every card.
card-ladder-beaten = { $beaten } of { $count } beaten
card-ladder-won = beaten
card-ladder-closed = not open yet
card-ladder-rung = Rung { $number } · plays at about { $rating }
card-ladder-play = Play { $name }
card-ladder-resume = Go on with the game
card-ladder-restart = Start afresh
card-ladder-new-cards = The new cards, all in your first hand
card-ladder-climb = On up the ladder
card-ladder-again = Try again
