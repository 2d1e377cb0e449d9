//! Games in which pieces are left off before the first move.

use chesshall_words::{Message, Worded, message, worded_errors};

use super::Game;
use crate::{Kind, Move, Outcome, Position, RuleBook, Setup, SetupError, Side, Square};

/// The pieces that were left off, of both sides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handicap(Vec<Kind>);

/// Why some pieces cannot be left off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HandicapError {
    /// A square is empty, or holds a royal piece.
    Setup(SetupError),
    /// They shield a royal piece.
    Check(Side),
    /// A side is left with no move.
    NoMove(Side),
    /// The game would have ended.
    Over(Outcome),
}

impl Worded for HandicapError {
    fn message(&self) -> Message {
        match self {
            Self::Setup(why) => message!("handicap-unplayable", why),
            Self::Check(side) => message!("handicap-check", side),
            Self::NoMove(side) => message!("handicap-no-move", side),
            Self::Over(outcome) => message!("handicap-over", outcome),
        }
    }
}

worded_errors!(HandicapError);

impl Handicap {
    /// What `start` lacks of `whole`, if it differs in no other way.
    pub(super) fn between(whole: &Position, start: &Position) -> Self {
        let is_part = start.variant().kinds().all(|kind| {
            start.placement(kind) & !whole.placement(kind) == 0 && start.in_hand(kind) == whole.in_hand(kind)
        });
        let missing = whole.pieces().filter(|&(square, _)| is_part && start.piece_on(square).is_none());
        Self(missing.map(|(_, kind)| kind).collect())
    }

    /// How many of a kind were left off.
    pub fn count(&self, kind: Kind) -> u32 {
        self.0.iter().filter(|&&other| other == kind).count() as u32
    }
}

impl Position {
    /// The first position of a game without the pieces on some squares.
    ///
    /// A game that has a declaration follows shogi, where the side that gives the handicap moves first.
    ///
    /// # Errors
    /// When what is left is no game.
    pub fn at_odds(&self, removed: &[Square]) -> Result<Self, HandicapError> {
        let mut start = self.without(removed).map_err(|error| match error {
            SetupError::WrongSideInCheck(side) => HandicapError::Check(side),
            other => HandicapError::Setup(other),
        })?;
        let first = start.turn();
        if start.in_check(first) && !self.in_check(first) {
            return Err(HandicapError::Check(first));
        }
        if !start.in_check(first) {
            let mut passed = start.clone();
            passed.play(Move::NULL);
            if passed.count_moves() == 0 {
                return Err(HandicapError::NoMove(!first));
            }
        }
        if let Some(rule) =
            self.variant().declaration_rule().filter(|_| self.key() == Self::start(self.variant()).key())
        {
            let handicap = Handicap::between(self, &start);
            let given = |side| rule.points_of(self.lineup(), side, |kind| handicap.count(kind));
            let turn = if given(Side::Black) > given(Side::White) { Side::Black } else { Side::White };
            start = Self::from_setup(self.variant(), &Setup { turn, ..start.setup() }).map_err(HandicapError::Setup)?;
        }
        match Game::new(start.clone(), RuleBook::fide()).outcome() {
            Some(outcome) => Err(HandicapError::Over(outcome)),
            None => Ok(start),
        }
    }
}
