//! Which squares a card can be played on.

use chesshall_rules::{Side, Square};

use super::{CardGame, PlayError};
use crate::Card;
use crate::card::{MOST_TARGETS, Pick, Spot, Target, Way};
use crate::grid::{Cell, Grid, Set, members, set_of};

const STRAIGHT: [[i8; 2]; 4] = [[0, 1], [0, -1], [1, 0], [-1, 0]];
const DIAGONAL: [[i8; 2]; 4] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
const KNIGHT: [[i8; 2]; 8] = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

/// The cells of each [`Spot`], as they are when the card is played.
#[derive(Clone, Copy)]
pub(super) struct Aim([Set; MOST_TARGETS + 1]);

impl Aim {
    pub(super) fn cells(&self, spot: Spot) -> Set {
        self.0[spot as usize]
    }

    /// The cell of a spot that a card's checks have found to be a single one.
    pub(super) fn cell(&self, spot: Spot) -> Cell {
        self.cells(spot).trailing_zeros() as Cell
    }

    /// The squares that the player chooses.
    pub(super) fn choices(&self, card: &Card, grid: Grid) -> Vec<Square> {
        let chosen = card.targets.iter().zip(self.0).filter(|(target, _)| !target.all);
        chosen.flat_map(|(_, cells)| grid.squares(cells)).collect()
    }
}

impl CardGame {
    /// Every way to fill a card's targets, whether or not the play would be legal.
    pub(super) fn aims(&self, side: Side, card: &Card) -> Vec<Aim> {
        let mut start = Aim([0; MOST_TARGETS + 1]);
        start.0[Spot::King as usize] = self.board.king(side);
        if start.cells(Spot::King) == 0 && card.needs_king() {
            return Vec::new();
        }
        let grid = self.board.grid;
        let occupied = self.board.select(|_| true) | self.walls();
        let mut aims = vec![start];
        for (index, target) in card.targets.iter().enumerate() {
            let anywhere = self.fitting(side, target, occupied);
            for aim in std::mem::take(&mut aims) {
                let reach =
                    |way| reach(grid, side, aim.cell(target.of), way, target.range.unwrap_or(u8::MAX), occupied);
                let taken = aim.0[..index].iter().fold(0, |all, cells| all | cells);
                let open = anywhere & target.way.map_or(Set::MAX, reach) & !taken;
                let mut add = |cells| {
                    let mut next = aim;
                    next.0[index] = cells;
                    aims.push(next);
                };
                match target.all {
                    true if open != 0 => add(open),
                    _ => members(open).for_each(|cell| add(1 << cell)),
                }
            }
        }
        aims
    }

    pub(super) fn aim(&self, side: Side, card: &Card, squares: &[Square]) -> Result<Aim, PlayError> {
        let aims = self.aims(side, card);
        let otherwise = if aims.is_empty() { PlayError::NoTargets } else { PlayError::Targets };
        aims.into_iter().find(|aim| aim.choices(card, self.board.grid) == squares).ok_or(otherwise)
    }

    /// A shield keeps the opponent's cards off its piece too.
    fn fitting(&self, side: Side, target: &Target, occupied: Set) -> Set {
        let pieces = |owner: Side| self.board.select(|piece| piece.side == owner && target.admits(piece));
        let enemies = || pieces(!side) & !self.shielded();
        let picked = match target.pick {
            Pick::Own => pieces(side),
            Pick::Enemy => enemies(),
            Pick::Empty => !occupied,
            Pick::EmptyOrEnemy => !occupied | enemies(),
            Pick::LastMover => enemies() & set_of(self.last.and_then(|last| last.moved_to)),
        };
        let grid = self.board.grid;
        let Some([first, last]) = target.ranks.map(|ranks| grid.scaled(ranks)) else { return picked & grid.all() };
        set_of(members(picked & grid.all()).filter(|&cell| (first..=last).contains(&grid.own_rank(side, cell))))
    }
}

fn reach(grid: Grid, side: Side, from: Cell, way: Way, range: u8, occupied: Set) -> Set {
    let step = |side, from, by| grid.step(side, from, by);
    let is_free = |cell: Cell| occupied >> cell & 1 == 0;
    let lines = |directions: &[[i8; 2]]| {
        set_of(directions.iter().flat_map(|&by| {
            let onward = move |&cell: &Cell| step(side, cell, by).filter(|_| is_free(cell));
            std::iter::successors(step(side, from, by), onward).take(range.into())
        }))
    };
    match way {
        Way::Around => set_of((0..grid.len()).filter(|&cell| (1..=range.into()).contains(&grid.distance(from, cell)))),
        Way::Knight => set_of(KNIGHT.into_iter().filter_map(|by| step(side, from, by))),
        Way::Vault => set_of(STRAIGHT.into_iter().chain(DIAGONAL).filter_map(|by| {
            let hurdle = step(side, from, by).filter(|&cell| !is_free(cell))?;
            step(side, hurdle, by)
        })),
        Way::Straight => lines(&STRAIGHT),
        Way::Diagonal => lines(&DIAGONAL),
        Way::Forward => lines(&STRAIGHT[..1]),
        Way::Backward => lines(&STRAIGHT[1..2]),
        Way::Sideways => lines(&STRAIGHT[2..]),
    }
}
