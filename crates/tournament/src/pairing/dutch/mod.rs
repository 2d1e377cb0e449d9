//! FIDE's Dutch system (C.04.3), in the edition of February 2026.
//!
//! The criteria of a bracket look no further than the next score group. Everybody below matters only in that they
//! must remain pairable. So in a large field a bracket is first solved with a few stand-ins for them, who can meet
//! anybody. If the real players can then be paired with whoever was left to the stand-ins, that answer is the true
//! one. If not, the bracket is solved again with the whole field.

mod bracket;
mod criteria;

use std::ops::Range;

use self::bracket::Bracket;
use super::field::{Field, Pairs, join};
use super::reasons::PassedOver;
use super::{PairingError, blocked};
use crate::Points;
use crate::matching::{Bits, Graph, Matchings, graph};

/// With no more players than this below the next score group, stand-ins would save nothing.
const FEW: usize = 16;
/// How many stand-ins there are beside one for each moved-down player.
const STAND_INS: usize = 6;

struct Round<'a> {
    field: &'a Field<'a>,
    /// Who may meet whom. In an odd field the last vertex is the bye.
    graph: Graph,
    bye_score: Option<Points>,
}

/// Pairs the field. With `notes`, it also finds out why lower-ranked players did not float.
pub(super) fn pair(field: &Field, mut notes: Option<&mut Vec<PassedOver>>) -> Result<Pairs, PairingError> {
    let round = Round::new(field)?;
    let (groups, size) = (field.groups(), field.seats.len());
    let mut pairs = Pairs::new();
    let mut moved_down = vec![];
    for (index, residents) in groups.iter().enumerate() {
        let next = groups.get(index + 1).cloned().unwrap_or(size..size);
        let members: Vec<usize> = moved_down.iter().copied().chain(residents.clone()).collect();
        let (bracket, start, best) = round.solve(&members, moved_down.len(), next);
        let inside = |v: usize| best.mate(v) < members.len();
        pairs.extend(best.pairs().filter(|&(_, u)| u < members.len()).map(|(v, u)| (members[v], members[u])));
        moved_down = (0..members.len()).filter(|&v| !inside(v)).map(|v| members[v]).collect();
        if let Some(notes) = &mut notes
            && let Some(lowest) = (0..members.len()).rfind(|&v| inside(v))
            && let Some(&floater) = moved_down.iter().rfind(|&&v| residents.contains(&v) && v < members[lowest])
        {
            notes.push(PassedOver { floater, lower: members[lowest], why: bracket.why_not(start, &best, lowest) });
        }
    }
    pairs.extend(moved_down.into_iter().map(|v| (v, size)));
    Ok(pairs)
}

impl<'a> Round<'a> {
    /// Finds the lowest score that can take the bye (C5), and whether the round can be paired at all.
    fn new(field: &'a Field<'a>) -> Result<Self, PairingError> {
        let size = field.seats.len();
        let plain = field.graph(size % 2);
        let with_bye = |candidates: Range<usize>| {
            let mut graph = plain.clone();
            candidates
                .filter(|&v| size % 2 == 1 && field.seats[v].free_wins == 0)
                .for_each(|v| join(&mut graph, v, size));
            graph
        };
        let widest = with_bye(0..size);
        Matchings::of(widest.clone()).map_err(|stuck| blocked::explain(field, &widest, &stuck))?;
        let mut lowest_first = field.groups().into_iter().rev().filter(|_| size % 2 == 1);
        Ok(match lowest_first.find(|group| Matchings::of(with_bye(group.clone())).is_ok()) {
            Some(group) => Self { field, bye_score: Some(field.seats[group.start].score), graph: with_bye(group) },
            None => Self { field, bye_score: None, graph: widest },
        })
    }

    /// A bracket, all its legal matchings, and the best of them.
    fn solve(&self, members: &[usize], moved_down: usize, next: Range<usize>) -> (Bracket<'a>, Matchings, Matchings) {
        let seats = &self.field.seats;
        let near: Vec<usize> = members.iter().copied().chain(next.clone()).collect();
        let bye_within = |places: &[usize]| self.bye_score >= Some(seats[places[places.len() - 1]].score);
        let bracket = Bracket::new(self.field, members, moved_down, near.len(), bye_within(members));
        if seats.len() - next.end > FEW {
            let real: Vec<usize> = near.iter().copied().chain(bye_within(&near).then_some(seats.len())).collect();
            let size = (real.len() + moved_down + STAND_INS).next_multiple_of(2);
            if let Some(start) = self.matchings(&real, size, moved_down) {
                let best = bracket.best(start.clone());
                if self.holds_for_real(&best, &real, next.end) {
                    return (bracket, start, best);
                }
            }
        }
        let real: Vec<usize> = near.into_iter().chain(next.end..self.graph.len()).collect();
        let start = self.matchings(&real, real.len(), moved_down).expect("each bracket leaves the rest pairable");
        let best = bracket.best(start.clone());
        (bracket, start, best)
    }

    /// The matchings of the `real` vertices, and of as many stand-ins as make up `size`.
    fn matchings(&self, real: &[usize], size: usize, moved_down: usize) -> Option<Matchings> {
        let bye = self.field.seats.len();
        let joined = |v: usize, u: usize| match (real.get(v), real.get(u)) {
            (Some(&v), Some(&other)) => u >= moved_down && self.graph[v].contains(other),
            (first, _) => first != Some(&bye),
        };
        Matchings::of(graph(size, joined)).ok()
    }

    /// Whether the players from `rest` on can do what the stand-ins did, and more stand-ins would not have helped.
    fn holds_for_real(&self, best: &Matchings, real: &[usize], rest: usize) -> bool {
        let mut waiting = Bits::of(self.graph.len(), rest..self.graph.len());
        for (v, &place) in real.iter().enumerate() {
            if best.mate(v) < real.len() { waiting.remove(place) } else { waiting.insert(place) }
        }
        best.pairs().any(|(v, _)| v >= real.len()) && Matchings::among(self.graph.clone(), waiting).is_ok()
    }
}
