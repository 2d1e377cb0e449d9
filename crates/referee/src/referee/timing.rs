//! What happens because time passes: a scheduled start, and a flag's fall.

use chesshall_rules::Side;
use chesshall_words::message;

use super::Referee;
use crate::event::Event;
use crate::{Action, Change, Command, Deadline, GameMode, GameOutcome, GameStatus, Now, Reason, Request};

impl Referee {
    /// When [`Self::due`] next has something.
    pub fn next_deadline(&self) -> Option<Deadline> {
        match self.status() {
            GameStatus::Scheduled => self.awaited_start.map(Deadline::Unix),
            GameStatus::Playing => self.runs_out().map(|(side, at)| Deadline::Play(at + self.grace(side))),
            GameStatus::Paused | GameStatus::Over => None,
        }
    }

    /// The change that time alone has brought.
    pub fn due(&self, now: Now) -> Option<Change> {
        self.next_deadline().filter(|deadline| deadline.has_passed(now))?;
        Change::of(self.runs_out().map_or_else(|| vec![Event::Started], |(side, _)| self.flag_fall(side)), now)
    }

    /// Like [`Self::due`], when a request has arrived. A flag waits a little for a move that may be on its way, so a
    /// request from that side ends the wait: either its lag makes up for the time, or the flag falls.
    pub fn due_before(&self, request: &Request, now: Now) -> Option<Change> {
        match self.runs_out() {
            Some((side, at)) if side == request.side => {
                let arrived = now.play_ms - self.lag(request, now).min(self.grace(side));
                Change::of(if arrived >= at { self.flag_fall(side) } else { Vec::new() }, now)
            }
            _ => self.due(now),
        }
    }

    /// The play time at which the running clock comes to zero.
    pub fn flag_falls(&self) -> Option<i64> {
        self.runs_out().map(|(_, at)| at)
    }

    fn runs_out(&self) -> Option<(Side, i64)> {
        self.clock.as_ref()?.runs_out()
    }

    fn is_remote(&self, side: Side) -> bool {
        self.terms.mode != GameMode::OneScreen && self.terms.players[side].bot.is_none()
    }

    fn grace(&self, side: Side) -> i64 {
        self.clock.as_ref().filter(|_| self.is_remote(side)).map_or(0, |clock| clock.grace(side))
    }

    pub(super) fn lag(&self, request: &Request, now: Now) -> i64 {
        let is_move =
            matches!(request.action, Action::Play(_) | Action::Command(Command::Claim { with_move: Some(_), .. }));
        match (&self.clock, request.think_ms) {
            (Some(clock), Some(think_ms))
                if is_move && self.is_remote(request.side) && clock.running() == Some(request.side) =>
            {
                clock.lag(request.side, think_ms, now.play_ms)
            }
            _ => 0,
        }
    }

    pub(super) fn flag_fall(&self, side: Side) -> Vec<Event> {
        let outcome = if self.has_flagged(!side) {
            Some(GameOutcome::decided(None, Reason::BothFlags, message!("referee-outcome-both-flags")))
        } else {
            (!self.flags_are_claimed() || !self.seats[!side].claims_by_hand).then(|| self.table.flag_outcome(side))
        };
        [Event::Flagged { side }].into_iter().chain(outcome.map(Event::Ended)).collect()
    }
}
