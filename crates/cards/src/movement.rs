//! Changed movement: the armies with some cards' moves, compiled for the one move generator.

use std::sync::{Mutex, PoisonError};

use chesshall_rules::army::PieceDraft;
use chesshall_rules::{Kind, Side, Variant};

use crate::Card;
use crate::card::Effect;
use crate::rank::Rank;
use crate::set::CardIndex;

const REMEMBERED: usize = 96;
/// What an army's piece may have.
const MOST_RULES: usize = 64;

/// The cards in effect that change moves, each with its player, oldest first.
pub(crate) type Changes = Vec<(Side, CardIndex)>;

/// The variants that one set's cards have led to.
#[derive(Debug, Default)]
pub(crate) struct Variants(Mutex<Vec<(Changes, Variant)>>);

impl Variants {
    pub(crate) fn with(&self, armies: &Variant, changes: Changes, cards: &[Card]) -> Variant {
        if changes.is_empty() {
            return armies.clone();
        }
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = known.iter().rposition(|(own, variant)| *own == changes && variant.spec() == armies.spec());
        let entry = match place {
            Some(place) => known.remove(place),
            None => (changes.clone(), armies.altered(|kind| changed(armies, kind, &changes, cards))),
        };
        if known.len() >= REMEMBERED {
            known.remove(0);
        }
        known.push(entry.clone());
        entry.1
    }
}

fn changed(armies: &Variant, kind: Kind, changes: &Changes, cards: &[Card]) -> Option<PieceDraft> {
    let usual = armies.piece(kind);
    let mut changed = None;
    for &(player, card) in changes {
        for effect in &cards[usize::from(card)].effects {
            let Effect::Moves { whose, pieces, moves, instead } = effect else { continue };
            if whose.side(player) == armies.owner(kind) && pieces.has(Rank::of(usual)) {
                let piece = changed.get_or_insert_with(|| usual.clone());
                if *instead {
                    piece.moves = Vec::new();
                    piece.double_step = None;
                }
                piece.castling = None;
                piece.moves.extend(moves.iter().cloned());
                piece.moves.truncate(MOST_RULES);
            }
        }
    }
    changed
}
