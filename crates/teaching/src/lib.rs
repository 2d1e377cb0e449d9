//! Lessons for any army, puzzles, and the reasons for a review's marks.
//!
//! ```
//! use chesshall_rules::Army;
//! use chesshall_teaching::Verdict;
//! use chesshall_teaching::lesson::Course;
//!
//! let course = Course::of(&Army::built_in("xiangqi").unwrap())?;
//! let first = &course.lessons[0].exercises[0];
//! assert_eq!(first.attempt(&first.solution).unwrap().verdict, Verdict::Solved);
//! # Ok::<(), chesshall_rules::VariantError>(())
//! ```

mod attempt;
mod explain;
pub mod explorer;
pub mod lesson;
mod material;
mod opening;
pub mod puzzle;
mod tactic;

pub use attempt::{Attempt, Verdict};
pub use explain::{Explanation, explain, threat};
pub use opening::Opening;
pub use tactic::Tactic;
