//! Starts and stops a hall.

use std::fs::File;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use crate::app::{self, App};
use crate::events::{self, EventError, MailSettings};
use crate::share;
use crate::store::{OpenError, Store};

/// How long requests under way get to finish at shutdown.
const LONGEST_FAREWELL: Duration = Duration::from_secs(3);

/// How a hall is run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Where to listen. Port 0 takes a free one.
    pub listen: SocketAddr,
    /// The SQLite file, which is created if it is missing.
    pub database: PathBuf,
    /// The folder for the backups that the hall makes by itself. By default it lies beside the database.
    pub backups: Option<PathBuf>,
    /// Whether each address is held to the rate limits.
    pub rate_limits: bool,
    /// The address for links, such as `https://chess.example.org`, where a proxy hides it.
    pub public_url: Option<String>,
    /// How the players of tournaments are sent their notices, if by mail at all.
    pub mail: Option<MailSettings>,
}

impl Settings {
    /// Settings with the rate limits on.
    pub fn new(listen: SocketAddr, database: impl Into<PathBuf>) -> Self {
        Self { listen, database: database.into(), backups: None, rate_limits: true, public_url: None, mail: None }
    }
}

/// Why a hall did not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The address cannot be listened on.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, #[source] io::Error),
    /// The database cannot be used.
    #[error("cannot use the database {0}: {1}")]
    Database(PathBuf, #[source] OpenError),
}

/// A hall that has its port and its database, and is ready to serve.
pub struct Server {
    listener: TcpListener,
    app: App,
    claim: File,
}

impl Server {
    /// Takes the port, then opens the database and migrates it.
    ///
    /// # Errors
    /// If either cannot be used.
    pub async fn start(settings: &Settings) -> Result<Self, StartError> {
        let cannot_listen = |error| StartError::Listen(settings.listen, error);
        let listener = TcpListener::bind(settings.listen).await.map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let unusable = |error| StartError::Database(settings.database.clone(), error);
        let claim = Store::claim(&settings.database).map_err(unusable)?;
        let store = Store::open(&settings.database).await.map_err(unusable)?;
        Ok(Self { listener, app: app::new(store, settings, address), claim })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.app.address
    }

    /// Where other devices reach it, if they can.
    pub fn room_address(&self) -> Option<SocketAddr> {
        share::room_address(self.app.address)
    }

    /// Adds a tournament in progress, which anybody in the hall may run. Gives the path of its organiser's link.
    ///
    /// # Errors
    /// If it cannot be stored.
    pub async fn open_demo(&self) -> Result<String, EventError> {
        events::open_demo(&self.app).await.map_err(|problem| EventError::Failed(problem.to_string()))
    }

    /// Serves until `stop` is ready. Then it finishes the requests under way and closes the database.
    pub async fn serve_until(self, stop: impl Future<Output = ()>) {
        let Self { listener, app, claim } = self;
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let service = app::router(&app).into_make_service_with_connect_info::<SocketAddr>();
        let mut closing = app.closing.subscribe();
        let closed = async move { drop(closing.changed().await) };
        let mut serving = tokio::spawn(axum::serve(listener, service).with_graceful_shutdown(closed).into_future());
        let background = tokio::spawn(app::run(app.clone()));
        stop.await;
        app.closing.send_replace(true);
        background.abort();
        // Each socket holds a receiver of `closing` until it has said goodbye.
        let _ =
            tokio::time::timeout(LONGEST_FAREWELL, async { tokio::join!(&mut serving, app.closing.closed()) }).await;
        serving.abort();
        app.store.close().await;
        drop(claim);
    }
}
