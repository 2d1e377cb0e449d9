//! All that is needed to go on with a network's training: a count, and the optimiser's three lists of `f32`s.

use std::fs;
use std::path::Path;

use crate::Outcome;
use crate::adam::Adam;

pub(super) struct Checkpoint {
    /// How many positions it has been trained on.
    pub(super) seen: u64,
    pub(super) adam: Adam,
}

impl Checkpoint {
    pub(super) fn read(path: &Path, weights: usize) -> Outcome<Self> {
        let file = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let whole = file.split_first_chunk().filter(|(_, lists)| lists.len() == 3 * 4 * weights);
        let (seen, lists) = whole.ok_or_else(|| format!("{} is of another game or size", path.display()))?;
        let mut numbers = lists.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        let [weights, momentum, variance] = [(); 3].map(|()| numbers.by_ref().take(weights).collect());
        Ok(Self { seen: u64::from_le_bytes(*seen), adam: Adam { weights, momentum, variance } })
    }

    /// The last one stays until this one is whole.
    pub(super) fn write(&self, path: &Path) -> Outcome {
        let numbers = self.adam.weights.iter().chain(&self.adam.momentum).chain(&self.adam.variance);
        let file = self.seen.to_le_bytes().into_iter().chain(numbers.flat_map(|number| number.to_le_bytes()));
        let partial = path.with_extension("partial");
        fs::write(&partial, file.collect::<Vec<_>>())?;
        Ok(fs::rename(partial, path)?)
    }
}
