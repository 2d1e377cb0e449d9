//! What a slider sees on a board of 8 × 8, looked up by `pext`.

use std::sync::LazyLock;

use crate::board::bits::Bits;
use crate::board::lines::{Axes, Lines};
use crate::square::{Cell, Grid, set_of};

pub(super) const GRID: Grid = Grid { files: 8, ranks: 8 };
/// Room for the 107,648 sets. A power of two lets a mask stand in for the bounds check.
const SETS: usize = 1 << 17;

/// One cell's part of the table.
#[derive(Clone, Copy, Debug, Default)]
struct Page {
    /// The cells on which a piece hides another.
    blockers: u64,
    start: usize,
}

/// It exists only on a processor with a fast `pext`, and all variants share it.
#[derive(Debug)]
pub(super) struct Lookups {
    straight: [Page; 64],
    diagonal: [Page; 64],
    seen: Box<[u64; SETS]>,
}

impl Lookups {
    pub(super) fn shared() -> Option<&'static Self> {
        static SHARED: LazyLock<Option<Lookups>> = LazyLock::new(|| has_fast_pext().then(Lookups::new));
        SHARED.as_ref()
    }

    fn new() -> Self {
        let lines = Lines::<u64>::new(GRID);
        let mut seen = Vec::with_capacity(SETS);
        let [straight, diagonal] = [Axes::STRAIGHT, Axes::DIAGONAL].map(|axes| {
            std::array::from_fn(|cell| {
                let sight = |occupied| lines.sight(cell as Cell, axes, occupied);
                let blockers = set_of(sight(0).cells().filter(|&other| sight(u64::at(other)) != sight(0))) as u64;
                let start = seen.len();
                // Every subset in rising order, which is the order of their `pext`.
                let next = |&subset: &u64| (subset != blockers).then(|| subset.wrapping_sub(blockers) & blockers);
                seen.extend(std::iter::successors(Some(0), next).map(sight));
                Page { blockers, start }
            })
        });
        seen.resize(SETS, 0);
        Self { straight, diagonal, seen: seen.try_into().expect("it has just been given that length") }
    }

    /// As [`Lines::sight`] along the rank and the file.
    #[inline(always)]
    pub(super) fn straight<B: Bits>(&self, cell: Cell, occupied: B) -> B {
        self.look_up(self.straight[usize::from(cell % 64)], occupied)
    }

    /// The same along the diagonals.
    #[inline(always)]
    pub(super) fn diagonal<B: Bits>(&self, cell: Cell, occupied: B) -> B {
        self.look_up(self.diagonal[usize::from(cell % 64)], occupied)
    }

    #[inline(always)]
    fn look_up<B: Bits>(&self, Page { blockers, start }: Page, occupied: B) -> B {
        B::narrow(self.seen[(start + self.pext(occupied.wide() as u64, blockers)) % SETS].into())
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    #[expect(unsafe_code, reason = "the only way to choose instructions at run time")]
    fn pext(&self, set: u64, mask: u64) -> usize {
        // SAFETY: only `shared` makes a `Lookups`, and only after it has detected BMI2.
        unsafe { std::arch::x86_64::_pext_u64(set, mask) as usize }
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn pext(&self, _: u64, _: u64) -> usize {
        unreachable!("no lookups are made for this processor")
    }
}

/// Before Zen 3, AMD's processors take hundreds of cycles over it, and so do Hygon's copies of them.
#[cfg(target_arch = "x86_64")]
fn has_fast_pext() -> bool {
    use std::arch::x86_64::__cpuid;
    const ZEN_3: u32 = 0x19;
    let signature = __cpuid(1).eax;
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    let is_amd = matches!(&__cpuid(0).ebx.to_le_bytes(), b"Auth" | b"Hygo");
    is_x86_feature_detected!("bmi2") && !(is_amd && family < ZEN_3)
}

#[cfg(not(target_arch = "x86_64"))]
fn has_fast_pext() -> bool {
    false
}
