//! The ranks, files and diagonals of a board of any size.

use super::bits::{Bits, ByCell};
use crate::square::{Cell, Grid, set_of};

/// The four lines through a cell, each by its direction towards higher cells.
const AXES: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];

/// Which of the lines through its cell a piece travels along.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axes {
    pub(super) file: bool,
    pub(super) rank: bool,
    pub(super) diagonals: bool,
}

impl Axes {
    pub(super) const STRAIGHT: Self = Self { file: true, rank: true, diagonals: false };
    pub(super) const DIAGONAL: Self = Self { file: false, rank: false, diagonals: true };

    pub(super) fn add(&mut self, (right, up): (i8, i8)) {
        self.file |= right == 0;
        self.rank |= up == 0;
        self.diagonals |= right != 0 && up != 0;
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        self.file | self.rank | self.diagonals
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Line<B> {
    below: B,
    above: B,
}

impl<B: Bits> Line<B> {
    #[inline(always)]
    fn whole(self) -> B {
        self.below | self.above
    }

    #[inline(always)]
    fn sight(self, occupied: B) -> B {
        (self.below & occupied).span_to(self.above & occupied) & self.whole()
    }
}

#[derive(Debug)]
pub(super) struct Lines<B> {
    through: ByCell<[Line<B>; 4]>,
    between: Vec<ByCell<B>>,
}

impl<B: Bits> Lines<B> {
    pub(super) fn new(grid: Grid) -> Self {
        let mut lines = Self { through: ByCell::default(), between: vec![ByCell::default(); grid.len()] };
        for cell in grid.cells() {
            for (axis, (right, up)) in AXES.into_iter().enumerate() {
                let [above, below] = [(right, up), (-right, -up)].map(|way| B::narrow(set_of(grid.ray(cell, way))));
                lines.through[cell][axis] = Line { below, above };
                let mut passed = B::NONE;
                for other in grid.ray(cell, (right, up)) {
                    lines.between[usize::from(cell)][other] = passed;
                    lines.between[usize::from(other)][cell] = passed;
                    passed |= B::at(other);
                }
            }
        }
        lines
    }

    /// What is seen from a cell along some axes, up to and including the first piece in each direction.
    #[inline(always)]
    pub(super) fn sight(&self, cell: Cell, axes: Axes, occupied: B) -> B {
        let [file, rank, rising, falling] = &self.through[cell];
        let mut seen = B::NONE;
        if axes.file {
            seen |= file.sight(occupied);
        }
        if axes.rank {
            seen |= rank.sight(occupied);
        }
        if axes.diagonals {
            seen |= rising.sight(occupied) | falling.sight(occupied);
        }
        seen
    }

    /// The file through a cell, without the cell.
    #[inline(always)]
    pub(super) fn file(&self, cell: Cell) -> B {
        self.through[cell][0].whole()
    }

    /// The rank through a cell, without the cell.
    #[inline(always)]
    pub(super) fn rank(&self, cell: Cell) -> B {
        self.through[cell][1].whole()
    }

    /// The cells strictly between two that share a line.
    #[inline(always)]
    pub(super) fn between(&self, one: Cell, other: Cell) -> B {
        self.between[usize::from(one)][other]
    }
}
