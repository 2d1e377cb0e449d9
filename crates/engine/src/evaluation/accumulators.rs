//! Each side's sum over the pieces, for every ply of the line that the search is on.

use std::sync::Arc;

use chesshall_rules::probe::{Changes, Placed, Probe};
use chesshall_rules::{BySide, Position, Side};

use super::model::Model;
use super::network::Network;
use super::weights::Weights;
use super::{Evaluation, Judge, MOST};

/// An evaluation that starts from a sum over the pieces, as one side sees them.
pub(super) trait Summed {
    type Sum: Clone;

    /// All that a side's view depends on of where its royal piece or den is. When that changes, its sum is made afresh.
    fn anchor(&self, side: Side, heart: Option<usize>) -> usize;

    /// The sum of no pieces.
    fn empty(&self, side: Side) -> &Self::Sum;

    fn update(&self, view: (Side, usize), from: &Self::Sum, to: &mut Self::Sum, came: &[Placed], went: &[Placed]);

    /// For the side to move.
    fn lead(&self, position: &Position, mover: &Self::Sum, other: &Self::Sum) -> i32;
}

#[derive(Clone)]
struct View<Sum> {
    sum: Sum,
    anchor: usize,
}

pub(crate) struct Stack<Judge, Sum> {
    judge: Arc<Judge>,
    plies: Vec<BySide<View<Sum>>>,
    /// Kept between refreshes, so that a search does not allocate.
    pieces: Vec<Placed>,
}

#[expect(private_bounds, reason = "the search only ever holds it inside `Accumulators`")]
impl<Judge: Summed<Sum = Sum>, Sum: Clone> Stack<Judge, Sum> {
    fn new(judge: &Arc<Judge>, plies: usize) -> Self {
        let views = BySide::from_fn(|side| View { sum: judge.empty(side).clone(), anchor: 0 });
        Self { judge: judge.clone(), plies: vec![views; plies], pieces: Vec::new() }
    }

    fn refresh(&mut self, model: &Model, position: &Position, ply: usize, side: Side) {
        self.pieces.clear();
        Probe(position).add_pieces(&mut self.pieces);
        let view = &mut self.plies[ply][side];
        view.anchor = self.judge.anchor(side, model.heart(position, side));
        self.judge.update((side, view.anchor), self.judge.empty(side), &mut view.sum, &self.pieces, &[]);
    }

    #[inline(always)]
    fn follow(&mut self, model: &Model, position: &Position, ply: usize, changes: &Changes) {
        for side in Side::BOTH {
            let [before, after, ..] = &mut self.plies[ply - 1..] else { unreachable!("there is a view for each ply") };
            let anchor = self.judge.anchor(side, model.heart(position, side));
            if anchor == before[side].anchor {
                after[side].anchor = anchor;
                let (from, to) = (&before[side].sum, &mut after[side].sum);
                self.judge.update((side, anchor), from, to, changes.came(), changes.went());
            } else {
                self.refresh(model, position, ply, side);
            }
        }
    }

    #[inline(always)]
    fn lead(&self, position: &Position, ply: usize) -> i32 {
        let views = &self.plies[ply];
        self.judge.lead(position, &views[position.turn()].sum, &views[!position.turn()].sum)
    }
}

pub(crate) enum Accumulators {
    Network(Stack<Network, super::network::Sum>),
    Weights(Stack<Weights, super::weights::Sum>),
}

/// Evaluates one expression for whichever judge the game has.
macro_rules! on_stack {
    ($accumulators:expr, $stack:ident => $work:expr) => {
        match $accumulators {
            Accumulators::Network($stack) => $work,
            Accumulators::Weights($stack) => $work,
        }
    };
}

impl Accumulators {
    pub(crate) fn new(evaluation: &Evaluation, plies: usize) -> Self {
        match &evaluation.judge {
            Judge::Network(network) => Self::Network(Stack::new(network, plies)),
            Judge::Weights(weights) => Self::Weights(Stack::new(weights, plies)),
        }
    }

    /// Sets a ply's sums from its position.
    pub(crate) fn refresh(&mut self, model: &Model, position: &Position, ply: usize) {
        for side in Side::BOTH {
            on_stack!(self, stack => stack.refresh(model, position, ply, side));
        }
    }

    /// Sets them from those of the ply before, and the move that led to `position`.
    #[inline]
    pub(crate) fn follow(&mut self, model: &Model, position: &Position, ply: usize, changes: &Changes) {
        on_stack!(self, stack => stack.follow(model, position, ply, changes));
    }

    /// For the side to move.
    #[inline]
    pub(crate) fn score(&self, model: &Model, position: &Position, ply: usize) -> i32 {
        let lead = on_stack!(self, stack => stack.lead(position, ply));
        model.with_prospects(position, lead).clamp(-MOST, MOST)
    }
}

#[cfg(test)]
mod tests {
    use chesshall_rules::{Army, Move, Variant};
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const PLIES: usize = 300;

    fn follows_a_game(variant: &Variant, random: &mut ChaCha8Rng) {
        let evaluation = Evaluation::of(variant);
        let (model, mut position) = (&evaluation.model, Position::start(variant));
        let [mut followed, mut fresh] = [(); 2].map(|()| Accumulators::new(&evaluation, PLIES));
        followed.refresh(model, &position, 0);
        for ply in 1..PLIES {
            let moves = position.legal_moves();
            let is_special = |next: &&Move| {
                let details = position.details(**next);
                details.partner.is_some() || details.capture.is_some_and(|(square, _)| square != details.to)
            };
            let Some(&next) = moves.iter().find(is_special).or(moves.choose(random)) else { break };
            let passes = random.random_bool(0.02) && !position.in_check(position.turn());
            let undo = position.play(if passes { Move::NULL } else { next });
            followed.follow(model, &position, ply, &Probe(&position).changes(&undo));
            fresh.refresh(model, &position, ply);
            for side in Side::BOTH {
                let is_same = match (&followed, &fresh) {
                    (Accumulators::Network(one), Accumulators::Network(other)) => {
                        one.plies[ply][side].sum == other.plies[ply][side].sum
                    }
                    (Accumulators::Weights(one), Accumulators::Weights(other)) => {
                        one.plies[ply][side].sum == other.plies[ply][side].sum
                    }
                    _ => false,
                };
                assert!(is_same, "{position:?}");
            }
        }
    }

    #[test]
    fn a_sum_that_has_followed_the_moves_equals_a_fresh_one() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for white in Army::all_built_in() {
            (0..12).for_each(|_| follows_a_game(&Variant::home(white).unwrap(), &mut random));
            for black in Army::all_built_in() {
                follows_a_game(&Variant::war(white, black).unwrap(), &mut random);
            }
        }
    }
}
