//! Hill climbing on terms that are even at one depth and not at another, as where one army needs more foresight.

use chesshall_engine::duel::{Bout, Points, Tally};
use chesshall_rules::{Army, ArmyTerms, BySide, Side, Square, Variant};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{DEPTHS, is_sound};

/// Games between two looks at a neighbour.
const BLOCK: usize = 8;
const MOST_NEIGHBOURS: usize = 150;
/// Draws count against terms from this share on.
const WELCOME_DRAWS: f64 = 0.25;

pub(super) struct Climb {
    pub(super) armies: BySide<Army>,
    /// For a score at the greater depth. The lesser gets twice as many.
    pub(super) games: usize,
    /// How far from a half both scores may be for the climb to stop.
    pub(super) tolerance: f64,
    pub(super) seed: u64,
}

impl Climb {
    pub(super) fn from(&self, start: BySide<ArmyTerms>) -> BySide<ArmyTerms> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let mut least = self.miss(&start, 1.0, 0).unwrap_or(1.0);
        let mut best = start;
        for number in 1..=MOST_NEIGHBOURS as u64 {
            if least <= self.tolerance {
                break;
            }
            let mut neighbour = best.clone();
            for _ in 0..random.random_range(1..=3) {
                self.change(&mut neighbour, &mut random);
            }
            if let Some(miss) =
                Some(&neighbour).filter(|terms| **terms != best).and_then(|terms| self.miss(terms, least, number))
            {
                (best, least) = (neighbour, miss);
            }
        }
        best
    }

    /// The worse of the two depths' misses. None as soon as that is unlikely to be under `to_beat`.
    fn miss(&self, terms: &BySide<ArmyTerms>, to_beat: f64, number: u64) -> Option<f64> {
        let variant = Variant::on_terms(&self.armies.white, &self.armies.black, terms.clone()).ok()?;
        if Side::BOTH.iter().any(|&side| !terms[side].leave_half_of(self.armies[side].draft())) {
            return None;
        }
        let mut worst = 0.0_f64;
        for (nodes, games) in DEPTHS.into_iter().zip([2 * self.games, self.games]) {
            let mut results = Vec::<Points>::new();
            let mut miss = 0.0;
            while results.len() < games {
                let play = |game| Bout::numbered(variant.spec(), nodes, [self.seed, number], game).play();
                results.extend((results.len()..results.len() + BLOCK).map(play));
                let tally = Tally::of(&results);
                miss = (tally.mean - 0.5).abs().max(f64::from(tally.draws) / f64::from(tally.games) - WELCOME_DRAWS);
                let luck = 0.5 * (1.0 / results.len() as f64 - 1.0 / games as f64).max(0.0).sqrt();
                if miss - luck >= to_beat {
                    return None;
                }
            }
            worst = worst.max(miss);
        }
        is_sound(&variant).then_some(worst)
    }

    /// One piece more or less. No army both gives and gets, so that the terms stay short to say.
    fn change(&self, terms: &mut BySide<ArmyTerms>, random: &mut ChaCha8Rng) -> Option<()> {
        let side = *Side::BOTH.choose(random)?;
        let gives = match (&terms[side], &terms[!side]) {
            (own, enemy) if !own.without.is_empty() || !enemy.with.is_empty() => true,
            (own, enemy) if !own.with.is_empty() || !enemy.without.is_empty() => false,
            _ => random.random(),
        };
        let (army, own) = (self.armies[side].draft(), &mut terms[side]);
        let standing = own.set_up(army).into_iter();
        let (square, letter) = standing.map(|(square, letter)| (square, letter.to_owned())).choose(random)?;
        match (gives, random.random()) {
            (true, true) => _ = own.without.insert(square),
            (true, false) => _ = own.without.remove(&own.without.iter().copied().choose(random)?),
            (false, true) => {
                let taken = own.set_up(army);
                let home = (0..(army.ranks - 1) / 2)
                    .flat_map(|rank| (0..army.files).filter_map(move |file| Square::new(file, rank)));
                let post = home.filter(|post| !taken.contains_key(post)).choose(random)?;
                own.with.insert(post, letter);
            }
            (false, false) => _ = own.with.remove(&own.with.keys().copied().choose(random)?),
        }
        Some(())
    }
}
