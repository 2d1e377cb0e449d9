//! The moves that one mask cannot settle: the royal piece's own, a pass, castling and en passant.

use super::bits::Bits;
use super::castling::Castle;
use super::generate::{Field, Sink};
use super::state::{NO_CELL, State};
use super::tables::{Gait, Tables};
use crate::moves::Sort;
use crate::square::Cell;
use crate::{Kind, Move};

impl<B: Bits> State<B> {
    #[inline(always)]
    pub(super) fn royal_moves(
        &self,
        tables: &Tables<B>,
        field: &Field<B>,
        (kind, from): (Kind, Cell),
        sink: &mut impl Sink<B>,
    ) {
        let table = tables.kind(kind);
        if self.frozen.has(from) {
            return;
        }
        let without = field.occupied ^ B::at(from);
        let mut targets = match table.gait {
            Gait::Leaps => table.reach[from].leap.quiet & (field.empty | field.enemies),
            _ => self.destinations(tables, table, from, field.occupied, field.empty, self.prey(table, field.enemies)),
        };
        if field.royal.is_some() {
            for to in targets.cells() {
                targets ^= B::at(to).when(self.attackers(tables, self.turn, to, without, B::NONE).any());
            }
        }
        sink.add(targets, |to| Move { from, to, lands: kind, sort: Sort::Plain });
        for castle in self.castling.both(self.turn) {
            if !(castle.must_be_empty & field.occupied).any()
                && self.rights.castling & castle.right != 0
                && field.targets.has(castle.royal.1)
                && !self.frozen.has(castle.partner.0)
                && (field.royal.is_none() || self.castles_safely(tables, castle, without))
            {
                sink.add(B::at(castle.royal.1), |to| Move { from, to, lands: kind, sort: Sort::Castle });
            }
        }
    }

    #[inline(never)]
    pub(super) fn pass(&self, tables: &Tables<B>, field: &Field<B>, royal: Kind, sink: &mut impl Sink<B>) {
        let Some(cell) = self.by_kind[royal.index()].cells().next() else { return };
        if field.royal.is_none() || !self.checkers(tables, self.turn).any() {
            sink.add(B::at(cell) & field.targets, |to| Move { from: to, to, lands: royal, sort: Sort::Pass });
        }
    }

    /// `without` is the board with the royal piece lifted.
    #[inline(always)]
    pub(super) fn castles_safely(&self, tables: &Tables<B>, castle: &Castle<B>, without: B) -> bool {
        let (from, to) = castle.royal;
        for cell in (castle.crossed | B::at(from)).cells() {
            if self.attackers(tables, self.turn, cell, without, B::NONE).any() {
                return false;
            }
        }
        let arrived = B::at(castle.partner.1);
        let afterwards = without ^ B::at(castle.partner.0) | arrived;
        let hopper = arrived.when(tables.hoppers & castle.partner_kind.bit() != 0);
        !self.attackers(tables, self.turn, to, afterwards, hopper).any()
    }

    /// There must be a passed cell. A piece that could step there anyway, or would promote there, does not capture.
    #[inline(always)]
    pub(super) fn en_passant(&self, tables: &Tables<B>, royal: Option<Cell>, kinds: u64, sink: &mut impl Sink<B>) {
        let us = self.turn;
        let (to, victim) = (self.rights.passed, self.rights.stepper);
        let behind = to.wrapping_add_signed(-us.forward() * tables.grid.files as i8);
        let near = B::at(behind.wrapping_sub(1)) | B::at(behind) | B::at(behind.wrapping_add(1));
        let beside = near & tables.lines.rank(victim);
        for kind in (tables.sides[us].passers & kinds).cells().map(Kind) {
            let table = tables.kind(kind);
            for from in (self.by_kind[kind.index()] & beside & !self.frozen).cells() {
                let occupied = self.occupied();
                let target = B::at(to);
                let afterwards = occupied ^ B::at(from) ^ B::at(victim) ^ target;
                let hopper = target.when(tables.hoppers & kind.bit() != 0);
                let checkers = |royal| self.attackers(tables, us, royal, afterwards, hopper) & !B::at(victim);
                if table.reach[from].leap.capture.has(to)
                    && self.prey(table, B::at(victim) & !self.shielded).any()
                    && !self.destinations(tables, table, from, occupied, target, B::NONE).any()
                    && !table.promotion.forced.has(to)
                    && royal.is_none_or(|royal| !checkers(royal).any())
                {
                    sink.add(target, |to| Move { from, to, lands: kind, sort: Sort::EnPassant });
                }
            }
        }
    }

    pub(crate) fn can_take_en_passant(&self, tables: &Tables<B>) -> bool {
        let mut count = 0;
        if self.rights.passed != NO_CELL {
            self.en_passant(tables, self.royal(tables, self.turn), u64::MAX, &mut count);
        }
        count > 0
    }

    /// The pieces whose double step over a cell can have been the last move.
    pub(crate) fn steppers(&self, tables: &Tables<B>, passed: Cell) -> impl Iterator<Item = Cell> {
        let mover = !self.turn;
        (-1..=1).filter_map(move |right| {
            let [from, to] = [-1, 1].map(|way| tables.grid.step(passed, (way * right, way * mover.forward())));
            let (from, to) = from.zip(to.filter(|&to| self.by_side[mover].has(to)))?;
            let kind = self.kinds[to];
            let left_behind = B::at(from) | B::at(passed);
            if !tables.kind(kind).double_steps[from].has(to) || (self.occupied() & left_behind).any() {
                return None;
            }
            let mut before = self.clone();
            before.lift(tables, mover, kind, to);
            before.put(tables, mover, kind, from);
            (!before.checkers(tables, self.turn).any()).then_some(to)
        })
    }
}
