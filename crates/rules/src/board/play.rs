//! Making and unmaking moves.

use std::hint::select_unpredictable;

use super::bits::Bits;
use super::state::{NO_CELL, NO_KIND, State};
use super::tables::Tables;
use crate::moves::Sort;
use crate::square::Cell;
use crate::{Move, Undo};

impl<B: Bits> State<B> {
    #[inline(always)]
    pub(crate) fn play(&mut self, tables: &Tables<B>, played: Move) -> Undo {
        let (us, Move { from, to, lands, sort }) = (self.turn, played);
        let mut undo = Undo {
            played,
            moved: lands,
            captured: NO_KIND,
            captive: NO_KIND,
            captured_frozen: false,
            captured_promoted: false,
            rights: self.rights,
            key: self.key,
        };
        let mut progress = false;
        (self.rights.passed, self.rights.passes) = (NO_CELL, 0);
        if let Sort::Plain | Sort::Promotion | Sort::EnPassant = sort {
            let victim = undo.rights.victim_cell(played);
            undo.moved = self.kinds[from];
            undo.captured = self.kinds[victim];
            if undo.captured != NO_KIND {
                self.capture(tables, victim, &mut undo);
            }
            self.relocate(tables, (undo.moved, from), (lands, to));
            let ended_by = &self.castling.ended_by;
            self.rights.castling &= !(ended_by[from] | ended_by[to] | ended_by[victim]);
            let kind = tables.kind(undo.moved);
            progress = (undo.captured != NO_KIND) | (sort == Sort::Promotion) | kind.advances[from].has(to);
            if kind.passing_origins.has(from) {
                let gap = from.midpoint(to);
                let double_step = kind.double_steps[from].has(to) & (sort == Sort::Plain) & (undo.captured == NO_KIND);
                self.rights.passed = select_unpredictable(double_step & !self.occupied().has(gap), gap, NO_CELL);
                self.rights.stepper = to;
            }
            if sort == Sort::Promotion && kind.promotion.marks {
                self.promoted |= B::at(to);
            }
        } else if sort == Sort::Drop {
            self.take_from_hand(lands);
            self.put(tables, us, lands, to);
            progress = true;
        } else if sort == Sort::Castle {
            self.castle(tables, played, true);
            self.rights.castling &= !self.castling.ended_by[from];
        } else if sort == Sort::Pass {
            self.rights.passes = undo.rights.passes + 1;
        }
        self.rights.idle_plies = select_unpredictable(progress, 0, self.rights.idle_plies.saturating_add(1));
        self.turn = !us;
        self.ply += 1;
        undo
    }

    #[inline(always)]
    fn capture(&mut self, tables: &Tables<B>, victim: Cell, undo: &mut Undo) {
        let them = !self.turn;
        let mut captive = tables.kind(undo.captured).captive;
        self.lift(tables, them, undo.captured, victim);
        if (self.frozen | self.promoted).has(victim) {
            (undo.captured_frozen, undo.captured_promoted) = (self.frozen.has(victim), self.promoted.has(victim));
            self.frozen &= !B::at(victim);
            self.promoted &= !B::at(victim);
            if undo.captured_promoted {
                captive = tables.sides[them].reverted;
            }
        }
        if let Some(captive) = captive {
            self.add_to_hand(captive);
            undo.captive = captive;
        }
    }

    #[inline(always)]
    pub(crate) fn undo(&mut self, tables: &Tables<B>, undo: Undo) {
        let (us, Move { from, to, lands, sort }) = (!self.turn, undo.played);
        self.turn = us;
        self.ply -= 1;
        if let Sort::Plain | Sort::Promotion | Sort::EnPassant = sort {
            if sort == Sort::Promotion && tables.kind(undo.moved).promotion.marks {
                self.promoted &= !B::at(to);
            }
            self.relocate(tables, (lands, to), (undo.moved, from));
            if undo.captured != NO_KIND {
                let victim = undo.rights.victim_cell(undo.played);
                self.put(tables, !us, undo.captured, victim);
                if undo.captured_frozen | undo.captured_promoted {
                    self.frozen |= B::at(victim).when(undo.captured_frozen);
                    self.promoted |= B::at(victim).when(undo.captured_promoted);
                }
                if undo.captive != NO_KIND {
                    self.take_from_hand(undo.captive);
                }
            }
        } else if sort == Sort::Drop {
            self.lift(tables, us, lands, to);
            self.add_to_hand(lands);
        } else if sort == Sort::Castle {
            self.castle(tables, undo.played, false);
        }
        self.rights = undo.rights;
        self.key = undo.key;
    }
}
