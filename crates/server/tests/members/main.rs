//! Accounts, the lobby and ratings, over HTTP.

#[path = "../common/mod.rs"]
mod common;

mod accounts;
mod admin;
mod belongings;
mod classes;
mod club;
mod correspondence;
mod direct;
mod explorer;
mod gallery;
mod history;
mod host;
mod leaving;
mod lessons;
mod lobby;
mod mazes;
mod names;
mod puzzles;
mod ratings;
mod roles;
mod seats;
#[path = "../events/smtp/mod.rs"]
mod smtp;
mod studies;

use std::io::{Read, Write};
use std::net::TcpStream;

use common::{Hall, Reply, cookies_set, eventually, text, wait};
use serde_json::{Value, json};

const PASSWORD: &str = "rook lifts at dawn";

/// A browser: a guest's, or with cookies a member's.
#[derive(Clone)]
struct Visitor<'a> {
    hall: &'a Hall,
    headers: String,
}

impl<'a> Visitor<'a> {
    fn guest(hall: &'a Hall) -> Self {
        Self { hall, headers: String::new() }
    }

    /// The browser after a request that must succeed, and sets its cookies.
    #[track_caller]
    fn after(&self, line: &str, body: Value) -> Self {
        let (status, cookies) = cookies_set(self.hall, line, &self.headers, body);
        assert!(status < 300, "{line} gave {status}");
        let pairs: Vec<_> = cookies.iter().filter_map(|cookie| cookie.split(';').next()).collect();
        Self { hall: self.hall, headers: format!("Cookie: {}\r\n", pairs.join("; ")) }
    }

    fn sign_up(hall: &'a Hall, name: &str) -> Self {
        Self::guest(hall).after("POST /api/account", json!({ "name": name, "password": PASSWORD }))
    }

    #[track_caller]
    fn sign_in(hall: &'a Hall, name: &str, password: &str) -> Self {
        Self::guest(hall).after("POST /api/session", json!({ "name": name, "password": password }))
    }

    fn admin(hall: &'a Hall, name: &str) -> Self {
        let admin = Self::sign_up(hall, name);
        wait(chesshall_server::set_admin(&hall.database(), name, true)).unwrap();
        admin
    }

    fn with(&self, header: &str) -> Self {
        Self { hall: self.hall, headers: format!("{}{header}\r\n", self.headers) }
    }

    fn send(&self, line: &str, body: Value) -> Reply {
        self.hall.request(line, &self.headers, body.to_string().as_bytes())
    }

    fn get(&self, path: &str) -> Reply {
        self.hall.request(&format!("GET {path}"), &self.headers, b"")
    }

    fn socket(&self, path: &str) -> common::Socket {
        let headers: Vec<_> = self.headers.lines().filter_map(|line| line.split_once(": ")).collect();
        self.hall.socket_with(path, None, &headers).unwrap()
    }

    fn try_password(&self, name: &str, password: &str) -> Reply {
        self.send("POST /api/session", json!({ "name": name, "password": password }))
    }

    fn name(&self) -> Value {
        self.get("/api/account").json(200)["member"]["name"].take()
    }

    /// Invites as White, for chess on a long clock unless `terms` says otherwise.
    fn invite(&self, mut terms: Value) -> Reply {
        terms["side"] = json!("white");
        if terms["setup"].is_null() {
            terms["setup"] = timed("chess");
        }
        self.send("POST /api/invitations", terms)
    }

    fn accept(&self, seated: &Value) -> Reply {
        let invitation = &seated["invitation"];
        let code = text(&invitation["share"]["url"]).split('#').nth(1).filter(|_| invitation["open"] == false);
        let join = json!({ "code": code.unwrap_or(""), "secret": format!("{:16}", self.headers), "name": "Typed" });
        self.send(&format!("POST /api/invitations/{}/join", text(&invitation["id"])), join)
    }

    /// A game as White against the other.
    fn meet(&self, other: &Self, terms: Value) -> Game<'a> {
        let host = self.invite(terms).json(201);
        let tokens = [&host, &other.accept(&host).json(200)].map(|seated| text(&seated["token"]).to_owned());
        Game { hall: self.hall, id: text(&host["invitation"]["id"]).to_owned(), tokens }
    }

    /// A rated game from the lobby, in which each side has moved.
    fn begin_rated(&self, other: &Self) -> Game<'a> {
        let game = self.meet(other, json!({ "open": true, "rated": true }));
        game.play("e4 e5");
        game
    }

    /// The ids in a list of a member's games.
    fn history(&self, name: &str, query: &str) -> Vec<String> {
        let page = self.get(&format!("/api/members/{name}/games?{query}")).json(200);
        list(&page["games"]).iter().map(|played| text(&played["game"]["id"]).to_owned()).collect()
    }
}

fn timed(game: &str) -> Value {
    json!({ "game": game, "clock": { "initial": 3_600 } })
}

#[track_caller]
fn list(value: &Value) -> &Vec<Value> {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

fn ratings(hall: &Hall, name: &str) -> Value {
    hall.get(&format!("/api/members/{name}"), None).json(200)["ratings"].take()
}

const WHITE: usize = 0;
const BLACK: usize = 1;

struct Game<'a> {
    hall: &'a Hall,
    id: String,
    tokens: [String; 2],
}

impl Game<'_> {
    fn get(&self, rest: &str) -> Reply {
        self.hall.get(&format!("/api/games/{}{rest}", self.id), None)
    }

    fn view(&self) -> Value {
        self.get("").json(200)
    }

    fn send(&self, side: usize, body: Value) -> Reply {
        self.hall.post(&format!("/api/games/{}/actions", self.id), Some(&self.tokens[side]), body)
    }

    fn act(&self, side: usize, action: Value) -> Reply {
        self.send(side, json!({ "seq": self.view()["seq"], "action": action }))
    }

    fn play(&self, moves: &str) {
        for (ply, san) in moves.split(' ').enumerate() {
            self.act(ply % 2, json!(san)).json(200);
        }
    }

    fn resign(&self, side: usize) {
        self.act(side, json!({ "type": "resign" })).json(200);
    }

    /// White offers, and this is the reply to Black's consent.
    fn agree(&self, offer: &str) -> Reply {
        self.act(WHITE, json!({ "type": "offer", "offer": offer })).json(200);
        self.act(BLACK, json!({ "type": "accept", "offer": offer }))
    }
}
