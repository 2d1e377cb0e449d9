//! What everybody may see.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::round::{Draft, Round};
use super::section::{Section, rounds_of};
use super::state::State;
use super::{Board, BoardNo, Event, Match, Participant, PlayerNo, RoundNo, Settings, Status, Tally, Team, Traits};
use crate::Points;

/// Where an event is in its course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = EventStage)]
pub enum Stage {
    /// Before round 1.
    Registration,
    /// A round is in progress.
    Playing,
    /// A round is closed, and the next is not published.
    Interval,
    Finished,
}

/// An event in public.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = PublicEvent)]
pub struct EventView {
    /// Grows with every change.
    pub seq: u32,
    pub stage: Stage,
    pub settings: Settings,
    pub format: Traits,
    /// For club nights, at least one more than there have been.
    pub rounds_planned: u32,
    /// The last round that has begun. A list of fixtures has published rounds after it.
    pub round: RoundNo,
    /// The last round that is closed.
    pub closed: RoundNo,
    /// In a session, from when on no new game begins. Null until that is known.
    #[schema(required)]
    pub last_start: Option<i64>,
    /// In a session, the standings of one section after another.
    pub sheets: Vec<Sheet>,
    /// Null if there is no limit.
    #[schema(required)]
    pub seats_left: Option<u32>,
    pub announcement: String,
    pub players: Vec<PlayerView>,
    pub teams: Vec<TeamView>,
    pub rounds: Vec<RoundView>,
}

/// A player's line in the standings of a session.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = SessionSheet)]
pub struct Sheet {
    pub no: PlayerNo,
    pub rank: u32,
    /// What each of their finished games has brought.
    pub scores: Vec<Points>,
}

impl Section<'_> {
    fn sheets(&self) -> Vec<Sheet> {
        let format = self.state.format();
        let sheet = |line: crate::Standing| {
            let scores = format.sheet(self, self.tournament.player(line.no)?);
            Some(Sheet { no: PlayerNo(line.no), rank: line.rank, scores })
        };
        format.rank(self, self.state.paired()).into_iter().filter_map(sheet).collect()
    }
}

/// A team in public.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TeamView {
    #[serde(flatten)]
    pub team: Team,
    pub section: usize,
}

/// A match, and how it stands.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct MatchView {
    #[serde(flatten)]
    pub played: Match,
    #[serde(flatten)]
    pub tally: Tally,
}

/// A player in public.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = EventPlayer)]
pub struct PlayerView {
    pub no: PlayerNo,
    pub name: String,
    #[schema(required)]
    pub rating: Option<u16>,
    pub club: String,
    /// Its place in the settings' list, from 0.
    pub section: usize,
    /// Likewise.
    pub categories: Vec<usize>,
    pub points: Points,
    /// Their points going into each published round.
    pub points_before: Vec<Points>,
    pub status: Status,
    /// The round whose cut-off they missed, or in which they were knocked out.
    #[schema(required)]
    pub cut_in: Option<RoundNo>,
    /// The rounds whose cut-offs they missed, and from which they were spared so that the field would last.
    pub kept_in: Vec<RoundNo>,
    pub checked_in: bool,
    pub byes: Vec<super::Bye>,
}

/// A published round.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = EventRound)]
pub struct RoundView {
    pub round: RoundNo,
    pub starts: i64,
    pub boards: Vec<Board>,
    /// In a knockout and between teams.
    pub matches: Vec<MatchView>,
    /// The boards that the arbiter has stopped.
    pub paused: Vec<BoardNo>,
}

impl State {
    pub(super) fn stage(&self) -> Stage {
        match self.current() {
            _ if self.finished => Stage::Finished,
            Some(_) => Stage::Playing,
            None if self.rounds.is_empty() => Stage::Registration,
            None => Stage::Interval,
        }
    }

    /// The draft, if its round is the one to publish now.
    pub(super) fn next_draft(&self) -> Option<&Draft> {
        self.draft
            .as_ref()
            .filter(|draft| draft.round == self.paired().next() && self.current().is_none() && !self.finished)
    }
}

impl Event {
    /// Where the event is in its course.
    pub fn stage(&self) -> Stage {
        self.state.stage()
    }

    /// The event as anybody sees it.
    pub fn view(&self) -> EventView {
        let state = &self.state;
        let (format, tournament, sections) = (state.format(), state.tournament(), state.sections());
        let scores: HashMap<u32, Vec<Points>> = sections.iter().flat_map(|section| format.scores(section)).collect();
        let points_after = |no: PlayerNo, round: u32| scores.get(&no.0).map(|scores| scores[round as usize]);
        let player = |player: &Participant| PlayerView {
            no: player.no,
            name: player.person.name.clone(),
            rating: player.person.rating,
            club: player.person.club.clone(),
            section: state.settings.section_of(&player.person),
            categories: state.settings.categories_of(&player.person),
            points: points_after(player.no, state.paired().0).unwrap_or_default(),
            points_before: (0..state.paired().0)
                .map(|round| points_after(player.no, round).unwrap_or_default())
                .collect(),
            status: state.status(&tournament, player),
            cut_in: state.cut_in(&tournament, player.no),
            kept_in: player.kept_in.clone(),
            checked_in: player.checked_in,
            byes: player.byes.clone(),
        };
        let round = |(round, all): (RoundNo, &Round)| {
            let paused =
                all.boards.iter().filter(|board| board.is_unfinished() && all.paused.contains_key(&board.number));
            RoundView {
                round,
                starts: all.starts,
                boards: all.boards.clone(),
                matches: all
                    .matches
                    .iter()
                    .map(|it| MatchView { played: it.clone(), tally: format.tally(state, all, it) })
                    .collect(),
                paused: paused.map(|board| board.number).collect(),
            }
        };
        EventView {
            seq: self.seq(),
            stage: state.stage(),
            settings: state.settings.clone(),
            format: format.traits(),
            rounds_planned: rounds_of(&sections).0,
            round: state.latest,
            closed: state.closed,
            last_start: state.last_start(),
            sheets: sections.iter().filter(|_| state.is_session()).flat_map(Section::sheets).collect(),
            seats_left: state.seats_left(),
            announcement: state.announcement.clone(),
            players: state.players.iter().map(player).collect(),
            teams: state
                .teams
                .iter()
                .map(|team| TeamView { team: team.clone(), section: state.section_of_team(team) })
                .collect(),
            rounds: RoundNo::all().zip(&state.rounds).map(round).collect(),
        }
    }
}
