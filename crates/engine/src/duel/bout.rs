//! One game of a duel.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chesshall_rules::{Game, Move, Position, RuleBook, Side, Square, Variant, VariantSpec};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Engine, Limits, Line, Score};

/// So that games differ, each of their first plies is drawn from the best few that are within a margin of the best.
const OPENING_PLIES: usize = 8;
const OPENING_LINES: usize = 4;
const OPENING_MARGIN: i32 = 60;
/// A game this long is a draw. No game is decided by its evaluation, which is the very thing in doubt between armies.
const MOST_PLIES: usize = 400;
const MEGABYTES: usize = 1;
/// How hard a first position is searched for a forced win.
const SCOUTING_NODES: u64 = 100_000;

/// How a game ended for a duel's first army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = DuelPoints)]
pub enum Points {
    /// It won.
    Win,
    /// Nobody won.
    Draw,
    /// It lost.
    Loss,
}

impl Points {
    pub(super) fn score(self) -> f64 {
        match self {
            Self::Win => 1.0,
            Self::Draw => 0.5,
            Self::Loss => 0.0,
        }
    }
}

/// A game that is still to be played.
pub struct Bout {
    /// It is compiled only to be played, so that a duel can be replayed from its results at no cost.
    pub(super) spec: VariantSpec,
    /// The first army's colour.
    pub(super) side: Side,
    pub(super) task: Task,
}

pub(super) enum Task {
    /// Only the first position is searched. It is a draw unless one side wins by force, or it cannot be played at all.
    Scout,
    Play {
        nodes: u64,
        seed: [u64; 3],
        left_off: Vec<Square>,
    },
}

impl Bout {
    /// A game of a match-up, with White's army as the first one. In every other game the colours are exchanged.
    pub fn numbered(spec: &VariantSpec, nodes: u64, seed: [u64; 2], number: usize) -> Self {
        let seed = [seed[0], seed[1], number as u64];
        Self::new(spec, Side::BOTH[number % 2], Task::Play { nodes, seed, left_off: Vec::new() })
    }

    /// The search of a match-up's first position for a forced win, with White's army on one side.
    pub fn scout(spec: &VariantSpec, side: Side) -> Self {
        Self::new(spec, side, Task::Scout)
    }

    pub(super) fn new(spec: &VariantSpec, side: Side, task: Task) -> Self {
        Self { spec: if side == Side::White { spec.clone() } else { spec.clone().swapped() }, side, task }
    }

    /// Lets the engine play both sides.
    pub fn play(&self) -> Points {
        self.play_until(&Arc::default())
    }

    /// The same, but the game is left as a draw once somebody raises the flag.
    pub fn play_until(&self, flag: &Arc<AtomicBool>) -> Points {
        let start = Variant::new(&self.spec).ok().map(|variant| Position::start(&variant));
        let winner = match &self.task {
            Task::Scout => start.map_or(Some(!self.side), forced_winner),
            Task::Play { nodes, seed, left_off } => {
                start.and_then(|start| winner(start.without(left_off).ok()?, *nodes, seeded(*seed), flag))
            }
        };
        match winner {
            Some(winner) if winner == self.side => Points::Win,
            Some(_) => Points::Loss,
            None => Points::Draw,
        }
    }
}

pub(super) fn seeded(numbers: [u64; 3]) -> ChaCha8Rng {
    let mut seed = [0; 32];
    seed[..24].copy_from_slice(numbers.map(u64::to_le_bytes).as_flattened());
    ChaCha8Rng::from_seed(seed)
}

fn forced_winner(start: Position) -> Option<Side> {
    let (turn, game) = (start.turn(), Game::new(start, RuleBook::fide()));
    match Engine::new(MEGABYTES).analyse(&game, &Limits::default().nodes(SCOUTING_NODES)).lines.first()?.score {
        Score::WinIn(_) => Some(turn),
        Score::LossIn(_) => Some(!turn),
        Score::Centipawns(_) => None,
    }
}

fn winner(start: Position, nodes: u64, mut random: ChaCha8Rng, until: &Arc<AtomicBool>) -> Option<Side> {
    let mut game = Game::new(start, RuleBook::fide());
    let mut engine = Engine::new(MEGABYTES);
    for ply in (0..MOST_PLIES).take_while(|_| !until.load(Ordering::Relaxed)) {
        if let Some(outcome) = game.outcome_with_claims() {
            return outcome.winner;
        }
        let lines = if ply < OPENING_PLIES { OPENING_LINES } else { 1 };
        let found = engine.analyse(&game, &Limits::default().nodes(nodes).lines(lines));
        game.play(pick(&found.lines, &mut random)?);
    }
    game.outcome()?.winner
}

fn pick(lines: &[Line], random: &mut ChaCha8Rng) -> Option<Move> {
    let (best, others) = lines.split_first()?;
    let is_close = |line: &&Line| matches!((best.score, line.score), (Score::Centipawns(best), Score::Centipawns(own)) if best - own <= OPENING_MARGIN);
    lines[..=others.iter().take_while(is_close).count()].choose(random)?.moves.first().copied()
}
