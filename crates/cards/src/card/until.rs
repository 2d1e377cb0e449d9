//! What ends a lasting effect.

use std::collections::BTreeMap;

use chesshall_rules::Side;
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Something that is counted, as the card's player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = CardTrigger)]
pub(crate) enum Trigger {
    OwnTurns,
    OpponentTurns,
    OwnCaptures,
    OpponentCaptures,
    OpponentCards,
    KingMoves,
    /// Of the pieces that the card has frozen or shielded.
    PieceMoves,
}

const TRIGGERS: [Trigger; 7] = [
    Trigger::OwnTurns,
    Trigger::OpponentTurns,
    Trigger::OwnCaptures,
    Trigger::OpponentCaptures,
    Trigger::OpponentCards,
    Trigger::KingMoves,
    Trigger::PieceMoves,
];

/// The effect ends as soon as any of these has happened so many times.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = CardUntil, value_type = BTreeMap<String, u8>)]
pub(crate) struct Until(pub(super) BTreeMap<Trigger, u8>);

impl Until {
    pub(crate) fn start(&self) -> Countdown {
        Countdown(TRIGGERS.map(|trigger| self.0.get(&trigger).copied()))
    }
}

/// How often each trigger has still to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Countdown([Option<u8>; TRIGGERS.len()]);

impl Countdown {
    pub(crate) fn count(&mut self, trigger: Trigger) {
        if let Some(left) = &mut self.0[trigger as usize] {
            *left = left.saturating_sub(1);
        }
    }

    pub(crate) fn left(self, trigger: Trigger) -> Option<u8> {
        self.0[trigger as usize]
    }

    pub(crate) fn least(self) -> u8 {
        self.0.into_iter().flatten().min().unwrap_or(0)
    }

    pub(crate) fn is_over(self) -> bool {
        self.0.contains(&Some(0))
    }

    /// Whether a move can end it, and not only a turn's end or a card.
    pub(crate) fn counts_moves(self) -> bool {
        let by_moves = [Trigger::OwnCaptures, Trigger::OpponentCaptures, Trigger::KingMoves, Trigger::PieceMoves];
        by_moves.into_iter().any(|trigger| self.left(trigger).is_some())
    }

    /// What ends it, as its card says to the holder: "Ends after 3 of your turns, or after your next capture."
    pub(crate) fn ends(self) -> Option<Message> {
        self.sentence(|trigger, count| match trigger {
            Trigger::OwnTurns => message!("card-ends-your-turns", count),
            Trigger::OpponentTurns => message!("card-ends-opponent-turns", count),
            Trigger::OwnCaptures => message!("card-ends-your-captures", count),
            Trigger::OpponentCaptures => message!("card-ends-opponent-captures", count),
            Trigger::OpponentCards => message!("card-ends-opponent-cards", count),
            Trigger::KingMoves => message!("card-ends-your-king-moves", count),
            Trigger::PieceMoves => message!("card-ends-piece-moves", count),
        })
    }

    /// The same for everybody, once a side has played the card.
    pub(crate) fn ends_for(self, side: Side) -> Option<Message> {
        self.sentence(|trigger, count| match trigger {
            Trigger::OwnTurns => message!("card-ends-side-turns", side, count),
            Trigger::OpponentTurns => message!("card-ends-side-turns", side = !side, count),
            Trigger::OwnCaptures => message!("card-ends-side-captures", side, count),
            Trigger::OpponentCaptures => message!("card-ends-side-captures", side = !side, count),
            Trigger::OpponentCards => message!("card-ends-side-cards", side = !side, count),
            Trigger::KingMoves => message!("card-ends-side-king-moves", side, count),
            Trigger::PieceMoves => message!("card-ends-piece-moves", count),
        })
    }

    fn sentence(self, condition: impl Fn(Trigger, u8) -> Message) -> Option<Message> {
        let conditions = TRIGGERS.into_iter().filter_map(|trigger| Some(condition(trigger, self.left(trigger)?)));
        let when = conditions.reduce(|first, last| message!("card-ends-either", first, last))?;
        Some(message!("card-ends-when", when))
    }
}
