### Classes and homework.

classes-tasks =
    { $count ->
        [one] { $count } task
       *[other] { $count } tasks
    }
classes-maze-task =
    { $count ->
        [one] Cross the maze in one turn.
       *[other] Cross the maze in { $count } turns.
    }
classes-lead = A coach makes sign-ins for the pupils, sees their games and sets homework.
classes-coach = Coach: { $name }
classes-new = A new class’s name
classes-none = You are in no class. Ask your coach for its link. To coach one, ask an admin.
classes-sign-in = Sign in to see your classes. A pupil’s name and password are on their card.
classes-i-am = I am { $name }
classes-type-it = Type a name and a password instead
classes-finished = Finished: { $finished } of { $count }
classes-done = Done
classes-to-do = To do
classes-no-homework = There is no homework yet.
classes-presented = Your coach is showing “{ $title }”.
classes-follow = Follow
classes-homework = Homework
classes-what-coach-sees = What your coach sees
classes-coach-sees = { $name } sees the games that you play while you are in this class, but not their chat, and how you have done at its homework. Other pupils and admins see only your public games, such as rated ones.
classes-coach-renews = Your coach made your account, and can give it a new password.
classes-chat-is-off = Chat is switched off for this class.
classes-leave = Leave this class
classes-join = Join this class
classes-tab-pupils = Pupils
classes-tab-homework = Homework
classes-tab-games = Games
classes-tab-settings = Settings
classes-delete = Delete this class
classes-delete-text = Its homework goes too. The pupils keep their accounts and games.
classes-chat = Pupils can chat with their opponents
classes-set-homework = Set homework
classes-renew = New card
classes-renew-named = New card for { $name }
classes-renew-all = New cards for all
classes-renew-question = Make a new password?
classes-renew-text = The old card stops working, and its devices are signed out.
classes-remove = Take out
classes-remove-named = Take { $name } out of the class
classes-remove-text = Their account stays, and you no longer see their games.
classes-names = New pupils, one on each line
classes-names-hint = Everybody in the hall can see these names, so use first names or nicknames.
classes-make-sign-ins = Make their sign-ins
classes-have-accounts = Some have accounts already
classes-join-text = They sign in, open this link and press “Join this class”.
classes-cards = Sign-in cards
classes-cards-once = Print these now. The passwords are not shown again.
classes-card-text = Scan the code, or sign in with this name and password. { $name } sees your games and your homework.
classes-print = Print
classes-pupil = Pupil
classes-everybody = Everybody
classes-no-games = The games that your pupils play while signed in appear here.
classes-maze-named = Maze, { $difficulty }
classes-puzzle = Puzzle
classes-homework-of = Homework, { $day }
classes-add = Add
classes-mazes = Mazes
classes-drop-task = Remove task { $number }
classes-set-it = Set this homework
classes-from = From
classes-from-any = All puzzles
classes-from-month = This month’s games
classes-from-club = All the club’s games
classes-no-club-puzzles = No more fit. The hall finds puzzles in games from the lobby, rated games and online events, a minute or so after they end.
classes-add-puzzles = Add three puzzles
classes-add-maze = Add a maze
classes-tried = Unfinished
classes-untried = Not tried
classes-share = Its link
classes-sheet = A sheet to print
classes-legend = Three stars: solved at the first try, or in the fewest moves. Fewer: with more moves, after a wrong try, or with help.
classes-sign-in-to-count = Sign in first, or your coach will not see what you solve.
classes-coach-sees-this = Your coach sees how you do at these, and nobody else does.
classes-join-to-count = Join the class, so that its coach sees what you solve.
classes-no-answer = A game: play it out with a partner.
classes-name-line = Name:
classes-answers = Answers
classes-answers-text = A puzzle has one answer, or any mate. An exercise or a maze may have others that are as short.
classes-no-more-puzzles = No more puzzles fit this choice.
