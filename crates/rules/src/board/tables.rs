//! The immutable tables that a pair of armies compiles to.

use super::bits::ByCell;
use super::castling::Castling;
use super::lines::{Axes, Lines};
use super::plain::Plain;
use super::steps::Step;
use crate::square::{Cell, Grid};
use crate::{BySide, Kind};

/// Destinations, apart for going to an empty square and for capturing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Targets<B> {
    pub(super) quiet: B,
    pub(super) capture: B,
}

/// Leaps that need the same squares to be empty.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Blockable<B> {
    pub(super) path: B,
    /// The one square of the path that must be taken instead, for a short hop.
    pub(super) hurdle: B,
    pub(super) targets: Targets<B>,
    /// Where it attacks the enemy's royal piece.
    pub(super) checks: B,
}

/// Where a kind can go from one cell of an empty board, by each primitive.
#[derive(Clone, Debug, Default)]
pub(super) struct Reach<B> {
    pub(super) leap: Targets<B>,
    pub(super) slide: Targets<B>,
    pub(super) hop: Targets<B>,
    pub(super) blockable: Box<[Blockable<B>]>,
}

/// Where a kind on one cell would attack the enemy's royal piece, given zones and ranks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Checks<B> {
    pub(super) leap: B,
    pub(super) slide: B,
    pub(super) hop: B,
}

/// The cells from which some enemy kind might attack a royal piece on one cell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Suspects<B> {
    pub(super) leapers: B,
    pub(super) straight: B,
    pub(super) diagonal: B,
}

#[derive(Debug, Default)]
pub(super) struct Promotion<B> {
    /// The cells from which some move promotes.
    pub(super) origins: B,
    pub(super) zone: B,
    /// The cells from which every move may promote.
    pub(super) leaving: B,
    /// The destinations on which the piece cannot stay as it is.
    pub(super) forced: B,
    /// What it may become, while fewer than so many of that kind are on the board.
    pub(super) choices: Vec<(Kind, u32)>,
    /// Whether what it becomes is marked as promoted.
    pub(super) marks: bool,
}

#[derive(Debug, Default)]
pub(super) struct DropRule<B> {
    pub(super) cells: B,
    pub(super) one_per_file: bool,
    pub(super) may_mate: bool,
}

/// The cheapest routine that is sound for a kind, worked out from its tables.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Gait {
    /// It captures anything, just as it moves, and only leaps.
    Leaps,
    /// The same, but it also slides along ranks or files.
    Straight,
    /// The same, but it also slides along diagonals.
    Diagonal,
    /// The same, but it also slides along both.
    AllLines,
    /// All of its kind move at once, by shifts.
    Together,
    #[default]
    Any,
}

/// Everything about one kind.
#[derive(Debug, Default)]
pub(super) struct KindTable<B> {
    pub(super) gait: Gait,
    pub(super) reach: ByCell<Reach<B>>,
    pub(super) checks: ByCell<Checks<B>>,
    /// For each cell of the enemy royal piece, the cells from which this kind might attack it.
    pub(super) checks_from: ByCell<Checks<B>>,
    /// The lines along which it slides or hops to a square.
    pub(super) axes: Axes,
    pub(super) hops: bool,
    /// Whether it never hops over another piece that hops.
    pub(super) spares_hoppers: bool,
    pub(super) blockable: bool,
    /// All cells if it can check along a rank or file, or else none; then the same for diagonals.
    pub(super) checks_along: [B; 2],
    /// Its moves as shifts, when it is numerous and simple enough to be moved all at once.
    pub(super) steps: Vec<Step<B>>,
    /// The enemy kinds that it may capture, when that is not all of them.
    pub(super) prey: Option<u64>,
    /// Where it captures anything.
    pub(super) traps: B,
    pub(super) promotion: Promotion<B>,
    pub(super) drop: DropRule<B>,
    /// What the other side gets in hand for it.
    pub(super) captive: Option<Kind>,
    /// The cells that it can move on from.
    pub(super) alive: B,
    /// Where its double step starts, if it can be taken en passant.
    pub(super) passing_origins: B,
    /// For each of those, where it ends.
    pub(super) double_steps: ByCell<B>,
    /// The cells on which it wins.
    pub(super) goal: B,
    /// The cells from which it might get there.
    pub(super) near_goal: B,
    /// For each cell, the destinations that count as progress: those ahead, if the piece can never retreat.
    pub(super) advances: ByCell<B>,
}

/// Everything about one side.
#[derive(Debug, Default)]
pub(super) struct SideTable<B> {
    /// Its kinds but the royal one, a bit each.
    pub(super) commoners: u64,
    pub(super) royal: Option<Kind>,
    /// The kinds that capture en passant.
    pub(super) passers: u64,
    /// The kinds that have a goal.
    pub(super) runners: u64,
    pub(super) may_pass: bool,
    /// What the other side gets in hand for a piece that is marked as promoted.
    pub(super) reverted: Option<Kind>,
    pub(super) suspects: ByCell<Suspects<B>>,
    /// For each cell, those from which one of its kinds might capture there.
    pub(super) approaches: ByCell<B>,
    /// The kinds whose promotion cannot be declined.
    pub(super) must_promote: u64,
    pub(super) den: B,
    /// The cells from which its den is entered.
    pub(super) doors: B,
}

/// The compiled rules of one variant.
#[derive(Debug)]
pub(crate) struct Tables<B> {
    pub(super) grid: Grid,
    pub(super) lines: Lines<B>,
    pub(super) kinds: Vec<KindTable<B>>,
    pub(super) sides: BySide<SideTable<B>>,
    /// As it is from the usual set-up.
    pub(super) castling: Castling<B>,
    /// The kinds that hop.
    pub(super) hoppers: u64,
    /// The kinds whose safe squares differ from the others', since an enemy will not hop over them.
    pub(super) spared: u64,
    pub(super) has_goals: bool,
    pub(super) plain: Option<Box<Plain<B>>>,
    pub(crate) fast_bits: super::entry::FastBits,
}

impl<B: super::Bits> Tables<B> {
    #[inline(always)]
    pub(super) fn kind(&self, kind: Kind) -> &KindTable<B> {
        &self.kinds[kind.index()]
    }

    /// Whether a piece on this cell could never move again.
    pub(crate) fn is_stuck(&self, kind: Kind, cell: Cell) -> bool {
        !self.kind(kind).alive.has(cell)
    }

    /// Every square that a kind might go to from a cell, whatever stands on the board.
    pub(super) fn horizon(&self, kind: Kind, cell: Cell) -> B {
        let reach = &self.kind(kind).reach[cell];
        let all =
            [reach.leap, reach.slide, reach.hop].into_iter().chain(reach.blockable.iter().map(|leap| leap.targets));
        all.fold(B::NONE, |set, targets| set | targets.quiet | targets.capture)
    }
}
