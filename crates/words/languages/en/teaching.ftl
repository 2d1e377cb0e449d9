### Lessons, puzzles, what a review says, studies and classes.

tactic-mate = { $moves ->
    [1] is checkmate
   *[other] forces mate in { $moves }
}
tactic-win = { $moves ->
    [1] wins at once
   *[other] wins by force in { $moves } moves
}
lesson-task-stars = { $count ->
    [1] Move the { $piece } to the star.
   *[other] Collect the stars with the { $piece }, in as few moves as you can.
}
tactic-hanging = takes the unprotected { $piece }
tactic-cheap = takes the { $piece } with the cheaper { $hunter }
tactic-fork = forks the { $first } and the { $second }
tactic-skewer = attacks the { $front }, and wins the { $piece } behind it
tactic-discovery = uncovers an attack on the { $piece }, and wins it
tactic-discovered-check = uncovers a check, and wins the { $piece }
tactic-pin = wins the { $piece }, which is pinned to the { $behind }
tactic-material = wins material in the engine’s line: { $won }
tactic-trade = wins material in the engine’s line: { $won } for { $given }
lesson-title-capture = Capture
lesson-title-defend = Defend
lesson-title-check = Give check
lesson-title-escape = Get out of check
lesson-title-mate = Checkmate
lesson-title-arrive = Reach the goal
lesson-title-special = Special moves
lesson-title-pawns = The pawns’ race
lesson-title-finish = Finish the game
lesson-task-captures = Capture every enemy piece with the { $piece }. They will not move.
lesson-task-save = One of your pieces is in danger. Make a move after which you lose nothing.
lesson-task-check = Attack the enemy’s royal piece. That is check.
lesson-task-flee = You are in check. Step away to a safe square.
lesson-task-take-checker = You are in check. Capture the attacker.
lesson-task-block = You are in check. Stop it by moving another piece, without a capture.
lesson-task-mate = Give a check that has no way out. That is checkmate, and wins the game.
lesson-task-arrive = Win in one move, by reaching the goal on the enemy’s side.
lesson-task-double-step = From its starting rank this piece may go two squares. Try it.
lesson-task-promote = Near the far edge, a piece can become a stronger one. Promote it.
lesson-task-castle = Castle: move the king towards its partner in the corner, which then jumps over it.
lesson-task-en-passant = The enemy has just gone two squares. Capture it in passing, on the square that it skipped.
lesson-task-drop = What you capture goes to your hand. Drop that piece on the board so that it gives check.
lesson-task-lake-jump = This animal can leap across the water. Try it.
lesson-task-trap = On one of your traps, even a stronger enemy is helpless. Capture it.
lesson-task-pawns = Play the bot. Whoever first brings a pawn to the far rank wins, and whoever cannot move loses.
lesson-task-mate-with = Checkmate the bot. You have: { $pieces }.
lesson-task-win-with = Beat the bot. You have: { $pieces }.
lesson-move-not-offered = That move cannot be played in this exercise.
lesson-too-long = That took too many moves.
lesson-dead-end = From there the piece cannot reach what is left.
lesson-into-check = That would leave you in check.
lesson-piece-lost = Now your { $piece } is captured.
lesson-only-check = That is check, but there is a way out.
lesson-no-check = That is not check.
lesson-other-escape = That gets out of check too, but in another way.
lesson-other-move = That is an ordinary move.
lesson-game-lost = The bot has won.
lesson-game-drawn = It is a draw.
lesson-stalemate = The bot has no move and is not in check. That is stalemate, a draw.
puzzle-row-fault = Line { $line }: { $why }
puzzle-row-incomplete = a puzzle needs a FEN, an even number of moves and a rating, as in lichess’s file
lesson-unknown = This army has no such lesson.
lesson-maze-unsolved = Those turns do not solve the maze.
lesson-hint-only-with-bot = There are hints only in a game against the bot, without cards.
lesson-hint-in-turn = Ask for a hint when it is your move.
puzzle-unknown = There is no such puzzle in this hall.
puzzle-file-packed = This file is still packed. Unpack the .zst file, and choose the .csv inside it.
puzzle-file-empty = This file has no puzzles.
puzzle-file-long = The rest was left out: a hall takes { $file } puzzles from a file, and { $hall } in all.
studies-no-chapter = That chapter has been removed.
studies-changed-meanwhile = Another editor has just added to those moves, so they were not deleted.
studies-chapter-too-large = A chapter may have { $moves } moves, { $depth } variations inside each other, and { $characters } characters in a comment.
studies-too-many-chapters = A study may have { $most } chapters.
studies-too-many-edits = One command may have { $most } edits.
studies-too-many-editors = A study may have { $most } editors.
studies-too-many = A member may own { $most } studies.
studies-editors-only = Only this study’s editors can change it.
studies-owner-only = Only this study’s owner can do that.
studies-bad-id = An id is from 1 to 64 letters, digits and hyphens.
class-title-length = Give it a name of up to { $most } characters.
class-chat-off = Chat is switched off for this game.
class-unknown = There is no such class in this hall.
class-no-homework = There is no such homework in this hall.
class-coach-only = Only this class’s coach can do that.
class-admins-coach = In this hall only admins can coach.
class-join-oneself = A member joins a class under their own name, and not as its coach.
class-too-many = A coach may have { $most } classes.
class-full = A class may have { $most } pupils.
class-has-pupil = { $name } is in this class already.
class-homework-limits = Homework has from 1 to { $tasks } tasks, and a class may have { $sheets } sets of it.
class-lesson-title = { $army }: { $lesson }
class-demo-name = Tuesday juniors
class-demo-homework = Knights and forks
class-demo-study = Opening traps
class-demo-chapter = The scholar’s mate
class-demo-threat = Two pieces aim at f7, and only the king guards it.
class-demo-defence = The pawn blocks the queen, and attacks her.

## The explorer

explorer-no-such-file = That file is no longer in the explorer.
explorer-full = The explorer holds { $games } games in { $files } files at most. Remove a file first.
explorer-file-long = The rest was left out: the explorer holds { $games } games from files in all.
explorer-file-empty = Nothing could be taken from this file: { $why }
explorer-none-finished = it has no game with moves and a result.
