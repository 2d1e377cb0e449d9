//! Requests and sockets that panic on any refusal.

use std::net::SocketAddr;

use futures_util::StreamExt;
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub(crate) type Socket = WebSocketStream<TcpStream>;

/// The reply's body. It is a `POST` if the request has one.
pub(crate) async fn request(node: SocketAddr, path: &str, token: Option<&str>, body: Option<Value>) -> String {
    let (method, body) = body.map_or(("GET", String::new()), |body| ("POST", body.to_string()));
    let bearer = token.map(|token| format!("Authorization: Bearer {token}\r\n")).unwrap_or_default();
    let request = format!("{method} {path} HTTP/1.0\r\n{bearer}Content-Length: {}\r\n\r\n{body}", body.len());
    let (mut stream, mut reply) = (TcpStream::connect(node).await.unwrap(), Vec::new());
    stream.write_all(request.as_bytes()).await.unwrap();
    stream.read_to_end(&mut reply).await.unwrap();
    let reply = String::from_utf8_lossy(&reply);
    assert!(reply.starts_with("HTTP/1.0 20"), "{path}: {reply}");
    reply.split_once("\r\n\r\n").unwrap().1.to_owned()
}

pub(crate) async fn call(node: SocketAddr, path: &str, token: Option<&str>, body: Option<Value>) -> Value {
    request(node, path, token, body).await.parse().unwrap()
}

pub(crate) async fn open(node: SocketAddr, path: &str, token: Option<&str>) -> Socket {
    let mut request = ClientRequestBuilder::new(format!("ws://{node}{path}").parse().unwrap());
    if let Some(token) = token {
        request = request.with_header("Authorization", format!("Bearer {token}"));
    }
    let stream = TcpStream::connect(node).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let config = WebSocketConfig::default().read_buffer_size(4 << 10);
    client_async_with_config(request, stream, Some(config)).await.unwrap().0
}

/// Reads up to a message with this text in it. Parsing them all would take the server's share of the processor.
pub(crate) async fn until(socket: &mut Socket, wanted: &str) -> Utf8Bytes {
    loop {
        if let Message::Text(text) = socket.next().await.expect("the socket was closed").unwrap() {
            assert!(!text.starts_with(r#"{"type":"refused""#), "{text}");
            if text.contains(wanted) {
                return text;
            }
        }
    }
}
