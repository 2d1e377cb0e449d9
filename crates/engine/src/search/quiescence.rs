//! Follows captures, and answers to check, until the position is quiet.

use chesshall_rules::probe::Probe;

use super::exchange::{gain, see_at_least};
use super::ordering::Stage;
use super::transposition::{Bound, Entry, PackedMove};
use super::{Aborted, PRESSED, Searcher};
use crate::score::{MOST_PLIES, WON};

/// What a capture may bring beyond its material.
const DELTA_MARGIN: i32 = 160;
/// On a crowded board the captures multiply without end. Past so many nodes, only the likeliest of each is followed.
const WIDE_NODES: u32 = 200;

impl Searcher {
    /// `followed` counts the plies since the main search ended.
    pub(super) fn quiescence(&mut self, followed: i32, ply: usize, alpha: i32, beta: i32) -> Result<i32, Aborted> {
        Probe(&self.position).accelerator().run(
            #[inline(always)]
            || self.leaf(followed, ply, alpha, beta),
        )
    }

    #[inline(always)]
    fn leaf(&mut self, followed: i32, ply: usize, mut alpha: i32, beta: i32) -> Result<i32, Aborted> {
        let key = self.frames[ply].key;
        let is_pressed = self.frames[ply].is_pressed;
        self.lines[ply].clear();
        self.exchange_nodes = if followed == 0 { 0 } else { self.exchange_nodes.saturating_add(1) };
        if let Some(score) = self.ending(key, ply) {
            return Ok(score);
        }
        let hash_entry = self.table.probe(key ^ self.variant_key, ply);
        if let Some(entry) = hash_entry.filter(|entry| beta - alpha == 1 && entry.is_conclusive(beta)) {
            return Ok(entry.score);
        }
        if followed >= self.exchanges || ply >= MOST_PLIES {
            let is_over = is_pressed && self.position.count_moves() == 0;
            return Ok(if is_over { self.without_moves(ply) } else { self.evaluate(ply) });
        }
        let (evaluation, estimate) = self.static_evaluation(hash_entry, ply);
        let mut entry =
            Entry { best: PackedMove::default(), score: estimate, evaluation, depth: 0, bound: Bound::Upper };
        if estimate >= beta {
            if hash_entry.is_none() {
                self.table.store(key ^ self.variant_key, ply, Entry { bound: Bound::Lower, ..entry });
            }
            return Ok(estimate);
        }
        alpha = alpha.max(estimate);
        self.pickers[ply].reset(hash_entry.map_or_else(PackedMove::default, |entry| entry.best), is_pressed);
        while let Some(next) = self.pick(ply) {
            let stage = self.pickers[ply].stage;
            if entry.score > -WON && stage == Stage::LosingGains {
                break;
            }
            if !is_pressed && stage == Stage::Gains {
                let hope = estimate + gain(&self.position, &self.evaluation, next) + DELTA_MARGIN;
                if hope <= alpha && !self.reaches_goal(next) && !self.is_direct_check(next) {
                    entry.score = entry.score.max(hope);
                    continue;
                }
            }
            if !is_pressed && stage == Stage::Quiet && !see_at_least(&self.position, &self.evaluation, next, 0) {
                continue;
            }
            let score = self.after(next, ply, |searcher| searcher.quiescence(followed + 1, ply + 1, -beta, -alpha))?;
            entry.score = entry.score.max(score);
            if score > alpha {
                alpha = score;
                entry.best = PackedMove::of(next);
                self.update_pv(next, ply);
            }
            if score >= beta {
                entry.bound = Bound::Lower;
                break;
            }
            self.pickers[ply].skips_quiet = is_pressed && entry.score > -WON;
            if self.exchange_nodes > WIDE_NODES && entry.score > -WON {
                break;
            }
        }
        if entry.score == PRESSED {
            return Ok(self.without_moves(ply));
        }
        self.table.store(key ^ self.variant_key, ply, entry);
        Ok(entry.score)
    }
}
