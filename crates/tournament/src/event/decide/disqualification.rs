//! Disqualification by an arbiter, and what becomes of the player's game.

use chesshall_words::{Message, message};

use super::{Decision, Work, done};

use crate::event::round::Round;
use crate::event::text::Text;
use crate::event::{Board, BoardResult, ChangeKind, Participant, PlayerNo, Refusal};
use crate::wording::sentences;

impl Work<'_> {
    pub(super) fn disqualify(&mut self, no: PlayerNo, reason: &str) -> Decision {
        let reason = Text::Reason.filled_line(reason)?;
        if self.state.player(no)?.disqualified {
            return Ok(None);
        }
        self.put_out(no, Message::verbatim(&reason))?;
        let name = self.state.name(no).to_owned();
        let mut text = message!("event-log-disqualified", name, reason);
        let before = &self.event.state;
        let in_round = before.current().and_then(|current| Some((before.latest, current.board_of(no)?)));
        let elsewhere = before.seat_of(no).filter(|(round, _)| *round != before.latest);
        // A simul's host has many.
        let is_another = |board: &Board| in_round.is_some_and(|(_, first)| first.number != board.number);
        let others = before.open_boards().filter(|(_, board)| before.is_session() && is_another(board));
        let others = others.filter(|(_, board)| board.has(no) && board.result.is_none());
        let boards = in_round.into_iter().chain(elsewhere).chain(others);
        for (round, board) in boards.filter(|(_, board)| board.black.is_some()) {
            // A finished board is put too, so that its result can no longer be undone back into a game.
            let result = board.result.unwrap_or_else(|| self.loss_of(no, board, &before.rounds[round.index()]));
            let is_disputed = board.disputed && board.result.is_some();
            self.put(round, if is_disputed { board.clone() } else { board.ruled(Some(result)) });
            if board.result.is_none() {
                self.explain(round, board.number, Some(message!("event-disqualified", name)));
                self.close_calls_from(round, board.number, |_| true)?;
                text = sentences(message!("event-log-result", place = before.describe(round, board), result), [text]);
            }
        }
        done(ChangeKind::Ruling, sentences(text, self.fill_seats()?))
    }

    pub(super) fn put_out(&mut self, no: PlayerNo, reason: Message) -> Result<(), Refusal> {
        self.amend(no, |player| {
            player.disqualified = true;
            player.disqualified_for = Some(reason);
        })
        .map(drop)
    }

    /// A game that has begun is lost, and one that has not is forfeited.
    fn loss_of(&self, loser: PlayerNo, board: &Board, round: &Round) -> BoardResult {
        let is_there = |no| round.present.get(&no).copied().unwrap_or(!board.online && board.starts <= self.now);
        let has_left = |no| self.state.player(no).is_ok_and(Participant::is_out);
        match (board.players().all(is_there), board.white == loser) {
            (true, true) => BoardResult::BlackWins,
            (true, false) => BoardResult::WhiteWins,
            _ if board.players().all(has_left) => BoardResult::BothAbsent,
            (false, true) => BoardResult::WhiteAbsent,
            (false, false) => BoardResult::BlackAbsent,
        }
    }
}
