//! One decision of the card bot.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use chesshall_cards::{Card, CardGame, Play, Sight};
use chesshall_rules::Side;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::worth::{self, beyond_the_board};
use crate::control::Control;
use crate::evaluation::Evaluation;
use crate::score::{WIN, WON};
use crate::search::{Aborted, Searcher, TranspositionTable};
use crate::{Level, Limits};

/// A turn of card chess has so many times as many plays to look at as one of chess.
const MORE_NODES: u64 = 10;
/// How many ways of playing one card get more than a quiescence search.
const SEARCHED_PER_CARD: usize = 4;
/// How many of the best plays are tried against imagined hands, and how far behind the best they may be.
const FINALISTS: usize = 3;
const CLOSE: i32 = 120;
/// The most that one imagined hand counts against a play.
const WORST_SURPRISE: i32 = 500;
/// With so few pieces left a search is cheap, and mating takes more depth.
const FEW_PIECES: usize = 9;

/// A play, or with none, letting the moment pass.
pub(super) struct Candidate {
    pub(super) play: Option<Play>,
    /// The game after it, and after the instant that is meant to follow it, if any.
    pub(super) after: CardGame,
    misjudged_by: i32,
    score: i32,
}

pub(super) struct Bot<'a> {
    sight: &'a Sight,
    side: Side,
    search: Searcher,
    /// In plies after this turn's action.
    depth: i32,
    misjudgement: i32,
    imagined_hands: i32,
    random: ChaCha8Rng,
}

impl<'a> Bot<'a> {
    pub(super) fn new(sight: &'a Sight, level: Level, budget: Duration, seed: u64) -> Self {
        let limits = Limits::default().level(level, sight.game().armies(), seed).time(budget);
        Self { imagined_hands: (i32::from(level.number()) - 2).max(0), ..Self::within(sight, limits) }
    }

    /// One that imagines no hands.
    pub(super) fn within(sight: &'a Sight, limits: Limits) -> Self {
        let (evaluation, seed) = (Evaluation::of(sight.game().armies()), limits.seed);
        let position = sight.game().position();
        let is_ending = limits.depth > 1 && position.pieces().count() <= FEW_PIECES;
        let limits = Limits { nodes: limits.nodes.saturating_mul(MORE_NODES), ..limits };
        let depth = i32::from(limits.depth);
        let misjudgement = limits.misjudgement;
        let bytes = crate::table_bytes(&limits) / 8;
        let control = Arc::new(Control::running(limits));
        Self {
            sight,
            side: sight.side(),
            search: Searcher::new(evaluation, Arc::new(TranspositionTable::new(bytes)), bytes, control),
            depth: depth - 1 + 2 * i32::from(is_ending),
            misjudgement,
            imagined_hands: 0,
            random: ChaCha8Rng::seed_from_u64(seed ^ position.key()),
        }
    }

    /// Overrides how far the level misjudges a move.
    pub(super) fn misjudging_by(self, misjudgement: i32) -> Self {
        Self { misjudgement, ..self }
    }

    pub(super) fn choose(mut self, with_cards: bool) -> Option<Play> {
        let game = self.sight.game();
        if game.outcome().is_some() {
            return None;
        }
        let must_act = self.must_act();
        let mut candidates = self.candidates(with_cards);
        if candidates.len() > 1 {
            if self.deepen(&mut candidates, 0).is_err() {
                self.rank_statically(&mut candidates);
            }
            let _ = (1..=self.depth).try_for_each(|depth| self.deepen(&mut candidates, depth));
            if must_act {
                let _ = self.weigh_surprises(&mut candidates);
            }
        }
        match candidates.into_iter().next().and_then(|best| best.play) {
            None if must_act => game.legal(self.side).pop(),
            None if game.turn() == self.side => Some(Play::End { discards: self.discards(with_cards) }),
            play => play,
        }
    }

    fn must_act(&self) -> bool {
        self.sight.game().turn() == self.side && !self.sight.game().has_acted()
    }

    pub(super) fn candidates(&mut self, with_cards: bool) -> Vec<Candidate> {
        let game = self.sight.game();
        let mut candidates = if self.must_act() { self.moves(with_cards) } else { vec![candidate(None, game.clone())] };
        // Among moves that are all misjudged, a card that is not would never come out on top at the low levels.
        let most = if self.must_act() { self.misjudgement } else { 0 };
        for (play, after) in if with_cards { self.card_plays(game, self.side) } else { Vec::new() } {
            let misjudged_by = self.random.random_range(-most..=most);
            candidates.push(Candidate { misjudged_by, ..candidate(Some(play), after) });
        }
        candidates
    }

    /// Each chess move, and each capture once more with every instant that might make it safe.
    fn moves(&mut self, with_cards: bool) -> Vec<Candidate> {
        let game = self.sight.game();
        let mut candidates = Vec::new();
        for legal in game.legal_moves(self.side) {
            let Ok(after) = game.after(self.side, &Play::Move(legal)) else { continue };
            let misjudged_by = self.random.random_range(-self.misjudgement..=self.misjudgement);
            let is_combined = with_cards && self.depth > 0 && game.position().captured_by(legal).is_some();
            let follow_ups = if is_combined { self.card_plays(&after, self.side) } else { Vec::new() };
            for after in std::iter::once(after).chain(follow_ups.into_iter().map(|(_, later)| later)) {
                candidates.push(Candidate { misjudged_by, ..candidate(Some(Play::Move(legal)), after) });
            }
        }
        candidates
    }

    /// The best few ways, by a quiescence search, to play each of a side's cards.
    fn card_plays(&mut self, game: &CardGame, side: Side) -> Vec<(Play, CardGame)> {
        if self.search.must_stop() {
            return Vec::new();
        }
        let mut kept: Vec<(usize, i32, Play, CardGame)> = Vec::new();
        game.each_card_play(side, |play, after| {
            let Play::Card { place, .. } = play else { return };
            let rivals = || kept.iter().enumerate().filter(|(_, rival)| rival.0 == place);
            let weakest = rivals().min_by_key(|(_, rival)| rival.1).filter(|_| rivals().count() == SEARCHED_PER_CARD);
            let (weakest, bar) = weakest.map_or((None, -WIN), |(index, rival)| (Some(index), rival.1));
            let score = self.worth(&after, side, 0, bar).unwrap_or(bar);
            match weakest {
                None => kept.push((place, score, play, after)),
                Some(index) if score > bar => kept[index] = (place, score, play, after),
                Some(_) => {}
            }
        });
        kept.into_iter().map(|(_, _, play, after)| (play, after)).collect()
    }

    /// A game's worth to `side`, exact if it is above `bar`. `depth` counts from after this turn's action.
    pub(super) fn worth(&mut self, game: &CardGame, side: Side, depth: i32, bar: i32) -> Result<i32, Aborted> {
        let position = game.coming_position();
        let beyond = beyond_the_board(game, &position, side);
        let bar = (bar - beyond).max(-WIN);
        // A side that is about to move is searched a ply further, so that all plays end on the same horizon.
        let (sign, depth, window) = match position.turn() == side {
            true => (1, depth + i32::from(self.depth > 0 || !game.has_acted()), (bar, WIN)),
            false => (-1, depth, (-WIN, -bar)),
        };
        Ok(sign * self.search.search_position(position, game.earlier_keys(), depth, window)? + beyond)
    }

    /// Stands in for a first pass that was cut short.
    fn rank_statically(&mut self, candidates: &mut [Candidate]) {
        for candidate in candidates.iter_mut() {
            let position = candidate.after.coming_position();
            let sign = if position.turn() == self.side { 1 } else { -1 };
            candidate.score =
                sign * self.search.static_score(&position) + beyond_the_board(&candidate.after, &position, self.side);
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
    }

    /// Sorts the candidates, the best first. An unfinished pass changes nothing.
    fn deepen(&mut self, candidates: &mut [Candidate], depth: i32) -> Result<(), Aborted> {
        let mut best = -WIN;
        let mut scores = Vec::with_capacity(candidates.len());
        let margin = if self.imagined_hands > 0 { CLOSE } else { 0 };
        for Candidate { after, misjudged_by, .. } in &*candidates {
            let score = self.worth(after, self.side, depth, best - margin - misjudged_by - 1)?;
            // Nobody misjudges a mate that they have seen.
            scores.push(if score.abs() < WON / 2 { score + misjudged_by } else { score });
            best = best.max(scores[scores.len() - 1]);
        }
        candidates.iter_mut().zip(scores).for_each(|(candidate, score)| candidate.score = score);
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        // A search deeper than a mate finds nothing better.
        if best > WON / 2 && depth > 0 { Err(Aborted) } else { Ok(()) }
    }

    /// Takes off what each of the best plays loses, on average, to the cards of an imagined hand.
    fn weigh_surprises(&mut self, candidates: &mut [Candidate]) -> Result<(), Aborted> {
        let best = candidates[0].score;
        let other = !self.side;
        let close = candidates.iter().take(FINALISTS).take_while(|candidate| candidate.score >= best - CLOSE).count();
        if close < 2 || self.imagined_hands == 0 {
            return Ok(());
        }
        let seeds: Vec<u64> = (0..self.imagined_hands).map(|_| self.random.random()).collect();
        for candidate in &mut candidates[..close] {
            let ended = candidate.after.after(self.side, &Play::End { discards: Vec::new() });
            let sight = ended.as_ref().unwrap_or(&candidate.after).sight(self.side);
            let expected = self.worth(sight.game(), other, 0, -WIN)?;
            for &seed in &seeds {
                if self.search.must_stop() {
                    return Err(Aborted);
                }
                let mut theirs = expected;
                sight.imagine(seed).each_card_play(other, |_, reply| {
                    theirs = theirs.max(self.worth(&reply, other, 0, theirs).unwrap_or(theirs));
                });
                // Half, because a hand that was only imagined should not make the bot timid.
                candidate.score -= (theirs - expected).min(WORST_SURPRISE) / (2 * self.imagined_hands);
            }
        }
        candidates[..close].sort_by_key(|candidate| Reverse(candidate.score));
        Ok(())
    }

    /// With mana to spare, one card that has found no use makes way for a new one.
    fn discards(&mut self, with_cards: bool) -> Vec<usize> {
        let game = self.sight.game();
        let own = game.prospects(self.side);
        let is_idle = |&(_, card): &(usize, &Card)| {
            let patience = worth::PATIENCE * if worth::is_worth_waiting_for(card.kind, card.cost) { 2 } else { 1 };
            own.mana > i32::from(card.cost).min(9) && self.random.random_ratio(1, patience)
        };
        let idle = game.hand(self.side).enumerate().filter(|_| with_cards && own.deck > 0).find(is_idle);
        idle.map(|(place, _)| place).into_iter().collect()
    }
}

fn candidate(play: Option<Play>, after: CardGame) -> Candidate {
    Candidate { play, after, misjudged_by: 0, score: 0 }
}
