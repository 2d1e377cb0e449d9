//! The armies that ship with chesshall, and the revisions of their rules.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Army, file};

/// An army that ships with chesshall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BuiltIn {
    /// The international game.
    Chess,
    /// Chinese chess.
    Xiangqi,
    /// Japanese chess.
    Shogi,
    /// The game of the animals.
    Jungle,
    /// Medieval chess.
    Shatranj,
    /// Thai chess.
    Makruk,
    /// Chess on ten files.
    Capablanca,
    /// Korean chess.
    Janggi,
    /// Ralph Betza's Colorbound Clobberers.
    Clobberers,
    /// His Nutty Knights.
    Nutters,
    /// His Remarkable Rookies.
    Rookies,
    /// Couch Tomato's horde.
    Orda,
    /// Chess with pawns that move diagonally.
    Berolina,
    /// Chess from a shuffled back rank. It is a game, and fights no other army.
    Chess960,
    /// Chess with drops. It is a game too.
    Crazyhouse,
}

/// One revision of a built-in army's rules, which is all that a game stores of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Edition {
    pub(super) built_in: BuiltIn,
    pub(super) revision: u16,
}

/// Every revision that a game may have stored, an army's oldest first.
///
/// A file's words and pictures may be mended in place. A change to how it plays takes a new file and a new row.
const FILES: [(BuiltIn, u16, &str); 16] = [
    (BuiltIn::Chess, 1, include_str!("../../armies/chess.toml")),
    (BuiltIn::Xiangqi, 1, include_str!("../../armies/xiangqi.toml")),
    (BuiltIn::Shogi, 1, include_str!("../../armies/shogi.toml")),
    (BuiltIn::Jungle, 1, include_str!("../../armies/jungle.toml")),
    (BuiltIn::Shatranj, 1, include_str!("../../armies/shatranj.toml")),
    (BuiltIn::Makruk, 1, include_str!("../../armies/earlier/makruk-1.toml")),
    (BuiltIn::Makruk, 2, include_str!("../../armies/makruk.toml")),
    (BuiltIn::Capablanca, 1, include_str!("../../armies/capablanca.toml")),
    (BuiltIn::Janggi, 1, include_str!("../../armies/janggi.toml")),
    (BuiltIn::Clobberers, 1, include_str!("../../armies/clobberers.toml")),
    (BuiltIn::Nutters, 1, include_str!("../../armies/nutters.toml")),
    (BuiltIn::Rookies, 1, include_str!("../../armies/rookies.toml")),
    (BuiltIn::Orda, 1, include_str!("../../armies/orda.toml")),
    (BuiltIn::Berolina, 1, include_str!("../../armies/berolina.toml")),
    (BuiltIn::Chess960, 1, include_str!("../../armies/chess960.toml")),
    (BuiltIn::Crazyhouse, 1, include_str!("../../armies/crazyhouse.toml")),
];

pub(super) static EDITIONS: LazyLock<[Army; FILES.len()]> = LazyLock::new(|| {
    FILES.map(|(built_in, revision, text)| Army {
        draft: file::read(text).expect("a built-in army is valid").into(),
        edition: Some(Edition { built_in, revision }),
        by_name: false,
    })
});

pub(super) static LATEST: LazyLock<Vec<Army>> =
    LazyLock::new(|| BuiltIn::ALL.into_iter().filter(|built_in| built_in.goes_to_war()).map(BuiltIn::army).collect());

impl BuiltIn {
    /// In the order of the gallery.
    pub const ALL: [Self; 15] = [
        Self::Chess,
        Self::Chess960,
        Self::Crazyhouse,
        Self::Xiangqi,
        Self::Shogi,
        Self::Jungle,
        Self::Janggi,
        Self::Makruk,
        Self::Shatranj,
        Self::Capablanca,
        Self::Orda,
        Self::Berolina,
        Self::Clobberers,
        Self::Nutters,
        Self::Rookies,
    ];

    /// Whether it is an army of Chess War, and not just a way to play chess.
    pub fn goes_to_war(self) -> bool {
        !matches!(self, Self::Chess960 | Self::Crazyhouse)
    }

    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|built_in| built_in.name().eq_ignore_ascii_case(name.trim()))
    }

    /// As commands, routes and PGN write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Xiangqi => "xiangqi",
            Self::Shogi => "shogi",
            Self::Jungle => "jungle",
            Self::Shatranj => "shatranj",
            Self::Makruk => "makruk",
            Self::Capablanca => "capablanca",
            Self::Janggi => "janggi",
            Self::Clobberers => "clobberers",
            Self::Nutters => "nutters",
            Self::Rookies => "rookies",
            Self::Orda => "orda",
            Self::Berolina => "berolina",
            Self::Chess960 => "chess960",
            Self::Crazyhouse => "crazyhouse",
        }
    }

    /// Its latest revision, which new games get.
    pub fn army(self) -> Army {
        EDITIONS.iter().rfind(|army| army.identity() == Some(self)).expect("each has a file").clone()
    }
}

impl Edition {
    pub(super) fn army(self) -> Option<Army> {
        EDITIONS.iter().find(|army| army.edition == Some(self)).cloned()
    }
}
