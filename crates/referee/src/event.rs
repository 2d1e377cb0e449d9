//! What is stored. Every later release must read these as they are written now.

use chesshall_rules::{Side, Square};
use serde::{Deserialize, Serialize};

use crate::chat::FORGOTTEN;
use crate::{GameOutcome, Now, Offer, Speaker};

/// One step of a game's log: all that followed from one request or one deadline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub(crate) at: Now,
    pub(crate) events: Vec<Event>,
}

impl Change {
    pub(crate) fn of(events: Vec<Event>, at: Now) -> Option<Self> {
        (!events.is_empty()).then_some(Self { at, events })
    }

    /// How the game ends in it, if it does.
    pub fn outcome(&self) -> Option<&GameOutcome> {
        self.events.iter().find_map(|event| match event {
            Event::Ended(outcome) => Some(outcome),
            _ => None,
        })
    }

    /// Takes out what a player wrote, as [`Referee::forget`](crate::Referee::forget) does.
    pub fn forget(&mut self, side: Side) {
        let written = self.events.iter_mut().filter_map(|event| match event {
            Event::Said { from, text } if *from == side.into() => Some(text),
            Event::Called { side: caller, reason } if *caller == side => Some(reason),
            _ => None,
        });
        written.for_each(|text| FORGOTTEN.clone_into(text));
    }

    /// Changes every text that somebody typed, and that may name a player.
    pub fn edit_texts(&mut self, edit: &impl Fn(&mut String)) {
        for event in &mut self.events {
            match event {
                Event::Ended(outcome) => outcome.text.edit_texts(edit),
                Event::Said { text, .. } => edit(text),
                Event::Called { reason, .. } | Event::Paused { reason } | Event::TimeAdjusted { reason, .. } => {
                    edit(reason)
                }
                _ => {}
            }
        }
    }

    /// Whether the players agree on a rematch in it.
    pub(crate) fn rematch(&self) -> Option<bool> {
        self.events.iter().find_map(|event| match event {
            Event::RematchAgreed { swap_armies } => Some(*swap_armies),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Event {
    Started,
    Played { side: Side, action: String, lag_ms: i64 },
    Swapped { side: Side, pair: [Square; 2] },
    Pressed { side: Side },
    Flagged { side: Side },
    Ended(GameOutcome),
    Offered { side: Side, offer: Offer, swap_armies: bool },
    Declined { side: Side, offer: Offer },
    TookBack { plies: usize },
    RematchAgreed { swap_armies: bool },
    Said { from: Speaker, text: String },
    Muted { side: Side, on: bool },
    AutoClaimSet { side: Side, on: bool },
    Called { side: Side, reason: String },
    CallClosed,
    Paused { reason: String },
    Resumed,
    Reinstated,
    Rescheduled { starts: i64 },
    TimeAdjusted { side: Side, seconds: i32, reason: String },
}
