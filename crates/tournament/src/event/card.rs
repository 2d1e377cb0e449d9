//! What one player needs to know.

use std::collections::HashMap;

use chesshall_words::Message;
use serde::Serialize;
use utoipa::ToSchema;

use super::state::State;
use super::{Board, Event, Participant, PlayerNo, RoundNo, RoundPlan, Settings, Stage, Status, Traits};
use crate::{Colour, Points, Tournament};

/// A player's own page. Its size does not depend on the size of the field.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PlayerCard {
    pub stage: Stage,
    pub settings: Settings,
    pub format: Traits,
    /// Those of their section.
    pub rounds_planned: u32,
    /// The last round that has begun.
    pub rounds_paired: u32,
    /// The last round that is closed.
    pub closed: RoundNo,
    pub announcement: String,
    pub player: Participant,
    /// Its place in the settings' list, from 0.
    pub section: usize,
    /// Its name.
    pub team: Option<String>,
    pub status: Status,
    pub points: Points,
    /// The round whose cut-off they missed, or in which they were knocked out.
    pub cut_in: Option<RoundNo>,
    /// From 1, while on the waiting list.
    pub waiting_place: Option<u32>,
    pub survival: Option<Survival>,
    /// Their boards in all the published rounds.
    pub appointments: Vec<Appointment>,
    /// Whether a call of theirs waits for the arbiter.
    pub has_called: bool,
    /// Why their game is stopped.
    pub paused: Option<String>,
    /// In a session, from when on no new game begins.
    pub last_start: Option<i64>,
    /// Once the event is finished, or in a session from its start.
    pub place: Option<Place>,
}

/// Where a player finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = FinalPlace)]
pub struct Place {
    pub rank: u32,
    /// Whether others have the same rank.
    pub shared: bool,
    /// How many are ranked.
    pub of: u32,
}

/// The next cut-off that a player has not reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Survival {
    pub round: RoundNo,
    pub cutoff: Points,
    /// How many more points that takes.
    pub needed: Points,
    /// Whether winning every game until then would do.
    pub is_possible: bool,
}

/// A player's board in one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Appointment {
    pub round: RoundNo,
    #[serde(rename = "table")]
    pub board: Board,
    pub colour: Colour,
    /// Null for the bye.
    pub opponent: Option<String>,
    pub opponent_rating: Option<u16>,
    pub opponent_team: Option<String>,
    /// Its clock.
    pub plan: RoundPlan,
    /// When lateness disqualifies.
    pub late_after: Option<i64>,
    /// The reason for the arbiter's latest ruling at this board.
    pub ruling: Option<Message>,
}

/// What every player's card draws on. It is worked out once for each change, since each phone asks after it.
#[derive(Debug)]
pub(super) struct Scores {
    sections: Vec<Tournament>,
    points: HashMap<u32, Points>,
}

impl State {
    pub(super) fn appointment(&self, round: RoundNo, board: &Board, no: PlayerNo) -> Appointment {
        let opponent = board.players().find(|&other| other != no).and_then(|other| self.player(other).ok());
        Appointment {
            round,
            board: board.clone(),
            colour: if board.white == no { Colour::White } else { Colour::Black },
            opponent: opponent.map(|other| other.person.name.clone()),
            opponent_rating: opponent.and_then(|other| other.person.rating),
            opponent_team: opponent.and_then(|other| self.team_of(other.no)).map(|team| team.name.clone()),
            plan: self.settings.plan_of(round, board),
            late_after: self.late_after(board).filter(|_| !self.rounds[round.index()].has_arrived(no)),
            ruling: self.rounds[round.index()].rulings.get(&board.number).cloned(),
        }
    }

    fn appointments(&self, no: PlayerNo) -> Vec<Appointment> {
        let rounds = RoundNo::all().zip(&self.rounds);
        let boards = rounds.flat_map(|(number, round)| round.boards.iter().map(move |board| (number, board)));
        boards.filter(|(_, board)| board.has(no)).map(|(round, board)| self.appointment(round, board, no)).collect()
    }

    fn survival(&self, tournament: &Tournament, player: &Participant) -> Option<Survival> {
        let card = tournament.player(player.no.0)?;
        let can_score = |round: &RoundNo| match card.entry(round.0) {
            Some(entry) => entry.outcome == crate::Outcome::Pending,
            None => *round > self.paired(),
        };
        let next = self.closed.max(player.spared_through).next();
        (next.0..tournament.rounds).map(RoundNo).find_map(|round| {
            let points = tournament.points(card, round.0);
            let cutoff = self.settings.cutoff(round).filter(|&cutoff| cutoff > points)?;
            let at_best = tournament.scoring.win.times(round.so_far().filter(can_score).count() as u32);
            Some(Survival { round, cutoff, needed: cutoff - points, is_possible: points + at_best >= cutoff })
        })
    }
}

impl Event {
    /// The page of the player with this number.
    pub fn card(&self, no: PlayerNo) -> Option<PlayerCard> {
        let state = &self.state;
        let player = state.player(no).ok()?;
        let Scores { sections, points } = self.scores();
        let section = state.section_of(no).min(sections.len() - 1);
        let tournament = &sections[section];
        let status = state.status(tournament, player);
        let ahead = state.players.iter().filter(|other| other.waiting && !other.is_out() && other.no <= no);
        let seat = state.seat_of(no).filter(|(_, board)| board.is_unfinished());
        let paused = seat.and_then(|(round, board)| state.rounds[round.index()].paused.get(&board.number).cloned());
        Some(PlayerCard {
            stage: state.stage(),
            settings: state.settings.clone(),
            format: state.traits(),
            rounds_planned: tournament.rounds,
            rounds_paired: state.latest.0,
            closed: state.closed,
            announcement: state.announcement.clone(),
            player: player.clone(),
            section,
            team: state.team_of(no).map(|team| team.name.clone()),
            status,
            points: points.get(&no.0).copied().unwrap_or_default(),
            cut_in: state.cut_in(tournament, no),
            waiting_place: (status == Status::Waiting).then(|| ahead.count() as u32),
            survival: state.survival(tournament, player).filter(|_| status == Status::Playing && !state.finished),
            appointments: state.appointments(no),
            has_called: state.calls.iter().any(|call| call.open && call.player == no),
            paused,
            last_start: state.last_start(),
            place: (state.finished || state.is_session() && !state.rounds.is_empty())
                .then(|| self.places().get(&no).copied())
                .flatten(),
        })
    }

    fn scores(&self) -> &Scores {
        self.scores.get_or_init(|| {
            let sections = self.state.sections();
            let running = sections.iter().flat_map(|section| self.state.format().scores(section));
            let points = running.filter_map(|(no, scores)| Some((no, *scores.last()?))).collect();
            Scores { sections: sections.into_iter().map(|section| section.tournament).collect(), points }
        })
    }

    fn places(&self) -> &HashMap<PlayerNo, Place> {
        self.places.get_or_init(|| {
            let mut places = HashMap::new();
            for lines in self.standings(None) {
                for level in lines.chunk_by(|a, b| a.rank == b.rank) {
                    let place = Place { rank: level[0].rank, shared: level.len() > 1, of: lines.len() as u32 };
                    places.extend(level.iter().map(|line| (PlayerNo(line.no), place)));
                }
            }
            places
        })
    }

    /// Everybody on the list, with what is not public.
    pub fn participants(&self) -> &[Participant] {
        &self.state.players
    }

    /// The entry of the player with this number, with what is not public.
    pub fn participant(&self, no: PlayerNo) -> Option<&Participant> {
        self.state.player(no).ok()
    }
}
