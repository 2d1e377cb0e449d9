//! A variant for people: what a board must draw, and the rules in plain words.

mod matchup;
mod piece;
mod terms;

use chesshall_words::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use self::piece::rank_name;
pub use self::piece::{KindDescription, MoveMark};
use crate::army::{Goal, Region, Strength, Surface};
use crate::lineup::Lineup;
use crate::{ArmyTerms, BySide, Game, Handicap, Measurement, Notation, Position, Side, Square, Variant};

/// All that a screen needs to show a variant without knowing its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Description {
    /// `chess`, or `war-chess-shogi`.
    pub name: String,
    /// The name that players see.
    pub title: Message,
    /// Whether this is Chess War.
    pub war: bool,
    /// The board's width.
    pub files: u8,
    /// The board's height.
    pub ranks: u8,
    /// How the board is drawn.
    pub surface: Surface,
    /// How its players name files, moves and sides.
    pub notation: Notation,
    /// The first position, as a FEN.
    pub start: String,
    /// The same with both armies whole, before the terms take pieces away or add any.
    pub whole: String,
    /// Whether each game draws another.
    pub shuffled: bool,
    /// The zones to draw.
    pub terrain: Vec<Terrain>,
    /// Every kind of piece that can come into play.
    pub kinds: Vec<KindDescription>,
    /// The two armies.
    #[schema(inline)]
    pub armies: BySide<ArmyDescription>,
    /// What differs from the pure terms, in at most two sentences.
    pub terms: Vec<Message>,
    /// Whether fair terms are known for these armies.
    pub has_fair_terms: bool,
    /// How White's army has fared against Black's on these terms. Empty if nobody has measured it.
    pub measured: Vec<Measurement>,
    /// This match-up's rules, a sentence or two each.
    pub rules: Vec<Message>,
}

/// One side's army.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct ArmyDescription {
    /// The short name.
    pub name: String,
    /// The name that players see.
    pub title: Message,
    /// Whether it ships with chesshall.
    pub built_in: bool,
    /// Its home board's width.
    pub files: u8,
    /// Whether it may pass.
    pub passes: bool,
    /// Whether it has a hand.
    pub drops: bool,
    /// What it gives up or gets.
    pub terms: ArmyTerms,
    /// Its strength, line by line.
    pub strength: Strength,
}

/// One army's zone on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Terrain {
    /// What it is.
    pub kind: TerrainKind,
    /// Whose it is.
    pub side: Side,
    /// Its squares. For a river they are the last rank of that side's bank: the water lies along their far edge.
    pub squares: Vec<Square>,
}

/// A sort of zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TerrainKind {
    /// A palace.
    Palace,
    /// A river.
    River,
    /// Lakes.
    Lake,
    /// Traps.
    Trap,
    /// A den.
    Den,
    /// The square on which the royal piece starts, where an enemy wins by arriving.
    Throne,
    /// A back rank on which an enemy wins by arriving.
    Finish,
}

impl Game {
    /// Its variant as a screen shows it, with the first move and the armies that this game has.
    pub fn describe(&self) -> Description {
        self.start().variant().describe_with(self.start().turn(), self.handicap())
    }
}

impl Variant {
    /// The variant as a screen shows it.
    pub fn describe(&self) -> Description {
        self.describe_with(Side::White, &Handicap::default())
    }

    fn describe_with(&self, first: Side, handicap: &Handicap) -> Description {
        let lineup = self.lineup();
        let start = Position::start(self);
        let armies = BySide::from_fn(|side| {
            let army = self.army(side);
            let standing = |kind| start.placement(kind).count_ones().saturating_sub(handicap.count(kind));
            ArmyDescription {
                name: army.name().to_owned(),
                title: army.title(),
                built_in: army.is_built_in(),
                files: army.draft().files,
                passes: army.draft().passes,
                drops: army.draft().drops,
                terms: lineup.terms[side].clone(),
                strength: army.strength().recounted(|letter| self.kind(side, letter).map_or(0, standing)),
            }
        });
        let surfaces = BySide::from_fn(|side| self.army(side).draft().surface);
        Description {
            name: self.name(),
            title: self.title(),
            war: lineup.war,
            files: self.files(),
            ranks: self.ranks(),
            surface: shared_surface(surfaces),
            notation: self.notation(),
            start: start.fen(),
            terrain: Side::BOTH.iter().flat_map(|&side| terrain(lineup, side)).collect(),
            kinds: lineup.recruits.iter().map(|recruit| piece::describe(lineup, recruit)).collect(),
            armies,
            terms: self.terms_in_words(),
            has_fair_terms: self.army(Side::White).fair_terms(self.army(Side::Black)).is_some(),
            whole: Position::whole_armies(self).fen(),
            shuffled: self.is_shuffled(),
            measured: if *handicap == Handicap::default() { self.measurements() } else { Vec::new() },
            rules: matchup::rules(self, first, handicap),
        }
    }
}

/// Bishops are easier to follow on a checkered board, and lakes cannot be drawn on lines.
fn shared_surface(BySide { white, black }: BySide<Surface>) -> Surface {
    match (white, black) {
        _ if white == black => white,
        (Surface::Checkered, _) | (_, Surface::Checkered) => Surface::Checkered,
        (Surface::Grid | Surface::Lines, Surface::Grid | Surface::Lines) => Surface::Grid,
    }
}

fn terrain(lineup: &Lineup, side: Side) -> impl Iterator<Item = Terrain> {
    let camp = &lineup.camps[side];
    let zones = &camp.army().zones;
    let roaming = || {
        lineup
            .kinds_of(!side)
            .filter(|(_, enemy)| !matches!(enemy.piece().stays_in, Some(Region::Palace | Region::OwnBank)))
    };
    let is_goal = |goal| roaming().any(|(_, enemy)| lineup.goals(enemy).contains(&goal));
    let all = [
        (TerrainKind::Palace, camp.region(Some(Region::Palace))),
        (TerrainKind::River, camp.ranks(|rank| Some(rank + 1) == zones.river)),
        (TerrainKind::Lake, camp.cells(&zones.lakes)),
        (TerrainKind::Trap, lineup.traps(side)),
        (TerrainKind::Den, lineup.den(side)),
        (TerrainKind::Throne, if is_goal(Goal::Throne) { lineup.throne(side) } else { 0 }),
        (TerrainKind::Finish, camp.ranks(|rank| rank == 0 && is_goal(Goal::FarRank))),
    ];
    all.into_iter().filter(|&(_, cells)| cells != 0).map(move |(kind, cells)| Terrain {
        kind,
        side,
        squares: lineup.squares(cells),
    })
}

/// "the last rank", "the last 3 ranks".
fn last_ranks(depth: u8) -> Message {
    message!("piece-last-ranks", depth)
}
