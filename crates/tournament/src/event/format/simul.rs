//! A simul: one host plays everybody else at once.

use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::session::{self, SessionFormat};
use crate::event::plan::MINUTES_IN_A_DAY;
use crate::event::refusal::decline;
use crate::event::round::Round;
use crate::event::section::Section;
use crate::event::state::State;
use crate::event::{Board, Meeting, PlayerNo, Refusal};
use crate::{Colour, Player, Points};

/// As many games as one request can ask about.
const MOST_BOARDS: usize = 100;

/// Who gives a simul, and on what terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SimulRules {
    #[schema(required)]
    pub host: Option<PlayerNo>,
    /// The host's. Without one, the colours alternate down the boards.
    #[schema(required)]
    pub colour: Option<Colour>,
    /// What the host has on each clock, beyond the other player's time.
    pub extra_minutes: u32,
}

impl Default for SimulRules {
    fn default() -> Self {
        Self { host: None, colour: Some(Colour::White), extra_minutes: 30 }
    }
}

impl SimulRules {
    pub(in crate::event) fn check(&self) -> Result<(), Refusal> {
        match self.extra_minutes <= MINUTES_IN_A_DAY {
            true => Ok(()),
            false => decline(message!("event-bad-host-time", most = MINUTES_IN_A_DAY)),
        }
    }
}

pub(super) struct Simul;

impl SessionFormat for Simul {
    fn obstacle(&self, state: &State) -> Option<Message> {
        let host = state.settings.simul.host.and_then(|host| state.player(host).ok());
        (!host.is_some_and(|host| host.has_seat())).then(|| message!("event-simul-needs-host"))
    }

    /// It is over with its last game.
    fn last_start(&self, _: &State, round: &Round) -> Option<i64> {
        (!round.boards.is_empty() && !round.boards.iter().any(Board::is_unfinished)).then_some(round.starts)
    }

    /// Everybody gets one board, once both they and the host are there.
    fn pair_those_here(&self, section: &Section, here: &[u32], _: i64) -> Vec<Meeting> {
        let SimulRules { host, colour, .. } = section.state.settings.simul;
        let Some(PlayerNo(host)) = host.filter(|host| here.contains(&host.0)) else { return vec![] };
        let newcomers = here.iter().copied().filter(|&no| no != host && !section.state.has_board(PlayerNo(no)));
        let meeting = |(board, other): (usize, u32)| {
            let is_white = colour.map_or(board % 2 == 0, |colour| colour == Colour::White);
            let [white, black] = if is_white { [host, other] } else { [other, host] };
            Meeting { white, black: Some(black), slot: None }
        };
        (session::boards(section).len()..MOST_BOARDS).zip(newcomers).map(meeting).collect()
    }

    fn is_host(&self, state: &State, no: PlayerNo) -> bool {
        state.settings.simul.host == Some(no)
    }

    fn sheet(&self, section: &Section, card: &Player) -> Vec<Points> {
        session::outcomes(card).map(|outcome| section.tournament.scoring.of(outcome)).collect()
    }
}
