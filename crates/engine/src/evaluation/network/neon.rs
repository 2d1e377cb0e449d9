//! The kernel for 64-bit Arm, eight units at a time.

use std::arch::aarch64::{
    int8x8_t, int16x8_t, vaddq_s32, vaddvq_s32, vaddw_s8, vdupq_n_s16, vdupq_n_s32, vget_low_s16, vmaxq_s16, vminq_s16,
    vmlal_high_s16, vmlal_s16, vmulq_s16, vsubw_s8,
};

use bytemuck::cast;

use super::kernel::{BLOCK, Block, ON, PieceRows, Row};

type Units = [int16x8_t; BLOCK / 8];
type Bytes = [int8x8_t; BLOCK / 8];

#[inline]
#[target_feature(enable = "neon")]
fn add(units: &mut Units, row: &Row) {
    for (units, weights) in units.iter_mut().zip(cast::<_, Bytes>(row.0)) {
        *units = vaddw_s8(*units, weights);
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn subtract(units: &mut Units, row: &Row) {
    for (units, weights) in units.iter_mut().zip(cast::<_, Bytes>(row.0)) {
        *units = vsubw_s8(*units, weights);
    }
}

#[target_feature(enable = "neon")]
pub(super) fn update<'a, Rows>(from: &[Block], to: &mut [Block], came: Rows, went: Rows)
where
    Rows: Iterator<Item = PieceRows<'a>> + Clone,
{
    for (block, (from, to)) in from.iter().zip(to).enumerate() {
        let mut units: Units = cast(from.0);
        for (first, second) in came.clone() {
            add(&mut units, &first[block]);
            if let Some(second) = second {
                add(&mut units, &second[block]);
            }
        }
        for (first, second) in went.clone() {
            subtract(&mut units, &first[block]);
            if let Some(second) = second {
                subtract(&mut units, &second[block]);
            }
        }
        to.0 = cast(units);
    }
}

#[target_feature(enable = "neon")]
pub(super) fn squares(units: &[Block], weights: &[Block]) -> i32 {
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (units, weights) in units.iter().zip(weights) {
        for (&units, &weights) in units.0.as_chunks::<8>().0.iter().zip(weights.0.as_chunks::<8>().0) {
            let clipped = vminq_s16(vmaxq_s16(cast(units), vdupq_n_s16(0)), vdupq_n_s16(ON));
            let weighted = vmulq_s16(clipped, cast(weights));
            low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(clipped));
            high = vmlal_high_s16(high, weighted, clipped);
        }
    }
    vaddvq_s32(vaddq_s32(low, high))
}
