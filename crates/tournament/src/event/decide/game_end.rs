//! What the end of an online game makes of its board.

use chesshall_words::{Datum, message};

use super::{Decision, Work, done};
use crate::event::{Board, BoardResult, ChangeKind, GameEnd, RoundNo};
use crate::wording::sentences;

impl Work<'_> {
    pub(in crate::event) fn end_game(&mut self, round: RoundNo, board: &Board, end: &GameEnd) -> Decision {
        let place = self.state.describe(round, board);
        let (GameEnd::Played(played, why) | GameEnd::Flagged(played, why) | GameEnd::Resigned(played, why)) = end
        else {
            self.put(round, Board { online: false, ..board.clone() });
            return done(ChangeKind::Game, message!("event-log-game-void", place));
        };
        // With somebody who never came, no game was played.
        let players = [board.white, board.black.unwrap_or_default()];
        let absent = players.map(|no| !self.state.rounds[round.index()].has_arrived(no));
        let forfeit = match (end, played, absent) {
            (GameEnd::Flagged(..), ..) => BoardResult::forfeit(absent).map(|forfeit| {
                let away = players.into_iter().zip(absent).filter(|(_, absent)| *absent);
                let names: Vec<_> = away.map(|(no, _)| self.state.name(no)).collect();
                (forfeit, message!("event-log-never-came", names = Datum::and(names)))
            }),
            (GameEnd::Resigned(..), BoardResult::WhiteWins, [true, _]) => Some((BoardResult::BlackAbsent, why.clone())),
            (GameEnd::Resigned(..), BoardResult::BlackWins, [_, true]) => Some((BoardResult::WhiteAbsent, why.clone())),
            _ => None,
        };
        let (result, why) = forfeit.unwrap_or((*played, why.clone()));
        self.put(round, board.settled(Some(result)));
        done(ChangeKind::Game, sentences(message!("event-log-result", place, result), [why]))
    }
}
