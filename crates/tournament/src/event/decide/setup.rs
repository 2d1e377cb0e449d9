//! Changes of the settings, and what they may not undo.

use chesshall_words::message;

use super::{Decision, Work, done};
use crate::event::change::Fact;
use crate::event::groups::is_same_name;
use crate::event::refusal::decline;
use crate::event::{Actor, ChangeKind, Course, Group, Person, PlayerNo, Refusal, RoundNo, Settings};
use crate::wording::sentences;

impl Work<'_> {
    pub(super) fn configure(&mut self, settings: &Settings) -> Decision {
        let old = self.state.settings.clone();
        let new = settings.checked()?;
        if old == new {
            return Ok(None);
        }
        self.must_fit_rounds_so_far(&old, &new)?;
        self.note(Fact::Configured(Box::new(new.clone())));
        for no in self.state.players.iter().map(|player| player.no).collect::<Vec<_>>() {
            self.follow_section(no, &old, &new)?;
            if !old.system.traits().teams {
                self.join_club_team(no)?;
            }
        }
        self.must_cut_nobody_more()?;
        let spared = if old.keep_rounds || self.state.current().is_some() { None } else { self.spare(RoundNo(1))? };
        let seated = self.fill_seats()?;
        done(ChangeKind::Setup, sentences(message!("event-log-configured"), spared.into_iter().chain(seated)))
    }

    fn must_fit_rounds_so_far(&self, old: &Settings, new: &Settings) -> Result<(), Refusal> {
        let (paired, traits) = (self.state.paired(), new.system.traits());
        if self.state.rounds.is_empty() {
            return Ok(());
        }
        let is_other_swiss = traits.has_cutoffs() && old.system.traits().has_cutoffs();
        if old.system != new.system && !is_other_swiss {
            return decline(message!("event-system-fixed"));
        }
        let tie = |settings: &Settings| (settings.knockout.games, settings.knockout.play_off);
        if traits.teams && old.teams.boards != new.teams.boards
            || traits.course == Course::Bracket && tie(old) != tie(new)
        {
            return decline(message!("event-match-rules-fixed"));
        }
        if old.simul.host != new.simul.host && self.state.rounds.iter().any(|round| !round.boards.is_empty()) {
            return decline(message!("event-simul-host-fixed"));
        }
        if traits.course == Course::Swiss && new.last_round() < paired {
            return decline(message!("event-fewer-rounds-than-paired", paired));
        }
        Ok(())
    }

    /// A section that keeps its place under a new name keeps its players. Nobody who has had a board changes theirs.
    fn follow_section(&mut self, no: PlayerNo, old: &Settings, new: &Settings) -> Result<(), Refusal> {
        let person = &self.state.player(no)?.person;
        let place = old.section_of(person);
        let is_new =
            |section: &&Group| old.sections.len() == new.sections.len() && old.section_named(&section.name).is_none();
        let renamed = new.sections.get(place).filter(is_new).map(|section| section.name.clone());
        let was = renamed.clone().unwrap_or_else(|| old.section_name(place).to_owned());
        if let Some(name) = renamed.filter(|_| old.section_named(&person.section).is_some()) {
            self.amend(no, |player| player.person.section = name)?;
        }
        if self.state.has_board(no) && !is_same_name(&was, new.section_name(self.state.section_of(no))) {
            return decline(message!("event-section-fixed", name = self.state.name(no)));
        }
        Ok(())
    }

    fn must_cut_nobody_more(&self) -> Result<(), Refusal> {
        let earlier = self.event.state.cuts();
        let mut cuts: Vec<(PlayerNo, RoundNo)> = self.state.cuts().into_iter().collect();
        cuts.retain(|(no, round)| self.state.traits().has_cutoffs() && earlier.get(no).is_none_or(|was| round < was));
        let Some(round) = cuts.iter().map(|(_, round)| *round).min() else { return Ok(()) };
        let cut = cuts.iter().filter(|(_, cut_in)| *cut_in == round).count();
        decline(message!("event-cuts-in-the-past", round, cut))
    }

    /// The section that somebody asks for must exist. Before round 1, the organiser's own entries make it.
    pub(super) fn provide_section(&mut self, person: &Person) -> Result<(), Refusal> {
        if person.section.is_empty() || self.state.settings.section_named(&person.section).is_some() {
            return Ok(());
        }
        if self.by != Actor::Organiser || !self.state.rounds.is_empty() {
            return decline(message!("event-no-section-named", section = person.section, name = person.name));
        }
        let mut settings = self.state.settings.clone();
        settings.sections.push(Group { name: person.section.clone(), ..Group::default() });
        self.note(Fact::Configured(Box::new(settings.checked()?)));
        Ok(())
    }
}
