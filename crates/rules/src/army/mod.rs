//! Armies as data: the file format, its checks, and strength.

mod area;
mod check;
mod draft;
mod fault;
mod file;
mod move_rule;
mod opponent;
mod strength;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub use area::Area;
pub use draft::{
    ArmyDraft, BlackLayout, CaptureLimit, CastlingRule, ChaseRule, DeclarationRule, HomeRules, PieceDraft,
    PromotionRule, Region, Surface, WayToLose, Zones,
};
pub use fault::{ArmyError, ArmyFault};
pub use move_rule::{Mirror, MoveRule, Purpose, Travel};
pub use strength::{PieceStrength, Strength, StrengthLine};

const BUILT_IN_FILES: [&str; 7] = [
    include_str!("../../armies/chess.toml"),
    include_str!("../../armies/xiangqi.toml"),
    include_str!("../../armies/shogi.toml"),
    include_str!("../../armies/jungle.toml"),
    include_str!("../../armies/shatranj.toml"),
    include_str!("../../armies/makruk.toml"),
    include_str!("../../armies/capablanca.toml"),
];

static BUILT_IN: LazyLock<[Army; 7]> =
    LazyLock::new(|| BUILT_IN_FILES.map(|text| Army::from_toml(text).expect("a built-in army is valid")));

/// An army that has passed every check. Cloning is cheap, and serde writes it whole, as its [`ArmyDraft`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "ArmyDraft")]
pub struct Army(Arc<ArmyDraft>);

impl Army {
    /// The armies that ship with chesshall.
    pub fn all_built_in() -> &'static [Self] {
        &*BUILT_IN
    }

    /// A built-in army by its name, in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        BUILT_IN.iter().find(|army| army.name().eq_ignore_ascii_case(name.trim())).cloned()
    }

    /// Reads an army file.
    ///
    /// # Errors
    /// Every fault that was found, each with its line, key and reason.
    pub fn from_toml(text: &str) -> Result<Self, ArmyError> {
        Self::try_from(file::read(text)?).map_err(|error| error.located_in(text))
    }

    /// The army as a file.
    pub fn to_toml(&self) -> String {
        file::write(&self.0)
    }

    /// The definition, to read or to copy and change.
    pub fn draft(&self) -> &ArmyDraft {
        &self.0
    }

    /// The short name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The name that players see.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// Whether it is one of the built-in armies, unchanged.
    pub fn is_built_in(&self) -> bool {
        BUILT_IN.contains(self)
    }

    /// Its strength, line by line.
    pub fn strength(&self) -> Strength {
        self.0.strength()
    }

    pub(crate) fn to_line(&self) -> String {
        file::write_line(&self.0)
    }

    pub(crate) fn from_line(line: &str) -> Result<Self, ArmyError> {
        Self::try_from(file::read_line(line)?)
    }
}

impl TryFrom<ArmyDraft> for Army {
    type Error = ArmyError;

    fn try_from(draft: ArmyDraft) -> Result<Self, ArmyError> {
        match check::faults(&draft) {
            faults if faults.is_empty() => Ok(Self(Arc::new(draft))),
            faults => Err(ArmyError { faults }),
        }
    }
}
