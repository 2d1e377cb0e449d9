//! Betza's notation for a piece's moves, as Fairy-Stockfish reads it: `N` is a knight, `mRcpR` xiangqi's cannon.
//!
//! A capital is an atom, a leap in every direction. Doubled, or with a number, it rides. Small letters before it limit it.

mod library;
mod read;
mod write;

use std::collections::BTreeSet;

use serde::Serialize;
use utoipa::ToSchema;

pub use self::library::{FairyPiece, library};
pub use self::read::{BetzaError, read};
use super::MoveRule;

/// All that the notation can say of a piece.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Movement {
    /// How it moves and captures.
    pub moves: Vec<MoveRule>,
    /// Whether its first move may be two squares forward.
    pub double_step: bool,
    /// Whether that is diagonal.
    pub double_step_diagonal: bool,
    /// Whether it captures en passant.
    pub en_passant: bool,
}

/// Each atom's shorter and longer leg.
const ATOMS: [(char, (i8, i8)); 11] = [
    ('W', (0, 1)),
    ('F', (1, 1)),
    ('D', (0, 2)),
    ('N', (1, 2)),
    ('A', (2, 2)),
    ('H', (0, 3)),
    ('C', (1, 3)),
    ('L', (1, 3)),
    ('Z', (2, 3)),
    ('J', (2, 3)),
    ('G', (3, 3)),
];

type Offsets = BTreeSet<(i8, i8)>;

/// The leaps of an atom that a direction stands for, or none if it is no direction.
///
/// Of two letters the second gives the longer leg and the first the shorter, and `h` makes a half of the first.
fn leaps((short, long): (i8, i8), direction: [u8; 2]) -> Option<Offsets> {
    let mut leaps = Offsets::new();
    for (upright, right, up) in (0..8).map(|slot| (slot & 1 == 0, 1 - (slot & 2), 1 - (slot & 4) / 2)) {
        let points = |letter: u8| match letter {
            b'f' => up > 0,
            b'b' => up < 0,
            b'r' => right > 0,
            b'l' => right < 0,
            _ => true,
        };
        let leads = |letter: u8| points(letter) && upright == b"fbv".contains(&letter);
        let is_meant = match direction {
            [half @ (b'f' | b'b' | b'l' | b'r'), b'h'] => points(half),
            [b'h', hand @ (b'l' | b'r')] => (upright == (right == up)) == (hand == b'r'),
            [one, other] if one == other && one != b'h' => leads(one),
            [lean @ (b'f' | b'b'), main @ (b'l' | b'r' | b's')]
            | [lean @ (b'l' | b'r'), main @ (b'f' | b'b' | b'v')] => points(lean) && leads(main),
            _ => return None,
        };
        let (across, along) = if upright { (short, long) } else { (long, short) };
        leaps.extend(is_meant.then_some((right * across, up * along)));
    }
    Some(leaps)
}

fn all_leaps(atom: (i8, i8)) -> Offsets {
    [*b"vv", *b"ss"].into_iter().filter_map(|direction| leaps(atom, direction)).flatten().collect()
}
