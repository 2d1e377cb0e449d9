//! Turns a command into a change.

mod arbiter;
mod by_hand;
mod byes;
mod corrections;
mod disqualification;
mod entry;
mod game_end;
mod lateness;
mod results;
mod rounds;
mod seating;
mod session;
mod setup;
mod teams;

use chesshall_words::{Language, Message, message};

use super::change::Fact;
use super::refusal::decline;
use super::round::Round;
use super::state::State;
use super::text::Text;
use super::{
    Actor, Board, BoardNo, Change, ChangeKind, Command, Entitled, Event, GameNo, Meeting, Participant, PlayerNo,
    Refusal, RoundNo, TeamNo,
};

const MINUTE: i64 = 60_000;
/// How long players get to find a board that was not in the published round.
const NOTICE: i64 = 3 * MINUTE;
/// Past this, only the staff can add to the log.
const MOST_CHANGES: usize = 200_000;
/// The same for one player's own changes.
const MOST_CHANGES_BY_PLAYER: usize = 1000;

/// What the change is about and its sentence, or `None` if things are so already.
pub(super) type Decision = Result<Option<(ChangeKind, Message)>, Refusal>;

pub(super) fn done(kind: ChangeKind, text: Message) -> Decision {
    Ok(Some((kind, text)))
}

/// What somebody typed, unless that is nothing.
fn typed(text: &str) -> Option<Message> {
    (!text.is_empty()).then(|| Message::verbatim(text))
}

/// A change in the making. Its state shows the facts noted so far.
pub(super) struct Work<'a> {
    event: &'a Event,
    pub(super) state: State,
    by: Actor,
    language: Language,
    now: i64,
    facts: Vec<Fact>,
    last_player: PlayerNo,
    last_team: TeamNo,
    last_game: GameNo,
}

impl Event {
    /// The change that a command makes, or `None` if things are so already. Whoever it registers gets their mail in
    /// `language`.
    ///
    /// # Errors
    /// Why it is refused.
    pub fn decide(
        &self,
        by: Actor,
        command: &Command,
        language: Language,
        now: i64,
    ) -> Result<Option<Change>, Refusal> {
        command.check_role(by)?;
        let own = || self.journal.iter().filter(|logged| logged.change.by == by).count();
        let has_done_too_much = matches!(by, Actor::Player(_)) && own() >= MOST_CHANGES_BY_PLAYER;
        if has_done_too_much || !by.is_staff() && self.journal.len() >= MOST_CHANGES {
            return decline(message!("event-too-many-changes"));
        }
        let change = self.work(by, language, now, |work| work.carry_out(command))?;
        change.iter().try_for_each(|change| self.must_give_nobody_two_games(change))?;
        Ok(change)
    }

    pub(super) fn work(
        &self,
        by: Actor,
        language: Language,
        now: i64,
        task: impl FnOnce(&mut Work) -> Decision,
    ) -> Result<Option<Change>, Refusal> {
        let mut work = Work {
            event: self,
            state: self.state.clone(),
            by,
            language,
            now,
            facts: vec![],
            last_player: self.last_player,
            last_team: self.last_team,
            last_game: self.last_game,
        };
        let Some((kind, text)) = task(&mut work)? else { return Ok(None) };
        if !matches!(kind, ChangeKind::Undo | ChangeKind::Order | ChangeKind::Presence) {
            work.follow_format();
        }
        Ok(Some(Change { at: now, by, kind, text, key: None, facts: work.facts }))
    }
}

impl Work<'_> {
    pub(super) fn carry_out(&mut self, command: &Command) -> Decision {
        match command {
            Command::Configure { settings } => self.configure(settings),
            Command::Renew { holder } => self.renew(*holder),
            Command::Announce { text } => self.announce(text),
            Command::Register { person, present } => self.register(person, *present),
            Command::Enrol { people } => self.enrol(people),
            Command::Edit { player, person } => self.edit(*player, person),
            Command::ChooseArmy { player, army } => self.choose_army(*player, army),
            Command::CheckIn { players, present } => self.check_in(players, *present),
            Command::Admit { player, spared_through } => self.admit(*player, *spared_through),
            Command::Bye { player, round, wanted } => self.request_bye(*player, *round, *wanted),
            Command::Withdraw { player } => self.withdraw(*player),
            Command::Return { player } => self.take_back(*player),
            Command::Disqualify { player, reason } => self.disqualify(*player, reason),
            Command::Strike { player } => self.strike(*player),
            Command::Team { team, name, players, withdrawn } => self.set_team(*team, name, players, *withdrawn),
            Command::LineUp { round, team, players, anyway } => self.line_up(*round, *team, players, *anyway),
            Command::Draft { anyway } => self.draft(*anyway),
            &Command::Seat { round, white, black, anyway } => {
                self.seat(round, Meeting { white, black, slot: None }, anyway)
            }
            Command::Begin { starts } => self.begin(*starts),
            Command::Swap { first, second } => self.swap(*first, *second),
            Command::Publish { starts } => self.publish(*starts),
            Command::Pair { starts } => self.pair(*starts),
            Command::Reschedule { starts } => self.reschedule(*starts),
            Command::Close { next_starts } => self.close(*next_starts),
            Command::Finish => self.finish(),
            Command::Missing { player, missing } => self.mark_missing(*player, *missing),
            Command::Absent { players } => self.disqualify_late(players),
            Command::Report { round, board, result, players } => {
                self.report(*round, *board, *result, players.as_deref())
            }
            Command::Result { round, board, result, reason, redo } => {
                self.set_result(*round, *board, *result, reason, *redo)
            }
            Command::Call { reason, wants_observer } => self.call(reason, *wants_observer),
            Command::CloseCall { call } => self.close_call(*call),
            Command::Observe { round, board, name } => self.observe(*round, *board, name),
            Command::Note { round, board, text, ruling } => self.take_note(*round, *board, text, *ruling),
            Command::Direct { round, board, order } => self.direct(*round, *board, order),
            Command::Move { round, board, online } => self.move_game(*round, *board, *online),
            Command::Undo { seq } => self.undo(*seq),
        }
    }

    pub(super) fn note(&mut self, fact: Fact) {
        self.state.learn(fact.clone(), self.now);
        self.facts.push(fact);
    }

    pub(super) fn put(&mut self, round: RoundNo, board: Board) {
        self.note(Fact::Board { round, board });
    }

    /// Tells a board's players why the arbiter ruled as they did. None takes the last one down.
    fn explain(&mut self, round: RoundNo, board: BoardNo, reason: Option<Message>) {
        if self.state.rounds[round.index()].rulings.get(&board) != reason.as_ref() {
            self.note(Fact::Explained { round, board, reason });
        }
    }

    /// Changes a player's entry, and says whether that made a difference.
    fn amend(&mut self, no: PlayerNo, change: impl FnOnce(&mut Participant)) -> Result<bool, Refusal> {
        let before = self.state.player(no)?;
        let mut player = before.clone();
        change(&mut player);
        let differs = player != *before;
        if differs {
            self.note(Fact::Player(Box::new(player)));
        }
        Ok(differs)
    }

    fn must_be_unfinished(&self) -> Result<(), Refusal> {
        if self.state.finished { decline(message!("event-finished")) } else { Ok(()) }
    }

    fn current(&self) -> Result<Round, Refusal> {
        self.state.current().cloned().map_or_else(|| decline(message!("event-no-round-in-progress")), Ok)
    }

    /// A published round as it is now, to go through while facts are noted.
    fn round(&self, round: RoundNo) -> Round {
        self.state.rounds[round.index()].clone()
    }

    /// The round that is named, if it is open, or else the one in progress.
    fn open(&self, round: Option<RoundNo>) -> Result<RoundNo, Refusal> {
        match round {
            None if self.state.current().is_some() => Ok(self.state.latest),
            None => decline(message!("event-no-round-in-progress")),
            Some(round) if self.state.closed < round && round <= self.state.paired() => Ok(round),
            Some(round) => decline(message!("event-round-not-open", round)),
        }
    }

    /// A board of such a round.
    fn board(&self, round: Option<RoundNo>, board: BoardNo) -> Result<(RoundNo, Board), Refusal> {
        let round = self.open(round)?;
        Ok((round, self.state.board(round, board)?.clone()))
    }

    fn new_game(&mut self) -> GameNo {
        self.last_game = self.last_game.next();
        self.last_game
    }

    fn renew(&mut self, holder: Actor) -> Decision {
        let text = match holder {
            Actor::Arbiter => message!("event-log-renewed-arbiters"),
            Actor::Assistant => message!("event-log-renewed-assistants"),
            Actor::Player(no) => message!("event-log-renewed-player", name = self.state.player(no)?.person.name),
            Actor::Organiser | Actor::Visitor | Actor::Hall => return decline(message!("event-link-not-renewable")),
        };
        self.note(Fact::Renewed(holder));
        done(ChangeKind::Order, text)
    }

    fn announce(&mut self, text: &str) -> Decision {
        let text = Text::Announcement.line(text)?;
        if text == self.state.announcement {
            return Ok(None);
        }
        self.note(Fact::Announced(text.clone()));
        let said = if text.is_empty() {
            message!("event-log-announcement-down")
        } else {
            message!("event-log-announced", text)
        };
        done(ChangeKind::Setup, said)
    }

    fn undo(&mut self, seq: u32) -> Decision {
        let Some(change) = self.event.undoable(seq)? else { return Ok(None) };
        if self.by != Actor::Organiser && change.by == Actor::Organiser && change.kind == ChangeKind::Setup {
            return Err(Refusal::Forbidden(Entitled::Organiser));
        }
        self.note(Fact::Undone(seq));
        done(ChangeKind::Undo, message!("event-log-undone", change = change.text))
    }
}
