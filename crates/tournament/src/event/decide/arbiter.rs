//! The arbiter's desk: calls, observers, notes and orders.

use chesshall_rules::Side;
use chesshall_words::{Message, Worded, message};

use super::{Decision, NOTICE, Work, done, typed};
use crate::Colour;
use crate::event::change::Fact;
use crate::event::refusal::decline;
use crate::event::text::Text;
use crate::event::{Actor, Board, BoardNo, Call, ChangeKind, Order, PlayerNo, Refusal, RoundNo};
use crate::wording::sentences;

const LARGEST_ADJUSTMENT_SECONDS: u32 = 86_400;

impl Work<'_> {
    pub(super) fn call(&mut self, reason: &str, wants_observer: bool) -> Decision {
        let Actor::Player(player) = self.by else { return Ok(None) };
        let reason = Text::Reason.line(reason)?;
        let Some((round, board)) = self.event.state.seat_of(player) else {
            self.current()?;
            return decline(message!("event-no-board-for-player"));
        };
        let wanted = (player, round, board.number, wants_observer);
        let is_the_same =
            |call: &Call| call.open && (call.player, call.round, call.board, call.wants_observer) == wanted;
        if self.state.calls.iter().any(is_the_same) {
            return Ok(None);
        }
        let call = Call { id: 0, player, round, board: board.number, reason, wants_observer, at: self.now, open: true };
        done(ChangeKind::Call, self.add_call(board, call))
    }

    /// The call gets its id here.
    pub(in crate::event) fn add_call(&mut self, board: &Board, call: Call) -> Message {
        let place = self.state.describe(call.round, board);
        let name = self.state.name(call.player);
        let text = match call.wants_observer {
            true => message!("event-log-asked-for-observer", place, name),
            false => message!("event-log-called", place, name),
        };
        let text = sentences(text, typed(&call.reason));
        self.note(Fact::Call(Call { id: self.event.seq() + 1, ..call }));
        text
    }

    pub(super) fn close_call(&mut self, id: u32) -> Decision {
        let Some(call) = self.state.calls.iter().find(|call| call.id == id && call.open).cloned() else {
            return Ok(None);
        };
        let text = message!("event-log-call-closed", name = self.state.name(call.player), board = call.board);
        self.note(Fact::Call(Call { open: false, ..call }));
        done(ChangeKind::Call, text)
    }

    pub(super) fn close_calls_from(
        &mut self,
        round: RoundNo,
        board: BoardNo,
        is_answered: impl Fn(&Call) -> bool,
    ) -> Result<(), Refusal> {
        let own = self.state.calls.iter().filter(|call| (call.round, call.board) == (round, board));
        let answered: Vec<u32> = own.filter(|call| is_answered(call)).map(|call| call.id).collect();
        answered.into_iter().try_for_each(|id| self.close_call(id).map(drop))
    }

    pub(super) fn observe(&mut self, round: Option<RoundNo>, number: BoardNo, name: &str) -> Decision {
        let (round, board) = self.board(round, number)?;
        let observer = Text::Observer.line(name)?;
        if observer == board.observer {
            return Ok(None);
        }
        let place = self.state.describe(round, &board);
        let text = match observer.is_empty() {
            true => message!("event-log-observer-left", place),
            false => message!("event-log-observes", place, observer),
        };
        self.close_calls_from(round, number, |call| call.wants_observer)?;
        self.put(round, Board { observer, ..board });
        done(ChangeKind::Call, text)
    }

    pub(super) fn take_note(
        &mut self,
        round: Option<RoundNo>,
        number: Option<BoardNo>,
        text: &str,
        ruling: bool,
    ) -> Decision {
        let text = Message::verbatim(Text::Note.filled_line(text)?);
        let kind = if ruling { ChangeKind::Ruling } else { ChangeKind::Incident };
        let Some(number) = number else { return done(kind, text) };
        let round = round.unwrap_or(self.state.latest);
        let place = self.state.describe(round, self.state.board(round, number)?);
        if ruling {
            self.explain(round, number, Some(text.clone()));
            self.close_calls_from(round, number, |call| !call.wants_observer)?;
        }
        done(kind, message!("event-log-note", place, text))
    }

    pub(super) fn direct(&mut self, round: Option<RoundNo>, number: Option<BoardNo>, order: &Order) -> Decision {
        let latest = self.open(round)?;
        let (place, mut boards) = match number {
            Some(number) => self.board(round, number).map(|at| (self.state.describe(at.0, &at.1), vec![at]))?,
            None => {
                let in_play = self.state.open_boards().filter(|(round, board)| *round == latest || board.online);
                (
                    message!("event-log-all-boards", round = latest),
                    in_play.map(|(round, it)| (round, it.clone())).collect(),
                )
            }
        };
        let online = number.and(boards.first()).filter(|(_, board)| board.online).cloned();
        boards.retain(|(_, board)| board.is_unfinished());
        let text = match order {
            Order::Say { text } => {
                let Some((round, board)) = online else { return decline(message!("event-chat-needs-one-game")) };
                if !self.state.calls.iter().any(|call| call.round == round && board.has(call.player)) {
                    return decline(message!("event-chat-needs-call"));
                }
                let text = Text::Chat.filled_line(text)?;
                self.note(Fact::Ordered {
                    games: Vec::from_iter(board.game),
                    order: Order::Say { text: text.clone() },
                });
                message!("event-log-arbiter-wrote", place, text)
            }
            _ if boards.is_empty() => return decline(message!("event-play-is-over")),
            Order::AddTime { colour, seconds, reason } => {
                let size = seconds.unsigned_abs();
                if !(1..=LARGEST_ADJUSTMENT_SECONDS).contains(&size) {
                    return decline(message!("event-time-out-of-range"));
                }
                let reason = Text::Reason.filled_line(reason)?;
                let games = boards.iter().filter_map(|(_, board)| board.live_game()).collect();
                let order = Order::AddTime { colour: *colour, seconds: *seconds, reason: reason.clone() };
                self.note(Fact::Ordered { games, order });
                let time = format!("{}:{:02}", size / 60, size % 60);
                let whom = match colour {
                    Some(Colour::White) => Side::White.message(),
                    Some(Colour::Black) => Side::Black.message(),
                    None => message!("event-log-both-players"),
                };
                match *seconds > 0 {
                    true => message!("event-log-time-added", place, time, whom, reason),
                    false => message!("event-log-time-taken", place, time, whom, reason),
                }
            }
            Order::Pause { .. } | Order::Resume => {
                let reason =
                    if let Order::Pause { reason } = order { Some(Text::Reason.filled_line(reason)?) } else { None };
                let is_paused =
                    |round: RoundNo, board: &Board| self.state.rounds[round.index()].paused.contains_key(&board.number);
                boards.retain(|(round, board)| is_paused(*round, board) != reason.is_some());
                if boards.is_empty() {
                    return Ok(None);
                }
                for (round, board) in boards {
                    self.note(Fact::Paused { round, board: board.number, reason: reason.clone() });
                }
                match reason {
                    Some(reason) => message!("event-log-paused", place, reason),
                    None => message!("event-log-resumed", place),
                }
            }
        };
        done(ChangeKind::Order, text)
    }

    /// One of a board's players who is in an online game elsewhere.
    pub(super) fn busy_player(&self, board: &Board) -> Option<PlayerNo> {
        let mut live = self.state.open_boards().filter(|(_, other)| other.live_game().is_some());
        live.find_map(|(_, other)| {
            board.players().find(|&no| other.has(no) && !self.state.format().is_host(&self.state, no))
        })
    }

    pub(super) fn move_game(&mut self, round: Option<RoundNo>, number: BoardNo, online: bool) -> Decision {
        let (round, board) = self.board(round, number)?;
        if board.online == online {
            return Ok(None);
        }
        if board.result.is_some() {
            return decline(message!("event-board-has-result", board = number));
        }
        let place = self.state.describe(round, &board);
        let mut moved = Board { online, ..board.settled(None) };
        let text = if online {
            if let Some(no) = self.busy_player(&board) {
                return decline(message!("event-player-busy", name = self.state.name(no)));
            }
            moved.game = Some(self.new_game());
            moved.starts = (self.now + NOTICE).max(if round == self.state.latest { board.starts } else { 0 });
            message!("event-log-moved-online", place)
        } else {
            message!("event-log-moved-to-board", place)
        };
        self.note(Fact::Paused { round, board: number, reason: None });
        self.put(round, moved);
        done(ChangeKind::Order, text)
    }
}
