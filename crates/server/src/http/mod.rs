//! What every route shares: errors, extractors, limits, sockets and the web app's files.

pub(crate) mod assets;
pub(crate) mod edge;
mod extract;
mod limits;
mod problem;
mod socket;

pub(crate) use extract::{Bearer, Json, Upload, person_name};
pub(crate) use limits::{Creating, LARGEST_BODY, Limits, address as client_address};
pub(crate) use problem::Problem;
pub(crate) use socket::{Conversation, Socket, SocketReply};
