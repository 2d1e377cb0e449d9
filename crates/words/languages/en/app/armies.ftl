### Armies in lists, and how they fare against each other.

armies-strength = Strength
armies-against-chess = Scores { $percent }% against chess
armies-summary = { $files }×{ $ranks } board, strength { $strength }. Loses by { $ways }.
# Each of these follows "Loses by".
armies-loses-by-checkmate = checkmate
armies-loses-by-no-moves = having no move
armies-loses-by-den = an enemy in its den
armies-loses-by-bare-royal = losing all but its royal piece
armies-loses-by-far-rank = the enemy’s king on its back rank
armies-either = { $first }, or { $second }
armies-likely = Its true score is very likely { $low } to { $high }%.
armies-uneven = An uneven match: { $army } is the stronger.
armies-rout = This is no real game: { $army } wins nearly every time.
armies-terms = Terms
armies-fair = Fair terms
armies-fair-note = An even game
armies-pure = Pure terms
armies-pure-note = Both armies as they are
armies-even-as-they-are = These armies are even as they are.
armies-far-side = Stand { $army } at the board’s other side
armies-mine = My armies
armies-built-in = The hall’s armies
armies-club = Made by members
armies-by = by { $name }
armies-search = Find an army, a piece or an author
armies-none-found = No army fits that.
armies-unmeasured = No fair terms are known for these armies. “Test its balance”, on the page of a player’s army, finds some against any built-in one.
armies-score =
    { $games ->
        [one] <b>{ $army } scores { $percent }%</b> in { $games } game
       *[other] <b>{ $army } scores { $percent }%</b> in { $games } games
    }
armies-tally = { $wins } won, { $draws } drawn and { $losses } lost, when the bot played both armies.
armies-colour-decides =
    { $side ->
        [white] The colour decides: White wins nearly every game, with either army.
       *[black] The colour decides: Black wins nearly every game, with either army.
    }
armies-chess = Chess
