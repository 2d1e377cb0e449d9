//! What each level allows the search. A better evaluation is allowed less, so that a level is as strong with any.

use chesshall_rules::Variant;
use chesshall_rules::army::BuiltIn;

use crate::evaluation::network;

/// See [`Limits`](crate::Limits).
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) misjudgement: i32,
    pub(crate) exchanges: i32,
}

const fn skill(depth: u8, nodes: u64, misjudgement: i32, exchanges: i32) -> Skill {
    Skill { depth, nodes, misjudgement, exchanges }
}

/// The ratings of a ladder's skills: one for a child's first week, levels 1 to 7, and one beyond those.
pub(super) const RUNGS: [u16; 9] = [100, 400, 1_100, 1_400, 1_800, 1_950, 2_100, 2_250, 2_500];
type Ladder = [Skill; RUNGS.len()];

pub(super) const FULL_SKILL: Skill = skill(u8::MAX, u64::MAX, 1, 16);

const WITH_WEIGHTS: Ladder = [
    skill(1, 2_000, 1_200, 0),
    skill(1, 2_000, 850, 1),
    skill(1, 2_000, 80, 2),
    skill(2, 2_000, 48, 4),
    skill(5, 2_500, 22, 8),
    skill(7, 5_000, 12, 16),
    skill(10, 11_000, 7, 16),
    skill(14, 30_000, 3, 16),
    skill(20, 200_000, 1, 16),
];

/// By the army whose network it is.
const WITH_NETWORKS: [(BuiltIn, Ladder); 3] = [
    (
        BuiltIn::Chess,
        [
            skill(1, 2_000, 1_200, 0),
            skill(1, 2_000, 600, 1),
            skill(1, 2_000, 130, 2),
            skill(2, 2_000, 93, 4),
            skill(3, 2_000, 44, 8),
            skill(5, 2_300, 37, 16),
            skill(7, 2_700, 18, 16),
            skill(12, 6_000, 7, 16),
            skill(20, 80_000, 1, 16),
        ],
    ),
    (
        BuiltIn::Xiangqi,
        [
            skill(1, 2_000, 1_200, 0),
            skill(1, 2_000, 880, 1),
            skill(1, 2_000, 170, 2),
            skill(2, 2_000, 95, 4),
            skill(3, 2_000, 42, 8),
            skill(5, 3_000, 28, 16),
            skill(7, 5_000, 12, 16),
            skill(12, 12_000, 5, 16),
            skill(20, 100_000, 1, 16),
        ],
    ),
    (
        BuiltIn::Shogi,
        [
            skill(1, 2_000, 1_200, 0),
            skill(1, 2_000, 830, 1),
            skill(1, 2_000, 170, 2),
            skill(2, 2_000, 105, 4),
            skill(3, 2_000, 35, 8),
            skill(5, 3_000, 22, 16),
            skill(7, 4_500, 12, 16),
            skill(12, 11_000, 5, 16),
            skill(20, 100_000, 1, 16),
        ],
    ),
];

pub(super) fn of(variant: &Variant) -> &'static Ladder {
    let army = network::trained(variant).map(|(army, _)| army);
    WITH_NETWORKS.iter().find(|(known, _)| Some(*known) == army).map_or(&WITH_WEIGHTS, |(_, ladder)| ladder)
}
