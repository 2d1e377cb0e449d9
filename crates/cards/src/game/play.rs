//! A play, and its text: `e2e4`, `card-blink:g1,e4`, `end`, `end:card-fog,card-spur`.

use chesshall_rules::{Move, MoveDetails, Side, Square};
use chesshall_words::{Message, Worded, message};

use super::{CardGame, PlayError};
use crate::card::MOST_CHOICES;
use crate::{Card, DECK_SIZE};

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    /// A chess move of [`CardGame::position`].
    Move(Move),
    /// A card.
    Card {
        /// Its place in the hand.
        place: usize,
        /// The squares that the player has chosen.
        squares: Vec<Square>,
    },
    /// The end of the turn.
    End {
        /// The places in the hand of the cards to discard.
        discards: Vec<usize>,
    },
}

impl CardGame {
    /// Reads a play. A chess move may be in coordinates or in algebraic notation.
    ///
    /// # Errors
    /// When the text names no move, square or card of the hand. [`CardGame::after`] judges the rest.
    pub fn parse(&self, side: Side, text: &str) -> Result<Play, PlayError> {
        let (head, tail) = text.trim().split_once(':').unwrap_or((text.trim(), ""));
        let list = tail.split(',').map(str::trim).filter(|item| !item.is_empty());
        let find = |id: &str, taken: &[usize]| {
            let mut held = self.hand(side).enumerate();
            held.position(|(place, card)| card.id == id && !taken.contains(&place)).ok_or(PlayError::NotHeld)
        };
        if head == "end" {
            let mut discards = Vec::new();
            for id in list.take(DECK_SIZE + 1) {
                discards.push(find(id, &discards)?);
            }
            Ok(Play::End { discards })
        } else if head.starts_with("card-") {
            let squares = list.take(MOST_CHOICES + 1).map(|name| name.parse().map_err(|_| PlayError::Targets));
            Ok(Play::Card { place: find(head, &[])?, squares: squares.collect::<Result<_, _>>()? })
        } else {
            self.may_act(side)?;
            let spelt = |candidate: &Move| self.position.coordinates(*candidate) == text;
            match self.candidate_moves().into_iter().find(spelt) {
                Some(found) => Ok(Play::Move(found)),
                None => self.position.parse_move(text).map(Play::Move).map_err(|why| PlayError::Move(why.message())),
            }
        }
    }

    /// The card that a play lays down.
    pub fn card_of(&self, side: Side, play: &Play) -> Option<&Card> {
        let Play::Card { place, .. } = play else { return None };
        self.hand(side).nth(*place)
    }

    /// A play as [`CardGame::parse`] reads it. It names the discards, which are secret.
    pub fn spell(&self, side: Side, play: &Play) -> String {
        let id = |&place: &usize| self.hand(side).nth(place).map(|card| card.id.clone()).unwrap_or_default();
        let (head, list): (_, Vec<_>) = match play {
            Play::Move(chosen) => return self.position.coordinates(*chosen),
            Play::Card { place, squares } => (id(place), squares.iter().map(Square::to_string).collect()),
            Play::End { discards } => ("end".to_owned(), discards.iter().map(id).collect()),
        };
        if list.is_empty() { head } else { format!("{head}:{}", list.join(",")) }
    }

    /// A legal play for the log that everybody reads: `Nf3`, `Blink g1 e4+`, `Discards 2`. `after` is its result.
    pub fn announce(&self, side: Side, play: &Play, after: &Self) -> Message {
        let gives_check = after.position.checkers(!side) & !self.position.checkers(!side) != 0;
        let check = if gives_check { "+" } else { "" };
        match play {
            Play::End { discards } if discards.is_empty() => message!("card-log-ends-turn"),
            Play::End { discards } => message!("card-log-discards", count = discards.len()),
            Play::Move(chosen) => Message::verbatim(self.notation(*chosen) + check),
            Play::Card { squares, .. } => {
                let card = self.card_of(side, play).expect("a legal play's card is in the hand").title();
                let squares: String = squares.iter().map(|square| format!(" {square}")).collect();
                message!("card-log-plays", card, notation = squares + check)
            }
        }
    }

    /// Without the sign of a check.
    fn notation(&self, chosen: Move) -> String {
        if self.position.legal_moves().contains(&chosen) {
            return self.position.san(chosen).trim_end_matches(['+', '#']).to_owned();
        }
        // Only the end of an effect makes this move legal, so the notation of chess has no word for it.
        let MoveDetails { piece, from, to, .. } = self.position.details(chosen);
        let code = self.armies().code(piece);
        match from {
            Some(from) if self.armies.is_pawn(piece) => format!("{from}-{to}"),
            Some(from) => format!("{code}{from}-{to}"),
            None => format!("{code}@{to}"),
        }
    }
}
