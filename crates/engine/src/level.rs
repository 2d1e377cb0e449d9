//! How hard the bot tries.

/// A bot's strength, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// What a level allows the search; see [`Limits`](crate::Limits).
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    pub(crate) misjudgement: i32,
    pub(crate) exchanges: i32,
}

impl Level {
    /// For a child's first games.
    pub const WEAKEST: Self = Self(1);
    /// As strong as the time allows.
    pub const STRONGEST: Self = Self(8);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).contains(&number).then_some(Self(number))
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn skill(self) -> Skill {
        let (depth, nodes, misjudgement, exchanges) = match self.0 {
            1 => (1, 2_000, 260, 0),
            2 => (1, 2_000, 160, 1),
            3 => (2, 2_000, 110, 2),
            4 => (3, 2_000, 70, 4),
            5 => (4, 3_000, 35, 8),
            6 => (7, 5_000, 15, 16),
            7 => (12, 15_000, 5, 16),
            _ => (u8::MAX, u64::MAX, 1, 16),
        };
        Skill { depth, nodes, misjudgement, exchanges }
    }
}
