//! A ladder of bots, each of which brings a few more of the built-in cards into play.

use std::sync::LazyLock;

use chesshall_rules::{BySide, Side};
use chesshall_words::Message;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::Deserialize;

use crate::set::CardIndex;
use crate::{CardSet, DECK_SIZE, Deal, MOST_COPIES};

static RUNGS: LazyLock<Vec<Rung>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        rung: Vec<Rung>,
    }
    toml::from_str::<File>(include_str!("../data/ladder.toml")).expect("the ladder can be read").rung
});

/// One opponent.
#[derive(Debug, Deserialize)]
pub struct Rung {
    /// From 1.
    pub number: u8,
    /// How well the bot plays.
    pub rating: u16,
    /// The ids of the cards that are new here.
    pub cards: Vec<String>,
}

impl Rung {
    /// The lowest first.
    pub fn all() -> &'static [Self] {
        &RUNGS
    }

    /// The opponent's name.
    pub fn name(&self) -> Message {
        Message::of_family("card-rung-name", self.number)
    }

    /// What its cards teach, in a sentence.
    pub fn idea(&self) -> Message {
        Message::of_family("card-rung-idea", self.number)
    }

    /// Each deck has two of each new card, one of them on top, and is filled with earlier ones as far as those go.
    /// The set has no later card.
    pub fn deal(&self, seed: [u8; 32]) -> Deal {
        let known = Self::all()[..usize::from(self.number)].iter().flat_map(|rung| &rung.cards);
        let cards: Vec<_> = known.filter_map(|id| CardSet::built_in().card(id).cloned()).collect();
        let (all, earlier) = (cards.len() as CardIndex, (cards.len() - self.cards.len()) as CardIndex);
        let mut random = ChaCha20Rng::from_seed(seed);
        let decks = BySide::from_fn(|_| {
            let filling = (0..earlier).sample(&mut random, DECK_SIZE / MOST_COPIES - self.cards.len());
            (earlier..all).chain(filling).flat_map(|card| [card; MOST_COPIES]).collect()
        });
        let set = cards.try_into().expect("the built-in cards are valid");
        let mut deal = Deal::unshuffled(set, decks, random.random()).reshuffled();
        deal.rung = Some(self.number);
        let new: Vec<_> = self.cards.iter().map(String::as_str).collect();
        Side::BOTH.into_iter().fold(deal, |deal, side| deal.stacked(side, &new))
    }
}
