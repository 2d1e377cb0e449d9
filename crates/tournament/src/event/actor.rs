//! Who gives an event its commands, and which they may give.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Command, Entitled, PlayerNo, Refusal};

/// Who gives a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "role", content = "no", rename_all = "kebab-case")]
#[schema(as = EventActor)]
pub enum Actor {
    /// Can do everything.
    Organiser,
    /// Pairs, corrects and rules.
    Arbiter,
    /// Checks people in and enters results.
    Assistant,
    Player(PlayerNo),
    /// Anybody.
    Visitor,
    /// The server, passing on what happens in online games.
    Hall,
}

impl Actor {
    /// Whether it has an arbiter's powers.
    pub fn arbitrates(self) -> bool {
        matches!(self, Self::Organiser | Self::Arbiter)
    }

    /// Whether it helps to run the event.
    pub fn is_staff(self) -> bool {
        self.arbitrates() || self == Self::Assistant
    }
}

impl Command {
    pub(super) fn check_role(&self, actor: Actor) -> Result<(), Refusal> {
        let is_player = matches!(actor, Actor::Player(_));
        let (allowed, entitled) = match *self {
            Self::Register { .. } => return Ok(()),
            Self::Configure { .. } | Self::Renew { .. } | Self::Admit { .. } => {
                (actor == Actor::Organiser, Entitled::Organiser)
            }
            Self::CheckIn { ref players, .. } if players.iter().map(|&no| Actor::Player(no)).eq([actor]) => {
                return Ok(());
            }
            Self::Enrol { .. }
            | Self::CheckIn { .. }
            | Self::Missing { .. }
            | Self::Edit { .. }
            | Self::Team { .. }
            | Self::LineUp { .. } => (actor.is_staff(), Entitled::Staff),
            Self::ChooseArmy { player, .. }
            | Self::Bye { player, .. }
            | Self::Withdraw { player }
            | Self::Return { player } => {
                (actor.arbitrates() || actor == Actor::Player(player), Entitled::PlayerOrArbiters)
            }
            Self::Report { .. } => (actor.is_staff() || is_player, Entitled::OpponentsOrStaff),
            Self::Call { .. } => (is_player, Entitled::Players),
            Self::Announce { .. }
            | Self::Disqualify { .. }
            | Self::Strike { .. }
            | Self::Draft { .. }
            | Self::Seat { .. }
            | Self::Begin { .. }
            | Self::Swap { .. }
            | Self::Publish { .. }
            | Self::Pair { .. }
            | Self::Reschedule { .. }
            | Self::Close { .. }
            | Self::Finish
            | Self::Absent { .. }
            | Self::Result { .. }
            | Self::CloseCall { .. }
            | Self::Observe { .. }
            | Self::Note { .. }
            | Self::Direct { .. }
            | Self::Move { .. }
            | Self::Undo { .. } => (actor.arbitrates(), Entitled::Arbiters),
        };
        if allowed { Ok(()) } else { Err(Refusal::Forbidden(entitled)) }
    }
}
