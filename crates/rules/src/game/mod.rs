//! A position with its history: the endings and claims.

mod chase;
mod claims;
mod counting;
mod draws;
mod endings;
mod handicap;
mod helpmate;
mod material;
mod outcome;
mod rule_book;

pub use claims::{Claim, ClaimError};
pub use draws::DrawRules;
pub use handicap::{Handicap, HandicapError};
pub use outcome::{Ending, Outcome};
pub use rule_book::{FlagRule, RuleBook};

use crate::{Move, Position, Side, Square, Undo};

#[derive(Clone, Debug)]
struct Ply {
    undo: Undo,
    /// The key of the position before it.
    before: u64,
}

/// A game from its first position to its latest.
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    position: Position,
    book: RuleBook,
    handicap: Handicap,
    plies: Vec<Ply>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game that starts from a position. The usual one less some pieces makes it a handicap game.
    pub fn new(start: Position, book: RuleBook) -> Self {
        Self::at_odds(&Position::start(start.variant()), start, book)
    }

    /// A game that starts from what a handicap has left of `whole`.
    pub fn at_odds(whole: &Position, start: Position, book: RuleBook) -> Self {
        let handicap = Handicap::between(whole, &start);
        let mut game = Self { position: start.clone(), start, book, handicap, plies: Vec::new(), outcome: None };
        game.outcome = game.judge();
        game
    }

    /// The same game as if two pieces had started on each other's squares, if its moves could then have been played.
    pub fn with_swap(&self, pair: [Square; 2]) -> Option<Self> {
        let start = self.start.swapped(pair)?;
        let mut game = Self { position: start.clone(), start, plies: Vec::new(), ..self.clone() };
        for played in self.moves() {
            let touches = |square: &Square| self.start.lineup().grid.cell(*square) == Some(played.to);
            game.play(
                game.position.legal_moves().into_iter().find(|&legal| legal == played && !pair.iter().any(touches))?,
            );
        }
        game.outcome.is_none().then_some(game)
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position after so many of its moves.
    pub fn position_after(&self, plies: usize) -> Position {
        let mut position = self.position.clone();
        self.plies.iter().skip(plies).rev().for_each(|ply| position.undo(ply.undo));
        position
    }

    /// The rule book.
    pub fn rule_book(&self) -> &RuleBook {
        &self.book
    }

    /// The pieces that were left off.
    pub fn handicap(&self) -> &Handicap {
        &self.handicap
    }

    /// The moves so far.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator {
        self.plies.iter().map(|ply| ply.undo.played)
    }

    /// The [keys](Position::key) of the earlier positions, oldest first.
    pub fn earlier_keys(&self) -> impl Iterator<Item = u64> {
        self.plies.iter().map(|ply| ply.before)
    }

    /// Plays one of the position's legal moves.
    pub fn play(&mut self, legal: Move) {
        let before = self.position.key();
        let undo = self.position.play(legal);
        self.plies.push(Ply { undo, before });
        self.outcome = self.judge();
    }

    /// Takes back the latest move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let ply = self.plies.pop()?;
        self.position.undo(ply.undo);
        self.outcome = self.judge();
        Some(ply.undo.played)
    }

    /// The result, if the game has ended without any claim.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The result when one side's time is over, and the opponent, with time left, claims.
    pub fn flag_outcome(&self, flagged: Side) -> Outcome {
        self.outcome.unwrap_or_else(|| {
            let wins = self.position.can_win_on_time(!flagged, self.book.flag);
            Outcome { winner: wins.then_some(!flagged), ending: Ending::Time }
        })
    }

    /// The plies after which the present position stood before, oldest first; 0 is the start.
    fn earlier_occurrences(&self) -> Vec<usize> {
        let key = self.position.key();
        (0..self.plies.len()).filter(|&index| self.plies[index].before == key).collect()
    }
}
