//! A round: its boards, their results, and the calls from them.

use std::collections::BTreeMap;

use chesshall_words::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BoardNo, BoardResult, GameNo, Leg, LegKind, Match, MatchNo, Meeting, PlayerNo, Report, RoundNo};
use crate::{Pair, Points, Reason};

/// A board of a published round. The odd field's bye is a board with no Black.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = EventBoard)]
pub struct Board {
    #[serde(rename = "board")]
    pub number: BoardNo,
    pub white: PlayerNo,
    #[schema(required)]
    pub black: Option<PlayerNo>,
    #[schema(required)]
    pub result: Option<BoardResult>,
    /// Unix milliseconds. A board that was paired again has a start of its own.
    pub starts: i64,
    /// The number of its online game. The game's id is the event's, a hyphen and this number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameNo>,
    /// Whether that game decides the board. False once play has moved to a real board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub online: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reports: Vec<Report>,
    /// Whether the reports differ, from each other or from the result.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub disputed: bool,
    /// Whether the result is an arbiter's, which no report can dispute.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ruled: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub observer: String,
    /// The game is not to be rated, as an imported file may say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unrated: bool,
    /// Its part in a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leg: Option<Leg>,
}

impl Board {
    pub(super) fn players(&self) -> impl Iterator<Item = PlayerNo> + use<> {
        std::iter::once(self.white).chain(self.black)
    }

    pub(super) fn has(&self, player: PlayerNo) -> bool {
        self.players().any(|no| no == player)
    }

    pub(super) fn pair(&self) -> Option<Pair> {
        Some(Pair { white: self.white.0, black: self.black?.0 })
    }

    pub(super) fn meeting(&self) -> Meeting {
        Meeting { white: self.white.0, black: self.black.map(|no| no.0), slot: None }
    }

    pub(super) fn is_play_off(&self) -> bool {
        self.leg.is_some_and(|leg| leg.kind != LegKind::Regular)
    }

    pub(super) fn was_played(&self) -> bool {
        self.result.is_some_and(BoardResult::is_played)
    }

    /// Whether taking it away would lose a result, a report or a game that may have moves.
    pub(super) fn has_begun(&self, now: i64) -> bool {
        let is_under_way = !self.reports.is_empty() || self.game.is_some() && self.starts <= now;
        self.black.is_some() && (self.was_played() || is_under_way)
    }

    pub(super) fn is_unsettled(&self) -> bool {
        self.is_unfinished() || self.disputed
    }

    pub(super) fn is_unfinished(&self) -> bool {
        self.black.is_some() && self.result.is_none()
    }

    pub(super) fn live_game(&self) -> Option<GameNo> {
        self.game.filter(|_| self.online && self.result.is_none())
    }

    pub(super) fn settled(&self, result: Option<BoardResult>) -> Self {
        Self { result, reports: vec![], disputed: false, ..self.clone() }
    }

    pub(super) fn ruled(&self, result: Option<BoardResult>) -> Self {
        Self { ruled: result.is_some(), ..self.settled(result) }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Round {
    pub(super) starts: i64,
    pub(super) published: i64,
    /// In the order of their numbers.
    pub(super) boards: Vec<Board>,
    /// Likewise.
    pub(super) matches: Vec<Match>,
    /// When each board first had a result.
    pub(super) decided: BTreeMap<BoardNo, i64>,
    /// Who was seen at their board, or seen to be missing from it.
    pub(super) present: BTreeMap<PlayerNo, bool>,
    /// Why each stopped board is stopped.
    pub(super) paused: BTreeMap<BoardNo, String>,
    /// What the arbiter last told each board's players.
    pub(super) rulings: BTreeMap<BoardNo, Message>,
}

impl Round {
    /// Of several, as in a tie, the one that is being played or else the last.
    pub(super) fn board_of(&self, player: PlayerNo) -> Option<&Board> {
        self.boards.iter().filter(|board| board.has(player)).max_by_key(|board| (board.is_unfinished(), board.number))
    }

    /// One for each section whose field is odd.
    pub(super) fn byes(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(|board| board.black.is_none() && board.leg.is_none())
    }

    pub(super) fn games_of(&self, number: MatchNo) -> impl Iterator<Item = &Board> + Clone {
        self.boards.iter().filter(move |board| board.leg.is_some_and(|leg| leg.of == number))
    }

    pub(super) fn leg(&self, number: MatchNo, game: u32) -> Option<&Board> {
        self.games_of(number).find(|board| board.leg.is_some_and(|leg| leg.game == game))
    }

    /// Who meets whom, each with the boards at which they do.
    pub(super) fn meetings(&self) -> Vec<(Meeting, Vec<&Board>)> {
        match self.matches.is_empty() {
            true => self.boards.iter().map(|board| (board.meeting(), vec![board])).collect(),
            false => {
                self.matches.iter().map(|played| (played.meeting, self.games_of(played.number).collect())).collect()
            }
        }
    }

    pub(super) fn has_arrived(&self, player: PlayerNo) -> bool {
        self.present.get(&player) == Some(&true)
    }
}

/// A pairing that only the arbiters see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredDraft")]
pub(super) struct Draft {
    pub(super) round: RoundNo,
    pub(super) boards: Vec<Meeting>,
    pub(super) reasons: Vec<Reason>,
    /// Those who were moved by hand.
    pub(super) swapped: Vec<u32>,
    /// Who was to be paired, on what points. The draft is out of date when that has changed.
    pub(super) field: Vec<(u32, Points)>,
}

/// Format 1 kept the one bye apart from the boards.
#[derive(Deserialize)]
struct StoredDraft {
    round: RoundNo,
    boards: Vec<Meeting>,
    bye: Option<u32>,
    reasons: Vec<Reason>,
    swapped: Vec<u32>,
    field: Vec<(u32, Points)>,
}

impl From<StoredDraft> for Draft {
    fn from(StoredDraft { round, mut boards, bye, reasons, swapped, field }: StoredDraft) -> Self {
        boards.extend(bye.map(|white| Meeting { white, ..Meeting::default() }));
        Self { round, boards, reasons, swapped, field }
    }
}

/// A player's call for the arbiter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = EventCall)]
pub struct Call {
    pub id: u32,
    pub player: PlayerNo,
    pub round: RoundNo,
    pub board: BoardNo,
    pub reason: String,
    pub wants_observer: bool,
    pub at: i64,
    pub open: bool,
}
