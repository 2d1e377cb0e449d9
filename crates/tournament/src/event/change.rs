//! What is stored: every later release must read it.

use chesshall_words::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::round::Draft;
use super::{
    Actor, Board, BoardNo, Call, GameNo, Match, MatchNo, Order, Participant, PlayerNo, RoundNo, Settings, Team, TeamNo,
};

/// What a change is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = EventChangeKind)]
pub enum ChangeKind {
    Setup,
    Entry,
    Pairing,
    Result,
    /// A result that replaces another.
    Correction,
    Call,
    Incident,
    Ruling,
    /// Something that has taken effect outside the event, such as a pause.
    Order,
    /// News from an online game.
    Game,
    /// Somebody came to their board, or did not. It is kept out of the log.
    Presence,
    Undo,
}

/// All that one command did. Pairings are recorded in it, never worked out again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub at: i64,
    pub by: Actor,
    pub kind: ChangeKind,
    /// What the log says. Format 1 stored it in English.
    pub text: Message,
    /// The caller's name for the request. See [`Event::change_with_key`](super::Event::change_with_key).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    pub(super) facts: Vec<Fact>,
}

impl Change {
    /// The first player whose entry it makes or changes.
    pub fn player(&self) -> Option<PlayerNo> {
        self.facts.iter().find_map(|fact| if let Fact::Player(player) = fact { Some(player.no) } else { None })
    }

    /// The player whose link it replaces.
    pub fn renewed_player(&self) -> Option<PlayerNo> {
        if let [Fact::Renewed(Actor::Player(no))] = self.facts[..] { Some(no) } else { None }
    }

    /// Whether it is the end of an [erasure](super::Event::erase).
    pub fn erases(&self) -> bool {
        matches!(self.facts[..], [Fact::Erased(_)])
    }

    pub(super) fn undoes(&self) -> Option<u32> {
        if let [Fact::Undone(seq)] = self.facts[..] { Some(seq) } else { None }
    }
}

/// One part of the state, as it is from now on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Fact {
    Configured(Box<Settings>),
    Planned {
        round: RoundNo,
        starts: i64,
    },
    Announced(String),
    Renewed(Actor),
    Player(Box<Participant>),
    Struck(PlayerNo),
    /// What was stored before it has been rewritten without this player's details.
    Erased(PlayerNo),
    Team(Team),
    Disbanded(TeamNo),
    Drafted(Option<Draft>),
    /// A round is published, and is the one in progress.
    Opened {
        round: RoundNo,
        starts: i64,
    },
    /// A round is published ahead.
    Scheduled {
        round: RoundNo,
        starts: i64,
    },
    /// Such a round is the one in progress.
    Begun {
        round: RoundNo,
        starts: i64,
    },
    Rescheduled {
        round: RoundNo,
        starts: i64,
    },
    Board {
        round: RoundNo,
        #[serde(rename = "table")]
        board: Board,
    },
    Removed {
        round: RoundNo,
        board: BoardNo,
    },
    Match {
        round: RoundNo,
        #[serde(rename = "match")]
        played: Match,
    },
    Unmatched {
        round: RoundNo,
        number: MatchNo,
    },
    Seen {
        round: RoundNo,
        player: PlayerNo,
        present: bool,
    },
    Paused {
        round: RoundNo,
        board: BoardNo,
        reason: Option<String>,
    },
    Explained {
        round: RoundNo,
        board: BoardNo,
        reason: Option<Message>,
    },
    Ordered {
        games: Vec<GameNo>,
        order: Order,
    },
    Call(Call),
    Closed(RoundNo),
    /// A session begins no more games.
    LastCall,
    Finished,
    Stalled(Message),
    Undone(u32),
}
