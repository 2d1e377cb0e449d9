//! Armies as data: the file format, its checks, and strength.

mod area;
pub mod betza;
mod built_in;
mod capture;
mod check;
mod draft;
mod fault;
mod file;
mod home_rules;
mod move_rule;
mod names;
mod opponent;
mod stored;
mod strength;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use area::Area;
pub use built_in::BuiltIn;
use built_in::Edition;
pub(crate) use draft::is_default;
pub use draft::{
    ArmyDraft, BlackLayout, CaptureLimit, CastlingRule, Goal, PieceDraft, PromotionRule, Region, Surface, WayToLose,
    Zones,
};
pub use fault::{ArmyError, ArmyFault};
pub use home_rules::{BareLimit, ChaseRule, CountingRule, DeclarationRule, HomeRules, ScoringRule};
pub use move_rule::{Mirror, MoveRule, Purpose, Travel};
pub use strength::{PieceStrength, Strength, StrengthLine};

/// An army that has passed every check. Cloning is cheap, and serde is for logs alone: it checks nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "stored::Stored", into = "stored::Stored")]
pub struct Army {
    /// Which built-in army it is. That is settled when it is made, and stored with it.
    edition: Option<Edition>,
    /// Whether the exceptions to the animal order go by names, as in format 1, and not by letters.
    by_name: bool,
    draft: Arc<ArmyDraft>,
}

impl Army {
    /// The armies that ship with chesshall.
    pub fn all_built_in() -> &'static [Self] {
        &built_in::LATEST
    }

    /// A built-in army by its name, in any letter case. Chess960 and crazyhouse are found too, and only play themselves.
    pub fn built_in(name: &str) -> Option<Self> {
        BuiltIn::named(name).map(BuiltIn::army)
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
        file::write(&self.draft)
    }

    /// The definition, to read or to copy and change.
    pub fn draft(&self) -> &ArmyDraft {
        &self.draft
    }

    /// The short name.
    pub fn name(&self) -> &str {
        &self.draft.name
    }

    /// Which built-in army it is, unless it is a player's.
    pub fn identity(&self) -> Option<BuiltIn> {
        self.edition.map(|edition| edition.built_in)
    }

    /// Whether it ships with chesshall.
    pub fn is_built_in(&self) -> bool {
        self.edition.is_some()
    }

    /// Whether its name alone stands for it: it is built in, and of the revision that new games get.
    pub fn goes_by_name(&self) -> bool {
        self.identity().is_some_and(|built_in| built_in.army() == *self)
    }

    /// Its strength, line by line.
    pub fn strength(&self) -> Strength {
        self.draft.strength_with(|piece| self.piece_name(piece, None))
    }

    pub(crate) fn to_line(&self) -> String {
        file::write_line(&self.draft)
    }

    pub(crate) fn from_line(line: &str) -> Result<Self, ArmyError> {
        Self::try_from(file::read_line(line)?)
    }
}

impl TryFrom<ArmyDraft> for Army {
    type Error = ArmyError;

    fn try_from(draft: ArmyDraft) -> Result<Self, ArmyError> {
        // A built-in army's file that comes back unchanged is that army.
        let unchanged = built_in::EDITIONS.iter().find(|army| *army.draft == draft).cloned();
        if let Some(army) = unchanged.or_else(|| stored::built_in_of_format_1(&draft)) {
            return Ok(army);
        }
        match check::faults(&draft) {
            faults if faults.is_empty() => {
                Ok(Self { edition: None, by_name: draft.has_exceptions_by_name(), draft: Arc::new(draft) })
            }
            faults => Err(ArmyError { faults }),
        }
    }
}
