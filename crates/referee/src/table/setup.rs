//! The start of a game of any kind, as its log keeps it.

use chesshall_cards::Deal;
use chesshall_rules::{Army, BySide, Square, Variant};
use serde::{Deserialize, Serialize};

use super::BoardSetup;

/// What is on the table at the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableSetup {
    /// A board and two armies.
    Board(BoardSetup),
    /// Card chess: the armies, a copy of the cards, and both decks or the packs as they were shuffled.
    Cards(Deal),
}

impl TableSetup {
    /// A board game from its usual start or from a FEN, less the pieces on some squares.
    pub fn board(variant: &Variant, fen: Option<String>, removed: Vec<Square>) -> Self {
        Self::Board(BoardSetup {
            variant: variant.spec().clone(),
            fen,
            removed,
            at_odds: true,
            fair: false,
            drawn: None,
        })
    }

    /// The same, noting whether its terms were asked for as the fair ones.
    #[must_use]
    pub fn meant_to_be_fair(self, fair: bool) -> Self {
        let Self::Board(board) = self else { return self };
        Self::Board(BoardSetup { fair, ..board })
    }

    /// Whether they were. A deal keeps no note of it, so there it is whether they are.
    pub fn is_meant_to_be_fair(&self) -> bool {
        match self {
            Self::Board(board) => board.fair,
            Self::Cards(deal) => {
                let spec = deal.armies().spec();
                spec.armies.white.fair_terms(&spec.armies.black).unwrap_or_default() == spec.terms
            }
        }
    }

    /// The same kind of game between other armies, from their usual start.
    #[must_use]
    pub fn between(self, armies: &Variant) -> Self {
        match self {
            Self::Board(_) => Self::board(armies, None, Vec::new()),
            Self::Cards(deal) => Self::Cards(deal.with_armies(armies)),
        }
    }

    /// The same with a first position drawn from a seed, in a game such as Chess960.
    #[must_use]
    pub fn drawn(self, seed: i64) -> Self {
        let Self::Board(board) = self else { return self };
        Self::Board(board.drawn(seed))
    }

    /// Whether somebody has set its position, or taken pieces off.
    pub fn is_custom(&self) -> bool {
        matches!(self, Self::Board(board) if (board.fen.is_some() && board.drawn.is_none()) || !board.removed.is_empty())
    }

    /// The built-in army whose home game this is.
    pub fn home_game(&self) -> Option<chesshall_rules::army::BuiltIn> {
        let Self::Board(board) = self else { return None };
        board.variant.home_game()
    }

    /// The two armies, if the players choose them.
    pub fn armies(&self) -> Option<BySide<Army>> {
        match self {
            Self::Board(board) => board.variant.war.then(|| board.variant.armies.clone()),
            Self::Cards(deal) => Some(deal.armies().spec().armies.clone()),
        }
    }

    /// The squares whose pieces are taken off.
    pub fn removed(&self) -> &[Square] {
        let Self::Board(board) = self else { return &[] };
        &board.removed
    }

    /// The same, with the pieces on these squares taken off instead.
    #[must_use]
    pub fn without(self, removed: Vec<Square>) -> Self {
        let Self::Board(board) = self else { return self };
        Self::Board(BoardSetup { removed, at_odds: true, ..board })
    }

    /// The cards and the decks, in card chess.
    pub fn deal(&self) -> Option<&Deal> {
        let Self::Cards(deal) = self else { return None };
        Some(deal)
    }

    /// The same for another game, in which no deck is in the order that the players have seen.
    pub(crate) fn for_rematch(self, seed: i64) -> Self {
        match self {
            Self::Board(board) => Self::Board(board.for_rematch(seed)),
            Self::Cards(deal) => Self::Cards(deal.reshuffled()),
        }
    }

    /// Whether its players may exchange pieces as their armies allow.
    pub(crate) fn allows_swaps(&self) -> bool {
        matches!(self, Self::Board(board) if board.fen.is_none())
    }

    /// Each player's things set up for the other colour, if that can be done.
    pub(crate) fn turned(&self) -> Option<Self> {
        match self {
            Self::Board(board) => board.turned().map(Self::Board),
            Self::Cards(deal) => deal.swapped().map(Self::Cards),
        }
    }

    /// Gives up its own copy of the armies for that of the variant made from them, which all its games share.
    pub(crate) fn share_armies(&mut self, variant: &Variant) {
        if let Self::Board(board) = self {
            board.variant = variant.spec().clone();
        }
    }

    pub(crate) fn has_two_armies(&self) -> bool {
        self.armies().is_some_and(|armies| armies.white != armies.black)
    }
}
