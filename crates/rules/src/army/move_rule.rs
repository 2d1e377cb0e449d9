//! The ways in which a piece can travel.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Region;
use super::draft::is_default;

/// One way in which a piece moves or captures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MoveRule {
    /// How it travels.
    #[serde(rename = "type")]
    pub travel: Travel,
    /// Files to the right and ranks forward. For a slide, hop or lake jump it is one step, which a slide may take long.
    pub by: [i8; 2],
    /// Which reflections of `by` hold too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mirror: Mirror,
    /// The most squares that a slide or hop covers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub range: Option<u8>,
    /// What it is limited to. Without this it both moves and captures.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only: Option<Purpose>,
    /// The region in which it must start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<Region>,
    /// Whether it keeps to the diagonals that are drawn in a palace, as in janggi.
    #[serde(default, skip_serializing_if = "is_default")]
    pub palace_lines: bool,
}

/// How a piece gets to its destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Travel {
    /// Straight there, over anything: a king or a knight.
    Leap,
    /// There by empty squares, first along the longer axis and then diagonally: xiangqi's horse and elephant.
    Walk,
    /// Step by step up to the first piece: a rook, or a nightrider.
    Slide,
    /// Along a line over exactly one piece: the cannon.
    Hop,
    /// Along a line over the first piece, to the square just behind it: the grasshopper.
    ShortHop,
    /// Across a lake with nothing in it, to the first dry square.
    LakeJump,
}

/// Which reflections of a move hold too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Mirror {
    /// Every reflection and quarter turn.
    #[default]
    All,
    /// Left and right.
    Sideways,
    /// None.
    None,
}

/// What a move is limited to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// Going to an empty square.
    Move,
    /// Capturing.
    Capture,
    /// Attacking the enemy's royal piece, even outside the attacker's region: the flying general.
    Check,
}

impl MoveRule {
    /// Every `(right, forward)` that the rule stands for, once each.
    pub(crate) fn offsets(&self) -> Vec<(i8, i8)> {
        let [right, up] = self.by;
        let (left, down) = (right.saturating_neg(), up.saturating_neg());
        let mut offsets = match self.mirror {
            Mirror::None => vec![(right, up)],
            Mirror::Sideways => vec![(right, up), (left, up)],
            Mirror::All => [(right, up), (left, up), (right, down), (left, down)]
                .into_iter()
                .flat_map(|(x, y)| [(x, y), (y, x)])
                .collect(),
        };
        offsets.sort_unstable();
        offsets.dedup();
        offsets
    }

    pub(crate) fn moves(&self) -> bool {
        matches!(self.only, None | Some(Purpose::Move))
    }

    pub(crate) fn captures(&self) -> bool {
        matches!(self.only, None | Some(Purpose::Capture))
    }

    /// Whether `by` is a direction, not a destination.
    pub(crate) fn follows_a_line(&self) -> bool {
        matches!(self.travel, Travel::Slide | Travel::Hop | Travel::ShortHop | Travel::LakeJump)
    }

    /// Whether it slides by leaps.
    pub(crate) fn rides(&self) -> bool {
        self.travel == Travel::Slide && self.shape().1 > 1
    }

    /// The files and ranks of `by`, the smaller first.
    pub(crate) fn shape(&self) -> (u8, u8) {
        let [right, up] = self.by.map(i8::unsigned_abs);
        (right.min(up), right.max(up))
    }
}
