//! What is legal, which takes a look ahead: a player is mated only when no cards of the hand can help.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use chesshall_rules::{Move, Side};
use chesshall_words::message;

use super::targets::Aim;
use super::{CardGame, Play, PlayError};
use crate::CardKind;
use crate::set::UNKNOWN;

/// How many plays of cards one judgement tries. Only a club's cards can come near it.
const MOST_TRIES: u32 = 60_000;
/// What a card that changes moves counts as, since it may have a variant compiled.
const TRIES_PER_VARIANT: u32 = 100;

/// What the search for a legal action has found.
#[derive(PartialEq)]
pub(super) enum Escape {
    /// A play that is such an action, or leads to one.
    Found(Play),
    None,
    /// Nothing within its limit.
    Unknown,
}

impl CardGame {
    /// The game after a play.
    ///
    /// # Errors
    /// Why the play is not legal.
    pub fn after(&self, side: Side, play: &Play) -> Result<Self, PlayError> {
        let mut next = match play {
            Play::Move(chosen) => {
                self.may_act(side)?;
                if !self.candidate_moves().contains(chosen) {
                    return Err(PlayError::Move(message!("card-play-illegal-move")));
                }
                self.moved(*chosen)?
            }
            Play::Card { place, squares } => {
                let aim = self.aim(side, self.playable(side, *place)?, squares)?;
                if self.blind().cast(side, *place, aim)?.leaves_an_action(side, &mut { MOST_TRIES }) == Some(false) {
                    return Err(PlayError::NoActionLeft);
                }
                self.cast(side, *place, aim)?
            }
            Play::End { discards } => match self.may_act(side) {
                Err(PlayError::Acted) if discards.iter().all(|&place| place < self.players[side].hand.len()) => {
                    self.ended(discards)?
                }
                Err(PlayError::Acted) => return Err(PlayError::NotHeld),
                other => return Err(other.err().unwrap_or(PlayError::NotActed)),
            },
        };
        next.outcome = next.judge();
        Ok(next)
    }

    /// All that a side can play now. The end of the turn is listed once, with no discards.
    pub fn legal(&self, side: Side) -> Vec<Play> {
        let moves = self.legal_moves(side).into_iter().map(Play::Move);
        let mut plays: Vec<_> = moves.collect();
        self.each_card_play(side, |play, _| plays.push(play));
        match self.may_act(side) {
            Err(PlayError::Acted) => plays.push(Play::End { discards: Vec::new() }),
            // The instants above share one limit, and the one that keeps the game going may have come too late for it.
            Ok(()) if plays.is_empty() => {
                if let Escape::Found(play) = self.way_out() {
                    plays.push(play);
                }
            }
            _ => {}
        }
        plays
    }

    /// The chess moves that a side can make now.
    pub fn legal_moves(&self, side: Side) -> Vec<Move> {
        let mut moves = if self.may_act(side).is_ok() { self.candidate_moves() } else { Vec::new() };
        if self.moves_need_trying() {
            moves.retain(|&candidate| self.moved(candidate).is_ok());
        }
        moves
    }

    /// Visits each legal play of a card, with the game after it. In that game no deck's order is known, and no
    /// ending has been judged.
    pub fn each_card_play(&self, side: Side, mut visit: impl FnMut(Play, Self)) {
        let blind = self.blind();
        let mut tries = MOST_TRIES;
        for (place, aim) in self.card_tries(side) {
            if let Ok(next) = blind.cast(side, place, aim)
                && next.leaves_an_action(side, &mut tries) == Some(true)
            {
                visit(self.card_play(side, place, aim), next);
            }
        }
    }

    /// Why a card of the hand has no legal play.
    pub(super) fn hindrance(&self, side: Side, place: usize) -> PlayError {
        let blind = self.blind();
        let refusals = self.playable(side, place).map(|card| self.aims(side, card)).map(|aims| {
            aims.into_iter().map(|aim| blind.cast(side, place, aim).err().unwrap_or(PlayError::NoActionLeft))
        });
        // A check explains more than a square that the card could never have been played on.
        let tells =
            |why: &PlayError| matches!(why, PlayError::OwnCheck | PlayError::GivesCheck | PlayError::NoActionLeft);
        refusals.map_or_else(|why| why, |refusals| refusals.max_by_key(tells).unwrap_or(PlayError::NoTargets))
    }

    /// The same game with both decks face down, so that what is legal never gives away their order.
    pub(super) fn blind(&self) -> Self {
        let mut blind = self.clone();
        Side::BOTH.into_iter().for_each(|side| blind.players[side].deck[..].fill(UNKNOWN));
        blind
    }

    /// Whether an effect may end with the move or the turn, which the move generator cannot know.
    fn moves_need_trying(&self) -> bool {
        self.has_expiring_effect()
            || self.lasting.iter().any(|effect| effect.left.counts_moves() || effect.pieces() != 0)
    }

    /// The generator's moves, and those that leave a check which might end with an effect.
    pub(super) fn candidate_moves(&self) -> Vec<Move> {
        let mut moves = self.position.legal_moves();
        if self.moves_need_trying() {
            let mut pseudo_legal = self.position.pseudo_legal_moves();
            pseudo_legal.retain(|&other| !moves.contains(&other) && self.position.details(other).partner.is_none());
            moves.append(&mut pseudo_legal);
        }
        moves
    }

    /// Each different card that a side may play and pay for, with each way to aim it.
    fn card_tries(&self, side: Side) -> impl Iterator<Item = (usize, Aim)> {
        let hand = &self.players[side].hand;
        (0..hand.len()).filter(|&place| !hand[..place].contains(&hand[place])).flat_map(move |place| {
            let aims = self.playable(side, place).map(|card| self.aims(side, card));
            aims.into_iter().flatten().map(move |aim| (place, aim))
        })
    }

    fn card_play(&self, side: Side, place: usize, aim: Aim) -> Play {
        Play::Card { place, squares: aim.choices(&self.set[self.players[side].hand[place]], self.board.grid) }
    }

    /// Whether a card has left its player a legal action, if theirs is the next one. None if the tries run out.
    fn leaves_an_action(&self, side: Side, tries: &mut u32) -> Option<bool> {
        let way = match (self.next_to_act() == side, self.acted) {
            (true, false) => self.way_to_act(tries),
            (true, true) => self.ended(&[]).map_or(Escape::None, |opened| opened.way_to_act(tries)),
            (false, _) => return Some(true),
        };
        (way != Escape::Unknown).then(|| way != Escape::None)
    }

    fn any_move(&self) -> Option<Move> {
        let is_plain = !self.moves_need_trying();
        let is_legal = |&candidate: &Move| is_plain || self.moved(candidate).is_ok();
        self.position
            .legal_moves()
            .into_iter()
            .find(is_legal)
            .or_else(|| self.candidate_moves().into_iter().find(is_legal))
    }

    /// How the side on turn can take its action, by the cards in its hand.
    pub(super) fn way_out(&self) -> Escape {
        self.blind().way_to_act(&mut { MOST_TRIES })
    }

    /// Looks for instants and one action for the side on turn, the shortest sequences first.
    fn way_to_act(&self, tries: &mut u32) -> Escape {
        if let Some(found) = self.any_move() {
            return Escape::Found(Play::Move(found));
        }
        let side = self.turn;
        let mut queue = VecDeque::from([(self.clone(), None)]);
        let mut seen = HashSet::new();
        while let Some((game, first)) = queue.pop_front() {
            for (place, aim) in game.card_tries(side) {
                let card = &self.set[game.players[side].hand[place]];
                let effort = if card.changes_moves() { TRIES_PER_VARIANT } else { 1 };
                let Some(fewer) = tries.checked_sub(effort) else { return Escape::Unknown };
                *tries = fewer;
                let Ok(next) = game.cast(side, place, aim) else { continue };
                let first = first.clone().unwrap_or_else(|| game.card_play(side, place, aim));
                if card.kind != CardKind::Instant || next.any_move().is_some() {
                    return Escape::Found(first);
                }
                if next.card_tries(side).next().is_some() && seen.insert(next.fingerprint()) {
                    queue.push_back((next, Some(first)));
                }
            }
        }
        Escape::None
    }

    /// Equal for games that the same instants have led to in another order.
    pub(super) fn fingerprint(&self) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let player = &self.players[self.turn];
        let rest =
            hasher.hash_one((&self.board, player.hand, player.mana, self.acted, self.last.map(|last| last.disturbed)));
        self.lasting.iter().fold(rest, |sum, effect| sum.wrapping_add(hasher.hash_one(effect)))
    }
}
