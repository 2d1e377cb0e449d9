//! Keeps the engine out of rated and tournament games while they are played.
//!
//! Their positions are in a table, so that every node knows them. Only where the pieces stand is compared: another
//! turn, other counters or a renamed army are no way around it.

use chesshall_referee::Referee;
use chesshall_rules::{Game, Position};
use chesshall_words::message;

use crate::games::{App, is_competitive, placement};
use crate::problem::Problem;
use crate::store::sql;

/// A position that differs on so few squares is the same one, a move earlier or later.
const NEAR_SQUARES: usize = 2;
/// A line is refused for this many plies after it has passed through a guarded position.
const PLIES_AFTER: usize = 6;

/// Refuses a game that is rated or part of a tournament, until it is over.
pub(super) fn check_game(referee: &Referee) -> Result<(), Problem> {
    if is_competitive(referee) && referee.outcome().is_none() {
        return Err(Problem::forbidden(message!("analysis-game-in-play")));
    }
    Ok(())
}

/// Refuses a search of a game's last few `positions` if it would help in a guarded game.
pub(crate) async fn check(app: &App, game: &Game, positions: usize) -> Result<(), Problem> {
    let guarded = app.store.rows::<(String,)>(sql("SELECT placement FROM guarded_positions")).await?;
    if guarded.is_empty() {
        return Ok(());
    }
    let mut game = game.clone();
    let helps = move || {
        let mut fens = vec![game.position().fen()];
        while fens.len() < positions + PLIES_AFTER && game.undo().is_some() {
            fens.push(game.position().fen());
        }
        // A game that has come back to the start must not close it either.
        let start = Position::start(game.position().variant()).fen();
        let start = squares(placement(&start));
        let asked = fens.iter().map(|fen| squares(placement(fen)));
        let asked: Vec<_> = asked.filter(|position| !are_near(position, &start)).collect();
        guarded.iter().map(|(row,)| squares(row)).any(|live| asked.iter().any(|position| are_near(position, &live)))
    };
    if app.chores.run(helps).await? {
        return Err(Problem::forbidden(message!("analysis-position-in-play")));
    }
    Ok(())
}

/// What stands on each square of a FEN's board: a piece's letter, or 0. A promoted piece counts as its first form.
fn squares(placement: &str) -> Vec<u8> {
    let runs = placement.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let expand = |run: &[u8]| match run[0] {
        b'0'..=b'9' => {
            std::iter::repeat_n(0, run.iter().fold(0, |count, digit| count * 10 + usize::from(digit - b'0')))
        }
        letter => std::iter::repeat_n(letter, usize::from(letter.is_ascii_alphabetic())),
    };
    runs.flat_map(expand).collect()
}

fn are_near(one: &[u8], other: &[u8]) -> bool {
    one.len() == other.len() && one.iter().zip(other).filter(|(one, other)| one != other).nth(NEAR_SQUARES).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_boards_promotions_and_hands_leave_one_entry_for_each_square() {
        let read = squares(placement("k9/1+P~q~7[Pp] w - - 0 1"));
        assert_eq!((read.len(), read[0], &read[10..14]), (20, b'k', &[0, b'P', b'q', 0][..]));
    }
}
