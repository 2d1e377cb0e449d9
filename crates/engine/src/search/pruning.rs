//! Where the search spends its work: the nodes and moves that it skips, and those that it looks at less or more deeply.
//!
//! A side that is in check or about to lose its den never passes and is never judged without its moves.

use std::sync::LazyLock;

use chesshall_rules::Move;

use super::alpha_beta::Node;
use super::exchange::see_at_least;
use super::ordering::{EVEN_TRADE, Stage};
use super::{Aborted, Searcher};
use crate::score::{FOUL, WON};

/// How far the score may swing in one ply.
const FUTILITY_MARGIN: i32 = 75;
/// Reductions are counted in these parts of a ply.
const PLY: i32 = 1024;

/// For each depth and each place in the order of moves.
static BASE_REDUCTIONS: LazyLock<[[i16; 64]; 64]> = LazyLock::new(|| {
    // A table of logarithms to 1/32, since the library's differ between machines in their last bits.
    let log = |number: usize| (32.0 * (number.max(1) as f64).ln()).round() as i32;
    std::array::from_fn(|depth| std::array::from_fn(|tried| (800 + log(depth) * log(tried) * 10 / 23) as i16))
});

fn base_reduction(depth: i32, tried: i32) -> i32 {
    BASE_REDUCTIONS[depth.clamp(0, 63) as usize][tried.clamp(0, 63) as usize].into()
}

impl Searcher {
    /// The node's score, if it is so good or so bad that its moves need not be tried.
    pub(super) fn forward_prune(&mut self, node: &Node) -> Result<Option<i32>, Aborted> {
        let Node { depth, ply, alpha, beta, estimate, .. } = *node;
        if node.is_pv || self.frames[ply].is_pressed || beta.abs() >= FOUL || estimate.abs() >= FOUL {
            return Ok(None);
        }
        // Reverse futility pruning.
        if depth <= 8
            && estimate - FUTILITY_MARGIN * depth + FUTILITY_MARGIN * 2 / 3 * i32::from(node.is_improving) >= beta
        {
            return Ok(Some((estimate + beta) / 2));
        }
        // Razoring.
        if depth <= 3 && estimate + 3 * FUTILITY_MARGIN * depth < alpha {
            let score = self.quiescence(0, ply, alpha, beta)?;
            if score <= alpha {
                return Ok(Some(score));
            }
        }
        // Null move pruning.
        let may_try_null_move = self.frames[ply].since_null_move > 0 && !node.is_depleted;
        if depth >= 3 && estimate >= beta && may_try_null_move {
            let shallow = depth - 4 - depth / 4 - ((estimate - beta) / 200).min(3);
            let score =
                self.after(Move::NULL, ply, |searcher| searcher.alpha_beta(shallow, ply + 1, -beta, -alpha, false))?;
            return Ok((score >= beta).then_some(if score >= WON { beta } else { score }));
        }
        Ok(None)
    }

    /// A ply less for a node with no hash move to start from. It will have one the next time.
    pub(super) fn internal_iterative_reduction(&self, node: &Node) -> i32 {
        let has_hash_move = node.hash_entry.is_some_and(|entry| entry.best.is_move());
        i32::from(!has_hash_move && node.depth >= 4 && (node.is_pv || node.is_cut_node))
    }

    /// Late move, futility, history and SEE pruning, given that another move at least does not lose.
    #[inline(always)]
    pub(super) fn prunes_move(&mut self, node: &Node, next: Move, tried: i32) -> bool {
        let Node { depth, ply, .. } = *node;
        let stage = self.pickers[ply].stage;
        if stage < Stage::Quiet || node.is_depleted {
            return false;
        }
        let loses_more_than =
            |most: i32| !see_at_least(&self.position, &self.evaluation, next, -most * self.evaluation.stakes());
        if stage == Stage::LosingGains || self.is_direct_check(next) || self.evaluation.model.nears_goal(next) {
            return depth <= 8 && loses_more_than(95 * depth);
        }
        let history = self.quiet_history(next, ply);
        let shallow = (depth - base_reduction(depth, tried) / PLY + history / 8_000).max(0);
        let is_late = tried > (4 + depth * depth) * (2 + 2 * i32::from(node.is_improving)) / 3;
        let is_futile = !self.frames[ply].is_pressed
            && !next.is_promotion()
            && shallow <= 7
            && node.estimate + 110 + 100 * shallow <= node.alpha;
        if is_late || is_futile {
            self.pickers[ply].skips_quiet = true;
            return true;
        }
        (depth <= 4 && history < -3_500 * depth) || (shallow <= 7 && loses_more_than(22 * shallow * shallow))
    }

    /// The check extension: such a check costs no depth, until the line is twice as long as the search is deep.
    #[inline(always)]
    pub(super) fn is_safe_check(&self, next: Move, ply: usize) -> bool {
        (ply as i32) < 2 * self.root_depth
            && self.is_direct_check(next)
            && see_at_least(&self.position, &self.evaluation, next, EVEN_TRADE)
    }

    /// How many plies less a move gets at first, the later it comes and the worse it has done.
    #[inline(always)]
    pub(super) fn late_move_reduction(&self, node: &Node, next: Move, tried: i32) -> i32 {
        if node.depth < 2 || tried <= 1 + i32::from(node.is_pv) {
            return 0;
        }
        let mut parts = base_reduction(node.depth, tried);
        parts -= if self.is_gain(next) { PLY } else { self.quiet_history(next, node.ply) / 10 };
        parts += PLY * (i32::from(node.is_cut_node) - i32::from(node.is_pv));
        parts += PLY / 2 * i32::from(!node.is_improving);
        parts / PLY
    }
}
