//! The ways in which a line ends while there are still moves: repetition, idleness, material and declaration.

use chesshall_rules::probe::{self, Probe};
use chesshall_rules::{Handicap, Move, Side, Variant};

use super::Searcher;
use crate::score::{FOUL, WIN, for_side};
use crate::sets::{first, has};

/// How far back to look for a repetition where captured pieces return.
const LONGEST_CYCLE_WITH_DROPS: usize = 24;
/// With more pieces than this on each side, the material ends no game.
const FEW: u32 = 3;

pub(super) struct Endings {
    pub(super) idle_limit: Option<u16>,
    /// Whether some repetitions lose.
    has_fouls: bool,
    /// The squares that a royal piece needs for a declaration, counted from its owner's far edge.
    camp_size: usize,
    board_size: usize,
    pub(super) left_off: Handicap,
    /// For each kind, the squares on which it wins.
    goals: Vec<u128>,
}

impl Endings {
    pub(super) fn of(variant: &Variant) -> Self {
        let armies = Side::BOTH.map(|side| variant.army(side).draft());
        let camp_ranks = armies[0].home.declaration.as_ref().map_or(0, |rule| rule.ranks);
        Self {
            idle_limit: probe::idle_limit(variant),
            has_fouls: armies.iter().any(|army| army.perpetual_check_loses || army.home.chase.is_some()),
            camp_size: usize::from(camp_ranks) * usize::from(variant.files()),
            board_size: variant.squares().count(),
            left_off: Handicap::default(),
            goals: variant.kinds().map(|kind| variant.goal(kind)).collect(),
        }
    }
}

impl Searcher {
    #[inline(always)]
    pub(super) fn reaches_goal(&self, next: Move) -> bool {
        has(self.endings.goals[next.lands().index()], next.target_index())
    }

    pub(super) fn without_moves(&self, ply: usize) -> i32 {
        for_side(self.position.outcome_without_moves(), self.position.turn(), WIN - ply as i32)
    }

    /// The score, if the game is over here or as good as over.
    #[inline(always)]
    pub(super) fn ending(&self, key: u64, ply: usize) -> Option<i32> {
        let probe = Probe(&self.position);
        let side = self.position.turn();
        let idle = self.position.idle_plies();
        if probe.is_decided() {
            return Some(self.without_moves(ply));
        }
        if self.frames[ply].follows_capture
            && Side::BOTH.iter().any(|&side| probe.army(side).count_ones() <= FEW)
            && let Some(outcome) = probe.outcome_by_material()
        {
            return Some(for_side(outcome, side, WIN - ply as i32));
        }
        if self.endings.idle_limit.is_some_and(|limit| idle >= limit) || probe.is_counted_out() {
            return Some(if self.position.count_moves() == 0 { self.without_moves(ply) } else { 0 });
        }
        if self.endings.camp_size > 0 && self.has_entered_camp(side) && probe.can_declare(&self.endings.left_off) {
            return Some(WIN - ply as i32);
        }
        let span = if self.evaluation.model.has_drops { LONGEST_CYCLE_WITH_DROPS } else { idle.into() };
        self.repetition(key, span.min(self.frames[ply].since_null_move), ply)
    }

    fn has_entered_camp(&self, side: Side) -> bool {
        self.evaluation.royal(side).is_some_and(|royal| {
            let square = first(self.position.placement(royal));
            (if side == Side::White { self.endings.board_size - 1 - square } else { square }) < self.endings.camp_size
        })
    }

    /// A cycle within the search can be repeated at will. One that reaches back into the game counts from its second time.
    #[inline(always)]
    fn repetition(&self, key: u64, span: usize, ply: usize) -> Option<i32> {
        let mut lengths =
            (2..span / 2 + 1).map(|moves| 2 * moves).filter(|length| self.keys[self.keys.len() - length] == key);
        let length = lengths.next().and_then(|length| if length <= ply { Some(length) } else { lengths.next() })?;
        let cycle =
            self.undos.len().checked_sub(length).filter(|_| self.endings.has_fouls).map(|start| &self.undos[start..]);
        Some(
            cycle
                .map_or(0, |cycle| for_side(Probe(&self.position).outcome_of_cycle(cycle), self.position.turn(), FOUL)),
        )
    }
}
