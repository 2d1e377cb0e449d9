//! Brings a database up to date with the files under `migrations/`.

use sqlx::{Any, AnyPool, Executor};

use super::open::{OpenError, refused};

pub(super) struct Migration {
    number: i64,
    name: &'static str,
    sql: &'static str,
}

pub(super) const ALL: &[Migration] = include!(concat!(env!("OUT_DIR"), "/migrations.rs"));
pub(super) const TABLE: &str = "chesshall_migrations";

/// The migrations that the database lacks. Only reads.
pub(super) async fn pending(database: impl Executor<'_, Database = Any>) -> Result<Vec<&'static Migration>, OpenError> {
    let applied: Vec<(i64, String)> =
        sqlx::query_as("SELECT number, name FROM chesshall_migrations").fetch_all(database).await.map_err(refused)?;
    if let Some((_, name)) = applied.iter().find(|(number, _)| ALL.iter().all(|known| known.number != *number)) {
        return Err(OpenError::Newer(name.clone()));
    }
    Ok(ALL.iter().filter(|known| applied.iter().all(|(number, _)| known.number != *number)).collect())
}

/// Runs the migrations, all or none.
pub(super) async fn run(pool: &AnyPool, pending: &[&Migration]) -> Result<(), sqlx::Error> {
    let mut transaction = pool.begin().await?;
    transaction
        .execute("CREATE TABLE IF NOT EXISTS chesshall_migrations (number BIGINT PRIMARY KEY, name TEXT NOT NULL)")
        .await?;
    for migration in pending {
        transaction.execute(sqlx::raw_sql(migration.sql)).await?;
        let note = sqlx::query("INSERT INTO chesshall_migrations (number, name) VALUES ($1, $2)");
        transaction.execute(note.bind(migration.number).bind(migration.name)).await?;
    }
    transaction.commit().await
}
