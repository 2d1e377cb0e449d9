//! An empty place for a hall: a schema of its own where `CHESSHALL_TEST_POSTGRES` names a database, or else a file.

#![allow(dead_code, reason = "each test crate uses its own part")]

use std::path::PathBuf;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::Database;

pub(crate) struct Scratch {
    folder: tempfile::TempDir,
    /// The server's URL, and the schema.
    postgres: Option<(String, String)>,
}

impl Scratch {
    pub(crate) fn new() -> Self {
        Self::on_postgres().unwrap_or_else(Self::on_file)
    }

    pub(crate) fn on_file() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), postgres: None }
    }

    pub(crate) fn on_postgres() -> Option<Self> {
        let (url, schema) = (std::env::var("CHESSHALL_TEST_POSTGRES").ok()?, format!("test_{}", rand::random::<u64>()));
        execute(&url, format!("CREATE SCHEMA {schema}"));
        Some(Self { folder: tempfile::tempdir().unwrap(), postgres: Some((url, schema)) })
    }

    pub(crate) fn is_postgres(&self) -> bool {
        self.postgres.is_some()
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.folder.path().join("hall.db")
    }

    pub(crate) fn url(&self) -> String {
        match &self.postgres {
            Some((url, schema)) => {
                format!("{url}{}options=-csearch_path%3D{schema}", if url.contains('?') { '&' } else { '?' })
            }
            None => format!("sqlite:{}?mode=rwc", self.file().display()),
        }
    }

    pub(crate) fn database(&self) -> Database {
        if self.is_postgres() { Database::postgres(&self.url()).unwrap() } else { self.file().into() }
    }

    /// Runs statements behind the hall's back.
    pub(crate) fn execute(&self, statements: &str) {
        execute(&self.url(), statements.to_owned());
    }

    pub(crate) async fn connect(&self) -> AnyConnection {
        connect(&self.url()).await
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if let Some((url, schema)) = self.postgres.as_ref().filter(|_| !std::thread::panicking()) {
            // The hall's last transactions may still be ending, and this may be chosen to give way to them.
            let drop =
                format!("DO $$ BEGIN DROP SCHEMA {schema} CASCADE; EXCEPTION WHEN deadlock_detected THEN END $$");
            execute(url, drop);
        }
    }
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

/// On a thread of its own, since the caller may be in a runtime.
fn execute(url: &str, statements: String) {
    let work = async {
        let mut connection = connect(url).await;
        connection.execute(AssertSqlSafe(statements)).await.unwrap();
        connection.close().await.unwrap();
    };
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    std::thread::scope(|scope| scope.spawn(|| runtime().block_on(work)).join().unwrap());
}
