//! The pieces, in a form that cards can edit. Each has a number, by which a freeze or a shield follows it.

use chesshall_rules::{Kind, MoveDetails, Position, Setup, Side, Variant};

use crate::armies::Armies;
use crate::grid::{Cell, Grid, MOST_CELLS, Set, members, set_of};
use crate::rank::Rank;

/// A count for each kind.
type Counts = [u8; 64];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub(crate) side: Side,
    pub(crate) kind: Kind,
    pub(crate) rank: Rank,
    pub(crate) royal: bool,
    /// Whether it has come of a promotion, in a game where its captor then gets less in hand.
    promoted: bool,
    pub(crate) number: u8,
}

impl Piece {
    pub(crate) fn new(variant: &Variant, kind: Kind, number: u8) -> Self {
        let piece = variant.piece(kind);
        Self { side: variant.owner(kind), kind, rank: Rank::of(piece), royal: piece.royal, promoted: false, number }
    }

    pub(crate) fn promoted(self, armies: &Armies, kind: Kind) -> Self {
        let promoted = armies.footing(kind).promoted_captive.is_some();
        Self { promoted, ..Self::new(armies.variant(), kind, self.number) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) grid: Grid,
    pub(crate) cells: [Option<Piece>; MOST_CELLS],
    /// The partners that may castle.
    castling: Set,
    /// The piece that may be taken en passant, and the cell that it has passed over.
    pub(crate) exposed: Option<(Cell, Cell)>,
    /// How many of the latest plays were passes.
    pub(crate) passes: u8,
    /// The pieces that have been lost.
    pub(crate) fallen: Counts,
    /// The pieces that may be dropped.
    in_hand: Counts,
}

impl Board {
    pub(crate) fn of(position: &Position) -> Self {
        let variant = position.variant();
        let grid = Grid { files: variant.files(), ranks: variant.ranks() };
        let castling = set_of(position.setup().castling.into_iter().map(|square| grid.cell(square)));
        let mut board =
            Self { grid, cells: [None; _], castling, exposed: None, passes: 0, fallen: [0; _], in_hand: [0; _] };
        for (number, (square, kind)) in (0..).zip(position.pieces()) {
            board.cells[grid.cell(square)] = Some(Piece::new(variant, kind, number));
        }
        board
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.cells[..self.grid.len()].iter().enumerate().filter_map(|(cell, piece)| Some((cell, (*piece)?)))
    }

    pub(crate) fn select(&self, test: impl Fn(Piece) -> bool) -> Set {
        set_of(self.pieces().filter(|&(_, piece)| test(piece)).map(|(cell, _)| cell))
    }

    /// Where the pieces with these numbers stand.
    pub(crate) fn cells_of(&self, numbers: Set) -> Set {
        if numbers == 0 { 0 } else { self.select(|piece| numbers >> piece.number & 1 == 1) }
    }

    /// The numbers of the pieces on these cells.
    pub(crate) fn numbers_on(&self, cells: Set) -> Set {
        set_of(members(cells & self.grid.all()).filter_map(|cell| self.cells[cell]).map(|piece| piece.number.into()))
    }

    /// The one piece that a card calls a side's king: a royal one before another General, and of several the rearmost.
    pub(crate) fn king(&self, side: Side) -> Set {
        let generals = self.pieces().filter(|(_, piece)| piece.side == side && piece.rank == Rank::GENERAL);
        set_of(generals.min_by_key(|&(cell, piece)| (!piece.royal, self.grid.own_rank(side, cell))).map(|king| king.0))
    }

    /// A number that no piece on the board has. There must be an empty cell.
    pub(crate) fn spare_number(&self) -> u8 {
        self.numbers_on(Set::MAX).trailing_ones() as u8
    }

    /// Takes a piece up, which ends every right that depends on its having stood still.
    pub(crate) fn lift(&mut self, cell: Cell) -> Option<Piece> {
        self.end_castling(1 << cell);
        self.exposed = self.exposed.filter(|&(piece, _)| piece != cell);
        self.cells[cell].take()
    }

    pub(crate) fn end_castling(&mut self, cells: Set) {
        for cell in members(cells) {
            let is_royal = self.cells[cell].is_some_and(|piece| piece.royal);
            self.castling &= !if is_royal { self.grid.rank_of(cell) } else { 1 << cell };
        }
    }

    /// Gives up the castling rights that were lost between two other boards.
    pub(crate) fn forfeit(&mut self, earlier: &Self, later: &Self) {
        self.castling &= !(earlier.castling & !later.castling);
    }

    /// Takes a piece out of the game.
    pub(crate) fn remove(&mut self, armies: &Armies, cell: Cell) {
        if let Some(piece) = self.lift(cell) {
            add_one(&mut self.fallen, armies.unpromoted(piece.kind));
        }
    }

    /// The same, but an army that drops keeps it.
    pub(crate) fn capture(&mut self, armies: &Armies, cell: Cell) {
        let Some(piece) = self.cells[cell] else { return };
        let footing = armies.footing(piece.kind);
        if let Some(captive) = if piece.promoted { footing.promoted_captive } else { footing.captive } {
            add_one(&mut self.in_hand, captive);
        }
        self.remove(armies, cell);
    }

    pub(crate) fn play(&mut self, armies: &Armies, details: &MoveDetails) {
        let grid = self.grid;
        let to = grid.cell(details.to);
        let passes = std::mem::take(&mut self.passes);
        self.exposed = None;
        let Some(from) = details.from.map(|from| grid.cell(from)) else {
            self.in_hand[details.piece.index()] -= 1;
            self.cells[to] = Some(Piece::new(armies.variant(), details.piece, self.spare_number()));
            return;
        };
        if from == to && details.partner.is_none() {
            self.passes = passes + 1;
            return;
        }
        if let Some((victim, _)) = details.capture {
            self.capture(armies, grid.cell(victim));
        }
        let mover = self.lift(from);
        if let Some((corner, inner)) = details.partner {
            self.cells[grid.cell(inner)] = self.lift(grid.cell(corner));
        }
        self.cells[to] = mover.map(|piece| details.promotion.map_or(piece, |kind| piece.promoted(armies, kind)));
        if details.capture.is_none() && self.is_double_step(armies.variant(), from, to) {
            self.exposed = Some((to, from.midpoint(to)));
        }
    }

    /// Whether the piece that has just come to `to` may be taken in passing.
    fn is_double_step(&self, variant: &Variant, from: Cell, to: Cell) -> bool {
        self.cells[to].is_some_and(|Piece { side, kind, .. }| {
            let piece = variant.piece(kind);
            let rights: &[i8] = if piece.double_step_diagonal { &[-2, 2] } else { &[0] };
            piece.en_passant
                && piece.double_step == Some(self.grid.own_rank(side, from))
                && rights.iter().any(|&right| self.grid.step(side, from, [right, 2]) == Some(to))
        })
    }

    /// The pieces and rights for the move generator, with `turn` to act next.
    pub(crate) fn setup(&self, variant: &Variant, turn: Side, walls: Set) -> Setup {
        let grid = self.grid;
        let exposed = self.exposed.filter(|&(_, gap)| self.cells[gap].is_none() && walls >> gap & 1 == 0);
        let held = |kind: Kind| std::iter::repeat_n(kind, self.in_hand[kind.index()].into());
        Setup {
            pieces: self.pieces().map(|(at, piece)| (grid.square(at), piece.kind)).collect(),
            hands: variant.kinds().flat_map(held).collect(),
            turn,
            castling: grid.squares(self.castling),
            walls: grid.squares(walls),
            promoted: grid.squares(self.select(|piece| piece.promoted)),
            passed: exposed.map(|(_, gap)| grid.square(gap)),
            stepper: exposed.map(|(piece, _)| grid.square(piece)),
            passes: self.passes,
            edited: true,
            ..Setup::default()
        }
    }
}

fn add_one(counts: &mut Counts, kind: Kind) {
    counts[kind.index()] = counts[kind.index()].saturating_add(1);
}
