//! Which easier puzzle to use for a position.
//!
//! The first takes all that a combo could clear as clear. That is far too hopeful once the combo has been played, so a
//! set of cleared squares that keeps coming up gets easier puzzles of its own, for as long as there is memory for them.

use foldhash::HashMap;

use super::Problem;
use crate::piece::Team;
use crate::position::Position;
use crate::square::Squares;

/// The teams that four pieces can make.
const TEAMS: usize = 16;

/// Making tables costs about as much as this many estimates.
const ESTIMATES_BEFORE_OWN_TABLES: u32 = 1_000;

/// What an easier puzzle takes as settled.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// Small, and different for each outlook and team.
    pub(super) number: usize,
    pub(super) team: Team,
    pub(super) cleared: Squares,
    /// The bits of the combos that can no longer be played.
    pub(super) spent: u8,
}

impl Outlook {
    /// It holds for every position of the search.
    pub(super) fn general(problem: &Problem) -> Self {
        Self { number: 0, team: Team::default(), cleared: problem.start.cleared, spent: problem.start.played }
    }

    pub(super) fn with_team(self, team: Team) -> Self {
        Self { number: self.number + usize::from(team.0), team, ..self }
    }
}

#[derive(Default)]
pub(super) struct Outlooks {
    /// For cleared squares and spent combos: how often they came up, and their number once they have one.
    seen: HashMap<(Squares, u8), (u32, Option<usize>)>,
    numbered: usize,
}

impl Outlooks {
    /// An outlook that fits the position better than the general one, if it has earned its tables.
    pub(super) fn closer(&mut self, problem: &Problem, position: &Position) -> Option<Outlook> {
        if position.cleared == problem.start.cleared {
            return None;
        }
        let clearing = problem.maze.version.combos().iter().filter(|combo| !combo.clears().is_empty());
        let spent = clearing.fold(problem.start.played, |bits, combo| bits | position.played & combo.bit());
        let (count, number) = self.seen.entry((position.cleared, spent)).or_default();
        *count = count.saturating_add(1);
        if *count == ESTIMATES_BEFORE_OWN_TABLES {
            self.numbered += 1;
            *number = Some(self.numbered * TEAMS);
        }
        number.map(|number| Outlook { number, team: Team::default(), cleared: position.cleared, spent })
    }
}
