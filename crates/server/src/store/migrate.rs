//! Brings a database up to date with the files under `migrations/`.

use sqlx::{AnyConnection, Connection, Executor};

use super::Database;
use super::open::{OpenError, refused};

pub(super) struct Migration {
    number: i64,
    name: &'static str,
    sql: &'static str,
}

const ALL: &[Migration] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));
pub(super) const TABLE: &str = "chesshall_migrations";

/// The migrations that the database lacks. Only reads.
pub(super) async fn pending(database: &mut AnyConnection) -> Result<Vec<&'static Migration>, OpenError> {
    let applied: Vec<(i64, String)> =
        sqlx::query_as("SELECT number, name FROM chesshall_migrations").fetch_all(database).await.map_err(refused)?;
    if let Some((_, name)) = applied.iter().find(|(number, _)| ALL.iter().all(|known| known.number != *number)) {
        return Err(OpenError::Newer(name.clone()));
    }
    Ok(ALL.iter().filter(|known| applied.iter().all(|(number, _)| known.number != *number)).collect())
}

/// The names of the tables. SQLite gives them in the order of their making.
pub(super) async fn tables(connection: &mut AnyConnection, database: &Database) -> Result<Vec<String>, OpenError> {
    let query = match database.is_shared() {
        true => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
        false => "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid",
    };
    sqlx::query_scalar(query).fetch_all(connection).await.map_err(refused)
}

/// The migrations that a hall or an empty database lacks. Only reads.
async fn needed(connection: &mut AnyConnection, database: &Database) -> Result<Vec<&'static Migration>, OpenError> {
    match tables(connection, database).await? {
        tables if tables.is_empty() => Ok(ALL.iter().collect()),
        tables if tables.iter().any(|table| table == TABLE) => pending(connection).await,
        _ => Err(OpenError::Foreign),
    }
}

/// Runs the migrations that are needed, all or none.
pub(super) async fn bring_up_to_date(connection: &mut AnyConnection, database: &Database) -> Result<(), OpenError> {
    let is_current = needed(connection, database).await?.is_empty();
    if !database.is_shared() {
        connection.execute("PRAGMA journal_mode = WAL").await.map_err(refused)?;
    }
    if is_current {
        return Ok(());
    }
    let mut transaction = begin(connection, database).await?;
    run(&mut transaction, database).await?;
    transaction.commit().await.map_err(refused)
}

/// A transaction that may take long, and that nodes which start together get one after the other.
pub(super) async fn begin<'a>(
    connection: &'a mut AnyConnection,
    database: &Database,
) -> Result<sqlx::Transaction<'a, sqlx::Any>, OpenError> {
    let begin = match database.is_shared() {
        true => {
            "BEGIN; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = '60s';
             SELECT pg_advisory_xact_lock(hashtext('chesshall ' || current_schema()))"
        }
        false => "BEGIN IMMEDIATE",
    };
    connection.begin_with(begin).await.map_err(refused)
}

/// Runs the migrations that are needed, in a transaction from [`begin`].
pub(super) async fn run(transaction: &mut AnyConnection, database: &Database) -> Result<(), OpenError> {
    let needed = needed(transaction, database).await?;
    let ledger = "CREATE TABLE IF NOT EXISTS chesshall_migrations (number BIGINT PRIMARY KEY, name TEXT NOT NULL)";
    transaction.execute(ledger).await.map_err(refused)?;
    for migration in needed {
        transaction.execute(sqlx::raw_sql(migration.sql)).await.map_err(refused)?;
        let note = sqlx::query("INSERT INTO chesshall_migrations (number, name) VALUES ($1, $2)");
        transaction.execute(note.bind(migration.number).bind(migration.name)).await.map_err(refused)?;
    }
    Ok(())
}
