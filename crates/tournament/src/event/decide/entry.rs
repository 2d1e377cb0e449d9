//! Who is in the event: registration, check-in, withdrawal, return and striking off.

use chesshall_words::{Message, message};

use super::{Decision, Work, done};
use crate::event::change::Fact;
use crate::event::refusal::decline;
use crate::event::{
    Actor, Board, ChangeKind, Course, Entitled, EventArmy, MOST_ENTRANTS, Meeting, Participant, Person, PlayerNo,
    Refusal, RoundNo,
};
use crate::wording::sentences;
use crate::{MOST_PLAYERS, Outcome, Points};

impl Work<'_> {
    pub(super) fn register(&mut self, person: &Person, present: bool) -> Decision {
        let mut person = person.checked()?;
        let name = person.name.clone();
        if !self.by.is_staff() {
            if !self.state.settings.self_registration {
                return decline(message!("event-registration-closed"));
            }
            if self.state.players.iter().any(|other| other.person.name.to_lowercase() == name.to_lowercase()) {
                return decline(message!("event-name-taken", name));
            }
            self.state.settings.misfit(&person).map_or(Ok(()), decline)?;
            // Only the staff can say who somebody is in the register.
            person.register_id = None;
        }
        let waits = self.add(person, present && self.by.is_staff())?;
        let fitted = if present { self.fit_in(self.last_player)? } else { None };
        let text = if waits {
            message!("event-log-joined-waiting-list", name)
        } else {
            message!("event-log-registered", name)
        };
        done(ChangeKind::Entry, sentences(text, fitted))
    }

    pub(super) fn enrol(&mut self, people: &[Person]) -> Decision {
        let mut waiting = 0;
        for person in people {
            waiting += usize::from(self.add(person.checked()?, false)?);
        }
        let text = message!("event-log-enrolled", count = people.len(), waiting);
        Ok((!people.is_empty()).then_some((ChangeKind::Entry, text)))
    }

    /// Says whether they have to wait: for a seat, or for the organiser's word on the cut-offs that they have missed.
    fn add(&mut self, person: Person, checked_in: bool) -> Result<bool, Refusal> {
        self.must_be_open_to_entries()?;
        if self.state.players.len() >= MOST_ENTRANTS || self.last_player.0 >= MOST_PLAYERS {
            return decline(message!("event-list-full", most = MOST_ENTRANTS));
        }
        self.must_not_be_entered(&person, None)?;
        self.provide_section(&person)?;
        let settings = &self.state.settings;
        let missed_a_cutoff = self.state.paired().so_far().any(|round| settings.cutoff(round) > Some(Points::ZERO));
        let waiting = missed_a_cutoff || self.state.seats_left() == Some(0);
        self.last_player = self.last_player.next();
        let player = Participant {
            no: self.last_player,
            person,
            waiting,
            checked_in,
            language: self.language,
            ..Participant::default()
        };
        self.note(Fact::Player(Box::new(player)));
        self.join_club_team(self.last_player)?;
        Ok(waiting)
    }

    /// Namesakes may be two people, but one person of the register is not.
    fn must_not_be_entered(&self, person: &Person, own: Option<PlayerNo>) -> Result<(), Refusal> {
        let mut others =
            self.state.players.iter().filter(|other| person.register_id.is_some() && Some(other.no) != own);
        match others.find(|other| other.person.register_id == person.register_id) {
            Some(other) => decline(message!("event-entered-twice", name = other.person.name, no = other.no)),
            None => Ok(()),
        }
    }

    fn must_be_open_to_entries(&self) -> Result<(), Refusal> {
        if self.state.has_fixed_field() && !self.state.traits().teams {
            return decline(message!("event-round-robin-begun"));
        }
        self.must_be_unfinished()
    }

    fn must_be_on_table(&self, players: &[PlayerNo]) -> Result<(), Refusal> {
        let tournament = self.state.tournament();
        match players.iter().any(|&no| self.state.has_missed_start(&tournament, no)) {
            true => decline(message!("event-round-robin-begun")),
            false => Ok(()),
        }
    }

    /// Before round 1 a free seat goes to whoever has waited longest. Gives a sentence that says so.
    pub(super) fn fill_seats(&mut self) -> Result<Option<Message>, Refusal> {
        let free = if self.state.rounds.is_empty() { self.state.seats_left().unwrap_or(u32::MAX) } else { 0 };
        let waiting = self.state.players.iter().filter(|player| player.waiting && !player.is_out());
        let next: Vec<PlayerNo> = waiting.map(|player| player.no).take(free as usize).collect();
        for &no in &next {
            self.amend(no, |player| player.waiting = false)?;
        }
        Ok(next.first().map(|&no| message!("event-log-seated", count = next.len(), name = self.state.name(no))))
    }

    fn amended(&mut self, no: PlayerNo, text: Message, change: impl FnOnce(&mut Participant)) -> Decision {
        Ok(self.amend(no, change)?.then_some((ChangeKind::Entry, text)))
    }

    pub(super) fn edit(&mut self, no: PlayerNo, person: &Person) -> Decision {
        let mut person = person.checked()?;
        // Letters hold the link that opens a player's games.
        let redirects_mail = !person.email.is_empty() && person.email != self.state.player(no)?.person.email;
        if redirects_mail && self.state.settings.online && !self.by.arbitrates() {
            return Err(Refusal::Forbidden(Entitled::Arbiters));
        }
        self.must_not_be_entered(&person, Some(no))?;
        self.provide_section(&person)?;
        if self.state.has_board(no) {
            let (settings, section) = (&self.state.settings, self.state.section_of(no));
            if settings.section_named(&person.section).is_some_and(|asked| asked != section) {
                return decline(message!("event-section-fixed", name = person.name));
            }
            settings.section_name(section).clone_into(&mut person.section);
        }
        // A table that was begun elsewhere, and is not yet published in full, still depends on the seeding.
        let state = &self.state;
        let awaits_table = state.traits().course == Course::Fixtures
            && !state.traits().teams
            && state.paired() < state.rounds_planned();
        let order = |work: &Self| work.state.tournament().seeded().iter().map(|card| card.no).collect::<Vec<_>>();
        let fixed = (awaits_table && !state.rounds.is_empty()).then(|| order(self));
        let edited =
            self.amended(no, message!("event-log-edited", name = person.name), |player| player.person = person)?;
        if fixed.is_some_and(|fixed| fixed != order(self)) {
            return decline(message!("event-seeding-fixed"));
        }
        Ok(edited)
    }

    pub(super) fn choose_army(&mut self, no: PlayerNo, army: &EventArmy) -> Decision {
        if !self.state.settings.own_armies {
            return decline(message!("event-armies-fixed"));
        }
        if self.state.has_board(no) && !self.by.arbitrates() {
            return decline(message!("event-army-locked"));
        }
        let army = army.checked()?;
        let text = message!("event-log-chose-army", name = self.state.name(no), army = army.name);
        self.amended(no, text, |player| player.army = Some(army))
    }

    pub(super) fn check_in(&mut self, numbers: &[PlayerNo], present: bool) -> Decision {
        if !self.by.is_staff() && self.state.traits().course != Course::Nights {
            return Err(Refusal::Forbidden(Entitled::Staff));
        }
        let mut changed = vec![];
        for &no in numbers {
            changed.extend(self.amend(no, |player| player.checked_in = present)?.then_some(no));
        }
        let Some(&first) = changed.first() else { return Ok(None) };
        let mut fitted = vec![];
        if present {
            self.must_be_on_table(&changed)?;
            changed.iter().try_for_each(|&no| self.fit_in(no).map(|board| fitted.extend(board)))?;
        } else if self.by.is_staff() {
            changed.iter().for_each(|&no| fitted.extend(self.take_out(no)));
        }
        let name = self.state.name(first);
        let text = match present {
            true => message!("event-log-checked-in", count = changed.len(), name),
            false => message!("event-log-checked-out", count = changed.len(), name),
        };
        done(ChangeKind::Entry, sentences(text, fitted))
    }

    pub(super) fn admit(&mut self, no: PlayerNo, spared_through: Option<RoundNo>) -> Decision {
        self.must_be_open_to_entries()?;
        let through = spared_through.unwrap_or(self.state.paired()).min(self.state.settings.last_round());
        let text = message!("event-log-admitted", name = self.state.name(no), through);
        self.amended(no, text, |player| {
            player.waiting = false;
            player.spared_through = through;
        })
    }

    pub(super) fn withdraw(&mut self, no: PlayerNo) -> Decision {
        self.must_be_unfinished()?;
        if !self.amend(no, |player| player.withdrawn = true)? {
            return Ok(None);
        }
        let seated = self.fill_seats()?;
        done(ChangeKind::Entry, sentences(message!("event-log-withdrew", name = self.state.name(no)), seated))
    }

    pub(super) fn take_back(&mut self, no: PlayerNo) -> Decision {
        self.must_be_unfinished()?;
        let player = self.state.player(no)?;
        if player.disqualified && self.by == Actor::Player(no) {
            return Err(Refusal::Forbidden(Entitled::Arbiters));
        }
        self.must_be_on_table(&[no])?;
        let was_out = player.is_out();
        let seat_is_gone = was_out && !self.state.has_board(no) && self.state.seats_left() == Some(0);
        let name = &player.person.name;
        let text = if seat_is_gone {
            message!("event-log-returned-to-wait", name)
        } else {
            message!("event-log-returned", name)
        };
        if was_out {
            self.give_back_fixtures(no);
        }
        self.amended(no, text, |player| {
            player.withdrawn = false;
            player.disqualified = false;
            player.disqualified_for = None;
            player.waiting |= seat_is_gone;
        })
    }

    /// Clears what somebody forfeited by leaving, in the rounds that have not begun.
    fn give_back_fixtures(&mut self, no: PlayerNo) {
        let before = &self.event.state;
        let was_forfeited = |board: &Board| {
            let side = usize::from(board.white != no);
            board.has(no) && board.black.and(board.result).is_some_and(|it| it.outcomes()[side] == Outcome::ForfeitLoss)
        };
        for (round, board) in
            before.open_boards().filter(|(round, board)| *round > before.latest && was_forfeited(board))
        {
            self.put(round, board.ruled(None));
        }
    }

    /// Those whom they were to meet are free instead. A result that would be lost is a reason to refuse.
    pub(super) fn strike(&mut self, no: PlayerNo) -> Decision {
        let before = &self.event.state;
        let name = &before.player(no)?.person.name;
        let boards =
            RoundNo::all().zip(&before.rounds).filter_map(|(number, round)| Some((number, round.board_of(no)?)));
        let counts = |round: RoundNo, board: &Board| {
            board.black.is_some() && (round <= before.closed || before.is_session()) || board.has_begun(self.now)
        };
        if let Some((round, _)) = boards.clone().find(|(round, board)| counts(*round, board)) {
            return decline(message!("event-strike-has-played", name, round));
        }
        self.leave_team(no)?;
        for (round, _) in boards.filter(|_| !before.traits().teams) {
            let old: Vec<Meeting> =
                before.rounds[round.index()].meetings().into_iter().map(|(meeting, _)| meeting).collect();
            let new: Vec<Meeting> = old.iter().filter_map(|meeting| meeting.without(no.0)).collect();
            self.reseat(round, &old, &new, before.rounds[round.index()].starts);
        }
        self.note(Fact::Struck(no));
        done(ChangeKind::Entry, sentences(message!("event-log-struck", name), self.fill_seats()?))
    }
}
