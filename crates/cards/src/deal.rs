//! All that a game starts from: its armies, its cards, and both decks in their shuffled order.

use chesshall_rules::{BySide, Side, Variant, VariantSpec};
use chesshall_words::{Message, Worded};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};

use crate::armies::Armies;
use crate::draft::Packs;
use crate::set::CardIndex;
use crate::{Card, CardFace, CardSet, DECK_SIZE, Deck, DeckError, DeckFault};

/// A copy of the cards and the recorded shuffles, to store with a game. Its decks and packs are secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Deal {
    set: CardSet,
    pub(crate) armies: Armies,
    /// The top card first. They are empty before a draft.
    pub(crate) decks: BySide<Vec<CardIndex>>,
    /// What the decks are still to be drafted from.
    pub(crate) packs: Option<Packs>,
    /// The rung of the ladder that it was dealt for.
    pub(crate) rung: Option<u8>,
    /// For the next shuffle, such as a rematch's. No view ever shows it.
    seed: [u8; 32],
}

#[derive(Serialize, Deserialize)]
struct Stored {
    cards: CardSet,
    decks: BySide<Vec<String>>,
    seed: [u8; 32],
    /// Unless they are chess's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    armies: Option<VariantSpec>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    packs: Option<Packs>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rung: Option<u8>,
}

impl Deal {
    /// Shuffles two decks for the chess army. The set is the built-in cards and both decks' club cards.
    ///
    /// `seed` must come from the operating system's random source if anything is to stay secret.
    ///
    /// # Errors
    /// What is wrong with the first deck that cannot be played.
    pub fn new(decks: BySide<Deck>, seed: [u8; 32]) -> Result<Self, DeckError> {
        let set = decks.white.set()?.with(&decks.black.club)?;
        let decks = BySide { white: listed(&decks.white, &set)?, black: listed(&decks.black, &set)? };
        Ok(Self::unshuffled(set, decks, seed).reshuffled())
    }

    /// Fills the packs from which both decks are to be [drafted](crate::Draft).
    pub fn for_draft(seed: [u8; 32]) -> Self {
        let empty = Self::unshuffled(CardSet::built_in().clone(), BySide::default(), seed);
        Self { packs: Some(Packs::default()), ..empty }.reshuffled()
    }

    /// A ready deck for both, to try a new card with. The holders have two of it in place of two others, one on top.
    ///
    /// # Errors
    /// When the card is refused.
    pub fn trying(card: &Card, holders: &[Side], ready: usize, seed: [u8; 32]) -> Result<Self, DeckError> {
        let deck = &Deck::all_ready()[ready % Deck::all_ready().len()];
        let mut deal = Self::new(BySide::from_fn(|_| Deck { club: vec![card.clone()], ..deck.clone() }), seed)?;
        let index = deal.set.index_of(&card.id).expect("the card has joined the set");
        for &side in holders {
            [deal.decks[side][0], deal.decks[side][DECK_SIZE / 3]] = [index; 2];
        }
        Ok(deal)
    }

    pub(crate) fn unshuffled(set: CardSet, decks: BySide<Vec<CardIndex>>, seed: [u8; 32]) -> Self {
        Self { set, armies: Armies::chess().clone(), decks, packs: None, rung: None, seed }
    }

    /// The same decks, carried by other armies.
    #[must_use]
    pub fn with_armies(self, variant: &Variant) -> Self {
        Self { armies: Armies::of(variant), ..self }
    }

    /// The same with another deck for one side, made from the same set.
    ///
    /// # Errors
    /// What is wrong with that deck.
    pub fn with_deck(&self, side: Side, deck: &Deck) -> Result<Self, DeckError> {
        if self.is_drafted() {
            return Err(DeckError { faults: vec![DeckFault::Drafted] });
        }
        let mut deal = self.clone();
        deal.decks[side] = listed(deck, &self.set)?;
        Ok(deal.reshuffled())
    }

    /// The same armies and decks, each for the other colour, if those armies can start so.
    pub fn swapped(&self) -> Option<Self> {
        let variant = Variant::new(&self.armies().spec().clone().swapped()).ok()?;
        Some(Self { decks: self.decks.clone().swapped(), ..self.clone() }.with_armies(&variant))
    }

    /// The same decks in a new order, or new packs, which the old ones do not give away.
    #[must_use]
    pub fn reshuffled(mut self) -> Self {
        let mut random = ChaCha20Rng::from_seed(self.seed);
        Side::BOTH.into_iter().for_each(|side| self.decks[side].shuffle(&mut random));
        self.packs = self.packs.map(|_| Packs::filled(&self.set, &mut random));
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

    /// What is printed on those, for these armies.
    pub fn faces(&self) -> impl Iterator<Item = CardFace> {
        self.set.cards().iter().map(|card| card.face_for(&self.armies))
    }

    /// The armies that carry the decks.
    pub fn armies(&self) -> &Variant {
        self.armies.variant()
    }

    /// Whether the game begins with a draft.
    pub fn is_drafted(&self) -> bool {
        self.packs.is_some()
    }

    /// The number of the [`Rung`](crate::Rung) that it was dealt for.
    pub fn rung(&self) -> Option<u8> {
        self.rung
    }
}

fn listed(deck: &Deck, set: &CardSet) -> Result<Vec<CardIndex>, DeckError> {
    deck.check(set)?;
    let ids = deck.cards.iter().flat_map(|(id, &count)| std::iter::repeat_n(id, count as usize));
    Ok(indices(ids, set).expect("a checked deck has its size, and only the set's cards"))
}

fn indices<'a>(ids: impl Iterator<Item = &'a String>, set: &CardSet) -> Option<Vec<CardIndex>> {
    ids.map(|id| set.index_of(id)).collect::<Option<Vec<_>>>().filter(|deck| deck.len() <= DECK_SIZE)
}

impl TryFrom<Stored> for Deal {
    type Error = Message;

    fn try_from(Stored { cards, decks, seed, armies, packs, rung }: Stored) -> Result<Self, Message> {
        let misfit = || Message::verbatim("a stored deck or pack does not fit its set");
        let read = |side: Side| indices(decks[side].iter(), &cards).ok_or_else(misfit);
        let decks = BySide { white: read(Side::White)?, black: read(Side::Black)? };
        if packs.as_ref().is_some_and(|packs| !packs.fit(&cards)) {
            return Err(misfit());
        }
        let deal = Self { packs, rung, ..Self::unshuffled(cards, decks, seed) };
        match armies {
            Some(spec) => Ok(deal.with_armies(&Variant::from_spec(&spec).map_err(|why| why.message())?)),
            None => Ok(deal),
        }
    }
}

impl From<Deal> for Stored {
    fn from(Deal { set, armies, decks, packs, rung, seed }: Deal) -> Self {
        let decks = decks.map(|deck| deck.iter().map(|&card| set[card].id.clone()).collect());
        let armies = (!armies.is_chess()).then(|| armies.variant().spec().clone());
        Self { decks, cards: set, seed, armies, packs, rung }
    }
}
