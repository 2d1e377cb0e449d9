//! Carries out a card's effects. The rules that no card may break are enforced here, whatever its file says.

use chesshall_rules::{Kind, Side};
use chesshall_words::{Message, message};

use super::lasting::Lasting;
use super::targets::Aim;
use super::{CardGame, PlayError};
use crate::CardKind;
use crate::board::Piece;
use crate::card::Effect;
use crate::grid::{Cell, Set, members};
use crate::rank::{Rank, Ranks};

type Done = Result<(), PlayError>;

fn needs(holds: bool, otherwise: Message) -> Done {
    if holds { Ok(()) } else { Err(PlayError::Pointless(otherwise)) }
}

/// A card while it is being carried out.
pub(super) struct Casting {
    pub(super) aim: Aim,
    /// What it leaves behind, if any of its effects lasts.
    pub(super) lasting: Lasting,
    /// Whether it has taken an enemy piece.
    pub(super) captured: bool,
}

impl CardGame {
    pub(super) fn carry_out(&mut self, effect: &Effect, casting: &mut Casting) -> Done {
        let side = casting.lasting.player;
        let aim = casting.aim;
        let each = |spot| members(aim.cells(spot));
        match *effect {
            Effect::Move { on, to } => {
                let piece = self.pick_up(side, aim.cell(on))?;
                match self.board.cells[aim.cell(to)] {
                    Some(victim) if victim.side == piece.side => return Err(PlayError::Targets),
                    Some(_) => {
                        self.may_take(aim.cell(to), casting)?;
                        self.board.capture(&self.armies, aim.cell(to));
                    }
                    None => {}
                }
                self.put_down(piece, aim.cell(to))?;
            }
            Effect::Swap { on, with } => {
                let (one, other) = (self.pick_up(side, aim.cell(on))?, self.pick_up(side, aim.cell(with))?);
                needs(one.kind != other.kind, message!("card-play-pieces-alike"))?;
                self.put_down(one, aim.cell(with))?;
                self.put_down(other, aim.cell(on))?;
            }
            Effect::Shift { on, by } => self.shift(side, aim.cells(on), by)?,
            Effect::Remove { on } => each(on)
                .try_for_each(|cell| self.may_take(cell, casting).map(|()| self.board.remove(&self.armies, cell)))?,
            Effect::Summon { on, piece } => {
                let kind = self.first_of_rank(side, piece)?;
                each(on).try_for_each(|cell| self.summon(kind, cell))?;
            }
            Effect::Revive { on, ref pieces } => each(on).try_for_each(|cell| self.revive(side, pieces, cell))?,
            Effect::Change { on, into } => {
                each(on).try_for_each(|cell| self.alter(cell, |game, piece| game.first_of_rank(piece.side, into)))?
            }
            Effect::Convert { on } => {
                each(on).try_for_each(|cell| self.alter(cell, |game, piece| game.joining(side, piece)))?
            }
            Effect::Undo {} => self.undo(side)?,
            Effect::Dispel { count } => self.dispel(side, count.into())?,
            Effect::Mana { whose, amount } => {
                let player = &mut self.players[whose.side(side)];
                needs(amount > 0 || player.mana > 0, message!("card-play-no-mana-to-take"))?;
                player.gain(amount.into());
            }
            Effect::Draw { count } => {
                needs(self.players[side].draw(count.into()) > 0, message!("card-play-deck-empty"))?
            }
            Effect::Discard { count } => {
                let victim = &mut self.players[!side];
                needs(!victim.hand.is_empty(), message!("card-play-nothing-to-discard"))?;
                let count = victim.hand.len().min(count.into());
                victim.pile.extend(victim.hand.drain(..count));
            }
            Effect::Freeze { on } => casting.lasting.frozen |= self.commoners_on(aim.cells(on))?,
            Effect::Shield { on } => casting.lasting.shielded |= self.commoners_on(aim.cells(on))?,
            Effect::Wall { on } => casting.lasting.walls |= aim.cells(on),
            Effect::Moves { whose, ref pieces, .. } => {
                let changed = self.board.select(|piece| piece.side == whose.side(side) && pieces.has(piece.rank));
                needs(changed != 0, message!("card-play-no-such-piece"))?;
                self.board.end_castling(changed);
            }
            Effect::Income { .. } | Effect::Price { .. } | Effect::HandSize { .. } | Effect::Silence {} => {}
        }
        Ok(())
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.board.cells[cell].is_none() && self.walls() >> cell & 1 == 0
    }

    /// A player can push the opponent's frozen pieces about, but not their own.
    fn pick_up(&mut self, side: Side, cell: Cell) -> Result<Piece, PlayError> {
        let is_frozen = self.frozen() >> cell & 1 == 1;
        let piece = self.board.lift(cell).ok_or(PlayError::Targets)?;
        if is_frozen && piece.side == side { Err(PlayError::Frozen) } else { Ok(piece) }
    }

    fn may_stand(&self, piece: Piece, cell: Cell) -> bool {
        self.armies.footing(piece.kind).ground >> cell & 1 == 1
    }

    /// A piece that a card brings to where it must promote becomes the first thing that it can: a pawn, a queen.
    fn put_down(&mut self, mut piece: Piece, cell: Cell) -> Done {
        if !self.is_free(cell) {
            return Err(PlayError::Targets);
        }
        if self.board.grid.own_rank(piece.side, cell) == 1 && self.armies.is_pawn(piece.kind) {
            return Err(PlayError::PawnOnFirstRank);
        }
        if let Some((_, kind)) = self.armies.footing(piece.kind).promotion.filter(|(zone, _)| zone >> cell & 1 == 1) {
            piece = piece.promoted(&self.armies, kind);
        }
        if !self.may_stand(piece, cell) {
            return Err(PlayError::OffGround);
        }
        self.board.cells[cell] = Some(piece);
        Ok(())
    }

    fn may_take(&self, cell: Cell, casting: &mut Casting) -> Done {
        let victim = self.board.cells[cell].ok_or(PlayError::Targets)?;
        let is_enemy = victim.side != casting.lasting.player;
        if victim.royal || (is_enemy && self.shielded() >> cell & 1 == 1) {
            return Err(PlayError::Protected);
        }
        casting.captured |= is_enemy;
        Ok(())
    }

    /// The foremost piece goes first, so that it makes room for the one behind it.
    fn shift(&mut self, side: Side, cells: Set, by: [i8; 2]) -> Done {
        let stuck = self.frozen() & self.board.select(|piece| piece.side == side);
        let mut steps: Vec<_> =
            members(cells & !stuck).filter_map(|from| Some((from, self.board.grid.step(side, from, by)?))).collect();
        if steps.first().is_some_and(|(from, to)| to > from) {
            steps.reverse();
        }
        for (from, to) in steps {
            if self.is_free(to) && self.board.cells[from].is_none_or(|piece| self.may_stand(piece, to)) {
                let piece = self.pick_up(side, from)?;
                self.put_down(piece, to)?;
            }
        }
        Ok(())
    }

    fn first_of_rank(&self, side: Side, rank: Rank) -> Result<Kind, PlayError> {
        self.armies.kinds(side, rank).next().ok_or(PlayError::Pointless(message!("card-play-no-such-rank")))
    }

    fn joining(&self, side: Side, piece: Piece) -> Result<Kind, PlayError> {
        let kind = if piece.side == side { Some(piece.kind) } else { self.armies.converted(piece.kind) };
        kind.ok_or(PlayError::Pointless(message!("card-play-no-such-rank")))
    }

    fn summon(&mut self, kind: Kind, cell: Cell) -> Done {
        // The newcomer may be given the number of a piece that this very card has taken.
        self.forget_the_fallen();
        self.put_down(Piece::new(self.armies(), kind, self.board.spare_number()), cell)
    }

    fn revive(&mut self, side: Side, ranks: &Ranks, cell: Cell) -> Done {
        let is_lost = |kind: &Kind| self.board.fallen[kind.index()] > 0;
        let kind = ranks.0.iter().flat_map(|&rank| self.armies.kinds(side, rank)).find(is_lost);
        let kind = kind.ok_or(PlayError::Pointless(message!("card-play-nothing-to-revive")))?;
        self.board.fallen[kind.index()] -= 1;
        self.summon(kind, cell)
    }

    fn alter(&mut self, cell: Cell, into: impl Fn(&Self, Piece) -> Result<Kind, PlayError>) -> Done {
        self.commoners_on(1 << cell)?;
        let piece = self.board.lift(cell).ok_or(PlayError::Targets)?;
        self.put_down(Piece::new(self.armies(), into(self, piece)?, piece.number), cell)
    }

    /// The numbers of the pieces on some cells, where an earlier effect of the card may have put a king, or nothing.
    fn commoners_on(&self, cells: Set) -> Result<Set, PlayError> {
        let commoners = self.board.select(|piece| !piece.royal);
        if cells & !commoners == 0 { Ok(self.board.numbers_on(cells)) } else { Err(PlayError::Targets) }
    }

    fn undo(&mut self, side: Side) -> Done {
        let last = self.last.take().filter(|last| !last.disturbed).ok_or(PlayError::BoardChanged)?;
        let actions = self.actions;
        let was_it =
            |effect: &Lasting, kind| kind == CardKind::Permanent && effect.player != side && effect.since == actions;
        let cancelled = self.end_effects(|effect, card| was_it(effect, card.kind));
        needs(cancelled > 0 || self.board.cells != last.before.cells, message!("card-play-nothing-to-cancel"))?;
        self.board = last.before;
        // The action is lost, and with it the right that it could have used.
        self.board.exposed = None;
        Ok(())
    }

    fn dispel(&mut self, side: Side, count: usize) -> Done {
        let is_theirs = |effect: &Lasting, kind| effect.player != side && kind == CardKind::Permanent;
        let face_up = self.lasting.iter().filter(|effect| is_theirs(effect, self.set[effect.card].kind)).count();
        let mut is_newest = (0..face_up).rev().map(|newer| newer < count);
        let ended = self.end_effects(|effect, card| is_theirs(effect, card.kind) && is_newest.next() == Some(true));
        needs(ended > 0, message!("card-play-nothing-to-dispel"))
    }
}
