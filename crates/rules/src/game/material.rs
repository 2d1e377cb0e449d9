//! What the standard chess pieces can and cannot achieve.

use super::FlagRule;
use crate::army::WayToLose;
use crate::board::Bits;
use crate::{BySide, Position, Side};

/// One side's pieces, the king aside.
#[derive(Clone, Copy)]
struct Force {
    pawns: u32,
    knights: u32,
    bishops: u32,
    rooks: u32,
    queens: u32,
}

impl Force {
    fn minors(self) -> u32 {
        self.knights + self.bishops
    }

    fn pawns_and_majors(self) -> u32 {
        self.pawns + self.rooks + self.queens
    }
}

impl Position {
    /// Whether a side wins when the other's flag falls, or under the FIDE Laws when the other resigns.
    ///
    /// It may search for some milliseconds.
    pub fn can_win_on_time(&self, side: Side, rule: FlagRule) -> bool {
        let is_searched = rule == FlagRule::Ends && self.variant().has_standard_pieces();
        !self.is_harmless_alone(side)
            && self.has_material_to_win(side, rule)
            && !(is_searched && self.never_mates(side))
    }

    /// The same by a count of the pieces alone. With other pieces than chess's, a side always has.
    pub fn has_material_to_win(&self, side: Side, rule: FlagRule) -> bool {
        Material::of(self).is_none_or(|material| match rule {
            FlagRule::Ends => !material.could_never_mate(side),
            FlagRule::Claimed => material.is_winning(side),
        })
    }

    /// Whether a side has only its royal piece, in a home game that has no drops and no way to win but mate.
    pub(super) fn is_harmless_alone(&self, side: Side) -> bool {
        let army = self.variant().army(side).draft();
        self.army_cells(side).count() == 1
            && army.loses_by == [WayToLose::Checkmate]
            && !army.drops
            && self.variant().home_rules().is_some_and(|home| home.declaration.is_none() && home.scoring.is_none())
            && self
                .lineup()
                .kinds_of(side)
                .all(|(_, recruit)| !recruit.piece().royal || self.lineup().goal(recruit) == 0)
    }
}

pub(super) struct Material {
    forces: BySide<Force>,
    bishops_on_one_colour: bool,
}

impl Material {
    /// None in a game of other pieces, where nothing is known.
    pub(super) fn of(position: &Position) -> Option<Self> {
        if !position.variant().has_standard_pieces() {
            return None;
        }
        let cells =
            |side, letter| position.lineup().find(side, letter, false).map_or(0, |kind| position.placement(kind));
        let forces = BySide::from_fn(|side| {
            let [pawns, knights, bishops, rooks, queens] =
                ["P", "N", "B", "R", "Q"].map(|letter| cells(side, letter).count());
            Force { pawns, knights, bishops, rooks, queens }
        });
        let bishops = (cells(Side::White, "B") | cells(Side::Black, "B")).cells().map(|cell| position.square(cell));
        let colours = bishops.fold(0, |seen, square| seen | 1 << ((square.file() + square.rank()) % 2));
        Some(Self { forces, bishops_on_one_colour: colours != 0b11 })
    }

    pub(super) fn is_dead(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.could_never_mate(side))
    }

    pub(super) fn is_pawns_and_bishops(&self) -> bool {
        Side::BOTH.iter().map(|&side| self.forces[side]).all(|force| force.knights + force.rooks + force.queens == 0)
    }

    /// A pawn, a rook, a queen, or any two pieces among bishops and knights.
    pub(super) fn is_winning(&self, side: Side) -> bool {
        self.forces[side].pawns_and_majors() > 0 || self.forces[side].minors() >= 2
    }

    /// Not even with the opponent's help.
    pub(super) fn could_never_mate(&self, side: Side) -> bool {
        let own = self.forces[side];
        let other = self.forces[!side];
        own.pawns_and_majors() == 0
            && match (own.knights, own.bishops) {
                (0, 0) => true,
                (1, 0) => other.pawns + other.minors() + other.rooks == 0,
                (0, _) => self.bishops_on_one_colour && other.pawns + other.knights == 0,
                _ => false,
            }
    }
}
