//! SQL with its parameters, as a value that can wait in the writer's queue.

use std::fmt::Write;

use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Encode, SqlSafeStr, SqlStr, Type};

/// A parameter. PostgreSQL wants to know the type of a null too.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

impl From<Option<Vec<u8>>> for Value {
    fn from(value: Option<Vec<u8>>) -> Self {
        Self::Bytes(value)
    }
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

pub(crate) struct Statement {
    pub(super) text: SqlStr,
    pub(super) values: Vec<Value>,
    pub(super) is_batched: bool,
}

/// Starts a statement. The text is static, so users' words can only get in through [`Statement::bind`].
pub(crate) fn sql(text: &'static str) -> Statement {
    Statement { text: text.into_sql_str(), values: Vec::new(), is_batched: false }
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

    pub(super) fn query<Driver: sqlx::Database>(&self) -> Query<'static, Driver, Driver::Arguments>
    where
        Option<i64>: Encode<'static, Driver> + Type<Driver>,
        Option<String>: Encode<'static, Driver> + Type<Driver>,
        Option<Vec<u8>>: Encode<'static, Driver> + Type<Driver>,
    {
        self.values.iter().fold(sqlx::query(self.text.clone()), |query, value| match value {
            Value::Integer(integer) => query.bind(*integer),
            // PostgreSQL's text cannot hold a zero byte, so neither database is given one.
            Value::Text(text) => query.bind(text.as_ref().map(|text| text.replace('\0', "\u{fffd}"))),
            Value::Bytes(bytes) => query.bind(bytes.clone()),
        })
    }
}

/// Starts a statement that the store has put together itself, with no word of a user's in it.
pub(super) fn composed(text: String) -> Statement {
    Statement { text: AssertSqlSafe(text).into_sql_str(), values: Vec::new(), is_batched: false }
}

/// `head`, then `VALUES` with these rows, then `tail`.
pub(super) fn insert_rows(head: &str, rows: &[impl AsRef<[Value]>], tail: &str) -> Statement {
    let mut text = format!("{head} VALUES ");
    let mut number = 0;
    for row in rows {
        text.push_str(if number == 0 { "(" } else { ",(" });
        for column in 0..row.as_ref().len() {
            number += 1;
            let _ = write!(text, "{}${number}", if column == 0 { "" } else { "," });
        }
        text.push(')');
    }
    rows.iter().flat_map(AsRef::as_ref).cloned().fold(composed(text + tail), Statement::bind)
}
