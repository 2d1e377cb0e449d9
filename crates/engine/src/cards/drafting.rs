//! How the bot drafts: cards that win material first, as long as it could pay for them all.

use chesshall_cards::{Card, CardSet, DraftView};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const FOR_MATERIAL: i32 = 6;
/// A deck whose cards cost more than this on average runs out of mana before it runs out of cards.
const USUAL_COST: i32 = 4;
const WHIM: i32 = 5;

/// The two cards that it takes from its pack, as a draft reads them. None while it has no pack.
pub fn choose_pick(view: &DraftView, set: &CardSet, seed: u64) -> Option<String> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let excess = |card: &Card| i32::from(card.cost) - USUAL_COST;
    let is_dear = view.picks.iter().filter_map(|id| set.card(id)).map(excess).sum::<i32>() > 0;
    let mut pack: Vec<_> = view.pack.iter().filter_map(|id| set.card(id)).collect();
    pack.sort_by_cached_key(|card| {
        let strain = if is_dear { 2 * excess(card) } else { 0 };
        strain - FOR_MATERIAL * i32::from(card.wins_material()) + random.random_range(0..WHIM)
    });
    let [first, second, ..] = pack[..] else { return None };
    Some(format!("pick:{},{}", first.id, second.id))
}
