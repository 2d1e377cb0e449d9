//! Makruk's counting: once no pawn is left, the stronger side has only so many moves in which to mate.

use crate::army::CountingRule;
use crate::board::{Bits, Count, NO_KIND};
use crate::position::on_board;
use crate::{Position, Side, Undo};

impl Position {
    fn count(&self) -> Count {
        on_board!(&self.board, board => board.state.rights.count)
    }

    /// The count that is running, and the one that must not be passed, both in moves.
    pub fn counting(&self) -> Option<(u8, u8)> {
        let Count { limit, plies } = self.count();
        (limit > 0).then_some((plies.div_ceil(2), limit / 2))
    }

    #[inline]
    pub(crate) fn is_counted_out(&self) -> bool {
        let Count { limit, plies } = self.count();
        plies > limit
    }

    /// Brings the count up to date with the move that has just been played.
    #[cold]
    pub(crate) fn count_on(&mut self, undo: &Undo) {
        let Some(rule) = self.variant().counting_rule() else { return };
        let next = self.next_count(rule, undo.captured != NO_KIND);
        on_board!(&mut self.board, board => board.state.rights.count = next);
    }

    fn next_count(&self, rule: &CountingRule, has_captured: bool) -> Count {
        let running = self.count();
        let pieces = |side| self.army_cells(side).count();
        let has_just_bared = has_captured && pieces(self.turn()) == 1;
        if running.limit > 0 && !has_just_bared {
            return Count { plies: running.plies.saturating_add(1), ..running };
        }
        let lineup = self.lineup();
        if lineup.kinds().any(|(kind, recruit)| recruit.piece().promotion.is_some() && self.placement(kind) != 0) {
            return Count::default();
        }
        let Some(bare) = [self.turn(), !self.turn()].into_iter().find(|&side| pieces(side) == 1) else {
            return Count { limit: 2 * rule.moves, plies: 0 };
        };
        let has = |letter: &str| lineup.find(!bare, letter, false).map_or(0, |kind| self.placement(kind).count());
        let moves =
            rule.bare.iter().filter(|limit| has(&limit.piece) >= limit.count.into()).map(|limit| limit.moves).min();
        let on_the_board: u32 = Side::BOTH.into_iter().map(pieces).sum();
        let plies = 2 * on_the_board - u32::from(bare != self.turn());
        Count { limit: 2 * moves.unwrap_or(rule.moves), plies: plies.try_into().unwrap_or(u8::MAX) }
    }
}
