//! A tournament's life, from registration to final standings, as a pure state machine.
//!
//! An [`Event`] reads no time and stores nothing. It decides a [`Command`] into a [`Change`]; the caller stores that,
//! applies it, and can later rebuild the same event from its [`Opening`] and its changes. Times are Unix milliseconds.
//!
//! ```
//! use chesshall_tournament::event::{Actor, Command, Event, Opening, Person, PlayerNo, Preset, Settings};
//! use chesshall_words::Language;
//!
//! let mut event = Event::open(&Opening::new(Settings::preset(Preset::MessHall, "Winter open"))?);
//! let people = ["Player 1", "Player 2"].map(Person::named).into();
//! for command in [Command::Enrol { people }, Command::Pair { starts: None }] {
//!     if let Some(change) = event.decide(Actor::Organiser, &command, Language::english(), 0)? {
//!         event.apply(&change);
//!     }
//! }
//! assert_eq!(event.view().rounds[0].boards[0].black, Some(PlayerNo(2)));
//! # Ok::<(), chesshall_tournament::event::Refusal>(())
//! ```

#![allow(missing_docs, reason = "a field of this plain data has a comment only where its name does not say enough")]

mod actor;
mod autopilot;
mod card;
mod change;
mod command;
mod decide;
mod desk;
mod effects;
mod erasure;
mod exports;
mod field;
mod format;
mod groups;
mod impact;
mod import;
mod journal;
mod matches;
mod numbers;
mod online;
mod opening;
mod person;
mod plan;
mod presets;
mod publication;
mod rated;
mod refusal;
mod report;
mod result;
mod round;
mod section;
mod settings;
mod state;
mod tables;
mod team;
mod text;
mod view;

use std::collections::HashMap;
use std::sync::OnceLock;

pub use self::actor::Actor;
pub use self::card::{Appointment, Place, PlayerCard, Survival};
use self::change::Fact;
pub use self::change::{Change, ChangeKind};
pub use self::command::{Command, Order, Redo};
pub use self::desk::{Desk, DraftView, DraftWarning, MissingPlayer};
pub use self::effects::{Direction, Effects, Notice};
pub use self::erasure::Erasure;
pub use self::format::{
    ArenaRules, Course, FormatName, KnockoutRules, NightRules, PlayOff, SimulRules, Tally, TeamRules, Traits,
};
pub use self::groups::{Group, Prize};
pub use self::impact::{BoardChange, Impact, Placing, PlayerChange};
use self::journal::JournalEntry;
pub use self::journal::LogLine;
pub use self::matches::{Leg, LegKind, LineUp, Match, Meeting};
pub use self::numbers::{BoardNo, GameNo, MatchNo, PlayerNo, RoundNo, TeamNo};
pub use self::online::{GameCall, GameEnd, GameNews, OnlineGame};
pub use self::opening::Opening;
pub use self::person::{Bye, EventArmy, Participant, Person, Status};
pub use self::plan::{Period, RoundPlan};
pub use self::presets::Preset;
pub use self::rated::RatedGame;
pub use self::refusal::{Entitled, Refusal};
pub use self::result::{BoardResult, Report};
pub use self::round::{Board, Call};
pub use self::settings::Settings;
use self::state::State;
pub use self::tables::{Award, ClubLine, SectionTables};
pub use self::team::Team;
pub use self::view::{EventView, MatchView, PlayerView, RoundView, Sheet, Stage, TeamView};

/// The most people on one event's list.
const MOST_ENTRANTS: usize = 2000;

/// One tournament, with all that was ever done in it.
#[derive(Debug)]
pub struct Event {
    start: State,
    state: State,
    journal: Vec<JournalEntry>,
    /// The place in the journal of each change that has a key.
    keys: HashMap<String, usize>,
    /// These only grow, so that an undo never hands a player's link or a game to somebody else.
    last_player: PlayerNo,
    last_team: TeamNo,
    last_game: GameNo,
    renewals: HashMap<Actor, u32>,
    /// Worked out once for all the players' pages.
    places: OnceLock<HashMap<PlayerNo, Place>>,
    scores: OnceLock<card::Scores>,
}

impl Event {
    /// The event before its first change.
    pub fn open(opening: &Opening) -> Self {
        let start = opening.state();
        Self {
            last_player: start.players.last().map(|player| player.no).unwrap_or_default(),
            last_team: start.teams.last().map(|team| team.no).unwrap_or_default(),
            last_game: GameNo(0),
            state: start.clone(),
            start,
            journal: vec![],
            keys: HashMap::new(),
            renewals: HashMap::new(),
            places: OnceLock::new(),
            scores: OnceLock::new(),
        }
    }

    /// Makes a change that was decided on this very state.
    pub fn apply(&mut self, change: &Change) {
        match change.undoes() {
            Some(seq) => {
                self.state = self.without(seq);
                self.journal.iter_mut().filter(|logged| logged.seq == seq).for_each(|logged| logged.undone = true);
            }
            None => self.state.apply(change),
        }
        for fact in &change.facts {
            if let Fact::Player(player) = fact {
                self.last_player = self.last_player.max(player.no);
            } else if let Fact::Team(team) = fact {
                self.last_team = self.last_team.max(team.no);
            } else if let Fact::Board { board, .. } = fact {
                self.last_game = self.last_game.max(board.game.unwrap_or_default());
            } else if let Fact::Renewed(holder) = fact {
                *self.renewals.entry(*holder).or_default() += 1;
            }
        }
        self.places.take();
        self.scores.take();
        self.keys.extend(change.key.clone().map(|key| (key, self.journal.len())));
        self.journal.push(JournalEntry { seq: self.seq() + 1, change: change.clone(), undone: false });
    }

    /// One more than the number of changes.
    pub fn seq(&self) -> u32 {
        self.journal.len() as u32 + 1
    }

    /// The change that was made with this key, by which a request that is sent again is known.
    ///
    /// The answer to one's own registration is a link. Once that registration is undone or struck, or that link
    /// replaced, the request is a new one.
    pub fn change_with_key(&self, key: &str, command: &Command) -> Option<&Change> {
        let JournalEntry { change, undone, .. } = &self.journal[*self.keys.get(key)?];
        let is_own_registration = matches!(command, Command::Register { .. }) && !change.by.is_staff();
        let is_void = |no: PlayerNo| self.renewals(Actor::Player(no)) > 0 || self.state.player(no).is_err();
        (!(is_own_registration && (*undone || change.player().is_some_and(is_void)))).then_some(change)
    }

    /// How often the holder's link has been replaced.
    pub fn renewals(&self, holder: Actor) -> u32 {
        self.renewals.get(&holder).copied().unwrap_or(0)
    }

    /// The rules and the schedule.
    pub fn settings(&self) -> &Settings {
        &self.state.settings
    }

    /// The state that a change would leave.
    fn after(&self, change: &Change) -> State {
        change.undoes().map(|seq| self.without(seq)).unwrap_or_else(|| {
            let mut state = self.state.clone();
            state.apply(change);
            state
        })
    }
}
