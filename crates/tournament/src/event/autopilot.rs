//! An event that runs itself: it closes, pairs and starts its rounds, and waits when something needs a person.

use chesshall_words::{Language, Message, Worded, message};
use jiff::Timestamp;

use super::change::Fact;
use super::decide::done;
use super::round::Round;
use super::{Actor, Board, Change, ChangeKind, Command, Course, Event};

/// A round is published so long before its start, for its players to be called.
const LEAD_MS: i64 = 60_000;

enum Next {
    /// It does not run itself, or a round is being played.
    Nothing,
    /// From this moment on, `Step` is due.
    At(i64, Step),
    Waits(Message),
}

enum Step {
    Close { next_starts: Option<i64> },
    Pair { starts: i64 },
    Begin { starts: i64 },
    Finish,
}

impl Event {
    /// The step that is due by now, or else the note of why it cannot be taken. Pairing may take long.
    pub fn own_step(&self, now: i64) -> Option<Change> {
        let Next::At(at, step) = self.next() else { return None };
        if now < at {
            return None;
        }
        // A start that was missed while the hall was down leaves people time to come.
        let earliest = now + LEAD_MS.min(self.pause_ms());
        let time = |starts: i64| Timestamp::from_millisecond(starts.max(earliest)).ok();
        let command = match step {
            Step::Close { next_starts } => Command::Close { next_starts: next_starts.and_then(time) },
            Step::Pair { starts } => Command::Pair { starts: time(starts) },
            Step::Begin { starts } => Command::Begin { starts: time(starts) },
            Step::Finish => Command::Finish,
        };
        let stall = |why: Message| {
            self.work(Actor::Hall, Language::default(), now, |work| {
                work.note(Fact::Stalled(why));
                done(ChangeKind::Presence, Message::verbatim(""))
            })
        };
        let change = self.work(Actor::Hall, Language::default(), now, |work| work.carry_out(&command));
        change.or_else(|refusal| stall(refusal.message())).ok().flatten()
    }

    /// When [`Self::own_step`] has something to do.
    pub fn own_step_due(&self) -> Option<i64> {
        if let Next::At(at, _) = self.next() { Some(at) } else { None }
    }

    /// Why an event that runs itself cannot go on without a person.
    pub(super) fn waits_because(&self) -> Option<Message> {
        if let Next::Waits(why) = self.next() { Some(why) } else { None }
    }

    fn pause_ms(&self) -> i64 {
        1000 * i64::from(self.settings().pause_seconds)
    }

    fn next(&self) -> Next {
        let state = &self.state;
        // A session starts at its planned time, and has steps of its own from then on.
        let is_awaited = state.is_session() && state.rounds.is_empty() && state.settings.rounds[0].starts.is_some();
        if !state.settings.runs_itself && !is_awaited || state.finished {
            return Next::Nothing;
        }
        if let Some(why) = &state.stalled {
            return Next::Waits(why.clone());
        }
        if self.has_step_undone() {
            return Next::Waits(message!("event-waits-after-undo"));
        }
        let round = state.latest.next();
        let planned = state.settings.plan(round).starts;
        if let Some(current) = state.current() {
            return self.after_round(current, planned);
        }
        match planned {
            _ if round.0 > 1 && round > state.rounds_planned() => Next::At(0, Step::Finish),
            Some(starts) => Next::At(starts - LEAD_MS, Step::Pair { starts }),
            None => Next::Waits(message!("event-waits-for-start", round)),
        }
    }

    fn after_round(&self, current: &Round, planned: Option<i64>) -> Next {
        let state = &self.state;
        let mut unsettled = current.boards.iter().filter(|board| board.is_unsettled());
        let is_in_play = |board: &Board| !board.disputed && (board.online || !state.settings.online);
        if unsettled.clone().any(is_in_play) {
            return Next::Nothing;
        }
        if let Some(board) = unsettled.next() {
            return Next::Waits(message!("event-waits-for-board", board = board.number));
        }
        if let Some(call) = state.calls.iter().find(|call| call.open) {
            return Next::Waits(message!("event-waits-for-call", board = call.board));
        }
        let rested = current.decided.values().copied().max().unwrap_or(current.starts) + self.pause_ms();
        let starts = planned.unwrap_or(0).max(rested);
        match state.traits().course {
            _ if state.latest >= state.rounds_planned() => Next::At(0, Step::Finish),
            Course::Fixtures => Next::At(starts - LEAD_MS, Step::Begin { starts }),
            Course::Nights | Course::Session => Next::At(0, Step::Close { next_starts: None }),
            Course::Swiss | Course::Bracket => Next::At(0, Step::Close { next_starts: Some(starts) }),
        }
    }

    /// Whether an arbiter has taken back the latest step in the rounds' course, which must then not be taken again.
    fn has_step_undone(&self) -> bool {
        let mut steps = self.journal.iter().rev().filter(|logged| logged.change.kind == ChangeKind::Pairing);
        steps.next().is_some_and(|logged| logged.undone)
    }
}
