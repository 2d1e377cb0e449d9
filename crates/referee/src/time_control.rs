//! How much time a side gets.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Unplayable;

const INITIAL_SECONDS: RangeInclusive<f64> = 0.0..=1_209_600.0;
const EXTRA_SECONDS: RangeInclusive<f64> = 0.0..=86_400.0;

/// One side's time, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TimeControl {
    /// On the clock at the start.
    pub initial: f64,
    /// Added after each move.
    #[serde(default)]
    pub increment: f64,
    /// Passes at each move before the clock begins to count down.
    #[serde(default)]
    pub delay: f64,
    /// For a clock in stages.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_period: Option<Period>,
    /// It follows the second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub third_period: Option<Period>,
    /// Whether each move gets `initial` afresh, as by correspondence. Then there is no other time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub per_move: bool,
}

/// Time that a player gets on completing a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ClockPeriod)]
pub struct Period {
    /// The move, counted from the start of the game.
    pub after: u32,
    /// How much.
    pub seconds: f64,
}

impl TimeControl {
    /// A time control with one period and no delay.
    pub fn new(initial: f64, increment: f64) -> Self {
        Self { initial, increment, delay: 0.0, second_period: None, third_period: None, per_move: false }
    }

    /// Those after the first.
    pub(crate) fn periods(self) -> impl Iterator<Item = Period> + Clone {
        self.second_period.into_iter().chain(self.third_period)
    }

    pub(crate) fn check(self) -> Result<(), Unplayable> {
        if self.per_move && self != (Self { per_move: true, ..Self::new(self.initial, 0.0) }) {
            return Err(Unplayable::TimePerMove);
        }
        let in_range = INITIAL_SECONDS.contains(&self.initial)
            && EXTRA_SECONDS.contains(&self.increment)
            && EXTRA_SECONDS.contains(&self.delay)
            && self.periods().all(|period| INITIAL_SECONDS.contains(&period.seconds))
            && [0].into_iter().chain(self.periods().map(|period| period.after)).is_sorted_by(|a, b| a < b);
        if in_range && self.initial + self.increment + self.delay >= 1.0 { Ok(()) } else { Err(Unplayable::Time) }
    }

    /// A clock of 0+2 starts with its increment, since a clock at zero has lost.
    pub(crate) fn starting_ms(self) -> i64 {
        millis(if self.initial > 0.0 { self.initial } else { self.increment })
    }

    /// What the lag quota gains with each move: less in faster games, and a second at most.
    pub(crate) fn lag_gain_ms(self) -> i64 {
        let expected_seconds = self.initial + 40.0 * (self.increment + self.delay);
        (150 + 4 * expected_seconds as i64).min(1_000)
    }
}

pub(crate) fn millis(seconds: f64) -> i64 {
    (seconds * 1000.0).round() as i64
}
