//! `chesshall serve`.

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};

use chesshall_server::{MailSettings, Network, Server, Settings, StartError, add_member, set_admin, terminal_qr_code};

use crate::database::Database;
use crate::failure::Failure;
use crate::log::Log;
use crate::{desktop, home, stop};

pub(super) const DEFAULT_PORT: u16 = 8064;
const DEMO_ADMIN: &str = "Secretary";

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The address and port to listen on, or a port alone
    #[arg(long, value_name = "ADDR", env = "CHESSHALL_LISTEN", value_parser = address)]
    #[arg(default_value_t = SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT)))]
    listen: SocketAddr,
    /// Open the hall to the other devices in the room, and print its address and QR code
    #[arg(long, env = "CHESSHALL_LAN")]
    lan: bool,
    #[command(flatten)]
    database: Database,
    /// The folder for the hall's own backups, best on another drive [default: beside the database]
    #[arg(long, value_name = "FOLDER", env = "CHESSHALL_BACKUPS", value_parser = home::path())]
    backups: Option<PathBuf>,
    /// Whether each address is held to the rate limits
    #[arg(long, value_name = "SWITCH", env = "CHESSHALL_RATE_LIMIT", default_value = "on")]
    rate_limit: Switch,
    /// The address to put in links when a proxy stands in front, such as https://chess.example.org
    #[arg(long, value_name = "URL", env = "CHESSHALL_PUBLIC_URL", value_parser = web_address)]
    public_url: Option<String>,
    /// The address or range of a proxy in front, whose X-Forwarded-For names the client
    #[arg(long, value_name = "ADDR", env = "CHESSHALL_TRUSTED_PROXY", value_delimiter = ',')]
    trusted_proxy: Vec<Network>,
    /// Serve /metrics for Prometheus at this address and port, or at a port of this computer alone
    #[arg(long, value_name = "ADDR", env = "CHESSHALL_METRICS", value_parser = address)]
    metrics: Option<SocketAddr>,
    #[command(flatten)]
    log: Log,
    /// The mail server that sends players their boards: smtps://user:password@host, or smtp://user:password@host:587
    #[arg(long, value_name = "URL", env = "CHESSHALL_SMTP", hide_env_values = true)]
    smtp: Option<String>,
    /// The sender of that mail
    #[arg(long, value_name = "ADDRESS", env = "CHESSHALL_MAIL_FROM")]
    mail_from: Option<String>,
    /// A UCI engine, such as Stockfish, for the analysis and review of the games that it knows
    #[arg(long, value_name = "PROGRAM", env = "CHESSHALL_ENGINE", value_parser = home::path())]
    engine: Option<PathBuf>,
    /// Open with a club in mid-season. Without --database, nothing is kept afterwards
    #[arg(long)]
    demo: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Switch {
    On,
    Off,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum BadAddress {
    #[error("expected an address such as 127.0.0.1:{DEFAULT_PORT}, or a port")]
    NoSocket,
    #[error("expected an address that starts with https:// or http://")]
    NotOfTheWeb,
    #[error(
        "the hall is served at the root of its host, so its address can have no path. \
         Give it a name of its own, such as https://chess.example.org"
    )]
    HasPath,
}

fn address(text: &str) -> Result<SocketAddr, BadAddress> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok(SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    }
    let found = text.to_socket_addrs().or_else(|_| (text, DEFAULT_PORT).to_socket_addrs());
    found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6)).ok_or(BadAddress::NoSocket)
}

pub(super) fn web_address(text: &str) -> Result<String, BadAddress> {
    match text.split_once("://").map(|(scheme, rest)| (scheme, rest.trim_end_matches('/'))) {
        Some(("http" | "https", host)) if host.contains(['/', '?', '#']) => Err(BadAddress::HasPath),
        Some(("http" | "https", host)) if !host.is_empty() => Ok(text.to_owned()),
        _ => Err(BadAddress::NotOfTheWeb),
    }
}

impl Arguments {
    fn settings(self, scratch: Option<&Path>) -> Result<Settings, Failure> {
        let database = scratch.map_or_else(|| self.database.place(), |folder| Ok(folder.join("demo.db").into()))?;
        let mut settings = Settings::new(self.listen, database);
        if self.lan && self.listen.ip().is_loopback() {
            settings.listen.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        settings.rate_limits = self.rate_limit == Switch::On;
        if self.backups.is_some() && settings.database.file().is_none() {
            return Err(Failure::unusable("--backups is for a SQLite file: back PostgreSQL up with its own tools"));
        }
        settings.backups = self.backups;
        settings.trusted_proxies = self.trusted_proxy;
        settings.metrics = self.metrics;
        settings.engine = self.engine;
        if self.smtp.is_some() != self.mail_from.is_some() {
            return Err(Failure::unusable("to send mail, give both --smtp and --mail-from"));
        }
        settings.public_url = self.public_url;
        let mail = self.smtp.zip(self.mail_from).map(|(url, from)| MailSettings::new(&url, &from));
        settings.mail = mail.transpose().map_err(Failure::unusable)?;
        Ok(settings)
    }
}

pub(crate) fn run(arguments: Arguments) -> Result<(), Failure> {
    arguments.log.start();
    let demo = arguments.demo;
    let scratch = (demo && !arguments.database.is_named()).then(tempfile::tempdir).transpose()?;
    let settings = arguments.settings(scratch.as_ref().map(|folder| folder.path()))?;
    // Every phone holds a few sockets, and a laptop's default of 256 open files would not do for one round.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let runtime = tokio::runtime::Runtime::new().map_err(Failure::unusable)?;
    let outcome = runtime.block_on(async {
        let stop = stop::signal().map_err(Failure::unusable)?;
        if let Some(file) = settings.database.file().filter(|_| desktop::is_wanted(&settings)) {
            return desktop::host(settings.clone(), file, stop).await;
        }
        let server = Server::start(&settings).await.map_err(|error| explain(error, &settings))?;
        let demo = if demo { Some(server.open_demo().await.map_err(Failure::unusable)?) } else { None };
        // The hall serves just as well when nobody reads its output.
        let _ = announce(&server, &settings, demo, &mut io::stdout());
        if scratch.is_some() {
            let password = add_member(&settings.database, DEMO_ADMIN).await.map_err(Failure::unusable)?;
            set_admin(&settings.database, DEMO_ADMIN, true).await.map_err(Failure::unusable)?;
            server.open_demo_evening(DEMO_ADMIN).await.map_err(Failure::unusable)?;
            let _ = writeln!(
                io::stdout(),
                "To see the club's register and a class, sign in as {DEMO_ADMIN} with the password {password}"
            );
        }
        server.serve_until(stop).await;
        Ok(())
    });
    // A bot that is still thinking starts again next time.
    runtime.shutdown_background();
    outcome
}

fn explain(error: StartError, settings: &Settings) -> Failure {
    match error {
        StartError::Listen(address, cause)
            if address == settings.listen && cause.kind() == io::ErrorKind::AddrInUse =>
        {
            let port = address.port();
            Failure::unusable(format!(
                "port {port} is taken. If a hall is running already, it is at http://localhost:{port}\n\
                 To use another port: chesshall serve --listen {}",
                port.checked_add(1).unwrap_or(DEFAULT_PORT)
            ))
        }
        other => Failure::unusable(other),
    }
}

fn announce(
    server: &Server,
    settings: &Settings,
    demo: Option<String>,
    out: &mut (impl Write + IsTerminal),
) -> io::Result<()> {
    let mut here = server.address();
    if here.ip().is_unspecified() {
        here.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    writeln!(out, "The hall is open at http://{here}")?;
    if let Some(metrics) = server.metrics_address() {
        writeln!(out, "Its metrics are at http://{metrics}/metrics")?;
    }
    if let Some(path) = demo {
        writeln!(out, "Run the demo tournament at http://{here}{path}")?;
    }
    match settings.public_url.clone().or_else(|| Some(format!("http://{}", server.room_address()?))) {
        Some(url) => {
            writeln!(out, "Others join at {url}\n")?;
            // White on black whatever the terminal's theme, since some phones cannot scan an inverted code.
            let (start, end) = if out.is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
            for line in terminal_qr_code(&url).unwrap_or_default().lines() {
                writeln!(out, "  {start}{line}{end}")?;
            }
            writeln!(out)?;
        }
        None if server.address().ip().is_loopback() => {
            writeln!(out, "Only this computer can reach it. To open it to the room: chesshall serve --lan")?;
        }
        None => {
            writeln!(out, "This computer is on no network. Once it is, the home page shows the address for others.")?
        }
    }
    writeln!(out, "Games are kept in {}\nStop with Ctrl+C.", settings.database)
}
