//! How a log lies in the store: its older entries packed into one row, and then a row for each entry.

use sha2::{Digest, Sha256};

use super::{Hub, Logged, TOMBSTONE, append, key, missing};
use crate::problem::Problem;
use crate::store::{Statement, Store, compression, row, sql};

/// Turns the entries of one kind of log into something that compresses well, and back.
pub(crate) struct Packing {
    pub(crate) pack: fn(&[String]) -> Result<Pack, Problem>,
    /// Every later release must be able to read what `pack` wrote.
    pub(crate) unpack: fn(&[u8]) -> Option<Vec<String>>,
}

pub(crate) struct Pack {
    pub(crate) bytes: Vec<u8>,
    /// What it has in common with many others. It is stored once for all of them.
    pub(crate) dictionary: String,
    /// The time of the last entry, in Unix milliseconds.
    pub(crate) changed: i64,
}

/// The entries that follow `seq`. It is one query, so it reads a log that is being packed either as it was or as it will be.
pub(super) async fn entries_after<State: Logged>(store: &Store, id: &str, seq: i64) -> Result<Vec<String>, Problem> {
    row! { struct Part { words: String, packed: Option<Vec<u8>> } }
    let query =
        sql("SELECT seq, words, entries AS packed FROM packed_logs JOIN dictionaries ON dictionaries.id = dictionary
                     WHERE packed_logs.id = $1 AND seq > $2
                     UNION ALL SELECT seq, entry, NULL FROM log WHERE id = $1 AND seq > $2 ORDER BY seq");
    let mut entries = Vec::new();
    for Part { words, packed } in store.rows(query.bind(key::<State>(id)).bind(seq)).await? {
        match packed {
            Some(packed) => entries.extend(unpack::<State>(id, &packed, &words)?.into_iter().skip(seq as usize)),
            None => entries.push(words),
        }
    }
    if entries.last().is_some_and(|entry| entry == TOMBSTONE) { Err(missing::<State>()) } else { Ok(entries) }
}

fn unpack<State: Logged>(id: &str, packed: &[u8], dictionary: &str) -> Result<Vec<String>, Problem> {
    let bytes = compression::expand(packed, dictionary).ok();
    let entries = bytes.zip(State::PACKING).and_then(|(bytes, packing)| (packing.unpack)(&bytes));
    entries.ok_or_else(|| Problem::internal(format!("the packed log {} is damaged", key::<State>(id))))
}

/// A statement that loses a race if the entry at `seq` has been packed, as appending one would if it were still a row.
pub(super) fn guard<State: Logged>(id: &str, seq: i64) -> Statement {
    let again = sql("INSERT INTO packed_logs SELECT packed.* FROM (VALUES ($1, $2)) AS wanted
                     JOIN packed_logs packed ON packed.id = wanted.column1 AND packed.seq >= wanted.column2");
    again.bind(key::<State>(id)).bind(seq).batched()
}

/// The statements that store these as the log's first entries. Their transaction must also append the next one.
pub(super) fn replacement<State: Logged>(
    packing: &Packing,
    id: &str,
    entries: &[String],
) -> Result<[Statement; 3], Problem> {
    let Pack { bytes, dictionary, changed } = (packing.pack)(entries)?;
    let packed = compression::compress(&bytes, &dictionary).map_err(Problem::internal)?;
    if unpack::<State>(id, &packed, &dictionary)? != entries {
        return Err(Problem::internal(format!("packing would change the log {}", key::<State>(id))));
    }
    let hash = Sha256::digest(&dictionary).iter().take(7).fold(0, |hash, &byte| hash << 8 | i64::from(byte));
    let seq = entries.len() as i64;
    let row = sql("INSERT INTO packed_logs (id, seq, changed, dictionary, entries) VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (id) DO UPDATE SET seq = $2, changed = $3, dictionary = $4, entries = $5");
    Ok([
        sql("INSERT INTO dictionaries (id, words) VALUES ($1, $2) ON CONFLICT DO NOTHING").bind(hash).bind(dictionary),
        row.bind(key::<State>(id)).bind(seq).bind(changed).bind(hash).bind(Some(packed)),
        sql("DELETE FROM log WHERE id = $1 AND seq <= $2").bind(key::<State>(id)).bind(seq),
    ])
}

impl<State: Logged> Hub<State> {
    /// The statements that pack a log as it is now. They lose a race against any entry that is committed before them.
    pub(crate) async fn packing(&self, id: &str) -> Result<Vec<Statement>, Problem> {
        let Some(packing) = &State::PACKING else { return Ok(Vec::new()) };
        let entries = entries_after::<State>(&self.store, id, 0).await?;
        let next = entries.len() as i64 + 1;
        // The next entry's key is taken, and given back in the same transaction.
        let mut statements = vec![append::<State>(id, next, TOMBSTONE.to_owned()), guard::<State>(id, next)];
        statements.extend(replacement::<State>(packing, id, &entries)?);
        statements.push(sql("DELETE FROM log WHERE id = $1 AND seq = $2").bind(key::<State>(id)).bind(next));
        Ok(statements)
    }
}
