//! SQL with its parameters, as a value that can wait in the writer's queue.

use std::fmt::Write;

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, AssertSqlSafe};

/// A parameter. PostgreSQL wants to know the type of a null too.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
}

impl From<i64> for Value {
    fn from(value: i64) -> Self {
        Self::Integer(Some(value))
    }
}

impl From<Option<i64>> for Value {
    fn from(value: Option<i64>) -> Self {
        Self::Integer(value)
    }
}

impl From<&str> for Value {
    fn from(value: &str) -> Self {
        Self::Text(Some(value.to_owned()))
    }
}

impl From<String> for Value {
    fn from(value: String) -> Self {
        Self::Text(Some(value))
    }
}

impl From<Option<String>> for Value {
    fn from(value: Option<String>) -> Self {
        Self::Text(value)
    }
}

impl Value {
    pub(super) fn bind_to(&self, query: AnyQuery) -> AnyQuery {
        match self {
            Self::Integer(integer) => query.bind(*integer),
            // PostgreSQL's text cannot hold a zero byte, so neither database is given one.
            Self::Text(text) => query.bind(text.as_ref().map(|text| text.replace('\0', "\u{fffd}"))),
        }
    }
}

pub(super) type AnyQuery = Query<'static, Any, AnyArguments>;

pub(crate) struct Statement {
    pub(super) text: &'static str,
    pub(super) values: Vec<Value>,
    pub(super) is_batched: bool,
}

/// Starts a statement. The text is static, so users' words can only get in through [`Statement::bind`].
pub(crate) fn sql(text: &'static str) -> Statement {
    Statement { text, values: Vec::new(), is_batched: false }
}

impl Statement {
    pub(crate) fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Lets an `INSERT … VALUES ($1, …)` of one row be merged with its like, ahead of the other statements of a commit.
    pub(crate) fn batched(self) -> Self {
        Self { is_batched: true, ..self }
    }

    pub(super) fn query(&self) -> AnyQuery {
        self.values.iter().fold(sqlx::query(self.text), |query, value| value.bind_to(query))
    }
}

/// `head`, then `VALUES` with these rows, then `tail`.
pub(super) fn insert_rows(head: &str, rows: &[impl AsRef<[Value]>], tail: &str) -> AnyQuery {
    let (mut text, mut number) = (format!("{head} VALUES "), 0);
    for row in rows {
        text.push_str(if number == 0 { "(" } else { ",(" });
        for column in 0..row.as_ref().len() {
            number += 1;
            let _ = write!(text, "{}${number}", if column == 0 { "" } else { "," });
        }
        text.push(')');
    }
    let query = sqlx::query(AssertSqlSafe(text + tail));
    rows.iter().flat_map(AsRef::as_ref).fold(query, |query, value| value.bind_to(query))
}
