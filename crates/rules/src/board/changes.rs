//! Which pieces a move brought and took, so that an evaluation can follow it and need not look at the board again.

use super::bits::Bits;
use super::state::{NO_KIND, State};
use crate::moves::Sort;
use crate::{Kind, Undo};

/// A piece on a square, or in its owner's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placed {
    /// What it is.
    pub kind: Kind,
    /// A square's index, or [`Placed::HAND`] and the number of its kind that the hand held before it.
    pub spot: u8,
}

impl Placed {
    /// The spot of the first piece of a kind in hand.
    pub const HAND: u8 = 128;

    /// The piece in hand that has so many of its kind before it.
    #[inline(always)]
    pub fn held(kind: Kind, before: u8) -> Self {
        Self { kind, spot: Self::HAND.saturating_add(before) }
    }
}

/// At most two pieces.
#[derive(Clone, Copy, Debug)]
struct Few([Placed; 2], usize);

impl Few {
    const NONE: Self = Self([Placed { kind: NO_KIND, spot: 0 }; 2], 0);

    #[inline(always)]
    fn push(&mut self, placed: Placed) {
        self.0[self.1] = placed;
        self.1 += 1;
    }
}

/// What one move did. A piece that moved went from one spot, and came to another.
#[derive(Clone, Copy, Debug)]
pub struct Changes {
    came: Few,
    went: Few,
}

impl Changes {
    /// The pieces that are there now, and were not before.
    #[inline(always)]
    pub fn came(&self) -> &[Placed] {
        &self.came.0[..self.came.1]
    }

    /// The pieces that were there before, and are not now.
    #[inline(always)]
    pub fn went(&self) -> &[Placed] {
        &self.went.0[..self.went.1]
    }
}

impl<B: Bits> State<B> {
    /// Of the move that has just been played.
    #[inline(always)]
    pub(crate) fn changes(&self, &Undo { played, moved, captured, captive, rights, .. }: &Undo) -> Changes {
        let (mut came, mut went) = (Few::NONE, Few::NONE);
        if !matches!(played.sort, Sort::Pass | Sort::Null) {
            came.push(Placed { kind: played.lands, spot: played.to });
            went.push(match played.sort {
                Sort::Drop => Placed::held(moved, self.hands[moved.index()]),
                _ => Placed { kind: moved, spot: played.from },
            });
        }
        if captured != NO_KIND {
            went.push(Placed { kind: captured, spot: rights.victim_cell(played) });
            if captive != NO_KIND {
                came.push(Placed::held(captive, self.hands[captive.index()] - 1));
            }
        } else if let Some(castle) = self.castling.of_move(!self.turn, played) {
            went.push(Placed { kind: castle.partner_kind, spot: castle.partner.0 });
            came.push(Placed { kind: castle.partner_kind, spot: castle.partner.1 });
        }
        Changes { came, went }
    }
}
