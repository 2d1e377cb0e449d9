//! Singular extensions: a hash move that is much better than every other is searched more deeply.

use super::alpha_beta::Node;
use super::transposition::Bound;
use super::{Aborted, Searcher};
use crate::score::FOUL;

const LEAST_DEPTH: i32 = 6;
/// How far short of the bar all other moves must fall for a second ply.
const DOUBLE_MARGIN: i32 = 25;

pub(super) enum Singularity {
    /// How many plies more the hash move gets, or fewer.
    Extension(i32),
    /// Another move refutes the last one too, so the node has this score at least.
    MultiCut(i32),
}

impl Searcher {
    /// Searches the other moves, to half the depth, against a bar just under the hash move's score.
    pub(super) fn singularity(&mut self, node: &Node) -> Result<Singularity, Aborted> {
        let Node { depth, ply, beta, .. } = *node;
        let promising = node.hash_entry.filter(|entry| {
            let is_proven = matches!(entry.bound, Bound::Lower | Bound::Exact) && entry.depth >= depth - 3;
            depth >= LEAST_DEPTH && (ply as i32) < 2 * self.root_depth && is_proven && entry.score.abs() < FOUL
        });
        let Some((entry, hash_move)) = promising.and_then(|entry| Some((entry, self.unpack(entry.best, ply)?))) else {
            return Ok(Singularity::Extension(0));
        };
        let bar = entry.score - 2 * depth * self.evaluation.stakes();
        let others = Node { depth: (depth - 1) / 2, alpha: bar - 1, beta: bar, is_pv: false, ..*node };
        let (score, _) = self.try_moves(others, Some(hash_move), 0)?;
        Ok(match score {
            _ if score < bar - DOUBLE_MARGIN && !node.is_pv && (ply as i32) < self.root_depth => {
                Singularity::Extension(2)
            }
            _ if score < bar => Singularity::Extension(1),
            _ if bar >= beta && !node.is_pv => Singularity::MultiCut(bar),
            _ => Singularity::Extension(-i32::from(entry.score >= beta || node.is_cut_node)),
        })
    }
}
