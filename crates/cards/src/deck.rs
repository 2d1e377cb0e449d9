//! A deck as its owner keeps it, and why one is refused.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use chesshall_words::{Language, Message, Worded, message, worded_errors};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Card, CardError, CardSet, DECK_SIZE, MOST_COPIES};

const LONGEST_NAME: usize = 40;
const LONGEST_ABOUT: usize = 200;
/// Enough to mend a deck by.
const MOST_FAULTS: usize = 12;

static READY: LazyLock<[Deck; 3]> = LazyLock::new(|| {
    let files = [
        include_str!("../data/decks/vanguard.toml"),
        include_str!("../data/decks/bastion.toml"),
        include_str!("../data/decks/trickster.toml"),
    ];
    files.map(|text| Deck::from_toml(text).expect("a ready deck can be read"))
});

/// A deck list, finished or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    /// What its owner calls it.
    #[serde(default)]
    pub name: String,
    /// Its plan, in a sentence.
    #[serde(default)]
    pub about: String,
    /// How many it has of each card, by id.
    pub cards: BTreeMap<String, u32>,
    /// A club's own cards, which travel with the deck whether or not it uses them.
    #[serde(default)]
    pub club: Vec<Card>,
}

/// One reason why a deck cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckFault {
    /// It has this many cards.
    Size(u64),
    /// It has too many of the card with this name.
    Copies(Message, u32),
    /// The set has no card with this id.
    Unknown(String),
    /// The set lacks its club card of this name, or has another in its place.
    Foreign(String),
    /// One of its club cards is refused.
    Card(CardError),
    /// Its name or its description is too long.
    Words,
    /// The game's decks are drafted.
    Drafted,
}

impl Worded for DeckFault {
    fn message(&self) -> Message {
        match self {
            Self::Size(count) => message!("deck-fault-size", size = DECK_SIZE, count),
            Self::Copies(card, count) => message!("deck-fault-copies", most = MOST_COPIES, count, card),
            Self::Unknown(id) => message!("deck-fault-unknown-card", id),
            Self::Foreign(card) => message!("deck-fault-foreign-card", card),
            Self::Card(why) => message!("deck-fault-club-card", why),
            Self::Drafted => message!("deck-fault-drafted"),
            Self::Words => message!("deck-fault-words", name = LONGEST_NAME, about = LONGEST_ABOUT),
        }
    }
}

worded_errors!(DeckFault);

/// Every reason why a deck cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckError {
    /// At least one.
    pub faults: Vec<DeckFault>,
}

impl Worded for DeckError {
    fn message(&self) -> Message {
        let faults = self.faults.iter().map(DeckFault::message);
        faults.reduce(|first, last| message!("deck-fault-several", first, last)).expect("there is a fault")
    }
}

worded_errors!(DeckError);

impl From<CardError> for DeckError {
    fn from(error: CardError) -> Self {
        Self { faults: vec![DeckFault::Card(error)] }
    }
}

impl Deck {
    /// What requests call the ready decks, in their order.
    pub const READY_IDS: [&str; 3] = ["vanguard", "bastion", "trickster"];

    /// The ready decks, with their names and plans in a language.
    pub fn all_ready_in(language: Language) -> Vec<Self> {
        let translated = |(id, deck): (&str, &Self)| Self {
            name: language.say(&Message::of_family("ready-deck-name", id)),
            about: language.say(&Message::of_family("ready-deck-plan", id)),
            ..deck.clone()
        };
        Self::READY_IDS.into_iter().zip(Self::all_ready()).map(translated).collect()
    }

    /// The decks that ship with chesshall.
    pub fn all_ready() -> &'static [Self] {
        &*READY
    }

    /// A ready deck by its id, in any letter case.
    pub fn ready(id: &str) -> Option<Self> {
        Self::READY_IDS.iter().position(|known| known.eq_ignore_ascii_case(id.trim())).map(|place| READY[place].clone())
    }

    /// The built-in cards and its club's.
    ///
    /// # Errors
    /// When a club card is refused.
    pub fn set(&self) -> Result<CardSet, CardError> {
        CardSet::built_in().with(&self.club)
    }

    /// Whether it can be played with a set.
    ///
    /// # Errors
    /// All that is wrong with it.
    pub fn check(&self, set: &CardSet) -> Result<(), DeckError> {
        let size = self.cards.values().map(|&count| u64::from(count)).sum();
        let is_line = |text: &str, most| text.chars().count() <= most && !text.contains(char::is_control);
        let fits = is_line(&self.name, LONGEST_NAME) && is_line(&self.about, LONGEST_ABOUT);
        let of_cards = self.cards.iter().filter(|(_, count)| **count > 0).filter_map(|(id, &count)| {
            let brief = |text: &str| text.chars().take(48).collect();
            if let Some(own) = self.club.iter().find(|own| own.id == *id && set.card(id) != Some(own)) {
                return Some(DeckFault::Foreign(brief(&own.name)));
            }
            let Some(card) = set.card(id) else { return Some(DeckFault::Unknown(brief(id))) };
            (count as usize > MOST_COPIES).then(|| DeckFault::Copies(card.title(), count))
        });
        let of_whole =
            [(size != DECK_SIZE as u64).then_some(DeckFault::Size(size)), (!fits).then_some(DeckFault::Words)];
        let faults: Vec<_> = of_whole.into_iter().flatten().chain(of_cards).take(MOST_FAULTS).collect();
        if faults.is_empty() { Ok(()) } else { Err(DeckError { faults }) }
    }
}
