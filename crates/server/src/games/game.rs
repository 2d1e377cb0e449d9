//! A game as the server keeps it: the referee, and who holds the seats.

use std::collections::HashSet;
use std::sync::atomic::AtomicU32;

use chesshall_referee::{Change, Deadline, Referee, Terms, Viewer};
use chesshall_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use super::bot;
use super::summary::GameSummary;
use crate::http::Problem;
use crate::hub::{Hub, Logged};
use crate::store::{Statement, sql};
use crate::token;

/// The hash of each seat's token. A seat that nobody can take has none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Seats(pub(crate) BySide<Option<String>>);

impl Seats {
    pub(crate) fn side_of(&self, token: &str) -> Result<Side, Problem> {
        let hash = Some(token::hash(token));
        let side = Side::BOTH.into_iter().find(|&side| self.0[side] == hash);
        side.ok_or_else(|| Problem::forbidden("This token belongs to neither seat."))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry {
    Opened {
        terms: Box<Terms>,
        seats: Seats,
    },
    Changed {
        change: Change,
        /// A digest of the request that led to it, by which the same request is known again.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        request: Option<String>,
        /// The id of the game that it opens.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rematch: Option<String>,
    },
}

pub(crate) struct Game {
    pub(crate) referee: Referee,
    pub(super) seats: Seats,
    pub(super) requests: HashSet<String>,
    pub(super) rematch: Option<String>,
    /// The last `seq` at which the bot chose to play no instant in its opponent's turn.
    pub(super) bot_passed: AtomicU32,
}

impl Game {
    pub(super) fn viewer(&self, token: Option<&str>) -> Result<Viewer, Problem> {
        token.map_or(Ok(Viewer::Spectator), |token| self.seats.side_of(token).map(Viewer::Seat))
    }
}

impl Hub<Game> {
    /// The statements that store a new game.
    pub(crate) fn new_game(&self, id: &str, terms: Terms, seats: Seats) -> Result<Vec<Statement>, Problem> {
        self.opening(id, &Entry::Opened { terms: Box::new(terms), seats })
    }
}

impl Logged for Game {
    const KIND: &'static str = "game";
    type Entry = Entry;

    fn open(first: &Entry) -> Result<Self, String> {
        let Entry::Opened { terms, seats } = first else { return Err("the game was never opened".to_owned()) };
        let referee = Referee::open(Terms::clone(terms)).map_err(|fault| fault.to_string())?;
        Ok(Self {
            referee,
            seats: seats.clone(),
            requests: HashSet::new(),
            rematch: None,
            bot_passed: AtomicU32::new(0),
        })
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), String> {
        let Entry::Changed { change, request, rematch } = entry else { return Err("it is opened twice".to_owned()) };
        self.requests.extend(request.clone());
        self.rematch = self.rematch.take().or_else(|| rematch.clone());
        self.referee.apply(change).map_err(|fault| fault.to_string())
    }

    /// A bot's duty is always due, so that it is taken up again after a restart.
    fn deadline(&self) -> Option<Deadline> {
        bot::on_duty(&self.referee).map(|_| Deadline::Play(0)).or_else(|| self.referee.next_deadline())
    }

    fn listing(&self, id: &str) -> Vec<Statement> {
        if self.referee.seq() > 1 && !self.is_finished() {
            return Vec::new();
        }
        let summary = self.is_finished().then(|| serde_json::json!(GameSummary::of(id, self)).to_string());
        let row = sql("INSERT INTO games (id, created, variant, result, summary) VALUES ($1, $2, $3, $4, $5)
                       ON CONFLICT (id) DO UPDATE SET result = excluded.result, summary = excluded.summary");
        let (variant, _) = self.referee.names();
        vec![
            row.bind(id)
                .bind(self.referee.terms().created)
                .bind(variant)
                .bind(self.referee.result().as_str())
                .bind(summary),
        ]
    }

    fn is_finished(&self) -> bool {
        self.referee.outcome().is_some()
    }
}
