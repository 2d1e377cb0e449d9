//! A labelled position in 64 bytes, for any game.
//!
//! | bytes | what they hold |
//! | --- | --- |
//! | 16 | the occupied squares, a bit each |
//! | 2 | White's chances by the label, out of 65,535 |
//! | 2 | the match-up's number |
//! | 1 | the side to move |
//! | 1 | White's half-points at the end of the game, or 255 if it was not played out |
//! | 42 | the kind on each of those squares, then each piece in hand, then 255s |

use chesshall_rules::probe::{Placed, Probe};
use chesshall_rules::{Kind, Position, Setup, Side, Variant};

use crate::Outcome;
use crate::matchup::Matchup;

pub(crate) const BYTES: usize = 64;
const KINDS: usize = 22;
const NONE: u8 = u8::MAX;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Sample(pub(crate) [u8; BYTES]);

/// The expected score at a lead of so many logits.
pub(crate) fn chances(logits: f32) -> f32 {
    1.0 / (1.0 + (-logits).exp())
}

impl Sample {
    /// None if the position has too many pieces.
    pub(crate) fn new(matchup: Matchup, position: &Position, chances: f32) -> Option<Self> {
        let probe = Probe(position);
        let mut bytes = [NONE; BYTES];
        bytes[..16].copy_from_slice(&probe.occupied().to_le_bytes());
        bytes[18..20].copy_from_slice(&matchup.0.to_le_bytes());
        bytes[20] = position.turn() as u8;
        let mut pieces = Vec::with_capacity(BYTES);
        probe.add_pieces(&mut pieces);
        for (place, piece) in (KINDS..).zip(pieces) {
            *bytes.get_mut(place)? = piece.kind.index() as u8;
        }
        Some(Self(bytes).labelled(chances))
    }

    /// The same, of a game that White got so many half-points from.
    pub(crate) fn ended(mut self, halves: u8) -> Self {
        self.0[21] = halves;
        self
    }

    pub(crate) fn labelled(mut self, chances: f32) -> Self {
        self.0[16..18].copy_from_slice(&((chances * f32::from(u16::MAX)).round() as u16).to_le_bytes());
        self
    }

    pub(crate) fn matchup(&self) -> Matchup {
        Matchup(u16::from_le_bytes([self.0[18], self.0[19]]))
    }

    pub(crate) fn turn(&self) -> Side {
        if self.0[20] == 0 { Side::White } else { Side::Black }
    }

    /// The chances of the side to move, with a share of them taken from the game's result, if it has one.
    pub(crate) fn target(&self, result_share: f32) -> f32 {
        let label = f32::from(u16::from_le_bytes([self.0[16], self.0[17]])) / f32::from(u16::MAX);
        let result = if self.0[21] == NONE { label } else { f32::from(self.0[21]) / 2.0 };
        let for_white = label + result_share * (result - label);
        if self.turn() == Side::White { for_white } else { 1.0 - for_white }
    }

    /// Without castling rights, en passant or counters.
    pub(crate) fn position(&self, variant: &Variant) -> Outcome<Position> {
        let (kinds, squares): (Vec<_>, Vec<_>) = (variant.kinds().collect(), variant.squares().collect());
        let mut pieces = Vec::with_capacity(BYTES);
        let standing = self.unpack(&kinds, &mut pieces);
        let (standing, held) = pieces.split_at(standing);
        let setup = Setup {
            pieces: standing.iter().map(|piece| (squares[usize::from(piece.spot)], piece.kind)).collect(),
            hands: held.iter().map(|piece| piece.kind).collect(),
            turn: self.turn(),
            ..Setup::default()
        };
        Ok(Position::from_setup(variant, &setup)?)
    }

    /// Replaces `pieces` with its own, and says how many of them are on the board. `kinds` are its game's.
    pub(crate) fn unpack(&self, kinds: &[Kind], pieces: &mut Vec<Placed>) -> usize {
        pieces.clear();
        let mut all = self.0[KINDS..].iter().map_while(|&index| kinds.get(usize::from(index)).copied());
        for (half, bytes) in (0..).zip(self.0[..16].as_chunks().0) {
            let mut squares = u64::from_le_bytes(*bytes);
            for kind in all.by_ref().take(squares.count_ones() as usize) {
                pieces.push(Placed { kind, spot: 64 * half + squares.trailing_zeros() as u8 });
                squares &= squares - 1;
            }
        }
        let standing = pieces.len();
        for kind in all {
            let last = pieces[standing..].last().filter(|last| last.kind == kind);
            pieces.push(Placed { kind, spot: last.map_or(Placed::HAND, |last| last.spot + 1) });
        }
        standing
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn a_position_of_any_game_comes_back_whole() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for matchup in Matchup::built_in() {
            let mut position = Position::start(&matchup.variant());
            for _ in 0..101 {
                position.legal_moves().choose(&mut random).map(|&next| position.play(next));
            }
            let sample = Sample::new(matchup, &position, 0.25).unwrap().ended(2);
            let (mut unpacked, mut pieces) = (Vec::new(), Vec::new());
            let standing = sample.unpack(&position.variant().kinds().collect::<Vec<_>>(), &mut unpacked);
            Probe(&position).add_pieces(&mut pieces);
            assert_eq!((unpacked, standing), (pieces, position.pieces().count()));
            assert_eq!((sample.matchup(), sample.turn()), (matchup, position.turn()));
            let expected = if position.turn() == Side::White { 0.625 } else { 0.375 };
            assert!((sample.target(0.5) - expected).abs() < 1e-4);
        }
    }
}
