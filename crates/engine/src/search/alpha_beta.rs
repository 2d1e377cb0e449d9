//! Principal variation search: one node, and the moves that it tries.

use chesshall_rules::Move;
use chesshall_rules::probe::Probe;

use super::ordering::history_bonus;
use super::singular::Singularity;
use super::transposition::{Bound, Entry, PackedMove};
use super::{Aborted, Searcher};
use crate::score::{MOST_PLIES, WIN, WON};

/// What is known of a node while its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    pub(super) ply: usize,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Whether its exact score is wanted.
    pub(super) is_pv: bool,
    /// Whether one of its moves is expected to refute the last one.
    pub(super) is_cut_node: bool,
    /// Whether the side to move stands better than on its last turn.
    pub(super) is_improving: bool,
    /// Whether it has so little that having to move may be its undoing.
    pub(super) is_depleted: bool,
    /// The best guess at its score, without search.
    pub(super) estimate: i32,
    pub(super) hash_entry: Option<Entry>,
}

impl Searcher {
    pub(super) fn alpha_beta(
        &mut self,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
        is_cut_node: bool,
    ) -> Result<i32, Aborted> {
        if depth <= 0 || ply >= MOST_PLIES {
            return self.quiescence(0, ply, alpha, beta);
        }
        Probe(&self.position).accelerator().run(
            #[inline(always)]
            || self.inner_node(depth, ply, alpha, beta, is_cut_node),
        )
    }

    #[inline(always)]
    fn inner_node(&mut self, depth: i32, ply: usize, alpha: i32, beta: i32, is_cut_node: bool) -> Result<i32, Aborted> {
        let key = self.frames[ply].key;
        let is_pv = beta - alpha > 1;
        self.lines[ply].clear();
        if let Some(score) = self.ending(key, ply) {
            return Ok(score);
        }
        // Mate distance pruning: nothing here beats a win that is already nearer.
        let (alpha, beta) = (alpha.max(ply as i32 - WIN), beta.min(WIN - ply as i32 - 1));
        if alpha >= beta {
            return Ok(alpha);
        }
        let hash_entry = self.table.probe(key ^ self.variant_key, ply);
        if let Some(entry) = hash_entry.filter(|entry| !is_pv && entry.depth >= depth && entry.is_conclusive(beta)) {
            return Ok(entry.score);
        }
        let (evaluation, estimate) = self.static_evaluation(hash_entry, ply);
        self.frames[ply + 1].killer = None;
        if hash_entry.is_none() {
            self.credit_change_in_evaluation(ply);
        }
        let is_improving = ply >= 2 && self.frames[ply].evaluation > self.frames[ply - 2].evaluation;
        let is_depleted = self.evaluation.is_depleted(&self.position, self.position.turn());
        let mut node =
            Node { depth, ply, alpha, beta, is_pv, is_cut_node, is_improving, is_depleted, estimate, hash_entry };
        if let Some(score) = self.forward_prune(&node)? {
            if hash_entry.is_none() && depth > 1 {
                self.table.store(
                    key ^ self.variant_key,
                    ply,
                    Entry { best: PackedMove::default(), score: 0, evaluation, depth: 0, bound: Bound::Unknown },
                );
            }
            return Ok(score);
        }
        node.depth -= self.internal_iterative_reduction(&node);
        let extension = match self.singularity(&node)? {
            Singularity::Extension(plies) => plies,
            Singularity::MultiCut(score) => return Ok(score),
        };
        let (score, best) = self.try_moves(node, None, extension)?;
        let bound = match best {
            _ if score >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        self.note_error(&node, score, best, bound);
        if bound == Bound::Upper {
            self.credit_last_move(history_bonus(depth) / 2, ply);
        }
        let best = best.map_or_else(PackedMove::default, PackedMove::of);
        self.table.store(key ^ self.variant_key, ply, Entry { best, score, evaluation, depth: node.depth, bound });
        Ok(score)
    }

    /// Corrects the evaluation of like positions, unless a capture or the window accounts for the difference.
    fn note_error(&mut self, node: &Node, score: i32, best: Option<Move>, bound: Bound) {
        let frame = &self.frames[node.ply];
        let error = score - frame.evaluation;
        let is_shown = bound != if error > 0 { Bound::Upper } else { Bound::Lower };
        if is_shown && !frame.is_pressed && best.is_none_or(|best| !self.is_gain(best)) {
            self.corrections.note(frame.structure, self.position.turn(), error, node.depth);
        }
    }

    /// The node's score without the `excluded` move, and the move that raised it above alpha, if any.
    ///
    /// The hash move is searched so many plies deeper as `extension` says.
    #[inline(always)]
    pub(super) fn try_moves(
        &mut self,
        mut node: Node,
        excluded: Option<Move>,
        mut extension: i32,
    ) -> Result<(i32, Option<Move>), Aborted> {
        let ply = node.ply;
        self.pickers[ply].reset(node.hash_entry.map_or_else(PackedMove::default, |entry| entry.best), true);
        let mut highest = -WIN;
        let mut best = None;
        let mut tried = 0;
        while let Some(next) = self.pick(ply) {
            if Some(next) == excluded {
                continue;
            }
            tried += 1;
            if highest > -WON && self.prunes_move(&node, next, tried) {
                continue;
            }
            let score = self.try_move(&node, next, tried, std::mem::take(&mut extension))?;
            highest = highest.max(score);
            if score > node.alpha {
                node.alpha = score;
                best = Some(next);
                if node.is_pv {
                    self.update_pv(next, ply);
                }
            }
            if score >= node.beta {
                self.update_histories(next, node.depth, ply);
                break;
            }
            self.pickers[ply].failed.push(next);
        }
        Ok((if tried == 0 && excluded.is_none() { self.without_moves(ply) } else { highest }, best))
    }

    /// The first move gets the whole window. The others get a null window, and are searched again only if they beat it.
    #[inline(always)]
    pub(super) fn try_move(&mut self, node: &Node, next: Move, tried: i32, extension: i32) -> Result<i32, Aborted> {
        let Node { ply, alpha, beta, is_pv, is_cut_node, .. } = *node;
        let depth = node.depth - 1;
        let reduction = self.late_move_reduction(node, next, tried);
        let may_extend = extension == 0 && self.is_safe_check(next, ply);
        self.after(next, ply, |searcher| {
            let depth = depth + extension + i32::from(may_extend && searcher.frames[ply + 1].is_pressed);
            if tried > 1 {
                let reduction = reduction - i32::from(searcher.frames[ply + 1].is_pressed);
                let shallow = (depth - reduction).max(1).min(depth);
                let mut null_window =
                    searcher.alpha_beta(shallow, ply + 1, -alpha - 1, -alpha, shallow < depth || !is_cut_node)?;
                if -null_window > alpha && shallow < depth {
                    null_window = searcher.alpha_beta(depth, ply + 1, -alpha - 1, -alpha, !is_cut_node)?;
                }
                if -null_window <= alpha || !is_pv {
                    return Ok(null_window);
                }
            }
            searcher.alpha_beta(depth, ply + 1, -beta, -alpha, !is_pv && !is_cut_node)
        })
    }
}
