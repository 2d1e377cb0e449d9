//! From the decks that a request names to a shuffled deal.

use chesshall_cards::{Card, Deal, Deck};
use chesshall_rules::{BySide, Side};
use chesshall_words::{Datum, message};
use rand::TryRng;
use rand::rngs::SysRng;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::problem::Problem;

/// The guided game's first hand: one cheap card of each kind, an answer, and one to discard.
const LESSON_HAND: [&str; 5] =
    ["card-forced-march", "card-stone-wall", "card-barricade", "card-rally", "card-raise-the-fallen"];

/// A ready deck's name, or a deck.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(untagged, expecting = "a deck must be a ready deck's name, or {\"cards\": how many of each id}")]
pub(crate) enum DeckChoice {
    Ready(String),
    Custom(Deck),
}

impl DeckChoice {
    pub(crate) fn deck(&self) -> Result<Deck, Problem> {
        match self {
            Self::Custom(deck) => Ok(deck.clone()),
            Self::Ready(name) => Deck::ready(name).ok_or_else(|| {
                let name = format!("{name:.40}");
                Problem::unprocessable(message!("deck-no-such-ready", name, known = Datum::series(Deck::READY_IDS)))
            }),
        }
    }
}

/// A side without a deck gets one of the ready decks, picked at random and not named to anybody.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeckChoices {
    pub(crate) white: Option<DeckChoice>,
    pub(crate) black: Option<DeckChoice>,
}

impl DeckChoices {
    pub(crate) fn deal(&self) -> Result<Deal, Problem> {
        let any = || Deck::all_ready().choose(&mut rand::rng()).cloned().ok_or_else(|| Problem::internal("no decks"));
        let deck = |choice: &Option<DeckChoice>| choice.as_ref().map_or_else(any, DeckChoice::deck);
        let decks = BySide { white: deck(&self.white)?, black: deck(&self.black)? };
        Deal::new(decks, seed()?).map_err(Problem::unprocessable)
    }
}

/// For a shuffle that nobody can work out.
pub(crate) fn seed() -> Result<[u8; 32], Problem> {
    let mut seed = [0; 32];
    SysRng.try_fill_bytes(&mut seed).map_err(Problem::internal)?;
    Ok(seed)
}

/// A game in which both hold a new card from the start.
pub(crate) fn trying(card: &Card) -> Result<Deal, Problem> {
    Deal::trying(card, &Side::BOTH, rand::random::<u8>().into(), seed()?).map_err(Problem::unprocessable)
}

/// The guided first game, in which White's first hand is always the same and Black has no way to spoil it.
pub(crate) fn lesson() -> Result<Deal, Problem> {
    let ready = |name: &str| Some(DeckChoice::Ready(name.to_owned()));
    Ok(DeckChoices { white: ready("bastion"), black: ready("bastion") }.deal()?.stacked(Side::White, &LESSON_HAND))
}
