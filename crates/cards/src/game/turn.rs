//! One step of a turn: a move, a card or the end. Each is judged by itself here, with no look at what could follow.

use chesshall_rules::{Move, Side};
use chesshall_words::message;

use super::effects::Casting;
use super::lasting::Lasting;
use super::targets::Aim;
use super::{CardGame, LastAction, PlayError};
use crate::board::Board;
use crate::card::{Answers, Effect, Trigger};
use crate::grid::Set;
use crate::{Card, CardKind, HAND_SIZE};

impl CardGame {
    pub(super) fn may_act(&self, side: Side) -> Result<(), PlayError> {
        match self {
            Self { outcome: Some(_), .. } => Err(PlayError::Over),
            _ if side != self.turn => Err(PlayError::TurnOf(self.turn)),
            Self { acted: true, .. } => Err(PlayError::Acted),
            _ => Ok(()),
        }
    }

    /// The card at a place in the hand, if the moment is right for it and it can be paid for.
    pub(super) fn playable(&self, side: Side, place: usize) -> Result<&Card, PlayError> {
        let card = self.players[side].hand.get(place).and_then(|&card| self.set.get(card)).ok_or(PlayError::NotHeld)?;
        match card.kind {
            _ if self.outcome.is_some() => return Err(PlayError::Over),
            CardKind::Instant if self.modifiers(side).silenced => return Err(PlayError::Silenced),
            CardKind::Instant => {}
            CardKind::Action | CardKind::Permanent => self.may_act(side)?,
        }
        let cost = self.cost(side, card);
        let mana = self.players[side].mana;
        if cost > mana {
            return Err(PlayError::Mana { cost, mana });
        }
        let Some(answers) = card.answers else { return Ok(card) };
        let fits = |last: &LastAction| match answers {
            Answers::Move => last.moved_to.is_some(),
            Answers::Capture => last.captured,
            Answers::Card => last.moved_to.is_none(),
        };
        let is_answer = self.last.as_ref().is_some_and(|last| last.side != side && fits(last));
        if is_answer { Ok(card) } else { Err(PlayError::NothingToAnswer(answers)) }
    }

    pub(super) fn moved(&self, chosen: Move) -> Result<Self, PlayError> {
        let side = self.turn;
        let details = self.position.details(chosen);
        let mut next = self.clone();
        let captured = details.capture.is_some();
        next.board.play(&self.armies, &details);
        let is_one_way = self.armies.footing(details.piece).is_one_way;
        let advances = details.from.is_none_or(|from| is_one_way && from.rank() != details.to.rank());
        let is_progress = captured || advances || details.promotion.is_some();
        next.idle_plies = if is_progress { 0 } else { self.idle_plies.saturating_add(1) };
        next.note_action(LastAction {
            side,
            moved_to: Some(self.board.grid.cell(details.to)),
            captured,
            before: self.board,
            disturbed: false,
        });
        next.count_changes(side, &self.board, captured);
        next.rebuild(side)?;
        next.must_be_able_to_end()?;
        if next.lasting.len() != self.lasting.len() {
            next.trail.clear();
        }
        next.trail.push((next.position.key(), Some(chosen)));
        Ok(next)
    }

    /// The card must be [`Self::playable`], and the aim one of its [`Self::aims`].
    pub(super) fn cast(&self, side: Side, place: usize, aim: Aim) -> Result<Self, PlayError> {
        let mut next = self.clone();
        let index = next.players[side].hand.remove(place);
        let card = &self.set[index];
        let player = &mut next.players[side];
        player.mana -= self.cost(side, card);
        player.shown.push(index);
        if card.kind != CardKind::Permanent {
            player.pile.push(index);
        }
        let is_action = card.kind != CardKind::Instant;
        let left = card.until.start();
        let since = self.actions + u32::from(is_action);
        let lasting = Lasting { card: index, player: side, frozen: 0, shielded: 0, walls: 0, left, since };
        let mut casting = Casting { aim, lasting, captured: false };
        card.effects.iter().try_for_each(|effect| next.carry_out(effect, &mut casting))?;
        let has_changed = next.board.cells != self.board.cells;
        if !has_changed && card.effects.iter().all(|effect| matches!(effect, Effect::Shift { .. })) {
            return Err(PlayError::Pointless(message!("card-play-way-blocked")));
        }
        if is_action {
            next.board.exposed = None;
            next.note_action(LastAction {
                side,
                moved_to: None,
                captured: false,
                before: self.board,
                disturbed: false,
            });
        } else if let Some(last) = &mut next.last {
            last.disturbed |= has_changed || casting.lasting.walls != 0;
            // What an instant has cost in castling rights does not come back with an undo.
            last.before.forfeit(&self.board, &next.board);
            last.moved_to = last.moved_to.map(|to| self.followed(to, &next.board));
        }
        next.lasting.iter_mut().for_each(|effect| effect.count(side, None, Some(Trigger::OpponentCards)));
        next.count_changes(side, &self.board, casting.captured);
        if card.effects.iter().any(Effect::lasts) {
            next.lasting.push(casting.lasting);
            next.forget_the_fallen();
        }
        (next.idle_plies, next.board.passes) = (0, 0);
        next.rebuild(side)?;
        self.must_not_give_check(side, &next)?;
        next.must_be_able_to_end()?;
        next.restart_repetitions();
        Ok(next)
    }

    /// Where the piece that stands on a cell now stands on a later board, if it is still there.
    fn followed(&self, from: usize, later: &Board) -> usize {
        let cells = later.cells_of(self.board.numbers_on(1 << from));
        if cells == 0 { from } else { cells.trailing_zeros() as usize }
    }

    fn note_action(&mut self, action: LastAction) {
        self.acted = true;
        self.last = Some(action);
        self.actions += 1;
    }

    /// Counts what a play of `side` has done to the board, and ends the effects that this ends.
    fn count_changes(&mut self, side: Side, before: &Board, captured: bool) {
        if self.lasting.is_empty() {
            return;
        }
        self.forget_the_fallen();
        let has_moved = |pieces: Set| self.board.cells_of(pieces) != before.cells_of(pieces);
        let king_moved = self.board.king(side) != before.king(side);
        for effect in &mut self.lasting {
            if captured {
                effect.count(side, Some(Trigger::OwnCaptures), Some(Trigger::OpponentCaptures));
            }
            effect.count(side, king_moved.then_some(Trigger::KingMoves), None);
            if has_moved(effect.pieces()) {
                effect.left.count(Trigger::PieceMoves);
            }
        }
        self.end_effects(|effect, _| effect.left.is_over());
    }

    /// The side that acts next is the only one that can be in check. Only the player on turn may bring that about,
    /// with the action or after it.
    fn must_not_give_check(&self, side: Side, next: &Self) -> Result<(), PlayError> {
        let waiting = next.next_to_act();
        let is_new = next.position.checkers(waiting) & !self.position.checkers(waiting) != 0;
        match is_new {
            true if waiting == side => Err(PlayError::OwnCheck),
            true if side != self.turn => Err(PlayError::GivesCheck),
            _ => Ok(()),
        }
    }

    fn must_be_able_to_end(&self) -> Result<(), PlayError> {
        if self.acted && self.has_expiring_effect() { self.ended(&[]).map(drop) } else { Ok(()) }
    }

    /// Ends a turn whose action has been taken, and opens the next one with its draw and its mana.
    pub(super) fn ended(&self, discards: &[usize]) -> Result<Self, PlayError> {
        let side = self.turn;
        let mut next = self.clone();
        let player = &mut next.players[side];
        for place in (0..player.hand.len()).rev().filter(|place| discards.contains(place)) {
            player.pile.push(player.hand.remove(place));
        }
        let has_expired = next.expire();
        if has_expired {
            next.rebuild(side).map_err(|_| PlayError::CannotEnd(side))?;
        }
        next.turn = !side;
        next.acted = false;
        let modifiers = next.modifiers(!side);
        let player = &mut next.players[!side];
        let full_hand = HAND_SIZE.saturating_add_signed(modifiers.hand_size as isize);
        let drawn = player.draw(full_hand.saturating_sub(player.hand.len()));
        player.gain((1 + modifiers.income).max(0));
        if has_expired || drawn > 0 || !discards.is_empty() {
            next.restart_repetitions();
        }
        Ok(next)
    }

    fn restart_repetitions(&mut self) {
        self.trail.clear();
        self.trail.push((self.position.key(), None));
    }
}
