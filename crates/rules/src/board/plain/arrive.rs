//! Finds a move backwards from its destination, as notation names it.
//!
//! Lines are computed here, not looked up: the positions of a file of games differ too much for the table to stay in the cache.

use std::hint::select_unpredictable;

use super::Plain;
use crate::board::bits::Bits;
use crate::board::lines::Axes;
use crate::board::state::State;
use crate::board::tables::{Tables, Targets};
use crate::moves::Sort;
use crate::square::Cell;
use crate::{Kind, Move};

impl<B: Bits> State<B> {
    /// The legal move of one of the mover's kinds from among `origins` to a cell, if there is just one, castling aside.
    /// It gives none where a promotion or en passant might be meant.
    #[inline(always)]
    pub(crate) fn only_arrival(
        &self,
        tables: &Tables<B>,
        plain: &Plain<B>,
        kind: Kind,
        origins: B,
        to: Cell,
    ) -> Option<Move> {
        let force = &plain.sides[self.turn];
        let occupied = self.by_side.white | self.by_side.black;
        let arrivals = &plain.arrivals[kind.index()][to];
        let way = |origins: Targets<B>| select_unpredictable(occupied.has(to), origins.capture, origins.quiet);
        let seen = tables.lines.sight(to, Axes::STRAIGHT, occupied) | tables.lines.sight(to, Axes::DIAGONAL, occupied);
        let candidates = self.by_kind[kind.index()] & origins & (way(arrivals.leap) | way(arrivals.line) & seen);
        let may_promote = (candidates & self.by_kind[force.pawns.kind.index()] & force.pawns.promoting).any();
        if may_promote | self.by_side[self.turn].has(to) | (to == self.rights.passed) | !candidates.any() {
            return None;
        }
        let royal = select_unpredictable(kind == force.royal.kind, to, self.by_kind[force.royal.kind.index()].first());
        let enemies = self.by_side[!self.turn] & !B::at(to);
        let mut leapers = B::NONE;
        for stalker in &force.stalkers {
            leapers |= self.by_kind[stalker.kind.index()] & stalker.checks_from[royal];
        }
        let mut legal = B::NONE;
        for from in candidates.cells() {
            let afterwards = occupied ^ B::at(from) | B::at(to);
            let sliders = (tables.lines.sight(royal, Axes::STRAIGHT, afterwards) & self.checks_along[0])
                | (tables.lines.sight(royal, Axes::DIAGONAL, afterwards) & self.checks_along[1]);
            legal |= B::at(from).when(!((leapers | sliders) & enemies).any());
        }
        // Which piece moves is known before its safety is, so the processor can go on with the move meanwhile.
        let from = if candidates.is_single() {
            candidates
        } else {
            std::hint::cold_path();
            legal
        }
        .first();
        (legal == B::at(from)).then_some(Move { from, to, lands: kind, sort: Sort::Plain })
    }
}
