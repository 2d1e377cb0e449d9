//! How hard the bot tries.

/// A bot's strength, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// What a level allows the search.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) depth: i32,
    pub(crate) nodes: u64,
    /// How far it may misjudge a move, either way. That makes it overlook things, where a random move would look absurd.
    pub(crate) misjudgement: i32,
    /// How many captures it follows beyond its depth.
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

    pub(crate) fn limits(self) -> Limits {
        let (depth, nodes, misjudgement, exchanges) = match self.0 {
            1 => (1, 2_000, 220, 0),
            2 => (1, 5_000, 130, 1),
            3 => (2, 10_000, 90, 2),
            4 => (3, 25_000, 50, 4),
            5 => (4, 60_000, 25, 8),
            6 => (6, 200_000, 12, 12),
            7 => (9, 800_000, 5, 12),
            _ => (60, u64::MAX, 2, 12),
        };
        Limits { depth, nodes, misjudgement, exchanges }
    }
}
