//! Averages with their error bars.

use std::fmt;

/// Standard errors to each side of a 95% interval.
const Z: f64 = 1.96;

/// The mean of values from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) count: u32,
    sum: f64,
    squares: f64,
}

impl Tally {
    pub(super) fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    fn mean(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / f64::from(self.count))
    }

    /// Half the 95% interval. As in Agresti and Coull's, two 0s and two 1s are added, so that it is never empty.
    fn error(self) -> f64 {
        let count = f64::from(self.count) + 4.0;
        let mean = (self.sum + 2.0) / count;
        Z * (((self.squares + 2.0) / count - mean * mean) / count).sqrt()
    }

    pub(super) fn json(self) -> serde_json::Value {
        serde_json::json!({ "mean": self.mean(), "error": self.error(), "games": self.count })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |mean: f64| format!("{:.1}% ± {:>4.1}", 100.0 * mean, 100.0 * self.error());
        out.pad(&self.mean().map_or_else(|| "–".to_owned(), percent))
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    #[test]
    fn an_even_score_over_400_games_is_known_to_five_points() {
        let mut tally = Tally::default();
        (0..400).for_each(|game| tally.add(f64::from(game % 2)));
        assert_eq!(tally.to_string(), "50.0% ±  4.9");
    }
}
