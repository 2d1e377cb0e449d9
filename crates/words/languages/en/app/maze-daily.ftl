### The daily maze.

maze-daily-terms = Rules { $rules }, { $difficulty }
maze-daily-your-score =
    { $turns ->
        [one] { $turns } turn: { $standing }
       *[other] { $turns } turns: { $standing }
    }
maze-daily-your-score-helped =
    { $turns ->
        [one] { $turns } turn: { $standing }, with help
       *[other] { $turns } turns: { $standing }, with help
    }
maze-daily-solved-by = Solved by { $count }
maze-daily-earlier = Earlier puzzles
maze-daily-latest = Latest puzzles
maze-daily-new = There is a new puzzle, whenever you are ready.
maze-daily-old = This is an earlier puzzle.
maze-daily-to-today = Go to today's
maze-daily-result = Result
maze-daily-copy = Copy my result
maze-daily-practise = Practise
maze-daily-to-share = Your result, to share
maze-daily-next-in = The next puzzle comes in { $hours } h { $minutes } min.
maze-daily-leaderboard = Leaderboard
maze-daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
maze-daily-result-waits = Your result is waiting to be sent.
maze-daily-result-on-its-way = Your result is on its way.
maze-daily-unsolved = Nobody has solved this one yet.
maze-daily-rank = Rank
maze-daily-turns = Turns
maze-daily-anonymous = Anonymous
maze-daily-you = you
maze-daily-with-help = with help
maze-daily-solvers = { $count ->
    [one] One has solved it.
   *[other] { $count } have solved it.
}
maze-daily-your-name = Your name on the table
maze-daily-optional = Optional
maze-daily-guest-results =
    { $count ->
        [one] { $count } daily maze was solved on this device as a guest.
       *[other] { $count } daily mazes were solved on this device as a guest.
    }
maze-daily-adopt = Add to my account
# What is waiting to be sent, inside a sentence.
maze-daily-parcel = your maze of { $day }
maze-daily-share-par = par { $par }
maze-daily-share-streak = { $days } days running
maze-daily-share-title = Mazechess { $day } (rules { $version })
