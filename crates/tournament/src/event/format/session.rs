//! What an arena and a simul share: one round, in which a player may have many boards.

use std::collections::HashMap;

use chesshall_words::message;

use crate::event::refusal::decline;
use crate::event::round::Round;
use crate::event::section::Section;
use crate::event::{Board, Refusal};
use crate::{Colour, Entry, Outcome, Player, Points, Standing, Tournament};

/// Writes each game in the next free place on both players' cards.
pub(super) fn enter(round: &Round, tournament: &mut Tournament) {
    for board in &round.boards {
        let Some(black) = board.black else { continue };
        let outcomes = board.result.map_or([Outcome::Pending; 2], |result| result.outcomes());
        let seats = [(board.white, black, Colour::White), (black, board.white, Colour::Black)];
        for ((no, opponent, colour), outcome) in seats.into_iter().zip(outcomes) {
            let entry = Entry { opponent: Some(opponent.0), colour: Some(colour), outcome, unrated: board.unrated };
            tournament.player_mut(no.0).into_iter().for_each(|card| card.rounds.push(Some(entry)));
        }
    }
}

/// A player's games, in the order in which they began.
pub(super) fn games(card: &Player) -> impl DoubleEndedIterator<Item = &Entry> + Clone {
    card.rounds.iter().flatten()
}

pub(super) fn outcomes(card: &Player) -> impl Iterator<Item = Outcome> {
    games(card).map(|entry| entry.outcome).filter(|&outcome| outcome != Outcome::Pending)
}

pub(super) fn boards<'a>(section: &Section<'a>) -> &'a [Board] {
    section.state.rounds.first().map_or(&[], |round| &round.boards)
}

fn total(section: &Section, card: &Player) -> Points {
    section.state.format().sheet(section, card).into_iter().sum()
}

/// By points, and then by wins.
pub(super) fn rank(section: &Section) -> Vec<Standing> {
    let line = |card| {
        let wins = outcomes(card).filter(|&outcome| outcome == Outcome::Win).count();
        (card, total(section, card), (!card.disqualified, total(section, card), wins))
    };
    let mut lines: Vec<_> = section.tournament.seeded().into_iter().map(line).collect();
    lines.sort_by_key(|&(.., merit)| std::cmp::Reverse(merit));
    Standing::ranked(lines)
}

pub(super) fn scores(section: &Section) -> HashMap<u32, Vec<Points>> {
    let running = |card: &Player| {
        let so_far = section.state.rounds.iter().map(|_| total(section, card));
        (card.no, std::iter::once(Points::ZERO).chain(so_far).collect())
    };
    section.tournament.players.iter().map(running).collect()
}

/// A report has one game for each player in each round.
pub(super) fn no_report() -> Result<String, Refusal> {
    decline(message!("event-session-no-report"))
}
