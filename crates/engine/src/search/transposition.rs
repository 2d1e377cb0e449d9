//! The transposition table: what earlier searches found about a position. Threads share it without locks.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use chesshall_rules::Move;

use crate::score::WON;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the evaluation is known.
    Unknown,
    Upper,
    Lower,
    Exact,
}

/// A move in 20 bits, or with none of them set, no move. It is only ever compared with legal moves.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PackedMove(u32);

impl PackedMove {
    #[inline(always)]
    pub(super) fn of(next: Move) -> Self {
        let to = next.target_index();
        let lands = next.lands().index();
        Self((next.origin_index().unwrap_or(to) << 13 | to << 6 | (63 - lands)) as u32)
    }

    /// None for a drop.
    #[inline(always)]
    pub(super) fn origin(self) -> Option<usize> {
        Some(self.0 as usize >> 13).filter(|&from| from != self.target())
    }

    #[inline(always)]
    pub(super) fn target(self) -> usize {
        self.0 as usize >> 6 & 127
    }

    /// The index of the kind that lands.
    #[inline(always)]
    pub(super) fn lands(self) -> usize {
        63 - (self.0 as usize & 63)
    }

    pub(super) fn is_move(self) -> bool {
        self.0 != 0
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) best: PackedMove,
    pub(super) score: i32,
    pub(super) evaluation: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

impl Entry {
    /// Whether the true score is known to lie on the same side of `bar` as the stored one.
    #[inline(always)]
    pub(super) fn is_conclusive(&self, bar: i32) -> bool {
        self.bound == Bound::Exact || self.bound == if self.score >= bar { Bound::Lower } else { Bound::Upper }
    }
}

/// The key is stored mixed with the data, so a slot that two threads have written at once matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(crate) struct TranspositionTable {
    buckets: Box<[Bucket]>,
    /// The number of the present search, in two bits.
    age: AtomicU8,
}

fn depth_of(data: u64) -> i32 {
    i32::from((data >> 52) as u8)
}

/// A win is stored by its distance from the position, and searched by its distance from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= WON { score + plies * score.signum() } else { score }
}

impl TranspositionTable {
    pub(crate) fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        Self { buckets: std::iter::repeat_with(Bucket::default).take(count).collect(), age: AtomicU8::new(0) }
    }

    pub(crate) fn begin_search(&self) {
        self.age.store((self.age.load(Relaxed) + 1) % 4, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    fn slots(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[self.bucket(key)].0
    }

    /// Has the processor fetch a position's slots, while there is other work to do.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.buckets, self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let data = self.slots(key).iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == key).then_some(data)
        })?;
        Some(Entry {
            score: shifted(i32::from(data as i16), -(ply as i32)),
            evaluation: i32::from((data >> 16) as i16),
            best: PackedMove((data >> 32) as u32 & 0xf_ffff),
            depth: depth_of(data),
            bound: [Bound::Unknown, Bound::Upper, Bound::Lower, Bound::Exact][(data >> 60) as usize % 4],
        })
    }

    #[inline(always)]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let slots = self.slots(key);
        let age = u64::from(self.age.load(Relaxed));
        let mut chosen = &slots[0];
        let mut least = i32::MAX;
        for slot in slots {
            let data = slot.data.load(Relaxed);
            let staleness = (age.wrapping_sub(data >> 62) % 4) as i32;
            if slot.check.load(Relaxed) ^ data == key {
                if staleness == 0 && entry.bound != Bound::Exact && entry.depth + 3 < depth_of(data) {
                    return;
                }
                if !entry.best.is_move() {
                    entry.best = PackedMove((data >> 32) as u32 & 0xf_ffff);
                }
                chosen = slot;
                break;
            }
            let worth = if data == 0 { i32::MIN } else { depth_of(data) - 6 * staleness };
            if worth < least {
                chosen = slot;
                least = worth;
            }
        }
        let data = u64::from(shifted(entry.score, ply as i32) as u16)
            | u64::from(entry.evaluation as u16) << 16
            | u64::from(entry.best.0) << 32
            | u64::from(entry.depth as u8) << 52
            | (entry.bound as u64) << 60
            | age << 62;
        chosen.check.store(key ^ data, Relaxed);
        chosen.data.store(data, Relaxed);
    }
}
