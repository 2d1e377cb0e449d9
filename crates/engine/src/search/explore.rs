//! Principal variation search: one node, and the moves that it tries.

use chesshall_rules::Move;

use super::table::{Bound, Entry, Mark};
use super::{Searcher, Spent};
use crate::score::{MOST_PLIES, WIN, WON};

/// What is known of a node while its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    pub(super) ply: usize,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Whether its exact score is wanted.
    pub(super) is_principal: bool,
    /// Whether one of its moves is expected to refute the last one.
    pub(super) expects_cut: bool,
    /// Whether the side to move stands better than on its last turn.
    pub(super) is_improving: bool,
    /// The best guess at its score, without search.
    pub(super) standing: i32,
    pub(super) known: Option<Entry>,
}

impl Searcher {
    pub(super) fn explore(
        &mut self,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
        expects_cut: bool,
    ) -> Result<i32, Spent> {
        if depth <= 0 || ply >= MOST_PLIES {
            return self.quiesce(0, ply, alpha, beta);
        }
        let (key, is_principal) = (self.position.key(), beta - alpha > 1);
        self.lines[ply].clear();
        if let Some(score) = self.ending(key, ply) {
            return Ok(score);
        }
        // Nothing here beats a win that is already nearer.
        let (alpha, beta) = (alpha.max(ply as i32 - WIN), beta.min(WIN - ply as i32 - 1));
        if alpha >= beta {
            return Ok(alpha);
        }
        let known = self.table.find(key ^ self.salt, ply);
        if let Some(entry) = known.filter(|entry| !is_principal && entry.depth >= depth && entry.settles(beta)) {
            return Ok(entry.score);
        }
        let (evaluation, standing) = self.appraise_statically(known, ply);
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        let is_improving = ply >= 2 && evaluation > self.frames[ply - 2].evaluation;
        let mut node = Node { depth, ply, alpha, beta, is_principal, expects_cut, is_improving, standing, known };
        if let Some(score) = self.shortcut(&node)? {
            if known.is_none() && depth > 1 {
                self.table.store(
                    key ^ self.salt,
                    ply,
                    Entry { best: Mark::default(), score: 0, evaluation, depth: 0, bound: Bound::Unknown },
                );
            }
            return Ok(score);
        }
        node.depth -= self.lack_of_lead(&node);
        let (score, best) = self.try_moves(node)?;
        let bound = match best {
            _ if score >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
            None => Bound::AtMost,
        };
        let best = best.map_or_else(Mark::default, Mark::of);
        self.table.store(key ^ self.salt, ply, Entry { best, score, evaluation, depth: node.depth, bound });
        Ok(score)
    }

    /// The node's score, and the move that raised it above alpha, if any.
    fn try_moves(&mut self, mut node: Node) -> Result<(i32, Option<Move>), Spent> {
        let ply = node.ply;
        self.pickers[ply].reset(node.known.map_or_else(Mark::default, |entry| entry.best));
        self.position.add_moves(&mut self.pickers[ply].unrated);
        if self.pickers[ply].unrated.is_empty() {
            return Ok((self.without_moves(ply), None));
        }
        let (mut highest, mut best, mut tried) = (-WIN, None, 0);
        while let Some(next) = self.pick(ply) {
            tried += 1;
            if highest > -WON && self.is_hopeless(&node, next, tried) {
                continue;
            }
            let score = self.try_move(&node, next, tried)?;
            highest = highest.max(score);
            if score > node.alpha {
                (node.alpha, best) = (score, Some(next));
                if node.is_principal {
                    self.extend_line(next, ply);
                }
            }
            if score >= node.beta {
                self.learn(next, node.depth, ply);
                break;
            }
            self.pickers[ply].failed.push(next);
        }
        Ok((highest, best))
    }

    /// The first move gets the whole window. The others are glanced at, and searched in full only if they surprise.
    pub(super) fn try_move(&mut self, node: &Node, next: Move, tried: i32) -> Result<i32, Spent> {
        let Node { ply, alpha, beta, is_principal, expects_cut, .. } = *node;
        let (depth, reduction) = (node.depth - 1, self.reduction(node, next, tried));
        let may_extend = self.is_safe_check(next, ply);
        self.after(next, ply, |searcher| {
            let depth = depth + i32::from(may_extend && searcher.frames[ply + 1].is_pressed);
            if tried > 1 {
                let reduction = reduction - i32::from(searcher.frames[ply + 1].is_pressed);
                let shallow = (depth - reduction).max(1).min(depth);
                let mut glance =
                    searcher.explore(shallow, ply + 1, -alpha - 1, -alpha, shallow < depth || !expects_cut)?;
                if -glance > alpha && shallow < depth {
                    glance = searcher.explore(depth, ply + 1, -alpha - 1, -alpha, !expects_cut)?;
                }
                if -glance <= alpha || !is_principal {
                    return Ok(glance);
                }
            }
            searcher.explore(depth, ply + 1, -beta, -alpha, !is_principal && !expects_cut)
        })
    }
}
