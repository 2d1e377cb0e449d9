//! Formats. Each owns how a section is paired and ranked, which games its matches have, and when a round may start.

mod all_play_all;
mod arena;
mod club_night;
mod knockout;
mod session;
mod simul;
mod swiss;
mod teams;

use std::collections::HashMap;

use chesshall_words::Message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::arena::ArenaRules;
pub use self::club_night::NightRules;
pub use self::knockout::{KnockoutRules, PlayOff};
pub use self::simul::SimulRules;
pub use self::teams::TeamRules;
pub(super) use self::teams::as_tournament as team_tournament;
use super::matches::Fixture;
use super::round::Round;
use super::section::Section;
use super::state::State;
use super::{Board, BoardResult, Match, Meeting, PlayerNo, Refusal, RoundNo};
use crate::trf::{self, Edition};
use crate::{Outcome, Pairing, PairingError, Player, Points, Reason, Standing, System, Tournament};

/// How an event is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = EventFormat)]
pub enum FormatName {
    /// A Swiss that puts equal points before colours, and looks ahead in a small field.
    MessHall,
    /// A Swiss by FIDE's Dutch system.
    Dutch,
    /// Keizer's system, with no last round.
    ClubNight,
    RoundRobin,
    DoubleRoundRobin,
    Knockout,
    /// With two teams, one match.
    TeamLeague,
    DoubleTeamLeague,
    /// By FIDE's C.04.6.
    TeamSwiss,
    /// For a set time, whoever is free is paired again.
    Arena,
    /// One host plays everybody else at once.
    Simul,
}

/// When a format's rounds are paired and may start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = EventCourse)]
pub enum Course {
    /// A set number, each paired once the one before is complete.
    Swiss,
    /// The same without end, for whoever has come.
    Nights,
    /// All are published at once, and their results come in any order.
    Fixtures,
    /// Each is for those who went through.
    Bracket,
    /// There is one, to which the hall adds boards as people come or become free.
    Session,
}

/// What the pages need to know of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = FormatTraits)]
pub struct Traits {
    pub course: Course,
    /// Whether teams are paired, and not players.
    pub teams: bool,
}

impl Traits {
    /// Whether the rounds follow from who is in round 1.
    pub(super) fn fixes_field(self) -> bool {
        matches!(self.course, Course::Fixtures | Course::Bracket)
    }

    /// Whether it can have cut-offs and the rule on lateness.
    pub(super) fn has_cutoffs(self) -> bool {
        self.course == Course::Swiss && !self.teams
    }

    /// Whether a player can ask to sit a round out.
    pub(super) fn has_byes(self) -> bool {
        self.teams || matches!(self.course, Course::Swiss | Course::Nights)
    }

    /// Whether a meeting is a [`Match`], and not one board.
    pub(super) fn has_matches(self) -> bool {
        self.teams || self.course == Course::Bracket
    }
}

impl FormatName {
    pub const ALL: [Self; 11] = [
        Self::MessHall,
        Self::Dutch,
        Self::ClubNight,
        Self::RoundRobin,
        Self::DoubleRoundRobin,
        Self::Knockout,
        Self::TeamLeague,
        Self::DoubleTeamLeague,
        Self::TeamSwiss,
        Self::Arena,
        Self::Simul,
    ];

    pub fn traits(self) -> Traits {
        self.format().traits()
    }

    /// The system of its players' cards, which says how tie-breaks value a round that was not played.
    pub(super) fn system(self) -> System {
        match self {
            Self::MessHall => System::MessHall,
            Self::RoundRobin => System::RoundRobin,
            Self::DoubleRoundRobin => System::DoubleRoundRobin,
            _ => System::Dutch,
        }
    }

    pub(super) fn format(self) -> &'static dyn Format {
        match self {
            Self::MessHall | Self::Dutch => &swiss::Swiss,
            Self::ClubNight => &club_night::ClubNight,
            Self::RoundRobin | Self::DoubleRoundRobin => &all_play_all::AllPlayAll,
            Self::Knockout => &knockout::Knockout,
            Self::TeamLeague => &teams::Teams { cycles: Some(1) },
            Self::DoubleTeamLeague => &teams::Teams { cycles: Some(2) },
            Self::TeamSwiss => &teams::Teams { cycles: None },
            Self::Arena => &session::Session(&arena::Arena),
            Self::Simul => &session::Session(&simul::Simul),
        }
    }
}

impl From<System> for FormatName {
    fn from(system: System) -> Self {
        match system {
            System::Dutch => Self::Dutch,
            System::MessHall => Self::MessHall,
            System::RoundRobin => Self::RoundRobin,
            System::DoubleRoundRobin => Self::DoubleRoundRobin,
        }
    }
}

/// A round that is paired and not yet published.
#[derive(Debug, Default)]
pub(super) struct Paired {
    pub(super) meetings: Vec<Meeting>,
    pub(super) reasons: Vec<Reason>,
}

impl From<Pairing> for Paired {
    fn from(pairing: Pairing) -> Self {
        Self { meetings: Meeting::all_of(&pairing), reasons: pairing.reasons }
    }
}

/// How a match stands, with White's side first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MatchTally)]
pub struct Tally {
    /// The game points so far.
    pub score: [Points; 2],
    pub is_over: bool,
    #[schema(required)]
    pub winner: Option<u32>,
}

/// The defaults are those of single players who meet at one board.
pub(super) trait Format {
    fn traits(&self) -> Traits;

    /// How many rounds a section has.
    fn rounds(&self, section: &Section) -> u32;

    fn pair(&self, section: &Section, round: RoundNo) -> Result<Paired, PairingError>;

    /// For a dead end: the pairing that breaks the fewest rules.
    fn pair_anyway(&self, section: &Section, round: RoundNo) -> Result<Paired, PairingError> {
        self.pair(section, round)
    }

    /// What a meeting that was made by hand breaks.
    fn objections(&self, section: &Section, round: RoundNo, meeting: Meeting) -> Vec<Message>;

    /// Who would be paired in a round, and on what points. A draft is out of date when that has changed.
    fn field(&self, section: &Section, round: RoundNo) -> Vec<(u32, Points)> {
        let tournament = &section.tournament;
        let points = |no: u32| Some((no, tournament.points(tournament.player(no)?, round.0 - 1)));
        section.present(round).filter_map(points).collect()
    }

    /// The players, best first.
    fn rank(&self, section: &Section, after: RoundNo) -> Vec<Standing> {
        section.tournament.standings(after.0)
    }

    /// Each player's points at the start, and after each published round.
    fn scores(&self, section: &Section) -> HashMap<u32, Vec<Points>> {
        let (tournament, paired) = (&section.tournament, section.state.paired().0);
        let running = |card: &Player| {
            let mut total = Points::ZERO;
            let after = card.card(paired).map(|entry| {
                total += tournament.scoring.of(entry.outcome);
                total
            });
            (card.no, std::iter::once(Points::ZERO).chain(after).collect())
        };
        tournament.players.iter().map(running).collect()
    }

    /// The closed round that put a player out.
    fn out_in(&self, state: &State, tournament: &Tournament, no: PlayerNo) -> Option<RoundNo> {
        tournament.cut_in(tournament.player(no.0)?, state.closed.0).map(RoundNo)
    }

    /// What a board without an opponent is.
    fn bye(&self) -> Outcome {
        Outcome::PairingBye
    }

    /// Writes a round on the players' cards.
    fn enter(&self, _state: &State, number: RoundNo, round: &Round, tournament: &mut Tournament) {
        for board in &round.boards {
            enter(tournament, number.0, board, self.bye());
        }
    }

    /// A match that has not begun, as it would be played now.
    fn arrange(&self, _state: &State, _round: RoundNo, planned: &Match) -> Match {
        planned.clone()
    }

    /// The games that a match calls for, given its results so far.
    fn fixtures(&self, _state: &State, _round: &Round, _played: &Match) -> Vec<Fixture> {
        vec![]
    }

    fn tally(&self, _state: &State, _round: &Round, _played: &Match) -> Tally {
        Tally::default()
    }

    /// In a session, the games to begin now among those who are ready and there. Some of them may be playing.
    fn pair_those_here(&self, _section: &Section, _here: &[u32], _now: i64) -> Vec<Meeting> {
        vec![]
    }

    /// From when on a session begins no new game, if that is known.
    fn last_start(&self, _state: &State, _round: &Round) -> Option<i64> {
        None
    }

    /// What each of a player's finished games in a session has brought.
    fn sheet(&self, _section: &Section, _card: &Player) -> Vec<Points> {
        vec![]
    }

    /// Whether somebody who makes no first move forfeits, and is taken to be away.
    fn minds_idle_players(&self) -> bool {
        false
    }

    /// Whether a player has many games at once, and more time for them.
    fn is_host(&self, _state: &State, _no: PlayerNo) -> bool {
        false
    }

    /// The section as a report. Its cards hold what the reader may see.
    fn trf(&self, section: &Section, edition: Edition) -> Result<String, Refusal> {
        Ok(trf::write(&section.tournament.renumbered(), edition))
    }
}

fn enter(tournament: &mut Tournament, round: u32, board: &Board, bye: Outcome) {
    let Some(pair) = board.pair() else { return tournament.set_bye(round, board.white.0, bye) };
    let [white, black] = board.result.map_or([Outcome::Pending; 2], BoardResult::outcomes);
    tournament.set_game(round, pair, white, black);
    for no in board.players().filter(|_| board.unrated) {
        let entry = tournament.player_mut(no.0).and_then(|card| card.rounds.get_mut(round as usize - 1));
        if let Some(Some(entry)) = entry {
            entry.unrated = true;
        }
    }
}

/// The last round from `since` to before `round` in which two players had a game.
fn last_met(tournament: &Tournament, [one, other]: [u32; 2], since: u32, round: RoundNo) -> Option<u32> {
    let card = tournament.player(one)?;
    let is_theirs = |entry: crate::Entry| entry.opponent == Some(other) && entry.outcome.is_played();
    (since.max(1)..round.0).rfind(|&round| card.entry(round).is_some_and(is_theirs))
}
