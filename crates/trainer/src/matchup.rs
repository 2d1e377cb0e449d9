//! The games that positions come from, each known by a number.

#[path = "../../rules/tests/generator/random_army.rs"]
mod random_army;

use std::str::FromStr;
use std::sync::LazyLock;

use chesshall_engine::duel::rights;
use chesshall_rules::army::{BuiltIn, PieceDraft};
use chesshall_rules::{Army, BySide, Variant, VariantSpec};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// From this number on, match-ups are never trained on.
const UNSEEN: u16 = 30_000;

/// Every pair of built-in armies, where an army against itself is its home game. Then those that fair terms give other
/// rules, and crazyhouse.
static BUILT_IN: LazyLock<Vec<VariantSpec>> = LazyLock::new(|| {
    let armies = Army::all_built_in();
    let pairs = || armies.iter().flat_map(|white| armies.iter().map(move |black| (white, black)));
    let with_rights =
        pairs().map(|(white, black)| meeting(white, black, true)).filter(|spec| spec.terms != BySide::default());
    let crazyhouse = BuiltIn::Crazyhouse.army();
    let pure = pairs().map(|(white, black)| meeting(white, black, false));
    pure.chain(with_rights).chain([meeting(&crazyhouse, &crazyhouse, false)]).collect()
});

fn meeting(white: &Army, black: &Army, with_rights: bool) -> VariantSpec {
    let armies = BySide { white: white.clone(), black: black.clone() };
    let terms = BySide::from_fn(|side| rights(&armies[side], &armies[!side]));
    VariantSpec { war: white != black, terms: if with_rights { terms } else { BySide::default() }, armies }
}

/// A place among the built-in ones. Any later number invents a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Matchup(pub(crate) u16);

fn built_in_pairs() -> u16 {
    BUILT_IN.len() as u16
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
        if let Some(spec) = BUILT_IN.get(usize::from(self.0)) {
            return Variant::new(spec).expect("they can all meet");
        }
        let mut random = ChaCha8Rng::seed_from_u64(self.0.into());
        loop {
            let white = any_army(&mut random);
            let black = if random.random_bool(0.1) { white.clone() } else { any_army(&mut random) };
            let variant = Variant::new(&meeting(&white, &black, random.random_bool(0.5))).ok();
            if let Some(variant) = variant.filter(|_| !(white.is_built_in() && black.is_built_in())) {
                return variant;
            }
        }
    }

    /// Its game's, with `-fair` where it has the rules of the fair terms.
    pub(crate) fn name(self) -> String {
        let variant = self.variant();
        variant.name() + if variant.spec().terms == BySide::default() { "" } else { "-fair" }
    }
}

impl FromStr for Matchup {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::built_in().find(|matchup| matchup.name() == name).ok_or("no built-in game has that name")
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
