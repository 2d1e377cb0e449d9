//! The board as each side sees it.

use chesshall_rules::{BySide, Side, Square, Variant};

/// How many files and ranks away from a royal piece are told apart.
const FILES_AWAY: usize = 4;
const RANKS_AWAY: usize = 5;
/// The number of cases of [`Place::offset_from`].
pub(super) const OFFSETS: usize = (FILES_AWAY + 1) * (2 * RANKS_AWAY + 1);

/// By a square's index.
pub(super) type Places = BySide<[Place; 128]>;

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) file: i8,
    /// Counted from the side's own edge.
    pub(super) rank: i8,
    /// Steps from the nearer wing.
    pub(super) inward: u8,
    /// Steps from a corner.
    pub(super) centrality: u8,
}

impl Place {
    /// In king's steps.
    #[inline(always)]
    pub(super) fn distance(self, other: Self) -> u8 {
        self.file.abs_diff(other.file).max(self.rank.abs_diff(other.rank))
    }

    /// Where it lies from another place, with left and right alike.
    #[inline(always)]
    pub(super) fn offset_from(self, other: Self) -> usize {
        let ranks = (self.rank - other.rank).clamp(-(RANKS_AWAY as i8), RANKS_AWAY as i8) + RANKS_AWAY as i8;
        ranks as usize * (FILES_AWAY + 1) + usize::from(self.file.abs_diff(other.file)).min(FILES_AWAY)
    }
}

/// The files and the ranks that a case of [`Place::offset_from`] stands for.
pub(super) fn offset(case: usize) -> (i32, i32) {
    ((case % (FILES_AWAY + 1)) as i32, (case / (FILES_AWAY + 1)) as i32 - RANKS_AWAY as i32)
}

pub(super) fn places(variant: &Variant) -> Places {
    BySide::from_fn(|side| {
        let mut places = [Place::default(); 128];
        for (place, square) in places.iter_mut().zip(variant.squares()) {
            *place = self::place(variant, side, square);
        }
        places
    })
}

fn place(variant: &Variant, side: Side, square: Square) -> Place {
    let rank = if side == Side::White { square.rank() } else { variant.ranks() - 1 - square.rank() };
    let from_edge = |at: u8, length: u8| at.min(length - 1 - at);
    let inward = from_edge(square.file(), variant.files());
    Place { file: square.file() as i8, rank: rank as i8, inward, centrality: inward + from_edge(rank, variant.ranks()) }
}
