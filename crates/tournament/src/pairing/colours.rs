//! The colour that a player is due, and who gets it when both are.

use std::cmp::Ordering;

use super::Cause;
use super::field::{Field, Seat};
use crate::{Colour, System};

/// How much a player needs a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    None,
    Mild,
    Strong,
    Absolute,
}

/// A player's colours in the games that were played.
#[derive(Clone, Debug)]
pub(super) struct Colours {
    history: Vec<Colour>,
    /// Whites less Blacks.
    pub(super) balance: i32,
    pub(super) last: Option<Colour>,
    /// The colour of the last two games, if it was the same.
    pub(super) twice: Option<Colour>,
    pub(super) wish: Option<Colour>,
    pub(super) need: Need,
}

impl Colours {
    pub(super) fn new(history: Vec<Colour>, system: System) -> Self {
        let balance: i32 = history.iter().map(|&colour| if colour == Colour::White { 1 } else { -1 }).sum();
        let last = history.last().copied();
        let twice = history.last_chunk().and_then(|&[a, b]| (a == b).then_some(a));
        let fewer = if balance > 0 { Colour::Black } else { Colour::White };
        let (wish, need) = match (balance.abs(), twice, last) {
            (_, _, None) => (None, Need::None),
            (2.., ..) => (Some(fewer), Need::Absolute),
            (_, Some(colour), _) if system == System::Dutch => (Some(!colour), Need::Absolute),
            (1, ..) => (Some(fewer), Need::Strong),
            (_, _, Some(colour)) => (Some(!colour), Need::Mild),
        };
        Self { history, balance, last, twice, wish, need }
    }

    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        self.wish.is_some() && self.wish == other.wish
    }

    /// Whether this player's wish for the same colour prevails, and why. `None` leaves it to rank.
    pub(super) fn prevails_over(&self, other: &Self) -> Option<(bool, Cause)> {
        let claim = |of: &Self| (of.need, if of.need == Need::Absolute { of.balance.abs() } else { 0 });
        match claim(self).cmp(&claim(other)) {
            Ordering::Equal => {
                let mut backwards = self.history.iter().rev().zip(other.history.iter().rev());
                backwards.find(|(a, b)| a != b).map(|(&had, _)| (Some(!had) == self.wish, Cause::Alternation))
            }
            order => Some((order == Ordering::Greater, Cause::GreaterNeed)),
        }
    }
}

impl Field<'_> {
    /// The colour of the higher-ranked player of a pair, and the rule that decided if both were due the same.
    pub(super) fn allocate(&self, higher: &Seat, lower: &Seat) -> (Colour, Option<Cause>) {
        match (higher.colours.wish, lower.colours.wish) {
            (Some(wish), Some(other)) if wish == other => {
                let (prevails, cause) =
                    higher.colours.prevails_over(&lower.colours).unwrap_or((true, Cause::HigherRank));
                (if prevails { wish } else { !wish }, Some(cause))
            }
            (Some(wish), _) => (wish, None),
            (None, Some(other)) => (!other, None),
            (None, None) if higher.seed.is_multiple_of(2) => (self.tournament.initial_colour, None),
            (None, None) => (!self.tournament.initial_colour, None),
        }
    }
}
