//! SQL with its parameters, as a value that can wait in the writer's queue.

use sqlx::Any;
use sqlx::any::AnyArguments;
use sqlx::query::Query;

/// A parameter. PostgreSQL wants to know the type of a null too.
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

pub(crate) struct Statement {
    text: &'static str,
    values: Vec<Value>,
}

/// Starts a statement. The text is static, so users' words can only get in through [`Statement::bind`].
pub(crate) fn sql(text: &'static str) -> Statement {
    Statement { text, values: Vec::new() }
}

impl Statement {
    pub(crate) fn bind(mut self, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self
    }

    pub(super) fn query(&self) -> Query<'static, Any, AnyArguments> {
        self.values.iter().fold(sqlx::query(self.text), |query, value| match value {
            Value::Integer(integer) => query.bind(*integer),
            Value::Text(text) => query.bind(text.clone()),
        })
    }
}
