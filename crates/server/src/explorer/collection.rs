//! A collection of games in memory: its index, and what tells its games apart.

use std::collections::HashMap;

use chesshall_referee::GameResult;
use chesshall_rules::Position;
use chesshall_teaching::explorer::Explorer;
use chesshall_words::Message;
use serde::{Deserialize, Serialize};

use super::opening::Opening;
use super::{App, ExploredGame};
use crate::analysis::Start;
use crate::games::GameSummary;
use crate::problem::Problem;

/// What a file says of a game.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tags {
    pub(super) white: Option<String>,
    pub(super) black: Option<String>,
    pub(super) year: Option<i16>,
}

#[derive(Clone)]
pub(super) enum Caption {
    /// A game of the hall's is only named, so that an erased player's name is kept nowhere else.
    Own(String),
    Filed(Tags, GameResult),
}

impl Caption {
    pub(super) async fn shown(self, app: &App) -> Result<ExploredGame, Problem> {
        match self {
            Self::Filed(Tags { white, black, year }, result) => {
                let [white, black] = [white, black].map(|name| name.map(Message::verbatim));
                Ok(ExploredGame { id: None, white, black, result, year })
            }
            Self::Own(id) => {
                let GameSummary { players, result, created, .. } = GameSummary::find(app, &id).await?;
                let created = jiff::Timestamp::from_millisecond(created).ok();
                let year = created.map(|at| at.to_zoned_datetime(jiff::tz::TimeZone::system()).year());
                Ok(ExploredGame { id: Some(id), white: players.white.name, black: players.black.name, result, year })
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Collection {
    pub(super) index: Explorer,
    /// By the index's numbers.
    pub(super) captions: Vec<Caption>,
    /// Those of the hall's own games.
    numbers: HashMap<String, usize>,
    /// When the store was last read, in Unix milliseconds.
    pub(super) read: Option<i64>,
    /// Most games begin as the one before them did.
    last_start: Option<(Start, Position)>,
}

impl Collection {
    /// A game of the hall's that is here already only gets its new result.
    pub(super) fn add(&mut self, Opening { start, moves, result }: Opening, caption: Caption) {
        if let Caption::Own(id) = &caption
            && let Some(&number) = self.numbers.get(id)
        {
            return self.index.rescore(number, result.into());
        }
        if self.last_start.as_ref().is_none_or(|(last, _)| *last != start) {
            self.last_start = start.position().ok().map(|position| (start, position));
        }
        let Some((_, position)) = &self.last_start else { return };
        let number = self.index.add(position, moves.split(' '), result.into());
        if let Caption::Own(id) = &caption {
            self.numbers.insert(id.clone(), number);
        }
        self.captions.push(caption);
    }
}
