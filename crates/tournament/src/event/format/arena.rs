//! An arena: for a set time, whoever is free is paired again.

use std::collections::HashMap;

use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::session::{self, SessionFormat};
use crate::event::plan::MINUTES_IN_A_DAY;
use crate::event::refusal::decline;
use crate::event::round::Round;
use crate::event::section::Section;
use crate::event::state::State;
use crate::event::{Meeting, PlayerNo, Refusal};
use crate::{Colour, Outcome, Player, Points, Standing};

/// Time to see a result, and to ask for a break.
const REST_MS: i64 = 6_000;
/// Two who have just met wait so long for somebody else to finish.
const REMATCH_AFTER_MS: i64 = 45_000;
/// Each earlier game between two players counts as so many places between them.
const PLACES_A_MEETING: usize = 4;
const WINS_FOR_A_STREAK: usize = 2;

/// The numbers of an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ArenaRules {
    /// For how long after its start new games begin.
    pub minutes: u32,
    /// Whether games count double after two wins in a row, up to the first that is not won.
    pub streaks: bool,
}

impl Default for ArenaRules {
    fn default() -> Self {
        Self { minutes: 45, streaks: true }
    }
}

impl ArenaRules {
    pub(in crate::event) fn check(&self) -> Result<(), Refusal> {
        match (1..=MINUTES_IN_A_DAY).contains(&self.minutes) {
            true => Ok(()),
            false => decline(message!("event-bad-arena-length", most = MINUTES_IN_A_DAY)),
        }
    }
}

/// Somebody who could be paired now.
struct Seeker<'a> {
    card: &'a Player,
    place: usize,
    /// When their last game ended.
    free_since: i64,
}

impl Seeker<'_> {
    fn last_opponent(&self) -> Option<u32> {
        session::games(self.card).next_back()?.opponent
    }

    fn has_just_met(&self, other: &Self) -> bool {
        self.last_opponent() == Some(other.card.no) || other.last_opponent() == Some(self.card.no)
    }

    fn distance(&self, other: &Self) -> usize {
        let meetings = session::games(self.card).filter(|entry| entry.opponent == Some(other.card.no)).count();
        self.place.abs_diff(other.place) + PLACES_A_MEETING * meetings
    }

    /// The lower gets White: who has had it less often, or else not in their last game.
    fn whiteness(&self) -> (i32, bool) {
        let mut whites = session::games(self.card).map(|entry| entry.colour == Some(Colour::White));
        (whites.clone().map(|white| if white { 1 } else { -1 }).sum(), whites.next_back().unwrap_or(false))
    }
}

pub(super) struct Arena;

impl SessionFormat for Arena {
    fn last_start(&self, state: &State, round: &Round) -> Option<i64> {
        Some(round.starts + 60_000 * i64::from(state.settings.arena.minutes))
    }

    /// Whoever has waited longest gets the nearest in the standings.
    fn pair_those_here(&self, section: &Section, here: &[u32], now: i64) -> Vec<Meeting> {
        let Some(round) = section.state.current() else { return vec![] };
        let mut free_since = HashMap::new();
        for board in &round.boards {
            let ended = round.decided.get(&board.number).filter(|_| board.result.is_some()).map_or(i64::MAX, |&at| at);
            board
                .players()
                .for_each(|no| _ = free_since.entry(no).and_modify(|it| *it = ended.max(*it)).or_insert(ended));
        }
        let seeker = |(place, line): (usize, Standing)| {
            let free_since = free_since.get(&PlayerNo(line.no)).copied().unwrap_or(round.published - REST_MS);
            Some(Seeker { card: section.tournament.player(line.no)?, place, free_since })
        };
        let ranked = session::rank(section).into_iter().filter(|line| here.contains(&line.no)).enumerate();
        let mut seekers: Vec<Seeker> = ranked.filter_map(seeker).collect();
        let others_will_come = seekers.len() > 2;
        seekers.retain(|seeker| seeker.free_since <= now - REST_MS);
        seekers.sort_by_key(|seeker| seeker.free_since);
        let mut meetings = vec![];
        while !seekers.is_empty() {
            let first = seekers.remove(0);
            let may_meet = |other: &Seeker| {
                !first.has_just_met(other) || !others_will_come || other.free_since <= now - REMATCH_AFTER_MS
            };
            let open = (0..seekers.len()).filter(|&at| may_meet(&seekers[at]));
            let Some(at) = open.min_by_key(|&at| (first.has_just_met(&seekers[at]), first.distance(&seekers[at])))
            else {
                continue;
            };
            let mut pair = [first, seekers.remove(at)];
            pair.sort_by_key(Seeker::whiteness);
            meetings.push(Meeting { white: pair[0].card.no, black: Some(pair[1].card.no), slot: None });
        }
        meetings
    }

    fn minds_idle_players(&self) -> bool {
        true
    }

    /// A win by forfeit is never doubled, and leaves a streak as it is.
    fn sheet(&self, section: &Section, card: &Player) -> Vec<Points> {
        let mut wins = 0;
        let score = |outcome: Outcome| {
            let is_doubled = section.state.settings.arena.streaks && wins >= WINS_FOR_A_STREAK && outcome.is_played();
            wins = match outcome {
                Outcome::Win => wins + 1,
                Outcome::ForfeitWin => wins,
                _ => 0,
            };
            section.tournament.scoring.of(outcome).times(1 + u32::from(is_doubled))
        };
        session::outcomes(card).map(score).collect()
    }
}
