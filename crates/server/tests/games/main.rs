//! Games through the API.

#[path = "../common/mod.rs"]
mod common;

mod analysis;
mod armies;
mod backups;
mod bounds;
mod card_formats;
mod cards;
mod edge;
mod faults;
mod files;
#[cfg(unix)]
mod host_engine;
mod invitations;
mod languages;
mod nodes;
mod packing;
mod play;
mod releases;
mod restart;
mod sockets;
mod storage;
mod terms;

use common::*;
use serde_json::{Value, json};

const WHITE: usize = 0;
const BLACK: usize = 1;

struct Game {
    id: String,
    tokens: [Option<String>; 2],
}

impl Game {
    fn create(hall: &Hall, setup: Value) -> Self {
        let made = hall.post("/api/games", None, setup).json(201);
        Self {
            id: text(&made["id"]).into(),
            tokens: ["white", "black"].map(|side| made["seats"][side].as_str().map(Into::into)),
        }
    }

    fn chess(hall: &Hall) -> Self {
        Self::create(hall, json!({"game": "chess"}))
    }

    fn path(&self, rest: &str) -> String {
        format!("/api/games/{}{rest}", self.id)
    }

    fn view(&self, hall: &Hall, side: Option<usize>) -> Value {
        hall.get(&self.path(""), side.and_then(|side| self.tokens[side].as_deref())).json(200)
    }

    fn send(&self, hall: &Hall, side: usize, body: Value) -> Reply {
        hall.post(&self.path("/actions"), self.tokens[side].as_deref(), body)
    }

    fn act(&self, hall: &Hall, side: usize, action: Value) -> Value {
        self.send(hall, side, json!({"seq": self.view(hall, None)["seq"], "action": action})).json(200)
    }

    /// Plays moves from White's turn on.
    fn play(&self, hall: &Hall, moves: &str) {
        for (ply, text) in moves.split(' ').enumerate() {
            self.act(hall, ply % 2, json!(text));
        }
    }

    fn socket(&self, hall: &Hall, side: Option<usize>) -> Socket {
        hall.socket(&self.path("/live"), side.and_then(|side| self.tokens[side].as_deref())).unwrap()
    }

    fn clock(&self, hall: &Hall) -> Value {
        self.view(hall, None)["clock"].take()
    }

    fn summary(&self, hall: &Hall) -> Value {
        hall.get(&format!("/api/games?ids={}", self.id), None).json(200)["games"][0].take()
    }
}
