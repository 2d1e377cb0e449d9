//! One match-up's positions, and what they teach about its subjects' weights.

use chesshall_engine::evaluation::CENTIPAWNS_PER_LOGIT;
use chesshall_engine::evaluation::weights::{Cases, DANGER_SCALE, FULL_FORCE, LANES, OUTPUTS, OWN_TERMS, TERMS, Terms};
use chesshall_rules::probe::Placed;
use chesshall_rules::{BySide, Kind, Side};

use crate::hearts::Hearts;
use crate::matchup::Matchup;
use crate::sample::{Sample, chances};

pub(super) type Weights = [f32; OUTPUTS];

pub(super) struct Lesson {
    pub(super) matchup: Matchup,
    pub(super) terms: Terms,
    pub(super) samples: Vec<Sample>,
    kinds: Vec<Kind>,
    hearts: Hearts,
}

/// A position as the sums of each subject's terms. It is kept between positions, so that those do not allocate.
#[derive(Default)]
pub(super) struct Tally {
    pieces: Vec<Placed>,
    cases: Vec<Cases>,
    /// The enemy's force, for each side.
    forces: BySide<i32>,
}

impl Lesson {
    pub(super) fn new(matchup: Matchup) -> Self {
        let variant = matchup.variant();
        Self {
            matchup,
            terms: Terms::new(&variant),
            samples: Vec::new(),
            kinds: variant.kinds().collect(),
            hearts: Hearts::of(&variant),
        }
    }

    fn count(&self, sample: &Sample, tally: &mut Tally) {
        let Tally { pieces, cases, forces } = tally;
        let standing = sample.unpack(&self.kinds, pieces);
        let hearts = BySide::from_fn(|side| self.hearts.among(pieces, side));
        cases.clear();
        cases.resize(self.terms.subjects().len(), [0.0; TERMS]);
        *forces = BySide::default();
        let mut add = |subject: usize, more: &Cases, terms: std::ops::Range<usize>| {
            terms.for_each(|term| cases[subject][term] += more[term]);
        };
        for (place, piece) in pieces.iter().enumerate() {
            let kind = piece.kind.index();
            let subject = &self.terms.subjects()[kind];
            forces[!subject.side] += subject.force;
            add(kind, self.terms.standing(kind, piece.spot), 0..TERMS);
            let near = |side: Side| Some(self.terms.near(subject.side, piece.spot.into(), hearts[side]?));
            if place < standing {
                near(subject.side).into_iter().for_each(|near| add(kind, near, 0..OWN_TERMS));
                near(!subject.side).into_iter().for_each(|near| add(kind, near, OWN_TERMS..TERMS));
            }
        }
        Side::BOTH.into_iter().for_each(|side| add(self.terms.army(side), &Terms::BEING, 0..TERMS));
        add(self.terms.army(sample.turn()), &Terms::ON_MOVE, 0..TERMS);
    }

    /// The mover's chances, and how fast its logit grows with each lane of each side's view.
    pub(super) fn judge(&self, sample: &Sample, weights: &[Weights], tally: &mut Tally) -> (f32, BySide<[f32; LANES]>) {
        self.count(sample, tally);
        let mut products = BySide::from_fn(|_| [0.0; OUTPUTS]);
        for ((subject, cases), weights) in self.terms.subjects().iter().zip(&tally.cases).zip(weights) {
            let lanes =
                products[subject.side].as_chunks_mut::<TERMS>().0.iter_mut().zip(weights.as_chunks::<TERMS>().0);
            for (products, weights) in lanes {
                (0..TERMS).for_each(|term| products[term] += weights[term] * cases[term]);
            }
        }
        let lane = |side: Side, lane: usize| {
            let own: f32 = products[side][lane * TERMS..][..OWN_TERMS].iter().sum();
            own + against(lane) * products[!side][lane * TERMS..][OWN_TERMS..TERMS].iter().sum::<f32>()
        };
        let mut logits = 0.0;
        let slopes = BySide::from_fn(|side| {
            let share = (tally.forces[side] as f32 / FULL_FORCE as f32).min(1.0);
            let danger = lane(side, 2).max(0.0);
            let sign = if side == sample.turn() { 1.0 } else { -1.0 } / CENTIPAWNS_PER_LOGIT;
            logits +=
                sign * (share * lane(side, 0) + (1.0 - share) * lane(side, 1) - danger * danger / DANGER_SCALE as f32);
            [share, 1.0 - share, -2.0 * danger / DANGER_SCALE as f32].map(|slope| sign * slope)
        });
        (chances(logits), slopes)
    }

    /// Adds the position that was last judged to the gradient of each subject's weights.
    pub(super) fn blame(&self, tally: &Tally, slopes: BySide<[f32; LANES]>, miss: f32, gradient: &mut [Weights]) {
        let by_weight: BySide<Weights> = BySide::from_fn(|side| {
            std::array::from_fn(|place| match (place / TERMS, place % TERMS) {
                (lane, ..OWN_TERMS) => miss * slopes[side][lane],
                (lane, _) => miss * slopes[!side][lane] * against(lane),
            })
        });
        for ((subject, cases), gradient) in self.terms.subjects().iter().zip(&tally.cases).zip(gradient) {
            let lanes =
                gradient.as_chunks_mut::<TERMS>().0.iter_mut().zip(by_weight[subject.side].as_chunks::<TERMS>().0);
            for (gradient, slopes) in lanes {
                (0..TERMS).for_each(|term| gradient[term] += slopes[term] * cases[term]);
            }
        }
    }
}

/// An enemy's terms take from a side's worth, and add to its danger.
fn against(lane: usize) -> f32 {
    if lane == LANES - 1 { 1.0 } else { -1.0 }
}

#[cfg(test)]
mod tests {
    use chesshall_engine::evaluation::Evaluation;
    use chesshall_engine::evaluation::weights::Formula;
    use chesshall_rules::Position;
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn the_trainer_judges_as_the_engine_does() {
        let formula = Formula::read(include_bytes!("../../../engine/networks/armies.net")).unwrap();
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for matchup in Matchup::built_in() {
            let lesson = Lesson::new(matchup);
            let weights: Vec<_> = lesson.terms.subjects().iter().map(|subject| formula.weights(subject)).collect();
            let mut position = Position::start(&matchup.variant());
            for _ in 0..31 {
                position.legal_moves().choose(&mut random).map(|&next| position.play(next));
            }
            let ours = lesson.judge(&Sample::new(matchup, &position, 0.5).unwrap(), &weights, &mut Tally::default()).0;
            let score = Evaluation::with_formula(position.variant(), &formula).score(&position);
            assert!((ours - chances(score as f32 / CENTIPAWNS_PER_LOGIT)).abs() < 0.02, "{position:?}");
        }
    }
}
