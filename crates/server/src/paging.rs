//! Pages of a list that is sorted by age, the newest first. A page starts from a key, so a deep one costs no more.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::store::Statement;
use crate::token;

/// Where a page ends. Send it back as it came.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(into = "String", try_from = "String")]
#[schema(value_type = String)]
pub(crate) struct Cursor((i64, String));

/// Before the first page.
impl Default for Cursor {
    fn default() -> Self {
        Self::before(i64::MAX)
    }
}

impl Cursor {
    /// Leads to all that is older than this.
    pub(crate) fn before(unix_ms: i64) -> Self {
        Self((unix_ms, String::new()))
    }

    /// Binds the two parameters of `(created, id) < ($1, $2)`.
    pub(crate) fn bind(self, query: Statement) -> Statement {
        let Self((created, id)) = self;
        query.bind(created).bind(id)
    }

    /// Cuts rows to a page, and gives its end if there were more. `key` gives a row's time and id.
    pub(crate) fn cut<Row>(rows: &mut Vec<Row>, page: usize, key: impl Fn(&Row) -> (i64, &String)) -> Option<Self> {
        let has_more = rows.len() > page;
        rows.truncate(page);
        rows.last().filter(|_| has_more).map(key).map(|(created, id)| Self((created, id.clone())))
    }
}

impl From<Cursor> for String {
    fn from(Cursor((created, id)): Cursor) -> Self {
        format!("{created}.{id}")
    }
}

impl TryFrom<String> for Cursor {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let parts = text.split_once('.').filter(|(_, id)| token::is_id(id));
        let key = parts.and_then(|(created, id)| Some((created.parse().ok()?, id.to_owned())));
        key.map(Self).ok_or("this is not the `next` of a page")
    }
}
