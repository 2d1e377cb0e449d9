//! Shows how far a long job has come.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar for a job that may have been begun by an earlier run.
pub(crate) fn bar(done: u64, total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("a valid template");
    let bar = ProgressBar::new(total).with_style(style).with_position(done);
    bar.reset_eta();
    bar
}
