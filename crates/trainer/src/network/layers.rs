//! The network in floating point, forwards and backwards.
//!
//! Each row is trained as the sum of its own weights and some that all rows of its kind share, and each stage's outputs
//! likewise. So a square or a stage that is rare in the data still gets sensible weights.

use std::ops::Range;

use chesshall_engine::evaluation::CENTIPAWNS_PER_LOGIT;
use chesshall_engine::evaluation::network::{Inputs, MOST_OUTPUT, ON, OUTPUT_STEP, Parameters, STAGES};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::view::View;
use crate::adam::Adam;
use crate::sample::chances;

const MOST_INPUT: f32 = i8::MAX as f32 / ON as f32;
const STEPS_PER_LOGIT: f32 = CENTIPAWNS_PER_LOGIT / OUTPUT_STEP as f32;
/// So many sums are kept apart, so that adding them up can use vectors.
const LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units<const UNITS: usize>([f32; UNITS]);

impl<const UNITS: usize> Units<UNITS> {
    const ZERO: Self = Self([0.0; UNITS]);

    #[inline(always)]
    fn add(&mut self, other: &[f32; UNITS]) {
        self.0.iter_mut().zip(other).for_each(|(sum, term)| *sum += term);
    }
}

/// Rows that share a part of their weights, and the most that one of them may come to.
struct Family {
    rows: Range<usize>,
    most: f32,
}

/// Its rows are the inputs', the biases, each stage's outputs for the mover, those for the other side, and the offsets.
pub(super) struct Layers<const UNITS: usize> {
    inputs: usize,
    families: Vec<Family>,
    rows: Vec<Units<UNITS>>,
    gradient: Vec<Units<UNITS>>,
}

fn families(inputs: &Inputs) -> Vec<Family> {
    let most_output = f32::from(MOST_OUTPUT) / STEPS_PER_LOGIT;
    let kinds = inputs.runs().map(|length| (length, MOST_INPUT));
    let sizes = kinds.chain([(1, 4.0), (STAGES, most_output), (STAGES, most_output), (1, 4.0)]);
    let family = |first: &mut usize, (size, most)| {
        *first += size;
        Some(Family { rows: *first - size..*first, most })
    };
    sizes.scan(0, family).collect()
}

impl<const UNITS: usize> Layers<UNITS> {
    /// Every row's own weights, and then those that each family shares.
    pub(super) fn first_weights(inputs: &Inputs) -> Vec<f32> {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let mut noise = |rows: usize, mean: f32, spread: f32| {
            (0..rows * UNITS).map(|_| mean + random.random_range(-1.0..1.0) * spread).collect::<Vec<_>>()
        };
        let kinds = inputs.runs().count();
        let own = [noise(inputs.count(), 0.0, 0.05), noise(2 + 2 * STAGES, 0.0, 0.0)];
        let shared = [noise(kinds, 0.0, 0.02), noise(1, 0.1, 0.0), noise(2, 0.0, 0.1), noise(1, 0.0, 0.0)];
        [own.concat(), shared.concat()].concat()
    }

    pub(super) fn new(inputs: &Inputs, weights: &mut [f32]) -> Self {
        let rows = vec![Units::ZERO; inputs.count() + 2 + 2 * STAGES];
        let mut layers = Self { inputs: inputs.count(), families: families(inputs), gradient: rows.clone(), rows };
        layers.set(weights);
        layers
    }

    /// Takes up new weights, and trims them to what the engine's integers can hold.
    pub(super) fn set(&mut self, weights: &mut [f32]) {
        let (own, shared) = weights.as_chunks_mut::<UNITS>().0.split_at_mut(self.rows.len());
        for (family, shared) in self.families.iter().zip(&*shared) {
            for row in family.rows.clone() {
                for ((whole, own), shared) in self.rows[row].0.iter_mut().zip(&mut own[row]).zip(shared) {
                    *whole = (*own + shared).max(-family.most).min(family.most);
                    *own = *whole - shared;
                }
            }
        }
    }

    /// Hands over what has been learnt since the last time.
    pub(super) fn take_gradient(&mut self, gradient: &mut [f32]) {
        let (own, shared) = gradient.as_chunks_mut::<UNITS>().0.split_at_mut(self.rows.len());
        for (family, shared) in self.families.iter().zip(shared) {
            let mut sum = Units::ZERO;
            for row in family.rows.clone() {
                own[row] = std::mem::replace(&mut self.gradient[row], Units::ZERO).0;
                sum.add(&own[row]);
            }
            *shared = sum.0;
        }
    }

    fn output_row(&self, view: &View, viewer: usize) -> usize {
        self.inputs + 1 + viewer * STAGES + view.stage
    }

    fn offset_row(&self) -> usize {
        self.rows.len() - 1
    }

    /// The lead of the side to move, and each view's clipped units.
    #[inline(always)]
    fn forward(&self, view: &View, units: &mut [Units<UNITS>; 2]) -> f32 {
        let mut lanes = [0.0; LANES];
        for (viewer, (rows, units)) in view.rows.iter().zip(units).enumerate() {
            let mut sum = self.rows[self.inputs];
            for &row in rows {
                sum.add(&self.rows[row].0);
            }
            units.0.iter_mut().zip(&sum.0).for_each(|(unit, sum)| *unit = sum.clamp(0.0, 1.0));
            let outputs = self.rows[self.output_row(view, viewer)].0.as_chunks::<LANES>().0;
            for (units, outputs) in units.0.as_chunks::<LANES>().0.iter().zip(outputs) {
                (0..LANES).for_each(|lane| lanes[lane] += units[lane] * units[lane] * outputs[lane]);
            }
        }
        lanes.iter().sum::<f32>() + self.rows[self.offset_row()].0[view.stage] + view.material
    }

    pub(super) fn logits(&self, view: &View) -> f32 {
        self.forward(view, &mut [Units::ZERO; 2])
    }

    /// Adds one position to the gradient, and says by how much its chances were missed.
    pub(super) fn learn(&mut self, view: &View, target: f32) -> f32 {
        let mut units = [Units::ZERO; 2];
        let miss = chances(self.forward(view, &mut units)) - target;
        let offsets = self.offset_row();
        self.gradient[offsets].0[view.stage] += miss;
        for (viewer, (rows, units)) in view.rows.iter().zip(&units).enumerate() {
            let output = self.output_row(view, viewer);
            let mut slopes = self.rows[output];
            for ((slope, own), &unit) in slopes.0.iter_mut().zip(&mut self.gradient[output].0).zip(&units.0) {
                *own += miss * unit * unit;
                *slope *= if unit < 1.0 { 2.0 * miss * unit } else { 0.0 };
            }
            self.gradient[self.inputs].add(&slopes.0);
            for &row in rows {
                self.gradient[row].add(&slopes.0);
            }
        }
        miss
    }

    pub(super) fn quantised(&self, adam: &Adam, values: Vec<i16>) -> Parameters {
        let weights = adam.weights.as_chunks::<UNITS>().0;
        let scaled = |row: &[f32; UNITS], by: f32| row.map(|weight| (weight * by).round() as i16);
        let input = |row: usize| {
            // A row that no position had keeps only what its kind shares, and not its random start.
            let is_unseen = adam.variance[row * UNITS..][..UNITS].iter().all(|&variance| variance < 1e-12);
            let family = self.families.partition_point(|family| family.rows.end <= row);
            let row = if is_unseen { &weights[self.rows.len() + family] } else { &self.rows[row].0 };
            scaled(row, ON.into()).map(|weight| weight.clamp(-127, 127) as i8)
        };
        let of_stage = |stage: usize| [0, STAGES].map(|viewer| &self.rows[self.inputs + 1 + viewer + stage].0);
        let offsets = scaled(&self.rows[self.offset_row()].0, CENTIPAWNS_PER_LOGIT);
        Parameters {
            values,
            biases: scaled(&self.rows[self.inputs].0, ON.into()).to_vec(),
            outputs: (0..STAGES).flat_map(of_stage).flat_map(|row| scaled(row, STEPS_PER_LOGIT)).collect(),
            offsets: std::array::from_fn(|stage| offsets[stage]),
            rows: (0..self.inputs).flat_map(input).collect(),
        }
    }
}
