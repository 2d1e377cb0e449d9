//! Which moves to try first. They are generated and rated in stages, since the first one or two often settle the matter.

use chesshall_rules::Move;
use chesshall_rules::probe::Probe;

use super::Searcher;
use super::exchange::{gain, see_at_least};
use super::history::Context;
use super::threats::Danger;
use super::transposition::PackedMove;
use crate::sets::{first, has};

/// A trade that loses no more than this is an even one between slightly unequal pieces.
pub(super) const EVEN_TRADE: i32 = -45;
const CHECK_BONUS: i32 = 12_000;
const KILLER_BONUS: i32 = 20_000;
const PROMOTION_BONUS: i32 = 24;
/// The rating of a move that wins at once.
const REACHES_GOAL: i32 = i32::MAX;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    #[default]
    HashMove,
    Gains,
    Quiet,
    LosingGains,
}

/// The moves of one node. Its lists are kept from node to node, so that a search does not allocate.
#[derive(Default)]
pub(super) struct MovePicker {
    /// The legal moves that are not rated yet.
    unrated: Vec<Move>,
    rated: Vec<(i32, Move)>,
    losing: Vec<(i32, Move)>,
    pub(super) stage: Stage,
    hash_move: PackedMove,
    /// The hash move, once it has been given out.
    given: Option<Move>,
    /// Whether there is more to pick from than the gains.
    wants_all: bool,
    /// Whether the quiet moves that are left are not worth trying.
    pub(super) skips_quiet: bool,
    /// The moves that were searched and refuted nothing.
    pub(super) failed: Vec<Move>,
}

impl MovePicker {
    pub(super) fn reset(&mut self, hash_move: PackedMove, wants_all: bool) {
        self.unrated.clear();
        self.rated.clear();
        self.losing.clear();
        self.failed.clear();
        self.stage = Stage::HashMove;
        self.hash_move = hash_move;
        self.given = None;
        self.wants_all = wants_all;
        self.skips_quiet = false;
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<(i32, Move)> {
        // With the place in the low bits, the maximum is found without a branch.
        let keys = (0_u32..).zip(&self.rated).map(|(place, &(rating, _))| i64::from(rating) << 32 | i64::from(!place));
        let best = keys.fold(i64::MIN, i64::max);
        (!self.rated.is_empty()).then(|| self.rated.swap_remove(!best as u32 as usize))
    }
}

/// What a refutation so deep counts for.
pub(super) fn history_bonus(depth: i32) -> i32 {
    (160 * depth - 60).min(1_500)
}

impl Searcher {
    /// Whether a move captures, or promotes because it must.
    #[inline(always)]
    pub(super) fn is_gain(&self, next: Move) -> bool {
        self.position.captured_by(next).is_some() || (next.is_promotion() && !self.evaluation.model.has_drops)
    }

    /// Whether the moved piece itself checks, or seems to.
    #[inline(always)]
    pub(super) fn is_direct_check(&self, next: Move) -> bool {
        let Some(royal) = self.evaluation.royal(!self.position.turn()) else { return false };
        Probe(&self.position).would_check(next.lands(), next.target_index(), first(self.position.placement(royal)))
    }

    #[inline(always)]
    fn contexts(&self, next: Move, ply: usize) -> [Context; 4] {
        let [last, own] = self.frames[ply].continuations;
        [Context::default(), Context::leaving(next), last, own]
    }

    #[inline(always)]
    pub(super) fn quiet_history(&self, next: Move, ply: usize) -> i32 {
        let [plain, leaving, last, own] = self.contexts(next, ply);
        let count = |context| self.history.count(context, next);
        count(plain) + count(leaving) + count(last) + count(own)
    }

    #[inline(always)]
    pub(super) fn pick(&mut self, ply: usize) -> Option<Move> {
        loop {
            let picker = &mut self.pickers[ply];
            match picker.stage {
                Stage::HashMove => {
                    let hash_move = std::mem::take(&mut picker.hash_move);
                    let legal =
                        self.unpack(hash_move, ply).filter(|&next| self.pickers[ply].wants_all || self.is_gain(next));
                    if legal.is_some() {
                        self.pickers[ply].given = legal;
                        return legal;
                    }
                    self.rate_gains(ply);
                }
                Stage::Gains => match picker.take_best() {
                    Some((REACHES_GOAL, next)) => return Some(next),
                    Some((_, next)) if see_at_least(&self.position, &self.evaluation, next, EVEN_TRADE) => {
                        return Some(next);
                    }
                    Some(losing) => picker.losing.push(losing),
                    None => self.rate_quiet(ply),
                },
                Stage::Quiet if picker.skips_quiet || picker.rated.is_empty() => {
                    picker.stage = Stage::LosingGains;
                    std::mem::swap(&mut picker.rated, &mut picker.losing);
                }
                Stage::Quiet | Stage::LosingGains => return picker.take_best().map(|(_, next)| next),
            }
        }
    }

    /// The legal move that a packed one stands for. The table's may be of another position.
    #[inline(always)]
    pub(super) fn unpack(&mut self, packed: PackedMove, ply: usize) -> Option<Move> {
        if !packed.is_move() {
            return None;
        }
        let probe = Probe(&self.position);
        let found = &mut self.pickers[ply].unrated;
        found.clear();
        probe.add_moves_to(
            packed.origin().map_or(packed.lands(), |from| probe.kind_on(from).index()),
            packed.target(),
            found,
        );
        found.drain(..).find(|&next| PackedMove::of(next) == packed)
    }

    #[inline(always)]
    fn rate_gains(&mut self, ply: usize) {
        Probe(&self.position).add_gains(&mut self.pickers[ply].unrated);
        let mut index = 0;
        while let Some(&next) = self.pickers[ply].unrated.get(index) {
            if Some(next) == self.pickers[ply].given {
                self.pickers[ply].unrated.swap_remove(index);
            } else if self.reaches_goal(next) {
                self.pickers[ply].rated.push((REACHES_GOAL, next));
                self.pickers[ply].unrated.swap_remove(index);
            } else if self.is_gain(next) {
                let history = self.history.count(Context::taking(self.position.captured_by(next)), next);
                let risk = self.evaluation.value(self.position.moved_by(next)).min(1_000);
                let rating = 16 * gain(&self.position, &self.evaluation, next) - risk + history / 2;
                self.pickers[ply].rated.push((rating, next));
                self.pickers[ply].unrated.swap_remove(index);
            } else {
                index += 1;
            }
        }
        self.pickers[ply].stage = Stage::Gains;
    }

    #[inline(always)]
    fn rate_quiet(&mut self, ply: usize) {
        self.pickers[ply].stage = Stage::Quiet;
        let picker = &mut self.pickers[ply];
        if picker.skips_quiet {
            return;
        }
        if picker.wants_all {
            Probe(&self.position).add_others(&mut picker.unrated);
        }
        if picker.unrated.is_empty() {
            return;
        }
        self.threats.survey(&self.position, &self.evaluation);
        let mut rated = std::mem::take(&mut self.pickers[ply].rated);
        let probe = Probe(&self.position);
        let royal = self.evaluation.royal(!self.position.turn()).map(|royal| first(self.position.placement(royal)));
        // The generator gives the moves of one kind in a row.
        let mut kind = None;
        let mut checking = 0;
        let mut danger = Danger::default();
        for &next in self.pickers[ply].unrated.iter().filter(|&&next| Some(next) != self.pickers[ply].given) {
            if kind != Some(next.lands()) {
                danger = self.threats.to(self.evaluation.value(next.lands()));
                kind = Some(next.lands());
                if let Some(royal) = royal {
                    checking = probe.checking_squares(next.lands(), royal);
                }
            }
            let mut rating = self.quiet_history(next, ply) + danger.relief(next);
            if has(checking, next.target_index()) && see_at_least(&self.position, &self.evaluation, next, EVEN_TRADE) {
                rating += CHECK_BONUS;
            }
            if next.is_promotion() {
                rating += PROMOTION_BONUS * gain(&self.position, &self.evaluation, next);
            }
            rated.push((rating + if Some(next) == self.frames[ply].killer { KILLER_BONUS } else { 0 }, next));
        }
        self.pickers[ply].rated = rated;
    }

    /// Counts a refutation for `best`, and against the moves that were tried before it.
    pub(super) fn update_histories(&mut self, best: Move, depth: i32, ply: usize) {
        let bonus = history_bonus(depth);
        let is_quiet = !self.is_gain(best);
        if is_quiet {
            self.frames[ply].killer = Some(best);
        }
        self.note(best, bonus, ply);
        for index in 0..self.pickers[ply].failed.len() {
            let failed = self.pickers[ply].failed[index];
            if is_quiet || self.is_gain(failed) {
                self.note(failed, -bonus, ply);
            }
        }
    }

    /// A quiet move that raised its side's evaluation is worth trying earlier elsewhere.
    #[inline(always)]
    pub(super) fn credit_change_in_evaluation(&mut self, ply: usize) {
        let (before, after) = (&self.frames[ply - 1], &self.frames[ply]);
        if !before.is_pressed && !after.is_pressed {
            // The constant makes up for the move's having passed to the other side.
            self.credit_last_move((200 - 6 * (after.evaluation + before.evaluation)).clamp(-600, 600), ply);
        }
    }

    /// Counts for or against the quiet move that led to a node, by what the node has shown.
    pub(super) fn credit_last_move(&mut self, bonus: i32, ply: usize) {
        let Some(last) = self.frames[ply].last_quiet else { return };
        for context in self.contexts(last, ply - 1) {
            self.history.note(context, last, bonus);
        }
    }

    fn note(&mut self, next: Move, bonus: i32, ply: usize) {
        if self.is_gain(next) {
            return self.history.note(Context::taking(self.position.captured_by(next)), next, bonus);
        }
        for context in self.contexts(next, ply) {
            self.history.note(context, next, bonus);
        }
    }
}
