//! Whether a small field has so many more rounds in it: disjoint perfect matchings, found by backtracking.

use std::collections::HashSet;

use crate::matching::Graph;
use crate::pairing::field::Pairs;

/// Pairs that may be tried for one question about a field of more than twelve, and for all the questions of a round.
const STEPS_PER_PLAN: u64 = 100_000;
const STEPS_PER_ROUND: u64 = 3_000_000;
/// Only a guard against hanging: no field of twelve is known to come near it.
const STEPS_WHEN_EXACT: u64 = 500_000_000;

/// For each player, the set of those they may still meet.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Unmet(Vec<u32>);

impl Unmet {
    pub(super) fn of(graph: &Graph) -> Self {
        Self(graph.iter().map(|neighbours| neighbours.iter().map(|u| 1 << u).sum()).collect())
    }

    pub(super) fn without(&self, pairs: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut rest = self.clone();
        for (v, u) in pairs {
            rest.0[v] &= !(1 << u);
            rest.0[u] &= !(1 << v);
        }
        rest
    }

    /// Whether the players have opponents enough, counting one bye a round in an odd field.
    fn has_opponents_for(&self, rounds: usize) -> bool {
        let lacking: usize = self.0.iter().map(|unmet| rounds.saturating_sub(unmet.count_ones() as usize)).sum();
        lacking <= self.0.len() % 2 * rounds
    }

    /// Whether every set of players can fill its seats, given the games left inside it and those that lead out.
    fn has_games_for(&self, rounds: usize) -> bool {
        let byes = self.0.len() % 2 * rounds;
        (1..1u32 << self.0.len()).all(|set| {
            let count = |v: usize, among: u32| (self.0[v] & among).count_ones() as usize;
            let inside = members(set).map(|v| count(v, set)).sum::<usize>() / 2;
            let everybody = (1 << self.0.len()) - 1;
            let outside: usize = members(everybody & !set).map(|v| count(v, set).min(rounds)).sum();
            let size = set.count_ones() as usize;
            2 * inside.min(size / 2 * rounds) + outside + byes >= size * rounds
        })
    }
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

pub(super) struct Planner {
    exact: bool,
    /// For the rest of the round, and for the present question.
    steps_left: u64,
    allowance: u64,
    /// Whether some answer of "no" was not proved.
    pub(super) gave_up: bool,
    impossible: HashSet<(Unmet, usize)>,
}

impl Planner {
    pub(super) fn new(exact: bool) -> Self {
        let steps_left = if exact { STEPS_WHEN_EXACT } else { STEPS_PER_ROUND };
        Self { exact, steps_left, allowance: 0, gave_up: false, impossible: HashSet::new() }
    }

    /// The longest schedule of up to `most` rounds.
    pub(super) fn longest(&mut self, unmet: &Unmet, most: usize) -> Vec<Pairs> {
        (1..=most).rev().find_map(|rounds| self.plan(unmet, rounds)).unwrap_or_default()
    }

    /// A schedule of so many rounds. In an odd field a pair with a place past the last player is a bye.
    pub(super) fn plan(&mut self, unmet: &Unmet, rounds: usize) -> Option<Vec<Pairs>> {
        let allowed = if self.exact { self.steps_left } else { self.steps_left.min(STEPS_PER_PLAN) };
        self.allowance = allowed;
        let found = self.rounds(unmet, rounds);
        self.steps_left -= allowed - self.allowance;
        self.gave_up |= found.is_none() && self.allowance == 0;
        found
    }

    fn rounds(&mut self, unmet: &Unmet, rounds: usize) -> Option<Vec<Pairs>> {
        if rounds == 0 {
            return Some(vec![]);
        }
        let key = (unmet.clone(), rounds);
        if !unmet.has_opponents_for(rounds) || self.impossible.contains(&key) {
            return None;
        }
        let size = unmet.0.len();
        let possible = !self.exact || rounds < 4 || unmet.has_games_for(rounds);
        let everybody = (1 << size.next_multiple_of(2)) - 1;
        let found = possible.then(|| self.complete(unmet, rounds, everybody, &mut vec![])).flatten();
        if found.is_none() && self.allowance > 0 {
            self.impossible.insert(key);
        }
        found
    }

    /// Pairs those still `waiting` in every way, and goes on to the next round with each.
    fn complete(&mut self, unmet: &Unmet, rounds: usize, waiting: u32, pairs: &mut Pairs) -> Option<Vec<Pairs>> {
        self.allowance = self.allowance.checked_sub(1)?;
        let size = unmet.0.len();
        let choices = |v: usize| (unmet.0[v] | 1 << size) & waiting;
        let players = members(waiting).filter(|&v| v < size);
        let Some(v) = players.min_by_key(|&v| choices(v).count_ones()) else {
            let rest = unmet.without(pairs.iter().copied().filter(|&(_, u)| u < size));
            let mut schedule = self.rounds(&rest, rounds - 1)?;
            schedule.push(pairs.clone());
            return Some(schedule);
        };
        // The rounds can come in any order. So if a player needs every opponent they have, the first may come first.
        let forced = pairs.is_empty() && size.is_multiple_of(2) && choices(v).count_ones() as usize == rounds;
        let short_of_games = |v: usize| (unmet.0[v].count_ones() as usize) < rounds;
        if let Some(resting) = (0..size).find(|&v| pairs.is_empty() && short_of_games(v)) {
            pairs.push((resting, size));
            return self.complete(unmet, rounds, waiting & !(1 << resting | 1 << size), pairs);
        }
        members(choices(v)).take(if forced { 1 } else { usize::MAX }).find_map(|u| {
            pairs.push((v.min(u), v.max(u)));
            let found = self.complete(unmet, rounds, waiting & !(1 << v | 1 << u), pairs);
            pairs.pop();
            found
        })
    }
}
