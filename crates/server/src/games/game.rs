//! A game as the server keeps it: the referee, and who holds the seats.

use std::sync::atomic::AtomicU32;

use chesshall_referee::{Change, Deadline, GameMode, Referee, Terms, Viewer};
use chesshall_rules::pgn::Record;
use chesshall_rules::{BySide, Side};
use chesshall_words::Language;
use serde::{Deserialize, Serialize};

use super::requests::Requests;
use super::summary::GameSummary;
use super::{App, Seats, archive, bot, columns, guarded, listing};
use crate::hub::{Hub, Logged, Misfit, Packing};
use crate::problem::Problem;
use crate::store::{Statement, sql};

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
    /// These seats are the member's, and the tokens with these hashes open them.
    Seated {
        member: String,
        hashes: BySide<Option<String>>,
    },
    /// Only the token with this hash opens the seat from now on.
    Rekeyed {
        side: Side,
        hash: String,
    },
    /// The member in these seats has deleted their account.
    Forgotten {
        sides: Vec<Side>,
    },
    /// A tournament's player has been erased from the entries before it.
    Erased,
}

pub(crate) struct Game {
    pub(crate) referee: Referee,
    pub(crate) seats: Seats,
    pub(super) requests: Requests,
    pub(super) rematch: Option<String>,
    /// The last `seq` at which the bot chose to play no instant in its opponent's turn.
    pub(super) bot_passed: AtomicU32,
    /// Whether the last entry changed what a list shows of a running game. Most moves do not.
    is_news: bool,
}

impl Game {
    /// The side that the token may act for now.
    pub(crate) async fn side_of(&self, app: &App, token: &str) -> Result<Side, Problem> {
        self.seats.admit(app, self.referee.terms().mode, token).await
    }

    pub(super) async fn viewer(&self, app: &App, token: Option<&str>) -> Result<Viewer, Problem> {
        let Some(token) = token else { return Ok(Viewer::Spectator) };
        self.side_of(app, token).await.map(Viewer::Seat)
    }

    /// Whether lists may show it to anybody. Any other game is found only by those who have its id.
    pub(crate) fn is_public(&self) -> bool {
        self.referee.terms().rated || self.referee.terms().mode == GameMode::Lobby
    }

    /// Whether it is over, and everybody may see a position of it.
    pub(crate) fn is_open_to_study(&self) -> bool {
        self.is_finished() && self.is_open_to_study_once_over()
    }

    pub(crate) fn is_open_to_study_once_over(&self) -> bool {
        let is_open = self.is_public() || self.referee.terms().mode == GameMode::Event;
        is_open && self.has_begun() && self.referee.board_game().is_some()
    }

    /// Whether each side has moved.
    pub(crate) fn has_begun(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.referee.has_played(side))
    }

    pub(crate) fn pgn(&self) -> Result<String, Problem> {
        Ok(self.record(Language::english())?.to_string())
    }

    pub(crate) fn record(&self, language: Language) -> Result<Record, Problem> {
        let created = jiff::Timestamp::from_millisecond(self.referee.terms().created).map_err(Problem::internal)?;
        let date = created.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y.%m.%d").to_string();
        Ok(self.referee.record_in(language, &date))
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
    const PACKING: Option<Packing> = Some(columns::PACKING);
    type Entry = Entry;

    fn open(first: &Entry) -> Result<Self, Misfit> {
        let Entry::Opened { terms, seats } = first else { return Err(Misfit::NeverOpened) };
        let referee = Referee::open(Terms::clone(terms)).map_err(Misfit::refused)?;
        Ok(Self {
            referee,
            seats: seats.clone(),
            requests: Requests::default(),
            rematch: None,
            bot_passed: AtomicU32::new(0),
            is_news: true,
        })
    }

    fn apply(&mut self, entry: &Entry) -> Result<(), Misfit> {
        self.is_news = true;
        match entry {
            Entry::Opened { .. } => return Err(Misfit::OpenedTwice),
            Entry::Changed { change, request, rematch } => {
                let had_begun = self.has_begun();
                let was_finished = self.is_finished();
                request.iter().for_each(|digest| self.requests.note(digest));
                self.rematch = self.rematch.take().or_else(|| rematch.clone());
                self.referee.apply(change).map_err(Misfit::refused)?;
                self.is_news = was_finished || self.is_public() && self.has_begun() != had_begun;
            }
            Entry::Seated { member, hashes } => {
                for side in Side::BOTH {
                    if let Some(hash) = &hashes[side] {
                        self.seats.members[side] = Some(member.clone());
                        self.seats.add(side, hash);
                    }
                }
            }
            Entry::Rekeyed { side, hash } => self.seats.reset(*side, Some(hash.clone())),
            Entry::Erased => {}
            Entry::Forgotten { sides } => {
                for &side in sides {
                    self.referee.forget(side);
                    // A tournament goes on handing out its own token.
                    let kept = self.seats.first[side].clone().filter(|_| self.referee.terms().mode == GameMode::Event);
                    self.seats.reset(side, kept);
                }
            }
        }
        Ok(())
    }

    /// A bot's duty is always due, so that it is taken up again after a restart.
    fn deadline(&self) -> Option<Deadline> {
        bot::on_duty(&self.referee).map(|_| Deadline::Play(0)).or_else(|| self.referee.next_deadline())
    }

    fn follows_rewrite(entry: &Entry) -> bool {
        matches!(entry, Entry::Forgotten { .. } | Entry::Erased)
    }

    fn listing(&self, id: &str) -> Vec<Statement> {
        let mut rows = Vec::from_iter(guarded::row(id, &self.referee));
        rows.extend(listing::turn_row(id, self));
        if !self.is_news && !self.is_finished() {
            return rows;
        }
        let summary = GameSummary::stored(id, self);
        let row = sql("INSERT INTO games (id, created, variant, result, summary) VALUES ($1, $2, $3, $4, $5)
                       ON CONFLICT (id) DO UPDATE SET result = excluded.result, summary = excluded.summary");
        let (variant, _) = self.referee.names();
        let row = row.bind(id).bind(self.referee.terms().created).bind(variant);
        rows.push(row.bind(self.referee.result().as_str()).bind(summary));
        rows.extend(self.is_finished().then(|| archive::unpacked_row(id)));
        rows.extend(listing::history_rows(id, self));
        let is_worth_watching = self.is_public() && self.has_begun() && !self.referee.terms().is_by_correspondence();
        rows.extend(is_worth_watching.then(|| listing::live_row(id, self)));
        rows.extend(self.is_open_to_study().then(|| listing::unstudied_rows(id)).into_iter().flatten());
        let may_be_reopened = self.referee.terms().mode == GameMode::Event && !self.is_finished();
        rows.extend(may_be_reopened.then(|| listing::reopened_row(id)));
        rows
    }

    fn is_finished(&self) -> bool {
        self.referee.outcome().is_some()
    }
}
