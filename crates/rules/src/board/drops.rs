//! Drops from the hand.

use super::bits::Bits;
use super::generate::{Field, Filter, Sink};
use super::state::State;
use super::tables::Tables;
use crate::moves::Sort;
use crate::square::Cell;
use crate::{Kind, Move};

fn drop_move(kind: Kind, to: Cell) -> Move {
    Move { from: to, to, lands: kind, sort: Sort::Drop }
}

impl<B: Bits> State<B> {
    #[inline(always)]
    pub(super) fn drops(&self, tables: &Tables<B>, field: &Field<B>, kind: Kind, sink: &mut impl Sink<B>) {
        let rule = &tables.kind(kind).drop;
        let safe = match field.royal.filter(|_| tables.spared & kind.bit() != 0) {
            Some(royal) => self.safe_cells(tables, royal, field.occupied, true),
            None => field.guard.safe,
        };
        let mut targets = rule.cells & field.empty & safe;
        if rule.one_per_file {
            targets &= !self.files_with(tables, kind);
        }
        if !rule.may_mate
            && let Some(royal) = self.royal(tables, !self.turn)
        {
            for to in self.checking_drops(tables, kind, royal, targets).cells() {
                targets ^= B::at(to).when(self.drop_mates(tables, drop_move(kind, to)));
            }
        }
        sink.add(targets, |to| drop_move(kind, to));
    }

    #[inline(always)]
    pub(crate) fn files_with(&self, tables: &Tables<B>, kind: Kind) -> B {
        self.by_kind[kind.index()].cells().fold(B::NONE, |files, cell| files | tables.lines.file(cell))
    }

    /// The cells among `targets` on which a drop may give check, itself or as a screen.
    #[inline(always)]
    fn checking_drops(&self, tables: &Tables<B>, kind: Kind, royal: Cell, targets: B) -> B {
        let direct = tables.kind(kind).checks_from[royal].leap | tables.lines_to(kind, royal);
        targets & (direct | !self.guard(tables, !self.turn, royal, self.occupied(), false).safe)
    }

    #[inline(never)]
    fn drop_mates(&self, tables: &Tables<B>, drop: Move) -> bool {
        let mut after = self.clone();
        after.play(tables, drop);
        let has_reply = |state: &Self| {
            let mut replies = 0;
            state.generate(tables, Filter::ALL, &mut replies);
            replies > 0
        };
        // Drops in reply come last, since each of those may ask this question again.
        after.checkers(tables, after.turn).any() && !has_reply(&Self { held: 0, ..after.clone() }) && !has_reply(&after)
    }
}
