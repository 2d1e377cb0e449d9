//! Effects that last: what they do to the board and to the players, and how they end.

use chesshall_rules::{Position, SetupError, Side};

use super::{CardGame, PlayError};
use crate::card::{Countdown, Effect, Trigger, Whose};
use crate::grid::Set;
use crate::set::CardIndex;
use crate::{Card, CardKind, MANA};

/// A face-up permanent, or what an instant has left behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Lasting {
    pub(super) card: CardIndex,
    pub(super) player: Side,
    /// Pieces, by their numbers.
    pub(super) frozen: Set,
    pub(super) shielded: Set,
    pub(super) walls: Set,
    pub(super) left: Countdown,
    /// How many actions there had been before it. A turn counts for it only if that turn's action came later.
    pub(super) since: u32,
}

impl Lasting {
    pub(super) fn pieces(&self) -> Set {
        self.frozen | self.shielded
    }

    /// Counts something that `side` has done: as `own` if that is the card's player, and else as `opponent`.
    pub(super) fn count(&mut self, side: Side, own: Option<Trigger>, opponent: Option<Trigger>) {
        if let Some(trigger) = if side == self.player { own } else { opponent } {
            self.left.count(trigger);
        }
    }
}

/// What the lasting effects add to one player's rules.
#[derive(Clone, Copy, Default)]
pub(super) struct Modifiers {
    pub(super) income: i32,
    pub(super) price: i32,
    pub(super) hand_size: i32,
    pub(super) silenced: bool,
}

impl Modifiers {
    pub(super) fn add(&mut self, card: &Card, whose: Whose) {
        for effect in &card.effects {
            match *effect {
                Effect::Income { whose: hit, amount } if hit == whose => self.income += i32::from(amount),
                Effect::Price { whose: hit, amount } if hit == whose => self.price += i32::from(amount),
                Effect::HandSize { whose: hit, amount } if hit == whose => self.hand_size += i32::from(amount),
                Effect::Silence {} if whose == Whose::Opponent => self.silenced = true,
                _ => {}
            }
        }
    }
}

impl CardGame {
    pub(super) fn modifiers(&self, side: Side) -> Modifiers {
        let mut modifiers = Modifiers::default();
        for effect in &self.lasting {
            modifiers.add(&self.set[effect.card], if effect.player == side { Whose::Own } else { Whose::Opponent });
        }
        modifiers
    }

    pub(super) fn cost(&self, side: Side, card: &Card) -> u8 {
        (i32::from(card.cost) + self.modifiers(side).price).clamp(0, MANA.into()) as u8
    }

    fn marked(&self, marks: impl Fn(&Lasting) -> Set) -> Set {
        self.lasting.iter().fold(0, |all, effect| all | marks(effect))
    }

    pub(super) fn walls(&self) -> Set {
        self.marked(|effect| effect.walls)
    }

    pub(super) fn frozen(&self) -> Set {
        self.board.cells_of(self.marked(|effect| effect.frozen))
    }

    pub(super) fn shielded(&self) -> Set {
        self.board.cells_of(self.marked(|effect| effect.shielded))
    }

    /// Ends some effects, and tells how many. A permanent goes to the pile, where an instant is already.
    pub(super) fn end_effects(&mut self, mut ends: impl FnMut(&Lasting, &Card) -> bool) -> usize {
        let set = &self.set;
        let players = &mut self.players;
        let before = self.lasting.len();
        self.lasting.retain(|effect| {
            let is_over = ends(effect, &set[effect.card]);
            if is_over && set[effect.card].kind == CardKind::Permanent {
                players[effect.player].pile.push(effect.card);
            }
            !is_over
        });
        before - self.lasting.len()
    }

    /// Forgets the pieces that have left the board. A card that has lost all its pieces ends.
    pub(super) fn forget_the_fallen(&mut self) {
        if self.marked(Lasting::pieces) != 0 {
            let standing = self.board.numbers_on(Set::MAX);
            self.end_effects(|effect, _| effect.pieces() != 0 && effect.pieces() & standing == 0);
            for effect in &mut self.lasting {
                effect.frozen &= standing;
                effect.shielded &= standing;
            }
        }
    }

    /// Counts the end of the turn whose action has been taken, and tells whether that ends any effect.
    pub(super) fn expire(&mut self) -> bool {
        for effect in self.lasting.iter_mut().filter(|effect| effect.since < self.actions) {
            effect.count(self.turn, Some(Trigger::OwnTurns), Some(Trigger::OpponentTurns));
        }
        self.end_effects(|effect, _| effect.left.is_over()) > 0
    }

    /// Whether the end of this turn would end an effect.
    pub(super) fn has_expiring_effect(&self) -> bool {
        self.lasting.iter().any(|effect| {
            let trigger = if effect.player == self.turn { Trigger::OwnTurns } else { Trigger::OpponentTurns };
            effect.left.left(trigger) == Some(1) && (!self.acted || effect.since < self.actions)
        })
    }

    /// Hands the board and its effects to the move generator. `player` has just changed them.
    pub(super) fn rebuild(&mut self, player: Side) -> Result<(), PlayError> {
        let mut setup = self.board.setup(self.armies(), self.next_to_act(), self.walls());
        setup.frozen = self.board.grid.squares(self.frozen());
        setup.shielded = self.board.grid.squares(self.shielded());
        setup.idle_plies = self.idle_plies;
        setup.move_number = self.actions / 2 + 1;
        let changes = self.lasting.iter().filter(|effect| self.set[effect.card].changes_moves());
        let variant = self.set.variant(self.armies(), changes.map(|effect| (effect.player, effect.card)).collect());
        self.position = Position::from_setup(&variant, &setup).map_err(|error| match error {
            SetupError::WrongSideInCheck(side) if side == player => PlayError::OwnCheck,
            SetupError::WrongSideInCheck(_) => PlayError::GivesCheck,
            SetupError::Malformed(_)
            | SetupError::OffBoard(_)
            | SetupError::Royals { .. }
            | SetupError::Unpromoted(..)
            | SetupError::EnPassant(_)
            | SetupError::Hand(..)
            | SetupError::TooManyPieces
            | SetupError::NoPiece(_)
            | SetupError::WallOnPiece(_) => PlayError::Targets,
        })?;
        Ok(())
    }
}
