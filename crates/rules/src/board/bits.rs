//! Sets of squares: a `u64` where the board fits in one, or else a `u128`.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::square::Cell;

pub(crate) trait Bits:
    Copy
    + Debug
    + Default
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    const NONE: Self;
    const ALL: Self;
    const WIDTH: u32;

    fn at(cell: Cell) -> Self;
    fn narrow(set: u128) -> Self;
    fn wide(self) -> u128;
    fn count(self) -> u32;
    /// The lowest cell of a set that is not empty.
    fn first(self) -> Cell;
    fn without_first(self) -> Self;
    fn rotated(self, left: u32) -> Self;
    /// The cells from the highest of `self` (or from 0) up to the lowest of `above` (or to the end), both included.
    fn span_to(self, above: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has(self, cell: Cell) -> bool {
        (self & Self::at(cell)).any()
    }

    #[inline(always)]
    fn is_single(self) -> bool {
        self.any() & !self.without_first().any()
    }

    /// The set if `keep`, or else nothing, without a branch.
    #[inline(always)]
    fn when(self, keep: bool) -> Self {
        std::hint::select_unpredictable(keep, self, Self::NONE)
    }

    #[inline(always)]
    fn cells(self) -> Cells<Self> {
        Cells(self)
    }
}

macro_rules! bits {
    ($word:ty) => {
        impl Bits for $word {
            const NONE: Self = 0;
            const ALL: Self = !0;
            const WIDTH: u32 = Self::BITS;

            #[inline(always)]
            fn at(cell: Cell) -> Self {
                Self::wrapping_shl(1, cell.into())
            }

            #[inline(always)]
            fn narrow(set: u128) -> Self {
                set as Self
            }

            #[inline(always)]
            fn wide(self) -> u128 {
                self.into()
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> Cell {
                (self.trailing_zeros() % Self::BITS) as Cell
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn rotated(self, left: u32) -> Self {
                self.rotate_left(left)
            }

            #[inline(always)]
            fn span_to(self, above: Self) -> Self {
                above ^ above.wrapping_sub(1 << (self | 1).ilog2())
            }
        }
    };
}

bits!(u64);
bits!(u128);

/// The cells of a set, lowest first.
pub(crate) struct Cells<B>(B);

impl<B: Bits> Iterator for Cells<B> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if !self.0.any() {
            return None;
        }
        let cell = self.0.first();
        self.0 = self.0.without_first();
        Some(cell)
    }
}

/// A value for each cell. Indexing masks the cell, which spares a bounds check in the hottest loops.
#[derive(Clone, Debug)]
pub(crate) struct ByCell<T>([T; 128]);

impl<T> ByCell<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Cell) -> T) -> Self {
        Self(std::array::from_fn(|cell| value(cell as Cell)))
    }
}

impl<T: Default> Default for ByCell<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> std::ops::Index<Cell> for ByCell<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell & 127)]
    }
}

impl<T> std::ops::IndexMut<Cell> for ByCell<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell & 127)]
    }
}
