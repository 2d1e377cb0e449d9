//! The log, and undoing.
//!
//! An undo replays the log without one change. That is sound as long as no later change rests on it.

use std::collections::HashMap;

use chesshall_words::{Message, message};
use serde::Serialize;
use utoipa::ToSchema;

use super::change::Fact;
use super::refusal::decline;
use super::state::State;
use super::{Actor, BoardNo, Change, ChangeKind, Event, MatchNo, PlayerNo, Refusal, RoundNo};

#[derive(Debug)]
pub(super) struct JournalEntry {
    pub(super) seq: u32,
    pub(super) change: Change,
    pub(super) undone: bool,
}

/// A change, as the staff read it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = EventLogLine)]
pub struct LogLine {
    pub seq: u32,
    pub at: i64,
    pub by: Actor,
    pub kind: ChangeKind,
    pub text: Message,
    pub undone: bool,
    pub can_undo: bool,
}

/// Something that one change sets and a later one may rest on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Settings,
    Announcement,
    Player(PlayerNo),
    /// All of them, since a player moves from one to another.
    Teams,
    Draft,
    Round(RoundNo),
    Match(RoundNo, MatchNo),
    Board(RoundNo, BoardNo),
    Call(u32),
    /// All that a pairing or the close of a round was based on.
    Past,
}

impl Fact {
    fn sets(&self) -> Option<Subject> {
        match *self {
            Self::Configured(_) | Self::Planned { .. } => Some(Subject::Settings),
            Self::Announced(_) => Some(Subject::Announcement),
            Self::Player(ref player) => Some(Subject::Player(player.no)),
            Self::Drafted(_) => Some(Subject::Draft),
            Self::Struck(no) => Some(Subject::Player(no)),
            Self::Team(_) | Self::Disbanded(_) => Some(Subject::Teams),
            Self::Opened { round, .. } | Self::Scheduled { round, .. } | Self::Begun { round, .. } => {
                Some(Subject::Round(round))
            }
            Self::Match { round, ref played } => Some(Subject::Match(round, played.number)),
            Self::Unmatched { round, number } => Some(Subject::Match(round, number)),
            Self::Board { round, ref board } => Some(Subject::Board(round, board.number)),
            Self::Removed { round, board } => Some(Subject::Board(round, board)),
            Self::Call(ref call) => Some(Subject::Call(call.id)),
            Self::Renewed(_)
            | Self::Rescheduled { .. }
            | Self::Seen { .. }
            | Self::Paused { .. }
            | Self::Explained { .. }
            | Self::Ordered { .. }
            | Self::Closed(_)
            | Self::LastCall
            | Self::Finished
            | Self::Stalled(_)
            | Self::Erased(_)
            | Self::Undone(_) => None,
        }
    }

    fn rests_on(&self) -> Vec<Subject> {
        let more = match self {
            Self::Opened { .. } | Self::Scheduled { .. } | Self::Begun { .. } | Self::Closed(_) | Self::Finished => {
                vec![Subject::Past]
            }
            Self::Board { round, board } => {
                let of_match = board.leg.map(|leg| Subject::Match(*round, leg.of));
                board.players().map(Subject::Player).chain([Subject::Round(*round)]).chain(of_match).collect()
            }
            Self::Match { round, .. } => vec![Subject::Round(*round), Subject::Teams],
            Self::Team(team) => team.players.iter().copied().map(Subject::Player).collect(),
            Self::Configured(_)
            | Self::Planned { .. }
            | Self::Announced(_)
            | Self::Renewed(_)
            | Self::Player(_)
            | Self::Struck(_)
            | Self::LastCall
            | Self::Disbanded(_)
            | Self::Unmatched { .. }
            | Self::Stalled(_)
            | Self::Erased(_)
            | Self::Drafted(_)
            | Self::Rescheduled { .. }
            | Self::Removed { .. }
            | Self::Seen { .. }
            | Self::Paused { .. }
            | Self::Explained { .. }
            | Self::Ordered { .. }
            | Self::Call(_)
            | Self::Undone(_) => vec![],
        };
        more.into_iter().chain(self.sets()).collect()
    }
}

impl Change {
    fn sets(&self) -> impl Iterator<Item = Subject> {
        let weighty = self.facts.iter().filter(|fact| !matches!(fact, Fact::Explained { .. })).count();
        let is_lone_correction = self.kind == ChangeKind::Correction && weighty == 1;
        let is_basis = !is_lone_correction && weighty > 0;
        self.facts.iter().filter_map(Fact::sets).chain(is_basis.then_some(Subject::Past))
    }

    fn is_final(&self) -> bool {
        matches!(self.kind, ChangeKind::Order | ChangeKind::Game | ChangeKind::Presence | ChangeKind::Undo)
    }
}

impl Event {
    /// What was done, the latest first.
    pub fn log(&self) -> Vec<LogLine> {
        let shown = self.with_obstacles().filter(|(logged, _)| logged.change.kind != ChangeKind::Presence);
        let line = |(&JournalEntry { seq, ref change, undone }, obstacle): (&JournalEntry, Option<&Change>)| {
            let can_undo = !undone && !change.is_final() && obstacle.is_none();
            LogLine {
                seq,
                at: change.at,
                by: change.by,
                kind: change.kind,
                text: change.text.clone(),
                undone,
                can_undo,
            }
        };
        shown.map(line).collect()
    }

    /// Each change, the latest first, with the last one that rests on it.
    fn with_obstacles(&self) -> impl Iterator<Item = (&JournalEntry, Option<&Change>)> {
        let mut resting = HashMap::<Subject, &JournalEntry>::new();
        self.journal.iter().rev().map(move |logged| {
            let later = logged.change.sets().filter_map(|subject| resting.get(&subject).copied());
            let obstacle = later.max_by_key(|later| later.seq).map(|later| &later.change);
            for subject in logged.change.facts.iter().filter(|_| !logged.undone).flat_map(Fact::rests_on) {
                resting.entry(subject).or_insert(logged);
            }
            (logged, obstacle)
        })
    }

    /// The change to take back, or `None` if it is undone already.
    pub(super) fn undoable(&self, seq: u32) -> Result<Option<&Change>, Refusal> {
        match self.with_obstacles().find(|(logged, _)| logged.seq == seq) {
            None => decline(message!("event-no-such-change", seq)),
            Some((logged, _)) if logged.undone => Ok(None),
            Some((logged, _)) if logged.change.is_final() => decline(message!("event-undo-final")),
            Some((_, Some(later))) => decline(message!("event-undo-blocked", later = later.text)),
            Some((logged, None)) => Ok(Some(&logged.change)),
        }
    }

    pub(super) fn without(&self, seq: u32) -> State {
        let mut state = self.start.clone();
        let standing = self.journal.iter().filter(|logged| !logged.undone && logged.seq != seq);
        standing.for_each(|logged| state.apply(&logged.change));
        state
    }
}
