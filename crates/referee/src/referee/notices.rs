//! What the hall says in the chat.

use chesshall_words::{Message, message};

use super::Referee;
use crate::Offer;
use crate::event::Event;

impl Referee {
    /// The notice of an event that is about to be applied.
    pub(super) fn notice(&self, event: &Event) -> Option<Message> {
        Some(match event {
            Event::Offered { side, offer, .. } => match offer {
                Offer::Draw => message!("referee-chat-offers-draw", side),
                Offer::Takeback => message!("referee-chat-offers-takeback", side),
                Offer::Rematch => message!("referee-chat-offers-rematch", side),
            },
            Event::Declined { side, offer } if self.offerer(*offer) == Some(*side) => match offer {
                Offer::Draw => message!("referee-chat-withdraws-draw", side),
                Offer::Takeback => message!("referee-chat-withdraws-takeback", side),
                Offer::Rematch => message!("referee-chat-withdraws-rematch", side),
            },
            Event::Declined { side, offer } => match offer {
                Offer::Draw => message!("referee-chat-declines-draw", side),
                Offer::Takeback => message!("referee-chat-declines-takeback", side),
                Offer::Rematch => message!("referee-chat-declines-rematch", side),
            },
            Event::TookBack { .. } => message!("referee-chat-took-back"),
            Event::Called { side, .. } => message!("referee-chat-calls-arbiter", side),
            Event::Paused { reason } => message!("referee-chat-paused", reason),
            Event::Reinstated => message!("referee-chat-reinstated"),
            Event::Rescheduled { .. } => message!("referee-chat-rescheduled"),
            Event::Resumed => message!("referee-chat-resumed"),
            Event::TimeAdjusted { side, seconds: seconds @ 0.., reason } => {
                message!("referee-chat-time-given", side, seconds, reason)
            }
            Event::TimeAdjusted { side, seconds, reason } => {
                message!("referee-chat-time-taken", side, seconds = seconds.unsigned_abs(), reason)
            }
            Event::Started
            | Event::Played { .. }
            | Event::Swapped { .. }
            | Event::Pressed { .. }
            | Event::Flagged { .. }
            | Event::Ended(_)
            | Event::RematchAgreed { .. }
            | Event::Said { .. }
            | Event::Muted { .. }
            | Event::AutoClaimSet { .. }
            | Event::CallClosed => return None,
        })
    }
}

/// The notice without the arbiter's reason, where it has one.
pub(super) fn public_notice(event: &Event) -> Option<Message> {
    match event {
        Event::Paused { .. } => Some(message!("referee-public-paused")),
        Event::TimeAdjusted { side, seconds: seconds @ 0.., .. } => {
            Some(message!("referee-public-time-given", side, seconds))
        }
        Event::TimeAdjusted { side, seconds, .. } => {
            Some(message!("referee-public-time-taken", side, seconds = seconds.unsigned_abs()))
        }
        _ => None,
    }
}
