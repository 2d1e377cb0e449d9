//! The evaluation of any two armies: a weight for each [term](Terms) of each kind, which a [`Formula`] gives.
//!
//! A side's view sums three lanes: its worth against a full army, its worth against an empty one, and the danger to its
//! royal piece or den. The first two are blended by the enemy's force, and the square of the third is taken off.

mod formula;
mod guesses;
mod terms;
mod traits;

use chesshall_rules::probe::Placed;
use chesshall_rules::{BySide, Position, Side};

pub use self::formula::{Formula, HIDDEN, OUTPUTS};
pub use self::terms::{Cases, OWN_TERMS, Subject, TERMS, Terms};
pub use self::traits::TRAITS;
use super::accumulators::Summed;
use super::geometry::{OFFSETS, Places};

/// Against a full army, against an empty one, and the danger.
pub const LANES: usize = 3;
/// The force of a full army, about that of chess.
pub const FULL_FORCE: i32 = 3_000;
/// The square of the danger is divided by this.
pub const DANGER_SCALE: i32 = 128;
const LEAST_VALUE: i32 = 25;
/// The squares, the first piece of a kind in hand, and any further one.
const SPOTS: usize = Placed::HAND as usize + 2;
/// The anchor of a side with nothing to defend.
const NO_HEART: usize = usize::MAX;

/// The lanes, and the enemy's force.
pub(crate) type Sum = [i32; LANES + 1];
type Step = [i16; LANES + 1];

/// What one kind adds to one side's view.
struct Table {
    standing: [Step; SPOTS],
    /// By where it stands from that side's royal piece or den.
    near: [Step; OFFSETS],
    owner: Side,
}

pub(crate) struct Weights {
    tables: BySide<Vec<Table>>,
    empty: BySide<Sum>,
    on_move: BySide<Step>,
    places: Places,
    values: Vec<i32>,
}

/// What some cases of a subject's terms add to a side's view.
fn step(subject: &Subject, weights: &[f32; OUTPUTS], cases: &Cases, viewer: Side) -> Step {
    let is_own = subject.side == viewer;
    let terms = if is_own { 0..OWN_TERMS } else { OWN_TERMS..TERMS };
    let lane = |lane: usize| terms.clone().map(|term| weights[lane * TERMS + term] * cases[term]).sum::<f32>().round();
    let sign = if is_own { 1.0 } else { -1.0 };
    [(sign * lane(0)) as i16, (sign * lane(1)) as i16, lane(2) as i16, 0]
}

fn plus(sum: Sum, step: Step, sign: i32) -> Sum {
    std::array::from_fn(|lane| sum[lane] + sign * i32::from(step[lane]))
}

impl Weights {
    pub(super) fn new(terms: &Terms, formula: &Formula) -> Self {
        let weights: Vec<_> = terms.subjects().iter().map(|subject| formula.weights(subject)).collect();
        let kinds = || terms.subjects().iter().zip(&weights).enumerate().take(terms.army(Side::White));
        let table = |viewer: Side, (kind, (subject, weights)): (usize, (&Subject, _))| Table {
            standing: std::array::from_fn(|spot| {
                let [full, empty, danger, _] = step(subject, weights, terms.standing(kind, spot as u8), viewer);
                [full, empty, danger, if subject.side == viewer { 0 } else { subject.force as i16 }]
            }),
            near: std::array::from_fn(|offset| step(subject, weights, terms.at_offset(offset), viewer)),
            owner: subject.side,
        };
        let of_army = |side: Side, cases: &Cases| {
            step(&terms.subjects()[terms.army(side)], &weights[terms.army(side)], cases, side)
        };
        let tables = BySide::from_fn(|viewer| kinds().map(|kind| table(viewer, kind)).collect::<Vec<_>>());
        let value = |(kind, (subject, _)): (usize, (&Subject, _))| {
            let squares = &tables[subject.side][kind].standing[..terms.squares()];
            let sum: i32 = squares.iter().map(|step| i32::from(step[0]) + i32::from(step[1])).sum();
            (sum / (2 * squares.len() as i32)).max(LEAST_VALUE)
        };
        Self {
            values: kinds().map(value).collect(),
            empty: BySide::from_fn(|side| plus(Sum::default(), of_army(side, &Terms::BEING), 1)),
            on_move: BySide::from_fn(|side| of_army(side, &Terms::ON_MOVE)),
            places: terms.places,
            tables,
        }
    }

    /// What each kind is worth on an average square.
    pub(super) fn values(&self) -> &[i32] {
        &self.values
    }

    #[inline(always)]
    fn with(&self, (side, heart): (Side, usize), sum: Sum, piece: Placed, sign: i32) -> Sum {
        let table = &self.tables[side][piece.kind.index()];
        let sum = plus(sum, table.standing[usize::from(piece.spot).min(SPOTS - 1)], sign);
        let places = &self.places[table.owner];
        match (places.get(usize::from(piece.spot)), places.get(heart)) {
            (Some(place), Some(&heart)) => plus(sum, table.near[place.offset_from(heart)], sign),
            _ => sum,
        }
    }
}

#[inline(always)]
fn worth([full, empty, danger, force]: Sum) -> i64 {
    let share = i64::from(force.min(FULL_FORCE));
    let blend = i64::from(empty) + i64::from(full - empty) * share / i64::from(FULL_FORCE);
    blend - i64::from(danger.max(0)).pow(2) / i64::from(DANGER_SCALE)
}

impl Summed for Weights {
    type Sum = Sum;

    #[inline(always)]
    fn anchor(&self, _: Side, heart: Option<usize>) -> usize {
        heart.unwrap_or(NO_HEART)
    }

    fn empty(&self, side: Side) -> &Sum {
        &self.empty[side]
    }

    #[inline(always)]
    fn update(&self, view: (Side, usize), from: &Sum, to: &mut Sum, came: &[Placed], went: &[Placed]) {
        let mut sum = *from;
        for &piece in came {
            sum = self.with(view, sum, piece, 1);
        }
        for &piece in went {
            sum = self.with(view, sum, piece, -1);
        }
        *to = sum;
    }

    #[inline(always)]
    fn lead(&self, position: &Position, mover: &Sum, other: &Sum) -> i32 {
        let lead = worth(plus(*mover, self.on_move[position.turn()], 1)) - worth(*other);
        lead.clamp(i16::MIN.into(), i16::MAX.into()) as i32
    }
}
