//! What keeps a royal piece out of check.
//!
//! Every attack is an attacker and a path, which must be empty for a leap or a slide, and hold one fit screen for a
//! hop. A move changes that by leaving the path or entering it. So pins, blocks, horses' legs and cannons' screens all
//! come down to one mask of safe destinations, and no move has to be tried.

use super::bits::Bits;
use super::state::State;
use super::tables::Tables;
use crate::Side;
use crate::square::Cell;

/// The limits that the enemy's attacks put on the pieces other than the royal one.
#[derive(Clone, Copy)]
pub(super) struct Guard<B> {
    /// Where a piece that is not `bound` may go, or be dropped.
    pub(super) safe: B,
    /// Pieces whose leaving changes `safe`.
    pub(super) bound: B,
}

impl<B: Bits> Guard<B> {
    pub(super) const FREE: Self = Self { safe: B::ALL, bound: B::NONE };
}

/// What a hop can go over.
#[derive(Clone, Copy)]
struct Screen<B> {
    /// Where it may stand.
    cells: B,
    /// Whether it must be no hopper.
    spares_hoppers: bool,
}

impl<B: Bits> State<B> {
    /// Calls `visit(attacker, path, screen)` for each attack that the right pieces on its path would make.
    #[inline(always)]
    fn each_attack(
        &self,
        tables: &Tables<B>,
        side: Side,
        royal: Cell,
        mut visit: impl FnMut(Cell, B, Option<Screen<B>>),
    ) {
        let enemies = self.by_side[!side] & !self.frozen;
        let suspects = &tables.sides[side].suspects[royal];
        for attacker in (enemies & suspects.leapers).cells() {
            let kind = tables.kind(self.kinds[attacker]);
            if kind.checks[attacker].leap.has(royal) {
                visit(attacker, B::NONE, None);
            }
            if kind.blockable {
                for leap in kind.reach[attacker].blockable.iter().filter(|leap| leap.checks.has(royal)) {
                    let screen = Screen { cells: leap.hurdle, spares_hoppers: kind.spares_hoppers };
                    visit(attacker, leap.path, leap.hurdle.any().then_some(screen));
                }
            }
        }
        let in_line = (self.checks_along[0] & suspects.straight) | (self.checks_along[1] & suspects.diagonal);
        for attacker in (enemies & in_line).cells() {
            let kind = tables.kind(self.kinds[attacker]);
            let checks = &kind.checks[attacker];
            let path = tables.lines.between(royal, attacker);
            if checks.slide.has(royal) {
                visit(attacker, path, None);
            }
            if checks.hop.has(royal) {
                visit(attacker, path, Some(Screen { cells: path, spares_hoppers: kind.spares_hoppers }));
            }
        }
    }

    /// Whether the pieces on a hop's path are just one that it can go over. `hopper` is a cell that one has come to.
    #[inline(always)]
    fn is_screened(&self, tables: &Tables<B>, pieces: B, screen: Screen<B>, hopper: B) -> bool {
        pieces.count() == 1
            && (pieces & screen.cells).any()
            && !(screen.spares_hoppers && (pieces & (self.hoppers(tables) | hopper)).any())
    }

    /// The enemy pieces that would attack the royal piece of `side` on a cell, with those squares occupied, and a piece
    /// that hops newly on `hopper`.
    #[inline(always)]
    pub(super) fn attackers(&self, tables: &Tables<B>, side: Side, royal: Cell, occupied: B, hopper: B) -> B {
        let mut attackers = B::NONE;
        self.each_attack(
            tables,
            side,
            royal,
            #[inline(always)]
            |attacker, path, screen| {
                attackers |= B::at(attacker).when(match screen {
                    None => !(path & occupied).any(),
                    Some(screen) => self.is_screened(tables, path & occupied, screen, hopper),
                });
            },
        );
        attackers
    }

    /// The enemy pieces that give check to `side`.
    #[inline(always)]
    pub(crate) fn checkers(&self, tables: &Tables<B>, side: Side) -> B {
        self.royal(tables, side).map_or(B::NONE, |royal| self.attackers(tables, side, royal, self.occupied(), B::NONE))
    }

    /// The mover's [`Guard::safe`], for the rare piece that needs its own.
    #[inline(never)]
    pub(super) fn safe_cells(&self, tables: &Tables<B>, royal: Cell, occupied: B, mover_hops: bool) -> B {
        self.guard(tables, self.turn, royal, occupied, mover_hops).safe
    }

    /// For a bound piece, ask again with its cell left out of `occupied`.
    #[inline(always)]
    pub(super) fn guard(&self, tables: &Tables<B>, side: Side, royal: Cell, occupied: B, mover_hops: bool) -> Guard<B> {
        let mut guard = Guard::FREE;
        self.each_attack(
            tables,
            side,
            royal,
            #[inline(always)]
            |attacker, path, screen| {
                let pieces = path & occupied;
                let count = pieces.count();
                let elsewhere = !(path | B::at(attacker));
                let Some(screen) = screen else {
                    guard.safe &= !elsewhere.when(count == 0);
                    guard.bound |= pieces.when(count == 1);
                    return;
                };
                let alone_on_the_path = path.when(count == 0) | pieces.when(count == 1);
                guard.safe &= !elsewhere.when(self.is_screened(tables, pieces, screen, B::NONE));
                guard.safe &= !(alone_on_the_path & screen.cells).when(!(mover_hops && screen.spares_hoppers));
                guard.bound |= pieces.when(count <= 2);
            },
        );
        guard
    }
}
