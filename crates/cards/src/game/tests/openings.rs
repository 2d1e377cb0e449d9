//! No first hand forces a win within three turns.
//!
//! The attacker may play any card of the set at any time, with two of each, so that one search covers every hand and
//! every draw. The defender is given no cards at all. An instant in the defender's turn does no more than the same
//! one just before or after that turn.

use std::collections::HashSet;

use super::*;
use crate::card::Effect;
use crate::set::CardIndex;
use crate::{MOST_COPIES, Play};

/// The games after each card that the attacker could play. Cards that only touch hands do nothing here.
fn after_cards(game: &CardGame, mut visit: impl FnMut(CardGame) -> bool) -> bool {
    let side = game.turn;
    (0..game.set.cards().len() as CardIndex).any(|index| {
        let card = &game.set[index];
        let is_idle = card.effects.iter().all(|effect| matches!(effect, Effect::Draw { .. } | Effect::Discard { .. }));
        let is_spent = game.players[side].shown.iter().filter(|&&shown| shown == index).count() == MOST_COPIES;
        if is_idle || is_spent || game.cost(side, card) > game.players[side].mana {
            return false;
        }
        let mut holding = game.clone();
        holding.players[side].hand.push(index);
        holding.playable(side, 0).is_ok()
            && holding.aims(side, card).into_iter().filter_map(|aim| holding.cast(side, 0, aim).ok()).any(&mut visit)
    })
}

/// Whether the side on turn can mate within so many of its turns, this one included.
fn forces_mate(game: &CardGame, turns: u8, seen: &mut HashSet<u64>) -> bool {
    if !seen.insert(game.fingerprint()) {
        return false;
    }
    let ends_or_moves = match game.acted {
        true => is_lost(game, turns - 1),
        false => {
            (game.legal_moves(game.turn).into_iter()).any(|legal| forces_mate(&game.moved(legal).unwrap(), turns, seen))
        }
    };
    ends_or_moves || after_cards(game, |next| forces_mate(&next, turns, seen))
}

/// Whether the defender loses once the attacker has ended this turn, with so many more to come.
fn is_lost(attacked: &CardGame, turns: u8) -> bool {
    if turns == 0 && !attacked.position.in_check(!attacked.turn) && !attacked.has_expiring_effect() {
        return false;
    }
    let game = attacked.after(attacked.turn, &Play::End { discards: Vec::new() }).unwrap();
    if let Some(outcome) = game.outcome() {
        return outcome.winner.is_some();
    }
    let mut replies = game.legal_moves(game.turn);
    // A pawn in front of the king or queen makes room, which is the likeliest defence.
    replies.sort_by_key(|reply| reply.origin_index().map(|from| (from % 8).abs_diff(4)));
    let loses = |reply| forces_mate(&game.moved(reply).unwrap().ended(&[]).unwrap(), turns, &mut HashSet::new());
    turns > 0 && replies.into_iter().all(loses)
}

fn opening(attacker: Side, plays: &str) -> CardGame {
    let game = scene(START).with_mana(WHITE, 1).with_mana(BLACK, 0).then(plays);
    assert_eq!(game.turn, attacker);
    game
}

#[test]
fn the_search_finds_a_mate_that_needs_a_card() {
    let game = scene("6rk/6pp/5P2/5N2/8/8/8/K7 w");
    assert!(!forces_mate(&game.clone().with_mana(WHITE, 0), 1, &mut HashSet::new()));
    assert!(forces_mate(&game.with_mana(WHITE, 1), 1, &mut HashSet::new()));
}

#[test]
#[ignore = "takes minutes; run it after any change to the cards"]
fn no_first_hand_forces_a_win_within_three_turns() {
    assert!(!forces_mate(&opening(WHITE, ""), 3, &mut HashSet::new()));
    assert!(!forces_mate(&opening(BLACK, "e2e3 end"), 3, &mut HashSet::new()));
}
