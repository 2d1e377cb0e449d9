//! Moves as text: coordinates and SAN out, and every usual spelling in.

mod read;
mod refusal;
mod spelling;
mod write;

pub(crate) use refusal::keeps_to;
pub use refusal::{MoveError, MoveFault};
pub(crate) use spelling::{looks_like_a_move, plain_ascii};
