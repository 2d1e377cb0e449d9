//! What players and arbiters can ask for.

use chesshall_rules::{Claim, Side, Square};
use chesshall_words::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    /// A draw. It lapses when the opponent moves.
    Draw,
    /// Taking back one's own last move, and the reply to it. It lapses with any move.
    Takeback,
    /// Another game, with the colours changed.
    Rematch,
}

/// What a player can do other than play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[schema(as = GameCommand)]
pub enum Command {
    /// Gives the game up.
    Resign,
    /// Ends the game with no result, before each side has moved.
    Abort,
    /// Presses the clock, where that is done by hand.
    Press,
    /// Declares a win by points, in a game that has that rule.
    Declare,
    /// Lets two of one's pieces change places before one's first move, as in janggi.
    Swap {
        /// Either square of a pair in the seat's `swaps`.
        square: Square,
    },
    /// Claims the opponent's fallen flag.
    ClaimFlag,
    /// Makes an offer, or accepts the same one from the opponent.
    Offer {
        /// What is offered.
        offer: Offer,
        /// For a rematch: each player takes over the other's army.
        #[serde(default)]
        swap_armies: bool,
    },
    /// Accepts the opponent's offer.
    Accept {
        /// Which one.
        offer: Offer,
    },
    /// Declines the opponent's offer, or withdraws one's own.
    Decline {
        /// Which one.
        offer: Offer,
    },
    /// Claims a draw.
    Claim {
        /// On what ground.
        claim: Claim,
        /// The move that brings it about. It is played only if the claim then holds.
        #[serde(default, rename = "move")]
        with_move: Option<String>,
    },
    /// Writes to the opponent.
    Chat {
        /// One line.
        text: String,
    },
    /// Hides what the opponent writes from now on.
    Mute {
        /// On or off.
        on: bool,
    },
    /// Has the opponent's flag claimed as soon as it falls. It starts on.
    AutoClaim {
        /// On or off.
        on: bool,
    },
    /// Calls the arbiter, in a tournament.
    CallArbiter {
        /// What it is about.
        #[serde(default)]
        reason: Option<String>,
    },
}

/// A play on the table, such as `e2e4`, or a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = GameAction)]
pub enum Action {
    /// One of the view's legal actions.
    Play(String),
    /// Anything else.
    Command(Command),
}

/// By hand, because serde's `untagged` would hide what is wrong with a command.
impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> serde::de::Visitor<'de> for Either {
            type Value = Action;

            fn expecting(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str("a move such as \"e2e4\", or a command such as {\"type\": \"resign\"}")
            }

            fn visit_str<E>(self, text: &str) -> Result<Action, E> {
                Ok(Action::Play(text.to_owned()))
            }

            fn visit_map<M: serde::de::MapAccess<'de>>(self, map: M) -> Result<Action, M::Error> {
                Command::deserialize(serde::de::value::MapAccessDeserializer::new(map)).map(Action::Command)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

impl Action {
    /// Whether it was meant for one position, and so is out of date in another.
    pub(crate) fn depends_on_position(&self) -> bool {
        matches!(
            self,
            Self::Play(_)
                | Self::Command(
                    Command::Press
                        | Command::Declare
                        | Command::Claim { .. }
                        | Command::Offer { offer: Offer::Takeback, .. }
                        | Command::Accept { offer: Offer::Takeback | Offer::Draw }
                )
        )
    }
}

/// An action from a seat.
#[derive(Clone, Debug)]
pub struct Request {
    /// The seat.
    pub side: Side,
    /// The last `seq` that it saw.
    pub seen: u32,
    /// What it asks for.
    pub action: Action,
    /// How long the player's device says the move took. The rest of the turn counts as lag, within bounds.
    pub think_ms: Option<u32>,
}

impl Request {
    /// A request that claims no lag.
    pub fn new(side: Side, seen: u32, action: Action) -> Self {
        Self { side, seen, action, think_ms: None }
    }
}

/// An arbiter's decision. Each reason is logged, and shown to the players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ArbiterCommand {
    /// Stops the clock and play.
    Pause {
        /// Why.
        reason: String,
    },
    /// Lets them go on.
    Resume,
    /// Adds time, or removes it.
    AdjustTime {
        /// Whose.
        side: Side,
        /// Negative to remove.
        seconds: i32,
        /// Why.
        reason: String,
    },
    /// Sets the result, also that of a game that is over.
    Rule {
        /// None for a draw.
        #[serde(default)]
        winner: Option<Side>,
        /// Why.
        reason: Message,
    },
    /// Ends the game with no result, as when it goes on at a real board.
    Annul {
        /// Why.
        reason: Message,
    },
    /// Ends the game as one that was not played.
    Forfeit {
        /// None if neither came.
        #[serde(default)]
        winner: Option<Side>,
        /// Why.
        reason: Message,
    },
    /// Takes back the arbiter's ending: the game goes on, or has the result that its players gave it.
    Reinstate,
    /// Moves a start that is still to come.
    Reschedule {
        /// Unix milliseconds.
        starts: i64,
    },
    /// Writes in the chat. The tournament knows whether a player has called, which they can also do outside the game.
    Chat {
        /// One line.
        text: String,
    },
    /// Marks the players' call as dealt with.
    CloseCall,
}
