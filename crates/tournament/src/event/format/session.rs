//! What an arena and a simul share: one round, in which a player may have many boards.

use std::collections::HashMap;

use chesshall_words::{Message, message};

use super::{Course, Format, Paired, Traits};
use crate::event::refusal::decline;
use crate::event::round::Round;
use crate::event::section::Section;
use crate::event::state::State;
use crate::event::{Board, Meeting, PlayerNo, Refusal, RoundNo};
use crate::trf::Edition;
use crate::{Colour, Entry, Outcome, PairingError, Player, Points, Standing, Tournament};

/// What one kind of session has of its own. [`Format`] says what each method is for.
pub(super) trait SessionFormat {
    /// Why it cannot start yet.
    fn obstacle(&self, _state: &State) -> Option<Message> {
        None
    }

    fn pair_those_here(&self, section: &Section, here: &[u32], now: i64) -> Vec<Meeting>;

    fn last_start(&self, state: &State, round: &Round) -> Option<i64>;

    fn sheet(&self, section: &Section, card: &Player) -> Vec<Points>;

    fn minds_idle_players(&self) -> bool {
        false
    }

    fn is_host(&self, _state: &State, _no: PlayerNo) -> bool {
        false
    }
}

pub(super) struct Session(pub(super) &'static dyn SessionFormat);

impl Format for Session {
    fn traits(&self) -> Traits {
        Traits { course: Course::Session, teams: false }
    }

    fn rounds(&self, _: &Section) -> u32 {
        1
    }

    fn pair(&self, section: &Section, round: RoundNo) -> Result<Paired, PairingError> {
        match self.0.obstacle(section.state) {
            Some(why) => Err(PairingError::Blocked { round: round.0, why }),
            None => Ok(Paired::default()),
        }
    }

    fn objections(&self, _: &Section, _: RoundNo, _: Meeting) -> Vec<Message> {
        vec![]
    }

    fn rank(&self, section: &Section, _: RoundNo) -> Vec<Standing> {
        rank(section)
    }

    fn scores(&self, section: &Section) -> HashMap<u32, Vec<Points>> {
        let running = |card: &Player| {
            let so_far = section.state.rounds.iter().map(|_| total(section, card));
            (card.no, std::iter::once(Points::ZERO).chain(so_far).collect())
        };
        section.tournament.players.iter().map(running).collect()
    }

    /// Each game takes the next free place on both players' cards.
    fn enter(&self, _: &State, _: RoundNo, round: &Round, tournament: &mut Tournament) {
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

    /// A report has one game for each player in each round.
    fn trf(&self, _: &Section, _: Edition) -> Result<String, Refusal> {
        decline(message!("event-session-no-report"))
    }

    fn pair_those_here(&self, section: &Section, here: &[u32], now: i64) -> Vec<Meeting> {
        self.0.pair_those_here(section, here, now)
    }

    fn last_start(&self, state: &State, round: &Round) -> Option<i64> {
        self.0.last_start(state, round)
    }

    fn sheet(&self, section: &Section, card: &Player) -> Vec<Points> {
        self.0.sheet(section, card)
    }

    fn minds_idle_players(&self) -> bool {
        self.0.minds_idle_players()
    }

    fn is_host(&self, state: &State, no: PlayerNo) -> bool {
        self.0.is_host(state, no)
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
        let points = total(section, card);
        (card, points, (!card.disqualified, points, wins))
    };
    let mut lines: Vec<_> = section.tournament.seeded().into_iter().map(line).collect();
    lines.sort_by_key(|&(.., merit)| std::cmp::Reverse(merit));
    Standing::ranked(lines)
}
