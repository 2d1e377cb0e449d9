//! A two-sided chess clock. All its instants are [`Now::play_ms`](crate::Now::play_ms).

use std::ops::RangeInclusive;

use chesshall_rules::{BySide, Side};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Unplayable;

const INITIAL_SECONDS: RangeInclusive<f64> = 0.0..=1_209_600.0;
const EXTRA_SECONDS: RangeInclusive<f64> = 0.0..=86_400.0;
/// The longest that a flag waits for a move that may be on its way.
const LONGEST_GRACE_MS: i64 = 2_000;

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
    fn lag_gain_ms(self) -> i64 {
        let expected_seconds = self.initial + 40.0 * (self.increment + self.delay);
        (150 + 4 * expected_seconds as i64).min(1_000)
    }
}

fn millis(seconds: f64) -> i64 {
    (seconds * 1000.0).round() as i64
}

/// The clock at the moment that the view was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct ClockView {
    /// Each side's time.
    #[schema(inline)]
    pub left_ms: BySide<i64>,
    /// Whose time is passing.
    #[schema(required)]
    pub running: Option<Side>,
    /// What is left of that side's delay, which passes first.
    pub delay_ms: i64,
    /// Whose flag has fallen.
    #[schema(inline)]
    pub flagged: BySide<bool>,
}

#[derive(Clone, Debug)]
pub(crate) struct Clock {
    control: BySide<TimeControl>,
    /// For the side that is switched on, as it was when its turn began.
    left: BySide<i64>,
    lag_quota: BySide<i64>,
    flagged: BySide<bool>,
    switched_on: Option<Side>,
    /// The time of this turn from before a pause.
    spent: i64,
    /// None while paused.
    since: Option<i64>,
}

impl Clock {
    pub(crate) fn new(control: BySide<TimeControl>) -> Self {
        Self {
            control,
            left: control.map(TimeControl::starting_ms),
            lag_quota: control.map(|control| 3 * control.lag_gain_ms()),
            flagged: BySide::default(),
            switched_on: None,
            spent: 0,
            since: None,
        }
    }

    pub(crate) fn running(&self) -> Option<Side> {
        self.since.and(self.switched_on)
    }

    pub(crate) fn flagged(&self) -> BySide<bool> {
        self.flagged
    }

    fn elapsed(&self, now: i64) -> i64 {
        self.spent + self.since.map_or(0, |since| (now - since).max(0))
    }

    fn delay(&self, side: Side) -> i64 {
        millis(self.control[side].delay)
    }

    pub(crate) fn left(&self, side: Side, now: i64) -> i64 {
        let used = if self.switched_on == Some(side) { (self.elapsed(now) - self.delay(side)).max(0) } else { 0 };
        (self.left[side] - used).max(0)
    }

    /// When the running side's time is over, unless its flag has fallen already.
    pub(crate) fn runs_out(&self) -> Option<(Side, i64)> {
        let side = self.running().filter(|&side| !self.flagged[side])?;
        Some((side, self.since? - self.spent + self.delay(side) + self.left[side]))
    }

    pub(crate) fn grace(&self, side: Side) -> i64 {
        self.lag_quota[side].min(LONGEST_GRACE_MS)
    }

    /// How much of this turn is put down to the network, if the player says to have thought for `think_ms`.
    pub(crate) fn lag(&self, side: Side, think_ms: u32, now: i64) -> i64 {
        (self.elapsed(now) - i64::from(think_ms)).clamp(0, self.lag_quota[side])
    }

    pub(crate) fn switch_on(&mut self, side: Side, now: i64) {
        self.switched_on = Some(side);
        self.spent = 0;
        self.since = Some(now);
    }

    /// Ends `side`'s turn, if its clock is the one that runs.
    pub(crate) fn press(&mut self, side: Side, now: i64, lag: i64) {
        if self.running() != Some(side) {
            return;
        }
        if !self.flagged[side] {
            self.left[side] = match self.control[side] {
                control if control.per_move => control.starting_ms(),
                control => self.left(side, now - lag) + millis(control.increment),
            };
        }
        let gain = self.control[side].lag_gain_ms();
        self.lag_quota[side] = (self.lag_quota[side] - lag + gain).min(7 * gain);
        self.switch_on(!side, now);
    }

    /// Gives `side` any period that begins now that it has completed so many moves.
    pub(crate) fn pass_control(&mut self, side: Side, moves: usize) {
        let begun = self.control[side].periods().find(|period| period.after as usize == moves);
        if let Some(period) = begun.filter(|_| !self.flagged[side]) {
            self.left[side] += millis(period.seconds);
        }
    }

    pub(crate) fn pause(&mut self, now: i64) {
        self.spent = self.elapsed(now);
        self.since = None;
    }

    pub(crate) fn resume(&mut self, now: i64) {
        self.since = Some(now);
    }

    pub(crate) fn flag(&mut self, side: Side) {
        self.flagged[side] = true;
        self.left[side] = 0;
    }

    /// Sets what `side`'s clock shows now. Time given raises a fallen flag.
    pub(crate) fn set(&mut self, side: Side, left: i64, now: i64) {
        if self.switched_on == Some(side) {
            self.spent = self.elapsed(now).min(self.delay(side));
            self.since = self.since.map(|_| now);
        }
        self.left[side] = left;
        self.flagged[side] &= left == 0;
    }

    pub(crate) fn view(&self, now: i64) -> ClockView {
        ClockView {
            left_ms: BySide::from_fn(|side| self.left(side, now)),
            running: self.running(),
            delay_ms: self.switched_on.map_or(0, |side| (self.delay(side) - self.elapsed(now)).max(0)),
            flagged: self.flagged,
        }
    }
}
