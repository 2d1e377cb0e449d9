### A live game: its refusals, its outcomes and the notices in its chat.

not-your-turn = { $instants ->
    [yes] It is { $side }'s turn, so you can play only instants.
   *[no] It is { $side }'s turn.
}
referee-out-of-date = The position has changed since you last saw it.
referee-overdue = The time for this has passed.
referee-game-over = The game is over. { $outcome }
referee-not-started = The game has not started yet.
referee-paused = The arbiter has paused the game.
referee-opponent-left = Your opponent has left the hall.
referee-line-too-long = A message can have at most { $most } characters.
referee-line-empty = The message is empty.
referee-reason-needed = A ruling needs its reason.
referee-time-out-of-range = A clock needs at least a second in all, at most 14 days to start with, and at most a day of increment or delay. None of them can be negative.
referee-manual-press-unavailable = Pressing the clock by hand needs a game on one screen, with a clock.
referee-no-clock = This game has no clock.
referee-adjustment-out-of-range = Time is changed by a second to a day at once.
referee-no-arbiter = Only a tournament game has an arbiter.
referee-no-swap = Those pieces cannot change places now.
referee-game-too-long = This game is as long as a game can be. Agree on a draw, or resign.
referee-no-abort-in-event = A tournament game cannot be aborted.
referee-too-late-to-abort = A game can be aborted only until each side has moved.
referee-press-is-automatic = In this game a move presses the clock.
referee-clock-not-running = Your clock is not running.
referee-move-before-press = Move first, and then press the clock.
referee-own-flag-fallen = Your own time is over, so you can claim nothing.
referee-flag-not-fallen = Your opponent's flag has not fallen.
referee-no-chat = This game has no chat.
referee-too-many-requests = You have sent as many messages and offers as one game takes.
referee-no-cards = This game has no cards.
referee-no-takeback-in-event = A tournament game allows no takeback.
referee-no-takeback-when-rated = A rated game allows no takeback.
referee-no-takeback-with-cards = Card chess has no takebacks.
referee-no-takeback-after-flag = No move is taken back once a flag has fallen.
referee-nothing-to-take-back = You have no move to take back.
referee-no-rematch-in-event = A tournament game has no rematch.
referee-rematch-too-early = A rematch can be offered once this game is over.
referee-rematch-begun = The rematch has begun already.
referee-offer-just-declined = That was just declined. Ask again after a move.
referee-no-such-offer = That offer does not stand, or no longer does.
referee-offer-binding = In a tournament an offer cannot be withdrawn.
referee-claim-refused = The claim is refused: { $why }.

## Outcomes. Games store these codes.

referee-outcome-resigned = { $winner } wins: { $loser } resigned.
referee-outcome-resigned-drawn = Draw: { $side } resigned, but { $other } could never mate.
referee-outcome-aborted = { $side } aborted the game, so it has no result.
referee-outcome-agreed = The players agreed on a draw.
referee-outcome-both-flags = Both flags have fallen, which is a draw.
referee-outcome-ruled-win = The arbiter ruled a win for { $winner }: { $why }
referee-outcome-ruled-draw = The arbiter ruled a draw: { $why }
referee-outcome-annulled = The arbiter ended the game with no result: { $why }
referee-outcome-forfeit = { $winner } wins by forfeit. { $why }
referee-outcome-double-forfeit = Both players lose by forfeit. { $why }

## The chat.

# In place of what a player wrote before deleting their account.
referee-chat-forgotten = (deleted)
referee-chat-offers-draw = { $side } offers a draw.
referee-chat-offers-takeback = { $side } asks to take a move back.
referee-chat-offers-rematch = { $side } offers a rematch.
referee-chat-withdraws-draw = { $side } withdraws the offer of a draw.
referee-chat-withdraws-takeback = { $side } withdraws the offer of a takeback.
referee-chat-withdraws-rematch = { $side } withdraws the offer of a rematch.
referee-chat-declines-draw = { $side } declines the draw.
referee-chat-declines-takeback = { $side } declines the takeback.
referee-chat-declines-rematch = { $side } declines the rematch.
referee-chat-took-back = A move was taken back.
referee-chat-calls-arbiter = { $side } calls the arbiter.
referee-chat-paused = The arbiter pauses the game: { $reason }
referee-chat-reinstated = The arbiter takes the ruling back.
referee-chat-rescheduled = The arbiter moves the start.
referee-chat-resumed = The arbiter lets the game go on.
referee-chat-time-given = The arbiter gives { $side } { $seconds } s: { $reason }
referee-chat-time-taken = The arbiter takes { $seconds } s from { $side }: { $reason }

## The arbiter's decisions as spectators read them, without the reason

referee-public-ruled-win = The arbiter ruled a win for { $winner }.
referee-public-ruled-draw = The arbiter ruled a draw.
referee-public-annulled = The arbiter ended the game with no result.
referee-public-forfeit = { $winner } wins by forfeit.
referee-public-double-forfeit = Both players lose by forfeit.
referee-public-paused = The arbiter pauses the game.
referee-public-time-given = The arbiter gives { $side } { $seconds } s.
referee-public-time-taken = The arbiter takes { $seconds } s from { $side }.
referee-time-per-move-alone = A time for each move cannot have an increment, a delay or further periods.
