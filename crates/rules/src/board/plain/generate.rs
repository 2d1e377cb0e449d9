//! The legal moves of plain armies. Promotion, en passant and the odd castling of Chess960 are left to the general code.

use super::threats::Threats;
use super::{Force, Pawns, Plain};
use crate::board::bits::Bits;
use crate::board::castling::Castle;
use crate::board::generate::{Filter, Sink};
use crate::board::state::State;
use crate::board::tables::{Gait, Tables};
use crate::moves::Sort;
use crate::square::Cell;
use crate::{Kind, Move};

/// What the moves of all pieces depend on.
struct Field<B> {
    royal: Cell,
    occupied: B,
    /// Where a move may end, checks aside.
    targets: B,
    /// Where one of a piece that is not pinned may.
    open: B,
    threats: Threats<B>,
}

impl<B: Bits> State<B> {
    /// As [`State::generate`], but never for pseudo-legal moves.
    #[inline(always)]
    pub(in crate::board) fn generate_plainly<S: Sink<B>>(
        &self,
        tables: &Tables<B>,
        plain: &Plain<B>,
        filter: Filter<B>,
        sink: &mut S,
    ) {
        let (force, own) = (&plain.sides[self.turn], self.by_side[self.turn]);
        let royal = self.by_kind[force.royal.kind.index()].first();
        let occupied = self.by_side.white | self.by_side.black;
        let threats = self.threats(tables, plain, royal, occupied);
        let targets = filter.targets & !own;
        let field = Field { royal, occupied, targets, open: targets & threats.guard.safe, threats };
        let special =
            (own & field.threats.guard.bound) | (self.by_kind[force.pawns.kind.index()] & force.pawns.promoting);
        if S::ONLY_COUNTS && filter.kinds == u64::MAX {
            self.moves_by_gait(plain, &field, own ^ special, sink);
            self.special_moves(tables, &field, special, sink);
        } else {
            for &(kind, gait) in force.commoners.iter().filter(|(kind, _)| filter.kinds & kind.bit() != 0) {
                self.moves_of_kind(tables, plain, &field, (kind, gait), !special, sink);
                self.special_moves(tables, &field, special & self.by_kind[kind.index()], sink);
            }
        }
        if filter.kinds & force.royal.kind.bit() != 0 {
            self.plain_royal_moves(tables, force, &field, filter.targets, sink);
        }
        let (passed, stepper) = (self.rights.passed, self.rights.stepper);
        // No cell lies near `NO_CELL`, so this takes no branch on whether there was a double step.
        let passers = own & tables.sides[self.turn].approaches[passed] & tables.lines.rank(stepper);
        if passers.any() && (filter.targets & !occupied).has(passed) {
            self.en_passant(tables, Some(royal), filter.kinds, sink);
        }
    }

    /// Where the order does not matter, all that slide alike share a loop, whatever their kinds.
    #[inline(always)]
    fn moves_by_gait(&self, plain: &Plain<B>, field: &Field<B>, free: B, sink: &mut impl Sink<B>) {
        let force = &plain.sides[self.turn];
        force.pawns.moves(self.by_kind[force.pawns.kind.index()] & free, field, [0, 1, 2, 3], sink);
        let mut add = |from: Cell, targets: B| sink.add(targets & field.open, plain_move(self.kinds[from], from));
        for leaper in &force.leapers {
            for from in (self.by_kind[leaper.kind.index()] & free).cells() {
                add(from, leaper.leaps[from]);
            }
        }
        for from in (self.checks_along[0] & free).cells() {
            add(from, plain.lookups.straight(from, field.occupied));
        }
        for from in (self.checks_along[1] & free).cells() {
            add(from, plain.lookups.diagonal(from, field.occupied));
        }
    }

    #[inline(always)]
    fn moves_of_kind(
        &self,
        tables: &Tables<B>,
        plain: &Plain<B>,
        field: &Field<B>,
        (kind, gait): (Kind, Gait),
        free: B,
        sink: &mut impl Sink<B>,
    ) {
        let pieces = self.by_kind[kind.index()] & free;
        if let Gait::Together = gait {
            let pawns = &plain.sides[self.turn].pawns;
            return pawns.moves(pieces, field, pawns.order, sink);
        }
        let table = tables.kind(kind);
        for from in pieces.cells() {
            let mut targets = table.reach[from].leap.quiet;
            if let Gait::Straight | Gait::AllLines = gait {
                targets |= plain.lookups.straight(from, field.occupied);
            }
            if let Gait::Diagonal | Gait::AllLines = gait {
                targets |= plain.lookups.diagonal(from, field.occupied);
            }
            sink.add(targets & field.open, plain_move(kind, from));
        }
    }

    /// Those of pieces that are pinned, or may promote.
    #[inline(always)]
    fn special_moves(&self, tables: &Tables<B>, field: &Field<B>, pieces: B, sink: &mut impl Sink<B>) {
        let (empty, prey) = (field.targets & !field.occupied, field.targets & field.occupied);
        for from in pieces.cells() {
            let kind = self.kinds[from];
            let safe = field.threats.pin(tables, field.royal, from, field.occupied);
            let targets = self.destinations(tables, tables.kind(kind), from, field.occupied, empty, prey);
            self.add_with_promotions(tables, (kind, from), targets, |_| safe, sink);
        }
    }

    #[inline(always)]
    fn plain_royal_moves(
        &self,
        tables: &Tables<B>,
        force: &Force<B>,
        field: &Field<B>,
        wanted: B,
        sink: &mut impl Sink<B>,
    ) {
        let (kind, from) = (force.royal.kind, field.royal);
        sink.add(force.royal.leaps[from] & field.targets & !field.threats.attacked, plain_move(kind, from));
        for castle in self.castling.both(self.turn) {
            if !(castle.must_be_empty & field.occupied).any()
                && self.rights.castling & castle.right != 0
                && wanted.has(castle.royal.1)
            {
                let landing = B::at(castle.royal.1).when(self.castles_plainly(tables, field, castle));
                sink.add(landing, |to| Move { from, to, lands: kind, sort: Sort::Castle });
            }
        }
    }

    #[inline(always)]
    fn castles_plainly(&self, tables: &Tables<B>, field: &Field<B>, castle: &Castle<B>) -> bool {
        // The partner's move opens or closes no line but the rank.
        if (self.checks_along[0] & self.by_side[!self.turn] & tables.lines.rank(field.royal)).any() {
            std::hint::cold_path();
            return self.castles_safely(tables, castle, field.occupied ^ B::at(field.royal));
        }
        !(field.threats.attacked & (castle.crossed | B::at(field.royal) | B::at(castle.royal.1))).any()
    }
}

impl<B: Bits> Pawns<B> {
    #[inline(always)]
    fn moves(&self, pawns: B, field: &Field<B>, order: [usize; 4], sink: &mut impl Sink<B>) {
        let [single, double, one, other] = &self.steps;
        let (empty, prey) = (field.open & !field.occupied, field.open & field.occupied);
        let targets = [
            (pawns & single.origins).rotated(single.shift) & empty,
            ((pawns & double.origins).rotated(single.shift) & !field.occupied).rotated(single.shift) & empty,
            (pawns & one.origins).rotated(one.shift) & prey,
            (pawns & other.origins).rotated(other.shift) & prey,
        ];
        for index in order {
            let step = &self.steps[index];
            sink.add(targets[index], |to| Move { from: step.origin(to), to, lands: self.kind, sort: Sort::Plain });
        }
    }
}

#[inline(always)]
fn plain_move(lands: Kind, from: Cell) -> impl Fn(Cell) -> Move {
    move |to| Move { from, to, lands, sort: Sort::Plain }
}
