//! Moves a hall from its SQLite file to PostgreSQL. It knows no table by name, so a new one needs nothing here.

use std::path::{Path, PathBuf};

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row};

use super::copy::open_hall;
use super::open::{OpenError, connect, refused};
use super::statement::{Value, insert_rows};
use super::{Database, Store, migrate};

const ROWS_AT_ONCE: usize = 250;

/// Why a hall was not moved. The target is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The file cannot be used.
    #[error("cannot move {0}: {1}")]
    Source(PathBuf, #[source] OpenError),
    /// The target cannot be used.
    #[error("cannot move the hall to {0}: {1}")]
    Target(String, #[source] OpenError),
}

/// Copies a stopped hall into an empty PostgreSQL database, all or nothing. Gives each table's name and length.
///
/// The file stays. `progress` is told the number of rows copied so far.
///
/// # Errors
/// When a hall is running on `from`, or `to` is not an empty PostgreSQL database.
pub async fn move_hall(from: &Path, to: &Database, progress: impl Fn(u64)) -> Result<Vec<(String, u64)>, MoveError> {
    let unreadable = |error| MoveError::Source(from.to_owned(), error);
    let unwritable = |error| MoveError::Target(to.to_string(), error);
    let (file, refusal) = (Database::from(from), |words: &str| unwritable(OpenError::Refused(words.to_owned())));
    if !to.is_shared() {
        return Err(refusal("it is not a postgres:// URL. To copy the file, use `chesshall backup`"));
    }
    let mut source = open_hall(from).await.map_err(unreadable)?;
    let _claim = Store::claim(from).map_err(unreadable)?;
    migrate::bring_up_to_date(&mut source, &file).await.map_err(unreadable)?;
    let tables = migrate::tables(&mut source, &file).await.map_err(unreadable)?;

    let mut target = connect(to).await.map_err(refused).map_err(unwritable)?;
    let mut transaction = migrate::begin(&mut target, to).await.map_err(unwritable)?;
    if !migrate::tables(&mut transaction, to).await.map_err(unwritable)?.is_empty() {
        return Err(refusal("it has tables already, and was left as it is. Make a new, empty database"));
    }
    migrate::run(&mut transaction, to).await.map_err(unwritable)?;
    let (mut lengths, mut total) = (Vec::new(), 0);
    for table in tables {
        let copied = copy(&mut source, &mut transaction, &table, |rows| progress(total + rows)).await;
        let length = copied.map_err(|error| refusal(&format!("in the table {table}: {}", refused(error))))?;
        total += length;
        lengths.push((table, length));
    }
    transaction.commit().await.map_err(refused).map_err(unwritable)?;
    let _ = source.close().await;
    Ok(lengths)
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

async fn copy(
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    table: &str,
    progress: impl Fn(u64),
) -> Result<u64, sqlx::Error> {
    let columns = sqlx::query_as("SELECT name, type FROM pragma_table_info($1) ORDER BY cid").bind(table);
    let columns: Vec<(String, String)> = columns.fetch_all(&mut *source).await?;
    let (table, names) = (quoted(table), columns.iter().map(|(name, _)| quoted(name)).collect::<Vec<_>>().join(", "));
    let values = |row: AnyRow| -> Result<Vec<Value>, sqlx::Error> {
        let value = |(index, (_, kind)): (usize, &(String, String))| match kind.eq_ignore_ascii_case("TEXT") {
            true => row.try_get(index).map(Value::Text),
            false => row.try_get(index).map(Value::Integer),
        };
        columns.iter().enumerate().map(value).collect()
    };
    // The migrations put first rows into some tables.
    target.execute(AssertSqlSafe(format!("DELETE FROM {table}"))).await?;
    let (head, mut copied) = (format!("INSERT INTO {table} ({names})"), 0);
    let mut parts = source.fetch(AssertSqlSafe(format!("SELECT {names} FROM {table}"))).try_chunks(ROWS_AT_ONCE);
    while let Some(rows) = parts.try_next().await.map_err(|failed| failed.1)? {
        let rows: Vec<_> = rows.into_iter().map(values).collect::<Result<_, _>>()?;
        copied += insert_rows(&head, &rows, "").execute(&mut *target).await?.rows_affected();
        progress(copied);
    }
    // Without statistics the first queries would be planned for empty tables.
    target.execute(AssertSqlSafe(format!("ANALYZE {table}"))).await?;
    Ok(copied)
}
