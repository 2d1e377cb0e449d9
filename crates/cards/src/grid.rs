//! A board's squares as numbers, and sets of them.

use chesshall_rules::{Side, Square};

/// A square's number: `rank × files + file`.
pub(crate) type Cell = usize;
/// A set of cells, or of pieces' numbers.
pub(crate) type Set = u128;

pub(crate) const MOST_CELLS: usize = Set::BITS as usize;
/// Cards count ranks as on a chessboard.
const CARD_RANKS: u8 = 8;

pub(crate) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub(crate) fn set_of(members: impl IntoIterator<Item = usize>) -> Set {
    members.into_iter().fold(0, |set, member| set | 1 << member)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub(crate) files: u8,
    pub(crate) ranks: u8,
}

impl Grid {
    pub(crate) fn len(self) -> usize {
        usize::from(self.files) * usize::from(self.ranks)
    }

    pub(crate) fn all(self) -> Set {
        Set::MAX >> (MOST_CELLS - self.len())
    }

    pub(crate) fn square(self, cell: Cell) -> Square {
        Square::new(cell as u8 % self.files, cell as u8 / self.files).expect("a cell is on the board")
    }

    pub(crate) fn squares(self, set: Set) -> Vec<Square> {
        members(set).map(|cell| self.square(cell)).collect()
    }

    /// The square must be on the board.
    pub(crate) fn cell(self, square: Square) -> Cell {
        usize::from(square.rank() * self.files + square.file())
    }

    /// From 1, counted from a side's own edge.
    pub(crate) fn own_rank(self, side: Side, cell: Cell) -> u8 {
        if side == Side::White { cell as u8 / self.files + 1 } else { self.ranks - cell as u8 / self.files }
    }

    /// The cells on a cell's rank.
    pub(crate) fn rank_of(self, cell: Cell) -> Set {
        ((1 << self.files) - 1) << (cell - cell % usize::from(self.files))
    }

    /// The ranks that cover the same share of this board as a card's do of a chessboard, so that a half stays a half.
    pub(crate) fn scaled(self, [first, last]: [u8; 2]) -> [u8; 2] {
        let border = |ranks: u8| (ranks * self.ranks + CARD_RANKS / 2 - 1) / CARD_RANKS;
        let first = (border(first - 1) + 1).min(self.ranks);
        [first, border(last).max(first)]
    }

    /// The cell so many files to a side's right and ranks forward, if there is one.
    pub(crate) fn step(self, side: Side, from: Cell, [right, forward]: [i8; 2]) -> Option<Cell> {
        let sign = if side == Side::White { 1 } else { -1 };
        let [files, ranks] = [self.files as i8, self.ranks as i8];
        let [file, rank] = [from as i8 % files + sign * right, from as i8 / files + sign * forward];
        ((0..files).contains(&file) && (0..ranks).contains(&rank)).then(|| (rank * files + file) as Cell)
    }

    /// In a king's steps.
    pub(crate) fn distance(self, one: Cell, other: Cell) -> usize {
        let files = usize::from(self.files);
        (one % files).abs_diff(other % files).max((one / files).abs_diff(other / files))
    }
}
