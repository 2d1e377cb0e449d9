//! A position as anyone may edit it, and the checks that make it a legal one.

use std::collections::BTreeMap;

use chesshall_words::{Message, Worded, message, worded_errors};

use super::{Position, on_board};
use crate::board::{Bits, Board, Count, NO_CELL};
use crate::square::Cell;
use crate::{Kind, Side, Square, Variant};

/// Keeps the counters far from overflow.
const MOST_MOVES: u32 = 1_000_000;
/// On the board and in hand together, so that no hand can ever overflow.
pub(super) const MOST_PIECES: usize = 255;

/// An editable position, which [`Position::from_setup`] checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The pieces on the board.
    pub pieces: BTreeMap<Square, Kind>,
    /// The pieces in both hands, an entry each.
    pub hands: Vec<Kind>,
    /// The side to move.
    pub turn: Side,
    /// The squares of the partners that may still castle. A right whose pieces are not at home is dropped.
    pub castling: Vec<Square>,
    /// The square that a double step has just passed over.
    pub passed: Option<Square>,
    /// The piece that made it. It is needed only where two diagonal ones could have.
    pub stepper: Option<Square>,
    /// Whether the board has been edited since that double step, so that it need not look like the last move.
    pub edited: bool,
    /// Whether a side may be without its royal piece, as in an exercise. The engine cannot search such a position.
    pub may_lack_royals: bool,
    /// Plies without progress.
    pub idle_plies: u16,
    /// How many of the latest plies were passes.
    pub passes: u8,
    /// Makruk's count and its limit, in plies.
    pub count: Option<(u8, u8)>,
    /// The number of the move that is due.
    pub move_number: u32,
    /// Pieces that neither move nor give check.
    pub frozen: Vec<Square>,
    /// Pieces that cannot be captured. A shield moves with its piece, and does not stop a check.
    pub shielded: Vec<Square>,
    /// Pieces that go to their captor's hand as what they were promoted from.
    pub promoted: Vec<Square>,
    /// Empty squares that block like a piece.
    pub walls: Vec<Square>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            pieces: BTreeMap::new(),
            hands: Vec::new(),
            turn: Side::White,
            castling: Vec::new(),
            passed: None,
            stepper: None,
            edited: false,
            may_lack_royals: false,
            idle_plies: 0,
            passes: 0,
            count: None,
            move_number: 1,
            frozen: Vec::new(),
            shielded: Vec::new(),
            promoted: Vec::new(),
            walls: Vec::new(),
        }
    }
}

/// Why a FEN or a [`Setup`] is no position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The text is not a FEN of this game.
    Malformed(Message),
    /// A square lies outside the board.
    OffBoard(Square),
    /// A side has no royal piece, or more than it starts with.
    Royals {
        /// The side.
        side: Side,
        /// The royal piece's name.
        name: Message,
        /// How many it has.
        count: u32,
        /// How many it may have.
        most: usize,
    },
    /// The side that has just moved is in check.
    WrongSideInCheck(Side),
    /// A piece stands where it would have had to promote.
    Unpromoted(Message, Square),
    /// The en passant square is impossible.
    EnPassant(Square),
    /// A hand holds what it cannot.
    Hand(Side, Message),
    /// There are more pieces than can be counted.
    TooManyPieces,
    /// A square that should hold a piece is empty.
    NoPiece(Square),
    /// A wall stands on a piece.
    WallOnPiece(Square),
}

impl Worded for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::Malformed(why) => why.clone(),
            Self::OffBoard(square) => message!("setup-off-board", square),
            Self::Royals { side, name, count, most: 1 } => message!("setup-royals", side, piece = name, count),
            Self::Royals { side, name, count, most } => message!("setup-royals-range", side, piece = name, count, most),
            Self::WrongSideInCheck(side) => message!("setup-wrong-side-in-check", side),
            Self::Unpromoted(piece, square) => message!("setup-unpromoted", piece, square),
            Self::EnPassant(square) => message!("setup-en-passant", square),
            Self::Hand(side, piece) => message!("setup-hand", side, piece),
            Self::TooManyPieces => message!("setup-too-many-pieces", most = MOST_PIECES),
            Self::NoPiece(square) => message!("setup-no-piece", square),
            Self::WallOnPiece(square) => message!("setup-wall-on-piece", square),
        }
    }
}

worded_errors!(SetupError);

impl Position {
    /// Checks a set-up. Unusual material is no fault.
    ///
    /// # Errors
    /// The first thing that no game could have led to.
    pub fn from_setup(variant: &Variant, setup: &Setup) -> Result<Self, SetupError> {
        let mut position = Self::empty(variant);
        on_board!(&mut position.board, board => fill(board, variant, setup)?);
        if position.in_check(!setup.turn) {
            return Err(SetupError::WrongSideInCheck(!setup.turn));
        }
        Ok(position)
    }

    /// The position in its editable form.
    pub fn setup(&self) -> Setup {
        let lineup = self.lineup();
        on_board!(&self.board, Board { state, .. } => Setup {
            pieces: self.pieces().collect(),
            hands: self.variant.kinds().flat_map(|kind| std::iter::repeat_n(kind, self.in_hand(kind).into())).collect(),
            turn: state.turn,
            castling: Side::BOTH.iter().flat_map(|&side| state.castles(side)).map(|castle| self.square(castle.partner.0)).collect(),
            passed: (state.rights.passed != NO_CELL).then(|| self.square(state.rights.passed)),
            stepper: (state.rights.passed != NO_CELL).then(|| self.square(state.rights.stepper)),
            edited: false,
            may_lack_royals: false,
            idle_plies: state.rights.idle_plies,
            passes: state.rights.passes,
            count: (state.rights.count.limit > 0).then_some((state.rights.count.plies, state.rights.count.limit)),
            move_number: self.move_number(),
            frozen: lineup.squares(state.frozen.wide()),
            shielded: lineup.squares(state.shielded.wide()),
            promoted: lineup.squares(state.promoted.wide()),
            walls: lineup.squares(state.walls.wide()),
        })
    }

    /// The position with some pieces taken off. [`Position::at_odds`] also sees that it makes a game.
    ///
    /// # Errors
    /// When a square is empty, or what is left is no position.
    pub fn without(&self, squares: &[Square]) -> Result<Self, SetupError> {
        let mut setup = self.setup();
        if let Some(&empty) = squares.iter().find(|square| !setup.pieces.contains_key(square)) {
            return Err(SetupError::NoPiece(empty));
        }
        setup.pieces.retain(|square, _| !squares.contains(square));
        Self::from_setup(&self.variant, &setup)
    }
}

fn fill<B: Bits>(board: &mut Board<B>, variant: &Variant, setup: &Setup) -> Result<(), SetupError> {
    let Board { tables, state } = board;
    let lineup = variant.lineup();
    let cell = |square: Square| lineup.grid.cell(square).ok_or(SetupError::OffBoard(square));
    if setup.pieces.len() + setup.hands.len() > MOST_PIECES {
        return Err(SetupError::TooManyPieces);
    }
    for (&square, &kind) in &setup.pieces {
        let recruit = lineup.recruit(kind);
        state.put(tables, recruit.side, kind, cell(square)?);
        let must_promote = recruit.piece().promotion.as_ref().is_some_and(|rule| !rule.optional);
        if must_promote
            && recruit.camp.own_rank(square.rank()) + 1 == lineup.grid.ranks
            && tables.is_stuck(kind, cell(square)?)
        {
            return Err(SetupError::Unpromoted(recruit.name(), square));
        }
    }
    for &kind in &setup.hands {
        let recruit = lineup.recruit(kind);
        if !lineup.camps[recruit.side].army().drops || recruit.piece().royal || recruit.code.starts_with('+') {
            return Err(SetupError::Hand(recruit.side, recruit.name()));
        }
        state.add_to_hand(kind);
    }
    for side in Side::BOTH {
        let Some(royal) = lineup.royal(side) else { continue };
        let count = state.by_kind[royal.index()].count();
        if count == 0 && setup.may_lack_royals {
            continue;
        }
        let most = variant.piece(royal).count();
        if !(1..=most).contains(&(count as usize)) {
            return Err(SetupError::Royals { side, name: lineup.recruit(royal).name(), count, most });
        }
        let from = state.by_kind[royal.index()].first();
        for &partner in setup.castling.iter().filter(|_| variant.is_shuffled()) {
            state.castling.start_from(side, from, cell(partner)?, lineup.grid.files);
        }
    }
    state.rights.castling =
        state.rights_at_home(tables, |partner| setup.castling.contains(&lineup.grid.square(partner)));
    let marks = |squares: &[Square], on_pieces: bool| {
        squares.iter().try_fold(B::NONE, |set, &square| match (on_pieces, setup.pieces.contains_key(&square)) {
            (true, false) => Err(SetupError::NoPiece(square)),
            (false, true) => Err(SetupError::WallOnPiece(square)),
            (true, true) | (false, false) => Ok(set | B::at(cell(square)?)),
        })
    };
    state.frozen = marks(&setup.frozen, true)?;
    state.shielded = marks(&setup.shielded, true)?;
    state.promoted = marks(&setup.promoted, true)?.when(lineup.reverting(Side::White).is_some());
    state.walls = marks(&setup.walls, false)?;
    state.turn = setup.turn;
    state.rights.idle_plies = setup.idle_plies;
    state.rights.passes = setup.passes.min(2);
    let count = setup.count.filter(|&(_, limit)| limit > 0 && variant.counting_rule().is_some());
    state.rights.count = count.map_or_else(Count::default, |(plies, limit)| Count { limit, plies });
    state.ply = (setup.move_number.clamp(1, MOST_MOVES) - 1) * 2 + setup.turn as u32;
    if let Some(square) = setup.passed {
        let passed: Cell = cell(square)?;
        let named = setup.stepper.and_then(|stepper| lineup.grid.cell(stepper));
        let ahead = named.or_else(|| lineup.grid.step(passed, (0, (!setup.turn).forward())));
        let is_open = |&ahead: &Cell| !state.occupied().has(passed) && state.by_side[!setup.turn].has(ahead);
        let mut steppers: Vec<Cell> = match ahead.filter(is_open).filter(|_| setup.edited) {
            Some(ahead) => vec![ahead],
            None => state.steppers(tables, passed).collect(),
        };
        steppers.retain(|&cell| setup.edited || setup.stepper.is_none_or(|named| named == lineup.grid.square(cell)));
        let [stepper] = steppers[..] else { return Err(SetupError::EnPassant(square)) };
        (state.rights.passed, state.rights.stepper) = (passed, stepper);
    }
    Ok(())
}
