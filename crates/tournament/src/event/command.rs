//! What can be asked of an event.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Actor, BoardNo, BoardResult, EventArmy, Person, PlayerNo, RoundNo, Settings, TeamNo};
use crate::Colour;

/// What a corrected result does to the pairing of the round in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PairingRedo)]
pub enum Redo {
    Keep,
    /// Pairs again the boards whose start is still to come.
    Unstarted,
    /// Also the real boards with no result, where the arbiter knows that play has not begun.
    Unfinished,
}

/// What an arbiter tells a board. In an online game it is carried out; at a real board it is logged and shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[schema(as = ArbiterOrder)]
pub enum Order {
    Pause {
        reason: String,
    },
    Resume,
    /// Negative seconds are taken away. Without a colour it is for both players.
    AddTime {
        colour: Option<Colour>,
        seconds: i32,
        reason: String,
    },
    /// Writes into an online game, once one of its players has called.
    Say {
        text: String,
    },
}

/// A request to change an event. A `starts` is in RFC 3339; without one, the schedule's time or the present is used.
///
/// A `round` that is left out is the one in progress. A command with `anyway` is first refused with what it would break,
/// under the code `event-needs-confirming`, and is carried out when that is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "command", rename_all = "kebab-case")]
#[schema(as = EventCommand)]
pub enum Command {
    Configure {
        settings: Box<Settings>,
    },
    /// Replaces the link of the arbiters, of the assistants or of a player.
    Renew {
        holder: Actor,
    },
    /// Shows a line on every page. An empty one takes it down.
    Announce {
        text: String,
    },

    /// Adds somebody to the field, or to the waiting list. `present` also checks them in.
    Register {
        #[serde(flatten)]
        person: Person,
        #[serde(default)]
        present: bool,
    },
    /// Registers a whole sheet.
    Enrol {
        people: Vec<Person>,
    },
    Edit {
        player: PlayerNo,
        person: Person,
    },
    ChooseArmy {
        player: PlayerNo,
        army: EventArmy,
    },
    /// On a club night players can check themselves in.
    CheckIn {
        players: Vec<PlayerNo>,
        present: bool,
    },
    /// Gives a seat to somebody who waits or is cut. They are spared the cut-offs so far, or up to `spared_through`.
    Admit {
        player: PlayerNo,
        spared_through: Option<RoundNo>,
    },
    Bye {
        player: PlayerNo,
        round: RoundNo,
        wanted: bool,
    },
    Withdraw {
        player: PlayerNo,
    },
    /// Takes back a withdrawal or a disqualification.
    Return {
        player: PlayerNo,
    },
    Disqualify {
        player: PlayerNo,
        reason: String,
    },

    /// Takes a name that was entered by mistake off the list.
    Strike {
        player: PlayerNo,
    },

    /// Makes a team or changes one. Its players are in board order, and leave any other team.
    Team {
        team: Option<TeamNo>,
        name: String,
        players: Vec<PlayerNo>,
        #[serde(default)]
        withdrawn: bool,
    },
    /// Says who sits on each of a team's boards. Null leaves a seat empty.
    LineUp {
        round: Option<RoundNo>,
        team: TeamNo,
        players: Vec<Option<PlayerNo>>,
        #[serde(default)]
        anyway: bool,
    },

    /// Pairs the next round for the arbiters' eyes. At a dead end `anyway` gives the pairing with the fewest rematches.
    Draft {
        #[serde(default)]
        anyway: bool,
    },
    /// Exchanges the places of two players, or of two teams, in the draft.
    Swap {
        first: u32,
        second: u32,
    },
    /// Makes a board or a match by hand, in the draft or else in a published round. Without Black it is a bye. Their
    /// former opponents meet each other.
    Seat {
        round: Option<RoundNo>,
        white: u32,
        black: Option<u32>,
        #[serde(default)]
        anyway: bool,
    },
    Publish {
        #[schema(value_type = Option<String>, format = DateTime)]
        starts: Option<Timestamp>,
    },
    /// Closes the last round, pairs the next and publishes it.
    Pair {
        #[schema(value_type = Option<String>, format = DateTime)]
        starts: Option<Timestamp>,
    },
    /// Starts the next round of a list of fixtures, whatever is still to be played in the earlier ones.
    Begin {
        #[schema(value_type = Option<String>, format = DateTime)]
        starts: Option<Timestamp>,
    },
    /// Moves the start of the round in progress, or else of the next one.
    Reschedule {
        #[schema(value_type = String, format = DateTime)]
        starts: Timestamp,
    },
    /// Closes the round in progress, which applies its cut-off.
    Close {
        #[schema(value_type = Option<String>, format = DateTime)]
        next_starts: Option<Timestamp>,
    },
    Finish,

    /// Notes that a player is not at their board, or is there after all.
    Missing {
        player: PlayerNo,
        missing: bool,
    },
    /// The rule on lateness. Naming the holder of the bye says that they are not there to take a game.
    Absent {
        players: Vec<PlayerNo>,
    },

    /// Gives a result without overruling anybody: a different one goes to the arbiter. `players`, White first, guards
    /// against a board that was paired again while the request waited.
    Report {
        round: RoundNo,
        board: BoardNo,
        result: BoardResult,
        players: Option<Vec<PlayerNo>>,
    },
    /// Sets or corrects a result. Null clears one in the round in progress.
    Result {
        round: RoundNo,
        board: BoardNo,
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        result: Option<BoardResult>,
        #[serde(default)]
        reason: String,
        /// Without it the pairing is kept, but a correction that changes who went through is refused.
        redo: Option<Redo>,
    },

    /// A player calls the arbiter to their board.
    Call {
        #[serde(default)]
        reason: String,
        #[serde(default)]
        wants_observer: bool,
    },
    CloseCall {
        call: u32,
    },
    /// Appoints an observer. An empty name dismisses them.
    Observe {
        round: Option<RoundNo>,
        board: BoardNo,
        name: String,
    },
    /// Logs an incident, or a ruling that changes no result.
    Note {
        round: Option<RoundNo>,
        board: Option<BoardNo>,
        text: String,
        #[serde(default)]
        ruling: bool,
    },
    /// Gives an order to one board, or to all that are still playing.
    Direct {
        round: Option<RoundNo>,
        board: Option<BoardNo>,
        order: Order,
    },
    /// Moves a game to a real board or puts it off, or starts it afresh online.
    Move {
        round: Option<RoundNo>,
        board: BoardNo,
        online: bool,
    },

    /// Takes back the change with this `seq`.
    Undo {
        seq: u32,
    },
}
