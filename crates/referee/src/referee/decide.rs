//! Turns a player's request into events.

use chesshall_rules::{Claim, FlagRule, Side, Square};
use chesshall_words::message;

use super::{Referee, require};
use crate::chat::{filled_line, short_line};
use crate::event::Event;
use crate::{Action, Change, Command, GameMode, GameOutcome, Now, Reason, Refusal, Request};

const MOST_REQUESTS: u32 = 1_000;
/// More than the longest game that the rules of chess allow.
const MOST_CHANGES: u32 = 25_000;

pub(super) type Decision = Result<Vec<Event>, Refusal>;

impl Referee {
    /// The change that a request makes, or `None` if things are as it asks already.
    ///
    /// # Errors
    /// Why it is refused. Apply [`Self::due_before`] first.
    pub fn decide(&self, request: &Request, now: Now) -> Result<Option<Change>, Refusal> {
        if request.action.depends_on_position() && !(self.position_seq..=self.seq).contains(&request.seen) {
            return Err(Refusal::OutOfDate);
        }
        if self.due_before(request, now).is_some() {
            return Err(Refusal::Overdue);
        }
        let lag_ms = self.lag(request, now);
        let events = match &request.action {
            Action::Play(action) => self.play(request.side, action, None, lag_ms),
            Action::Command(Command::Claim { claim, with_move: Some(action) }) => {
                self.play(request.side, action, Some(*claim), lag_ms)
            }
            Action::Command(command) => self.command(request.side, command),
        };
        Ok(Change::of(events?, now))
    }

    pub(super) fn command(&self, side: Side, command: &Command) -> Decision {
        match command {
            Command::Resign => self.resign(side),
            Command::Abort => self.abort(side),
            Command::Press => self.press(side),
            Command::Declare => self.claim(side, Claim::Declaration),
            Command::Swap { square } => {
                let pair = self.swaps(side).into_iter().find(|pair| pair.contains(square));
                Ok(vec![Event::Swapped { side, pair: pair.ok_or(Refusal::NotNow(message!("referee-no-swap")))? }])
            }
            Command::Claim { claim, .. } => self.claim(side, *claim),
            Command::ClaimFlag => self.claim_flag(side),
            Command::Offer { offer, swap_armies } => self.offer(side, *offer, *swap_armies),
            Command::Accept { offer } => self.accept(side, *offer),
            Command::Decline { offer } => self.decline(side, *offer),
            Command::Chat { text } => {
                self.may_chat(side)?;
                Ok(vec![Event::Said { from: side.into(), text: filled_line(text, message!("referee-line-empty"))? }])
            }
            Command::Mute { on } if *on == self.seats[side].muted => Ok(Vec::new()),
            Command::Mute { on } => self.may_ask(side).map(|()| vec![Event::Muted { side, on: *on }]),
            Command::AutoClaim { on } => self.set_auto_claim(side, *on),
            Command::CallArbiter { reason } => {
                require(self.terms.mode == GameMode::Event, message!("referee-no-arbiter"))?;
                self.may_ask(side)?;
                Ok(vec![Event::Called { side, reason: short_line(reason.as_deref().unwrap_or_default())? }])
            }
        }
    }

    fn play(&self, side: Side, action: &str, claim: Option<Claim>, lag_ms: i64) -> Decision {
        self.must_be_playing()?;
        require(self.seq < MOST_CHANGES, message!("referee-game-too-long"))?;
        claim.map_or(Ok(()), |_| self.may_claim(side))?;
        let (action, outcome) = self.table.foresee(side, action, claim)?;
        Ok([Event::Played { side, action, lag_ms }].into_iter().chain(outcome.map(Event::Ended)).collect())
    }

    pub(super) fn swaps(&self, side: Side) -> Vec<[Square; 2]> {
        let is_open = !self.has_played(side) && self.outcome.is_none() && !self.paused && self.may_ask(side).is_ok();
        let Some(game) = self.board_game().filter(|_| is_open && self.terms.table.allows_swaps()) else {
            return Vec::new();
        };
        game.start().variant().swaps(side).into_iter().filter(|&pair| game.with_swap(pair).is_some()).collect()
    }

    fn resign(&self, side: Side) -> Decision {
        self.must_be_unfinished()?;
        // The FIDE Laws ask the same of a resignation (5.1.2) as of a fallen flag (6.9).
        let draws = self.terms.rules.flag == FlagRule::Ends && self.table.flag_outcome(side).winner.is_none();
        let (winner, text) = match draws {
            true => (None, message!("referee-outcome-resigned-drawn", side, other = !side)),
            false => (Some(!side), message!("referee-outcome-resigned", winner = !side, loser = side)),
        };
        ended(GameOutcome::decided(winner, Reason::Resignation, text))
    }

    fn abort(&self, side: Side) -> Decision {
        self.must_be_unfinished()?;
        require(self.terms.mode != GameMode::Event, message!("referee-no-abort-in-event"))?;
        require(!self.both_have_played(), message!("referee-too-late-to-abort"))?;
        ended(GameOutcome::void(Reason::Aborted, message!("referee-outcome-aborted", side)))
    }

    fn press(&self, side: Side) -> Decision {
        self.must_be_playing()?;
        require(self.terms.manual_press, message!("referee-press-is-automatic"))?;
        require(
            self.clock.as_ref().and_then(|clock| clock.running()) == Some(side),
            message!("referee-clock-not-running"),
        )?;
        require(self.turn() != side, message!("referee-move-before-press"))?;
        Ok(vec![Event::Pressed { side }])
    }

    pub(super) fn may_claim(&self, side: Side) -> Result<(), Refusal> {
        self.must_be_playing()?;
        require(!self.has_flagged(side), message!("referee-own-flag-fallen"))
    }

    pub(super) fn claim(&self, side: Side, claim: Claim) -> Decision {
        self.may_claim(side)?;
        ended(self.table.claim(side, claim)?)
    }

    fn claim_flag(&self, side: Side) -> Decision {
        self.may_claim(side)?;
        require(self.has_flagged(!side), message!("referee-flag-not-fallen"))?;
        ended(self.table.flag_outcome(!side))
    }

    pub(super) fn flags_are_claimed(&self) -> bool {
        self.clock.is_some() && self.terms.rules.flag == FlagRule::Claimed
    }

    fn set_auto_claim(&self, side: Side, on: bool) -> Decision {
        if on != self.seats[side].claims_by_hand {
            return Ok(Vec::new());
        }
        self.may_ask(side)?;
        let claimed = if on { self.claim_flag(side).unwrap_or_default() } else { Vec::new() };
        Ok([vec![Event::AutoClaimSet { side, on }], claimed].concat())
    }

    pub(super) fn may_chat(&self, side: Side) -> Result<(), Refusal> {
        require(!matches!(self.terms.mode, GameMode::Bot | GameMode::OneScreen), message!("referee-no-chat"))?;
        self.may_ask(side)
    }

    pub(super) fn may_ask(&self, side: Side) -> Result<(), Refusal> {
        require(self.seats[side].requests < MOST_REQUESTS, message!("referee-too-many-requests"))
    }
}

pub(super) fn ended(outcome: GameOutcome) -> Decision {
    Ok(vec![Event::Ended(outcome)])
}
