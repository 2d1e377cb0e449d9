//! Exercises in which one piece collects stars, or captures pieces that stand still. A breadth-first search proves the par.

use std::collections::{HashSet, VecDeque};

use chesshall_rules::army::Travel;
use chesshall_rules::{Kind, Move, Position, Side, Square};
use chesshall_words::{Message, message};
use rand::seq::IndexedRandom;

use super::workshop::{Workshop, moves_from, range, unanswered};
use super::{Aim, Exercise};
use crate::Attempt;

const TRIES: usize = 400;
const MOST_CAPTURE_EXERCISES: usize = 6;

#[derive(Clone)]
struct Quest {
    position: Position,
    at: Square,
    stars: Vec<Square>,
}

impl Quest {
    fn is_done(&self) -> bool {
        self.stars.is_empty()
            && self.position.pieces().all(|(_, kind)| self.position.variant().owner(kind) == Side::White)
    }

    fn after(&self, legal: Move) -> Self {
        let at = self.position.details(legal).to;
        let stars = self.stars.iter().copied().filter(|&star| star != at).collect();
        Self { position: unanswered(&self.position, legal), at, stars }
    }

    /// A shortest way, of at most so many moves.
    fn solve(&self, most: usize) -> Option<Vec<String>> {
        let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(self.clone(), Vec::new())]));
        while let Some((quest, way)) = queue.pop_front().filter(|(_, way)| way.len() < most) {
            for one in moves_from(&quest.position, quest.at) {
                let next = quest.after(one);
                if seen.insert((next.position.key(), next.stars.clone())) {
                    let way = [&way[..], &[quest.position.coordinates(one)]].concat();
                    if next.is_done() {
                        return Some(way);
                    }
                    queue.push_back((next, way));
                }
            }
        }
        None
    }

    fn exercise(self, targets: usize, task: Message) -> Option<Exercise> {
        let solution = self.solve(2 * targets)?;
        Some(Exercise {
            start: self.position,
            task,
            last: None,
            solution,
            aim: Aim::Collect { from: self.at, stars: self.stars },
        })
    }
}

/// A piece with some of its own side's in its way, and some enemies.
fn draw(workshop: &mut Workshop, kind: Kind, friends: usize, enemies: usize) -> Option<Quest> {
    let friend = workshop.troops(Side::White).into_iter().rfind(|&other| other != kind);
    let mut kinds = vec![kind];
    kinds.extend(friend.into_iter().cycle().take(friends).chain(workshop.some(Side::Black, enemies)));
    let setup = workshop.scatter(&kinds)?;
    let at = setup.pieces.iter().find(|piece| *piece.1 == kind).map(|piece| *piece.0)?;
    Some(Quest { position: workshop.position(&setup)?, at, stars: Vec::new() })
}

fn screens_for(workshop: &Workshop, kind: Kind) -> usize {
    let hops =
        workshop.variant.piece(kind).moves.iter().any(|rule| matches!(rule.travel, Travel::Hop | Travel::ShortHop));
    if hops { 5 } else { 0 }
}

pub(super) fn stars(workshop: &mut Workshop, kind: Kind) -> Vec<Exercise> {
    let (screens, piece) = (screens_for(workshop, kind), workshop.variant.piece_name(kind));
    let mut attempt = |count: usize, friends: usize| {
        let quest = draw(workshop, kind, friends.max(screens), 0)?;
        let open: Vec<_> = range(&quest.position, quest.at).into_iter().filter(|&square| square != quest.at).collect();
        let stars: Vec<_> = open.sample(&mut workshop.random, count).copied().collect();
        let task = message!("lesson-task-stars", piece, count);
        // The very first is one move.
        (stars.len() == count)
            .then_some(Quest { stars, ..quest })?
            .exercise(count, task)
            .filter(|it| count > 1 || it.solution.len() == 1)
    };
    [(1, 0), (2, 0), (3, 0), (4, 3)]
        .into_iter()
        .filter_map(|(count, friends)| (0..TRIES).find_map(|_| attempt(count, friends)))
        .collect()
}

pub(super) fn captures(workshop: &mut Workshop) -> Vec<Exercise> {
    let troops = workshop.troops(Side::White);
    let hunters: Vec<_> = workshop.taught.iter().copied().filter(|kind| troops.contains(kind)).collect();
    let exercise = |kind| {
        let (screens, piece) = (screens_for(workshop, kind), workshop.variant.piece_name(kind));
        (0..TRIES).find_map(|_| draw(workshop, kind, screens, 2)?.exercise(2, message!("lesson-task-captures", piece)))
    };
    hunters.into_iter().filter_map(exercise).take(MOST_CAPTURE_EXERCISES).collect()
}

pub(super) fn attempt(start: &Position, from: Square, stars: &[Square], moves: &[String]) -> Result<Attempt, Message> {
    let mut quest = Quest { position: start.clone(), at: from, stars: stars.to_vec() };
    let mut line = Vec::new();
    for text in moves {
        let played =
            moves_from(&quest.position, quest.at).into_iter().find(|&one| quest.position.coordinates(one) == *text);
        let played = played.filter(|_| !quest.is_done()).ok_or_else(|| message!("lesson-move-not-offered"))?;
        line.push((quest.position.clone(), played));
        quest = quest.after(played);
    }
    let attempt = Attempt { line, stars: quest.stars.clone(), ..Attempt::at(quest.position.clone()) };
    Ok(if quest.is_done() {
        attempt.solved()
    } else if quest.solve(usize::MAX).is_none() {
        attempt.failed(Some(message!("lesson-dead-end")))
    } else {
        attempt.offering(&moves_from(&quest.position, quest.at))
    })
}
