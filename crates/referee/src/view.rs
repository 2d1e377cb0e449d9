//! What each viewer is told.

use chesshall_rules::{BySide, Claim, Description, Side, Square};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{CardView, ClockView, GameMode, GameOutcome, GameResult, Player, TimeControl};

/// Who is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// A player.
    Seat(Side),
    /// Anybody.
    Spectator,
    /// A spectator who also reads the chat.
    Arbiter,
}

impl Viewer {
    /// The viewer's seat.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Seat(side) => Some(side),
            Self::Spectator | Self::Arbiter => None,
        }
    }
}

/// What never changes in a game, once both sides have moved.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct GameInfo {
    /// The board, the pieces and their rules.
    pub board: Description,
    /// The first position.
    pub start_fen: String,
    /// The square of a royal piece in check in it.
    #[schema(required)]
    pub start_check: Option<Square>,
    /// The rule book's name.
    pub rules: String,
    /// How the players came together.
    pub mode: GameMode,
    /// Whether the result counts for the players' ratings.
    pub rated: bool,
    /// Who they are.
    #[schema(inline)]
    pub players: BySide<Player>,
    /// Their time.
    #[schema(required, inline)]
    pub time: Option<BySide<TimeControl>>,
    /// Whether the clock is pressed by a command.
    pub manual_press: bool,
    /// Unix milliseconds.
    pub created: i64,
}

/// The stage that a game is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum GameStatus {
    /// Waiting for its start.
    Scheduled,
    /// Going on.
    Playing,
    /// Stopped by the arbiter.
    Paused,
    /// Ended.
    Over,
}

/// How a game stands for one viewer. Its size does not depend on the game's length.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = GameStanding)]
pub struct Standing {
    /// Grows with every change.
    pub seq: u32,
    /// The position.
    pub fen: String,
    /// Who is to play.
    pub turn: Side,
    /// The square of a royal piece in check.
    #[schema(required)]
    pub check: Option<Square>,
    /// Also `*` for a game that was aborted.
    pub result: GameResult,
    /// The stage that the game is at.
    pub status: GameStatus,
    /// Unix milliseconds of the start, until it has come.
    #[schema(required)]
    pub starts: Option<i64>,
    /// How it ended.
    #[schema(required)]
    pub outcome: Option<GameOutcome>,
    /// What the viewer can play now.
    pub legal: Vec<String>,
    /// The clock, if there is one.
    #[schema(required)]
    pub clock: Option<ClockView>,
    /// Each side's points, in a game that two passes would decide by them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub points: Option<BySide<f64>>,
    /// In makruk, the count and the number that it must not pass, once it has begun.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<u32>>)]
    pub count: Option<(u8, u8)>,
    /// The offers that wait for an answer.
    pub offers: Offers,
    /// Whether a call waits for the arbiter.
    pub arbiter_called: bool,
    /// The viewer's seat.
    #[schema(required)]
    pub you: Option<SeatView>,
    /// In card chess, the ids of the cards in the seat's hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Vec<String>>,
    /// Only in card chess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<CardView>,
}

/// Who has made each offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Offers {
    /// Of a draw.
    #[schema(required)]
    pub draw: Option<Side>,
    /// To take a move back.
    #[schema(required)]
    pub takeback: Option<Side>,
    /// Of a rematch.
    #[schema(required)]
    pub rematch: Option<RematchOffer>,
}

/// An offer of another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct RematchOffer {
    /// Who makes it.
    pub by: Side,
    /// Whether each player would take over the other's army.
    pub swap_armies: bool,
}

/// What only one seat is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct SeatView {
    /// Its colour.
    pub side: Side,
    /// The commands that are open to it.
    pub can: Vec<Ability>,
    /// The draw claims that would succeed now. Empty under a rule book that forbids pointing them out.
    pub claims: Vec<Claim>,
    /// Every draw claim of this game and rule book, right or wrong.
    pub claim_kinds: Vec<Claim>,
    /// Off turn, the moves that may become legal.
    pub premoves: Vec<String>,
    /// The pairs of squares whose pieces it may still exchange.
    #[schema(value_type = Vec<Vec<Square>>)]
    pub swaps: Vec<[Square; 2]>,
    /// Whether it has muted the opponent.
    pub muted: bool,
    /// Whether a fallen flag is claimed for it.
    pub auto_claim: bool,
}

/// Something that a seat can do now. Each stands for the command of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Ability {
    Resign,
    Abort,
    OfferDraw,
    OfferTakeback,
    OfferRematch,
    /// A rematch can be offered with the armies swapped.
    SwapArmies,
    ClaimFlag,
    AutoClaim,
    Press,
    Declare,
    Chat,
    CallArbiter,
}

/// A player's call for the arbiter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct ArbiterCall {
    /// Who called.
    pub by: Side,
    /// What about. It may be empty.
    pub reason: String,
    /// Unix milliseconds.
    pub at: i64,
}

/// The end of a list: a viewer keeps the first `from` items that it has, and appends these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News<T> {
    /// How many items stay.
    pub from: usize,
    /// What follows them.
    pub items: Vec<T>,
}
