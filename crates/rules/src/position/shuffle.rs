//! Other first positions than the usual one: a back rank in any order, or a pair of pieces exchanged.

use super::{Position, Setup};
use crate::army::MoveRule;
use crate::{Kind, Side, Square, Variant};

/// A chess army's back rank passes about one time in five.
const MOST_TRIES: usize = 1_000;

impl Variant {
    /// Whether each game starts with the back rank in another order, as in Chess960.
    pub fn is_shuffled(&self) -> bool {
        self.home_rules().is_some_and(|home| home.shuffled)
    }

    /// The pairs of squares whose pieces a side may exchange before its first move.
    pub fn swaps(&self, side: Side) -> Vec<[Square; 2]> {
        let camp = &self.lineup().camps[side];
        camp.army().swaps.iter().map(|pair| pair.map(|home| camp.square(home))).collect()
    }
}

impl Position {
    /// A first position in which both back ranks have the same random order. `below(n)` is a random number under `n`.
    ///
    /// The royal piece stands between its castling partners, and two pieces that keep to one colour stand on both.
    pub fn shuffled(variant: &Variant, mut below: impl FnMut(usize) -> usize) -> Self {
        let usual = Self::start(variant);
        let mut back_rank: Vec<_> = usual.pieces().take_while(|(square, _)| square.rank() == 0).collect();
        let mut attempt = || {
            for last in (1..back_rank.len()).rev() {
                let other = below(last + 1);
                (back_rank[last].1, back_rank[other].1) = (back_rank[other].1, back_rank[last].1);
            }
            usual.with_back_rank(&back_rank).filter(|start| start.clone().check_opening().is_ok())
        };
        (0..MOST_TRIES).find_map(|_| attempt()).unwrap_or_else(|| usual.clone())
    }

    fn with_back_rank(&self, back_rank: &[(Square, Kind)]) -> Option<Self> {
        let variant = self.variant();
        let files = |kind| back_rank.iter().filter(move |piece| piece.1 == kind).map(|(square, _)| square.file());
        let mut setup = Setup { castling: Vec::new(), ..self.setup() };
        for &(square, kind) in back_rank {
            let piece = variant.piece(kind);
            let keeps_colour = piece.moves.iter().flat_map(MoveRule::offsets).all(|(right, up)| (right + up) % 2 == 0);
            if keeps_colour && files(kind).count() == 2 && files(kind).sum::<u8>() % 2 == 0 {
                return None;
            }
            for side in Side::BOTH {
                let camp = &self.lineup().camps[side];
                setup.pieces.insert(camp.square(square), variant.kind(side, &piece.letter)?);
                let Some(partner) = piece.castling.as_ref().and_then(|rule| variant.kind(Side::White, &rule.with))
                else {
                    continue;
                };
                let outermost = [files(partner).min()?, files(partner).max()?];
                if files(partner).count() > 1 && !(outermost[0]..outermost[1]).contains(&square.file()) {
                    return None;
                }
                setup.castling.extend(outermost.iter().filter_map(|&file| Some(camp.square(Square::new(file, 0)?))));
            }
        }
        Self::from_setup(variant, &setup).ok()
    }

    /// The position with two pieces of one side exchanged, if both are there and it is still a position.
    pub fn swapped(&self, [one, other]: [Square; 2]) -> Option<Self> {
        let (first, second) = (self.piece_on(one)?, self.piece_on(other)?);
        let mut setup = self.setup();
        setup.pieces.extend([(one, second), (other, first)]);
        let is_own = self.variant().owner(first) == self.variant().owner(second);
        Self::from_setup(self.variant(), &setup)
            .ok()
            .filter(|swapped| is_own && swapped.clone().check_opening().is_ok())
    }
}
