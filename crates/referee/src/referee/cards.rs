//! What only a game of card chess can be asked.

use chesshall_cards::{CardGame, Play, Sight};
use chesshall_rules::Side;
use chesshall_words::message;

use super::Referee;
use crate::{CardRecord, Ply, Refusal};

impl Referee {
    /// The set of cards and, once a game that was played is over, both hands throughout. None for any other game.
    pub fn card_record(&self) -> Option<CardRecord> {
        Some(self.table.cards()?.card_record(self.shows_hands()))
    }

    /// Without the second condition anybody could look into a host's deck by joining, and leaving at once.
    /// An arbiter's ruling is not enough, since it can be undone.
    fn shows_hands(&self) -> bool {
        self.played_outcome.is_some() && self.both_have_played()
    }

    /// A game of card chess at its start and every play of it, for a review. None for as long as the hands are secret.
    pub fn card_plays(&self) -> Option<(CardGame, Vec<(Side, Play)>)> {
        self.table.cards().filter(|_| self.shows_hands()).map(|cards| (cards.first.clone(), cards.played.clone()))
    }

    /// What a side knows of a game of card chess, for a bot to decide from.
    pub fn card_sight(&self, side: Side) -> Option<Sight> {
        Some(self.table.cards()?.game.sight(side))
    }

    /// Whether the action of a turn of card chess has been taken, and the turn not yet ended.
    pub fn awaits_end_of_turn(&self) -> bool {
        self.table.cards().is_some_and(|cards| cards.game.has_acted())
    }

    /// A play of card chess as it would stand in the log. It does not tell whether the game would end, since that
    /// depends on the opponent's hand.
    ///
    /// # Errors
    /// Why it cannot be played now.
    pub fn preview_play(&self, side: Side, action: &str) -> Result<Ply, Refusal> {
        self.must_be_playing()?;
        let cards = self.table.cards().ok_or(Refusal::NotNow(message!("referee-no-cards")))?;
        super::require(cards.draft.is_none(), message!("card-draft-first"))?;
        Ok(Ply::of_cards(&cards.game, side, &cards.game.parse(side, action)?)?.0)
    }
}
