//! A two-sided chess clock. All its instants are [`Now::play_ms`](crate::Now::play_ms).

use chesshall_rules::{BySide, Side};
use serde::Serialize;
use utoipa::ToSchema;

use crate::time_control::{TimeControl, millis};

/// The longest that a flag waits for a move that may be on its way.
const LONGEST_GRACE_MS: i64 = 2_000;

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
