//! What pieces are worth, and what a line wins of them.

use chesshall_engine::{is_quiet, piece_values};
use chesshall_rules::{Kind, Move, Position, Side, Variant};

/// Most of a pawn.
pub(crate) const SOMETHING: i32 = 70;
/// More than the engine's values for a bishop and a knight differ by.
pub(crate) const CLEARLY_MORE: i32 = 120;
/// A line is followed for so many plies, and then to the end of its exchange.
const HORIZON: usize = 6;

pub(crate) struct Scales(Vec<i32>);

/// The first moves of a line, up to a position in which no exchange is under way.
pub(crate) struct Settled<'a> {
    pub(crate) moves: &'a [Move],
    /// Before each move, and after the last.
    pub(crate) positions: Vec<Position>,
    /// For the side that begins.
    pub(crate) gain: i32,
}

pub(crate) fn after(position: &Position, legal: Move) -> Position {
    let mut next = position.clone();
    next.play(legal);
    next
}

/// Whether a piece that makes this move can be captured where it lands.
pub(crate) fn is_exposed(position: &Position, legal: Move) -> bool {
    let next = after(position, legal);
    next.legal_moves()
        .iter()
        .any(|&reply| reply.target_index() == legal.target_index() && next.captured_by(reply).is_some())
}

impl Scales {
    pub(crate) fn of(variant: &Variant) -> Self {
        Self(piece_values(variant))
    }

    /// A royal piece is worth more than any other.
    pub(crate) fn value(&self, kind: Kind) -> i32 {
        self.0[kind.index()]
    }

    pub(crate) fn balance(&self, position: &Position, side: Side) -> i32 {
        let variant = position.variant();
        let signed = |kind: Kind| {
            let count = position.placement(kind).count_ones() as i32 + i32::from(position.in_hand(kind));
            count * self.value(kind) * if variant.owner(kind) == side { 1 } else { -1 }
        };
        variant.kinds().filter(|&kind| !variant.piece(kind).royal).map(signed).sum()
    }

    /// What a move brings before any reply.
    pub(crate) fn gain(&self, position: &Position, legal: Move) -> i32 {
        self.balance(&after(position, legal), position.turn()) - self.balance(position, position.turn())
    }

    /// The dearest capture of the side to move that cannot be answered, or that takes more than it risks.
    pub(crate) fn prey(&self, position: &Position) -> Option<(Move, Kind)> {
        let captures = position.legal_moves().into_iter().filter_map(|one| Some((one, position.captured_by(one)?)));
        let pays = |&(one, victim): &(Move, Kind)| {
            self.value(victim) - self.value(position.moved_by(one)) >= CLEARLY_MORE || !is_exposed(position, one)
        };
        captures.filter(pays).max_by_key(|&(_, victim)| self.value(victim))
    }

    /// None if the line never comes to rest.
    pub(crate) fn settle<'a>(&self, start: &Position, line: &'a [Move]) -> Option<Settled<'a>> {
        let mut positions = vec![start.clone()];
        line.iter().for_each(|&one| positions.push(after(&positions[positions.len() - 1], one)));
        let is_at_rest = |&plies: &usize| {
            let position = &positions[plies];
            let goes_on =
                line.get(plies).is_some_and(|&next| position.captured_by(next).is_some() || next.is_promotion());
            !goes_on && is_quiet(position)
        };
        let horizon = HORIZON.min(line.len());
        let plies = (horizon..=line.len().min(2 * HORIZON)).chain((1..horizon).rev()).find(is_at_rest)?;
        positions.truncate(plies + 1);
        let gain = self.balance(&positions[plies], start.turn()) - self.balance(start, start.turn());
        Some(Settled { moves: &line[..plies], positions, gain })
    }
}
