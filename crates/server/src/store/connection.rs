//! Connections to either database. Each has its own driver, since `sqlx::Any` takes only the options that fit in a URL.

use std::path::Path;
use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::pool::PoolOptions;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection as _, Executor, FromRow, PgConnection, PgPool, SqliteConnection, SqlitePool};

use super::database::Place;
use super::error::{PATIENCE, patiently};
use super::{Database, Statement, StoreError};

const READERS: u32 = 6;
/// A connection that has rested this long may have been cut meanwhile, so it is tried before use.
const TRUSTED_REST: Duration = Duration::from_millis(500);
/// A node that freezes in a transaction must not keep its locks, and no setting of the server may weaken a commit.
const POSTGRES_SESSION: &str = "SET idle_in_transaction_session_timeout = '3s'; SET statement_timeout = '10s';
    SET default_transaction_isolation = 'read committed'; SET client_min_messages = warning;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Does the same with either driver.
macro_rules! either {
    ($value:expr, $inner:ident => $work:expr) => {
        match $value {
            Self::Sqlite($inner) => $work,
            Self::Postgres($inner) => $work,
        }
    };
}

/// The file is never created here, or one that has vanished would come back empty.
fn sqlite(file: &Path) -> SqliteConnectOptions {
    // SQLite reads some relative names, such as `:memory:`, as orders.
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore the pragma.
    let options = SqliteConnectOptions::new().filename(file).synchronous(SqliteSynchronous::Full);
    // What a member or an admin has had erased must not stay in the file's free pages.
    let options = options.pragma("secure_delete", "ON");
    // Every move changes a page of the log's index. With a longer log, a checkpoint copies such a page once for many moves.
    options.pragma("fullfsync", "ON").pragma("wal_autocheckpoint", "4000")
}

fn any_rows<Native>(rows: &[Native]) -> Result<Vec<AnyRow>, StoreError>
where
    AnyRow: for<'r> TryFrom<&'r Native, Error = sqlx::Error>,
{
    Ok(rows.iter().map(AnyRow::try_from).collect::<Result<_, _>>()?)
}

/// A connection of one's own. A transaction that is left open ends with it.
pub(super) enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Connection {
    pub(super) async fn open(database: &Database) -> Result<Self, StoreError> {
        patiently(async {
            match database.place() {
                Place::File(file) => Ok(Self::Sqlite(sqlite(file).connect().await?)),
                Place::Postgres(options) => {
                    let mut connection = Self::Postgres(options.connect().await?);
                    connection.script(POSTGRES_SESSION).await.map(|()| connection)
                }
            }
        })
        .await
    }

    pub(super) fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// Runs any number of statements that have no parameters.
    pub(super) async fn script(&mut self, text: &'static str) -> Result<(), StoreError> {
        Ok(either!(self, connection => connection.execute(text).await.map(drop))?)
    }

    /// Gives the number of rows changed.
    pub(super) async fn execute(&mut self, statement: &Statement) -> Result<u64, StoreError> {
        Ok(either!(self, connection => connection.execute(statement.query()).await?.rows_affected()))
    }

    pub(super) async fn fetch(&mut self, query: &Statement) -> Result<Vec<AnyRow>, StoreError> {
        either!(self, connection => any_rows(&connection.fetch_all(query.query()).await?))
    }

    pub(super) async fn rows<Row: for<'r> FromRow<'r, AnyRow>>(
        &mut self,
        query: Statement,
    ) -> Result<Vec<Row>, StoreError> {
        Ok(self.fetch(&query).await?.iter().map(Row::from_row).collect::<Result<_, _>>()?)
    }

    /// The row of a query that always has one.
    pub(super) async fn row<Row: for<'r> FromRow<'r, AnyRow>>(&mut self, query: Statement) -> Result<Row, StoreError> {
        Ok(self.rows(query).await?.into_iter().next().ok_or(sqlx::Error::RowNotFound)?)
    }

    pub(super) async fn close(self) {
        let _ = tokio::time::timeout(PATIENCE, async { either!(self, connection => connection.close().await) }).await;
    }
}

/// The connections that reads share.
pub(super) enum Readers {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

impl Readers {
    pub(super) fn new(database: &Database) -> Self {
        match database.place() {
            Place::File(file) => Self::Sqlite(pool().connect_lazy_with(sqlite(file))),
            Place::Postgres(options) => Self::Postgres(
                pool::<sqlx::Postgres>()
                    .after_connect(|connection, _| {
                        Box::pin(async { connection.execute(POSTGRES_SESSION).await.map(drop) })
                    })
                    .connect_lazy_with(PgConnectOptions::clone(options)),
            ),
        }
    }

    pub(super) async fn fetch(&self, query: &Statement) -> Result<Vec<AnyRow>, StoreError> {
        either!(self, pool => {
            let mut connection = pool.acquire().await?;
            let rows = patiently(async { any_rows(&(&mut *connection).fetch_all(query.query()).await?) }).await;
            if let Err(StoreError::Outage(..)) = rows {
                drop(connection.detach());
            }
            rows
        })
    }

    pub(super) async fn close(&self) {
        let _ = tokio::time::timeout(PATIENCE, async { either!(self, pool => pool.close().await) }).await;
    }
}

fn pool<Driver: sqlx::Database>() -> PoolOptions<Driver> {
    PoolOptions::<Driver>::new()
        .max_connections(READERS)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .before_acquire(|connection, rest| {
            Box::pin(async move { Ok(rest.idle_for < TRUSTED_REST || connection.ping().await.map(|()| true)?) })
        })
}

/// A connection for `LISTEN`.
pub(super) async fn listener(options: &PgConnectOptions) -> Result<PgListener, StoreError> {
    let own = PgPoolOptions::new().max_connections(1).max_lifetime(None).idle_timeout(None);
    Ok(PgListener::connect_with(&own.connect_lazy_with(options.clone())).await?)
}
