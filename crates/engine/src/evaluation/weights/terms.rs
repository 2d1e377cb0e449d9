//! The terms that the weights are for. They mean something in every army, and each depends on one piece alone.

use chesshall_rules::probe::Placed;
use chesshall_rules::{Position, Side, Variant};

use super::formula::OUTPUTS;
use super::guesses;
use super::traits::{Reach, TRAITS, Traits};
use crate::evaluation::geometry::{OFFSETS, Places, offset};
use crate::evaluation::model::{Model, Piece};
use crate::sets::has;

/// Most are 0 or 1, and the others run between those.
#[derive(Clone, Copy)]
pub(super) enum Term {
    // These count in its owner's view.
    Material,
    /// Being in hand. For an army as a whole, being on move.
    Held,
    /// Being in hand with another of its kind.
    Spare,
    /// Having more moves on its square than it usually has.
    Mobility,
    Advance,
    /// Being few steps from promotion.
    Promotion,
    CentralFile,
    Centre,
    BackRank,
    /// Standing where one of its kind starts.
    Home,
    /// Being few moves from the enemy's den, or another square on which it wins.
    Goal,
    /// One step ahead of its own royal piece or den.
    Shield,
    Beside,
    /// Two steps ahead.
    Screen,
    Nearby,
    Escort,
    // These count against the enemy's view.
    ReadyToDrop,
    /// One step from the enemy's royal piece or den.
    Contact,
    TwoAway,
    ThreeAway,
    FourAway,
    Approach,
    SameFile,
    NextFile,
}

/// How many terms count in the owner's view. The rest count against the enemy's.
pub const OWN_TERMS: usize = Term::ReadyToDrop as usize;
/// How many terms there are.
pub const TERMS: usize = Term::NextFile as usize + 1;

/// How far each term holds.
pub type Cases = [f32; TERMS];

const fn cases(holding: &[(Term, f32)]) -> Cases {
    let mut cases = [0.0; TERMS];
    let mut index = 0;
    while index < holding.len() {
        cases[holding[index].0 as usize] = holding[index].1;
        index += 1;
    }
    cases
}

const NOWHERE: Cases = cases(&[]);
const FIRST_HELD: Cases = cases(&[(Term::Held, 1.0), (Term::ReadyToDrop, 1.0)]);
const FURTHER_HELD: Cases = cases(&[(Term::Held, 1.0), (Term::Spare, 1.0), (Term::ReadyToDrop, 0.3)]);

/// What has weights: a kind of piece, or an army as a whole.
pub struct Subject {
    /// Whose it is.
    pub side: Side,
    /// What it can do, and against whom.
    pub traits: [f32; TRAITS],
    /// What one piece adds to its side's force.
    pub force: i32,
    /// Its weights before any learning, lane by lane.
    pub(super) guesses: [f32; OUTPUTS],
    /// Whether it is a piece that can be lost.
    pub(super) is_material: bool,
}

/// The terms of one game.
pub struct Terms {
    subjects: Vec<Subject>,
    /// For each kind and square.
    standing: Vec<Vec<Cases>>,
    near: [Cases; OFFSETS],
    pub(super) places: Places,
}

impl Terms {
    /// What always holds of an army.
    pub const BEING: Cases = cases(&[(Term::Material, 1.0)]);
    /// What holds of an army on its turn.
    pub const ON_MOVE: Cases = cases(&[(Term::Held, 1.0)]);

    /// Those of a game.
    pub fn new(variant: &Variant) -> Self {
        Self::of(&Model::new(variant))
    }

    pub(in crate::evaluation) fn of(model: &Model) -> Self {
        let start = Position::whole_armies(&model.variant);
        let reaches: Vec<_> = model.pieces.iter().map(|piece| Reach::of(model, &start, piece)).collect();
        let traits = Traits::new(model, &start, &reaches);
        let of_kind = |piece: &Piece| Subject {
            side: piece.side,
            traits: traits.of_kind(piece),
            force: piece.presence,
            guesses: guesses::of_kind(model, piece),
            is_material: piece.value > 0,
        };
        let of_army = |side| Subject {
            side,
            traits: traits.of_army(side),
            force: 0,
            guesses: guesses::of_army(model, side),
            is_material: false,
        };
        let squares = |(piece, reach): (&Piece, &Reach)| {
            (0..piece.mobility.len()).map(|square| on_square(model, &start, piece, reach, square)).collect()
        };
        Self {
            subjects: model.pieces.iter().map(of_kind).chain(Side::BOTH.map(of_army)).collect(),
            standing: model.pieces.iter().zip(&reaches).map(squares).collect(),
            near: std::array::from_fn(|case| near(offset(case))),
            places: model.places,
        }
    }

    /// Each kind by its index, and then the two armies.
    pub fn subjects(&self) -> &[Subject] {
        &self.subjects
    }

    /// An army's place among the subjects.
    pub fn army(&self, side: Side) -> usize {
        self.standing.len() + side as usize
    }

    pub(super) fn squares(&self) -> usize {
        self.standing[0].len()
    }

    /// What holds of a kind on a spot, wherever the other pieces are.
    pub fn standing(&self, kind: usize, spot: u8) -> &Cases {
        match spot {
            ..Placed::HAND => self.standing[kind].get(usize::from(spot)).unwrap_or(&NOWHERE),
            Placed::HAND => &FIRST_HELD,
            _ => &FURTHER_HELD,
        }
    }

    /// What holds of a side's piece by where it stands from a royal piece or den: the first terms if that is its own.
    pub fn near(&self, owner: Side, square: usize, heart: usize) -> &Cases {
        self.at_offset(self.places[owner][square].offset_from(self.places[owner][heart]))
    }

    pub(super) fn at_offset(&self, offset: usize) -> &Cases {
        &self.near[offset]
    }
}

fn on_square(model: &Model, start: &Position, piece: &Piece, reach: &Reach, square: usize) -> Cases {
    let variant = &model.variant;
    let place = model.places[piece.side][square];
    let (half_width, half_height) = (f32::from(variant.files() - 1) / 2.0, f32::from(variant.ranks() - 1) / 2.0);
    let zone = variant.piece(piece.kind).promotion.as_ref().map(|rule| variant.ranks().saturating_sub(rule.ranks));
    let nearness = |steps: i8| 1.0 / f32::from(steps.max(1)).powi(2);
    cases(&[
        (Term::Material, 1.0),
        (Term::Mobility, (piece.mobility[square] - piece.moves) / piece.moves.max(1.0).sqrt()),
        (Term::Advance, f32::from(place.rank) / (2.0 * half_height)),
        (Term::Promotion, zone.map_or(0.0, |zone| nearness(zone as i8 - place.rank))),
        (Term::CentralFile, f32::from(place.inward) / half_width.max(1.0) - 0.5),
        (Term::Centre, f32::from(place.centrality) / (half_width + half_height) - 0.5),
        (Term::BackRank, f32::from(place.rank == 0)),
        (Term::Home, f32::from(has(start.placement(piece.kind), square))),
        (Term::Goal, reach.moves_to_goal[square].map_or(0.0, |moves| 3.0 / (2.0 + f32::from(moves)))),
    ])
}

fn near((files, ranks): (i32, i32)) -> Cases {
    let steps = files.max(ranks.abs());
    let closeness = 1.0 - (files + ranks.abs()) as f32 / 9.0;
    cases(&[
        (Term::Shield, f32::from(steps == 1 && ranks > 0)),
        (Term::Beside, f32::from(steps == 1 && ranks <= 0)),
        (Term::Screen, f32::from(ranks == 2 && files <= 1)),
        (Term::Nearby, f32::from(steps == 2 && (ranks < 2 || files > 1))),
        (Term::Escort, if steps == 0 { 0.0 } else { closeness - 0.5 }),
        (Term::Contact, f32::from(steps == 1)),
        (Term::TwoAway, f32::from(steps == 2)),
        (Term::ThreeAway, f32::from(steps == 3)),
        (Term::FourAway, f32::from(steps == 4)),
        (Term::Approach, closeness - 0.3),
        (Term::SameFile, f32::from(files == 0)),
        (Term::NextFile, f32::from(files == 1)),
    ])
}
