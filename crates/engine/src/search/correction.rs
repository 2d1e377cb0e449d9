//! Correction history: how far the search has found the evaluation to be out, in positions of the same structure.

use chesshall_rules::Side;
use chesshall_rules::probe::Placed;

use crate::evaluation::model::Model;

const SLOTS: usize = 1 << 13;
const MOST: i32 = 1_024;
/// So many counts make a centipawn.
const GRAIN: i32 = 20;

/// Three hashes of 16 bits: of each side's officers, and of all soldiers.
#[derive(Clone, Copy, Default)]
pub(super) struct Structure(u64);

impl Structure {
    /// With some pieces added, or taken away if they were there.
    #[inline(always)]
    pub(super) fn toggled(mut self, model: &Model, pieces: &[Placed]) -> Self {
        for piece in pieces {
            let number = (piece.kind.index() << 8 | usize::from(piece.spot)) as u32 + 1;
            let mixed = number.wrapping_mul(0x9e37_79b9);
            let part = model.officer_of(piece.kind).map_or(2, |side| side as usize);
            self.0 ^= u64::from((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) << (16 * part);
        }
        self
    }

    #[inline(always)]
    fn places(self, turn: Side) -> [usize; 3] {
        std::array::from_fn(|part| 2 * (part * SLOTS + (self.0 >> (16 * part)) as usize % SLOTS) + turn as usize)
    }
}

pub(super) struct Corrections(Box<[i16]>);

impl Corrections {
    pub(super) fn new() -> Self {
        Self(vec![0; 2 * 3 * SLOTS].into())
    }

    #[inline(always)]
    pub(super) fn of(&self, structure: Structure, turn: Side) -> i32 {
        structure.places(turn).iter().map(|&place| i32::from(self.0[place])).sum::<i32>() / GRAIN
    }

    /// A search so deep found the side to move better off by `error` than its corrected evaluation.
    pub(super) fn note(&mut self, structure: Structure, turn: Side, error: i32, depth: i32) {
        let bonus = (error * depth / 4).clamp(-MOST / 4, MOST / 4);
        for place in structure.places(turn) {
            let count = i32::from(self.0[place]);
            self.0[place] = (count + bonus - count * bonus.abs() / MOST) as i16;
        }
    }
}
