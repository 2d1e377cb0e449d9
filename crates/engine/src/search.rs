//! Alpha-beta with iterative deepening.

use std::sync::Arc;
use std::time::Instant;

use chesshall_rules::{Game, Move, Position};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::evaluation::Evaluation;
use crate::level::Limits;
use crate::ordering::{History, gain};
use crate::table::{Bound, Entry, Table};

pub(crate) const WIN: i32 = 1_000_000;
const DEEPEST: i32 = 100;
/// Scores beyond this are wins in so many plies.
pub(crate) const WON: i32 = WIN - 2 * DEEPEST;
const NODES_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 1024;

/// The search has used its nodes or its time.
pub(crate) struct Spent;

/// A move of the first position.
struct Candidate {
    first: Move,
    /// Its score when it ends the game, by rules that the search itself does not know, such as perpetual chase.
    settled: Option<i32>,
    misjudged_by: i32,
}

pub(crate) struct Search {
    position: Position,
    candidates: Vec<Candidate>,
    evaluation: Arc<Evaluation>,
    table: Table,
    history: History,
    /// The keys of the positions before the present one.
    trail: Vec<u64>,
    limits: Limits,
    deadline: Option<Instant>,
    nodes: u64,
}

impl Search {
    pub(crate) fn new(game: &Game, limits: Limits, deadline: Option<Instant>, seed: u64) -> Self {
        let position = game.position().clone();
        let (evaluation, history) = (Arc::new(Evaluation::new(position.variant())), History::new());
        let (mut random, mut ahead) = (ChaCha8Rng::seed_from_u64(seed ^ position.key()), game.clone());
        let mut moves = position.legal_moves();
        history.sort(&mut moves, &position, &evaluation, None);
        let candidate = |first| {
            ahead.play(first);
            let worth = |winner| if winner == position.turn() { WIN - 1 } else { 1 - WIN };
            let settled = ahead.outcome().map(|outcome| outcome.winner.map_or(0, worth));
            ahead.undo();
            Candidate { first, settled, misjudged_by: random.random_range(-limits.misjudgement..=limits.misjudgement) }
        };
        let candidates = moves.into_iter().map(candidate).collect();
        let (table, trail) = (Table::for_nodes(limits.nodes), game.earlier_keys().collect());
        Self { position, candidates, evaluation, table, history, trail, limits, deadline, nodes: 0 }
    }

    /// A search with no moves of its own to choose from, which [`Self::appraise`] points at one position after another.
    pub(crate) fn roving(
        position: Position,
        evaluation: Arc<Evaluation>,
        limits: Limits,
        deadline: Option<Instant>,
    ) -> Self {
        let (table, history) = (Table::for_nodes(limits.nodes / 16), History::new());
        let (candidates, trail) = Default::default();
        Self { position, candidates, evaluation, table, history, trail, limits, deadline, nodes: 0 }
    }

    /// The score for the side to move, exact inside the window. The variants must all list the same kinds.
    pub(crate) fn appraise(
        &mut self,
        position: Position,
        earlier: impl Iterator<Item = u64>,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Spent> {
        // A key says nothing of how the pieces move, so what was learnt in another variant does not hold.
        if depth > 0 && self.table.variant.as_ref() != Some(position.variant()) {
            self.table.start_over(position.variant());
        }
        self.position = position;
        self.trail.clear();
        self.trail.extend(earlier);
        self.explore(depth, 1, alpha, beta)
    }

    pub(crate) fn best_move(mut self) -> Option<Move> {
        if self.candidates.len() > 1 {
            let _ = (1..=self.limits.depth).find(|&depth| self.deepen(depth).map_or(true, |score| score.abs() >= WON));
        }
        self.candidates.first().map(|candidate| candidate.first)
    }

    /// Brings the best candidate to the front, so that an unfinished pass still counts.
    fn deepen(&mut self, depth: i32) -> Result<i32, Spent> {
        let mut best = -WIN;
        for index in 0..self.candidates.len() {
            let Candidate { first, settled, misjudged_by } = self.candidates[index];
            let score = match settled {
                Some(score) => score,
                None => self.after(first, |search| search.explore(depth - 1, 1, -WIN, misjudged_by.max(0) - best))?,
            };
            // Nobody misjudges a mate that they have seen.
            let score = if score.abs() < WON { score + misjudged_by } else { score };
            if score > best {
                best = score;
                self.candidates[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// The mover's score for a move, from `look`, which gives the opponent's.
    fn after(&mut self, next: Move, look: impl FnOnce(&mut Self) -> Result<i32, Spent>) -> Result<i32, Spent> {
        self.nodes += 1;
        let late = || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if self.nodes > self.limits.nodes || (self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS_AT_THE_CLOCK) && late()) {
            return Err(Spent);
        }
        self.trail.push(self.position.key());
        let undo = self.position.play(next);
        let score = look(self);
        self.position.undo(undo);
        self.trail.pop();
        score.map(|score| -score)
    }

    fn without_moves(&self, ply: i32) -> i32 {
        self.position
            .outcome_without_moves()
            .winner
            .map_or(0, |winner| if winner == self.position.turn() { WIN - ply } else { ply - WIN })
    }

    fn explore(&mut self, depth: i32, ply: i32, mut alpha: i32, beta: i32) -> Result<i32, Spent> {
        let key = self.position.key();
        if self.trail.iter().rev().take(usize::from(self.position.idle_plies())).any(|&earlier| earlier == key) {
            return Ok(0);
        }
        let in_check = self.position.in_check(self.position.turn());
        let depth = depth + i32::from(in_check && depth > 0);
        if depth <= 0 || ply >= DEEPEST {
            return self.exchanges(self.limits.exchanges, ply, alpha, beta);
        }
        let known = self.table.find(key);
        if let Some(Entry { score, bound, .. }) =
            known.filter(|entry| i32::from(entry.depth) >= depth && entry.score.abs() < WON)
            && (bound == Bound::Exact
                || (bound == Bound::AtLeast && score >= beta)
                || (bound == Bound::AtMost && score <= alpha))
        {
            return Ok(score);
        }
        let mut moves = self.position.legal_moves();
        if moves.is_empty() {
            return Ok(self.without_moves(ply));
        }
        if !in_check && self.passing_is_enough(depth, ply, beta)? {
            return Ok(beta);
        }
        self.history.sort(&mut moves, &self.position, &self.evaluation, known.map(|entry| entry.best));
        let mut entry = Entry { key, best: moves[0], score: -WIN, depth: depth as i8, bound: Bound::AtMost };
        for (index, &next) in moves.iter().enumerate() {
            let quiet = gain(&self.position, &self.evaluation, next).is_none();
            let reduction = if quiet && !in_check && depth >= 3 { (index / 4).min(1) + (index / 12).min(2) } else { 0 };
            let score = self.after(next, |search| {
                if index > 0 {
                    let glance = search.explore(depth - 1 - reduction as i32, ply + 1, -alpha - 1, -alpha)?;
                    if -glance <= alpha || (reduction == 0 && -glance >= beta) {
                        return Ok(glance);
                    }
                }
                search.explore(depth - 1, ply + 1, -beta, -alpha)
            })?;
            entry.score = entry.score.max(score);
            if score > alpha {
                (alpha, entry.best, entry.bound) =
                    (score, next, if score >= beta { Bound::AtLeast } else { Bound::Exact });
            }
            if quiet {
                self.history.note(next, if score >= beta { 16 * depth * depth.min(10) } else { -2 * depth });
            }
            if score >= beta {
                break;
            }
        }
        self.table.store(entry);
        Ok(entry.score)
    }

    /// Whether the position is so good that it would hold even if the opponent moved twice.
    fn passing_is_enough(&mut self, depth: i32, ply: i32, beta: i32) -> Result<bool, Spent> {
        let worth_trying = depth >= 3
            && beta.abs() < WON
            && !self.evaluation.is_depleted(&self.position, self.position.turn())
            && self.evaluation.score(&self.position) >= beta;
        Ok(worth_trying
            && self.after(Move::PASS, |search| search.explore(depth - 3 - depth / 6, ply + 1, -beta, 1 - beta))?
                >= beta)
    }

    /// Follows captures, and answers to check, until the position is quiet.
    fn exchanges(&mut self, left: i32, ply: i32, mut alpha: i32, beta: i32) -> Result<i32, Spent> {
        if self.position.count_moves() == 0 {
            return Ok(self.without_moves(ply));
        }
        let standing = self.evaluation.score(&self.position);
        let in_check = self.position.in_check(self.position.turn());
        if left == 0 || (!in_check && standing >= beta) {
            return Ok(standing);
        }
        let (mut moves, mut best) = (Vec::new(), if in_check { ply - WIN } else { standing });
        if in_check {
            self.position.add_moves(&mut moves);
        } else {
            self.position.add_captures(&mut moves);
        }
        self.history.sort(&mut moves, &self.position, &self.evaluation, None);
        for next in moves {
            alpha = alpha.max(best);
            let hopeless =
                gain(&self.position, &self.evaluation, next).is_some_and(|gain| standing + 2 * gain + 100 < alpha);
            if best < beta && (in_check || !hopeless) {
                best = best.max(self.after(next, |search| search.exchanges(left - 1, ply + 1, -beta, -alpha))?);
            }
        }
        Ok(best)
    }
}
