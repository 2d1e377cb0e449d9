//! An event as the server keeps it.

use std::ops::Deref;

use chesshall_referee::Deadline;
use chesshall_tournament::event::{Change, Event, FormatName, Opening, Settings, Stage};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::shares;
use crate::hub::{Logged, Misfit, Share};
use crate::store::{Statement, sql};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry {
    Opened { opening: Box<Opening>, secret: String },
    Changed(Change),
}

pub(crate) struct Hosted {
    event: Event,
    /// Every token but the organiser's is derived from it, so that the desk can show a link again and mail can hold one.
    pub(super) secret: String,
}

impl Deref for Hosted {
    type Target = Event;

    fn deref(&self) -> &Event {
        &self.event
    }
}

/// It is stored, so a field added here needs a default.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(description = "An event in brief.")]
pub(super) struct EventSummary {
    id: String,
    pub(super) name: String,
    venue: String,
    stage: Stage,
    /// The last round that has begun.
    round: u32,
    /// Null for an event of the first release that has not changed since.
    system: Option<FormatName>,
}

impl Logged for Hosted {
    const KIND: &'static str = "event";
    type Entry = Entry;

    fn open(first: &Entry) -> Result<Self, Misfit> {
        let Entry::Opened { opening, secret } = first else { return Err(Misfit::NeverOpened) };
        Ok(Self { event: Event::open(opening), secret: secret.clone() })
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), Misfit> {
        let Entry::Changed(change) = entry else { return Err(Misfit::OpenedTwice) };
        self.event.apply(change);
        Ok(())
    }

    fn follows_rewrite(entry: &Entry) -> bool {
        matches!(entry, Entry::Changed(change) if change.erases())
    }

    fn share(entry: &Entry) -> Option<Share> {
        if let Entry::Changed(change) = entry { shares::of(change) } else { None }
    }

    /// It stays in the past while online games are played, so the hub keeps coming back: for arrivals and lateness,
    /// and for an alert that a crash has lost.
    fn deadline(&self) -> Option<Deadline> {
        self.next_deadline().map(Deadline::Unix)
    }

    fn listing(&self, id: &str) -> Vec<Statement> {
        let Settings { name, venue, system, .. } = self.settings().clone();
        let summary = EventSummary {
            id: id.to_owned(),
            name,
            venue,
            stage: self.stage(),
            round: self.latest_round().0,
            system: Some(system),
        };
        let update = sql("UPDATE events SET summary = $1 WHERE id = $2 AND summary <> $1");
        vec![update.bind(json!(summary).to_string()).bind(id)]
    }

    fn is_finished(&self) -> bool {
        self.stage() == Stage::Finished
    }
}
