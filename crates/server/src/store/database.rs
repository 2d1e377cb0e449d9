//! Where a hall is kept.

use std::fmt::{self, Write};
use std::path::{Path, PathBuf};

use sqlx::postgres::PgConnectOptions;

use super::OpenError;

/// Where a hall is kept: a SQLite file for one node, or a PostgreSQL database for any number.
///
/// A path converts to it. It is printed without its password.
#[derive(Clone)]
pub struct Database(Place);

#[derive(Clone)]
enum Place {
    File(PathBuf),
    Postgres { url: String, shown: String },
}

impl Database {
    /// A PostgreSQL database, from a URL such as `postgres://user:password@host/name`.
    ///
    /// # Errors
    /// If the URL cannot be read. The server is not contacted.
    pub fn postgres(url: &str) -> Result<Self, OpenError> {
        let (scheme, rest) = url.trim().split_once("://").ok_or(OpenError::Url)?;
        if !["postgres", "postgresql"].contains(&scheme.to_ascii_lowercase().as_str()) {
            return Err(OpenError::Url);
        }
        let url = format!("postgres://{rest}");
        let options: PgConnectOptions = url.parse().map_err(|_| OpenError::Url)?;
        let name = options.get_database().unwrap_or_default();
        // A password with a bare `/` or `#` ends the host early, and would be shown as a part of the name.
        if name.contains('@') || rest.contains('#') {
            return Err(OpenError::Url);
        }
        let shown = match options.get_socket() {
            Some(folder) => format!("postgres:///{name}?host={}", folder.display()),
            None => format!("postgres://{}:{}/{name}", options.get_host(), options.get_port()),
        };
        Ok(Self(Place::Postgres { url, shown }))
    }

    /// The SQLite file, if it is one.
    pub fn file(&self) -> Option<&Path> {
        match &self.0 {
            Place::File(path) => Some(path),
            Place::Postgres { .. } => None,
        }
    }

    /// Whether other nodes may be working on it.
    pub(crate) fn is_shared(&self) -> bool {
        self.file().is_none()
    }

    /// The driver takes only a URL, so a path is escaped whole.
    pub(super) fn url(&self) -> String {
        match &self.0 {
            Place::Postgres { url, .. } => url.clone(),
            Place::File(path) => {
                let mut url = String::from("sqlite:");
                for byte in std::path::absolute(path).as_ref().unwrap_or(path).as_os_str().as_encoded_bytes() {
                    let _ = write!(url, "%{byte:02X}");
                }
                url + "?mode=rwc"
            }
        }
    }
}

impl<File: Into<PathBuf>> From<File> for Database {
    fn from(file: File) -> Self {
        Self(Place::File(file.into()))
    }
}

impl fmt::Display for Database {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Place::File(path) => path.display().fmt(formatter),
            Place::Postgres { shown, .. } => formatter.write_str(shown),
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Database({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_never_shown() {
        for url in ["postgres://club:secret@db:5433/hall", " PostgreSQL://club@db:5433/hall?password=secret\n"] {
            assert_eq!(format!("{:?}", Database::postgres(url).unwrap()), "Database(postgres://db:5433/hall)");
        }
        for url in ["postgres://club:12/secret@db/hall", "postgres://club:12#secret@db", "mysql://club:secret@db"] {
            assert!(!Database::postgres(url).unwrap_err().to_string().contains("secret"));
        }
    }
}
