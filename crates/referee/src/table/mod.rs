//! The seam between the referee and the game that is played. The rest of the crate knows no rule of movement.
//!
//! An action is text. It need not end a turn: the referee presses the clock when [`GameState::turn`] changes.

mod board;
mod board_setup;
mod card_ply;
mod cards;

use chesshall_cards::Deal;
use chesshall_rules::pgn::Record;
use chesshall_rules::{
    Army, BySide, Claim, ClaimError, Description, Game, Kind, Move, OwnSpelling, Position, RuleBook, Side, Square,
    Variant,
};
use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{GameOutcome, Refusal, Unplayable};
use board::BoardState;
pub use board_setup::BoardSetup;
pub use card_ply::CardPly;
use cards::CardsState;
pub use cards::{CardRecord, CardView};

/// What is on the table at the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableSetup {
    /// A board and two armies.
    Board(BoardSetup),
    /// Card chess: the armies, a copy of the cards, and both decks or the packs as they were shuffled.
    Cards(Deal),
}

impl TableSetup {
    /// A board game from its usual start or from a FEN, less the pieces on some squares.
    pub fn board(variant: &Variant, fen: Option<String>, removed: Vec<Square>) -> Self {
        Self::Board(BoardSetup {
            variant: variant.spec().clone(),
            fen,
            removed,
            at_odds: true,
            fair: false,
            drawn: None,
        })
    }

    /// The same, noting whether its terms were asked for as the fair ones.
    #[must_use]
    pub fn meant_to_be_fair(self, fair: bool) -> Self {
        let Self::Board(board) = self else { return self };
        Self::Board(BoardSetup { fair, ..board })
    }

    /// Whether they were. A deal keeps no note of it, so there it is whether they are.
    pub fn is_meant_to_be_fair(&self) -> bool {
        match self {
            Self::Board(board) => board.fair,
            Self::Cards(deal) => {
                let spec = deal.armies().spec();
                spec.armies.white.fair_terms(&spec.armies.black).unwrap_or_default() == spec.terms
            }
        }
    }

    /// The same kind of game between other armies, from their usual start.
    #[must_use]
    pub fn between(self, armies: &Variant) -> Self {
        match self {
            Self::Board(_) => Self::board(armies, None, Vec::new()),
            Self::Cards(deal) => Self::Cards(deal.with_armies(armies)),
        }
    }

    /// The same with a first position drawn from a seed, in a game such as Chess960.
    #[must_use]
    pub fn drawn(self, seed: i64) -> Self {
        let Self::Board(board) = self else { return self };
        Self::Board(board.drawn(seed))
    }

    /// Whether somebody has set its position, or taken pieces off.
    pub fn is_custom(&self) -> bool {
        matches!(self, Self::Board(board) if (board.fen.is_some() && board.drawn.is_none()) || !board.removed.is_empty())
    }

    /// The built-in army whose home game this is.
    pub fn home_game(&self) -> Option<chesshall_rules::army::BuiltIn> {
        let Self::Board(board) = self else { return None };
        board.variant.home_game()
    }

    /// The two armies, if the players choose them.
    pub fn armies(&self) -> Option<BySide<Army>> {
        match self {
            Self::Board(board) => board.variant.war.then(|| board.variant.armies.clone()),
            Self::Cards(deal) => Some(deal.armies().spec().armies.clone()),
        }
    }

    /// The squares whose pieces are taken off.
    pub fn removed(&self) -> &[Square] {
        let Self::Board(board) = self else { return &[] };
        &board.removed
    }

    /// The same, with the pieces on these squares taken off instead.
    #[must_use]
    pub fn without(self, removed: Vec<Square>) -> Self {
        let Self::Board(board) = self else { return self };
        Self::Board(BoardSetup { removed, at_odds: true, ..board })
    }

    /// The cards and the decks, in card chess.
    pub fn deal(&self) -> Option<&Deal> {
        let Self::Cards(deal) = self else { return None };
        Some(deal)
    }

    /// The same for another game, in which no deck is in the order that the players have seen.
    pub(crate) fn for_rematch(self, seed: i64) -> Self {
        match self {
            Self::Board(board) => Self::Board(board.for_rematch(seed)),
            Self::Cards(deal) => Self::Cards(deal.reshuffled()),
        }
    }

    /// Whether its players may exchange pieces as their armies allow.
    pub(crate) fn allows_swaps(&self) -> bool {
        matches!(self, Self::Board(board) if board.fen.is_none())
    }

    /// Each player's things set up for the other colour, if that can be done.
    pub(crate) fn turned(&self) -> Option<Self> {
        match self {
            Self::Board(board) => board.turned().map(Self::Board),
            Self::Cards(deal) => deal.swapped().map(Self::Cards),
        }
    }

    /// Gives up its own copy of the armies for that of the variant made from them, which all its games share.
    pub(crate) fn share_armies(&mut self, variant: &Variant) {
        if let Self::Board(board) = self {
            board.variant = variant.spec().clone();
        }
    }

    pub(crate) fn has_two_armies(&self) -> bool {
        self.armies().is_some_and(|armies| armies.white != armies.black)
    }
}

/// One play, with all that a replay shows of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Ply {
    /// Who made it.
    pub side: Side,
    /// As people write it. A play of a card is in the reader's language.
    pub san: Message,
    /// In the game's own notation, where that is not algebraic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own: Option<OwnSpelling>,
    /// As it is sent, such as `e2e4`.
    #[serde(rename = "move")]
    pub action: String,
    /// The position after it.
    pub fen: String,
    /// The square of a royal piece that is then in check.
    #[schema(required)]
    pub check: Option<Square>,
    /// The piece that it took, as a FEN writes it.
    #[schema(required)]
    pub captured: Option<String>,
    /// Its player's time after it.
    #[schema(required)]
    pub clock_ms: Option<i64>,
    /// Only in card chess.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<CardPly>,
}

impl Ply {
    /// Describes a legal move, and gives the position after it.
    pub fn of(before: &Position, legal: Move) -> (Self, Position) {
        let variant = before.variant();
        let mut after = before.clone();
        after.play(legal);
        let captured = before.captured_by(legal).map(|kind| letter(variant, kind));
        let side = before.turn();
        let san = Message::verbatim(before.san(legal));
        let action = before.coordinates(legal);
        (
            Self {
                side,
                san,
                own: before.own_spelling(legal),
                action,
                fen: after.fen(),
                check: after.checked_royal(),
                captured,
                clock_ms: None,
                cards: None,
            },
            after,
        )
    }
}

/// A piece as a FEN writes it.
fn letter(variant: &Variant, kind: Kind) -> String {
    match variant.owner(kind) {
        Side::White => variant.code(kind).to_owned(),
        Side::Black => variant.code(kind).to_ascii_lowercase(),
    }
}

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
