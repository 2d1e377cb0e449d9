//! The two loops in which a network spends its time, with the best instructions that the processor has.

/// Units come in blocks of so many, which fit into the vector registers.
pub const BLOCK: usize = 128;
/// The input at which a unit is fully on.
pub const ON: i16 = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Block(pub(super) [i16; BLOCK]);

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i8; BLOCK]);

/// The one or two inputs of a piece. Each has a row for every block.
pub(super) type PieceRows<'a> = (&'a [Row], Option<&'a [Row]>);

#[derive(Clone, Copy, Debug)]
enum Path {
    Plain,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

/// Only [`Kernel::best`] makes one with other than the plain path.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernel(Path);

/// Calls a function of this processor's path.
macro_rules! on_path {
    ($kernel:expr, $function:ident($($argument:expr),*)) => {
        match $kernel.0 {
            Path::Plain => $function($($argument),*),
            // SAFETY: `Kernel::best` chooses this path only once it has detected AVX2.
            #[cfg(target_arch = "x86_64")]
            Path::Avx2 => unsafe { super::avx2::$function($($argument),*) },
            // SAFETY: the same, for NEON.
            #[cfg(target_arch = "aarch64")]
            Path::Neon => unsafe { super::neon::$function($($argument),*) },
        }
    };
}

#[allow(unsafe_code, reason = "the only way to choose instructions at run time")]
impl Kernel {
    pub(super) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self(Path::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Self(Path::Neon);
        }
        Self(Path::Plain)
    }

    /// Adds some pieces' rows and takes others' away.
    #[inline(always)]
    pub(super) fn update<'a, Rows>(self, from: &[Block], to: &mut [Block], came: Rows, went: Rows)
    where
        Rows: Iterator<Item = PieceRows<'a>> + Clone,
    {
        on_path!(self, update(from, to, came, went));
    }

    /// The sum of the clipped squares of the units, each times its weight.
    #[inline(always)]
    pub(super) fn squares(self, units: &[Block], weights: &[Block]) -> i32 {
        on_path!(self, squares(units, weights))
    }
}

fn update<'a, Rows: Iterator<Item = PieceRows<'a>> + Clone>(from: &[Block], to: &mut [Block], came: Rows, went: Rows) {
    let both = |(first, second): PieceRows<'a>| std::iter::once(first).chain(second);
    for (block, (from, to)) in from.iter().zip(to).enumerate() {
        *to = *from;
        for rows in came.clone().flat_map(both) {
            to.0.iter_mut().zip(rows[block].0).for_each(|(unit, weight)| *unit = unit.wrapping_add(weight.into()));
        }
        for rows in went.clone().flat_map(both) {
            to.0.iter_mut().zip(rows[block].0).for_each(|(unit, weight)| *unit = unit.wrapping_sub(weight.into()));
        }
    }
}

fn squares(units: &[Block], weights: &[Block]) -> i32 {
    let square = |(&unit, &weight): (&i16, &i16)| i32::from(unit.clamp(0, ON) * weight) * i32::from(unit.clamp(0, ON));
    units.iter().zip(weights).map(|(units, weights)| units.0.iter().zip(&weights.0).map(square).sum::<i32>()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Numbers from `-most` to `most`, well mixed.
    fn numbers(seed: usize, most: i16) -> [i16; BLOCK] {
        let mixed = |place: usize| ((seed * BLOCK + place) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        std::array::from_fn(|place| ((mixed(place) % (2 * most as u64 + 1)) as i32 - i32::from(most)) as i16)
    }

    #[test]
    fn this_processors_path_agrees_with_the_plain_one() {
        let rows: Vec<Row> = (0..80).map(|seed| Row(numbers(seed, 127).map(|weight| weight as i8))).collect();
        for seed in 0..200 {
            let from = [seed, seed + 1].map(|seed| Block(numbers(seed, [200, i16::MAX][seed % 2])));
            let weights = [seed + 2, seed + 3].map(|seed| Block(numbers(seed, 255)));
            let inputs = |places: std::ops::Range<usize>| {
                places.map(|place| (&rows[2 * place..], (place % 3 == 0).then(|| &rows[place..])))
            };
            let [plain, best] = [Kernel(Path::Plain), Kernel::best()].map(|kernel| {
                let mut to = [Block([0; BLOCK]); 2];
                kernel.update(&from, &mut to, inputs(0..seed % 37), inputs(37..37 + seed % 3));
                (to, kernel.squares(&to, &weights))
            });
            assert_eq!(plain, best);
        }
    }

    #[test]
    fn the_largest_sum_does_not_overflow() {
        let half = Kernel::best().squares(&[Block([i16::MAX; BLOCK]); 2], &[Block([255; BLOCK]); 2]);
        assert_eq!(half.checked_mul(2), Some(4 * 128 * 128 * 128 * 255));
    }
}
