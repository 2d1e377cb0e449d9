//! What each kind is worth in an exchange: a logistic regression of the labels on the pieces alone.

use chesshall_engine::evaluation::CENTIPAWNS_PER_LOGIT;
use chesshall_engine::evaluation::network::Inputs;
use chesshall_rules::{Kind, Variant};

use crate::adam;
use crate::sample::{Sample, chances};

const STEPS: usize = 2_000_000;
const RATE: f32 = 0.004;
/// A prime, by which it strides through the samples, since neighbours are of the same game.
const STRIDE: usize = 7_919;
const LEAST: f32 = 20.0;

/// By the kinds' indices. The same piece has one value for both sides.
pub(super) fn fit(variant: &Variant, samples: &[Sample]) -> Vec<i16> {
    let (kinds, inputs): (Vec<Kind>, _) = (variant.kinds().collect(), Inputs::new(variant));
    let first_twin = |&kind: &Kind| kinds.iter().position(|&other| variant.piece(other) == variant.piece(kind));
    let twins: Vec<usize> = kinds.iter().filter_map(first_twin).collect();
    let guess = |&kind: &Kind| 2.0 * inputs.material(variant.owner(kind), kind) as f32 / CENTIPAWNS_PER_LOGIT;
    let mut logits: Vec<f32> = kinds.iter().map(guess).collect();
    let mut pieces = Vec::new();
    let steps = STEPS.min(20 * samples.len());
    for step in 0..steps {
        let sample = &samples[step * STRIDE % samples.len()];
        sample.unpack(&kinds, &mut pieces);
        let signed = |kind: Kind| (twins[kind.index()], if variant.owner(kind) == sample.turn() { 1.0 } else { -1.0 });
        let counts = pieces.iter().map(|piece| signed(piece.kind));
        let miss = chances(counts.clone().map(|(twin, sign)| sign * logits[twin]).sum()) - sample.target(0.0);
        let rate = adam::rate(RATE, step as f32 / steps as f32);
        counts.for_each(|(twin, sign)| logits[twin] -= rate * miss * sign);
    }
    twins.iter().map(|&twin| (CENTIPAWNS_PER_LOGIT * logits[twin]).max(LEAST) as i16).collect()
}
