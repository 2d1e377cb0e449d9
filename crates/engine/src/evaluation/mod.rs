//! How good a position is, without search.
//!
//! A game that has a trained [network] is judged by that. Any other has [weights], which a learnt formula works out from
//! what its pieces can do. Both add up a sum for each side's view of the pieces, which then follows the moves.
//! What is public here is for the trainer.

mod accumulators;
mod endgame;
mod geometry;
pub(crate) mod model;
pub mod network;
pub mod weights;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chesshall_rules::probe::Probe;
use chesshall_rules::{Kind, Position, Side, Variant};

pub(crate) use self::accumulators::Accumulators;
use self::model::{Model, Role};
use self::network::{Network, Parameters};
use self::weights::{Formula, Terms, Weights};

/// A lead of this many centipawns multiplies the odds by e. It fixes the unit of all scores.
pub const CENTIPAWNS_PER_LOGIT: f32 = 250.0;
/// No evaluation goes beyond this, so that it is never taken for a win by the rules.
const MOST: i32 = 9_000;
/// How many evaluations are kept ready. One with weights takes about 100 kB, and one with a network up to 700 kB.
const REMEMBERED: usize = 32;
static READY: Mutex<Vec<Arc<Evaluation>>> = Mutex::new(Vec::new());

/// A file that is not of the size that its game needs.
#[derive(Debug, thiserror::Error)]
#[error("the file has {0} bytes, which does not fit this game")]
pub struct WrongSize(usize);

enum Judge {
    Network(Arc<Network>),
    Weights(Arc<Weights>),
}

/// All that the search knows of one variant's positions, beyond its rules.
pub struct Evaluation {
    pub(crate) model: Model,
    judge: Judge,
    values: [i32; 64],
    bounties: [i32; 64],
}

fn ready() -> MutexGuard<'static, Vec<Arc<Evaluation>>> {
    READY.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Evaluation {
    pub(crate) fn of(variant: &Variant) -> Arc<Self> {
        if let Some(known) = ready().iter().find(|known| known.variant() == variant) {
            return known.clone();
        }
        let evaluation = match network::trained(variant) {
            Some((_, file)) => Self::with_network(variant, file).expect("the tests read every network"),
            None => Self::with_formula(variant, Formula::trained()),
        };
        evaluation.adopt()
    }

    /// One that judges by a network's file.
    ///
    /// # Errors
    /// When the network is another game's.
    pub fn with_network(variant: &Variant, file: &[u8]) -> Result<Self, WrongSize> {
        let model = Model::new(variant);
        let inputs = network::Inputs::of(&model);
        let parameters = Parameters::read(&inputs, file)?;
        let values: Vec<i32> = parameters.values.iter().map(|&value| value.into()).collect();
        Ok(Self::new(model, Judge::Network(Network::new(inputs, &parameters).into()), &values))
    }

    /// One that judges by the weights which a formula gives.
    pub fn with_formula(variant: &Variant, formula: &Formula) -> Self {
        let model = Model::new(variant);
        let weights = Weights::new(&Terms::of(&model), formula);
        let values = weights.values().to_vec();
        Self::new(model, Judge::Weights(weights.into()), &values)
    }

    fn new(model: Model, judge: Judge, worths: &[i32]) -> Self {
        let start = Position::start(&model.variant);
        let mut values = [0; 64];
        let mut bounties = [0; 64];
        for (piece, &worth) in model.pieces.iter().zip(worths) {
            let captive = Probe(&start).captive(piece.kind).map_or(0, |captive| worths[captive.index()]);
            let value = if piece.role == Role::Royal && piece.value == 0 { MOST } else { worth };
            values[piece.kind.index()] = value;
            bounties[piece.kind.index()] = value + captive;
        }
        Self { model, judge, values, bounties }
    }

    /// Makes it the one that this process's next engines play its variant with.
    pub fn adopt(self) -> Arc<Self> {
        let evaluation = Arc::new(self);
        let mut ready = ready();
        ready.truncate(REMEMBERED - 1);
        ready.insert(0, evaluation.clone());
        evaluation
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.model.variant
    }

    /// What a kind is worth in an exchange.
    #[inline(always)]
    pub fn value(&self, kind: Kind) -> i32 {
        self.values[kind.index()]
    }

    /// What capturing a kind brings: its value, and that of the piece which the captor gets in hand.
    #[inline(always)]
    pub(crate) fn bounty(&self, kind: Kind) -> i32 {
        self.bounties[kind.index()]
    }

    /// How many times its value a lost piece costs: twice, where the enemy may drop it.
    #[inline(always)]
    pub(crate) fn stakes(&self) -> i32 {
        1 + i32::from(self.model.has_drops)
    }

    #[inline(always)]
    pub(crate) fn royal(&self, side: Side) -> Option<Kind> {
        self.model.royals[side]
    }

    /// Whether a side has so little that having to move may be its undoing.
    pub(crate) fn is_depleted(&self, position: &Position, side: Side) -> bool {
        !self.model.army(side).iter().any(|piece| piece.presence > 0 && position.placement(piece.kind) != 0)
    }

    /// For the side to move, worked out afresh.
    pub fn score(&self, position: &Position) -> i32 {
        let mut accumulators = Accumulators::new(self, 1);
        accumulators.refresh(&self.model, position, 0);
        accumulators.score(&self.model, position, 0)
    }
}
