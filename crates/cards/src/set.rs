//! The cards that a game is played with.

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use chesshall_rules::Variant;
use chesshall_words::{Message, Worded, message, worded_errors};
use serde::{Deserialize, Serialize};

use crate::movement::{Changes, Variants};
use crate::{Card, Deck};

/// A card's place in its set.
pub(crate) type CardIndex = u8;
/// Stands for a card that is face down.
pub(crate) const UNKNOWN: CardIndex = CardIndex::MAX;
const MOST_CARDS: usize = 250;

static BUILT_IN: LazyLock<CardSet> = LazyLock::new(|| {
    let file = Deck::from_toml(include_str!("../data/cards.toml")).expect("the built-in cards can be read");
    CardSet::checked(file.club).expect("the built-in cards are valid")
});

/// Why some cards make no set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardError {
    /// A card breaks a rule of the format.
    Invalid {
        /// Its id.
        id: String,
        /// The rule.
        reason: Message,
    },
    /// Two cards that differ have this id.
    Clash(String),
    /// There are too many.
    TooMany,
}

impl Worded for CardError {
    fn message(&self) -> Message {
        match self {
            Self::Invalid { id, reason } => message!("card-format-invalid", id, reason),
            Self::Clash(id) => message!("card-format-id-taken", id),
            Self::TooMany => message!("card-format-too-many-cards", most = MOST_CARDS),
        }
    }
}

worded_errors!(CardError);

#[derive(Debug)]
struct Shared {
    cards: Vec<Card>,
    variants: Variants,
}

/// Cards that have passed every check. Cloning is cheap, and serde writes them whole.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<Card>")]
pub struct CardSet(Arc<Shared>);

impl CardSet {
    /// The cards that ship with chesshall.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// This set and some more cards. One that it has already is no fault.
    ///
    /// # Errors
    /// The first card that is invalid, or has the id of a different one.
    pub fn with(&self, more: &[Card]) -> Result<Self, CardError> {
        if more.len() > MOST_CARDS {
            return Err(CardError::TooMany);
        }
        let mut cards = self.cards().to_vec();
        for card in more {
            if !cards.contains(card) {
                cards.push(card.clone());
            }
        }
        cards.try_into()
    }

    fn checked(cards: Vec<Card>) -> Result<Self, CardError> {
        if cards.len() > MOST_CARDS {
            return Err(CardError::TooMany);
        }
        for (index, card) in cards.iter().enumerate() {
            card.check().map_err(|reason| CardError::Invalid { id: card.id.chars().take(48).collect(), reason })?;
            if cards[..index].iter().any(|earlier| earlier.id == card.id) {
                return Err(CardError::Clash(card.id.clone()));
            }
        }
        Ok(Self(Arc::new(Shared { cards, variants: Variants::default() })))
    }

    /// Every card, in the order written.
    pub fn cards(&self) -> &[Card] {
        &self.0.cards
    }

    /// The card with this id.
    pub fn card(&self, id: &str) -> Option<&Card> {
        self.index_of(id).map(|index| &self[index])
    }

    pub(crate) fn index_of(&self, id: &str) -> Option<CardIndex> {
        self.cards().iter().position(|card| card.id == id).map(|index| index as CardIndex)
    }

    /// None for [`UNKNOWN`].
    pub(crate) fn get(&self, index: CardIndex) -> Option<&Card> {
        self.cards().get(usize::from(index))
    }

    pub(crate) fn variant(&self, armies: &Variant, changes: Changes) -> Variant {
        self.0.variants.with(armies, changes, self.cards())
    }
}

impl Index<CardIndex> for CardSet {
    type Output = Card;

    fn index(&self, index: CardIndex) -> &Card {
        &self.cards()[usize::from(index)]
    }
}

impl TryFrom<Vec<Card>> for CardSet {
    type Error = CardError;

    /// Games with the built-in cards share one copy of them, and of the variants compiled for them.
    fn try_from(cards: Vec<Card>) -> Result<Self, CardError> {
        if cards == BUILT_IN.cards() { Ok(BUILT_IN.clone()) } else { Self::checked(cards) }
    }
}

impl Serialize for CardSet {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.cards().serialize(out)
    }
}

impl PartialEq for CardSet {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.cards() == other.cards()
    }
}

impl Eq for CardSet {}
