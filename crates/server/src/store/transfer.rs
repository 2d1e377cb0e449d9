//! Moves a hall from its SQLite file to PostgreSQL. It knows no table by name, so a new one needs nothing here.

use std::path::{Path, PathBuf};

use sqlx::Row;
use sqlx::any::AnyRow;

use super::check::open_hall;
use super::statement::{Value, composed, insert_rows};
use super::{Claim, Connection, Database, OpenError, StoreError, migrate, row, sql};

const ROWS_AT_ONCE: i64 = 250;

/// Why a hall was not moved. The target is as it was.
#[derive(Debug, thiserror::Error)]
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
    let refusal = |words: &str| unwritable(OpenError::Refused(words.to_owned()));
    if !to.is_shared() {
        return Err(refusal("it is not a postgres:// URL. To copy the file, use `chesshall backup`"));
    }
    let mut source = open_hall(from).await.map_err(unreadable)?;
    let _claim = Claim::take(from).map_err(unreadable)?;
    migrate::bring_up_to_date(&mut source, Some(from)).await.map_err(unreadable)?;
    let tables = migrate::tables(&mut source).await.map_err(unreadable)?;

    let mut target = Connection::open(to).await.map_err(|error| unwritable(error.into()))?;
    migrate::begin(&mut target).await.map_err(unwritable)?;
    if !migrate::tables(&mut target).await.map_err(unwritable)?.is_empty() {
        return Err(refusal("it has tables already, and was left as it is. Make a new, empty database"));
    }
    migrate::run(&mut target).await.map_err(unwritable)?;
    let mut lengths = Vec::new();
    let mut total = 0;
    for table in tables {
        let copied = copy(&mut source, &mut target, &table, |rows| progress(total + rows)).await;
        let length = copied.map_err(|error| refusal(&format!("in the table {table}: {error}")))?;
        total += length;
        lengths.push((table, length));
    }
    target.script("COMMIT").await.map_err(|error| unwritable(error.into()))?;
    source.close().await;
    Ok(lengths)
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

async fn copy(
    source: &mut Connection,
    target: &mut Connection,
    table: &str,
    progress: impl Fn(u64),
) -> Result<u64, StoreError> {
    row! { struct Column { name: String, kind: String } }
    let columns = sql("SELECT name, type AS kind FROM pragma_table_info($1) ORDER BY cid").bind(table);
    let columns: Vec<Column> = source.rows(columns).await?;
    let table = quoted(table);
    let names = columns.iter().map(|column| quoted(&column.name)).collect::<Vec<_>>().join(", ");
    let values = |row: &AnyRow| -> Result<Vec<Value>, sqlx::Error> {
        let value = |column: &Column| match column.kind.to_ascii_uppercase().as_str() {
            "TEXT" => row.try_get(&*column.name).map(Value::Text),
            "BYTEA" => row.try_get(&*column.name).map(Value::Bytes),
            _ => row.try_get(&*column.name).map(Value::Integer),
        };
        columns.iter().map(value).collect()
    };
    // The migrations put first rows into some tables.
    target.execute(&composed(format!("DELETE FROM {table}"))).await?;
    let head = format!("INSERT INTO {table} ({names})");
    let mut copied = 0;
    let mut after = i64::MIN;
    loop {
        let part =
            composed(format!("SELECT {names}, rowid AS row_id FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT $2"));
        let rows = source.fetch(&part.bind(after).bind(ROWS_AT_ONCE)).await?;
        let Some(last) = rows.last() else { break };
        after = last.try_get("row_id")?;
        let rows: Vec<_> = rows.iter().map(values).collect::<Result<_, _>>()?;
        copied += target.execute(&insert_rows(&head, &rows, "")).await?;
        progress(copied);
    }
    // Without statistics the first queries would be planned for empty tables.
    target.execute(&composed(format!("ANALYZE {table}"))).await?;
    Ok(copied)
}
