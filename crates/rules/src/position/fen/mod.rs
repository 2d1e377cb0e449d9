//! FEN, as Fairy-Stockfish writes it, with `~` after a turncoat or crazyhouse's promoted piece. Shogi's SFEN is read too.

mod castling;
mod read;
mod write;

pub(crate) use read::split_epd;
