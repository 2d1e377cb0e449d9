//! The results that a player has to ask for.

use chesshall_words::{Message, Worded, message, worded_errors};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::material::Material;
use super::{DrawRules, Ending, Game, Handicap, Outcome};
use crate::army::DeclarationRule;
use crate::board::Bits;
use crate::lineup::Lineup;
use crate::{Kind, Move, Position, Side, Variant};

/// Something that a player may claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    /// A draw by the third occurrence of the position.
    Threefold,
    /// A draw by the same moves three times running.
    Succession,
    /// A draw by fifty moves each with no capture or pawn move.
    FiftyMoves,
    /// A draw because the opponent has no winning material.
    NoWinningMaterial,
    /// A win by declaration, as in shogi.
    Declaration,
}

/// Why a claim is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClaimError {
    /// The game has ended.
    GameOver,
    /// The game or its rule book has no such claim.
    NotInTheRules,
    /// The position has occurred only this often.
    TooFewOccurrences(usize),
    /// The latest moves are no cycle.
    NoSuccession,
    /// Only this many plies have gone by without progress.
    TooFewMoves(u16),
    /// The opponent can still win.
    WinningMaterial(Side),
    /// A side declares out of turn, or in check.
    DeclarationOutOfTurn,
    /// The royal piece is not in the enemy's camp, which is this deep.
    DeclarationRoyal(u8),
    /// Too few other pieces are in the enemy's camp.
    DeclarationPieces {
        /// How many there must be.
        needed: u8,
        /// How many there are.
        pieces: u32,
    },
    /// Those pieces and the hand are worth too little.
    DeclarationPoints {
        /// What they must be worth.
        needed: u16,
        /// What they are worth.
        points: u32,
    },
}

impl Worded for ClaimError {
    fn message(&self) -> Message {
        match self {
            Self::GameOver => message!("claim-game-over"),
            Self::NotInTheRules => message!("claim-not-in-the-rules"),
            Self::TooFewOccurrences(count) => message!("claim-too-few-occurrences", count),
            Self::NoSuccession => message!("claim-no-succession"),
            Self::TooFewMoves(plies) => message!("claim-too-few-moves", moves = plies / 2),
            Self::WinningMaterial(side) => message!("claim-winning-material", side),
            Self::DeclarationOutOfTurn => message!("claim-declaration-out-of-turn"),
            Self::DeclarationRoyal(ranks) => message!("claim-declaration-royal", ranks),
            Self::DeclarationPieces { needed, pieces } => message!("claim-declaration-pieces", needed, pieces),
            Self::DeclarationPoints { needed, points } => message!("claim-declaration-points", needed, points),
        }
    }
}

worded_errors!(ClaimError);

impl Game {
    /// Everything that this game and its rule book let a player claim, at any time.
    pub fn possible_claims(&self) -> Vec<Claim> {
        let variant = self.position.variant();
        let applies = |claim: &Claim| match claim {
            Claim::Threefold | Claim::Succession | Claim::FiftyMoves => variant.draws().claims,
            Claim::NoWinningMaterial => variant.has_standard_pieces(),
            Claim::Declaration => false,
        };
        let declaration = variant.declaration_rule().map(|_| Claim::Declaration);
        self.book.claims.iter().copied().filter(applies).chain(declaration).collect()
    }

    /// The claims of one side that would succeed now.
    pub fn claims(&self, side: Side) -> Vec<Claim> {
        let mut claims = self.possible_claims();
        claims.retain(|&claim| self.claim(side, claim).is_ok());
        claims
    }

    /// The end that the side to move can bring about by a claim that any engine would make, or that has come anyway.
    pub fn outcome_with_claims(&self) -> Option<Outcome> {
        let claims = [Claim::Declaration, Claim::Threefold, Claim::FiftyMoves];
        self.outcome.or_else(|| claims.into_iter().find_map(|claim| self.claim(self.position.turn(), claim).ok()))
    }

    /// The result that a claim brings. The game itself is left as it is.
    ///
    /// # Errors
    /// Why the claim is wrong.
    pub fn claim(&self, side: Side, claim: Claim) -> Result<Outcome, ClaimError> {
        if self.outcome.is_some() {
            return Err(ClaimError::GameOver);
        }
        if !self.possible_claims().contains(&claim) {
            return Err(ClaimError::NotInTheRules);
        }
        if claim != Claim::Declaration {
            return self.claim_draw(side, claim);
        }
        let rule = self.position.variant().declaration_rule().ok_or(ClaimError::NotInTheRules)?;
        declare(rule, &self.position, &self.handicap, side)
    }
}

impl DrawRules for Game {
    fn occurrences(&self) -> usize {
        self.earlier_occurrences().len() + 1
    }

    fn idle_plies(&self) -> u16 {
        self.position.idle_plies()
    }

    fn latest_moves(&self) -> impl Iterator<Item = Move> {
        self.moves().rev()
    }

    fn has_winning_material(&self, side: Side) -> bool {
        Material::of(&self.position).is_none_or(|material| material.is_winning(side))
    }
}

impl Variant {
    pub(crate) fn declaration_rule(&self) -> Option<&DeclarationRule> {
        self.home_rules()?.declaration.as_ref()
    }
}

impl Position {
    pub(crate) fn can_declare(&self, handicap: &Handicap) -> bool {
        self.variant().declaration_rule().is_some_and(|rule| declare(rule, self, handicap, self.turn()).is_ok())
    }
}

impl DeclarationRule {
    /// What so many of each of a side's kinds are worth.
    pub(crate) fn points_of(&self, lineup: &Lineup, side: Side, count: impl Fn(Kind) -> u32) -> u32 {
        let others = lineup.kinds_of(side).filter(|(_, recruit)| !recruit.piece().royal);
        let is_major = |letter: &str| self.worth_five.iter().any(|major| major == letter.trim_start_matches('+'));
        others.map(|(kind, recruit)| count(kind) * if is_major(&recruit.piece().letter) { 5 } else { 1 }).sum()
    }
}

/// The win, or the condition that is not met. Pieces that were left off count for the side that gave them.
fn declare(
    rule: &DeclarationRule,
    position: &Position,
    handicap: &Handicap,
    side: Side,
) -> Result<Outcome, ClaimError> {
    let lineup = position.lineup();
    let camp = lineup.camps[side].far_ranks(rule.ranks);
    let pieces = (position.army_cells(side) & camp).count().saturating_sub(1);
    let points = rule.points_of(lineup, side, |kind| {
        (position.placement(kind) & camp).count() + u32::from(position.in_hand(kind)) + handicap.count(kind)
    });
    let needed = rule.points[side as usize];
    if position.turn() != side || position.in_check(side) {
        Err(ClaimError::DeclarationOutOfTurn)
    } else if !position.royal_cell(side).is_some_and(|royal| camp.has(royal)) {
        Err(ClaimError::DeclarationRoyal(rule.ranks))
    } else if pieces < rule.pieces.into() {
        Err(ClaimError::DeclarationPieces { needed: rule.pieces, pieces })
    } else if points < needed.into() {
        Err(ClaimError::DeclarationPoints { needed, points })
    } else {
        Ok(Outcome::loss(!side, Ending::Declaration))
    }
}
