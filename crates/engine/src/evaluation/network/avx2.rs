//! The kernel for x86-64, sixteen units at a time.

use std::arch::x86_64::{
    __m128i, __m256i, _mm256_add_epi16, _mm256_add_epi32, _mm256_cvtepi8_epi16, _mm256_madd_epi16, _mm256_max_epi16,
    _mm256_min_epi16, _mm256_mullo_epi16, _mm256_set1_epi16, _mm256_setzero_si256, _mm256_sub_epi16,
};

use bytemuck::cast;

use super::kernel::{BLOCK, Block, ON, PieceRows, Row};

type Units = [__m256i; BLOCK / 16];
type Bytes = [__m128i; BLOCK / 16];

#[inline]
#[target_feature(enable = "avx2")]
fn add(units: &mut Units, row: &Row) {
    for (units, weights) in units.iter_mut().zip(cast::<_, Bytes>(row.0)) {
        *units = _mm256_add_epi16(*units, _mm256_cvtepi8_epi16(weights));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn subtract(units: &mut Units, row: &Row) {
    for (units, weights) in units.iter_mut().zip(cast::<_, Bytes>(row.0)) {
        *units = _mm256_sub_epi16(*units, _mm256_cvtepi8_epi16(weights));
    }
}

#[target_feature(enable = "avx2")]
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

#[target_feature(enable = "avx2")]
pub(super) fn squares(units: &[Block], weights: &[Block]) -> i32 {
    let mut sums = _mm256_setzero_si256();
    for (units, weights) in units.iter().zip(weights) {
        for (&units, &weights) in units.0.as_chunks::<16>().0.iter().zip(weights.0.as_chunks::<16>().0) {
            let clipped =
                _mm256_min_epi16(_mm256_max_epi16(cast(units), _mm256_setzero_si256()), _mm256_set1_epi16(ON));
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, cast(weights)), clipped));
        }
    }
    cast::<_, [i32; 8]>(sums).iter().sum()
}
