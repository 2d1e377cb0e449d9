//! How a game ends: each army's ways to lose, and the draws of chess as the cards change them.

use chesshall_rules::army::WayToLose;
use chesshall_rules::probe::Probe;
use chesshall_rules::{Claim, ClaimError, DrawRules, Ending, FlagRule, Move, Outcome, Side};

use super::CardGame;
use super::legality::Escape;

fn draw(ending: Ending) -> Outcome {
    Outcome { winner: None, ending }
}

impl CardGame {
    /// The end that the game has come to. A den, a goal or a second pass ends it at once, and no card answers that.
    /// All else is judged while the action is still to be taken.
    pub(super) fn judge(&self) -> Option<Outcome> {
        if Probe(&self.position).is_decided() {
            return Some(self.position.outcome_without_moves());
        }
        if self.acted {
            return None;
        }
        if !matches!(self.way_out(), Escape::Found(_)) {
            let loss = |ending| Outcome { winner: Some(!self.turn), ending };
            return Some(match self.armies().army(self.turn).draft().loses_by.contains(&WayToLose::NoMoves) {
                _ if self.faces_check() => loss(Ending::Checkmate),
                true => loss(Ending::NoMoves),
                false => draw(Ending::Stalemate),
            });
        }
        if !Side::BOTH.into_iter().any(|side| self.can_win(side, FlagRule::Ends)) {
            return Some(draw(Ending::DeadMaterial));
        }
        let by_material = self.is_without_cards().then(|| Probe(&self.position).outcome_by_material()).flatten();
        by_material.or_else(|| self.automatic_draw())
    }

    /// Only without cards and their lasting effects do the armies' moves show all that can still happen.
    fn is_without_cards(&self) -> bool {
        !self.has_cards() && self.lasting.is_empty()
    }

    /// Whether the side on turn is in check, now or once this turn's effects have expired.
    fn faces_check(&self) -> bool {
        let passed = Self { acted: true, actions: self.actions + 1, ..self.clone() };
        self.position.in_check(self.turn) || passed.ended(&[]).is_err()
    }

    /// Lack of material counts only when neither player has a card left in hand or deck.
    fn can_win(&self, side: Side, rule: FlagRule) -> bool {
        self.has_cards() || self.position.has_material_to_win(side, rule)
    }

    fn has_cards(&self) -> bool {
        Side::BOTH.into_iter().any(|side| !self.players[side].hand.is_empty() || !self.players[side].deck.is_empty())
    }

    /// The keys of the earlier positions that still count for a repetition, oldest first.
    pub fn earlier_keys(&self) -> impl Iterator<Item = u64> {
        self.trail[..self.trail.len() - 1].iter().map(|&(key, _)| key)
    }

    /// The draw that a claim brings, under a rule book that has it.
    ///
    /// # Errors
    /// Why the claim is wrong.
    pub fn claim(&self, side: Side, claim: Claim) -> Result<Outcome, ClaimError> {
        if self.outcome.is_some() { Err(ClaimError::GameOver) } else { self.claim_draw(side, claim) }
    }

    /// The result when one side's time is over.
    pub fn flag_outcome(&self, flagged: Side, rule: FlagRule) -> Outcome {
        let wins = match self.is_without_cards() {
            true => self.position.can_win_on_time(!flagged, rule),
            false => self.can_win(!flagged, rule),
        };
        Outcome { winner: wins.then_some(!flagged), ending: Ending::Time }
    }
}

impl DrawRules for CardGame {
    fn occurrences(&self) -> usize {
        let present = self.position.key();
        self.earlier_keys().filter(|&key| key == present).count() + 1
    }

    fn idle_plies(&self) -> u16 {
        self.idle_plies
    }

    fn latest_moves(&self) -> impl Iterator<Item = Move> {
        self.trail.iter().rev().map_while(|&(_, played)| played)
    }

    fn has_winning_material(&self, side: Side) -> bool {
        self.can_win(side, FlagRule::Claimed)
    }
}
