//! The one move generator. It knows tables and sets of squares, and never which game is being played.

mod bits;
mod castling;
mod changes;
mod compile;
mod control;
mod drops;
mod entry;
mod generate;
mod goals;
mod lines;
mod paths;
mod plain;
mod play;
mod premoves;
mod safety;
mod special;
mod state;
mod steps;
mod tables;

pub(crate) use bits::Bits;
pub use changes::{Changes, Placed};
pub(crate) use entry::{FastBits, tuned};
pub(crate) use generate::Filter;
pub(crate) use paths::routes;
pub(crate) use plain::Plain;
pub(crate) use state::{Board, Count, NO_CELL, NO_KIND, Rights, State};
pub(crate) use tables::Tables;
