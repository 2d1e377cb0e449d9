//! What a change asks of the world outside the event.

use std::collections::BTreeMap;

use chesshall_words::{Language, Message, message};

use super::change::Fact;
use super::state::State;
use super::{Appointment, Board, BoardResult, Change, Event, GameNo, OnlineGame, Order, PlayerNo, RoundNo, Status};
use crate::wording::sentences;

/// What the caller should store together with a change.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Online games to create.
    pub opened: Vec<OnlineGame>,
    /// What to tell online games that exist, each at most once.
    pub directed: Vec<(GameNo, Direction)>,
    pub notices: Vec<Notice>,
    /// Whether a round was closed.
    pub closes_round: bool,
}

/// The event's word to one of its online games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Its board waits for its result, even if the event ended it before.
    Play { starts: i64, paused: Option<String> },
    /// Its board has this result. Without one, the game no longer counts. The reason is for its players.
    End { result: Option<BoardResult>, reason: Message },
    /// Time to add, or a line to write.
    Order(Order),
}

/// What a board makes of its online game.
#[derive(PartialEq, Eq)]
enum Course<'a> {
    Live { starts: i64, paused: Option<&'a String> },
    Decided(BoardResult),
}

/// News for a player who gave a mail address: a new board or time, or a new status.
#[derive(Clone, Debug)]
pub struct Notice {
    pub player: PlayerNo,
    pub name: String,
    pub email: String,
    pub language: Language,
    pub status: Status,
    /// Their board in the round in progress.
    pub appointment: Option<Appointment>,
}

impl Event {
    /// The effects of a change that is about to be applied.
    pub fn effects(&self, change: &Change) -> Effects {
        let (before, after) = (&self.state, self.after(change));
        Effects {
            opened: after.online_games().filter(|online| online.game > self.last_game).collect(),
            directed: self.directions(&after, change),
            notices: notices(before, &after),
            closes_round: after.closed > before.closed,
        }
    }

    fn directions(&self, after: &State, change: &Change) -> Vec<(GameNo, Direction)> {
        if let [Fact::Ordered { games, order }] = &change.facts[..] {
            return games.iter().map(|&game| (game, Direction::Order(order.clone()))).collect();
        }
        let [was, is] = [&self.state, after].map(State::courses);
        let is_disqualified = |state: &State, no| state.player(no).is_ok_and(|player| player.disqualified);
        // Why somebody was disqualified is not for their opponent.
        let reason = |game: GameNo| {
            let players = was.get(&game).or(is.get(&game)).into_iter().flat_map(|(players, _)| *players);
            let out = players.filter(|&no| is_disqualified(after, no) && !is_disqualified(&self.state, no));
            let mut told = out.map(|no| message!("event-disqualified", name = after.name(no)));
            told.next().map_or_else(|| change.text.clone(), |first| sentences(first, told))
        };
        let direction = |game: GameNo| match is.get(&game) {
            Some(&(_, Course::Live { starts, paused })) => Direction::Play { starts, paused: paused.cloned() },
            Some(&(_, Course::Decided(result))) => Direction::End { result: Some(result), reason: reason(game) },
            None => Direction::End { result: None, reason: reason(game) },
        };
        (1..=self.last_game.0)
            .map(GameNo)
            .filter(|game| was.get(game) != is.get(game))
            .map(|game| (game, direction(game)))
            .collect()
    }
}

impl State {
    /// The online games that count, with their players. One that went to a real board counts once that has a result.
    fn courses(&self) -> BTreeMap<GameNo, ([PlayerNo; 2], Course<'_>)> {
        let boards = self.rounds.iter().flat_map(|round| round.boards.iter().map(move |board| (round, board)));
        let online = boards.filter(|(_, board)| board.online || board.result.is_some()).filter_map(|(round, board)| {
            let live = Course::Live { starts: board.starts, paused: round.paused.get(&board.number) };
            Some((board.game?, ([board.white, board.black?], board.result.map_or(live, Course::Decided))))
        });
        online.collect()
    }
}

fn notices(before: &State, after: &State) -> Vec<Notice> {
    let reachable: Vec<_> = after.players.iter().filter(|player| !player.person.email.is_empty()).collect();
    if reachable.is_empty() {
        return vec![];
    }
    let (old, new) = (before.tournament(), after.tournament());
    let gist = |(round, board): (RoundNo, &Board)| (round, board.number, board.pair(), board.starts);
    let notice = |player: &super::Participant| {
        let (status, seat) = (after.status(&new, player), after.seat_of(player.no));
        let known = before.player(player.no).ok().filter(|known| known.person.email == player.person.email);
        let in_latest = || Some((before.latest, before.rounds.get(before.latest.index())?.board_of(player.no)?));
        let was_told =
            |seat| before.seat_of(player.no).into_iter().chain(in_latest()).any(|old| gist(old) == gist(seat));
        // A session's games come every few minutes, to people who are there.
        let has_moved = seat.is_some_and(|seat| !was_told(seat)) && !after.is_session();
        let is_on_a_break = after.is_session() && known.is_some() && after.current().is_some();
        let has_new_status = known.map(|known| before.status(&old, known)) != Some(status) && !is_on_a_break;
        (has_moved || has_new_status).then(|| Notice {
            player: player.no,
            name: player.person.name.clone(),
            email: player.person.email.clone(),
            language: player.language,
            status,
            appointment: seat.map(|(round, board)| after.appointment(round, board, player.no)),
        })
    };
    reachable.into_iter().filter_map(notice).collect()
}
