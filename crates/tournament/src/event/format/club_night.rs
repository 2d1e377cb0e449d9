//! Keizer's system: a ladder on which a win is worth the beaten player's place.

use std::cmp::Reverse;
use std::collections::HashMap;

use chesshall_words::{Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Course, Format, Paired, Traits, last_met};
use crate::event::refusal::decline;
use crate::event::section::Section;
use crate::event::{Meeting, PlayerNo, Refusal, RoundNo};
use crate::trf::{self, Edition, OtherSystem};
use crate::{MOST_ROUNDS, Outcome, PairingError, Player, Points, Standing};

/// Scores are kept in sixths, which holds halves and thirds exactly.
const WHOLE: u32 = 6;

/// The numbers of Keizer's system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct NightRules {
    /// First place is worth this many times the number of people, rounded up. Each further place is worth one less.
    pub first_place: Points,
    /// The sixths of their own value that somebody gets for a bye, or when the opponent does not come.
    pub bye_sixths: u32,
    /// The same for an excused night. `half_point_byes` says how many count.
    pub excused_sixths: u32,
    /// For how many nights two who have met are kept apart.
    pub nights_apart: u32,
}

impl Default for NightRules {
    fn default() -> Self {
        Self { first_place: Points::halves(3), bye_sixths: 4, excused_sixths: 2, nights_apart: 3 }
    }
}

impl NightRules {
    pub(in crate::event) fn check(&self) -> Result<(), Refusal> {
        let is_sound = (Points::ONE..=Points::halves(10)).contains(&self.first_place)
            && self.bye_sixths.max(self.excused_sixths) <= WHOLE
            && self.nights_apart <= MOST_ROUNDS;
        if is_sound { Ok(()) } else { decline(message!("event-bad-night-rules")) }
    }
}

/// The players from the top, each with a score in sixths.
type Ladder<'a> = Vec<(&'a Player, u32)>;

/// The ladder at the start, and after each night up to `after`.
fn ladders<'a>(section: &'a Section, after: RoundNo) -> Vec<Ladder<'a>> {
    let rules = section.state.settings.nights;
    let seeded = section.tournament.seeded();
    let top = (rules.first_place.hundredths() as u32 * seeded.len() as u32).div_ceil(100);
    let mut ladders: Vec<Ladder> =
        vec![seeded.into_iter().zip(0..).map(|(card, place)| (card, WHOLE * (top - place))).collect()];
    for night in after.so_far() {
        let mut ladder = ladders[night.index()].clone();
        let values: HashMap<u32, u32> =
            ladder.iter().zip(0..).map(|((card, _), place)| (card.no, top - place)).collect();
        for (card, score) in &mut ladder {
            let own = values[&card.no];
            let theirs = |opponent: Option<u32>| opponent.and_then(|no| values.get(&no)).copied().unwrap_or(0);
            let earned = card.card(night.0).map(|entry| match entry.outcome {
                Outcome::Win => WHOLE * theirs(entry.opponent),
                Outcome::Draw => WHOLE / 2 * theirs(entry.opponent),
                Outcome::PairingBye | Outcome::FullBye | Outcome::ForfeitWin => rules.bye_sixths * own,
                Outcome::HalfBye => rules.excused_sixths * own,
                Outcome::Pending | Outcome::Adjourned | Outcome::Loss | Outcome::ForfeitLoss | Outcome::Absent => 0,
            });
            *score = WHOLE * own + earned.sum::<u32>();
        }
        ladder.sort_by_key(|(card, score)| (card.disqualified, Reverse(*score)));
        ladders.push(ladder);
    }
    ladders
}

fn as_points(sixths: u32) -> Points {
    Points::in_hundredths((u64::from(sixths) * 100 + u64::from(WHOLE / 2)) / u64::from(WHOLE))
}

fn first_night_apart(section: &Section, round: RoundNo) -> u32 {
    round.0.saturating_sub(section.state.settings.nights.nights_apart)
}

pub(super) struct ClubNight;

impl Format for ClubNight {
    fn traits(&self) -> Traits {
        Traits { course: Course::Nights, teams: false }
    }

    /// There is always one more.
    fn rounds(&self, section: &Section) -> u32 {
        let state = section.state;
        match state.finished {
            true => state.paired().0,
            false => state.paired().next().max(state.settings.last_round()).0.min(MOST_ROUNDS),
        }
    }

    fn pair(&self, section: &Section, round: RoundNo) -> Result<Paired, PairingError> {
        let present: Vec<u32> = section.present(round).collect();
        if present.len() < 2 {
            return Err(PairingError::TooFewPlayers { round: round.0 });
        }
        let ladder = ladders(section, RoundNo(round.0 - 1)).pop().unwrap_or_default();
        let ranked: Vec<u32> = ladder.iter().map(|(card, _)| card.no).filter(|no| present.contains(no)).collect();
        Ok(section.tournament.pair_from_the_top(round.0, &ranked, first_night_apart(section, round)).into())
    }

    fn objections(&self, section: &Section, round: RoundNo, meeting: Meeting) -> Vec<Message> {
        let rematch = |black: u32| {
            let pair = [meeting.white, black];
            let round = last_met(&section.tournament, pair, first_night_apart(section, round), round)?;
            let [first, second] = pair.map(|no| section.state.name(PlayerNo(no)));
            Some(message!("event-warning-rematch", first, second, round))
        };
        Vec::from_iter(meeting.black.and_then(rematch))
    }

    fn rank(&self, section: &Section, after: RoundNo) -> Vec<Standing> {
        let ladder = ladders(section, after).pop().unwrap_or_default();
        Standing::ranked(ladder.into_iter().map(|(card, score)| (card, as_points(score), score)))
    }

    fn scores(&self, section: &Section) -> HashMap<u32, Vec<Points>> {
        let mut scores: HashMap<u32, Vec<Points>> = HashMap::new();
        for (card, score) in ladders(section, section.state.paired()).into_iter().flatten() {
            scores.entry(card.no).or_default().push(as_points(score));
        }
        scores
    }

    fn trf(&self, section: &Section, edition: Edition) -> Result<String, Refusal> {
        let keizer = OtherSystem { code: "CUSTOM_SWISS", name: "Keizer" };
        let mut tournament = section.tournament.renumbered();
        tournament.rounds = section.state.paired().0;
        Ok(trf::write_other(&tournament, keizer, edition))
    }
}
