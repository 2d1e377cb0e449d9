//! The optimiser: Adam, with decoupled weight decay and a rate that falls to nothing.
//!
//! The libraries that have it want tensors and dense gradients, and nearly all of the work here is sparse.

/// The share of the steps over which the rate rises at first, while the moments are unknown.
const WARM_UP: f32 = 0.01;

#[derive(Clone)]
pub(crate) struct Adam {
    pub(crate) weights: Vec<f32>,
    pub(crate) momentum: Vec<f32>,
    pub(crate) variance: Vec<f32>,
}

/// The rate when a share of the training is done.
pub(crate) fn rate(peak: f32, done: f32) -> f32 {
    peak * (done / WARM_UP).min(1.0) * (1.0 - done)
}

impl Adam {
    pub(crate) fn new(weights: Vec<f32>) -> Self {
        Self { momentum: vec![0.0; weights.len()], variance: vec![0.0; weights.len()], weights }
    }

    /// Takes a step against the gradient, and clears that.
    pub(crate) fn step(&mut self, gradient: &mut [f32], rate: f32, decay: f32) {
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, slope), (momentum, variance)) in self.weights.iter_mut().zip(gradient).zip(moments) {
            // The tiny terms keep idle moments from becoming subnormal, which is slow.
            *momentum += 0.1 * (*slope - *momentum) + 1e-20;
            *variance += 0.002 * (*slope * *slope - *variance) + 1e-20;
            *weight -= rate * (*momentum / (variance.sqrt() + 1e-5) + decay * *weight);
            *slope = 0.0;
        }
    }
}
