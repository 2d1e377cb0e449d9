//! The one search. It asks the rules what is permitted, and never which game is being played.

mod alpha_beta;
mod correction;
mod endings;
mod exchange;
mod history;
mod ordering;
mod pruning;
mod quiescence;
mod root;
mod singular;
mod threats;
mod transposition;

use std::sync::Arc;

use chesshall_rules::probe::Probe;
use chesshall_rules::{Game, Move, Position, Undo, Variant};

use self::correction::{Corrections, Structure};
use self::endings::Endings;
pub(crate) use self::exchange::wins_material;
use self::history::{Context, History};
use self::ordering::MovePicker;
use self::threats::Threats;
use self::transposition::Entry;
pub(crate) use self::transposition::TranspositionTable;
use crate::control::Control;
use crate::evaluation::{Accumulators, Evaluation};
use crate::score::{MOST_PLIES, WIN, for_side};

/// How many nodes pass between looks at the clock.
const NODES_PER_POLL: u64 = 256;
/// Stands for the evaluation of a side that has to answer a threat first.
const PRESSED: i32 = -WIN;

/// The search has used its nodes or its time, or was told to stop.
pub(crate) struct Aborted;

/// What the search keeps for each ply of the line that it is on.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The position's.
    key: u64,
    structure: Structure,
    /// In check, or about to lose the den.
    is_pressed: bool,
    follows_capture: bool,
    /// The plies since the last null move, or since the first known position.
    since_null_move: usize,
    /// The move that led here, if it was quiet.
    last_quiet: Option<Move>,
    /// The opponent's last move, and one's own before it.
    continuations: [Context; 2],
    /// As corrected.
    evaluation: i32,
    /// The quiet move that refuted a sibling of this node.
    killer: Option<Move>,
}

/// One thread's search, with what it has learnt.
pub(crate) struct Searcher {
    position: Position,
    evaluation: Arc<Evaluation>,
    endings: Endings,
    table: Arc<TranspositionTable>,
    history: History,
    corrections: Corrections,
    accumulators: Accumulators,
    threats: Threats,
    /// Mixed into the table's keys, which say nothing of how the pieces move.
    variant_key: u64,
    variants: Vec<Variant>,
    /// The keys of the positions before the present one, and the moves from them as far as they are known.
    keys: Vec<u64>,
    undos: Vec<Undo>,
    frames: [Frame; MOST_PLIES + 2],
    pickers: Vec<MovePicker>,
    /// The best line from each ply on.
    lines: Vec<Vec<Move>>,
    control: Arc<Control>,
    /// How many captures it follows beyond its depth.
    exchanges: i32,
    /// The nodes since the main search last gave way to the quiescence search.
    exchange_nodes: u32,
    /// The depth of the present pass.
    root_depth: i32,
    /// The nodes that `control` has not been told of.
    uncounted: u64,
}

impl Searcher {
    pub(crate) fn new(
        evaluation: Arc<Evaluation>,
        table: Arc<TranspositionTable>,
        table_bytes: usize,
        control: Arc<Control>,
    ) -> Self {
        let variant = evaluation.variant().clone();
        Self {
            position: Position::start(&variant),
            endings: Endings::of(&variant),
            history: History::new(table_bytes),
            corrections: Corrections::new(),
            accumulators: Accumulators::new(&evaluation, MOST_PLIES + 2),
            threats: Threats::default(),
            variant_key: 0,
            variants: vec![variant],
            keys: Vec::new(),
            undos: Vec::new(),
            frames: [Frame::default(); MOST_PLIES + 2],
            pickers: std::iter::repeat_with(MovePicker::default).take(MOST_PLIES + 1).collect(),
            lines: vec![Vec::new(); MOST_PLIES + 2],
            exchanges: control.limits.exchanges,
            exchange_nodes: 0,
            root_depth: 0,
            uncounted: 0,
            evaluation,
            table,
            control,
        }
    }

    fn take_up(&mut self, game: &Game, control: &Arc<Control>) {
        self.control = control.clone();
        self.exchanges = control.limits.exchanges;
        self.position = game.start().clone();
        self.endings.left_off = game.handicap().clone();
        self.keys.clear();
        self.keys.extend(game.earlier_keys());
        self.undos.clear();
        self.undos.extend(game.moves().map(|played| self.position.play(played)));
        self.enter(0);
    }

    fn enter(&mut self, ply: usize) {
        let is_pressed = Probe(&self.position).is_pressed();
        let (model, key) = (&self.evaluation.model, self.position.key());
        let mut pieces = Vec::with_capacity(64);
        Probe(&self.position).add_pieces(&mut pieces);
        let structure = Structure::default().toggled(model, &pieces);
        self.accumulators.refresh(model, &self.position, ply);
        self.frames[ply] = Frame { key, structure, is_pressed, since_null_move: self.keys.len(), ..Frame::default() };
    }

    /// The score for the side to move, exact inside the window. The position's variant may move the same kinds otherwise.
    pub(crate) fn search_position(
        &mut self,
        position: Position,
        earlier: impl Iterator<Item = u64>,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Aborted> {
        if self.must_stop() {
            return Err(Aborted);
        }
        if position.variant() != self.position.variant() {
            let known = self.variants.iter().position(|variant| variant == position.variant());
            self.variant_key = (known.unwrap_or(self.variants.len()) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.variants.extend(known.is_none().then(|| position.variant().clone()));
        }
        self.position = position;
        self.keys.clear();
        self.keys.extend(earlier);
        self.enter(1);
        if self.position.count_moves() == 0 {
            return Ok(self.without_moves(1));
        }
        let alpha = alpha.clamp(-WIN, WIN - 1);
        self.alpha_beta(depth, 1, alpha, beta.clamp(alpha + 1, WIN), false)
    }

    /// The score for the side to move without any search, for when there is no time for one.
    pub(crate) fn static_score(&self, position: &Position) -> i32 {
        if position.count_moves() == 0 {
            for_side(position.outcome_without_moves(), position.turn(), WIN - 1)
        } else {
            self.evaluation.score(position)
        }
    }

    pub(crate) fn must_stop(&self) -> bool {
        self.control.spend(0)
    }

    /// The mover's score for a move, from `look`, which gives the opponent's.
    #[inline(always)]
    fn after(
        &mut self,
        next: Move,
        ply: usize,
        look: impl FnOnce(&mut Self) -> Result<i32, Aborted>,
    ) -> Result<i32, Aborted> {
        self.uncounted += 1;
        if self.uncounted >= NODES_PER_POLL && self.count_nodes() {
            return Err(Aborted);
        }
        let follows_capture = self.position.captured_by(next).is_some();
        let here = self.frames[ply];
        self.keys.push(here.key);
        let undo = self.position.play(next);
        let key = self.position.key();
        self.table.prefetch(key ^ self.variant_key);
        self.undos.push(undo);
        let (model, changes) = (&self.evaluation.model, Probe(&self.position).changes(&undo));
        self.accumulators.follow(model, &self.position, ply + 1, &changes);
        self.frames[ply + 1] = Frame {
            key,
            structure: here.structure.toggled(model, changes.came()).toggled(model, changes.went()),
            is_pressed: Probe(&self.position).is_pressed(),
            follows_capture,
            last_quiet: Some(next).filter(|&next| !follows_capture && next != Move::NULL && !next.is_promotion()),
            since_null_move: if next == Move::NULL { 0 } else { here.since_null_move + 1 },
            continuations: [Context::after(next), here.continuations[0]],
            ..self.frames[ply + 1]
        };
        let score = look(self);
        self.position.undo(undo);
        self.keys.pop();
        self.undos.pop();
        score.map(|score| -score)
    }

    /// Tells `control` of the nodes so far, and learns whether the search must end.
    fn count_nodes(&mut self) -> bool {
        self.control.spend(std::mem::take(&mut self.uncounted))
    }

    #[inline(always)]
    fn evaluate(&self, ply: usize) -> i32 {
        self.accumulators.score(&self.evaluation.model, &self.position, ply)
    }

    /// The plain evaluation, and the best guess at the score that it and the tables give. The frame gets it corrected.
    #[inline(always)]
    fn static_evaluation(&mut self, hash_entry: Option<Entry>, ply: usize) -> (i32, i32) {
        if self.frames[ply].is_pressed {
            self.frames[ply].evaluation = PRESSED;
            return (PRESSED, PRESSED);
        }
        let evaluation = hash_entry.map_or_else(|| self.evaluate(ply), |entry| entry.evaluation);
        // A lead fades as a draw for want of progress comes nearer.
        let faded = self.endings.idle_limit.map_or(evaluation, |limit| {
            evaluation - evaluation * i32::from(self.position.idle_plies()) / (2 * i32::from(limit).max(1))
        });
        let corrected = faded + self.corrections.of(self.frames[ply].structure, self.position.turn());
        self.frames[ply].evaluation = corrected;
        (evaluation, hash_entry.filter(|entry| entry.is_conclusive(corrected)).map_or(corrected, |entry| entry.score))
    }

    fn update_pv(&mut self, next: Move, ply: usize) {
        let [line, rest, ..] = &mut self.lines[ply..] else { return };
        line.clear();
        line.push(next);
        line.extend_from_slice(rest);
    }
}
