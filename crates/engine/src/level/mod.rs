//! How hard the bot tries: one of eight levels, or any rating on the way between them.

mod ladders;

use std::ops::RangeInclusive;

use chesshall_rules::Variant;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::ladders::{FULL_SKILL, RUNGS, Skill};

/// A bot's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level {
    rating: u16,
}

impl Level {
    /// For a child's first games.
    pub const WEAKEST: Self = Self { rating: RUNGS[0] };
    /// As strong as the time allows.
    pub const STRONGEST: Self = Self { rating: u16::MAX };
    /// The ratings that it can play at.
    pub const RATINGS: RangeInclusive<u16> = RUNGS[0]..=RUNGS[RUNGS.len() - 1];

    /// Levels 1 to 8.
    pub fn numbered() -> impl Iterator<Item = Self> {
        RUNGS[1..RUNGS.len() - 1].iter().map(|&rating| Self { rating }).chain([Self::STRONGEST])
    }

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::numbered().nth(usize::from(number).checked_sub(1)?)
    }

    /// The one that plays chess at about this rating, if there is one.
    pub fn rated(rating: u16) -> Option<Self> {
        Self::RATINGS.contains(&rating).then_some(Self { rating })
    }

    /// Its number, or that of the nearest level that has one.
    pub fn number(self) -> u8 {
        let nearest = (1..).zip(Self::numbered()).min_by_key(|(_, level)| level.rating.abs_diff(self.rating));
        nearest.map_or(1, |(number, _)| number)
    }

    /// None for the strongest, which depends on the time and the computer.
    pub fn rating(self) -> Option<u16> {
        (self < Self::STRONGEST).then_some(self.rating)
    }

    /// For one move. Between two rungs, the seed says whose depth it has: the nearer one's more often.
    pub(crate) fn skill(self, variant: &Variant, seed: u64) -> Skill {
        let Some(below) = RUNGS[1..].iter().position(|&rung| self.rating <= rung) else { return FULL_SKILL };
        let [weaker, stronger] = [below, below + 1].map(|rung| ladders::of(variant)[rung]);
        let (step, steps) = (self.rating - RUNGS[below], RUNGS[below + 1] - RUNGS[below]);
        let between = |weaker: i64, stronger: i64| weaker + (stronger - weaker) * i64::from(step) / i64::from(steps);
        let is_sharp = ChaCha8Rng::seed_from_u64(seed).random_ratio(step.into(), steps.into());
        Skill {
            nodes: between(weaker.nodes as i64, stronger.nodes as i64) as u64,
            misjudgement: between(weaker.misjudgement.into(), stronger.misjudgement.into()) as i32,
            ..if is_sharp { stronger } else { weaker }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_has_its_level_and_a_rating_takes_the_nearest() {
        assert!((0..10).filter_map(Level::new).map(Level::number).eq(1..=8));
        assert_eq!(
            [99, 100, 2_500, 2_501].map(|rating| Level::rated(rating).map(Level::number)),
            [None, Some(1), Some(7), None]
        );
    }

    #[test]
    fn a_higher_rating_never_has_less_skill() {
        for name in ["chess", "xiangqi", "shogi", "makruk"] {
            skill_rises_in(&Variant::named(name).unwrap());
        }
    }

    fn skill_rises_in(variant: &Variant) {
        let total = |rating| {
            let skills = || (0..200).map(move |seed| Level::rated(rating).unwrap().skill(variant, seed));
            let depth: i64 = skills().map(|skill| i64::from(skill.depth) + i64::from(skill.exchanges)).sum();
            let one = skills().next().unwrap();
            [depth, one.nodes as i64, -i64::from(one.misjudgement)]
        };
        let totals: Vec<_> = Level::RATINGS.step_by(50).map(total).collect();
        for [lower, higher] in totals.array_windows() {
            assert!(lower != higher && lower.iter().zip(higher).all(|(lower, higher)| lower <= higher), "{lower:?}");
        }
    }
}
