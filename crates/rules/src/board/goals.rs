//! The ends that leave no move to play: a den entered, a goal reached, or two passes in a row.

use super::bits::Bits;
use super::state::State;
use super::tables::Tables;
use crate::{Kind, Side};

impl<B: Bits> State<B> {
    #[inline(always)]
    pub(crate) fn is_decided(&self, tables: &Tables<B>) -> bool {
        self.invaded(tables).is_some()
            || self.rights.passes >= 2
            || (tables.has_goals && self.arrived(tables).is_some())
    }

    /// The side whose den an enemy piece stands on.
    #[inline(always)]
    pub(crate) fn invaded(&self, tables: &Tables<B>) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| (tables.sides[side].den & self.by_side[!side]).any())
    }

    /// A kind of which a piece stands on its goal.
    #[inline(never)]
    pub(crate) fn arrived(&self, tables: &Tables<B>) -> Option<Kind> {
        let runners = tables.sides[Side::White].runners | tables.sides[Side::Black].runners;
        runners.cells().map(Kind).find(|&kind| (self.by_kind[kind.index()] & tables.kind(kind).goal).any())
    }

    /// The kinds of a side, a bit each, that could reach their goal in one move if it were safe.
    #[inline(always)]
    pub(super) fn runners_near_goal(&self, tables: &Tables<B>, side: Side) -> u64 {
        let mut near = 0;
        for kind in tables.sides[side].runners.cells().map(Kind) {
            let table = tables.kind(kind);
            let (empty, prey) = (table.goal & !self.occupied(), table.goal & self.by_side[!side]);
            for from in (self.by_kind[kind.index()] & table.near_goal).cells() {
                near |= kind.bit().when(self.destinations(tables, table, from, self.occupied(), empty, prey).any());
            }
        }
        near
    }

    /// Whether an enemy piece is one move from the den of `side`, or from its own goal.
    #[inline(always)]
    pub(crate) fn is_about_to_fall(&self, tables: &Tables<B>, side: Side) -> bool {
        let own = &tables.sides[side];
        let enters = |from| (tables.control(self.kinds[from], from, self.occupied()).0 & own.den).any();
        (self.by_side[!side] & own.doors).cells().any(enters) || self.runners_near_goal(tables, !side) != 0
    }
}
