//! What a search may spend, and what it is asked for.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use chesshall_rules::{Move, Variant};

use crate::Level;

const MOST_DEPTH: u8 = 100;
/// Further than any exchange goes in practice.
const MOST_EXCHANGES: i32 = 16;

/// When a search ends: at the first of its limits. The default has none but a depth of 100.
///
/// However soon that is there is a move, if need be the one that looks best without any search.
#[derive(Clone, Debug)]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    /// On a clock: the time that an ordinary move should take.
    pub(crate) usual_time: Option<Duration>,
    pub(crate) nodes: u64,
    pub(crate) depth: u8,
    pub(crate) lines: usize,
    /// The first moves to choose from; all, if it is empty.
    pub(crate) only: Vec<Move>,
    /// How far it may misjudge a move, either way. That makes it overlook things, where a random move would look absurd.
    pub(crate) misjudgement: i32,
    /// How many captures it follows beyond its depth.
    pub(crate) exchanges: i32,
    pub(crate) seed: u64,
    pub(crate) until: Option<Arc<AtomicBool>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            usual_time: None,
            nodes: u64::MAX,
            depth: MOST_DEPTH,
            lines: 1,
            only: Vec::new(),
            misjudgement: 0,
            exchanges: MOST_EXCHANGES,
            seed: 0,
            until: None,
        }
    }
}

impl Limits {
    /// At most this long.
    #[must_use]
    pub fn time(self, most: Duration) -> Self {
        Self { time: Some(self.time.map_or(most, |time| time.min(most))), ..self }
    }

    /// At most about so many positions. On one thread such a search is the same on every machine.
    #[must_use]
    pub fn nodes(self, most: u64) -> Self {
        Self { nodes: self.nodes.min(most), ..self }
    }

    /// At most so many plies deep, before captures are followed.
    #[must_use]
    pub fn depth(self, most: u8) -> Self {
        Self { depth: most.clamp(1, self.depth), ..self }
    }

    /// Only until somebody raises the flag.
    #[must_use]
    pub fn until(self, flag: &Arc<AtomicBool>) -> Self {
        Self { until: Some(flag.clone()), ..self }
    }

    /// The best lines for so many different first moves.
    #[must_use]
    pub fn lines(self, count: usize) -> Self {
        Self { lines: count.max(1), ..self }
    }

    /// No better than a level plays a game. The seed varies its mistakes.
    #[must_use]
    pub fn level(self, level: Level, variant: &Variant, seed: u64) -> Self {
        let skill = level.skill(variant, seed);
        Self {
            misjudgement: skill.misjudgement,
            exchanges: skill.exchanges,
            seed,
            ..self.nodes(skill.nodes).depth(skill.depth)
        }
    }

    /// A fair share of the time on a clock, which may have to last only for so many moves.
    pub(crate) fn clock(self, left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Self {
        let share = (left / moves_to_go.unwrap_or(24).clamp(1, 24)).saturating_add(increment / 4 * 3);
        let most = share.saturating_mul(3).min(left / 4 * 3);
        Self { usual_time: Some((share / 5 * 3).min(most)), ..self.time(most) }
    }
}
