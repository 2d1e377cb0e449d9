//! What each learner has solved, and how an attempt is shown.

use std::collections::HashMap;

use chesshall_referee::Ply;
use chesshall_rules::Square;
use chesshall_teaching::{Attempt, Verdict};
use chesshall_words::Message;
use serde::Serialize;
use utoipa::ToSchema;

use crate::caller::Caller;
use crate::problem::Problem;
use crate::store::{Statement, Store, row, sql};

/// Something that can be solved.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Item {
    kind: String,
    name: String,
}

row! {
    /// How a learner has done at one item.
    #[derive(Serialize)]
    pub(crate) struct Achievement {
        kind: String,
        pub(crate) item: String,
        /// From 1 to 3, or 0 for a puzzle that was only failed.
        pub(crate) score: i64,
        pub(crate) changed: i64,
        /// When a failed puzzle comes back.
        pub(crate) due: Option<i64>,
    }
}

impl Item {
    pub(crate) fn exercise(army: &str, lesson: &str, number: usize) -> Self {
        Self { kind: "lesson".to_owned(), name: format!("{army}/{lesson}/{number}") }
    }

    pub(crate) fn puzzle(id: &str) -> Self {
        Self { kind: "puzzle".to_owned(), name: id.to_owned() }
    }

    pub(crate) fn maze(name: String) -> Self {
        Self { kind: "maze".to_owned(), name }
    }

    /// A game against the ladder's bot. It has no score, since its result says how it went.
    pub(crate) fn ladder_game(rung: u8, game: &str) -> Self {
        Self { kind: Self::ladder_kind(rung), name: game.to_owned() }
    }

    pub(crate) fn ladder_kind(rung: u8) -> String {
        format!("ladder-{rung}")
    }

    /// The statement that notes a score. The better of two stays.
    pub(crate) fn note(&self, store: &Store, learner: &str, score: u8, due: Option<i64>) -> Result<Statement, Problem> {
        Caller::current().store(self.name.len())?;
        let row = sql("INSERT INTO progress (learner, kind, item, score, changed, due) VALUES ($1, $2, $3, $4, $5, $6)
                       ON CONFLICT (learner, kind, item) DO UPDATE SET changed = $5, due = $6,
                           score = CASE WHEN progress.score > $4 THEN progress.score ELSE $4 END");
        let row = row.bind(learner).bind(self.kind.as_str()).bind(self.name.as_str());
        Ok(row.bind(i64::from(score)).bind(store.now().unix_ms).bind(due))
    }
}

pub(crate) async fn all_of(store: &Store, learner: &str) -> Result<Vec<Achievement>, Problem> {
    let query = sql("SELECT kind, item, score, changed, due FROM progress WHERE learner = $1 ORDER BY changed");
    Ok(store.rows(query.bind(learner)).await?)
}

/// All that one learner has tried.
#[derive(Default)]
pub(crate) struct Progress(HashMap<Item, Achievement>);

impl Progress {
    /// Somebody who is not known has tried nothing.
    pub(crate) async fn of(store: &Store, learner: Option<&str>) -> Result<Self, Problem> {
        let Some(learner) = learner else { return Ok(Self::default()) };
        let keyed = |one: Achievement| (Item { kind: one.kind.clone(), name: one.item.clone() }, one);
        Ok(Self(all_of(store, learner).await?.into_iter().map(keyed).collect()))
    }

    pub(crate) fn at(&self, item: &Item) -> Option<&Achievement> {
        self.0.get(item)
    }

    pub(crate) fn score(&self, item: &Item) -> Option<i64> {
        self.at(item).map(|achievement| achievement.score)
    }

    pub(crate) fn puzzles(&self) -> impl Iterator<Item = &Achievement> {
        self.0.values().filter(|achievement| achievement.kind == "puzzle")
    }
}

/// An exercise or a puzzle after the learner's latest move and the answer to it.
#[derive(Serialize, ToSchema)]
#[schema(as = Attempt)]
pub(crate) struct AttemptView {
    /// Both sides' moves so far. Send their `move`s back with the next one.
    line: Vec<Ply>,
    /// The moves to choose from.
    offered: Vec<String>,
    /// Those that are still to be collected.
    stars: Vec<Square>,
    #[schema(required)]
    check: Option<Square>,
    verdict: Verdict,
    #[schema(required)]
    why: Option<Message>,
}

impl From<Attempt> for AttemptView {
    fn from(Attempt { line, position, offered, stars, verdict, why }: Attempt) -> Self {
        let line = line.iter().map(|(position, played)| Ply::of(position, *played).0).collect();
        Self { line, offered, stars, check: position.checked_royal(), verdict, why }
    }
}
