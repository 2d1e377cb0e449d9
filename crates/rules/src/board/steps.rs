//! Moves as shifts of a whole set, for kinds such as pawns that are many and simple.

use std::collections::BTreeMap;

use super::Bits;
use super::tables::KindTable;
use crate::square::{Cell, Grid};

/// Beyond this many shifts, a loop over the pieces is quicker.
const MOST_STEPS: usize = 6;

/// One leap, for all the pieces of a kind at once.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step<B> {
    pub(super) origins: B,
    /// The destination's cell less the origin's, modulo the set's width.
    pub(super) shift: u32,
    /// All cells if it may go to an empty square, or else none.
    pub(super) quiet: B,
    /// All cells if it may capture, or else none.
    pub(super) capture: B,
    /// The shift from the one square that must be empty to the destination.
    pub(super) from_gap: Option<u32>,
}

impl<B: Bits> Step<B> {
    #[inline(always)]
    pub(super) fn origin(&self, to: Cell) -> Cell {
        (u32::from(to).wrapping_sub(self.shift) % B::WIDTH) as Cell
    }
}

/// The kind's moves as shifts, or none if they cannot be, or are not worth being, put that way.
pub(super) fn steps<B: Bits>(kind: &KindTable<B>, grid: Grid) -> Option<Vec<Step<B>>> {
    let shift = |from: Cell, to: Cell| u32::from(to).wrapping_sub(from.into()) % B::WIDTH;
    let mut origins: BTreeMap<(u32, bool, bool, Option<u32>), B> = BTreeMap::new();
    for from in grid.cells() {
        let reach = &kind.reach[from];
        let has_hurdles = reach.blockable.iter().any(|leap| leap.hurdle.any());
        let mut reached = B::NONE;
        for (path, targets) in
            [(B::NONE, reach.leap)].into_iter().chain(reach.blockable.iter().map(|leap| (leap.path, leap.targets)))
        {
            let all = targets.quiet | targets.capture;
            // Two ways to one square would be listed twice.
            if kind.axes.any() || has_hurdles || path.count() > 1 || (all & reached).any() {
                return None;
            }
            reached |= all;
            for to in all.cells() {
                let from_gap = path.cells().next().map(|gap| shift(gap, to));
                *origins
                    .entry((shift(from, to), targets.quiet.has(to), targets.capture.has(to), from_gap))
                    .or_default() |= B::at(from);
            }
        }
    }
    let step = |((shift, quiet, capture, from_gap), origins)| Step {
        origins,
        shift,
        quiet: B::ALL.when(quiet),
        capture: B::ALL.when(capture),
        from_gap,
    };
    (origins.len() <= MOST_STEPS).then(|| origins.into_iter().map(step).collect())
}
