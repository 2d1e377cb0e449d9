//! Backs the hall up while an event runs: for good after each round, and in between into one file that is replaced.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, Notify, watch};

use super::Hosted;
use crate::app::App;
use crate::hub::Room;

const SHORTEST_REST: Duration = Duration::from_secs(5);
/// A large database is copied less often, so that copying takes at most this share of the time.
const REST_PER_WORK: u32 = 50;

#[derive(Default)]
struct Unsaved {
    /// Their desks show the time of the last backup.
    rooms: HashMap<String, Arc<Room<Hosted>>>,
    closed_a_round: bool,
}

#[derive(Default)]
pub(super) struct Keeper {
    unsaved: Mutex<Unsaved>,
    changed: Notify,
    closed: Notify,
    fault: watch::Sender<Option<String>>,
}

impl Keeper {
    pub(super) async fn note_change(&self, room: &Arc<Room<Hosted>>, closes_round: bool) {
        let mut unsaved = self.unsaved.lock().await;
        unsaved.rooms.insert(room.id().to_owned(), room.clone());
        unsaved.closed_a_round |= closes_round;
        self.changed.notify_one();
        if closes_round {
            self.closed.notify_one();
        }
    }

    /// Why the latest backup failed, if it did.
    pub(super) fn fault(&self) -> Option<String> {
        self.fault.borrow().clone()
    }
}

/// Runs for ever, if the hall makes backups.
pub(super) async fn keep(app: &App) {
    let Some(backups) = &app.backups else { return };
    let keeper = &app.events.keeper;
    let mut rest = SHORTEST_REST;
    loop {
        keeper.changed.notified().await;
        let _ = tokio::time::timeout(rest, keeper.closed.notified()).await;
        let Unsaved { rooms, closed_a_round } = std::mem::take(&mut *keeper.unsaved.lock().await);
        if rooms.is_empty() {
            continue;
        }
        let began = Instant::now();
        let outcome = if closed_a_round { backups.take().await } else { backups.refresh().await };
        rest = SHORTEST_REST.max(began.elapsed() * REST_PER_WORK);
        let fault = outcome.inspect_err(|error| tracing::error!(%error, "a backup failed")).err();
        keeper.fault.send_replace(fault.map(|error| error.to_string()));
        rooms.values().for_each(|room| room.wake());
    }
}
