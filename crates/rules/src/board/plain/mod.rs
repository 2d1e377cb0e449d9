//! The faster path for plain armies: on 8 × 8, a royal leaper, one kind of pawn, and pieces that leap or slide any
//! distance. It is derived from the tables, and gives the same moves in the same order.

mod arrive;
mod derive;
mod generate;
mod lookups;
#[cfg(test)]
mod tests;
mod threats;

use self::lookups::Lookups;
use super::bits::{Bits, ByCell};
use super::state::State;
use super::steps::Step;
use super::tables::{Gait, Tables, Targets};
use crate::{BySide, Kind};

#[derive(Debug)]
pub(crate) struct Plain<B> {
    lookups: &'static Lookups,
    sides: BySide<Force<B>>,
    /// For each kind and cell, where it can come from.
    arrivals: Vec<ByCell<Arrivals<B>>>,
}

/// One side's kinds, by how they move.
#[derive(Debug)]
struct Force<B> {
    royal: Leaper<B>,
    pawns: Pawns<B>,
    /// The other kinds that have a leap.
    leapers: Vec<Leaper<B>>,
    /// All but the royal kind, in the order in which their moves are listed.
    commoners: Vec<(Kind, Gait)>,
    /// The enemy's kinds that check by a leap.
    stalkers: Vec<Stalker<B>>,
    /// For each cell of the royal piece.
    approaches: ByCell<Approaches<B>>,
}

#[derive(Debug)]
struct Leaper<B> {
    kind: Kind,
    leaps: ByCell<B>,
}

#[derive(Debug)]
struct Stalker<B> {
    kind: Kind,
    checks: ByCell<B>,
    checks_from: ByCell<B>,
    /// For each cell of the royal piece, the cells from which it attacks that piece's zone.
    near: ByCell<B>,
}

/// Where a slider has a line to a royal piece, and to its zone: the cells that it stands on, steps to or castles over.
#[derive(Clone, Copy, Debug, Default)]
struct Approaches<B> {
    /// Straight, then diagonal.
    to_royal: [B; 2],
    to_zone: [B; 2],
}

#[derive(Debug)]
struct Pawns<B> {
    kind: Kind,
    /// The single step, the same twice, and two captures. One that the kind lacks has no origins.
    steps: [Step<B>; 4],
    /// The indices of the steps, in the order in which their moves are listed.
    order: [usize; 4],
    /// The cells from which some move promotes.
    promoting: B,
}

#[derive(Clone, Copy, Debug, Default)]
struct Arrivals<B> {
    leap: Targets<B>,
    /// Over a line that must be clear.
    line: Targets<B>,
}

impl<B: Bits> State<B> {
    /// The faster path, if the armies and this position allow it. Then so does every position that follows.
    #[inline(always)]
    pub(crate) fn plain<'a>(&self, tables: &'a Tables<B>) -> Option<&'a Plain<B>> {
        let plain = tables.plain.as_deref().filter(|_| B::WIDTH == 64)?;
        let has_one_royal = |force: &Force<B>| self.by_kind[force.royal.kind.index()].is_single();
        let is_unmarked =
            !(self.frozen | self.shielded | self.walls).any() & (self.held == 0) & (self.rights.passes == 0);
        (is_unmarked & has_one_royal(&plain.sides.white) & has_one_royal(&plain.sides.black)).then_some(plain)
    }
}
