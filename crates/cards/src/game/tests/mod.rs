mod armies;
mod each_card;
mod endings;
mod openings;
mod random;
mod rulings;

use chesshall_rules::{BySide, Position, Side, Variant};

use super::{CardGame, Cards, PlayError};
use crate::armies::Armies;
use crate::board::Board;
use crate::{CardSet, Deal, Deck};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";
const WHITE: Side = Side::White;
const BLACK: Side = Side::Black;

fn deal(white: &str, black: &str, seed: u8) -> Deal {
    Deal::new(BySide { white, black }.map(|name| Deck::ready(name).unwrap()), [seed; 32]).unwrap()
}

/// A game from a FEN, in which both players have all their mana and no cards. Cards are named without `card-`.
fn scene(fen: &str) -> CardGame {
    scene_of(Armies::chess().variant(), fen)
}

fn scene_of(armies: &Variant, fen: &str) -> CardGame {
    let position = Position::from_fen(armies, fen).unwrap();
    let mut game = CardGame::new(&deal("bastion", "bastion", 0).with_armies(armies));
    for side in Side::BOTH {
        game.players[side] = super::Player { mana: 10, ..Default::default() };
    }
    game.board = Board::of(&position);
    game.turn = position.turn();
    game.idle_plies = position.idle_plies();
    game.actions = u32::from(position.turn() == BLACK);
    game.trail = vec![(position.key(), None)];
    CardGame { position, ..game }
}

impl CardGame {
    fn named(&self, names: &str) -> Cards {
        names.split_whitespace().map(|name| self.set.index_of(&format!("card-{name}")).expect(name)).collect()
    }

    fn with_club(mut self, file: &str) -> Self {
        self.set = CardSet::built_in().with(&Deck::from_toml(file).unwrap().club).unwrap();
        self
    }

    fn holding(mut self, side: Side, names: &str) -> Self {
        self.players[side].hand = self.named(names);
        self
    }

    /// The top card first.
    fn with_deck(mut self, side: Side, names: &str) -> Self {
        self.players[side].deck = self.named(names).into_iter().rev().collect();
        self
    }

    fn with_mana(mut self, side: Side, mana: u8) -> Self {
        self.players[side].mana = mana;
        self
    }

    /// The side on turn plays, or with `!` in front the other one.
    fn attempt(&self, text: &str) -> Result<Self, PlayError> {
        let (side, text) = text.strip_prefix('!').map_or((self.turn, text), |rest| (!self.turn, rest));
        let card = format!("card-{text}");
        let is_card = self.set.card(card.split(':').next().unwrap()).is_some();
        let play = self.parse(side, if is_card { &card } else { text })?;
        let result = self.after(side, &play);
        let listed = self.legal(side).iter().any(|legal| self.spell(side, legal) == self.spell(side, &play));
        assert!(listed == result.is_ok() || text.starts_with("end:"), "{text} and the list of legal plays disagree");
        result
    }

    #[track_caller]
    fn then(&self, plays: &str) -> Self {
        plays.split_whitespace().fold(self.clone(), |game, text| {
            game.attempt(text).unwrap_or_else(|why| panic!("{text} in {:?}: {why}", game.position))
        })
    }

    #[track_caller]
    fn refusal(&self, text: &str) -> PlayError {
        self.attempt(text).err().unwrap_or_else(|| panic!("{text} is legal"))
    }

    fn allows(&self, text: &str) -> bool {
        self.attempt(text).is_ok()
    }

    fn field(&self, number: usize) -> String {
        self.position.fen().split(' ').nth(number).unwrap().to_owned()
    }

    fn placement(&self) -> String {
        self.field(0)
    }

    fn held_names(&self, side: Side) -> String {
        self.hand(side).map(|card| &card.id["card-".len()..]).collect::<Vec<_>>().join(" ")
    }
}
