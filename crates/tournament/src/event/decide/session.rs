//! An arena or a simul as it goes on: the hall adds boards for those who are there, and finishes it.

use std::collections::HashSet;

use chesshall_words::{Datum, Language, message};

use super::{Decision, Work, done};
use crate::event::change::Fact;
use crate::event::refusal::decline;
use crate::event::state::State;
use crate::event::{
    Actor, Board, BoardResult, Change, ChangeKind, Course, Event, GameEnd, GameNews, Meeting, PlayerNo, Refusal,
};

const MOST_BOARDS: usize = 3_000;
/// Time for a phone to hear of its game before the clock starts.
const LEAD_MS: i64 = 2_000;
/// White, or Black, is taken to be away with no first move so long after the start.
const IDLE_MS: [i64; 2] = [60_000, 120_000];

impl State {
    pub(in crate::event) fn is_session(&self) -> bool {
        self.traits().course == Course::Session
    }

    /// From when on no new game begins, if that is known.
    pub(in crate::event) fn last_start(&self) -> Option<i64> {
        let round = self.rounds.first().filter(|_| self.is_session())?;
        let is_full = round.boards.len() >= MOST_BOARDS;
        let ends = [self.format().last_start(self, round), self.last_call, is_full.then_some(round.starts)];
        ends.into_iter().flatten().min()
    }

    fn is_closing(&self, now: i64) -> bool {
        self.last_start().is_some_and(|last| last <= now)
    }
}

impl Event {
    /// The next thing that a session does by itself. Online, only those whose page `is_around` are paired.
    pub(in crate::event) fn session_step(&self, is_around: impl Fn(PlayerNo) -> bool, now: i64) -> Option<Change> {
        let state = &self.state;
        let round = state.current().filter(|round| state.is_session() && round.starts <= now)?;
        let decide =
            |task: &dyn Fn(&mut Work) -> Decision| self.work(Actor::Hall, Language::default(), now, task).ok()?;
        if state.is_closing(now) {
            let is_over = !round.boards.iter().any(Board::is_unsettled) && !self.has_finish_undone();
            return if is_over { decide(&|work| work.finish()) } else { None };
        }
        // An arbiter who has paused every game wants no new one.
        let mut playing = round.boards.iter().filter(|board| board.is_unfinished()).peekable();
        if playing.peek().is_some() && playing.all(|board| round.paused.contains_key(&board.number)) {
            return None;
        }
        let is_here = |no: &u32| !state.settings.online || is_around(PlayerNo(*no));
        let mut meetings: Vec<Meeting> = vec![];
        for section in state.sections() {
            let ready = section.tournament.players.iter().filter(|card| !card.withdrawn).map(|card| card.no);
            meetings.extend(state.format().pair_those_here(&section, &Vec::from_iter(ready.filter(is_here)), now));
        }
        if meetings.is_empty() { None } else { decide(&|work| work.add_games(&meetings)) }
    }

    fn has_finish_undone(&self) -> bool {
        let finishes = |change: &Change| change.facts.iter().any(|fact| matches!(fact, Fact::Finished));
        self.journal.iter().any(|logged| logged.undone && finishes(&logged.change))
    }

    /// A game cannot be opened again once one of its players has gone on to the next.
    pub(super) fn must_give_nobody_two_games(&self, change: &Change) -> Result<(), Refusal> {
        if !self.state.is_session() {
            return Ok(());
        }
        let (after, mut seated) = (self.after(change), HashSet::new());
        let open = after.open_boards().filter(|(_, board)| board.is_unfinished());
        let mut players = open.flat_map(|(_, board)| board.players());
        match players.find(|&no| !seated.insert(no) && !after.format().is_host(&after, no)) {
            Some(no) => decline(message!("event-player-gone-on", name = after.name(no))),
            None => Ok(()),
        }
    }

    /// Whoever has left their phone lying would otherwise keep one opponent after another waiting.
    pub(in crate::event) fn idle_player(&self, board: &Board, news: &GameNews) -> Option<PlayerNo> {
        let side = news.moved.iter().position(|&moved| !moved).filter(|_| self.state.format().minds_idle_players())?;
        let is_flagged = matches!(news.end, Some(GameEnd::Flagged(..)));
        let is_overdue = news.end.is_none() && news.running_ms.is_some_and(|running| running > IDLE_MS[side]);
        board.players().nth(side).filter(|_| is_flagged || is_overdue)
    }
}

impl Work<'_> {
    fn add_games(&mut self, meetings: &[Meeting]) -> Decision {
        self.fix_field(meetings)?;
        let starts = self.now + if self.state.settings.online { LEAD_MS } else { 0 };
        self.reseat(self.state.latest, &[], meetings, starts);
        let boards = Datum::semicolons(meetings.iter().map(|meeting| self.in_words(*meeting)));
        done(ChangeKind::Game, message!("event-log-new-games", boards))
    }

    /// They forfeit, and are not paired again until they say that they are back.
    pub(in crate::event) fn rest_idle_player(&mut self, board: &Board, no: PlayerNo) -> Decision {
        let round = self.state.latest;
        self.put(round, board.ruled(BoardResult::forfeit([board.white == no, board.white != no])));
        self.amend(no, |player| player.withdrawn = true)?;
        let place = self.state.describe(round, board);
        done(ChangeKind::Game, message!("event-log-idle", place, name = self.state.name(no)))
    }

    /// For a session that is to finish while games are on.
    pub(super) fn call_last_games(&mut self) -> Decision {
        if self.state.is_closing(self.now) {
            return Ok(None);
        }
        self.note(Fact::LastCall);
        done(ChangeKind::Pairing, message!("event-log-last-call"))
    }

    pub(super) fn must_be_paired_by_rounds(&self) -> Result<(), Refusal> {
        if self.state.is_session() { decline(message!("event-session-pairs-itself")) } else { Ok(()) }
    }
}
