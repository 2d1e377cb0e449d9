//! A Swiss as its organiser reaches it.

use std::net::SocketAddr;

use serde_json::{Value, json};

use crate::common::client::call;

#[derive(Clone)]
pub(crate) struct Event {
    pub(crate) node: SocketAddr,
    pub(crate) id: String,
    pub(crate) organiser: String,
}

impl Event {
    /// With its players entered, and no round paired.
    pub(crate) async fn new(node: SocketAddr, players: usize, online: bool) -> Self {
        let new = json!({ "name": "Open", "preset": "mess-hall", "online": online });
        let made = call(node, "/api/events", None, Some(new)).await;
        let [id, organiser] = ["id", "organiser"].map(|key| made[key].as_str().unwrap().to_owned());
        let event = Self { node, id, organiser };
        let person = |no| json!({ "name": format!("Player {no}"), "rating": 2600 - no % 1500, "club": format!("Club {}", no % 40) });
        event.command(json!({ "command": "enrol", "people": Vec::from_iter((1..=players).map(person)) })).await;
        event
    }

    pub(crate) fn path(&self, rest: &str) -> String {
        format!("/api/events/{}{rest}", self.id)
    }

    pub(crate) async fn get(&self, rest: &str) -> Value {
        call(self.node, &self.path(rest), Some(&self.organiser), None).await
    }

    pub(crate) async fn command(&self, command: Value) -> Value {
        call(self.node, &self.path("/commands"), Some(&self.organiser), Some(command)).await
    }

    /// Publishes a round that starts at once.
    pub(crate) async fn pair(&self) {
        self.command(json!({ "command": "pair", "starts": jiff::Timestamp::now().to_string() })).await;
    }
}
