//! What every route shares: statuses, extractors, limits, sockets and the web app's files.

pub(crate) mod assets;
mod body;
mod budget;
mod client;
pub(crate) mod connection;
pub(crate) mod cross_site;
mod download;
pub(crate) mod edge;
mod extract;
mod json;
mod limits;
mod meters;
mod problem;
pub(crate) mod routing;
mod site;
mod socket;
mod unread;
mod upgrade;
mod wire;

pub(crate) use body::{no_room, receive_file};
pub(crate) use budget::Claim;
pub(crate) use client::Client;
pub use client::{Network, NetworkError};
pub(crate) use download::attachment;
pub(crate) use extract::{Bearer, Upload, cookie};
pub(crate) use json::Json;
pub(crate) use limits::{Creating, LARGEST_BODY, Limits};
pub(crate) use problem::ProblemDetails;
pub(crate) use routing::{routes, with_schemas};
pub(crate) use site::Site;
pub(crate) use socket::{Conversation, Socket, SocketReply};
