//! An efficiently updatable network, all in integers.
//!
//! Each side's view is the sum of a row for every piece. The units of both are clipped and squared, and then summed
//! with weights that depend on how many pieces are left.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod inputs;
mod kernel;
#[cfg(target_arch = "aarch64")]
mod neon;
mod parameters;

use chesshall_rules::army::BuiltIn;
use chesshall_rules::probe::{Placed, Probe};
use chesshall_rules::{Position, Side, Variant};

pub use self::inputs::{Inputs, STAGES};
pub use self::kernel::{BLOCK, ON};
use self::kernel::{Block, Kernel, Row};
pub use self::parameters::{MOST_OUTPUT, OUTPUT_STEP, Parameters};
use super::accumulators::Summed;
use crate::sets::size;

/// The most blocks of units in a view.
const MOST_BLOCKS: usize = 2;

const TRAINED: [(BuiltIn, &[u8]); 3] = [
    (BuiltIn::Chess, include_bytes!("../../../networks/chess.net")),
    (BuiltIn::Xiangqi, include_bytes!("../../../networks/xiangqi.net")),
    (BuiltIn::Shogi, include_bytes!("../../../networks/shogi.net")),
];

/// The built-in army that plays itself, at home or in Chess War, with its network.
pub(crate) fn trained(variant: &Variant) -> Option<(BuiltIn, &'static [u8])> {
    let armies = Side::BOTH.map(|side| match variant.army(side).identity() {
        Some(BuiltIn::Chess960) => Some(BuiltIn::Chess),
        army => army.filter(|_| variant.spec().terms[side].wins_on.is_none()),
    });
    TRAINED.iter().find(|(army, _)| armies == [Some(*army); 2]).copied()
}

#[derive(Clone, PartialEq)]
pub(crate) struct Sum {
    units: [Block; MOST_BLOCKS],
    material: i32,
}

pub(crate) struct Network {
    inputs: Inputs,
    kernel: Kernel,
    blocks: usize,
    empty: Sum,
    /// The blocks of each input in turn.
    rows: Vec<Row>,
    /// For each stage, the blocks of the mover's view and then those of the other's.
    outputs: Vec<Block>,
    offsets: [i16; STAGES],
}

impl Network {
    pub(super) fn new(inputs: Inputs, parameters: &Parameters) -> Self {
        let blocks_of = |numbers: &[i16]| numbers.as_chunks().0.iter().copied().map(Block).collect::<Vec<_>>();
        let biases = blocks_of(&parameters.biases);
        let units = std::array::from_fn(|block| biases.get(block).copied().unwrap_or(Block([0; BLOCK])));
        Self {
            inputs,
            kernel: Kernel::best(),
            blocks: biases.len(),
            empty: Sum { units, material: 0 },
            rows: parameters.rows.as_chunks().0.iter().copied().map(Row).collect(),
            outputs: blocks_of(&parameters.outputs),
            offsets: parameters.offsets,
        }
    }
}

impl Summed for Network {
    type Sum = Sum;

    #[inline(always)]
    fn anchor(&self, side: Side, heart: Option<usize>) -> usize {
        self.inputs.anchor(side, heart)
    }

    fn empty(&self, _: Side) -> &Sum {
        &self.empty
    }

    #[inline(always)]
    fn update(&self, view: (Side, usize), from: &Sum, to: &mut Sum, came: &[Placed], went: &[Placed]) {
        let material =
            |pieces: &[Placed]| pieces.iter().map(|piece| self.inputs.material(view.0, piece.kind)).sum::<i32>();
        to.material = from.material + material(came) - material(went);
        let blocks_of = |row: usize| &self.rows[row * self.blocks..];
        let rows = |&piece: &Placed| {
            let (first, second) = self.inputs.rows(view, piece);
            (blocks_of(first), second.map(blocks_of))
        };
        let (from, to) = (&from.units[..self.blocks], &mut to.units[..self.blocks]);
        self.kernel.update(from, to, came.iter().map(rows), went.iter().map(rows));
    }

    #[inline(always)]
    fn lead(&self, position: &Position, mover: &Sum, other: &Sum) -> i32 {
        let stage = self.inputs.stage(size(Probe(position).occupied()));
        let outputs = &self.outputs[2 * self.blocks * stage..][..2 * self.blocks];
        let (own, theirs) = outputs.split_at(self.blocks);
        let sum = self.kernel.squares(&mover.units, own) + self.kernel.squares(&other.units, theirs);
        sum / (i32::from(ON) * i32::from(ON) / OUTPUT_STEP) + i32::from(self.offsets[stage]) + mover.material
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_networks_take_at_most_three_megabytes_together() {
        assert!(TRAINED.iter().map(|(_, file)| file.len()).sum::<usize>() <= 3_000_000);
    }

    #[test]
    fn a_network_is_written_as_it_was_read_and_fits_no_other_game() {
        for (army, file) in TRAINED {
            for other in BuiltIn::ALL.into_iter().filter(|other| TRAINED.iter().any(|(army, _)| army == other)) {
                let read = Parameters::read(&Inputs::new(&Variant::home(&other.army()).unwrap()), file);
                assert_eq!(read.ok().map(|parameters| parameters.write() == file), (other == army).then_some(true));
            }
        }
    }
}
