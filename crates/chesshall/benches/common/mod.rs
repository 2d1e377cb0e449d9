//! What the benchmarks share: a server in a process of its own, and the least client that can talk to it.

#![allow(dead_code, reason = "each benchmark uses a part")]

pub(crate) mod client;
pub(crate) mod process;

use std::time::Duration;

/// The time that this share of them does not exceed, in milliseconds.
pub(crate) fn percentile_ms(times: &mut [Duration], share: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1e3
}
