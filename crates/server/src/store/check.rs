//! Finds out whether a file is a sound hall, and what it holds.

use std::fmt;
use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::compression::expand;
use super::{Connection, OpenError, files, migrate, row, sql};

/// What a hall's file holds. It is printed as a phrase.
#[derive(Clone, Debug)]
pub struct Contents {
    pub(crate) events: i64,
    pub(crate) games: i64,
    pub(crate) members: i64,
    pub(crate) last_change: Option<Timestamp>,
}

impl Contents {
    pub(super) async fn of(hall: &mut Connection) -> Result<Self, OpenError> {
        let last_packed = match has_packed_logs(hall).await? {
            true => hall.row::<(i64,)>(sql("SELECT COALESCE(MAX(changed), 0) FROM packed_logs")).await?.0,
            false => 0,
        };
        let query = sql("SELECT (SELECT COUNT(*) FROM events) AS events, (SELECT COUNT(*) FROM games) AS games,
            (SELECT COUNT(*) FROM members) AS members,
            (SELECT COALESCE(MAX(created), 0) FROM (
                SELECT created FROM events UNION ALL SELECT created FROM games UNION ALL SELECT created FROM members
                UNION ALL SELECT $1
                UNION ALL SELECT part.atom FROM (SELECT entry FROM log ORDER BY rowid DESC LIMIT 100), json_tree(entry) part
                WHERE part.key IN ('at', 'unix_ms') AND part.type = 'integer')) AS unix_ms");
        row! { struct Totals { events: i64, games: i64, members: i64, unix_ms: i64 } }
        let Totals { events, games, members, unix_ms } = hall.row(query.bind(last_packed)).await?;
        let last_change = Timestamp::from_millisecond(unix_ms).ok().filter(|_| unix_ms > 0);
        Ok(Self { events, games, members, last_change })
    }

    /// Its last change by this computer's clock, in figures.
    pub(crate) fn time(&self) -> Option<String> {
        Some(self.last_change?.to_zoned_datetime(TimeZone::system()).strftime("%F %H:%M").to_string())
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(time) = self.last_change else { return formatter.write_str("no events, no games and no members") };
        let [events, games, members] = [(self.events, "event"), (self.games, "game"), (self.members, "member")]
            .map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
        let time = time.to_zoned_datetime(TimeZone::system());
        write!(formatter, "{events}, {games} and {members}, last changed on {}", time.strftime("%F at %T %Z"))
    }
}

/// Reads the whole file. Says whether a hall has been made in it yet.
async fn examine(connection: &mut Connection) -> Result<bool, OpenError> {
    let is_hall = !migrate::applied(connection).await?.is_empty();
    let (verdict,): (String,) = connection.row(sql("PRAGMA quick_check(1)")).await?;
    if verdict != "ok" {
        return Err(OpenError::Damaged(verdict.lines().last().unwrap_or_default().to_owned()));
    }
    // SQLite checks how its pages hang together, but not the text on them.
    let garbled = sql("SELECT id FROM log WHERE NOT json_valid(entry) LIMIT 1");
    if is_hall && let Some((id,)) = connection.rows::<(String,)>(garbled).await?.pop() {
        return Err(OpenError::Garbled(id));
    }
    if has_packed_logs(connection).await? {
        examine_packed_logs(connection).await?;
    }
    Ok(is_hall)
}

/// Backups, and the copy that is made before an upgrade, may be of a release that had none.
async fn has_packed_logs(connection: &mut Connection) -> Result<bool, OpenError> {
    Ok(migrate::tables(connection).await?.iter().any(|table| table == "packed_logs"))
}

async fn examine_packed_logs(connection: &mut Connection) -> Result<(), OpenError> {
    row! { struct Packed { place: i64, id: String, words: Option<String>, entries: Vec<u8> } }
    let mut after = 0;
    loop {
        let part = sql("SELECT packed.rowid AS place, packed.id, words, entries FROM packed_logs packed
                        LEFT JOIN dictionaries ON dictionaries.id = dictionary
                        WHERE packed.rowid > $1 ORDER BY packed.rowid LIMIT 1000");
        let logs: Vec<Packed> = connection.rows(part.bind(after)).await?;
        let Some(last) = logs.last() else { return Ok(()) };
        after = last.place;
        let is_garbled = |log: &Packed| expand(&log.entries, log.words.as_deref().unwrap_or_default()).is_err();
        if let Some(log) = logs.into_iter().find(is_garbled) {
            return Err(OpenError::Garbled(log.id));
        }
    }
}

async fn open_sound(path: &Path) -> Result<(Connection, bool), OpenError> {
    match files::length(path) {
        None => return Err(OpenError::Missing(path.display().to_string())),
        // SQLite would take it for a new database, and delete its log.
        Some(0) => return Err(OpenError::Empty),
        Some(_) => {}
    }
    let mut connection = Connection::open(&path.into()).await?;
    match examine(&mut connection).await {
        Ok(is_hall) => Ok((connection, is_hall)),
        Err(error) => {
            connection.close().await;
            Err(error)
        }
    }
}

/// Opens a file that exists, is sound, and is the database of a hall no newer than this one.
pub(super) async fn open_hall(path: &Path) -> Result<Connection, OpenError> {
    let (connection, is_hall) = open_sound(path).await?;
    is_hall.then_some(connection).ok_or(OpenError::NoHall)
}

/// Fails unless a hall can be kept in this file. Says whether there is one in it.
pub(crate) async fn check(path: &Path) -> Result<bool, OpenError> {
    let (connection, is_hall) = open_sound(path).await?;
    connection.close().await;
    Ok(is_hall)
}

/// What a sound hall's file holds.
pub(crate) async fn contents(path: &Path) -> Result<Contents, OpenError> {
    let mut hall = open_hall(path).await?;
    let contents = Contents::of(&mut hall).await;
    hall.close().await;
    contents
}
