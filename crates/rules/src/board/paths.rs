//! Where a piece's rules lead from one square of an empty board.

use super::Bits;
use crate::army::{MoveRule, Purpose, Travel};
use crate::lineup::Recruit;
use crate::square::{Cell, Grid, set_of};

/// One way from a square to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    pub(crate) travel: Travel,
    /// The squares on the way that must be empty, or for a hop hold one piece.
    pub(crate) path: u128,
    /// For a short hop, the square on which that piece must stand.
    pub(crate) hurdle: u128,
    pub(crate) moves: bool,
    pub(crate) captures: bool,
    pub(crate) checks: bool,
}

impl Route {
    pub(crate) fn hops(&self) -> bool {
        matches!(self.travel, Travel::Hop | Travel::ShortHop)
    }

    pub(crate) fn is_open(&self, occupied: u128) -> bool {
        let pieces = self.path & occupied;
        if self.travel == Travel::Hop { pieces.count() == 1 } else { pieces == self.hurdle }
    }
}

/// Every route of a kind, within its own army's zones. Dens and victims are not considered.
pub(crate) fn routes(recruit: &Recruit, grid: Grid) -> Vec<Route> {
    let camp = &recruit.camp;
    let piece = recruit.piece();
    let region = camp.region(piece.stays_in);
    let lakes = camp.cells(&camp.army().zones.lakes);
    let mut routes = Vec::new();
    for rule in &piece.moves {
        let origins = camp.region(rule.from);
        let offsets = rule.offsets();
        let beside_the_lines = if rule.palace_lines { !camp.palace_lines } else { 0 };
        // A rider's stops lie on no line of the board, and block it as a horse's leg does.
        let travel = if rule.rides() { Travel::Walk } else { rule.travel };
        for (from, &offset) in origins.cells().flat_map(|from| offsets.iter().map(move |offset| (from, offset))) {
            let (right, up) = camp.direction(offset);
            for (to, path) in ends(rule, grid, from, (right, up), lakes) {
                if (path | set_of([from, to])) & beside_the_lines != 0 {
                    continue;
                }
                let hurdle = set_of(grid.step(to, (-right, -up)).filter(|_| travel == Travel::ShortHop));
                let inside = region.has(to);
                let same_shore = lakes.has(from) == lakes.has(to);
                let captures = rule.captures() && inside && same_shore;
                let checks = captures || rule.only == Some(Purpose::Check);
                routes.push(Route { from, to, travel, path, hurdle, moves: rule.moves() && inside, captures, checks });
            }
        }
    }
    routes.extend(double_steps(recruit, grid).map(|(from, to, path)| {
        let moves = region.has(to);
        Route { from, to, travel: Travel::Walk, path, hurdle: 0, moves, captures: false, checks: false }
    }));
    routes.retain(|route| route.moves || route.checks);
    routes
}

/// Each double step's origin, its destination, and the square between.
pub(super) fn double_steps(recruit: &Recruit, grid: Grid) -> impl Iterator<Item = (Cell, Cell, u128)> {
    let piece = recruit.piece();
    let offsets: &[(i8, i8)] = if piece.double_step_diagonal { &[(-2, 2), (2, 2)] } else { &[(0, 2)] };
    recruit.camp.ranks(|rank| Some(rank + 1) == piece.double_step).cells().flat_map(move |from| {
        let ends = offsets.iter().filter_map(move |&offset| walk(grid, from, recruit.camp.direction(offset)));
        ends.map(move |(to, path)| (from, to, path))
    })
}

/// The destinations of one rule in one direction, each with the squares on the way.
fn ends(rule: &MoveRule, grid: Grid, from: Cell, offset: (i8, i8), lakes: u128) -> Vec<(Cell, u128)> {
    let line = || {
        let range = rule.range.map_or(usize::MAX, usize::from);
        grid.ray(from, offset)
            .take(range)
            .scan(0, |passed, to| Some((to, std::mem::replace(passed, *passed | 1 << to))))
    };
    match rule.travel {
        Travel::Leap => grid.step(from, offset).map(|to| (to, 0)).into_iter().collect(),
        Travel::Walk => walk(grid, from, offset).into_iter().collect(),
        Travel::Slide => line().collect(),
        Travel::Hop | Travel::ShortHop => line().skip(1).collect(),
        Travel::LakeJump => line().find(|&(to, _)| !lakes.has(to)).filter(|&(_, path)| path != 0).into_iter().collect(),
    }
}

fn walk(grid: Grid, from: Cell, (right, up): (i8, i8)) -> Option<(Cell, u128)> {
    let to = grid.step(from, (right, up))?;
    // Counted back from the destination, the shorter axis runs out first, which leaves the straight leg at the start.
    let short_of = |steps: i8, length: i8| length - length.signum() * steps.min(length.abs());
    let passed =
        (1..right.abs().max(up.abs())).filter_map(|back| grid.step(from, (short_of(back, right), short_of(back, up))));
    Some((to, set_of(passed)))
}
