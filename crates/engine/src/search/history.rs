//! How often each move has refuted something, in each of several contexts.

use chesshall_rules::{Kind, Move};

const MOST: i32 = 8_192;

/// A circumstance under which moves are counted apart. All contexts share one table, each at an offset of its own.
#[derive(Clone, Copy, Default)]
pub(super) struct Context(usize);

impl Context {
    #[inline(always)]
    fn new(sort: u64, detail: usize) -> Self {
        Self(((sort << 16 | detail as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize)
    }

    /// Leaving a square, or the hand.
    #[inline(always)]
    pub(super) fn leaving(next: Move) -> Self {
        Self::new(1, next.origin_index().unwrap_or(128))
    }

    #[inline(always)]
    pub(super) fn after(earlier: Move) -> Self {
        Self::new(2, arrival(earlier))
    }

    #[inline(always)]
    pub(super) fn taking(victim: Option<Kind>) -> Self {
        Self::new(3, victim.map_or(64, Kind::index))
    }
}

#[inline(always)]
fn arrival(next: Move) -> usize {
    next.lands().index() * 128 + next.target_index()
}

pub(super) struct History(Box<[i16]>);

impl History {
    /// Sized to go with a transposition table of so many bytes.
    pub(super) fn new(table_bytes: usize) -> Self {
        Self(vec![0; (table_bytes / 4).next_power_of_two().clamp(1 << 14, 1 << 20)].into())
    }

    #[inline(always)]
    fn place(&self, context: Context, next: Move) -> usize {
        (context.0 + arrival(next)) & (self.0.len() - 1)
    }

    #[inline(always)]
    pub(super) fn count(&self, context: Context, next: Move) -> i32 {
        self.0[self.place(context, next)].into()
    }

    /// A negative `bonus` counts against the move. Old counts fade as new ones come.
    #[inline(always)]
    pub(super) fn note(&mut self, context: Context, next: Move, bonus: i32) {
        let count = &mut self.0[self.place(context, next)];
        *count = (i32::from(*count) + bonus - i32::from(*count) * bonus.abs() / MOST) as i16;
    }
}
