//! What the owner of the database can do, also while a hall runs on it.

use super::hosted::EventSummary;
use crate::store::{Database, OpenError, Store, StoreError, row, sql};
use crate::token;

/// Why something about an event could not be done.
#[derive(Debug, thiserror::Error)]
pub enum EventError {
    /// The database cannot be opened.
    #[error("cannot use the database: {0}")]
    Open(#[from] OpenError),
    /// No event has that id.
    #[error("there is no event with the id {0}")]
    NoSuchEvent(String),
    /// Reading or writing failed, in these words.
    #[error("{0}")]
    Failed(String),
}

impl From<StoreError> for EventError {
    fn from(error: StoreError) -> Self {
        Self::Failed(error.to_string())
    }
}

/// An event in a database.
#[derive(Clone, Debug)]
pub struct ListedEvent {
    /// As in its address.
    pub id: String,
    /// Its name.
    pub name: String,
}

async fn with_store<T>(
    database: &Database,
    work: impl AsyncFnOnce(&Store) -> Result<T, EventError>,
) -> Result<T, EventError> {
    let store = Store::open_existing(database).await?;
    let outcome = work(&store).await;
    store.close().await;
    outcome
}

/// The events in a database, the newest first.
///
/// # Errors
/// If the database cannot be read.
pub async fn list_events(database: &Database) -> Result<Vec<ListedEvent>, EventError> {
    row! { struct Listing { id: String, summary: String } }
    let query = sql("SELECT id, summary FROM events ORDER BY created DESC");
    let rows: Vec<Listing> = with_store(database, async |store| Ok(store.rows(query).await?)).await?;
    let name =
        |summary: &str| serde_json::from_str(summary).map(|summary: EventSummary| summary.name).unwrap_or_default();
    Ok(rows.into_iter().map(|Listing { id, summary }| ListedEvent { id, name: name(&summary) }).collect())
}

/// Replaces an event's organiser link, and gives the new one's path. The old link stops working at once.
///
/// # Errors
/// If there is no such event, or the database cannot be written.
pub async fn issue_organiser_link(database: &Database, id: &str) -> Result<String, EventError> {
    let path = with_store(database, async |store| Ok(replace_organiser(store, id).await?)).await?;
    path.ok_or_else(|| EventError::NoSuchEvent(id.to_owned()))
}

/// The new link's path, if there is such an event.
pub(crate) async fn replace_organiser(store: &Store, id: &str) -> Result<Option<String>, StoreError> {
    let organiser = token::new_token();
    let update = sql("UPDATE events SET organiser = $1 WHERE id = $2").bind(token::hash(&organiser)).bind(id);
    Ok((store.write(vec![update]).await? > 0).then(|| organiser_path(id, &organiser)))
}

/// Lets an event send mail from the hall's account, or stops it.
///
/// # Errors
/// If the database cannot be written.
pub async fn allow_event_mail(database: &Database, event: &ListedEvent, allowed: bool) -> Result<(), EventError> {
    let permission = super::mail::permission(&event.id, allowed);
    with_store(database, async |store| Ok(store.write(vec![permission]).await.map(drop)?)).await
}

pub(super) fn organiser_path(id: &str, token: &str) -> String {
    format!("/events/{id}/desk#{token}")
}
