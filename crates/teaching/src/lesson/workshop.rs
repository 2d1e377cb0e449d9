//! Draws small positions in which every piece stands where a game could have brought it.

use std::collections::{BTreeMap, BTreeSet};

use chesshall_rules::army::Area;
use chesshall_rules::{Kind, Move, Position, Setup, Side, Square, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::material::{Scales, after};

pub(super) struct Workshop {
    pub(super) variant: Variant,
    pub(super) scales: Scales,
    pub(super) random: ChaCha8Rng,
    /// White's kinds, one for each way of moving, the simplest first.
    pub(super) taught: Vec<Kind>,
    /// By each kind's index, the squares on which it may stand.
    pub(super) grounds: Vec<Vec<Square>>,
}

/// The moves of the piece on one square.
pub(super) fn moves_from(position: &Position, from: Square) -> Vec<Move> {
    let is_its = |one: &Move| !one.is_pass() && position.details(*one).from == Some(from);
    position.legal_moves().into_iter().filter(is_its).collect()
}

/// The position after a move that the opponent does not answer.
pub(super) fn unanswered(position: &Position, legal: Move) -> Position {
    after(&after(position, legal), Move::NULL)
}

/// The squares that a piece can get to by itself and without changing, its own among them.
pub(super) fn range(position: &Position, from: Square) -> BTreeSet<Square> {
    let (mut reached, mut front) = (BTreeSet::from([from]), vec![(position.clone(), from)]);
    while let Some((position, from)) = front.pop() {
        for one in moves_from(&position, from).into_iter().filter(|one| !one.is_promotion()) {
            let to = position.details(one).to;
            let is_goal = position.variant().goal(one.lands()) >> one.target_index() & 1 == 1;
            if !is_goal && reached.insert(to) {
                front.push((unanswered(&position, one), to));
            }
        }
    }
    reached
}

impl Workshop {
    pub(super) fn new(variant: &Variant) -> Self {
        let mut taught: Vec<Kind> = Vec::new();
        for kind in variant.kinds().filter(|&kind| variant.owner(kind) == Side::White) {
            let piece = variant.piece(kind);
            let is_alike = |&other: &Kind| {
                let other = variant.piece(other);
                (&other.moves, other.stays_in, other.royal) == (&piece.moves, piece.stays_in, piece.royal)
            };
            taught.extend((!taught.iter().any(is_alike)).then_some(kind));
        }
        // A pawn has the most rules, and a promoted piece needs the others first.
        taught.sort_by_key(|&kind| {
            let piece = variant.piece(kind);
            (piece.start.is_empty(), Area::squares(&piece.start).count() > 2, piece.moves.len())
        });
        let grounds = variant.kinds().map(|kind| ground(variant, kind)).collect();
        Self {
            variant: variant.clone(),
            scales: Scales::of(variant),
            random: ChaCha8Rng::seed_from_u64(1),
            taught,
            grounds,
        }
    }

    /// A side's kinds that start on the board, other than the royal one, the dearest first.
    pub(super) fn troops(&self, side: Side) -> Vec<Kind> {
        let is_one = |&kind: &Kind| {
            let piece = self.variant.piece(kind);
            self.variant.owner(kind) == side && !piece.royal && !piece.start.is_empty()
        };
        let mut troops: Vec<_> = self.variant.kinds().filter(is_one).collect();
        troops.sort_by_key(|&kind| -self.scales.value(kind));
        troops
    }

    pub(super) fn royal(&self, side: Side) -> Option<Kind> {
        self.variant.kinds().find(|&kind| self.variant.owner(kind) == side && self.variant.piece(kind).royal)
    }

    /// Any of a side's troops, and none of a kind more often than it starts.
    pub(super) fn some(&mut self, side: Side, count: usize) -> Vec<Kind> {
        let twice = |kind| std::iter::repeat_n(kind, Area::squares(&self.variant.piece(kind).start).count().min(2));
        let all: Vec<_> = self.troops(side).into_iter().flat_map(twice).collect();
        all.sample(&mut self.random, count).copied().collect()
    }

    /// White is to move. None if the squares that were drawn make no position.
    pub(super) fn scatter(&mut self, kinds: &[Kind]) -> Option<Setup> {
        let mut pieces = BTreeMap::new();
        for &kind in kinds {
            if pieces.insert(*self.grounds[kind.index()].choose(&mut self.random)?, kind).is_some() {
                return None;
            }
        }
        Some(Setup { pieces, may_lack_royals: true, ..Setup::default() })
    }

    pub(super) fn position(&self, setup: &Setup) -> Option<Position> {
        Position::from_setup(&self.variant, setup).ok()
    }
}

fn ground(variant: &Variant, kind: Kind) -> Vec<Square> {
    let alone = |square| {
        let setup = Setup {
            pieces: [(square, kind)].into(),
            turn: variant.owner(kind),
            may_lack_royals: true,
            ..Setup::default()
        };
        Position::from_setup(variant, &setup).ok()
    };
    let starts: Vec<_> =
        Position::start(variant).pieces().filter(|piece| piece.1 == kind).map(|piece| piece.0).collect();
    let reached: BTreeSet<_> = starts.iter().flat_map(|&from| Some(range(&alone(from)?, from))).flatten().collect();
    // What is only ever promoted to, or moves only over a screen, can be anywhere.
    let roams = reached.len() == starts.len() && variant.piece(kind).stays_in.is_none();
    let is_den = |square: &Square| Side::BOTH.iter().any(|&side| variant.den(side).contains(square));
    variant.squares().filter(|square| roams && !is_den(square) || reached.contains(square)).collect()
}
