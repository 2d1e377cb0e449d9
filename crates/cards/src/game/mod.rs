//! A game in progress: the board, both players' cards and mana, and the effects that last.

mod draws;
mod effects;
mod error;
mod lasting;
mod legality;
mod play;
mod sight;
mod targets;
#[cfg(test)]
mod tests;
mod turn;
mod view;

use chesshall_rules::{BySide, Move, Outcome, Position, Side, Variant};
use tinyvec::ArrayVec;

pub use error::PlayError;
pub use play::Play;
pub use sight::{Prospects, Sight};
pub use view::{ActiveCard, CardTable, HeldCard, Holdings};

use self::lasting::Lasting;
use crate::armies::Armies;
use crate::board::Board;
use crate::grid::Cell;
use crate::set::CardIndex;
use crate::{Card, CardSet, DECK_SIZE, Deal, HAND_SIZE, MANA};

type Cards = ArrayVec<[CardIndex; DECK_SIZE]>;

/// One player's cards and mana. A face-up permanent is in [`CardGame::lasting`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Player {
    /// The top card last.
    deck: Cards,
    /// The card held longest first.
    hand: Cards,
    pile: Cards,
    /// The cards that they have played, which everybody has seen.
    shown: Cards,
    /// In front of them. The rest is in the pool.
    mana: u8,
}

impl Player {
    /// Tells how many there were to draw.
    fn draw(&mut self, count: usize) -> usize {
        let count = count.min(self.deck.len());
        for _ in 0..count {
            self.hand.extend(self.deck.pop());
        }
        count
    }

    fn gain(&mut self, amount: i32) {
        self.mana = (i32::from(self.mana) + amount).clamp(0, MANA.into()) as u8;
    }
}

/// The latest action, for as long as an instant may answer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct LastAction {
    side: Side,
    /// Where the piece went, if it was a chess move.
    moved_to: Option<Cell>,
    captured: bool,
    before: Board,
    /// Whether an instant has changed the board since.
    disturbed: bool,
}

/// A game of card chess, secrets included. [`CardGame::table`] and [`CardGame::sight`] give what may be shown.
#[derive(Clone, Debug)]
pub struct CardGame {
    set: CardSet,
    armies: Armies,
    board: Board,
    players: BySide<Player>,
    /// The oldest first.
    lasting: Vec<Lasting>,
    turn: Side,
    /// Whether this turn's action has been taken.
    acted: bool,
    /// How many actions there have been.
    actions: u32,
    idle_plies: u16,
    last: Option<LastAction>,
    /// The board with the effects on it. Its side to move is the one whose action comes next.
    position: Position,
    /// The keys of the positions that count for a repetition, the present one last, each with the move that made it.
    trail: Vec<(u64, Option<Move>)>,
    outcome: Option<Outcome>,
}

impl CardGame {
    /// A game at White's first turn, with both hands drawn and White's first mana taken.
    pub fn new(deal: &Deal) -> Self {
        let position = Position::start(deal.armies());
        let deck = |side: Side| deal.decks[side].iter().rev().copied().collect();
        let mut players = BySide::from_fn(|side| Player { deck: deck(side), ..Player::default() });
        for side in Side::BOTH {
            players[side].draw(HAND_SIZE);
        }
        players.white.gain(1);
        Self {
            set: deal.set().clone(),
            armies: deal.armies.clone(),
            board: Board::of(&position),
            players,
            lasting: Vec::new(),
            turn: Side::White,
            acted: false,
            actions: 0,
            idle_plies: 0,
            last: None,
            trail: vec![(position.key(), None)],
            position,
            outcome: None,
        }
    }

    /// The cards that may be in either deck.
    pub fn set(&self) -> &CardSet {
        &self.set
    }

    /// The armies, as they move when no card has changed them.
    pub fn armies(&self) -> &Variant {
        self.armies.variant()
    }

    /// Whose turn it is. That lasts until they end it.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Whether this turn's action has been taken.
    pub fn has_acted(&self) -> bool {
        self.acted
    }

    /// The board as the cards have changed it. Its side to move is the one whose action comes next.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A side's hand, the card held longest first. A [`Play`] names a card by its place here.
    pub fn hand(&self, side: Side) -> impl Iterator<Item = &Card> {
        self.players[side].hand.iter().map_while(|&card| self.set.get(card))
    }

    /// The result, if the game has ended without any claim.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn next_to_act(&self) -> Side {
        if self.acted { !self.turn } else { self.turn }
    }
}
