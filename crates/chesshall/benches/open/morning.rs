//! A round is published, every phone opens its page within ten seconds and plays, and the desk keeps working.

use std::time::Duration;

use futures_util::SinkExt;
use futures_util::future::try_join_all;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tokio::time::{Instant, interval_at, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::Message;

use crate::common::client::{Socket, call, open, request, until};
use crate::common::percentile_ms;
use crate::common::process::Process;
use crate::event::Event;

const ARRIVALS: Duration = Duration::from_secs(10);
const LENGTH: Duration = Duration::from_secs(20);
/// As in the app's `api/live.svelte.ts`.
const PING_EVERY: Duration = Duration::from_secs(3);
const THOUGHT: Duration = Duration::from_secs(2);
const BETWEEN_DESK_REQUESTS: Duration = Duration::from_millis(100);

/// Each figure with its name.
pub(crate) async fn measure(hall: &Process, players: usize) -> Vec<(&'static str, f64)> {
    let (empty, event) = (hall.resident_kibibytes(), Event::new(hall.address, players, true).await);
    let entries = event.get("/entries").await;
    let screens =
        [Some(event.organiser.as_str()), None].map(async |token| open(event.node, &event.path("/live"), token).await);
    let screens = futures_util::future::join_all(screens).await;
    let (before, began) = (hall.cpu_seconds(), Instant::now());
    event.pair().await;
    let (published, end) = (began.elapsed(), Instant::now() + LENGTH);

    screens.into_iter().for_each(|socket| drop(tokio::spawn(timeout_at(end, listen(socket)))));
    let phone = |(number, entry): (usize, &Value)| {
        let phone = Phone { event: event.clone(), random: ChaCha8Rng::seed_from_u64(number as u64), end };
        tokio::spawn(phone.visit(entry["token"].as_str().unwrap().to_owned()))
    };
    let phones = Vec::from_iter(entries.as_array().unwrap().iter().enumerate().map(phone));
    let (mut desk, mut memory) = (Vec::new(), 0.0_f64);
    while Instant::now() < end {
        let began = Instant::now();
        work_at_desk(&event, desk.len(), players / 2).await;
        desk.push(began.elapsed());
        memory = memory.max(hall.resident_kibibytes() - empty);
        sleep_until(began + BETWEEN_DESK_REQUESTS).await;
    }
    let seconds = hall.cpu_seconds() - before;
    let (mut to_board, moves): (Vec<_>, Vec<_>) =
        try_join_all(phones).await.expect("a phone failed").into_iter().unzip();
    assert!(moves.iter().all(|&moves| moves > 0), "every player gets to move");
    vec![
        ("ms to pair and publish the round", published.as_secs_f64() * 1e3),
        ("ms until the desk is answered, median", percentile_ms(&mut desk, 0.5)),
        ("  99th percentile", percentile_ms(&mut desk, 0.99)),
        ("ms from opening the page to the live board, median", percentile_ms(&mut to_board, 0.5)),
        ("  99th percentile", percentile_ms(&mut to_board, 0.99)),
        ("moves played", moves.iter().sum::<u32>().into()),
        ("ms of the server's CPU", seconds * 1e3),
        ("  for each player", seconds * 1e3 / players as f64),
        ("MiB more than an empty hall, at most", memory / 1024.0),
        ("  KiB for each player", memory / players as f64),
    ]
}

/// In turn it reads the whole event, gives a board time, and makes an announcement, which changes every phone's page.
async fn work_at_desk(event: &Event, turn: usize, boards: usize) {
    let order = json!({ "type": "add-time", "seconds": 5, "reason": "Noise" });
    match turn % 3 {
        0 => drop(request(event.node, &event.path(""), Some(&event.organiser), None).await),
        1 => drop(event.command(json!({ "command": "direct", "board": turn % boards + 1, "order": order })).await),
        _ => drop(event.command(json!({ "command": "announce", "text": format!("Notice {turn}") })).await),
    }
}

/// Reads and pings for ever.
async fn listen(mut socket: Socket) {
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    loop {
        tokio::select! {
            _ = until(&mut socket, "\0") => {}
            _ = pings.tick() => ping(&mut socket).await,
        }
    }
}

async fn ping(socket: &mut Socket) {
    socket.send(Message::text(r#"{"type":"ping"}"#)).await.unwrap();
}

struct Phone {
    event: Event,
    random: ChaCha8Rng,
    end: Instant,
}

impl Phone {
    /// Does what the app does. Gives the time until the board was live, and the number of its moves.
    async fn visit(mut self, token: String) -> (Duration, u32) {
        sleep_until(self.end - LENGTH + ARRIVALS.mul_f64(self.random.random())).await;
        let (node, began) = (self.event.node, Instant::now());
        request(node, &format!("/events/{}/me", self.event.id), None, None).await;
        let seat = call(node, &self.event.path("/me"), Some(&token), None).await["seat"].take();
        tokio::spawn(timeout_at(self.end, listen(open(node, &self.event.path("/live"), Some(&token)).await)));
        let (game, seat) = (format!("/api/games/{}", seat["game"].as_str().unwrap()), seat["token"].as_str());
        request(node, &game, seat, None).await;
        let mut socket = open(node, &format!("{game}/live"), seat).await;
        let view = until(&mut socket, r#""type":"view""#).await.parse().unwrap();
        (began.elapsed(), self.play(socket, view).await)
    }

    async fn play(&mut self, mut socket: Socket, mut view: Value) -> u32 {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let (mut moves, mut due, mut moved_in) = (0, None, Value::Null);
        loop {
            let legal = view["legal"].as_array().unwrap();
            if !legal.is_empty() && view["fen"] != moved_in {
                due.get_or_insert_with(|| Instant::now() + THOUGHT);
            }
            tokio::select! {
                () = sleep_until(self.end) => return moves,
                _ = pings.tick() => ping(&mut socket).await,
                update = until(&mut socket, r#""type":"update""#) => view = update.parse().unwrap(),
                () = sleep_until(due.unwrap_or(self.end + THOUGHT)) => {
                    let act = json!({ "type": "act", "seq": view["seq"], "action": legal.choose(&mut self.random) });
                    socket.send(Message::text(act.to_string())).await.unwrap();
                    (moves, due, moved_in) = (moves + 1, None, view["fen"].clone());
                }
            }
        }
    }
}
