//! Tunes a built-in army's weights on its own games. `examples/tune.rs` is its command line.

mod fit;
mod samples;
mod self_play;

use std::sync::Arc;

use chesshall_rules::{Position, Variant};

use self::samples::Samples;
use crate::evaluation::Evaluation;
use crate::evaluation::model::Model;
use crate::evaluation::weights::Weights;

/// The lead that makes a win e times as likely as a loss. It fixes the unit of all scores.
const SCALE: f32 = 200.0;

fn chance(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}

/// One generation: an army's home game, and the weights that it is played with.
pub struct Tuner {
    evaluation: Arc<Evaluation>,
    weights: Weights,
}

impl Tuner {
    /// With an empty file of weights it starts from the derived ones.
    ///
    /// # Errors
    /// The line of the file that makes no sense.
    pub fn new(variant: &Variant, weights_file: &str) -> Result<Self, String> {
        let model = Model::new(variant);
        let weights = Weights::read(&model, weights_file)?;
        Ok(Self { evaluation: Arc::new(Evaluation::new(model, &weights)), weights })
    }

    /// Plays a game at so many nodes a move. Each line is White's expected score and a FEN.
    pub fn play(&self, nodes: u64, seed: u64) -> String {
        self_play::game(&self.evaluation, nodes, seed)
            .iter()
            .map(|(fen, label)| format!("{label:.3} {fen}\n"))
            .collect()
    }

    /// The next file of weights from such lines, and the error on the last twentieth of them before and after.
    ///
    /// # Errors
    /// The line that makes no sense, or that there are too few.
    pub fn fit(&self, lines: &str) -> Result<(String, [f64; 2]), String> {
        let variant = self.evaluation.variant();
        let mut samples = Samples::new(variant.kinds().count() / 2);
        for (number, line) in (1..).zip(lines.lines()) {
            let read = |(label, fen): (&str, &str)| label.parse().ok().zip(Position::from_fen(variant, fen).ok());
            let (label, position) =
                line.split_once(' ').and_then(read).ok_or(format!("line {number} is no score and FEN"))?;
            samples.add(&self.evaluation, &position, label);
        }
        if samples.all.len() < 1_000 {
            return Err("a fit needs at least 1,000 positions".to_owned());
        }
        Ok(fit::fit(variant, &Weights::derived(&self.evaluation.model), &self.weights, samples))
    }
}
