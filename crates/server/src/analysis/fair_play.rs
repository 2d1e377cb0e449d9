//! Keeps the engine out of rated and tournament games while they are played.

use chesshall_referee::Referee;
use chesshall_rules::Game;
use chesshall_words::message;

use crate::games::{App, is_competitive, is_guarded};
use crate::problem::Problem;

/// Refuses a game that is rated or part of a tournament, until it is over.
pub(super) fn check_game(referee: &Referee) -> Result<(), Problem> {
    if is_competitive(referee) && referee.outcome().is_none() {
        return Err(Problem::forbidden(message!("analysis-game-in-play")));
    }
    Ok(())
}

/// Refuses a search of a game's last few `positions` if it would help in a guarded game.
pub(crate) async fn check(app: &App, game: &Game, positions: usize) -> Result<(), Problem> {
    if is_guarded(app, game, positions, None).await? {
        return Err(Problem::forbidden(message!("analysis-position-in-play")));
    }
    Ok(())
}
