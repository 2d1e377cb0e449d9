//! The loop behind every WebSocket.
//!
//! Nothing is queued for a socket. It is woken when its subject changes, and then says how things stand, so a slow
//! reader skips states and costs no memory.

use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::Response;
use chesshall_words::message;
use futures_util::{SinkExt, StreamExt};
use serde::{Deserialize, Serialize};
use tokio::io::AsyncWriteExt;
use tokio::sync::watch;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use utoipa::ToSchema;

use super::connection::Door;
use super::limits::SocketPermit;
use super::unread::Outlet;
use super::upgrade::{Upgrade, WebSocket};
use super::{Bearer, Site};
use crate::caller::Caller;
use crate::problem::Problem;
use crate::store::Changes;

/// A browser cannot set headers on a WebSocket, but it can offer protocols. That keeps the token out of the URL.
const TOKEN_PREFIX: &str = "seat.";
const PING_EVERY: Duration = Duration::from_secs(10);
/// Others are told whether a token's holder is there, so that link is given up sooner.
const LONGEST_SILENCE_WITH_TOKEN: Duration = Duration::from_secs(25);
const LONGEST_SILENCE: Duration = Duration::from_secs(300);

/// One client's side of a socket.
pub(crate) trait Conversation: Send + 'static {
    /// The JSON text that brings the client up to date, unless it is. Called at once, and again after changes.
    fn news(&mut self) -> impl Future<Output = Result<Option<String>, Problem>> + Send;

    /// Acts on a message other than a ping.
    fn answer(&mut self, _message: &str) -> impl Future<Output = SocketReply> + Send {
        async {
            SocketReply::Refused { key: None, problem: Problem::unprocessable(message!("hall-socket-pings-only")) }
        }
    }
}

/// The answer to a client's message.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum SocketReply {
    /// The link is alive.
    Pong,
    /// The request with this key is on disk. The message that shows its effect came first.
    Done {
        #[schema(required = true)]
        key: Option<String>,
    },
    /// The request with this key had no effect.
    Refused {
        #[schema(required = true)]
        key: Option<String>,
        #[schema(value_type = super::ProblemDetails)]
        problem: Problem,
    },
}

/// A request to open a WebSocket.
pub(crate) struct Socket {
    /// From the protocol `seat.TOKEN`, or from `Authorization`.
    pub(crate) token: Option<String>,
    upgrade: Upgrade,
    permit: SocketPermit,
    outlet: Outlet,
    door: Door,
    /// A hall that is closing waits for it to be dropped.
    farewell: watch::Receiver<bool>,
}

impl<S: AsRef<Site> + Send + Sync> FromRequestParts<S> for Socket {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let site = state.as_ref();
        let upgrade = Upgrade::of(parts)?;
        let Bearer(bearer) = Bearer::from_request_parts(parts, state).await?;
        let offered = Upgrade::protocols(parts).find_map(|name| name.strip_prefix(TOKEN_PREFIX));
        let token = offered.map(str::to_owned).or(bearer);
        let unconnected = || Problem::internal("a socket has no connection");
        Ok(Self {
            token,
            upgrade,
            permit: site.limits.admit_socket(&parts.extensions)?,
            outlet: parts.extensions.get().cloned().ok_or_else(unconnected)?,
            door: parts.extensions.get().cloned().ok_or_else(unconnected)?,
            farewell: site.closing.subscribe(),
        })
    }
}

impl Socket {
    /// Completes the handshake, and talks until either side leaves.
    pub(crate) fn serve(self, changes: Changes, conversation: impl Conversation) -> Response {
        let longest_silence = if self.token.is_some() { LONGEST_SILENCE_WITH_TOKEN } else { LONGEST_SILENCE };
        let Self { upgrade, permit, outlet, door, farewell, .. } = self;
        let caller = Caller::current();
        upgrade.accept(move |socket| {
            caller.serve(
                Link { socket, conversation, changes, permit, outlet, _farewell: farewell }.run(door, longest_silence),
            )
        })
    }
}

/// Its methods give `None` when the link is over.
struct Link<C> {
    socket: WebSocket,
    conversation: C,
    changes: Changes,
    permit: SocketPermit,
    outlet: Outlet,
    _farewell: watch::Receiver<bool>,
}

impl<C: Conversation> Link<C> {
    async fn run(mut self, mut door: Door, longest_silence: Duration) -> Option<()> {
        self.tell(None).await?;
        let mut heard = Instant::now();
        let mut pings = tokio::time::interval_at(heard + PING_EVERY, PING_EVERY);
        loop {
            tokio::select! {
                () = self.changes.next() => self.tell(None).await?,
                message = self.socket.next() => {
                    if let Message::Text(text) = message?.ok()? {
                        // Boxed, so that an idle socket does not carry the room for a whole request.
                        Box::pin(self.reply(&text)).await?;
                    }
                    self.permit.pace().await;
                    heard = Instant::now();
                }
                _ = pings.tick() => match heard.elapsed() {
                    silence if silence > longest_silence => return None,
                    silence if silence >= PING_EVERY / 2 => self.socket.send(Message::Ping(Default::default())).await.ok()?,
                    _ => {}
                },
                () = door.shut() => break,
            }
        }
        let reason = Caller::current().language().say(&message!("hall-closed"));
        let goodbye = CloseFrame { code: CloseCode::Away, reason: reason.into() };
        self.socket.send(Message::Close(Some(goodbye))).await.ok()
    }

    /// Sends the news, and after it the reply if there is one.
    async fn tell(&mut self, reply: Option<String>) -> Option<()> {
        self.changes.mark_seen();
        let news = Box::pin(self.conversation.news()).await.ok()?;
        self.send([news, reply]).await
    }

    async fn reply(&mut self, message: &str) -> Option<()> {
        let reply = if is_ping(message) { SocketReply::Pong } else { self.conversation.answer(message).await };
        let reply = Some(Caller::current().json(&reply).ok()?);
        if self.changes.has_news() { self.tell(reply).await } else { self.send([None, reply]).await }
    }

    /// In one write, and past the library's buffer, which would stay as large as the largest message for ever.
    async fn send(&mut self, texts: [Option<String>; 2]) -> Option<()> {
        let mut bytes = Vec::with_capacity(texts.iter().flatten().map(|text| text.len() + 10).sum());
        for text in texts.into_iter().flatten() {
            Frame::message(text, OpCode::Data(Data::Text), true).format(&mut bytes).ok()?;
        }
        if bytes.is_empty() {
            return Some(());
        }
        let bytes = self.outlet.count(bytes.into());
        // A pong of the library's own may be half written.
        self.socket.flush().await.ok()?;
        self.socket.get_mut().write_all(&bytes).await.ok()
    }
}

fn is_ping(message: &str) -> bool {
    #[derive(Deserialize)]
    struct Head<'a> {
        r#type: &'a str,
    }
    serde_json::from_str::<Head>(message).is_ok_and(|head| head.r#type == "ping")
}
