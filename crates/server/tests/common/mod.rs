//! A real hall on loopback, and just enough of a client.

#![allow(dead_code, reason = "each test crate uses its own part")]

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use chesshall_server::{Server, Settings};
use serde_json::Value;
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(30);

struct Running {
    runtime: Runtime,
    address: SocketAddr,
    stop: oneshot::Sender<()>,
    serving: tokio::task::JoinHandle<()>,
}

pub(crate) struct Hall {
    running: Option<Running>,
    pub(crate) folder: tempfile::TempDir,
    adjust: Box<dyn Fn(&mut Settings) + Send + Sync>,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    /// The status line and the headers, in lower case.
    pub(crate) head: String,
    pub(crate) text: String,
}

impl Reply {
    /// The body of a reply that must have this status.
    #[track_caller]
    pub(crate) fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub(crate) fn is_problem(&self, status: u16, words: &str) {
        assert!(self.json(status)["detail"].as_str().unwrap().contains(words), "{}", self.text);
        assert!(self.head.contains("content-type: application/problem+json"), "{}", self.head);
    }
}

impl Hall {
    pub(crate) fn open() -> Self {
        Self::with(|_| {})
    }

    pub(crate) fn with(adjust: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        let mut hall = Self { running: None, folder: tempfile::tempdir().unwrap(), adjust: Box::new(adjust) };
        hall.start();
        hall
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.folder.path().join("hall.db")
    }

    pub(crate) fn start(&mut self) {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
        let mut settings = Settings::new(([127, 0, 0, 1], 0).into(), self.database());
        (self.adjust)(&mut settings);
        let server = runtime.block_on(Server::start(&settings)).unwrap();
        let (address, (stop, stopped)) = (server.address(), oneshot::channel());
        let serving = runtime.spawn(server.serve_until(async { drop(stopped.await) }));
        self.running = Some(Running { runtime, address, stop, serving });
    }

    /// Drops every task where it stands, as a crash does.
    pub(crate) fn kill(&mut self) {
        if let Some(running) = self.running.take() {
            running.runtime.shutdown_timeout(Duration::from_millis(200));
        }
    }

    pub(crate) fn stop(&mut self) {
        let Running { runtime, stop, serving, .. } = self.running.take().unwrap();
        stop.send(()).unwrap();
        runtime.block_on(serving).unwrap();
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.running.as_ref().unwrap().address
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// `line` is the method and the path. Each of `headers` ends in CRLF.
    pub(crate) fn request(&self, line: &str, headers: &str, body: &[u8]) -> Reply {
        let mut stream = self.connect();
        let head = format!("{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
        let mut reply = Vec::new();
        // A server that refuses a large body may hang up before it is all sent.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        let _ = stream.read_to_end(&mut reply);
        let reply = String::from_utf8_lossy(&reply);
        let (head, text) = reply.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), text: text.to_owned() }
    }

    pub(crate) fn get(&self, path: &str, token: Option<&str>) -> Reply {
        self.request(&format!("GET {path}"), &authorization(token), b"")
    }

    pub(crate) fn post(&self, path: &str, token: Option<&str>, body: Value) -> Reply {
        self.request(&format!("POST {path}"), &authorization(token), body.to_string().as_bytes())
    }

    /// A socket as a browser opens it, or the status that refuses it.
    pub(crate) fn socket(&self, path: &str, token: Option<&str>) -> Result<Socket, u16> {
        let mut request = ClientRequestBuilder::new(format!("ws://{}{path}", self.address()).parse().unwrap());
        if let Some(token) = token {
            request = request.with_sub_protocol("chesshall").with_sub_protocol(format!("seat.{token}"));
        }
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply))) => Err(reply.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }
}

impl Drop for Hall {
    fn drop(&mut self) {
        self.kill();
    }
}

fn authorization(token: Option<&str>) -> String {
    token.map(|token| format!("Authorization: Bearer {token}\r\n")).unwrap_or_default()
}

pub(crate) struct Socket(pub(crate) WebSocket<TcpStream>);

impl Socket {
    pub(crate) fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message that passes the test.
    pub(crate) fn until(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        eventually(|| match self.0.read().unwrap() {
            Message::Text(text) => Some(serde_json::from_str(&text).unwrap()).filter(&test),
            _ => None,
        })
    }
}

/// Tries until there is an answer.
#[track_caller]
pub(crate) fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = attempt() {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "it did not happen");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}
