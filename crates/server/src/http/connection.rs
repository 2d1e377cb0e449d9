//! Accepts connections, and ends those whose other side is too slow to send a request or to read a reply.

use std::io::{self, IoSlice};
use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tokio::time::Sleep;
use tower_service::Service;

use super::client::is_among;
use super::limits::Place;
use crate::app::App;

/// How long a request's head may take, and how long a body or a reader may stall.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);
const LARGEST_HEAD: usize = 64 << 10;
/// After a restart everybody comes back at once.
const BACKLOG: u32 = 4_096;

pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let a second hall take the same port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Runs for ever.
pub(crate) async fn accept(listener: TcpListener, router: Router, app: App) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                if let Some(place) = app.limits.admit_connection(peer.ip(), is_among(&app.proxies, peer.ip())) {
                    let _ = stream.set_nodelay(true);
                    let wire = Wire { stream, patience: PATIENCE, stalled: None, _place: place };
                    tokio::spawn(serve(wire, peer, router.clone(), app.closing.subscribe()));
                }
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::error!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

async fn serve<Stream>(wire: Wire<Stream>, peer: SocketAddr, router: Router, mut closing: watch::Receiver<bool>)
where
    Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static,
{
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.clone().call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(wire.patience).max_buf_size(LARGEST_HEAD);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(wire), service).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = closing.changed() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}

/// A stream whose writes fail once the other side has taken nothing for a while.
struct Wire<Stream> {
    stream: Stream,
    patience: Duration,
    stalled: Option<Pin<Box<Sleep>>>,
    _place: Place,
}

impl<Stream> Wire<Stream> {
    fn watch(&mut self, context: &mut Context<'_>, written: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        if written.is_ready() {
            self.stalled = None;
            return written;
        }
        ready!(self.stalled.get_or_insert_with(|| Box::pin(tokio::time::sleep(self.patience))).as_mut().poll(context));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

impl<Stream: AsyncRead + Unpin> AsyncRead for Wire<Stream> {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, into)
    }
}

impl<Stream: AsyncWrite + Unpin> AsyncWrite for Wire<Stream> {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.watch(context, written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, parts);
        self.watch(context, written)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncWriteExt;

    use super::*;
    use crate::http::Limits;

    #[tokio::test]
    async fn a_client_that_stops_sending_or_reading_is_dropped() {
        for sent in ["", "GET / HTTP/1.1\r\nHost: ha", "GET / HTTP/1.1\r\nHost: hall\r\n\r\n"] {
            let (mut client, stream) = tokio::io::duplex(1_024);
            let peer = SocketAddr::from(([127, 0, 0, 1], 1));
            let place = Limits::new(true).admit_connection(peer.ip(), false).unwrap();
            let wire = Wire { stream, patience: Duration::from_millis(50), stalled: None, _place: place };
            let (router, closing) = (Router::new().fallback(async || "x".repeat(100_000)), watch::Sender::new(false));
            client.write_all(sent.as_bytes()).await.unwrap();
            let served = tokio::time::timeout(PATIENCE / 2, serve(wire, peer, router, closing.subscribe())).await;
            assert!(served.is_ok(), "after {sent:?}");
        }
    }
}
