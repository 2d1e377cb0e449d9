//! The learnt function from a subject's traits to its weights: one small layer, which corrects the first guesses.
//!
//! It uses only the arithmetic that IEEE 754 fixes to the last bit, so the weights are the same on every machine.

use std::sync::LazyLock;

use super::LANES;
use super::terms::{Subject, TERMS, Term};
use super::traits::TRAITS;
use crate::evaluation::WrongSize;

/// How many units it has.
pub const HIDDEN: usize = 48;
/// How many weights a subject has, lane by lane.
pub const OUTPUTS: usize = LANES * TERMS;
/// What an output of 1 adds to a weight, in each lane.
const STEPS: [f32; LANES] = [60.0, 60.0, 20.0];
/// Being there at all may count for so many times more: it stands for all that the other terms miss of a match-up.
const BEING: f32 = 4.0;

static TRAINED: LazyLock<Formula> = LazyLock::new(|| {
    Formula::read(include_bytes!("../../../networks/armies.net")).expect("the tests read the formula")
});

/// For each trait, its weight in each unit; then for each unit, its weight in each output. A file has them as `f32`s.
#[derive(Clone)]
pub struct Formula(pub Vec<f32>);

impl Formula {
    /// How many numbers it has.
    pub const SIZE: usize = TRAITS * HIDDEN + HIDDEN * OUTPUTS;

    pub(in crate::evaluation) fn trained() -> &'static Self {
        &TRAINED
    }

    /// Reads its file.
    ///
    /// # Errors
    /// When that is of another size.
    pub fn read(file: &[u8]) -> Result<Self, WrongSize> {
        let numbers = file.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        (file.len() == 4 * Self::SIZE).then(|| Self(numbers.collect())).ok_or(WrongSize(file.len()))
    }

    /// Its file.
    pub fn write(&self) -> Vec<u8> {
        self.0.iter().flat_map(|number| number.to_le_bytes()).collect()
    }

    /// What its units make of a subject.
    #[inline]
    pub fn hidden(&self, subject: &Subject) -> [f32; HIDDEN] {
        layer(&subject.traits, &self.0).map(|unit| unit.max(0.0))
    }

    /// Each of the subject's weights, and how fast it grows with its output.
    #[inline]
    pub fn weights_and_slopes(&self, subject: &Subject, hidden: &[f32; HIDDEN]) -> [(f32, f32); OUTPUTS] {
        let outputs: [f32; OUTPUTS] = layer(hidden, &self.0[TRAITS * HIDDEN..]);
        std::array::from_fn(|place| {
            let (guess, output, step) = (subject.guesses[place], outputs[place], STEPS[place / TERMS]);
            let (is_worth, term) = (place / TERMS < LANES - 1, place % TERMS);
            if is_worth && subject.is_material && term <= Term::Held as usize {
                // A factor that is 1 at 0 and always positive, since a piece is never worth giving away.
                let root = (1.0 + output * output).sqrt();
                return (guess * (output + root), guess * (1.0 + output / root));
            }
            let step = if is_worth && term == Term::Material as usize { BEING * step } else { step };
            (guess + step * output, step)
        })
    }

    /// The subject's weights.
    pub fn weights(&self, subject: &Subject) -> [f32; OUTPUTS] {
        self.weights_and_slopes(subject, &self.hidden(subject)).map(|(weight, _)| weight)
    }
}

#[inline]
fn layer<const WIDTH: usize>(inputs: &[f32], weights: &[f32]) -> [f32; WIDTH] {
    let mut sums = [0.0; WIDTH];
    for (input, row) in inputs.iter().zip(weights.as_chunks::<WIDTH>().0) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    sums
}
