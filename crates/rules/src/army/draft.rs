//! An army as its file, or an editor, states it. Nothing here has been checked yet.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Area, HomeRules, MoveRule, Travel};
use crate::square::{Grid, MOST_SQUARES};
use crate::{FairTerms, Square};

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// An army as written. Squares and directions are White's, on the army's home board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ArmyDraft {
    /// A short name of lower-case letters, digits and hyphens.
    pub name: String,
    /// The name that players see.
    pub title: String,
    /// A sentence for the gallery.
    #[serde(default, skip_serializing_if = "is_default")]
    pub about: String,
    /// Where its rules come from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: String,
    /// The home board's width.
    pub files: u8,
    /// The home board's height.
    pub ranks: u8,
    /// How the home board is drawn.
    #[serde(default)]
    pub surface: Surface,
    /// How Black's set-up follows from White's.
    #[serde(default)]
    pub black: BlackLayout,
    /// The ways in which this army loses.
    pub loses_by: Vec<WayToLose>,
    /// Whether it loses a repetition in which it gave check with every move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub perpetual_check_loses: bool,
    /// Whether it keeps what it captures, to drop it later.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drops: bool,
    /// Whether it may give up its turn when it is not in check. Two passes in a row end the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passes: bool,
    /// Pairs of squares whose pieces its player may exchange before the first move.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schema(value_type = Vec<Vec<Square>>)]
    pub swaps: Vec<[Square; 2]>,
    /// Which ranks its pieces can capture.
    #[serde(default, skip_serializing_if = "is_default")]
    pub captures: CaptureLimit,
    /// Its palace, river, lakes, traps and den.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zones: Zones,
    /// The endings that hold when it plays itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub home: HomeRules,
    /// Its kinds of piece, promoted forms included.
    pub pieces: Vec<PieceDraft>,
    /// The terms that were found to make an even game, for each enemy that it was measured against.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fair_terms: Vec<FairTerms>,
}

/// How a board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Surface {
    /// Light and dark squares.
    #[default]
    Checkered,
    /// Squares of one colour.
    Grid,
    /// Lines, with the pieces on the points.
    Lines,
}

/// How Black's set-up, zones and moves follow from White's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BlackLayout {
    /// Reflected, so that each piece faces its twin, as in chess.
    #[default]
    Mirrored,
    /// Turned half a circle, as in shogi.
    Turned,
}

/// A way in which an army loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum WayToLose {
    /// Its royal piece is in check, with no way out.
    Checkmate,
    /// It has no legal move. Without this, that is a draw.
    NoMoves,
    /// An enemy piece lands on its den.
    Den,
    /// Only its royal piece is left.
    BareRoyal,
    /// The enemy's royal piece reaches this army's back rank.
    FarRank,
}

/// Where a piece wins the game by arriving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// The enemy's back rank.
    FarRank,
    /// The square on which the enemy's royal piece starts.
    Throne,
}

/// Which ranks an army's pieces can capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CaptureLimit {
    /// Anything.
    #[default]
    Any,
    /// Their own rank and below.
    EqualOrLower,
    /// Only lower ranks.
    Lower,
}

/// An army's part of the terrain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Zones {
    /// The palace.
    #[serde(skip_serializing_if = "is_default")]
    pub palace: Vec<Area>,
    /// The last rank before the river.
    #[serde(skip_serializing_if = "is_default")]
    pub river: Option<u8>,
    /// Water. The army's pieces never capture across its shore.
    #[serde(skip_serializing_if = "is_default")]
    pub lakes: Vec<Area>,
    /// Where an enemy can be captured whatever its rank, and the only way into the den.
    #[serde(skip_serializing_if = "is_default")]
    pub traps: Vec<Area>,
    /// The den, which its own side never enters.
    #[serde(skip_serializing_if = "is_default")]
    pub den: Vec<Area>,
}

/// A part of the board, as an army's zones define it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Region {
    /// The palace.
    Palace,
    /// The army's side of the river.
    OwnBank,
    /// Beyond the river.
    FarBank,
    /// Everything but the lakes.
    Land,
}

/// One kind of piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PieceDraft {
    /// A capital letter. A leading `+` marks a promoted form, which reverts when it is captured.
    pub letter: String,
    /// What players call it.
    pub name: String,
    /// From 1, Soldier, to 6, General.
    pub rank: u8,
    /// The picture, such as `chess/rook`. Without one, the letter is drawn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub art: String,
    /// Where it starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Vec<Area>,
    /// Whether it must be kept out of check. Where there are several, that holds for the last one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub royal: bool,
    /// How it moves and captures.
    pub moves: Vec<MoveRule>,
    /// The region that it never leaves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stays_in: Option<Region>,
    /// The rank from which it may advance two squares.
    #[serde(default, skip_serializing_if = "is_default")]
    pub double_step: Option<u8>,
    /// Whether that double step is diagonal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub double_step_diagonal: bool,
    /// Whether it takes, and is taken, en passant.
    #[serde(default, skip_serializing_if = "is_default")]
    pub en_passant: bool,
    /// How it castles.
    #[serde(default, skip_serializing_if = "is_default")]
    pub castling: Option<CastlingRule>,
    /// How it promotes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub promotion: Option<PromotionRule>,
    /// Its place in the animal order, which replaces rank between two pieces that both have one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub power: Option<u8>,
    /// Animals, by letter, that it captures although they are stronger.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also_takes: Vec<String>,
    /// Animals, by letter, that it cannot capture although they are weaker.
    #[serde(default, skip_serializing_if = "is_default")]
    pub never_takes: Vec<String>,
    /// Ranks that it captures although they are higher.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schema(value_type = Vec<u32>)]
    pub also_takes_ranks: Vec<u8>,
    /// Whether a drop is barred on a file that already has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub one_per_file: bool,
    /// Whether a drop that gives checkmate is barred.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_drop_mate: bool,
    /// Whether a drop on its own back rank is barred.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_first_rank_drop: bool,
    /// Whether it neither hops over nor captures a piece that hops, as janggi's cannon.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spares_hoppers: bool,
    /// Where it wins the game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins_on: Option<Goal>,
    /// What it counts for when a game is decided on points.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: u8,
}

/// The royal piece moves along its rank towards a partner, which lands just behind it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CastlingRule {
    /// The partner's letter.
    pub with: String,
    /// How far the royal piece moves.
    pub squares: u8,
    /// How far it moves towards file a, if that differs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub long: Option<u8>,
}

/// What a piece becomes near the far edge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PromotionRule {
    /// The letters that it may become.
    pub to: Vec<String>,
    /// The depth of the zone, from the far edge of the actual board.
    #[serde(default = "one")]
    pub ranks: u8,
    /// Whether it is a choice, on any move that starts or ends in the zone. Otherwise it is forced on arrival.
    #[serde(default, skip_serializing_if = "is_default")]
    pub optional: bool,
    /// Whether, in Chess War, it may only become a kind of which the army has lost one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from_captured: bool,
}

fn one() -> u8 {
    1
}

impl ArmyDraft {
    pub(crate) fn piece(&self, letter: &str) -> Option<&PieceDraft> {
        self.pieces.iter().find(|piece| piece.letter == letter)
    }

    pub(crate) fn loses(&self, way: WayToLose) -> bool {
        self.loses_by.contains(&way)
    }

    /// Whether a square lies on the army's own half, within the piece's region, and outside the den.
    pub fn may_start_on(&self, piece: &PieceDraft, square: Square) -> bool {
        Grid { files: self.files, ranks: self.ranks / 2 }.holds(square)
            && piece.stays_in.is_none_or(|region| self.zones.holds(region, square))
            && Area::squares(&self.zones.den).all(|den| den != square)
    }
}

impl Zones {
    /// Whether a square of the home board lies in a region.
    pub(super) fn holds(&self, region: Region, square: Square) -> bool {
        let within = |areas: &[Area]| Area::squares(&areas[..areas.len().min(MOST_SQUARES)]).any(|one| one == square);
        match region {
            Region::Palace => within(&self.palace),
            Region::OwnBank => self.river.is_none_or(|river| square.rank() < river),
            Region::FarBank => self.river.is_none_or(|river| square.rank() >= river),
            Region::Land => !within(&self.lakes),
        }
    }
}

impl PieceDraft {
    /// How many of it the army starts with.
    pub(crate) fn count(&self) -> usize {
        Area::squares(&self.start).count()
    }

    pub(crate) fn hops(&self) -> bool {
        self.moves.iter().any(|rule| matches!(rule.travel, Travel::Hop | Travel::ShortHop))
    }

    pub(crate) fn can_retreat(&self) -> bool {
        self.moves
            .iter()
            .filter(|rule| rule.moves() || rule.captures())
            .flat_map(MoveRule::offsets)
            .any(|(_, up)| up < 0)
    }
}
