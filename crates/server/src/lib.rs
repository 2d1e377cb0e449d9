//! The chesshall HTTP and WebSocket server and its store.
//!
//! ```
//! use chesshall_server::{Server, Settings};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let folder = tempfile::tempdir()?;
//! let settings = Settings::new("127.0.0.1:0".parse()?, folder.path().join("hall.db"));
//! let server = Server::start(&settings).await?;
//! println!("Open http://{}", server.address());
//! server.serve_until(async { /* a signal, say */ }).await;
//! # Ok(())
//! # }
//! ```

mod about;
mod analysis;
mod app;
mod armies;
mod backups;
mod caller;
mod classes;
mod club;
mod correspondence;
mod decks;
mod demo;
mod events;
mod explorer;
mod feed;
mod games;
mod hall;
mod host;
mod host_engine;
mod http;
mod hub;
mod invitations;
mod ladder;
mod lessons;
mod lobby;
mod mail;
mod mazes;
mod members;
mod metrics;
mod openapi;
mod paging;
mod pool;
mod problem;
mod profiles;
mod progress;
mod puzzles;
mod server;
mod share;
mod store;
mod studies;
mod token;

pub use backups::{GoodBackup, RestoreError, restore};
pub use events::{EventError, ListedEvent, allow_event_mail, issue_organiser_link, list_events};
pub use host::{Computer, Desktop};
pub use http::{Network, NetworkError};
pub use mail::{MailError, MailSettings};
pub use members::{ListedMember, MemberError, add_member, list_members, reset_password, set_admin};
pub use server::{Server, Settings, StartError};
pub use share::{Interface, terminal_qr_code};
pub use store::files::make_private;
pub use store::{BackupError, Contents, Database, MoveError, OpenError, Restored, UrlError, backup, move_hall};
