//! A round's course: draft, publication, start and close.

use chesshall_words::{Datum, Message, message};
use jiff::Timestamp;

use super::{Decision, Work, done};
use crate::event::change::Fact;
use crate::event::format::Paired;
use crate::event::plan::TIMES;
use crate::event::refusal::decline;
use crate::event::round::Draft;
use crate::event::section::rounds_of;
use crate::event::{Board, BoardNo, ChangeKind, Course, Match, Meeting, PlayerNo, Refusal, RoundNo, Status, Team};
use crate::wording::sentences;
use crate::{MOST_ROUNDS, PairingError};

/// The most boards that a list of fixtures may come to.
const MOST_FIXTURES: usize = 20_000;

fn millis(time: Timestamp) -> Result<i64, Refusal> {
    let millis = time.as_millisecond();
    if TIMES.contains(&millis) { Ok(millis) } else { decline(message!("event-bad-start")) }
}

fn unsettled_boards(round: RoundNo, boards: &[BoardNo]) -> Message {
    const SHOWN: usize = 12;
    let more = boards.len().saturating_sub(SHOWN);
    message!("event-round-unsettled", round, boards = Datum::series(boards.iter().take(SHOWN)), more)
}

impl Work<'_> {
    /// Pairs each section that has the round, and enough players for it.
    fn pair_sections(&self, round: RoundNo, anyway: bool) -> Result<Paired, Refusal> {
        let (format, sections) = (self.state.format(), self.state.sections());
        let rounds = rounds_of(&sections).0;
        if round.0 > rounds.min(MOST_ROUNDS) {
            return Err(PairingError::NoSuchRound { round: round.0, rounds }.into());
        }
        let mut all = Paired::default();
        for section in sections.iter().filter(|section| round.0 <= section.tournament.rounds) {
            let paired = match format.pair(section, round) {
                Err(PairingError::TooFewPlayers { .. }) => continue,
                Err(PairingError::Blocked { .. }) if anyway => format.pair_anyway(section, round)?,
                Err(PairingError::Blocked { why, .. }) if sections.len() > 1 => {
                    let why = message!("event-in-section", section = self.state.settings.section_name(section.no), why);
                    return Err(PairingError::Blocked { round: round.0, why }.into());
                }
                paired => paired?,
            };
            all.meetings.extend(paired.meetings);
            all.reasons.extend(paired.reasons);
        }
        if all.meetings.is_empty() && !self.state.is_session() {
            return Err(PairingError::TooFewPlayers { round: round.0 }.into());
        }
        all.meetings.sort_by_key(|meeting| meeting.black.is_none() && meeting.slot.is_none());
        Ok(all)
    }

    /// With a sentence on whom `keep_rounds` had to bring back for it.
    fn next_pairing(&mut self, anyway: bool) -> Result<(Draft, Option<Message>), Refusal> {
        self.must_be_unfinished()?;
        let round = self.state.paired().next();
        let mut spared = None;
        let Paired { meetings, reasons } = self.pair_sections(round, false).or_else(|_| {
            spared = self.spare(RoundNo(1))?;
            self.pair_sections(round, anyway)
        })?;
        Ok((Draft { round, boards: meetings, reasons, swapped: vec![], field: self.state.field() }, spared))
    }

    pub(super) fn draft(&mut self, anyway: bool) -> Decision {
        self.must_be_paired_by_rounds()?;
        if self.state.current().is_some() {
            return decline(message!("event-round-still-open", round = self.state.latest));
        }
        if self.has_next_published() {
            return Ok(None);
        }
        let (draft, spared) = self.next_pairing(anyway)?;
        if self.state.draft.as_ref() == Some(&draft) {
            return Ok(None);
        }
        let text = message!("event-log-drafted", round = draft.round);
        self.note(Fact::Drafted(Some(draft)));
        done(ChangeKind::Pairing, sentences(text, spared))
    }

    pub(super) fn fresh_draft(&self) -> Result<Draft, Refusal> {
        let Some(draft) = self.state.next_draft() else { return decline(message!("event-no-draft")) };
        if self.state.is_stale(draft) {
            return decline(message!("event-draft-stale"));
        }
        Ok(draft.clone())
    }

    fn has_next_published(&self) -> bool {
        self.state.latest < self.state.paired()
    }

    pub(super) fn publish(&mut self, starts: Option<Timestamp>) -> Decision {
        let published = match self.has_next_published() && self.state.current().is_none() {
            true => self.go_on(starts)?,
            false => self.open_round(&self.fresh_draft()?, starts)?,
        };
        done(ChangeKind::Pairing, published)
    }

    pub(super) fn pair(&mut self, starts: Option<Timestamp>) -> Decision {
        if self.state.is_session() && !self.state.rounds.is_empty() {
            return Ok(None);
        }
        let closed = self.close_round()?;
        let published = self.go_on(starts)?;
        let text = match closed {
            Some(closed) => sentences(closed, [published]),
            None => published,
        };
        done(ChangeKind::Pairing, text)
    }

    pub(super) fn begin(&mut self, starts: Option<Timestamp>) -> Decision {
        if self.state.traits().course != Course::Fixtures {
            return decline(message!("event-no-fixtures"));
        }
        done(ChangeKind::Pairing, self.go_on(starts)?)
    }

    /// Starts the next round, which is first paired unless it is published.
    fn go_on(&mut self, starts: Option<Timestamp>) -> Result<Message, Refusal> {
        self.must_be_unfinished()?;
        if !self.has_next_published() {
            let (draft, spared) = self.next_pairing(false)?;
            return Ok(sentences(self.open_round(&draft, starts)?, spared));
        }
        let round = self.state.latest.next();
        let starts = self.start_of(round, starts)?;
        self.note(Fact::Begun { round, starts });
        self.arrange_matches(round);
        for board in self.round(round).boards.into_iter().filter(|board| board.result.is_none() && !board.online) {
            // Whoever is still in a game gets this one later, when an arbiter starts it.
            let online = self.state.settings.online && board.is_unfinished() && self.busy_player(&board).is_none();
            let game = if online { Some(self.new_game()) } else { board.game };
            self.put(round, Board { starts, online, game, ..board });
        }
        Ok(message!("event-log-begun", round))
    }

    fn start_of(&self, round: RoundNo, given: Option<Timestamp>) -> Result<i64, Refusal> {
        let planned = self.state.settings.plan(round).starts.unwrap_or(self.now).max(self.now);
        Ok(given.map(millis).transpose()?.unwrap_or(planned))
    }

    fn open_round(&mut self, draft: &Draft, starts: Option<Timestamp>) -> Result<Message, Refusal> {
        let round = draft.round;
        let starts = self.start_of(round, starts)?;
        self.void_byes_of_those_out(round)?;
        self.note(Fact::Drafted(None));
        self.fix_field(&draft.boards)?;
        self.note(Fact::Opened { round, starts });
        self.reseat(round, &[], &draft.boards, starts);
        if self.state.is_session() {
            return Ok(message!("event-log-session-open"));
        }
        let last = self.state.rounds_planned();
        if self.state.traits().course != Course::Fixtures || round >= last {
            return Ok(message!("event-log-published", round));
        }
        if last.0 > MOST_ROUNDS || self.round(round).boards.len() * last.0 as usize > MOST_FIXTURES {
            return decline(message!("event-too-many-fixtures", rounds = MOST_ROUNDS, games = MOST_FIXTURES));
        }
        for later in last.so_far().skip(round.0 as usize) {
            let meetings = self.pair_sections(later, false)?.meetings;
            let starts = self.state.settings.plan(later).starts.unwrap_or(starts);
            self.note(Fact::Scheduled { round: later, starts });
            self.reseat(later, &[], &meetings, starts);
        }
        Ok(message!("event-log-published-all", rounds = last))
    }

    /// Those who meet keep their sections from now on, and teams their pairing numbers, whatever else is edited.
    pub(super) fn fix_field(&mut self, meetings: &[Meeting]) -> Result<(), Refusal> {
        let state = &self.state;
        let mut players: Vec<PlayerNo> = meetings.iter().flat_map(Meeting::sides).map(PlayerNo).collect();
        if state.traits().teams {
            let sections = 0..state.settings.sections.len().max(1);
            let seeded = sections.flat_map(|section| state.seeded_teams(section).into_iter().zip(1..));
            let new: Vec<Team> = seeded
                .filter(|(team, _)| team.seed.is_none())
                .map(|(team, no)| Team { seed: Some(no), ..team.clone() })
                .collect();
            players = new.iter().flat_map(|team| team.players.first()).copied().collect();
            for team in new {
                self.keep_in_section(&team.players, self.state.section_of_team(&team))?;
                self.note(Fact::Team(team));
            }
        }
        players.into_iter().try_for_each(|no| self.keep_in_section(&[no], self.state.section_of(no)))
    }

    pub(super) fn keep_in_section(&mut self, players: &[PlayerNo], section: usize) -> Result<(), Refusal> {
        let name = self.state.settings.section_name(section).to_owned();
        let mut players = players.iter().filter(|_| !name.is_empty());
        players.try_for_each(|&no| self.amend(no, |player| player.person.section.clone_from(&name)).map(drop))
    }

    pub(super) fn reschedule(&mut self, starts: Timestamp) -> Decision {
        self.must_be_unfinished()?;
        let round = self.state.latest;
        let starts = millis(starts)?;
        let Ok(current) = self.current() else { return self.plan_next(starts) };
        if current.starts == starts {
            return Ok(None);
        }
        if current.boards.iter().any(|board| board.live_game().is_some() && board.starts <= self.now) {
            return decline(message!("event-games-begun"));
        }
        // Online games cannot have started in the past, and once they have started no undo takes that back.
        let is_online = current.boards.iter().any(|board| board.live_game().is_some());
        let (starts, kind) =
            if is_online { (starts.max(self.now), ChangeKind::Order) } else { (starts, ChangeKind::Pairing) };
        self.note(Fact::Rescheduled { round, starts });
        for board in current.boards.into_iter().filter(|board| board.result.is_none()) {
            self.put(round, Board { starts, ..board });
        }
        done(kind, message!("event-log-start-moved", round))
    }

    fn plan_next(&mut self, starts: i64) -> Decision {
        let round = self.state.latest.next();
        if round > self.state.rounds_planned() || self.state.settings.plan(round).starts == Some(starts) {
            return Ok(None);
        }
        self.note(Fact::Planned { round, starts });
        done(ChangeKind::Pairing, message!("event-log-start-set", round))
    }

    pub(super) fn close(&mut self, next_starts: Option<Timestamp>) -> Decision {
        if self.state.is_session() && self.state.current().is_some() {
            return self.finish();
        }
        let Some(closed) = self.close_round()? else { return Ok(None) };
        if let Some(starts) = next_starts {
            self.plan_next(millis(starts)?)?;
        }
        // `pair` leaves this out: it is for the same people to play again.
        if self.state.traits().course == Course::Nights {
            for no in self.state.players.iter().map(|player| player.no).collect::<Vec<_>>() {
                self.amend(no, |player| player.checked_in = false)?;
            }
        }
        done(ChangeKind::Pairing, closed)
    }

    /// Closes the round in progress, and any before it.
    fn close_round(&mut self) -> Result<Option<Message>, Refusal> {
        let Ok(current) = self.current() else { return Ok(None) };
        let round = self.state.latest;
        for (number, open) in self.state.open_rounds().take_while(|(number, _)| *number <= round) {
            let boards: Vec<BoardNo> =
                open.boards.iter().filter(|board| board.is_unsettled()).map(|it| it.number).collect();
            if !boards.is_empty() {
                return decline(unsettled_boards(number, &boards));
            }
        }
        for tie in current.matches.iter().filter(|played| played.meeting.slot.is_some()) {
            let through = self.state.format().tally(&self.state, &current, tie).winner;
            self.note(Fact::Match { round, played: Match { through, ..tie.clone() } });
        }
        self.note(Fact::Closed(round));
        let spared = self.spare(round)?;
        let (state, tournament) = (&self.state, self.state.tournament());
        let out = state.players.iter().filter(|player| state.status(&tournament, player) == Status::Cut);
        let closed = match out.filter(|player| state.cut_in(&tournament, player.no) == Some(round)).count() {
            cut if cut > 0 && state.traits().has_cutoffs() => message!("event-log-closed-with-cuts", round, cut),
            _ => message!("event-log-closed", round),
        };
        Ok(Some(sentences(closed, spared)))
    }

    /// Under `keep_rounds`, spares as many as are needed of those who were cut in the rounds from `since` on.
    pub(super) fn spare(&mut self, since: RoundNo) -> Result<Option<Message>, Refusal> {
        if !self.state.settings.keep_rounds {
            return Ok(None);
        }
        let (closed, cuts) = (self.state.closed, self.state.cuts());
        let sections = self.state.sections();
        let spared: Vec<u32> =
            sections.iter().flat_map(|section| section.tournament.to_spare(closed.0, since.0)).collect();
        for &no in &spared {
            self.amend(PlayerNo(no), |player| {
                player.spared_through = closed;
                player.kept_in.extend(cuts.get(&player.no));
            })?;
        }
        let names: Vec<Message> = spared.iter().map(|&no| Message::verbatim(self.state.name(PlayerNo(no)))).collect();
        Ok((!names.is_empty()).then(|| message!("event-log-spared", names = crate::pairing::list(&names))))
    }

    pub(super) fn finish(&mut self) -> Decision {
        if self.state.finished {
            return Ok(None);
        }
        if self.state.is_session() && self.state.open_boards().any(|(_, board)| board.is_unsettled()) {
            return self.call_last_games();
        }
        if let Some((round, board)) =
            self.state.open_boards().find(|(_, board)| board.live_game().is_some() || board.disputed)
            && round > self.state.latest
        {
            return decline(unsettled_boards(round, &[board.number]));
        }
        self.close_round()?;
        if self.has_next_published() {
            self.note(Fact::Closed(self.state.paired()));
        }
        self.note(Fact::Finished);
        let text = match self.state.is_session() {
            true => message!("event-log-session-over"),
            false => message!("event-log-finished", round = self.state.paired()),
        };
        done(ChangeKind::Pairing, text)
    }
}
