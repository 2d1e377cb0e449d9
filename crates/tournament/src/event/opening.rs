//! How an event begins: empty, with the field of an earlier one, or with what was played elsewhere.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::state::State;
use super::{Board, Course, Event, Match, Participant, Person, Refusal, RoundNo, RoundPlan, Settings, Team};
use crate::Tournament;

/// The first entry of an event's log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub(super) settings: Settings,
    pub(super) base: Tournament,
    pub(super) players: Vec<Participant>,
    #[serde(default)]
    pub(super) teams: Vec<Team>,
    pub(super) rounds: Vec<Vec<Board>>,
    /// By round.
    #[serde(default)]
    pub(super) matches: Vec<Vec<Match>>,
}

impl Opening {
    /// An event with no players.
    ///
    /// # Errors
    /// If a setting cannot be used.
    pub fn new(settings: Settings) -> Result<Self, Refusal> {
        let settings = settings.checked()?;
        Ok(Self { base: settings.format(), settings, players: vec![], teams: vec![], rounds: vec![], matches: vec![] })
    }

    /// Another event like this one, with no dates. `with_players` enters its players and teams again, under their numbers.
    ///
    /// # Errors
    /// If the name cannot be used.
    pub fn like(event: &Event, name: &str, age_year: u16, with_players: bool) -> Result<Self, Refusal> {
        let state = &event.state;
        let mut settings = Settings { name: name.to_owned(), age_year, ..state.settings.clone() };
        settings.rounds.iter_mut().for_each(|plan| *plan = RoundPlan { starts: None, ..*plan });
        if state.traits().course == Course::Nights {
            settings.rounds = vec![settings.plan(settings.last_round())];
        }
        settings.simul.host = settings.simul.host.filter(|_| with_players);
        let mut opening = Self::new(settings)?;
        if with_players {
            let seats = state.settings.capacity.map_or(usize::MAX, |seats| seats as usize);
            let again = |(place, player): (usize, &Participant)| Participant {
                no: player.no,
                // A year on, their age or rating may put them into another section.
                person: Person { section: String::new(), ..player.person.clone() },
                waiting: place >= seats,
                army: player.army.clone(),
                language: player.language,
                ..Participant::default()
            };
            opening.players = state.players.iter().filter(|player| !player.is_erased).enumerate().map(again).collect();
            let afresh = |team: &Team| {
                let players = team.players.iter().copied().filter(|&no| state.player(no).is_ok_and(|it| !it.is_erased));
                Team { players: players.collect(), withdrawn: false, seed: None, byes: vec![], ..team.clone() }
            };
            opening.teams = state.teams.iter().map(afresh).collect();
        }
        Ok(opening)
    }

    pub(super) fn state(&self) -> State {
        let round = |(index, boards): (usize, &Vec<Board>)| {
            let starts = boards.first().map_or(0, |board| board.starts);
            let matches = self.matches.get(index).cloned().unwrap_or_default();
            Round { starts, published: starts, boards: boards.clone(), matches, ..Round::default() }
        };
        // A list of fixtures goes on from the first round that lacks a result.
        let lacks_result = |boards: &Vec<Board>| boards.iter().any(Board::is_unfinished);
        let has_fixtures = self.settings.system.traits().course == Course::Fixtures;
        let first_open = self.rounds.iter().position(lacks_result).filter(|_| has_fixtures);
        let latest = RoundNo(first_open.map_or(self.rounds.len(), |index| index + 1) as u32);
        State {
            base: self.base.clone(),
            settings: self.settings.clone(),
            players: self.players.clone(),
            teams: self.teams.clone(),
            rounds: self.rounds.iter().enumerate().map(round).collect(),
            latest,
            closed: RoundNo(latest.0.saturating_sub(1)),
            last_call: None,
            finished: false,
            draft: None,
            calls: vec![],
            announcement: String::new(),
            stalled: None,
        }
    }
}
