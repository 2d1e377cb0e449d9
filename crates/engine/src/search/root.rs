//! Iterative deepening over the moves of the first position.

use std::cmp::Reverse;
use std::sync::Arc;

use chesshall_rules::{Game, Move};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::alpha_beta::Node;
use super::exchange::{gain, see_at_least};
use super::{Aborted, Searcher};
use crate::control::Control;
use crate::score::{WIN, WON};
use crate::{Analysis, Line, Score};

/// From this depth on, a search starts with a narrow window around the last score.
const ASPIRATION_DEPTH: i32 = 4;
const ASPIRATION_WINDOW: i32 = 14;

struct RootMove {
    /// It starts with the candidate's own move.
    line: Vec<Move>,
    score: i32,
    misjudged_by: i32,
}

/// Nobody misjudges a mate that they have seen.
fn misjudge(score: i32, by: i32) -> i32 {
    if score.abs() < WON { score + by } else { score }
}

impl Searcher {
    /// Searches ever deeper until `control` ends it. `report` hears of each depth, and says whether to go on.
    pub(crate) fn think(
        &mut self,
        game: &Game,
        control: &Arc<Control>,
        mut report: impl FnMut(&Analysis) -> bool,
    ) -> Analysis {
        self.take_up(game, control);
        let mut candidates = self.candidates();
        let wanted = control.limits.lines.min(candidates.len());
        let mut analysis = Analysis { depth: 0, nodes: 0, lines: Vec::new() };
        for depth in (1..=control.limits.depth).take_while(|_| wanted > 0) {
            self.root_depth = depth.into();
            let is_whole = (0..wanted).try_for_each(|rank| self.aspiration_search(&mut candidates[rank..])).is_ok();
            if is_whole {
                candidates[..wanted].sort_by_key(|candidate| Reverse(candidate.score));
                analysis.depth = depth;
            } else if depth == 1 {
                self.rank_statically(&mut candidates);
            }
            // An unfinished pass may have found a better first move, but its other lines cannot be compared.
            if is_whole || wanted == 1 || depth == 1 {
                let line = |best: &RootMove| Line {
                    score: Score::of(misjudge(best.score, -best.misjudged_by)),
                    moves: best.line.clone(),
                };
                analysis.lines = candidates[..wanted].iter().map(line).collect();
            }
            let must_stop = control.spend(std::mem::take(&mut self.uncounted));
            analysis.nodes = control.nodes();
            if !is_whole || !report(&analysis) || must_stop {
                break;
            }
        }
        analysis
    }

    fn candidates(&self) -> Vec<RootMove> {
        let limits = &self.control.limits;
        let mut moves = self.position.legal_moves();
        moves.retain(|next| limits.only.is_empty() || limits.only.contains(next));
        moves.sort_by_key(|&next| Reverse(gain(&self.position, &self.evaluation, next)));
        let mut random = ChaCha8Rng::seed_from_u64(limits.seed ^ self.position.key());
        let mut error = || random.random_range(-limits.misjudgement..=limits.misjudgement);
        moves.into_iter().map(|first| RootMove { line: vec![first], score: -WIN, misjudged_by: error() }).collect()
    }

    /// Stands in for a first pass that was cut short, which may not have reached the only sound move.
    fn rank_statically(&mut self, candidates: &mut [RootMove]) {
        let mut position = self.position.clone();
        for candidate in candidates.iter_mut() {
            candidate.line.truncate(1);
            let first = candidate.line[0];
            let is_safe = see_at_least(&position, &self.evaluation, first, 0);
            let undo = position.play(first);
            let score = -self.static_score(&position);
            position.undo(undo);
            let loss = if is_safe || score.abs() >= WON { 0 } else { self.evaluation.bounty(first.lands()) };
            candidate.score = misjudge(score - loss, candidate.misjudged_by);
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
    }

    /// Brings the best candidate to the front, widening the window until its score lies inside.
    fn aspiration_search(&mut self, candidates: &mut [RootMove]) -> Result<(), Aborted> {
        let last = candidates[0].score;
        let mut window = if self.root_depth >= ASPIRATION_DEPTH && last.abs() < WON {
            ASPIRATION_WINDOW + last.abs() / 16
        } else {
            2 * WIN
        };
        let mut alpha = (last - window).max(-WIN);
        let mut beta = (last + window).min(WIN);
        let mut depth = self.root_depth;
        loop {
            let score = self.search_root(candidates, depth, alpha, beta)?;
            if score <= alpha {
                (alpha, beta) = ((score - window).max(-WIN), (alpha + beta) / 2);
                depth = self.root_depth;
            } else if score >= beta {
                beta = (score + window).min(WIN);
                depth = (depth - 1).max(self.root_depth - 2).max(1);
            } else {
                return Ok(());
            }
            window += window * 2 / 3;
        }
    }

    /// One pass. A candidate goes to the front as soon as it leads, so that an unfinished pass still counts.
    fn search_root(
        &mut self,
        candidates: &mut [RootMove],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Aborted> {
        let (_, estimate) = self.static_evaluation(None, 0);
        let mut highest = -WIN;
        for index in 0..candidates.len() {
            let first = candidates[index].line[0];
            let by = candidates[index].misjudged_by;
            let [low, high] = [alpha, beta].map(|bar| misjudge(bar, -by));
            let node = Node {
                depth,
                ply: 0,
                alpha: low,
                beta: high,
                is_pv: true,
                is_cut_node: false,
                is_improving: true,
                is_depleted: false,
                estimate,
                hash_entry: None,
            };
            let score = misjudge(self.try_move(&node, first, index as i32 + 1, 0)?, by);
            highest = highest.max(score);
            if score > alpha {
                alpha = score;
                self.update_pv(first, 0);
                candidates[index].score = score;
                candidates[index].line.clone_from(&self.lines[0]);
                candidates[..=index].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        Ok(highest)
    }
}
