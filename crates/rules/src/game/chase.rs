//! Perpetual chase, by the Asian rules of xiangqi.
//!
//! A move chases a piece when it makes a new threat to win it: the piece is unprotected, or far more valuable than
//! its attacker, and cannot simply trade itself for that attacker. A side offends by chasing one and the same piece
//! with every move of a repetition.

use crate::army::{ChaseRule, Region};
use crate::board::Bits;
use crate::square::Cell;
use crate::{BySide, Move, Position, Side, Undo};

/// Which sides chased throughout `plies`, which start from `position`.
pub(super) fn chasers(rule: &ChaseRule, mut position: Position, plies: &[Undo]) -> BySide<bool> {
    // For each side, where the enemy pieces stand that all of its moves so far have chased.
    let mut hunted = BySide::from_fn(|side| position.army_cells(!side));
    for ply in plies {
        let us = position.turn();
        let played = ply.played;
        if hunted.white | hunted.black == 0 {
            break;
        }
        let before = threats(rule, &position, us);
        position.play(played);
        let is_new = |&&(from, victim): &&(Cell, Cell)| {
            let moved = from == played.to;
            !before.contains(&(if moved { played.from } else { from }, victim))
                || (moved && !in_line(&position, played, victim))
        };
        hunted[us] &=
            threats(rule, &position, us).iter().filter(is_new).fold(0, |set, &(_, victim)| set | u128::at(victim));
        if hunted[!us].has(played.from) {
            hunted[!us] ^= u128::at(played.from) | u128::at(played.to);
        }
    }
    hunted.map(Bits::any)
}

/// Whether a piece merely moved along the line on which it was attacking already.
fn in_line(position: &Position, played: Move, victim: Cell) -> bool {
    let [from, to, victim] = [played.from, played.to, victim].map(|cell| position.square(cell));
    (from.file() == to.file() && to.file() == victim.file()) || (from.rank() == to.rank() && to.rank() == victim.rank())
}

/// The legal captures of a side, as if it were to move.
fn captures(position: &Position, side: Side) -> (Position, Vec<Move>) {
    let mut position = position.clone();
    if position.turn() != side {
        position.play(Move::NULL);
    }
    let royal = position.royal_cell(!side).map_or(0, u128::at);
    let mut moves = Vec::new();
    position.add_moves_to(u64::MAX, position.army_cells(!side) & !royal, false, &mut moves);
    (position, moves)
}

/// Each attacker of `side`, with the piece that it threatens to win.
fn threats(rule: &ChaseRule, position: &Position, side: Side) -> Vec<(Cell, Cell)> {
    let (_, counters) = captures(position, !side);
    let (mut position, mut captures) = captures(position, side);
    captures.retain(|&capture| {
        let Some(victim) = position.captured_by(capture) else { return false };
        let lineup = position.lineup();
        let hunter = &lineup.recruit(position.moved_by(capture)).piece().letter;
        let prey = lineup.recruit(victim);
        let letter = &prey.piece().letter;
        let fair_game =
            rule.fair_game_at_home.contains(letter) && prey.camp.region(Some(Region::OwnBank)).has(capture.to);
        let can_trade =
            hunter == letter && counters.iter().any(|counter| (counter.from, counter.to) == (capture.to, capture.from));
        if rule.may_chase.contains(hunter) || fair_game || can_trade {
            return false;
        }
        (hunter != letter && rule.never_protected.contains(letter)) || !is_protected(&mut position, capture)
    });
    captures.iter().map(|capture| (capture.from, capture.to)).collect()
}

fn is_protected(position: &mut Position, capture: Move) -> bool {
    let undo = position.play(capture);
    let mut recaptures = Vec::new();
    position.add_moves_to(u64::MAX, u128::at(capture.to), false, &mut recaptures);
    position.undo(undo);
    !recaptures.is_empty()
}
