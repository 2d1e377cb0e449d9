//! Checks, pins and the squares that the royal piece must avoid, all in one pass over the enemies near it.

use super::Plain;
use crate::board::bits::Bits;
use crate::board::safety::Guard;
use crate::board::state::State;
use crate::board::tables::Tables;
use crate::square::Cell;

pub(super) struct Threats<B> {
    pub(super) guard: Guard<B>,
    /// The attacked cells. It is complete only within the royal piece's zone.
    pub(super) attacked: B,
    /// The sliders that have a line to the royal piece.
    snipers: B,
}

impl<B: Bits> Threats<B> {
    /// Where a piece may go, though it be pinned.
    #[inline(always)]
    pub(super) fn pin(&self, tables: &Tables<B>, royal: Cell, pinned: Cell, occupied: B) -> B {
        let mut safe = self.guard.safe;
        for sniper in self.snipers.cells() {
            let path = tables.lines.between(royal, sniper);
            safe &= !(!(path | B::at(sniper))).when(path & occupied == B::at(pinned));
        }
        safe
    }
}

impl<B: Bits> State<B> {
    #[inline(always)]
    pub(super) fn threats(&self, tables: &Tables<B>, plain: &Plain<B>, royal: Cell, occupied: B) -> Threats<B> {
        let force = &plain.sides[self.turn];
        let approaches = &force.approaches[royal];
        let [straight, diagonal] = self.checks_along.map(|sliders| sliders & self.by_side[!self.turn]);
        let (mut guard, mut attacked) = (Guard::FREE, B::NONE);
        for stalker in &force.stalkers {
            for from in (self.by_kind[stalker.kind.index()] & stalker.near[royal]).cells() {
                attacked |= stalker.checks[from];
                guard.safe &= !(!B::at(from)).when(stalker.checks[from].has(royal));
            }
        }
        let without = occupied ^ B::at(royal);
        for from in (straight & approaches.to_zone[0]).cells() {
            attacked |= plain.lookups.straight(from, without);
        }
        for from in (diagonal & approaches.to_zone[1]).cells() {
            attacked |= plain.lookups.diagonal(from, without);
        }
        let snipers = (straight & approaches.to_royal[0]) | (diagonal & approaches.to_royal[1]);
        for sniper in snipers.cells() {
            let path = tables.lines.between(royal, sniper);
            let pieces = path & occupied;
            guard.safe &= !(!(path | B::at(sniper))).when(!pieces.any());
            guard.bound |= pieces.when(!pieces.without_first().any());
        }
        Threats { guard, attacked, snipers }
    }
}
