//! What may be shown. A view names cards by their ids.

use chesshall_rules::{BySide, Side, Square};
use chesshall_words::{Message, Worded};
use serde::Serialize;
use utoipa::ToSchema;

use super::lasting::Lasting;
use super::{CardGame, Play};
use crate::MANA;
use crate::card::Effect;

/// All that lies open beside the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct CardTable {
    /// Whose turn it is.
    pub turn: Side,
    /// Whether this turn's action has been taken.
    pub acted: bool,
    /// Each player's mana, and how many cards they have where.
    #[schema(inline)]
    pub players: BySide<Holdings>,
    /// The face-up permanents, and the instants whose effect still lasts, oldest first.
    pub active: Vec<ActiveCard>,
}

/// What anybody can count in front of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Holdings {
    /// Ready to be paid.
    pub mana: u8,
    /// Still in the pool.
    pub pool: u8,
    /// Cards in hand.
    pub hand: usize,
    /// Cards in the deck.
    pub deck: usize,
    /// Cards on the discard pile.
    pub pile: usize,
}

/// A card whose effect lasts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct ActiveCard {
    /// Its id.
    pub card: String,
    /// Who played it.
    pub side: Side,
    /// What will end it, counted from now.
    pub ends: Message,
    /// The least that any of its ending conditions has left to count.
    pub left: u8,
    /// The pieces that it freezes.
    pub frozen: Vec<Square>,
    /// The pieces that it shields.
    pub shielded: Vec<Square>,
    /// Its walls.
    pub walls: Vec<Square>,
    /// The pieces whose moves it changes.
    pub changed: Vec<Square>,
}

/// A card in the viewer's hand, as things stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct HeldCard {
    /// Its id.
    pub card: String,
    /// What it costs now.
    pub cost: u8,
    /// Why it cannot be played now, if it cannot.
    #[schema(required)]
    pub hindrance: Option<Message>,
}

impl CardGame {
    /// What both players and any spectator see.
    pub fn table(&self) -> CardTable {
        let players = self.players.map(|player| Holdings {
            mana: player.mana,
            pool: MANA - player.mana,
            hand: player.hand.len(),
            deck: player.deck.len(),
            pile: player.pile.len(),
        });
        let active = self.lasting.iter().map(|effect| self.active_card(effect)).collect();
        CardTable { turn: self.turn, acted: self.acted, players, active }
    }

    fn active_card(&self, effect: &Lasting) -> ActiveCard {
        let card = &self.set[effect.card];
        let side = effect.player;
        let squares = |cells| self.board.grid.squares(cells);
        let ends = effect.left.ends_for(side).expect("an effect that lasts has its `until`");
        let changed = self.board.select(|piece| {
            card.effects.iter().any(|effect| {
                matches!(effect, Effect::Moves { whose, pieces, .. } if whose.side(side) == piece.side && pieces.has(piece.rank))
            })
        });
        ActiveCard {
            card: card.id.clone(),
            side,
            ends: self.armies().with_side_names(&ends),
            left: effect.left.least(),
            frozen: squares(self.board.cells_of(effect.frozen)),
            shielded: squares(self.board.cells_of(effect.shielded)),
            walls: squares(effect.walls),
            changed: squares(changed),
        }
    }

    /// A side's hand for that side alone. `legal` is what [`CardGame::legal`] gives it.
    pub fn held(&self, side: Side, legal: &[Play]) -> Vec<HeldCard> {
        let held = self.hand(side).enumerate().map(|(place, card)| {
            let can_play = legal.iter().any(|play| self.card_of(side, play).is_some_and(|other| other.id == card.id));
            let hindrance = (!can_play).then(|| self.hindrance(side, place).message());
            HeldCard { card: card.id.clone(), cost: self.cost(side, card), hindrance }
        });
        held.collect()
    }
}
