//! Sets of squares, with a bit for each square's index.

#[inline(always)]
pub(crate) fn only(square: usize) -> u128 {
    1 << (square & 127)
}

#[inline(always)]
pub(crate) fn has(set: u128, square: usize) -> bool {
    set & only(square) != 0
}

#[inline(always)]
pub(crate) fn size(set: u128) -> usize {
    set.count_ones() as usize
}

/// The lowest square of a set that is not empty.
#[inline(always)]
pub(crate) fn first(set: u128) -> usize {
    set.trailing_zeros() as usize & 127
}

/// The squares of a set, lowest first.
pub(crate) struct Squares(pub(crate) u128);

impl Iterator for Squares {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let square = first(self.0);
        self.0 &= self.0 - 1;
        Some(square)
    }
}
