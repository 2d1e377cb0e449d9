//! Starts and stops a hall.

mod start_error;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use futures_util::TryFutureExt;
use futures_util::future::{BoxFuture, LocalBoxFuture};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use crate::app::Resources;
use crate::backups::{Folder, check_before_start};
use crate::events::EventError;
use crate::hall::Hall;
use crate::host::{Desktop, Laptop};
use crate::host_engine::HostEngine;
use crate::http::{Limits, Network, Site, connection};
use crate::mail::MailSettings;
use crate::store::{Claim, Database, Store};
use crate::{club, metrics, share};
pub use start_error::StartError;

/// How long requests under way get to finish at shutdown.
const LONGEST_FAREWELL: Duration = Duration::from_secs(3);

/// How a hall is run.
#[derive(Clone, Debug)]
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
    /// A UCI program that analyses and reviews the games which it knows, in place of the hall's own engine.
    pub engine: Option<PathBuf>,
    /// For a hall on loopback and SQLite that was opened on a desktop. It is run from its host's page, and takes
    /// another port if its own is busy.
    pub desktop: Option<Desktop>,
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
            engine: None,
            desktop: None,
        }
    }
}

/// A hall that has its port and its database, and is ready to serve.
///
/// Its futures are boxed. A bare one is compiled in the crate that awaits it, and these reach most of the server.
pub struct Server {
    listener: TcpListener,
    metrics: Option<TcpListener>,
    resources: Resources,
    claim: Option<Claim>,
    desktop: Option<Desktop>,
}

impl Server {
    /// Takes the port, then checks the database, opens it and migrates it.
    ///
    /// # Errors
    /// If either cannot be used, or the host's engine.
    pub fn start(settings: &Settings) -> LocalBoxFuture<'_, Result<Self, StartError>> {
        Box::pin(Self::open(settings))
    }

    async fn open(settings: &Settings) -> Result<Self, StartError> {
        let desktop = settings.desktop.clone();
        let listen = if desktop.is_some() { connection::listen_near } else { connection::listen };
        let listen = |address| listen(address).map_err(|error| StartError::Listen(address, error));
        let listener = listen(settings.listen)?;
        let metrics = settings.metrics.map(listen).transpose()?;
        let address = listener.local_addr().map_err(|error| StartError::Listen(settings.listen, error))?;
        let engine = settings.engine.as_deref().map(HostEngine::try_out).transpose().map_err(StartError::Engine)?;
        let unusable = |error| StartError::Database(settings.database.to_string(), error);
        let claim = settings.database.file().map(Claim::take).transpose().map_err(unusable)?;
        let file = claim.as_ref().map(Claim::file);
        let folder = settings.backups.as_deref();
        let is_new = match file {
            Some(file) => check_before_start(file, folder).await.map_err(|fault| StartError::of_file(file, fault))?,
            None => false,
        };
        if let Some(file) = file.filter(|_| !is_new) {
            crate::store::shrink(file).await;
        }
        let store = Store::open(&settings.database).await.map_err(unusable)?;
        store.join().await.map_err(|error| unusable(error.into()))?;
        let backups = file.map(|file| Folder::open(file, folder, is_new));
        let limits = Limits::new(settings.rate_limits);
        let mut site = Site::new(address, settings.public_url.clone(), settings.trusted_proxies.clone(), limits);
        let mut mail = settings.mail.clone();
        let mut laptop = None;
        if let Some((desktop, file)) = desktop.as_ref().zip(file) {
            site.is_on_desktop = true;
            mail = laptop.insert(Laptop::open(desktop, file, address.port()).await).mail().await.or(mail);
        }
        let resources = Resources::new(Hall::new(site, store, backups, engine, mail), laptop);
        Ok(Self { listener, metrics, resources, claim, desktop })
    }

    /// The address of its metrics, if it serves them.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics.as_ref()?.local_addr().ok()
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.resources.hall.address
    }

    /// Where other devices reach it, if they can.
    pub fn room_address(&self) -> Option<SocketAddr> {
        share::room_address(&self.resources.hall)
    }

    /// Adds a club in mid-season, whose events anybody in the hall may run. Gives the path of one's organiser link.
    ///
    /// # Errors
    /// If it cannot be stored.
    pub fn open_demo(&self) -> LocalBoxFuture<'_, Result<String, EventError>> {
        Box::pin(club::open_demo(&self.resources.club).map_err(|problem| EventError::Failed(problem.to_string())))
    }

    /// Adds a class of this member's, with pupils, homework and a study, and members who play while the hall is open.
    ///
    /// # Errors
    /// If it cannot be stored.
    pub fn open_demo_evening<'a>(&'a self, coach: &'a str) -> LocalBoxFuture<'a, Result<(), EventError>> {
        let opened = crate::demo::open_evening(&self.resources.classes, &self.resources.invitations, coach);
        Box::pin(opened.map_err(|problem| EventError::Failed(problem.to_string())))
    }

    /// Serves until `stop` is ready, or the host's page says so. Then it finishes the requests under way, backs up,
    /// and closes the database.
    pub async fn serve_until(self, stop: impl Future<Output = ()>) {
        let (go_on, stopped) = oneshot::channel();
        let mut serving = self.serving(stopped);
        tokio::select! {
            () = stop => drop(go_on),
            () = &mut serving => return,
        }
        serving.await;
    }

    fn serving(self, stopped: oneshot::Receiver<()>) -> BoxFuture<'static, ()> {
        Box::pin(self.serve(async { drop(stopped.await) }))
    }

    async fn serve(self, stop: impl Future<Output = ()>) {
        let Self { listener, metrics, resources, claim, desktop } = self;
        let app = resources.hall.clone();
        let store = &app.store;
        let version = env!("CARGO_PKG_VERSION");
        tracing::debug!(version, address = %app.address, node = store.node(), "the hall is open");
        let mut tasks = JoinSet::new();
        let router = resources.router();
        tasks.spawn(connection::accept(listener, router.clone(), app.site.clone()));
        metrics.map(|listener| {
            tasks.spawn(connection::accept(listener, metrics::router(&resources.events), app.site.clone()))
        });
        tasks.spawn(resources.run(router));
        let node = app.clone();
        let upkeep = tokio::spawn(async move {
            tokio::join!(node.store.keep_in_touch(|| node.limits.open_sockets()), node.store.keep_file_whole())
        });
        let node = app.clone();
        let (last_change, all_changed) = oneshot::channel::<()>();
        let backing_up = tokio::spawn(async move {
            if let Some(backups) = &node.backups {
                backups.keep_until(async { drop(all_changed.await) }).await;
            }
        });
        match desktop {
            Some(desktop) => tokio::select! { () = stop => {}, () = desktop.ended() => {} },
            None => stop.await,
        }
        tracing::info!(sockets = app.limits.open_sockets(), "the hall is closing");
        tasks.shutdown().await;
        app.closing.send_replace(true);
        // Each connection and each socket holds a receiver of `closing` until it has said goodbye.
        let _ = tokio::time::timeout(LONGEST_FAREWELL, app.closing.closed()).await;
        upkeep.abort();
        store.leave().await;
        // First, since the system may not wait for a backup to a slow stick.
        store.checkpoint().await;
        drop(last_change);
        let _ = backing_up.await;
        store.close().await;
        drop(claim);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_committed_openapi_document_is_current() {
        let folder = tempfile::tempdir().unwrap();
        let settings = Settings::new(([127, 0, 0, 1], 0).into(), folder.path().join("hall.db"));
        let routes = Server::start(&settings).await.unwrap().resources.routes();
        let document = crate::openapi::frame::finish(routes.into_openapi());
        for reference in document.split("\"#/components/schemas/").skip(1) {
            let name = reference.split('"').next().unwrap();
            assert!(document.contains(&format!("\"{name}\": {{")), "the schema {name} is used but not defined");
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.json");
        if std::env::var_os("UPDATE_OPENAPI").is_some() {
            std::fs::write(path, &document).unwrap();
        }
        let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(committed == document, "run: UPDATE_OPENAPI=1 cargo test -p chesshall-server --lib openapi");
    }
}
