//! The endings that need no claim.

use super::draws::{FIVEFOLD, SEVENTY_FIVE_MOVES};
use super::material::Material;
use super::{Ending, Game, Outcome, chase};
use crate::army::{ChaseRule, Goal, HomeRules, WayToLose};
use crate::board::Bits;
use crate::lineup::Recruit;
use crate::{BySide, Position, Side, Undo, Variant};

/// When a variant's games end for want of progress.
pub(crate) struct Draws<'a> {
    /// Whether the rule book's claims come before these limits.
    pub(crate) claims: bool,
    pub(crate) repetitions: u8,
    pub(crate) idle_plies: Option<u16>,
    pub(crate) chase: Option<&'a ChaseRule>,
}

impl Variant {
    /// The home game's own rules, when an army plays itself.
    pub(crate) fn home_rules(&self) -> Option<&HomeRules> {
        self.lineup().one_army().then(|| &self.army(Side::White).draft().home)
    }

    pub(crate) fn draws(&self) -> Draws<'_> {
        match self.home_rules() {
            Some(home) if home.rule_book => {
                Draws { claims: true, repetitions: FIVEFOLD, idle_plies: Some(SEVENTY_FIVE_MOVES), chase: None }
            }
            Some(home) if home.has_own_draws() => Draws {
                claims: false,
                repetitions: home.repetitions.unwrap_or(3),
                idle_plies: home.idle_plies,
                chase: home.chase.as_ref(),
            },
            _ => Draws { claims: false, repetitions: 3, idle_plies: Some(100), chase: None },
        }
    }
}

impl Position {
    /// The result when the side to move has no legal move.
    pub fn outcome_without_moves(&self) -> Outcome {
        let side = self.turn();
        match self.outcome_by_arrival() {
            Some(outcome) => outcome,
            None if self.passes() >= 2 => self.outcome_on_points(),
            None if self.in_check(side) => Outcome::loss(side, Ending::Checkmate),
            None if self.loses_by(side, WayToLose::NoMoves) => Outcome::loss(side, Ending::NoMoves),
            None => Outcome::draw(Ending::Stalemate),
        }
    }

    /// The end by a den that is entered, or a goal that is reached.
    pub(crate) fn outcome_by_arrival(&self) -> Option<Outcome> {
        let by_goal = || {
            let kind = self.arrived()?;
            let loser = !self.variant().owner(kind);
            let is_enthroned = self.placement(kind) & self.lineup().throne(loser) != 0
                && self.lineup().goals(self.lineup().recruit(kind)).contains(&Goal::Throne);
            Some(Outcome::loss(loser, if is_enthroned { Ending::Throne } else { Ending::FarRank }))
        };
        self.invaded().map(|loser| Outcome::loss(loser, Ending::Den)).or_else(by_goal)
    }

    /// Each side's half-points, in a game that two passes would decide by them.
    pub fn half_points(&self) -> Option<BySide<u32>> {
        let rule = self.variant().home_rules()?.scoring.as_ref()?;
        Some(BySide::from_fn(|side| {
            let of_kind =
                |(kind, recruit): (_, &Recruit)| self.placement(kind).count() * u32::from(recruit.piece().points);
            let bonus = if side == Side::Black { rule.black_half_points.into() } else { 0 };
            2 * self.lineup().kinds_of(side).map(of_kind).sum::<u32>() + bonus
        }))
    }

    fn outcome_on_points(&self) -> Outcome {
        let points = self.half_points().unwrap_or_default();
        Outcome { winner: Side::BOTH.into_iter().find(|&side| points[side] > points[!side]), ending: Ending::Passes }
    }

    fn loses_by(&self, side: Side, way: WayToLose) -> bool {
        self.variant().army(side).draft().loses(way)
    }

    fn is_bared(&self, side: Side) -> bool {
        let holds_any = || self.lineup().kinds_of(side).any(|(kind, _)| self.in_hand(kind) > 0);
        self.loses_by(side, WayToLose::BareRoyal) && self.army_cells(side).count() == 1 && !holds_any()
    }

    /// A bared side has one move in which to bare the other, and draw.
    fn bare_royal_outcome(&self) -> Option<Outcome> {
        let us = self.turn();
        let bares_back = |reply| {
            let mut after = self.clone();
            after.play(reply);
            after.is_bared(!us)
        };
        match (self.is_bared(us), self.is_bared(!us)) {
            (false, false) => None,
            (true, true) => Some(Outcome::draw(Ending::BareRoyal)),
            (false, true) => Some(Outcome::loss(!us, Ending::BareRoyal)),
            (true, false) => {
                (!self.legal_moves().into_iter().any(bares_back)).then(|| Outcome::loss(us, Ending::BareRoyal))
            }
        }
    }

    pub(crate) fn outcome_by_material(&self) -> Option<Outcome> {
        let is_dead = Side::BOTH.iter().all(|&side| self.is_harmless_alone(side))
            || Material::of(self).is_some_and(|material| material.is_dead());
        is_dead.then(|| Outcome::draw(Ending::DeadMaterial)).or_else(|| self.bare_royal_outcome())
    }

    /// The ending when the plies of `cycle` have led from this position back to it once too often.
    pub(crate) fn outcome_of_cycle(&self, cycle: &[Undo]) -> Outcome {
        let mut checks = BySide::from_fn(|side| self.variant().army(side).draft().perpetual_check_loses);
        let mut first = self.clone();
        for &undo in cycle.iter().rev() {
            checks[!first.turn()] &= first.in_check(first.turn());
            first.undo(undo);
        }
        let (guilty, ending) = match self.variant().draws().chase {
            Some(rule) if !checks.white && !checks.black => {
                (chase::chasers(rule, first, cycle), Ending::PerpetualChase)
            }
            _ => (checks, Ending::PerpetualCheck),
        };
        let alone = Side::BOTH.into_iter().find(|&side| guilty[side] && !guilty[!side]);
        alone.map_or(Outcome::draw(Ending::Repetition), |loser| Outcome::loss(loser, ending))
    }
}

impl Game {
    pub(super) fn judge(&self) -> Option<Outcome> {
        let position = &self.position;
        if position.count_moves() == 0 {
            return Some(position.outcome_without_moves());
        }
        let draws = position.variant().draws();
        let idle = draws.idle_plies.is_some_and(|most| position.idle_plies() >= most);
        (position.outcome_by_material().or_else(|| self.repetition_outcome(&draws)))
            .or_else(|| position.is_counted_out().then(|| Outcome::draw(Ending::Counting)))
            .or_else(|| idle.then(|| Outcome::draw(Ending::NoProgress)))
    }

    fn repetition_outcome(&self, draws: &Draws<'_>) -> Option<Outcome> {
        let earlier = self.earlier_occurrences();
        let first = earlier[earlier.len().checked_sub(usize::from(draws.repetitions) - 1)?];
        let cycle: Vec<Undo> = self.plies[first..].iter().map(|ply| ply.undo).collect();
        Some(self.position.outcome_of_cycle(&cycle))
    }
}
