//! What ends a lasting effect.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Something that is counted, as the card's player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

    /// As in "after 3 of your turns, or after your next capture". The arguments are possessives.
    pub(crate) fn words(self, own: &str, opponent: &str) -> Option<String> {
        let phrase = |trigger: Trigger| {
            let (whose, what) = match trigger {
                Trigger::OwnTurns => (own, "turn"),
                Trigger::OpponentTurns => (opponent, "turn"),
                Trigger::OwnCaptures => (own, "capture"),
                Trigger::OpponentCaptures => (opponent, "capture"),
                Trigger::OpponentCards => (opponent, "card"),
                Trigger::KingMoves => (own, "king move"),
                Trigger::PieceMoves => ("the piece's", "move"),
            };
            Some(match self.left(trigger)? {
                1 => format!("after {whose} next {what}"),
                count => format!("after {count} of {whose} {what}s"),
            })
        };
        let phrases: Vec<_> = TRIGGERS.into_iter().filter_map(phrase).collect();
        (!phrases.is_empty()).then(|| phrases.join(", or "))
    }
}
