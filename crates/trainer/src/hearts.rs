//! The square that each side has to defend, as the engine takes it: its royal piece's, or else its den.

use chesshall_rules::probe::Placed;
use chesshall_rules::{BySide, Kind, Side, Variant};

pub(crate) struct Hearts {
    royals: BySide<Option<Kind>>,
    dens: BySide<Option<usize>>,
}

impl Hearts {
    pub(crate) fn of(variant: &Variant) -> Self {
        let royal = |side| variant.kinds().find(|&kind| variant.owner(kind) == side && variant.piece(kind).royal);
        let den = |side| variant.squares().position(|square| variant.den(side).contains(&square));
        Self { royals: BySide::from_fn(royal), dens: BySide::from_fn(den) }
    }

    pub(crate) fn among(&self, pieces: &[Placed], side: Side) -> Option<usize> {
        let royal = pieces.iter().find(|piece| Some(piece.kind) == self.royals[side]);
        royal.map(|royal| royal.spot.into()).or(self.dens[side])
    }
}
