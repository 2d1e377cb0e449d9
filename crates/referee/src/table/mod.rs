//! The seam between the referee and the game that is played. The rest of the crate knows no rule of movement.
//!
//! An action is text. It need not end a turn: the referee presses the clock when [`GameState::turn`] changes.

mod board;
mod board_setup;
mod card_ply;
mod cards;
mod ply;
mod setup;

use chesshall_rules::pgn::Record;
use chesshall_rules::{Claim, ClaimError, Description, Game, Position, RuleBook, Side, Square};
use chesshall_words::{Message, message};

use crate::{GameOutcome, Refusal, Unplayable};
use board::BoardState;
pub use board_setup::BoardSetup;
pub use card_ply::CardPly;
use cards::CardsState;
pub use cards::{CardRecord, CardView};
pub use ply::Ply;
pub use setup::TableSetup;

fn refused_claim(why: ClaimError) -> Refusal {
    Refusal::Illegal(message!("referee-claim-refused", why))
}

/// What the referee keeps of a play. A hall holds thousands of games, so its [`Ply`] is made only for a viewer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Played {
    pub(crate) side: Side,
    /// That of the change that played it.
    pub(crate) seq: u32,
    /// Whether it counts as its player's turn.
    pub(crate) ends_turn: bool,
    /// Its player's time after it.
    pub(crate) clock_ms: Option<i64>,
}

/// A game in progress.
pub(crate) trait GameState: std::fmt::Debug + Send + Sync {
    /// The position on the board, which everybody sees.
    fn position(&self) -> &Position;

    /// The first position.
    fn start(&self) -> &Position;

    /// The game's short name and its title.
    fn names(&self) -> (String, Message) {
        (self.start().variant().name(), self.start().variant().title())
    }

    fn describe(&self) -> Description;

    /// Whose clock should run.
    fn turn(&self) -> Side;

    /// While both sides draft, before the first turn: how many rounds of that are done.
    fn draft_round(&self) -> Option<usize> {
        None
    }

    /// What a side can play now.
    fn legal(&self, side: Side) -> Vec<String>;

    /// What a side may queue while it waits.
    fn premoves(&self, side: Side) -> Vec<String>;

    /// An action as it is logged, and the end that it brings, by itself or with the claim. Changes nothing.
    fn foresee(&self, side: Side, action: &str, claim: Option<Claim>)
    -> Result<(String, Option<GameOutcome>), Refusal>;

    /// Plays an action that [`Self::foresee`] gave.
    fn play(&mut self, side: Side, action: &str, seq: u32) -> Result<(), Unplayable>;

    /// Lets two pieces of the first position change places.
    fn swap(&mut self, _pair: [Square; 2]) -> Result<(), Unplayable> {
        Err(Unplayable::table(message!("referee-no-swap")))
    }

    /// The latest play, for the referee to note the clock in.
    fn last_played(&mut self) -> Option<&mut Played>;

    /// The plays that stand.
    fn history(&self) -> &[Played];

    /// Those after the first `from`, as everybody may know them, without their clocks.
    fn plies_from(&self, from: usize) -> Vec<Ply>;

    /// How many plays to take back so that a side can play its last one again, if it can.
    fn takeback_length(&self, side: Side) -> Option<usize>;

    fn take_back(&mut self, plies: usize) -> Result<(), Unplayable>;

    /// The end that the position is by itself.
    fn outcome(&self) -> Option<GameOutcome>;

    /// The draws that can ever be claimed.
    fn claim_kinds(&self) -> Vec<Claim>;

    fn claim(&self, side: Side, claim: Claim) -> Result<GameOutcome, Refusal>;

    fn flag_outcome(&self, flagged: Side) -> GameOutcome;

    /// The plays for PGN, which anybody may read.
    fn record(&self) -> Record;

    /// The whole game, if it hides nothing.
    fn board_game(&self) -> Option<&Game> {
        None
    }

    fn cards(&self) -> Option<&CardsState> {
        None
    }
}

pub(crate) fn open(setup: &TableSetup, rules: &RuleBook) -> Result<Box<dyn GameState>, Unplayable> {
    match setup {
        TableSetup::Board(board) => Ok(Box::new(BoardState::new(board.game(rules.clone())?))),
        TableSetup::Cards(deal) => Ok(Box::new(CardsState::new(deal, rules.clone()))),
    }
}
