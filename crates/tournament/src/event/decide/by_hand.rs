//! Boards that an arbiter makes or changes: in the draft, or in a published round.

use chesshall_words::{Datum, Message, message};

use super::{Decision, Work, done};
use crate::event::change::Fact;
use crate::event::refusal::{confirm, decline};
use crate::event::round::Draft;
use crate::event::state::State;
use crate::event::{Board, ChangeKind, Course, Meeting, PlayerNo, Refusal, RoundNo, Status, TeamNo};

/// The meetings with this one among them. Those whom it leaves without an opponent meet each other, or else the
/// holder of the bye, if `is_bye_open` to them.
fn with_meeting(meetings: &[Meeting], wanted: Meeting, is_bye_open: impl Fn(&Meeting) -> bool) -> Vec<Meeting> {
    let mut meetings = meetings.to_vec();
    let broken: Vec<usize> = (0..meetings.len()).filter(|&at| wanted.sides().any(|no| meetings[at].has(no))).collect();
    let mut freed = broken.iter().flat_map(|&at| meetings[at].sides()).filter(|&no| !wanted.has(no));
    let (first, second) = (freed.next(), freed.next());
    let Some(&place) = broken.iter().find(|&&at| meetings[at].has(wanted.white)).or(broken.first()) else {
        meetings.push(wanted);
        return meetings;
    };
    meetings[place] = Meeting { slot: meetings[place].slot, ..wanted };
    let other = broken.iter().copied().find(|&at| at != place);
    let slot = other.and_then(|at| meetings[at].slot);
    let left = first.map(|white| Meeting { white, black: second, slot });
    let is_open = |(at, bye): &(usize, &Meeting)| bye.black.is_none() && !broken.contains(at) && is_bye_open(bye);
    let bye = meetings.iter().enumerate().find(is_open).map(|(at, _)| at);
    let left = match (left, bye) {
        (Some(Meeting { white, black: None, .. }), Some(bye)) => {
            meetings[bye].black = Some(white);
            None
        }
        _ => left,
    };
    match (other, left) {
        (Some(at), Some(left)) => meetings[at] = left,
        (Some(at), None) => _ = meetings.remove(at),
        (None, left) => meetings.extend(left),
    }
    meetings
}

impl State {
    /// What these meetings of a round break, each with a player or team that it is about.
    pub(in crate::event) fn objections(&self, round: RoundNo, meetings: &[Meeting]) -> Vec<(u32, Message)> {
        if meetings.is_empty() {
            return vec![];
        }
        let (sections, tournament) = (self.sections(), self.tournament());
        let is_away = |&no: &u32| match self.traits().teams {
            true => self.team(TeamNo(no)).is_ok_and(|team| team.withdrawn),
            false => self.player(PlayerNo(no)).is_ok_and(|player| {
                self.status(&tournament, player) != Status::Playing || player.byes.iter().any(|bye| bye.round == round)
            }),
        };
        let mut objections: Vec<(u32, Message)> = vec![];
        for &meeting in meetings {
            let away =
                meeting.sides().filter(is_away).map(|no| message!("event-warning-away", name = self.side_name(no)));
            let broken = self.format().objections(&sections[self.section_of_side(meeting.white)], round, meeting);
            objections.extend(away.chain(broken).map(|objection| (meeting.white, objection)));
        }
        objections
    }
}

impl Work<'_> {
    pub(super) fn swap(&mut self, first: u32, second: u32) -> Decision {
        let mut draft = self.fresh_draft()?;
        self.must_share_section(first, second)?;
        let before = draft.boards.clone();
        let seats = draft.boards.iter_mut().flat_map(|board| std::iter::once(&mut board.white).chain(&mut board.black));
        let mut seats: Vec<_> = seats.filter(|no| [first, second].contains(no)).collect();
        let [one, other] = &mut seats[..] else { return decline(message!("event-bad-swap")) };
        std::mem::swap(*one, *other);
        self.redraft(draft, &before);
        let (first, second) = (self.state.side_name(first), self.state.side_name(second));
        done(ChangeKind::Pairing, message!("event-log-swapped", first, second))
    }

    /// The reasons for the boards that were changed no longer hold.
    fn redraft(&mut self, mut draft: Draft, before: &[Meeting]) {
        let touched: Vec<u32> =
            draft.boards.iter().filter(|new| !before.contains(new)).flat_map(Meeting::sides).collect();
        draft.reasons.retain(|reason| !reason.players.iter().any(|no| touched.contains(no)));
        draft.swapped.extend(touched);
        draft.boards.sort_by_key(|meeting| meeting.black.is_none() && meeting.slot.is_none());
        self.note(Fact::Drafted(Some(draft)));
    }

    pub(super) fn seat(&mut self, round: Option<RoundNo>, wanted: Meeting, anyway: bool) -> Decision {
        self.must_be_unfinished()?;
        self.must_be_paired_by_rounds()?;
        self.must_be_able_to_meet(wanted)?;
        let draft = self.state.next_draft().filter(|draft| round.is_none_or(|round| round == draft.round));
        let draft = draft.is_some().then(|| self.fresh_draft()).transpose()?;
        let round = draft.as_ref().map_or_else(|| self.open(round), |draft| Ok(draft.round))?;
        let published = self.state.rounds.get(round.index()).map(|round| round.meetings()).unwrap_or_default();
        let old = draft
            .as_ref()
            .map_or_else(|| published.iter().map(|(meeting, _)| *meeting).collect(), |it| it.boards.clone());
        let section = self.state.section_of_side(wanted.white);
        let takes_spare = self.state.traits().course != Course::Bracket;
        let new = with_meeting(&old, wanted, |bye| takes_spare && self.state.section_of_side(bye.white) == section);
        let made: Vec<Meeting> = new.iter().copied().filter(|meeting| !old.contains(meeting)).collect();
        if made.is_empty() {
            return Ok(None);
        }
        let mut broken = published.iter().filter(|(meeting, _)| !new.contains(meeting)).flat_map(|(_, boards)| boards);
        if let Some(board) = broken.clone().find(|board| board.was_played()) {
            return decline(message!("event-board-has-result", board = board.number));
        }
        let begun =
            broken.find(|board| board.has_begun(self.now)).map(|it| message!("event-warning-begun", board = it.number));
        let objections = self.state.objections(round, &made).into_iter().map(|(_, objection)| objection);
        confirm(&begun.into_iter().chain(objections).collect::<Vec<_>>(), anyway)?;
        let text =
            message!("event-log-by-hand", round, boards = Datum::semicolons(made.iter().map(|it| self.in_words(*it))));
        match draft {
            Some(draft) => self.redraft(Draft { boards: new, ..draft }, &old),
            None => {
                self.fix_field(&made)?;
                self.reseat(round, &old, &new, self.start_of_new_board(round));
            }
        }
        done(ChangeKind::Pairing, text)
    }

    pub(super) fn in_words(&self, meeting: Meeting) -> Message {
        let white = self.state.side_name(meeting.white);
        match meeting.black {
            Some(black) => Message::verbatim(format!("{white} – {}", self.state.side_name(black))),
            None => message!("event-log-has-bye", name = white),
        }
    }

    fn must_be_able_to_meet(&self, meeting: Meeting) -> Result<(), Refusal> {
        let state = &self.state;
        for no in meeting.sides() {
            let is_in = match state.traits().teams {
                true => {
                    let team = state.team(TeamNo(no))?;
                    state.seeded_teams(state.section_of_team(team)).contains(&team)
                }
                false => !state.player(PlayerNo(no))?.waiting && !state.player(PlayerNo(no))?.is_out(),
            };
            if !is_in {
                return decline(message!("event-player-out", name = state.side_name(no)));
            }
        }
        match meeting.black {
            Some(black) if black == meeting.white => {
                decline(message!("event-meets-self", name = state.side_name(black)))
            }
            Some(black) => self.must_share_section(meeting.white, black),
            None => Ok(()),
        }
    }

    fn must_share_section(&self, one: u32, other: u32) -> Result<(), Refusal> {
        let [first, second] = [one, other].map(|no| self.state.side_name(no));
        match self.state.section_of_side(one) == self.state.section_of_side(other) {
            true => Ok(()),
            false => decline(message!("event-sections-differ", first, second)),
        }
    }

    /// On a club night somebody who comes while games are on gets the holder of the bye, or else the bye.
    pub(super) fn fit_in(&mut self, no: PlayerNo) -> Result<Option<Message>, Refusal> {
        let (state, round) = (&self.state, self.state.latest);
        let Some(current) = state.current().filter(|_| state.traits().course == Course::Nights) else {
            return Ok(None);
        };
        let is_on =
            current.boards.iter().any(Board::is_unfinished) || current.boards.iter().all(|it| it.black.is_none());
        if !is_on || current.board_of(no).is_some() || !state.is_ready(state.player(no)?) {
            return Ok(None);
        }
        let bye = self.waiting_for(no);
        let new = Self::joined(bye, no);
        self.amend(no, |player| player.byes.retain(|bye| bye.round != round))?;
        self.fix_field(&[new])?;
        self.reseat(round, bye.as_slice(), &[new], self.start_of_new_board(round));
        Ok(Some(message!("event-log-fitted-in", board = self.in_words(new))))
    }

    /// The reverse, for a name that was tapped by mistake: a game that has not begun goes, and its opponent is fitted in again.
    pub(super) fn take_out(&mut self, no: PlayerNo) -> Option<Message> {
        let (state, round) = (&self.state, self.state.latest);
        let current = state
            .current()
            .filter(|it| state.traits().course == Course::Nights && it.boards.iter().any(Board::is_unfinished));
        let is_open = |board: &&Board| board.black.is_none() || board.result.is_none() && !board.has_begun(self.now);
        let old = current?.board_of(no).filter(is_open)?.meeting();
        let other = old.against(no.0).map(PlayerNo);
        let waiting = other.and_then(|other| self.waiting_for(other));
        let new = other.map(|other| Self::joined(waiting, other));
        self.reseat(
            round,
            &Vec::from_iter(waiting.into_iter().chain([old])),
            new.as_slice(),
            self.start_of_new_board(round),
        );
        new.map(|new| message!("event-log-fitted-in", board = self.in_words(new)))
    }

    /// The bye whose holder could play them.
    fn waiting_for(&self, no: PlayerNo) -> Option<Meeting> {
        let state = &self.state;
        let is_waiting = |holder: PlayerNo| state.player(holder).is_ok_and(|player| state.is_ready(player));
        let is_open = |bye: &&Board| state.section_of(bye.white) == state.section_of(no) && is_waiting(bye.white);
        state.current()?.byes().find(is_open).map(Board::meeting)
    }

    fn joined(bye: Option<Meeting>, no: PlayerNo) -> Meeting {
        bye.map_or(Meeting { white: no.0, ..Meeting::default() }, |bye| Meeting { black: Some(no.0), ..bye })
    }
}
