//! The client. Each table plays one game after another, and fails on any move that is refused or not shown.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use chesshall_rules::{Game, Position, RuleBook, Variant};
use futures_util::SinkExt;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tokio::sync::{Semaphore, watch};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::common::client::{self, Socket, call, until};

const PLIES: usize = 80;
const SCRIPTS: usize = 500;
const SEATED_AT_ONCE: usize = 64;
const PATIENCE: Duration = Duration::from_secs(300);

pub(crate) struct Target {
    pub(crate) nodes: Vec<SocketAddr>,
    pub(crate) is_hall: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Phase {
    /// Every table has a game and both its sockets.
    Seated,
    /// Every game has been played, as fast as it goes, to a random length. So some are always ending from now on.
    Opened,
    /// Every table has made a move for each `gap`.
    Paced { from: Instant, gap: Duration, until: Instant },
}

pub(crate) struct Match {
    target: Target,
    tables: usize,
    scripts: Vec<Vec<String>>,
    phase: watch::Sender<Phase>,
    /// A permit for each table that is through the phase.
    through: Semaphore,
    door: Semaphore,
    /// From each move's sending until the opponent had it.
    delays: Mutex<Vec<Duration>>,
}

impl Match {
    pub(crate) fn begin(target: Target, tables: usize) -> Arc<Self> {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let scripts = std::iter::repeat_with(|| script(&mut random)).flatten().take(SCRIPTS).collect();
        let (phase, through, door) =
            (watch::Sender::new(Phase::Seated), Semaphore::new(0), Semaphore::new(SEATED_AT_ONCE));
        let all = Arc::new(Self { target, tables, scripts, phase, through, door, delays: Mutex::default() });
        for number in 0..tables {
            let table = tokio::spawn(Arc::clone(&all).run(number));
            let all = Arc::clone(&all);
            tokio::spawn(async move { table.await.inspect_err(|_| all.through.close()) });
        }
        all
    }

    pub(crate) async fn reach(&self, phase: Phase) {
        if !matches!(phase, Phase::Seated) {
            self.phase.send_replace(phase);
        }
        let through = timeout(PATIENCE, self.through.acquire_many(self.tables as u32)).await;
        through.expect("some tables are stuck").expect("a table failed").forget();
    }

    pub(crate) fn take_delays(&self) -> Vec<Duration> {
        std::mem::take(&mut self.delays.lock().unwrap())
    }

    async fn run(self: Arc<Self>, number: usize) {
        let (mut random, mut phases) = (ChaCha8Rng::seed_from_u64(number as u64), self.phase.subscribe());
        let mut table = self.seat(&mut random).await;
        loop {
            self.through.add_permits(1);
            table.idle(phases.changed()).await.unwrap();
            let phase = *phases.borrow();
            let Phase::Paced { from, gap, until } = phase else {
                for _ in 0..random.random_range(0..PLIES) {
                    self.play(&mut table).await;
                }
                continue;
            };
            let mut due = from + gap.mul_f64(random.random());
            while due < until {
                table.idle(sleep_until(due)).await;
                self.play(&mut table).await;
                if table.played == PLIES {
                    table.act(json!({"type": "resign"})).await;
                    table = self.seat(&mut random).await;
                }
                due += gap;
            }
        }
    }

    async fn play(&self, table: &mut Opponents) {
        let delay = table.act(json!(self.scripts[table.script][table.played])).await;
        self.delays.lock().unwrap().push(delay);
    }

    async fn seat(&self, random: &mut ChaCha8Rng) -> Opponents {
        let _turn = self.door.acquire().await;
        let (first, nodes) = (random.random_range(..self.target.nodes.len()), &self.target.nodes);
        let game = match self.target.is_hall {
            true => create(nodes[first]).await,
            false => json!({"id": random.random::<u64>().to_string(), "seats": {"white": "w", "black": "b"}}),
        };
        let sockets =
            [open(nodes[first], &game, "white").await, open(nodes[(first + 1) % nodes.len()], &game, "black").await];
        Opponents { sockets, script: random.random_range(..SCRIPTS), played: 0 }
    }
}

/// Random legal moves, unless they end the game.
fn script(random: &mut ChaCha8Rng) -> Option<Vec<String>> {
    let mut game = Game::new(Position::start(&Variant::named("chess").unwrap()), RuleBook::fide());
    let play = |_| {
        let legal = *game.position().legal_moves().choose(random)?;
        let text = game.position().coordinates(legal);
        game.play(legal);
        game.outcome().is_none().then_some(text)
    };
    (0..PLIES).map(play).collect()
}

async fn create(node: SocketAddr) -> Value {
    call(node, "/api/games", None, Some(json!({"game": "chess", "clock": {"initial": 600, "increment": 2}}))).await
}

async fn open(node: SocketAddr, game: &Value, side: &str) -> Socket {
    let path = format!("/api/games/{}/live", game["id"].as_str().unwrap());
    let mut socket = client::open(node, &path, game["seats"][side].as_str()).await;
    until(&mut socket, r#""seq":1,"#).await;
    socket
}

struct Opponents {
    sockets: [Socket; 2],
    script: usize,
    played: usize,
}

impl Opponents {
    /// Waits, and answers pings meanwhile.
    async fn idle<T>(&mut self, wait: impl Future<Output = T>) -> T {
        let [white, black] = &mut self.sockets;
        tokio::select! {
            biased;
            outcome = wait => outcome,
            _ = until(white, "\0") => unreachable!(),
            _ = until(black, "\0") => unreachable!(),
        }
    }

    /// Acts for the side on move, and gives the time until the other side saw it.
    async fn act(&mut self, action: Value) -> Duration {
        self.played += 1;
        let request = format!(r#"{{"type":"act","seq":{},"action":{action},"think_ms":1000}}"#, self.played);
        let ([mover, opponent], shown) = (&mut self.sockets, format!(r#""seq":{},"#, self.played + 1));
        let sent = Instant::now();
        mover.send(Message::text(request)).await.unwrap();
        let seen = async {
            until(opponent, &shown).await;
            sent.elapsed()
        };
        let (delay, _) = tokio::join!(seen, until(mover, r#"{"type":"done""#));
        self.sockets.swap(0, 1);
        delay
    }
}
