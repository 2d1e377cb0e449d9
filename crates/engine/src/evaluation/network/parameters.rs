//! A network's numbers, and its file: the fields in their order, little-endian. Its size tells how many units it has.

use super::MOST_BLOCKS;
use super::inputs::{Inputs, STAGES};
use super::kernel::BLOCK;
use crate::evaluation::WrongSize;

/// What one step of an output weight is worth, in centipawns.
pub const OUTPUT_STEP: i32 = 2;
/// With no larger output weight, a unit times its weight fits into 16 bits, and the sum of all squares into 32.
pub const MOST_OUTPUT: i16 = 255;

/// All that training finds.
pub struct Parameters {
    /// What each kind is worth in an exchange.
    pub values: Vec<i16>,
    /// Each unit's input on an empty board.
    pub biases: Vec<i16>,
    /// For each stage, the weights of the mover's units and then those of the other side's.
    pub outputs: Vec<i16>,
    /// For each stage, what is added to the lead of the side to move.
    pub offsets: [i16; STAGES],
    /// For each input, what it adds to each unit.
    pub rows: Vec<i8>,
}

impl Parameters {
    pub(in crate::evaluation) fn read(inputs: &Inputs, file: &[u8]) -> Result<Self, WrongSize> {
        let words = |units: usize| inputs.kinds() + units + 2 * units * STAGES + STAGES;
        let fits = |&units: &usize| file.len() == 2 * words(units) + inputs.count() * units;
        let units = (1..=MOST_BLOCKS).map(|blocks| blocks * BLOCK).find(fits).ok_or(WrongSize(file.len()))?;
        let (words, rows) = file.split_at(2 * words(units));
        let mut words = words.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        Ok(Self {
            values: words.by_ref().take(inputs.kinds()).collect(),
            biases: words.by_ref().take(units).collect(),
            outputs: words
                .by_ref()
                .take(2 * units * STAGES)
                .map(|word| word.clamp(-MOST_OUTPUT, MOST_OUTPUT))
                .collect(),
            offsets: std::array::from_fn(|_| words.next().unwrap_or_default()),
            rows: rows.iter().map(|&byte| byte.cast_signed()).collect(),
        })
    }

    /// The file.
    pub fn write(&self) -> Vec<u8> {
        let words = self.values.iter().chain(&self.biases).chain(&self.outputs).chain(&self.offsets);
        words
            .flat_map(|word| word.to_le_bytes())
            .chain(self.rows.iter().map(|&weight| weight.cast_unsigned()))
            .collect()
    }
}
