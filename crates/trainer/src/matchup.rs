//! The games that positions come from, each known by a number.

#[path = "../../rules/tests/generator/random_army.rs"]
mod random_army;

use std::str::FromStr;

use chesshall_rules::army::PieceDraft;
use chesshall_rules::{Army, Variant};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// From this number on, match-ups are never trained on.
const UNSEEN: u16 = 30_000;

/// First every pair of built-in armies, where an army against itself is its home game. Any later number invents a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Matchup(pub(crate) u16);

fn built_in_pairs() -> u16 {
    Army::all_built_in().len().pow(2) as u16
}

impl Matchup {
    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        (0..built_in_pairs()).map(Self)
    }

    pub(crate) fn invented(random: &mut ChaCha8Rng) -> Self {
        Self(random.random_range(built_in_pairs()..UNSEEN))
    }

    pub(crate) fn unseen() -> impl Iterator<Item = Self> {
        (UNSEEN..=u16::MAX).map(Self)
    }

    pub(crate) fn is_built_in(self) -> bool {
        self.0 < built_in_pairs()
    }

    pub(crate) fn variant(self) -> Variant {
        let meeting = |white: &Army, black: &Army| {
            if white == black { Variant::home(white) } else { Variant::war(white, black) }.ok()
        };
        if self.is_built_in() {
            let (armies, number) = (Army::all_built_in(), usize::from(self.0));
            return meeting(&armies[number / armies.len()], &armies[number % armies.len()]).expect("they can all meet");
        }
        let mut random = ChaCha8Rng::seed_from_u64(self.0.into());
        loop {
            let white = any_army(&mut random);
            let black = if random.random_bool(0.1) { white.clone() } else { any_army(&mut random) };
            if let Some(variant) = meeting(&white, &black).filter(|_| !(white.is_built_in() && black.is_built_in())) {
                return variant;
            }
        }
    }
}

impl FromStr for Matchup {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::built_in().find(|matchup| matchup.variant().name() == name).ok_or("no built-in game has that name")
    }
}

fn any_army(random: &mut ChaCha8Rng) -> Army {
    match random.random_range(0..10) {
        0..3 => built_in(random).clone(),
        3..7 => std::iter::repeat_with(|| altered(random)).flatten().next().expect("it has no end"),
        _ => random_army::army(random),
    }
}

fn built_in(random: &mut ChaCha8Rng) -> &'static Army {
    Army::all_built_in().choose(random).expect("there are some")
}

/// A built-in army with a few changes, as people make them in the editor.
fn altered(random: &mut ChaCha8Rng) -> Option<Army> {
    let mut draft = built_in(random).draft().clone();
    draft.name += "-altered";
    draft.drops ^= random.random_bool(0.12);
    for _ in 0..random.random_range(1..=3) {
        let lender = if random.random_bool(0.7) { built_in(random).clone() } else { random_army::army(random) };
        let lent = lender.draft().pieces.choose(random).filter(|piece| !piece.royal)?.moves.clone();
        let place = random.random_range(0..draft.pieces.len());
        let piece: &mut PieceDraft = draft.pieces.get_mut(place).filter(|piece| !piece.royal)?;
        if random.random_bool(0.6) {
            piece.moves.clear();
            piece.stays_in = None;
        }
        piece.moves.extend(lent);
    }
    Army::try_from(draft).ok()
}
