//! All that a game starts from: its cards, and both decks in their shuffled order.

use chesshall_rules::{BySide, Side};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};

use crate::set::CardIndex;
use crate::{CardSet, DECK_SIZE, Deck, DeckError};

/// A copy of the cards and the recorded shuffles, to store with a game. All but [`Deal::set`] is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Deal {
    set: CardSet,
    /// The top card first.
    pub(crate) decks: BySide<[CardIndex; DECK_SIZE]>,
    /// For the next shuffle, such as a rematch's. No view ever shows it.
    seed: [u8; 32],
}

#[derive(Serialize, Deserialize)]
struct Stored {
    cards: CardSet,
    decks: BySide<Vec<String>>,
    seed: [u8; 32],
}

impl Deal {
    /// Shuffles two decks. The set is the built-in cards and both decks' club cards.
    ///
    /// `seed` must come from the operating system's random source if anything is to stay secret.
    ///
    /// # Errors
    /// What is wrong with the first deck that cannot be played.
    pub fn new(decks: BySide<Deck>, seed: [u8; 32]) -> Result<Self, DeckError> {
        let set = decks.white.set()?.with(&decks.black.club)?;
        let decks = BySide { white: listed(&decks.white, &set)?, black: listed(&decks.black, &set)? };
        Ok(Self { set, decks, seed }.reshuffled())
    }

    /// The same with another deck for one side, made from the same set.
    ///
    /// # Errors
    /// What is wrong with that deck.
    pub fn with_deck(&self, side: Side, deck: &Deck) -> Result<Self, DeckError> {
        let mut deal = self.clone();
        deal.decks[side] = listed(deck, &self.set)?;
        Ok(deal.reshuffled())
    }

    /// The same decks, each for the other colour.
    #[must_use]
    pub fn swapped(&self) -> Self {
        Self { decks: self.decks.swapped(), ..self.clone() }
    }

    /// The same decks in a new order, which the old one does not give away.
    #[must_use]
    pub fn reshuffled(mut self) -> Self {
        let mut random = ChaCha20Rng::from_seed(self.seed);
        Side::BOTH.into_iter().for_each(|side| self.decks[side].shuffle(&mut random));
        self.seed = random.random();
        self
    }

    /// The same with some of one side's cards brought to the top in this order, for a lesson or a test. An id that
    /// the rest of that deck lacks is passed over.
    #[must_use]
    pub fn stacked(mut self, side: Side, top: &[&str]) -> Self {
        let mut rest = &mut self.decks[side][..];
        for id in top {
            if let Some(place) = rest.iter().position(|&card| self.set[card].id == *id) {
                rest[..=place].rotate_right(1);
                rest = &mut rest[1..];
            }
        }
        self
    }

    /// The cards that may be in either deck.
    pub fn set(&self) -> &CardSet {
        &self.set
    }
}

fn listed(deck: &Deck, set: &CardSet) -> Result<[CardIndex; DECK_SIZE], DeckError> {
    deck.check(set)?;
    let ids = deck.cards.iter().flat_map(|(id, &count)| std::iter::repeat_n(id, count as usize));
    Ok(indices(ids, set).expect("a checked deck has its size, and only the set's cards"))
}

fn indices<'a>(ids: impl Iterator<Item = &'a String>, set: &CardSet) -> Option<[CardIndex; DECK_SIZE]> {
    ids.map(|id| set.index_of(id)).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl TryFrom<Stored> for Deal {
    type Error = &'static str;

    fn try_from(Stored { cards, decks, seed }: Stored) -> Result<Self, Self::Error> {
        let read = |side: Side| indices(decks[side].iter(), &cards).ok_or("a stored deck does not fit its set");
        Ok(Self { decks: BySide { white: read(Side::White)?, black: read(Side::Black)? }, set: cards, seed })
    }
}

impl From<Deal> for Stored {
    fn from(Deal { set, decks, seed }: Deal) -> Self {
        Self { decks: decks.map(|deck| deck.iter().map(|&card| set[card].id.clone()).collect()), cards: set, seed }
    }
}
