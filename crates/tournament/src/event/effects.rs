//! What a change asks of the world outside the event.

use std::collections::HashMap;

use super::state::State;
use super::{Appointment, BoardResult, Change, ChangeKind, Event, OnlineGame, Status};

/// What the caller should do along with storing a change.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Effects {
    /// Online games to create.
    pub opened: Vec<OnlineGame>,
    /// Online games to overrule: with the board's result, or with none if they no longer count.
    pub overruled: Vec<(u32, Option<BoardResult>)>,
    pub notices: Vec<Notice>,
    /// Whether a round was closed.
    pub closes_round: bool,
}

/// News for a player who gave a mail address: a new board or time, or a new status.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Notice {
    pub player: u32,
    pub name: String,
    pub email: String,
    pub status: Status,
    /// Their board in the round in progress.
    pub appointment: Option<Appointment>,
}

impl Event {
    /// The effects of a change that is about to be applied.
    pub fn effects(&self, change: &Change) -> Effects {
        let (before, after) = (&self.state, self.after(change));
        let (was, is) = (before.online_results(), after.online_results());
        let overruled =
            was.iter().filter(|&(game, result)| change.kind != ChangeKind::Game && is.get(game) != Some(result));
        Effects {
            opened: after.online_games().filter(|online| online.game > self.last_game).collect(),
            overruled: overruled.map(|(&game, _)| (game, is.get(&game).copied().flatten())).collect(),
            notices: notices(before, &after),
            closes_round: after.closed > before.closed,
        }
    }
}

impl State {
    fn online_results(&self) -> HashMap<u32, Option<BoardResult>> {
        let online = self.rounds.iter().flat_map(|round| &round.boards).filter(|table| table.online);
        online.filter_map(|table| Some((table.game?, table.result))).collect()
    }
}

fn notices(before: &State, after: &State) -> Vec<Notice> {
    let reachable: Vec<_> = after.players.iter().filter(|player| !player.person.email.is_empty()).collect();
    if reachable.is_empty() {
        return vec![];
    }
    let (old, new) = (before.tournament(), after.tournament());
    let gist = |seat: &Appointment| (seat.round, seat.table.board, seat.table.pair(), seat.table.starts);
    let notice = |player: &super::Participant| {
        let (status, appointment) = (after.status(&new, player), after.current_appointment(player.no));
        let known = before.player(player.no).ok().filter(|known| known.person.email == player.person.email);
        let earlier = before.appointment(before.paired(), player.no);
        let has_moved = appointment.is_some() && appointment.as_ref().map(gist) != earlier.as_ref().map(gist);
        (has_moved || known.map(|known| before.status(&old, known)) != Some(status)).then(|| Notice {
            player: player.no,
            name: player.person.name.clone(),
            email: player.person.email.clone(),
            status,
            appointment,
        })
    };
    reachable.into_iter().filter_map(notice).collect()
}
