//! A legal position of any variant.

mod fen;
mod setup;
mod shuffle;

use std::fmt;

use chesshall_words::{Message, message};
pub(crate) use fen::split_epd;
pub use setup::{Setup, SetupError};

use crate::board::{Bits, Board, Filter, NO_KIND, State};
use crate::lineup::Lineup;
use crate::moves::Sort;
use crate::square::Cell;
use crate::variant::AnyTables;
use crate::{ArmyTerms, BySide, Kind, Move, MoveDetails, Side, Square, Undo, Variant, VariantError};

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box would cost a search more than the spare bytes do")]
pub(crate) enum AnyBoard {
    Narrow(Board<u64>),
    Wide(Board<u128>),
}

/// Evaluates one expression for whichever width the board has.
macro_rules! on_board {
    ($any:expr, $board:pat => $work:expr) => {
        match $any {
            $crate::position::AnyBoard::Narrow($board) => $work,
            $crate::position::AnyBoard::Wide($board) => $work,
        }
    };
}
pub(crate) use on_board;

/// The pieces, hands, rights and turn at one moment of a game.
#[derive(Clone)]
pub struct Position {
    variant: Variant,
    pub(crate) board: AnyBoard,
}

impl Position {
    /// Both armies in their set-ups, with White to move.
    pub fn start(variant: &Variant) -> Self {
        Self::set_up(variant, &variant.spec().terms)
    }

    /// The same with each army's own pieces, whatever the terms take away or add.
    pub fn whole_armies(variant: &Variant) -> Self {
        Self::set_up(variant, &BySide::default())
    }

    fn set_up(variant: &Variant, terms: &BySide<ArmyTerms>) -> Self {
        let mut position = Self::empty(variant);
        on_board!(&mut position.board, Board { tables, state } => {
            for (cell, kind) in variant.lineup().start(terms) {
                state.put(tables, variant.owner(kind), kind, cell);
            }
            state.rights.castling = state.rights_at_home(tables, |_| true);
        });
        position
    }

    fn empty(variant: &Variant) -> Self {
        let board = match variant.tables() {
            AnyTables::Narrow(tables) => {
                AnyBoard::Narrow(Board { tables: tables.clone(), state: State::empty(tables) })
            }
            AnyTables::Wide(tables) => AnyBoard::Wide(Board { tables: tables.clone(), state: State::empty(tables) }),
        };
        Self { variant: variant.clone(), board }
    }

    /// Refuses a set-up in which either side is in check, or could not move.
    pub(crate) fn check_opening(mut self) -> Result<(), VariantError> {
        for side in Side::BOTH {
            if let (Some(royal), Some(from)) = (self.royal_cell(side), self.checkers(side).cells().next()) {
                let [square, from_square] = [royal, from].map(|cell| self.square(cell));
                let [royal, attacker] = [royal, from].map(|cell| self.name_on(cell));
                return Err(VariantError::CheckAtStart { side, royal, square, attacker, from: from_square });
            }
        }
        for side in Side::BOTH {
            if self.legal_moves().iter().all(|legal| legal.is_pass()) {
                return Err(VariantError::NoFirstMove(side));
            }
            self.play(Move::NULL);
        }
        Ok(())
    }

    /// The rules that it belongs to.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        on_board!(&self.board, board => board.state.turn)
    }

    /// The number of the move that is due, from 1.
    pub fn move_number(&self) -> u32 {
        on_board!(&self.board, board => board.state.ply / 2 + 1)
    }

    /// Plies since the last capture, drop, promotion, or advance of a piece that cannot retreat.
    #[inline]
    pub fn idle_plies(&self) -> u16 {
        on_board!(&self.board, board => board.state.rights.idle_plies)
    }

    /// A hash that is equal for positions that count as a repetition.
    #[inline]
    pub fn key(&self) -> u64 {
        on_board!(&self.board, board => board.state.key(&board.tables))
    }

    /// What stands on a square.
    pub fn piece_on(&self, square: Square) -> Option<Kind> {
        self.kind_on(self.lineup().grid.cell(square)?)
    }

    /// Every piece with its square, from a1 on.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Kind)> {
        self.lineup().grid.cells().filter_map(|cell| Some((self.square(cell), self.kind_on(cell)?)))
    }

    /// Where the pieces of one kind stand: a bit for each square's index.
    #[inline]
    pub fn placement(&self, kind: Kind) -> u128 {
        on_board!(&self.board, board => board.state.by_kind[kind.index()].wide())
    }

    /// How many of a kind its owner has in hand.
    #[inline]
    pub fn in_hand(&self, kind: Kind) -> u8 {
        on_board!(&self.board, board => board.state.hands[kind.index()])
    }

    /// Whether a side's royal piece is attacked.
    #[inline]
    pub fn in_check(&self, side: Side) -> bool {
        self.checkers(side) != 0
    }

    /// The square of the royal piece that is in check.
    pub fn checked_royal(&self) -> Option<Square> {
        self.royal_cell(self.turn()).filter(|_| self.in_check(self.turn())).map(|cell| self.square(cell))
    }

    /// The legal moves.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.add_moves(&mut moves);
        moves
    }

    /// Appends the legal moves to a list, so that a search need not allocate.
    pub fn add_moves(&self, moves: &mut Vec<Move>) {
        on_board!(&self.board, board => board.add_moves(Filter::ALL, moves));
    }

    /// The moves that would be legal if check did not matter. They may be described, but not played.
    pub fn pseudo_legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.add_moves_to(u64::MAX, u128::MAX, true, &mut moves);
        moves
    }

    /// How many legal moves there are.
    pub fn count_moves(&self) -> u32 {
        on_board!(&self.board, board => board.count_moves())
    }

    /// How many sequences of `depth` legal moves there are.
    pub fn perft(&self, depth: u8) -> u64 {
        on_board!(&mut self.board.clone(), board => board.perft(depth))
    }

    /// Plays a move, which must be one of this position's legal moves, or [`Move::NULL`] when not in check.
    pub fn play(&mut self, legal: Move) -> Undo {
        let undo = on_board!(&mut self.board, board => board.state.play(&board.tables, legal));
        if self.variant.counting_rule().is_some() {
            self.count_on(&undo);
        }
        undo
    }

    /// Takes back the latest move.
    pub fn undo(&mut self, undo: Undo) {
        on_board!(&mut self.board, board => board.state.undo(&board.tables, undo));
    }

    /// What a legal move would capture.
    #[inline]
    pub fn captured_by(&self, legal: Move) -> Option<Kind> {
        self.kind_on(self.victim_cell(legal)).filter(|_| !matches!(legal.sort, Sort::Castle | Sort::Pass | Sort::Null))
    }

    /// The kind that makes a legal move.
    #[inline]
    pub fn moved_by(&self, legal: Move) -> Kind {
        if legal.is_promotion() { self.kind_on(legal.from).unwrap_or(legal.lands) } else { legal.lands }
    }

    /// What a legal move does.
    pub fn details(&self, legal: Move) -> MoveDetails {
        MoveDetails {
            piece: self.moved_by(legal),
            from: (legal.sort != Sort::Drop).then(|| self.square(legal.from)),
            to: self.square(legal.to),
            promotion: legal.is_promotion().then_some(legal.lands),
            capture: self.captured_by(legal).map(|kind| (self.square(self.victim_cell(legal)), kind)),
            partner: self.partner(legal).map(|(from, to)| (self.square(from), self.square(to))),
        }
    }

    /// The moves, in coordinates, that might be legal for `side` after the opponent's move: those of an empty board.
    pub fn premoves(&self, side: Side) -> Vec<String> {
        let moves = on_board!(&self.board, board => board.state.premoves(&board.tables, side));
        moves.into_iter().map(|premove| self.coordinates(premove)).collect()
    }

    /// In castling, where the partner stands and where it goes.
    pub(crate) fn partner(&self, legal: Move) -> Option<(Cell, Cell)> {
        let side = self.variant.owner(legal.lands);
        on_board!(&self.board, board => board.state.castling.of_move(side, legal).map(|castle| castle.partner))
    }

    /// Whether a move castles towards the last file.
    pub(crate) fn castles_short(&self, legal: Move) -> bool {
        self.partner(legal).is_some_and(|(partner, _)| partner > legal.from)
    }

    pub(crate) fn lineup(&self) -> &Lineup {
        self.variant.lineup()
    }

    pub(crate) fn square(&self, cell: Cell) -> Square {
        self.lineup().grid.square(cell)
    }

    #[inline]
    pub(crate) fn kind_on(&self, cell: Cell) -> Option<Kind> {
        Some(on_board!(&self.board, board => board.state.kinds[cell])).filter(|&kind| kind != NO_KIND)
    }

    pub(crate) fn name_on(&self, cell: Cell) -> Message {
        self.kind_on(cell).map_or_else(|| message!("army-wall"), |kind| self.lineup().recruit(kind).name())
    }

    #[inline]
    fn victim_cell(&self, legal: Move) -> Cell {
        on_board!(&self.board, board => board.state.rights.victim_cell(legal))
    }

    pub(crate) fn royal_cell(&self, side: Side) -> Option<Cell> {
        on_board!(&self.board, board => board.state.royal(&board.tables, side))
    }

    /// The pieces that give check to a side: a bit for each square's index.
    pub fn checkers(&self, side: Side) -> u128 {
        on_board!(&self.board, board => board.state.checkers(&board.tables, side).wide())
    }

    pub(crate) fn army_cells(&self, side: Side) -> u128 {
        on_board!(&self.board, board => board.state.by_side[side].wide())
    }

    pub(crate) fn invaded(&self) -> Option<Side> {
        on_board!(&self.board, board => board.state.invaded(&board.tables))
    }

    /// A kind of which a piece stands on its goal.
    pub(crate) fn arrived(&self) -> Option<Kind> {
        on_board!(&self.board, board => board.state.arrived(&board.tables))
    }

    /// How many of the latest plies were passes.
    pub(crate) fn passes(&self) -> u8 {
        on_board!(&self.board, board => board.state.rights.passes)
    }

    /// Appends the moves of some kinds to some cells; with `pseudo_legal`, those that leave a check too.
    pub(crate) fn add_moves_to(&self, kinds: u64, targets: u128, pseudo_legal: bool, moves: &mut Vec<Move>) {
        on_board!(&self.board, board => board.add_moves(Filter { kinds, targets: Bits::narrow(targets), pseudo_legal }, moves));
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", self.variant.name(), self.fen())
    }
}
