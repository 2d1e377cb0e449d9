//! Starts and stops a hall.

use std::fs::File;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::task::JoinSet;

use crate::app::{self, App};
use crate::events::{self, EventError, MailSettings};
use crate::http::{Network, connection};
use crate::store::{Database, OpenError, Store};
use crate::{metrics, share};

/// How long requests under way get to finish at shutdown.
const LONGEST_FAREWELL: Duration = Duration::from_secs(3);

/// How a hall is run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Where to listen. Port 0 takes a free one.
    pub listen: SocketAddr,
    /// Where the hall is kept. A SQLite file is created if it is missing.
    pub database: Database,
    /// The folder for the backups that a hall on SQLite makes by itself. By default it lies beside the database.
    pub backups: Option<PathBuf>,
    /// Whether each address is held to the rate limits.
    pub rate_limits: bool,
    /// The address for links, such as `https://chess.example.org`, where a proxy hides it.
    pub public_url: Option<String>,
    /// How the players of tournaments are sent their notices, if by mail at all.
    pub mail: Option<MailSettings>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Network>,
    /// Where to serve `/metrics` for Prometheus, apart from the hall itself.
    pub metrics: Option<SocketAddr>,
}

impl Settings {
    /// Settings with the rate limits on.
    pub fn new(listen: SocketAddr, database: impl Into<Database>) -> Self {
        Self {
            listen,
            database: database.into(),
            backups: None,
            rate_limits: true,
            public_url: None,
            mail: None,
            trusted_proxies: Vec::new(),
            metrics: None,
        }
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
    Database(String, #[source] OpenError),
}

/// A hall that has its port and its database, and is ready to serve.
pub struct Server {
    listener: TcpListener,
    metrics: Option<TcpListener>,
    app: App,
    claim: Option<File>,
}

impl Server {
    /// Takes the port, then opens the database and migrates it.
    ///
    /// # Errors
    /// If either cannot be used.
    pub async fn start(settings: &Settings) -> Result<Self, StartError> {
        let listen = |address| connection::listen(address).map_err(|error| StartError::Listen(address, error));
        let (listener, metrics) = (listen(settings.listen)?, settings.metrics.map(listen).transpose()?);
        let address = listener.local_addr().map_err(|error| StartError::Listen(settings.listen, error))?;
        let unusable = |error| StartError::Database(settings.database.to_string(), error);
        let claim = settings.database.file().map(Store::claim).transpose().map_err(unusable)?;
        let store = Store::open(&settings.database).await.map_err(unusable)?;
        store.join().await.map_err(|error| unusable(OpenError::Refused(error.to_string())))?;
        Ok(Self { listener, metrics, app: app::new(store, settings, address), claim })
    }

    /// The address of its metrics, if it serves them.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics.as_ref()?.local_addr().ok()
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
        let Self { listener, metrics, app, claim } = self;
        let (store, version) = (&app.store, env!("CARGO_PKG_VERSION"));
        tracing::debug!(version, address = %app.address, node = store.node(), "the hall is open");
        let mut tasks = JoinSet::new();
        tasks.spawn(connection::accept(listener, app::router(&app), app.clone()));
        metrics.map(|listener| tasks.spawn(connection::accept(listener, metrics::router(&app), app.clone())));
        tasks.spawn(app::run(app.clone()));
        let node = app.clone();
        let in_touch = tokio::spawn(async move { node.store.keep_in_touch(|| node.limits.open_sockets()).await });
        stop.await;
        tracing::info!(sockets = app.limits.open_sockets(), "the hall is closing");
        tasks.shutdown().await;
        app.closing.send_replace(true);
        // Each connection and each socket holds a receiver of `closing` until it has said goodbye.
        let _ = tokio::time::timeout(LONGEST_FAREWELL, app.closing.closed()).await;
        in_touch.abort();
        store.leave().await;
        store.close().await;
        drop(claim);
    }
}
