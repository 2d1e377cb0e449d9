//! What an organiser sets up.

use chesshall_rules::RuleBook;
use chesshall_words::message;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::plan::MINUTES_IN_A_DAY;
use super::refusal::decline;
use super::text::Text;
use super::{
    ArenaRules, Board, Course, EventArmy, FormatName, Group, KnockoutRules, MOST_ENTRANTS, NightRules, Prize, Refusal,
    RoundNo, RoundPlan, SimulRules, TeamRules,
};
use crate::{MOST_ROUNDS, Points, Scoring, Seeding, TieBreak, Tournament};

/// An event's rules and schedule. It is stored, so a field added here needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = EventSettings, description = "An event's rules and schedule.")]
pub struct Settings {
    pub name: String,
    pub venue: String,
    /// The chief arbiter's name.
    pub arbiter: String,
    /// The one to which it is reported.
    #[serde(default)]
    #[schema(required)]
    pub federation: String,
    pub system: FormatName,
    /// A format that is no Swiss takes the rounds that it needs, and repeats the last clock.
    pub rounds: Vec<RoundPlan>,
    /// Whether a cut-off spares the best of those below it, as far as is needed for every round to be pairable.
    #[serde(default)]
    #[schema(required)]
    pub keep_rounds: bool,
    pub scoring: Scoring,
    /// For a Swiss or an all-play-all of single players.
    pub tiebreaks: Vec<TieBreak>,
    /// The number of seats, if it is limited.
    pub capacity: Option<u32>,
    /// Whether only those who have checked in are paired. Each club night has its own check-in.
    pub check_in: bool,
    /// Whether anybody with the event's address can register.
    pub self_registration: bool,
    /// How many of a player's requested byes score: as a draw, or on club nights as excused. Further ones score nothing.
    pub half_point_byes: u32,
    /// Lateness disqualifies in the rounds up to this one.
    pub late_rounds: u32,
    pub late_minutes: u32,
    pub rules: RuleBook,
    /// Whether games are played on screens.
    pub online: bool,
    /// Whether rounds are closed, paired and started without anybody at the desk.
    #[serde(default)]
    #[schema(required)]
    pub runs_itself: bool,
    /// Then the least time from a round's last result to the next round's start.
    #[serde(default = "Settings::usual_pause")]
    #[schema(required)]
    pub pause_seconds: u32,
    /// Whether its games are meant for the club's ratings.
    #[serde(default)]
    #[schema(required)]
    pub rated: bool,
    /// What is played: a game's name, `war` or `cards`.
    pub game: String,
    /// In Chess War, the army of everybody who brings none.
    pub army: Option<EventArmy>,
    /// In Chess War, whether each player may bring an army.
    pub own_armies: bool,
    #[serde(default)]
    #[schema(required)]
    pub nights: NightRules,
    #[serde(default)]
    #[schema(required)]
    pub knockout: KnockoutRules,
    #[serde(default)]
    #[schema(required)]
    pub teams: TeamRules,
    #[serde(default)]
    #[schema(required)]
    pub arena: ArenaRules,
    #[serde(default)]
    #[schema(required)]
    pub simul: SimulRules,
    /// They are paired and ranked apart. The strongest comes first.
    #[serde(default)]
    #[schema(required)]
    pub sections: Vec<Group>,
    /// They only filter standings and prizes.
    #[serde(default)]
    #[schema(required)]
    pub categories: Vec<Group>,
    /// The year for which ages are counted.
    #[serde(default)]
    #[schema(required)]
    pub age_year: u16,
    /// The most valuable first.
    #[serde(default)]
    #[schema(required)]
    pub prizes: Vec<Prize>,
    /// Whether players of one club or school are kept from meeting, where that can be done.
    #[serde(default)]
    #[schema(required)]
    pub clubs_apart: bool,
    /// Clubs and schools are ranked by so many of their best players. With 0 they are not ranked.
    #[serde(default)]
    #[schema(required)]
    pub best_of_club: u32,
}

impl Settings {
    /// The same settings with their texts tidied, and without what their format has no use for.
    ///
    /// # Errors
    /// The first setting that cannot be used.
    pub fn checked(&self) -> Result<Self, Refusal> {
        let mut tidy = Self {
            name: Text::EventName.filled_line(&self.name)?,
            venue: Text::Venue.line(&self.venue)?,
            arbiter: Text::Arbiter.line(&self.arbiter)?,
            federation: Text::Federation.line(&self.federation)?,
            game: Text::Game.filled_line(&self.game)?.to_lowercase(),
            army: self.army.as_ref().map(EventArmy::checked).transpose()?,
            ..self.clone()
        };
        tidy.rules.name = Text::RuleBook.filled_line(&self.rules.name)?;
        tidy.rules.claims = distinct(&self.rules.claims);
        tidy.tiebreaks = TieBreak::fitted(&distinct(&self.tiebreaks), self.system.system());
        tidy.tidy_groups()?;
        self.check_numbers()?;
        let traits = self.system.traits();
        if !traits.has_cutoffs() {
            (tidy.late_rounds, tidy.keep_rounds) = (0, false);
            tidy.rounds.iter_mut().for_each(|plan| plan.cutoff = None);
        }
        if traits.teams {
            (tidy.half_point_byes, tidy.best_of_club) = (0, 0);
        }
        if traits.course == Course::Session {
            tidy.rounds.truncate(1);
            tidy.runs_itself = false;
        }
        if self.system == FormatName::Simul && !self.sections.is_empty() {
            return decline(message!("event-simul-has-no-sections"));
        }
        tidy.clubs_apart &= !traits.teams && matches!(traits.course, Course::Swiss | Course::Nights);
        Ok(tidy)
    }

    fn check_numbers(&self) -> Result<(), Refusal> {
        if !(1..=MOST_ROUNDS as usize).contains(&self.rounds.len()) {
            return decline(message!("event-rounds-out-of-range", most = MOST_ROUNDS));
        }
        RoundNo::all().zip(&self.rounds).try_for_each(|(round, plan)| plan.check(round))?;
        if self.capacity.is_some_and(|seats| !(2..=MOST_ENTRANTS).contains(&(seats as usize))) {
            return decline(message!("event-capacity-out-of-range", most = MOST_ENTRANTS));
        }
        if self.late_minutes > MINUTES_IN_A_DAY {
            return decline(message!("event-lateness-too-long"));
        }
        if self.pause_seconds > 60 * MINUTES_IN_A_DAY {
            return decline(message!("event-pause-too-long"));
        }
        for Scoring { win, draw, loss, bye, absence, .. } in [self.scoring, self.teams.match_points] {
            if win <= loss || !(loss..=win).contains(&draw) || bye.max(absence) > win || win > Points::halves(200) {
                return decline(message!("event-bad-scoring"));
            }
        }
        self.nights.check().and(self.knockout.check()).and(self.teams.check())?;
        self.arena.check().and(self.simul.check())
    }

    /// A tournament under these rules, with no players: enough for a forecast.
    pub fn format(&self) -> Tournament {
        self.applied_to(Tournament { seeding: Seeding::Rating, ..Tournament::default() })
    }

    pub(super) fn applied_to(&self, mut tournament: Tournament) -> Tournament {
        let with_cutoffs = self.last_round().so_far().rfind(|&round| self.cutoff(round).is_some()).unwrap_or_default();
        let traits = self.system.traits();
        let has_tiebreaks = matches!(traits.course, Course::Swiss | Course::Fixtures) && !traits.teams;
        tournament.cutoffs = with_cutoffs.so_far().map(|round| self.cutoff(round).unwrap_or_default()).collect();
        tournament.keep_rounds = self.keep_rounds;
        tournament.system = self.system.system();
        tournament.rounds = self.rounds.len() as u32;
        tournament.scoring = self.scoring;
        tournament.tiebreaks = if has_tiebreaks { self.tiebreaks.clone() } else { vec![] };
        tournament.details.name.clone_from(&self.name);
        tournament.details.city.clone_from(&self.venue);
        tournament.details.arbiter.clone_from(&self.arbiter);
        tournament
    }

    pub(super) fn last_round(&self) -> RoundNo {
        RoundNo(self.rounds.len() as u32)
    }

    /// The points needed after a round. The last has no cut-off, since nobody is paired after it.
    pub(super) fn cutoff(&self, round: RoundNo) -> Option<Points> {
        self.plan(round).cutoff.filter(|_| round < self.last_round())
    }

    /// The plan of a round, counted from 1.
    pub fn plan(&self, round: RoundNo) -> RoundPlan {
        let repeated =
            self.rounds.last().map_or(RoundPlan::new(30, 0), |&last| RoundPlan { starts: None, cutoff: None, ..last });
        self.rounds.get(round.index()).copied().unwrap_or(repeated)
    }

    /// The same with a play-off's own clock.
    pub(super) fn plan_of(&self, round: RoundNo, board: &Board) -> RoundPlan {
        let KnockoutRules { play_off_minutes, play_off_increment, .. } = self.knockout;
        if board.is_play_off() { RoundPlan::new(play_off_minutes, play_off_increment) } else { self.plan(round) }
    }
}

fn distinct<T: Copy + PartialEq>(items: &[T]) -> Vec<T> {
    items.iter().fold(vec![], |mut kept, item| {
        if !kept.contains(item) {
            kept.push(*item);
        }
        kept
    })
}
