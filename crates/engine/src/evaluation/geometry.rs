//! The board as each side sees it.

use chesshall_rules::{BySide, Side, Square, Variant};

use super::terms::{FILES_AWAY, RANKS_AWAY};
use crate::sets::only;

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) file: i8,
    /// Counted from the side's own edge.
    pub(super) rank: i8,
    /// Its case of [`super::terms::SQUARE`].
    pub(super) folded: u8,
    /// Steps from a corner.
    pub(super) centrality: u8,
    /// The squares one king's step away.
    pub(super) ring: u128,
    /// The squares two such steps away.
    pub(super) outer_ring: u128,
    /// The other squares of its file.
    pub(super) column: u128,
    /// The two files beside it.
    pub(super) flanks: u128,
    /// The two squares beside it.
    pub(super) abreast: u128,
    /// The ranks ahead.
    pub(super) ahead: u128,
}

impl Place {
    /// In king's steps.
    #[inline(always)]
    pub(super) fn distance(&self, other: &Self) -> i32 {
        self.file.abs_diff(other.file).max(self.rank.abs_diff(other.rank)).into()
    }

    /// Its case of [`super::terms::NEAR_OWN`] or [`super::terms::NEAR_ENEMY`].
    #[inline(always)]
    pub(super) fn offset_from(&self, other: &Self) -> usize {
        let ranks = (self.rank - other.rank).clamp(-(RANKS_AWAY as i8), RANKS_AWAY as i8) + RANKS_AWAY as i8;
        ranks as usize * (FILES_AWAY + 1) + usize::from(self.file.abs_diff(other.file)).min(FILES_AWAY)
    }
}

/// The files and the ranks that a case of [`Place::offset_from`] stands for.
pub(super) fn offset(case: usize) -> (i32, i32) {
    ((case % (FILES_AWAY + 1)) as i32, (case / (FILES_AWAY + 1)) as i32 - RANKS_AWAY as i32)
}

pub(super) fn places(variant: &Variant) -> BySide<Box<[Place; 128]>> {
    BySide::from_fn(|side| {
        let mut places = Box::new([Place::default(); 128]);
        for (place, square) in places.iter_mut().zip(variant.squares()) {
            *place = self::place(variant, side, square);
        }
        places
    })
}

fn place(variant: &Variant, side: Side, square: Square) -> Place {
    let advance =
        |square: Square| if side == Side::White { square.rank() } else { variant.ranks() - 1 - square.rank() };
    let (file, rank) = (square.file(), advance(square));
    let inward = |at: u8, length: u8| at.min(length - 1 - at);
    let select = |test: &dyn Fn(u8, i8) -> bool| {
        let passes = |other: &Square| test(other.file().abs_diff(file), advance(*other) as i8 - rank as i8);
        variant.squares().enumerate().filter(|(_, other)| passes(other)).fold(0, |set, (index, _)| set | only(index))
    };
    Place {
        file: file as i8,
        rank: rank as i8,
        folded: rank * variant.files().div_ceil(2) + inward(file, variant.files()),
        centrality: inward(file, variant.files()) + inward(rank, variant.ranks()),
        ring: select(&|files, ranks| files.max(ranks.unsigned_abs()) == 1),
        outer_ring: select(&|files, ranks| files.max(ranks.unsigned_abs()) == 2),
        column: select(&|files, ranks| files == 0 && ranks != 0),
        flanks: select(&|files, _| files == 1),
        abreast: select(&|files, ranks| files == 1 && ranks == 0),
        ahead: select(&|_, ranks| ranks > 0),
    }
}
