//! A real hall on loopback, and just enough of a client.
//!
//! Where `CHESSHALL_TEST_POSTGRES` names a database, a hall is two nodes that take the connections in turn.

#![allow(dead_code, reason = "each test crate uses its own part")]

mod scratch;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use chesshall_server::{Database, Server, Settings};
pub(crate) use scratch::Scratch;
use serde_json::Value;
use tokio::runtime::Runtime;
use tokio::sync::oneshot;
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(30);

struct Running {
    runtime: Runtime,
    address: SocketAddr,
    metrics: Option<SocketAddr>,
    stop: oneshot::Sender<()>,
    serving: tokio::task::JoinHandle<()>,
}

pub(crate) struct Hall {
    nodes: Vec<Running>,
    connections: AtomicUsize,
    pub(crate) scratch: Scratch,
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
        Self::on(Scratch::new(), adjust)
    }

    /// A hall on SQLite, whatever the environment says.
    pub(crate) fn on_file() -> Self {
        Self::on(Scratch::on_file(), |_| {})
    }

    pub(crate) fn on(scratch: Scratch, adjust: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        let (folder, adjust) = (tempfile::tempdir().unwrap(), Box::new(adjust));
        let mut hall = Self { nodes: Vec::new(), connections: AtomicUsize::new(0), scratch, folder, adjust };
        hall.start();
        hall
    }

    pub(crate) fn database(&self) -> Database {
        self.scratch.database()
    }

    /// The database of a hall on SQLite.
    pub(crate) fn file(&self) -> PathBuf {
        self.scratch.file()
    }

    pub(crate) fn node_count(&self) -> usize {
        if self.scratch.is_postgres() { 2 } else { 1 }
    }

    /// Starts the nodes that are not running.
    pub(crate) fn start(&mut self) {
        while self.nodes.len() < self.node_count() {
            let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
            let mut settings = Settings::new(([127, 0, 0, 1], 0).into(), self.database());
            (self.adjust)(&mut settings);
            let server = runtime.block_on(Server::start(&settings)).unwrap();
            let (address, metrics, (stop, stopped)) = (server.address(), server.metrics_address(), oneshot::channel());
            let serving = runtime.spawn(server.serve_until(async { drop(stopped.await) }));
            self.nodes.push(Running { runtime, address, metrics, stop, serving });
        }
    }

    /// Drops every task where it stands, as a crash does.
    pub(crate) fn kill(&mut self) {
        self.nodes.drain(..).for_each(|node| node.runtime.shutdown_timeout(Duration::from_millis(200)));
    }

    /// The same for the node that took the last connection.
    pub(crate) fn kill_last_used(&mut self) {
        let last = (*self.connections.get_mut() - 1) % self.nodes.len();
        self.nodes.remove(last).runtime.shutdown_timeout(Duration::from_millis(200));
    }

    pub(crate) fn stop(&mut self) {
        for Running { runtime, stop, serving, .. } in self.nodes.drain(..) {
            stop.send(()).unwrap();
            runtime.block_on(serving).unwrap();
        }
    }

    /// For a hall that its host's page has told to stop.
    pub(crate) fn wait_until_stopped(&mut self) {
        for Running { runtime, stop: _unused, serving, .. } in self.nodes.drain(..) {
            runtime.block_on(serving).unwrap();
        }
    }

    /// The node whose turn it is.
    pub(crate) fn address(&self) -> SocketAddr {
        self.nodes[self.connections.load(Ordering::Relaxed) % self.nodes.len()].address
    }

    /// The sum of a metric over the nodes, in a hall that serves them.
    pub(crate) fn metric(&self, name: &str) -> f64 {
        let of_node = |node: &Running| {
            let reply = exchange(TcpStream::connect(node.metrics.unwrap()).unwrap(), "GET /metrics", "", b"");
            let value = reply.text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok());
            value.unwrap_or(0.0)
        };
        self.nodes.iter().map(of_node).sum()
    }

    /// How many of a game's entries are not packed.
    pub(crate) fn rows_of_game(&self, id: &str) -> i64 {
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM log WHERE id = $1").bind(format!("game:{id}"));
        wait(async { count.fetch_one(&mut self.scratch.connect().await).await.unwrap() })
    }

    pub(crate) fn wait_until_packed(&self, game: &str) {
        eventually(|| (self.rows_of_game(game) == 0).then_some(()));
    }

    fn connect(&self) -> TcpStream {
        let turn = self.connections.fetch_add(1, Ordering::Relaxed);
        let stream = TcpStream::connect(self.nodes[turn % self.nodes.len()].address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// `line` is the method and the path. Each of `headers` ends in CRLF.
    pub(crate) fn request(&self, line: &str, headers: &str, body: &[u8]) -> Reply {
        exchange(self.connect(), line, headers, body)
    }

    pub(crate) fn get(&self, path: &str, token: Option<&str>) -> Reply {
        self.request(&format!("GET {path}"), &authorization(token), b"")
    }

    pub(crate) fn post(&self, path: &str, token: Option<&str>, body: Value) -> Reply {
        self.request(&format!("POST {path}"), &authorization(token), body.to_string().as_bytes())
    }

    /// A socket as a browser opens it, or the status that refuses it.
    pub(crate) fn socket(&self, path: &str, token: Option<&str>) -> Result<Socket, u16> {
        self.socket_with(path, token, &[])
    }

    pub(crate) fn socket_with(&self, path: &str, token: Option<&str>, headers: &[(&str, &str)]) -> Result<Socket, u16> {
        let mut request = ClientRequestBuilder::new(format!("ws://{}{path}", self.address()).parse().unwrap());
        for &(name, value) in headers {
            request = request.with_header(name, value);
        }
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

fn exchange(mut stream: TcpStream, line: &str, headers: &str, body: &[u8]) -> Reply {
    let head = format!("{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
    let mut reply = Vec::new();
    // A server that refuses a large body may hang up before it is all sent.
    let _ = stream.write_all(&[head.as_bytes(), body].concat());
    let _ = stream.read_to_end(&mut reply);
    let reply = String::from_utf8_lossy(&reply);
    let (head, text) = reply.split_once("\r\n\r\n").unwrap();
    Reply { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), text: text.to_owned() }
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

pub(crate) fn wait<T>(work: impl Future<Output = T>) -> T {
    Runtime::new().unwrap().block_on(work)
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

/// The `Set-Cookie` values of a request, in their own letter case, and its status.
pub(crate) fn cookies_set(hall: &Hall, line: &str, headers: &str, body: Value) -> (u16, Vec<String>) {
    let (mut stream, body, mut reply) = (TcpStream::connect(hall.address()).unwrap(), body.to_string(), String::new());
    write!(stream, "{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    let cookies = reply.lines().filter_map(|line| line.strip_prefix("set-cookie: ").map(str::to_owned));
    (reply[9..12].parse().unwrap(), cookies.collect())
}
