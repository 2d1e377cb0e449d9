//! The state that every resource has, and how a resource adds its own.

use std::ops::Deref;
use std::sync::Arc;

use crate::backups::{Backups, Folder};
use crate::host_engine::HostEngine;
use crate::http::Site;
use crate::mail::{MailSettings, Mailer};
use crate::pool::Pool;
use crate::store::Store;

pub(crate) struct Hall {
    pub(crate) site: Arc<Site>,
    pub(crate) store: Store,
    pub(crate) backups: Option<Backups>,
    pub(crate) mail: Mailer,
    /// For the commands of events, and nothing else. Each event has one at a time.
    pub(crate) desk: Pool,
    /// For those that pair a round, which may take long.
    pub(crate) pairing: Pool,
    /// For setting up games and invitations, and nothing else.
    pub(crate) seating: Pool,
    /// For reading events: pages, standings and tables.
    pub(crate) reports: Pool,
    /// For downloads that go through game after game.
    pub(crate) exports: Pool,
    /// For anybody's PGN, TRF and sheets. Each may take much memory.
    pub(crate) files: Pool,
    /// For forecasts, which take it in slices.
    pub(crate) forecasts: Pool,
    /// For the engine's work outside games. It is not the bots', so that no game waits for it.
    pub(crate) analysts: Pool,
    /// What the analysts ask first, if the host has named one.
    pub(crate) host_engine: Option<Arc<HostEngine>>,
    /// For passwords. A hash takes 19 MiB and a core. The queue holds a whole room that signs in at once.
    pub(crate) hashing: Pool,
}

impl Hall {
    pub(crate) fn new(
        site: Site,
        store: Store,
        backups: Option<Folder>,
        host_engine: Option<HostEngine>,
        mail: Option<MailSettings>,
    ) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            site: Arc::new(site),
            backups: backups.map(|folder| Backups::new(&store, folder)),
            mail: Mailer::new(&store, mail),
            store,
            desk: Pool::new(4, 512),
            pairing: Pool::new(2, 512),
            seating: Pool::new(4, 1_024),
            reports: Pool::new(4, 1_024),
            exports: Pool::new(2, 64),
            files: Pool::new(2, 256),
            forecasts: Pool::background(1, 32),
            analysts: Pool::background((cores / 2).max(1), 64),
            host_engine: host_engine.map(Arc::new),
            // Not a background pool: somebody waits for each hash, and must not wait for the bots as well.
            hashing: Pool::new(cores.div_ceil(2), 512),
        }
    }
}

impl Deref for Hall {
    type Target = Site;

    fn deref(&self) -> &Site {
        &self.site
    }
}

/// The state of routes that need nothing but the hall.
#[derive(Clone)]
pub(crate) struct App(pub(crate) Arc<Hall>);

impl Deref for App {
    type Target = Hall;

    fn deref(&self) -> &Hall {
        &self.0
    }
}

impl AsRef<Site> for App {
    fn as_ref(&self) -> &Site {
        &self.site
    }
}

/// Declares `App`, the state of a resource's routes: its own part, with the state of the layer below behind it.
///
/// So `app.games` does not compile below `games`. Extractors take what they need through `AsRef` and `FromRef`.
macro_rules! layer {
    ($field:ident: $own:ty, above $below:ty) => {
        #[derive(Clone)]
        pub(crate) struct App {
            below: $below,
            pub(crate) $field: std::sync::Arc<$own>,
        }

        impl App {
            pub(crate) fn new(below: &$below, own: $own) -> Self {
                Self { below: below.clone(), $field: own.into() }
            }
        }

        impl std::ops::Deref for App {
            type Target = $below;

            fn deref(&self) -> &$below {
                &self.below
            }
        }

        impl AsRef<$crate::http::Site> for App {
            fn as_ref(&self) -> &$crate::http::Site {
                self
            }
        }

        impl axum::extract::FromRef<App> for $crate::hall::App {
            fn from_ref(app: &App) -> Self {
                Self::clone(app)
            }
        }
    };
}

pub(crate) use layer;
