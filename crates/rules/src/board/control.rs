//! Which squares the pieces control, pins aside. A search asks this of positions that it only imagines.

use super::bits::Bits;
use super::generate::{Filter, spread};
use super::state::{Board, NO_CELL, State};
use super::tables::Tables;
use crate::moves::Sort;
use crate::square::Cell;
use crate::{Kind, Move, Side};

impl<B: Bits> Tables<B> {
    /// Where a piece could go if the square were empty, and where it could capture if an enemy stood there.
    /// Any piece is taken to be a screen.
    #[inline(always)]
    pub(crate) fn control(&self, kind: Kind, from: Cell, occupied: B) -> (B, B) {
        let targets = spread(self, self.kind(kind), from, occupied, B::NONE);
        (targets.quiet, targets.capture)
    }

    /// The cells from which a kind would slide or hop at a royal piece, if the right number of pieces stood between.
    #[inline(always)]
    pub(crate) fn lines_to(&self, kind: Kind, royal: Cell) -> B {
        let origins = &self.kind(kind).checks_from[royal];
        origins.slide | origins.hop
    }

    /// The cells from which a kind would check. A leap counts even when it is blocked.
    #[inline(always)]
    pub(crate) fn checking_cells(&self, kind: Kind, royal: Cell, occupied: B) -> B {
        let table = self.kind(kind);
        let origins = &table.checks_from[royal];
        if !table.axes.any() {
            return origins.leap;
        }
        let seen = self.lines.sight(royal, table.axes, occupied);
        let beyond = if table.hops { self.lines.sight(royal, table.axes, occupied & !seen) & !seen } else { B::NONE };
        origins.leap | (origins.slide & seen) | (origins.hop & beyond)
    }

    /// Whether a cell is one of those. Nearly always one look at the table says no.
    #[inline(always)]
    pub(crate) fn would_check(&self, kind: Kind, cell: Cell, royal: Cell, occupied: B) -> bool {
        let origins = &self.kind(kind).checks_from[royal];
        (origins.leap | origins.slide | origins.hop).has(cell) && {
            let screens = self.lines.between(royal, cell) & occupied;
            let hops = origins.hop.when(!screens.without_first().any());
            (origins.leap | if screens.any() { hops } else { origins.slide }).has(cell)
        }
    }

    pub(crate) fn captive(&self, kind: Kind) -> Option<Kind> {
        self.kind(kind).captive
    }
}

impl<B: Bits> State<B> {
    /// The pieces of `side`, among `occupied`, that could capture a `victim` on a cell.
    #[inline(always)]
    pub(crate) fn hunters(&self, tables: &Tables<B>, side: Side, (victim, cell): (Kind, Cell), occupied: B) -> B {
        let mut hunters = B::NONE;
        for from in (self.by_side[side] & occupied & !self.frozen & tables.sides[side].approaches[cell]).cells() {
            let table = tables.kind(self.kinds[from]);
            let reach = &table.reach[from];
            let mut targets = reach.leap.capture;
            if table.axes.any() {
                let screens = tables.lines.between(cell, from) & occupied;
                targets |= if screens.any() {
                    reach.hop.capture.when(!(screens.without_first() | screens & self.spared_by(tables, table)).any())
                } else {
                    reach.slide.capture
                };
            }
            if table.blockable {
                for leap in &reach.blockable {
                    targets |= leap.targets.capture.when(leap.path & occupied == leap.hurdle);
                }
            }
            let outranks = table.prey.is_none_or(|prey| prey & victim.bit() != 0 || table.traps.has(cell));
            hunters |= B::at(from).when(targets.has(cell) & outranks);
        }
        hunters
    }
}

impl<B: Bits> Board<B> {
    /// Appends the legal captures, moves that reach a den or a goal, and promotions that cannot be declined.
    pub(crate) fn add_gains(&self, moves: &mut Vec<Move>) {
        let Self { tables, state } = self;
        let taken = self.prizes();
        self.add_moves(Filter { targets: taken, ..Filter::ALL }, moves);
        if state.rights.passed != NO_CELL && !taken.has(state.rights.passed) && !state.is_decided(tables) {
            state.en_passant(tables, state.royal(tables, state.turn), u64::MAX, moves);
        }
        for kind in state.runners_near_goal(tables, state.turn).cells().map(Kind) {
            let table = tables.kind(kind);
            let forced = table.promotion.forced.when(tables.sides[state.turn].must_promote & kind.bit() != 0);
            let first = moves.len();
            self.add_moves(
                Filter { kinds: kind.bit(), targets: table.goal & !taken & !forced, pseudo_legal: false },
                moves,
            );
            moves.extract_if(first.., |next| !matches!(next.sort, Sort::Plain | Sort::Promotion)).for_each(drop);
        }
        for kind in tables.sides[state.turn].must_promote.cells().map(Kind) {
            let promotion = &tables.kind(kind).promotion;
            if (state.by_kind[kind.index()] & promotion.origins).any() {
                let first = moves.len();
                self.add_moves(
                    Filter { kinds: kind.bit(), targets: promotion.forced & !taken, pseudo_legal: false },
                    moves,
                );
                // A drop, say, may end there too.
                moves.extract_if(first.., |next| next.sort != Sort::Promotion).for_each(drop);
            }
        }
    }

    /// Appends the legal moves that are no gains.
    pub(crate) fn add_others(&self, moves: &mut Vec<Move>) {
        let Self { tables, state } = self;
        let first = moves.len();
        self.add_moves(Filter { targets: !self.prizes(), ..Filter::ALL }, moves);
        let must_promote = tables.sides[state.turn].must_promote;
        let can_promote = |kind: Kind| (state.by_kind[kind.index()] & tables.kind(kind).promotion.origins).any();
        if state.rights.passed != NO_CELL || must_promote.cells().map(Kind).any(can_promote) {
            let is_gain = |next: &mut Move| match next.sort {
                Sort::Promotion => {
                    let kind = state.kinds[next.from];
                    must_promote & kind.bit() != 0 && tables.kind(kind).promotion.forced.has(next.to)
                }
                sort => sort == Sort::EnPassant,
            };
            moves.extract_if(first.., is_gain).for_each(drop);
        }
        let runners = state.runners_near_goal(tables, state.turn);
        if runners != 0 {
            let arrives = |next: &mut Move| {
                let kind = state.kinds[next.from];
                matches!(next.sort, Sort::Plain | Sort::Promotion)
                    && runners & kind.bit() != 0
                    && tables.kind(kind).goal.has(next.to)
            };
            moves.extract_if(first.., arrives).for_each(drop);
        }
    }

    /// The enemy's pieces and den.
    fn prizes(&self) -> B {
        self.state.by_side[!self.state.turn] | self.tables.sides[!self.state.turn].den
    }
}
