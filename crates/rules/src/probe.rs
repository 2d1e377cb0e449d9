//! Fast questions about a position, for the engine's search and evaluation.
//!
//! A square is its index, `rank × files + file`, and a set has a bit for each.

use crate::board::{Bits, Board, FastBits};
pub use crate::board::{Changes, Placed};
use crate::position::on_board;
use crate::square::Cell;
use crate::{Handicap, Kind, Move, Outcome, Position, Side, Undo, Variant};

/// A position, as a search looks at it.
#[derive(Clone, Copy)]
pub struct Probe<'a>(pub &'a Position);

/// What the processor can do.
#[derive(Clone, Copy)]
pub struct Accelerator(FastBits);

impl Accelerator {
    /// As [`Probe::accelerate`].
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        crate::board::tuned(self.0, work)
    }
}

impl Probe<'_> {
    /// Runs `work`, which must be inlined all the way down, with the best instructions that the processor has.
    #[inline(always)]
    pub fn accelerate<T>(self, work: impl FnOnce() -> T) -> T {
        self.accelerator().run(work)
    }

    /// The same for work that changes the position.
    #[inline(always)]
    pub fn accelerator(self) -> Accelerator {
        Accelerator(on_board!(&self.0.board, board => board.tables.fast_bits))
    }

    /// One side's pieces.
    #[inline(always)]
    pub fn army(self, side: Side) -> u128 {
        on_board!(&self.0.board, board => board.state.by_side[side].wide())
    }

    /// All pieces and walls.
    #[inline(always)]
    pub fn occupied(self) -> u128 {
        on_board!(&self.0.board, board => board.state.occupied().wide())
    }

    /// The pieces that a card keeps from being captured.
    #[inline(always)]
    pub fn shielded(self) -> u128 {
        on_board!(&self.0.board, board => board.state.shielded.wide())
    }

    /// The kind on a square that holds a piece.
    #[inline(always)]
    pub fn kind_on(self, square: usize) -> Kind {
        on_board!(&self.0.board, board => board.state.kinds[square as Cell])
    }

    /// Where a piece could go if the square were empty, and where it could capture if an enemy stood there.
    #[inline(always)]
    pub fn control(self, kind: Kind, from: usize, occupied: u128) -> (u128, u128) {
        on_board!(&self.0.board, board => {
            let (quiet, capture) = board.tables.control(kind, from as Cell, Bits::narrow(occupied));
            (quiet.wide(), capture.wide())
        })
    }

    /// The pieces of `side`, among `occupied`, that could capture a `victim` on a square.
    #[inline(always)]
    pub fn hunters(self, side: Side, victim: Kind, square: usize, occupied: u128) -> u128 {
        on_board!(&self.0.board, Board { tables, state } => {
            state.hunters(tables, side, (victim, square as Cell), Bits::narrow(occupied)).wide()
        })
    }

    /// The squares from which a kind would check a royal piece on `royal`. A leap counts even when it is blocked.
    #[inline(always)]
    pub fn checking_squares(self, kind: Kind, royal: usize) -> u128 {
        on_board!(&self.0.board, Board { tables, state } => {
            tables.checking_cells(kind, royal as Cell, state.occupied()).wide()
        })
    }

    /// Whether a square is one of those.
    #[inline(always)]
    pub fn would_check(self, kind: Kind, square: usize, royal: usize) -> bool {
        on_board!(&self.0.board, Board { tables, state } => {
            tables.would_check(kind, square as Cell, royal as Cell, state.occupied())
        })
    }

    /// Appends every piece: those on the board by their squares, and then those in hand.
    pub fn add_pieces(self, pieces: &mut Vec<Placed>) {
        on_board!(&self.0.board, Board { state, .. } => {
            let standing = (state.by_side.white | state.by_side.black).cells();
            pieces.extend(standing.map(|spot| Placed { kind: state.kinds[spot], spot }));
            for kind in state.held.cells().map(Kind) {
                pieces.extend((0..state.hands[kind.index()]).map(|before| Placed::held(kind, before)));
            }
        });
    }

    /// Which pieces came and went with the move that has just been played.
    #[inline(always)]
    pub fn changes(self, undo: &Undo) -> Changes {
        on_board!(&self.0.board, board => board.state.changes(undo))
    }

    /// Whether the side to move is in check, or about to lose to a piece that arrives somewhere.
    #[inline]
    pub fn is_pressed(self) -> bool {
        self.accelerate(
            #[inline(always)]
            || {
                on_board!(&self.0.board, Board { tables, state } => {
                    state.checkers(tables, state.turn).any() || state.is_about_to_fall(tables, state.turn)
                })
            },
        )
    }

    /// Whether a den has been entered or a goal reached, or both sides have passed.
    #[inline(always)]
    pub fn is_decided(self) -> bool {
        on_board!(&self.0.board, board => board.state.is_decided(&board.tables))
    }

    /// Whether makruk's count has run out.
    #[inline(always)]
    pub fn is_counted_out(self) -> bool {
        self.0.is_counted_out()
    }

    /// What the other side gets in hand for capturing a kind.
    pub fn captive(self, kind: Kind) -> Option<Kind> {
        on_board!(&self.0.board, board => board.tables.captive(kind))
    }

    /// Appends the legal captures, moves that reach a den or a goal, and promotions that cannot be declined.
    pub fn add_gains(self, moves: &mut Vec<Move>) {
        on_board!(&self.0.board, board => board.add_gains(moves));
    }

    /// Appends the legal moves that [`Probe::add_gains`] leaves out.
    pub fn add_others(self, moves: &mut Vec<Move>) {
        on_board!(&self.0.board, board => board.add_others(moves));
    }

    /// Appends the legal moves and drops to one square, of the kind with this index.
    pub fn add_moves_to(self, kind: usize, square: usize, moves: &mut Vec<Move>) {
        self.0.add_moves_to(1 << kind, 1 << square, false, moves);
    }

    /// The ending that the material alone brings about.
    pub fn outcome_by_material(self) -> Option<Outcome> {
        self.0.outcome_by_material()
    }

    /// The ending if the plies of `cycle`, which led from this position back to it, were repeated for ever.
    pub fn outcome_of_cycle(self, cycle: &[Undo]) -> Outcome {
        self.0.outcome_of_cycle(cycle)
    }

    /// Whether the side to move can win by declaration.
    pub fn can_declare(self, handicap: &Handicap) -> bool {
        self.0.can_declare(handicap)
    }
}

/// The plies without progress after which a game is drawn, or can be claimed.
pub fn idle_limit(variant: &Variant) -> Option<u16> {
    let draws = variant.draws();
    if draws.claims { Some(100) } else { draws.idle_plies }
}
