//! The state machine. Deciding never changes it, and applying never asks whether a change was allowed.

mod apply;
mod arbiter;
mod cards;
mod decide;
mod export;
mod notices;
mod offers;
mod show;
mod timing;

use chesshall_rules::{BySide, Game, Notation, Side};
use chesshall_words::Message;

use crate::chat::{FORGOTTEN, Posted, said};
use crate::clock::Clock;
use crate::table::{self, GameState};
use crate::{ArbiterCall, Change, GameOutcome, GameResult, GameStatus, Offer, Offers, Refusal, Terms, Unplayable};

/// What the referee keeps for each player.
#[derive(Clone, Debug, Default)]
struct Seat {
    has_played: bool,
    /// Its player has deleted their account.
    has_left: bool,
    muted: bool,
    claims_by_hand: bool,
    /// Its offers that were turned down since the last play.
    turned_down: Vec<Offer>,
    /// Its offers, lines and settings so far, which would otherwise let a log grow without end.
    requests: u32,
}

/// One game, from its terms to its result.
#[derive(Debug)]
pub struct Referee {
    terms: Terms,
    table: Box<dyn GameState>,
    clock: Option<Clock>,
    seats: BySide<Seat>,
    seq: u32,
    /// The `seq` of the last play or takeback.
    position_seq: u32,
    /// The `seq` of the last exchange of pieces in the first position.
    swap_seq: u32,
    /// Unix milliseconds of a start that is still to come.
    awaited_start: Option<i64>,
    paused: bool,
    /// The play time at which a scheduled game started, or last went on after being stopped.
    running_since: Option<i64>,
    was_stopped: bool,
    outcome: Option<GameOutcome>,
    /// How the play itself ended, whatever an arbiter made of it.
    played_outcome: Option<GameOutcome>,
    offers: Offers,
    rematch_agreed: bool,
    chat: Vec<Posted>,
    call: Option<ArbiterCall>,
}

impl Referee {
    /// A game before its first change, with `seq` 1.
    ///
    /// # Errors
    /// If the position or a time control cannot be played.
    pub fn open(mut terms: Terms) -> Result<Self, Unplayable> {
        terms.check()?;
        let table = table::open(&terms.table, &terms.rules)?;
        terms.table.share_armies(table.start().variant());
        let outcome = table.outcome().map(|outcome| outcome.in_terms_of(table.start().variant()));
        Ok(Self {
            clock: terms.time.map(Clock::new),
            seats: BySide::default(),
            seq: 1,
            position_seq: 0,
            swap_seq: 0,
            awaited_start: terms.starts,
            paused: false,
            running_since: None,
            was_stopped: false,
            played_outcome: outcome.clone(),
            outcome,
            offers: Offers::default(),
            rematch_agreed: false,
            chat: Vec::new(),
            call: None,
            table,
            terms,
        })
    }

    /// What the game was opened with.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// How its players name files, moves and sides.
    pub fn notation(&self) -> Notation {
        self.table.start().variant().notation()
    }

    /// One more than the number of changes.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// The stage that the game is at.
    pub fn status(&self) -> GameStatus {
        match self {
            Self { outcome: Some(_), .. } => GameStatus::Over,
            Self { paused: true, .. } => GameStatus::Paused,
            Self { awaited_start: Some(_), .. } => GameStatus::Scheduled,
            _ => GameStatus::Playing,
        }
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<&GameOutcome> {
        self.outcome.as_ref()
    }

    /// The result so far.
    pub fn result(&self) -> GameResult {
        self.outcome().map_or(GameResult::None, |outcome| outcome.result)
    }

    /// Who is to play.
    pub fn turn(&self) -> Side {
        self.table.turn()
    }

    /// Differs whenever somebody has something new to answer. Plies do not: a draft has none, and a takeback repeats one.
    pub fn turn_number(&self) -> i64 {
        2 * i64::from(self.position_seq) + i64::from(self.turn() == Side::Black)
    }

    /// The offers that wait for an answer.
    pub fn offers(&self) -> Offers {
        self.offers
    }

    /// Whether the side has ever played in this game.
    pub fn has_played(&self, side: Side) -> bool {
        self.seats[side].has_played
    }

    /// The call that waits for the arbiter.
    pub fn call(&self) -> Option<&ArbiterCall> {
        self.call.as_ref()
    }

    /// The board game with its history, for a bot or a review. None for a game that hides something.
    pub fn board_game(&self) -> Option<&Game> {
        self.table.board_game()
    }

    /// The terms of the next game, if the change is the one that agrees on a rematch.
    pub fn rematch_terms(&self, change: &Change) -> Option<Terms> {
        Some(self.terms.rematch(change.rematch()?, change.at.unix_ms))
    }

    /// Takes out a player's name and what they wrote. The moves stay, and no rematch can follow.
    pub fn forget(&mut self, side: Side) {
        self.terms.forget(side);
        self.seats[side].has_left = true;
        self.offers.rematch = None;
        for posted in self.chat.iter_mut().filter(|posted| posted.line.from == side.into()) {
            posted.line.text = said(FORGOTTEN);
        }
    }

    fn both_have_played(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.has_played(side))
    }

    fn has_flagged(&self, side: Side) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.flagged()[side])
    }

    fn must_be_unfinished(&self) -> Result<(), Refusal> {
        self.outcome().map_or(Ok(()), |outcome| Err(Refusal::Over(outcome.text.clone())))
    }

    fn must_be_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            GameStatus::Paused => Err(Refusal::Paused),
            GameStatus::Scheduled => Err(Refusal::NotStarted),
            GameStatus::Playing | GameStatus::Over => self.must_be_unfinished(),
        }
    }
}

fn require(condition: bool, otherwise: Message) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Refusal::NotNow(otherwise)) }
}
