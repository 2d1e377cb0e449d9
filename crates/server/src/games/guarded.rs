//! The positions of the rated and tournament games that are being played, in which the engine helps nobody.
//!
//! They are in a table, so that every node knows them. Only where the pieces stand is compared: another turn, other
//! counters or a renamed army are no way around it.

use chesshall_referee::{GameMode, Now, Referee, Viewer};
use chesshall_rules::{Game, Position};

use super::App;
use crate::problem::Problem;
use crate::store::{Statement, sql};

/// The first moves belong to everybody. Otherwise one game would close the usual start to the whole hall.
const OPEN_PLIES: usize = 6;
/// Before this, two games may be alike by chance. One that rests for days would close a main line for as long.
pub(super) const OPENING_PLIES: usize = 14;
/// A position that differs on so few squares is the same one, a move earlier or later.
const NEAR_SQUARES: usize = 2;
/// A line is refused for this many plies after it has passed through a guarded position.
const PLIES_AFTER: usize = 6;

pub(crate) fn is_competitive(referee: &Referee) -> bool {
    referee.terms().rated || referee.terms().mode == GameMode::Event
}

/// The statement that keeps a game's row up to date, for the transaction of each of its changes.
pub(super) fn row(id: &str, referee: &Referee) -> Option<Statement> {
    if !is_competitive(referee) {
        return None;
    }
    if referee.outcome().is_some() {
        return Some(sql("DELETE FROM guarded_positions WHERE game = $1").bind(id));
    }
    let open = if referee.terms().is_by_correspondence() { OPENING_PLIES } else { OPEN_PLIES };
    (referee.plies() >= open).then(|| {
        let fen = referee.standing(Viewer::Spectator, Now { play_ms: 0, unix_ms: 0 }).fen;
        let row = sql("INSERT INTO guarded_positions (game, placement) VALUES ($1, $2)
                       ON CONFLICT (game) DO UPDATE SET placement = excluded.placement");
        row.bind(id).bind(placement(&fen))
    })
}

/// The board of a FEN.
fn placement(fen: &str) -> &str {
    fen.split([' ', '[']).next().unwrap_or_default()
}

/// Whether a search of a game's last few `positions` would help in a guarded game, other than that with the id `own`.
pub(crate) async fn is_guarded(app: &App, game: &Game, positions: usize, own: Option<&str>) -> Result<bool, Problem> {
    let others = sql("SELECT placement FROM guarded_positions WHERE game <> $1").bind(own.unwrap_or_default());
    let guarded = app.store.rows::<(String,)>(others).await?;
    if guarded.is_empty() {
        return Ok(false);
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
    app.chores.run(helps).await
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
