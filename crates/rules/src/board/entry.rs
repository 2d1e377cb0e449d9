//! The generator's entry points, each built twice: for any processor, and for one with the newer bit instructions.

use super::bits::Bits;
use super::generate::{Filter, Sink};
use super::state::{Board, State};
use super::tables::Tables;
use crate::Move;

/// Whether this processor has the bit instructions that the faster build of the generator uses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FastBits(bool);

impl FastBits {
    pub(super) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        return Self(
            is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("avx2"),
        );
        #[cfg(not(target_arch = "x86_64"))]
        Self(false)
    }
}

/// Runs `work`, which must be inlined all the way down, with the best instructions that the processor has.
#[inline(always)]
pub(crate) fn tuned<T>(fast_bits: FastBits, work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
    fn fast<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(never)]
    fn portable<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    if fast_bits.0 {
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code, reason = "the only way to choose instructions at run time")]
        // SAFETY: only `FastBits::detect` sets the flag, and it detects each of the features that `fast` enables.
        return unsafe { fast(work) };
    }
    portable(work)
}

impl<B: Bits> Board<B> {
    pub(crate) fn add_moves(&self, filter: Filter<B>, moves: &mut Vec<Move>) {
        self.generate(filter, moves);
    }

    pub(crate) fn count_moves(&self) -> u32 {
        let mut count = 0;
        self.generate(Filter::ALL, &mut count);
        count
    }

    #[inline(always)]
    fn generate(&self, filter: Filter<B>, sink: &mut impl Sink<B>) {
        let Self { tables, state } = self;
        match state.plain(tables).filter(|_| !filter.pseudo_legal) {
            Some(plain) => tuned(
                tables.fast_bits,
                #[inline(always)]
                || state.generate_plainly(tables, plain, filter, sink),
            ),
            None => tuned(
                tables.fast_bits,
                #[inline(always)]
                || state.generate(tables, filter, sink),
            ),
        }
    }

    pub(crate) fn perft(&mut self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves().into(),
            _ => self.descend(&mut vec![Vec::new(); usize::from(depth - 1)]),
        }
    }

    /// `lists` has a move list for each ply but the last, whose moves are only counted.
    fn descend(&mut self, lists: &mut [Vec<Move>]) -> u64 {
        let [moves, deeper @ ..] = lists else { return 0 };
        moves.clear();
        self.add_moves(Filter::ALL, moves);
        if deeper.is_empty() {
            let Self { tables, state } = self;
            let tables = &**tables;
            return match state.plain(tables) {
                Some(plain) => state.count_replies(
                    tables,
                    moves,
                    #[inline(always)]
                    move |state, tables, count| state.generate_plainly(tables, plain, Filter::ALL, count),
                ),
                None => state.count_replies(
                    tables,
                    moves,
                    #[inline(always)]
                    |state, tables, count| state.generate(tables, Filter::ALL, count),
                ),
            };
        }
        let mut nodes = 0;
        for &next in moves.iter() {
            let undo = self.state.play(&self.tables, next);
            nodes += self.descend(deeper);
            self.state.undo(&self.tables, undo);
        }
        nodes
    }
}

impl<B: Bits> State<B> {
    /// The replies to some moves, each position's counted by `count`.
    #[inline(always)]
    fn count_replies(
        &mut self,
        tables: &Tables<B>,
        moves: &[Move],
        count: impl Fn(&Self, &Tables<B>, &mut u32),
    ) -> u64 {
        tuned(
            tables.fast_bits,
            #[inline(always)]
            move || {
                let mut nodes = 0;
                for &next in moves {
                    let (undo, mut replies) = (self.play(tables, next), 0);
                    count(self, tables, &mut replies);
                    nodes += u64::from(replies);
                    self.undo(tables, undo);
                }
                nodes
            },
        )
    }
}
