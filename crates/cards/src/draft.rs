//! A draft: each player opens a pack and takes two cards, the packs change hands, and each takes two more.
//!
//! Nobody sees a pack twice, and a quarter of the cards are in no pack. So what is missing never tells what the other took.

use chesshall_rules::{BySide, Side};
use chesshall_words::{Message, message};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::set::CardIndex;
use crate::{CardSet, DECK_SIZE, Deal};

const PACK_SIZE: usize = 6;
const TAKEN: usize = 2;
const ROUNDS: usize = DECK_SIZE / TAKEN;
/// Of each player. A pack lasts two rounds.
const PACKS_OPENED: usize = ROUNDS / 2;

/// The recorded shuffles of a draft.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Packs {
    /// Those that each side opens. They hold each card of the set once at most, so no deck gets three.
    opened_by: BySide<[[CardIndex; PACK_SIZE]; PACKS_OPENED]>,
    /// Which pick goes to each place of the deck.
    order: BySide<[u8; DECK_SIZE]>,
}

impl Packs {
    pub(crate) fn filled(set: &CardSet, random: &mut impl Rng) -> Self {
        let mut packs = Self::default();
        for side in Side::BOTH {
            let mut cards: Vec<_> = (0..set.cards().len() as CardIndex).collect();
            cards.shuffle(random);
            packs.opened_by[side].as_flattened_mut().iter_mut().zip(cards).for_each(|(place, card)| *place = card);
            packs.order[side] = std::array::from_fn(|pick| pick as u8);
            packs.order[side].shuffle(random);
        }
        packs
    }

    pub(crate) fn fit(&self, set: &CardSet) -> bool {
        Side::BOTH.into_iter().all(|side| {
            self.opened_by[side].as_flattened().iter().all(|&card| set.get(card).is_some())
                && (0..DECK_SIZE as u8).all(|pick| self.order[side].contains(&pick))
        })
    }
}

/// A draft as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct DraftView {
    /// From 1.
    pub round: usize,
    /// How many there are. In each, both take two cards.
    pub rounds: usize,
    /// Who has taken this round's.
    #[schema(inline)]
    pub picked: BySide<bool>,
    /// The ids of the cards that the viewer chooses from. Empty while they wait, and for a spectator.
    pub pack: Vec<String>,
    /// Those that the viewer has taken, in that order.
    pub picks: Vec<String>,
}

/// A draft in progress, secrets included.
#[derive(Clone, Debug)]
pub struct Draft {
    deal: Deal,
    packs: Packs,
    picks: BySide<Vec<CardIndex>>,
}

impl Draft {
    /// The draft that a deal begins with, if it has one.
    pub fn new(deal: &Deal) -> Option<Self> {
        Some(Self { packs: deal.packs.clone()?, deal: deal.clone(), picks: BySide::default() })
    }

    /// How many rounds both have finished.
    pub fn rounds_done(&self) -> usize {
        self.picks.white.len().min(self.picks.black.len()) / TAKEN
    }

    /// Whether a side has taken this round's cards, and waits for the other.
    pub fn has_picked(&self, side: Side) -> bool {
        self.picks[side].len() > self.picks[!side].len()
    }

    fn pack(&self, side: Side) -> Vec<CardIndex> {
        let round = self.rounds_done();
        let is_passed = round % 2 == 1;
        let pack = self.packs.opened_by[if is_passed { !side } else { side }].get(round / 2);
        let gone = if is_passed { &self.picks[!side][(round - 1) * TAKEN..round * TAKEN] } else { &[] };
        let open = pack.filter(|_| !self.has_picked(side)).into_iter().flatten();
        open.copied().filter(|card| !gone.contains(card)).collect()
    }

    fn ids(&self, cards: &[CardIndex]) -> Vec<String> {
        cards.iter().map(|&card| self.deal.set()[card].id.clone()).collect()
    }

    /// What a side, or with none a spectator, may see.
    pub fn view(&self, side: Option<Side>) -> DraftView {
        DraftView {
            round: self.rounds_done() + 1,
            rounds: ROUNDS,
            picked: BySide::from_fn(|side| self.has_picked(side)),
            pack: side.map(|side| self.ids(&self.pack(side))).unwrap_or_default(),
            picks: side.map(|side| self.ids(&self.picks[side])).unwrap_or_default(),
        }
    }

    /// Each pair that a side can take now, as [`Draft::after`] reads it: `pick:card-fog,card-spur`.
    pub fn legal(&self, side: Side) -> Vec<String> {
        let pack = self.ids(&self.pack(side));
        let pairs = (0..pack.len()).flat_map(|one| (one + 1..pack.len()).map(move |other| (one, other)));
        pairs.map(|(one, other)| format!("pick:{},{}", pack[one], pack[other])).collect()
    }

    /// The draft after a pick.
    ///
    /// # Errors
    /// Why that is not open to the side.
    pub fn after(&self, side: Side, text: &str) -> Result<Self, Message> {
        let named = text.trim().strip_prefix("pick:").ok_or(message!("card-draft-first"))?;
        if self.has_picked(side) {
            return Err(message!("card-draft-wait"));
        }
        let pack = self.pack(side);
        let in_pack = |id: &str| self.deal.set().index_of(id.trim()).filter(|card| pack.contains(card));
        let taken: Option<Vec<_>> = named.split(',').take(TAKEN + 1).map(in_pack).collect();
        let taken = taken.filter(|taken| matches!(taken[..], [one, other] if one != other));
        let mut next = self.clone();
        next.picks[side].extend(taken.ok_or(message!("card-draft-two"))?);
        Ok(next)
    }

    /// The deal with both decks, once the last cards have been taken.
    pub fn finished(&self) -> Option<Deal> {
        let deck = |side| self.packs.order[side].iter().map(|&pick| self.picks[side][usize::from(pick)]).collect();
        (self.rounds_done() == ROUNDS).then(|| {
            let mut deal = self.deal.clone();
            (deal.decks, deal.packs) = (BySide::from_fn(deck), None);
            deal
        })
    }
}
