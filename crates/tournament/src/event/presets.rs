//! Starting points for an event's settings.

use chesshall_rules::RuleBook;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ArenaRules, FormatName, KnockoutRules, NightRules, RoundPlan, Settings, SimulRules, TeamRules};
use crate::{Points, Scoring, TieBreak, Tournament};

/// A starting point for [`Settings`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = EventPreset)]
pub enum Preset {
    /// Twelve rounds with cut-offs, and disqualification for lateness.
    #[default]
    MessHall,
    /// A Dutch Swiss under the FIDE Laws.
    Fide,
    ClubNight,
    AllPlayAll,
    Knockout,
    /// With two teams, one match.
    TeamLeague,
    TeamSwiss,
    /// Two points for a win, at three minutes and two seconds a move.
    Arena,
    /// It is not rated.
    Simul,
}

impl Settings {
    /// A rated event on real boards, open to registration, with check-in off.
    pub fn preset(preset: Preset, name: &str) -> Self {
        let (system, rounds) = match preset {
            Preset::MessHall => (FormatName::MessHall, 12),
            Preset::Fide => (FormatName::Dutch, 7),
            Preset::ClubNight => (FormatName::ClubNight, 1),
            Preset::AllPlayAll => (FormatName::RoundRobin, 1),
            Preset::Knockout => (FormatName::Knockout, 1),
            Preset::TeamLeague => (FormatName::TeamLeague, 1),
            Preset::TeamSwiss => (FormatName::TeamSwiss, 5),
            Preset::Arena => (FormatName::Arena, 1),
            Preset::Simul => (FormatName::Simul, 1),
        };
        let is_mess_hall = preset == Preset::MessHall;
        let usual = Tournament::new(system.system(), rounds);
        let plan = |index: usize| match preset {
            Preset::MessHall => RoundPlan {
                cutoff: usual.cutoffs.get(index).copied(),
                ..RoundPlan::new(if index < 5 { 30 } else { 45 }, 0)
            },
            Preset::Arena => RoundPlan::new(3, 2),
            Preset::Simul => RoundPlan::new(30, 30),
            _ => RoundPlan::new(15, 10),
        };
        Self {
            name: name.to_owned(),
            venue: String::new(),
            arbiter: String::new(),
            federation: String::new(),
            system,
            rounds: (0..rounds as usize).map(plan).collect(),
            keep_rounds: false,
            scoring: match preset {
                Preset::Arena => Scoring { win: Points::halves(4), draw: Points::ONE, ..usual.scoring },
                _ => usual.scoring,
            },
            tiebreaks: match preset {
                Preset::AllPlayAll => vec![TieBreak::DirectEncounter, TieBreak::SonnebornBerger, TieBreak::Wins],
                _ => usual.tiebreaks,
            },
            capacity: None,
            check_in: false,
            self_registration: true,
            half_point_byes: if preset == Preset::ClubNight { 5 } else { 1 },
            late_rounds: if is_mess_hall { 3 } else { 0 },
            late_minutes: 10,
            rules: if is_mess_hall { RuleBook::mess_hall() } else { RuleBook::fide() },
            online: false,
            runs_itself: false,
            pause_seconds: Self::usual_pause(),
            rated: preset != Preset::Simul,
            game: "chess".to_owned(),
            army: None,
            own_armies: false,
            nights: NightRules::default(),
            knockout: KnockoutRules::default(),
            teams: TeamRules::default(),
            arena: ArenaRules::default(),
            simul: SimulRules::default(),
            sections: vec![],
            categories: vec![],
            age_year: 0,
            prizes: vec![],
            clubs_apart: false,
            best_of_club: 0,
        }
    }

    pub(super) fn usual_pause() -> u32 {
        120
    }
}
